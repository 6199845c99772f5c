//! Finds out whether a program plays, by starting it.

use crate::{
    contest::{
        Entrant, EntrantId, Plan, PlayerSpec, Reason,
        marking::sample::Sample,
        referee::driver::Failure,
        ruling::{self, Ruling},
    },
    game::{
        Side,
        registry::{AnyGame, GameError},
    },
    host::{
        bot::{self, Bot, Log, TimeControl},
        process,
        roster::{self, Installed, Places, Prepared, Readiness, ReadyPlayer, Roster},
    },
    report::check::Kind,
};

#[derive(Clone, PartialEq, Eq)]
pub enum Trial {
    Plays,
    /// It has ended well, and without a reply, as a file does that only defines things.
    EndsQuietly,
    /// It has a function like an agent's, which gives no legal move.
    LooksLikeAgent,
    DoesNotCompile(String),
    Fails,
    /// This kind of player does not know the game, or its interpreter is missing.
    Impossible,
}

pub fn run(
    game: &dyn AnyGame,
    plan: &Plan,
    places: &Places,
    installed: &Installed,
) -> anyhow::Result<Trial> {
    if !roster::can_run(game, installed) {
        return Ok(Trial::Impossible);
    }
    let player = PlayerSpec::Submission(String::new());
    let prepared = Prepared::plain(Readiness::Ready(installed.clone()));
    let places = places.clone().with_prepared(&player, prepared);
    let plan = Plan {
        entrants: vec![Entrant::new("trial", &player.to_string())],
        ..plan.clone()
    };
    let roster = Roster::new(game, &plan, &places, 1)?;
    let program = match roster.player(EntrantId(0)) {
        ReadyPlayer::Program(program) => program,
        ReadyPlayer::Unbuilt(fault) => return Ok(Trial::DoesNotCompile(fault.stderr.clone())),
        ReadyPlayer::BuiltIn(_) => return Ok(Trial::Impossible),
    };
    let file = &program.launch.program;
    let may_be_started = file.is_relative() || process::is_executable(file);
    let mut bot = match Bot::start(&program.launch, plan.limits, Log::default()) {
        Ok(bot) => bot,
        Err(Failure::Machine(lack)) if may_be_started => {
            return Err(GameError::Machine(lack).into());
        }
        Err(_) => return Ok(Trial::Fails),
    };
    let greeting = match bot.hello() {
        Ok(greeting) => greeting,
        Err(Failure::Disturbed) => return Err(GameError::Disturbed.into()),
        Err(_) if bot.has_ended_well() => return Ok(Trial::EndsQuietly),
        Err(_) => return Ok(Trial::Fails),
    };
    // The adapter greets for any file that has a function, so an agent must also move.
    Ok(match program.kind {
        Kind::Kaggle if moves(game, &plan, &mut bot)? => Trial::Plays,
        Kind::Kaggle if has_function_like_agent(&greeting) => Trial::LooksLikeAgent,
        Kind::Kaggle => Trial::Fails,
        Kind::Bot | Kind::Solution(_) => Trial::Plays,
    })
}

/// The adapter's `greeting` says so if the file's last function takes two arguments, or any takes an observation.
fn has_function_like_agent(greeting: &str) -> bool {
    greeting.ends_with(" agent=likely")
}

/// One that is still thinking when its time is up counts too.
fn moves(game: &dyn AnyGame, plan: &Plan, bot: &mut Bot) -> Result<bool, GameError> {
    let board = Sample::start(game, &plan.rules, 0)?.board;
    let request = bot::choose_request(
        game.name(),
        &board,
        Side::First,
        Some(&[]),
        TimeControl::new(plan.limits),
    )?;
    Ok(match bot.ask(&request) {
        Ok(reply) => matches!(
            ruling::on_move(&board, bot::move_in(&reply))?,
            Ruling::Legal { .. }
        ),
        Err(failure) => failure.own_fault()?.reason == Reason::Timeout,
    })
}

/// The index of the start to keep, if none of these `trials` plays. Each has the entry point that it was made with.
pub fn fallback(trials: &[(&str, &Trial)]) -> Option<usize> {
    let first = trials
        .iter()
        .position(|(_, trial)| **trial != Trial::Impossible)?;
    let (main, trial) = trials[first];
    if *trial != Trial::EndsQuietly {
        return Some(first);
    }
    trials
        .iter()
        .position(|&other| other == (main, &Trial::LooksLikeAgent))
        .or(Some(first))
}
