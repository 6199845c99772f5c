//! How good a position looks, for the leaves of a search that cannot reach the end.
//!
//! A *line* is four cells in a row, a column or a diagonal. It is *open* for a side while the other
//! side has no stone in it. A *threat* is an empty cell that would complete a four.

use crate::games::connect_four::rules::{
    Grid, Stone,
    bitboard::{Bitboard, STEPS, fours},
};

/// The points for an open line that holds a stone.
const FIRST_STONE: i32 = 1;
/// The further points if it holds a second one.
const SECOND_STONE: i32 = 3;
/// The points for a threat.
const THREAT: i32 = 12;
/// The further points if it lies on a row that the side gets when the board fills up, with no threat
/// of the other side below it.
const PARITY_THREAT: i32 = 30;
/// The further points for two threats on top of each other, which cannot both be stopped.
const STACKED_THREATS: i32 = 40;

/// The points of the side to move, less those of the other side.
pub fn evaluate(grid: Grid) -> i32 {
    let own = grid.mover();
    let other = own.other();
    let own_threats = threats(grid, own);
    let other_threats = threats(grid, other);
    let own_points = line_points(grid, own) + threat_points(grid, own, own_threats, other_threats);
    let other_points =
        line_points(grid, other) + threat_points(grid, other, other_threats, own_threats);
    own_points - other_points
}

/// The empty cells that would give `stone` a four.
pub fn threats(grid: Grid, stone: Stone) -> Bitboard {
    let own = grid.stones(stone);
    let along = |step: usize| {
        // The cells that have an own stone so many steps before or after them.
        let before = |steps: usize| own << (steps * step);
        let after = |steps: usize| own >> (steps * step);
        let two_before = before(2) & before(1); // x x _
        let two_after = after(1) & after(2); //        _ x x
        (two_before & (before(3) | after(1))) | (two_after & (before(1) | after(3)))
    };
    let completing = STEPS.into_iter().fold(0, |cells, step| cells | along(step));
    completing & grid.area() & !grid.occupied()
}

fn line_points(grid: Grid, stone: Stone) -> i32 {
    let own = grid.stones(stone);
    let usable = grid.area() & !grid.stones(stone.other());
    // Each set here stands for lines by their first cell. A line is two halves of two cells each.
    let along = |step: usize| {
        let open = fours(usable, step);
        let first_half_full = own & (own >> step);
        let first_half_begun = own | (own >> step);
        let second_half_full = first_half_full >> (2 * step);
        let second_half_begun = first_half_begun >> (2 * step);
        let one_stone = first_half_begun | second_half_begun;
        let two_stones =
            first_half_full | second_half_full | (first_half_begun & second_half_begun);
        FIRST_STONE * count(open & one_stone) + SECOND_STONE * count(open & two_stones)
    };
    STEPS.into_iter().map(along).sum()
}

fn threat_points(grid: Grid, stone: Stone, threats: Bitboard, opposing: Bitboard) -> i32 {
    let with_parity = threats & rows_of(grid, stone) & up_to_lowest(grid, opposing);
    let stacked = threats & (threats >> 1);
    THREAT * count(threats) + PARITY_THREAT * count(with_parity) + STACKED_THREATS * count(stacked)
}

/// The rows that `stone` gets when the board fills up. The side that would drop the very last stone
/// gets the top row, and every second one below it.
fn rows_of(grid: Grid, stone: Stone) -> Bitboard {
    const EVERY_SECOND_ROW: Bitboard = 0b1_0101_0101;
    let drops_last = grid.cell_count().is_multiple_of(2) == (stone == Stone::Yellow);
    let highest_row = grid.rows - if drops_last { 1 } else { 2 };
    let in_first_column = EVERY_SECOND_ROW << (highest_row % 2);
    // The product repeats the first column in every other.
    grid.bottom_row() * in_first_column
}

/// In each column, the cells up to the lowest of `cells`, or all if it has none.
///
/// ```text
/// one column, bottom on the left    . . x . x . | above the top
/// marks                             . . x . x . | x
/// marks - 1                         x x . . x . | x
/// marks ^ (marks - 1)               x x x . . . | .
/// ```
fn up_to_lowest(grid: Grid, cells: Bitboard) -> Bitboard {
    let marks = cells | (grid.bottom_row() << grid.rows);
    marks ^ (marks - grid.bottom_row())
}

fn count(cells: Bitboard) -> i32 {
    cells.count_ones() as i32
}
