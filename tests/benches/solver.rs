//! The Connect Four solver beside the crate `connect-four-ai`, on the public test positions.
//!
//!     cargo bench --features lab --bench solver -- FOLDER SET[:COUNT]... [--book] [--alone] [--fastest]
//!
//! Each solver starts a set with an empty table, and keeps it. They take ten turns each,
//! so that a busy machine slows all alike. `--alone` leaves out the peer, `--fastest` our slower paths.

use spielzug::{Limits, connect_four::Solver};
use std::{
    error::Error,
    time::{Duration, Instant},
};

type Solve = Box<dyn FnMut(&str) -> i32>;

struct Entrant {
    name: String,
    solve: Solve,
    ours: Option<Solver>,
    time: Duration,
}

fn ours((name, solver): (String, Solver)) -> Entrant {
    let ours = Some(solver.clone());
    let solve = Box::new(move |moves: &str| solver.solve(&moves.parse().unwrap()).unwrap());
    Entrant {
        name,
        solve,
        ours,
        time: Duration::ZERO,
    }
}

fn peer(book: bool) -> Entrant {
    let mut solver = if book {
        connect_four_ai::Solver::new()
    } else {
        connect_four_ai::Solver::empty()
    };
    let solve = Box::new(move |moves: &str| {
        solver
            .solve(&connect_four_ai::Position::from_moves(moves).unwrap())
            .into()
    });
    Entrant {
        name: "connect-four-ai".into(),
        solve,
        ours: None,
        time: Duration::ZERO,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, words): (Vec<String>, Vec<String>) = std::env::args()
        .skip(1)
        .partition(|word| word.starts_with("--"));
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let (folder, sets) = words
        .split_first()
        .ok_or("give the folder of the positions, and the sets")?;
    let limits = if has("--book") {
        Limits::default()
    } else {
        Limits::default().without_book()
    };
    for set in sets {
        let (name, count) = set
            .split_once(':')
            .map_or(Ok((set.as_str(), usize::MAX)), |(name, count)| {
                count.parse().map(|count| (name, count))
            })?;
        let paths = Solver::on_each_path(&limits)
            .into_iter()
            .take(if has("--fastest") { 1 } else { usize::MAX });
        let team = Solver::on_each_path(&limits.clone().with_threads(2))
            .into_iter()
            .take(1)
            .map(|(name, solver)| (name + ", two threads", solver));
        let mut entrants: Vec<Entrant> = (!has("--alone"))
            .then(|| peer(has("--book")))
            .into_iter()
            .chain(paths.chain(team).map(ours))
            .collect();
        let text = std::fs::read_to_string(format!("{folder}/{name}.txt"))?;
        let positions: Vec<_> = text
            .lines()
            .take(count)
            .filter_map(|line| line.split_once(' '))
            .collect();
        // A turn lasts long enough for a solver to find its tables in the cache, as it would alone.
        for turn in positions.chunks(positions.len().div_ceil(10)) {
            for entrant in &mut entrants {
                let start = Instant::now();
                for (moves, score) in turn {
                    assert_eq!(
                        (entrant.solve)(moves),
                        score.parse::<i32>()?,
                        "{} on {moves}",
                        entrant.name
                    );
                }
                entrant.time += start.elapsed();
            }
        }
        for Entrant {
            name, ours, time, ..
        } in &entrants
        {
            let nodes = ours.as_ref().map_or(String::new(), |solver| {
                format!("{:>12} nodes", solver.nodes())
            });
            println!(
                "{set:<18} {name:<20} {:>9.4} s {:>7.2}x {nodes}",
                time.as_secs_f64(),
                entrants[0].time.div_duration_f64(*time)
            );
        }
    }
    Ok(())
}
