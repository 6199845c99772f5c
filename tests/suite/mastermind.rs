//! Mastermind through the public API and the protocol. Each single rule has a unit test in the game's
//! own folder.

use crate::{
    laws::{hold, random_game},
    transcripts,
};
use spielzug::{
    Game, Laws, Limits, Strategy, ViewRules,
    mastermind::{Board, Code, Computer, Rules, Stone, View, spielzug},
};
use std::collections::HashMap;

/// How many guesses `player` needs for all codes together. It must find every one.
fn total(player: Computer, pins: usize, colors: usize, guesses: usize) -> usize {
    let rules = Rules::new(pins, colors, guesses).unwrap();
    let found = player.survey(rules, 0);
    let codes_found: usize = found.iter().sum();
    assert_eq!(codes_found, rules.codes().len(), "a code was not found");
    let by_round = found.iter().zip(1..).map(|(codes, round)| codes * round);
    by_round.sum()
}

#[test]
fn the_laws_hold() {
    let candidates = [
        "11",
        "12",
        "1111",
        "1325",
        "6666",
        "1237",
        "0123",
        "123",
        "12345",
        "123456789",
    ];
    let laws = Laws::<Board>::new()
        .with_moves(&candidates)
        .with_players(&["random", "knuth", "best"]);
    hold(&laws, "", 4);
    hold(&laws, "pins=2 colors=2 guesses=2", 20);
    hold(&laws, "pins=5 colors=7 guesses=3", 1);
}

#[test]
fn each_view_gives_the_boards_status_and_moves() {
    for words in ["", "pins=2 colors=2 guesses=3"] {
        for seed in 0..5 {
            let boards = random_game::<Board>(words, seed);
            assert!(boards.last().unwrap().status().is_over());
            for board in boards {
                for stone in Board::STONES {
                    let view = board.view(stone);
                    assert_eq!(Board::status_of(&view), board.status(), "{view}");
                    assert_eq!(Board::legal_moves_of(&view), board.legal_moves(), "{view}");
                }
            }
        }
    }
}

#[test]
fn the_totals_are_the_proven_ones() {
    assert_eq!(total(Computer::Knuth, 4, 6, 5), 5801);
    for (pins, colors, optimum) in [
        (4, 6, 5625),
        (3, 6, 854),
        (3, 7, 1474),
        (4, 4, 905),
        (4, 5, 2463),
        (5, 3, 816),
        (5, 4, 3954),
    ] {
        assert_eq!(total(Computer::Best, pins, colors, 12), optimum);
    }
    // The optimum needs a sixth guess for two codes. Doing without costs one guess in all.
    assert_eq!(total(Computer::Best, 4, 6, 5), 5626);
}

/// How many guesses `spielzug` makes on all of these `boards`, which look alike to the breaker.
fn guesses_to_finish(boards: &[Board]) -> usize {
    if boards[0].status().is_over() {
        assert!(boards[0].is_solved());
        return 0;
    }
    let (_, guess, _) = spielzug(&boards[0], Stone::Breaker, None);
    let mut by_view: HashMap<View, Vec<Board>> = HashMap::new();
    for board in boards {
        let next = board.play(guess.unwrap()).unwrap();
        let view = next.view(Stone::Breaker);
        by_view.entry(view).or_default().push(next);
    }
    let later: usize = by_view.values().map(|alike| guesses_to_finish(alike)).sum();
    boards.len() + later
}

#[test]
fn a_player_that_sees_one_view_at_a_time_reaches_the_same_total() {
    let rules = Rules::default();
    let with_code = |code| Board::new(rules, 0).play(code).unwrap();
    let boards: Vec<Board> = rules.codes().map(with_code).collect();
    assert_eq!(guesses_to_finish(&boards), 5625);
}

#[test]
fn the_maker_draws_uniformly() {
    let view = Board::new(Rules::new(2, 3, 12).unwrap(), 0).view(Stone::Maker);
    let mut drawn: HashMap<Code, usize> = HashMap::new();
    for seed in 0..9000 {
        let code = Computer::Best.choose(&view, Stone::Maker, seed, &Limits::default());
        *drawn.entry(code.unwrap()).or_default() += 1;
    }
    assert_eq!(drawn.len(), 9);
    // Each code is expected 1,000 times, with a standard deviation of 30.
    for (code, times) in drawn {
        assert!((880..1120).contains(&times), "{code} came {times} times");
    }
}

#[test]
fn undo_goes_back_to_the_start() {
    let boards = random_game::<Board>("", 3);
    assert!(boards.len() > 2);
    for (before, after) in boards.iter().zip(&boards[1..]) {
        assert_eq!(after.undo().as_ref(), Some(before));
    }
    assert_eq!(boards[0].undo(), None);
}

#[test]
fn transcripts_of_each_ending_and_the_fixed_players() {
    insta::assert_snapshot!(
        "won",
        transcripts::game("mastermind seed=1", ["2453", "1325", "4325", "2453"])
    );
    insta::assert_snapshot!(
        "lost_on_the_twelfth_guess",
        transcripts::game(
            "mastermind seed=1",
            ["2453"].into_iter().chain(["1111"; 13])
        )
    );
    // The line before the last one holds the whole finished board.
    let mut final_boards = Vec::new();
    for rules in ["mastermind seed=7", "mastermind seed=7 pins=6 colors=9"] {
        for request in ["0 player=random", "0 player=knuth"] {
            let game = transcripts::game(rules, [request; 13]);
            final_boards.push(game.lines().nth_back(1).unwrap().to_owned());
        }
    }
    insta::assert_snapshot!("random_and_knuth_never_change", final_boards.join("\n"));
}

#[test]
fn transcript_of_each_message() {
    insta::assert_snapshot!(transcripts::of(
        "spielzug mastermind 4x6x12/seed:1/code:1234 breaker 1122
         spielzug mastermind 4x6x12/seed:1/code:1234 breaker 1234
         spielzug mastermind 4x6x1/seed:1/code:1234 breaker 1122
         spielzug mastermind 4x6x1/seed:1/code:1234/1122:1:1 maker 1111
         spielzug mastermind 4x6x12/seed:1/code:1234/1234:4:0 maker 1111
         spielzug mastermind 4x6x12/seed:1/code:1234 breaker 123
         spielzug mastermind 4x6x12/seed:1/code:1234 breaker 1237
         spielzug mastermind 4x6x12/seed:1/code:1234 breaker 123412341234123412341234
         spielzug mastermind 4x6x12/seed:1/code:1234 maker 1111
         spielzug mastermind 4x6x12/seed:1/code:none breaker 1111
         spielzug mastermind 4x6x12/seed:1/code:1234/1122:2:0 breaker 1111
         spielzug mastermind 4x6x12/seed:1/code:1234/1234:4:0/1111:1:0 breaker 1111
         spielzug mastermind 4x6x12/seed:1/code:none/1111:1:0 maker 1111
         spielzug mastermind 4x6x12/seed:1/code:1239 breaker 1111
         spielzug mastermind 7x6x12/seed:1/code:none maker 1111
         choose mastermind 4x6x12/code:hidden/1111:0:1 breaker"
    ));
}
