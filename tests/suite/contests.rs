//! `match`, `tournament` and `replay` among built-in players.

use crate::program::{Ran, command, encodings, feed, run};
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
};

/// A tournament file in a folder of its own.
pub struct Contest(pub tempfile::TempDir);

impl Contest {
    pub fn new(file: &str) -> Contest {
        let contest = Contest(
            tempfile::Builder::new()
                .prefix("a class ä")
                .tempdir()
                .unwrap(),
        );
        fs::write(contest.path("cup.toml"), file).unwrap();
        contest
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, flags: &str) -> std::process::Command {
        let mut command = command(&["tournament"]);
        command
            .arg(self.path("cup.toml"))
            .arg("--out")
            .arg(self.path("out"))
            .args(flags.split_whitespace());
        command
    }

    pub fn run(&self, flags: &str) -> Ran {
        feed(&mut self.command(flags), b"")
    }

    pub fn journal(&self) -> String {
        fs::read_to_string(self.path("out/journal.jsonl")).unwrap_or_default()
    }

    /// Without the times of the moves, on which no two runs agree.
    pub fn sorted_journal(&self) -> Vec<String> {
        let untimed = |line: &str| match line.split_once(r#","times":"#) {
            Some((before, after)) => format!("{before}{}", after.split_once("]]").unwrap().1),
            None => line.into(),
        };
        let mut lines: Vec<String> = self.journal().lines().map(untimed).collect();
        lines.sort();
        lines
    }
}

pub fn json(ran: &Ran) -> Value {
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"))
}

pub fn replay(path: &Path, flags: &[&str]) -> Ran {
    feed(command(&["replay"]).arg(path).args(flags), b"")
}

const LEAGUE: &str = "game = 'connect4'\nformat = 'round-robin'\ngames = 10\nopening = 3\nseed = 5\n\
                      [players]\n'=1+1' = 'random'\n'Jürgen Groß' = 'minimax:2'\nthird = 'minimax:3'\n";

#[test]
fn a_match_counts_from_both_sides() {
    insta::assert_snapshot!(
        run(
            "match connect4 minimax:4 minimax:2 --games 40 --opening 2 --seed 1",
            ""
        )
        .stdout
    );
    let result = json(&run("match connect4 random best --games 4 --json", ""));
    assert_eq!(
        (
            &result["games"],
            &result["players"][0]["name"],
            &result["players"][0]["losses"]
        ),
        (&4.into(), &"random".into(), &4.into())
    );
}

#[test]
fn two_legs_of_the_same_player_are_a_draw_and_skill_wins_them() {
    for game in ["mastermind", "souls"] {
        assert_eq!(
            json(&run(
                &format!("match {game} best best --games 2 --json"),
                ""
            ))["players"][0]["draws"],
            2
        );
        let best = &json(&run(
            &format!("match {game} best random --games 30 --seed 1 --json"),
            "",
        ))["players"][0];
        assert!(
            best["wins"].as_u64() > best["losses"].as_u64(),
            "{game}: {best}"
        );
    }
}

#[test]
fn a_knock_out_of_any_size_has_one_winner_and_a_bounded_tie_break() {
    for count in 2..=9 {
        let players: String = (0..count)
            .map(|index| format!("p{index} = 'best'\n"))
            .collect();
        let result = json(
            &Contest::new(&format!(
                "game = 'connect4'\nrules = {{ columns = 4, rows = 4 }}\n[players]\n{players}"
            ))
            .run("--json"),
        );
        // Every game is drawn, so each tie takes its two games and three more pairs, and the seeding decides.
        assert_eq!(
            (&result["winner"], &result["games"]),
            (&"p0".into(), &(8 * (count - 1)).into())
        );
    }
}

#[test]
fn groups_lead_to_a_knock_out() {
    let players = (1..=6)
        .map(|depth| format!("'minimax:{depth}', "))
        .collect::<String>();
    let file = format!(
        "game = 'connect4'\nformat = 'groups'\ngames = 4\nopening = 2\nseed = 2\nplayers = [{players} 'random']"
    );
    insta::assert_snapshot!(Contest::new(&file).run("").stdout);
}

#[test]
#[ignore = "slow"]
fn jobs_encodings_and_shards_change_no_game() {
    let whole = Contest::new(LEAGUE);
    let table = whole.run("--jobs 1").stdout;
    insta::assert_snapshot!(fs::read_to_string(whole.path("out/standings.csv")).unwrap());
    for bytes in encodings(
        &LEAGUE
            .replace("game =", "\n  GAME\u{a0} =")
            .replace("round-robin", "Round Robin"),
    ) {
        let other = Contest::new("");
        fs::write(other.path("cup.toml"), bytes).unwrap();
        assert_eq!(
            (other.run("--jobs 8").stdout, other.sorted_journal()),
            (table.clone(), whole.sorted_journal())
        );
    }
    let shared = Contest::new(LEAGUE);
    assert!(
        ["1/3", "2/3", "3/3", "1/2"]
            .iter()
            .all(|shard| shared.run(&format!("--shard {shard}")).code == Some(0))
    );
    assert_eq!(
        (shared.run("").stdout, shared.journal().lines().count()),
        (table, 1)
    );
}

