//! Unit tests of the rules and the notation.

use super::{
    Board, Cell,
    Direction::{Horizontal, Vertical},
    Move, Outcome, Rules, Ship, Shot,
    Stone::{First, Second},
    Touching, View,
    rules::{Cells, room},
    spielzug,
};
use crate::{
    game::{BoardError, Game, Message, Options, Status, ViewRules},
    text::joined,
};
use std::{fmt::Debug, str::FromStr};

fn read<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

fn options(words: &str) -> Options {
    let pairs = words.split_whitespace();
    pairs.map(|word| word.split_once('=').unwrap()).collect()
}

fn start(words: &str) -> Board {
    Board::start(&options(words), 7).unwrap()
}

fn after(board: &Board, moves: &str) -> Board {
    let play = |board: Board, word| board.play(read(word)).unwrap();
    moves.split_whitespace().fold(board.clone(), play)
}

/// The cells of a picture that show `mark`, in reading order.
fn marked(picture: &str, mark: char) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (line, row) in picture.trim().lines().zip(1..) {
        for (shown, column) in line.split_whitespace().zip(1..) {
            if shown.starts_with(mark) {
                cells.push(Cell { column, row });
            }
        }
    }
    cells
}

/// The cells of a picture that show `#`.
fn cells(picture: &str) -> Cells {
    marked(picture, '#').into_iter().collect()
}

/// The board after the side to move has placed the ships `a`, `b` and so on of a picture.
fn with_ships(board: &Board, picture: &str) -> Board {
    let mut board = board.clone();
    for letter in 'a'..='z' {
        let direction = match marked(picture, letter)[..] {
            [] => break,
            [first, second, ..] if first.column == second.column => Vertical,
            _ => Horizontal,
        };
        let start = marked(picture, letter)[0];
        board = board.play(Move::Place(start, direction)).unwrap();
    }
    board
}

/// A small game in which the first shot is about to be fired.
fn battle(extra_rules: &str) -> Board {
    let first = "
        a a . . .
        . . . . .
        b . . . .";
    let second = "
        . . . . .
        . a . . .
        . a . . .
        . . . . .
        . . . . b";
    let empty = start(&format!("size=5 fleet=2,1 {extra_rules}"));
    with_ships(&with_ships(&empty, first), second)
}

mod sets_of_cells {
    use super::*;

    #[test]
    fn a_cell_has_an_index_in_reading_order() {
        for (word, index) in [("A1", 0), ("B1", 1), ("A2", 16), ("C5", 66), ("O15", 238)] {
            assert_eq!(read::<Cell>(word).index(), index);
            assert_eq!(Cell::from_index(index), read(word));
        }
    }

    #[test]
    fn sets_are_joined_intersected_and_subtracted() {
        let left = cells("# # . .");
        let right = cells(". # # .");
        assert_eq!(left | right, cells("# # # ."));
        assert_eq!(left & right, cells(". # . ."));
        assert_eq!(left - right, cells("# . . ."));
        assert!(left.intersects(right));
        assert!(!left.intersects(cells(". . # #")));
        assert!(left.contains(read("B1")));
        assert!(!left.contains(read("C1")));
        assert!(!left.is_empty());
        assert!(Cells::NONE.is_empty());
    }

    #[test]
    fn a_set_lists_its_cells_in_reading_order() {
        let set: Cells = ["O15", "A5", "C1", "B2", "D13"]
            .map(read)
            .into_iter()
            .collect();
        assert_eq!(set.len(), 5);
        assert_eq!(joined(set.iter(), " "), "C1 B2 A5 D13 O15");
        for (index, cell) in (0..).zip(set.iter()) {
            assert_eq!(set.nth(index), Some(cell));
            assert!(set.contains(cell));
        }
        assert_eq!(set.nth(5), None);
    }

    #[test]
    fn a_square_holds_the_cells_of_its_field() {
        for size in [5, 15] {
            let row = |row| (1..=size).map(move |column| Cell { column, row });
            let expected: Cells = (1..=size).flat_map(row).collect();
            assert_eq!(Cells::square(size), expected);
        }
    }

