//! Honest bots never lose, and those that cannot play never win.

use crate::{
    contests::{Contest, json, replay},
    mocks::{against_random, mock},
    program::{command, feed, run},
};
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

#[test]
fn the_history_leads_from_the_empty_board_to_the_view() {
    let contest = against_random(&mock("echoes"), "opening = 3\nmove_time = '1h'");
    contest.run("--jobs 1");
    let requests = fs::read_to_string(contest.path("out/logs/0-mock.log")).unwrap();
    assert!(requests.lines().count() > 4);
    for request in requests.lines() {
        let [_, view, stone, _, history, legal] = request.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{request}")
        };
        let moves = history.strip_prefix("history=").unwrap().replace(',', "");
        let reply = run("", format!("view connect4 {moves} {stone}\n")).stdout;
        assert_eq!(reply, format!("= {view}\n"));
        assert!(legal.starts_with("legal="));
    }
}

#[test]
fn a_game_with_secrets_has_no_history() {
    for (game, is_told) in [
        ("battleship", false),
        ("mastermind", false),
        ("souls", true),
    ] {
        let contest = Contest::new("");
        let arguments = [
            "match",
            game,
            &mock("echoes"),
            "random",
            "--games",
            "1",
            "--move-time",
            "1h",
        ];
        feed(
            command(&arguments).arg("--out").arg(contest.path("out")),
            b"",
        );
        let log = fs::read_dir(contest.path("out/logs"))
            .unwrap()
            .next()
            .unwrap()
            .unwrap();
        let requests = fs::read_to_string(log.path()).unwrap();
        assert_eq!(requests.contains("history="), is_told, "{game}");
    }
}

#[test]
fn a_bot_that_remembers_its_moves_plays_once_it_is_fresh() {
    for (settings, lost) in [("", 1), ("fresh = true", 0)] {
        let contest = against_random(&mock("remembers"), &format!("move_time = '1h'\n{settings}"));
        let standings = json(&contest.run("--json --jobs 1"));
        assert_eq!(standings["players"][0]["forfeits"], lost, "{settings}");
    }
    let bot = mock("remembers");
    let arguments = [
        "match",
        "connect4",
        &bot,
        "random",
        "--fresh",
        "--suspend",
        "--json",
    ];
    let standings = json(&feed(command(&arguments).args(["--move-time", "1h"]), b""));
    assert_eq!(standings["players"][0]["forfeits"], 0);
}

#[test]
#[ignore = "needs Python"]
fn a_kaggle_agent_begins_each_game_anew() {
    let contest = against_random("kaggle:agent.py", "move_time = '1h'\ngames = 4");
    let agent = "steps = []\ndef agent(seen):\n    assert all(step < seen.step for step in steps)\n    \
                 steps.append(seen.step)\n    return seen.board.index(0)\n";
    fs::write(contest.path("agent.py"), agent).unwrap();
    assert_eq!(
        json(&contest.run("--json --jobs 1"))["players"][0]["forfeits"],
        0
    );
}

#[test]
fn check_lets_a_bot_that_remembers_its_moves_play_from_the_start() {
    let ran = feed(
        &mut command(&["check", "connect4", &mock("remembers"), "--move-time", "1h"]),
        b"",
    );
    assert!(
        ran.code == Some(0) && ran.stdout.contains("--fresh"),
        "{ran:?}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn pages_that_children_share_count_once() {
    let contest = against_random(&mock("shares"), "games = 1\nmove_time = '1h'\nmemory = 128");
    assert_eq!(
        json(&contest.run("--json"))["players"][0]["forfeits"],
        0,
        "{}",
        contest.journal()
    );
}

#[test]
#[ignore = "needs Java"]
fn java_sizes_its_heap_from_the_limit() {
    let contest = Contest::new(
        "game = 'connect4'\nformat = 'round-robin'\ngames = 1\nmove_time = '1h'\nstart_time = '1h'\n\
         memory = 400\nplayers = ['best']\nfolder = 'bots'",
    );
    fs::create_dir(contest.path("bots")).unwrap();
    fs::copy("tests/bots/Litter.java", contest.path("bots/Litter.java")).unwrap();
    // In the C locale, Java finds no file in a folder with an umlaut.
    feed(contest.command("").env("LC_ALL", "C.UTF-8"), b"");
    assert_eq!(
        json(&contest.run("--json"))["players"][1]["forfeits"],
        0,
        "{}",
        contest.journal()
    );
}

#[test]
fn a_runtime_that_a_script_lacks_stops_the_run_and_its_own_mistake_loses() {
    use std::os::unix::fs::PermissionsExt;
    let cases = [
        ("#!/usr/bin/env python3\n", Some("needs python3")),
        ("#!/nowhere/bin/node\n", Some("needs node")),
        ("#!/bin/sh\nexec java -jar bot.jar\n", Some("needs java")),
        ("#!/bin/sh\nexec pyhton3 bot.py\n", None),
        ("#!/nowhere/bin/sh\n", None),
        ("#!/dev/null\n", None),
    ];
    for (script, lack) in cases {
        let contest = against_random("cmd:./bot", "start_time = '1h'");
        fs::write(contest.path("bot"), script).unwrap();
        fs::set_permissions(contest.path("bot"), fs::Permissions::from_mode(0o755)).unwrap();
        let ran = feed(contest.command("--json").env("PATH", "/nowhere"), b"");
        match lack {
            Some(cause) => assert!(ran.code == Some(1) && ran.stderr.contains(cause), "{ran:?}"),
            None => assert_eq!(json(&ran)["players"][0]["forfeits"], 2, "{script}"),
        }
    }
}
