//! The Swiss system: in each round, entrants with about equal points meet, and nobody drops out.

use super::unplayed::Unplayed;
use crate::contest::{EntrantId, Format, Plan, Results, Seat, fixture::Meeting};
use petgraph::{algo::maximum_matching, graph::UnGraph};
use std::cmp::Reverse;

/// Who meets whom in one round.
#[derive(Clone, Debug)]
pub struct Round {
    pub meetings: Vec<Meeting>,
    /// The one that is left over. It scores as if it had won every game.
    pub bye: Option<EntrantId>,
}

/// The rounds, as far as their meetings are known, and what they add up to.
pub struct Swiss {
    pub rounds: Vec<Round>,
    /// For each entrant, with those for its byes.
    half_points: Vec<u64>,
    byes: Vec<u32>,
    /// Each entrant's opponent in each round that it has played.
    opponents: Vec<Vec<EntrantId>>,
    /// Only a small field is searched for dead ends.
    unplayed: Option<Unplayed>,
}

/// The number of rounds for so many `entrants`, unless the plan gives one: two more than a knock-out
/// takes, but no more than it takes for each to meet each.
pub fn usual_rounds(entrants: usize) -> u32 {
    let knock_out = entrants.next_power_of_two().ilog2();
    let round_robin = entrants.next_multiple_of(2).saturating_sub(1);
    (knock_out + 2).min(round_robin as u32)
}

impl Swiss {
    /// It has no rounds in any other format.
    pub fn new(plan: &Plan, results: &Results) -> Swiss {
        let entrants = plan.entrants.len();
        let mut swiss = Swiss {
            rounds: Vec::new(),
            half_points: vec![0; entrants],
            byes: vec![0; entrants],
            opponents: vec![Vec::new(); entrants],
            unplayed: Unplayed::new(entrants),
        };
        if plan.format != Format::Swiss || plan.check().is_err() {
            return swiss;
        }
        for number in 1..=plan.swiss_rounds() {
            let round = swiss.next_round(plan, number);
            let is_open = round
                .meetings
                .iter()
                .any(|&meeting| !results.is_finished(meeting));
            swiss = swiss.after(round, plan, results);
            if is_open {
                break;
            }
        }
        swiss
    }

    pub fn half_points(&self, entrant: EntrantId) -> u64 {
        self.half_points[entrant.0]
    }

    /// The half points of all its opponents. For a bye, the entrant's own stand in, as FIDE has it.
    pub fn buchholz(&self, entrant: EntrantId) -> u64 {
        let opponents = self.opponents[entrant.0].iter();
        let played: u64 = opponents.map(|&opponent| self.half_points(opponent)).sum();
        played + u64::from(self.byes[entrant.0]) * self.half_points(entrant)
    }

    fn after(mut self, round: Round, plan: &Plan, results: &Results) -> Swiss {
        for &meeting in &round.meetings {
            let scores = results.scores(meeting);
            self.unplayed = after_pair(self.unplayed, meeting.entrants.0);
            for seat in Seat::BOTH {
                let entrant = meeting.entrants[seat].0;
                self.half_points[entrant] += scores[seat].half_points();
                self.opponents[entrant].push(meeting.entrants[seat.other()]);
            }
        }
        if let Some(entrant) = round.bye {
            self.half_points[entrant.0] += 2 * u64::from(plan.games);
            self.byes[entrant.0] += 1;
            self.unplayed = self.after_bye(self.unplayed, entrant);
        }
        self.rounds.push(round);
        self
    }

    /// From the top down, each entrant gets the opponent that it prefers, unless that costs a rematch.
    fn next_round(&self, plan: &Plan, number: u32) -> Round {
        let mut waiting: Vec<EntrantId> = plan.ids().collect();
        waiting.sort_by_key(|&entrant| Reverse(self.half_points(entrant)));
        let bye = self.next_bye(&waiting);
        waiting.retain(|&entrant| Some(entrant) != bye);
        let mut unplayed = bye.map_or(self.unplayed, |entrant| {
            self.after_bye(self.unplayed, entrant)
        });
        let mut meetings = Vec::new();
        while let Some(pair) = self.next_pair(&waiting, unplayed) {
            waiting = without(&waiting, &pair);
            unplayed = after_pair(unplayed, pair);
            meetings.push(Meeting::of(pair, number, plan));
        }
        Round { meetings, bye }
    }

    /// Nobody gets a second bye before all have had one. Among the rest, it is the lowest in the
    /// `ranking` whose absence costs no rematch.
    fn next_bye(&self, ranking: &[EntrantId]) -> Option<EntrantId> {
        if ranking.len().is_multiple_of(2) {
            return None;
        }
        let fewest = self.byes.iter().min()?;
        let candidates = ranking
            .iter()
            .rev()
            .copied()
            .filter(|entrant| self.byes[entrant.0] == *fewest);
        let harm = |entrant| Harm {
            rematches: self.unavoidable_rematches(&without(ranking, &[entrant])),
            is_dead_end: is_dead_end(self.after_bye(self.unplayed, entrant)),
        };
        least_harmful(candidates, 0, harm)
    }

