use super::{Shard, allows, counted, draw, due, due_in, groups, knock_out, swiss::Swiss};
use crate::contest::{
    BySeat, EntrantId, Fault, Fixture, Forfeit, Format, Plan, Reason, Record, Results, Seat,
    Standings,
    testing::{plan, played, record},
};
use crate::game::chance;
use std::collections::{BTreeSet, HashMap};

fn ids(fixtures: impl Iterator<Item = Fixture>) -> Vec<String> {
    fixtures.map(|fixture| fixture.to_string()).collect()
}

/// Each round as a line, in which `0-3` is a tie and `0` a bye.
fn drawn(plan: &Plan, results: &Results) -> Vec<String> {
    let tie = |tie: &knock_out::Tie| match tie.opponent {
        Some(opponent) => format!("{}-{opponent}", tie.entrant),
        None => tie.entrant.to_string(),
    };
    let round = |ties: Vec<_>| ties.iter().map(tie).collect::<Vec<_>>().join(" ");
    knock_out::bracket(plan, results)
        .into_iter()
        .map(round)
        .collect()
}

#[test]
fn in_a_round_robin_each_meets_each() {
    let plan = plan(Format::RoundRobin, 3);
    let results = Results::new().with(&record(Fixture::FIRST, None));
    assert_eq!(
        ids(due(&plan, &results)),
        ["0-0-1-1", "0-0-2-0", "0-0-2-1", "0-1-2-0", "0-1-2-1"]
    );
    assert_eq!(played(&plan, |_| None).games(), 6);
}

#[test]
fn a_plan_that_does_not_work_out_has_no_games() {
    for plan in [
        plan(Format::KnockOut, 1001),
        Plan {
            groups: 0,
            ..plan(Format::Groups, 4)
        },
    ] {
        assert_eq!(due(&plan, &Results::new()).count(), 0);
    }
}

#[test]
fn shards_get_two_games_at_a_time() {
    let plan = plan(Format::RoundRobin, 3);
    let share = |word: &str| ids(due_in(&plan, &Results::new(), word.parse().unwrap()));
    assert_eq!(share("1/2"), ["0-0-1-0", "0-0-1-1", "0-1-2-0", "0-1-2-1"]);
    assert_eq!(share("2/2"), ["0-0-2-0", "0-0-2-1"]);
    for word in ["0/2", "3/2", "2", "a/b"] {
        assert!(word.parse::<Shard>().is_err(), "{word}");
    }
}

#[test]
fn the_best_seeds_get_the_byes_and_meet_last() {
    let plan = plan(Format::KnockOut, 6);
    assert_eq!(drawn(&plan, &Results::new()), ["0 3-4 1 2-5"]);
    assert_eq!(
        drawn(&plan, &played(&plan, |_| Some(Seat::A))),
        ["0 3-4 1 2-5", "0-3 1-2", "0-1"]
    );
    assert_eq!(
        drawn(&plan, &played(&plan, |_| Some(Seat::B))),
        ["0 3-4 1 2-5", "0-4 1-5", "4-5"]
    );
}

#[test]
fn a_level_tie_goes_on_in_pairs_of_games() {
    let plan = plan(Format::KnockOut, 2);
    let outcome = |results: Results| {
        (
            results.games(),
            knock_out::bracket(&plan, &results)[0][0].winner(),
        )
    };
    let b_wins_game = |number| {
        played(&plan, |fixture| {
            (fixture.number == number).then_some(Seat::B)
        })
    };
    assert_eq!(outcome(b_wins_game(0)), (2, Some(EntrantId(1))));
    // The pair of games is played out, although its first game is won.
    assert_eq!(outcome(b_wins_game(2)), (4, Some(EntrantId(1))));
    assert_eq!(outcome(b_wins_game(7)), (8, Some(EntrantId(1))));
    // After three tie-breaks, the better seed goes on.
    assert_eq!(outcome(b_wins_game(8)), (8, Some(EntrantId(0))));
}

