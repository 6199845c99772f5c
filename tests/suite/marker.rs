//! Measures the marker: it must catch each faulty variant of a right solution, and pass each right reading.

use crate::{
    contests::json,
    program::{PROGRAM, command, feed},
};
use serde_json::Value;
use std::{fs, thread};

/// A small change: the text to find, and what takes its place.
type Change = (&'static str, &'static str);

/// Each with the ids of all the topics that are to fail.
const FAULTS: [(Change, &str); 60] = [
    // Lines that are missed.
    (("(0, 1), (1, 0)", "(1, 0)"), "message-1"),
    (("(1, 0), (1, 1)", "(1, 1)"), "message-1"),
    (("(1, 1), (1, ~1)", "(1, ~1)"), "message-1"),
    ((", (1, ~1)]", "]"), "message-1"),
    (("[0, 1, 2, 3]", "[0, 1, 2, 3, 4]"), "message-1"),
    (("(42, fn i => i)", "(38, fn i => i)"), "message-1"),
    (("(42, fn i => i)", "(41, fn i => i + 1)"), "message-1"),
    (
        ("(42, fn i => i)", "(42, fn i => if i = 20 then 0 else i)"),
        "message-1",
    ),
    (("index div 7 + k", "index div 8 + k"), "message-1"),
    (("index mod 7 + k", "index mod 6 + k"), "message-1"),
    (
        ("if hasFour stone next", "if hasFour stone board"),
        "message-1",
    ),
    (
        ("if hasFour stone next", "if hasFour rot next"),
        "message-1",
    ),
    (
        ("if hasFour stone next", "if hasFour (other stone) next"),
        "message-1",
    ),
    (("stone next then 1", "stone next then 2"), "message-1"),
    (
        (
            "if hasFour stone next",
            "if column < 7 andalso hasFour stone next",
        ),
        "message-1",
    ),
    (
        (
            "if hasFour stone next",
            "if isOpen next column andalso hasFour stone next",
        ),
        "message-1",
    ),
    // Wins that are none.
    (("[0, 1, 2, 3]", "[0, 1, 2]"), "no-false-win"),
    (("[0, 1, 2, 3]", "[0, 1, 3]"), "no-false-win"),
    (("[0, 1, 2, 3]", "[1, 2, 3]"), "no-false-win"),
    (("(1, ~1)]", "(1, ~1), (1, 2)]"), "no-false-win"),
    (
        (
            "index mod 7 + k * right)",
            "(index mod 7 + k * right) mod 7)",
        ),
        "no-false-win",
    ),
    (
        (
            "(index div 7 + k * down,",
            "((index div 7 + k * down) mod 6,",
        ),
        "no-false-win",
    ),
    (
        (
            "index mod 7 + k * right)",
            "Int.min (6, index mod 7 + k * right))",
        ),
        "no-false-win",
    ),
    (
        (
            "column < 0 orelse column > 6 then leer",
            "7 * row + column > 41 orelse 7 * row + column < 0 then leer",
        ),
        "no-false-win",
    ),
    (
        (
            "row > 5 orelse column < 0",
            "row > 5 orelse 7 * row + column < 0",
        ),
        "no-false-win",
    ),
    (
        ("k * right) = stone)", "k * right) <> leer)"),
        "no-false-win",
    ),
    // The end of the game.
    (("if hasFour (other stone) board", "if false"), "message-2"),
    (
        (
            "if hasFour (other stone) board",
            "if stone = rot andalso hasFour gelb board",
        ),
        "message-2",
    ),
    (("(board, 0, 2)", "(board, 0, 1)"), "message-2"),
    (("(board, 0, 2)", "([], 0, 2)"), "message-2"),
    (
        ("count leer next = 0 then 3", "count leer next = 0 then 0"),
        "message-3",
    ),
    (("count leer next = 0", "count leer board = 0"), "message-3"),
    (("count leer next = 0", "count leer next <= 1"), "message-3"),
    (
        ("count leer next = 0", "not (isOpen next column)"),
        "message-3",
    ),
    (
        ("count leer board = 0", "count leer board <= 1"),
        "message-3",
    ),
    (
        (
            "if hasFour stone next",
            "if count leer next > 0 andalso hasFour stone next",
        ),
        "message-3",
    ),
    // Refusals.
    (("(board, 0, 4)", "(board, 0, 5)"), "message-4"),
    (("(board, 0, 4)", "(board, 0, 0)"), "message-4"),
    (("if not (isOpen board column)", "if false"), "message-4"),
    (
        (
            "if not (isOpen board column)",
            "if column < 7 andalso not (isOpen board column)",
        ),
        "message-4",
    ),
    (
        (
            "if not (isOpen board column)",
            "if at board (0, column - 1) = rot",
        ),
        "message-4",
    ),
    (
        (
            "if not (isOpen board column)",
            "if at board (1, column - 1) <> leer",
        ),
        "message-4",
    ),
    (("column < 0 orelse column > 7", "column > 7"), "message-5"),
    (
        (
            "column < 0 orelse column > 7",
            "column < ~1 orelse column > 7",
        ),
        "message-5",
    ),
    (("orelse column > 7", "orelse column > 8"), "message-5"),
    (("orelse column > 7", "orelse column = 8"), "message-5"),
    (("orelse column > 7", "orelse column > 6"), "message-5"),
    (("(board, 0, 5)", "(board, 0, 4)"), "message-5"),
    (
        ("else if stone <> (if", "else if false andalso stone <> (if"),
        "message-6",
    ),
    (
        (
            "else if stone <> (if",
            "else if stone = rot andalso stone <> (if",
        ),
        "message-6",
    ),
    (
        (
            "else if stone <> (if",
            "else if stone = gelb andalso stone <> (if",
        ),
        "message-6",
    ),
    (
        (
            "(board, 0, 6)",
            "(drop board stone (choice board stone), 0, 6)",
        ),
        "message-6",
    ),
    (("(board, 0, 6)", "(board, 0, 7)"), "message-6"),
    // The board, and the computer's move.
    (("in (next, column,", "in (board, column,"), "message-0"),
    (("@ stone :: List", "@ rot :: List"), "message-0"),
    (("(board, index + 1)", "(board, index)"), "message-0"),
    (
        (
            "newSpielzug (board, stone, choice board stone)",
            "(board, choice board stone, 0)",
        ),
        "computer",
    ),
    (
        (
            "newSpielzug (board, stone, choice board stone)",
            "(drop board stone (choice board stone), choice board stone, 0)",
        ),
        "computer",
    ),
    (
        (
            "List.filter (isOpen board) [4, 3, 5, 2, 6, 1, 7]",
            "List.filter (isOpen board) [4, 3, 5, 2, 6, 1]",
        ),
        "computer",
    ),
    (("in (next, column,", "in (next, column - 1,"), "computer"),
];

