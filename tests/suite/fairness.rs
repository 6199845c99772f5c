//! Honest bots never lose, and those that cannot play never win.

use crate::contests::{Contest, json, replay};
use std::fs;

#[test]
fn two_programs_that_never_start_both_lose() {
    let contest = Contest::new(
        "game = 'connect4'\nformat = 'round-robin'\n[players]\na = 'cmd:false'\nb = 'cmd:false'\nc = 'random'",
    );
    let ran = contest.run("--json");
    let players = &json(&ran)["players"];
    for dead in [&players[0], &players[1]] {
        assert_eq!(
            [&dead["points"], &dead["losses"], &dead["forfeits"]],
            [0.0, 4.0, 4.0]
        );
    }
    assert_eq!(json(&contest.run("--json")), json(&ran));
    let listing = replay(&contest.path("out/journal.jsonl"), &[]).stdout;
    assert!(listing.contains("a - b  0:0 (cannot-start)"), "{listing}");
}

#[test]
fn a_cup_among_programs_that_never_start_has_no_winner() {
    let contest = Contest::new(
        "game = 'connect4'\nseed = 1\n[players]\na = 'cmd:false'\nb = 'cmd:false'\nc = 'cmd:false'",
    );
    insta::assert_snapshot!(contest.run("").stdout);
}

#[test]
fn a_journal_of_the_first_release_keeps_its_rule_for_two_that_never_start() {
    let contest = Contest::new("game = 'connect4'\n[players]\na = 'cmd:false'\nb = 'cmd:false'");
    contest.run("");
    let header = contest
        .journal()
        .lines()
        .next()
        .unwrap()
        .replace(r#","rulebook":"1.1""#, "");
    fs::write(contest.path("out/journal.jsonl"), header).unwrap();
    let standings = json(&contest.run("--json"));
    assert_eq!(standings["players"][1]["wins"], 4);
    assert_eq!(standings["winner"], "a");
}