#[test]
#[ignore = "slow"]
fn a_journal_that_is_cut_anywhere_resumes_to_the_same_games() {
    let contest = Contest::new(LEAGUE);
    let (table, journal, games) = (
        contest.run("").stdout,
        contest.journal(),
        contest.sorted_journal(),
    );
    let umlaut = journal.rfind('ü').unwrap() + 1;
    for cut in (0..journal.len())
        .step_by(397)
        .chain([umlaut, journal.len() - 1, journal.len() - 2])
    {
        fs::write(
            contest.path("out/journal.jsonl"),
            &journal.as_bytes()[..cut],
        )
        .unwrap();
        assert_eq!(
            (contest.run("").stdout, contest.sorted_journal()),
            (table.clone(), games.clone()),
            "cut at {cut}"
        );
    }
}

#[test]
fn a_changed_file_is_refused_and_a_drawn_seed_is_kept() {
    let contest = Contest::new(&LEAGUE.replace("seed = 5", ""));
    let (first, journal) = (contest.run(""), contest.journal());
    assert_eq!(contest.run("").stdout, first.stdout);
    fs::write(
        contest.path("cup.toml"),
        LEAGUE.replace("seed = 5", "").replace("10", "8"),
    )
    .unwrap();
    assert!(
        contest
            .run("")
            .stderr
            .contains("differs in its games (10 then, 8 now)")
    );
    assert_eq!(contest.journal(), journal);
}

#[test]
fn mistakes_in_the_file_are_named() {
    let files = [
        "gmae = 'connect4'",
        "game = 'connect4'\nmove_time = 'soon'",
        "game = 'connect4'\ngames = 0",
        "game = 'connect4'\nplayers = ['best']",
        "game = 'connect4'\nplayers = ['best', 'best']",
        "game = 'connect4'\nplayers = ['best', 'bot.py']",
        "game = 'connect4'\n[players]\na = 'best'\nseed = 4",
        "game = 'connect4'\nrules = { colums = 5 }\nplayers = ['best', 'random']",
        "game = 'souls'\nopening = 2\nplayers = ['best', 'random']",
        "game = 'connect4'\nformat = 'groups'\nplayers = ['best', 'random']",
        "game = connect4",
    ];
    let message = |file| {
        let contest = Contest::new(file);
        let ran = contest.run("");
        assert!(ran.code == Some(1) && !contest.path("out").exists());
        ran.stderr.replace(contest.0.path().to_str().unwrap(), "")
    };
    insta::assert_snapshot!(files.map(message).concat());
}

#[test]
fn replay_shows_a_game_and_notices_a_forged_one() {
    let contest = Contest::new(LEAGUE);
    contest.run("");
    insta::assert_snapshot!(
        replay(&contest.path("out/journal.jsonl"), &["--game", "0-0-1-1"]).stdout
    );
    let line = contest
        .sorted_journal()
        .into_iter()
        .find(|line| line.contains("\"winner\":1"))
        .unwrap();
    let replayed = |bytes: &[u8]| {
        fs::write(contest.path("one"), bytes)
            .map(|()| replay(&contest.path("one"), &[]))
            .unwrap()
    };
    assert!(
        encodings(&format!("# the final\n\n{line}\n"))
            .iter()
            .all(|bytes| replayed(bytes).code == Some(0))
    );
    for (from, to, complaint) in [
        ("\"winner\":1", "\"winner\":0", "another winner"),
        ("\"moves\":\"", "\"moves\":\"9 ", "move 1"),
        ("record\":1", "record\":2", "a newer spielzug"),
    ] {
        assert!(
            replayed(line.replace(from, to).as_bytes())
                .stderr
                .contains(complaint)
        );
    }
}

#[test]
fn a_drawn_seed_fits_into_a_float() {
    for _ in 0..3 {
        let result = json(&run("match connect4 random random --json", ""));
        assert!(result["seed"].as_u64().unwrap() < 1 << 53);
    }
}

#[test]
fn the_table_for_excel_has_nothing_that_depends_on_its_language() {
    // Every game is drawn.
    let contest = Contest::new(
        "game = 'connect4'\nformat = 'round-robin'\ngames = 1\nrules = { columns = 4, rows = 4 }\n\
         [players]\n'a;=1+1' = 'best'\n'=1+1' = 'best'\n007 = 'best'\n'山田, \"Ü\"' = 'best'",
    );
    contest.run("");
    let expected = "\u{feff}rank\tname\tpoints\twins\tdraws\tlosses\tforfeits\n\
                    1\ta;=1+1\t1 1/2\t0\t3\t0\t0\n\
                    1\t'=1+1\t1 1/2\t0\t3\t0\t0\n\
                    1\t'007\t1 1/2\t0\t3\t0\t0\n\
                    1\t\"山田, \"\"Ü\"\"\"\t1 1/2\t0\t3\t0\t0\n";
    let bytes = fs::read(contest.path("out/standings-excel.csv")).unwrap();
    let (pairs, _) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(u16::from_le_bytes).collect();
    assert_eq!(String::from_utf16(&units).unwrap(), expected);
}

#[test]
fn a_time_without_a_unit_gets_a_warning() {
    let warning = "1000 has no unit, and is read as seconds; write 1000s or 1000ms\n";
    let contest = Contest::new(&format!("move_time = 1000\nstart_time = '5s'\n{LEAGUE}"));
    let (ran, file) = (contest.run(""), contest.path("cup.toml"));
    let expected = format!("spielzug: {}: line 1: move_time: {warning}", file.display());
    assert_eq!((ran.code, ran.stderr), (Some(0), expected));
    assert!(contest.journal().contains("\"move_ms\":1000000,"));
    assert_eq!(
        run("match connect4 random random --start-time 1000", "").stderr,
        format!("spielzug: --start-time: {warning}")
    );
}
