//! Windows, under Wine, with Python for Windows.

use crate::{
    contests::{Contest, json},
    program::{Ran, feed},
};
use serde_json::Value;
use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

const TARGET: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target");

fn program() -> Command {
    let mut wine = Command::new("wine");
    wine.arg(format!(
        "{TARGET}/cross/x86_64-pc-windows-gnu/debug/spielzug.exe"
    ))
    .env("WINEPREFIX", format!("{TARGET}/wine"))
    .env("WINEPATH", format!("Z:{TARGET}/windows-python"))
    .env("WINEDEBUG", "-all")
    .env("LC_ALL", "C.UTF-8");
    wine
}

/// A folder with this tournament file, and with some bots in `bots`.
fn contest(file: &str) -> Contest {
    let contest = Contest::new(file);
    fs::create_dir(contest.path("bots")).unwrap();
    fs::copy("protocol/bots/bot.py", contest.path("bots/ann.py")).unwrap();
    fs::copy("docs/contest/bots/connectx.py", contest.path("bots/kai.py")).unwrap();
    fs::copy("tests/systems/misbehaving.py", contest.path("mock.py")).unwrap();
    contest
}

/// The program in the contest's folder, with `|` between its `arguments`.
fn command_in(contest: &Contest, arguments: &str) -> Command {
    let mut command = program();
    command.args(arguments.split('|')).current_dir(&contest.0);
    command
}

fn run_in(contest: &Contest, arguments: &str) -> Ran {
    feed(&mut command_in(contest, arguments), b"")
}

/// The forfeit of the mock with this `habit` in one game.
fn forfeit(contest: &Contest, habit: &str, flags: &str) -> Value {
    let player = format!("cmd:python3 mock.py {habit}");
    let ran = run_in(
        contest,
        &format!("match|connect4|{player}|random|--games|1|--out|{habit}|{flags}"),
    );
    assert_eq!(ran.code, Some(0), "{ran:?}");
    let journal = fs::read_to_string(contest.path(habit).join("journal.jsonl")).unwrap();
    let record: Value = serde_json::from_str(journal.lines().last().unwrap()).unwrap();
    record["forfeit"].clone()
}

/// Whether the child of the mock that `breeds` has lived, and lives no more.
fn has_child_ended(contest: &Contest) -> bool {
    let size_after_pause = || {
        thread::sleep(Duration::from_secs(1));
        fs::metadata(contest.path("alive")).unwrap().len()
    };
    size_after_pause() == size_after_pause()
}

#[test]
#[ignore = "needs Wine and the build of .ci/systems"]
fn the_replies_are_the_same() {
    super::assert_same_replies(program);
}

#[test]
#[ignore = "needs Wine and the build of .ci/systems"]
fn bots_pass_the_check_and_play_a_match() {
    let contest = contest("");
    for player in [r"cmd:python3 bots\ann.py", r"kaggle:bots\kai.py"] {
        let ran = run_in(&contest, &format!("check|connect4|{player}"));
        assert_eq!(ran.code, Some(0), "{ran:?}");
    }
    let words = r"match|connect4|cmd:python3 bots\ann.py|minimax:2|--games|20|--seed|1|--json";
    let mut native = crate::program::command(&[]);
    native
        .args(words.replace('\\', "/").split('|'))
        .current_dir(&contest.0);
    let [there, here] = [run_in(&contest, words), feed(&mut native, b"")].map(|ran| json(&ran));
    assert_eq!((&there["games"], &there["elo"]), (&20.into(), &here["elo"]));
}

#[test]
#[ignore = "needs Wine and the build of .ci/systems"]
fn each_misdeed_loses_for_its_own_reason() {
    let contest = contest("");
    let cases = [
        ("hangs", "--move-time|500ms", "timeout"),
        ("deaf", "--move-time|500ms", "not-reading"),
        ("floods", "--move-time|30s", "flood"),
        ("grows", "--move-time|30s|--memory|128", "memory"),
    ];
    for (habit, flags, reason) in cases {
        assert_eq!(forfeit(&contest, habit, flags)["reason"], reason);
    }
    let exit = forfeit(&contest, "exits", "--move-time|30s");
    assert_eq!(
        (&exit["reason"], &exit["stderr"]),
        (&"exited".into(), &"out of ideas ♥".into())
    );
    let mistyped = run_in(&contest, r"match|connect4|cmd:python3 bots\nope|random");
    assert!(mistyped.stderr.contains("there is no file"), "{mistyped:?}");
    let suspended = run_in(
        &contest,
        "match|connect4|cmd:python3 mock.py -|random|--suspend|--games|1",
    );
    assert!(suspended.stderr.contains("cannot suspend"), "{suspended:?}");
}

#[test]
#[ignore = "needs Wine and the build of .ci/systems"]
fn a_bots_child_ends_with_the_bot() {
    let contest = contest("");
    assert_eq!(
        forfeit(&contest, "breeds", "--move-time|5s")["reason"],
        "timeout"
    );
    assert!(has_child_ended(&contest));
}

#[test]
#[ignore = "needs Wine and the build of .ci/systems"]
fn a_bots_child_ends_with_a_referee_that_is_killed() {
    let contest = contest("");
    let words = "match|connect4|cmd:python3 mock.py breeds|random|--games|1|--move-time|50s";
    let mut command = command_in(&contest, words);
    let mut referee = command
        .stdin(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while !contest.path("alive").exists() {
        assert_eq!(referee.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(100));
    }
    referee.kill().unwrap();
    referee.wait().unwrap();
    assert!(has_child_ended(&contest));
}

#[test]
#[ignore = "needs Wine and the build of .ci/systems"]
fn a_tournament_goes_on_from_a_torn_journal() {
    let contest = contest(
        "game = 'connect4'\nformat = 'round-robin'\nfolder = 'bots'\n[players]\nchance = 'random'\n",
    );
    fs::write(contest.path("bots/weights.csv"), "1,2\n").unwrap();
    let whole = run_in(&contest, "tournament|cup.toml|--out|out|--json");
    let (journal, lines) = (contest.journal(), contest.sorted_journal());
    assert!(
        lines.len() > 3 && !journal.contains(r#""reason""#),
        "{whole:?}"
    );
    fs::write(
        contest.path("out/journal.jsonl"),
        &journal[..journal.len() - 40],
    )
    .unwrap();
    let resumed = run_in(&contest, "tournament|cup.toml|--out|out|--json");
    assert_eq!(
        (resumed.code, contest.sorted_journal().len()),
        (Some(0), lines.len())
    );
    assert_eq!(run_in(&contest, "replay|out").code, Some(0));
}

#[test]
#[ignore = "needs Wine and the build of .ci/systems"]
fn a_class_is_marked() {
    let contest = contest("confine = false\nopening = 0\n[rules]\ncolumns = 4\nrows = 4\n");
    fs::write(contest.path("bots/eve.py"), "import nothing_of_the_kind\n").unwrap();
    let confined = run_in(&contest, "grade|connect4|bots|--out|refused");
    assert!(confined.stderr.contains("confine = false"), "{confined:?}");

    let ran = run_in(&contest, "grade|connect4|bots|--out|out|--plan|cup.toml");
    assert_eq!(ran.code, Some(0), "{ran:?}");
    let marks: Value =
        serde_json::from_slice(&fs::read(contest.path("out/marks.json")).unwrap()).unwrap();
    let students = marks["students"].as_array().unwrap().iter();
    let statuses = Vec::from_iter(students.map(|student| &student["status"]));
    assert_eq!(statuses, ["ok", "cannot-start", "ok"]);
}
