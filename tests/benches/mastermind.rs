//! How long a whole Mastermind strategy takes, from nothing and on one core, and how long the slowest
//! single guess takes.
//!
//!     cargo bench --bench mastermind [-- PLAYER:PINS:COLORS[:GUESSES]... | slowest]

use spielzug::{
    Game, Limits, Strategy,
    mastermind::{Board, Computer, Rules, Stone, spielzug},
};
use std::{
    env,
    error::Error,
    time::{Duration, Instant},
};

const USUAL_CASES: [&str; 6] = [
    "best:4:6",
    "knuth:4:6",
    "random:4:6",
    "knuth:5:8",
    "best:5:8",
    "slowest",
];
/// How often a survey is timed if it takes less than a second.
const QUICK_RUNS: usize = 9;

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

fn read_case(case: &str) -> Result<(Computer, Rules), Box<dyn Error>> {
    let words: Vec<&str> = case.split(':').collect();
    let (player, pins, colors, guesses) = match words[..] {
        [player, pins, colors] => (player, pins, colors, "12"),
        [player, pins, colors, guesses] => (player, pins, colors, guesses),
        _ => return Err("a case is PLAYER:PINS:COLORS[:GUESSES]".into()),
    };
    let rules = Rules::new(pins.parse()?, colors.parse()?, guesses.parse()?)?;
    Ok((player.parse()?, rules))
}

/// Prints how many guesses a player needs for all codes, and how long it takes to work them out.
fn survey(case: &str) -> Result<(), Box<dyn Error>> {
    let (player, rules) = read_case(case)?;
    let (first_time, found) = timed(|| player.survey(rules, 0));
    let mut times = vec![first_time];
    while first_time < Duration::from_secs(1) && times.len() < QUICK_RUNS {
        let (time, _) = timed(|| player.survey(rules, 0));
        times.push(time);
    }
    times.sort();
    let runs = times.len();
    let median = times[runs / 2].as_secs_f64();
    let by_round = found.iter().zip(1..).map(|(codes, round)| codes * round);
    let total: usize = by_round.sum();
    println!("{case:<14} {total:>7} guesses {median:>9.4} s (median of {runs})  {found:?}");
    Ok(())
}

/// The time of each guess in one game, with the view in which it was made. With an odd seed, the first
/// guess is a random one, so that the player also meets views that it would not lead to.
fn guess_times(
    player: Computer,
    rules: Rules,
    seed: u64,
) -> Result<Vec<(Duration, String)>, Box<dyn Error>> {
    let (mut board, _, _) = spielzug(&Board::new(rules, seed), Stone::Maker, None);
    let mut times = Vec::new();
    while !board.status().is_over() {
        let view = board.view(Stone::Breaker);
        let mover = if seed % 2 == 1 && times.is_empty() {
            Computer::Random
        } else {
            player
        };
        let (time, guess) = timed(|| mover.choose(&view, Stone::Breaker, seed, &Limits::default()));
        times.push((time, view.to_string()));
        board = board.play(guess.ok_or("the player gave no guess")?)?;
    }
    Ok(times)
}

/// Prints the slowest guess in four games of every size, with many guesses and with few.
fn slowest(player: Computer) -> Result<(), Box<dyn Error>> {
    let mut times = Vec::new();
    for pins in 2..=6 {
        for colors in 2..=9 {
            for (seed, guesses) in [(0, 12), (1, 12), (2, 4), (3, 5)] {
                let rules = Rules::new(pins, colors, guesses)?;
                times.extend(guess_times(player, rules, seed)?);
            }
        }
    }
    let (time, view) = times.iter().max().ok_or("no guess was made")?;
    let seconds = time.as_secs_f64();
    println!("slowest guess of {player}: {seconds:.3} s, on {view}");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo adds flags of its own, such as `--bench`.
    let mut cases: Vec<String> = env::args()
        .skip(1)
        .filter(|word| !word.starts_with("--"))
        .collect();
    if cases.is_empty() {
        cases = USUAL_CASES.map(String::from).to_vec();
    }
    for case in cases {
        if case == "slowest" {
            slowest(Computer::Knuth)?;
            slowest(Computer::Best)?;
        } else {
            survey(&case)?;
        }
    }
    Ok(())
}
