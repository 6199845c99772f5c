//! Tournaments on a real Slurm, which each test starts for itself on the loopback address.

use crate::{
    contests::{Contest, json},
    mocks::{MOCK, eventually},
    program::{PROGRAM, Ran, feed},
};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::Value;
use std::{
    fs,
    io::{BufRead, BufReader},
    net::TcpListener,
    os::unix::process::ExitStatusExt,
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

/// One node with two cores. Its daemons end when this is dropped.
pub struct Slurm {
    folder: tempfile::TempDir,
    daemons: Vec<Child>,
}

fn stdout_of(command: &mut Command) -> String {
    feed(command, b"").stdout.trim().into()
}

impl Slurm {
    pub fn start() -> Slurm {
        let mut slurm = Slurm {
            folder: tempfile::tempdir().unwrap(),
            daemons: Vec::new(),
        };
        let listeners = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [control_port, node_port] =
            listeners.map(|listener| listener.local_addr().unwrap().port());
        let user = stdout_of(Command::new("id").arg("-un"));
        let folder = slurm.folder.path().display();
        let configuration = format!(
            "ClusterName=test\nSlurmctldHost=localhost(127.0.0.1)\nSlurmctldPort={control_port}\nSlurmdPort={node_port}\n\
             CommunicationParameters=NoInAddrAny,NoCtldInAddrAny\nSlurmUser={user}\nSlurmdUser={user}\n\
             AuthType=auth/none\nCredType=cred/none\nProctrackType=proctrack/linuxproc\nMpiDefault=none\nMailProg=/bin/true\n\
             SelectType=select/cons_tres\nSelectTypeParameters=CR_CPU\nSchedulerParameters=batch_sched_delay=0\n\
             SlurmdParameters=config_overrides\nReturnToService=2\n\
             StateSaveLocation={folder}\nSlurmdSpoolDir={folder}/spool\n\
             SlurmctldPidFile={folder}/control.pid\nSlurmdPidFile={folder}/node.pid\n\
             NodeName=node NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=2\n\
             PartitionName=short Nodes=node Default=YES\n"
        );
        fs::write(slurm.configuration(), configuration).unwrap();
        for words in [
            &["/usr/sbin/slurmctld", "-D"][..],
            &["/usr/sbin/slurmd", "-D", "-N", "node"],
        ] {
            let mut daemon = slurm.command(words);
            slurm.daemons.push(
                daemon
                    .stdout(Stdio::null())
                    .stderr(Stdio::null())
                    .spawn()
                    .unwrap(),
            );
        }
        assert!(eventually(|| slurm.ask(&[
            "sinfo",
            "--noheader",
            "--format=%t"
        ]) == "idle"));
        slurm
    }

    /// The value for `SLURM_CONF`.
    pub fn configuration(&self) -> PathBuf {
        self.folder.path().join("slurm.conf")
    }

    fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(words[0]);
        command
            .args(&words[1..])
            .env("SLURM_CONF", self.configuration());
        command
    }

    fn ask(&self, words: &[&str]) -> String {
        stdout_of(&mut self.command(words))
    }

    fn tasks(&self, states: &str) -> Vec<String> {
        let listed = self.ask(&[
            "squeue",
            "--noheader",
            "--array",
            "--format=%i",
            "--states",
            states,
        ]);
        listed.lines().map(String::from).collect()
    }

    fn tournament(&self, contest: &Contest, flags: &str) -> Command {
        let mut command = contest.command(flags);
        command.env("SLURM_CONF", self.configuration());
        command
    }

    fn run(&self, contest: &Contest, flags: &str) -> Ran {
        feed(&mut self.tournament(contest, flags), b"")
    }

    /// Begins the contest, and waits until one of its bots is held up in a task.
    fn begin_held_up(&self, contest: &Contest) -> Child {
        fs::write(contest.path("hold"), "").unwrap();
        let mut command = self.tournament(contest, "--slurm 2 --json");
        let child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        assert!(eventually(|| contest.path("held").exists()));
        child
    }
}

impl Drop for Slurm {
    fn drop(&mut self) {
        self.ask(&["scancel", "--partition=short"]);
        eventually(|| self.tasks("PD,R,CG").is_empty());
        for daemon in &mut self.daemons {
            daemon.kill().unwrap();
            daemon.wait().unwrap();
        }
    }
}

