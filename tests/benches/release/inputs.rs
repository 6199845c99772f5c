//! The input of each race, as one text for each turn.

use super::Fallible;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use spielzug::{
    Game, Limits, Options, Status, Strategy, battleship,
    connect_four::{Board, Column},
};
use std::{fs, iter};

const TURNS: usize = 5;
/// A turn that takes only a moment is repeated so often.
const QUICK_TURNS: usize = 25;
/// So many stones keep the 8×7 boards within the release's node limit.
const STONES_ON_8X7: usize = 24;

fn in_turns(lines: &[String]) -> Vec<String> {
    let turns = lines.chunks(lines.len().div_ceil(TURNS));
    turns.map(|turn| turn.join("\n") + "\n").collect()
}

/// The first `count` lines of a public test set.
pub fn public_set(folder: &str, set: &str, count: usize) -> Fallible<Vec<String>> {
    let text = fs::read_to_string(format!("{folder}/{set}.txt"))?;
    let lines = text.lines().take(count).map(String::from);
    Ok(in_turns(&Vec::from_iter(lines)))
}

pub fn empty_board() -> Fallible<Vec<String>> {
    Ok(vec!["start\n".into(); TURNS])
}

/// Each board of a seeded game of random moves, with the move that is made on it.
fn random_game(mut board: Board, seed: u64) -> impl Iterator<Item = (Board, Column)> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    iter::from_fn(move || {
        let column = *board.legal_moves().choose(&mut rng)?;
        let before = board.clone();
        board = board.play(column).ok()?;
        Some((before, column))
    })
}

/// Boards from random games, without those that are won with the next stone.
pub fn seeded_8x7() -> Fallible<Vec<String>> {
    let empty = Board::with_size(8, 7)?;
    let is_won_at_once = |board: &Board| {
        let mut next = board
            .legal_moves()
            .into_iter()
            .flat_map(|column| board.play(column));
        next.any(|after| after.status().is_over())
    };
    let boards = (0..)
        .filter_map(|seed| random_game(empty.clone(), seed).nth(STONES_ON_8X7))
        .filter(|(board, _)| !is_won_at_once(board))
        .map(|(board, _)| board.to_string());
    Ok(in_turns(&Vec::from_iter(boards.take(300))))
}

/// A million `spielzug` requests for each turn.
pub fn given_columns() -> Fallible<Vec<String>> {
    let request = |(board, column): (Board, Column)| match board.status() {
        Status::Turn(stone) => Some(format!("spielzug connect4 {board} {stone} {column}\n")),
        Status::Won(_) | Status::Draw => None,
    };
    let moves = (0..).flat_map(|seed| random_game(Board::new(), seed));
    Ok(vec![
        moves.filter_map(request).take(1_000_000).collect();
        TURNS
    ])
}

/// A request for each shot in games of `best` against itself, under the course's rules.
pub fn shots() -> Fallible<Vec<String>> {
    let mut requests = Vec::new();
    for seed in 0..15 {
        let mut board = battleship::Board::start(&Options::new(), seed)?;
        while let Status::Turn(stone) = board.status() {
            let view = board.view(stone);
            let player = if board.is_placing() {
                battleship::Computer::Random
            } else {
                requests.push(format!("choose battleship {view} {stone} seed={seed}"));
                battleship::Computer::Best
            };
            let chosen = player.choose(&view, stone, seed, &Limits::default());
            board = board.play(chosen.ok_or("the player gave no move")?)?;
        }
    }
    Ok(in_turns(&requests))
}

/// No input, for a program that takes only a moment.
pub fn nothing() -> Fallible<Vec<String>> {
    Ok(vec![String::new(); QUICK_TURNS])
}
