//! Draws the balanced openings of Connect Four, and prints them as `src/games/connect_four/balanced.txt`
//! has them:
//!
//!     cargo run --release --features lab --example openings -- 10240
//!
//! Journals are checked against that file, so it must never change. This program shows how it was made.

use spielzug::{
    Game, chance,
    connect_four::{Board, Solver},
};
use std::{collections::HashSet, error::Error};

/// An opening has so many stones. There are too few drawn boards with fewer.
const STONES: usize = 10;
/// The solver's book has every board of so many stones, so their scores cost nothing.
const BOOK_STONES: usize = 8;

/// The board after random moves. Most boards are no draw, and so it is given up early if the book says so.
fn candidate(solver: &Solver, attempt: u64) -> Option<Board> {
    (0..STONES).try_fold(Board::new(), |board, stones| {
        if stones == BOOK_STONES && solver.solve(&board) != Ok(0) {
            return None;
        }
        let column = chance::draw(attempt, stones, &board.legal_moves())?;
        board.play(column).ok()
    })
}

/// The boards after the moves on this drawn `board` that keep the draw.
fn still_drawn(solver: &Solver, board: &Board) -> impl Iterator<Item = Board> {
    let next_boards = board
        .legal_moves()
        .into_iter()
        .flat_map(|column| board.play(column));
    next_boards.filter(|next| solver.reaches(next, 1) == Ok(false))
}

/// Whether the board is a draw that red can keep in two ways or more, and lose in at least one; and
/// yellow can keep it in two ways after at least one of those.
fn is_balanced(solver: &Solver, board: &Board) -> bool {
    if solver.reaches(board, 0) != Ok(true) || solver.reaches(board, 1) != Ok(false) {
        return false;
    }
    let replies: Vec<Board> = still_drawn(solver, board).collect();
    let has_two_ways = |reply: &Board| still_drawn(solver, reply).nth(1).is_some();
    (2..board.legal_moves().len()).contains(&replies.len()) && replies.iter().any(has_two_ways)
}

/// One text for a board and its mirror image.
fn either_way_round(board: &Board) -> String {
    let text = board.to_string();
    let reversed = |row: &str| row.chars().rev().collect::<String>();
    let mirrored: Vec<String> = text.split('/').map(reversed).collect();
    text.min(mirrored.join("/"))
}

fn main() -> Result<(), Box<dyn Error>> {
    let count: usize = std::env::args().nth(1).ok_or("how many?")?.parse()?;
    let solver = Solver::default();
    let mut seen = HashSet::new();
    let mut found = 0;
    for board in (0..).flat_map(|attempt| candidate(&solver, attempt)) {
        if found == count {
            break;
        }
        let is_new = seen.insert(either_way_round(&board));
        if is_new && is_balanced(&solver, &board) {
            let moves: Vec<String> = board.history().map(|column| column.to_string()).collect();
            println!("{}", moves.concat());
            found += 1;
        }
    }
    Ok(())
}
