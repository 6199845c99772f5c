//! The commands and their flags.

use crate::{
    contest::{plan, schedule::Shard},
    game::{Limits, Options, notation},
    host,
    protocol::{Settings, grammar},
};
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;

/// Four classic course games, each one pure function.
///
/// Without a command, it answers the line protocol on stdin and stdout:
///
///   echo 'spielzug connect4 start red 4' | spielzug
#[derive(Parser)]
#[command(
    name = "spielzug",
    version,
    verbatim_doc_comment,
    args_conflicts_with_subcommands = true
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The player for requests without `player=` [default: best]
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    #[command(flatten)]
    pub defaults: Defaults,
}

#[derive(Args)]
pub struct Defaults {
    /// Makes the seeds that `new` and `choose` draw repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Your own skills, classes, monsters and campaign for `new souls`
    #[arg(long, value_name = "FILE")]
    pub content: Option<PathBuf>,
    #[command(flatten)]
    pub means: Means,
}

impl Defaults {
    pub fn settings(&self, player: Option<String>) -> anyhow::Result<Settings> {
        let content = self
            .content
            .as_deref()
            .map(host::files::content)
            .transpose()?
            .map(|content| content.to_string().into());
        Ok(Settings {
            player,
            seed: host::seed(self.seed)?,
            limits: self.means.limits(),
            content,
        })
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a game in the terminal
    Play(Play),
    /// Play the games in a browser; prints its address
    Serve {
        /// The port on 127.0.0.1; 0 takes a free one
        #[arg(long, value_name = "N", default_value_t = 1998)]
        port: u16,
        /// Also show the tournament in this folder, live
        #[arg(long, value_name = "DIR")]
        follow: Option<PathBuf>,
        #[command(flatten)]
        defaults: Defaults,
    },
    /// Give the exact score of Connect Four positions
    ///
    /// Reads `MOVES [anything]` per line, such as 4453, and writes `MOVES SCORE`.
    Solve {
        /// The positions [default: stdin]
        file: Option<PathBuf>,
        /// Search even where the opening book has the answer
        #[arg(long)]
        no_book: bool,
        #[command(flatten)]
        means: Means,
    },
    /// Play two players against each other, with seats alternating
    #[command(after_help = PLAYERS)]
    Match(Match),
    /// Run a knock-out, a round robin or groups; run again, it resumes
    Tournament {
        /// The tournament, in TOML
        file: PathBuf,
        /// The folder for journal, logs, standings and report
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// Play only share K of N of a round robin
        #[arg(long, value_name = "K/N")]
        shard: Option<Shard>,
        #[command(flatten)]
        run: Run,
    },
    /// Tell a bot's author what is wrong; exit with 0 if nothing is
    #[command(after_help = PLAYERS)]
    Check {
        #[command(flatten)]
        opening: Opening,
        /// The bot
        player: String,
        #[command(flatten)]
        rules: Rules,
        #[command(flatten)]
        allowance: Allowance,
    },
    /// Show recorded games, and verify them by the rules
    Replay {
        /// A journal, or any of its lines
        record: PathBuf,
        /// Show only the game with this id
        #[arg(long, value_name = "ID")]
        game: Option<String>,
    },
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Opening {
    #[arg(value_parser = game_names(), ignore_case = true)]
    pub game: String,
    /// Makes the run repeatable [default: drawn]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Your own skills, classes, monsters and campaign for souls
    #[arg(long, value_name = "FILE")]
    content: Option<PathBuf>,
}

impl Opening {
    /// The rules and the seed. `seed=N` among the rules means `--seed N`, as it does for the protocol's `new`.
    pub fn with(&self, Rules { rules }: &Rules) -> anyhow::Result<(Options, Option<u64>)> {
        let rules = Options::from_iter(rules.iter().cloned());
        let seed = self.seed.or(rules.number("seed", 0..=u64::MAX)?);
        let content = self
            .content
            .as_deref()
            .map(host::files::content)
            .transpose()?;
        Ok((
            content
                .iter()
                .fold(rules.without("seed"), |rules, content| {
                    rules.with("content", &content.to_string())
                }),
            seed,
        ))
    }
}

#[derive(Args)]
pub struct Rules {
    /// Rules, as for the protocol's `new`, such as columns=9
    #[arg(value_name = "RULE=VALUE", value_parser = rule)]
    rules: Vec<(String, String)>,
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub opening: Opening,
    #[command(flatten)]
    pub rules: Rules,
    /// Your side, such as yellow
    #[arg(long = "as", value_name = "STONE")]
    pub side: Option<String>,
    /// A built-in player such as minimax:4, or `human` [default: best]
    #[arg(long, value_name = "PLAYER")]
    pub against: Option<String>,
    /// The language [default: from the locale]
    #[arg(long, ignore_case = true)]
    pub lang: Option<Language>,
    /// Write the game to this file after each move, and go on from it if it is there
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub means: Means,
}

const PLAYERS: &str = "A PLAYER is a built-in name such as random or best, 'cmd:COMMAND LINE', sml:FILE or kaggle:FILE.";

#[derive(Args)]
pub struct Match {
    #[command(flatten)]
    pub opening: Opening,
    /// Moves first in the first game
    #[arg(value_name = "PLAYER")]
    pub first: String,
    /// Its opponent
    #[arg(value_name = "PLAYER")]
    pub second: String,
    #[command(flatten)]
    pub rules: Rules,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=plan::MAX_GAMES as i64))]
    pub games: u32,
    /// Begin each pair of Connect Four games with so many random moves
    #[arg(long = "opening", value_name = "MOVES", default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=plan::MAX_OPENING as i64))]
    pub random_moves: u8,
    /// Keep journal, logs, standings and report in this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub allowance: Allowance,
    #[command(flatten)]
    pub run: Run,
}

#[derive(Args)]
pub struct Run {
    /// Games side by side; at most one per core, so that nobody loses on time [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    pub jobs: Option<u16>,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Allowance {
    /// A bot's time for each move, such as 500ms
    #[arg(long, value_name = "TIME", default_value = "1s", value_parser = plan::milliseconds)]
    move_time: u64,
    /// Its time to start and to answer `hello`
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = plan::milliseconds)]
    start_time: u64,
    /// Its memory, with all that it starts
    #[arg(long, value_name = "MIB", default_value_t = plan::Terms::default().memory_mib, value_parser = clap::value_parser!(u64).range(plan::MEMORY))]
    memory: u64,
}

impl Allowance {
    pub fn terms(&self) -> plan::Terms {
        plan::Terms {
            move_ms: self.move_time,
            start_ms: self.start_time,
            memory_mib: self.memory,
            suspend: false,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Language {
    En,
    De,
}

#[derive(Args)]
pub struct Means {
    /// Threads for the Connect Four solver; they never change an answer [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// The most memory for its table
    #[arg(long, value_name = "MIB", default_value_t = 128, value_parser = clap::value_parser!(u16).range(1..=16_384))]
    table: u16,
}

impl Means {
    pub fn limits(&self) -> Limits {
        Limits::default()
            .with_threads(self.threads.map_or_else(host::cores, usize::from))
            .with_table_mib(self.table.into())
    }
}

fn game_names() -> clap::builder::PossibleValuesParser {
    crate::games::NAMES.iter().copied().into()
}

fn rule(word: &str) -> Result<(String, String), &'static str> {
    let rule = notation::whole(word, grammar::option());
    rule.map(|(key, value)| (key.into(), value.into()))
        .map_err(|_| "a rule is written like columns=9")
}
