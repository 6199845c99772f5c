//! Tables for a terminal.

use comfy_table::{CellAlignment, ColumnConstraint, Table, Width, presets};

/// The space before each column but the first.
const GAP: u16 = 2;

pub struct Column {
    head: &'static str,
    cells: Vec<String>,
    least_width: u16,
    alignment: CellAlignment,
}

impl Column {
    pub fn of_text(head: &'static str, cells: impl Iterator<Item = String>) -> Column {
        Column {
            alignment: CellAlignment::Left,
            ..Column::of_numbers(head, cells)
        }
    }

    pub fn of_numbers(head: &'static str, cells: impl Iterator<Item: ToString>) -> Column {
        Column {
            head,
            cells: cells.map(|cell| cell.to_string()).collect(),
            least_width: 0,
            alignment: CellAlignment::Right,
        }
    }

    /// So wide at least, so that the tables of most contests look alike.
    pub fn at_least(self, least_width: u16) -> Column {
        Column {
            least_width,
            ..self
        }
    }
}

/// The `columns` side by side, without those that are empty, and without a last line end.
pub fn table(mut columns: Vec<Column>) -> String {
    columns.retain(|column| column.cells.iter().any(|cell| !cell.is_empty()));
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.set_header(columns.iter().map(|column| column.head));
    for row in 0..columns.first().map_or(0, |column| column.cells.len()) {
        table.add_row(columns.iter().map(|column| &column.cells[row]));
    }
    for (drawn, column) in table.column_iter_mut().zip(&columns) {
        let gap = if drawn.index == 0 { 0 } else { GAP };
        let least_width = Width::Fixed(gap + column.least_width);
        drawn.set_padding((gap, 0));
        drawn.set_constraint(ColumnConstraint::LowerBoundary(least_width));
        drawn.set_cell_alignment(column.alignment);
    }
    table.trim_fmt()
}
