//! Makes a failure small enough to understand.

use super::{call::Call, sample::Sample};
use crate::game::registry::GameError;

/// So many smaller calls are made at most.
const MAX_CALLS: usize = 300;
/// In a longer game, only runs of moves are left out, since there are too many pairs.
const MAX_MOVES_FOR_PAIRS: usize = 50;

/// The smallest call that is found to fail, with what `fails` says of it. `None` if none is smaller than `call`.
pub fn shrink<T>(
    call: &Call,
    mut fails: impl FnMut(&Call) -> Result<Option<T>, GameError>,
) -> Result<Option<T>, GameError> {
    let mut smallest = None;
    let mut untried = shorter(&call.sample.history);
    let mut calls = 0;
    while calls < MAX_CALLS
        && let Some(history) = untried.pop()
    {
        let Some(sample) = Sample::replayed(&call.sample.start, &history)? else {
            continue;
        };
        calls += 1;
        if let Some(failure) = fails(&Call {
            sample,
            ..call.clone()
        })? {
            smallest = Some(failure);
            untried = shorter(&history);
        }
    }
    Ok(smallest)
}

/// The `moves` with some left out. The shortest come last.
fn shorter(moves: &[String]) -> Vec<Vec<String>> {
    let mut lists = Vec::new();
    let lengths = std::iter::successors(Some(1), |length| Some(2 * length));
    for length in lengths.take_while(|&length| length <= moves.len()) {
        let starts = (0..=moves.len() - length).step_by(length.div_ceil(2));
        lists.extend(starts.map(|start| [&moves[..start], &moves[start + length..]].concat()));
    }
    if moves.len() <= MAX_MOVES_FOR_PAIRS {
        for first in (0..moves.len()).step_by(2) {
            lists.extend(
                (1..moves.len())
                    .step_by(2)
                    .map(|second| without_pair(moves, first, second)),
            );
        }
    }
    lists.sort_by_key(|list| std::cmp::Reverse(list.len()));
    lists.dedup();
    lists
}

/// Without one move of each side. Where the sides take turns, each keeps its other moves.
fn without_pair(moves: &[String], first: usize, second: usize) -> Vec<String> {
    let place = |index: usize| {
        let gone = if index.is_multiple_of(2) {
            first
        } else {
            second
        };
        if index < gone { index } else { index + 2 }
    };
    (0..moves.len() - 2)
        .map(|index| moves[place(index)].clone())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_keeps_its_moves_when_a_pair_goes() {
        let moves = ["a", "A", "b", "B", "c", "C", "d"].map(String::from);
        assert_eq!(without_pair(&moves, 0, 5).concat(), "bAcBd");
        assert_eq!(without_pair(&moves, 6, 1).concat(), "aBbCc");
    }
}
