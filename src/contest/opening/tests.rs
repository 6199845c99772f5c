use super::{Opening, Start, list};
use crate::{
    contest::{BySeat, EntrantId, Fixture, Format, Plan, testing::plan},
    game::{
        Options,
        registry::{AnyGame, Registry},
    },
};
use std::collections::HashSet;

fn game(name: &str) -> &'static dyn AnyGame {
    Registry::built_in().find(name).unwrap().game
}

fn board_of(plan: &Plan, round: u32, entrants: [usize; 2], number: u32) -> String {
    let fixture = Fixture {
        round,
        entrants: BySeat(entrants.map(EntrantId)),
        number,
    };
    let start = Start::of(game(&plan.game), plan, fixture).unwrap();
    start.board.to_string()
}

/// The moves of each opening in `text`, or its board if it has none.
fn read(name: &str, text: &str) -> Result<Vec<String>, String> {
    let (game, rules) = (game(name), Options::new());
    let opening = list::read(text, game, &rules)
        .map_err(|error| error.to_string())?
        .opening;
    let Opening::Listed(lines) = opening else {
        panic!("{opening}")
    };
    let first = game.start(&rules, 0).unwrap();
    let shown = |line: &String| match list::plain(game, &first, line).unwrap() {
        Start {
            moves: Some(moves), ..
        } => moves.join(" "),
        Start { board, .. } => board.to_string(),
    };
    Ok(lines.iter().map(shown).collect())
}

#[test]
fn under_version_2_a_round_shares_its_openings_and_a_tie_break_has_new_ones() {
    for opening in [Opening::Balanced, Opening::Random(8)] {
        let cup = Plan {
            version: 2,
            games: 3,
            opening,
            ..plan(Format::KnockOut, 4)
        };
        let boards = |round, pair| {
            (0..9)
                .map(|number| board_of(&cup, round, pair, number))
                .collect::<Vec<_>>()
        };
        let (first, last) = (boards(1, [0, 3]), boards(2, [0, 1]));
        assert_eq!(first, boards(1, [1, 2]));
        // The games share their openings like this: 0 1, 2; and in the tie-breaks 3 4, 5 6, 7 8.
        let changes: Vec<usize> = (1..9)
            .filter(|&game| first[game] != first[game - 1])
            .collect();
        assert_eq!(changes, [2, 3, 5, 7]);
        assert_eq!(first.iter().chain(&last).collect::<HashSet<_>>().len(), 10);
    }
}

#[test]
fn under_version_2_all_get_the_same_dice() {
    let shares_boards = |version| {
        let league = Plan {
            version,
            game: "souls".into(),
            ..plan(Format::RoundRobin, 3)
        };
        assert_ne!(
            board_of(&league, 0, [0, 1], 0),
            board_of(&league, 0, [0, 1], 1)
        );
        board_of(&league, 0, [0, 1], 0) == board_of(&league, 0, [1, 2], 0)
    };
    assert_eq!([1, 2].map(shares_boards), [false, true]);
}

#[test]
fn a_list_is_taken_in_turn() {
    let plan = Plan {
        games: 6,
        opening: Opening::Listed(vec!["1".into(), "7".into()]),
        ..plan(Format::RoundRobin, 2)
    };
    let bottom_row = |number| board_of(&plan, 0, [0, 1], number).split_off(40);
    let (left, right) = ("r......", "......r");
    assert_eq!(
        [0, 1, 2, 3, 4].map(bottom_row),
        [left, left, right, right, left]
    );
}

#[test]
fn moves_are_read_as_people_write_them() {
    let text = "# mine\n4453\n\n4 4 5 3\n4, 4, 5, 3,,\n4;4;5;3\n\"4,4,5,3\"\n 4\t4\t5\t3 # a trap\n4453 -2\n4453,-2\n4,4,5,3 1\n;;;\n";
    assert_eq!(read("connect4", text), Ok(vec!["4 4 5 3".into(); 9]));
    assert_eq!(
        read("connect4", "4 -1\n4 1"),
        Ok(vec!["4".into(), "4 1".into()])
    );
    assert_eq!(read("battleship", "a1h, A3h"), Ok(vec!["A1h A3h".into()]));
    let codes = read("mastermind", "1234\n1 2 3 4\n1,2,3,4");
    assert_eq!(codes, Ok(vec!["1234".into(); 3]));
}

#[test]
fn a_board_is_taken_as_it_is() {
    for (name, board) in [
        (
            "connect4",
            "......./......./......./......./......./...r...",
        ),
        (
            "battleship",
            "size:10/fleet:5,3,3,3,1,1,1,1,1/touching:never/extra-shot:yes/seed:7/first:A1h/second:/first-shots:/second-shots:",
        ),
    ] {
        assert_eq!(read(name, board), Ok(vec![board.into()]));
    }
}

#[test]
fn what_is_no_opening_is_named_with_its_line() {
    let files = [
        "44\n4 9",
        "449",
        "4444444",
        "1212121",
        "44 5 3",
        "44 53",
        "..../..../..../.r..",
        "4,,5",
        "4,#N/A,5",
        "moves,score\n44,1",
        "# none\n",
        "3302",
        "......./..x....",
    ];
    let errors = files.map(|text| read("connect4", text).unwrap_err());
    let code = read("mastermind", "1327").unwrap_err();
    insta::assert_snapshot!(format!("{}\n{code}", errors.join("\n")));
}

#[test]
fn ten_thousand_pairs_of_games_have_different_balanced_openings() {
    let plan = Plan {
        games: 20_000,
        opening: Opening::Balanced,
        seed: Some(3),
        ..plan(Format::RoundRobin, 2)
    };
    let boards: HashSet<String> = (0..plan.games)
        .map(|number| board_of(&plan, 0, [0, 1], number))
        .collect();
    assert_eq!(boards.len(), 10_000);
}

#[test]
fn scores_are_counted_so_that_the_user_can_be_told() {
    let (game, rules) = (game("connect4"), Options::new());
    let list = list::read("44 5\n4 4 5\n445\n4,4 1", game, &rules).unwrap();
    assert_eq!(list.scores, 2);
    assert_eq!(
        list.opening,
        Opening::Listed(["4 4", "4 4 5", "4 4 5", "4 4"].map(String::from).into())
    );
}
