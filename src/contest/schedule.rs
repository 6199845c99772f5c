//! Which games are due, given the results so far.

use super::{
    plan::{Format, Plan},
    record::Fixture,
    results::{Results, Score},
};
use crate::text::WordError;
use std::{cmp::Reverse, str::FromStr};

/// A level tie plays up to so many more pairs of games.
pub const TIE_BREAKS: u32 = 3;

/// Share `index` of `count`, from 1, of a round robin.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

impl FromStr for Shard {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Shard, WordError> {
        let shard = word.split_once('/').and_then(|(index, count)| {
            Some(Shard {
                index: index.parse().ok()?,
                count: count.parse().ok()?,
            })
        });
        shard
            .filter(|shard| (1..=shard.count).contains(&shard.index))
            .ok_or_else(|| WordError::new(word, "a share like 2/5, from 1/N to N/N"))
    }
}

/// The entrants of each group. They are dealt to and fro, so that the groups are equally strong.
pub fn groups(plan: &Plan) -> Vec<Vec<usize>> {
    let group_of = |entrant: usize| {
        (entrant % (2 * plan.groups)).min(2 * plan.groups - 1 - entrant % (2 * plan.groups))
    };
    let members = |group| {
        (0..plan.entrants.len())
            .filter(|&entrant| group_of(entrant) == group)
            .collect()
    };
    (0..if plan.format == Format::KnockOut {
        0
    } else {
        plan.groups
    })
        .map(members)
        .collect()
}

/// What decides between entrants, the better first: points, wins, fewer forfeits; and then the seeding.
pub fn merit(score: Score) -> impl Ord + Copy {
    (
        Reverse(score.half_points()),
        Reverse(score.wins),
        score.forfeits,
    )
}

/// Each group, best first.
pub fn group_tables(plan: &Plan, results: &Results) -> Vec<Vec<(usize, Score)>> {
    let totals = results.totals(plan.entrants.len(), |round| round == 0);
    let table = |mut group: Vec<usize>| {
        group.sort_by_key(|&entrant| merit(totals[entrant]));
        group
            .into_iter()
            .map(|entrant| (entrant, totals[entrant]))
            .collect()
    };
    groups(plan).into_iter().map(table).collect()
}

fn pairs(plan: &Plan) -> impl Iterator<Item = [usize; 2]> + use<> {
    let within = |group: Vec<usize>| {
        group
            .iter()
            .enumerate()
            .flat_map(|(index, &a)| group[index + 1..].iter().map(move |&b| [a, b]))
            .collect::<Vec<_>>()
    };
    groups(plan).into_iter().flat_map(within)
}

/// A meeting of the knock-out.
#[derive(Clone, Copy, Debug)]
pub struct Tie {
    /// The second is `None` for a bye.
    pub entrants: (usize, Option<usize>),
    pub scores: [Score; 2],
    /// How many games it has, as far as is known.
    pub games: u32,
    pub winner: Option<usize>,
}

/// Level after its games, a tie goes on in pairs; then fewer forfeits win it, and then the better seed.
fn tie(plan: &Plan, results: &Results, round: u32, sides: &[Option<usize>]) -> Option<Tie> {
    let (a, b) = (
        sides.iter().flatten().min().copied()?,
        sides.iter().flatten().max().copied()?,
    );
    if a == b {
        return Some(Tie {
            entrants: (a, None),
            scores: Default::default(),
            games: 0,
            winner: Some(a),
        });
    }
    let scores = results.scores(round, [a, b]);
    let played = scores[0].games() as u32;
    let games = plan.games + played.saturating_sub(plan.games).next_multiple_of(2);
    let goes_on =
        played == games && scores[0].wins == scores[1].wins && games < plan.games + 2 * TIE_BREAKS;
    let winner = (played == games && !goes_on).then_some(if merit(scores[1]) < merit(scores[0]) {
        b
    } else {
        a
    });
    Some(Tie {
        entrants: (a, Some(b)),
        scores,
        games: games + if goes_on { 2 } else { 0 },
        winner,
    })
}

/// The rounds of the knock-out, as far as their entrants are known.
pub fn bracket(plan: &Plan, results: &Results) -> Vec<Vec<Tie>> {
    let seeded: Vec<usize> = match plan.format {
        Format::KnockOut => (0..plan.entrants.len()).collect(),
        Format::Groups
            if pairs(plan).all(|pair| results.scores(0, pair)[0].games() >= plan.games.into()) =>
        {
            let tables = group_tables(plan, results);
            (0..plan.advance)
                .flat_map(|place| tables.iter().map(move |table| table[place].0))
                .collect()
        }
        _ => return Vec::new(),
    };
    // 1 meets the last, 2 the last but one, and the two can meet only in the final. The best get the byes.
    let double = |places: Vec<usize>, _| {
        places
            .iter()
            .flat_map(|&place| [place, 2 * places.len() - 1 - place])
            .collect()
    };
    let places = (0..seeded.len().next_power_of_two().ilog2()).fold(vec![0], double);
    let mut sides: Vec<Option<usize>> = places
        .into_iter()
        .map(|place| seeded.get(place).copied())
        .collect();
    let mut rounds: Vec<Vec<Tie>> = Vec::new();
    while sides.len() > 1
        && rounds
            .last()
            .is_none_or(|ties| ties.iter().all(|tie| tie.winner.is_some()))
    {
        let round = rounds.len() as u32 + 1;
        let ties = rounds.push_mut(
            sides
                .chunks(2)
                .filter_map(|sides| tie(plan, results, round, sides))
                .collect(),
        );
        sides = ties.iter().map(|tie| tie.winner).collect();
    }
    rounds
}

/// The games that can be played now, in any order. When they are done, there may be more.
pub fn due<'a>(
    plan: &Plan,
    results: &'a Results,
    shard: Option<Shard>,
) -> impl Iterator<Item = Fixture> + use<'a> {
    let (rounds, games) = (bracket(plan, results), plan.games);
    let round = rounds.len() as u32;
    let ties = rounds
        .into_iter()
        .next_back()
        .into_iter()
        .flatten()
        .filter_map(move |tie| Some((round, [tie.entrants.0, tie.entrants.1?], tie.games)));
    let meetings = pairs(plan).map(move |pair| (0, pair, games)).chain(ties);
    let fixtures = meetings.flat_map(|(round, entrants, games)| {
        (0..games).map(move |number| Fixture {
            round,
            entrants,
            number,
        })
    });
    // In runs of two, so that a share has both seatings.
    let mine = fixtures.zip(0_u64..).filter(move |(_, index)| {
        shard.is_none_or(|shard| index / 2 % u64::from(shard.count) + 1 == u64::from(shard.index))
    });
    mine.map(|(fixture, _)| fixture)
        .filter(|&fixture| !results.has(fixture))
}

/// Whether a contest under `plan` can have this game at all.
pub fn allows(
    plan: &Plan,
    Fixture {
        round,
        entrants: [a, b],
        number,
    }: Fixture,
) -> bool {
    a < b
        && b < plan.entrants.len()
        && round <= 10
        && number < plan.games + if round > 0 { 2 * TIE_BREAKS } else { 0 }
}
