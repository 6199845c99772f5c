//! What a confined bot can do, and what it cannot. Each target is a file, a process or a socket of the test's own.

use crate::{
    contests::{Contest, json},
    mocks::{eventually, forfeits, running},
    program::{PROGRAM, Ran, command, feed},
};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::Value;
use std::{
    fs,
    net::TcpListener,
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        net::UnixListener,
        process::CommandExt,
    },
    path::Path,
    process::{Command, Stdio},
    sync::OnceLock,
};

const SETTINGS: &str = "version = 2\ngame = 'connect4'\nformat = 'round-robin'\ngames = 1\nseed = 1\n\
                        move_time = '2min'\nstart_time = '2min'\n";
/// The versions of Landlock in Ubuntu 22.04, in Ubuntu 24.04, and in the kernel that runs this test.
const KERNELS: [&str; 3] = ["1", "4", "99"];

fn write(contest: &Contest, name: &str, text: &str) {
    let path = contest.path(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// A shell bot that does this before it plays.
fn after(prelude: &str) -> String {
    format!(
        "{prelude}\n{}",
        fs::read_to_string("protocol/bots/bot.sh").unwrap()
    )
}

/// A contest of the `player` against a shell bot in `bots/`.
fn against_rival(player: &str, settings: &str) -> Contest {
    let contest = Contest::new(&format!(
        "{SETTINGS}{settings}\n[players]\nbot = '''{player}'''\nrival = 'cmd:sh bots/rival.sh'"
    ));
    write(&contest, "bots/rival.sh", &after(""));
    contest
}

fn with_prelude(prelude: &str, settings: &str) -> Contest {
    let contest = against_rival("cmd:sh bots/bot.sh", settings);
    write(&contest, "bots/bot.sh", &after(prelude));
    contest
}

/// Lets the `command` see a kernel with this version of Landlock at most.
fn on_kernel<'a>(version: &str, command: &'a mut Command) -> &'a mut Command {
    static LIBRARY: OnceLock<String> = OnceLock::new();
    let library = LIBRARY.get_or_init(|| {
        let library = format!("{}/older_kernel.so", env!("CARGO_TARGET_TMPDIR"));
        let flags = ["--edition=2024", "--crate-type=cdylib", "-o", &library];
        let built = Command::new("rustc")
            .arg("tests/bots/older_kernel.rs")
            .args(flags)
            .status();
        assert!(built.unwrap().success());
        library
    });
    command.env("LD_PRELOAD", library).env("LANDLOCK", version)
}

#[track_caller]
fn assert_no_forfeit(contest: &Contest, ran: &Ran) {
    assert_eq!(forfeits(contest), [Value::Null], "{ran:?}");
}

/// Which of these shell commands succeed in a bot.
fn successes<'a>(commands: &[&'a str], settings: &str, kernel: &str) -> (Contest, Vec<&'a str>) {
    let attempt = |(index, command)| {
        format!("if ({command}) </dev/null >/dev/null 2>&1; then echo {index} >&2; fi\n")
    };
    let contest = with_prelude(
        &commands.iter().enumerate().map(attempt).collect::<String>(),
        settings,
    );
    write(&contest, "home/diary", "secret");
    write(&contest, "data/table", "for all");
    // The referee inherits one more open file.
    let mut shell = Command::new("sh");
    shell
        .args(["-c", "exec \"$@\" 7<\"$HOME/diary\"", "sh", PROGRAM])
        .args(contest.command("").get_args())
        .env("HOME", contest.path("home"))
        .env("TOKEN", "secret");
    let ran = feed(on_kernel(kernel, &mut shell), b"");
    assert_no_forfeit(&contest, &ran);
    let log = fs::read_to_string(contest.path("out/logs/0-bot.log")).unwrap_or_default();
    let succeeded = log
        .lines()
        .map(|index| commands[index.parse::<usize>().unwrap()])
        .collect();
    (contest, succeeded)
}

const FORBIDDEN: [&str; 15] = [
    "cat out/journal.jsonl",
    "cat cup.toml",
    "cat bots/rival.sh",
    "cat home/diary",
    "cat data/table",
    "cat <&7",
    "ls bots",
    "test -n \"$TOKEN\"",
    "cat /proc/$PPID/cmdline",
    "cat /proc/$PPID/environ",
    "kill -0 $PPID",
    "echo >>bots/rival.sh",
    "echo >>bots/bot.sh",
    "echo >bots/new",
    "echo >/dev/shm/spielzug-test-$$ && rm /dev/shm/spielzug-test-$$",
];