    #[test]
    fn every_cell_moves_one_step_and_back() {
        for cell in Cells::square(14).iter() {
            for direction in [Horizontal, Vertical] {
                let next = Cells::of(cell.step(direction, 1));
                assert_eq!(Cells::of(cell).forward(direction), next);
                assert_eq!(next.back(direction), Cells::of(cell));
            }
        }
    }

    #[test]
    fn a_ship_starts_where_it_stays_within_the_set() {
        let set = cells(
            "# # # # . # #
             # . . . . . #",
        );
        assert_eq!(set.starts(1, Horizontal), set);
        assert_eq!(set.starts(2, Horizontal), cells("# # # . . # ."));
        assert_eq!(set.starts(3, Horizontal), cells("# # . . . . ."));
        assert_eq!(set.starts(1, Vertical), Cells::NONE);
        assert_eq!(set.starts(2, Vertical), cells("# . . . . . #"));
    }
}

mod ships {
    use super::*;

    #[test]
    fn a_ship_runs_right_or_down_from_its_start() {
        let ship = Ship::new(read("B3"), 3, Vertical);
        assert_eq!(ship.start(), read("B3"));
        assert_eq!(ship.length(), 3);
        assert_eq!(ship.direction(), Vertical);
        assert_eq!(joined(ship.segments(), " "), "B3 B4 B5");
        assert_eq!(joined(ship.cells().iter(), " "), "B3 B4 B5");
        let across = Ship::new(read("B3"), 3, Horizontal);
        assert_eq!(joined(across.segments(), " "), "B3 C3 D3");
    }

    #[test]
    fn new_repairs_a_bad_length() {
        assert_eq!(Ship::new(read("A1"), 0, Vertical).length(), 1);
        assert_eq!(Ship::new(read("A1"), 16, Vertical).length(), 15);
        assert_eq!(Ship::new(read("A1"), 1, Vertical).direction(), Horizontal);
    }

    #[test]
    fn try_new_names_a_bad_length() {
        let start = read("A1");
        for length in [1, 15] {
            let expected = Ship::new(start, length, Vertical);
            assert_eq!(Ship::try_new(start, length, Vertical), Ok(expected));
        }
        for length in [0, 16, 255] {
            let error = Ship::try_new(start, length, Vertical).unwrap_err();
            let expected = format!("length: '{length}' is not a whole number from 1 to 15");
            assert_eq!(error.to_string(), expected);
        }
    }

    #[test]
    fn a_ship_sinks_when_every_segment_is_hit() {
        let ship = Ship::new(read("B3"), 3, Horizontal);
        assert_eq!(ship.hit(read("E3")), ship);
        let damaged = ship.hit(read("D3")).hit(read("B3")).hit(read("D3"));
        assert_eq!(joined(damaged.hit_segments(), " "), "B3 D3");
        assert!(!damaged.is_sunk());
        assert!(damaged.hit(read("C3")).is_sunk());
    }

    #[test]
    fn touching_decides_which_cells_a_ship_keeps_clear() {
        let never = "
            # # # # .
            # # # # .
            # # # # .";
        let corners = "
            . # # . .
            # # # # .
            . # # . .";
        let allowed = "
            . . . . .
            . # # . .
            . . . . .";
        let ship = Ship::new(read("B2"), 2, Horizontal);
        for (touching, picture) in [
            (Touching::Never, never),
            (Touching::Corners, corners),
            (Touching::Allowed, allowed),
        ] {
            let rules = Rules::new(5, &[2], touching, true).unwrap();
            assert_eq!(rules.halo(ship.cells()), cells(picture));
            let collides = |&cell: &Cell| ship.collides(Ship::new(cell, 1, Horizontal), touching);
            let colliding: Cells = rules.area().iter().filter(collides).collect();
            assert_eq!(colliding, cells(picture));
        }
    }

