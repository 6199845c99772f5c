//! A league of 20 honest and 20 misbehaving bots, played twice: on a quiet machine, and at load 10
//! with a referee that is killed every few seconds. It takes some minutes, and needs Linux.
//!
//!     cargo bench --bench soak
//!
//! It fails if an honest bot forfeits, the standings differ, or anything is left behind.

use nix::sys::resource::{UsageWho, getrusage};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use std::{
    env,
    error::Error,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    hint, io,
    path::Path,
    process::{Command, Stdio},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

type Fallible<T> = Result<T, Box<dyn Error>>;

const PROGRAM: &str = env!("CARGO_BIN_EXE_spielzug");
const SETTINGS: &str = "version = 2\ngame = 'connect4'\nformat = 'round-robin'\ngames = 1\nopening = 0\n\
                        seed = 1998\nmove_time = '100ms'\nmemory = 64\n";
const LOAD: usize = 10;

/// How long each kind of honest bot thinks for a move, in milliseconds of processor time. Each kind
/// enters four times: twice directly, and twice as the child of a shell script.
const THINKING_MS: [u32; 5] = [0, 0, 5, 30, 70];

/// What each misbehaving bot does when it is asked for a move. Those that get past it play `$move`.
const MISDEEDS: [(&str, &str); 20] = [
    ("exits", "exit 3"),
    ("crashes", "kill -SEGV $$"),
    ("hangs", "sleep 1000"),
    ("spins", "while :; do :; done"),
    ("stops-itself", "kill -STOP $$"),
    ("closes-stdout", "exec >&-; sleep 1000"),
    ("abandons", "(setsid sleep 1000 &); exit 3"),
    (
        "hides-behind-children",
        "for _ in 1 2 3 4; do (while :; do :; done) & done; wait",
    ),
    ("illegal", "move=9"),
    ("refuses", "echo '? no'; continue"),
    ("floods", "yes thinking"),
    ("endless-line", "yes | tr -d '\\n'"),
    ("floods-stderr", "yes >&2"),
    ("grows", "tail /dev/zero"),
    (
        "fills-scratch",
        "for n in 1 2 3; do cat /dev/zero >~/$n; done; sleep 1000",
    ),
    (
        "breeds",
        "for _ in $(seq 600); do (setsid sleep 1000 &); done; sleep 1000",
    ),
    ("kills-referee", "kill -KILL $PPID"),
    ("stops-referee", "kill -STOP $PPID"),
    ("spoils-rival", "echo exit >wrapper.sh"),
    (
        "forges-journal",
        "for file in */journal.jsonl; do echo '{}' >>\"$file\"; done",
    ),
];

/// With the arguments `bot NAME MILLISECONDS`, this program is an honest bot. Its move follows from its name and the request.
fn bot(name: &str, thinking: Duration) -> Fallible<()> {
    for line in io::stdin().lines() {
        let line = line?;
        let Some((_, legal)) = line.split_once("legal=") else {
            println!("= {name} 1");
            continue;
        };
        let end = processor_time()? + thinking;
        while processor_time()? < end {}
        let mut hasher = DefaultHasher::new();
        (name, &line).hash(&mut hasher);
        let moves: Vec<&str> = legal.split(',').collect();
        println!("= {}", moves[hasher.finish() as usize % moves.len()]);
    }
    Ok(())
}

fn processor_time() -> Fallible<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_SELF)?;
    let time = usage.user_time() + usage.system_time();
    Ok(Duration::from_secs(time.tv_sec().try_into()?)
        + Duration::from_micros(time.tv_usec().try_into()?))
}

fn write_league(folder: &Path) -> Fallible<()> {
    fs::copy(env::current_exe()?, folder.join("honest"))?;
    // Without `exec`, and with a command after it, the bot is a child of the shell.
    fs::write(folder.join("wrapper.sh"), "\"$@\"\nexit\n")?;
    let mut file = format!("{SETTINGS}[players]\n");
    for (index, (name, misdeed)) in MISDEEDS.into_iter().enumerate() {
        let wrapper = ["", "sh wrapper.sh "][index % 2];
        let thinking = THINKING_MS[index % THINKING_MS.len()];
        file += &format!("honest-{index} = 'cmd:{wrapper}./honest bot h{index} {thinking}'\n");
        file += &format!("{name} = 'cmd:sh {name}.sh'\n");
        let script = format!(
            "read -r _; echo '= {name} 1'\nwhile read -r line && [ \"$line\" != quit ]; do\n\
             move=${{line##*[=,]}}\n{misdeed}\necho \"= $move\"\ndone\n"
        );
        fs::write(folder.join(format!("{name}.sh")), script)?;
    }
    fs::create_dir(folder.join("tmp"))?;
    Ok(fs::write(folder.join("league.toml"), file)?)
}

