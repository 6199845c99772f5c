//! Draws the balanced openings of Connect Four, and prints them as `src/games/connect_four/balanced.txt`
//! has them:
//!
//!     cargo run --release --features lab --example openings
//!
//! Journals are checked against that file, so it must never change. This program shows how it was made.

use spielzug::{
    Game, chance,
    connect_four::{Board, Solver},
};
use std::collections::HashSet;

/// An opening has so many stones. There are too few drawn boards with fewer.
const STONES: usize = 10;
/// The solver's book has every board of so many stones, so their scores cost nothing.
const BOOK_STONES: usize = 8;

/// Most random boards are no draw, so only those are tried whose score in the book is promising. These
/// are those scores, each with the number of openings that are taken from it. A score of 0 gives little
/// more than 9,400.
const QUOTAS: [(&[i32], usize); 2] = [(&[0], 9000), (&[-2, -1, 1, 2], 1240)];

/// The board after random moves, if it has had one of these `scores` on the way.
fn candidate(solver: &Solver, scores: &[i32], attempt: u64) -> Option<Board> {
    (0..STONES).try_fold(Board::new(), |board, stones| {
        if stones == BOOK_STONES && !scores.contains(&solver.solve(&board).ok()?) {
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

fn main() {
    let solver = Solver::default();
    let mut seen = HashSet::new();
    for (scores, quota) in QUOTAS {
        let candidates = (0..).flat_map(|attempt| candidate(&solver, scores, attempt));
        let mut found = 0;
        for board in candidates {
            let is_new = seen.insert(either_way_round(&board));
            if is_new && is_balanced(&solver, &board) {
                let moves: Vec<String> = board.history().map(|column| column.to_string()).collect();
                println!("{}", moves.concat());
                found += 1;
            }
            if found == quota {
                break;
            }
        }
    }
}
