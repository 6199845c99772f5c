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

/// A set is solved in so many turns. A turn lasts long enough for a solver to find its tables in the
/// cache, as it would alone.
const TURNS: usize = 10;

/// The flags of the command line.
struct Flags {
    book: bool,
    alone: bool,
    fastest: bool,
}

/// A line of a test set.
struct Position {
    moves: String,
    score: i32,
}

enum Engine {
    Ours(Solver),
    Peer(Box<connect_four_ai::Solver>),
}

impl Engine {
    fn solve(&mut self, moves: &str) -> i32 {
        match self {
            Engine::Ours(solver) => solver.solve(&moves.parse().unwrap()).unwrap(),
            Engine::Peer(solver) => {
                let position = connect_four_ai::Position::from_moves(moves).unwrap();
                solver.solve(&position).into()
            }
        }
    }
}

struct Entrant {
    name: String,
    engine: Engine,
    time: Duration,
}

impl Entrant {
    fn new(name: String, engine: Engine) -> Entrant {
        Entrant {
            name,
            engine,
            time: Duration::ZERO,
        }
    }

    fn take_turn(&mut self, positions: &[Position]) {
        let start = Instant::now();
        for Position { moves, score } in positions {
            assert_eq!(self.engine.solve(moves), *score, "{} on {moves}", self.name);
        }
        self.time += start.elapsed();
    }

    /// Prints the time, and how many times as fast that is as the `reference`.
    fn report(&self, set: &str, reference: Duration) {
        let seconds = self.time.as_secs_f64();
        let speed = reference.div_duration_f64(self.time);
        let nodes = match &self.engine {
            Engine::Ours(solver) => format!("{:>12} nodes", solver.nodes()),
            Engine::Peer(_) => String::new(),
        };
        println!(
            "{set:<18} {:<20} {seconds:>9.4} s {speed:>7.2}x {nodes}",
            self.name
        );
    }
}

/// The solvers that take part, each with an empty table.
fn entrants(flags: &Flags) -> Vec<Entrant> {
    let mut entrants = Vec::new();
    if !flags.alone {
        let peer = if flags.book {
            connect_four_ai::Solver::new()
        } else {
            connect_four_ai::Solver::empty()
        };
        entrants.push(Entrant::new(
            "connect-four-ai".into(),
            Engine::Peer(Box::new(peer)),
        ));
    }

    let limits = if flags.book {
        Limits::default()
    } else {
        Limits::default().without_book()
    };
    let mut paths = Solver::on_each_path(&limits);
    if flags.fastest {
        paths.truncate(1);
    }
    let (fastest, on_two_threads) = Solver::on_each_path(&limits.with_threads(2)).remove(0);
    paths.push((format!("{fastest}, two threads"), on_two_threads));
    for (name, solver) in paths {
        entrants.push(Entrant::new(name, Engine::Ours(solver)));
    }
    entrants
}

/// The positions that `set` names, as `NAME` or `NAME:COUNT`.
fn read_set(folder: &str, set: &str) -> Result<Vec<Position>, Box<dyn Error>> {
    let (name, count) = match set.split_once(':') {
        Some((name, count)) => (name, count.parse()?),
        None => (set, usize::MAX),
    };
    let text = std::fs::read_to_string(format!("{folder}/{name}.txt"))?;
    let mut positions = Vec::new();
    for line in text.lines().take(count).filter(|line| !line.is_empty()) {
        let (moves, score) = line.split_once(' ').ok_or("a line has no score")?;
        positions.push(Position {
            moves: moves.into(),
            score: score.parse()?,
        });
    }
    if positions.is_empty() {
        return Err(format!("{set} has no positions").into());
    }
    Ok(positions)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, words): (Vec<String>, Vec<String>) = std::env::args()
        .skip(1)
        .partition(|word| word.starts_with("--"));
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let flags = Flags {
        book: has("--book"),
        alone: has("--alone"),
        fastest: has("--fastest"),
    };
    let (folder, sets) = words
        .split_first()
        .ok_or("give the folder of the positions, and the sets")?;
    for set in sets {
        let positions = read_set(folder, set)?;
        let mut entrants = entrants(&flags);
        for turn in positions.chunks(positions.len().div_ceil(TURNS)) {
            for entrant in &mut entrants {
                entrant.take_turn(turn);
            }
        }
        for entrant in &entrants {
            entrant.report(set, entrants[0].time);
        }
    }
    Ok(())
}
