//! A bot is charged with the time that it has had, whatever else the machine does.

use crate::{
    contests::{Contest, json},
    mocks::{MOCK, against_random, forfeits, mock},
    program::{PROGRAM, Ran, feed},
};
use serde_json::Value;
use std::{
    fs,
    process::{Child, Command},
};

/// Busy processes on one core, which end when this is dropped.
struct Load {
    core: String,
    processes: Vec<Child>,
}

impl Load {
    fn of(processes: usize) -> Load {
        let status = fs::read_to_string("/proc/self/status").unwrap();
        let allowed = status
            .split("Cpus_allowed_list:")
            .nth(1)
            .unwrap()
            .trim_start();
        let core: String = allowed.chars().take_while(char::is_ascii_digit).collect();
        let busy = |_| {
            let spin = ["-c", &core, "sh", "-c", "while :; do :; done"];
            Command::new("taskset").args(spin).spawn().unwrap()
        };
        Load {
            processes: (0..processes).map(busy).collect(),
            core,
        }
    }

    /// Runs the contest on that same core.
    fn run(&self, contest: &Contest) -> Ran {
        let mut command = Command::new("taskset");
        command
            .args(["-c", &self.core, PROGRAM])
            .args(contest.command("").get_args());
        feed(&mut command, b"")
    }
}

impl Drop for Load {
    fn drop(&mut self) {
        for process in &mut self.processes {
            process.kill().and_then(|()| process.wait()).unwrap();
        }
    }
}

#[test]
#[ignore = "slow"]
fn under_load_a_bot_keeps_its_time_however_it_is_started() {
    // With a sixth of a core, 70 ms of work take more than 400 ms.
    let load = Load::of(5);
    let wrappers = ["exec", "", "setsid -w"];
    for wrapper in wrappers {
        let contest = against_random("cmd:sh run.sh", "games = 1\nmove_time = '100ms'");
        let script = format!("{wrapper} sh '{MOCK}' thinks 7\nexit");
        fs::write(contest.path("run.sh"), script).unwrap();
        let ran = load.run(&contest);
        assert_eq!(forfeits(&contest), [Value::Null], "{wrapper}: {ran:?}");
    }
}

#[test]
fn under_load_a_slow_bot_still_loses() {
    let load = Load::of(3);
    for mode in ["thinks 30", "late"] {
        let contest = against_random(&mock(mode), "games = 1\nmove_time = '100ms'");
        load.run(&contest);
        assert_eq!(forfeits(&contest)[0]["reason"], "timeout", "{mode}");
    }
}

#[test]
fn a_busy_child_earns_no_time() {
    // Its own work would fit into the limit, but its child has had as much.
    let contest = against_random(&mock("crowds 35"), "games = 1\nmove_time = '400ms'");
    Load::of(0).run(&contest);
    assert_eq!(forfeits(&contest)[0]["reason"], "timeout");
}

#[test]
fn a_pause_of_the_machine_is_no_forfeit() {
    let contest = against_random(&mock("pauses 'sleep 1'"), "move_time = '200ms'");
    let ran = contest.run("--json --jobs 1");
    assert_eq!(json(&ran)["players"][0]["forfeits"], 0);
}

#[test]
fn a_game_in_doubt_is_played_again_and_at_last_stops_the_run() {
    let once = "pauses '[ -e again ] || { touch again; think 60; }'";
    let contest = against_random(&mock(once), "games = 1\nmove_time = '100ms'");
    let ran = Load::of(0).run(&contest);
    assert!(
        ran.stderr.contains("game 0-0-1-0 does not count"),
        "{ran:?}"
    );
    assert_eq!(forfeits(&contest), [Value::Null]);

    let contest = against_random(&mock("pauses 'think 60'"), "move_time = '100ms'");
    let ran = Load::of(0).run(&contest);
    assert!(
        ran.code == Some(1) && ran.stderr.contains("(the load is "),
        "{ran:?}"
    );
    assert_eq!(forfeits(&contest).len(), 0);
}

#[test]
#[ignore = "needs Python"]
fn children_whose_time_the_kernel_drops_earn_no_time() {
    let contest = against_random(
        "cmd:python3 bot.py hides_its_time",
        "games = 1\nmove_time = '1s'\nstart_time = '1h'",
    );
    fs::copy("tests/bots/confined.py", contest.path("bot.py")).unwrap();
    let ran = contest.run("");
    assert_eq!(forfeits(&contest)[0]["reason"], "timeout", "{ran:?}");
    assert!(!ran.stderr.contains("does not count"), "{ran:?}");
}

#[test]
fn a_reserve_pays_for_slow_moves_until_it_is_used_up() {
    // Each move takes a second, of which the reserve pays 0.9.
    let contest = against_random(
        &mock("late"),
        "games = 1\nmove_time = '100ms'\nreserve = '2200ms'",
    );
    let table = contest.run("").stdout;
    let record: Value = serde_json::from_str(contest.journal().lines().nth(1).unwrap()).unwrap();
    assert_eq!(record["forfeit"]["reason"], "timeout");
    let detail = record["forfeit"]["detail"].as_str().unwrap();
    assert!(detail.ends_with("the rest of its reserve"), "{detail}");
    let counts = [0, 1].map(|seat| record["times"][seat].as_array().unwrap().len());
    assert_eq!(counts, [2, 0], "{record}");
    assert!(table.contains("forfeits  mean ms  longest ms\n"), "{table}");
    let times = fs::read_to_string(contest.path("out/times.csv")).unwrap();
    let (mean, longest) = times
        .trim()
        .strip_prefix("name,mean_ms,longest_ms\nmock,")
        .unwrap()
        .split_once(',')
        .unwrap();
    assert!(
        [500.0, mean.parse().unwrap(), longest.parse().unwrap()].is_sorted(),
        "{times}"
    );
}

#[test]
fn a_bot_is_told_its_reserve_which_is_whole_again_in_each_game() {
    let contest = against_random(&mock("echoes"), "move_time = '1m'\nreserve = '5s'");
    contest.run("");
    let log = fs::read_to_string(contest.path("out/logs/0-mock.log")).unwrap();
    assert!(
        log.lines().count() > 5
            && log
                .lines()
                .all(|line| line.contains(" ms=60000 reserve=5000 history=")),
        "{log}"
    );
}
