//! A recorded game as text for a terminal.

use super::fault;
use crate::{
    contest::{BySeat, Record, Seat, verify::ReplayedLeg},
    game::{Side, registry::Position},
    text::{Style, harmless},
};

/// The game's id, its players and its result, with a line end.
pub fn result_line(record: &Record) -> String {
    let result = match record.winner {
        Some(Seat::A) => "1:0",
        Some(Seat::B) => "0:1",
        None if record.second_forfeit.is_some() => "0:0",
        None => "draw",
    };
    let reason = match &record.forfeit {
        Some(forfeit) => format!(" ({})", forfeit.fault.reason),
        None => String::new(),
    };
    let again = if record.is_redone() {
        "  played again"
    } else {
        ""
    };
    let BySeat([a, b]) = &record.players;
    harmless(&format!(
        "{}  {a} - {b}  {result}{reason}{again}\n",
        record.fixture
    ))
}

/// Each leg move by move, with its last board; and then the result.
pub fn whole_game(record: &Record, legs: &[ReplayedLeg], style: Style) -> String {
    let mut text = String::new();
    for (index, leg) in legs.iter().enumerate() {
        let seating =
            seating(record, leg, index).map(|seat| format!("{} is {}", seat.name, seat.stone));
        text += &harmless(&format!("{}\n", seating.join(", ")));
        for (played, number) in leg.moves.iter().zip(1..) {
            text += &harmless(&format!("{number:>4}. {played}\n"));
        }
        text += &picture(leg.last_board(), style);
        text += &harmless(&format!("{}\n\n", record.legs[index].status));
    }
    for forfeit in record.forfeits() {
        text += &format!("{}\n", fault::forfeit_in(record, forfeit));
    }
    text + &result_line(record)
}

/// Who has a stone in one leg.
struct Seating {
    stone: String,
    name: String,
}

/// Who has the first side in the leg at `index`, and who the second.
fn seating(record: &Record, leg: &ReplayedLeg, index: usize) -> [Seating; 2] {
    Side::BOTH.map(|side| Seating {
        // A judge names its second stone only in the course of a game, so the last board is asked.
        stone: leg.last_board().erased().stone(side),
        name: record.players[record.fixture.seat_of(side, index)].clone(),
    })
}

fn picture(board: &Position, style: Style) -> String {
    match board.erased().screen() {
        Some(screen) => screen.draw(Side::First, style),
        None => harmless(&format!("\n{board}\n")),
    }
}