#[test]
fn a_tie_is_open_until_its_last_game() {
    let plan = Plan {
        games: 3,
        ..plan(Format::KnockOut, 2)
    };
    let game = |number| Fixture {
        round: 1,
        number,
        ..Fixture::FIRST
    };
    let drawn_thrice = (0..3).fold(Results::new(), |results, number| {
        results.with(&record(game(number), None))
    });
    assert_eq!(ids(due(&plan, &drawn_thrice)), ["1-0-1-3", "1-0-1-4"]);
    let one_more = drawn_thrice.with(&record(game(3), Some(Seat::A)));
    assert_eq!(ids(due(&plan, &one_more)), ["1-0-1-4"]);
    assert_eq!(knock_out::bracket(&plan, &one_more)[0][0].winner(), None);
}

#[test]
fn fewer_forfeits_win_a_tie_that_stays_level() {
    let plan = plan(Format::KnockOut, 2);
    let game = |number| Fixture {
        round: 1,
        number,
        ..Fixture::FIRST
    };
    let forfeit = Some(Forfeit {
        seat: Seat::A,
        fault: Fault::new(Reason::Exited, ""),
    });
    let level = Results::new()
        .with(&Record {
            forfeit,
            ..record(game(0), Some(Seat::B))
        })
        .with(&record(game(1), Some(Seat::A)));
    let results = (2..8).fold(level, |results, number| {
        results.with(&record(game(number), None))
    });
    assert_eq!(
        knock_out::bracket(&plan, &results)[0][0].winner(),
        Some(EntrantId(1))
    );
}

#[test]
fn groups_are_dealt_to_and_fro() {
    let plan = Plan {
        groups: 3,
        advance: 1,
        ..plan(Format::Groups, 8)
    };
    let numbers = |group: Vec<EntrantId>| {
        group
            .into_iter()
            .map(|entrant| entrant.0)
            .collect::<Vec<_>>()
    };
    let dealt: Vec<_> = groups::members(&plan).into_iter().map(numbers).collect();
    assert_eq!(dealt, [vec![0, 5, 6], vec![1, 4, 7], vec![2, 3]]);
}

#[test]
fn the_knock_out_waits_for_the_groups_and_crosses_them() {
    let plan = Plan {
        groups: 2,
        advance: 2,
        ..plan(Format::Groups, 6)
    };
    assert!(drawn(&plan, &Results::new()).is_empty());
    // The groups are 0, 3, 4 and 1, 2, 5. In them the worse seed wins, and later the better one.
    let results = played(&plan, |fixture| {
        Some(if fixture.round == 0 { Seat::B } else { Seat::A })
    });
    assert_eq!(drawn(&plan, &results), ["2-4 3-5", "2-3"]);
    assert_eq!(results.games(), 18);
}

#[test]
fn a_plan_allows_only_games_that_it_can_have() {
    let plan = plan(Format::KnockOut, 3);
    let allowed = |round, a, b, number| {
        allows(
            &plan,
            Fixture {
                round,
                entrants: BySeat([a, b]).map(EntrantId),
                number,
            },
        )
    };
    assert!(allowed(0, 0, 2, 1) && allowed(10, 1, 2, 7));
    assert!(!allowed(0, 0, 2, 2) && !allowed(1, 0, 2, 8) && !allowed(11, 0, 1, 0));
    assert!(!allowed(0, 1, 1, 0) && !allowed(0, 2, 1, 0) && !allowed(0, 0, 3, 0));
}

#[test]
fn only_games_that_the_bracket_leads_to_are_counted() {
    let plan = plan(Format::KnockOut, 4);
    let won = |results: Results, (round, pair, number, winner): (u32, [usize; 2], u32, Seat)| {
        let fixture = Fixture {
            round,
            entrants: BySeat(pair).map(EntrantId),
            number,
        };
        results.with(&record(fixture, Some(winner)))
    };
    let semi_final = |winner| [(1, [0, 3], 0, winner), (1, [0, 3], 1, winner)];
    let others = [
        (1, [1, 2], 0, Seat::A),
        (1, [1, 2], 1, Seat::A),
        // A tie-break of a tie that is not level, and the final.
        (1, [1, 2], 2, Seat::B),
        (2, [0, 1], 0, Seat::A),
        (2, [0, 1], 1, Seat::A),
    ];
    let without_semi_final = others.into_iter().fold(Results::new(), won);
    assert_eq!(counted(&plan, &without_semi_final).games(), 2);

    let games_after = |winner| {
        let results = semi_final(winner)
            .into_iter()
            .fold(without_semi_final.clone(), won);
        counted(&plan, &results).games()
    };
    assert_eq!([Seat::A, Seat::B].map(games_after), [6, 4]);
}

