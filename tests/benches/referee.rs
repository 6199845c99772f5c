//! What the referee costs: for each move, beside a bare round trip through a pipe; and for long round robins.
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

fn main() -> Result<(), Box<dyn Error>> {
    if std::env::args().any(|word| word == "bot") {
        return bot();
    }
    let folder = tempfile::tempdir()?;
    let player = format!("cmd:'{}' bot", std::env::current_exe()?.display());
    // Both fill the columns from the right, so each game has 19 moves.
    for jobs in ["1", "1", "1", "2"] {
        let time = timed(Command::new(PROGRAM).args([
            "match", "connect4", &player, &player, "--games", "3000", "--jobs", jobs,
        ]))?;
        let (trip, each) = (bare(57_000)?, time / 57_000.0);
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
    Ok(())
}