/// Each with the id of the note that it is to get.
const READINGS: [(&[Change], &str); 9] = [
    (
        &[("then rot else gelb", "then gelb else rot")],
        "yellow-starts",
    ),
    (
        &[(
            "stone <> (if count rot board = count gelb board then rot else gelb)",
            "count stone board > count (other stone) board",
        )],
        "either-starts",
    ),
    (
        &[
            ("7 * row + column", "7 * (5 - row) + column"),
            ("7 * valOf", "35 - 7 * valOf"),
        ],
        "cell-order",
    ),
    (
        &[
            ("7 * row + column", "row + 6 * column"),
            ("7 * valOf", "valOf"),
            ("+ column - 1\n", "+ 6 * (column - 1)\n"),
        ],
        "cell-order",
    ),
    (
        &[
            ("7 * row + column", "41 - 7 * row - column"),
            ("7 * valOf", "41 - 7 * valOf"),
            ("+ column - 1\n", "- column + 1\n"),
        ],
        "cell-order",
    ),
    (
        &[("else if count leer board = 0 then (board, 0, 3)", "")],
        "open-draw",
    ),
    (
        &[
            ("(board, 0, 4)", "(board, column, 4)"),
            ("(board, 0, 5)", "(board, ~1, 5)"),
        ],
        "open-winner",
    ),
    (
        &[(
            "else if column < 0",
            "else if length board <> 42 then raise Size else if column < 0",
        )],
        "open-impossible",
    ),
    (&[("local", "val calls = ref 0;\nlocal")], "uses-ref"),
];

fn checked(changes: &[Change]) -> Value {
    let mut text = fs::read_to_string("docs/contest/bots/modern.sml").unwrap();
    for (old, new) in changes {
        assert!(text.contains(old) && old != new, "{old}");
        text = text.replacen(old, new, 1);
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("vier.sml"), text).unwrap();
    let words = [
        "check",
        "connect4",
        "sml:vier.sml",
        "--move-time",
        "20s",
        "--json",
    ];
    let ran = feed(command(&words).current_dir(&folder), b"");
    let result = json(&ran);
    assert_eq!(ran.code == Some(0), result["passed"] == true);
    result
}

