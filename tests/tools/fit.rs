//! Goes on fitting the Connect Four solver's move order, and rewrites its weights.
//!
//!     cargo run --release --features lab --example fit -- FAMILY POSITIONS [NODES] [FIRST-SEED]
//!
//! `FAMILY` is `standard`, `odd_rows` or `odd_cells`.

use indicatif::ProgressBar;
use spielzug::connect_four::lab::fit::{self, Family, Parameters};
use std::{
    error::Error,
    fs,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
};

/// The rate of learning at the start.
const RATE: f32 = 0.1;
/// The rate falls steadily, until this share of it is left at the end.
const FINAL_SHARE: f32 = 0.05;
/// How many nodes a search may take, unless NODES is given.
const DEFAULT_NODES: u64 = 1_000_000;
const MIN_NODES: u64 = 1000;

/// What the command line asks for.
struct Plan {
    family: Family,
    positions: u64,
    nodes: u64,
    first_seed: u64,
}

impl Plan {
    fn from_arguments() -> Result<Plan, Box<dyn Error>> {
        let mut words = std::env::args().skip(1);
        let name = words.next().unwrap_or_default();
        let is_named = |&family: &Family| fit::file_stem(family) == name;
        let family = Family::ALL.into_iter().find(is_named);
        let numbers: Vec<u64> = words.map(|word| word.parse()).collect::<Result<_, _>>()?;
        let (Some(family), Some(&positions)) = (family, numbers.first()) else {
            return Err("usage: fit FAMILY POSITIONS [NODES] [FIRST-SEED]".into());
        };
        let nodes = numbers.get(1).copied().unwrap_or(DEFAULT_NODES);
        Ok(Plan {
            family,
            positions,
            nodes: nodes.max(MIN_NODES),
            first_seed: numbers.get(2).copied().unwrap_or(0),
        })
    }

    /// The rate of learning from the position with this `index`.
    fn rate(&self, index: u64) -> f32 {
        let progress = index as f32 / self.positions as f32;
        RATE * (1.0 + FINAL_SHARE - progress)
    }
}

/// One thread's work: it takes the next position, and moves the shared weights by what that shows.
fn learn(plan: &Plan, next_index: &AtomicU64, shared: &Mutex<Parameters>, bar: &ProgressBar) {
    loop {
        let index = next_index.fetch_add(1, Relaxed);
        if index >= plan.positions {
            return;
        }
        let snapshot = *shared.lock().expect("no thread panics");
        let step = fit::lesson(plan.family, &snapshot, plan.first_seed + index, plan.nodes);
        let mut parameters = shared.lock().expect("no thread panics");
        *parameters = fit::moved(&parameters, &step, plan.rate(index));
        bar.inc(1);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let plan = Plan::from_arguments()?;
    let next_index = AtomicU64::new(0);
    let parameters = Mutex::new(fit::current(plan.family));
    let bar = ProgressBar::new(plan.positions);
    let cores = thread::available_parallelism()?.get();
    thread::scope(|scope| {
        for _ in 0..cores {
            scope.spawn(|| learn(&plan, &next_index, &parameters, &bar));
        }
    });
    let path = format!("{}/{}.rs", fit::FOLDER, fit::file_stem(plan.family));
    fs::write(path, fit::source(plan.family, &parameters.into_inner()?))?;
    Ok(())
}
