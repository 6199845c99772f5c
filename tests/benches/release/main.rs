//! This program beside that of release 1.0.0, on the same input, and two threads beside one.
//!
//!     cargo bench --bench release -- FOLDER [WORD...]
//!
//! `FOLDER` has the public Connect Four positions. With words, only the races whose names have one of
//! them are run. The first run builds the release from this repository's history.

mod inputs;
mod survey;

use std::{
    env,
    error::Error,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

type Fallible<T> = Result<T, Box<dyn Error>>;

const PROGRAM: &str = env!("CARGO_BIN_EXE_spielzug");
const RELEASE: &str = "2028e5b";
const ONE_THREAD: &str = "solve --no-book --threads 1";
const TWO_THREADS: &str = "solve --no-book --threads 2";
const PROTOCOL: &str = "";
/// With this flag, the benchmark is the `survey` program.
const SURVEY: &str = "--survey";

/// A program with its arguments.
#[derive(Clone, Copy)]
struct Runner<'a> {
    program: &'a Path,
    arguments: &'a str,
}

impl Runner<'_> {
    /// What a new process writes for this `input`, and how long it takes.
    fn run(self, input: &str) -> Fallible<(Vec<u8>, Duration)> {
        let start = Instant::now();
        let mut child = Command::new(self.program)
            .args(self.arguments.split_whitespace())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut stdin = child.stdin.take().ok_or("the process has no stdin")?;
        let output = thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output()
        })?;
        if !output.status.success() || output.stdout.contains(&b'?') {
            return Err(format!("{} has not answered all", self.program.display()).into());
        }
        Ok((output.stdout, start.elapsed()))
    }
}

/// Whether the two runners of a race have to give the same replies.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Replies {
    Equal,
    MayDiffer,
}

/// Gives each of the `turns` to both `runners`, so that a busy machine slows them alike, and prints how
/// many times as fast the second is.
fn race(name: &str, runners: [Runner; 2], turns: &[String], replies: Replies) -> Fallible<()> {
    let mut seconds = [0.0; 2];
    for input in turns {
        let (first_replies, first_time) = runners[0].run(input)?;
        let (second_replies, second_time) = runners[1].run(input)?;
        if replies == Replies::Equal && first_replies != second_replies {
            return Err(format!("{name}: the replies differ").into());
        }
        seconds[0] += first_time.as_secs_f64();
        seconds[1] += second_time.as_secs_f64();
    }
    let [first, second] = seconds;
    let ratio = first / second;
    println!("{name:<32} {first:>8.3} s {second:>8.3} s {ratio:>6.2}x");
    Ok(())
}

/// Builds the release's programs, unless that has been done, and gives their folder.
fn released_programs() -> Fallible<PathBuf> {
    let checkout = Path::new(env!("CARGO_TARGET_TMPDIR")).join(RELEASE);
    let programs = checkout.join("target/release");
    if programs.join("survey").exists() {
        return Ok(programs);
    }
    fs::create_dir_all(checkout.join("src/bin"))?;
    fs::write(
        checkout.join("src/bin/survey.rs"),
        include_str!("survey.rs"),
    )?;
    // Its own `[workspace]` keeps Cargo from taking it for a part of this one.
    let script = format!(
        "git archive {RELEASE} | tar -x -C \"$0\" && cd \"$0\" && echo [workspace] >>Cargo.toml \
         && cargo build --release --locked --target-dir target"
    );
    let mut build = Command::new("sh");
    if !build
        .args(["-c", &script])
        .arg(&checkout)
        .status()?
        .success()
    {
        return Err("the release could not be built".into());
    }
    Ok(programs)
}

fn main() -> Fallible<()> {
    if env::args().any(|word| word == SURVEY) {
        survey::main();
        return Ok(());
    }
    // Cargo adds flags of its own, such as `--bench`.
    let words = Vec::from_iter(env::args().skip(1).filter(|word| !word.starts_with("--")));
    let (folder, wanted) = words
        .split_first()
        .ok_or("give the folder of the positions")?;
    let run = |name: &str, runners, turns: &dyn Fn() -> Fallible<Vec<String>>, replies| {
        if wanted.is_empty() || wanted.iter().any(|word| name.contains(word)) {
            race(name, runners, &turns()?, replies)
        } else {
            Ok(())
        }
    };

    let release = released_programs()?;
    let released = release.join("spielzug");
    let program = Path::new(PROGRAM);
    let both = |arguments| [&*released, program].map(|program| Runner { program, arguments });
    let threads = [ONE_THREAD, TWO_THREADS].map(|arguments| Runner { program, arguments });
    let sets = [
        ("9x5/midgame_L2", 300),
        ("9x5/opening_L2", 25),
        ("begin-medium", 1000),
        ("begin-hard", 50),
    ];
    for (set, count) in sets {
        let turns = || inputs::public_set(folder, set, count);
        run(set, both(ONE_THREAD), &turns, Replies::Equal)?;
    }
    let (solver, protocol) = (both(ONE_THREAD), both(PROTOCOL));
    let begin_medium = || inputs::public_set(folder, "begin-medium", 1000);
    run("seeded 8x7", solver, &inputs::seeded_8x7, Replies::Equal)?;
    run(
        "threads, empty board",
        threads,
        &inputs::empty_board,
        Replies::Equal,
    )?;
    run(
        "threads, begin-medium",
        threads,
        &begin_medium,
        Replies::Equal,
    )?;
    run(
        "piped requests",
        protocol,
        &inputs::given_columns,
        Replies::Equal,
    )?;
    run("battleship", protocol, &inputs::shots, Replies::MayDiffer)?;
    let surveys = [release.join("survey"), env::current_exe()?];
    let surveys = surveys.each_ref().map(|program| Runner {
        program,
        arguments: SURVEY,
    });
    run("mastermind", surveys, &inputs::nothing, Replies::Equal)
}
