//! Connect Four through the public API and the protocol.

use crate::{
    laws::{hold, random_game},
    transcripts::{self, answer},
};
use spielzug::{
    Game, Laws, Limits, Message, Show, Status, Stop, Strategy, Style,
    connect_four::{
        Board, Column, Computer, SolveError, Solver, Stone,
        sml::{self, Farbe},
        spielzug,
    },
};
use std::collections::HashSet;

/// The moves of a game that fills the board without a four.
const DRAW: &str = "455714637617614767242476316455122212535333";

/// The text of the board in `picture`, whose rows stand on lines of their own.
fn text_of(picture: &str) -> String {
    picture.split_whitespace().collect::<Vec<_>>().join("/")
}

fn board(picture: &str) -> Board {
    text_of(picture).parse().unwrap()
}

/// The transcript of a game with these moves, a digit for each.
fn game(moves: &str) -> String {
    let digits = (0..moves.len()).map(|index| &moves[index..=index]);
    transcripts::game("connect4", digits)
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
    // The columns of a game in which every move is requested in this way.
    let moves = |request| {
        let transcript = transcripts::game("connect4", [request; 42]);
        let replies = transcript
            .lines()
            .filter_map(|line| line.strip_prefix("< = "));
        let second_words = replies.filter_map(|reply| reply.split(' ').nth(1));
        second_words.collect::<Vec<_>>().join(" ")
    };
    insta::assert_snapshot!(
        ["0", "0 player=random", "0 player=random seed=7"]
            .map(moves)
            .join("\n")
    );
}

/// The reply if red drops a stone into column 2 of the board in `picture`.
fn reply_to_red_2(picture: &str) -> String {
    answer(&format!("spielzug connect4 {} red 2", text_of(picture)))
}

#[test]
fn impossible_boards_name_their_reason() {
    let cases = [
        (
            "....
             ...
             ....
             ....",
            "ragged-rows",
        ),
        (
            "...
             ...
             ...
             ...",
            "size-outside-4-to-12-columns-and-4-to-9-rows",
        ),
        (
            "....
             .r..
             ....
             y...",
            "floating-stone",
        ),
        (
            "ry..
             r...
             ....
             ....",
            "upside-down-rows-run-from-the-top",
        ),
        (
            "....
             ....
             ....
             y...",
            "red-must-have-as-many-stones-as-yellow-or-one-more",
        ),
        (
            "....
             ....
             ....
             rr..",
            "red-must-have-as-many-stones-as-yellow-or-one-more",
        ),
        (
            "ry..
             ry..
             ry..
             ry..",
            "both-colours-have-four",
        ),
        (
            "r...
             ry..
             ry..
             ryy.",
            "four-by-the-side-that-did-not-move-last",
        ),
        (
            ".....
             y....
             yyyr.
             rrrry",
            "four-by-the-side-that-did-not-move-last",
        ),
        (
            "r....r.
             r....r.
             ry..yry
             ryy.yry",
            "no-single-last-stone-explains-the-fours",
        ),
        (
            ".....
             .....
             yyry.
             rrrry",
            "no-single-last-stone-explains-the-fours",
        ),
        ("48", "move-outside-columns-1-to-7"),
        ("1111111", "move-into-a-full-column"),
        ("43434343", "move-after-the-end-of-the-game"),
    ];
    for (picture, reason) in cases {
        let expected = format!("= {} 0 7 reason={reason}", text_of(picture));
        assert_eq!(reply_to_red_2(picture), expected);
    }
}

#[test]
fn a_four_that_a_last_stone_explains_is_a_win() {
    let pictures = [
        "....
         y...
         yy..
         rrrr",
        "y....
         y....
         y....
         rrrr.",
        ".....
         .....
         yyy.y
         rrrrr",
    ];
    for picture in pictures {
        assert_eq!(
            reply_to_red_2(picture),
            format!("= {} 0 1", text_of(picture))
        );
    }
}

#[test]
fn a_board_that_no_game_reaches_is_played_on() {
    let before = "
        ....
        ....
        r...
        y...";
    let after = "
        ....
        ....
        r...
        yr..";
    assert_eq!(reply_to_red_2(before), format!("= {} 2 0", text_of(after)));
}

