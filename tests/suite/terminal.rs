//! `spielzug play`, with its entries from a pipe.

use crate::{
    program::{command, encodings, feed, run},
    transcripts::answer,
};
use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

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
        feed(
            command(&["play", "connect4", "--save"])
                .arg(&path)
                .args(flags),
            input.as_bytes(),
        )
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
    assert!(
        play(&[], "")
            .stderr
            .contains("does not begin with 'spielzug-save 1'")
    );
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "my thesis");
}

#[test]
fn mastermind_reads_as_in_the_course() {
    let is_the_example = |seed: &u64| {
        answer(&format!(
            "spielzug mastermind 4x6x12/seed:{seed}/code:none maker 0"
        ))
        .ends_with(" 2453 0")
    };
    let play = |input| {
        run(
            &format!(
                "play mastermind --lang de --seed {}",
                (0..).find(is_the_example).unwrap()
            ),
            input,
        )
        .stdout
    };
    let example = "Der aktuelle Spielstand:\n(leer)\n\nBitte gib einen Versuch ein: 1 3 2 5\nDer aktuelle Spielstand:\n1 3 2 5 (0/3)\n\n\n\
                   Bitte gib einen Versuch ein: 4 3 2 5\nDer aktuelle Spielstand:\n1 3 2 5 (0/3)\n4 3 2 5 (0/4)\n";
    assert!(play("1 3 2 5\n4 3 2 5\n").starts_with(example));
    insta::assert_snapshot!(play("1325\n132\n1 3 2 7\nrot\n4,3,2,5\ntipp\n2453\n"));
}

#[test]
fn a_code_in_mind_is_found_and_a_contradiction_is_taken_back() {
    insta::assert_snapshot!(
        run(
            "play mastermind --as maker --against knuth",
            "3 1\n0 0\n0 0\n1 3\n2 0\nundo\n(4/0)\n"
        )
        .stdout
    );
}

#[test]
fn battleship_explains_each_refusal() {
    let entries = "b3\ne1h\nb 3 v\nb4\nc2\nauto\n3b\nB3\nk1\nhint\n";
    insta::assert_snapshot!(
        run(
            "play battleship size=5 fleet=3,1,1 --seed 1 --against random",
            entries
        )
        .stdout
    );
}

#[test]
fn souls_asks_for_a_class_and_shows_each_turn() {
    insta::assert_snapshot!(
        run(
            "play souls --seed 1 --against random",
            "9\nhint\nsorcerer\n3\n3\n3\ng\nstar needle\nhint\n2\n"
        )
        .stdout
    );
}

#[test]
fn souls_is_played_with_v2_unless_other_content_is_given() {
    let cases = [
        ("class=knight", "v2/"),
        ("class=knight content=v1", "v1/"),
        ("--content tests/v1/content.toml", "own@"),
    ];
    for (arguments, content) in cases {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save");
        let mut play = command(&["play", "souls", "--save"]);
        feed(play.arg(&path).args(arguments.split(' ')), b"");
        let save = fs::read_to_string(path).unwrap();
        assert!(save.contains(&format!("board=content:{content}")), "{save}");
    }
}

#[test]
fn a_first_entry_of_one_character_is_answered_on_a_live_pipe() {
    let mut play = command(&["play", "connect4", "--against", "random"]);
    let mut child = play
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"4\n").unwrap();
    let output = BufReader::new(child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        sender.send(
            output
                .lines()
                .any(|line| line.unwrap().contains("plays column")),
        )
    });
    let answered = answers.recv_timeout(Duration::from_secs(60));
    drop(stdin);
    child.wait().unwrap();
    assert_eq!(answered, Ok(true));
}

#[test]
fn an_entry_that_names_an_empty_code_is_explained() {
    let ran = run("play mastermind", ",\n");
    assert!(
        ran.code == Some(0) && ran.stdout.contains("A code is 4 digits"),
        "{ran:?}"
    );
}

#[test]
#[cfg(unix)]
fn saving_keeps_mode_links_devices_and_neighbours() {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let save_to = |name: &str| {
        let ran = feed(
            command(&["play", "connect4", "--save", name]).current_dir(&folder),
            b"4\n",
        );
        assert_eq!(ran.code, Some(0), "{ran:?}");
    };
    let mode = |name: &str| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;

    fs::write(path("game.new"), "my notes").unwrap();
    save_to("game");
    assert_eq!(fs::read_to_string(path("game.new")).unwrap(), "my notes");
    assert_eq!(mode("game"), mode("game.new"));
    fs::set_permissions(path("game"), fs::Permissions::from_mode(0o640)).unwrap();
    save_to("game");
    assert_eq!(mode("game"), 0o640);

    symlink("not-yet", path("link")).unwrap();
    save_to("link");
    assert!(path("link").is_symlink() && path("not-yet").is_file());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);

    // A named pipe stands for all that is no plain file. It is written to.
    assert!(
        Command::new("mkfifo")
            .arg(path("pipe"))
            .status()
            .unwrap()
            .success()
    );
    let mut other_end = Command::new("sh")
        .args(["-c", "cat pipe > seen"])
        .current_dir(&folder)
        .spawn()
        .unwrap();
    feed(
        command(&["play", "connect4", "--save", "pipe"]).current_dir(&folder),
        b"",
    );
    assert!(fs::metadata(path("pipe")).unwrap().file_type().is_fifo());
    other_end.wait().unwrap();
    assert!(
        fs::read_to_string(path("seen"))
            .unwrap()
            .starts_with("spielzug-save 1")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_save_into_a_pipe_is_written_and_not_read() {
    let ran = run("play connect4 --save /dev/stdout", "quit\n");
    assert!(
        ran.code == Some(0) && ran.stdout.starts_with("spielzug"),
        "{ran:?}"
    );
}
