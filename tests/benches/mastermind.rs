//! Whole Mastermind strategies, from nothing, on one core; and the slowest single guess.
//!
//!     cargo bench --bench mastermind [-- PLAYER:PINS:COLORS[:GUESSES]... | slowest]

use spielzug::{
    Game, Limits, Strategy,
    mastermind::{Board, Computer, Rules, Stone, spielzug},
};
use std::{
    error::Error,
    time::{Duration, Instant},
};

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

fn survey(case: &str) -> Result<(), Box<dyn Error>> {
    let words: Vec<&str> = case.split(':').chain(["12"]).collect();
    let [player, pins, colors, guesses, ..] = words[..] else {
        return Err("a case is PLAYER:PINS:COLORS".into());
    };
    let (player, rules): (Computer, _) = (
        player.parse()?,
        Rules::new(pins.parse()?, colors.parse()?, guesses.parse()?)?,
    );
    let (first, found) = timed(|| player.survey(rules, 0));
    let repeats = if first < Duration::from_secs(1) { 8 } else { 0 };
    let mut times: Vec<Duration> = (0..repeats)
        .map(|_| timed(|| player.survey(rules, 0)).0)
        .chain([first])
        .collect();
    times.sort();
    let total: usize = found
        .iter()
        .zip(1..)
        .map(|(codes, guess)| codes * guess)
        .sum();
    println!(
        "{case:<14} {total:>7} guesses {:>9.4} s (median of {})  {found:?}",
        times[times.len() / 2].as_secs_f64(),
        times.len()
    );
    Ok(())
}

/// Games at every size, with many guesses and with few, begun by `player` and by `random`.
fn slowest(player: Computer) -> Result<(), Box<dyn Error>> {
    let mut worst = (Duration::ZERO, String::new());
    for (pins, colors) in (2..=6).flat_map(|pins| (2..=9).map(move |colors| (pins, colors))) {
        for (seed, guesses) in [(0, 12), (1, 12), (2, 4), (3, 5)] {
            let mut board = spielzug(
                &Board::new(Rules::new(pins, colors, guesses)?, seed),
                Stone::Maker,
                None,
            )
            .0;
            loop {
                let view = board.view(Stone::Breaker);
                let mover = if seed % 2 == 1 && view.rows().len() == 0 {
                    Computer::Random
                } else {
                    player
                };
                let (time, Some(guess)) =
                    timed(|| mover.choose(&view, Stone::Breaker, seed, &Limits::default()))
                else {
                    break;
                };
                worst = worst.max((time, view.to_string()));
                board = spielzug(&board, Stone::Breaker, Some(guess)).0;
            }
        }
    }
    println!(
        "slowest guess of {player}: {:.3} s, on {}",
        worst.0.as_secs_f64(),
        worst.1
    );
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let given: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with("--"))
        .collect();
    let usual = [
        "best:4:6",
        "knuth:4:6",
        "random:4:6",
        "knuth:5:8",
        "best:5:8",
        "slowest",
    ]
    .map(String::from)
    .to_vec();
    let run = |case: &String| {
        if case == "slowest" {
            [Computer::Knuth, Computer::Best]
                .into_iter()
                .try_for_each(slowest)
        } else {
            survey(case)
        }
    };
    if given.is_empty() { usual } else { given }
        .iter()
        .try_for_each(run)
}
