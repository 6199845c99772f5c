//! What a search may use. Only the stop signal and the node limit can change what it finds.

use super::Stop;

pub const MAX_THREADS: u16 = 256;
pub const DEFAULT_TABLE_MIB: u16 = 128;
pub const MAX_TABLE_MIB: u16 = 16_384;

/// What a search may use. By default: one thread, a table of up to 128 MiB, the opening book, and
/// no stop signal.
#[derive(Clone, Debug)]
pub struct Limits {
    pub(crate) threads: usize,
    pub(crate) table_mib: usize,
    pub(crate) book: bool,
    pub(crate) has_node_limit: bool,
    pub(crate) stop: Stop,
    /// Whether the caller wants a good move from a player that is stopped.
    pub(crate) wants_move_if_stopped: bool,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            threads: 1,
            table_mib: DEFAULT_TABLE_MIB.into(),
            book: true,
            has_node_limit: true,
            stop: Stop::never(),
            wants_move_if_stopped: false,
        }
    }
}

impl Limits {
    /// Up to this many threads, from 1 to 256.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Limits {
        Limits {
            threads: threads.clamp(1, MAX_THREADS.into()),
            ..self
        }
    }

    /// The size to which a solver's table of known positions may grow, from 1 to 16,384 MiB.
    #[must_use]
    pub fn with_table_mib(self, mib: usize) -> Limits {
        Limits {
            table_mib: mib.clamp(1, MAX_TABLE_MIB.into()),
            ..self
        }
    }

    /// Without an opening book.
    #[must_use]
    pub fn without_book(self) -> Limits {
        Limits {
            book: false,
            ..self
        }
    }

    /// Lets an exact search go on until it has its answer or is stopped. On large Connect Four boards
    /// it would otherwise give up after some seconds; now it may take years, so give it a [`Stop`].
    #[must_use]
    pub fn without_node_limit(self) -> Limits {
        Limits {
            has_node_limit: false,
            ..self
        }
    }

    /// Ends when `stop` is raised: a player then gives the best move that it has found.
    #[must_use]
    pub fn with_stop(self, stop: Stop) -> Limits {
        Limits {
            stop,
            wants_move_if_stopped: true,
            ..self
        }
    }

    /// The same for a caller that then throws the answer away, as after Ctrl-C. A player spends no time
    /// on having a move ready.
    #[must_use]
    pub fn with_abort(self, stop: Stop) -> Limits {
        Limits {
            stop,
            wants_move_if_stopped: false,
            ..self
        }
    }

    /// Whether the stop signal is raised. A search asks this now and then, and gives the best move
    /// that it has found so far.
    pub fn is_stopped(&self) -> bool {
        self.stop.is_raised()
    }
}
