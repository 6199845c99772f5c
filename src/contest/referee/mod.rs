//! The referee of one game: a step from a state and an event to the next state.

pub(crate) mod driver;
#[cfg(test)]
mod tests;

use super::{
    BotLimits, BySeat, Fault, Fixture, Forfeit, Leg, Plan, Record, Seat,
    opening::Start,
    plan::Rulebook,
    record::VERSION,
    ruling::{self, Ruling},
};
use crate::game::{
    Show, Side, Status,
    registry::{AnyGame, GameError, Position, TypedGame},
};
use std::time::Duration;

/// A leg that has not ended after so many moves is taken to be endless.
const MAX_MOVES: usize = 100_000;

/// One game of a contest, as far as it has got.
///
/// The referee asks nobody anything. It says who is to move, and is told what happened. So the same
/// decisions serve programs behind pipes, closures, and tests:
///
/// ```
/// use spielzug::connect_four::Board;
/// use spielzug::contest::{Entrant, Event, Fixture, Phase, Plan, Reason, Referee, Seat};
///
/// let plan = Plan::new("connect4", vec![Entrant::new("Ann", "ann"), Entrant::new("Bob", "bob")]);
/// let referee = Referee::new::<Board>(&plan, Fixture::FIRST)?.step(Event::Move("4".into()))?;
/// assert!(matches!(referee.phase(), Phase::Turn { seat: Seat::B, .. }));
///
/// let Phase::Over(record) = referee.step(Event::Move("8".into()))?.phase() else { panic!() };
/// assert_eq!(record.winner, Some(Seat::A));
/// assert_eq!(record.forfeit.unwrap().fault.reason, Reason::IllegalMove);
/// # Ok::<(), spielzug::GameError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Referee {
    game: String,
    fixture: Fixture,
    names: BySeat<String>,
    player_seed: u64,
    /// The moves that have led to `start`, if they are known.
    opening: Option<Vec<String>>,
    start: Position,
    /// The first of two legs, once it is over.
    first_leg: Option<LegSoFar>,
    current_leg: LegSoFar,
    forfeits: Vec<Forfeit>,
    times: BySeat<Vec<Duration>>,
    limits: BotLimits,
    has_unused_seed: bool,
    rulebook: Rulebook,
}

#[derive(Clone, Debug)]
struct LegSoFar {
    moves: Vec<String>,
    board: Position,
}

/// What the referee is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A move on the [`board`](Referee::board).
    #[non_exhaustive]
    Turn {
        /// Who is to move.
        seat: Seat,
        /// The side that this seat has in this leg.
        side: Side,
    },
    /// Nothing: the game is over, and this is how it went.
    Over(Box<Record>),
}

/// What has happened at the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The seat that is to move has named this move. A player may say anything, so it is a word.
    Move(String),
    /// The same from a program that has answered in time. What lies beyond the move time is paid from
    /// the reserve. Only the host times moves.
    #[doc(hidden)]
    TimedMove(String, Duration),
    /// A seat has done something else that loses the game. Once the leg has begun, only the seat that is
    /// to move can; the record of any other fault would not be verified.
    Fault(Seat, Fault),
    /// Neither seat can begin the leg, and so both lose. Only the host starts programs.
    #[doc(hidden)]
    NeitherStarts(BySeat<Fault>),
}

impl Referee {
    /// The referee for one `fixture` of a `plan`, in the game `G`.
    ///
    /// # Errors
    /// If the game cannot begin with the plan's rules or its opening.
    pub fn new<G: Show>(plan: &Plan, fixture: Fixture) -> Result<Referee, GameError> {
        Referee::for_game(&TypedGame::<G>::new(), plan, fixture)
    }

    pub(crate) fn for_game(
        game: &dyn AnyGame,
        plan: &Plan,
        fixture: Fixture,
    ) -> Result<Referee, GameError> {
        let Start {
            moves: opening,
            board: start,
        } = Start::of(game, plan, fixture)?;
        let referee = Referee {
            game: game.name().into(),
            fixture,
            names: fixture.entrants.map(|entrant| plan.name_of(entrant)),
            player_seed: plan.player_seed(fixture),
            first_leg: None,
            current_leg: LegSoFar {
                moves: Vec::new(),
                board: start.clone(),
            },
            forfeits: Vec::new(),
            times: BySeat::default(),
            limits: plan.limits,
            has_unused_seed: game.has_unused_seed(),
            rulebook: plan.rulebook,
            opening,
            start,
        };
        Ok(referee.with_next_leg_if_due())
    }

    /// The whole board. A player is to be shown only its view of this: in the game `G`, that is
    /// `board.view(side.stone::<G>())`, with the `board` from [`Position::board`].
    pub fn board(&self) -> &Position {
        &self.current_leg.board
    }

