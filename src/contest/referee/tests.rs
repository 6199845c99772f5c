use super::{Event, Phase, Referee, driver};
use crate::{
    contest::{
        BySeat, Fault, Fixture, Format, Leg, Match, Opening, Plan, Player, Reason, Record, Seat,
        testing::plan,
        verify::{VerifyError, verify},
    },
    game::{
        Game, Options, Show, Side, chance,
        registry::{GameError, TypedGame},
    },
    games::{connect_four, mastermind},
};
use std::{cell::RefCell, collections::BTreeSet, time::Duration};

/// The referee of game `number` of a match, after these moves.
fn after<G: Show>(number: u32, moves: &str) -> Referee {
    let start = Referee::new::<G>(
        &plan(Format::RoundRobin, 2),
        Fixture {
            number,
            ..Fixture::FIRST
        },
    )
    .unwrap();
    moves.split_whitespace().fold(start, |referee, word| {
        referee.step(Event::Move(word.into())).unwrap()
    })
}

fn record(referee: &Referee) -> Record {
    match referee.phase() {
        Phase::Over(record) => *record,
        turn => panic!("the game is not over: {turn:?}"),
    }
}

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(String::from).collect()
}

fn timeout(seat: Seat) -> Event {
    Event::Fault(seat, Fault::new(Reason::Timeout, "too slow"))
}

/// Red gets four in column 4.
const RED_WINS: &str = "4 3 4 3 4 3 4";
/// The first breaker needs two guesses, and the second one.
const SECOND_BREAKER_WINS: &str = "1234 1111 1234  5555 5555";

#[test]
fn the_seats_take_turns_to_begin() {
    let phase = |number, moves| after::<connect_four::Board>(number, moves).phase();
    assert_eq!(
        phase(0, ""),
        Phase::Turn {
            seat: Seat::A,
            side: Side::First
        }
    );
    assert_eq!(
        phase(0, "4"),
        Phase::Turn {
            seat: Seat::B,
            side: Side::Second
        }
    );
    assert_eq!(
        phase(1, ""),
        Phase::Turn {
            seat: Seat::B,
            side: Side::First
        }
    );
    assert_eq!(
        phase(2, ""),
        Phase::Turn {
            seat: Seat::A,
            side: Side::First
        }
    );
}

#[test]
fn the_record_says_how_the_game_went() {
    let record = record(&after::<connect_four::Board>(1, "+4 3 4 3 4 3 4"));
    let leg = Leg {
        start: connect_four::Board::new().to_string(),
        moves: words(RED_WINS),
        status: "won red".into(),
    };
    assert_eq!(
        (record.game.as_str(), record.fixture.to_string()),
        ("connect4", "0-0-1-1".into())
    );
    assert_eq!(record.players, BySeat(["p0", "p1"]).map(String::from));
    assert_eq!(
        (record.legs, record.winner, record.forfeit),
        (vec![leg], Some(Seat::B), None)
    );
}

#[test]
fn an_illegal_move_forfeits_with_its_cause() {
    let cases = [
        (
            "1 1 1 1 1 1 1",
            "the move '1' is used up or blocked (message 4)",
        ),
        ("8", "there is no move '8' now (message 5)"),
        ("0", "there is no move '0' now (message 5)"),
        ("four", "'four' is not a column number"),
    ];
    for (moves, detail) in cases {
        let record = record(&after::<connect_four::Board>(0, moves));
        let forfeit = record.forfeit.unwrap();
        assert_eq!(
            (forfeit.seat, forfeit.fault),
            (Seat::A, Fault::new(Reason::IllegalMove, detail))
        );
        assert_eq!(
            (record.winner, record.legs[0].status.as_str()),
            (Some(Seat::B), "turn red")
        );
    }
}

#[test]
fn a_fault_loses_also_out_of_turn_but_not_after_the_end() {
    let waiting = after::<connect_four::Board>(0, "")
        .step(timeout(Seat::B))
        .unwrap();
    assert_eq!(record(&waiting).winner, Some(Seat::A));
    let won = after::<connect_four::Board>(0, RED_WINS);
    assert_eq!(
        record(&won.clone().step(timeout(Seat::A)).unwrap()),
        record(&won)
    );
}

#[test]
fn with_two_roles_each_seat_has_each_and_the_higher_merit_wins() {
    let second_leg = after::<mastermind::Board>(0, "1234 1234");
    assert_eq!(
        second_leg.phase(),
        Phase::Turn {
            seat: Seat::B,
            side: Side::First
        }
    );
    let winner = |moves| record(&after::<mastermind::Board>(0, moves)).winner;
    assert_eq!(winner(SECOND_BREAKER_WINS), Some(Seat::A));
    assert_eq!(winner("1234 1234  5555 1111 5555"), Some(Seat::B));
    assert_eq!(winner("1234 1234  5555 5555"), None);
    let legs = record(&after::<mastermind::Board>(0, SECOND_BREAKER_WINS)).legs;
    assert_eq!(
        [&legs[0].status, &legs[1].status],
        ["won breaker guesses=2", "won breaker guesses=1"]
    );
}

