//! A finished contest goes on with more games, late entrants or more rounds.

use crate::{
    contests::{Contest, json, replay},
    mocks::MOCK,
    program::{Ran, command, feed},
};
use std::{fs, process::Stdio};

fn league(keys: &str, players: &str) -> String {
    format!("game = 'connect4'\nseed = 4\n{keys}\nplayers = [{players}]")
}

/// Runs `small`, and then `large` in the same folder, which must give what `large` gives from nothing.
fn extended(small: &str, large: &str) -> (Contest, Ran) {
    let (grown, fresh) = (Contest::new(small), Contest::new(large));
    assert_eq!(grown.run("").code, Some(0));
    fs::write(grown.path("cup.toml"), large).unwrap();
    let ran = grown.run("--json");
    assert_eq!(json(&ran), json(&fresh.run("--json")));
    assert_eq!(grown.sorted_journal(), fresh.sorted_journal());
    assert_eq!(replay(&grown.path("out/journal.jsonl"), &[]).code, Some(0));
    (grown, ran)
}

const THREE: &str = "'random', 'minimax:1', 'minimax:2'";
const FOUR: &str = "'random', 'minimax:3', 'minimax:1', 'minimax:2'";

#[test]
#[ignore = "slow"]
fn more_games_rounds_and_entrants_give_what_a_run_from_nothing_gives() {
    let cases = [
        (
            "format = 'round-robin'\nopening = 2",
            "games = 5",
            THREE,
            "6; played now: 9",
        ),
        (
            "format = 'round-robin'\nversion = 2",
            "games = 4",
            FOUR,
            "6; played now: 18",
        ),
        (
            "format = 'round-robin'\nversion = 2\nopening = 3",
            "",
            FOUR,
            "6; played now: 6",
        ),
        (
            "format = 'gauntlet'\nversion = 2",
            "",
            FOUR,
            "4; played now: 2",
        ),
        (
            "format = 'swiss'\nversion = 2",
            "rounds = 5",
            THREE,
            "6; played now: 4",
        ),
    ];
    for (keys, more, players, counts) in cases {
        let (_, ran) = extended(
            &league(keys, THREE),
            &league(&format!("{keys}\n{more}"), players),
        );
        assert_eq!(
            ran.stderr,
            format!("spielzug: games taken over: {counts}\n"),
            "{keys}"
        );
    }
}

#[test]
fn under_version_1_the_games_whose_seed_has_changed_are_played_again_and_kept() {
    let keys = "format = 'round-robin'";
    let (_, appended) = extended(
        &league(keys, THREE),
        &league(keys, &format!("{THREE}, 'best'")),
    );
    assert_eq!(
        appended.stderr,
        "spielzug: games taken over: 6; played now: 6\n"
    );

    let (contest, inserted) = extended(&league(keys, THREE), &league(keys, FOUR));
    assert!(
        inserted.stderr.contains("6 games are played again"),
        "{inserted:?}"
    );
    let kept = replay(&contest.path("out/earlier/1/journal.jsonl"), &[]);
    assert!(kept.stdout.contains("Verified: 6 games"), "{kept:?}");
}

#[test]
fn a_late_file_in_the_folder_costs_only_its_own_games() {
    for keys in ["", "version = 2\nconfine = false"] {
        let contest = Contest::new(&format!(
            "game = 'connect4'\nformat = 'round-robin'\nfolder = 'bots'\n{keys}"
        ));
        fs::create_dir(contest.path("bots")).unwrap();
        let hand_in =
            |name: &str| fs::copy(MOCK, contest.path(&format!("bots/{name}.sh"))).unwrap();
        for name in ["bea", "dan", "eve"] {
            hand_in(name);
        }
        contest.run("");
        hand_in("cem");
        hand_in("abe");
        let ran = contest.run("");
        assert!(
            ran.stderr
                .ends_with("games taken over: 6; played now: 14\n"),
            "{ran:?}"
        );
    }
}

