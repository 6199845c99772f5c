//! The rules and the notation, each on a board that shows it.

use super::{
    Board, Column,
    Stone::{self, Red, Yellow},
    spielzug,
};
use crate::game::{BoardError, Game, Message, Options, Status};
use std::hash::{BuildHasher, RandomState};

/// The text of the board in `picture`, whose rows stand on lines of their own.
fn text_of(picture: &str) -> String {
    picture.split_whitespace().collect::<Vec<_>>().join("/")
}

/// The board in `picture`.
pub(super) fn drawn(picture: &str) -> Board {
    text_of(picture).parse().unwrap()
}

fn after(board: &Board, columns: &[i32]) -> Board {
    let play = |board: Board, &column: &i32| board.play(Column(column)).unwrap();
    columns.iter().fold(board.clone(), play)
}

fn size(board: &Board) -> (usize, usize) {
    (board.columns(), board.rows())
}

#[track_caller]
fn assert_impossible(picture: &str, reason: &'static str) {
    assert_eq!(
        text_of(picture).parse::<Board>(),
        Err(BoardError::impossible(reason))
    );
}

#[test]
fn a_new_board_is_empty_and_red_starts() {
    let empty = drawn(
        ".......
         .......
         .......
         .......
         .......
         .......",
    );
    assert_eq!(Board::new(), empty);
    assert_eq!(Board::default(), empty);
    assert_eq!(size(&empty), (7, 6));
    assert_eq!(empty.status(), Status::Turn(Red));
    assert_eq!(empty.legal_moves(), [1, 2, 3, 4, 5, 6, 7].map(Column));
}

#[test]
fn each_stone_has_the_other_as_its_opponent() {
    assert_eq!(Red.other(), Yellow);
    assert_eq!(Yellow.other(), Red);
}

#[test]
fn a_board_has_4_to_12_columns_and_4_to_9_rows() {
    for (columns, rows) in [(4, 9), (12, 4)] {
        assert_eq!(
            size(&Board::with_size(columns, rows).unwrap()),
            (columns, rows)
        );
    }
    for (columns, rows) in [(3, 6), (13, 6), (7, 3), (7, 10)] {
        assert!(Board::with_size(columns, rows).is_err(), "{columns}x{rows}");
        assert_impossible(
            &vec![".".repeat(columns); rows].join(" "),
            "size-outside-4-to-12-columns-and-4-to-9-rows",
        );
    }
}

#[test]
fn the_rules_of_a_new_game_give_its_size() {
    let start = |rules: &[(&str, &str)]| {
        let rules: Options = rules.iter().copied().collect();
        Board::start(&rules, 0).map(|board| size(&board))
    };
    assert_eq!(start(&[]), Ok((7, 6)));
    assert_eq!(start(&[("columns", "9")]), Ok((9, 6)));
    assert_eq!(start(&[("rows", "4")]), Ok((7, 4)));
    assert!(start(&[("rows", "10")]).is_err());
    assert!(start(&[("colours", "3")]).is_err());
}

#[test]
fn stones_fall_to_the_lowest_empty_cell_in_turns() {
    let board = after(&Board::with_size(5, 4).unwrap(), &[2, 2, 5, 1, 2]);
    let expected = drawn(
        ".....
         .r...
         .y...
         yr..r",
    );
    assert_eq!(board, expected);
    assert_eq!(board.status(), Status::Turn(Yellow));
    assert_eq!(board.view(Red), expected);
    assert_eq!(board.view(Yellow), expected);
}

#[test]
fn cells_count_from_1_at_the_top_left() {
    let board = drawn(
        "y....
         r....
         y....
         r.y.r",
    );
    assert_eq!(board.stone_at(1, 1), Some(Yellow));
    assert_eq!(board.stone_at(1, 2), Some(Red));
    assert_eq!(board.stone_at(3, 4), Some(Yellow));
    assert_eq!(board.stone_at(5, 4), Some(Red));
    assert_eq!(board.stone_at(2, 4), None);
    for (column, row) in [(0, 4), (6, 4), (99, 4), (1, 0), (1, 5)] {
        assert_eq!(board.stone_at(column, row), None);
    }
}

