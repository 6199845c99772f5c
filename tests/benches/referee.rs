//! What the referee costs: for each move, beside a bare round trip through a pipe; for confinement; and
//! for long round robins.
//!
//!     cargo bench --bench referee

use std::{
    error::Error,
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    time::Instant,
};

const PROGRAM: &str = env!("CARGO_BIN_EXE_spielzug");
/// In 3,000 games. Both bots fill the columns from the right, so each game has 19 moves.
const MOVES: f64 = 57_000.0;
const REQUEST: &[u8] =
    b"choose connect4 ......./......./......./......./......./....... red ms=1000 legal=1,2,3,4,5,6,7\n";

/// With the argument `bot`, this program is the instant bot: it plays the last legal column.
fn bot() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let line = line?;
        println!("= {}", &line[line.len() - 1..]);
    }
    Ok(())
}

/// Seconds for a round trip, with two bots asked in turn, as in a match.
fn bare(trips: u32) -> Result<f64, Box<dyn Error>> {
    let start = || {
        Command::new(std::env::current_exe()?)
            .arg("bot")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
    };
    let mut bots = [start()?, start()?].map(|mut child| {
        (
            child.stdin.take().unwrap(),
            BufReader::new(child.stdout.take().unwrap()),
            child,
        )
    });
    let began = Instant::now();
    for trip in 0..trips as usize {
        let (stdin, stdout, _) = &mut bots[trip % 2];
        stdin.write_all(REQUEST)?;
        stdout.read_line(&mut String::new())?;
    }
    Ok(began.elapsed().as_secs_f64() / f64::from(trips))
}

fn timed(command: &mut Command) -> Result<f64, Box<dyn Error>> {
    let start = Instant::now();
    assert!(command.stdout(Stdio::null()).status()?.success());
    Ok(start.elapsed().as_secs_f64())
}

/// Seconds for a match of two instant bots.
fn timed_match(player: &str, flags: &str) -> Result<f64, Box<dyn Error>> {
    timed(
        Command::new(PROGRAM)
            .args(["match", "connect4", player, player])
            .args(flags.split_whitespace()),
    )
}

/// The median seconds of this match, unconfined and confined. The two are played in turn.
fn plain_and_confined(player: &str, flags: &str) -> Result<[f64; 2], Box<dyn Error>> {
    const ROUNDS: usize = 7;
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        times[0].push(timed_match(player, flags)?);
        times[1].push(timed_match(player, &format!("{flags} --confine"))?);
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    }))
}

fn confinement(player: &str) -> Result<(), Box<dyn Error>> {
    for flags in ["--jobs 1", "--jobs 1 --suspend", "--jobs 2"] {
        let [plain, confined] = plain_and_confined(player, &format!("--games 3000 {flags}"))?
            .map(|time| 1e6 * time / MOVES);
        println!(
            "{flags}: {plain:.1} µs a move, and {confined:.1} µs confined; ratio {:.2}",
            confined / plain
        );
    }
    // Each game has two starts. All that a confined match takes longer is put down to them.
    let [plain, confined] =
        plain_and_confined(player, "--games 100 --jobs 1 --fresh")?.map(|time| 1e3 * time / 200.0);
    println!(
        "a bot's start, game and end: {plain:.2} ms, and {:.2} ms more if confined",
        confined - plain
    );
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    if std::env::args().any(|word| word == "bot") {
        return bot();
    }
    let folder = tempfile::tempdir()?;
    let player = format!("cmd:'{}' bot", std::env::current_exe()?.display());
    for jobs in ["1", "1", "1", "2"] {
        let time = timed_match(&player, &format!("--games 3000 --jobs {jobs}"))?;
        let (trip, each) = (bare(MOVES as u32)?, time / MOVES);
        println!(
            "--jobs {jobs}: {:.1} µs a move, {:.0} moves a second; bare round trip {:.1} µs; ratio {:.2}",
            1e6 * each,
            1.0 / each,
            1e6 * trip,
            each / trip
        );
    }
    for games in [1000, 10_000] {
        let (file, out) = (
            folder.path().join("league.toml"),
            folder.path().join(games.to_string()),
        );
        let players: String = (0..5)
            .map(|index| format!("p{index} = 'random'\n"))
            .collect();
        fs::write(
            &file,
            format!(
                "game = 'connect4'\nformat = 'round-robin'\ngames = {games}\n[players]\n{players}"
            ),
        )?;
        let time = timed(
            Command::new(PROGRAM)
                .arg("tournament")
                .arg(file)
                .arg("--out")
                .arg(&out),
        )?;
        println!(
            "{} games: {time:.2} s; report of {} KiB",
            10 * games,
            fs::metadata(out.join("report.html"))?.len() / 1024
        );
        #[cfg(target_os = "linux")]
        println!(
            "most memory so far: {} KiB",
            nix::sys::resource::getrusage(nix::sys::resource::UsageWho::RUSAGE_CHILDREN)?.max_rss()
        );
    }
    confinement(&player)
}
