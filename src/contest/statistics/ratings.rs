//! One rating for each player, fitted to all games: the model of Bradley and Terry.
//!
//! The ratings are those under which the results are likeliest. Each player is also imagined to have
//! drawn one game against a player of rating 0. That keeps a rating finite when it has won or lost
//! everything, and places players that no chain of games connects.

use super::{
    information::Information,
    scale::{ELO_PER_LOG_ODDS, Z, difference_for, share_for, unsigned_zero},
};
use crate::contest::{BySeat, EntrantId};
use nalgebra::DVector;

/// Newton's method ends when no rating moves by more Elo than this, or after so many steps.
const TOLERANCE: f64 = 0.01;
const MAX_STEPS: usize = 100;
/// A longer step, in Elo, could overshoot.
const LONGEST_STEP: f64 = 400.0;

/// All games between two entrants.
#[derive(Clone, Copy, Debug)]
pub struct Matchup {
    pub entrants: BySeat<EntrantId>,
    pub games: f64,
    /// How many independent games those are worth, given their repeats.
    pub effective_games: f64,
    /// Those of seat A.
    pub points: f64,
}

/// In Elo, to a tenth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The mean of all is 0.
    pub elo: f64,
    /// Half the width of the 95% interval.
    pub margin: f64,
}

/// Whether the results have decided who met whom.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Schedule {
    Fixed,
    /// Lucky players then meet lucky ones, whom the fit takes for strong, and so it stretches the scale.
    ByPoints,
}

/// The rating of each of so many `entrants`, and `None` for one without a game.
pub fn fit(entrants: usize, matchups: &[Matchup], schedule: Schedule) -> Vec<Option<Rating>> {
    if matchups.is_empty() {
        return vec![None; entrants];
    }
    let mut has_played = vec![false; entrants];
    for entrant in matchups.iter().flat_map(|matchup| matchup.entrants.0) {
        has_played[entrant.0] = true;
    }
    let count = has_played.iter().filter(|&&has| has).count() as f64;
    // The mean of the players' ratings is `weights · ratings`.
    let weights = DVector::from_fn(entrants, |index, _| f64::from(has_played[index]) / count);

    let ratings = likeliest(entrants, matchups);
    let mean = weights.dot(&ratings);
    let information = information(&ratings, matchups, |matchup| matchup.effective_games);
    let variances = information.variances_around_mean(&weights);
    let by_points = by_points_alone(entrants, matchups);
    let mean_by_points = weights.dot(&by_points);
    let rating = |index: usize| {
        let elo = ratings[index] - mean;
        let margin = Z * ELO_PER_LOG_ODDS * variances[index].sqrt();
        // The points alone are not stretched, so the margin grows by the distance from what they say.
        // With many games, that distance is real, and so it never more than doubles the margin.
        let extra_margin = match schedule {
            Schedule::Fixed => 0.0,
            Schedule::ByPoints => (elo - (by_points[index] - mean_by_points))
                .abs()
                .min(margin),
        };
        Rating {
            elo: to_a_tenth(elo),
            margin: to_a_tenth(margin + extra_margin),
        }
    };
    (0..entrants)
        .map(|index| has_played[index].then(|| rating(index)))
        .collect()
}

/// The rating of each player if all its opponents had the rating 0.
fn by_points_alone(entrants: usize, matchups: &[Matchup]) -> DVector<f64> {
    // Each begins with its imagined draw.
    let mut points = DVector::from_element(entrants, 0.5);
    let mut games = DVector::from_element(entrants, 1.0);
    for matchup in matchups {
        let BySeat([a, b]) = matchup.entrants.map(|entrant| entrant.0);
        points[a] += matchup.points;
        points[b] += matchup.games - matchup.points;
        games[a] += matchup.games;
        games[b] += matchup.games;
    }
    points.component_div(&games).map(difference_for)
}

