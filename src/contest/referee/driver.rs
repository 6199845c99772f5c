//! The loop that feeds a referee with the moves of two players, whatever those are.

use super::{Event, Phase, Referee, ruling};
use crate::{
    contest::{Fault, Forfeit, Record, Seat},
    game::{
        Side,
        registry::{GameError, Position},
    },
};

/// The two players of a game. Whatever is not pure about them stays behind this trait.
pub trait Players {
    /// Gets a player ready for a leg. With `afresh` it must remember nothing, since the two legs of
    /// a game share their seed.
    fn prepare(&mut self, seat: Seat, afresh: bool) -> Result<(), Fault>;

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
        let event = match prepare_leg(&referee, players) {
            Ok(()) => players.ask(seat, referee.board(), side, referee.player_seed)?,
            Err(forfeit) => Event::Fault(forfeit.seat, forfeit.fault),
        };
        referee = referee.step(event)?;
    }
}

/// Before the first move of a leg, gets both players ready: the one with the first side first.
fn prepare_leg(referee: &Referee, players: &mut impl Players) -> Result<(), Forfeit> {
    if !referee.current_leg.moves.is_empty() {
        return Ok(());
    }
    let afresh = ruling::leg_count(&referee.start) > 1;
    for side in Side::BOTH {
        let seat = referee.seat_of(side);
        players
            .prepare(seat, afresh)
            .map_err(|fault| Forfeit { seat, fault })?;
    }
    Ok(())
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
