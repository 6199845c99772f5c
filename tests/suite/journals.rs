//! Journals that were edited, joined or replaced.

use crate::{
    contests::{Contest, json, replay},
    program::{command, feed},
};
use std::fs;

const CUP: &str = "game = 'connect4'\nopening = 2\nseed = 5\n\
                   [players]\nann = 'minimax:6'\nbob = 'minimax:4'\ncem = 'random'\ndua = 'random'\n";

/// A cup that has been played, and the lines of its journal.
fn played_cup() -> (Contest, Vec<String>) {
    let contest = Contest::new(CUP);
    assert_eq!(contest.run("--jobs 1").code, Some(0));
    let lines = contest.journal().lines().map(String::from).collect();
    (contest, lines)
}

fn store(contest: &Contest, name: &str, lines: &[String]) {
    fs::write(contest.path("out").join(name), lines.join("\n") + "\n").unwrap();
}

/// The record of a game that its second player gives up before the first move.
fn as_forfeit(line: &str) -> String {
    let mut record: serde_json::Value = serde_json::from_str(line).unwrap();
    record["legs"][0]["moves"] = "".into();
    record["legs"][0]["status"] = "turn red".into();
    record["winner"] = 0.into();
    record["forfeit"] = serde_json::json!({
        "player": 1, "reason": "cannot-start", "detail": "", "line": "", "stderr": "", "debug": ""
    });
    record.to_string()
}