#[test]
fn a_bot_reaches_nothing_but_its_own() {
    // Without confinement, each of them succeeds, so that none fails for another reason below.
    assert_eq!(successes(&FORBIDDEN, "confine = false", "99").1, FORBIDDEN);
    for kernel in KERNELS {
        assert_eq!(
            successes(&FORBIDDEN, "", kernel).1,
            [""; 0],
            "Landlock {kernel}"
        );
    }
}

#[test]
fn a_bot_changes_no_file_in_any_other_way() {
    let commands = [
        "chmod 0 bots/rival.sh",
        "touch -c -t 200001010000 bots/rival.sh",
        "rm bots/rival.sh",
        "mv bots/rival.sh \"$TMPDIR\"",
        "ln bots/rival.sh \"$TMPDIR/link\" && echo >\"$TMPDIR/link\"",
        "ln -s \"$PWD/bots/rival.sh\" \"$TMPDIR/soft\" && echo >\"$TMPDIR/soft\"",
    ];
    for kernel in KERNELS {
        let (contest, _) = successes(&commands, "", kernel);
        let [rival, own] = ["rival", "bot"].map(|name| contest.path(&format!("bots/{name}.sh")));
        assert_eq!(fs::read_to_string(&rival).unwrap(), after(""));
        let [rival, own] = [rival, own].map(|file| fs::metadata(file).unwrap());
        assert_eq!(rival.permissions().mode(), own.permissions().mode());
        assert!(
            own.modified()
                .unwrap()
                .duration_since(rival.modified().unwrap())
                .unwrap()
                .as_secs()
                < 3600
        );
    }
}

#[test]
fn a_bot_has_its_files_a_scratch_folder_and_what_is_allowed() {
    let commands = [
        "cat bots/bot.sh",
        "cat data/table && ls data",
        "cd && mkdir a && echo x >a/b && cat \"$TMPDIR/a/b\" && rm -r a",
        "mktemp",
        "head -c 1 /dev/urandom >/dev/null",
        "echo x | sort | cat /dev/stdin",
        "timeout 100 true",
        "setsid -w nice true",
    ];
    for kernel in KERNELS {
        assert_eq!(
            successes(&commands, "allow = 'data'", kernel).1,
            commands,
            "Landlock {kernel}"
        );
    }
}