    #[test]
    fn a_halo_ends_at_the_edge_of_the_field() {
        let rules = Rules::new(15, &[1], Touching::Never, true).unwrap();
        let halo = |word| joined(rules.halo(Cells::of(read(word))).iter(), " ");
        assert_eq!(halo("A5"), "A4 B4 A5 B5 A6 B6");
        assert_eq!(halo("O15"), "N14 O14 N15 O15");
    }
}

mod settings {
    use super::*;

    fn refusal(words: &str) -> String {
        Board::start(&options(words), 0).unwrap_err().to_string()
    }

    fn fleet_of(ships: usize, length: u8) -> String {
        joined(vec![length; ships], ",")
    }

    #[test]
    fn the_default_is_the_courses_game() {
        let rules = Rules::default();
        assert_eq!(rules.size(), 10);
        assert_eq!(rules.fleet(), [5, 3, 3, 3, 1, 1, 1, 1, 1]);
        assert_eq!(rules.touching(), Touching::Never);
        assert!(rules.extra_shot());
        assert_eq!(start("").rules(), rules);
    }

    #[test]
    fn each_rule_can_be_set_and_the_fleet_is_sorted() {
        let rules = start("size=6 fleet=2,6,3 touching=corners extra-shot=no").rules();
        assert_eq!(rules.size(), 6);
        assert_eq!(rules.fleet(), [6, 3, 2]);
        assert_eq!(rules.touching(), Touching::Corners);
        assert!(!rules.extra_shot());
    }

    #[test]
    fn the_field_runs_from_a1_to_its_size() {
        let rules = start("size=5 fleet=1").rules();
        for word in ["A1", "E1", "A5", "E5"] {
            assert!(rules.contains(read(word)), "{word}");
        }
        for word in ["A0", "F1", "A6"] {
            assert!(!rules.contains(read(word)), "{word}");
        }
    }

    #[test]
    fn rules_out_of_range_are_refused() {
        for size in [4, 16] {
            let error = Rules::new(size, &[1], Touching::Never, true).unwrap_err();
            let expected = format!("size: '{size}' is not a whole number from 5 to 15");
            assert_eq!(error.to_string(), expected);
        }
        let bad_fleets: [&[u8]; 4] = [&[], &[0], &[2, 11], &[1; 65]];
        for fleet in bad_fleets {
            let error = Rules::new(10, fleet, Touching::Allowed, true).unwrap_err();
            let expected = "is not a list of 1 to 64 lengths from 1 to 10";
            assert!(error.to_string().ends_with(expected), "{error}");
        }
        assert_eq!(
            refusal("fleet=big"),
            "fleet: 'big' is not a list of lengths like 5,4,3,3,2"
        );
        assert_eq!(
            refusal("touching=yes"),
            "touching: 'yes' is not never, corners or allowed"
        );
        assert_eq!(
            refusal("sise=5"),
            "unknown option 'sise'; did you mean 'size'?"
        );
    }

    #[test]
    fn a_fleet_may_fill_the_field() {
        for (size, fleet, touching) in [
            (5, vec![5; 5], Touching::Allowed),
            (5, vec![5; 3], Touching::Never),
            (5, vec![1; 13], Touching::Corners),
            (15, vec![1; 64], Touching::Never),
        ] {
            let rules = Rules::new(size, &fleet, touching, true).unwrap();
            assert_eq!(rules.fleet(), fleet);
        }
    }

    #[test]
    fn a_fleet_that_cannot_fit_is_refused() {
        for (size, fleet, touching) in [
            // Counting cells shows these two, where a search would give up.
            (15, fleet_of(57, 4), "allowed"),
            (15, fleet_of(43, 2), "never"),
            // The search shows this one in time only because it tries equal ships in one order.
            (5, fleet_of(8, 2), "corners"),
        ] {
            let refusal = refusal(&format!("size={size} fleet={fleet} touching={touching}"));
            let expected = format!("a fleet that fits on {size}x{size} with touching={touching}");
            assert!(refusal.ends_with(&expected), "{refusal}");
        }
    }

