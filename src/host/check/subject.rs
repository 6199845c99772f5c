//! The program that is being checked.

use crate::{
    contest::{
        Fault, Plan, Reason,
        marking::sample::Sample,
        ruling::{self, Ruling},
    },
    game::{
        Status,
        registry::{AnyGame, GameError},
    },
    host::{
        bot::{self, Bot, Log, TimeControl},
        roster::Program,
    },
    report::check::{
        Kind,
        advice::{self, Incident, Lateness},
        conduct,
    },
    text::Translated,
};
use std::time::Duration;

/// So long a reply is waited for beyond its time, to tell a slow program from one that is stuck.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub game: &'a dyn AnyGame,
    pub plan: &'a Plan,
    pub program: &'a Program,
}

/// A process that has answered `hello`.
pub struct Greeted {
    pub bot: Bot,
    pub greeting: String,
}

/// A legal move, or the lack of one.
pub enum MoveResult {
    /// With the board after it, and what it has taken from the reserve.
    Legal(Sample, Duration),
    Failed {
        request: String,
        fault: Fault,
    },
}

impl Subject<'_> {
    /// Starts a new process; or else says what is wrong, with advice.
    pub fn start(self) -> Result<Result<Greeted, Translated>, GameError> {
        let mut bot = match Bot::start(&self.program.launch, self.plan.limits, Log::default()) {
            Ok(bot) => bot,
            Err(failure) => return Ok(Err(advice::on_start(&failure.own_fault()?))),
        };
        Ok(match bot.hello() {
            Ok(greeting) => Ok(Greeted { bot, greeting }),
            Err(failure) => Err(self.explain(bot, failure.own_fault()?, true)),
        })
    }

    /// Asks for the move on a board whose game goes on, with so much `reserve` left.
    pub fn choose(
        self,
        bot: &mut Bot,
        sample: &Sample,
        reserve: Duration,
    ) -> Result<MoveResult, GameError> {
        let Status::Turn(side) = sample.board.status() else {
            return Ok(MoveResult::Legal(sample.clone(), Duration::ZERO));
        };
        let history: Vec<&str> = sample.history.iter().map(String::as_str).collect();
        let time = TimeControl::with_reserve(self.plan.limits, reserve);
        let request =
            bot::choose_request(self.game.name(), &sample.board, side, Some(&history), time)?;
        let (reply, taken) = match bot.ask_timed(&request, reserve) {
            Ok(timed) => timed,
            Err(failure) => {
                return Ok(MoveResult::Failed {
                    request,
                    fault: failure.own_fault()?,
                });
            }
        };
        Ok(
            match ruling::on_move(&sample.board, bot::move_in(&reply))? {
                Ruling::Legal { played, board, .. } => {
                    let beyond =
                        taken.saturating_sub(Duration::from_millis(self.plan.limits.move_ms));
                    MoveResult::Legal(sample.then(played, board), beyond.min(reserve))
                }
                Ruling::Illegal(fault) => MoveResult::Failed { request, fault },
            },
        )
    }

    pub fn whole_reserve(self) -> Duration {
        Duration::from_millis(self.plan.limits.reserve_ms)
    }

    pub fn is_solution(self) -> bool {
        matches!(self.program.kind, Kind::Solution(_))
    }

    /// Ends the process, and gives its fault with the evidence and with advice.
    pub fn explain(self, mut bot: Bot, fault: Fault, is_at_hello: bool) -> Translated {
        let lateness = match fault.reason {
            Reason::Timeout | Reason::NotReading if bot.replies_within(PATIENCE) => Lateness::Slow,
            Reason::Timeout if bot.replies_at_end_of_input() => Lateness::HeldBack,
            _ => Lateness::Never,
        };
        let incident = Incident {
            is_confined: bot.is_confined(),
            fault: bot.dismiss(fault),
            kind: &self.program.kind,
            is_at_hello,
            lateness,
        };
        let counted = if is_at_hello {
            bot::at_hello(incident.fault.clone())
        } else {
            incident.fault.clone()
        };
        conduct::explained(&counted, incident.advice())
    }
}
