use super::*;
use crate::contest::{
    BySeat, Fixture, Seat,
    testing::{plan, played, record},
};

fn ranks(standings: &Standings) -> Vec<usize> {
    standings.players.iter().map(|player| player.rank).collect()
}

#[test]
fn a_round_robin_is_ranked_by_points() {
    let plan = plan(Format::RoundRobin, 3);
    let standings = Standings::new(&plan, &played(&plan, |_| Some(Seat::B)));
    assert_eq!(ranks(&standings), [3, 2, 1]);
    assert_eq!(
        standings
            .ranked()
            .iter()
            .map(|line| line.points)
            .collect::<Vec<_>>(),
        [4.0, 2.0, 0.0]
    );
    assert_eq!(
        (standings.finished, standings.winner.as_deref()),
        (true, Some("p2"))
    );
    assert_eq!(
        (
            standings.elo,
            standings.groups.len(),
            standings.bracket.len()
        ),
        (None, 0, 0)
    );
}

#[test]
fn a_shared_or_open_first_place_has_no_winner() {
    let plan = plan(Format::RoundRobin, 2);
    let level = Standings::new(&plan, &played(&plan, |_| None));
    assert_eq!(
        (ranks(&level), level.finished, level.winner),
        (vec![1, 1], true, None)
    );
    let open = Standings::new(
        &plan,
        &Results::new().with(&record(Fixture::FIRST, Some(Seat::A))),
    );
    assert_eq!(
        (ranks(&open), open.finished, open.winner),
        (vec![1, 2], false, None)
    );
    assert!(open.elo.unwrap().difference > 0.0);
}

#[test]
fn getting_further_in_a_knock_out_counts_more_than_points() {
    let plan = plan(Format::KnockOut, 3);
    // Entrant 0 has a bye, and wins the final by 1.5 points. Entrant 2 has 2.5 in all.
    let winner = |fixture: Fixture| match (fixture.round, fixture.number) {
        (1, _) => Some(Seat::B),
        (_, 0) => Some(Seat::A),
        _ => None,
    };
    let standings = Standings::new(&plan, &played(&plan, winner));
    assert_eq!(ranks(&standings), [1, 3, 2]);
    let expected = TieResult {
        players: vec![EntrantId(0), EntrantId(2)],
        points: BySeat([1.5, 0.5]),
        winner: Some(EntrantId(0)),
        decided_by: Some(Criterion::Points),
        out: false,
    };
    assert_eq!(standings.bracket[1], [expected]);
    assert_eq!(standings.bracket[0][0].players, [EntrantId(0)]);
}

#[test]
fn a_tie_is_reached_from_either_seat() {
    let plan = plan(Format::KnockOut, 4);
    assert_eq!(
        ranks(&Standings::new(&plan, &played(&plan, |_| Some(Seat::B)))),
        [3, 3, 2, 1]
    );
}

#[test]
fn the_cross_table_adds_up_all_rounds_and_a_group_only_its_own() {
    let plan = Plan {
        advance: 2,
        ..plan(Format::Groups, 3)
    };
    let standings = Standings::new(&plan, &played(&plan, |_| Some(Seat::A)));
    let cells: Vec<_> = standings
        .cross
        .iter()
        .map(|cell| (cell.entrant.0, cell.opponent.0, cell.score.wins))
        .collect();
    assert_eq!(
        cells,
        [
            (0, 1, 4),
            (0, 2, 2),
            (1, 0, 0),
            (1, 2, 2),
            (2, 0, 0),
            (2, 1, 0)
        ]
    );
    let group: Vec<_> = standings.groups[0]
        .iter()
        .map(|line| (line.entrant.0, line.points))
        .collect();
    assert_eq!(group, [(0, 4.0), (1, 2.0), (2, 0.0)]);
}

fn reasons(standings: &Standings) -> Vec<String> {
    let reason = |line: &Standing| {
        line.decided_by
            .map_or("-".into(), |criterion| criterion.to_string())
    };
    let line = |line: &&Standing| format!("{} {} {}", line.name, line.points, reason(line));
    standings.ranked().iter().map(line).collect()
}

#[test]
fn a_swiss_tournament_is_ranked_by_points_and_then_by_those_of_the_opponents() {
    let plan = Plan {
        rounds: Some(2),
        games: 1,
        ..plan(Format::Swiss, 5)
    };
    // 0 beats 2 and 1; 1 beats 3; 2 beats 4; 4 and then 3 have the bye.
    let standings = Standings::new(&plan, &played(&plan, |_| Some(Seat::A)));
    let buchholz: Vec<f64> = standings
        .players
        .iter()
        .flat_map(|player| player.buchholz)
        .collect();
    assert_eq!(buchholz, [2.0, 3.0, 3.0, 2.0, 2.0]);
    assert_eq!(
        reasons(&standings),
        [
            "p0 2 points",
            "p1 1 buchholz",
            "p2 1 buchholz",
            "p3 1 -",
            "p4 1 -"
        ]
    );
    assert_eq!(ranks(&standings), [1, 2, 2, 4, 4]);
}

#[test]
fn a_gauntlet_is_ranked_by_the_share_against_the_first() {
    let plan = plan(Format::Gauntlet, 4);
    let winner = |fixture: Fixture| {
        Some(if fixture.entrants[Seat::B].0 == 3 {
            Seat::B
        } else {
            Seat::A
        })
    };
    let standings = Standings::new(&plan, &played(&plan, winner));
    assert_eq!(
        reasons(&standings),
        ["p3 2 share", "p0 4 share", "p1 0 -", "p2 0 -"]
    );
}

#[test]
fn a_tie_says_what_has_decided_it() {
    let plan = plan(Format::KnockOut, 2);
    let decided_by = |decisive_game| {
        let winner = |fixture: Fixture| (fixture.number == decisive_game).then_some(Seat::B);
        Standings::new(&plan, &played(&plan, winner)).bracket[0][0].decided_by
    };
    assert_eq!(
        [1, 2, 8].map(decided_by),
        [Criterion::Points, Criterion::TieBreak, Criterion::Seeding].map(Some)
    );
}
