//! The knock-out: from round 1 on, the winner of each tie goes on.

use super::groups;
use crate::contest::{BySeat, EntrantId, Format, Plan, Results, Score, Seat, fixture::Meeting};

/// A level tie plays up to so many more pairs of games.
const TIE_BREAKS: u32 = 3;
/// Enough for 1,024 entrants.
pub const MAX_ROUNDS: u32 = 10;

/// A meeting in the knock-out.
#[derive(Clone, Copy, Debug)]
pub struct Tie {
    /// The one that is seeded better.
    pub entrant: EntrantId,
    /// With as many games as it is known to have. `None` for a bye.
    pub meeting: Option<Meeting>,
    pub scores: BySeat<Score>,
    pub winner: Option<EntrantId>,
}

impl Tie {
    fn bye(entrant: EntrantId) -> Tie {
        Tie {
            entrant,
            meeting: None,
            scores: BySeat::default(),
            winner: Some(entrant),
        }
    }

    /// While it is level after its games, a tie goes on with two more. After the last tie-break,
    /// fewer forfeits win it, and then the better seed.
    fn of(meeting: Meeting, results: &Results, plan: &Plan) -> Tie {
        let scores = results.scores(meeting);
        let BySeat([a, b]) = scores;
        let winner = if a.games() < u64::from(meeting.games) {
            None
        } else if a.wins == b.wins && meeting.games < max_games(plan) {
            let games = meeting.games + 2;
            return Tie::of(Meeting { games, ..meeting }, results, plan);
        } else if b.ranking_key() < a.ranking_key() {
            Some(Seat::B)
        } else {
            Some(Seat::A)
        };
        Tie {
            entrant: meeting.entrants[Seat::A],
            meeting: Some(meeting),
            scores,
            winner: winner.map(|seat| meeting.entrants[seat]),
        }
    }

    /// `None` for a bye.
    pub fn opponent(&self) -> Option<EntrantId> {
        Some(self.meeting?.entrants[Seat::B])
    }
}

/// The most games that a tie can have.
pub fn max_games(plan: &Plan) -> u32 {
    plan.games + 2 * TIE_BREAKS
}

/// The rounds of the knock-out, as far as their entrants are known.
pub fn bracket(plan: &Plan, results: &Results) -> Vec<Vec<Tie>> {
    let mut lines = first_lines(&qualifiers(plan, results));
    let mut rounds = Vec::new();
    while lines.len() > 1 {
        let round = rounds.len() as u32 + 1;
        let tie = |neighbours: &[Option<EntrantId>]| match *neighbours {
            [Some(one), Some(other)] => {
                let meeting = Meeting {
                    round,
                    entrants: BySeat([one.min(other), one.max(other)]),
                    games: plan.games,
                };
                Some(Tie::of(meeting, results, plan))
            }
            _ => neighbours.iter().flatten().next().copied().map(Tie::bye),
        };
        let ties: Vec<Tie> = lines.chunks(2).filter_map(tie).collect();
        lines = ties.iter().map(|tie| tie.winner).collect();
        rounds.push(ties);
        if lines.contains(&None) {
            break;
        }
    }
    rounds
}

/// Those who enter the knock-out, best first. After groups, these are all the winners, then all the
/// seconds, and so on.
fn qualifiers(plan: &Plan, results: &Results) -> Vec<EntrantId> {
    match plan.format {
        _ if plan.check().is_err() => Vec::new(),
        Format::KnockOut => plan.ids().collect(),
        Format::Groups if groups::are_finished(plan, results) => {
            let tables = groups::tables(plan, results);
            let placed = |place: usize| tables.iter().map(move |table| table[place].0);
            (0..plan.advance).flat_map(placed).collect()
        }
        Format::Groups | Format::RoundRobin => Vec::new(),
    }
}

/// The lines of round 1, of which neighbours meet. The best meets the worst, and the best two can
/// meet only in the final. Lines that are left over are byes, and so go to the best.
///
/// ```text
/// 0   ->   0 1   ->   0 3 1 2   ->   0 7 3 4 1 6 2 5
/// ```
fn first_lines(qualifiers: &[EntrantId]) -> Vec<Option<EntrantId>> {
    let mut places = vec![0];
    while places.len() < qualifiers.len() {
        let last = 2 * places.len() - 1;
        places = places
            .into_iter()
            .flat_map(|place| [place, last - place])
            .collect();
    }
    places
        .into_iter()
        .map(|place| qualifiers.get(place).copied())
        .collect()
}
