//! Made-up contests for the unit tests.

use super::{
    BySeat, Entrant, Fixture, Format, Plan, Record, Results, Seat, pairing, record::VERSION,
};

/// A plan with so many entrants, who are called `p0`, `p1` and so on.
pub fn plan(format: Format, entrants: usize) -> Plan {
    let entrants = (0..entrants).map(|index| Entrant::new(&format!("p{index}"), "random"));
    Plan {
        format,
        ..Plan::new("connect4", entrants.collect())
    }
}

/// A record without moves.
pub fn record(fixture: Fixture, winner: Option<Seat>) -> Record {
    Record {
        version: VERSION,
        game: "connect4".into(),
        fixture,
        players: BySeat::default(),
        legs: Vec::new(),
        winner,
        forfeit: None,
        second_forfeit: None,
        times: BySeat::default(),
        unused_seed: false,
        redo: BySeat::default(),
        digests: None,
    }
}

/// Plays the contest to its end, with the winner of each game given by `winner`.
pub fn played(plan: &Plan, winner: impl Fn(Fixture) -> Option<Seat>) -> Results {
    let mut results = Results::new();
    // A bound, so that a contest that never ends fails its test.
    for _ in 0..100 {
        let due: Vec<Fixture> = pairing::due(plan, &results).take(10_000).collect();
        if due.is_empty() {
            return results;
        }
        for fixture in due {
            results.add(&record(fixture, winner(fixture)));
        }
    }
    panic!("the contest does not end");
}
