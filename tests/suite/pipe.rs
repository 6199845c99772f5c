//! The protocol through real pipes.

use crate::program::{command, encodings, run};
use spielzug::protocol::{MAX_LINE, Settings, transcript};
use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
    time::{Duration, Instant},
};

const HELLO: &str = "= spielzug 1 games=";

#[test]
fn the_example_transcripts_are_true() {
    let paths = crate::protocol::transcript_files();
    assert!(!paths.is_empty());
    for path in paths {
        let text = std::fs::read_to_string(&path).unwrap();
        let side = |mark| {
            text.lines()
                .flat_map(|line| line.strip_prefix(mark))
                .map(|line| format!("{line}\n"))
                .collect::<String>()
        };
        let ran = run("", side("> "));
        assert_eq!(
            (ran.stdout, ran.code),
            (side("< "), Some(0)),
            "{}",
            path.display()
        );
    }
}

#[test]
fn every_encoding_gives_the_same_replies() {
    let script = "# größer\nhello\n\nmoves connect4 444444\n";
    let clean = run("", script);
    assert_eq!(clean.stdout.lines().count(), 2);
    encodings(script)
        .iter()
        .for_each(|bytes| assert_eq!(run("", bytes), clean));
}

#[test]
fn a_bad_line_costs_one_reply() {
    let padded = |length: usize| format!("hello{}\r\n", " ".repeat(length - 5)).into_bytes();
    let input = [
        b"new \xff\n# gr\xf6\xdfer\n".to_vec(),
        padded(MAX_LINE),
        padded(MAX_LINE + 1),
        vec![b'x'; 20 << 20],
        b"\nquit\nhello\n".to_vec(),
    ];
    let ran = run("", input.concat());
    let expected = [
        "? syntax byte 5 of the line is not valid UTF-8",
        HELLO,
        "? too-long",
        "? too-long",
        "=",
    ];
    assert_eq!(
        (ran.stdout.lines().count(), ran.code),
        (expected.len(), Some(0))
    );
    assert!(
        ran.stdout
            .lines()
            .zip(expected)
            .all(|(line, start)| line.starts_with(start)),
        "{}",
        ran.stdout
    );
}

#[test]
fn it_answers_before_it_waits_and_ends_quietly_without_a_reader() {
    let mut child = command(&[])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"hello\nhel").unwrap();
    assert!(
        BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap()
            .starts_with(HELLO)
    );
    // Another test's child may hold the pipe open for a moment.
    while stdin.write_all(b"lo\nhel").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_time_limit_ends_a_search_that_would_take_hours() {
    let wide = ["........."; 6].join("/");
    let ran = run(
        "",
        format!(
            "solve connect4 {wide} ms=30\nchoose connect4 {wide} red ms=0 player=minimax:12\nsolve connect4 4453 ms=60000"
        ),
    );
    let lines: Vec<&str> = ran.stdout.lines().collect();
    assert_eq!(
        (lines[0], lines[1].len(), lines[2]),
        ("? out-of-reach no exact score within the time", 3, "= -2")
    );
}

#[test]
fn a_time_limit_ends_the_computers_search_in_spielzug() {
    let columns = |command: &str, rest: &str, word: usize| {
        let request =
            |board| format!("{command} connect4 {board} red {rest} player=minimax:8 seed=1\n");
        let script = ["4453", "11", "4455", "2267", "334456"]
            .map(request)
            .concat();
        let replies = run("", script).stdout;
        Vec::from_iter(
            replies
                .lines()
                .map(|reply| reply.split(' ').nth(word).unwrap().to_string()),
        )
    };
    let stopped = columns("spielzug", "0 ms=0", 2);
    assert_eq!(stopped, columns("choose", "ms=0", 1));
    assert_ne!(stopped, columns("spielzug", "0", 2));
}

#[test]
fn best_does_not_use_up_a_generous_time_limit() {
    let request = format!("choose connect4 {} red", ["........."; 7].join("/"));
    let start = Instant::now();
    let ran = run("", format!("{request} ms=60000\n{request}"));
    assert_eq!(ran.stdout, "= 5\n= 5\n");
    assert!(start.elapsed() < Duration::from_secs(60));
}

#[test]
#[ignore = "slow"]
fn a_time_limit_takes_the_place_of_the_node_limit() {
    let request = format!("solve connect4 {}", ["........"; 5].join("/"));
    let ran = run("", format!("{request}\n{request} ms=600000"));
    let replies = Vec::from_iter(ran.stdout.lines());
    assert!(replies[0].starts_with("? out-of-reach"), "{replies:?}");
    assert_eq!(replies[1], "= 1");
}

#[test]
fn a_partial_analysis_gives_the_bounds_of_each_open_score() {
    // Red wins at once in the first column. The others are not searched at all.
    let board = "...../...../ry.../ry.../ry...";
    let ran = run("", format!("analyze connect4 {board} partial=yes ms=0"));
    assert_eq!(ran.stdout, "= 10 -9..8 -10 -10 -10\n");
}

#[test]
fn drawn_seeds_differ_and_follow_from_the_flag() {
    let script = "choose connect4 start red\n".repeat(40);
    let replies = |flags| run(flags, &script).stdout;
    let seeded = replies("--player random --seed 5");
    let library = transcript(
        &script,
        &Settings::default().with_player("random").with_seed(5),
    );
    assert!(
        seeded
            .lines()
            .eq(library.lines().flat_map(|line| line.strip_prefix("< ")))
    );
    assert!(
        seeded
            .lines()
            .any(|line| Some(line) != seeded.lines().next())
    );
    assert_ne!(replies("--player random"), replies("--player random"));
    assert!(
        run("--player nobody", "")
            .stderr
            .contains("no game has the player 'nobody'")
    );
}