#[test]
fn the_two_games_of_a_pair_share_a_quiet_opening() {
    let plan = Plan {
        opening: Opening::Random(9),
        ..plan(Format::RoundRobin, 2)
    };
    let board = |number| {
        let referee = Referee::new::<connect_four::Board>(
            &plan,
            Fixture {
                number,
                ..Fixture::FIRST
            },
        )
        .unwrap();
        referee
            .board()
            .board::<connect_four::Board>()
            .unwrap()
            .clone()
    };
    for number in (0..60).step_by(2) {
        let opened = board(number);
        assert_eq!(opened.to_string().matches(['r', 'y']).count(), 9);
        assert!(opened == board(number + 1) && opened != board(number + 2));
        let goes_on = |&column: &_| !opened.play(column).unwrap().status().is_over();
        assert!(
            !opened.status().is_over() && opened.legal_moves().iter().all(goes_on),
            "{opened}"
        );
    }
    let refusal = Referee::new::<mastermind::Board>(
        &Plan {
            opening: Opening::Random(1),
            ..plan
        },
        Fixture::FIRST,
    )
    .unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "opening: '1' is not a number of random moves with which mastermind can begin; \
         leave it out, or give the program a file of 'openings'"
    );
}

/// What is untrue about a record, if anything.
fn complaint<G: Show>(record: &Record) -> Option<String> {
    match verify(&TypedGame::<G>::new(), record) {
        Ok(_) => None,
        Err(VerifyError::Untrue(sentence)) => Some(sentence),
        Err(failure) => panic!("{failure}"),
    }
}

#[test]
fn a_changed_record_is_noticed() {
    let won = record(&after::<connect_four::Board>(0, RED_WINS));
    let with_leg = |leg| {
        complaint::<connect_four::Board>(&Record {
            legs: vec![leg],
            ..won.clone()
        })
    };
    let leg = || won.legs[0].clone();
    assert_eq!(with_leg(leg()), None);
    assert_eq!(
        with_leg(Leg {
            moves: words("4 9"),
            ..leg()
        })
        .unwrap(),
        "move 2: there is no move '9' now (message 5)"
    );
    assert_eq!(
        with_leg(Leg {
            moves: words(&format!("{RED_WINS} 1")),
            ..leg()
        })
        .unwrap(),
        "move 8: the move '1' comes after the end of the game"
    );
    assert_eq!(
        with_leg(Leg {
            status: "draw".into(),
            ..leg()
        })
        .unwrap(),
        "the moves lead to 'won red', not to 'draw'"
    );
    assert!(
        with_leg(Leg {
            start: "x".into(),
            ..leg()
        })
        .unwrap()
        .starts_with("at character 1")
    );
    let other_winner = Record {
        winner: Some(Seat::B),
        ..won
    };
    assert_eq!(
        complaint::<connect_four::Board>(&other_winner).unwrap(),
        "the moves give another winner"
    );
}

#[test]
fn the_legs_of_a_record_must_make_up_one_game() {
    let whole = record(&after::<mastermind::Board>(0, SECOND_BREAKER_WINS));
    let forfeited = record(&after::<mastermind::Board>(0, "1234 1111 1234  5555 7777"));
    let holds = |record: &Record, legs: &[&Leg]| {
        let legs = legs.iter().map(|&leg| leg.clone()).collect();
        complaint::<mastermind::Board>(&Record {
            legs,
            ..record.clone()
        })
        .is_none()
    };
    let (first, second, cut_short) = (&whole.legs[0], &whole.legs[1], &forfeited.legs[1]);
    let other_seed = &record(&after::<mastermind::Board>(2, SECOND_BREAKER_WINS)).legs[1];
    assert!(holds(&whole, &[first, second]));
    assert!(holds(&forfeited, &[first, cut_short]));
    let forfeited_early = record(&after::<mastermind::Board>(0, "5555 7777"));
    assert!(holds(&forfeited_early, &[cut_short]));
    // In the first leg, the other player is to move on that board.
    assert!(!holds(&forfeited, &[cut_short]));
    for legs in [
        &[][..],
        &[second],
        &[first, other_seed],
        &[first, cut_short],
        &[first, first, second],
    ] {
        assert!(!holds(&whole, legs), "{legs:?}");
    }
    for legs in [
        &[first, second][..],
        &[cut_short, cut_short],
        &[first, first, cut_short],
    ] {
        assert!(!holds(&forfeited, legs), "{legs:?}");
    }
}

