//! Which system calls a confined process may make.
//!
//! A call that is not named here fails with `ENOSYS`, as on a kernel that lacks it, so that libraries
//! fall back on an older way. Among those are `memfd_create` and System V's `shmget`, whose memory
//! could not be measured, and `timer_create`, with which a suspended bot could wake itself.

use super::{
    files::Abilities,
    filter::{self, Call, Test},
};
use nix::libc;
use seccompiler::{BackendError, BpfProgram, SeccompAction};

/// These touch only the bot itself, or files that Landlock guards. Some exist on 32 bits alone.
const ALLOWED: [&str; 7] = [
    // Files
    "open openat creat close close_range dup dup2 dup3 pipe pipe2 read readv pread64 preadv preadv2 \
     write writev pwrite64 pwritev pwritev2 lseek _llseek sendfile sendfile64 copy_file_range splice \
     ftruncate ftruncate64 fsync fdatasync flock fadvise64 fadvise64_64 fcntl fcntl64 ioctl",
    // Folders and names
    "stat stat64 lstat lstat64 fstat fstat64 newfstatat fstatat64 statx statfs statfs64 fstatfs \
     fstatfs64 access faccessat faccessat2 readlink readlinkat getdents getdents64 getcwd chdir fchdir \
     mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat symlink symlinkat \
     mknod mknodat umask",
    // Memory
    "brk mmap mmap2 munmap mremap mprotect madvise msync mincore mlock munlock membarrier \
     get_mempolicy set_mempolicy mbind pkey_alloc pkey_free pkey_mprotect",
    // Processes and threads
    "clone fork vfork execve execveat exit exit_group wait4 waitid waitpid arch_prctl prctl \
     set_tid_address set_thread_area set_robust_list rseq futex futex_time64 getpid getppid gettid \
     getpgid getpgrp getsid getuid getuid32 geteuid geteuid32 getgid getgid32 getegid getegid32 \
     getgroups getgroups32 getresuid getresuid32 getresgid getresgid32 capget getrlimit ugetrlimit \
     setrlimit prlimit64 getrusage getpriority sched_yield sched_getaffinity sched_getparam \
     sched_getscheduler sched_get_priority_max sched_get_priority_min getcpu uname sysinfo getrandom",
    // Signals
    "rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait \
     rt_sigtimedwait_time64 sigaltstack signalfd4 pause restart_syscall kill tgkill tkill",
    // Time, and waiting
    "time times gettimeofday clock_gettime clock_gettime64 clock_getres clock_getres_time64 nanosleep \
     clock_nanosleep clock_nanosleep_time64 alarm getitimer setitimer timerfd_create timerfd_settime \
     timerfd_gettime poll ppoll ppoll_time64 select _newselect pselect6 pselect6_time64 epoll_create \
     epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 eventfd eventfd2",
    // Sockets, as far as `refused` lets any be made
    "socket socketpair bind listen accept accept4 connect shutdown getsockname getpeername getsockopt \
     setsockopt sendto recvfrom sendmsg recvmsg",
];

/// These report success, and do nothing. Ordinary programs make them, and would stop at an error.
const IGNORED: [&str; 4] = [
    // `make` sets these to what they are, for each command that it starts.
    "setresuid setresuid32 setresgid setresgid32",
    // All of a bot's processes stay in its group, to be suspended, measured and ended as one.
    "setsid setpgid",
    // These can slow any process of the user, and a bot that slows itself looks like a busy machine.
    "setpriority sched_setaffinity sched_setscheduler sched_setparam sched_setattr",
    // Landlock does not guard what these change, on any file of the user.
    "chmod fchmod fchmodat chown chown32 fchown fchown32 lchown lchown32 fchownat utime utimes \
     utimensat utimensat_time64",
];

/// These fail as on a file system without extended attributes, which a program that copies files expects.
const UNSUPPORTED: [&str; 1] = [
    "getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr setxattr lsetxattr fsetxattr \
     removexattr lremovexattr fremovexattr",
];

