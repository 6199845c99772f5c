use crate::{laws::hold, transcripts};
use spielzug::{
    Game, Laws, Limits, Strategy,
    mastermind::{Board, Code, Computer, Feedback, Rules, Stone, spielzug},
};

fn total(player: Computer, pins: usize, colors: usize, guesses: usize) -> usize {
    let found = player.survey(Rules::new(pins, colors, guesses).unwrap(), 0);
    assert_eq!(
        found.iter().sum::<usize>(),
        colors.pow(pins as u32),
        "a code was not found"
    );
    found
        .iter()
        .zip(1..)
        .map(|(codes, guess)| codes * guess)
        .sum()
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
fn no_pin_counts_twice() {
    for (code, guess, exact, misplaced) in [
        ("1234", "1122", 1, 1),
        ("2453", "1325", 0, 3),
        ("2453", "4325", 0, 4),
        ("1122", "2211", 0, 4),
        ("1112", "1211", 2, 2),
    ] {
        assert_eq!(
            code.parse::<Code>()
                .unwrap()
                .feedback(guess.parse().unwrap()),
            Feedback { exact, misplaced }
        );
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

#[test]
fn a_player_that_sees_one_view_at_a_time_reaches_the_same_total() {
    fn guesses(boards: Vec<Board>) -> usize {
        let Some(guess) = spielzug(&boards[0], Stone::Breaker, None).1 else {
            return boards[0].rows().len();
        };
        let mut next: Vec<Board> = boards
            .iter()
            .map(|board| board.play(guess).unwrap())
            .collect();
        next.sort_by_key(|board| board.rows().last().unwrap().feedback);
        next.chunk_by(|a, b| a.view(Stone::Breaker) == b.view(Stone::Breaker))
            .map(|same| guesses(same.to_vec()))
            .sum()
    }
    assert_eq!(
        guesses(
            Rules::default()
                .codes()
                .map(|code| Board::new(Rules::default(), 0).play(code).unwrap())
                .collect()
        ),
        5625
    );
}

#[test]
fn the_maker_draws_uniformly() {
    let view = Board::new(Rules::new(2, 3, 12).unwrap(), 0).view(Stone::Maker);
    let drawn: Vec<Code> = (0..9000)
        .flat_map(|seed| Computer::Best.choose(&view, Stone::Maker, seed, &Limits::default()))
        .collect();
    assert!(
        view.rules().codes().all(|code| (880..1120).contains(&drawn.iter().filter(|&&other| other == code).count()))
    );
}

#[test]
fn undo_goes_back_to_the_start() {
    let boards = crate::laws::random_game::<Board>("", 3);
    assert!(
        std::iter::successors(boards.last().cloned(), Board::undo).eq(boards.iter().rev().cloned())
    );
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
    let last_line = |(rules, player)| {
        transcripts::game(rules, [player; 13])
            .lines()
            .nth_back(1)
            .unwrap()
            .to_owned()
    };
    let games = ["mastermind seed=7", "mastermind seed=7 pins=6 colors=9"]
        .into_iter()
        .flat_map(|rules| [(rules, "0 player=random"), (rules, "0 player=knuth")]);
    insta::assert_snapshot!(
        "random_and_knuth_never_change",
        games.map(last_line).collect::<Vec<_>>().join("\n")
    );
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
