//! The two sides.

/// A side. Red starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    /// Moves first.
    Red,
    /// Moves second.
    Yellow,
}

impl Stone {
    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Stone {
        match self {
            Stone::Red => Stone::Yellow,
            Stone::Yellow => Stone::Red,
        }
    }
}