    #[test]
    fn a_fleet_is_refused_if_the_search_for_room_gives_up() {
        let refusal = refusal(&format!(
            "size=9 touching=corners fleet={}",
            fleet_of(17, 3)
        ));
        assert!(refusal.ends_with("9x9: it is too crowded"), "{refusal}");
    }

    #[test]
    fn the_search_for_room_goes_back_from_a_dead_end() {
        let rules = Rules::new(5, &[2, 2], Touching::Allowed, true).unwrap();
        // The search first tries a ship from A1 to B1, which leaves no room for the second.
        let free = cells(
            "# # #
             # . .",
        );
        let ships = room::find(&rules, free, &[2, 2]).unwrap();
        assert_eq!(joined(ships.into_iter().map(Move::placing), " "), "B1h A1v");
    }
}

mod placing {
    use super::*;

    #[test]
    fn first_places_its_whole_fleet_and_then_second() {
        let mut board = start("size=5 fleet=2,1");
        for (stone, word) in [
            (First, "A1h"),
            (First, "A3h"),
            (Second, "B2v"),
            (Second, "E5v"),
        ] {
            assert_eq!(board.status(), Status::Turn(stone));
            assert!(board.is_placing());
            assert!(!board.field(stone).has_lost());
            board = after(&board, word);
        }
        assert_eq!(board.status(), Status::Turn(First));
        assert!(!board.is_placing());
        let ships: Vec<Ship> = board.field(Second).ships().collect();
        let expected = [
            Ship::new(read("B2"), 2, Vertical),
            Ship::new(read("E5"), 1, Horizontal),
        ];
        assert_eq!(ships, expected);
    }

    #[test]
    fn a_ship_must_lie_on_the_field_and_clear_of_the_others() {
        let board = with_ships(&start("size=5 fleet=2,2"), "a a . . .");
        for word in ["E3h", "A5v", "F1v", "A0h"] {
            assert_eq!(board.play(read(word)), Err(Message::NoSuchMove), "{word}");
        }
        for word in ["B1v", "A2h", "C2h"] {
            assert_eq!(board.play(read(word)), Err(Message::UsedUp), "{word}");
        }
        assert_eq!(after(&board, "D1h").field(First).ships().len(), 2);
    }

    #[test]
    fn a_ship_must_leave_room_for_the_rest() {
        let board = start("size=5 fleet=5,5,5");
        assert_eq!(board.play(read("A2h")), Err(Message::UsedUp));
        assert_eq!(joined(board.legal_moves(), " "), "A1h A1v C1v E1v A3h A5h");
    }

    #[test]
    fn placing_and_shooting_do_not_mix() {
        assert_eq!(start("").play(read("A1")), Err(Message::NoSuchMove));
        assert_eq!(battle("").play(read("E1h")), Err(Message::NoSuchMove));
    }
}

mod shooting {
    use super::*;

    #[test]
    fn a_shot_misses_hits_or_sinks() {
        let board = after(&battle(""), "B2 B3 A1");
        let shots: Vec<Shot> = board.field(Second).shots().collect();
        let shot = |word, outcome| Shot {
            cell: read(word),
            outcome,
        };
        let expected = [
            shot("B2", Outcome::Hit),
            shot("B3", Outcome::Sunk(2)),
            shot("A1", Outcome::Miss),
        ];
        assert_eq!(shots, expected);
        let sunk: Vec<bool> = board.field(Second).ships().map(Ship::is_sunk).collect();
        assert_eq!(sunk, [true, false]);
        assert_eq!(board.field(First).shots().len(), 0);
    }

    #[test]
    fn a_field_sums_up_the_shots_at_it() {
        let board = after(&battle(""), "E5 B2 A1");
        let field = board.field(Second);
        assert_eq!(joined(field.shot_cells().iter(), " "), "A1 B2 E5");
        assert_eq!(joined(field.hit_cells().iter(), " "), "B2 E5");
        assert_eq!(joined(field.sinking_cells().iter(), " "), "E5");
        assert_eq!(field.afloat(&board.rules()), [2]);
    }

