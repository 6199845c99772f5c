//! This program beside that of release 1.0.0, which `.ci/released` builds.

use crate::{
    contests::{Contest, json},
    program::{PROGRAM, Ran, feed},
    version1::{keeps_json, keeps_reply},
};
use spielzug::{Game, Options, Status, battleship, chance, connect_four, mastermind, souls};
use std::{fs, path::Path, process::Command};

const RELEASED: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/target/released/target/debug/spielzug"
);
const GAMES_OF_EACH: u64 = 1000;

fn run_in(folder: &Path, program: &str, words: &str, input: &str) -> Ran {
    let mut command = Command::new(program);
    command.args(words.split_whitespace()).current_dir(folder);
    let ran = feed(&mut command, input.as_bytes());
    assert_eq!(ran.code, Some(0), "{program} {words}: {ran:?}");
    ran
}

/// The requests for a seeded game of random moves: all that a referee asks, with moves that are refused,
/// and with the choices of the `players`.
fn requests_of_a_game<G: Game>(rules: &str, seed: u64, players: &[&str]) -> Vec<String> {
    let name = G::NAME;
    let options: Options = rules
        .split(' ')
        .filter_map(|rule| rule.split_once('='))
        .collect();
    let mut board = G::start(&options, seed).unwrap();
    let mut requests = vec![format!("new {name} seed={seed} {rules}")];
    while let Status::Turn(stone) = board.status() {
        let chosen = chance::draw(seed, &board, &board.legal_moves()).unwrap();
        let next = board.play(chosen).unwrap();
        requests.push(format!("spielzug {name} {board} {stone} {chosen}"));
        // The other requests are made on every tenth board.
        if chance::derive(seed, &board).is_multiple_of(10) {
            let view = board.view(stone);
            requests.extend([
                format!("moves {name} {board}"),
                format!("view {name} {board} {stone}"),
                format!("describe {name} {view} {stone}"),
            ]);
            requests
                .extend(G::STONES.map(|stone| format!("spielzug {name} {next} {stone} {chosen}")));
            for player in players {
                requests.push(format!("spielzug {name} {board} {stone} 0 player={player}"));
                requests.push(format!(
                    "choose {name} {view} {stone} player={player} seed={seed}"
                ));
            }
        }
        board = next;
    }
    requests.push(format!("status {name} {board}"));
    requests
}

/// Each of the `variants` is some rules, with the players whose moves are frozen under them.
fn assert_same_games<G: Game>(variants: &[(&str, &[&str])]) {
    let games = (0..GAMES_OF_EACH).zip(variants.iter().cycle());
    let requests: Vec<String> = games
        .flat_map(|(seed, (rules, players))| requests_of_a_game::<G>(rules, seed, players))
        .collect();
    let script = requests.join("\n");
    let [old, new] =
        [RELEASED, PROGRAM].map(|program| run_in(Path::new("."), program, "", &script).stdout);
    assert_eq!(
        [old.lines().count(), new.lines().count()],
        [requests.len(); 2]
    );
    for (request, (old, new)) in requests.iter().zip(old.lines().zip(new.lines())) {
        assert!(
            old.starts_with('=') && keeps_reply(old, new),
            "{request}\n{old}\n{new}"
        );
    }
}

#[test]
#[ignore = "needs the release's program"]
fn connect_four_games_get_equal_replies() {
    assert_same_games::<connect_four::Board>(&[
        ("", &["random", "best"]),
        ("columns=4 rows=4", &["random"]),
        ("columns=9 rows=7", &["random"]),
        ("columns=12 rows=9", &["random"]),
    ]);
}

#[test]
#[ignore = "needs the release's program"]
fn mastermind_games_get_equal_replies() {
    assert_same_games::<mastermind::Board>(&[
        ("", &["random", "knuth"]),
        ("pins=3 colors=4 guesses=5", &["random", "knuth"]),
        ("pins=4 colors=8", &["random"]),
    ]);
}

#[test]
#[ignore = "needs the release's program"]
fn battleship_games_get_equal_replies() {
    assert_same_games::<battleship::Board>(&[
        ("", &["random"]),
        ("size=5 fleet=3,2 extra-shot=no", &["random"]),
        ("size=6 fleet=3,3,2 touching=allowed", &["random"]),
        ("size=7 fleet=4,2,1 touching=corners", &["random"]),
    ]);
}

#[test]
#[ignore = "needs the release's program"]
fn souls_runs_get_equal_replies() {
    let script = "new souls seed=1";
    let [old, new] = [RELEASED, PROGRAM].map(|program| {
        run_in(
            Path::new("tests/v1"),
            program,
            "--content content.toml",
            script,
        )
        .stdout
    });
    assert_eq!(old, new);

    let own = souls::Content::from_toml(include_str!("../../v1/content.toml")).unwrap();
    let rules = [
        "",
        "class=sorcerer",
        "class=cleric",
        "class=deprived",
        &format!("content={own}"),
    ];
    assert_same_games::<souls::Board>(&rules.map(|rules| (rules, &["random"][..])));
}

#[test]
#[ignore = "needs the release's program"]
fn half_finished_tournaments_end_as_the_release_ends_them() {
    let games = [
        "game = 'connect4'\nopening = 3",
        "game = 'mastermind'",
        "game = 'battleship'\nrules = { size = 6, fleet = [3, 2] }",
        "game = 'souls'\ncontent = 'content.toml'",
    ];
    let players =
        "[players]\na = 'random'\nb = 'random'\nc = 'random'\n'Jörg' = 'random'\ne = 'cmd:false'";
    for game in games {
        for format in ["knock-out", "round-robin", "groups"] {
            let contest =
                Contest::new(&format!("{game}\nformat = '{format}'\nseed = 3\n{players}"));
            fs::copy("tests/v1/content.toml", contest.path("content.toml")).unwrap();
            let standings = |program| {
                json(&run_in(
                    contest.0.path(),
                    program,
                    "tournament cup.toml --out out --json",
                    "",
                ))
            };
            let whole = standings(RELEASED);

            // As after a kill, the last line is torn.
            let journal = contest.journal();
            let half = &journal.as_bytes()[..2 * journal.len() / 3];
            fs::write(contest.path("out/journal.jsonl"), half).unwrap();
            let resumed = standings(PROGRAM);
            assert!(
                keeps_json(&whole, &resumed),
                "{game} {format}\n{whole}\n{resumed}"
            );
            assert!(
                contest
                    .journal()
                    .starts_with(journal.lines().next().unwrap())
            );
        }
    }
}

#[test]
#[ignore = "needs the release's program"]
fn saved_games_go_on_as_the_release_goes_on() {
    let games = [
        ("connect4 columns=9", "4\n", "5\n"),
        ("mastermind", "1122\n", "3344\n"),
        ("battleship size=6 fleet=3,2", "A1h\nA3h\nF6\n", "E1\n"),
        ("souls class=cleric", "1\n", "guard\n"),
    ];
    for (game, before, after) in games {
        let [old, new] = [RELEASED, PROGRAM].map(|program| {
            let folder = tempfile::tempdir().unwrap();
            let words = format!("play {game} --against random --seed 5 --save save");
            let save_after = |program, input| {
                run_in(folder.path(), program, &words, input);
                fs::read_to_string(folder.path().join("save")).unwrap()
            };
            [save_after(RELEASED, before), save_after(program, after)]
        });
        assert_ne!(old[0], old[1]);
        assert_eq!(old, new);
    }
}
