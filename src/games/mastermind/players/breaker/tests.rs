//! The fast breakers against slow and obvious twins.

use super::batch::{self, Batch, Probe, WIDTH};
use crate::games::mastermind::{Code, Computer, Rules};
use std::collections::{BTreeMap, HashMap};

fn parts(set: &[Code], guess: Code) -> Vec<Vec<Code>> {
    let mut parts: BTreeMap<_, Vec<Code>> = BTreeMap::new();
    set.iter()
        .filter(|&&code| code != guess)
        .for_each(|&code| parts.entry(code.feedback(guess)).or_default().push(code));
    parts.into_values().collect()
}

#[test]
fn a_batch_counts_like_feedback() {
    for (pins, colors) in [(2, 2), (4, 6), (5, 3), (6, 9)] {
        let rules = Rules::new(pins, colors, 12).unwrap();
        let sample = |count: usize| {
            rules
                .codes()
                .step_by(rules.size() as usize / count + 1)
                .collect::<Vec<_>>()
        };
        let (guesses, secrets, answers) = (sample(WIDTH), sample(2000), batch::bytes(rules));
        let mut sizes = vec![[0; WIDTH]; answers.len()];
        batch::count_parts(
            &Batch::all(&guesses)[0],
            &Vec::from_iter(secrets.iter().copied().map(Probe::new)),
            &answers,
            &mut sizes,
        );
        for ((lane, guess), (answer, size)) in guesses
            .iter()
            .enumerate()
            .flat_map(|guess| rules.answers().zip(&sizes).map(move |part| (guess, part)))
        {
            assert_eq!(
                size[lane] as usize,
                secrets
                    .iter()
                    .filter(|code| code.feedback(*guess) == answer)
                    .count()
            );
        }
    }
}

/// The codes missed, and the guesses made, by the best of all strategies.
fn naive(
    rules: Rules,
    set: Vec<Code>,
    left: usize,
    known: &mut HashMap<(Vec<Code>, usize), (usize, usize)>,
) -> (usize, usize) {
    if left == 0 {
        return (set.len(), 0);
    }
    known.get(&(set.clone(), left)).copied().unwrap_or_else(|| {
        let add = |sum: (usize, usize), part: (usize, usize)| (sum.0 + part.0, sum.1 + part.1);
        let cost = |guess| {
            parts(&set, guess)
                .into_iter()
                .map(|part| naive(rules, part, left - 1, known))
                .fold((0, set.len()), add)
        };
        let best = rules.codes().map(cost).min().unwrap();
        *known.entry((set, left)).or_insert(best)
    })
}

#[test]
fn best_does_as_well_as_trying_every_strategy() {
    for (pins, colors, guesses) in [(2, 5), (3, 3), (3, 4), (4, 3), (5, 2)]
        .into_iter()
        .flat_map(|(p, c)| (1..=5).map(move |g| (p, c, g)))
    {
        let rules = Rules::new(pins, colors, guesses).unwrap();
        let found = Computer::Best.survey(rules, 0);
        let missed = rules.size() as usize - found.iter().sum::<usize>();
        let made = missed * guesses
            + found
                .iter()
                .zip(1..)
                .map(|(codes, guess)| codes * guess)
                .sum::<usize>();
        assert_eq!(
            (missed, made),
            naive(rules, rules.codes().collect(), guesses, &mut HashMap::new()),
            "{rules:?}"
        );
    }
}

#[test]
fn knuth_does_what_its_definition_says() {
    fn walk(rules: Rules, set: &[Code], depth: usize, found: &mut Vec<usize>) {
        let worst = |guess| parts(set, guess).iter().map(Vec::len).max().unwrap_or(1);
        let guess = rules
            .codes()
            .min_by_key(|&guess| (worst(guess), !set.contains(&guess)))
            .unwrap();
        found.resize(found.len().max(depth + 1), 0);
        found[depth] += usize::from(set.contains(&guess));
        parts(set, guess)
            .iter()
            .for_each(|part| walk(rules, part, depth + 1, found));
    }
    for (pins, colors) in [(2, 9), (3, 9), (5, 4), (6, 3)] {
        let (rules, mut found) = (Rules::new(pins, colors, 30).unwrap(), Vec::new());
        walk(rules, &Vec::from_iter(rules.codes()), 0, &mut found);
        assert_eq!(Computer::Knuth.survey(rules, 0), found);
    }
}
