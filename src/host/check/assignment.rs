//! Marks a solution to the 1998 assignment: the messages, and the board that comes back.

use super::Check;
use crate::{
    game::Game,
    games::connect_four::{Board, spielzug},
    host::bot::Bot,
    report::fault::with_evidence,
    text::quoted,
};

/// One call of the solution.
struct Case {
    what: &'static str,
    /// The columns that were played before.
    moves: &'static str,
    column: i32,
    /// Whether the stone that is passed is the one whose turn it is.
    is_in_turn: bool,
}

const fn case(what: &'static str, moves: &'static str, column: i32) -> Case {
    Case {
        what,
        moves,
        column,
        is_in_turn: true,
    }
}

/// Two games with one cell left: in the first it wins, and in the second it draws.
const NEARLY_WON: &str = "21113141657234567765432765432234567765432";
const NEARLY_DRAWN: &str = "45571463761761476724247631645512221253533";

const CASES: [Case; 12] = [
    case("message 0: a stone lands on top of another", "44", 4),
    case("message 1: four in a column", "434343", 4),
    case("message 1: four in a row", "445566", 7),
    case("message 1: four on a rising diagonal", "1223343447", 4),
    case("message 1: four on a falling diagonal", "7665545441", 4),
    case("message 1: a win with the last stone", NEARLY_WON, 1),
    case("message 2: the other side has won", "4343434", 1),
    case("message 3: the board is full", NEARLY_DRAWN, 3),
    case("message 4: the column is full", "444444", 4),
    case("message 5: there is no column 8", "44", 8),
    case("message 5: there is no column ~1", "44", -1),
    Case {
        is_in_turn: false,
        ..case("message 6: it is not this stone's turn", "4", 3)
    },
];

/// Makes each call, and compares what comes back with our own rules.
pub fn checks(bot: &mut Bot) -> Vec<Check> {
    let mut checks = Vec::new();
    for case in &CASES {
        checks.push(Check::new(case.what, problem_with(case, bot)));
    }
    checks
}

/// The adapter's `call` speaks of boards and colours as the protocol does, whatever the row order
/// of the solution and whichever colour it lets start.
fn problem_with(case: &Case, bot: &mut Bot) -> Option<String> {
    let Case { moves, column, .. } = *case;
    let board: Board = moves.parse().expect("the cases are legal games");
    let mover = Board::STONES[moves.len() % 2];
    let stone = if case.is_in_turn {
        mover
    } else {
        mover.other()
    };
    let reply = match bot.ask(&format!("call {board} {stone} {column}")) {
        Ok(reply) => reply,
        Err(failure) => return Some(with_evidence(&failure.into_fault())),
    };

    let (next, played, message) = spielzug(&board, stone, column);
    let problem = match reply.split(' ').collect::<Vec<_>>()[..] {
        [_, _, _, code] if code != message.to_string() => format!("the message is {code}"),
        [_, cells, _, _] if cells != next.to_string() => {
            format!("the board should be {next}, and is {cells}")
        }
        // The assignment does not say which column comes back when no move is made.
        [_, _, returned, _] if played != 0 && returned != played.to_string() => {
            format!("the column should be {played}, and is {returned}")
        }
        [_, _, _, _] => return None,
        _ => format!(
            "the reply {} is no board, column and message",
            quoted(&reply)
        ),
    };
    Some(format!(
        "{problem}\n    after the moves {moves}, with {stone} and column {column}"
    ))
}
