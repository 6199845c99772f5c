//! The boards that a bot is asked about.

use crate::{
    contest::Plan,
    game::{
        chance::{self, Chance},
        registry::{AnyGame, GameError, Position},
    },
};

/// About how many boards there are.
const SAMPLE_SIZE: usize = 30;
/// The boards at the start of the first game are always among them: one for each side, as a rule.
const FIRST_BOARDS: usize = 2;
/// How often a random move is tried for one that does not end the game.
const ATTEMPTS: usize = 20;
/// A game that need never end is left after so many moves.
const MAX_MOVES: usize = 2000;

/// Boards from two random games, spread evenly through to their ends, where few moves are left.
pub fn sample(game: &dyn AnyGame, plan: &Plan) -> Result<Vec<Position>, GameError> {
    let seed = plan.seed.unwrap_or(0);
    let boards = [
        long_game(game, plan, seed)?,
        long_game(game, plan, seed.wrapping_add(1))?,
    ]
    .concat();
    // The step is odd, so that both sides are asked.
    let step = (boards.len() / (SAMPLE_SIZE - FIRST_BOARDS)) | 1;
    let later = boards.iter().skip(FIRST_BOARDS).step_by(step);
    Ok(boards
        .iter()
        .take(FIRST_BOARDS)
        .chain(later)
        .cloned()
        .collect())
}

/// The boards of a game of random moves that avoids its end while it can, so that the board fills up.
fn long_game(game: &dyn AnyGame, plan: &Plan, seed: u64) -> Result<Vec<Position>, GameError> {
    let chance = &mut chance::chance(seed, "check");
    let mut boards = Vec::new();
    let mut next = Some(game.start(&plan.rules, seed)?);
    while let Some(board) = next
        && boards.len() < MAX_MOVES
    {
        next = after_quiet_move(&board, chance)?;
        boards.push(board);
    }
    Ok(boards)
}

fn after_quiet_move(board: &Position, chance: &mut Chance) -> Result<Option<Position>, GameError> {
    let moves: Vec<String> = board.erased().legal_moves()?.collect();
    for _ in 0..ATTEMPTS {
        let Some(chosen) = chance::pick(chance, &moves) else {
            break;
        };
        let next = board.play(&chosen)?.board;
        if !next.status().is_over() {
            return Ok(Some(next));
        }
    }
    Ok(None)
}