    /// Every move that has led to the board, those of the opening included. `None` if the opening
    /// is a board, and under a rulebook that does not tell them.
    #[cfg(feature = "cli")]
    pub(crate) fn history(&self) -> Option<Vec<&str>> {
        let moves = self.opening.as_ref()?.iter().chain(&self.current_leg.moves);
        (self.rulebook != Rulebook::First).then(|| moves.map(String::as_str).collect())
    }

    /// What the chance of a player within this program follows from.
    pub(crate) fn player_seed(&self) -> u64 {
        self.player_seed
    }

    /// What is left of this seat's reserve, which lasts for the whole game.
    pub(crate) fn reserve(&self, seat: Seat) -> Duration {
        let move_time = Duration::from_millis(self.limits.move_ms);
        let overruns = self.times[seat]
            .iter()
            .map(|time| time.saturating_sub(move_time));
        overruns.fold(
            Duration::from_millis(self.limits.reserve_ms),
            Duration::saturating_sub,
        )
    }

    /// Who is to move, or how the game went.
    pub fn phase(&self) -> Phase {
        match self.mover() {
            Some((seat, side)) => Phase::Turn { seat, side },
            None => Phase::Over(Box::new(self.record())),
        }
    }

    /// The state after `event`. Once the game is over, events change nothing.
    ///
    /// # Errors
    /// If the rules fail: the game seems endless, or its judge program breaks down. That is no
    /// player's fault, and the game has no result.
    pub fn step(self, event: Event) -> Result<Referee, GameError> {
        let Some((mover, _)) = self.mover() else {
            return Ok(self);
        };
        match event {
            Event::Fault(seat, fault) => Ok(self.with_forfeit(seat, fault)),
            Event::NeitherStarts(BySeat([a, b])) => {
                Ok(self.with_forfeit(Seat::A, a).with_forfeit(Seat::B, b))
            }
            Event::Move(word) => self.after_move(mover, &word),
            Event::TimedMove(word, time) => self.with_time(mover, time).after_move(mover, &word),
        }
    }

    fn after_move(self, mover: Seat, word: &str) -> Result<Referee, GameError> {
        match ruling::on_move(self.board(), word)? {
            Ruling::Legal { played, board, .. } => self.with_move(played, board),
            Ruling::Illegal(fault) => Ok(self.with_forfeit(mover, fault)),
        }
    }

    fn with_time(mut self, mover: Seat, time: Duration) -> Referee {
        self.times[mover].push(time);
        self
    }

    fn mover(&self) -> Option<(Seat, Side)> {
        match self.board().status() {
            Status::Turn(side) if self.forfeits.is_empty() => Some((self.seat_of(side), side)),
            _ => None,
        }
    }

    /// The seat that has `side` in the current leg.
    fn seat_of(&self, side: Side) -> Seat {
        let leg = if self.first_leg.is_some() { 1 } else { 0 };
        self.fixture.seat_of(side, leg)
    }

    fn with_forfeit(self, seat: Seat, fault: Fault) -> Referee {
        let forfeits = [self.forfeits, vec![Forfeit { seat, fault }]].concat();
        Referee { forfeits, ..self }
    }

    fn with_move(self, played: String, board: Position) -> Result<Referee, GameError> {
        let mut moves = self.current_leg.moves;
        if moves.len() == MAX_MOVES {
            return Err(GameError::Endless(MAX_MOVES));
        }
        moves.push(played);
        let referee = Referee {
            current_leg: LegSoFar { moves, board },
            ..self
        };
        Ok(referee.with_next_leg_if_due())
    }

    fn with_next_leg_if_due(self) -> Referee {
        let is_due = self.first_leg.is_none()
            && self.board().status().is_over()
            && ruling::leg_count(&self.start) == 2;
        if !is_due {
            return self;
        }
        let second_leg = LegSoFar {
            moves: Vec::new(),
            board: self.start.clone(),
        };
        Referee {
            first_leg: Some(self.current_leg),
            current_leg: second_leg,
            ..self
        }
    }

    fn record(&self) -> Record {
        let legs = || self.first_leg.iter().chain([&self.current_leg]);
        let last_boards: Vec<&Position> = legs().map(|leg| &leg.board).collect();
        let written = |leg: &LegSoFar| Leg {
            start: self.start.to_string(),
            moves: leg.moves.clone(),
            status: ruling::status_line(&leg.board),
        };
        let forfeits: Vec<&Forfeit> = self.forfeits.iter().collect();
        Record {
            version: VERSION,
            game: self.game.clone(),
            fixture: self.fixture,
            players: self.names.clone(),
            legs: legs().map(written).collect(),
            winner: ruling::winner(self.fixture, &last_boards, &forfeits),
            forfeit: self.forfeits.first().cloned(),
            second_forfeit: self.forfeits.get(1).cloned(),
            times: self.times.clone(),
            unused_seed: self.has_unused_seed,
            redo: BySeat::default(),
            digests: None,
        }
    }
}
