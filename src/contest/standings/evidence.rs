//! What the games prove: repeats, ratings, and the difference between two players.

use crate::contest::{
    BySeat, Elo, EntrantId, Opening, Plan, Results, Score, Seat,
    statistics::{pairs::Occurrences, ratings::Matchup},
    summary::GameSummary,
};
use std::collections::{BTreeMap, HashSet};

/// What would make repeated games differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// There are no openings yet.
    Openings,
    /// There are too few random ones.
    MoreOpenings,
    /// A list of them has come to its end.
    LongerList,
    /// The game takes no random opening moves.
    Chance,
}

pub fn remedy(plan: &Plan, results: &Results) -> Remedy {
    let has_unused_seed = results
        .summaries()
        .any(|(_, summary)| summary.has_unused_seed);
    match plan.opening {
        Opening::Balanced | Opening::Listed(_) => Remedy::LongerList,
        Opening::Random(_) if has_unused_seed => Remedy::Chance,
        Opening::Random(0) => Remedy::Openings,
        Opening::Random(_) => Remedy::MoreOpenings,
    }
}

/// How many of the games differ in their first board or their moves.
pub fn distinct(results: &Results) -> u64 {
    let texts: HashSet<u64> = results
        .summaries()
        .map(|(_, summary)| summary.board_and_moves)
        .collect();
    texts.len() as u64
}

/// The games of each two entrants, through all rounds.
pub struct Matchups<'a>(BTreeMap<BySeat<EntrantId>, Vec<&'a GameSummary>>);

impl<'a> Matchups<'a> {
    pub fn of(results: &'a Results) -> Matchups<'a> {
        let mut games: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (entrants, summary) in results
            .summaries()
            .filter(|(_, summary)| summary.is_evidence())
        {
            games.entry(entrants).or_default().push(summary);
        }
        Matchups(games)
    }

    /// How many games repeat another of the same two entrants.
    pub fn repeats(&self) -> u64 {
        let repeats = |games: &Vec<&GameSummary>| {
            let fingerprints = games.iter().map(|game| game.fingerprint);
            games.len() - Occurrences::of(fingerprints).distinct().len()
        };
        self.0.values().map(repeats).sum::<usize>() as u64
    }

    pub fn for_ratings(&self) -> Vec<Matchup> {
        let matchup = |(&entrants, games): (&BySeat<EntrantId>, &Vec<&GameSummary>)| Matchup {
            entrants,
            games: games.len() as f64,
            effective_games: Occurrences::of(games.iter().map(|game| game.unordered_fingerprint))
                .effective_count(),
            points: games.iter().map(|game| game.score(Seat::A).points()).sum(),
        };
        self.0.iter().map(matchup).collect()
    }
}

/// The first entrant against the second, if these `scores` are those of only the two.
pub fn elo(scores: &[Score], results: &Results) -> Option<Elo> {
    let &[first, second] = scores else {
        return None;
    };
    // A game that both have lost does not tell them apart.
    let score = Score {
        losses: second.wins,
        ..first
    };
    Some(Elo::of(score, results.pairs()))
}
