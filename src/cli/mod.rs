//! The whole program, for any list of games. There is one file for each command.

mod check;
mod completions;
mod contest;
mod flags;
#[cfg(any(test, feature = "lab"))]
pub mod fuzz;
mod game_name;
mod grade;
mod journal_argument;
mod loaded_file;
mod man;
mod r#match;
mod pages;
mod play;
mod progress;
mod protocol;
mod replay;
mod review;
mod serve;
mod solve;
mod tournament;

use crate::{game::registry::Registry, host, ui::tell};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use std::{io, process::ExitCode};

const PLAYERS: &str = "A PLAYER is a built-in name such as random or best, 'cmd:COMMAND LINE', sml:FILE, kaggle:FILE, \
    or src:PATH for a file, folder or archive that is to be built.";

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
    after_long_help = protocol::requests(),
    args_conflicts_with_subcommands = true
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    protocol: protocol::Protocol,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game in the terminal
    ///
    /// In place of a move, type hint, undo, auto (the computer moves for you), help or quit.
    Play(play::Play),
    /// Play the games in a browser; prints its address
    Serve(serve::Serve),
    /// Give the exact score of Connect Four positions
    ///
    /// Reads a position from each line, such as 4453, 4,4,5,3, d1 d2 e1 c1, a row of the UCI data set
    /// or a board of Kaggle's, and writes `POSITION SCORE`.
    Solve(solve::Solve),
    /// Play two players against each other, with seats alternating
    #[command(after_help = PLAYERS)]
    Match(r#match::Match),
    /// Run a knock-out, round robin, groups, Swiss tournament or gauntlet; run again, it resumes
    Tournament(tournament::Tournament),
    /// Tell a bot's author what is wrong; exit with 0 if nothing is
    #[command(after_help = PLAYERS)]
    Check(check::Check),
    /// Build, examine and rank a class's hand-in; writes marks and a page for each student
    Grade(grade::Grade),
    /// Show recorded games, and verify them by the rules
    Replay(replay::Replay),
    /// Show how well each player has moved in recorded games, and its worst moves
    Review(review::Review),
    /// Print the completions for a shell
    Completions(completions::Completions),
    /// Print a manual page for all commands, as in `spielzug man | man -l -`
    Man,
    /// Write the files that `serve` serves into a folder
    #[command(hide = true)]
    Pages(pages::Pages),
}

/// Runs the `spielzug` program with the arguments of this process, for the games in `registry`.
///
/// This is all the `main` that a crate with a game of its own needs:
///
/// ```no_run
/// # use spielzug::connect_four::Board as MyGame;
/// fn main() -> std::process::ExitCode {
///     spielzug::cli::run(spielzug::Registry::built_in().with::<MyGame>())
/// }
/// ```
///
/// To confine bots, the program starts itself again. So `main` should read and print nothing before this.
pub fn run(registry: Registry) -> ExitCode {
    if let Some(code) = host::run_as_helper() {
        return code;
    }
    let matches = command_line(&registry).get_matches();
    let result = Arguments::from_arg_matches(&matches)
        .map_err(anyhow::Error::from)
        .and_then(|arguments| dispatch(arguments, &registry));
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => report(&error),
    }
}

/// Runs the program for the built-in games. It stays because version 1 exports it.
#[doc(hidden)]
pub fn main() -> ExitCode {
    run(Registry::built_in())
}

/// The commands and their flags.
fn command_line(registry: &Registry) -> clap::Command {
    game_name::offer(Arguments::command(), registry)
}

fn dispatch(arguments: Arguments, registry: &Registry) -> anyhow::Result<()> {
    match arguments.command {
        None => arguments.protocol.run(registry),
        Some(Command::Play(command)) => command.run(registry),
        Some(Command::Serve(command)) => command.run(registry),
        Some(Command::Solve(command)) => command.run(),
        Some(Command::Match(command)) => command.run(registry),
        Some(Command::Tournament(command)) => command.run(registry),
        Some(Command::Check(command)) => command.run(registry),
        Some(Command::Grade(command)) => command.run(registry),
        Some(Command::Replay(command)) => command.run(registry),
        Some(Command::Review(command)) => command.run(registry),
        Some(Command::Completions(command)) => command.run(command_line(registry)),
        Some(Command::Man) => man::run(command_line(registry)),
        Some(Command::Pages(command)) => command.run(registry),
    }
}

/// Tells the user of an error, and gives the exit code for it.
fn report(error: &anyhow::Error) -> ExitCode {
    if let Some(wrong_usage) = error.downcast_ref::<clap::Error>() {
        wrong_usage.exit();
    }
    // Whoever read the output has seen enough, as `head` does.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    tell(format_args!("{error:#}"));
    ExitCode::FAILURE
}