#[test]
fn a_grid_lists_its_cells_from_the_top_and_its_area_has_them_all() {
    let picture = "
        ....
        ....
        y...
        r..r";
    let grid = drawn(picture).grid;
    let stones: Vec<(usize, Stone)> = (0..)
        .zip(grid.cells())
        .filter_map(|(index, cell)| Some((index, cell?)))
        .collect();
    assert_eq!(
        stones,
        [(8, Stone::Yellow), (12, Stone::Red), (15, Stone::Red)]
    );
    assert_eq!(grid.area(), 0b1111_0000001111_0000001111_0000001111);
}

#[test]
fn a_full_or_missing_column_is_refused() {
    let board = drawn(
        ".y...
         .r...
         .y...
         .r...",
    );
    assert_eq!(board.legal_moves(), [1, 3, 4, 5].map(Column));
    assert_eq!(board.play(Column(2)), Err(Message::UsedUp));
    for column in [i32::MIN, -1, 0, 6, i32::MAX] {
        assert_eq!(board.play(Column(column)), Err(Message::NoSuchMove));
    }
}

/// Checks that a move in `column` wins the game for `winner`, with this `line`.
#[track_caller]
fn assert_wins(picture: &str, column: i32, winner: Stone, line: &[(usize, usize)]) {
    let before = drawn(picture);
    assert_eq!(before.status(), Status::Turn(winner));
    assert_eq!(before.winning_line(), []);
    let won = after(&before, &[column]);
    assert_eq!(won.status(), Status::Won(winner));
    assert_eq!(won.winning_line(), line);
    assert_eq!(won.to_string().parse(), Ok(won));
}

#[test]
fn four_in_a_row_win() {
    let picture = "
        .....
        .....
        .yy.y
        .rr.r";
    assert_wins(picture, 4, Red, &[(2, 4), (3, 4), (4, 4), (5, 4)]);
}

#[test]
fn four_in_a_column_win() {
    let picture = "
        ....
        ..y.
        r.yr
        r.yr";
    assert_wins(picture, 3, Yellow, &[(3, 4), (3, 3), (3, 2), (3, 1)]);
}

#[test]
fn four_on_a_rising_diagonal_win() {
    let picture = "
        .....
        ..ry.
        .rry.
        ryyry";
    assert_wins(picture, 4, Red, &[(1, 4), (2, 3), (3, 2), (4, 1)]);
}

#[test]
fn four_on_a_falling_diagonal_win() {
    let picture = "
        .....
        .yr..
        .yrr.
        yryyr";
    assert_wins(picture, 2, Red, &[(2, 1), (3, 2), (4, 3), (5, 4)]);
}

#[test]
fn a_stone_that_makes_several_fours_wins_with_all_their_cells() {
    let picture = "
        .......
        .......
        yyy.yyy
        rrr.rrr";
    let whole_row = [1, 2, 3, 4, 5, 6, 7].map(|column| (column, 4));
    assert_wins(picture, 4, Red, &whole_row);

    let picture = "
        ...r..
        ..ry..
        .ryy.y
        .rrryy";
    let row_and_diagonal = [(1, 4), (2, 4), (2, 3), (3, 4), (3, 2), (4, 4), (4, 1)];
    assert_wins(picture, 1, Red, &row_and_diagonal);
}

#[test]
fn no_line_runs_from_the_top_of_a_column_into_the_next() {
    let board = drawn(
        "r...
         r...
         y...
         y...
         r...
         y...
         y...
         rr..
         yr..",
    );
    assert_eq!(board.status(), Status::Turn(Yellow));
}

