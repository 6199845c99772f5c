//! Measures strategy by the reviews of a program's moves.

use super::sample::{MAX_MOVES, Sample, spread};
use crate::game::{
    Limits, Options, chance,
    registry::{AnyGame, GameError},
    review::{Reviewed, Verdict},
};

/// It is fixed, so that a mark depends on no draw, and can be compared with last year's.
pub const SEED: u64 = 1998;
const POSITIONS: usize = 48;
/// About so many come from one game, and so many games are played at most.
const PER_GAME: usize = 4;
const MAX_GAMES: u64 = 60;
/// In those games, one move in so many is a random one.
const RANDOM_EVERY: u64 = 4;

/// Boards from games between good players who sometimes err. On each, the choice matters: some move is a blunder.
pub fn positions(
    game: &dyn AnyGame,
    rules: &Options,
    review: impl Fn(&Sample, &str) -> Reviewed,
) -> Result<Vec<Sample>, GameError> {
    let mut positions = Vec::new();
    for number in 0..MAX_GAMES {
        let mut telling = Vec::new();
        for sample in spread(careless_game(game, rules, SEED + number)?, 2 * PER_GAME) {
            let is_blunder = |chosen: String| matches!(review(&sample, &chosen), Ok(Some(review)) if review.verdict == Verdict::Blunder);
            let is_new = positions
                .iter()
                .all(|known: &Sample| known.board.to_string() != sample.board.to_string());
            if is_new && sample.board.erased().legal_moves()?.any(is_blunder) {
                telling.push(sample);
            }
        }
        positions.extend(spread(telling, PER_GAME));
        if positions.len() >= POSITIONS {
            break;
        }
    }
    positions.truncate(POSITIONS);
    Ok(positions)
}

fn careless_game(game: &dyn AnyGame, rules: &Options, seed: u64) -> Result<Vec<Sample>, GameError> {
    let best = game.read_player(None)?;
    let mut samples = Vec::new();
    let mut sample = Sample::start(game, rules, seed)?;
    while !sample.board.status().is_over() && samples.len() < MAX_MOVES {
        let dice = chance::derive(seed, samples.len());
        let player = if dice.is_multiple_of(RANDOM_EVERY) {
            "random"
        } else {
            &best
        };
        let Some(chosen) = sample
            .board
            .erased()
            .choose(player, dice, &Limits::default())?
        else {
            break;
        };
        let board = sample.board.play(&chosen)?.board;
        let next = sample.then(chosen, board);
        samples.push(std::mem::replace(&mut sample, next));
    }
    Ok(samples)
}

/// What a program has done with one task: a position, or a whole game.
pub enum TaskResult {
    /// The verdict on each of its moves that is judged.
    Played(Vec<Verdict>),
    /// It gave no legal move in time.
    Failed,
}

/// The mean over the `results`, from 0 to 1. `None` if no move was judged.
pub fn score(results: &[TaskResult]) -> Option<f64> {
    let worth = |verdict: &Verdict| match verdict {
        Verdict::Best => 1.0,
        Verdict::Inaccuracy => 0.5,
        Verdict::Blunder => 0.0,
    };
    mean(results.iter().filter_map(|result| match result {
        TaskResult::Played(verdicts) => mean(verdicts.iter().map(worth)),
        TaskResult::Failed => Some(0.0),
    }))
}

fn mean(numbers: impl Iterator<Item = f64>) -> Option<f64> {
    let numbers: Vec<f64> = numbers.collect();
    (!numbers.is_empty()).then(|| numbers.iter().sum::<f64>() / numbers.len() as f64)
}

#[cfg(test)]
mod tests {
    use super::{TaskResult::*, Verdict::*, *};

    #[test]
    fn each_task_weighs_the_same_and_a_failure_is_worth_nothing() {
        let results = [
            Played(vec![Best, Inaccuracy, Best, Inaccuracy]),
            Played(vec![]),
            Played(vec![Blunder]),
            Failed,
        ];
        assert_eq!((score(&results), score(&results[1..2])), (Some(0.25), None));
    }
}
