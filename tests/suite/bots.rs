//! The referee against programs that misbehave, and the adapters.

use crate::{
    contests::{Contest, json, replay},
    mocks::{against_random, eventually, forfeits, mock, running},
    program::{PROGRAM, Ran, command, feed},
};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::Value;
use std::{
    fs,
    os::unix::process::ExitStatusExt,
    process::{Command, Stdio},
};

fn check(game: &str, player: &str) -> Ran {
    feed(
        &mut command(&["check", game, player, "--move-time", "5s"]),
        b"",
    )
}

#[test]
fn each_offence_loses_the_game_with_its_reason() {
    let slow = [
        ("hangs", "timeout"),
        ("late", "timeout"),
        ("bare", "timeout"),
        ("deaf", "not-reading"),
    ]
    .map(|case| (case, "300ms"));
    let quick = [
        ("mute", "cannot-start"),
        ("exits", "exited"),
        ("abandons", "exited"),
        ("twice", "answered-twice"),
        ("illegal", "illegal-move"),
        ("zero", "illegal-move"),
        ("refuses", "refused"),
        ("floods", "flood"),
        ("endless", "endless-line"),
    ];
    let linux = [("grows", "memory")]
        .into_iter()
        .filter(|_| cfg!(target_os = "linux"));
    for ((mode, reason), time) in quick
        .into_iter()
        .chain(linux)
        .map(|case| (case, "20s"))
        .chain(slow)
    {
        let contest = against_random(&mock(mode), &format!("move_time = '{time}'\nmemory = 64"));
        let players = &json(&contest.run("--json --jobs 1"))["players"];
        assert_eq!(
            (&players[0]["forfeits"], &players[1]["wins"]),
            (&2.into(), &2.into()),
            "{mode}"
        );
        assert!(
            forfeits(&contest)
                .iter()
                .all(|forfeit| forfeit["reason"] == reason),
            "{mode}: {}",
            contest.journal()
        );
        assert_eq!(
            replay(&contest.path("out/journal.jsonl"), &[]).code,
            Some(0)
        );
    }
}

#[test]
fn the_record_holds_the_evidence() {
    let evidence = |player: &str, key: &str| {
        let contest = against_random(player, "");
        contest.run("");
        forfeits(&contest)[0][key].clone()
    };
    assert_eq!(evidence(&mock("exits"), "stderr"), "out of ideas");
    assert_eq!(evidence(&mock("illegal"), "line"), "= 9 <b>");
    assert_eq!(evidence("cmd:false", "reason"), "cannot-start");
}

#[test]
fn noise_and_a_slow_start_are_no_fault() {
    for (mode, time) in [("noisy", "20s"), ("slow-start", "500ms")] {
        let contest = against_random(&mock(mode), &format!("move_time = '{time}'"));
        assert_eq!(
            json(&contest.run("--json"))["players"][0]["forfeits"],
            0,
            "{}",
            contest.journal()
        );
        let logged = fs::metadata(contest.path("out/logs/0-mock.log")).map_or(0, |log| log.len());
        assert_eq!(logged / 1024, if mode == "noisy" { 1024 } else { 0 });
    }
}

