//! Whether the figures keep their promises, over many seeded matches whose truth is known.
//! `cargo test --lib statistics::tests -- --nocapture` shows the rates.

use super::{
    Elo, Sprt, SprtVerdict,
    scale::{difference_for, share_for},
    sprt::RunningTest,
};
use crate::{
    contest::{
        Fixture, Format, Leg, Match, Opening, Plan, Record, Results, Seat, Standings, pairing,
        testing::{plan, record},
    },
    game::{
        Game,
        chance::{self, Chance},
    },
    games::connect_four::{Board, Column, Stone},
};
use rand::{RngExt, seq::SliceRandom};
use std::ops::RangeInclusive;

/// In how many of a hundred matches a 95% interval must cover the truth.
const COVERAGE: RangeInclusive<f64> = 93.0..=98.0;

/// How likely the first player wins a game, and draws it.
#[derive(Clone, Copy, Debug)]
struct Odds {
    win: f64,
    draw: f64,
}

impl Odds {
    fn difference(self) -> f64 {
        difference_for(self.win + self.draw / 2.0)
    }

    /// A game whose course follows from `course`.
    fn game(self, fixture: Fixture, course: u64) -> Record {
        let luck: f64 = chance::chance(course, fixture.number % 2).random();
        let winner = if luck < self.win {
            Some(Seat::A)
        } else {
            (luck >= self.win + self.draw).then_some(Seat::B)
        };
        let leg = Leg {
            start: course.to_string(),
            moves: Vec::new(),
            status: String::new(),
        };
        Record {
            legs: vec![leg],
            ..record(fixture, winner)
        }
    }
}

const EVEN: Odds = Odds {
    win: 0.45,
    draw: 0.1,
};
const DRAWISH: Odds = Odds {
    win: 0.3,
    draw: 0.5,
};
const LOPSIDED: Odds = Odds {
    win: 0.75,
    draw: 0.05,
};

fn covers(elo: Elo, truth: f64) -> bool {
    elo.lower.is_none_or(|lower| lower <= truth) && elo.upper.is_none_or(|upper| truth <= upper)
}

/// For how many in a hundred of the seeds up to `count` something `holds`.
fn percentage(count: u64, holds: impl Fn(u64) -> bool) -> f64 {
    100.0 * (0..count).filter(|&seed| holds(seed)).count() as f64 / count as f64
}

/// A match of 100 games. Each pair of games takes one of so many `courses`, as bots that always answer
/// alike do with so many openings.
fn elo_of_match(odds: Odds, courses: u64, chance: &mut Chance) -> Elo {
    let plan = Plan {
        games: 100,
        ..plan(Format::RoundRobin, 2)
    };
    let bots: u64 = chance.random();
    let course_of_pair: Vec<u64> = (0..50)
        .map(|_| bots ^ chance.random_range(0..courses))
        .collect();
    let play = |fixture: Fixture| odds.game(fixture, course_of_pair[fixture.number as usize / 2]);
    let records: Vec<Record> = pairing::due(&plan, &Results::new()).map(play).collect();
    let results = records.iter().fold(Results::new(), Results::with);
    Standings::new(&plan, &results).elo.unwrap()
}

#[test]
fn the_interval_covers_the_truth_with_and_without_repeats() {
    for odds in [EVEN, DRAWISH, LOPSIDED] {
        for courses in [u64::MAX, 343, 49] {
            let coverage = percentage(1000, |seed| {
                let elo = elo_of_match(odds, courses, &mut chance::chance(seed, "match"));
                covers(elo, odds.difference())
            });
            println!("{odds:?}, {courses} openings: {coverage}%");
            assert!(
                COVERAGE.contains(&coverage),
                "{odds:?}, {courses}: {coverage}"
            );
        }
    }
}

/// Two bots that are equally strong play real games. With `uses_chance` they move at random; without,
/// each has a fixed move for each board, which was drawn before the match.
fn elo_of_equals(seed: u64, opening: Opening, uses_chance: bool) -> Elo {
    let bot = |name: &str| {
        let character = chance::derive(seed, name);
        move |board: &Board, _: Stone, luck: u64| -> Option<Column> {
            let seed = if uses_chance { luck } else { character };
            chance::draw(seed, board, &board.legal_moves())
        }
    };
    let contest = Match::<Board>::new(60)
        .with_seed(seed)
        .with_opening(opening);
    contest
        .play(&mut bot("a"), &mut bot("b"))
        .unwrap()
        .standings
        .elo
        .unwrap()
}

