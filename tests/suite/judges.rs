//! Games whose rules are a program.

use crate::{
    classes::Class,
    contests::{Contest, json, replay},
    program::{PROGRAM, Ran, command, feed},
    reports::{report_of, unpacked},
};
use serde_json::Value;
use std::fs;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The heap judge of `tests/bots/`, with these arguments.
fn heap_judge(arguments: &str) -> String {
    format!("cmd:sh \"{ROOT}/tests/bots/judge.sh\" {arguments}")
}

fn shell_bot() -> String {
    format!("cmd:sh \"{ROOT}/protocol/bots/bot.sh\"")
}

fn with_judge(judge: &str, words: &[&str]) -> Ran {
    feed(command(words).args(["--judge", judge]), b"")
}

fn records(contest: &Contest) -> Vec<Value> {
    let lines = contest.journal();
    lines
        .lines()
        .skip(1)
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Plays a round robin of these players and a shell bot, and verifies it. Gives the standings.
fn league(game: &str, judge: &str, settings: &str, players: &[&str]) -> (Contest, Value) {
    let players: String = players
        .iter()
        .map(|player| format!("'{player}' = '{player}'\n"))
        .collect();
    let contest = Contest::new(&format!(
        "game = '{game}'\njudge = '''{judge} '''\nformat = 'round-robin'\ngames = 6\nseed = 1\n\
         move_time = '20s'\nstart_time = '60s'\n{settings}\n[players]\n{players}shell = '''{} '''",
        shell_bot()
    ));
    let standings = json(&contest.run("--json"));
    assert_eq!(standings["finished"], true);
    assert!(
        records(&contest)
            .iter()
            .all(|record| record["forfeit"].is_null()),
        "{}",
        contest.journal()
    );
    let replayed = replay(&contest.path("out/journal.jsonl"), &["--judge", judge]);
    assert!(
        replayed
            .stdout
            .contains(&format!("Verified: {} games", standings["games"])),
        "{replayed:?}"
    );
    (contest, standings)
}

#[test]
fn a_judge_serves_tournament_replay_report_and_check() {
    let judge = heap_judge("");
    let (contest, standings) = league("heap", &judge, "", &["best", "random"]);
    assert_eq!(
        (&standings["games"], &standings["winner"]),
        (&18.into(), &"best".into())
    );
    // A heap of 7 is won by the side that begins.
    let begun_by_best = |record: &&Value| {
        record["players"][0] == "best" && record["number"].as_u64().unwrap().is_multiple_of(2)
    };
    assert_eq!(
        records(&contest)
            .iter()
            .filter(begun_by_best)
            .filter(|record| record["winner"] == 0)
            .count(),
        6
    );

    let journal = contest.path("out/journal.jsonl");
    insta::assert_snapshot!(replay(&journal, &["--judge", &judge, "--game", "0-0-2-1"]).stdout);
    let replay_data = unpacked(&report_of(&contest)["replays"]["0-0-2-1"]);
    let scenes = &replay_data["legs"][0]["scenes"];
    assert_eq!(scenes[0]["board"], "7:left");
    assert!(
        scenes[1]["commentary"]["de"]
            .to_string()
            .contains(" spielt ")
    );
    assert_eq!(
        with_judge(&judge, &["check", "heap", &shell_bot()]).code,
        Some(0)
    );
}

#[test]
fn replay_never_runs_the_judge_that_a_journal_names() {
    let contest = Contest::new("");
    let witness = contest.path("ran");
    let judge = format!(
        "cmd:sh -c 'touch \"{}\"; exec sh \"{ROOT}/tests/bots/judge.sh\"'",
        witness.display()
    );
    let out = contest.path("out");
    with_judge(
        &judge,
        &[
            "match",
            "heap",
            "random",
            "random",
            "--out",
            out.to_str().unwrap(),
        ],
    );
    fs::remove_file(&witness).unwrap();
    let ran = replay(&contest.path("out/journal.jsonl"), &[]);
    assert!(
        ran.code == Some(1) && ran.stderr.contains("give it with --judge"),
        "{ran:?}"
    );
    assert!(!witness.exists());
}

#[test]
fn a_judge_that_fails_stops_the_run_and_costs_no_bot_a_game() {
    let cases = [
        (
            "crashes",
            "it ended with exit status: 1\n    stderr: division by zero",
        ),
        ("hangs", "it did not answer within 3000 ms"),
        ("refuses", "line: ? bad-board no idea"),
        ("mumbles", "with '= perhaps'; expected 'turn STONE'"),
        ("mumbles", "stderr: heap is "),
        ("counts", "with '= 1', and then with '= 2'"),
        ("has-pair", "expected one word"),
        ("repeats", "expected each move once"),
        ("third-side", "a game has two sides"),
        ("no-moves", "expected at least one move"),
        ("from-zero", "expected moves other than 0"),
        ("equals-sign", "expected moves without '='"),
        ("long", "expected a view of at most 60 KiB"),
        ("spaces", "expected one word"),
        ("takes-back", "one of those that 'moves' lists"),
        ("contradicts", "with message 1, but says 'turn "),
        (
            "endless",
            "and 'b': a game has not ended after 100000 moves",
        ),
        (
            "fine '? bad-option no such rule'",
            "line: ? bad-option no such rule",
        ),
    ];
    for (mode, cause) in cases {
        // Built-in players make the endless game quick.
        let player = if mode == "endless" {
            "random".into()
        } else {
            shell_bot()
        };
        let contest = Contest::new(&format!(
            "game = 'heap'\njudge = '''{} '''\nstart_time = '3s'\n[players]\na = '''{player} '''\nb = 'random'",
            heap_judge(mode)
        ));
        let ran = contest.run("");
        assert!(
            ran.code == Some(1) && ran.stderr.contains(cause),
            "{mode}: {ran:?}"
        );
        assert_eq!(
            (records(&contest).len(), ran.stdout.as_str()),
            (0, ""),
            "{mode}"
        );
    }
}

#[test]
fn what_is_wrong_before_the_first_game_is_named() {
    let cause = |judge: &str, words: &str| {
        let ran = with_judge(judge, &words.split(' ').collect::<Vec<_>>());
        assert_eq!(ran.code, Some(1));
        ran.stderr
    };
    assert!(cause(&heap_judge(""), "match hep random random").contains("did you mean 'heap'?"));
    assert!(
        cause("judge.sh", "match heap random random")
            .contains("a judge is written 'cmd:COMMAND LINE'")
    );
    assert!(cause("cmd:./missing", "match heap random random").contains("cannot be started"));
    assert!(cause("cmd:true", "match heap random random").contains("the judge failed at 'hello'"));
    assert!(
        cause(&heap_judge("secretive"), "match heap minimax:1 minimax:1")
            .contains("needs a game without secrets")
    );
}

#[test]
fn a_bot_with_the_judges_rules_passes_their_examination() {
    let bot = format!("cmd:sh \"{ROOT}/tests/bots/heap.sh\"");
    let ran = with_judge(&heap_judge(""), &["check", "heap", &bot]);
    assert!(
        ran.code == Some(0) && ran.stdout.contains("message 6"),
        "{ran:?}"
    );
}

#[test]
fn a_class_is_examined_again_when_its_judge_has_other_rules() {
    let class = Class::new("judge = 'cmd:sh judge.sh'");
    let read = |name| fs::read_to_string(format!("{ROOT}/tests/bots/{name}")).unwrap();
    class.hand_in("ann.sh", read("heap.sh"));
    let examined = |judge: String| {
        class.write("judge.sh", judge);
        let ran = class.run("grade heap hand-in --out out --plan plan.toml");
        ran.stderr.contains("examined now: 1")
    };
    assert!(examined(read("judge.sh")));
    assert!(!examined(read("judge.sh") + "# only a comment"));
    let last_loses = read("judge.sh")
        .replace("won $other", "won $mover")
        .replace("heap == move", "(heap == move) * 2");
    assert!(examined(last_loses));
}

#[test]
fn a_view_that_shows_the_seed_gets_a_warning() {
    let stderr =
        |mode| with_judge(&heap_judge(mode), &["match", "heap", "random", "random"]).stderr;
    assert!(stderr("shows-seed").contains("the judge's view shows the seed"));
    assert!(!stderr("").contains("shows the seed"));
}

#[test]
fn no_word_of_a_bot_reaches_the_judge() {
    // The judge would work out `heap - move` in the shell, and die of this.
    let bot = "cmd:sh -c 'while read line; do echo = 1/0 1; done'";
    let standings = json(&with_judge(
        &heap_judge(""),
        &["match", "heap", bot, "random", "--json"],
    ));
    assert_eq!(standings["players"][0]["forfeits"], 10);
}

#[test]
fn as_a_judge_the_program_gives_the_same_games_as_its_own_rules() {
    for (game, settings) in [
        ("connect4", "opening = 2"),
        ("battleship", "rules = { size = 5, fleet = [3, 2] }"),
    ] {
        let games = |judge: &str| {
            let contest = Contest::new(&format!(
                "game = '{game}'\n{judge}\n{settings}\nseed = 3\nmove_time = '20s'\n[players]\na = '''{0} '''\nb = '''{0} '''",
                shell_bot()
            ));
            contest.run("--jobs 1");
            let game = |record: Value| {
                ["number", "legs", "winner", "forfeit"].map(|key| record[key].clone())
            };
            Vec::from_iter(records(&contest).into_iter().map(game))
        };
        let judged = games(&format!("judge = '''cmd:\"{PROGRAM}\"'''"));
        assert!(judged.len() >= 2);
        assert_eq!(judged, games(""));
    }
}

#[test]
#[ignore = "needs Python"]
fn the_starter_judge_plays_a_tournament() {
    let judge = format!("cmd:python3 \"{ROOT}/protocol/judges/starter.py\"");
    let (_, standings) = league("tictactoe", &judge, "", &["minimax:4", "random"]);
    assert_eq!(standings["winner"], "minimax:4");
}

#[test]
#[ignore = "needs Python with open_spiel"]
fn games_of_openspiel_play_tournaments() {
    let judge = format!("cmd:python3 \"{ROOT}/protocol/judges/openspiel.py\"");
    let (_, alternating) = league("tic_tac_toe", &judge, "", &["minimax:4", "random"]);
    assert_eq!(alternating["winner"], "minimax:4");

    // Whoever closes a box moves again.
    let (repeated, _) = league(
        "dots_and_boxes",
        &judge,
        "rules = { num_rows = 3 }",
        &["random"],
    );
    let shown = replay(
        &repeated.path("out/journal.jsonl"),
        &["--judge", &judge, "--game", "0-0-1-0"],
    )
    .stdout;
    let movers: Vec<&str> = shown
        .lines()
        .filter_map(|line| line.split_once(". ")?.1.split(' ').next())
        .collect();
    assert_eq!(movers.len(), 17);
    assert!(movers.windows(2).any(|pair| pair[0] == pair[1]), "{shown}");

    // Each side sees its own card, and neither the other's nor the seed.
    let (hidden, _) = league("kuhn_poker", &judge, "", &["random"]);
    assert!(records(&hidden).iter().any(|record| record["winner"] == 0));
    let ask = |requests: String| {
        let mut judge = std::process::Command::new("python3");
        let ran = feed(
            judge.arg("protocol/judges/openspiel.py"),
            requests.as_bytes(),
        );
        ran.stdout
            .lines()
            .map(|reply| reply[2..].to_owned())
            .collect::<std::collections::BTreeSet<_>>()
    };
    let boards = ask((0..40)
        .map(|seed| format!("new kuhn_poker seed={seed}\n"))
        .collect());
    let views = ask(boards
        .iter()
        .map(|board| format!("view kuhn_poker {board} first\n"))
        .collect());
    assert_eq!((boards.len(), views.len()), (40, 3));
}