/// Plays a contest in which only the `working` entrants can start. Among those, the better seed wins.
fn played_by_only(plan: &Plan, working: &[usize]) -> Results {
    let game = |fixture: Fixture| {
        let works = |seat: &Seat| working.contains(&fixture.entrants[*seat].0);
        let mut forfeits = Seat::BOTH
            .into_iter()
            .filter(|seat| !works(seat))
            .map(|seat| Forfeit {
                seat,
                fault: Fault::new(Reason::CannotStart, ""),
            });
        Record {
            forfeit: forfeits.next(),
            second_forfeit: forfeits.next(),
            ..record(fixture, Seat::BOTH.into_iter().find(works))
        }
    };
    (0..knock_out::MAX_ROUNDS).fold(Results::new(), |results, _| {
        let records: Vec<Record> = due(plan, &results).map(game).collect();
        records.iter().fold(results, Results::with)
    })
}

#[test]
fn of_two_who_cannot_start_neither_goes_on() {
    let plan = plan(Format::KnockOut, 8);
    let results = played_by_only(&plan, &[2, 6]);
    assert_eq!(drawn(&plan, &results), ["0-7 3-4 1-6 2-5", "2-6", "2"]);
    assert_eq!(results.games(), 10);
}

#[test]
fn the_cup_goes_to_one_who_can_start_or_to_nobody() {
    for entrants in 2..=9 {
        let plan = plan(Format::KnockOut, entrants);
        let champion = |working: &[usize]| {
            let standings = Standings::new(&plan, &played_by_only(&plan, working));
            assert!(standings.finished);
            standings.winner
        };
        assert_eq!(champion(&[]), None, "{entrants} entrants");
        for working in 0..entrants {
            assert_eq!(champion(&[working]), Some(format!("p{working}")));
        }
    }
}

#[test]
fn in_a_gauntlet_the_first_meets_each_other_one() {
    let plan = Plan {
        games: 1,
        ..plan(Format::Gauntlet, 4)
    };
    assert_eq!(
        ids(due(&plan, &Results::new())),
        ["0-0-1-0", "0-0-2-0", "0-0-3-0"]
    );
}

/// A winner by lot, or a draw.
fn by_lot(seed: u64) -> impl Fn(Fixture) -> Option<Seat> {
    move |fixture| chance::draw(seed, fixture, &[Some(Seat::A), Some(Seat::B), None]).unwrap()
}

#[test]
fn shards_that_know_different_results_never_share_a_game() {
    for format in [Format::KnockOut, Format::Swiss] {
        let plan = plan(format, 9);
        let mut results = Results::new();
        let mut owners = HashMap::new();
        while due(&plan, &results).next().is_some() {
            for index in 1..=3 {
                for fixture in due_in(&plan, &results, Shard { index, count: 3 }) {
                    assert_eq!(*owners.entry(fixture).or_insert(index), index, "{fixture}");
                }
            }
            let fixture = due(&plan, &results).next().unwrap();
            results.add(&record(fixture, by_lot(1)(fixture)));
        }
        assert_eq!(owners.len() as u64, results.games());
    }
}

#[test]
fn in_a_swiss_round_the_upper_half_of_equals_meets_the_lower() {
    let plan = Plan {
        rounds: Some(3),
        ..plan(Format::Swiss, 9)
    };
    let swiss = Swiss::new(&plan, &played(&plan, |_| Some(Seat::A)));
    let lines: Vec<String> = swiss
        .rounds
        .iter()
        .map(|round| {
            let pairs = round.meetings.iter().map(|meeting| {
                format!(
                    "{}-{} ",
                    meeting.entrants[Seat::A],
                    meeting.entrants[Seat::B]
                )
            });
            format!("{}{}", String::from_iter(pairs), round.bye.unwrap())
        })
        .collect();
    assert_eq!(
        lines,
        [
            "0-4 1-5 2-6 3-7 8",
            "0-2 1-3 4-8 5-6 7",
            "0-1 2-5 3-8 4-7 6"
        ]
    );
}

