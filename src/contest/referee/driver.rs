//! The loop that feeds a referee with the moves of two players, whatever those are.

use super::{Event, Phase, Referee};
use crate::{
    contest::{BySeat, Fault, Reason, Record, Seat, plan::Rulebook, ruling},
    game::{Side, registry::GameError},
    text::quoted,
};

/// Why a player cannot begin, or gives no reply.
pub enum Failure {
    /// By its own fault, which loses it the game.
    Fault(Fault),
    /// The machine lacks something, which this sentence names. The game has no result.
    Machine(String),
    /// The machine was too busy, or stood still. The game has no result, and can be played again.
    Disturbed,
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        Failure::Fault(fault)
    }
}

impl Failure {
    /// For a caller that only tells what has happened, and blames nobody.
    pub fn into_fault(self) -> Fault {
        match self {
            Failure::Fault(fault) => fault,
            Failure::Machine(cause) => Fault::new(Reason::CannotStart, cause),
            Failure::Disturbed => Fault::new(Reason::Timeout, GameError::Disturbed.to_string()),
        }
    }

    /// The player's fault; or the error, if it is not to blame.
    pub fn own_fault(self) -> Result<Fault, GameError> {
        match self {
            Failure::Fault(fault) => Ok(fault),
            Failure::Machine(cause) => Err(GameError::Machine(cause)),
            Failure::Disturbed => Err(GameError::Disturbed),
        }
    }

    /// The same in a contest, where the error says that the player with this `name` loses nothing.
    pub fn blame(self, name: &str) -> Result<Fault, GameError> {
        match self {
            Failure::Machine(cause) => Err(GameError::Machine(format!(
                "the player {}: {cause}; no game is lost by this, so mend it and run the same command again",
                quoted(name)
            ))),
            other => other.own_fault(),
        }
    }
}

/// The two players of a game. Whatever is not pure about them stays behind this trait.
pub trait Players {
    /// Gets a player ready for a leg. With `afresh` it must remember nothing, since the two legs of
    /// a game share their seed.
    fn prepare(&mut self, seat: Seat, afresh: bool) -> Result<(), Failure>;

    /// Asks a player, who is shown only its view of the referee's board, and tells what came of it.
    fn ask(&mut self, referee: &Referee, seat: Seat, side: Side) -> Result<Event, GameError>;

    /// Ends a player's part after its fault, and adds the evidence.
    fn dismiss(&mut self, _seat: Seat, fault: Fault) -> Fault {
        fault
    }
}

/// Plays the game to its end.
pub fn play(mut referee: Referee, players: &mut impl Players) -> Result<Record, GameError> {
    loop {
        let (seat, side) = match referee.phase() {
            Phase::Turn { seat, side } => (seat, side),
            Phase::Over(record) => return Ok(with_evidence(*record, players)),
        };
        let event = match prepare_leg(&referee, players)? {
            None => players.ask(&referee, seat, side)?,
            Some(failure) => failure,
        };
        referee = referee.step(event)?;
    }
}

/// Before the first move of a leg, gets both players ready: the one with the first side first.
/// Gives the event that ends the game, if either fails.
fn prepare_leg(referee: &Referee, players: &mut impl Players) -> Result<Option<Event>, GameError> {
    if !referee.current_leg.moves.is_empty() {
        return Ok(None);
    }
    let mut faults = BySeat([None, None]);
    for side in Side::BOTH {
        let seat = referee.seat_of(side);
        faults[seat] = prepare(referee, seat, players)?;
        if faults[seat].is_some() && referee.rulebook == Rulebook::First {
            break;
        }
    }
    Ok(match faults.0 {
        [None, None] => None,
        [Some(a), None] => Some(Event::Fault(Seat::A, a)),
        [None, Some(b)] => Some(Event::Fault(Seat::B, b)),
        [Some(a), Some(b)] => Some(Event::NeitherStarts(BySeat([a, b]))),
    })
}

/// Gets one player ready, and gives its fault if it has one.
fn prepare(
    referee: &Referee,
    seat: Seat,
    players: &mut impl Players,
) -> Result<Option<Fault>, GameError> {
    let afresh = ruling::leg_count(&referee.start) > 1;
    match players.prepare(seat, afresh) {
        Ok(()) => Ok(None),
        Err(failure) => failure.blame(&referee.names[seat]).map(Some),
    }
}

fn with_evidence(mut record: Record, players: &mut impl Players) -> Record {
    for forfeit in record.forfeit.iter_mut().chain(&mut record.second_forfeit) {
        forfeit.fault = players.dismiss(forfeit.seat, forfeit.fault.clone());
    }
    record
}