#[test]
fn a_changed_record_is_refused_by_resume_and_by_replay() {
    let (contest, lines) = played_cup();
    let standings = fs::read(contest.path("out/standings.json")).unwrap();
    let cases = [
        (
            r#""winner":0"#,
            r#""winner":1"#,
            "the moves give another winner",
        ),
        (
            r#"["ann","dua"]"#,
            r#"["dua","ann"]"#,
            "its players are 'ann' and 'dua'",
        ),
        (r#""number":0"#, r#""number":2"#, "another first board"),
        (
            r#""number":0"#,
            r#""number":8"#,
            "no game of this tournament",
        ),
    ];
    for (from, to, cause) in cases {
        let mut changed = lines.clone();
        changed[1] = lines[1].replace(from, to);
        store(&contest, "journal.jsonl", &changed);
        for ran in [
            contest.run(""),
            replay(&contest.path("out/journal.jsonl"), &[]),
        ] {
            let is_named = ran.stderr.contains("line 2: game 1-0-3-") && ran.stderr.contains(cause);
            assert!(ran.code == Some(1) && is_named, "{cause}: {ran:?}");
        }
        assert_eq!(
            fs::read(contest.path("out/standings.json")).unwrap(),
            standings
        );
    }
}

#[test]
fn two_different_records_of_one_game_are_refused_with_both_places() {
    let (contest, lines) = played_cup();
    let table = contest.run("").stdout;
    store(&contest, "journal-copy.jsonl", &lines);
    assert_eq!(contest.run("").stdout, table);

    store(
        &contest,
        "journal-copy.jsonl",
        &[lines[0].clone(), as_forfeit(&lines[2])],
    );
    let ran = contest.run("");
    assert_eq!(ran.code, Some(1));
    for place in ["journal-copy.jsonl, line 2", "journal.jsonl, line 3"] {
        assert!(ran.stderr.contains(place), "{ran:?}");
    }
}

#[test]
fn a_game_in_two_journals_of_a_folder_is_replayed_once_if_they_agree() {
    let (contest, lines) = played_cup();
    let folder = contest.path("out");
    let alone = replay(&folder, &[]).stdout;
    store(&contest, "journal-overlap.jsonl", &lines[..2]);
    assert_eq!(replay(&folder, &[]).stdout, alone);

    let other = [lines[0].clone(), as_forfeit(&lines[1])];
    store(&contest, "journal-overlap.jsonl", &other);
    let ran = replay(&folder, &[]);
    assert_eq!(ran.code, Some(1));
    assert!(ran.stderr.contains("has a different record"), "{ran:?}");
}

#[test]
fn one_journal_of_several_is_not_taken_for_all() {
    let (contest, lines) = played_cup();
    let journal = contest.path("out/journal.jsonl");
    assert_eq!(replay(&journal, &[]).stderr, "");
    store(&contest, "journal-1-of-2.jsonl", &lines[..2]);
    let ran = replay(&journal, &[]);
    assert!(ran.stderr.contains("is one of 2 journals"), "{ran:?}");
    assert_eq!(replay(&contest.path("out"), &[]).stderr, "");
}

#[test]
fn replay_notices_a_doubled_record() {
    let (contest, lines) = played_cup();
    store(&contest, "doubled", &[&lines[..3], &lines[1..2]].concat());
    let ran = replay(&contest.path("out/doubled"), &[]);
    assert_eq!(ran.code, Some(1));
    assert!(
        ran.stderr
            .ends_with("line 4: game 1-0-3-0 is there a second time\n")
    );
}

#[test]
fn a_final_that_the_bracket_no_longer_leads_to_is_not_counted() {
    let (contest, lines) = played_cup();
    // Ann's semi-final is given to Dua, and the old final stays in the journal.
    let changed = |line: &String| match line.contains(r#"["ann","dua"]"#) {
        true => as_forfeit(line)
            .replace(r#""winner":0"#, r#""winner":1"#)
            .replace(r#""player":1"#, r#""player":0"#),
        false => line.clone(),
    };
    store(
        &contest,
        "journal.jsonl",
        &lines.iter().map(changed).collect::<Vec<_>>(),
    );
    let result = json(&contest.run("--json"));
    let ann = &result["players"][0];
    assert_eq!((&ann["wins"], &ann["losses"]), (&0.into(), &2.into()));
    assert_eq!(
        (&result["games"], &result["winner"]),
        (&6.into(), &"bob".into())
    );
    let report = fs::read_to_string(contest.path("out/report.html")).unwrap();
    assert!(report.contains("2-1-3-0") && !report.contains("2-0-1-0"));
}

#[test]
#[cfg(unix)]
fn a_journal_that_is_replaced_during_a_run_stops_it() {
    let replaces =
        "[ -e done ] || { cp out/journal.jsonl new; mv new out/journal.jsonl; touch done; }";
    let program = crate::program::PROGRAM;
    let contest = Contest::new(&format!(
        "game = 'connect4'\nformat = 'round-robin'\nmove_time = '1h'\nstart_time = '1h'\n[players]\n\
         a = 'random'\nb = '''cmd:sh -c '{replaces}; exec \"$0\" --player random' \"{program}\"'''"
    ));
    let ran = contest.run("--jobs 1");
    assert_eq!((ran.code, ran.stdout.as_str()), (Some(1), ""));
    assert!(
        ran.stderr.contains("another program has changed"),
        "{ran:?}"
    );
    assert_eq!(json(&contest.run("--json"))["games"], 2);
    assert_eq!(contest.journal().lines().count(), 3);
}

#[test]
#[cfg(unix)]
fn a_file_that_is_no_program_changes_no_name() {
    let contest =
        Contest::new("game = 'connect4'\nmove_time = '1h'\nfolder = 'bots'\nplayers = ['random']");
    fs::create_dir(contest.path("bots")).unwrap();
    fs::copy("protocol/bots/bot.sh", contest.path("bots/bob.sh")).unwrap();
    let table = contest.run("").stdout;
    fs::write(contest.path("bots/bob.log"), "").unwrap();
    assert_eq!(contest.run("").stdout, table);

    // Release 1.0.0 kept the ending in such a case.
    let old = contest.journal().replace("\"bob\"", "\"bob.sh\"");
    fs::write(contest.path("out/journal.jsonl"), &old).unwrap();
    assert_eq!(json(&contest.run("--json"))["players"][1]["name"], "bob.sh");
    assert_eq!(contest.journal(), old);
}

#[test]
fn a_rerun_says_how_many_games_it_took_over_and_played() {
    let (contest, lines) = played_cup();
    store(&contest, "journal.jsonl", &lines[..5]);
    assert_eq!(
        contest.run("").stderr,
        format!(
            "spielzug: games taken over: 4; played now: {}\n",
            lines.len() - 5
        )
    );
}

#[test]
fn a_journal_without_a_game_does_not_bind_the_tournament() {
    let (contest, lines) = played_cup();
    store(&contest, "journal.jsonl", &lines[..1]);
    fs::write(contest.path("cup.toml"), CUP.replace("ann", "anna")).unwrap();
    assert_eq!(json(&contest.run("--json"))["players"][0]["name"], "anna");
    assert_eq!(contest.journal().matches("spielzug-journal").count(), 1);
}

#[test]
fn a_torn_line_is_dropped_with_the_comments_below_it() {
    let (contest, lines) = played_cup();
    let standings = contest.run("").stdout;
    for (mark, line_end) in [("", "\n"), ("\u{feff}", "\r\n")] {
        let kept = [
            &lines[0],
            "# Übung 3",
            &lines[1],
            &lines[2][..40],
            "# it broke off here",
            "",
        ];
        fs::write(
            contest.path("out/journal.jsonl"),
            mark.to_owned() + &kept.join(line_end),
        )
        .unwrap();
        assert_eq!(contest.run("").stdout, standings);
        let ran = replay(&contest.path("out"), &[]);
        let verified = format!("Verified: {} games", lines.len() - 1);
        assert!(ran.stdout.contains(&verified), "{ran:?}");
    }
}

#[test]
fn a_review_refuses_two_different_records_of_one_game() {
    let (contest, lines) = played_cup();
    store(
        &contest,
        "journal-old.jsonl",
        &[lines[0].clone(), as_forfeit(&lines[1])],
    );
    let ran = feed(command(&["review"]).arg(contest.path("out")), b"");
    assert!(
        ran.code == Some(1) && ran.stderr.contains("has two different records"),
        "{ran:?}"
    );
}