#[test]
fn the_largest_board_is_used_to_its_last_cell() {
    let board = drawn(
        "...........r
         ...........y
         ...........r
         ...........y
         ...........r
         ...........y
         ...........r
         ...........y
         y..........r",
    );
    assert_eq!(board.stone_at(12, 1), Some(Red));
    assert_eq!(board.play(Column(12)), Err(Message::UsedUp));
    assert_eq!(board.legal_moves().len(), 11);
}

#[test]
fn a_full_board_without_a_four_is_drawn() {
    let before = drawn(
        "rry.
         yyrr
         rryy
         yyrr",
    );
    assert_eq!(before.legal_moves(), [Column(4)]);
    let full = after(&before, &[4]);
    assert_eq!(full.status(), Status::Draw);
    assert_eq!(full.winning_line(), []);
    assert_eq!(full.play(Column(1)), Err(Message::NotYourTurn));
}

#[test]
fn a_four_with_the_last_stone_is_a_win() {
    let picture = "
        yyy.
        rryr
        yrrr
        ryry";
    assert_wins(picture, 4, Yellow, &[(1, 1), (2, 1), (3, 1), (4, 1)]);
}

#[test]
fn a_won_game_takes_no_move_and_describes_its_line() {
    let won = drawn(
        "....
         ....
         yyy.
         rrrr",
    );
    assert_eq!(won.legal_moves(), []);
    assert_eq!(won.play(Column(1)), Err(Message::NotYourTurn));
    assert_eq!(won.play(Column(9)), Err(Message::NotYourTurn));
    let line = |board| Board::describe(board, Red, false);
    assert_eq!(line(&won), [("line", "1:4,2:4,3:4,4:4".into())]);
    assert_eq!(line(&Board::new()), [("line", String::new())]);
}

#[test]
fn the_history_can_be_undone_move_by_move() {
    let start = drawn(
        "....
         ....
         ....
         .ry.",
    );
    assert_eq!(start.history().len(), 0);
    assert_eq!(start.last_stone(), None);
    assert_eq!(start.undo(), None);

    let first = after(&start, &[4]);
    let second = after(&first, &[2]);
    let third = after(&second, &[2]);
    assert_eq!(third.history().collect::<Vec<_>>(), [4, 2, 2].map(Column));
    assert_eq!(first.last_stone(), Some((4, 4)));
    assert_eq!(third.last_stone(), Some((2, 2)));

    let backwards: Vec<Board> = std::iter::successors(third.undo(), Board::undo)
        .take(9)
        .collect();
    assert_eq!(backwards, [second, first, start]);
}

#[test]
fn boards_are_equal_and_hash_alike_whatever_their_history() {
    let board = after(&Board::new(), &[1, 2, 3]);
    let same = after(&Board::new(), &[3, 2, 1]);
    let different = after(&Board::new(), &[1, 3, 2]);
    assert_eq!(board, same);
    assert_ne!(board, different);
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(&board), hasher.hash_one(&same));
    assert_ne!(hasher.hash_one(&board), hasher.hash_one(&different));
}

#[test]
fn rows_of_different_lengths_are_impossible() {
    let picture = "
        ....
        ...
        ....
        ....";
    assert_impossible(picture, "ragged-rows");
}

#[test]
fn a_stone_needs_something_to_lie_on() {
    let picture = "
        ....
        .r..
        ....
        y...";
    assert_impossible(picture, "floating-stone");
    let picture = "
        r...
        ....
        y...
        ....";
    assert_impossible(picture, "floating-stone");
    let picture = "
        ry..
        r...
        ....
        ....";
    assert_impossible(picture, "upside-down-rows-run-from-the-top");
}

#[test]
fn red_is_level_or_one_stone_ahead() {
    for bottom_row in ["y...", "rr..", "ryy.", "rrry"] {
        assert_impossible(
            &format!(".... .... .... {bottom_row}"),
            "red-must-have-as-many-stones-as-yellow-or-one-more",
        );
    }
}