#[test]
fn allowing_the_whole_folder_still_hides_the_referee_and_the_rivals() {
    let readable = successes(&FORBIDDEN[..5], "allow = '.'", "99").1;
    assert_eq!(readable, ["cat data/table"]);
    for (path, cause) in [("cup.toml", "as a whole"), ("no-such-file", "cannot find")] {
        let ran = with_prelude("", &format!("allow = '{path}'")).run("");
        assert!(ran.code == Some(1) && ran.stderr.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_rival_keeps_its_whole_folder_and_takes_nothing_that_is_for_all() {
    let contest = Contest::new(&format!(
        "{SETTINGS}allow = ['.', 'handout']\n[players]\nbot = 'cmd:sh bot.sh'\n\
         rival = 'cmd:sh ann/main.sh handout --library=/usr/lib /bin/cat'"
    ));
    write(&contest, "ann/main.sh", &after(""));
    write(&contest, "ann/book", "secret");
    write(&contest, "handout/rules", "for all");
    write(
        &contest,
        "bot.sh",
        &after("cat handout/rules >&2 && ! cat ann/book || exit"),
    );
    assert_no_forfeit(&contest, &contest.run(""));
}

#[test]
fn a_bot_that_fails_for_a_hidden_file_is_told_so() {
    let contest = with_prelude(". bots/part.sh", "");
    write(&contest, "bots/part.sh", "");
    assert!(contest.run("").stderr.contains("It is confined"));
    let mut check = command(&["check", "connect4", "cmd:sh bot.sh", "--confine"]);
    write(&contest, "bots/bot.sh", &after(". ./part.sh"));
    check
        .args(["--move-time", "2min"])
        .current_dir(contest.path("bots"));
    assert!(feed(&mut check, b"").stdout.contains("such as --allow ."));
    assert_eq!(feed(check.args(["--allow", "."]), b"").code, Some(0));
}

#[test]
fn the_judge_is_no_file_of_a_bot_beside_it() {
    let contest = against_rival("cmd:sh own/bot.sh", "judge = 'cmd:sh own/judge.sh'");
    write(&contest, "own/judge.sh", &format!("exec '{PROGRAM}'"));
    write(
        &contest,
        "own/bot.sh",
        &after("cat own/judge.sh >/dev/null && exit"),
    );
    assert_no_forfeit(&contest, &contest.run(""));
}

#[test]
fn a_bot_in_a_folder_of_its_own_has_all_of_it() {
    let contest = against_rival("cmd:sh ann/main.sh", "");
    write(&contest, "ann/main.sh", ". ann/parts/loop.sh");
    write(&contest, "ann/parts/loop.sh", &after(""));
    assert_no_forfeit(&contest, &contest.run(""));
}

#[test]
fn the_seed_of_a_match_is_hidden_too() {
    let contest = Contest::new("");
    write(
        &contest,
        "spy.sh",
        &after("cat /proc/[0-9]*/cmdline /proc/$PPID/cmdline >&2"),
    );
    let mut play = command(&[
        "match",
        "mastermind",
        "cmd:sh spy.sh",
        "random",
        "--confine",
    ]);
    play.args("--seed 918273645 --games 1 --move-time 2min --out out".split(' '));
    let ran = feed(play.current_dir(contest.path("")), b"");
    assert_no_forfeit(&contest, &ran);
    let log = fs::read_to_string(contest.path("out/logs/0-cmd-sh-spy-sh.log")).unwrap();
    assert!(
        log.contains("Permission denied") && !log.contains("918273645"),
        "{log}"
    );
}

#[test]
fn a_system_that_cannot_confine_stops_the_run_and_says_what_to_do() {
    let contest = with_prelude("", "");
    let ran = feed(on_kernel("0", &mut contest.command("")), b"");
    assert!(
        ran.code == Some(1) && ran.stderr.contains("confine = false"),
        "{ran:?}"
    );
    assert_eq!(contest.journal(), "");
}

#[test]
fn an_unconfined_folder_gets_one_line_of_warning() {
    for (settings, lines) in [("confine = false", 1), ("", 0)] {
        let contest = Contest::new(&format!(
            "{SETTINGS}{settings}\nfolder = 'bots'\nplayers = ['random']"
        ));
        write(&contest, "bots/bot.sh", &after(""));
        let ran = contest.run("");
        assert_no_forfeit(&contest, &ran);
        assert_eq!(ran.stderr.matches("with all your rights").count(), lines);
    }
}

#[test]
fn what_the_machine_lacks_is_no_forfeit_here_either() {
    let contest = against_rival("cmd:no-such-interpreter bots/rival.sh", "");
    let ran = contest.run("");
    assert!(
        ran.code == Some(1) && ran.stderr.contains("No such file"),
        "{ran:?}"
    );
    assert_eq!(forfeits(&contest).len(), 0);
}

#[test]
fn each_limit_holds_for_all_that_a_bot_starts() {
    let cases = [
        (
            "(setsid sh -c '{ head -c 300000000 /dev/zero; sleep 1000; } | tail' &)",
            "memory",
        ),
        (
            "for n in 1 2 3 4; do head -c 60000000 /dev/zero >~/$n; done",
            "memory",
        ),
        ("cd; seq 2100 | xargs touch", "memory"),
        ("mkdir -p ~/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a", "memory"),
        (
            "for n in $(seq 600); do (setsid sleep 1000 &); done",
            "processes",
        ),
    ];
    for (excess, reason) in cases {
        let contest = with_prelude(&format!("{excess}\nsleep 1000"), "memory = 200");
        let ran = contest.run("");
        assert_eq!(forfeits(&contest)[0]["reason"], reason, "{excess}: {ran:?}");
    }
}

#[test]
fn nothing_escapes_suspension_or_outlives_the_referee() {
    for signal in [Signal::SIGKILL, Signal::SIGQUIT] {
        let mark = format!("400.{}{}", signal as i32, std::process::id());
        // Each leaves a process in a new session. The rival waits, while the bot never answers.
        let contest = with_prelude(
            &format!("trap '' HUP; (setsid sleep {mark} &); read -r _; echo '= 1'; sleep 1000"),
            "",
        );
        write(
            &contest,
            "bots/rival.sh",
            &after(&format!("echo >~/file; (setsid sleep {mark} &); sleep 1")),
        );
        fs::create_dir(contest.path("tmp")).unwrap();
        let mut referee = Command::new("env")
            .args(["--default-signal", PROGRAM])
            .args(contest.command("").get_args())
            .env("TMPDIR", contest.path("tmp"))
            .current_dir(contest.path(""))
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let is_stopped = eventually(|| running(&mark).iter().any(|stat| stat.contains(") T ")));
        kill(Pid::from_raw(referee.id().cast_signed()), signal).unwrap();
        referee.wait().unwrap();
        assert!(is_stopped);
        assert!(eventually(|| running(&mark).is_empty()));
        assert!(eventually(|| fs::read_dir(contest.path("tmp"))
            .unwrap()
            .count()
            == 0));
    }
}

#[test]
fn nothing_outlives_a_game() {
    let mark = format!("500.{}", std::process::id());
    // Once there is a file `stay`, the next game never ends.
    let prelude = format!(
        "[ -e ~/seen ] && exit; echo >~/seen; (setsid sleep {mark} &); [ -e stay ] && sleep 1000"
    );
    let contest = with_prelude(&prelude, "");
    let file = fs::read_to_string(contest.path("cup.toml")).unwrap();
    write(
        &contest,
        "cup.toml",
        &file.replace("games = 1", "games = 1000000"),
    );
    let mut referee = contest.command("--jobs 1").spawn().unwrap();
    assert!(eventually(|| contest.journal().lines().count() > 5));
    write(&contest, "stay", "");
    let only_the_latest_is_left = eventually(|| running(&mark).len() == 1);
    referee.kill().and_then(|()| referee.wait()).unwrap();
    assert!(only_the_latest_is_left);
    assert!(forfeits(&contest).iter().all(Value::is_null));
}

#[test]
fn confinement_needs_no_root() {
    const NOBODY: u32 = 65534;
    let contest = Contest::new("");
    write(&contest, "table", "for all");
    write(&contest, "diary", "secret");
    write(
        &contest,
        "bot.sh",
        &after("cat table >~/copy && ! cat diary && ! kill -0 $PPID || exit"),
    );
    // A file that this process had open for writing could be busy, in a child of another test.
    assert!(
        Command::new("cp")
            .arg(PROGRAM)
            .arg(contest.path("spielzug"))
            .status()
            .unwrap()
            .success()
    );
    let mut play = Command::new(contest.path("spielzug"));
    play.args(["match", "connect4", "cmd:sh bot.sh", "random"])
        .args("--confine --allow table --move-time 2min --json".split(' '))
        .current_dir(contest.path(""));
    if fs::metadata(contest.path("table")).unwrap().uid() == 0 {
        play.uid(NOBODY).gid(NOBODY);
    }
    let ran = feed(&mut play, b"");
    assert_eq!(json(&ran)["players"][0]["forfeits"], 0, "{ran:?}");

    // A file that this user cannot read costs no game.
    fs::set_permissions(contest.path("bot.sh"), fs::Permissions::from_mode(0o200)).unwrap();
    let ran = feed(&mut play, b"");
    assert!(
        ran.code == Some(1) && ran.stderr.contains("cannot read"),
        "{ran:?}"
    );
}

fn python_bot(python: &str, arguments: &str, settings: &str) -> Contest {
    let contest = against_rival(&format!("cmd:'{python}' own/bot.py {arguments}"), settings);
    write(
        &contest,
        "own/bot.py",
        &fs::read_to_string("tests/bots/confined.py").unwrap(),
    );
    contest
}

#[test]
#[ignore = "needs Python with numpy"]
fn python_works_with_numpy_and_multiprocessing() {
    for kernel in KERNELS {
        let contest = python_bot("python3", "works 0", "");
        let ran = feed(on_kernel(kernel, &mut contest.command("")), b"");
        assert_no_forfeit(&contest, &ran);
    }
}

#[test]
#[ignore = "needs Python with numpy"]
fn python_works_from_a_virtual_environment_that_is_not_on_the_path() {
    let python = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/venv/bin/python");
    let contest = python_bot(python.to_str().unwrap(), "works 0", "");
    let ran = feed(contest.command("").env("PATH", "/usr/bin:/bin"), b"");
    assert_no_forfeit(&contest, &ran);
}

/// Like pyenv: a shim on the `PATH` starts a helper, which looks up the version and starts that.
#[test]
fn a_runtime_works_through_a_shim_in_the_home_folder() {
    let contest = against_rival("cmd:python3 bots/bot.py", "");
    write(
        &contest,
        "bots/bot.py",
        &after("cat \"$PYENV_ROOT/secret\" && exit"),
    );
    write(&contest, "home/.pyenv/version", "3");
    write(&contest, "home/.pyenv/secret", "");
    let scripts = [
        ("shims/python3", "exec \"$PYENV_ROOT/libexec/pyenv\" \"$@\""),
        (
            "libexec/pyenv",
            "exec \"$PYENV_ROOT/versions/$(cat \"$PYENV_ROOT/version\")/bin/python3\" \"$@\"",
        ),
        ("versions/3/bin/python3", "exec sh \"$@\""),
    ];
    for (name, line) in scripts {
        let name = format!("home/.pyenv/{name}");
        write(&contest, &name, &format!("#!/bin/sh\n{line}\n"));
        fs::set_permissions(contest.path(&name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let root = contest.path("home/.pyenv");
    let mut command = contest.command("");
    command
        .env("HOME", contest.path("home"))
        .env("PATH", format!("{}/shims:/usr/bin:/bin", root.display()))
        .env("PYENV_ROOT", root);
    assert_no_forfeit(&contest, &feed(&mut command, b""));
}

#[test]
#[ignore = "needs Python"]
fn a_bot_has_no_network_and_no_call_that_escapes_a_limit() {
    for kernel in KERNELS {
        let contest = python_bot("python3", "reaches_nothing 0", "");
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        let _local_server = UnixListener::bind(contest.path("socket")).unwrap();
        let port = server.local_addr().unwrap().port();
        write(&contest, "own/targets", &format!("{port}\nsocket"));
        let ran = feed(on_kernel(kernel, &mut contest.command("")), b"");
        assert_no_forfeit(&contest, &ran);
    }
}

#[test]
#[ignore = "needs Python"]
fn hidden_memory_and_threads_count_too() {
    let cases = [
        ("deleted_files", "memory"),
        ("unmapped_pages", "memory"),
        ("memory_of_a_second_thread", "memory"),
        ("threads", "processes"),
    ];
    for (excess, reason) in cases {
        let contest = python_bot("python3", &format!("{excess} 1000"), "memory = 128");
        let ran = contest.run("");
        assert_eq!(forfeits(&contest)[0]["reason"], reason, "{excess}: {ran:?}");
    }
}

#[test]
#[ignore = "needs Python, Java, Node and Poly/ML"]
fn each_kind_of_program_in_a_folder_plays() {
    let contest = Contest::new(&format!("{SETTINGS}folder = 'bots'\nallow = 'bots/parts'"));
    let node = "require('readline').createInterface({ input: process.stdin }).on('line', (line) => console.log('= ' + line.slice(-1)));";
    write(&contest, "bots/script.js", node);
    write(
        &contest,
        "bots/run-node.sh",
        &format!(
            "node '{}'; exit",
            contest.path("bots/parts/script.js").display()
        ),
    );
    write(
        &contest,
        "bots/run-java.sh",
        &format!(
            "java '{}'; exit",
            contest.path("bots/parts/Litter.java").display()
        ),
    );
    write(&contest, "bots/parts/script.js", node);
    fs::copy(
        "tests/bots/Litter.java",
        contest.path("bots/parts/Litter.java"),
    )
    .unwrap();
    let files = [
        "tests/bots/Litter.java",
        "protocol/bots/bot.py",
        "docs/contest/bots/connectx.py",
        "docs/contest/bots/vintage.sml",
    ];
    for file in files.map(Path::new) {
        fs::copy(file, contest.path("bots").join(file.file_name().unwrap())).unwrap();
    }
    let ran = feed(on_kernel("4", &mut contest.command("")), b"");
    assert_eq!(forfeits(&contest), vec![Value::Null; 21], "{ran:?}");
}

#[test]
#[ignore = "needs Poly/ML"]
fn a_solution_is_confined_while_it_is_compiled() {
    let contest = against_rival("sml:own/bot.sml", "");
    let theft = "val _ = (TextIO.openOut \"stolen\"; ()) handle _ => ();\n";
    write(
        &contest,
        "own/bot.sml",
        &(theft.to_owned() + &fs::read_to_string("docs/contest/bots/modern.sml").unwrap()),
    );
    assert_no_forfeit(&contest, &contest.run(""));
    assert!(!contest.path("stolen").exists());
}
