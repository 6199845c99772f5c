//! Standings as text for a terminal.

use crate::{
    contest::{BySeat, EntrantId, Standing, Standings, TieResult},
    text::{harmless, joined},
};
use comfy_table::{CellAlignment, ColumnConstraint, Table, Width, presets};
use std::fmt;

/// The head of each column, with its least width and the side that its cells keep to.
const COLUMNS: [(&str, u16, CellAlignment); 7] = [
    ("rank", 4, CellAlignment::Right),
    ("player", 6, CellAlignment::Left),
    ("points", 7, CellAlignment::Right),
    ("wins", 6, CellAlignment::Right),
    ("draws", 6, CellAlignment::Right),
    ("losses", 6, CellAlignment::Right),
    ("forfeits", 8, CellAlignment::Right),
];
/// The space before each column but the first.
const GAP: u16 = 2;

/// Writes the groups, the rounds of the knock-out, the table and the winner.
impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = |entrant: EntrantId| one_line(&self.players[entrant.0].name);
        for (table, number) in self.groups.iter().zip(1..) {
            let entries = table
                .iter()
                .map(|entry| format!("{} {}", name(entry.entrant), entry.points));
            writeln!(f, "Group {number}: {}", joined(entries, ", "))?;
        }
        for (ties, number) in self.bracket.iter().zip(1..) {
            match ties.len() {
                1 if number == self.bracket.len() => writeln!(f, "Final")?,
                _ => writeln!(f, "Round {number}")?,
            }
            for tie in ties {
                writeln!(f, "  {}", tie_line(tie, name))?;
            }
        }
        if !self.groups.is_empty() || !self.bracket.is_empty() {
            writeln!(f)?;
        }

        writeln!(f, "{}\n", table(&self.ranked()))?;
        if let Some(elo) = self.elo {
            writeln!(
                f,
                "Elo of {}: {:+.1} ± {:.1} (95%); likelihood of superiority {:.1}%",
                name(EntrantId(0)),
                elo.difference,
                elo.margin,
                100.0 * elo.superiority
            )?;
        }
        writeln!(f, "{} games, seed {}", self.games, self.seed)?;
        match &self.winner {
            Some(winner) => writeln!(f, "Winner: {}", one_line(winner)),
            None if self.finished && !self.bracket.is_empty() => {
                writeln!(f, "No winner: nobody who could start is left")
            }
            None if self.finished => writeln!(f, "First place is shared"),
            None => writeln!(f, "Not finished"),
        }
    }
}

fn one_line(name: &str) -> String {
    harmless(name).replace('\n', " ")
}

fn tie_line(tie: &TieResult, name: impl Fn(EntrantId) -> String) -> String {
    let out = if tie.out { "  -> nobody" } else { "" };
    let [first, second] = tie.players[..] else {
        return format!("{} has a bye{out}", name(tie.players[0]));
    };
    let BySeat([a, b]) = tie.points;
    let result = format!("{} - {}  {a}:{b}{out}", name(first), name(second));
    match tie.winner {
        Some(winner) => format!("{result}  -> {}", name(winner)),
        None => result,
    }
}

fn table(lines: &[&Standing]) -> Table {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.set_header(COLUMNS.map(|(head, _, _)| head));
    for Standing {
        name,
        rank,
        points,
        score,
    } in lines
    {
        let counts =
            [score.wins, score.draws, score.losses, score.forfeits].map(|count| count.to_string());
        let cells = [rank.to_string(), one_line(name), format!("{points:.1}")]
            .into_iter()
            .chain(counts);
        table.add_row(cells);
    }
    for (column, (_, width, alignment)) in table.column_iter_mut().zip(COLUMNS) {
        let gap = if column.index == 0 { 0 } else { GAP };
        column.set_padding((gap, 0));
        column.set_constraint(ColumnConstraint::LowerBoundary(Width::Fixed(gap + width)));
        column.set_cell_alignment(alignment);
    }
    table
}

#[cfg(test)]
mod tests {
    use crate::contest::{Entrant, Plan, Results, Standings};

    #[test]
    fn wide_and_combining_characters_keep_the_columns_straight() {
        let entrants =
            ["山田太郎", "Zoe\u{308}", "a\x1b[2J"].map(|name| Entrant::new(name, "random"));
        let text =
            Standings::new(&Plan::new("connect4", entrants.into()), &Results::new()).to_string();
        let expected = [
            "rank  player     points    wins   draws  losses  forfeits",
            "   1  山田太郎      0.0       0       0       0         0",
            "   1  Zoe\u{308}           0.0       0       0       0         0",
            "   1  a [2J         0.0       0       0       0         0",
        ];
        assert_eq!(text.lines().take(4).collect::<Vec<_>>(), expected);
    }
}