#[test]
fn equal_bots_are_told_apart_in_about_one_match_of_twenty() {
    for (opening, uses_chance) in [
        (Opening::NONE, true),
        (Opening::Random(2), false),
        (Opening::Balanced, false),
    ] {
        let coverage = percentage(500, |seed| {
            covers(elo_of_equals(seed, opening.clone(), uses_chance), 0.0)
        });
        println!("opening {opening}: {coverage}%");
        assert!(
            COVERAGE.contains(&coverage),
            "opening {opening}: {coverage}"
        );
    }
}

/// For how many in a hundred of 32 players the margin covers the true rating. Those are spread evenly
/// from `-reach` to `reach`, in an order by lot.
fn coverage_of_ratings(format: Format, reach: f64) -> f64 {
    const ENTRANTS: usize = 32;
    const CONTESTS: u64 = 40;
    let plan = plan(format, ENTRANTS);
    let covered_in = |seed: u64| {
        let mut truth: Vec<f64> = (0..ENTRANTS)
            .map(|step| reach * (2.0 * step as f64 / (ENTRANTS - 1) as f64 - 1.0))
            .collect();
        truth.shuffle(&mut chance::chance(seed, "order"));
        let mut results = Results::new();
        loop {
            let due: Vec<Fixture> = pairing::due(&plan, &results).collect();
            if due.is_empty() {
                break;
            }
            for fixture in due {
                let [a, b] = fixture.entrants.0.map(|entrant| truth[entrant.0]);
                let odds = Odds {
                    win: share_for(a - b),
                    draw: 0.0,
                };
                results.add(&odds.game(fixture, chance::derive(seed, fixture)));
            }
        }
        let players = Standings::new(&plan, &results)
            .players
            .into_iter()
            .zip(truth);
        players
            .filter(|(player, truth)| {
                (player.rating.unwrap() - truth).abs() <= player.margin.unwrap()
            })
            .count()
    };
    100.0 * (0..CONTESTS).map(covered_in).sum::<usize>() as f64
        / (CONTESTS as f64 * ENTRANTS as f64)
}

#[test]
fn the_margins_of_ratings_cover_the_truth() {
    for (format, expected) in [
        (Format::RoundRobin, COVERAGE),
        (Format::Swiss, 95.0..=100.0),
        (Format::KnockOut, 88.0..=100.0),
    ] {
        let coverages = [0.0, 200.0, 600.0].map(|reach| coverage_of_ratings(format, reach));
        println!("ratings in a {format}: {coverages:.1?}%");
        assert!(
            coverages.iter().all(|coverage| expected.contains(coverage)),
            "{format}: {coverages:?}"
        );
    }
}

/// The first player crashes in the same way in 6 of 10 games, and wins the others, each in its own way.
#[test]
fn repeated_losses_do_not_drop_out_of_the_test() {
    let (lost, won) = (
        Odds {
            win: 0.0,
            draw: 0.0,
        },
        Odds {
            win: 1.0,
            draw: 0.0,
        },
    );
    for seed in 0..20 {
        let play = |number| {
            let (fixture, course) = (
                Fixture {
                    number,
                    ..Fixture::FIRST
                },
                chance::derive(seed, number),
            );
            if course % 10 < 6 {
                lost.game(fixture, 0)
            } else {
                won.game(fixture, course)
            }
        };
        let results = (0..1000)
            .map(play)
            .fold(Results::new(), |results, record| results.with(&record));
        let test = RunningTest::new("0,20".parse().unwrap()).after(&results);
        assert!(test.result.llr < 0.0);
        assert!(test.is_over(), "the repeats let it learn nothing more");
    }
}

#[test]
fn the_test_errs_in_about_one_match_of_twenty() {
    let sprt: Sprt = "0,70".parse().unwrap();
    let verdict = |odds: Odds, seed| {
        let (mut test, mut results) = (RunningTest::new(sprt), Results::new());
        for number in 0.. {
            let fixture = Fixture {
                number,
                ..Fixture::FIRST
            };
            results = results.with(&odds.game(fixture, chance::derive(seed, number)));
            test = test.after(&results);
            if test.is_over() {
                break;
            }
        }
        test.result.verdict
    };
    // A share of 0.6 is a lead of 70 Elo.
    let ahead = Odds { win: 0.55, ..EVEN };
    for (odds, wrong) in [
        (EVEN, SprtVerdict::Stronger),
        (ahead, SprtVerdict::NotStronger),
    ] {
        let errors = percentage(600, |seed| verdict(odds, seed) == wrong);
        println!("{odds:?}: {errors:.1}% {wrong}");
        assert!((2.0..=7.0).contains(&errors), "{odds:?}: {errors}");
    }
}
