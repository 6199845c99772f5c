//! What the move order counts about a move. `order` does the counting, and `weights` says what each
//! count is worth.
//!
//! The words used here:
//!
//! - A *threat* is an empty cell that would complete a four. It is *new* if the move made it, and
//!   *lasting* if a stone cannot be dropped on it yet.
//! - A *setup* is an empty cell in which a stone would make a threat, along a row or a diagonal.
//! - The *good rows* of a side are those that it gets when the board fills up. The side that moves
//!   last gets the top row, and every second one below it. Row 1 is at the bottom.
//! - *Own* is the side that makes the move, and *their* is the other side.

/// Something that is counted in the position after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    // New lasting threats, by their `row_class`.
    NewThreatsOnRow2,
    NewThreatsOnOddMiddleRows,
    NewThreatsOnEvenMiddleRows,
    NewThreatsBelowTopRow,
    NewThreatsOnTopRow,
    /// Own threats that the other side has to block at once.
    ForcedBlocks,

    // New threats, by what else lies in their column.
    NewThreatsAboveTheirs,
    NewThreatsAboveOwn,
    NewThreatsDirectlyAboveTheirs,
    NewThreatsDirectlyBelowTheirs,

    // Where the stone lands. Each of these counts 0 or 1.
    StoneDirectlyBelowOwnThreat,
    StoneTwoBelowTheirThreat,
    StoneTwoBelowOwnThreat,
    StoneOnLastStone,
    StoneOnOwnStone,
    StoneOnTwoOfTheirs,

    // What a forced block leads to.
    BlocksOnTheirSetups,
    BlocksBelowOwnSetups,

    // 1 if there is no such own lasting threat that is clear of their threats below it.
    NoThreatOnGoodRow,
    NoThreatOnBadRow,

    /// The other side's moves that do not lose at once. From here on, the counts run higher, and so
    /// the weights are smaller.
    SafeReplies,

    // Setups, by where they lie.
    OwnSetupsOnGoodRows,
    OwnSetupsOnBadRows,
    OwnSetupsPlayable,
    OwnSetupsAboveTheirThreats,
    OwnSetupsTouchingOwnThreats,
    TheirSetupsOnOwnGoodRows,
    TheirSetupsOnOwnBadRows,
    TheirSetupsPlayable,
    TheirSetupsTouchingTheirThreats,

    // The cells above own lasting threats. The lower a threat is, the more there are.
    CellsAboveThreatsOnGoodRows,
    CellsAboveThreatsOnBadRows,

    // Lines along rows and diagonals that a side can still fill, and those with two stones or more.
    OwnOpenLines,
    OwnHalfFullLines,
    TheirOpenLines,
    TheirHalfFullLines,

    // The fours along rows and diagonals if the mover got its good rows, and the other side the rest.
    OwnFoursWhenFilled,
    TheirFoursWhenFilled,
}

/// How many features there are.
pub const FEATURES: usize = Feature::TheirFoursWhenFilled as usize + 1;

/// The cell in which the stone lands has a weight too. The cells of the same `column_class` and
/// `row_class` share one. They are numbered class by class from the edge, and within that from the bottom.
pub const CELL_CLASSES: usize = COLUMN_CLASSES * ROW_CLASSES;
pub const COLUMN_CLASSES: usize = 4;
pub const ROW_CLASSES: usize = 6;

/// Which of the four left columns of 7×6 a `column` of any board is most like: one of the two at the
/// edge, one further in, or the centre.
pub const fn column_class(column: usize, columns: usize) -> usize {
    let mirrored = columns - 1 - column;
    let from_edge = if column < mirrored { column } else { mirrored };
    match from_edge {
        0 | 1 => from_edge,
        _ if column.abs_diff(mirrored) <= 1 => 3,
        _ => 2,
    }
}

/// Which of the rows of 7×6 a `row` of any board is most like: one of the two at the bottom, an odd
/// or an even one in the middle, or one of the two at the top. Both count from 0.
pub const fn row_class(row: u32, rows: u32) -> usize {
    let rows_above = (rows - 1 - row) as usize;
    if row < 2 {
        row as usize
    } else if rows_above < 2 {
        ROW_CLASSES - 1 - rows_above
    } else {
        2 + row as usize % 2
    }
}

/// How many kinds of node have weights of their own. `order::kind` tells them apart.
pub const KINDS: usize = 24;
