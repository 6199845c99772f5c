//! Pairing and rating 1,000 entrants, and the review of 1,000 games of Connect Four.
//!
//!     cargo bench --bench contest

use spielzug::{
    Game, chance,
    connect_four::Board,
    contest::{
        Entrant, Event, Fixture, Format, Phase, Plan, Record, Referee, Results, Standings, pairing,
    },
};
use std::{
    error::Error,
    process::{Command, Stdio},
    time::Instant,
};

const PROGRAM: &str = env!("CARGO_BIN_EXE_spielzug");

fn random_game(plan: &Plan, fixture: Fixture) -> Result<Record, Box<dyn Error>> {
    let seed = chance::derive(0, fixture);
    let mut referee = Referee::new::<Board>(plan, fixture)?;
    loop {
        if let Phase::Over(record) = referee.phase() {
            return Ok(*record);
        }
        let board: &Board = referee.board().board().ok_or("no board")?;
        let column = chance::draw(seed, board, &board.legal_moves()).ok_or("no move")?;
        referee = referee.step(Event::Move(column.to_string()))?;
    }
}

/// Prints how long it takes before each round to pair it, and after each to make the standings.
fn rounds(format: Format) -> Result<(), Box<dyn Error>> {
    let entrants = (0..1000).map(|index| Entrant::new(&format!("p{index}"), "random"));
    let mut plan = Plan::new("connect4", entrants.collect());
    plan.format = format;
    let mut results = Results::new();
    for round in 1.. {
        let start = Instant::now();
        let due: Vec<Fixture> = pairing::due(&plan, &results).collect();
        let pairing = start.elapsed().as_secs_f64();
        if due.is_empty() {
            break;
        }
        for fixture in due {
            results = results.with(&random_game(&plan, fixture)?);
        }
        let start = Instant::now();
        let games = Standings::new(&plan, &results).games;
        let rating = start.elapsed().as_secs_f64();
        println!(
            "{format}, round {round}: paired in {pairing:.3} s; {games} games rated in {rating:.3} s"
        );
    }
    Ok(())
}

fn timed(command: &mut Command) -> Result<f64, Box<dyn Error>> {
    let start = Instant::now();
    assert!(command.stdout(Stdio::null()).status()?.success());
    Ok(start.elapsed().as_secs_f64())
}

fn review(players: &str, opening: &str) -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let words = format!("match connect4 {players} --games 1000 --seed 1 --opening {opening} --out");
    timed(
        Command::new(PROGRAM)
            .args(words.split(' '))
            .arg(folder.path()),
    )?;
    let time = timed(Command::new(PROGRAM).arg("review").arg(folder.path()))?;
    println!("{players}, opening {opening}: 1000 games reviewed in {time:.1} s");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    rounds(Format::Swiss)?;
    rounds(Format::RoundRobin)?;
    for opening in ["0", "4", "balanced"] {
        review("minimax:4 minimax:6", opening)?;
    }
    Ok(())
}
