//! What the move order counts about a move. `order` does the counting, and `weights` says what each
//! count is worth.
//!
//! The words used here:
//!
//! - A *threat* is an empty cell that would complete a four. It is *new* if the move made it, and
//!   *lasting* if a stone cannot be dropped on it yet.
//! - A *setup* is an empty cell in which a stone would make a threat, along a row or a diagonal.
//! - The *good rows* of a side are those that it gets when the board fills up: the odd ones for red,
//!   and the even ones for yellow. Row 1 is at the bottom.
//! - *Own* is the side that makes the move, and *their* is the other side.

use super::shape::STANDARD;

/// Something that is counted in the position after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    // New lasting threats, by their row.
    NewThreatsOnRow2,
    NewThreatsOnRow3,
    NewThreatsOnRow4,
    NewThreatsOnRow5,
    NewThreatsOnRow6,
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

/// The cell in which the stone lands has a weight too. Mirror images share theirs, which leaves the
/// cells of the four columns on the left, column by column from the bottom.
pub const CELLS: usize = STANDARD.columns.div_ceil(2) * STANDARD.rows as usize;

/// How many kinds of node have weights of their own. `order::kind` tells them apart.
pub const KINDS: usize = 24;