fn children(board: &Board) -> impl Iterator<Item = Board> {
    board
        .legal_moves()
        .into_iter()
        .map(|column| board.play(column).unwrap())
}

#[test]
fn the_number_of_positions_is_the_known_one() {
    let mut level = HashSet::from([Board::new()]);
    for expected in [7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275] {
        level = level.iter().flat_map(children).collect();
        assert_eq!(level.len(), expected);
    }
}

#[test]
fn history_undo_and_the_winning_line() {
    let moves = [4, 3, 4, 3, 4, 3, 4].map(Column);
    let won = moves
        .iter()
        .fold(Board::new(), |board, &column| board.play(column).unwrap());
    let same_without_history = board(
        ".......
         .......
         ...r...
         ..yr...
         ..yr...
         ..yr...",
    );
    assert_eq!(won, same_without_history);
    assert_eq!(won.winning_line(), [(4, 6), (4, 5), (4, 4), (4, 3)]);
    assert_eq!(won.stone_at(3, 6), Some(Stone::Yellow));
    assert_eq!(won.stone_at(3, 3), None);
    assert_eq!(won.stone_at(0, 7), None);

    assert_eq!(won.history().collect::<Vec<_>>(), moves);
    assert_eq!(won.undo().unwrap().winning_line(), []);
    assert_eq!(
        std::iter::successors(Some(won), Board::undo).last(),
        Some(Board::new())
    );
    assert_eq!(same_without_history.undo(), None);
}

#[test]
fn known_scores() {
    let solver = Solver::default();
    let first_moves = [-2, -1, 0, 1, 0, -1, -2].map(Some);
    assert_eq!(solver.analyze(&Board::new()).unwrap(), first_moves);

    let sign_of_score = |columns, rows| {
        let empty = Board::with_size(columns, rows).unwrap();
        solver.solve(&empty).map(i32::signum)
    };
    assert_eq!(sign_of_score(5, 4), Ok(0));
    assert_eq!(sign_of_score(6, 5), Ok(0));
    assert_eq!(sign_of_score(6, 4), Ok(-1));
    assert_eq!(sign_of_score(6, 6), Ok(-1));
    assert_eq!(
        solver.solve(&DRAW.parse().unwrap()),
        Err(SolveError::GameOver)
    );
}

/// The column that the computer chooses for `stone`.
fn best_column(picture: &str, stone: Stone) -> i32 {
    let (_, column, _) = spielzug(&board(picture), stone, 0);
    column
}

#[test]
fn best_breaks_ties_by_block_then_centre_then_left() {
    let red_wins_at_either_end = "
        .......
        .......
        .......
        .......
        ..yyy..
        ..rrr..";
    assert_eq!(best_column(red_wins_at_either_end, Stone::Red), 2);
    let yellow_loses_anyway = "
        .......
        .......
        .......
        .......
        ...yy..
        ...rrr.";
    assert_eq!(best_column(yellow_loses_anyway, Stone::Yellow), 3);
    let the_right_end_is_more_central = "
        .......
        .......
        .......
        .......
        .yyy...
        .rrr...";
    assert_eq!(best_column(the_right_end_is_more_central, Stone::Red), 5);
}

#[test]
fn a_hint_counts_the_moves_of_the_winner() {
    let hint = |picture, stone, language: &str| {
        let style = Style::plain(language.parse().unwrap());
        board(picture).hint(stone, &Limits::default(), style)
    };
    let two_in_a_row = "
        .......
        .......
        .......
        .......
        ...yy..
        ...rr..";
    assert_eq!(
        hint(two_in_a_row, Stone::Red, "en"),
        "Try column 3. You can win in 2 moves."
    );
    assert_eq!(
        hint(two_in_a_row, Stone::Red, "de"),
        "Versuch es mit Spalte 3. Du kannst in 2 Zügen gewinnen."
    );
    let three_in_a_row = "
        .......
        .......
        .......
        .......
        ...yy..
        ..rrr..";
    assert_eq!(
        hint(three_in_a_row, Stone::Yellow, "en"),
        "Try column 2. The other side can win in one move."
    );
    assert_eq!(
        hint(three_in_a_row, Stone::Yellow, "de"),
        "Versuch es mit Spalte 2. Die Gegenseite kann in einem Zug gewinnen."
    );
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
    for board in [Board::new(), Board::with_size(12, 9).unwrap()] {
        let chosen = Computer::Best
            .choose(&board, Stone::Red, 0, &limits)
            .unwrap();
        assert!(board.legal_moves().contains(&chosen), "{board}");
    }
}

