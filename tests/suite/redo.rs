//! Bots that change between runs, and `--redo`.

use crate::{
    contests::{Contest, json, replay},
    program::{command, feed},
};
use std::fs;

const BROKEN: &str = "exit 3\n";

fn working() -> String {
    fs::read_to_string("protocol/bots/bot.sh").unwrap()
}

/// Bob's bot lies in a folder of its own. Once it works, it is level with its twin, and goes on as the better seed.
fn contest(settings: &str, bob: &str) -> Contest {
    let contest = Contest::new(&format!(
        "game = 'connect4'\nseed = 3\nmove_time = '1h'\nstart_time = '1h'\n{settings}\n[players]\n\
         bob = 'cmd:sh bob/main.sh'\nann = 'minimax:4'\ncem = 'minimax:2'\ntwin = 'cmd:sh twin.sh'\n"
    ));
    fs::create_dir(contest.path("bob")).unwrap();
    fs::write(contest.path("bob/main.sh"), bob).unwrap();
    fs::write(contest.path("twin.sh"), working()).unwrap();
    contest
}

const LEAGUE: &str = "format = 'round-robin'";

#[test]
fn a_redo_ends_as_if_the_bot_had_always_worked_and_destroys_nothing() {
    for format in [
        LEAGUE,
        "format = 'knock-out'",
        "format = 'groups'\nadvance = 1",
    ] {
        let wanted = json(&contest(format, &working()).run("--json"));
        let contest = contest(format, BROKEN);
        assert_ne!(json(&contest.run("--json")), wanted);
        let before = contest.journal();
        let reports_forfeit = || {
            fs::read_to_string(contest.path("out/report.html"))
                .unwrap()
                .contains(r#""cannot-start""#)
        };
        assert!(reports_forfeit());

        fs::write(contest.path("bob/main.sh"), working()).unwrap();
        assert_eq!(json(&contest.run("--json --redo bob")), wanted, "{format}");
        let after = contest.journal();
        assert!(after.starts_with(&before));
        assert!(!reports_forfeit());

        let rerun = contest.run("--json");
        assert_eq!(json(&rerun), wanted);
        assert_eq!(
            rerun.stderr,
            format!(
                "spielzug: games taken over: {}; played now: 0\n",
                wanted["games"]
            )
        );
        assert_eq!(
            replay(&contest.path("out/journal.jsonl"), &[]).code,
            Some(0)
        );
    }
}

#[test]
fn a_rerun_names_each_bot_whose_files_have_changed() {
    let contest = contest(LEAGUE, &working());
    contest.run("");
    fs::create_dir(contest.path("bob/__pycache__")).unwrap();
    for litter in [
        "bob/debug.log",
        "bob/.DS_Store",
        "bob/main.sh~",
        "bob/__pycache__/a.pyc",
        "notes.txt",
    ] {
        fs::write(contest.path(litter), "x").unwrap();
    }
    assert!(!contest.run("").stderr.contains("changed"));

    fs::write(contest.path("bob/book.txt"), "4").unwrap();
    for _ in 0..2 {
        assert_eq!(
            contest.run("").stderr,
            "spielzug: 'bob' has changed since it played; those games count until --redo NAME plays them again\n\
             spielzug: games taken over: 12; played now: 0\n"
        );
    }
    assert_eq!(
        contest.run("--redo bob").stderr,
        "spielzug: games taken over: 6; played now: 6\n"
    );
}

#[test]
fn a_contest_that_is_moved_has_not_changed() {
    let (contest, moved) = (contest(LEAGUE, &working()), contest(LEAGUE, &working()));
    contest.run("");
    fs::rename(contest.path("out"), moved.path("out")).unwrap();
    assert_eq!(
        moved.run("").stderr,
        "spielzug: games taken over: 12; played now: 0\n"
    );
}

#[test]
fn the_same_command_goes_on_with_an_interrupted_redo() {
    let contest = contest(LEAGUE, BROKEN);
    contest.run("");
    fs::write(contest.path("bob/main.sh"), working()).unwrap();
    let table = contest.run("--redo bob --redo ann --json").stdout;
    let journal = contest.journal();
    let cut: Vec<&str> = journal.lines().take(1 + 12 + 3).collect();
    fs::write(contest.path("out/journal.jsonl"), cut.join("\n")).unwrap();

    let ran = contest.run("--redo bob --redo ann --json");
    assert_eq!(ran.stderr, "spielzug: games taken over: 5; played now: 7\n");
    assert_eq!(ran.stdout, table);
    // Once it is through, the flag begins another.
    assert!(
        contest
            .run("--redo bob")
            .stderr
            .ends_with("played now: 6\n")
    );
}

#[test]
fn a_redo_goes_on_in_a_round_that_the_entrant_had_not_reached() {
    let contest = contest("", BROKEN);
    contest.run("");
    fs::write(contest.path("bob/main.sh"), working()).unwrap();
    let table = contest.run("--redo bob --json").stdout;
    let journal = contest.journal();
    let (all_but_the_last, last) = journal.trim_end().rsplit_once('\n').unwrap();
    assert!(last.contains(r#""round":2,"entrants":[0,"#));
    fs::write(contest.path("out/journal.jsonl"), all_but_the_last).unwrap();
    let ran = contest.run("--redo bob --json");
    assert!(
        ran.stdout == table && ran.stderr.ends_with("played now: 1\n"),
        "{ran:?}"
    );
}

#[test]
fn a_redo_before_the_first_game_starts_with_the_new_player() {
    let contest = contest(LEAGUE, BROKEN);
    contest.run("");
    fs::write(
        contest.path("out/journal.jsonl"),
        contest.journal().lines().next().unwrap(),
    )
    .unwrap();
    let file = fs::read_to_string(contest.path("cup.toml")).unwrap();
    fs::write(
        contest.path("cup.toml"),
        file.replace("cmd:sh bob/main.sh", "random"),
    )
    .unwrap();
    assert_eq!(
        [contest.run("--redo bob").code, contest.run("").code],
        [Some(0); 2]
    );
}

#[test]
fn a_redo_may_give_an_entrant_another_player() {
    let contest = contest(LEAGUE, BROKEN);
    contest.run("");
    let file = fs::read_to_string(contest.path("cup.toml")).unwrap();
    fs::write(
        contest.path("cup.toml"),
        file.replace("cmd:sh bob/main.sh", "best"),
    )
    .unwrap();
    for flags in ["", "--redo ann"] {
        let ran = contest.run(flags);
        assert!(
            ran.code == Some(1) && ran.stderr.contains("--redo NAME"),
            "{ran:?}"
        );
    }
    for flags in ["--json --redo bob", "--json"] {
        assert_eq!(json(&contest.run(flags))["winner"], "bob");
    }
    assert_eq!(contest.run("--shard 1/2").code, Some(0));
    assert_eq!(json(&contest.run("--json"))["winner"], "bob");
    fs::write(
        contest.path("cup.toml"),
        file.replace("cmd:sh bob/main.sh", "random"),
    )
    .unwrap();
    assert!(contest.run("").stderr.contains("'bob' has changed"));
}

#[test]
fn a_match_is_redone_too_and_replay_shows_the_later_game() {
    let contest = contest("", BROKEN);
    let play = |flags: &[&str]| {
        let mut play = command(&["match", "connect4", "cmd:sh bob/main.sh", "random"]);
        play.args("--games 2 --move-time 1h --start-time 1h --json".split(' '));
        feed(play.args(flags).current_dir(contest.path("")), b"")
    };
    assert_eq!(json(&play(&["--out", "out"]))["players"][0]["forfeits"], 2);
    fs::write(contest.path("bob/main.sh"), working()).unwrap();
    let redone = play(&["--out", "out", "--redo", "cmd:sh bob/main.sh"]);
    assert_eq!(json(&redone)["players"][0]["forfeits"], 0);
    let shown = replay(&contest.path("out/journal.jsonl"), &["--game", "0-0-1-0"]).stdout;
    assert!(
        shown.ends_with("played again\nVerified: 1 game\n") && !shown.contains("cannot-start"),
        "{shown}"
    );

    assert_eq!(play(&["--redo", "random"]).code, Some(2));
    let misspelt = play(&["--out", "out", "--redo", "Random"]);
    assert!(
        misspelt.code == Some(1) && misspelt.stderr.ends_with("such as 'random'\n"),
        "{misspelt:?}"
    );
}