/// What an `ioctl` may ask. Others change files that are open only for reading.
const IOCTLS: [libc::Ioctl; 8] = [
    libc::TCGETS,
    libc::TCGETS2,
    libc::TIOCGWINSZ,
    libc::TIOCGPGRP,
    libc::FIONREAD,
    libc::FIONBIO,
    libc::FIOCLEX,
    libc::FIONCLEX,
];

/// Commands of `fcntl` that send signals or hold up others: `F_SETOWN`, `F_SETSIG`, `F_SETOWN_EX`,
/// `F_SETLEASE` and `F_NOTIFY`. The crate `libc` lacks some of these names.
const REFUSED_FCNTLS: [u32; 5] = [8, 10, 15, 1024, 1026];

// Bits of a file's mode.
const OWNER_READS: i32 = 0o400;
const OWNER_WRITES: i32 = 0o200;
const OWNER_ENTERS: i32 = 0o100;

/// The programs for seccomp, in the order in which they are to be installed. `own_id` is the bot's
/// process id, and that of its group.
pub fn programs(abilities: Abilities, own_id: i32) -> Result<[BpfProgram; 2], BackendError> {
    use SeccompAction::{Allow, Errno};
    let allowed = names(&ALLOWED).map(|name| (name, Allow));
    let ignored = names(&IGNORED).map(|name| (name, Errno(0)));
    let unsupported = names(&UNSUPPORTED).map(|name| (name, Errno(libc::ENOTSUP as u32)));
    let known: Vec<_> = allowed.chain(ignored).chain(unsupported).collect();
    Ok([
        filter::by_arguments(&refused(abilities, own_id), Errno(libc::EPERM as u32))?,
        // This one forbids `seccomp` itself, and so comes last.
        filter::by_name(&known, Errno(libc::ENOSYS as u32))?,
    ])
}

