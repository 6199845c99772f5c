//! The program: from a command line to the code that serves it.

mod arguments;
mod contests;

use crate::{
    game::{Game, Limits},
    games::each_game,
    host,
    protocol::Settings,
    text::{Style, quoted},
    ui::terminal::{self, Setup},
};
use anyhow::{Context, ensure};
use arguments::{Arguments, Command, Language, Play};
use clap::{CommandFactory, Parser};
use std::{
    env,
    fs::File,
    io::{self, IsTerminal, Write},
    path::Path,
    process::ExitCode,
};

/// Runs the program with the arguments of this process.
pub fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            // With stderr gone too, the exit code is all that can be said.
            let _ = writeln!(io::stderr(), "spielzug: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(
    Arguments {
        command,
        player,
        defaults,
    }: Arguments,
) -> anyhow::Result<()> {
    match command {
        None => protocol(defaults.settings(player)?),
        Some(Command::Serve {
            port,
            follow,
            defaults,
        }) => crate::ui::web::serve(port, follow, defaults.settings(None)?),
        Some(Command::Play(arguments)) => play(arguments),
        Some(Command::Solve {
            file,
            no_book,
            means,
        }) => solve(
            file.as_deref(),
            Limits {
                book: !no_book,
                ..means.limits()
            },
        ),
        Some(Command::Match(arguments)) => contests::play_match(arguments),
        Some(Command::Tournament {
            file,
            out,
            shard,
            run,
        }) => contests::tournament(&file, &out, shard, &run),
        Some(Command::Check {
            opening,
            player,
            rules,
            allowance,
        }) => contests::check(&opening, player, &rules, &allowance),
        Some(Command::Replay { record, game }) => {
            host::contest::replay::replay(&record, game.as_deref(), style(None))
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "spielzug", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

fn protocol(settings: Settings) -> anyhow::Result<()> {
    const fn objection<G: Game>() -> fn(&str) -> Option<String> {
        |name| {
            name.parse::<G::Computer>()
                .err()
                .map(|cause| cause.to_string())
        }
    }
    if let Some(name) = &settings.player {
        let objections: Option<Vec<String>> = each_game!(objection)
            .iter()
            .map(|objection| objection(name))
            .collect();
        ensure!(
            objections.is_none(),
            "no game has the player {}:\n  {}",
            quoted(name),
            objections.unwrap_or_default().join("\n  ")
        );
    }
    if io::stdin().is_terminal() {
        eprintln!(
            "spielzug: reading protocol lines; try 'hello', or 'quit' and then 'spielzug --help'"
        );
    }
    Ok(host::pipe::serve(
        io::stdin().lock(),
        io::stdout().lock(),
        settings,
    )?)
}

fn style(lang: Option<Language>) -> Style {
    let variable = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(variable);
    Style {
        language: match lang {
            Some(Language::De) => "de".parse().ok(),
            Some(Language::En) => None,
            None => locale.and_then(|locale| locale.parse().ok()),
        }
        .unwrap_or_default(),
        colour: io::stdout().is_terminal()
            && variable("NO_COLOR").is_none()
            && variable("TERM").is_none_or(|term| term != "dumb"),
    }
}

fn play(
    Play {
        opening,
        rules,
        side,
        against,
        lang,
        save,
        means,
    }: Play,
) -> anyhow::Result<()> {
    let style = style(lang);
    let (rules, seed) = opening.with(&rules)?;
    terminal::play(
        crate::game::registry::Registry::built_in().find(&opening.game)?,
        Setup {
            rules,
            stone: side,
            against: against.as_deref().map(terminal::Opponent::named),
            seed: host::seed(seed)?,
            save,
            style,
            limits: means.limits(),
        },
    )
}

fn solve(file: Option<&Path>, limits: Limits) -> anyhow::Result<()> {
    let failures = match file.filter(|&path| path != "-") {
        Some(path) => File::open(path)
            .and_then(|file| host::solve::solve(file, &limits))
            .with_context(|| path.display().to_string())?,
        None => host::solve::solve(io::stdin(), &limits)?,
    };
    ensure!(failures == 0, "no score for {failures} of the lines");
    Ok(())
}