/// The contest's command, without output, behind GNU `env` and one `setting` of it.
#[cfg(target_os = "linux")]
fn through_env(setting: &str, contest: &Contest) -> Command {
    let mut command = Command::new("env");
    command
        .args([setting, PROGRAM])
        .args(contest.command("").get_args())
        // SIGQUIT may leave a core file.
        .current_dir(contest.path(""))
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

#[test]
#[cfg(target_os = "linux")]
fn a_hang_up_that_is_ignored_stays_ignored() {
    let waits = "touch started; until [ -e go ]; do sleep 0.05; done";
    let bot = format!("cmd:sh -c '{waits}; exec \"$0\" --player random' \"{PROGRAM}\"");
    let contest = against_random(&bot, "start_time = '1h'\nmove_time = '1h'");
    let mut referee = through_env("--ignore-signal=HUP", &contest)
        .spawn()
        .unwrap();
    assert!(eventually(|| contest.path("started").exists()));
    kill(Pid::from_raw(referee.id().cast_signed()), Signal::SIGHUP).unwrap();
    fs::write(contest.path("go"), "").unwrap();
    assert!(referee.wait().unwrap().success());
    assert_eq!(forfeits(&contest), [Value::Null, Value::Null]);
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_behind() {
    let cases = [
        ("breeds", "20s", None),
        ("breeds-and-hangs", "300ms", None),
        ("breeds-and-hangs", "1h", Some(Signal::SIGINT)),
        ("breeds-and-hangs", "1h", Some(Signal::SIGTERM)),
        ("breeds-and-hangs", "1h", Some(Signal::SIGHUP)),
        ("breeds-and-hangs", "1h", Some(Signal::SIGQUIT)),
    ];
    for (index, (mode, time, signal)) in cases.into_iter().enumerate() {
        let mark = format!("100.{index}{}", std::process::id());
        let contest = against_random(
            &mock(&format!("{mode} {mark}")),
            &format!("move_time = '{time}'"),
        );
        let mut referee = through_env("--default-signal", &contest).spawn().unwrap();
        if let Some(signal) = signal {
            assert!(eventually(|| running(&mark)
                .iter()
                .any(|stat| stat.contains("(sleep)"))));
            assert!(contest.run("").stderr.contains("another run is using"));
            kill(Pid::from_raw(referee.id().cast_signed()), signal).unwrap();
        }
        let status = referee.wait().unwrap();
        assert_eq!(
            (status.success(), status.signal()),
            (signal.is_none(), signal.map(|signal| signal as i32))
        );
        assert_eq!(
            (running(&mark), forfeits(&contest).len()),
            (vec![], if signal.is_some() { 0 } else { 2 }),
            "{mode}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_bot_is_suspended_unless_that_is_switched_off() {
    for suspend in [true, false] {
        let (waiting, hanging) = (
            format!("200.{}{}", std::process::id(), u8::from(suspend)),
            format!("300.{}{}", std::process::id(), u8::from(suspend)),
        );
        let players = format!(
            "a = '''{}'''\nb = '''{}'''",
            mock(&format!("breeds-and-hangs {hanging}")),
            mock(&format!("fine {waiting}"))
        );
        let contest = Contest::new(&format!(
            "game = 'connect4'\nmove_time = '1h'\nsuspend = {suspend}\n[players]\n{players}"
        ));
        let mut referee = contest.command("--jobs 1").spawn().unwrap();
        assert!(eventually(|| running(&hanging)
            .iter()
            .any(|stat| stat.contains("(sleep)"))));
        let as_expected = eventually(|| {
            running(&waiting)
                .iter()
                .any(|stat| stat.contains(if suspend { ") T " } else { ") S " }))
        });
        kill(Pid::from_raw(referee.id().cast_signed()), Signal::SIGTERM).unwrap();
        referee.wait().unwrap();
        assert!(as_expected);
    }
}

#[test]
fn a_kill_and_a_full_disk_lose_no_game() {
    let [whole, broken] =
        [(); 2].map(|()| against_random(&mock("fine"), "games = 1500\nmove_time = '20s'"));
    let table = whole.run("--json").stdout;
    let mut limited = Command::new("sh");
    limited
        .args([
            "-c",
            "trap '' XFSZ; ulimit -f 40; exec \"$@\"",
            "sh",
            PROGRAM,
        ])
        .args(broken.command("").get_args());
    assert!(
        feed(&mut limited, b"")
            .stderr
            .contains("the same command resumes")
    );
    let mut referee = broken.command("").stdout(Stdio::null()).spawn().unwrap();
    assert!(eventually(|| broken.journal().len() > 60_000));
    referee.kill().and_then(|()| referee.wait()).unwrap();
    assert!(eventually(|| broken.run("--json").stdout == table));
    assert_eq!(broken.sorted_journal(), whole.sorted_journal());
}

#[test]
#[ignore = "slow"]
fn check_names_the_usual_causes() {
    let says = |player: &str, words: &str| {
        let ran = feed(
            &mut command(&[
                "check",
                "connect4",
                player,
                "--move-time",
                "500ms",
                "--start-time",
                "1s",
            ]),
            b"",
        );
        assert!(
            ran.code == Some(1) && ran.stdout.contains(words),
            "{player}: {ran:?}"
        );
    };
    says(&mock("zero"), "counted from 1, not from 0");
    says(&mock("bare"), "must start with '=' and a space");
    says(&mock("twice"), "exactly one line");
    says("cmd:sed 's/hello/= buffered 1/'", "never flushed");
    says("cmd:./missing", "Is the program installed");
    for game in ["connect4", "mastermind", "battleship", "souls"] {
        for player in [
            "cmd:sh protocol/bots/bot.sh".into(),
            format!("cmd:'{PROGRAM}' --player random"),
        ] {
            assert_eq!(check(game, &player).code, Some(0), "{game} {player}");
        }
    }
}

#[test]
fn the_rust_starter_needs_only_rustc_and_may_lie_on_a_path_with_spaces() {
    let contest = Contest::new("");
    assert!(
        Command::new("rustc")
            .arg("protocol/bots/bot.rs")
            .arg("-o")
            .arg(contest.path("my bot"))
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(
        check(
            "connect4",
            &format!("cmd:{}", contest.path("my bot").display())
        )
        .code,
        Some(0)
    );
}

#[test]
#[ignore = "needs Python"]
fn the_python_starter_plays_all_four_games() {
    for game in ["connect4", "mastermind", "battleship", "souls"] {
        assert_eq!(
            check(game, "cmd:python3 protocol/bots/bot.py").code,
            Some(0),
            "{game}"
        );
    }
    assert_eq!(
        feed(
            &mut command(&[
                "check",
                "mastermind",
                "cmd:python3 protocol/bots/bot.py",
                "pins=6"
            ]),
            b""
        )
        .code,
        Some(0)
    );
}

#[test]
#[ignore = "needs Poly/ML and SML/NJ"]
fn solutions_of_both_dialects_and_row_orders_pass_under_both_compilers() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: String| {
        fs::write(folder.path().join(name), text)
            .map(|()| format!("sml:{}", folder.path().join(name).display()))
            .unwrap()
    };
    let [modern, vintage] = ["modern", "vintage"]
        .map(|name| fs::read_to_string(format!("docs/contest/bots/{name}.sml")).unwrap());
    let good = [
        write("top first.sml", modern.clone()),
        write(
            "bottom first.sml",
            modern
                .replace("7 * row + column", "7 * (5 - row) + column")
                .replace("7 * valOf", "35 - 7 * valOf"),
        ),
        write("alt unten.sml", vintage.replace('\n', "\r\n")),
        write(
            "alt oben.sml",
            vintage
                .replace("7 * z + s", "7 * (5 - z) + s")
                .replace("7 * hoehe", "35 - 7 * hoehe"),
        ),
    ];
    let (wrong, broken) = (
        write(
            "wrong.sml",
            modern.replace("(board, 0, 4)", "(board, 0, 5)"),
        ),
        write("broken.sml", modern.replace("local", "lokal")),
    );
    // With a PATH that has no `poly`, SML/NJ is used.
    let without_poly = crate::sml::path_without_poly();
    let paths = [
        std::env::var_os("PATH").unwrap(),
        without_poly.path().into(),
    ];
    let modes = [None, cfg!(target_os = "linux").then_some("--confine")];
    for (path, confined) in paths.iter().flat_map(|path| modes.map(|mode| (path, mode))) {
        let check = |player: &str| {
            feed(
                command(&["check", "connect4", player, "--move-time", "5s"])
                    .args(confined)
                    .env("PATH", path),
                b"",
            )
        };
        good.iter().map(|player| check(player)).for_each(|ran| {
            assert!(
                ran.code == Some(0) && ran.stdout.contains("ok    message 6"),
                "{ran:?}"
            )
        });
        assert!(
            check(&wrong)
                .stdout
                .contains("like a full column: the message is 5, and should be 4")
        );
        assert!(
            check(&broken).stdout.contains("broken.sml"),
            "{:?}",
            check(&broken)
        );
    }
    assert!(
        feed(
            command(&["check", "connect4", &good[0]]).env("PATH", ""),
            b""
        )
        .stderr
        .contains("apt install polyml")
    );
}

#[test]
#[ignore = "needs Python with kaggle-environments"]
fn a_kaggle_agent_plays_as_it_does_on_kaggle() {
    let (agent, contest) = ("docs/contest/bots/connectx.py", Contest::new(""));
    let real = feed(
        Command::new("python3").args(["tests/bots/against_kaggle.py", agent]),
        b"",
    );
    let player = format!("kaggle:{agent}");
    feed(
        command(&[
            "match", "connect4", &player, &player, "--games", "1", "--out",
        ])
        .arg(contest.path("out")),
        b"",
    );
    let record: Value = serde_json::from_str(contest.journal().lines().nth(1).unwrap()).unwrap();
    assert_eq!(
        real.stdout
            .lines()
            .last()
            .and_then(|line| line.strip_prefix("moves: ")),
        record["legs"][0]["moves"].as_str(),
        "{real:?}"
    );
    assert!(record["forfeit"].is_null());
}

/// A shell that starts the referee with `exec` leaves its own children to it, and their orphans.
#[test]
#[cfg(target_os = "linux")]
fn processes_that_no_bot_started_are_left_alone() {
    let contest = against_random(&mock("slow-start"), "");
    // Each waits for the end of the referee, whose id is `$$`, and then leaves a file.
    let script = r#"
        wait_and_touch='while [ -e /proc/$0/fd/0 ]; do sleep 0.05; done; touch $1'
        sh -c "$wait_and_touch" $$ child &
        (sleep 0.3; setsid sh -c "$wait_and_touch" $$ orphan &) &
        exec "$@""#;
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script, "sh", PROGRAM])
        .args(contest.command("").get_args())
        .current_dir(contest.path(""));
    let ran = feed(&mut shell, b"");
    assert!(ran.stdout.contains("2 games"), "{ran:?}");
    assert!(contest.path("child").exists() && contest.path("orphan").exists());
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Poly/ML"]
fn ctrl_c_leaves_no_temporary_folder() {
    let contest = against_random("sml:endless.sml", "start_time = '1h'");
    fs::write(
        contest.path("endless.sml"),
        "fun f () = f (); val () = f ();",
    )
    .unwrap();
    fs::create_dir(contest.path("tmp")).unwrap();
    let temporary = || fs::read_dir(contest.path("tmp")).unwrap().count();
    let mut referee = through_env("--default-signal", &contest)
        .env("TMPDIR", contest.path("tmp"))
        .spawn()
        .unwrap();
    assert!(eventually(|| temporary() > 0));
    kill(Pid::from_raw(referee.id().cast_signed()), Signal::SIGINT).unwrap();
    referee.wait().unwrap();
    assert_eq!(temporary(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_or_closed_stderr_is_no_panic() {
    let cases = [
        (&["play", "connect4"][..], 0),
        (&["match", "connect4", "random", &mock("illegal")], 0),
        (&["replay", "no-such-file"], 1),
        (&["--no-such-flag"], 2),
    ];
    for (arguments, code) in cases {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let (_, unread) = std::io::pipe().unwrap();
        let mut closed = Command::new("sh");
        closed
            .args(["-c", "exec \"$0\" \"$@\" 2>&-", PROGRAM])
            .args(arguments);
        for output in [
            command(arguments).stderr(full).output(),
            command(arguments).stderr(unread).output(),
            closed.output(),
        ] {
            assert_eq!(output.unwrap().status.code(), Some(code), "{arguments:?}");
        }
    }
}

#[test]
fn what_the_machine_lacks_stops_the_run_and_costs_no_game() {
    let cases = [
        (
            "cmd:no-such-interpreter bot.sh",
            "no-such-interpreter cannot be started",
        ),
        ("cmd:./bot", "bot cannot be started"),
        ("cmd:sh bot.sh", "there is no file"),
        ("cmd:sh bots/ann", "there is no file"),
        ("cmd:env A=b.sh sh -e bot.sh", "there is no file"),
    ];
    for (player, cause) in cases {
        let contest = against_random(player, "move_time = '1h'");
        let ran = contest.run("");
        let is_named = ran.stderr.contains("the player 'mock'") && ran.stderr.contains(cause);
        assert!(ran.code == Some(1) && is_named, "{ran:?}");
        assert_eq!(forfeits(&contest).len(), 0);
        if player == "cmd:sh bot.sh" {
            fs::copy("protocol/bots/bot.sh", contest.path("bot.sh")).unwrap();
            assert_eq!(contest.run("").code, Some(0));
            assert_eq!(forfeits(&contest), [Value::Null, Value::Null]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn too_many_open_files_cost_no_game() {
    // One limit after the other, so that each place at which a file is opened runs out once.
    let mut codes = Vec::new();
    for limit in 4..=32 {
        let bot = format!("cmd:\"{PROGRAM}\" --player random");
        let contest = against_random(&bot, "move_time = '1h'\nstart_time = '1h'");
        let mut limited = Command::new("sh");
        limited
            .args([
                "-c",
                &format!("ulimit -n {limit}; exec \"$0\" \"$@\""),
                PROGRAM,
            ])
            .args(contest.command("--jobs 1").get_args());
        let ran = feed(&mut limited, b"");
        assert!(
            forfeits(&contest).iter().all(Value::is_null),
            "{limit}: {ran:?}"
        );
        codes.push(ran.code);
    }
    codes.dedup();
    assert_eq!(codes, [Some(1), Some(0)]);
}

#[test]
fn a_file_that_is_no_program_forfeits() {
    use std::os::unix::fs::PermissionsExt;
    let contest = against_random("cmd:./bot", "");
    fs::write(contest.path("bot"), "#!/bin/sh\r\n").unwrap();
    fs::set_permissions(contest.path("bot"), fs::Permissions::from_mode(0o755)).unwrap();
    assert_eq!(contest.run("").code, Some(0));
    assert_eq!(forfeits(&contest)[0]["reason"], "cannot-start");
}
