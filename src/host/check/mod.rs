//! `spielzug check`: tries a bot, and names the likely cause of what goes wrong.

mod advice;
mod assignment;
mod positions;
mod whole_games;

use super::{
    bot::{self, Bot, Log},
    process::Launch,
    roster::{Places, ReadyPlayer, Roster},
    threads,
};
use crate::{
    contest::{
        BotLimits, EntrantId, Fault, Fixture, Plan, PlayerSpec, Referee,
        referee::driver::Failure,
        ruling::{self, Ruling},
    },
    game::{
        Status,
        registry::{AnyGame, GameError, Position},
    },
};
use advice::Stage;

/// How many characters of a request are shown with the fault that it led to.
const SHOWN_REQUEST: usize = 400;

const STARTS: &str = "it starts, and answers 'hello'";
const REMEMBERS: &str = "it plays each game from its start. It remembers its moves, and so needs a \
                         new process for each game: --fresh in a match, version = 2 in a tournament";

/// Something that was tried.
pub struct Check {
    pub what: String,
    /// What is wrong, with advice. `None` if the check has passed.
    pub problem: Option<String>,
}

impl Check {
    fn new(what: impl Into<String>, problem: Option<String>) -> Check {
        Check {
            what: what.into(),
            problem,
        }
    }

    /// A check that has this `problem` unless it has `passed`.
    fn unless(passed: bool, what: &str, problem: &str) -> Check {
        Check::new(what, (!passed).then(|| problem.into()))
    }
}

/// Checks the plan's first entrant. The checks end where the bot cannot go on.
pub fn check(game: &dyn AnyGame, plan: &Plan, places: &Places) -> anyhow::Result<Vec<Check>> {
    Referee::for_game(game, plan, Fixture::FIRST)?;
    let roster = Roster::new(game, plan, places, threads::cores())?;
    let ReadyPlayer::Program(launch) = roster.player(EntrantId(0)) else {
        return Ok(vec![Check::new("it is a built-in player", None)]);
    };
    let (mut bot, greeting) = match greet(launch, plan.limits) {
        Ok(greeted) => greeted,
        Err(problem) => return Ok(vec![Check::new(STARTS, Some(problem))]),
    };
    let names_version = greeting.split_whitespace().skip(2).any(|word| word == "1");
    let problem = format!("the reply is '{greeting}', and should be '= ITS-NAME 1'");
    let mut checks = vec![Check::unless(names_version, STARTS, &problem)];

    let samples = positions::sample(game, plan)?;
    let answers = format!(
        "it answers {} positions with a legal move, within {} ms each",
        samples.len(),
        plan.limits.move_ms
    );
    match first_failure(game, plan, &mut bot, &samples)? {
        None => checks.push(Check::new(answers, None)),
        Some((request, fault)) => {
            let request: String = request.chars().take(SHOWN_REQUEST).collect();
            let explanation = advice::explain(bot, fault, Stage::Move);
            if !whole_games::needs_fresh_process(game, plan, launch)? {
                let problem = format!("{explanation}\n    request: {request}");
                checks.push(Check::new(answers, Some(problem)));
                return Ok(checks);
            }
            checks.push(Check::new(REMEMBERS, None));
            (bot, _) = greet(launch, plan.limits).map_err(anyhow::Error::msg)?;
        }
    }

    if matches!(plan.entrants[0].player, PlayerSpec::Sml(_)) {
        checks.extend(assignment::checks(&mut bot));
    }
    checks.push(Check::unless(
        bot.ends_on_quit(),
        "it ends on 'quit'",
        "it kept running",
    ));
    checks.push(ends_at_end_of_input(launch, plan.limits));
    Ok(checks)
}

/// Asks for a move on each board. Gives the first request that gets no legal one, with the fault.
fn first_failure(
    game: &dyn AnyGame,
    plan: &Plan,
    bot: &mut Bot,
    samples: &[positions::Sample],
) -> Result<Option<(String, Fault)>, GameError> {
    for sample in samples {
        let Status::Turn(side) = sample.board.status() else {
            continue;
        };
        let request = sample.request(game, plan, side)?;
        if let Ruling::Illegal(fault) = try_move(bot, &sample.board, &request)? {
            return Ok(Some((request, fault)));
        }
    }
    Ok(None)
}

/// Starts the bot, and gives it with its reply to `hello`; or else says what is wrong.
fn greet(launch: &Launch, limits: BotLimits) -> Result<(Bot, String), String> {
    let mut bot = Bot::start(launch, limits, Log::default())
        .map_err(|cause| advice::explain_start(&cause.into_fault()))?;
    match bot.hello() {
        Ok(reply) => Ok((bot, reply)),
        Err(failure) => Err(advice::explain(bot, failure.into_fault(), Stage::Hello)),
    }
}

/// A reply that does not come counts like an illegal move.
fn try_move(bot: &mut Bot, board: &Position, request: &str) -> Result<Ruling, GameError> {
    match bot.ask(request) {
        Ok(reply) => ruling::on_move(board, bot::move_in(&reply)),
        Err(Failure::Disturbed) => Err(GameError::Disturbed),
        Err(failure) => Ok(Ruling::Illegal(failure.into_fault())),
    }
}

fn ends_at_end_of_input(launch: &Launch, limits: BotLimits) -> Check {
    let what = "it ends at the end of its input";
    let problem = "it kept running; leave the loop when reading gives nothing more";
    match greet(launch, limits) {
        Ok((mut bot, _)) => Check::unless(bot.ends_at_end_of_input(), what, problem),
        Err(problem) => Check::new(what, Some(problem)),
    }
}
