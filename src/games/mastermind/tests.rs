//! Unit tests of the rules and the notation.

use super::{
    Board, Code, Feedback, Row, Rules,
    Stone::{Breaker, Maker},
    View, spielzug,
};
use crate::{
    game::{BoardError, Game, Message, Options, Status, ViewRules},
    text::joined,
};
use std::{fmt::Debug, str::FromStr};

fn read<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

/// A game of 4 pins, 6 colours and 3 guesses after these `moves`, the first of which is the code.
fn played(moves: &str) -> Board {
    let empty = Board::new(Rules::new(4, 6, 3).unwrap(), 7);
    let play = |board: Board, word| board.play(read(word)).unwrap();
    moves.split_whitespace().fold(empty, play)
}

mod codes {
    use super::*;

    #[test]
    fn no_pin_counts_twice() {
        for (code, guess, exact, misplaced) in [
            ("1234", "5566", 0, 0),
            ("1234", "1122", 1, 1),
            ("2453", "1325", 0, 3),
            ("1122", "2211", 0, 4),
            ("1112", "1211", 2, 2),
            ("1111", "1222", 1, 0),
            ("999998", "899999", 4, 2),
            ("2453", "2453", 4, 0),
        ] {
            let expected = Feedback { exact, misplaced };
            assert_eq!(read::<Code>(code).feedback(read(guess)), expected);
            assert_eq!(read::<Code>(guess).feedback(read(code)), expected);
        }
    }

    #[test]
    fn a_code_counts_its_colours() {
        let counts = read::<Code>("13119").color_counts();
        assert_eq!(counts[..10], [0, 3, 0, 1, 0, 0, 0, 0, 0, 1]);
    }

    #[test]
    fn new_turns_bad_values_into_a_code_that_no_game_accepts() {
        assert_eq!(Code::new([1, 9, 2]).pins(), [1, 9, 2]);
        assert_eq!(Code::new([1, 10, 2]).pins(), [1, 0, 2]);
        assert_eq!(Code::new(1..).pins(), [1, 2, 3, 4, 5, 6, 7]);
    }

    #[test]
    fn try_new_names_a_bad_length_or_colour() {
        assert_eq!(Code::try_new([1, 9]), Ok(read("19")));
        assert_eq!(Code::try_new(1..=6), Ok(read("123456")));
        let error = |colors: &[u8]| Code::try_new(colors.to_vec()).unwrap_err().to_string();
        for length in [0, 1, 7, 300] {
            let expected = format!("length: '{length}' is not a whole number from 2 to 6");
            assert_eq!(error(&vec![1; length]), expected);
        }
        for color in [0, 10] {
            let expected = format!("color: '{color}' is not a whole number from 1 to 9");
            assert_eq!(error(&[1, 2, color]), expected);
        }
    }
}

mod settings {
    use super::*;

    fn numbers(rules: Rules) -> [usize; 3] {
        [rules.pins(), rules.colors(), rules.guesses()]
    }

    #[test]
    fn each_rule_has_a_default_and_can_be_set() {
        let started = |options: &Options| Board::start(options, 0).unwrap().rules();
        assert_eq!(numbers(Rules::default()), [4, 6, 12]);
        assert_eq!(numbers(started(&Options::new())), [4, 6, 12]);
        let options = Options::from_iter([("pins", "5"), ("colors", "8"), ("guesses", "3")]);
        assert_eq!(numbers(started(&options)), [5, 8, 3]);
        let misspelt = Board::start(&Options::new().with("colours", "8"), 0);
        assert_eq!(
            misspelt.unwrap_err().to_string(),
            "unknown option 'colours'; did you mean 'colors'?"
        );
    }

    #[test]
    fn rules_out_of_range_are_refused() {
        assert_eq!(numbers(Rules::new(2, 2, 1).unwrap()), [2, 2, 1]);
        assert_eq!(numbers(Rules::new(6, 9, 30).unwrap()), [6, 9, 30]);
        for (pins, colors, guesses, expected) in [
            (1, 6, 12, "pins: '1' is not a whole number from 2 to 6"),
            (7, 6, 12, "pins: '7' is not a whole number from 2 to 6"),
            (4, 1, 12, "colors: '1' is not a whole number from 2 to 9"),
            (4, 10, 12, "colors: '10' is not a whole number from 2 to 9"),
            (4, 6, 0, "guesses: '0' is not a whole number from 1 to 30"),
            (4, 6, 31, "guesses: '31' is not a whole number from 1 to 30"),
        ] {
            let error = Rules::new(pins, colors, guesses).unwrap_err();
            assert_eq!(error.to_string(), expected);
        }
    }

