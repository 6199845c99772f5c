//! The loop that feeds a referee with the moves of two players, whatever those are.

use super::{Event, Phase, Referee, ruling};
use crate::{
    contest::{Fault, Forfeit, Reason, Record, Seat},
    game::{
        Side,
        registry::{GameError, Position},
    },
    text::quoted,
};

/// Why a player cannot begin.
pub enum NotReady {
    /// By its own fault, which loses it the game.
    Fault(Fault),
    /// For a cause outside it, which this sentence names. The game has no result.
    Machine(String),
}

impl NotReady {
    /// For a caller that only tells what has happened, and blames nobody.
    pub fn into_fault(self) -> Fault {
        match self {
            NotReady::Fault(fault) => fault,
            NotReady::Machine(cause) => Fault::new(Reason::CannotStart, cause),
        }
    }
}

/// The two players of a game. Whatever is not pure about them stays behind this trait.
pub trait Players {
    /// Gets a player ready for a leg. With `afresh` it must remember nothing, since the two legs of
    /// a game share their seed.
    fn prepare(&mut self, seat: Seat, afresh: bool) -> Result<(), NotReady>;

    /// Asks a player, who is shown only its view of `board`, and tells what came of it.
    fn ask(
        &mut self,
        seat: Seat,
        board: &Position,
        side: Side,
        seed: u64,
    ) -> Result<Event, GameError>;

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
            None => players.ask(seat, referee.board(), side, referee.player_seed)?,
            Some(forfeit) => Event::Fault(forfeit.seat, forfeit.fault),
        };
        referee = referee.step(event)?;
    }
}

/// Before the first move of a leg, gets both players ready: the one with the first side first.
/// Gives the forfeit of one that fails.
fn prepare_leg(
    referee: &Referee,
    players: &mut impl Players,
) -> Result<Option<Forfeit>, GameError> {
    if !referee.current_leg.moves.is_empty() {
        return Ok(None);
    }
    let afresh = ruling::leg_count(&referee.start) > 1;
    for side in Side::BOTH {
        let seat = referee.seat_of(side);
        match players.prepare(seat, afresh) {
            Ok(()) => {}
            Err(NotReady::Fault(fault)) => return Ok(Some(Forfeit { seat, fault })),
            Err(NotReady::Machine(cause)) => {
                let name = quoted(&referee.names[seat]);
                return Err(GameError::Machine(format!(
                    "the player {name}: {cause}; no game is lost by this, so mend it and run the same command again"
                )));
            }
        }
    }
    Ok(None)
}

fn with_evidence(record: Record, players: &mut impl Players) -> Record {
    let Some(Forfeit { seat, fault }) = record.forfeit else {
        return record;
    };
    let fault = players.dismiss(seat, fault);
    Record {
        forfeit: Some(Forfeit { seat, fault }),
        ..record
    }
}
