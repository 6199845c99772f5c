//! Connect Four for people: the picture of a board, and what is said about it.

use super::{Board, Column, Computer, Outlook, SolveError, Stone, players, wording::WORDING};
use crate::{
    game::{Game, Limits, Message, Show, Status, Strategy},
    text::{Ink, Style},
};

impl Show for Board {
    fn help(&self, style: Style) -> String {
        WORDING.say(style, "help")
    }

    fn side_name(stone: Stone, style: Style) -> String {
        let id = match stone {
            Stone::Red => "side-red",
            Stone::Yellow => "side-yellow",
        };
        WORDING.say_with(style, id, &[("symbol", &symbol(stone, style))])
    }

    /// Round brackets mark the last stone, square ones the winning line.
    fn draw(&self, _viewer: Stone, style: Style) -> String {
        let numbers: String = (1..=self.columns())
            .map(|column| format!("{column:>3}"))
            .collect();
        let rows: String = (1..=self.rows())
            .map(|row| draw_row(self, row, style))
            .collect();
        let floor = "---".repeat(self.columns());
        format!("\n{numbers}\n{rows}+{floor}+\n")
    }

    fn prompt(&self, stone: Stone, style: Style) -> String {
        let side = Self::side_name(stone, style);
        WORDING.say_with(style, "prompt", &[("side", &side)])
    }

    fn read_move(&self, entry: &str, style: Style) -> Result<Column, String> {
        let advice = || WORDING.say_with(style, "not-a-column", &[("columns", &self.columns())]);
        entry.parse().map_err(|_| advice())
    }

    fn explain(&self, column: Column, refusal: Message, style: Style) -> String {
        match refusal {
            Message::UsedUp => WORDING.say_with(style, "column-full", &[("column", &column)]),
            _ => WORDING.say_with(style, "no-such-column", &[("columns", &self.columns())]),
        }
    }

    fn narrate(
        &self,
        before: &Board,
        column: Column,
        viewer: Stone,
        style: Style,
    ) -> Option<String> {
        let mover = before.grid.mover();
        if mover == viewer {
            return None;
        }
        let side = Self::side_name(mover, style);
        Some(WORDING.say_with(style, "played", &[("side", &side), ("column", &column)]))
    }

    fn commentary(&self, _before: &Board, column: Column, player: &str, style: Style) -> String {
        WORDING.say_with(style, "played", &[("side", &player), ("column", &column)])
    }

    fn conclusion(&self, [red, yellow]: [&str; 2], style: Style) -> String {
        let winner = match self.status() {
            Status::Won(Stone::Red) => red,
            Status::Won(Stone::Yellow) => yellow,
            Status::Turn(_) | Status::Draw => return WORDING.say(style, "conclusion-full"),
        };
        WORDING.say_with(style, "conclusion-line", &[("player", &winner)])
    }

    fn hint(&self, stone: Stone, limits: &Limits, style: Style) -> String {
        let Some(column) = Computer::Best.choose(self, stone, 0, limits) else {
            return String::new();
        };
        let advice = WORDING.say_with(style, "hint", &[("column", &column)]);
        let outlook = match players::quick_solver(limits).outlook(self) {
            Ok(outlook) => say_outlook(outlook, style),
            Err(cause) => why_unknown(cause, style),
        };
        format!("{advice} {outlook}")
    }
}

fn say_outlook(outlook: Outlook, style: Style) -> String {
    match outlook {
        Outlook::WinsIn(moves) => WORDING.say_with(style, "outlook-win", &[("moves", &moves)]),
        Outlook::LosesIn(moves) => WORDING.say_with(style, "outlook-loss", &[("moves", &moves)]),
        Outlook::Draw => WORDING.say(style, "outlook-draw"),
    }
}

/// Why the solver does not know the outcome of a game that goes on.
pub fn why_unknown(cause: SolveError, style: Style) -> String {
    match cause {
        SolveError::Stopped => WORDING.say(style, "unknown-no-time"),
        SolveError::NodeLimit | SolveError::TooLarge => WORDING.say(style, "unknown-too-early"),
        SolveError::GameOver => String::new(),
    }
}

/// The letter that stands for a stone.
fn symbol(stone: Stone, style: Style) -> String {
    match stone {
        Stone::Red => style.paint(Ink::Red, 'X'),
        Stone::Yellow => style.paint(Ink::Yellow, 'O'),
    }
}

fn draw_row(board: &Board, row: usize, style: Style) -> String {
    let cells: String = (1..=board.columns())
        .map(|column| draw_cell(board, column, row, style))
        .collect();
    format!("|{cells}|\n")
}

fn draw_cell(board: &Board, column: usize, row: usize, style: Style) -> String {
    let Some(stone) = board.stone_at(column, row) else {
        return style.paint(Ink::Faint, " . ");
    };
    let symbol = symbol(stone, style);
    if board.winning_line().contains(&(column, row)) {
        format!("[{symbol}]")
    } else if board.last_stone() == Some((column, row)) {
        format!("({symbol})")
    } else {
        format!(" {symbol} ")
    }
}
