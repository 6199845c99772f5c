//! The speed of the program from outside: piped requests, and a new process for each move.
//!
//!     cargo bench --bench protocol

use divan::{Bencher, counter::ItemsCount};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use spielzug::{Game, Status, connect_four::Board};
use std::{
    io::{self, Write},
    process::{Command, Stdio},
    sync::Mutex,
};

const PROGRAM: &str = env!("CARGO_BIN_EXE_spielzug");

/// The requests of a seeded game of random moves, each with the `column` made of its move.
fn requests(seed: u64, column: fn(i32) -> i32) -> impl Iterator<Item = String> {
    let (mut rng, mut board) = (ChaCha8Rng::seed_from_u64(seed), Board::new());
    std::iter::from_fn(move || {
        let Status::Turn(stone) = board.status() else {
            return None;
        };
        let chosen = *board.legal_moves().choose(&mut rng)?;
        let request = format!("spielzug connect4 {board} {stone} {}\n", column(chosen.0));
        board = board.play(chosen).ok()?;
        Some(request)
    })
}

/// Sends `input` through a new process, and reads all that comes back.
fn through(program: &str, input: &str) {
    let mut child = Command::new(program)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()).unwrap());
        assert!(io::copy(&mut stdout, &mut io::sink()).unwrap() > 0);
    });
    assert!(child.wait().unwrap().success());
}

/// `cat` shows what the pipes and the start of a process cost.
#[divan::bench(args = ["cat", PROGRAM], sample_count = 5)]
fn a_million_piped_moves(bencher: Bencher, program: &str) {
    let input: String = (0..)
        .flat_map(|seed| requests(seed, |column| column))
        .take(1_000_000)
        .collect();
    bencher
        .counter(ItemsCount::new(1_000_000_u32))
        .bench(|| through(program, &input));
}

#[divan::bench(args = ["cat", PROGRAM], sample_count = 300)]
fn a_given_move_in_a_new_process(program: &str) {
    through(program, "spielzug connect4 start red 4\n");
}

/// 1,000 random positions of 0 to 20 stones, one for each sample.
#[divan::bench(sample_count = 1000, sample_size = 1)]
fn the_best_move_in_a_new_process(bencher: Bencher) {
    let positions =
        Mutex::new((0..).filter_map(|seed| requests(seed, |_| 0).nth(seed as usize % 21)));
    bencher
        .with_inputs(|| positions.lock().unwrap().next().unwrap())
        .bench_refs(|request| through(PROGRAM, request));
}

fn main() {
    divan::main();
    // The system tells the most memory of any child, which counts its parent's until it has started.
    #[cfg(target_os = "linux")]
    if let Ok(usage) = nix::sys::resource::getrusage(nix::sys::resource::UsageWho::RUSAGE_CHILDREN)
    {
        println!(
            "most memory of any process: at most {} MiB",
            usage.max_rss() / 1024
        );
    }
}
