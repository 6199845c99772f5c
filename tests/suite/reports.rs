//! The data in a report, and that of the live view. `tests/browser/reports.test.js` looks at the pages.

use crate::{
    contests::{Contest, json},
    mocks::{against_random, eventually, mock},
    web::Server,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::read::GzDecoder;
use serde_json::{Value, json};
use std::{fs, path::Path, process::Stdio};

/// The data inside a page.
pub fn data_in(page: &Path) -> Value {
    let page = fs::read_to_string(page).unwrap();
    let (_, rest) = page.split_once("id=\"report\">").unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

pub fn report_of(contest: &Contest) -> Value {
    data_in(&contest.path("out/report.html"))
}

pub fn unpacked(replay: &Value) -> Value {
    let bytes = BASE64_STANDARD.decode(replay.as_str().unwrap()).unwrap();
    serde_json::from_reader(GzDecoder::new(&bytes[..])).unwrap()
}

fn follow(contest: &Contest) -> Server {
    Server::start_with(&["--follow", contest.path("out").to_str().unwrap()])
}

fn get(server: &Server, path: &str) -> Value {
    let body = server.get(path);
    serde_json::from_str(&body).unwrap_or_else(|_| panic!("{body}"))
}

#[test]
fn a_forfeit_is_explained_in_each_language_with_the_last_words() {
    let contest = against_random(&mock("illegal"), "move_time = '1h'");
    contest.run("");
    let report = report_of(&contest);
    let counts = json!([{ "player": 0, "reason": "illegal-move", "count": 2 }]);
    assert_eq!(report["forfeits"], counts);
    let forfeit = &unpacked(&report["replays"]["0-0-1-1"])["forfeits"][0];
    let what = json!({
        "en": "the rules do not allow the move '9' here",
        "de": "die Regeln erlauben den Zug '9' hier nicht",
    });
    assert_eq!(forfeit["what"], what);
    assert!(forfeit["refusal"]["de"].to_string().contains("Spalte"));
    assert_eq!(forfeit["last_words"][0]["text"], "= 9 <b>");
}

#[test]
fn each_leg_is_told_with_the_names_of_those_who_have_its_roles() {
    let contest =
        Contest::new("game = 'mastermind'\nseed = 1\n[players]\nAnn = 'best'\nBob = 'knuth'");
    contest.run("");
    let replay = unpacked(&report_of(&contest)["replays"]["1-0-1-0"]);
    for (leg, [maker, breaker]) in [["Ann", "Bob"], ["Bob", "Ann"]].into_iter().enumerate() {
        let leg = &replay["legs"][leg];
        let scenes = leg["scenes"].as_array().unwrap();
        let told = |scene: usize| scenes[scene]["commentary"]["en"].as_str().unwrap();
        assert!(told(1).starts_with(&format!("{maker} sets the code")));
        assert!(told(2).starts_with(&format!("{breaker} guesses")));
        let guesses = scenes.len() - 2;
        let conclusion = format!("{breaker} has found the code with guess {guesses}.");
        assert_eq!(leg["conclusion"]["en"], conclusion);
    }
}

#[test]
fn the_live_view_has_the_games_of_the_report_and_the_verdicts_of_review() {
    let contest = Contest::new(
        "game = 'connect4'\nseed = 1\nopening = 'balanced'\nplayers = ['minimax:1', 'minimax:2', 'minimax:3']",
    );
    let server = follow(&contest);
    assert_eq!(get(&server, "/contest.json")["report"], Value::Null);
    contest.run("");
    let mut report = report_of(&contest);
    let replays = report["replays"].take();
    assert_eq!(get(&server, "/contest.json")["report"], report);

    let id = report["games"][0]["id"].as_str().unwrap();
    let replay = get(&server, &format!("/contest/{id}/replay.json"));
    assert_eq!(replay["legs"], unpacked(&replays[id])["legs"]);
    let mut command = crate::program::command(&["review", "--json", "--game", id]);
    let summary = json(&crate::program::feed(command.arg(contest.path("out")), b""));
    let review = get(&server, &format!("/contest/{id}/review.json"));
    for seat in 0..2 {
        for count in ["best", "inaccuracies", "blunders"] {
            assert_eq!(review[seat][count], summary["players"][seat][count]);
        }
    }
    for id in ["9-0-1-0", "1-0", "x"] {
        assert_eq!(server.get(&format!("/contest/{id}/replay.json")), "null");
    }
}

#[test]
fn a_report_has_the_review_of_both_players() {
    let contest = against_random(&mock("illegal"), "move_time = '1h'");
    contest.run("");
    let replay = unpacked(&report_of(&contest)["replays"]["0-0-1-1"]);
    let seats = replay["review"].as_array().unwrap();
    assert_eq!(seats.len(), 2);
    // Only `random` has moved, and once.
    let counts =
        ["best", "inaccuracies", "blunders"].map(|count| seats[1][count].as_u64().unwrap());
    assert_eq!(counts.iter().sum::<u64>(), 1);
}

#[test]
fn the_live_view_knows_whether_a_run_is_at_work() {
    let contest = against_random(&mock("hangs"), "move_time = '1h'");
    let server = follow(&contest);
    let is_running = || get(&server, "/contest.json")["is_running"] == true;
    for _ in 0..3 {
        assert!(eventually(|| !is_running()));
        let mut command = contest.command("");
        let mut run = command.stderr(Stdio::null()).spawn().unwrap();
        let has_begun = eventually(|| !contest.journal().is_empty() && is_running());
        let is_still_there = run.try_wait().unwrap().is_none();
        run.kill().and_then(|()| run.wait()).unwrap();
        assert!(has_begun && is_still_there);
    }
}
