//! Which of two players is stronger: intervals, the sequential test, and openings.

use crate::{
    contests::{Contest, json, replay},
    program::{command, encodings, feed, run},
};
use std::fs;

#[test]
fn repeated_games_are_named_and_prove_nothing() {
    let words = "match connect4 best best --games 100 --seed 1 columns=5 rows=4";
    insta::assert_snapshot!(run(words, "").stdout);
    let result = json(&run(&format!("{words} --json"), ""));
    assert_eq!(
        (&result["distinct"], &result["repeats"]),
        (&1.into(), &98.into())
    );
    assert!(result["elo"]["margin"].is_null());
}

#[cfg(unix)]
#[test]
fn a_seed_that_the_rules_never_use_makes_no_game_new() {
    let bot = crate::mocks::mock("honest");
    let words = [
        "match",
        "battleship",
        &bot,
        &bot,
        "--games",
        "6",
        "size=5",
        "fleet=2",
    ];
    let result = json(&feed(command(&words).arg("--json"), b""));
    assert_eq!(
        (&result["distinct"], &result["repeats"]),
        (&6.into(), &4.into())
    );
    assert!(
        feed(&mut command(&words), b"")
            .stdout
            .contains("let a player use chance")
    );
}

#[test]
fn a_sweep_gets_a_bound_on_one_side() {
    let ran = run(
        "match connect4 minimax:6 random --games 20 --opening 2 --seed 1",
        "",
    );
    assert!(
        ran.stdout
            .contains("Elo of minimax:6: at least +182.7 (95%)"),
        "{ran:?}"
    );
}

#[test]
fn a_test_stops_at_the_same_game_for_any_jobs_and_after_any_cut() {
    let folder = tempfile::tempdir().unwrap();
    let journal_of = |out: &str| folder.path().join(out).join("journal.jsonl");
    let tested = |out: &str, jobs: &str| {
        let words = "match connect4 minimax:4 minimax:3 --opening 4 --seed 1 --sprt -5,30 --jobs";
        let ran = feed(
            command(&Vec::from_iter(words.split(' ')))
                .args([jobs, "--out"])
                .arg(folder.path().join(out)),
            b"",
        );
        (ran.stdout, fs::read_to_string(journal_of(out)).unwrap())
    };
    let (table, journal) = tested("one", "1");
    insta::assert_snapshot!(table);
    assert_eq!(tested("two", "2"), (table.clone(), journal.clone()));
    fs::write(journal_of("two"), &journal[..journal.len() / 2]).unwrap();
    assert_eq!(tested("two", "2"), (table, journal));
}

#[test]
fn a_test_finds_each_verdict() {
    let tested = |words: &str| {
        let result = json(&run(
            &format!("match connect4 {words} --seed 1 --sprt 0,50 --json"),
            "",
        ));
        (
            result["sprt"]["verdict"].as_str().unwrap().to_owned(),
            result["games"].as_u64().unwrap(),
        )
    };
    assert_eq!(tested("minimax:4 random").0, "stronger");
    assert_eq!(tested("random minimax:4").0, "not-stronger");
    assert_eq!(tested("minimax:4 random --games 6"), ("open".into(), 6));
    // It gives up after a hundred repeats of the first pair.
    assert_eq!(tested("best best columns=4 rows=4"), ("open".into(), 202));
}

#[test]
fn openings_come_from_a_file_in_any_encoding_and_are_kept_in_the_journal() {
    let file = "game = 'connect4'\nformat = 'round-robin'\ngames = 4\nopenings = 'mine.txt'\nplayers = ['best', 'random']";
    for bytes in encodings("# two traps\n4453\n1 1 7\n") {
        let contest = Contest::new(file);
        fs::write(contest.path("mine.txt"), bytes).unwrap();
        assert_eq!(contest.run("").code, Some(0));
        let journal = contest.journal();
        assert_eq!(
            ["/...y.../..yrr..\"", "/y....../r.....r\""].map(|end| journal.matches(end).count()),
            [2, 2]
        );

        fs::write(contest.path("mine.txt"), "4453\n118").unwrap();
        assert!(
            contest
                .run("")
                .stderr
                .contains("mine.txt: line 2: '118' is no opening")
        );
        fs::write(contest.path("mine.txt"), "4453\n116").unwrap();
        assert!(contest.run("").stderr.contains("differs in its openings"));
        assert_eq!(
            replay(&contest.path("out/journal.jsonl"), &[]).code,
            Some(0)
        );
    }
}

#[test]
fn balanced_openings_are_refused_where_there_are_none() {
    assert_eq!(
        run(
            "match connect4 random random columns=8 --opening balanced",
            ""
        )
        .stderr,
        "spielzug: opening: 'balanced' is not available for connect4 under these rules; leave it out, or give the program a file of 'openings'\n"
    );
}

#[test]
fn a_swiss_tournament_shows_ratings_byes_and_what_decided() {
    let contest = Contest::new(
        "version = 2\ngame = 'connect4'\nformat = 'swiss'\nrounds = 3\nseed = 2\n\
         players = ['random', 'minimax:1', 'minimax:2', 'minimax:3', 'minimax:4', 'minimax:5', 'minimax:6']",
    );
    let table = contest.run("").stdout;
    insta::assert_snapshot!(
        table + &fs::read_to_string(contest.path("out/standings.csv")).unwrap()
    );
}

#[test]
fn a_journal_that_does_not_note_unused_seeds_has_the_same_repeats() {
    let contest = Contest::new(
        "game = 'mastermind'\ngames = 8\nseed = 1\nplayers = { ann = 'knuth', bob = 'knuth' }",
    );
    let noted = json(&contest.run("--json"));
    let journal = contest.journal();
    assert!(journal.contains(",\"unused_seed\":true"));
    fs::write(
        contest.path("out/journal.jsonl"),
        journal.replace(",\"unused_seed\":true", ""),
    )
    .unwrap();
    assert_eq!(json(&contest.run("--json")), noted);
}

#[test]
fn a_game_whose_legs_only_change_their_order_narrows_no_margin() {
    let folder = tempfile::tempdir().unwrap();
    let codes = folder.path().join("codes.txt");
    fs::write(&codes, "1325\n6644\n2221\n").unwrap();
    let margin = |games: u32| {
        let words =
            format!("match mastermind knuth best --seed 1 --json --games {games} --openings");
        let mut command = command(&Vec::from_iter(words.split(' ')));
        let standings = json(&feed(command.arg(&codes), b""));
        standings["players"][0]["margin"].as_f64().unwrap()
    };
    assert!(margin(2) >= margin(1));
}
