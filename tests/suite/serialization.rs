//! The feature `serde`.

use serde_json::{from_value, json, to_value};
use spielzug::{Game, Options, battleship, connect_four, mastermind, souls};

/// Stores a value, which must give its text, and reads it back.
macro_rules! assert_stored_as_text {
    ($value:expr) => {{
        let value = $value;
        let stored = to_value(&value).unwrap();
        assert_eq!(stored, json!(value.to_string()));
        assert_eq!(Some(value), from_value(stored).ok());
    }};
}

macro_rules! assert_game_is_stored_as_text {
    ($game:ident) => {{
        let board = $game::Board::start(&Options::new(), 7).unwrap();
        let stone = $game::Board::STONES[0];
        assert_stored_as_text!(board.legal_moves()[0]);
        assert_stored_as_text!(board.view(stone));
        assert_stored_as_text!(stone);
        assert_stored_as_text!($game::Computer::Best);
        assert_stored_as_text!(board);
    }};
}

#[test]
fn the_values_of_every_game_are_stored_as_their_text() {
    assert_game_is_stored_as_text!(connect_four);
    assert_game_is_stored_as_text!(mastermind);
    assert_game_is_stored_as_text!(battleship);
    assert_game_is_stored_as_text!(souls);
}

#[test]
fn an_impossible_board_cannot_be_read() {
    let floating = json!("..../r.../..../...y");
    let error = from_value::<connect_four::Board>(floating).unwrap_err();
    assert!(error.to_string().contains("float"), "{error}");
}