    #[test]
    fn codes_are_listed_from_the_lowest() {
        let codes = Rules::new(2, 3, 1).unwrap().codes();
        assert_eq!(joined(codes, " "), "11 12 13 21 22 23 31 32 33");
        assert_eq!(Rules::default().codes().len(), 1296);
    }

    #[test]
    fn answers_are_listed_with_the_winning_one_last() {
        let answers = Rules::new(3, 6, 1).unwrap().answers();
        let texts = answers.map(|answer| format!("{}/{}", answer.exact, answer.misplaced));
        assert_eq!(joined(texts, " "), "0/0 0/1 0/2 0/3 1/0 1/1 1/2 2/0 3/0");
    }
}

mod playing {
    use super::*;

    #[test]
    fn the_maker_sets_the_code_and_then_the_breaker_guesses() {
        let empty = played("");
        assert_eq!(empty.status(), Status::Turn(Maker));
        assert_eq!(empty.code(), None);
        assert_eq!(empty.seed(), 7);

        let board = played("2453 1325");
        assert_eq!(board.status(), Status::Turn(Breaker));
        assert_eq!(board.code(), Some(read("2453")));
        assert_eq!(board.guesses_left(), 2);
        let row = Row {
            guess: read("1325"),
            feedback: Feedback {
                exact: 0,
                misplaced: 3,
            },
        };
        assert_eq!(Vec::from_iter(board.rows()), [row]);
    }

    #[test]
    fn the_breaker_wins_with_the_code_and_loses_without_guesses() {
        for (moves, winner, guesses_left) in [
            ("2453 2453", Breaker, 2),
            ("2453 1111 1111 2453", Breaker, 0),
            ("2453 1111 1111 2454", Maker, 0),
        ] {
            let board = played(moves);
            assert_eq!(board.status(), Status::Won(winner));
            assert_eq!(board.is_solved(), winner == Breaker);
            assert_eq!(board.guesses_left(), guesses_left);
            assert_eq!(board.legal_moves(), []);
            assert_eq!(board.play(read("1111")), Err(Message::NotYourTurn));
        }
    }

    #[test]
    fn a_code_of_the_wrong_length_or_colour_is_no_move() {
        for board in [played(""), played("2453")] {
            for word in ["123", "12345", "1237", "0123"] {
                assert_eq!(board.play(read(word)), Err(Message::NoSuchMove), "{word}");
            }
            assert_eq!(board.legal_moves().len(), 1296);
        }
    }

    #[test]
    fn undo_takes_back_one_move() {
        assert_eq!(played("2453 1325 4325").undo(), Some(played("2453 1325")));
        assert_eq!(played("2453 1325").undo(), Some(played("2453")));
        assert_eq!(played("2453").undo(), Some(played("")));
        assert_eq!(played("").undo(), None);
    }

    #[test]
    fn the_details_of_a_guess_are_its_answer() {
        assert_eq!(played("2453").details(&played(""), read("2453")), []);
        let details = played("2453 1111 2345").details(&played("2453 1111"), read("2345"));
        assert_eq!(details, [("exact", "1".into()), ("misplaced", "3".into())]);
    }

    #[test]
    fn a_finished_game_has_figures_and_a_merit() {
        assert_eq!(played("2453 1111").figures(), []);
        assert_eq!(played("2453 1111 2453").figures(), [("guesses", 2)]);
        assert_eq!(played("2453 2453").merit(), Some([1, 2]));
        assert_eq!(played("2453 1111 1111 1111").merit(), Some([0, 0]));
    }

