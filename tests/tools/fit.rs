//! Goes on fitting the Connect Four solver's move order, and rewrites its weights.
//!
//!     cargo run --release --features lab --example fit -- POSITIONS [NODES] [FIRST-SEED]

use indicatif::ProgressBar;
use spielzug::connect_four::lab::fit;
use std::{error::Error, sync::Mutex, thread};

const WEIGHTS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/games/connect_four/players/engine/weights.rs"
);
/// The rate of learning at the start. It falls to a twentieth of that.
const RATE: f32 = 0.1;

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u64> = std::env::args()
        .skip(1)
        .map(|word| word.parse())
        .collect::<Result<_, _>>()?;
    let positions = *numbers
        .first()
        .ok_or("usage: fit POSITIONS [NODES] [FIRST-SEED]")?;
    let (size, first) = (
        numbers.get(1).map_or(1_000_000, |&nodes| nodes.max(1000)),
        *numbers.get(2).unwrap_or(&0),
    );
    let (state, bar) = (
        Mutex::new((0..positions, fit::current())),
        ProgressBar::new(positions),
    );
    let lock = || state.lock().expect("no thread panics");
    let take = || {
        let mut state = lock();
        Some((state.0.next()?, state.1))
    };
    let cores = thread::available_parallelism()?.get();
    thread::scope(|scope| {
        for _ in 0..cores {
            scope.spawn(|| {
                while let Some((index, parameters)) = take() {
                    let step = fit::lesson(&parameters, first + index, size);
                    let mut state = lock();
                    state.1 = fit::moved(
                        &state.1,
                        &step,
                        RATE * (1.05 - index as f32 / positions as f32),
                    );
                    bar.inc(1);
                }
            });
        }
    });
    Ok(std::fs::write(WEIGHTS, fit::source(&lock().1))?)
}
