//! The flags that several commands share.

use super::tell;
use crate::{
    contest::{BotLimits, plan, time_limit::TimeLimit},
    game::{
        Limits, Options,
        limits::{DEFAULT_TABLE_MIB, MAX_TABLE_MIB, MAX_THREADS},
        registry::{Entry, Registry},
    },
    host::{files, machine, seed},
    protocol::{Settings, grammar},
    text::Language,
};
use anyhow::Context;
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use std::path::{Path, PathBuf};

// Clap would show the doc comment of a group of flags as the help of its command, so the comments
// on these structs are plain ones.

// The game that is played, with its seed and its content.
#[derive(Args)]
pub struct GameFlags {
    pub game: String,
    /// Makes the run repeatable [default: drawn; 0 for `check`]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Your own skills, classes, monsters and campaign for souls
    #[arg(long, value_name = "FILE")]
    content: Option<PathBuf>,
}

// The rules. They come after all other arguments, and so are a group of their own.
#[derive(Args)]
pub struct RuleArguments {
    /// Rules, as for the protocol's `new`, such as columns=9
    #[arg(value_name = "RULE=VALUE", value_parser = rule)]
    rules: Vec<(String, String)>,
}

fn rule(word: &str) -> Result<(String, String), &'static str> {
    let (key, value) = grammar::read_option(word).ok_or("a rule is written like columns=9")?;
    Ok((key.into(), value.into()))
}

impl GameFlags {
    /// The rules with the content among them, and the seed if one is given. `seed=N` among the rules
    /// means `--seed N`, as it does for the protocol's `new`. A judge's game has no `entry`.
    pub fn rules_and_seed(
        &self,
        arguments: &RuleArguments,
        entry: Option<&Entry>,
    ) -> anyhow::Result<(Options, Option<u64>)> {
        let given: Options = arguments.rules.iter().cloned().collect();
        let among_rules = given.number("seed", 0..=u64::MAX)?;
        let seed = self.seed.or(among_rules);
        if among_rules.is_some() && among_rules != seed {
            tell("--seed is taken, and seed= is not");
        }
        let rules = given.without("seed");
        match &self.content {
            Some(path) => Ok((rules.with("content", &read_content(entry, path)?), seed)),
            None => Ok((rules, seed)),
        }
    }
}

/// The value of the rule `content`, from a user's file for the game of this `entry`.
pub fn read_content(entry: Option<&Entry>, path: &Path) -> anyhow::Result<String> {
    let name = || path.display().to_string();
    let read = entry
        .and_then(|entry| entry.content)
        .context("this game takes no content file")
        .with_context(name)?;
    read(&files::read(path)?).with_context(name)
}

// What the protocol's replies depend on.
#[derive(Args)]
pub struct SettingsFlags {
    /// Makes the seeds that `new` and `choose` draw repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Your own skills, classes, monsters and campaign for `new souls`
    #[arg(long, value_name = "FILE")]
    content: Option<PathBuf>,
    #[command(flatten)]
    search: SearchFlags,
}

impl SettingsFlags {
    pub fn settings(&self, registry: &Registry) -> anyhow::Result<Settings> {
        let with_content = registry.entries().find(|entry| entry.content.is_some());
        let content = match &self.content {
            Some(path) => Some(read_content(with_content, path)?.into()),
            None => None,
        };
        Ok(Settings {
            registry: registry.clone(),
            player: None,
            seed: seed::or_drawn(self.seed)?,
            limits: self.search.limits(),
            content,
        })
    }
}

// What a search may use.
#[derive(Args)]
pub struct SearchFlags {
    /// Threads for the Connect Four solver; they never change an answer, and `ulimit -v` may leave room for fewer [default: one per core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(MAX_THREADS)))]
    threads: Option<u16>,
    /// The most memory for its table
    #[arg(long, value_name = "MIB", default_value_t = DEFAULT_TABLE_MIB)]
    #[arg(value_parser = value_parser!(u16).range(1..=i64::from(MAX_TABLE_MIB)))]
    table: u16,
}

impl SearchFlags {
    pub fn limits(&self) -> Limits {
        let threads = self.threads.map_or_else(machine::cores, usize::from);
        Limits::default()
            .with_threads(threads.min(machine::room_for_threads()))
            .with_table_mib(self.table.into())
    }
}

// What a bot may use.
#[derive(Args)]
pub struct BotFlags {
    /// A bot's time for each move, such as 500ms
    #[arg(long, value_name = "TIME", default_value = "1s")]
    move_time: TimeLimit,
    /// Time for one game, from which it pays what it needs beyond the move time
    #[arg(long, value_name = "TIME", default_value = "0s", value_parser = TimeLimit::read_reserve)]
    reserve: TimeLimit,
    /// Its time to start and to answer `hello`; also a judge's time for each reply
    #[arg(long, value_name = "TIME", default_value = "10s")]
    start_time: TimeLimit,
    /// Its memory, with all that it starts
    #[arg(long, value_name = "MIB", default_value_t = BotLimits::default().memory_mib)]
    #[arg(value_parser = value_parser!(u64).range(plan::MEMORY_MIB))]
    memory: u64,
    /// Start it anew for each game, so that it may remember its moves
    #[arg(long)]
    fresh: bool,
    /// Stop it while it is not its turn
    #[arg(long)]
    suspend: bool,
    /// Let it see only its own files and the system's programs (Linux)
    #[arg(long)]
    confine: bool,
    /// A further file or folder that a confined bot may read; can be given several times
    #[arg(long, value_name = "PATH", requires = "confine")]
    pub allow: Vec<PathBuf>,
}

impl BotFlags {
    /// What is allowed, but may be a mistake.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let times = [
            ("--move-time", self.move_time),
            ("--reserve", self.reserve),
            ("--start-time", self.start_time),
        ];
        times
            .into_iter()
            .filter_map(|(flag, time)| Some(format!("{flag}: {}", time.warning()?)))
    }

    pub fn limits(&self) -> BotLimits {
        BotLimits {
            move_ms: self.move_time.ms,
            reserve_ms: self.reserve.ms,
            start_ms: self.start_time.ms,
            memory_mib: self.memory,
            suspend: self.suspend,
            fresh: self.fresh,
            confine: self.confine,
        }
    }
}

// The program that knows the rules.
#[derive(Args)]
pub struct JudgeFlag {
    /// A program that knows the rules of the game, as 'cmd:COMMAND LINE'
    #[arg(long, value_name = "JUDGE")]
    pub judge: Option<String>,
}

/// Reads the value of `--lang`, and offers each language to the help and the completions.
pub fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::tag)).try_map(|tag| tag.parse())
}
