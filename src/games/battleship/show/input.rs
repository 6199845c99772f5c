//! Reads what a person types for a cell and a direction.

use crate::games::battleship::{
    rules::{Cell, Direction},
    wording::WORDING,
};

/// A cell, and the direction that was typed after it, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub cell: Cell,
    pub direction: Option<Direction>,
}

/// The first letter is the column, the digits are the row, and further letters name a direction.
/// So `B3`, `b 3` and `3b` are the same cell.
pub fn read(entry: &str) -> Option<Input> {
    let entry = entry.to_lowercase();
    let row = entry.trim_matches(|c: char| !c.is_ascii_digit());
    if !row.chars().all(|c| c.is_ascii_digit()) {
        return None;
    }
    let letters: String = entry.chars().filter(|c| c.is_alphabetic()).collect();
    let (column, word) = letters.split_at_checked(1)?;
    let cell = format!("{column}{row}").parse().ok()?;
    let direction = match word {
        "" => None,
        _ => Some(direction_called(word)?),
    };
    Some(Input { cell, direction })
}

fn direction_called(word: &str) -> Option<Direction> {
    if WORDING.lists("words-horizontal", word) {
        Some(Direction::Horizontal)
    } else if WORDING.lists("words-vertical", word) {
        Some(Direction::Vertical)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const B3: Cell = Cell { column: 2, row: 3 };

    #[test]
    fn a_cell_and_a_direction_may_be_typed_in_many_ways() {
        let cases = [
            ("B3", None),
            ("b 3", None),
            ("3b", None),
            ("B3h", Some(Direction::Horizontal)),
            ("b3 Waagerecht", Some(Direction::Horizontal)),
            ("b,3,vertical", Some(Direction::Vertical)),
            ("3bs", Some(Direction::Vertical)),
        ];
        for (entry, direction) in cases {
            let expected = Input {
                cell: B3,
                direction,
            };
            assert_eq!(read(entry), Some(expected), "{entry}");
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for entry in ["", "b", "3", "b3x", "b 3 4", "b3h4", "ä3"] {
            assert_eq!(read(entry), None, "{entry}");
        }
    }
}
