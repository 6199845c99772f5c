use crate::{
    laws::hold,
    transcripts::{self, answer},
};
use spielzug::{
    Game, Laws, Limits, Message, Status, Stop, Strategy,
    connect_four::{
        Board, Column, Computer, SolveError, Solver, Stone,
        sml::{self, Farbe},
        spielzug,
    },
};
use std::collections::HashSet;

const DRAW: &str = "455714637617614767242476316455122212535333";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn game(moves: &str) -> String {
    transcripts::game("connect4", moves.split_terminator("").skip(1))
}

#[test]
fn the_laws_hold() {
    let moves = ["1", "4", "7", "8", "12", "13", "0", "-1", "2147483647"];
    let laws = |players| {
        Laws::<Board>::new()
            .with_moves(&moves)
            .with_players(players)
    };
    hold(&laws(&["random", "minimax:1", "minimax:4", "best"]), "", 6);
    hold(
        &laws(&["random", "minimax:12", "best"]),
        "columns=4 rows=4",
        20,
    );
    hold(&laws(&["random", "minimax:3"]), "columns=12 rows=9", 5);
}

#[test]
fn transcripts_of_each_ending() {
    insta::assert_snapshot!("red_wins", game("4343434"));
    insta::assert_snapshot!(
        "yellow_wins_on_the_last_cell",
        game("211131416572345677654327654322345677654321")
    );
    insta::assert_snapshot!("draw", game(DRAW));
}

#[test]
fn transcript_of_each_message_in_order() {
    insta::assert_snapshot!(transcripts::of(&format!(
        "spielzug connect4 start red 1
         spielzug connect4 434343 red 4
         spielzug connect4 4343434 red 9
         spielzug connect4 4343434 yellow 9
         spielzug connect4 4343434 leer 1
         spielzug connect4 {DRAW} red 1
         spielzug connect4 444444 red 4
         spielzug connect4 444444 red 8
         spielzug connect4 444444 red -1
         spielzug connect4 444444 red 123456789012345678901234567890
         spielzug connect4 444444 red 0 computer=no
         spielzug connect4 444444 yellow 8
         spielzug connect4 444444 leer 4
         spielzug connect4 4444444 yellow 8"
    )));
}

#[test]
fn the_moves_of_best_and_random_never_change() {
    let moves = |chosen| {
        let text = transcripts::game("connect4", [chosen; 42]);
        text.lines()
            .filter(|line| line.starts_with("< = "))
            .flat_map(|line| line.split(' ').nth(3))
            .collect::<Vec<_>>()
            .join(" ")
    };
    insta::assert_snapshot!(
        ["0", "0 player=random", "0 player=random seed=7"]
            .map(moves)
            .join("\n")
    );
}

#[test]
fn impossible_boards_name_their_reason() {
    let cases = [
        ("..../.../..../....", "ragged-rows"),
        (
            ".../.../.../...",
            "size-outside-4-to-12-columns-and-4-to-9-rows",
        ),
        ("..../.r../..../y...", "floating-stone"),
        ("ry../r.../..../....", "upside-down-rows-run-from-the-top"),
        (
            "..../..../..../y...",
            "red-must-have-as-many-stones-as-yellow-or-one-more",
        ),
        (
            "..../..../..../rr..",
            "red-must-have-as-many-stones-as-yellow-or-one-more",
        ),
        ("ry../ry../ry../ry..", "both-colours-have-four"),
        (
            "r.../ry../ry../ryy.",
            "four-by-the-side-that-did-not-move-last",
        ),
        ("..../y.../yy../rrrr", ""),
        ("y..../y..../y..../rrrr.", ""),
        (
            "r....r./r....r./ry..yry/ryy.yry",
            "no-single-last-stone-explains-the-fours",
        ),
        ("...../...../yyy.y/rrrrr", ""),
        (
            "...../y..../yyyr./rrrry",
            "four-by-the-side-that-did-not-move-last",
        ),
        (
            "...../...../yyry./rrrry",
            "no-single-last-stone-explains-the-fours",
        ),
        ("48", "move-outside-columns-1-to-7"),
        ("1111111", "move-into-a-full-column"),
        ("43434343", "move-after-the-end-of-the-game"),
        // No game reaches this one, but it is played on.
        ("..../..../r.../y...", ""),
    ];
    for (text, reason) in cases {
        let reply = answer(&format!("spielzug connect4 {text} red 2"));
        assert_eq!(
            reply
                .strip_prefix(&format!("= {text} 0 7 reason="))
                .unwrap_or(""),
            reason,
            "{reply}"
        );
    }
}

#[test]
fn the_number_of_positions_is_the_known_one() {
    let next = |level: &HashSet<Board>| {
        Some(
            level
                .iter()
                .flat_map(|b| b.legal_moves().into_iter().map(|c| b.play(c).unwrap()))
                .collect(),
        )
    };
    let counts: Vec<usize> = std::iter::successors(Some(HashSet::from([Board::new()])), next)
        .take(9)
        .map(|level| level.len())
        .collect();
    assert_eq!(counts, [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275]);
}