    #[test]
    fn a_hit_earns_another_shot_if_the_rules_say_so() {
        for (rules, shot, next) in [
            ("extra-shot=yes", "A1", Second),
            ("extra-shot=yes", "B2", First),
            ("extra-shot=yes", "E5", First),
            ("extra-shot=no", "A1", Second),
            ("extra-shot=no", "B2", Second),
        ] {
            let status = after(&battle(rules), shot).status();
            assert_eq!(status, Status::Turn(next), "{shot} with {rules}");
        }
    }

    #[test]
    fn a_shot_must_go_to_a_new_cell_on_the_field() {
        let board = after(&battle(""), "B2");
        assert_eq!(board.play(read("B2")), Err(Message::UsedUp));
        assert_eq!(board.play(read("B6")), Err(Message::NoSuchMove));
        let moves = board.legal_moves();
        assert_eq!(moves.len(), 24);
        assert_eq!(joined(&moves[..7], " "), "A1 B1 C1 D1 E1 A2 C2");
    }

    #[test]
    fn sinking_the_last_ship_ends_the_game() {
        for (shots, winner) in [("B2 B3 E5", First), ("A1 A1 B1 A3", Second)] {
            let board = after(&battle(""), shots);
            assert_eq!(board.status(), Status::Won(winner));
            assert!(board.field(winner.other()).has_lost());
            assert!(!board.field(winner).has_lost());
            assert_eq!(board.legal_moves(), []);
            assert_eq!(board.play(read("D4")), Err(Message::NotYourTurn));
        }
    }

    #[test]
    fn the_details_of_a_move_tell_what_a_shot_did() {
        let details = |before: &Board, word| {
            let pairs = after(before, word).details(before, read(word)).into_iter();
            joined(pairs.map(|(key, value)| format!("{key}={value}")), " ")
        };
        assert_eq!(details(&start(""), "A1h"), "");
        assert_eq!(details(&battle(""), "A1"), "result=miss");
        assert_eq!(details(&battle(""), "B2"), "result=hit");
        assert_eq!(details(&battle(""), "E5"), "result=sunk length=1");
    }

    #[test]
    fn spielzug_plays_refuses_and_chooses() {
        let board = battle("");
        let shot = Some(read("B2"));
        let hit = after(&board, "B2");
        assert_eq!(
            spielzug(&board, First, shot),
            (hit.clone(), shot, Message::None)
        );
        assert_eq!(
            spielzug(&hit, First, shot),
            (hit.clone(), None, Message::UsedUp)
        );
        // A3 has sunk, and A2 is water. So the ship that is hit at A1 goes on at B1.
        let cornered = after(&board, "A1 A3 A1 A2 C1");
        assert_eq!(
            spielzug(&cornered, Second, None),
            (after(&cornered, "B1"), Some(read("B1")), Message::Won)
        );
    }
}

mod views {
    use super::*;

    #[test]
    fn a_view_leaves_out_the_other_sides_ships() {
        let board = after(&battle(""), "B2 A1");
        let view = board.view(First);
        assert_eq!(view.rules(), board.rules());
        assert_eq!(view.field(First), board.field(First));
        assert_eq!(view.field(Second).ships().len(), 0);
        assert_eq!(joined(view.field(Second).shots(), " "), "B2-hit A1-miss");
        assert!(!view.is_placing());
    }

    #[test]
    fn a_view_that_hides_the_side_to_place_has_no_moves() {
        let board = with_ships(&start("size=5 fleet=5,5,5"), "a a a a a");
        let own = board.view(First);
        assert_eq!(joined(Board::legal_moves_of(&own), " "), "A3h A5h");
        let opponents = board.view(Second);
        assert_eq!(Board::status_of(&opponents), Status::Turn(First));
        assert_eq!(Board::legal_moves_of(&opponents), []);
    }

