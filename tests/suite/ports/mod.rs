//! The builds for other systems and languages, and that of the release. Each has a step in `.ci`, which makes it and runs its tests.

mod arm;
mod python;
mod released;
mod site;
mod windows;

use crate::{program::feed, protocol::transcript_files, transcripts};
use std::{fs, process::Command};

/// Seeded games of the players that search, since a word of 32 bits or another kernel could change their moves.
const GAMES: [(&str, &str, usize); 8] = [
    ("connect4 columns=4 rows=4", "best", 3),
    ("connect4 columns=12 rows=9", "minimax:3", 20),
    ("mastermind seed=7 pins=3 colors=5", "best", 8),
    ("mastermind seed=8", "knuth", 8),
    ("battleship seed=7 size=6 fleet=3,2,1", "best", 30),
    (
        "battleship seed=8 size=7 fleet=3,3,2 touching=allowed",
        "density",
        30,
    ),
    ("souls seed=7 content=v2", "best", 6),
    ("souls seed=8", "random", 60),
];

/// Checks that `program` answers every transcript and some whole games as this build does.
fn assert_same_replies(program: impl Fn() -> Command) {
    let paths = transcript_files()
        .into_iter()
        .chain(["tests/v1/transcript.txt".into()]);
    let files = paths.map(|path| fs::read_to_string(path).unwrap());
    let games = GAMES.map(|(new, player, moves)| {
        let choice = format!("0 player={player}");
        transcripts::game(new, vec![choice.as_str(); moves])
    });
    for transcript in files.chain([games.concat(), solved_endgames()]) {
        let requests = transcript.lines().flat_map(|line| line.strip_prefix("> "));
        let requests = Vec::from_iter(requests).join("\n");
        let native = crate::program::run("", &requests).stdout;
        let ran = feed(&mut program(), requests.as_bytes());
        assert!(native.starts_with(['=', '?', '(']), "{native}");
        assert_eq!((ran.stdout, ran.code), (native, Some(0)), "{}", ran.stderr);
    }
}

/// Late positions of boards that take one word of the solver, and two.
fn solved_endgames() -> String {
    let analyses = [(7, 6), (9, 5), (8, 8), (10, 6)].map(|(columns, rows)| {
        let new = format!("connect4 columns={columns} rows={rows}");
        let game = transcripts::game(&new, vec!["0 player=minimax:4"; columns * rows - 20]);
        let boards = game
            .lines()
            .flat_map(|line| line.strip_prefix("> spielzug connect4 "));
        let (board, _) = boards.last().unwrap().split_once(' ').unwrap();
        format!("> analyze connect4 {board}\n")
    });
    analyses.concat()
}