#[test]
fn only_the_side_that_moved_last_can_have_a_four() {
    let picture = "
        ry..
        ry..
        ry..
        ry..";
    assert_impossible(picture, "both-colours-have-four");
    let picture = "
        r...
        ry..
        ry..
        ryy.";
    assert_impossible(picture, "four-by-the-side-that-did-not-move-last");
}

#[test]
fn one_stone_on_top_of_its_column_has_made_every_four() {
    let two_separate_fours = "
        r....r.
        r....r.
        ry..yry
        ryy.yry";
    assert_impossible(
        two_separate_fours,
        "no-single-last-stone-explains-the-fours",
    );
    let covered_four = "
        .....
        .....
        yyry.
        rrrry";
    assert_impossible(covered_four, "no-single-last-stone-explains-the-fours");
}

#[test]
fn a_board_that_no_game_reaches_is_played_on() {
    let board = drawn(
        "....
         ....
         r...
         y...",
    );
    assert_eq!(board.status(), Status::Turn(Red));
}

#[test]
fn a_board_is_written_as_its_rows_from_the_top() {
    let board = after(&Board::with_size(5, 4).unwrap(), &[1, 1, 5]);
    assert_eq!(board.to_string(), "...../...../y..../r...r");
    assert_eq!(format!("{board:?}"), "Board(...../...../y..../r...r)");
    assert_eq!(" ...../...../Y..../R...r ".parse(), Ok(board));
}

#[test]
fn a_standard_board_is_also_read_from_its_moves() {
    let board: Board = "4471".parse().unwrap();
    let expected = drawn(
        ".......
         .......
         .......
         .......
         ...y...
         y..r..r",
    );
    assert_eq!(board, expected);
    assert_eq!(
        board.history().collect::<Vec<_>>(),
        [4, 4, 7, 1].map(Column)
    );
    assert_eq!("Start".parse(), Ok(Board::new()));
}

#[test]
fn a_list_of_moves_has_to_keep_the_rules() {
    assert_impossible("40", "move-outside-columns-1-to-7");
    assert_impossible("48", "move-outside-columns-1-to-7");
    assert_impossible("1111111", "move-into-a-full-column");
    assert_impossible("43434343", "move-after-the-end-of-the-game");
}

#[test]
fn unreadable_text_names_the_character() {
    for (text, position) in [
        ("", 1),
        ("44x", 3),
        ("....", 5),
        ("..../", 6),
        ("..../..x.", 8),
        ("..../..../x", 11),
    ] {
        match text.parse::<Board>() {
            Err(BoardError::Unreadable { at, .. }) => assert_eq!(at, position, "{text}"),
            other => panic!("{text} gives {other:?}"),
        }
    }
}

#[test]
fn stones_and_columns_are_single_words() {
    for (word, stone) in [
        ("red", Red),
        ("ROT", Red),
        ("yellow", Yellow),
        ("gelb", Yellow),
    ] {
        assert_eq!(word.parse(), Ok(stone));
    }
    assert!("green".parse::<Stone>().is_err());
    assert_eq!(format!("{Red} {Yellow}"), "red yellow");

    assert_eq!("12".parse(), Ok(Column(12)));
    assert_eq!("~1".parse(), Ok(Column(-1)));
    assert!("four".parse::<Column>().is_err());
    assert_eq!(Column(12).to_string(), "12");
}

#[test]
fn spielzug_plays_refuses_and_chooses() {
    let board = drawn(
        ".......
         .......
         .......
         .......
         yyy....
         rrr....",
    );
    assert_eq!(
        spielzug(&board, Red, 7),
        (after(&board, &[7]), 7, Message::None)
    );
    assert_eq!(
        spielzug(&board, Red, 8),
        (board.clone(), 0, Message::NoSuchMove)
    );
    assert_eq!(
        spielzug(&board, Yellow, 4),
        (board.clone(), 0, Message::NotYourTurn)
    );
    assert_eq!(
        spielzug(&board, Red, 0),
        (after(&board, &[4]), 4, Message::Won)
    );
}
