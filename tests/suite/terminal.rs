//! `spielzug play`, with its entries from a pipe.

use crate::program::{command, encodings, feed, run};

#[test]
fn two_people_with_mistakes_hint_and_undo() {
    let ran = run(
        "play connect4 columns=4 rows=4 --against human",
        "undo\n9\nx\n1\n1\n1\n1\n1\n2\nundo\n4\n2\n4\n2\n4\nhint\n2\n4\n",
    );
    insta::assert_snapshot!(ran.stdout);
}

#[test]
fn german_comes_from_the_locale() {
    let mut play = command(&["play", "connect4", "--as", "gelb"]);
    insta::assert_snapshot!(feed(play.env("LC_ALL", "de_DE.UTF-8"), b"1\ntipp\n1\n1\n1\n").stdout);
}

#[test]
fn a_saved_game_goes_on_and_a_foreign_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my spiel ä.txt");
    let play = |flags: &[&str], input: &str| {
        feed(command(&["play", "connect4", "--save"]).arg(&path).args(flags), input.as_bytes())
    };
    let flags = ["--as", "yellow", "--against", "random", "--seed", "3"];
    let whole = feed(command(&["play", "connect4"]).args(flags), b"1\n2\n3\n").stdout;
    play(&flags, "1\n2\n");
    let saved = std::fs::read_to_string(&path).unwrap();
    for bytes in encodings(&saved) {
        std::fs::write(&path, bytes).unwrap();
        assert!(whole.ends_with(play(&[], "3\n").stdout.split_once("column: 3").unwrap().1));
    }
    std::fs::write(&path, "my thesis").unwrap();
    assert!(play(&[], "").stderr.contains("does not begin with 'spielzug-save 1'"));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "my thesis");
}