fn names(lists: &[&'static str]) -> impl Iterator<Item = &'static str> {
    lists.iter().flat_map(|list| list.split_whitespace())
}

fn when<const N: usize>(name: &'static str, tests: [Test; N]) -> Call {
    Call {
        name,
        tests: tests.into(),
    }
}

fn is(index: u8, value: i32) -> Test {
    Test::Is(index, value.cast_unsigned())
}

fn is_not(index: u8, value: i32) -> Test {
    Test::IsNot(index, value.cast_unsigned())
}

fn masked(index: u8, mask: i32, bits: i32) -> Test {
    Test::Masked {
        index,
        mask: mask.cast_unsigned(),
        bits: bits.cast_unsigned(),
    }
}

fn has(index: u8, flag: i32) -> Test {
    masked(index, flag, flag)
}

fn lacks(index: u8, flag: i32) -> Test {
    masked(index, flag, 0)
}

/// Uses of the allowed calls that fail with `EPERM`.
fn refused(abilities: Abilities, own_id: i32) -> Vec<Call> {
    let groups = [
        refused_on_files(),
        refused_on_processes(),
        refused_signals(abilities, own_id),
        refused_sockets(abilities),
    ];
    groups.into_iter().flatten().collect()
}

fn refused_on_files() -> Vec<Call> {
    let is_other_ioctl = IOCTLS.map(|request| Test::IsNot(1, request as u32));
    let mut calls = vec![when("ioctl", is_other_ioctl)];
    for name in ["fcntl", "fcntl64"] {
        calls.extend(REFUSED_FCNTLS.map(|command| when(name, [Test::Is(1, command)])));
    }
    for (name, flags) in [("open", 1), ("openat", 2)] {
        // Before Linux 6.2, Landlock lets a file be emptied by opening it for reading.
        let for_reading = masked(flags, libc::O_ACCMODE, libc::O_RDONLY);
        calls.push(when(name, [for_reading, has(flags, libc::O_TRUNC)]));
        // This mode is neither reading nor writing, and so is not checked at all.
        calls.push(when(name, [has(flags, libc::O_ACCMODE)]));
        // A process that runs a file which it cannot read is closed to the referee.
        let is_unreadable = lacks(flags + 1, OWNER_READS);
        calls.push(when(name, [has(flags, libc::O_CREAT), is_unreadable]));
        calls.push(when(name, [has(flags, libc::O_TMPFILE), is_unreadable]));
    }
    for (name, mode) in [("creat", 1), ("mknod", 1), ("mknodat", 2)] {
        calls.push(when(name, [lacks(mode, OWNER_READS)]));
    }
    // The referee must be able to look into each folder, and to delete it.
    for owner_right in [OWNER_READS, OWNER_WRITES, OWNER_ENTERS] {
        calls.push(when("mkdir", [lacks(1, owner_right)]));
        calls.push(when("mkdirat", [lacks(2, owner_right)]));
        calls.push(when("umask", [has(0, owner_right)]));
    }
    calls
}

fn refused_on_processes() -> Vec<Call> {
    vec![
        // Without this one, a process has no right to any other namespace.
        when("clone", [has(0, libc::CLONE_NEWUSER)]),
        when("prlimit64", [is_not(0, 0)]),
        // Each of these would hide open files from the referee.
        when(
            "clone",
            [has(0, libc::CLONE_THREAD), lacks(0, libc::CLONE_FILES)],
        ),
        when(
            "close_range",
            [has(2, libc::CLOSE_RANGE_UNSHARE.cast_signed())],
        ),
        when("prctl", [is(0, libc::PR_SET_DUMPABLE)]),
    ]
}

fn refused_signals(abilities: Abilities, own_id: i32) -> Vec<Call> {
    let mut calls = vec![
        // Only the referee ends a suspension.
        when("kill", [is(1, libc::SIGCONT)]),
        when("tkill", [is(1, libc::SIGCONT)]),
        when("clone", [masked(0, libc::CSIGNAL, libc::SIGCONT)]),
        when("tgkill", [is(2, libc::SIGCONT)]),
        when(
            "prctl",
            [is(0, libc::PR_SET_PDEATHSIG), is(1, libc::SIGCONT)],
        ),
        // A program such as `timeout` believes that it has a group of its own, and would end the whole bot.
        when("kill", [is(0, 0)]),
    ];
    if !abilities.signals {
        // No other id is known to lie within the bot.
        calls.push(when("kill", [is_not(0, own_id), is_not(0, -own_id)]));
        calls.push(when("tkill", [is_not(0, own_id)]));
        calls.push(when("tgkill", [is_not(0, own_id)]));
    }
    calls
}

fn refused_sockets(abilities: Abilities) -> Vec<Call> {
    // A socket for datagrams could send to any address. Its type is 2 or 3, and that of a stream 1 or 5.
    let is_for_datagrams = has(1, libc::SOCK_DGRAM);
    let mut calls = vec![
        when("socketpair", [is_not(0, libc::AF_UNIX)]),
        when("socketpair", [is_for_datagrams]),
    ];
    if abilities.sockets {
        calls.push(when("socket", [is_not(0, libc::AF_UNIX)]));
        calls.push(when("socket", [is_for_datagrams]));
    } else {
        calls.push(when("socket", []));
    }
    calls
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;

    /// A name that no processor has is skipped, and so a slip of the pen would go unnoticed.
    #[test]
    fn each_name_is_a_system_call_and_each_refused_one_is_otherwise_allowed() {
        for name in names(&ALLOWED)
            .chain(names(&IGNORED))
            .chain(names(&UNSUPPORTED))
        {
            let number = filter::native_number(name).or(filter::i386_number(name));
            assert!(number.is_some(), "{name}");
        }
        let none = Abilities {
            signals: false,
            sockets: false,
        };
        for Call { name, .. } in refused(none, 1) {
            assert!(names(&ALLOWED).any(|allowed| allowed == name), "{name}");
        }
    }
}
