//! The boards that a bot is asked about.

use crate::{
    contest::Plan,
    game::{
        Side,
        chance::{self, Chance},
        registry::{AnyGame, GameError, Position},
    },
    host::bot,
};

/// About how many boards there are.
const SAMPLE_SIZE: usize = 30;
/// The boards at the start of the first game are always among them: one for each side, as a rule.
const FIRST_BOARDS: usize = 2;
/// How often a random move is tried for one that does not end the game.
const ATTEMPTS: usize = 20;
/// A game that need never end is left after so many moves.
const MAX_MOVES: usize = 2000;

/// A board, with the moves that have led to it.
#[derive(Clone)]
pub struct Sample {
    pub history: Vec<String>,
    pub board: Position,
}

/// Boards from two random games, spread evenly through to their ends, where few moves are left.
pub fn sample(game: &dyn AnyGame, plan: &Plan) -> Result<Vec<Sample>, GameError> {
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
fn long_game(game: &dyn AnyGame, plan: &Plan, seed: u64) -> Result<Vec<Sample>, GameError> {
    let chance = &mut chance::chance(seed, "check");
    let mut samples = Vec::new();
    let mut next = Some(Sample::start(game, plan, seed)?);
    while let Some(sample) = next
        && samples.len() < MAX_MOVES
    {
        next = sample.after_quiet_move(chance)?;
        samples.push(sample);
    }
    Ok(samples)
}

impl Sample {
    pub fn start(game: &dyn AnyGame, plan: &Plan, seed: u64) -> Result<Sample, GameError> {
        Ok(Sample {
            history: Vec::new(),
            board: game.start(&plan.rules, seed)?,
        })
    }

    /// The line that asks for the move of `side`.
    pub fn request(
        &self,
        game: &dyn AnyGame,
        plan: &Plan,
        side: Side,
    ) -> Result<String, GameError> {
        let history: Vec<&str> = self.history.iter().map(String::as_str).collect();
        let time = bot::TimeControl::new(plan.limits);
        bot::choose_request(game.name(), &self.board, side, Some(&history), time)
    }

    /// The sample after the move `played`, which has led to `board`.
    pub fn then(&self, played: String, board: Position) -> Sample {
        Sample {
            history: [self.history.clone(), vec![played]].concat(),
            board,
        }
    }

    /// After a random move that does not end the game. `None` if none is found.
    pub fn after_quiet_move(&self, chance: &mut Chance) -> Result<Option<Sample>, GameError> {
        let moves: Vec<String> = self.board.erased().legal_moves()?.collect();
        for _ in 0..ATTEMPTS {
            let Some(chosen) = chance::pick(chance, &moves) else {
                break;
            };
            let next = self.board.play(&chosen)?.board;
            if !next.status().is_over() {
                return Ok(Some(self.then(chosen, next)));
            }
        }
        Ok(None)
    }
}
