use crate::{
    laws::{hold, random_game, rules},
    transcripts::{self, answer},
};
use spielzug::{
    Game, Laws, Limits, Message, Status, Strategy,
    battleship::{Board, Computer, Stone},
};

fn played(words: &str, seed: u64, moves: &str) -> Board {
    moves
        .split_whitespace()
        .fold(Board::start(&rules(words), seed).unwrap(), |board, word| {
            board.play(word.parse().unwrap()).unwrap()
        })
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
fn touching_decides_where_the_next_ship_may_lie() {
    let allowed = |touching: &str| {
        let board = played(&format!("fleet=2,2 touching={touching}"), 0, "A1h");
        ["B1v", "A2h", "C2h", "D1h"].map(|word| board.play(word.parse().unwrap()).is_ok())
    };
    assert_eq!(
        ["never", "corners", "allowed"].map(allowed),
        [
            [false, false, false, true],
            [false, false, true, true],
            [false, true, true, true]
        ]
    );
}

#[test]
fn a_ship_must_leave_room_for_the_rest() {
    let board = played("size=5 fleet=5,5,5", 0, "");
    assert_eq!(board.play("A2h".parse().unwrap()), Err(Message::UsedUp));
    assert_eq!(board.legal_moves().len(), 6);
    assert!(
        answer("new battleship size=5")
            .starts_with("? bad-option fleet: '5,3,3,3,1,1,1,1,1' is not a fleet that fits")
    );
    assert!(
        answer(&format!(
            "new battleship size=15 touching=corners fleet={}",
            ["3"; 50].join(",")
        ))
        .contains("too crowded")
    );
}

#[test]
fn boards_that_differ_in_unseen_ships_and_seed_give_the_same_view() {
    let [a, b] = [(1, "A1h E5h"), (2, "A1v C4h")].map(|(seed, second)| {
        played(
            "size=5 fleet=2,1",
            seed,
            &format!("A1h A3h {second} A1 E1 B1 E2"),
        )
    });
    assert_eq!(
        a.view(Stone::First).to_string(),
        b.view(Stone::First).to_string()
    );
    assert_eq!(a.view(Stone::First), b.view(Stone::First));
    assert_ne!(a.view(Stone::Second), b.view(Stone::Second));
}

#[test]
fn the_odds_add_up_to_the_segments_that_are_not_hit() {
    for words in ["", "fleet=5,4,3,3,2 touching=allowed"] {
        for board in random_game::<Board>(words, 5)
            .into_iter()
            .filter(|board| !board.is_placing())
            .step_by(25)
        {
            let whole: usize = board
                .field(Stone::Second)
                .ships()
                .map(|ship| ship.segments().len() - ship.hit_segments().count())
                .sum();
            let sum: f64 = board
                .view(Stone::First)
                .odds(Stone::First)
                .iter()
                .map(|(_, odds)| odds)
                .sum();
            assert!((sum - whole as f64).abs() < 1e-6, "{sum} for {board}");
        }
    }
}

#[test]
fn each_player_beats_the_one_before() {
    let wins = |players: [Computer; 2], seed: u64| {
        let next = |board: &Board| {
            let Status::Turn(stone) = board.status() else {
                return None;
            };
            board
                .play(players[(stone as usize + seed as usize) % 2].choose(
                    &board.view(stone),
                    stone,
                    seed,
                    &Limits::default(),
                )?)
                .ok()
        };
        let end = std::iter::successors(Some(played("size=7 fleet=4,3,2,1", seed, "")), next)
            .last()
            .unwrap();
        end.status() == Status::Won(Board::STONES[seed as usize % 2])
    };
    for players in [
        [Computer::Hunt, Computer::Random],
        [Computer::Density, Computer::Hunt],
        [Computer::Best, Computer::Density],
    ] {
        assert!(
            (0..500).filter(|&seed| wins(players, seed)).count() > 250,
            "{players:?}"
        );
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
    let (placing, shooting) = (board("A1h", "", ""), board("A1h,A3h", "B2v,E5h", "B2-hit"));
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
    insta::assert_snapshot!(transcripts::of(
        &requests
            .map(|(board, rest)| format!("spielzug battleship {board} {rest}\n"))
            .concat()
    ));
}
