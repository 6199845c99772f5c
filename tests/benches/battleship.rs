//! How many shots it takes to sink a fleet, and how long a shot takes.
//!
//!     cargo bench --features lab --bench battleship -- course|common FLEETS [PLACER:]SHOOTER...
//!     cargo bench --features lab --bench battleship -- time
//!
//! A shooter is a player, `likeliest`, or `learner`: `best` after it has seen 20,000 of the placer's fleets.
//! The fleets come from consecutive seeds, which begin at the variable `FIRST_SEED`, or at 0.

use spielzug::{
    Game, Limits, Options, Status, Strategy,
    battleship::{
        Board, Computer, Field, Rules, Touching,
        lab::{self, Shooter},
    },
};
use std::{env, error::Error, ops::Range, time::Instant};

/// The seeds of the fleets that the learner studies. They lie far from those that it is measured on.
const LESSONS: Range<u64> = 1 << 40..(1 << 40) + 20_000;

fn fleets(rules: &Rules, placer: Computer, seeds: Range<u64>) -> Vec<Field> {
    seeds.map(|seed| lab::fleet(rules, placer, seed)).collect()
}

fn shooter_named(name: &str, rules: &Rules, placer: Computer) -> Result<Shooter, Box<dyn Error>> {
    match name {
        "likeliest" => Ok(Shooter::Likeliest),
        "learner" => {
            let habitual = fleets(rules, placer, LESSONS);
            let uniform = fleets(rules, Computer::Random, LESSONS);
            Ok(Shooter::learner(&habitual, &uniform))
        }
        player => Ok(Shooter::Computer(player.parse()?)),
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn standard_error(values: &[f64]) -> f64 {
    let count = values.len() as f64;
    let mean = mean(values);
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    let variance = squares / (count - 1.0);
    (variance / count).sqrt()
}

/// Prints how many shots a shooter needs, over `count` fleets. A `case` is `[PLACER:]SHOOTER`.
fn strength(rules: &Rules, count: u64, case: &str) -> Result<(), Box<dyn Error>> {
    let (placer, name) = case.split_once(':').unwrap_or(("random", case));
    let placer = placer.parse()?;
    let shooter = shooter_named(name, rules, placer)?;
    let first_seed: u64 = match env::var("FIRST_SEED") {
        Ok(seed) => seed.parse()?,
        Err(_) => 0,
    };
    let targets = fleets(rules, placer, first_seed..first_seed + count);

    // Shooters that go by chance get a seed for each fleet. The others use theirs for ties alone, so
    // all fleets can share one seed, and with it the work on their first shots.
    let fleets_per_seed = match name {
        "random" | "hunt" | "density" => 1,
        _ => targets.len(),
    };
    let shots: Vec<f64> = targets
        .chunks(fleets_per_seed)
        .zip(0..)
        .flat_map(|(group, seed)| shooter.shots(rules, group.to_vec(), seed))
        .map(|shots| shots as f64)
        .collect();
    println!(
        "{case:<16} {:.2} ± {:.2} shots",
        mean(&shots),
        standard_error(&shots)
    );
    Ok(())
}

/// Prints how long `best` takes for a shot, in whole games against itself. The fleets are uniform, and
/// no work is shared between shots.
fn time(rules: &str, games: u64) -> Result<(), Box<dyn Error>> {
    let pairs = rules.split_whitespace().map(|rule| rule.split_once('='));
    let options = pairs
        .collect::<Option<Options>>()
        .ok_or("a rule is KEY=VALUE")?;
    let mut shot_times = Vec::new();
    let mut slowest_move = 0.0_f64;
    for seed in 0..games {
        let mut board = Board::start(&options, seed)?;
        while let Status::Turn(stone) = board.status() {
            let player = if board.is_placing() {
                Computer::Random
            } else {
                Computer::Best
            };
            let start = Instant::now();
            let chosen = player.choose(&board.view(stone), stone, seed, &Limits::default());
            let ms = 1000.0 * start.elapsed().as_secs_f64();

            slowest_move = slowest_move.max(ms);
            if !board.is_placing() {
                shot_times.push(ms);
            }
            board = board.play(chosen.ok_or("the player gave no move")?)?;
        }
    }
    println!(
        "{:6.2} ms a shot, {slowest_move:6.1} ms at most  {rules}",
        mean(&shot_times)
    );
    Ok(())
}

fn time_all() -> Result<(), Box<dyn Error>> {
    time("", 15)?;
    time("fleet=5,4,3,3,2 touching=allowed", 15)?;
    time("fleet=4,3,3,2,2,2,1,1,1,1", 1)?;
    time("size=15", 1)?;
    time("size=15 fleet=15,9,8,7,6,5,4,3,2,1", 1)?;
    time("size=7", 1)?;
    let crowd = ["2"; 40].join(",");
    time(&format!("size=15 touching=corners fleet={crowd}"), 1)?;
    #[cfg(target_os = "linux")]
    {
        use nix::sys::resource::{UsageWho, getrusage};
        let kib = getrusage(UsageWho::RUSAGE_SELF)?.max_rss();
        println!("most memory: {} MiB", kib / 1024);
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo adds flags of its own, such as `--bench`.
    let words: Vec<String> = env::args()
        .skip(1)
        .filter(|word| !word.starts_with("--"))
        .collect();
    let [game, count, cases @ ..] = &words[..] else {
        return time_all();
    };
    let rules = match game.as_str() {
        "common" => Rules::new(10, &[5, 4, 3, 3, 2], Touching::Allowed, true)?,
        _ => Rules::default(),
    };
    for case in cases {
        strength(&rules, count.parse()?, case)?;
    }
    Ok(())
}
