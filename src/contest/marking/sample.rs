//! Boards from random games.

use crate::{
    contest::ruling,
    game::{
        Options,
        chance::{self, Chance},
        registry::{AnyGame, GameError, Position},
    },
};

/// A game that need never end is left after so many moves.
pub const MAX_MOVES: usize = 2000;
/// How often a random move is tried for one that does not end the game.
const ATTEMPTS: usize = 20;
/// Up to so many replies to a move are looked at.
const MAX_REPLIES: usize = 16;

/// A board, with the moves that have led to it.
#[derive(Clone)]
pub struct Sample {
    pub start: Position,
    pub history: Vec<String>,
    pub board: Position,
}

impl Sample {
    pub fn start(game: &dyn AnyGame, rules: &Options, seed: u64) -> Result<Sample, GameError> {
        Ok(Sample::at(game.start(rules, seed)?))
    }

    fn at(start: Position) -> Sample {
        Sample {
            history: Vec::new(),
            board: start.clone(),
            start,
        }
    }

    /// After these `moves` from `start`. `None` if one of them is not legal.
    pub fn replayed(start: &Position, moves: &[String]) -> Result<Option<Sample>, GameError> {
        let mut board = start.clone();
        for chosen in moves {
            let turn = board.play(chosen)?;
            if turn.played.is_none() {
                return Ok(None);
            }
            board = turn.board;
        }
        Ok(Some(Sample {
            start: start.clone(),
            history: moves.to_vec(),
            board,
        }))
    }

    /// The sample after the move `played`, which has led to `board`.
    pub fn then(&self, played: String, board: Position) -> Sample {
        Sample {
            start: self.start.clone(),
            history: [self.history.clone(), vec![played]].concat(),
            board,
        }
    }

    /// After a random move that does not end the game; if it can be, one that lets no reply end it either.
    pub fn after_quiet_move(&self, chance: &mut Chance) -> Result<Option<Sample>, GameError> {
        let moves: Vec<String> = self.board.erased().legal_moves()?.collect();
        let mut fallback = None;
        for _ in 0..ATTEMPTS {
            let Some(chosen) = chance::pick(chance, &moves) else {
                break;
            };
            let next = self.board.play(&chosen)?.board;
            if next.status().is_over() {
                continue;
            }
            if moves.len() > MAX_REPLIES || ruling::ending_move(&next, MAX_REPLIES)?.is_none() {
                return Ok(Some(self.then(chosen, next)));
            }
            fallback = Some(self.then(chosen, next));
        }
        Ok(fallback)
    }

    /// This board, and those of a random game from it that avoids its end, so that the board fills up.
    pub fn long_game(self, chance: &mut Chance) -> Result<Vec<Sample>, GameError> {
        let mut samples = Vec::new();
        let mut next = Some(self);
        while let Some(sample) = next
            && samples.len() < MAX_MOVES
        {
            next = sample.after_quiet_move(chance)?;
            samples.push(sample);
        }
        Ok(samples)
    }
}

/// About so `many` of the `items`, spread evenly. The step is odd, so that both sides get their turn.
pub fn spread<T>(items: Vec<T>, many: usize) -> impl Iterator<Item = T> {
    let step = (items.len() / many) | 1;
    items.into_iter().step_by(step)
}