    #[test]
    fn a_description_names_wrecks_and_clear_water() {
        let view = after(&battle(""), "E5").view(First);
        let expected = [
            ("first-sunk", String::new()),
            ("first-clear", String::new()),
            ("second-sunk", "E5".into()),
            ("second-clear", "D4,E4,D5".into()),
        ];
        assert_eq!(Board::describe(&view, First, false), expected);
        let with_odds = Board::describe(&view, First, true);
        let (key, odds) = &with_odds[4];
        assert_eq!(*key, "odds");
        // The ship of length 2 has 32 places left, and two of them cover A1.
        assert!(odds.starts_with("A1:0.062,"), "{odds}");
    }
}

mod text {
    use super::*;

    const RULES: &str = "size:5/fleet:2,1/touching:never/extra-shot:yes";

    /// The text of a view, with `sides` holding its two fleets and its two lists of shots.
    fn view_text(rules: &str, sides: [&str; 4]) -> String {
        let [first, second, first_shots, second_shots] = sides;
        format!(
            "{rules}/first:{first}/second:{second}/first-shots:{first_shots}/second-shots:{second_shots}"
        )
    }

    fn board_text(rules: &str, sides: [&str; 4]) -> String {
        view_text(&format!("{rules}/seed:7"), sides)
    }

