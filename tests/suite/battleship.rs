//! Battleship through the public API and the protocol. Each single rule has a unit test in the game's
//! own folder.

use crate::{
    laws::{hold, random_game, rules},
    transcripts::{self, answer},
};
use spielzug::{
    Game, Laws, Limits, Status, Strategy, ViewRules,
    battleship::{Board, Computer, Ship, Stone},
};

fn start(words: &str, seed: u64) -> Board {
    Board::start(&rules(words), seed).unwrap()
}

fn after(board: Board, moves: &str) -> Board {
    let play = |board: Board, word: &str| board.play(word.parse().unwrap()).unwrap();
    moves.split_whitespace().fold(board, play)
}

#[test]
fn the_laws_hold() {
    let candidates = [
        "A1", "B3", "E5", "J10", "P1", "A0", "Z999", "A1h", "B3v", "E5h", "E5v", "J10v", "A16h",
    ];
    let laws = Laws::<Board>::new()
        .with_moves(&candidates)
        .with_players(&["random", "hunt", "density", "best"]);
    hold(&laws, "", 1);
    hold(&laws, "fleet=5,4,3,3,2 touching=allowed extra-shot=no", 1);
    hold(&laws, "size=5 fleet=1,1,1,1,1,1,1,1,1", 3);
    hold(&laws, "size=5 fleet=5,5,5,4,3,2,1 touching=allowed", 3);
    hold(&laws, "size=6 fleet=4,3,2,2,1,1 touching=corners", 5);
    hold(&laws, "size=7", 2);
}

#[test]
fn the_movers_view_gives_the_boards_status_and_moves() {
    for words in [
        "size=7",
        "size=5 fleet=5,4,3 touching=corners extra-shot=no",
    ] {
        for seed in 0..3 {
            let boards = random_game::<Board>(words, seed);
            assert!(boards.last().unwrap().status().is_over());
            for board in boards {
                for stone in Board::STONES {
                    let view = board.view(stone);
                    assert_eq!(Board::status_of(&view), board.status(), "{view}");
                    if board.status() == Status::Turn(stone) || !board.is_placing() {
                        assert_eq!(Board::legal_moves_of(&view), board.legal_moves(), "{view}");
                    }
                }
            }
        }
    }
}

#[test]
fn new_refuses_a_fleet_for_which_there_is_no_room() {
    assert_eq!(
        answer("new battleship size=5"),
        "? bad-option fleet: '5,3,3,3,1,1,1,1,1' is not a fleet that fits on 5x5 with touching=never"
    );
    let fleet = ["3"; 50].join(",");
    let refusal = answer(&format!(
        "new battleship size=15 touching=corners fleet={fleet}"
    ));
    assert!(refusal.ends_with("it is too crowded"), "{refusal}");
}

#[test]
fn boards_that_differ_in_unseen_ships_and_seed_give_the_same_view() {
    // The first side hits at A1, and misses at E1. The second side's two fields:
    //
    //     x # . . o      x . . . o
    //     . . . . .      # . . . .
    //     . . . . .      . . . . .
    //     . . . . .      . . # . .
    //     . . . . #      . . . . .
    let game = |seed, second_fleet| {
        let placed = after(start("size=5 fleet=2,1", seed), "A1h A3h");
        after(after(placed, second_fleet), "A1 E1 B1 E2")
    };
    let left = game(1, "A1h E5h");
    let right = game(2, "A1v C4h");
    assert_eq!(left.view(Stone::First), right.view(Stone::First));
    assert_eq!(
        left.view(Stone::First).to_string(),
        right.view(Stone::First).to_string()
    );
    assert_ne!(left.view(Stone::Second), right.view(Stone::Second));
}

#[test]
fn the_odds_add_up_to_the_segments_that_are_not_hit() {
    let intact = |ship: Ship| ship.segments().len() - ship.hit_segments().count();
    for words in ["", "fleet=5,4,3,3,2 touching=allowed"] {
        let mut boards = random_game::<Board>(words, 5);
        boards.retain(|board| !board.is_placing());
        assert!(boards.len() > 100);
        for board in boards.iter().step_by(25) {
            let segments: usize = board.field(Stone::Second).ships().map(intact).sum();
            let odds = board.view(Stone::First).odds(Stone::First);
            let sum: f64 = odds.iter().map(|(_, share)| share).sum();
            assert!((sum - segments as f64).abs() < 1e-6, "{sum} for {board}");
        }
    }
}

/// Whether `player` wins a small game against `opponent`. With an even seed, it is the first side.
fn wins(player: Computer, opponent: Computer, seed: u64) -> bool {
    let own_stone = Board::STONES[seed as usize % 2];
    let mut board = start("size=7 fleet=4,3,2,1", seed);
    while let Status::Turn(stone) = board.status() {
        let mover = if stone == own_stone { player } else { opponent };
        let chosen = mover.choose(&board.view(stone), stone, seed, &Limits::default());
        board = board.play(chosen.unwrap()).unwrap();
    }
    board.status() == Status::Won(own_stone)
}

#[test]
fn each_player_beats_the_one_before() {
    for (stronger, weaker) in [
        (Computer::Hunt, Computer::Random),
        (Computer::Density, Computer::Hunt),
        (Computer::Best, Computer::Density),
    ] {
        let won = (0..500)
            .filter(|&seed| wins(stronger, weaker, seed))
            .count();
        assert!(won > 250, "{stronger} wins {won} of 500 against {weaker}");
    }
}

#[test]
fn transcripts_of_a_game_and_of_random() {
    insta::assert_snapshot!(
        "whole_game",
        transcripts::game(
            "battleship size=5 fleet=2,1 seed=1",
            "A1h A3v B2v E5h B2 A1 A1 C1 B3 E5".split(' ')
        )
    );
    let game = transcripts::game("battleship seed=7", ["0 player=random"; 30]);
    insta::assert_snapshot!("random_never_changes", game.lines().nth_back(1).unwrap());
}

#[test]
fn transcript_of_each_message() {
    let board = |first: &str, second: &str, shots: &str| {
        format!(
            "size:5/fleet:2,1/touching:never/extra-shot:yes/seed:1/first:{first}/second:{second}/first-shots:{shots}/second-shots:"
        )
    };
    let placing = board("A1h", "", "");
    let shooting = board("A1h,A3h", "B2v,E5h", "B2-hit");
    let over = board("A1h,A3h", "B2v,E5h", "B2-hit,B3-sunk2,E5-sunk1");
    let requests = [
        (&placing, "first C2h"),
        (&placing, "first F1h"),
        (&placing, "first E5"),
        (&placing, "second E5h"),
        (&shooting, "first B2"),
        (&shooting, "first B6"),
        (&shooting, "first E5h"),
        (&over, "first A1"),
        (&over, "second A1"),
        (&board("A1h,C1h", "", ""), "second A1h"),
        (&board("A1h", "A1h", ""), "first E5h"),
        (&board("A1h,A3h", "B2v,E5h", "B2-miss"), "second A1"),
        (&board("A1h,A3h", "B2v,E5h", "A1-miss,A2-miss"), "second A1"),
        (&board("A1h,A3h", "B2v,E5h", "B2-hit,B2-hit"), "first A1"),
    ];
    let lines = requests.map(|(board, rest)| format!("spielzug battleship {board} {rest}\n"));
    insta::assert_snapshot!(transcripts::of(&lines.concat()));
}
