//! Plays a breaker against every code at once.

use super::{Breaker, Computer, Task, partition};
use crate::{
    game::Stop,
    games::mastermind::rules::{Code, Rules, Secret, View},
};

/// The games against all codes that have given the same answers so far.
struct Branch {
    view: View,
    possible: Vec<Code>,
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
        let mut open = vec![Branch {
            view: View::new(rules, Secret::Hidden),
            possible: rules.codes().collect(),
        }];
        let mut found = Vec::new();
        while !open.is_empty() {
            let answered: Vec<Branch> = open
                .into_iter()
                .flat_map(|branch| self.after_next_guess(&breaker, branch, seed))
                .collect();
            let solved = answered.iter().filter(|branch| branch.view.is_solved());
            found.push(solved.count());
            open = answered;
            open.retain(|branch| !branch.view.status().is_over());
        }
        found
    }

    /// A branch for each answer that this player's next guess can get.
    fn after_next_guess(self, breaker: &Breaker, branch: Branch, seed: u64) -> Vec<Branch> {
        let task = Task {
            view: &branch.view,
            possible: &branch.possible,
            stop: &Stop::never(),
        };
        let Some(guess) = self.guess(breaker, task, seed) else {
            return Vec::new();
        };
        partition(branch.possible, guess)
            .into_iter()
            .map(|(answer, possible)| Branch {
                view: branch.view.with_row(guess, answer),
                possible,
            })
            .collect()
    }
}