#[test]
fn under_version_2_the_seed_decides_the_seeding_of_a_folder() {
    let seeding = |keys: &str| {
        let contest = Contest::new(&format!(
            "game = 'connect4'\nformat = 'round-robin'\ngames = 1\nfolder = 'bots'\nconfine = false\n{keys}"
        ));
        fs::create_dir(contest.path("bots")).unwrap();
        for name in ["a", "b", "c", "d", "e", "f"] {
            fs::copy(MOCK, contest.path(&format!("bots/{name}.sh"))).unwrap();
        }
        let players = json(&contest.run("--json"))["players"].take();
        String::from_iter(
            players
                .as_array()
                .unwrap()
                .iter()
                .map(|player| player["name"].as_str().unwrap()),
        )
    };
    assert_eq!(seeding("seed = 1"), "abcdef");
    let drawn = [1, 1, 2].map(|seed| seeding(&format!("version = 2\nseed = {seed}")));
    assert!(
        drawn[0] == drawn[1] && drawn[0] != drawn[2] && drawn[0] != "abcdef",
        "{drawn:?}"
    );
}

#[test]
fn shards_extend_the_journals_together_and_an_interrupted_extension_goes_on() {
    let keys = "format = 'round-robin'\nversion = 2";
    let contest = Contest::new(&league(keys, THREE));
    let run_shards = || {
        let start = |shard| {
            contest
                .command(&format!("--shard {shard}/3"))
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap()
        };
        assert_eq!(
            [1, 2, 3]
                .map(start)
                .map(|mut shard| shard.wait().unwrap().code()),
            [Some(0); 3]
        );
    };
    run_shards();
    let second = contest.path("out/journal-2-of-3.jsonl");
    let unextended = fs::read(&second).unwrap();
    fs::write(contest.path("cup.toml"), league(keys, FOUR)).unwrap();
    run_shards();
    let whole = json(&Contest::new(&league(keys, FOUR)).run("--json"));
    assert_eq!(json(&contest.run("--json")), whole);
    assert_eq!(contest.journal().lines().count(), 1);

    fs::write(&second, unextended).unwrap();
    assert_eq!(json(&contest.run("--json")), whole);
}

#[test]
fn a_match_of_a_player_against_itself_is_extended_too() {
    let run = |games, out: &tempfile::TempDir| {
        let words = [
            "match", "connect4", "random", "random", "--seed", "2", "--games", games, "--out",
        ];
        feed(command(&words).arg(out.path()), b"")
    };
    let [grown, fresh] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    run("7", &grown);
    assert_eq!(run("20", &grown).stdout, run("20", &fresh).stdout);
    assert!(
        run("10", &grown)
            .stderr
            .contains("differs in its games (20 then, 10 now)")
    );
}

#[test]
fn a_late_entrant_that_has_not_played_can_be_mended_or_taken_back() {
    let keys = "format = 'round-robin'\nversion = 2";
    let contest = Contest::new(&league(keys, THREE));
    let first = json(&contest.run("--json"));
    let run_with = |players: &str, flags| {
        fs::write(contest.path("cup.toml"), league(keys, players)).unwrap();
        contest.run(flags)
    };
    // A shard that has no game only writes the new header.
    let enter = |players: &str| assert_eq!(run_with(players, "--shard 999/1000").code, Some(0));

    enter(&format!("'minimax:9', {THREE}"));
    assert!(contest.journal().contains("minimax:9"));
    assert_eq!(json(&run_with(THREE, "--json")), first);

    enter(&format!("{THREE}, 'minimax:9'"));
    let mended = run_with(FOUR, "");
    assert!(mended.stderr.ends_with("6; played now: 6\n"), "{mended:?}");

    let whole = contest.journal();
    let refused = run_with(THREE, "");
    assert!(
        refused.stderr.contains("'minimax:3' is missing"),
        "{refused:?}"
    );
    assert_eq!(contest.journal(), whole);
}