    #[test]
    fn spielzug_plays_refuses_and_chooses() {
        let board = played("2453");
        let guess = Some(read("2435"));
        assert_eq!(
            spielzug(&board, Breaker, guess),
            (played("2453 2435"), guess, Message::None)
        );
        assert_eq!(
            spielzug(&board, Breaker, Some(read("2437"))),
            (board, None, Message::NoSuchMove)
        );
        // Only one code has all of its pins misplaced in this guess.
        let won = played("1122 2211 1122");
        assert_eq!(
            spielzug(&played("1122 2211"), Breaker, None),
            (won, Some(read("1122")), Message::Won)
        );
    }
}

mod views {
    use super::*;

    #[test]
    fn only_the_maker_sees_the_code() {
        let board = played("2453 1325");
        assert_eq!(board.view(Maker).to_string(), "4x6x3/code:2453/1325:0:3");
        assert_eq!(
            board.view(Breaker).to_string(),
            "4x6x3/code:hidden/1325:0:3"
        );
        assert_eq!(played("").view(Breaker).to_string(), "4x6x3/code:none");
    }

    #[test]
    fn a_view_tells_its_status_moves_and_possible_codes() {
        let view: View = read("2x3x5/code:hidden/11:1:0/23:0:1");
        assert_eq!(view.rules(), Rules::new(2, 3, 5).unwrap());
        assert_eq!(view.guesses_left(), 3);
        assert_eq!(Board::status_of(&view), Status::Turn(Breaker));
        assert_eq!(Board::legal_moves_of(&view).len(), 9);
        assert_eq!(joined(view.possible_codes(), " "), "12 31");
        assert_eq!(Board::describe(&view, Breaker, false), []);
        assert_eq!(
            Board::describe(&view, Breaker, true),
            [("codes", "2".into())]
        );
    }
}

mod text {
    use super::*;

    #[test]
    fn boards_are_written_and_read_back() {
        for (moves, text) in [
            ("", "4x6x3/seed:7/code:none"),
            ("2453", "4x6x3/seed:7/code:2453"),
            ("2453 1325 2453", "4x6x3/seed:7/code:2453/1325:0:3/2453:4:0"),
        ] {
            assert_eq!(played(moves).to_string(), text);
            assert_eq!(read::<Board>(text), played(moves));
            assert_eq!(read::<Board>(&text.to_uppercase()), played(moves));
        }
    }

    #[test]
    fn a_code_is_its_digits() {
        let code = Code::new([1, 3, 2, 9]);
        assert_eq!(read::<Code>("1329"), code);
        assert_eq!(code.to_string(), "1329");
        assert_eq!(format!("{code:?}"), "Code(1329)");
        assert_eq!(
            "13x".parse::<Code>().unwrap_err().to_string(),
            "'13x' is not a code like 1325"
        );
    }

    #[test]
    fn an_unreadable_row_is_pointed_at() {
        let expected = "a view like 4x6x12/code:hidden/1325:0:3";
        assert_eq!(
            "4x6x12/code:hidden/1325:x:3".parse::<View>(),
            Err(BoardError::unreadable(25, expected))
        );
    }

    #[test]
    fn an_impossible_board_is_refused_with_its_reason() {
        for (size, rest, reason) in [
            ("7x6x12", "none", "rules-out-of-range"),
            ("4x6x12", "hidden", "only-a-view-hides-the-code"),
            ("4x6x12", "none/1111:0:0", "guess-before-the-code-is-set"),
            (
                "2x6x12",
                "12/12:2:0/33:0:0",
                "guess-after-the-end-of-the-game",
            ),
            (
                "2x6x1",
                "12/33:0:0/33:0:0",
                "guess-after-the-end-of-the-game",
            ),
            ("4x6x12", "1234/777:0:0", "guess-of-wrong-length-or-colour"),
            ("4x6x12", "1237", "code-of-wrong-length-or-colour"),
            ("4x6x12", "1234/1122:2:0", "feedback-contradicts-the-code"),
        ] {
            let text = format!("{size}/seed:1/code:{rest}");
            let expected = Err(BoardError::impossible(reason));
            assert_eq!(text.parse::<Board>(), expected, "{text}");
        }
        assert_eq!(
            "2x2x12/code:hidden/11:0:0/22:0:0".parse::<View>(),
            Err(BoardError::impossible("no-code-fits-the-feedback"))
        );
    }
}