#[test]
fn history_undo_and_the_winning_line() {
    let won = board("4343434");
    assert_eq!(won.winning_line(), [(4, 6), (4, 5), (4, 4), (4, 3)]);
    assert_eq!(
        (won.stone_at(3, 6), won.stone_at(3, 3), won.stone_at(0, 7)),
        (Some(Stone::Yellow), None, None)
    );
    assert_eq!(
        won.history().map(|column| column.0).collect::<Vec<_>>(),
        [4, 3, 4, 3, 4, 3, 4]
    );
    assert_eq!(
        std::iter::successors(Some(won.clone()), Board::undo).last(),
        Some(Board::new())
    );
    assert_eq!(won.undo().unwrap().winning_line(), []);
    assert_eq!(board(&won.to_string()).undo(), None);
}

#[test]
fn known_scores() {
    let solver = Solver::default();
    assert_eq!(
        solver.analyze(&Board::new()),
        Ok([-2, -1, 0, 1, 0, -1, -2].map(Some).to_vec())
    );
    let winner = |columns, rows| {
        solver
            .solve(&Board::with_size(columns, rows).unwrap())
            .map(i32::signum)
    };
    assert_eq!(
        [winner(5, 4), winner(6, 5), winner(6, 4), winner(6, 6)],
        [Ok(0), Ok(0), Ok(-1), Ok(-1)]
    );
    assert_eq!(winner(9, 7), Err(SolveError::TooLarge));
    assert_eq!(solver.solve(&board(DRAW)), Err(SolveError::GameOver));
}

#[test]
fn best_breaks_ties_by_block_then_centre_then_left() {
    // Red wins at either end of its three; yellow loses either way.
    assert_eq!(spielzug(&board("334455"), Stone::Red, 0).1, 2);
    assert_eq!(spielzug(&board("44556"), Stone::Yellow, 0).1, 3);
}

#[test]
fn a_stopped_search_has_no_score_but_a_move() {
    let stop = Stop::new();
    stop.raise();
    let limits = Limits::default().without_book().with_stop(stop);
    assert_eq!(
        Solver::new(&limits).solve(&Board::new()),
        Err(SolveError::Stopped)
    );
    assert!(
        Computer::Best
            .choose(&Board::with_size(12, 9).unwrap(), Stone::Red, 0, &limits)
            .is_some()
    );
}

#[test]
fn as_red_best_beats_every_player() {
    let players = (1..=8).map(Computer::Minimax).chain([Computer::Random]);
    for (player, seed) in players
        .flat_map(|player| (0..3).map(move |seed| (player, seed)))
        .chain([(Computer::Best, 0)])
    {
        let next = |board: &Board| {
            let Status::Turn(stone) = board.status() else {
                return None;
            };
            let mover = if stone == Stone::Red {
                Computer::Best
            } else {
                player
            };
            Some(
                board
                    .play(mover.choose(board, stone, seed, &Limits::default())?)
                    .unwrap(),
            )
        };
        assert_eq!(
            std::iter::successors(Some(Board::new()), next)
                .last()
                .unwrap()
                .status(),
            Status::Won(Stone::Red)
        );
    }
}

#[test]
fn the_sml_mirror_agrees_with_the_typed_function() {
    let cells = |board: &Board| -> Vec<Farbe> {
        let farbe = |letter| {
            [('.', Farbe::Leer), ('r', Farbe::Rot), ('y', Farbe::Gelb)]
                .into_iter()
                .find(|&(l, _)| l == letter)
                .map(|(_, farbe)| farbe)
        };
        board.to_string().chars().filter_map(farbe).collect()
    };
    for board in crate::laws::random_game::<Board>("", 1)
        .into_iter()
        .chain([board(DRAW), board("444444")])
    {
        for (column, (stone, farbe)) in (-1..=8).flat_map(|column| {
            [(Stone::Red, Farbe::Rot), (Stone::Yellow, Farbe::Gelb)].map(|s| (column, s))
        }) {
            let (next, played, message) = spielzug(&board, stone, column);
            assert_eq!(
                sml::spielzug(&cells(&board), farbe, column),
                (cells(&next), played, message.code())
            );
        }
    }
    assert_eq!(
        sml::spielzug(&[Farbe::Leer; 42], Farbe::Leer, 1).2,
        Message::NotYourTurn.code()
    );
    for cells in [
        vec![],
        vec![Farbe::Leer; 41],
        vec![Farbe::Leer; 43],
        vec![Farbe::Rot; 42],
    ] {
        assert_eq!(sml::spielzug(&cells, Farbe::Leer, i32::MIN), (cells, 0, 7));
    }
}
