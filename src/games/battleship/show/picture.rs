//! Draws fields as text.

use crate::{
    games::battleship::{
        players::Knowledge,
        rules::{Cell, Cells, Field, Outcome, Rules},
    },
    text::{Ink, Style},
};

/// The width of a row's number, which stands at the start of its line.
const NUMBER_WIDTH: usize = 2;
/// The width of a cell: a space and a mark.
const CELL_WIDTH: usize = 2;
/// The width of a cell that shows a percentage.
const ODDS_WIDTH: usize = 4;
/// The least space between two fields.
const MIN_GAP: usize = 6;
/// The least width of the left field and the gap together, so that a title fits above them.
const MIN_LEFT_WIDTH: usize = 22;

/// A field as lines of equal width, with a title for when it stands beside another.
pub struct Panel {
    pub title: String,
    pub lines: Vec<String>,
}

/// The viewer's own field. While ships are being placed, it shows where no further ship may lie.
pub fn own_field(rules: &Rules, field: &Field, style: Style) -> Vec<String> {
    let open = if field.unplaced(rules).is_empty() {
        rules.area()
    } else {
        rules.free(field.ships())
    };
    field_lines(&Knowledge::new(rules, field), field, open, style)
}

/// The field that the viewer shoots at. It shows where the shots have ruled out a ship.
pub fn target_field(rules: &Rules, field: &Field, style: Style) -> Vec<String> {
    let knowledge = Knowledge::new(rules, field);
    field_lines(&knowledge, field, knowledge.covered(), style)
}

/// The `open` cells are those where a ship could still be.
fn field_lines(knowledge: &Knowledge, field: &Field, open: Cells, style: Style) -> Vec<String> {
    grid(knowledge.rules, CELL_WIDTH, |cell| {
        let shot = field.shots().find(|shot| shot.cell == cell);
        let has_ship = field.ships().any(|ship| ship.covers(cell));
        let (ink, mark) = match shot.map(|shot| shot.outcome) {
            Some(Outcome::Miss) => (Ink::Blue, 'o'),
            Some(Outcome::Hit) if knowledge.open_hits.contains(cell) => (Ink::Yellow, 'x'),
            Some(Outcome::Hit | Outcome::Sunk(_)) => (Ink::Red, 'X'),
            None if has_ship => (Ink::Green, '#'),
            None if open.contains(cell) => (Ink::Faint, '.'),
            None => (Ink::Faint, '-'),
        };
        format!(" {}", style.paint(ink, mark))
    })
}

/// The `odds` of each cell in percent, and a dash where there is no ship to be hit.
pub fn odds(rules: &Rules, odds: &[(Cell, f64)]) -> Vec<String> {
    grid(rules, ODDS_WIDTH, |cell| {
        match odds.iter().find(|&&(listed, _)| listed == cell) {
            Some(&(_, share)) if share > 0.0 => format!("{:>ODDS_WIDTH$.0}", 100.0 * share),
            _ => format!("{:>ODDS_WIDTH$}", '-'),
        }
    })
}

/// A line of column letters, and a line for each row. `mark` gives `width` characters for a cell.
fn grid(rules: &Rules, width: usize, mark: impl Fn(Cell) -> String) -> Vec<String> {
    let size = rules.size() as u8;
    let mut letters = " ".repeat(NUMBER_WIDTH);
    for letter in ('A'..='Z').take(rules.size()) {
        letters += &format!("{letter:>width$}");
    }
    let mut lines = vec![letters];
    for row in 1..=size {
        let marks: String = (1..=size)
            .map(|column| mark(Cell { column, row }))
            .collect();
        lines.push(format!("{row:>NUMBER_WIDTH$}{marks}"));
    }
    lines
}

/// Two fields next to each other, each title above its column `A`. Every line has its line end.
pub fn side_by_side(rules: &Rules, left: &Panel, right: &Panel) -> String {
    // The width of a line is worked out, not measured, since colour codes take no room on a screen.
    let field_width = NUMBER_WIDTH + CELL_WIDTH * rules.size();
    let left_width = (field_width + MIN_GAP).max(MIN_LEFT_WIDTH);
    let gap = " ".repeat(left_width - field_width);

    let indent = " ".repeat(NUMBER_WIDTH + CELL_WIDTH - 1);
    let left_title = format!("{indent}{}", left.title);
    let mut text = format!("{left_title:left_width$}{indent}{}\n", right.title);
    for (left_line, right_line) in left.lines.iter().zip(&right.lines) {
        text += &format!("{left_line}{gap}{right_line}\n");
    }
    text
}
