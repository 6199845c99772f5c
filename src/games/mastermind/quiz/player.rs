//! The built-in players at a quiz.

use super::{Quiz, as_move};
use crate::{
    game::{Game, Limits, Status, Strategy},
    games::mastermind::{
        players::{Computer, partition},
        rules::{Code, Stone, View},
    },
    text::WordError,
};
use std::{cmp::Reverse, fmt, str::FromStr};

/// Guesses as its [`Computer`] does. Asked for an answer, it gives the one that leaves the most codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player(Computer);

impl Strategy<Quiz> for Player {
    const BEST: Player = Player(Computer::Best);

    fn choose(self, quiz: &Quiz, stone: Stone, seed: u64, limits: &Limits) -> Option<Code> {
        if quiz.status() != Status::Turn(stone) {
            return None;
        }
        match quiz.unanswered {
            Some(guess) => least_telling_answer(&quiz.view, guess),
            None => self.0.choose(&quiz.view, stone, seed, limits),
        }
    }
}

/// The answer that leaves the most codes. Of several, it is the lowest.
fn least_telling_answer(view: &View, guess: Code) -> Option<Code> {
    let parts = partition(view.possible_codes(), guess);
    let (&answer, _) = parts.iter().min_by_key(|(_, codes)| Reverse(codes.len()))?;
    Some(as_move(answer))
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Player {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Player, WordError> {
        word.parse().map(Player)
    }
}
