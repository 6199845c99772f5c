//! Tells runtimes the memory limit. Left alone, they size their heaps from the whole machine, and
//! let garbage grow far beyond that limit.

use std::ffi::OsString;

/// What a runtime needs beside its heap: so many MiB for its code and compiler, and this share of the
/// limit for the collector's tables.
const FIXED_OVERHEAD_MIB: u64 = 128;
const OVERHEAD_DIVISOR: u64 = 8;
/// A limit above this is no limit in practice, and the machine may not have that much to give.
const MAX_TOLD_MIB: u64 = 64 << 10;

/// The largest heap that fits into a bot's memory. `None` if runtimes are best left alone.
pub fn heap_mib(memory_mib: u64) -> Option<u64> {
    let overhead = FIXED_OVERHEAD_MIB + memory_mib / OVERHEAD_DIVISOR;
    let heap = memory_mib.saturating_sub(overhead).max(memory_mib / 4);
    (memory_mib <= MAX_TOLD_MIB).then_some(heap)
}

/// Options for Java and Node, under the variables that these read, wherever a bot starts them. A
/// bot's own `-Xmx` or `-Xms` goes before.
pub fn options(memory_mib: u64) -> Vec<(&'static str, OsString)> {
    let Some(heap) = heap_mib(memory_mib) else {
        return Vec::new();
    };
    let java = format!("-XX:MaxRAM={heap}m -XX:MaxRAMPercentage=100 -XX:MinRAMPercentage=100");
    let node = format!("--max-old-space-size={heap}");
    vec![
        ("JAVA_TOOL_OPTIONS", java.into()),
        ("NODE_OPTIONS", node.into()),
    ]
}

/// Two lists of options as one, in which the `later` ones prevail.
pub fn joined(mut options: OsString, later: Option<OsString>) -> OsString {
    if let Some(later) = later {
        options.push(" ");
        options.push(later);
    }
    options
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_heap_leaves_room_for_the_runtime() {
        assert_eq!(
            [64, 256, 1024, 1_000_000].map(heap_mib),
            [Some(16), Some(96), Some(768), None]
        );
    }
}
