//! The two referee scripts, with real bots and faulty ones.

use crate::program::{PROGRAM, feed};
use std::process::Command;

fn drives_whole_games(script: [&str; 2]) {
    let result = |game: &str, first: &str, second: &str| {
        let (name, rules) = game.split_once(' ').unwrap_or((game, ""));
        let mut command = Command::new(script[0]);
        command
            .args([script[1], name, first, second])
            .args(rules.split_whitespace())
            .env("SPIELZUG", PROGRAM)
            .env("MS", "60000");
        let ran = feed(&mut command, b"");
        assert_eq!(ran.code, Some(0), "{}", ran.stderr);
        ran.stdout.lines().last().unwrap().to_owned()
    };
    let bot = |player| format!("'{PROGRAM}' --player {player} --seed 1");
    let always = |reply| {
        format!(
            "sh -c 'read l; echo = mock 1; while read l; do echo =======; echo \"{reply}\"; done'"
        )
    };
    assert_eq!(
        result("connect4", &bot("best"), &bot("minimax:4")),
        "result: won red"
    );
    assert_eq!(
        result("connect4 columns=5 rows=4", &bot("best"), &bot("best")),
        "result: draw"
    );
    assert!(
        result("mastermind seed=1", &bot("random"), &bot("best"))
            .starts_with("result: won breaker guesses=")
    );
    // All of its codes are too many for `legal=`.
    assert!(
        result(
            "mastermind seed=1 pins=5 colors=8",
            &bot("best"),
            &bot("knuth")
        )
        .starts_with("result: won breaker")
    );
    assert_eq!(
        result("battleship seed=1", &bot("random"), &bot("density")),
        "result: won second"
    );
    assert!(
        result("souls seed=1 class=cleric", &bot("best"), &bot("best"))
            .starts_with("result: won hero fights=10")
    );
    assert_eq!(
        result("connect4", &always("= 0"), &bot("best")),
        "result: red forfeits: '0' gets message 5"
    );
    assert_eq!(
        result("connect4", &always("= 1 computer=yes"), &always("= 2")),
        "result: won red"
    );
    assert_eq!(
        result("connect4", &bot("best"), &always("? no")),
        "result: yellow forfeits: ? no"
    );
    assert_eq!(
        result("connect4", &bot("best"), &always("= *")),
        "result: yellow forfeits: '*' is no move"
    );
    assert_eq!(
        result("connect4", "true", &bot("best")),
        "result: the first bot forfeits: no reply"
    );
}

#[test]
fn the_shell_referee_drives_whole_games() {
    drives_whole_games(["sh", "protocol/referee.sh"]);
}

#[test]
#[ignore = "needs Python"]
fn the_python_referee_drives_whole_games() {
    drives_whole_games(["python3", "protocol/referee.py"]);
}