/// Seven entrants. While the file `hold` is there, the program among them does not get ready, and
/// writes its task's id into `held`.
fn swiss(rounds: u32) -> Contest {
    let contest = Contest::new(&format!(
        "version = 2\ngame = 'connect4'\nformat = 'swiss'\nrounds = {rounds}\ngames = 4\nseed = 8\n\
         confine = false\nstart_time = '5m'\nmove_time = '1m'\n\
         players = ['cmd:sh bot.sh', 'random', 'minimax:1', 'minimax:2', 'minimax:3', 'minimax:4', 'minimax:5']"
    ));
    let bot = format!(
        "[ -e hold ] && echo \"${{SLURM_ARRAY_JOB_ID}}_$SLURM_ARRAY_TASK_ID\" >$$ && mv $$ held && sleep 1000\n\
         exec sh '{MOCK}'"
    );
    fs::write(contest.path("bot.sh"), bot).unwrap();
    contest
}

/// The standings of a run that has ended well.
fn standings(ran: &Ran) -> Value {
    let standings = json(ran);
    assert_eq!(
        (ran.code, &standings["finished"]),
        (Some(0), &true.into()),
        "{ran:?}"
    );
    standings
}

#[test]
#[ignore = "needs Slurm and GNU parallel"]
fn a_swiss_tournament_ends_alike_alone_with_gnu_parallel_and_under_slurm_with_a_task_killed() {
    let alone = standings(&swiss(3).run("--json"));
    assert_eq!(alone["games"], 36);

    let in_shards = swiss(3);
    for _round in 1..=3 {
        let mut parallel = Command::new("parallel");
        parallel
            .args(["--will-cite", "--quote", PROGRAM])
            .args(in_shards.command("--shard {}/4").get_args());
        assert_eq!(
            feed(parallel.args([":::", "1", "2", "3", "4"]), b"").code,
            Some(0)
        );
    }
    assert_eq!(standings(&in_shards.run("--json")), alone);
    assert_eq!(in_shards.journal().lines().count(), 1);

    let (slurm, on_slurm) = (Slurm::start(), swiss(3));
    let running = slurm.begin_held_up(&on_slurm);
    let held_tasks = || slurm.tasks("R");
    assert!(
        held_tasks().contains(
            &fs::read_to_string(on_slurm.path("held"))
                .unwrap()
                .trim()
                .into()
        )
    );
    // Both games of the bot's first pair are in one task, and those of its second pair in the other.
    assert!(eventually(|| held_tasks().len() == 2));
    fs::remove_file(on_slurm.path("hold")).unwrap();
    for task in held_tasks() {
        slurm.ask(&["scancel", "--full", "--signal=KILL", &task]);
    }
    let ran = Ran::from(running.wait_with_output().unwrap());
    assert!(ran.stderr.contains("a task has failed"), "{ran:?}");
    assert_eq!(standings(&ran), alone);
    assert_eq!(on_slurm.journal().lines().count(), 1);
    assert!(on_slurm.path("out/report.html").exists());
}

#[test]
#[ignore = "needs Slurm"]
fn ctrl_c_cancels_the_jobs_and_the_same_command_resumes_even_after_a_kill() {
    let (slurm, contest) = (Slurm::start(), swiss(1));
    for signal in [Signal::SIGINT, Signal::SIGKILL] {
        let mut running = slurm.begin_held_up(&contest);
        assert!(
            slurm
                .run(&contest, "--slurm 2")
                .stderr
                .contains("another run is using")
        );
        kill(Pid::from_raw(running.id().cast_signed()), signal).unwrap();
        assert_eq!(running.wait().unwrap().signal(), Some(signal as i32));
        assert_eq!(slurm.tasks("PD,R").is_empty(), signal == Signal::SIGINT);
        assert!(signal == Signal::SIGKILL || eventually(|| slurm.tasks("CG").is_empty()));
        fs::remove_file(contest.path("held")).unwrap();
    }
    fs::remove_file(contest.path("hold")).unwrap();
    assert_eq!(
        standings(&slurm.run(&contest, "--slurm 2 --json")),
        standings(&swiss(1).run("--json"))
    );
}

