//! Tells runtimes the memory limit. Left alone, they size their heaps from the whole machine, and
//! let garbage grow far beyond that limit.

use std::collections::BTreeMap;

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

/// Java reads further options from this variable, wherever a bot starts it.
pub const JAVA_OPTIONS: &str = "JAVA_TOOL_OPTIONS";

/// Options for Java and Node, under the variables that these read. A bot's own `-Xmx` or `-Xms`
/// goes before them.
pub fn options(memory_mib: u64) -> BTreeMap<&'static str, String> {
    let Some(heap) = heap_mib(memory_mib) else {
        return BTreeMap::new();
    };
    let java = format!("-XX:MaxRAM={heap}m -XX:MaxRAMPercentage=100 -XX:MinRAMPercentage=100");
    let node = format!("--max-old-space-size={heap}");
    BTreeMap::from([(JAVA_OPTIONS, java), ("NODE_OPTIONS", node)])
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
