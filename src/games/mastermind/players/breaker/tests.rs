//! The fast breakers against slow and obvious twins.

use super::{
    Breaker, Cost, Task,
    batch::{self, Batch, Probe, WIDTH},
    optimal::{Effort, Search},
    symmetry::Symmetry,
};
use crate::{
    game::Stop,
    games::mastermind::{Code, Computer, Rules, View, players::partition, rules::Secret},
    text::joined,
};
use std::collections::HashMap;

/// The parts into which `guess` cuts `set`, without the one that it solves.
fn unsolved_parts(set: &[Code], guess: Code) -> Vec<Vec<Code>> {
    let others = set.iter().copied().filter(|&code| code != guess);
    partition(others, guess).into_values().collect()
}

/// At most `count` codes, evenly spaced.
fn some_codes(rules: Rules, count: usize) -> Vec<Code> {
    let step = rules.codes().len() / count + 1;
    rules.codes().step_by(step).collect()
}

#[test]
fn a_batch_counts_like_feedback() {
    for (pins, colors) in [(2, 2), (4, 6), (5, 3), (6, 9)] {
        let rules = Rules::new(pins, colors, 12).unwrap();
        let guesses = some_codes(rules, WIDTH);
        let secrets = some_codes(rules, 2000);
        let probes: Vec<Probe> = secrets.iter().copied().map(Probe::new).collect();
        let answers: Vec<u8> = rules.answers().map(batch::encode).collect();
        let mut sizes = vec![[0; WIDTH]; answers.len()];
        batch::count_parts(&Batch::all(&guesses)[0], &probes, &answers, &mut sizes);

        for (lane, &guess) in guesses.iter().enumerate() {
            for (answer, size) in rules.answers().zip(&sizes) {
                let part = secrets.iter().filter(|code| code.feedback(guess) == answer);
                assert_eq!(size[lane] as usize, part.count(), "{guess}, {answer:?}");
            }
        }
    }
}

#[test]
fn symmetry_leaves_one_guess_of_each_kind() {
    let distinct = |rules: Rules, symmetry: &Symmetry| {
        joined(rules.codes().filter(|&code| symmetry.is_lowest(code)), " ")
    };
    let rules = Rules::default();
    assert_eq!(
        distinct(rules, &Symmetry::full(rules)),
        "1111 1112 1122 1123 1234"
    );
    // After 11, the two places are still alike, and so are the colours 2 and 3.
    let rules = Rules::new(2, 3, 12).unwrap();
    let symmetry = Symmetry::full(rules).after(Code::new([1, 1]));
    assert_eq!(distinct(rules, &symmetry), "11 12 22 23");
}

/// How a strategy does against a set of codes. Missing fewer codes comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    missed: usize,
    guesses: usize,
}

/// Tries every strategy.
struct Exhaustive {
    rules: Rules,
    /// The best score for a set, and a number of guesses left.
    known: HashMap<(Vec<Code>, usize), Score>,
}

impl Exhaustive {
    fn best_score(&mut self, set: Vec<Code>, left: usize) -> Score {
        if left == 0 {
            return Score {
                missed: set.len(),
                guesses: 0,
            };
        }
        if let Some(&score) = self.known.get(&(set.clone(), left)) {
            return score;
        }
        let mut scores = Vec::new();
        for guess in self.rules.codes() {
            scores.push(self.score_with(guess, &set, left));
        }
        let best = scores.into_iter().min().unwrap();
        self.known.insert((set, left), best);
        best
    }

    fn score_with(&mut self, guess: Code, set: &[Code], left: usize) -> Score {
        let mut total = Score {
            missed: 0,
            guesses: set.len(),
        };
        for part in unsolved_parts(set, guess) {
            let score = self.best_score(part, left - 1);
            total.missed += score.missed;
            total.guesses += score.guesses;
        }
        total
    }
}

fn score_of(player: Computer, rules: Rules) -> Score {
    let found = player.survey(rules, 0);
    let missed = rules.codes().len() - found.iter().sum::<usize>();
    let by_round = found.iter().zip(1..).map(|(codes, round)| codes * round);
    Score {
        missed,
        guesses: by_round.sum::<usize>() + missed * rules.guesses(),
    }
}

#[test]
fn best_does_as_well_as_trying_every_strategy() {
    for (pins, colors) in [(2, 5), (3, 3), (3, 4), (4, 3), (5, 2)] {
        for guesses in 1..=5 {
            let rules = Rules::new(pins, colors, guesses).unwrap();
            let mut exhaustive = Exhaustive {
                rules,
                known: HashMap::new(),
            };
            let optimum = exhaustive.best_score(rules.codes().collect(), guesses);
            assert_eq!(score_of(Computer::Best, rules), optimum, "{rules:?}");
        }
    }
}

/// `best` has too small a budget to prove this, but reaches it.
#[test]
fn the_full_search_proves_the_optimum_for_four_pins_and_seven_colours() {
    let rules = Rules::new(4, 7, 12).unwrap();
    let breaker = Breaker::new(rules);
    let task = Task {
        view: &View::new(rules, Secret::Hidden),
        possible: breaker.codes(),
        stop: &Stop::never(),
    };
    let unlimited = Effort {
        width: None,
        budget: i64::MAX,
    };
    let search = Search::new(task, breaker.codes(), &breaker.answers, unlimited);
    let optimum = Cost {
        missed: 0,
        guesses: 11_228,
    };
    assert_eq!(search.total_cost(), Some(optimum));
    assert_eq!(score_of(Computer::Best, rules).guesses, 11_228);
}

/// Follows Knuth's rule to the letter, and adds to `found` how many codes each round finds.
fn survey_knuth(rules: Rules, set: &[Code], round: usize, found: &mut Vec<usize>) {
    let largest_part = |guess| {
        let parts = unsolved_parts(set, guess);
        parts.iter().map(Vec::len).max().unwrap_or(1)
    };
    let guess = rules
        .codes()
        .min_by_key(|&guess| (largest_part(guess), !set.contains(&guess)))
        .unwrap();
    if found.len() == round {
        found.push(0);
    }
    if set.contains(&guess) {
        found[round] += 1;
    }
    for part in unsolved_parts(set, guess) {
        survey_knuth(rules, &part, round + 1, found);
    }
}

#[test]
fn knuth_does_what_its_definition_says() {
    for (pins, colors) in [(2, 9), (3, 9), (5, 4), (6, 3)] {
        let rules = Rules::new(pins, colors, 30).unwrap();
        let mut found = Vec::new();
        survey_knuth(rules, &Vec::from_iter(rules.codes()), 0, &mut found);
        assert_eq!(Computer::Knuth.survey(rules, 0), found);
    }
}