#[test]
#[ignore = "needs Slurm"]
fn what_slurm_or_its_tasks_refuse_is_named() {
    let (slurm, contest) = (Slurm::start(), swiss(1));
    let refused = slurm.run(&contest, "--slurm 2 --sbatch --partition=long");
    assert!(
        refused.code == Some(1) && refused.stderr.contains("invalid partition"),
        "{refused:?}"
    );

    fs::remove_file(contest.path("bot.sh")).unwrap();
    let failed = slurm.run(&contest, "--slurm 1");
    let last_line = failed.stderr.lines().next_back().unwrap();
    assert!(
        last_line.contains("3 job arrays in a row") && last_line.contains("there is no file"),
        "{failed:?}"
    );
}

#[test]
fn without_slurm_the_missing_command_is_named() {
    let contest = Contest::new("game = 'connect4'\nplayers = ['best', 'random']");
    let ran = feed(contest.command("--slurm 2").env("PATH", ""), b"");
    assert_eq!(
        ran.stderr,
        "spielzug: --slurm needs sbatch, which is not on the PATH\n"
    );
}

#[test]
fn a_shard_keeps_to_the_cores_that_it_was_given() {
    for (name, value) in [
        ("SLURM_CPUS_PER_TASK", "1"),
        ("SLURM_CPUS_ON_NODE", "1"),
        ("PARALLEL_SEQ", "3"),
    ] {
        let contest = Contest::new(
            "game = 'connect4'\ngames = 20\nseed = 1\nplayers = ['cmd:sh bot.sh', 'random']",
        );
        fs::write(
            contest.path("bot.sh"),
            format!("echo >>started; exec sh '{MOCK}'"),
        )
        .unwrap();
        assert_eq!(
            feed(contest.command("--shard 1/2").env(name, value), b"").code,
            Some(0)
        );
        // Each job starts the bot once.
        assert_eq!(
            fs::read_to_string(contest.path("started")).unwrap(),
            "\n",
            "{name}"
        );
    }
}

#[test]
fn a_bot_that_slurm_ends_before_the_referee_loses_no_game() {
    let contest = Contest::new("game = 'connect4'\nplayers = ['cmd:sh bot.sh', 'random']");
    fs::write(contest.path("bot.sh"), "touch dying; kill $$").unwrap();
    let mut referee = contest
        .command("")
        .env("SLURM_JOB_ID", "7")
        .spawn()
        .unwrap();
    assert!(eventually(|| contest.path("dying").exists()));
    thread::sleep(Duration::from_millis(200));
    kill(Pid::from_raw(referee.id().cast_signed()), Signal::SIGTERM).unwrap();
    referee.wait().unwrap();
    assert_eq!(contest.journal().lines().count(), 1);
}

#[test]
fn a_death_in_a_task_with_too_little_memory_costs_no_game() {
    let run_with = |mib| {
        let contest =
            Contest::new("game = 'connect4'\nmemory = 100\nplayers = ['cmd:sh bot.sh', 'random']");
        fs::write(contest.path("bot.sh"), "kill -9 $$").unwrap();
        let mut command = contest.command("--jobs 1");
        command
            .env("SLURM_JOB_NAME", "spielzug-0")
            .env("SLURM_MEM_PER_NODE", mib);
        (
            feed(&mut command, b""),
            contest.journal().lines().count() - 1,
        )
    };
    let (stopped, games) = run_with("150");
    assert!(
        stopped
            .stderr
            .contains("has 150 MiB where its bots may use 200"),
        "{stopped:?}"
    );
    assert_eq!((games, run_with("200").1), (0, 2));
}

#[test]
fn another_cluster_is_refused() {
    let contest = Contest::new("game = 'connect4'\nplayers = ['best', 'random']");
    for option in ["-Mfar", "--clusters=far"] {
        let ran = feed(
            contest
                .command(&format!("--slurm 2 --sbatch {option}"))
                .env("PATH", ""),
            b"",
        );
        assert!(
            ran.stderr.contains("cannot choose another cluster"),
            "{ran:?}"
        );
    }
}

#[test]
#[ignore = "needs Slurm"]
fn a_job_that_cannot_begin_shows_slurms_reason() {
    let (slurm, contest) = (Slurm::start(), swiss(1));
    let mut command = slurm.tournament(&contest, "--slurm 2 --jobs 8");
    let mut running = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(running.stderr.take().unwrap()).lines();
    let second = lines.nth(1).unwrap().unwrap();
    kill(Pid::from_raw(running.id().cast_signed()), Signal::SIGTERM).unwrap();
    running.wait().unwrap();
    assert!(
        second.contains("for the reason PartitionConfig"),
        "{second}"
    );
}
