//! Marks a solution to the 1998 assignment: the messages, and the board that comes back.

use super::check::Finding;
use crate::{
    contest::tables,
    game::Game,
    games::connect_four::{Board, Column, Stone, spielzug},
    host::bots::Bot,
};

/// A game that is drawn with one more stone in column 3.
const NEARLY_DRAWN: &str = "45571463761761476724247631645512221253533";

/// What is tried, the moves so far, whether the side to move is the one that calls, and the column.
const CASES: [(&str, &str, bool, i32); 12] = [
    ("message 0: a stone lands on top of another", "44", true, 4),
    ("message 1: four in a column", "434343", true, 4),
    ("message 1: four in a row", "445566", true, 7),
    (
        "message 1: four on a rising diagonal",
        "1223343447",
        true,
        4,
    ),
    (
        "message 1: four on a falling diagonal",
        "7665545441",
        true,
        4,
    ),
    (
        "message 1: a win with the last stone",
        "21113141657234567765432765432234567765432",
        true,
        1,
    ),
    ("message 2: the other side has won", "4343434", true, 1),
    ("message 3: the board is full", NEARLY_DRAWN, true, 3),
    ("message 4: the column is full", "444444", true, 4),
    ("message 5: there is no column 8", "44", true, 8),
    ("message 5: there is no column ~1", "44", true, -1),
    ("message 6: it is not this stone's turn", "4", false, 3),
];

/// The adapter's `call` speaks of boards and colours as the protocol does, whatever the row order of the
/// solution and whichever colour it lets start.
pub fn findings(bot: &mut Bot) -> Vec<Finding> {
    let case = |(what, moves, in_turn, column): (&str, &str, bool, i32)| {
        let board: Board = moves.parse().ok()?;
        let mover = Board::STONES[moves.len() % 2];
        let stone: Stone = if in_turn { mover } else { mover.other() };
        let (next, played, message) = spielzug(&board, stone, column);
        let reply = match bot.ask(&format!("call {board} {stone} {column}")) {
            Ok(reply) => reply,
            Err(offence) => return Some((what.into(), Some(tables::offence(&offence)))),
        };
        let [_, cells, returned, code] = reply.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        // The assignment does not say which column comes back when no move is made.
        let fault = match code {
            _ if code != message.to_string() => Some(format!("the message is {code}")),
            _ if cells != next.to_string() => {
                Some(format!("the board should be {next}, and is {cells}"))
            }
            _ if played != 0 && returned.parse() != Ok(Column(played)) => {
                Some(format!("the column should be {played}, and is {returned}"))
            }
            _ => None,
        };
        Some((
            what.into(),
            fault.map(|fault| {
                format!("{fault}\n    after the moves {moves}, with {stone} and column {column}")
            }),
        ))
    };
    CASES.into_iter().filter_map(case).collect()
}