    /// The best of those `waiting`, with its opponent.
    fn next_pair(
        &self,
        waiting: &[EntrantId],
        unplayed: Option<Unplayed>,
    ) -> Option<[EntrantId; 2]> {
        let (&leader, others) = waiting.split_first()?;
        let harm = |opponent| {
            let is_rematch = self.meetings_of(leader, opponent) > 0;
            Harm {
                rematches: usize::from(is_rematch)
                    + self.unavoidable_rematches(&without(others, &[opponent])),
                is_dead_end: is_dead_end(after_pair(unplayed, [leader, opponent])),
            }
        };
        let candidates = self.by_preference(leader, others);
        let opponent = least_harmful(candidates, self.unavoidable_rematches(waiting), harm)?;
        Some([leader, opponent])
    }

    fn after_bye(&self, unplayed: Option<Unplayed>, entrant: EntrantId) -> Option<Unplayed> {
        // The bye counts as one more entrant, behind the real ones.
        let bye = EntrantId(self.byes.len());
        after_pair(unplayed, [entrant, bye])
    }

    /// The `others`, from the opponent that suits the `leader` best. Among those with its points, the
    /// upper half meets the lower half: of 1 to 8, it prefers 5 6 7 8 4 3 2. Then come those with fewer
    /// points, and last those whom it has met.
    fn by_preference(
        &self,
        leader: EntrantId,
        others: &[EntrantId],
    ) -> impl Iterator<Item = EntrantId> {
        let equals =
            others.partition_point(|&other| self.half_points(other) == self.half_points(leader));
        let (group, below) = others.split_at(equals);
        let (upper, lower) = group.split_at(equals.saturating_sub(1) / 2);
        let preferred = lower.iter().chain(upper.iter().rev()).chain(below).copied();
        let met_so_often = move |times| {
            preferred
                .clone()
                .filter(move |&other| self.meetings_of(leader, other) == times)
        };
        (0..=self.rounds.len()).flat_map(met_so_often)
    }

    fn meetings_of(&self, one: EntrantId, other: EntrantId) -> usize {
        let opponents = self.opponents[one.0].iter();
        opponents.filter(|&&opponent| opponent == other).count()
    }

    /// For each entrant, whether `one` has met it.
    fn has_met(&self, one: EntrantId) -> Vec<bool> {
        let mut has_met = vec![false; self.opponents.len()];
        for opponent in &self.opponents[one.0] {
            has_met[opponent.0] = true;
        }
        has_met
    }

    /// The fewest rematches with which an even number of `entrants` can be paired.
    fn unavoidable_rematches(&self, entrants: &[EntrantId]) -> usize {
        // By Dirac's theorem, there is none if each may still meet half of them.
        if entrants.len() >= 2 * (self.rounds.len() + 1) {
            return 0;
        }
        let new_pairs = (0..entrants.len()).flat_map(|one| {
            let has_met = self.has_met(entrants[one]);
            let strangers = (0..one).filter(move |&other| !has_met[entrants[other].0]);
            strangers.map(move |other| (one as u32, other as u32))
        });
        let graph: UnGraph<(), ()> = UnGraph::from_edges(new_pairs);
        entrants.len() / 2 - maximum_matching(&graph).len()
    }
}

fn without(entrants: &[EntrantId], gone: &[EntrantId]) -> Vec<EntrantId> {
    let staying = entrants.iter().filter(|entrant| !gone.contains(entrant));
    staying.copied().collect()
}

fn after_pair(unplayed: Option<Unplayed>, [one, other]: [EntrantId; 2]) -> Option<Unplayed> {
    unplayed.map(|unplayed| unplayed.after(one.0, other.0))
}

fn is_dead_end(unplayed: Option<Unplayed>) -> bool {
    unplayed.is_some_and(|unplayed| !unplayed.can_be_completed())
}

/// What a choice costs, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Harm {
    /// In this round.
    rematches: usize,
    /// Whether a later round would have one, before each has met each.
    is_dead_end: bool,
}

/// The first of the `candidates` whose `harm` is least. None has fewer rematches than are `unavoidable`,
/// so the search ends at one that has no other harm.
fn least_harmful(
    candidates: impl Iterator<Item = EntrantId>,
    unavoidable: usize,
    harm: impl Fn(EntrantId) -> Harm,
) -> Option<EntrantId> {
    let least_possible = Harm {
        rematches: unavoidable,
        is_dead_end: false,
    };
    let mut tried = Vec::new();
    for candidate in candidates {
        match harm(candidate) {
            harm if harm == least_possible => return Some(candidate),
            harm => tried.push((candidate, harm)),
        }
    }
    let (least, _) = tried.into_iter().min_by_key(|&(_, harm)| harm)?;
    Some(least)
}
