//! What version 1 wrote, every later one opens whole.

use crate::{
    contests::{json, replay},
    program::{command, feed, run},
};
use serde_json::Value;
use std::{fs, path::Path};

const GAMES: [&str; 4] = ["connect4", "mastermind", "battleship", "souls"];

#[test]
fn journals_replay_and_their_tournaments_resume_with_nothing_to_play() {
    for game in GAMES {
        let (out, journal) = (
            tempfile::tempdir().unwrap(),
            format!("tests/v1/{game}.jsonl"),
        );
        assert_eq!(replay(Path::new(&journal), &[]).code, Some(0));
        fs::copy(&journal, out.path().join("journal.jsonl")).unwrap();
        let result = json(&feed(
            command(&[
                "tournament",
                &format!("tests/v1/{game}.toml"),
                "--json",
                "--out",
            ])
            .arg(out.path()),
            b"",
        ));
        let kept = fs::read_to_string(&journal).unwrap();
        assert_eq!(
            (&result["finished"], &result["games"]),
            (&true.into(), &(kept.lines().count() - 1).into())
        );
        assert_eq!(
            fs::read_to_string(out.path().join("journal.jsonl")).unwrap(),
            kept
        );
    }
}

#[test]
fn saves_go_on_and_are_written_back_unchanged() {
    for name in GAMES.into_iter().chain(["mastermind-in-mind"]) {
        let (folder, save) = (
            tempfile::tempdir().unwrap(),
            fs::read_to_string(format!("tests/v1/{name}.save")).unwrap(),
        );
        fs::write(folder.path().join("save"), &save).unwrap();
        let ran = feed(
            command(&["play", name.split('-').next().unwrap(), "--save"])
                .arg(folder.path().join("save")),
            b"quit\n",
        );
        assert!(
            ran.code == Some(0) && ran.stderr.contains("The saved game goes on."),
            "{ran:?}"
        );
        assert_eq!(
            fs::read_to_string(folder.path().join("save")).unwrap(),
            save
        );
    }
}

#[test]
fn requests_get_the_same_replies() {
    assert_same_replies("tests/v1/transcript.txt");
}

pub fn assert_same_replies(transcript: &str) {
    let text = fs::read_to_string(transcript).unwrap();
    let requests = text.lines().flat_map(|line| line.strip_prefix("> "));
    let replies: Vec<&str> = text
        .lines()
        .flat_map(|line| line.strip_prefix("< "))
        .collect();
    assert!(replies.len() > 10);
    for (request, old) in requests.zip(replies) {
        let new = crate::transcripts::answer(request);
        assert!(keeps_reply(old, &new), "{request}: {new}");
    }
}

/// Whether `new` has all that `old` has. An object may have gained keys, and the margin of Elo is not that of release 1.0.0.
pub fn keeps_json(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old
            .iter()
            .all(|(key, old)| key == "margin" || keeps_json(old, &new[key])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps_json(old, new))
        }
        _ => old == new,
    }
}

/// A reply may gain `key=value` pairs, and an error's text may change.
pub fn keeps_reply(old: &str, new: &str) -> bool {
    let fixed = if old.starts_with('?') { 2 } else { usize::MAX };
    let mut pairs = old.split(' ').take(fixed).zip(new.split(' ').chain([""]));
    pairs.all(|(old, new)| old == new)
}

#[test]
fn every_flag_is_still_there() {
    assert_has_flags("tests/v1/flags.txt");
}

pub fn assert_has_flags(list: &str) {
    let flags = fs::read_to_string(list).unwrap();
    assert!(flags.lines().count() > 60);
    for line in flags.lines() {
        // A line is `spielzug`, perhaps a command, and then a flag or an argument.
        let (words, flag) = line.split_at(line.find(['-', '<', '[']).unwrap());
        let help = run(&format!("{} -h", &words["spielzug".len()..]), "").stdout;
        let lists_flag = |entry: &str| {
            let entry = entry
                .trim_start()
                .trim_start_matches("-h, ")
                .trim_start_matches("-V, ");
            entry.split("  ").next() == Some(flag)
        };
        assert!(
            help.lines().any(lists_flag),
            "{line} is missing from:\n{help}"
        );
    }
}

#[test]
fn a_file_from_a_newer_version_is_called_so() {
    let folder = tempfile::tempdir().unwrap();
    let toml = "a_new_key = 1\nversion = 9";
    let cases = [
        ("tournament --out out", toml),
        ("play souls --content", toml),
        ("play connect4 --save", "spielzug-save 9\n"),
        ("replay", r#"{"spielzug-journal":9}"#),
        ("replay", r#"{"spielzug-journal":1,"rulebook":"9"}"#),
    ];
    for (words, text) in cases {
        fs::write(folder.path().join("file"), text).unwrap();
        let arguments: Vec<&str> = words.split(' ').chain(["file"]).collect();
        let ran = feed(command(&arguments).current_dir(&folder), b"");
        let says_so = ran
            .stderr
            .replace('\'', "")
            .contains("format 9 comes from a newer spielzug");
        assert!(ran.code == Some(1) && says_so, "{words}: {ran:?}");
    }
}

#[test]
fn half_a_journal_resumes_to_the_same_standings_in_every_format() {
    for game in GAMES {
        let whole = fs::read_to_string(format!("tests/v1/{game}.jsonl")).unwrap();
        let lines: Vec<&str> = whole.lines().collect();
        let standings_after = |kept: usize| {
            let out = tempfile::tempdir().unwrap();
            fs::write(out.path().join("journal.jsonl"), lines[..kept].join("\n")).unwrap();
            let file = format!("tests/v1/{game}.toml");
            json(&feed(
                command(&["tournament", &file, "--json", "--out"]).arg(out.path()),
                b"",
            ))
        };
        let half = lines.len().div_ceil(2);
        assert_eq!(
            standings_after(half),
            standings_after(lines.len()),
            "{game}"
        );
    }
}

#[test]
fn the_python_package_has_the_version_of_the_crate() {
    let line = format!("version = \"{}\"", env!("CARGO_PKG_VERSION"));
    let project = fs::read_to_string("pyproject.toml").unwrap();
    assert!(project.lines().any(|own| own == line));
}
