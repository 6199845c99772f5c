//! How many shots it takes to sink a fleet, and how long a shot takes.
//!
//!     cargo bench --features lab --bench battleship -- course|common FLEETS [PLACER:]SHOOTER...
//!     cargo bench --features lab --bench battleship -- time
//!
//! A shooter is a player, `likeliest`, or `learner`: `best` after it has seen 20,000 of the placer's fleets.

use spielzug::{
    Game, Limits, Options, Status, Strategy,
    battleship::{
        Board, Computer, Rules, Touching,
        lab::{self, Shooter},
    },
};
use std::{error::Error, time::Instant};

fn strength(rules: &Rules, count: u64, case: &str) -> Result<(), Box<dyn Error>> {
    let (placer, name) = case.split_once(':').unwrap_or(("random", case));
    let fleets = |placer, seeds: std::ops::Range<u64>| {
        seeds
            .map(|seed| lab::fleet(rules, placer, seed))
            .collect::<Vec<_>>()
    };
    let first: u64 = std::env::var("FIRST_SEED").map_or(Ok(0), |seed| seed.parse())?;
    let (placer, lessons) = (placer.parse()?, 1 << 40..(1 << 40) + 20_000);
    let shooter = match name {
        "likeliest" => Shooter::Likeliest,
        "learner" => Shooter::learner(
            &fleets(placer, lessons.clone()),
            &fleets(Computer::Random, lessons),
        ),
        player => Shooter::Computer(player.parse()?),
    };
    // Shooters that go by chance get a seed for each fleet; the others use theirs for ties alone.
    let together = if ["random", "hunt", "density"].contains(&name) {
        1
    } else {
        count as usize
    };
    let targets = fleets(placer, first..first + count);
    let shots: Vec<f64> = targets
        .chunks(together)
        .zip(0..)
        .flat_map(|(group, seed)| shooter.shots(rules, group.to_vec(), seed))
        .map(|shots| shots as f64)
        .collect();
    let mean = shots.iter().sum::<f64>() / count as f64;
    let variance = shots
        .iter()
        .map(|shots| (shots - mean).powi(2))
        .sum::<f64>()
        / (count as f64 - 1.0);
    println!(
        "{case:<16} {mean:.2} ± {:.2} shots",
        (variance / count as f64).sqrt()
    );
    Ok(())
}

/// Whole games of `best` against itself, with nothing shared between shots.
fn time(rules: &str, games: u64) -> Result<(), Box<dyn Error>> {
    let options = rules
        .split_whitespace()
        .flat_map(|rule| rule.split_once('='))
        .fold(Options::new(), |options, (key, value)| {
            options.with(key, value)
        });
    let (mut shots, mut slowest) = (Vec::new(), 0.0_f64);
    for seed in 0..games {
        let mut board = Board::start(&options, seed)?;
        while let Status::Turn(stone) = board.status() {
            let (player, start) = (
                if board.is_placing() {
                    Computer::Random
                } else {
                    Computer::Best
                },
                Instant::now(),
            );
            let chosen = player
                .choose(&board.view(stone), stone, seed, &Limits::default())
                .ok_or("no move")?;
            let ms = 1000.0 * start.elapsed().as_secs_f64();
            slowest = slowest.max(ms);
            shots.extend((!board.is_placing()).then_some(ms));
            board = board
                .play(chosen)
                .map_err(|message| format!("message {message}"))?;
        }
    }
    println!(
        "{:6.2} ms a shot, {slowest:6.1} ms at most  {rules}",
        shots.iter().sum::<f64>() / shots.len() as f64
    );
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with("--"))
        .collect();
    if let [rules, count, cases @ ..] = &words[..] {
        let rules = if rules == "common" {
            Rules::new(10, &[5, 4, 3, 3, 2], Touching::Allowed, true)?
        } else {
            Rules::default()
        };
        return cases
            .iter()
            .try_for_each(|case| strength(&rules, count.parse()?, case));
    }
    time("", 15)?;
    time("fleet=5,4,3,3,2 touching=allowed", 15)?;
    let crowd = format!("size=15 touching=corners fleet={}", ["2"; 40].join(","));
    [
        "fleet=4,3,3,2,2,2,1,1,1,1",
        "size=15",
        "size=15 fleet=15,9,8,7,6,5,4,3,2,1",
        "size=7",
        &crowd,
    ]
    .into_iter()
    .try_for_each(|rules| time(rules, 1))?;
    #[cfg(target_os = "linux")]
    println!(
        "most memory: {} MiB",
        nix::sys::resource::getrusage(nix::sys::resource::UsageWho::RUSAGE_SELF)?.max_rss() / 1024
    );
    Ok(())
}