#[test]
fn a_match_passes_on_its_settings_and_counts_a_missing_move_as_a_forfeit() {
    use connect_four::Board;
    let mut seeds = Vec::new();
    let mut leftmost = |board: &Board, _, seed| {
        seeds.push(seed);
        board.legal_moves().first().copied()
    };
    let narrow = Match::<Board>::new(2)
        .with_names("Ann", "Bob")
        .with_seed(7)
        .with_opening(Opening::Random(2))
        .with_rules(Options::new().with("columns", "5"));
    let result = narrow
        .play(&mut leftmost, &mut |_: &Board, _, _| None)
        .unwrap();
    assert_eq!(
        (result.standings.winner.as_deref(), result.standings.seed),
        (Some("Ann"), 7)
    );
    assert_eq!(result.standings.players[1].score.forfeits, 2);
    assert_eq!(
        result.records[0].forfeit.as_ref().unwrap().fault.reason,
        Reason::Refused
    );
    let start: Board = result.records[1].legs[0].start.parse().unwrap();
    assert_eq!(
        (
            start.columns(),
            start.to_string().matches(['r', 'y']).count()
        ),
        (5, 2)
    );
    // Ann moved once, in the game that she began, and was not told the contest's own seed.
    assert!(seeds.len() == 1 && seeds[0] != 7);
    let silent = |_: &Board, _, _| None;
    assert!(
        Match::<Board>::new(0)
            .play(&mut { silent }, &mut { silent })
            .is_err()
    );
}

#[test]
fn a_player_hears_of_each_leg_once_before_its_first_move() {
    use mastermind::{Board, Code, Stone, View};

    /// Writes down what it is told, and always names the same code.
    struct Diarist(Vec<&'static str>);

    impl Player<Board> for Diarist {
        fn new_game(&mut self) {
            self.0.push("new");
        }

        fn next_move(&mut self, _: &View, _: Stone, _: u64) -> Option<Code> {
            self.0.push("move");
            "1234".parse().ok()
        }
    }

    let (mut a, mut b) = (Diarist(Vec::new()), Diarist(Vec::new()));
    Match::<Board>::new(1).play(&mut a, &mut b).unwrap();
    assert_eq!(a.0, ["new", "move", "new", "move"]);
    assert_eq!(b.0, a.0);
}

#[test]
fn a_replayed_move_prints_with_its_stone_and_details() {
    let whole = record(&after::<mastermind::Board>(0, SECOND_BREAKER_WINS));
    let legs = verify(&TypedGame::<mastermind::Board>::new(), &whole).unwrap();
    assert_eq!(
        legs[0].moves[1].to_string(),
        "breaker 1111 exact=1 misplaced=0"
    );
}

#[test]
fn no_two_moves_of_a_match_share_their_seed() {
    use mastermind::{Board, Stone, View};
    let seeds = RefCell::new(Vec::new());
    let player = |view: &View, _: Stone, seed: u64| {
        seeds.borrow_mut().push(seed);
        chance::draw(seed, "code", &view.legal_moves())
    };
    let result = Match::<Board>::new(2).play(&mut { player }, &mut { player });
    assert!(result.unwrap().records[0].legs[0].moves.len() > 2);
    let seeds = seeds.into_inner();
    assert_eq!(BTreeSet::from_iter(&seeds).len(), seeds.len());
}

#[test]
fn one_finished_leg_of_two_is_no_game_whoever_is_said_to_win() {
    let whole = record(&after::<mastermind::Board>(0, SECOND_BREAKER_WINS));
    let half = Record {
        legs: whole.legs[..1].to_vec(),
        ..whole
    };
    let error = verify(&TypedGame::<mastermind::Board>::new(), &half).err();
    assert_eq!(
        error.unwrap().to_string(),
        "does not hold: its legs do not make up one whole game"
    );
}

#[test]
fn players_start_afresh_only_where_two_legs_share_a_seed() {
    /// Notes how the first player is prepared, and lets it fail.
    struct Absent(Option<bool>);

    impl driver::Players for Absent {
        fn prepare(&mut self, _: Seat, afresh: bool) -> Result<(), driver::Failure> {
            self.0 = Some(afresh);
            Err(driver::Failure::Fault(Fault::new(Reason::CannotStart, "")))
        }

        fn ask(&mut self, _: &Referee, _: Seat, _: Side) -> Result<Event, GameError> {
            panic!("a player that cannot start is asked for a move")
        }
    }

    let afresh = |referee| {
        let mut players = Absent(None);
        driver::play(referee, &mut players).unwrap();
        players.0
    };
    assert_eq!(afresh(after::<connect_four::Board>(0, "")), Some(false));
    assert_eq!(afresh(after::<mastermind::Board>(0, "")), Some(true));
}

#[test]
fn a_slow_move_is_paid_from_the_reserve_and_a_quick_one_adds_nothing() {
    let mut plan = plan(Format::RoundRobin, 2);
    plan.limits.reserve_ms = 500;
    let mut referee = Referee::new::<connect_four::Board>(&plan, Fixture::FIRST).unwrap();
    let mut reserves = Vec::new();
    for ms in [1200, 10, 10, 1000, 1100, 1540] {
        let event = Event::TimedMove("4".into(), Duration::from_millis(ms));
        referee = referee.step(event).unwrap();
        reserves.push(Seat::BOTH.map(|seat| referee.reserve(seat).as_millis()));
    }
    assert_eq!(
        reserves,
        [
            [300, 500],
            [300, 500],
            [300, 500],
            [300, 500],
            [200, 500],
            [200, 0]
        ]
    );
}
