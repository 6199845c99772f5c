//! Computes the Connect Four opening book on every core, and rewrites the embedded one.
//!
//!     cargo run --release --features lab --example book -- JOURNAL
//!
//! Each result is appended to JOURNAL as `NAME SCORE NODES`. Run again, it goes on from there.

use indicatif::{ProgressBar, ProgressStyle};
use spielzug::connect_four::lab::opening::{self, Workshop};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    error::Error,
    fs::{self, File},
    io::{self, Write},
    slice::Chunks,
    sync::Mutex,
    thread,
};

const BOOK: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/games/connect_four/players/engine/book.bin"
);
/// Every position of up to this many stones is in the book.
const COMPLETE: u32 = 8;
/// For each further stone: of how many of the slowest positions the children are added.
const SLOWEST: [usize; 4] = [6000, 3000, 1500, 500];
/// Neighbours in the order of names have much in common, so a thread takes a run of them.
const RUN: usize = 200;
const TABLE_MIB: usize = 1024;

/// What solving a position gave.
#[derive(Clone, Copy)]
struct Solution {
    score: i32,
    nodes: u64,
}

/// The solutions so far, in memory and in the file.
struct Journal {
    file: File,
    solutions: BTreeMap<u64, Solution>,
}

/// The name and the solution in a line of the journal.
fn read_line(line: &str) -> Option<(u64, Solution)> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let [name, score, nodes] = words[..] else {
        return None;
    };
    let solution = Solution {
        score: score.parse().ok()?,
        nodes: nodes.parse().ok()?,
    };
    Some((name.parse().ok()?, solution))
}

impl Journal {
    fn open(path: &str) -> Result<Journal, Box<dyn Error>> {
        let file = File::options().create(true).append(true).open(path)?;
        let text = fs::read_to_string(path)?;
        let end_of_whole_lines = text.rfind('\n').map_or(0, |last| last + 1);
        let mut solutions = BTreeMap::new();
        for line in text[..end_of_whole_lines].lines() {
            let Some((name, solution)) = read_line(line) else {
                return Err(format!("{path}: not a result: {line}").into());
            };
            solutions.insert(name, solution);
        }
        // A line that a kill cut short is dropped, and its position is solved again.
        file.set_len(end_of_whole_lines as u64)?;
        Ok(Journal { file, solutions })
    }

    fn add(&mut self, name: u64, solution: Solution) -> io::Result<()> {
        let line = format!("{name} {} {}\n", solution.score, solution.nodes);
        self.file.write_all(line.as_bytes())?;
        self.solutions.insert(name, solution);
        Ok(())
    }

    /// The bytes of a book with all solutions so far.
    fn book(&self) -> Vec<u8> {
        let scores = self
            .solutions
            .iter()
            .map(|(&name, solution)| (name, solution.score));
        opening::bytes(&scores.collect())
    }

    /// So many of `names` that took the most nodes.
    fn slowest(&self, names: BTreeSet<u64>, count: usize) -> Vec<u64> {
        let mut names = Vec::from_iter(names);
        names.sort_by_key(|name| Reverse(self.solutions[name].nodes));
        names.truncate(count);
        names
    }
}

/// What the threads share while they solve the positions of one number of stones.
struct Level<'a> {
    /// The runs of names that no thread has taken yet.
    runs: Mutex<Chunks<'a, u64>>,
    /// The book as it was before this level.
    book: Vec<u8>,
    journal: Mutex<&'a mut Journal>,
    bar: ProgressBar,
}

impl Level<'_> {
    fn next_run(&self) -> Option<&[u64]> {
        self.runs.lock().expect("no thread panics").next()
    }

    /// One thread's work.
    fn solve_runs(&self, solver: &Workshop) -> io::Result<()> {
        while let Some(run) = self.next_run() {
            for &name in run {
                let nodes_before = solver.nodes();
                let score = solver.solve(name, &self.book);
                let nodes = solver.nodes() - nodes_before;
                let mut journal = self.journal.lock().expect("no thread panics");
                journal.add(name, Solution { score, nodes })?;
                self.bar.inc(1);
            }
        }
        Ok(())
    }
}

/// Solves those of `names` that the journal lacks, with a thread for each of `solvers`.
fn solve_level(
    journal: &mut Journal,
    stones: u32,
    names: &BTreeSet<u64>,
    solvers: &[Workshop],
) -> Result<(), Box<dyn Error>> {
    let missing: Vec<u64> = names
        .iter()
        .copied()
        .filter(|name| !journal.solutions.contains_key(name))
        .collect();
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left")?;
    let bar = ProgressBar::new(missing.len() as u64)
        .with_style(style)
        .with_message(format!("{stones} stones"));
    let level = Level {
        runs: Mutex::new(missing.chunks(RUN)),
        book: journal.book(),
        journal: Mutex::new(journal),
        bar,
    };
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for solver in solvers {
            threads.push(scope.spawn(|| level.solve_runs(solver)));
        }
        for thread in threads {
            thread.join().expect("no thread panics")?;
        }
        Ok(())
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: book JOURNAL")?;
    let mut journal = Journal::open(&path)?;
    let cores = thread::available_parallelism()?.get();
    let solvers: Vec<Workshop> = (0..cores).map(|_| Workshop::new(TABLE_MIB)).collect();

    // Deepest first, since a score follows at once from those of the children.
    for stones in (0..=COMPLETE).rev() {
        solve_level(
            &mut journal,
            stones,
            &opening::all_positions(stones),
            &solvers,
        )?;
    }
    let mut names = opening::all_positions(COMPLETE);
    for (stones, count) in (COMPLETE + 1..).zip(SLOWEST) {
        let parents = journal.slowest(names, count);
        names = parents.into_iter().flat_map(opening::children).collect();
        solve_level(&mut journal, stones, &names, &solvers)?;
    }

    println!("{} positions", journal.solutions.len());
    fs::write(BOOK, journal.book())?;
    Ok(())
}
