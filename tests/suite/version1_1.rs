//! What release 1.1 has added to the formats, every later one opens whole. The files are in `tests/v1.1`.

use crate::{
    contests::{json, replay},
    program::{Ran, command, feed},
    version1::{assert_has_flags, assert_same_replies, keeps_json},
};
use serde_json::Value;
use std::{fs, path::Path};

const FOLDER: &str = "tests/v1.1";
/// The name of each journal and its standings, and the command that has made them.
const CONTESTS: [(&str, &str); 4] = [
    ("swiss", "tournament swiss.toml"),
    ("gauntlet", "tournament gauntlet.toml"),
    ("groups", "tournament groups.toml"),
    (
        "sprt",
        "match connect4 best random --games 100 --opening balanced --sprt 0,200 --seed 15",
    ),
];

fn stored(name: &str) -> String {
    fs::read_to_string(Path::new(FOLDER).join(name)).unwrap()
}

/// Runs a command on results that have this `journal`, and also gives the journal after it.
fn go_on(words: &str, journal: &str) -> (Ran, String) {
    let out = tempfile::tempdir().unwrap();
    let path = out.path().join("journal.jsonl");
    fs::write(&path, journal).unwrap();
    let mut program = command(&Vec::from_iter(words.split(' ')));
    program.args(["--json", "--out"]).arg(out.path());
    let ran = feed(program.current_dir(FOLDER), b"");
    (ran, fs::read_to_string(path).unwrap())
}

#[test]
fn journals_go_on_to_the_stored_standings() {
    for (name, words) in CONTESTS {
        let whole = stored(&format!("{name}.jsonl"));
        let standings: Value = serde_json::from_str(&stored(&format!("{name}.json"))).unwrap();
        let (ran, after) = go_on(words, &whole);
        assert!(keeps_json(&standings, &json(&ran)), "{name}: {ran:?}");
        assert_eq!(after, whole, "{name}");

        let (ran, _) = go_on(words, &whole[..whole.floor_char_boundary(whole.len() / 2)]);
        assert!(
            keeps_json(&standings, &json(&ran)),
            "half of {name}: {ran:?}"
        );
    }
}

/// A submission's digest is in the journal. If it came out otherwise, its games would be played again.
#[test]
#[cfg(target_os = "linux")]
fn a_class_keeps_its_games_and_its_marks() {
    let (ran, after) = go_on(
        "grade connect4 hand-in --plan plan.toml",
        &stored("class.jsonl"),
    );
    assert!(ran.stderr.contains("played now: 0"), "{ran:?}");
    assert_eq!(after, stored("class.jsonl"));
    let marks = serde_json::from_str(&stored("marks.json")).unwrap();
    assert!(keeps_json(&marks, &json(&ran)), "{ran:?}");
}

#[test]
#[ignore = "needs Python"]
fn the_journal_of_a_judged_game_is_verified() {
    let judge = ["--judge", "cmd:python3 protocol/judges/starter.py"];
    let ran = replay(&Path::new(FOLDER).join("judged.jsonl"), &judge);
    assert!(
        ran.code == Some(0) && ran.stdout.contains("Verified: "),
        "{ran:?}"
    );
}

#[test]
fn a_save_with_a_bonfire_goes_on_and_is_written_back_unchanged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save");
    fs::write(&path, stored("bonfire.save")).unwrap();
    let ran = feed(command(&["play", "souls", "--save"]).arg(&path), b"quit\n");
    assert!(ran.stderr.contains("The saved game goes on."), "{ran:?}");
    assert_eq!(fs::read_to_string(path).unwrap(), stored("bonfire.save"));
}

#[test]
fn requests_and_flags_are_still_understood() {
    assert_same_replies(&format!("{FOLDER}/transcript.txt"));
    assert_has_flags(&format!("{FOLDER}/flags.txt"));
}