/// Newton's method: each step moves the ratings to where the players' surpluses would vanish.
fn likeliest(entrants: usize, matchups: &[Matchup]) -> DVector<f64> {
    let mut ratings = DVector::zeros(entrants);
    for _ in 0..MAX_STEPS {
        let information = information(&ratings, matchups, |matchup| matchup.games);
        let step = information.solve(&surplus(&ratings, matchups)) * ELO_PER_LOG_ODDS;
        let length = step.amax();
        ratings += step * (LONGEST_STEP / length.max(LONGEST_STEP));
        if length < TOLERANCE {
            break;
        }
    }
    ratings
}

/// For each player, how many more points it has than the `ratings` expect.
fn surplus(ratings: &DVector<f64>, matchups: &[Matchup]) -> DVector<f64> {
    let mut surplus = ratings.map(|rating| 0.5 - share_for(rating));
    for matchup in matchups {
        let BySeat([a, b]) = matchup.entrants.map(|entrant| entrant.0);
        let unexpected = matchup.points - matchup.games * share_for(ratings[a] - ratings[b]);
        surplus[a] += unexpected;
        surplus[b] -= unexpected;
    }
    surplus
}

/// What the games tell about ratings near these. `games` says for how many a matchup counts.
fn information(
    ratings: &DVector<f64>,
    matchups: &[Matchup],
    games: impl Fn(&Matchup) -> f64,
) -> Information {
    let slope = |difference: f64| share_for(difference) * share_for(-difference);
    let link = |matchup: &Matchup| {
        let BySeat([a, b]) = matchup.entrants.map(|entrant| entrant.0);
        ([a, b], games(matchup) * slope(ratings[a] - ratings[b]))
    };
    Information::new(ratings.map(slope), matchups.iter().map(link).collect())
}

fn to_a_tenth(elo: f64) -> f64 {
    unsigned_zero((10.0 * elo).round() / 10.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn matchup(pair: [usize; 2], points: f64, games: f64) -> Matchup {
        Matchup {
            entrants: BySeat(pair.map(EntrantId)),
            games,
            effective_games: games,
            points,
        }
    }

    fn fitted(entrants: usize, matchups: &[Matchup]) -> Vec<Rating> {
        fit(entrants, matchups, Schedule::Fixed)
            .into_iter()
            .flatten()
            .collect()
    }

    #[test]
    fn many_games_give_back_the_true_ratings() {
        let truth = [-300.0, -50.0, 100.0, 250.0];
        let chain = [[0, 1], [1, 2], [2, 3]]
            .map(|[a, b]| matchup([a, b], 1e6 * share_for(truth[a] - truth[b]), 1e6));
        let ratings: Vec<f64> = fitted(4, &chain).iter().map(|rating| rating.elo).collect();
        assert_eq!(ratings, truth);
    }

    /// The difference has the standard error 173.7 / √(400 × ¼), and each rating half of that.
    #[test]
    fn the_margin_shrinks_with_distinct_games_alone() {
        let level = matchup([0, 1], 200.0, 400.0);
        let repeated = Matchup {
            games: 4000.0,
            points: 2000.0,
            ..level
        };
        for matchup in [level, repeated] {
            assert_eq!(
                fitted(2, &[matchup]),
                [Rating {
                    elo: 0.0,
                    margin: 17.0
                }; 2]
            );
        }
    }

    #[test]
    fn whoever_wins_or_loses_everything_has_a_finite_rating() {
        for games in [1.0, 1e7] {
            let chain: Vec<Matchup> = (0..29)
                .map(|index| matchup([index, index + 1], games, games))
                .collect();
            let ratings = fitted(30, &chain);
            assert!(ratings.is_sorted_by(|a, b| a.elo >= b.elo) && ratings[0].elo > 0.0);
            assert!(
                ratings
                    .iter()
                    .all(|rating| rating.elo.is_finite() && rating.margin.is_finite()),
                "{ratings:?}"
            );
        }
    }

    #[test]
    fn whoever_has_not_played_has_no_rating_and_moves_no_other() {
        let game = matchup([0, 2], 3.0, 4.0);
        let ratings = fit(3, &[game], Schedule::Fixed);
        assert_eq!(
            (ratings[1], fit(2, &[], Schedule::Fixed)),
            (None, vec![None, None])
        );
        assert_eq!(fitted(3, &[game]), fitted(2, &[matchup([0, 1], 3.0, 4.0)]));
    }
}