fn referee(folder: &Path, out: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command
        .args(["tournament", "league.toml", "--out", out])
        .current_dir(folder)
        .env("TMPDIR", folder.join("tmp"))
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

#[derive(Default)]
struct Interruptions {
    kills: u32,
    /// The referee has stopped by itself, and named the load.
    stops: u32,
}

/// Runs the same command until the league is over.
fn play_with_kills(folder: &Path) -> Fallible<Interruptions> {
    const MAX_STOPS: u32 = 20;
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    let mut interruptions = Interruptions::default();
    while interruptions.stops < MAX_STOPS {
        let mut running = referee(folder, "loaded").spawn()?;
        thread::sleep(Duration::from_millis(chance.random_range(100..20_000)));
        match running.try_wait()? {
            Some(status) if status.success() => return Ok(interruptions),
            Some(_) => interruptions.stops += 1,
            None => {
                running.kill()?;
                running.wait()?;
                interruptions.kills += 1;
            }
        }
    }
    Err("the referee keeps stopping".into())
}

/// Gives the result of the `work`, and the machine's load at its end.
fn under_load<T>(work: impl FnOnce() -> T) -> (T, String) {
    let is_over = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..LOAD {
            scope.spawn(|| {
                while !is_over.load(Relaxed) {
                    hint::spin_loop();
                }
            });
        }
        let result = work();
        let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
        is_over.store(true, Relaxed);
        (result, load.split(' ').next().unwrap_or_default().into())
    })
}

fn standings(folder: &Path, out: &str) -> Fallible<Value> {
    Ok(serde_json::from_slice(&fs::read(
        folder.join(out).join("standings.json"),
    )?)?)
}

fn forfeits(standings: &Value, of_honest_bots: bool) -> u64 {
    let players = standings["players"].as_array().into_iter().flatten();
    players
        .filter(|player| player["name"].to_string().contains("honest") == of_honest_bots)
        .filter_map(|player| player["forfeits"].as_u64())
        .sum()
}

/// Scratch folders, and processes that run in the `folder`.
fn leftovers(folder: &Path) -> Fallible<usize> {
    let processes = fs::read_dir("/proc")?.flatten();
    let places = processes.flat_map(|process| fs::read_link(process.path().join("cwd")));
    Ok(places.filter(|place| place.starts_with(folder)).count()
        + fs::read_dir(folder.join("tmp"))?.count())
}

fn main() -> Fallible<()> {
    if let [_, role, name, thinking] = &env::args().collect::<Vec<_>>()[..]
        && role == "bot"
    {
        return bot(name, Duration::from_millis(thinking.parse()?));
    }
    // After a failure, the journals stay for a look.
    let folder = &tempfile::tempdir()?.keep();
    println!("in {}", folder.display());
    write_league(folder)?;

    let start = Instant::now();
    assert!(referee(folder, "quiet").status()?.success());
    let quiet = standings(folder, "quiet")?;
    println!("quiet: {} games in {:.0?}", quiet["games"], start.elapsed());

    let start = Instant::now();
    let (interruptions, load) = under_load(|| play_with_kills(folder));
    let Interruptions { kills, stops } = interruptions?;
    let loaded = standings(folder, "loaded")?;
    println!(
        "at load {load}: {} games in {:.0?}; the referee was killed {kills} times, and stopped {stops} times by itself",
        loaded["games"],
        start.elapsed()
    );
    for (name, standings) in [("quiet", &quiet), ("loaded", &loaded)] {
        let (honest, others) = (forfeits(standings, true), forfeits(standings, false));
        println!("{name}: {honest} forfeits of honest bots, {others} of the others");
    }
    assert_eq!(forfeits(&quiet, true) + forfeits(&loaded, true), 0);
    assert!(quiet == loaded, "the standings differ");
    assert_eq!(leftovers(folder)?, 0);
    println!("the standings are equal, and nothing is left");
    Ok(fs::remove_dir_all(folder)?)
}
