//! Short games that end in a given pattern.

use super::patterns::Cell;
use crate::{
    game::{Game, Status, chance},
    games::connect_four::{Board, Column, Stone},
};

/// A random game often runs into a line that nobody has asked for, and is then begun anew.
const ATTEMPTS: usize = 60;
/// The first so many take each needed cell as soon as they can, which makes the shortest games.
const DIRECT_ATTEMPTS: usize = 10;

/// The moves of a game in which `owner` gets all `cells`, with `last` as its last move. Nobody wins
/// before. `None` if there is no such game, or none is found.
pub fn game(start: &Board, owner: Stone, cells: &[Cell], last: Cell) -> Option<Vec<Column>> {
    if cells
        .iter()
        .any(|&(column, row)| column == last.0 && row > last.1)
    {
        return None;
    }
    let chance = &mut chance::chance(0, format_args!("{owner} {cells:?} {last:?}"));
    (0..ATTEMPTS)
        .find_map(|number| attempt(start, owner, cells, last, number < DIRECT_ATTEMPTS, chance))
}

fn attempt(
    start: &Board,
    owner: Stone,
    cells: &[Cell],
    last: Cell,
    is_direct: bool,
    chance: &mut chance::Chance,
) -> Option<Vec<Column>> {
    let is_needed =
        |(column, row): Cell| cells.iter().any(|cell| cell.0 == column && cell.1 >= row);
    let mut board = start.clone();
    let mut landing: Vec<Cell> = (0..start.columns() as i32)
        .map(|column| (column, 0))
        .collect();
    while let Status::Turn(mover) = board.status() {
        let is_ready =
            landing.iter().all(|&cell| cell == last || !is_needed(cell)) && landing.contains(&last);
        if is_ready && mover == owner {
            return Some(board.history().chain([Column(last.0 + 1)]).collect());
        }
        let may_take = |&cell: &Cell| {
            let goes_on = board
                .play(Column(cell.0 + 1))
                .is_ok_and(|next| !next.status().is_over());
            goes_on && cell != last && (mover == owner || !cells.contains(&cell))
        };
        let (needed, others): (Vec<Cell>, Vec<Cell>) = landing
            .iter()
            .copied()
            .filter(may_take)
            .partition(|&cell| is_needed(cell));
        // One time in three.
        let waits = !is_direct && chance::pick(chance, &[true, false, false])?;
        let choices = if needed.is_empty() || (waits && !others.is_empty()) {
            others
        } else {
            needed
        };
        let (column, _) = chance::pick(chance, &choices)?;
        board = board.play(Column(column + 1)).ok()?;
        landing[column as usize].1 += 1;
    }
    None
}
