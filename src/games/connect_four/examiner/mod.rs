//! The positions on which a student's rules are examined.

mod construction;
mod patterns;

use super::{Board, Column, Stone, wording::WORDING};
use crate::{
    game::{
        Game,
        registry::{Examiner, Position},
    },
    text::{Translated, joined},
};
use patterns::{Cell, Size};

/// Two whole games on 7×6: the last stone wins the first, and draws the second.
const FULL_BOARDS: [&str; 2] = [
    "211131416572345677654327654322345677654321",
    "455714637617614767242476316455122212535333",
];
/// So many of their last moves are asked for, since a draw may be called too early.
const LAST_MOVES: usize = 8;

pub struct Connect4Examiner;

fn size_of(board: &Board) -> Size {
    Size {
        columns: board.columns() as i32,
        rows: board.rows() as i32,
    }
}

/// Each line is won by each colour, and with each of its cells as the last.
fn wins(start: &Board) -> Vec<Vec<Column>> {
    let mut games = Vec::new();
    for line in size_of(start).lines(4) {
        for owner in Board::STONES {
            let ending_on = |&last: &Cell| construction::game(start, owner, &line, last);
            // Red ends on the first and the third cell, yellow on the others; a column has only one end.
            let own_cells = line
                .iter()
                .skip(usize::from(owner == Stone::Yellow))
                .step_by(2);
            let found: Vec<_> = own_cells.filter_map(ending_on).collect();
            if found.is_empty() {
                games.extend(line.iter().find_map(ending_on));
            }
            games.extend(found);
        }
    }
    games
}

/// Five in a line, which win too; and lines around an edge, which do not.
fn odd_patterns(start: &Board) -> Vec<Vec<Column>> {
    let size = size_of(start);
    let patterns = size.lines(5).chain(size.wrapped_lines());
    let game = |(cells, owner): (Vec<Cell>, &Stone)| {
        let middle_first = cells.iter().cycle().skip(2).take(cells.len());
        middle_first
            .into_iter()
            .find_map(|&last| construction::game(start, *owner, &cells, last))
    };
    patterns
        .zip(Board::STONES.iter().cycle())
        .filter_map(game)
        .collect()
}

/// Each column is filled and played once more, by either colour; and so are columns that are not there.
fn refusals(start: &Board) -> Vec<Vec<Column>> {
    let Size { columns, rows } = size_of(start);
    let mut games = Vec::new();
    for column in 1..=columns {
        let full = vec![Column(column); rows as usize];
        let elsewhere = Column(column % columns + 1);
        games.push(full.clone());
        games.push([&full[..], &[Column(column)]].concat());
        games.push([&full[..], &[elsewhere, Column(column)]].concat());
    }
    for missing in [-1, -2, -columns, columns + 1, columns + 2, 100].map(Column) {
        games.extend([vec![missing], vec![Column(1), missing]]);
    }
    games
}

fn full_boards(start: &Board) -> Vec<Vec<Column>> {
    if *start != Board::new() {
        return Vec::new();
    }
    let mut games = Vec::new();
    for moves in FULL_BOARDS {
        let whole: Vec<Column> = moves
            .bytes()
            .map(|digit| Column(i32::from(digit - b'0')))
            .collect();
        let mirrored: Vec<Column> = whole.iter().map(|column| Column(8 - column.0)).collect();
        for length in whole.len() - LAST_MOVES + 1..=whole.len() {
            games.extend([whole[..length].to_vec(), mirrored[..length].to_vec()]);
        }
    }
    games
}

fn has_one_colour(board: &Board, cells: &[Cell]) -> bool {
    let at =
        |&(column, row): &Cell| board.stone_at(column as usize + 1, board.rows() - row as usize);
    at(&cells[0]).is_some() && cells.iter().all(|cell| at(cell) == at(&cells[0]))
}

impl Examiner for Connect4Examiner {
    fn games(&self, start: &Position) -> Vec<Vec<String>> {
        let Some(start) = start.board::<Board>() else {
            return Vec::new();
        };
        let games = [wins, odd_patterns, refusals, full_boards]
            .into_iter()
            .flat_map(|games| games(start));
        games
            .map(|game| game.iter().map(Column::to_string).collect())
            .collect()
    }

    fn way_of_win(&self, board: &Position) -> Option<Translated> {
        let board: &Board = board.board()?;
        let line = size_of(board)
            .lines(4)
            .find(|line| has_one_colour(board, line))?;
        let id = match (line[1].0 - line[0].0, line[1].1 - line[0].1) {
            patterns::ROW => "four-in-a-row",
            patterns::COLUMN => "four-in-a-column",
            patterns::RISING => "four-rising",
            _ => "four-falling",
        };
        Some(Translated::new(|style| WORDING.say(style, id)))
    }

    fn near_win(&self, board: &Position) -> Option<Translated> {
        let board: &Board = board.board()?;
        let size = size_of(board);
        let id = if size
            .wrapped_lines()
            .iter()
            .any(|line| has_one_colour(board, line))
        {
            "near-win-wrapped"
        } else if size.lines(3).any(|line| has_one_colour(board, &line)) {
            "near-win-three"
        } else {
            return None;
        };
        Some(Translated::new(|style| WORDING.say(style, id)))
    }

    /// A stone in the air.
    fn impossible_board(&self, start: &Position) -> String {
        start.to_string().replacen('.', "r", 1)
    }

    fn draw(&self, text: &str, is_swapped: bool) -> Option<Vec<String>> {
        let rows: Vec<&str> = text.split('/').collect();
        let columns = rows[0].len();
        if !rows
            .iter()
            .all(|row| row.len() == columns && row.chars().all(|cell| ".ry".contains(cell)))
        {
            return None;
        }
        let letter = |cell| match (cell, is_swapped) {
            ('r', true) => 'y',
            ('y', true) => 'r',
            _ => cell,
        };
        let numbers = joined((1..=columns).map(|column| column % 10), " ");
        let cells = rows.iter().map(|row| joined(row.chars().map(letter), " "));
        Some([numbers].into_iter().chain(cells).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Status;

    #[test]
    fn each_colour_wins_with_each_line() {
        let start = Board::new();
        let played = |game: Vec<Column>| {
            game.into_iter()
                .try_fold(start.clone(), |board, column| board.play(column))
        };
        let boards: Vec<Board> = wins(&start)
            .into_iter()
            .map(|game| played(game).unwrap())
            .collect();
        for line in size_of(&start).lines(4) {
            for stone in Board::STONES {
                let is_it = |board: &Board| {
                    board.status() == Status::Won(stone) && has_one_colour(board, &line)
                };
                assert!(boards.iter().any(is_it), "{stone} {line:?}");
            }
        }
        let ends = FULL_BOARDS.map(|moves| moves.parse::<Board>().unwrap().status());
        assert_eq!(ends, [Status::Won(Stone::Yellow), Status::Draw]);
    }
}
