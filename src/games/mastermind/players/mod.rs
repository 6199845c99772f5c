//! The built-in players.

mod breaker;

use super::rules::{Board, Code, Rules, Secret, Stone, View};
use crate::{
    game::{Limits, Status, Stop, Strategy, chance, list::List},
    text::word::names,
};
use breaker::{Breaker, Task};
use rand::RngExt;

/// A built-in player. As the maker, each draws a code uniformly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Computer {
    /// Guesses any code that is still possible.
    Random,
    /// Guesses so that the worst answer leaves the fewest codes.
    Knuth,
    /// Finds the most codes within the guesses that remain, and those in the fewest guesses on average.
    /// In large games, a heuristic stands in for that.
    Best,
}

names!(
    Computer,
    "a mastermind player (random, knuth or best)",
    Random = "random",
    Knuth = "knuth",
    Best = "best"
);

impl Strategy<Board> for Computer {
    const BEST: Computer = Computer::Best;

    fn choose(self, view: &View, stone: Stone, seed: u64, limits: &Limits) -> Option<Code> {
        (view.status() == Status::Turn(stone)).then(|| match stone {
            Stone::Maker => Some(
                view.rules
                    .code(chance::for_move(seed, stone, view).random_range(0..view.rules.size())),
            ),
            Stone::Breaker => self.guess(
                &Breaker::new(view.rules),
                view,
                &view.possible_codes().collect::<Vec<_>>(),
                seed,
                &limits.stop,
            ),
        })?
    }
}

impl Computer {
    /// How this player does as the breaker against every code: entry `n` is the number of codes that
    /// it finds with guess `n + 1`. Codes that it does not find in time are left out.
    ///
    /// ```
    /// use spielzug::mastermind::{Computer, Rules};
    /// assert_eq!(Computer::Knuth.survey(Rules::default(), 0), [1, 6, 62, 533, 694]);
    /// ```
    pub fn survey(self, rules: Rules, seed: u64) -> Vec<usize> {
        let breaker = Breaker::new(rules);
        let mut level = vec![(
            View {
                rules,
                secret: Secret::Hidden,
                rows: List::new(),
            },
            Vec::from_iter(rules.codes()),
        )];
        let mut found = Vec::new();
        while !level.is_empty() {
            let answered = level.into_iter().flat_map(|(view, possible)| {
                let guess = self.guess(&breaker, &view, &possible, seed, &Stop::never());
                guess.map_or_else(Vec::new, |guess| split(&view, possible, guess))
            });
            let (solved, open): (Vec<_>, Vec<_>) = answered.partition(|(view, _)| view.is_solved());
            found.push(solved.len());
            level = open
                .into_iter()
                .filter(|(view, _)| view.guesses_left() > 0)
                .collect();
        }
        found
    }

    fn guess(
        self,
        breaker: &Breaker,
        view: &View,
        possible: &[Code],
        seed: u64,
        stop: &Stop,
    ) -> Option<Code> {
        let task = Task {
            view,
            possible,
            stop,
        };
        match self {
            Computer::Random => {
                chance::pick(&mut chance::for_move(seed, Stone::Breaker, view), possible)
            }
            _ if possible.len() <= 2 => possible.first().copied(),
            Computer::Knuth => breaker.knuth(task),
            Computer::Best => breaker.best(task),
        }
    }
}

/// The view after each answer that `guess` can get, with the codes that are then left.
pub(crate) fn split(view: &View, mut possible: Vec<Code>, guess: Code) -> Vec<(View, Vec<Code>)> {
    possible.sort_by_cached_key(|code| code.feedback(guess));
    let parts = possible.chunk_by(|a, b| a.feedback(guess) == b.feedback(guess));
    parts
        .map(|part| (view.with_row(guess, part[0].feedback(guess)), part.to_vec()))
        .collect()
}