    #[track_caller]
    fn assert_impossible<T>(text: &str, reason: &'static str)
    where
        T: FromStr<Err = BoardError> + Debug,
    {
        let error = text.parse::<T>().unwrap_err();
        assert_eq!(error, BoardError::impossible(reason), "{text}");
    }

    #[test]
    fn a_board_and_its_view_are_written_and_read_back() {
        let board = after(&battle(""), "B2 B3 A1 A1");
        let shots = "B2-hit,B3-sunk2,A1-miss";
        let text = board_text(RULES, ["A1h,A3h", "B2v,E5h", shots, "A1-hit"]);
        assert_eq!(board.to_string(), text);
        assert_eq!(read::<Board>(&text), board);
        assert_eq!(read::<Board>(&text.to_uppercase()), board);
        assert_eq!(board.seed(), 7);

        let text = view_text(RULES, ["A1h,A3h", "hidden,hidden", shots, "A1-hit"]);
        assert_eq!(board.view(First).to_string(), text);
        assert_eq!(read::<View>(&text), board.view(First));
    }

    #[test]
    fn other_rules_and_every_phase_are_read_back() {
        let empty = start("size=6 fleet=3,2 touching=corners extra-shot=no");
        let rules = "size:6/fleet:3,2/touching:corners/extra-shot:no";
        assert_eq!(empty.to_string(), board_text(rules, [""; 4]));
        let won = after(&battle(""), "B2 B3 E5");
        for board in [after(&empty, "A1v"), empty, won] {
            assert_eq!(read::<Board>(&board.to_string()), board);
            let view = board.view(Second);
            assert_eq!(read::<View>(&view.to_string()), view);
        }
    }

    #[test]
    fn moves_are_written_and_read_back() {
        let cell = Cell { column: 2, row: 13 };
        for (word, chosen) in [
            ("B13", Move::Shoot(cell)),
            ("B13h", Move::Place(cell, Horizontal)),
            ("B13v", Move::Place(cell, Vertical)),
        ] {
            assert_eq!(chosen.to_string(), word);
            assert_eq!(read::<Move>(&word.to_lowercase()), chosen);
        }
        for (column, word) in [(0, "?1"), (1, "A1"), (26, "Z1"), (27, "?1")] {
            assert_eq!(Cell { column, row: 1 }.to_string(), word);
        }
    }

    #[test]
    fn unreadable_text_is_told_from_an_impossible_board() {
        let expected = "a board as 'new battleship' writes it";
        assert_eq!(
            "size:5/fleet:x".parse::<Board>(),
            Err(BoardError::unreadable(14, expected))
        );
        assert_eq!(
            "B3x".parse::<Move>().unwrap_err().to_string(),
            "'B3x' is not a shot like B3, or a place like B3h or B3v"
        );
        assert_eq!(
            "B3h".parse::<Cell>().unwrap_err().to_string(),
            "'B3h' is not a cell like B3"
        );
    }

    #[test]
    fn impossible_rules_are_refused() {
        for (rules, reason) in [
            ("size:4/fleet:2,1", "rules-out-of-range"),
            ("size:5/fleet:1,2", "fleet-is-not-listed-longest-first"),
        ] {
            let rules = format!("{rules}/touching:never/extra-shot:yes");
            assert_impossible::<Board>(&board_text(&rules, [""; 4]), reason);
        }
    }

    #[test]
    fn impossible_fleets_are_refused() {
        for (first, second, reason) in [
            ("A1h,A3h,A5h", "", "more-ships-than-the-fleet-has"),
            ("A1h,hidden", "", "fleet-is-partly-hidden"),
            ("E1h", "", "ship-off-the-field-or-too-close-to-another"),
            ("A1h,C2h", "", "ship-off-the-field-or-too-close-to-another"),
            ("A1h", "A1h", "second-placed-before-first-was-done"),
            ("hidden", "", "only-a-view-hides-ships"),
            ("A1h,A3h", "hidden", "only-a-view-hides-ships"),
        ] {
            assert_impossible::<Board>(&board_text(RULES, [first, second, "", ""]), reason);
        }
        let crowded = "size:5/fleet:5,5,5/touching:never/extra-shot:yes";
        assert_impossible::<Board>(
            &board_text(crowded, ["A2h", "", "", ""]),
            "no-room-for-the-rest-of-the-fleet",
        );
        assert_impossible::<View>(
            &view_text(RULES, ["hidden,hidden", "hidden", "", ""]),
            "both-fleets-are-hidden",
        );
    }

    #[test]
    fn impossible_shots_are_refused() {
        for (first_shots, second_shots, reason) in [
            ("F1-miss", "", "shot-off-the-field-or-repeated"),
            ("B2-hit,B2-hit", "", "shot-off-the-field-or-repeated"),
            ("B2-miss", "", "shot-contradicts-the-fleet"),
            ("E5-hit", "", "shot-contradicts-the-fleet"),
            ("A1-miss,A2-miss", "", "shot-out-of-turn"),
            ("", "E5-miss", "shot-out-of-turn"),
            ("B2-hit,B3-sunk2,E5-sunk1,A1-miss", "", "shot-out-of-turn"),
        ] {
            let sides = ["A1h,A3h", "B2v,E5h", first_shots, second_shots];
            assert_impossible::<Board>(&board_text(RULES, sides), reason);
        }
        let too_early = board_text(RULES, ["A1h,A3h", "B2v", "A1-miss", ""]);
        assert_impossible::<Board>(&too_early, "shot-out-of-turn");
    }

    #[test]
    fn shots_at_hidden_ships_must_suit_the_fleet() {
        let text = |shots| view_text(RULES, ["A1h,A3h", "hidden,hidden", shots, ""]);
        for shots in ["A1-hit", "A1-sunk1,C1-hit", "A1-hit,B1-sunk2,A3-sunk1"] {
            assert_eq!(read::<View>(&text(shots)).to_string(), text(shots));
        }
        for shots in ["A1-sunk3", "A1-sunk1,C1-sunk1", "A1-sunk2", "A1-hit,B1-hit"] {
            assert_impossible::<View>(&text(shots), "shots-contradict-the-lengths-of-the-fleet");
        }
        assert_impossible::<View>(&text("A1-hit,A1-miss"), "shot-off-the-field-or-repeated");
    }

    #[test]
    fn there_are_no_more_misses_than_cells_of_water() {
        // The fleet leaves only two cells of water.
        let rules = "size:5/fleet:5,5,5,5,3/touching:allowed/extra-shot:yes";
        let own = "A1h,A2h,A3h,A4h,A5h";
        let hidden = ["hidden"; 5].join(",");
        let text = |shots| view_text(rules, [own, &hidden, shots, "D5-miss,E5-miss"]);
        let two_misses = text("A1-miss,B1-miss");
        assert_eq!(read::<View>(&two_misses).status(), Status::Turn(First));
        assert_impossible::<View>(
            &text("A1-miss,B1-miss,C1-miss"),
            "shots-contradict-the-lengths-of-the-fleet",
        );
    }
}
