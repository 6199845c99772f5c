//! A program that plays against a person.

use super::{
    bot::{self, Bot, Log, TimeControl},
    build::Submissions,
    machine,
    roster::{Places, ReadyPlayer, Roster},
};
use crate::{
    contest::{
        BotLimits, Entrant, EntrantId, Fault, Plan,
        referee::driver::Failure,
        ruling::{self, Ruling},
    },
    game::{
        Side,
        registry::{AnyGame, Position},
    },
    report::fault,
};
use anyhow::{anyhow, bail};
use std::path::Path;

/// It is held to the rules of conduct of a contest, but a fault is an error here: nobody is to win by it.
pub struct ProgramOpponent {
    /// `None` after its fault.
    bot: Option<Bot>,
    game: String,
    limits: BotLimits,
    /// These keep its files, and watch over it.
    _roster: Roster,
    _places: Places,
}

impl ProgramOpponent {
    /// Starts the `player`, which is written as in a tournament file, in the current folder.
    pub fn start(
        game: &dyn AnyGame,
        player: &str,
        limits: BotLimits,
    ) -> anyhow::Result<ProgramOpponent> {
        let plan = Plan {
            limits,
            ..Plan::new(game.name(), vec![Entrant::new(player, player)])
        };
        let places = Submissions::default().prepare(
            game,
            &plan,
            Places::new(Path::new("."), &[])?,
            None,
            1,
            |_| {},
        )?;
        let roster = Roster::new(game, &plan, &places, machine::cores())?;
        let launch = match roster.player(EntrantId(0)) {
            ReadyPlayer::Program(program) => &program.launch,
            ReadyPlayer::Unbuilt(fault) => return Err(error(fault)),
            ReadyPlayer::BuiltIn(_) => bail!("this player is no program"),
        };
        let mut bot = Bot::start(launch, limits, Log::default())
            .map_err(|failure| error(&failure.into_fault()))?;
        if let Err(failure) = bot.greet(launch) {
            return Err(error(&bot.dismiss(failure.into_fault())));
        }
        Ok(ProgramOpponent {
            bot: Some(bot),
            game: game.name().into(),
            limits,
            _roster: roster,
            _places: places,
        })
    }

    /// Its legal move for `side`, after the moves of the `history`, if those are known.
    pub fn choose(
        &mut self,
        board: &Position,
        side: Side,
        history: Option<&[&str]>,
    ) -> anyhow::Result<String> {
        let Some(mut bot) = self.bot.take() else {
            bail!("the program has ended");
        };
        let request = bot::choose_request(
            &self.game,
            board,
            side,
            history,
            TimeControl::new(self.limits),
        )?;
        let ruling = match bot.ask(&request).map_err(Failure::into_fault) {
            Ok(reply) => ruling::on_move(board, bot::move_in(&reply))?,
            Err(fault) => Ruling::Illegal(fault),
        };
        match ruling {
            Ruling::Legal { played, .. } => {
                self.bot = Some(bot);
                Ok(played)
            }
            Ruling::Illegal(fault) => Err(error(&bot.dismiss(fault))),
        }
    }
}

fn error(fault: &Fault) -> anyhow::Error {
    anyhow!(
        "the program cannot play on: {}",
        fault::with_evidence(fault)
    )
}
