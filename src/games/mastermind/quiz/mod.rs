//! Mastermind the other way round: a person keeps a code in mind, and answers the computer's guesses.
//! No board can hold that code, so this is a small game of its own, in which answers are moves.

mod show;

use super::{
    players::{Computer, split},
    rules::{Board, Code, Feedback, Rules, Secret, Stone, View},
};
use crate::{
    game::{BoardError, Game, Limits, Message, OptionError, Options, Status, Strategy, list::List},
    text::WordError,
};
use std::{fmt, str::FromStr};

/// Its text is the breaker's view, and `+GUESS` while a guess waits for its answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quiz {
    view: View,
    open: Option<Code>,
}

/// An answer travels as a code of two pins: its two counts.
fn as_move(answer: Feedback) -> Code {
    Code::new([answer.exact, answer.misplaced])
}

impl Game for Quiz {
    type Stone = Stone;
    type Move = Code;
    type View = Quiz;
    type Computer = Guesser;

    const NAME: &'static str = Board::NAME;
    const STONES: [Stone; 2] = [Stone::Breaker, Stone::Maker];
    const CHANCE: bool = false;

    fn start(rules: &Options, _seed: u64) -> Result<Quiz, OptionError> {
        Ok(Quiz {
            view: View {
                rules: Rules::from_options(rules)?,
                secret: Secret::Hidden,
                rows: List::new(),
            },
            open: None,
        })
    }

    fn status(&self) -> Status<Stone> {
        self.open
            .map_or_else(|| self.view.status(), |_| Status::Turn(Stone::Maker))
    }

    fn view(&self, _stone: Stone) -> Quiz {
        self.clone()
    }

    fn legal_moves(&self) -> Vec<Code> {
        let rules = self.view.rules;
        let moves: Vec<Code> = if self.open.is_some() {
            rules.answers().map(as_move).collect()
        } else {
            rules.codes().collect()
        };
        moves
            .into_iter()
            .filter(|&chosen| self.play(chosen).is_ok())
            .collect()
    }

    fn play(&self, chosen: Code) -> Result<Quiz, Message> {
        let next = match (self.status(), self.open) {
            (_, Some(guess)) => {
                let answer = self
                    .view
                    .rules
                    .answers()
                    .find(|&answer| as_move(answer) == chosen)
                    .ok_or(Message::NoSuchMove)?;
                let view = self.view.with_row(guess, answer);
                view.possible_codes()
                    .next()
                    .map(|_| Quiz { view, open: None })
                    .ok_or(Message::UsedUp)?
            }
            (Status::Turn(_), _) if self.view.rules.allows(chosen) => Quiz {
                open: Some(chosen),
                ..self.clone()
            },
            (Status::Turn(_), _) => return Err(Message::NoSuchMove),
            _ => return Err(Message::NotYourTurn),
        };
        Ok(next)
    }
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}{}",
            self.view,
            self.open
                .map_or_else(String::new, |guess| format!("+{guess}"))
        )
    }
}

impl FromStr for Quiz {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Quiz, BoardError> {
        let (view, open) = text
            .split_once('+')
            .map_or((text, None), |(view, open)| (view, Some(open)));
        let quiz = Quiz {
            view: view.parse()?,
            open: None,
        };
        BoardError::require(
            quiz.view.secret == Secret::Hidden,
            "a-code-in-mind-must-be-hidden",
        )?;
        let guessed = |open: &str| quiz.play(open.parse().ok()?).ok();
        open.map_or(Some(quiz.clone()), guessed)
            .ok_or(BoardError::impossible("guess-against-the-rules"))
    }
}

/// A `Computer` at a quiz. Asked for an answer, it gives the one that leaves the most codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guesser(Computer);

impl Strategy<Quiz> for Guesser {
    const BEST: Guesser = Guesser(Computer::Best);

    fn choose(self, quiz: &Quiz, stone: Stone, seed: u64, limits: &Limits) -> Option<Code> {
        let Some(guess) = quiz.open else {
            return self.0.choose(&quiz.view, stone, seed, limits);
        };
        let (view, _) = split(&quiz.view, quiz.view.possible_codes().collect(), guess)
            .into_iter()
            .rev()
            .max_by_key(|(_, codes)| codes.len())?;
        view.rows()
            .next_back()
            .map(|row| as_move(row.feedback))
            .filter(|_| stone == Stone::Maker)
    }
}

impl fmt::Display for Guesser {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Guesser {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Guesser, WordError> {
        word.parse().map(Guesser)
    }
}
