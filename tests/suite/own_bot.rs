//! `spielzug play` against a program.

use crate::{
    mocks::mock,
    program::{Ran, command, feed},
};
use std::fs;

fn play(words: &str, against: &str, input: &str) -> Ran {
    let words: Vec<&str> = ["play"].into_iter().chain(words.split(' ')).collect();
    feed(
        command(&words).args(["--move-time", "1m", "--against", against]),
        input.as_bytes(),
    )
}

#[test]
fn a_bot_plays_either_side_of_every_game() {
    let bot = "cmd:sh protocol/bots/bot.sh";
    for (game, stones) in [
        ("connect4", ["red", "yellow"]),
        ("mastermind pins=2", ["maker", "breaker"]),
        ("battleship size=5 fleet=2", ["first", "second"]),
        ("souls class=knight", ["hero", "monster"]),
    ] {
        for stone in stones {
            let ran = play(
                &format!("{game} --seed 1 --as {stone}"),
                bot,
                &"auto\n".repeat(2000),
            );
            assert!(
                ran.stdout.contains("You have won!") || ran.stdout.contains("You have lost."),
                "{game} as {stone}: {ran:?}"
            );
        }
    }
}

#[test]
fn a_fault_ends_the_game_with_its_evidence() {
    let last_lines = |mode| {
        let ran = play("connect4 --as yellow", &mock(mode), "");
        assert_eq!(ran.code, Some(1));
        ran.stderr.split_once("spielzug: ").unwrap().1.to_owned()
    };
    insta::assert_snapshot!(["exits", "illegal", "mute"].map(last_lines).concat());
}

#[test]
fn a_bot_is_told_the_moves_that_stand() {
    let folder = tempfile::tempdir().unwrap();
    let heard = folder.path().join("heard");
    play(
        "connect4",
        &format!(
            "cmd:sh -c 'tee {} | sh protocol/bots/bot.sh'",
            heard.display()
        ),
        "4\nundo\n5\n6\n",
    );
    let heard = fs::read_to_string(heard).unwrap();
    let histories: Vec<&str> = heard
        .split(' ')
        .filter_map(|word| word.strip_prefix("history="))
        .collect();
    assert_eq!(histories, ["4", "5", "5,1,6"]);
}

#[test]
fn a_save_never_holds_or_runs_a_command() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("save");
    let words = format!("connect4 --save {}", save.display());
    play(&words, &mock("fine"), "4\n");
    let saved = fs::read_to_string(&save).unwrap();
    assert!(saved.contains("against=program\n"), "{saved}");
    let resumed = || feed(command(&["play", "connect4", "--save"]).arg(&save), b"").stderr;
    assert!(resumed().contains("name it again with --against"));
    assert!(
        play(&words, &mock("fine"), "4\n")
            .stdout
            .contains("plays column 1")
    );

    fs::write(&save, saved.replace("=program", "=cmd:true")).unwrap();
    assert!(resumed().contains("'cmd:true' is not a connect4 player"));
}

#[test]
#[ignore = "needs Python and Poly/ML"]
fn a_solution_to_the_assignment_and_a_kaggle_agent_play_too() {
    for player in [
        "sml:docs/contest/bots/vintage.sml",
        "kaggle:docs/contest/bots/connectx.py",
    ] {
        let ran = play("connect4", player, &"auto\n".repeat(21));
        assert!(ran.stdout.ends_with("You have won!\n"), "{ran:?}");
    }
}
