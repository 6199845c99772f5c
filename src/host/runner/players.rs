//! The two players of one job. A bot stays for the next game as long as it behaves, unless the plan
//! asks for a fresh one.

use crate::{
    contest::{
        BySeat, EntrantId, Event, Fault, Fixture, Plan, Referee, Seat,
        cause::Cause,
        plan::Rulebook,
        referee::driver::{Failure, Players},
    },
    game::{Limits, Side, registry::GameError},
    host::{
        bot::{self, Bot, Log, TimeControl},
        roster::{Program, ReadyPlayer, Roster},
    },
    report::check::Kind,
};

pub struct SeatedPlayers<'a> {
    plan: &'a Plan,
    game: &'a str,
    roster: &'a Roster,
    /// Each entrant's log.
    logs: &'a [Log],
    entrants: BySeat<EntrantId>,
    /// The programs that are running.
    bots: BySeat<Option<Bot>>,
}

impl<'a> SeatedPlayers<'a> {
    pub fn new(plan: &'a Plan, game: &'a str, roster: &'a Roster, logs: &'a [Log]) -> Self {
        SeatedPlayers {
            plan,
            game,
            roster,
            logs,
            entrants: Fixture::FIRST.entrants,
            bots: BySeat([None, None]),
        }
    }

    /// Seats the entrants of the next game. A bot whose seat another one takes is ended.
    pub fn seat(&mut self, entrants: BySeat<EntrantId>) {
        for seat in Seat::BOTH {
            if self.entrants[seat] != entrants[seat] {
                self.bots[seat] = None;
            }
        }
        self.entrants = entrants;
    }

    /// Ends both bots, in the middle of a game that is to be played again.
    pub fn unseat(&mut self) {
        self.bots = BySeat([None, None]);
    }

    /// On Kaggle, an agent begins each game anew, and many keep their state in global variables.
    fn is_always_fresh(&self, kind: &Kind) -> bool {
        let is_agent = matches!(kind, Kind::Kaggle);
        self.plan.limits.fresh || (is_agent && self.plan.rulebook != Rulebook::First)
    }
}

impl Players for SeatedPlayers<'_> {
    fn prepare(&mut self, seat: Seat, afresh: bool) -> Result<(), Failure> {
        let entrant = self.entrants[seat];
        let Program { launch, kind } = match self.roster.player(entrant) {
            ReadyPlayer::BuiltIn(_) => return Ok(()),
            ReadyPlayer::Unbuilt(fault) => return Err(fault.clone().into()),
            ReadyPlayer::Program(program) => program.as_ref(),
        };
        let may_stay = !afresh && !self.is_always_fresh(kind);
        if may_stay && self.bots[seat].as_mut().is_some_and(Bot::can_go_on) {
            return Ok(());
        }
        // The old process ends before the new one starts.
        self.bots[seat] = None;
        let started = Bot::start(launch, self.plan.limits, self.logs[entrant.0].clone())?;
        self.bots[seat].insert(started).greet(launch)
    }

    fn ask(&mut self, referee: &Referee, seat: Seat, side: Side) -> Result<Event, GameError> {
        let (board, seed) = (referee.board(), referee.player_seed());
        if let ReadyPlayer::BuiltIn(name) = self.roster.player(self.entrants[seat]) {
            let chosen = board.erased().choose(name, seed, &Limits::default())?;
            return Ok(Event::Move(chosen.unwrap_or_default()));
        }
        let Some(running) = &mut self.bots[seat] else {
            return Ok(Event::Fault(seat, Cause::NotRunning.fault()));
        };
        // A bot is not told the seed.
        let (history, reserve) = (referee.history(), referee.reserve(seat));
        let request = bot::choose_request(
            self.game,
            board,
            side,
            history.as_deref(),
            TimeControl::with_reserve(self.plan.limits, reserve),
        )?;
        Ok(match running.ask_timed(&request, reserve) {
            Ok((reply, time)) => Event::TimedMove(bot::move_in(&reply).into(), time),
            Err(failure) => {
                let name = &self.plan.entrants[self.entrants[seat].0].name;
                Event::Fault(seat, failure.blame(name)?)
            }
        })
    }

    fn dismiss(&mut self, seat: Seat, fault: Fault) -> Fault {
        match self.bots[seat].take() {
            Some(running) => running.dismiss(fault),
            None => fault,
        }
    }
}
