//! How good a position looks, for the leaves of a search that cannot reach the end.

use crate::games::connect_four::rules::{
    Stone,
    grid::{Grid, STEPS, fours},
};

/// A line that is still open, and holds one stone or more; and what a second stone adds.
const BEGUN: i32 = 1;
const HALF: i32 = 3;
/// An empty cell that would make a four.
const THREAT: i32 = 12;
/// What is added if it lies on a row that the side gets when the board fills up, with no threat of
/// the other side below it.
const LASTING_THREAT: i32 = 30;
/// What is added for two threats on top of each other, which cannot both be stopped.
const STACKED_THREATS: i32 = 40;

/// The empty cells that would give `stone` a four.
pub fn threats(grid: Grid, stone: Stone) -> u128 {
    let own = grid.stones(stone);
    let along = |step: usize| {
        let (before, after) = (own << step, own >> step);
        (before & before << step & (before << (2 * step) | after))
            | (after & after >> step & (after >> (2 * step) | before))
    };
    STEPS
        .into_iter()
        .map(along)
        .fold(0, |all, cells| all | cells)
        & grid.area()
        & !grid.all()
}

/// Positive if the side to move stands better.
pub fn evaluate(grid: Grid) -> i32 {
    let (own, other) = (grid.mover(), grid.mover().other());
    let (ours, theirs) = (threats(grid, own), threats(grid, other));
    lines(grid, own) + pressure(grid, own, ours, theirs)
        - lines(grid, other)
        - pressure(grid, other, theirs, ours)
}

fn count(cells: u128) -> i32 {
    cells.count_ones() as i32
}

fn lines(grid: Grid, stone: Stone) -> i32 {
    let (own, room) = (
        grid.stones(stone),
        grid.area() & !grid.stones(stone.other()),
    );
    let along = |step: usize| {
        let (open, both, either) = (fours(room, step), own & own >> step, own | own >> step);
        let two = both | both >> (2 * step) | (either & either >> (2 * step));
        BEGUN * count(open & (either | either >> (2 * step))) + HALF * count(open & two)
    };
    STEPS.into_iter().map(along).sum()
}

fn pressure(grid: Grid, stone: Stone, threats: u128, against: u128) -> i32 {
    // The side that would drop the very last stone gets the top row, and every second one below it.
    let drops_last = (grid.columns * grid.rows).is_multiple_of(2) == (stone == Stone::Yellow);
    let rows = grid.bottom() * (0b1_0101_0101 << ((grid.rows + usize::from(drops_last)) % 2));
    // Subtracting 1 from a column sets the bits under its lowest one.
    let stops = against | grid.bottom() << grid.rows;
    let unshadowed = stops ^ (stops - grid.bottom());
    THREAT * count(threats)
        + LASTING_THREAT * count(threats & rows & unshadowed)
        + STACKED_THREATS * count(threats & threats >> 1)
}
