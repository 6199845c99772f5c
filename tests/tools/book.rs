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

struct Journal {
    file: File,
    /// The score of each name, and how many nodes it took.
    results: BTreeMap<u64, (i32, u64)>,
}

impl Journal {
    fn open(path: &str) -> Result<Journal, Box<dyn Error>> {
        let file = File::options().create(true).append(true).open(path)?;
        let text = fs::read_to_string(path)?;
        let whole = text.rfind('\n').map_or(0, |end| end + 1);
        let result = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
            [name, score, nodes] => Some((
                name.parse().ok()?,
                (score.parse().ok()?, nodes.parse().ok()?),
            )),
            _ => None,
        };
        let lines = text[..whole]
            .lines()
            .map(|line| result(line).ok_or_else(|| format!("{path}: not a result: {line}")));
        let results = lines.collect::<Result<_, _>>()?;
        // A line that a kill cut short is solved again.
        file.set_len(whole as u64)?;
        Ok(Journal { file, results })
    }

    fn book(&self) -> Vec<u8> {
        opening::bytes(
            &self
                .results
                .iter()
                .map(|(&name, &(score, _))| (name, score))
                .collect(),
        )
    }

    fn solve(
        &mut self,
        stones: u32,
        names: &BTreeSet<u64>,
        workshops: &[Workshop],
    ) -> Result<(), Box<dyn Error>> {
        let missing: Vec<u64> = names
            .iter()
            .copied()
            .filter(|name| !self.results.contains_key(name))
            .collect();
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left")?;
        let bar = ProgressBar::new(missing.len() as u64)
            .with_style(style)
            .with_message(format!("{stones} stones"));
        let (known, runs, journal) = (
            self.book(),
            Mutex::new(missing.chunks(RUN)),
            Mutex::new(self),
        );
        let work = |workshop: &Workshop| -> io::Result<()> {
            for &name in
                std::iter::from_fn(|| runs.lock().expect("no thread panics").next()).flatten()
            {
                let before = workshop.nodes();
                let (score, nodes) = (workshop.solve(name, &known), workshop.nodes() - before);
                let mut journal = journal.lock().expect("no thread panics");
                journal
                    .file
                    .write_all(format!("{name} {score} {nodes}\n").as_bytes())?;
                journal.results.insert(name, (score, nodes));
                bar.inc(1);
            }
            Ok(())
        };
        Ok(thread::scope(|scope| {
            let threads: Vec<_> = workshops
                .iter()
                .map(|workshop| scope.spawn(|| work(workshop)))
                .collect();
            threads
                .into_iter()
                .try_for_each(|thread| thread.join().expect("no thread panics"))
        })?)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut journal = Journal::open(&std::env::args().nth(1).ok_or("usage: book JOURNAL")?)?;
    let workshops: Vec<_> = (0..thread::available_parallelism()?.get())
        .map(|_| Workshop::new(TABLE_MIB))
        .collect();
    // Deepest first, since a score follows at once from those of the children.
    for stones in (0..=COMPLETE).rev() {
        journal.solve(stones, &opening::all_positions(stones), &workshops)?;
    }
    let mut level = opening::all_positions(COMPLETE);
    for (stones, count) in (COMPLETE + 1..).zip(SLOWEST) {
        let mut parents = Vec::from_iter(level);
        parents.sort_by_key(|name| Reverse(journal.results[name].1));
        level = parents
            .into_iter()
            .take(count)
            .flat_map(opening::children)
            .collect();
        journal.solve(stones, &level, &workshops)?;
    }
    println!("{} positions", journal.results.len());
    Ok(fs::write(BOOK, journal.book())?)
}