/// How a game between two players ends.
fn result(red: Computer, yellow: Computer, seed: u64) -> Status<Stone> {
    let mut board = Board::new();
    while let Status::Turn(stone) = board.status() {
        let player = if stone == Stone::Red { red } else { yellow };
        let chosen = player.choose(&board, stone, seed, &Limits::default());
        board = board.play(chosen.unwrap()).unwrap();
    }
    board.status()
}

#[test]
fn as_red_best_beats_every_player() {
    let red_wins = Status::Won(Stone::Red);
    assert_eq!(result(Computer::Best, Computer::Best, 0), red_wins);
    for yellow in (1..=8).map(Computer::Minimax).chain([Computer::Random]) {
        for seed in 0..3 {
            assert_eq!(
                result(Computer::Best, yellow, seed),
                red_wins,
                "{yellow}, seed {seed}"
            );
        }
    }
}

/// `board` as the assignment writes it.
fn spielfeld(board: &Board) -> Vec<Farbe> {
    let farbe = |letter| match letter {
        'r' => Farbe::Rot,
        'y' => Farbe::Gelb,
        _ => Farbe::Leer,
    };
    board
        .to_string()
        .replace('/', "")
        .chars()
        .map(farbe)
        .collect()
}

#[test]
fn the_sml_mirror_agrees_with_the_typed_function() {
    let full_column = board(
        "...y...
         ...r...
         ...y...
         ...r...
         ...y...
         ...r...",
    );
    let mut boards = random_game::<Board>("", 1);
    boards.extend([DRAW.parse().unwrap(), full_column]);
    for board in boards {
        for (stone, farbe) in [(Stone::Red, Farbe::Rot), (Stone::Yellow, Farbe::Gelb)] {
            for column in -1..=8 {
                let (next, played, message) = spielzug(&board, stone, column);
                assert_eq!(
                    sml::spielzug(&spielfeld(&board), farbe, column),
                    (spielfeld(&next), played, message.code())
                );
            }
        }
    }
}

#[test]
fn the_sml_mirror_refuses_what_only_a_list_can_say() {
    let empty = vec![Farbe::Leer; 42];
    assert_eq!(
        sml::spielzug(&empty, Farbe::Leer, 1),
        (empty, 0, Message::NotYourTurn.code())
    );
    let impossible = [
        vec![],
        vec![Farbe::Leer; 41],
        vec![Farbe::Leer; 43],
        vec![Farbe::Rot; 42],
    ];
    for cells in impossible {
        assert_eq!(
            sml::spielzug(&cells, Farbe::Leer, i32::MIN),
            (cells, 0, Message::Impossible.code())
        );
    }
}

#[test]
fn balanced_openings_are_drawn_and_differ_even_in_a_mirror() {
    let openings = Board::new().balanced_openings();
    let mirrored = |moves: &str| -> String {
        moves
            .bytes()
            .map(|digit| char::from(b'1' + b'7' - digit))
            .collect()
    };
    let both_ways = openings.iter().map(|moves| {
        let texts = [moves.to_string(), mirrored(moves)]
            .map(|moves| moves.parse::<Board>().unwrap().to_string());
        texts.into_iter().min()
    });
    assert_eq!(
        std::collections::HashSet::<_>::from_iter(both_ways).len(),
        10_240
    );
    // Journals are checked against the list, so no line of it may change.
    assert_eq!(
        spielzug::chance::derive(0, openings.join(" ")),
        5009472226671461937
    );

    for moves in openings.iter().step_by(1000) {
        let scores = Solver::default().analyze(&moves.parse().unwrap()).unwrap();
        let count = |sign| {
            scores
                .iter()
                .flatten()
                .filter(|score| score.signum() == sign)
                .count()
        };
        assert!(
            count(1) == 0 && count(0) >= 2 && count(-1) >= 1,
            "{moves}: {scores:?}"
        );
    }
}