type Met = BTreeSet<BySeat<EntrantId>>;

/// The fewest rematches in any pairing of these entrants, by trying them all.
fn fewest_rematches(entrants: &[EntrantId], met: &Met) -> usize {
    let Some((&first, others)) = entrants.split_first() else {
        return 0;
    };
    let with = |&other: &EntrantId| {
        let rest: Vec<EntrantId> = others
            .iter()
            .copied()
            .filter(|&entrant| entrant != other)
            .collect();
        usize::from(met.contains(&BySeat([first, other]))) + fewest_rematches(&rest, met)
    };
    others.iter().map(with).min().unwrap()
}

#[test]
fn a_swiss_round_has_as_few_rematches_as_can_be_and_byes_go_round() {
    for (entrants, seed) in (2..=10).flat_map(|entrants| (0..12).map(move |seed| (entrants, seed)))
    {
        let plan = Plan {
            rounds: Some(entrants as u32 + 2),
            ..plan(Format::Swiss, entrants)
        };
        let (mut met, mut byes) = (Met::new(), vec![0; entrants]);
        for round in Swiss::new(&plan, &played(&plan, by_lot(seed))).rounds {
            let may_sit_out: Vec<Option<EntrantId>> = match entrants % 2 {
                0 => vec![None],
                _ => plan
                    .ids()
                    .filter(|id| Some(&byes[id.0]) == byes.iter().min())
                    .map(Some)
                    .collect(),
            };
            let fewest_without = |bye: &Option<EntrantId>| {
                fewest_rematches(
                    &Vec::from_iter(plan.ids().filter(|&id| Some(id) != *bye)),
                    &met,
                )
            };
            let pairs: Vec<_> = round
                .meetings
                .iter()
                .map(|meeting| meeting.entrants)
                .collect();
            let rematches = pairs.iter().filter(|pair| met.contains(pair)).count();
            assert!(may_sit_out.contains(&round.bye));
            assert_eq!(
                Some(rematches),
                may_sit_out.iter().map(fewest_without).min()
            );
            let seated: BTreeSet<EntrantId> = pairs
                .iter()
                .flat_map(|pair| pair.0)
                .chain(round.bye)
                .collect();
            assert_eq!((seated.len(), pairs.len()), (entrants, entrants / 2));
            met.extend(pairs);
            if let Some(bye) = round.bye {
                byes[bye.0] += 1;
            }
        }
    }
}

#[test]
fn group_mates_meet_as_late_as_can_be() {
    for (groups, advance) in
        (2..=17_usize).flat_map(|groups| (1..=8).map(move |advance| (groups, advance)))
    {
        let by_place: Vec<EntrantId> = (0..groups * advance).map(EntrantId).collect();
        let seeded = draw::with_mates_apart(&by_place, groups);
        let places: Vec<usize> = seeded.iter().map(|entrant| entrant.0 / groups).collect();
        assert!(places.is_sorted() && seeded[..groups] == by_place[..groups]);
        // Cut into as many parts as a group has qualifiers, the bracket has no mates in any part.
        let lines = draw::first_lines(&seeded);
        for part in lines.chunks(lines.len() / advance.next_power_of_two()) {
            let origins: Vec<usize> = part
                .iter()
                .flatten()
                .map(|entrant| entrant.0 % groups)
                .collect();
            assert_eq!(
                BTreeSet::from_iter(&origins).len(),
                origins.len(),
                "{groups} groups, {advance} of each"
            );
        }
    }
}

#[test]
fn a_small_swiss_tournament_can_go_on_to_a_whole_round_robin() {
    for (entrants, seed) in
        (2..=12_usize).flat_map(|entrants| (0..10).map(move |seed| (entrants, seed)))
    {
        let plan = Plan {
            rounds: Some(entrants.next_multiple_of(2) as u32 - 1),
            ..plan(Format::Swiss, entrants)
        };
        let rounds = Swiss::new(&plan, &played(&plan, by_lot(seed))).rounds;
        let met: Met = rounds
            .iter()
            .flat_map(|round| &round.meetings)
            .map(|meeting| meeting.entrants)
            .collect();
        assert_eq!(
            met.len(),
            entrants * (entrants - 1) / 2,
            "{entrants} entrants, seed {seed}"
        );
    }
}