fn ids_with<'a>(status: &str, result: &'a Value) -> Vec<&'a str> {
    let checks = result["checks"].as_array().unwrap().iter();
    let mut ids = Vec::from_iter(
        checks
            .filter(|check| check["status"] == status)
            .map(|check| check["id"].as_str().unwrap()),
    );
    ids.dedup();
    ids
}

/// The topics that fail for a cause of their own.
fn causes(result: &Value) -> String {
    let mut result = result.clone();
    let checks = result["checks"].as_array_mut().unwrap();
    checks.retain(|check| {
        check["problem"]
            .as_str()
            .is_some_and(|problem| problem.contains("Calls that fail so"))
    });
    ids_with("wrong", &result).join(" ")
}

#[test]
#[ignore = "needs Poly/ML"]
fn each_faulty_variant_is_caught_with_its_true_cause() {
    let misses = |faults: &[(Change, &str)]| {
        let found = faults
            .iter()
            .map(|(change, cause)| (change, *cause, causes(&checked(&[*change]))));
        Vec::from_iter(
            found
                .filter(|(_, cause, found)| cause != found)
                .map(|miss| format!("{miss:?}")),
        )
    };
    let (first, second) = FAULTS.split_at(FAULTS.len() / 2);
    let all = thread::scope(|scope| {
        let other = scope.spawn(|| misses(first));
        [misses(second), other.join().unwrap()].concat()
    });
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
#[ignore = "needs Poly/ML"]
fn each_right_reading_passes_with_its_note() {
    for (changes, note) in READINGS {
        let result = checked(changes);
        assert_eq!(ids_with("wrong", &result), [""; 0], "{changes:?}");
        assert!(
            ids_with("note", &result).contains(&note),
            "{changes:?}: {result}"
        );
    }
}

#[test]
#[ignore = "needs Poly/ML"]
fn two_faults_do_not_hide_each_other_and_each_gets_a_small_board() {
    let result = checked(&[FAULTS[23].0, FAULTS[49].0]);
    let checks = result["checks"].as_array().unwrap().iter();
    let problems = checks
        .filter_map(|check| check["problem"].as_str())
        .filter(|problem| problem.contains("Calls that fail so"));
    insta::assert_snapshot!(Vec::from_iter(problems).join("\n\n"));
}

#[test]
fn a_bot_that_answers_calls_is_examined_in_any_game() {
    let games = [
        ("connect4", "rows=4"),
        ("mastermind", "guesses=6"),
        ("battleship", "fleet=3,2"),
        ("souls", "class=knight"),
    ];
    for (game, rule) in games {
        let check = |filter: &str| {
            let player =
                format!("cmd:sh -c '\"$0\" --player random | sed -u -E \"{filter}\"' '{PROGRAM}'");
            json(&feed(
                &mut command(&["check", game, &player, rule, "--move-time", "20s", "--json"]),
                b"",
            ))
        };
        let right = check("");
        assert!(
            right["passed"] == true && right["rules"]["total"].as_u64() >= Some(7),
            "{right}"
        );
        let wrong = check("s/ 0 6( |$)/ 0 5 /");
        assert_eq!(causes(&wrong), "message-6", "{game}");
        assert_eq!(
            wrong["rules"]["passed"].as_u64().unwrap() + 1,
            right["rules"]["total"]
        );
    }
}

#[test]
fn a_bot_that_fails_at_its_first_call_is_shown_why_its_rules_are_not_examined() {
    let note = |on_call: &str| {
        let script = format!(
            "while read -r line; do case $line in hello) echo = bot 1 ;; quit) break ;; \
             choose*) echo = ${{line##*[=,]}} ;; *) {on_call} ;; esac; done"
        );
        let player = format!("cmd:sh -c '{script}'");
        let words = ["check", "connect4", &player, "--move-time", "20s", "--json"];
        let result = json(&feed(&mut command(&words), b""));
        let last = result["checks"].as_array().unwrap().last().unwrap();
        assert!(
            result["passed"] == true && last["id"] == "no-rules",
            "{result}"
        );
        last["problem"].as_str().unwrap_or_default().to_owned()
    };
    assert_eq!([note("true"), note("echo \\? unknown-command")], ["", ""]);
    for (on_call, evidence) in [
        ("echo TypeError >&2; exit 1", "stderr: TypeError"),
        ("echo = board, 4, 0,", "line: = board, 4, 0,"),
        ("echo board 4 0", "debug: board 4 0"),
    ] {
        let problem = note(on_call);
        assert!(problem.contains(evidence), "{problem}");
    }
}
