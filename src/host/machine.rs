//! How much of this machine the program may use.

use std::{env, num::NonZeroUsize, sync::LazyLock, thread};

/// How many cores this program may use. Slurm does not always keep a task to those that it has given it.
pub fn cores() -> usize {
    static CORES: LazyLock<usize> = LazyLock::new(|| {
        let given = |name| env::var(name).ok()?.parse::<NonZeroUsize>().ok();
        let by_slurm = given("SLURM_CPUS_PER_TASK").or_else(|| given("SLURM_CPUS_ON_NODE"));
        let available = thread::available_parallelism().map_or(1, usize::from);
        by_slurm.map_or(available, |cores| available.min(cores.into()))
    });
    *CORES
}

/// How many searching threads a limit on memory, such as `ulimit -v`, leaves room for. More
/// would take what the program needs for everything else.
pub fn room_for_threads() -> usize {
    // The solver gives each thread a helper. Both have a stack, and glibc may reserve 64 MiB of heap for each.
    const BYTES_PER_THREAD: u64 = 160 << 20;
    #[cfg(unix)]
    let bytes = rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(unix))]
    let bytes: Option<u64> = None;
    bytes.map_or(usize::MAX, |bytes| (bytes / BYTES_PER_THREAD) as usize)
}

/// Whether GNU parallel has started this program. It starts one for each core.
pub fn is_under_gnu_parallel() -> bool {
    env::var_os("PARALLEL_SEQ").is_some()
}
