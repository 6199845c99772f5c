//! Mastermind the other way round: a person keeps a code in mind, and answers the computer's guesses.
//!
//! No board can hold that code, so this is a small game of its own, in which the answers are moves.

mod contradiction;
mod player;
mod show;
#[cfg(test)]
mod tests;

use super::rules::{Board, Code, Feedback, Rules, Secret, Stone, View};
use crate::game::{BoardError, Game, Message, OptionError, Options, Status};
use player::Player;
use std::{fmt, str::FromStr};

/// The state of a quiz. Its text is the breaker's view, followed by `+GUESS` while a guess waits for
/// its answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quiz {
    /// The guesses that are answered.
    view: View,
    unanswered: Option<Code>,
}

/// A game has one type for all moves. So an answer is played as a code of two pins: its two counts.
fn as_move(answer: Feedback) -> Code {
    Code::new([answer.exact, answer.misplaced])
}

impl Quiz {
    fn between_guesses(view: View) -> Quiz {
        Quiz {
            view,
            unanswered: None,
        }
    }

    fn with_guess(&self, guess: Code) -> Result<Quiz, Message> {
        if self.view.status().is_over() {
            return Err(Message::NotYourTurn);
        }
        if !self.view.rules().allows(guess) {
            return Err(Message::NoSuchMove);
        }
        Ok(Quiz {
            view: self.view.clone(),
            unanswered: Some(guess),
        })
    }

    /// The answer that a move stands for, if the rules have it.
    fn as_answer(&self, chosen: Code) -> Option<Feedback> {
        let mut answers = self.view.rules().answers();
        answers.find(|&answer| as_move(answer) == chosen)
    }

    /// An answer is refused as used up if no code fits it and the earlier answers.
    fn with_answer(&self, guess: Code, chosen: Code) -> Result<Quiz, Message> {
        let answer = self.as_answer(chosen).ok_or(Message::NoSuchMove)?;
        let view = self.view.with_row(guess, answer);
        if view.has_possible_code() {
            Ok(Quiz::between_guesses(view))
        } else {
            Err(Message::UsedUp)
        }
    }
}

impl Game for Quiz {
    type Stone = Stone;
    type Move = Code;
    type View = Quiz;
    type Computer = Player;

    const NAME: &'static str = Board::NAME;
    const STONES: [Stone; 2] = [Stone::Breaker, Stone::Maker];
    const CHANCE: bool = false;

    fn start(rules: &Options, _seed: u64) -> Result<Quiz, OptionError> {
        let rules = Rules::from_options(rules)?;
        Ok(Quiz::between_guesses(View::new(rules, Secret::Hidden)))
    }

    fn status(&self) -> Status<Stone> {
        match self.unanswered {
            Some(_) => Status::Turn(Stone::Maker),
            None => self.view.status(),
        }
    }

    fn view(&self, _stone: Stone) -> Quiz {
        self.clone()
    }

    fn legal_moves(&self) -> Vec<Code> {
        if self.unanswered.is_none() {
            return self.view.legal_moves();
        }
        let answers = self.view.rules().answers().map(as_move);
        answers
            .filter(|&answer| self.play(answer).is_ok())
            .collect()
    }

    fn play(&self, chosen: Code) -> Result<Quiz, Message> {
        match self.unanswered {
            Some(guess) => self.with_answer(guess, chosen),
            None => self.with_guess(chosen),
        }
    }

    fn describe(quiz: &Quiz, stone: Stone, odds: bool) -> Vec<(&'static str, String)> {
        Board::describe(&quiz.view, stone, odds)
    }
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.unanswered {
            Some(guess) => write!(f, "{}+{guess}", self.view),
            None => write!(f, "{}", self.view),
        }
    }
}

impl FromStr for Quiz {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Quiz, BoardError> {
        let Some((answered, guess)) = text.split_once('+') else {
            return read_answered(text);
        };
        let quiz = read_answered(answered)?;
        let bad_guess = || BoardError::impossible("guess-against-the-rules");
        let guess = guess.parse().map_err(|_| bad_guess())?;
        quiz.with_guess(guess).map_err(|_| bad_guess())
    }
}

fn read_answered(text: &str) -> Result<Quiz, BoardError> {
    let view: View = text.parse()?;
    BoardError::require(
        view.secret == Secret::Hidden,
        "a-code-in-mind-must-be-hidden",
    )?;
    Ok(Quiz::between_guesses(view))
}
