//! Connect Four for people.

use super::{Board, Column, Computer, Solver, Stone};
use crate::{
    game::{Limits, Message, Show, Strategy, show::say},
    text::{Ink, Style},
};

fn disc(stone: Stone, style: Style) -> String {
    match stone {
        Stone::Red => style.paint(Ink::Red, 'X'),
        Stone::Yellow => style.paint(Ink::Yellow, 'O'),
    }
}

impl Show for Board {
    fn help(&self, style: Style) -> String {
        say!(
            style,
            "Four in a line win. Type the number of a column.",
            "Vier in einer Reihe gewinnen. Gib die Nummer einer Spalte ein."
        )
    }

    fn side_name(stone: Stone, style: Style) -> String {
        let name = match stone {
            Stone::Red => say!(style, "Red", "Rot"),
            Stone::Yellow => say!(style, "Yellow", "Gelb"),
        };
        format!("{name} ({})", disc(stone, style))
    }

    /// Round brackets mark the last stone, square ones the winning line.
    fn draw(&self, _viewer: Stone, style: Style) -> String {
        let line = self.winning_line();
        let last = self.history().last().map(|Column(number)| number as usize);
        let last = last.map(|column| (column, self.rows() + 1 - self.grid.height(column - 1)));
        let cell = |place: (usize, usize)| match self
            .stone_at(place.0, place.1)
            .map(|stone| disc(stone, style))
        {
            None => style.paint(Ink::Faint, " . "),
            Some(disc) if line.contains(&place) => format!("[{disc}]"),
            Some(disc) if last == Some(place) => format!("({disc})"),
            Some(disc) => format!(" {disc} "),
        };
        let row = |row| {
            format!(
                "|{}|\n",
                (1..=self.columns())
                    .map(|column| cell((column, row)))
                    .collect::<String>()
            )
        };
        let numbers: String = (1..=self.columns())
            .map(|column| format!("{column:>3}"))
            .collect();
        format!(
            "\n{numbers}\n{}+{}+\n",
            (1..=self.rows()).map(row).collect::<String>(),
            "---".repeat(self.columns())
        )
    }

    fn prompt(&self, stone: Stone, style: Style) -> String {
        say!(
            style,
            "{}, your column:",
            "{}, deine Spalte:",
            Self::side_name(stone, style)
        )
    }

    fn read_move(&self, entry: &str, style: Style) -> Result<Column, String> {
        entry.parse().map_err(|_| {
            say!(
                style,
                "Type a column from 1 to {}.",
                "Gib eine Spalte von 1 bis {} ein.",
                self.columns()
            )
        })
    }

    fn explain(&self, column: Column, refusal: Message, style: Style) -> String {
        match refusal {
            Message::UsedUp => say!(
                style,
                "Column {column} is full.",
                "Spalte {column} ist voll."
            ),
            _ => say!(
                style,
                "The columns go from 1 to {}.",
                "Die Spalten gehen von 1 bis {}.",
                self.columns()
            ),
        }
    }

    fn narrate(
        &self,
        before: &Board,
        column: Column,
        viewer: Stone,
        style: Style,
    ) -> Option<String> {
        let (mover, side) = (
            before.grid.mover(),
            Self::side_name(before.grid.mover(), style),
        );
        (mover != viewer).then(|| {
            say!(
                style,
                "{side} plays column {column}.",
                "{side} wirft in Spalte {column}."
            )
        })
    }

    fn hint(&self, stone: Stone, limits: &Limits, style: Style) -> String {
        let Some(column) = Computer::Best.choose(self, stone, 0, limits) else {
            return String::new();
        };
        // The winner will have played this many stones, and has played half of those on the board.
        let moves = |score: i32, played: usize| {
            (self.columns() * self.rows()).div_ceil(2) as i32 + 1 - score - played as i32
        };
        let outlook = match Solver::new(limits)
            .with_node_limit(super::players::EXACT_NODES)
            .solve(self)
        {
            Ok(0) => say!(
                style,
                "Perfect play is a draw.",
                "Perfektes Spiel endet unentschieden."
            ),
            Ok(score @ 1..) => say!(
                style,
                "You can win in {}.",
                "Du kannst in {} gewinnen.",
                count(moves(score, self.grid.count() / 2), style)
            ),
            Ok(score) => {
                let moves = count(moves(-score, self.grid.count().div_ceil(2)), style);
                say!(
                    style,
                    "The other side can win in {moves}.",
                    "Die Gegenseite kann in {moves} gewinnen."
                )
            }
            Err(_) => say!(
                style,
                "The outcome is still out of sight.",
                "Der Ausgang ist noch nicht abzusehen."
            ),
        };
        say!(
            style,
            "Try column {column}. {outlook}",
            "Versuch es mit Spalte {column}. {outlook}"
        )
    }
}

fn count(moves: i32, style: Style) -> String {
    if moves == 1 {
        say!(style, "one move", "einem Zug")
    } else {
        say!(style, "{moves} moves", "{moves} Zügen")
    }
}
