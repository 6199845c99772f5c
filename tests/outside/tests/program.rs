//! The program that one call makes of the game.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

const BOT: &str = concat!(
    "cmd:sh \"",
    env!("CARGO_MANIFEST_DIR"),
    "/../../protocol/bots/bot.sh\""
);

/// This test is in target/PROFILE/deps, and `cargo test` has built the example.
fn program() -> PathBuf {
    let test = std::env::current_exe().unwrap();
    test.with_file_name("../examples/nim")
}

/// What the program prints when it runs in `folder`. It must succeed.
fn run(folder: &Path, arguments: &[&str], input: &str) -> String {
    let mut command = Command::new(program());
    command
        .args(arguments)
        .current_dir(folder)
        .env("LC_ALL", "C");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{arguments:?}: {printed}");
    printed
}

fn here() -> &'static Path {
    Path::new(".")
}

#[test]
fn it_speaks_the_protocol() {
    let requests = "hello\nnew nim heaps=1,2\nspielzug nim 1,2/first first 0\nspielzug nim 0,1/first first 2-1\nmoves nim x";
    let replies = [
        "= spielzug 1 games=connect4,mastermind,battleship,souls,nim",
        "= 1,2/first",
        "= 1,1/second 2-1 0",
        "= 0,0/second 2-1 1",
        "? bad-board at character 1 of the board, expected heaps of 0 to 255 pieces, like 3,4,5",
    ];
    assert_eq!(
        run(here(), &[], requests).lines().collect::<Vec<_>>(),
        replies
    );
}

#[test]
fn a_person_can_play_it() {
    let dialogue = [
        "1: |",
        "2: ||",
        "first, your move: x",
        "That is no move. You can play: 1-1 2-1 2-2",
        "first, your move: 1-2",
        "The rules do not allow 1-2 now. You can play: 1-1 2-1 2-2",
        "first, your move: hint",
        "Try 2-1.",
        "first, your move: 1-1",
        "second plays 2-2.",
        "1: ",
        "2: ",
        "You have lost.",
    ];
    let printed = run(here(), &["play", "nim", "heaps=1,2"], "x\n1-2\nhint\n1-1\n");
    assert_eq!(printed.lines().collect::<Vec<_>>(), dialogue);
}

#[test]
fn bots_are_checked_and_play_matches() {
    assert!(run(here(), &["check", "nim", BOT], "").contains("ok    it answers"));
    assert!(
        run(
            here(),
            &["match", "nim", "best", BOT, "--move-time", "20s"],
            ""
        )
        .ends_with("Winner: best\n")
    );
}

#[test]
fn a_tournament_is_played_reported_and_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let file = format!(
        "game = 'nim'\nseed = 1\ngames = 6\nmove_time = '20s'\nrules = {{ heaps = [2, 3, 4] }}\n\
         [players]\nRandom = 'random'\nShell = '''{BOT} '''\nPerfect = 'best'"
    );
    fs::write(folder.path().join("cup.toml"), file).unwrap();
    assert!(
        run(
            folder.path(),
            &["tournament", "cup.toml", "--out", "out"],
            ""
        )
        .ends_with("Winner: Perfect\n")
    );
    assert!(
        fs::read_to_string(folder.path().join("out/report.html"))
            .unwrap()
            .contains(r#""replays":{""#)
    );
    let replayed = run(
        folder.path(),
        &["replay", "out/journal.jsonl", "--game", "2-0-2-0"],
        "",
    );
    assert!(
        replayed.starts_with("Random is first, Perfect is second\n")
            && replayed.ends_with("Verified: 1 game\n")
    );
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm install` in tests/browser"]
fn it_is_played_and_replayed_in_chromium() {
    let status = Command::new("node")
        .args(["--test", "../browser/outside.test.js"])
        .env("SPIELZUG", program())
        .status();
    assert!(status.unwrap().success());
}

#[test]
fn the_game_and_its_program_take_at_most_150_lines() {
    let source = concat!(
        include_str!("../src/lib.rs"),
        include_str!("../src/main.rs")
    );
    assert!(source.lines().count() <= 150);
}
