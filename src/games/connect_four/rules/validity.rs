//! Which arrangements of stones are impossible, and why.

use super::{
    Grid, Stone,
    bitboard::{Bitboard, each_cell, has_four},
};
use crate::game::BoardError;

/// Gives the first reason for which `grid` is impossible, if there is one.
pub fn check(grid: Grid) -> Result<(), BoardError> {
    check_gravity(grid)?;
    check_counts(grid)?;
    check_fours(grid)
}

/// Every stone lies on the bottom or on another stone.
fn check_gravity(grid: Grid) -> Result<(), BoardError> {
    let stones = grid.occupied();
    let supported = grid.bottom_row() | (stones << 1);
    if is_subset(stones, supported) {
        return Ok(());
    }
    // If all stones hang from the top instead, the rows were probably written in the wrong order.
    let top_row = grid.bottom_row() << (grid.rows - 1);
    let hanging = top_row | (stones >> 1);
    if is_subset(stones, hanging) {
        Err(BoardError::impossible("upside-down-rows-run-from-the-top"))
    } else {
        Err(BoardError::impossible("floating-stone"))
    }
}

/// Red starts, and the sides take turns.
fn check_counts(grid: Grid) -> Result<(), BoardError> {
    let red = grid.stones(Stone::Red).count_ones();
    let yellow = grid.stones(Stone::Yellow).count_ones();
    BoardError::require(
        red == yellow || red == yellow + 1,
        "red-must-have-as-many-stones-as-yellow-or-one-more",
    )
}

/// A four ends the game, so the very last stone has made every four on the board.
fn check_fours(grid: Grid) -> Result<(), BoardError> {
    let moves_next = grid.stones(grid.mover());
    let moved_last = grid.stones(grid.mover().other());
    match (has_four(moves_next), has_four(moved_last)) {
        (false, false) => Ok(()),
        (true, true) => Err(BoardError::impossible("both-colours-have-four")),
        (true, false) => Err(BoardError::impossible(
            "four-by-the-side-that-did-not-move-last",
        )),
        (false, true) => {
            let covered = grid.occupied() >> 1;
            let mut top_stones = each_cell(moved_last & !covered);
            BoardError::require(
                top_stones.any(|stone| !has_four(moved_last & !stone)),
                "no-single-last-stone-explains-the-fours",
            )
        }
    }
}

fn is_subset(part: Bitboard, whole: Bitboard) -> bool {
    part & !whole == 0
}
