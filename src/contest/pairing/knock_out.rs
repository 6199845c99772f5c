//! The knock-out: from round 1 on, the winner of each tie goes on.

use super::{draw, groups};
use crate::contest::{
    BySeat, Criterion, EntrantId, Format, Plan, Results, Score, Seat, fixture::Meeting,
};

/// A level tie plays up to so many more pairs of games.
pub const TIE_BREAKS: u32 = 3;
/// Enough for 1,024 entrants.
pub const MAX_ROUNDS: u32 = 10;

/// A meeting in the knock-out.
#[derive(Clone, Copy, Debug)]
pub struct Tie {
    /// The one that is seeded better, or that has the bye.
    pub entrant: EntrantId,
    /// `None` for a bye.
    pub opponent: Option<EntrantId>,
    /// With as many games as it is known to have. A bye has none, unless it is to be claimed.
    pub meeting: Option<Meeting>,
    pub scores: BySeat<Score>,
    pub state: TieState,
    /// `None` without a winner, and for a bye.
    pub decided_by: Option<Criterion>,
}

/// Who goes on from a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieState {
    Open,
    Winner(EntrantId),
    /// Nobody, since both have lost every game.
    BothOut,
}

impl Tie {
    fn bye(entrant: EntrantId) -> Tie {
        Tie {
            entrant,
            opponent: None,
            meeting: None,
            scores: BySeat::default(),
            state: TieState::Winner(entrant),
            decided_by: None,
        }
    }

    /// While it is level after its games, a tie goes on with two more. After the last tie-break,
    /// fewer forfeits win it, and then the better seed.
    fn of(meeting: Meeting, results: &Results, plan: &Plan) -> Tie {
        let scores = results.scores(meeting);
        let BySeat([a, b]) = scores;
        let state = if a.games() < u64::from(meeting.games) {
            TieState::Open
        } else if a.losses == a.games() && b.losses == b.games() {
            TieState::BothOut
        } else if a.wins == b.wins && meeting.games < max_games(plan) {
            let games = meeting.games + 2;
            return Tie::of(Meeting { games, ..meeting }, results, plan);
        } else if b.ranking_key() < a.ranking_key() {
            TieState::Winner(meeting.entrants[Seat::B])
        } else {
            TieState::Winner(meeting.entrants[Seat::A])
        };
        let criterion = match a.decisive_against(b) {
            Criterion::Points if meeting.games > plan.games => Criterion::TieBreak,
            criterion => criterion,
        };
        Tie {
            decided_by: matches!(state, TieState::Winner(_)).then_some(criterion),
            entrant: meeting.entrants[Seat::A],
            opponent: Some(meeting.entrants[Seat::B]),
            meeting: Some(meeting),
            scores,
            state,
        }
    }

    /// A bye that counts only once its `entrant` has played against a `stand_in`, and has not
    /// forfeited every game.
    fn claimed_bye(
        entrant: EntrantId,
        stand_in: EntrantId,
        round: u32,
        results: &Results,
        plan: &Plan,
    ) -> Tie {
        let meeting = Meeting::of([entrant, stand_in], round, plan);
        let seat = if entrant < stand_in { Seat::A } else { Seat::B };
        let score = results.scores(meeting)[seat];
        let state = if score.games() < u64::from(meeting.games) {
            TieState::Open
        } else if score.forfeits == score.games() {
            TieState::BothOut
        } else {
            TieState::Winner(entrant)
        };
        Tie {
            meeting: Some(meeting),
            state,
            ..Tie::bye(entrant)
        }
    }

    pub fn winner(&self) -> Option<EntrantId> {
        match self.state {
            TieState::Winner(entrant) => Some(entrant),
            TieState::Open | TieState::BothOut => None,
        }
    }

    fn has_opponent_for(&self, entrant: EntrantId) -> bool {
        self.opponent
            .is_some_and(|opponent| [self.entrant, opponent].contains(&entrant))
    }
}

/// The most games that a tie can have.
pub fn max_games(plan: &Plan) -> u32 {
    plan.games + 2 * TIE_BREAKS
}

/// The rounds of the knock-out, as far as their entrants are known.
pub fn bracket(plan: &Plan, results: &Results) -> Vec<Vec<Tie>> {
    let mut lines = draw::first_lines(&qualifiers(plan, results));
    let mut rounds = Vec::new();
    while lines.len() > 1 && lines.iter().any(Option::is_some) {
        let ties: Vec<Option<Tie>> = lines
            .chunks(2)
            .map(|neighbours| next_tie(neighbours, lines.len() == 2, &rounds, results, plan))
            .collect();
        lines = ties.iter().map(|tie| tie.as_ref()?.winner()).collect();
        let ties: Vec<Tie> = ties.into_iter().flatten().collect();
        let is_open = ties.iter().any(|tie| tie.state == TieState::Open);
        rounds.push(ties);
        if is_open {
            break;
        }
    }
    rounds
}

/// The tie of two neighbouring lines, in the round after the `earlier` ones. `None` if both are empty.
fn next_tie(
    neighbours: &[Option<EntrantId>],
    is_final: bool,
    earlier: &[Vec<Tie>],
    results: &Results,
    plan: &Plan,
) -> Option<Tie> {
    let round = earlier.len() as u32 + 1;
    if let [Some(one), Some(other)] = *neighbours {
        let meeting = Meeting::of([one, other], round, plan);
        return Some(Tie::of(meeting, results, plan));
    }
    let entrant = *neighbours.iter().flatten().next()?;
    // Where all others are out, byes alone could give the cup to a program that cannot start either.
    let ties = || earlier.iter().flatten();
    let has_played = ties().any(|tie| tie.has_opponent_for(entrant));
    let stand_in = ties().find_map(|tie| tie.opponent);
    Some(match stand_in {
        Some(stand_in) if is_final && !has_played => {
            Tie::claimed_bye(entrant, stand_in, round, results, plan)
        }
        _ => Tie::bye(entrant),
    })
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
            let by_place: Vec<EntrantId> = (0..plan.advance).flat_map(placed).collect();
            match plan.version {
                1 => by_place,
                _ => draw::with_mates_apart(&by_place, plan.groups),
            }
        }
        Format::Groups | Format::RoundRobin | Format::Swiss | Format::Gauntlet => Vec::new(),
    }
}
