//! How much stronger one player is than another, and how sure that is.

use super::{
    pairs::{GamePair, Occurrences, Pentanomial},
    scale::{ELO_PER_LOG_ODDS, Z, difference_for},
};
use crate::contest::Score;
use std::f64::consts::SQRT_2;

/// How often a 95% bound may be wrong.
const RISK: f64 = 0.05;
/// A few pairs may all end alike by luck, and would then show no spread. So the squared distance of
/// one sweep from an even score is always added.
const IMAGINED_SPREAD: f64 = 0.25;

/// The difference in strength between two players, on the Elo scale: a player who is 400 points
/// ahead scores ten times as many points as the other.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Elo {
    /// How far the first player is ahead, by all games.
    pub difference: f64,
    /// Half the width of the 95% interval around that. `None` with fewer than two distinct pairs of
    /// games, and after a sweep, in which one player has won them all.
    pub margin: Option<f64>,
    /// The lower end of that interval; or the one-sided 95% bound after the first player's sweep.
    pub lower: Option<f64>,
    /// The upper end; or the bound after the second player's sweep.
    pub upper: Option<f64>,
    /// How likely it is that the first player is the stronger one, from 0 to 1.
    pub superiority: f64,
    /// The distinct pairs of games.
    pub pairs: Pentanomial,
}

impl Elo {
    /// The estimate from the first player's `score` against the second, and from the `pairs` of those games.
    pub(in crate::contest) fn of(score: Score, pairs: impl Iterator<Item = GamePair>) -> Elo {
        let occurrences = Occurrences::of(pairs);
        let pairs = occurrences
            .distinct()
            .fold(Pentanomial::default(), Pentanomial::with);
        let share = share_of(score);
        let unbounded = Elo {
            difference: difference_for(share),
            margin: None,
            lower: None,
            upper: None,
            superiority: 0.5,
            pairs,
        };
        match pairs.0 {
            _ if pairs.pairs() < 2 => unbounded,
            [0, 0, 0, 0, won] => Elo {
                lower: Some(bound_after_sweep(won)),
                superiority: 1.0 - chance_of_being_weaker(won),
                ..unbounded
            },
            [lost, 0, 0, 0, 0] => Elo {
                upper: Some(-bound_after_sweep(lost)),
                superiority: chance_of_being_weaker(lost),
                ..unbounded
            },
            _ => {
                let error_of_share = (variance(pairs) / occurrences.effective_count()).sqrt();
                // The slope of the scale at this share turns that into Elo.
                unbounded.with_error(error_of_share * ELO_PER_LOG_ODDS / (share * (1.0 - share)))
            }
        }
    }

    /// With the interval that follows from this standard `error` of the difference.
    fn with_error(self, error: f64) -> Elo {
        let margin = Z * error;
        Elo {
            margin: Some(margin),
            lower: Some(self.difference - margin),
            upper: Some(self.difference + margin),
            superiority: 0.5 + 0.5 * libm::erf(self.difference / error / SQRT_2),
            ..self
        }
    }
}

/// The share of the points. Nothing but wins would be infinitely strong, so if all games have ended
/// alike, one more is imagined, half won and half lost.
fn share_of(score: Score) -> f64 {
    let all_alike = [score.wins, score.draws, score.losses].contains(&score.games());
    let imagined = if all_alike { 1.0 } else { 0.0 };
    (score.points() + imagined / 2.0) / (score.games() as f64 + imagined)
}

/// The variance of the share in one pair. There are two pairs or more.
fn variance(pairs: Pentanomial) -> f64 {
    let count = pairs.pairs() as f64;
    let mean = pairs.sum(|share| share) / count;
    let squares = pairs.sum(|share| (share - mean) * (share - mean));
    (squares + IMAGINED_SPREAD) / (count - 1.0)
}

/// A player who expects the share `s` wins a whole pair with a chance of `s` at most, and `n` pairs
/// with `sⁿ`. So below the difference at which that equals the risk, a sweep is too unlikely.
fn bound_after_sweep(pairs: u64) -> f64 {
    difference_for(libm::pow(RISK, 1.0 / pairs as f64))
}

/// How likely the player who has won so many pairs is still the weaker, if every share was equally
/// likely beforehand.
fn chance_of_being_weaker(pairs: u64) -> f64 {
    libm::pow(0.5, pairs as f64 + 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For a match in which each of these distinct pairs is played so many `times`.
    fn shown(counts: [u64; 5], times: usize) -> String {
        let pair = |half_points, id| GamePair {
            fingerprints: [id, 0],
            half_points,
        };
        let distinct: Vec<GamePair> = (0..5)
            .flat_map(|points| (0..counts[points]).map(move |id| pair(points, id)))
            .collect();
        let [lost, mostly_lost, level, mostly_won, won] = counts.map(|count| count * times as u64);
        let score = Score {
            wins: 2 * won + mostly_won + level,
            draws: mostly_won + mostly_lost,
            losses: 2 * lost + mostly_lost + level,
            forfeits: 0,
        };
        let elo = Elo::of(score, distinct.repeat(times).into_iter());
        let end = |end: Option<f64>| end.map_or("open".into(), |end| format!("{end:.1}"));
        assert_eq!(elo.margin.is_some(), elo.lower.and(elo.upper).is_some());
        format!(
            "{:.1} in {}..{}, {:.1}%",
            elo.difference,
            end(elo.lower),
            end(elo.upper),
            100.0 * elo.superiority
        )
    }

    /// The share is 0.6 and its variance 6.125 / 99, so the margin is 1.96 × 0.0249 × 173.7 / 0.24.
    #[test]
    fn the_margin_follows_from_the_spread_of_the_pairs() {
        assert_eq!(shown([5, 10, 35, 40, 10], 1), "70.4 in 35.1..105.7, 100.0%");
    }

    #[test]
    fn repeats_do_not_narrow_the_interval() {
        assert_eq!(shown([1, 0, 2, 0, 3], 40), shown([1, 0, 2, 0, 3], 1));
        assert_eq!(shown([0, 0, 0, 1, 0], 50), "190.8 in open..open, 50.0%");
    }

    /// 0.05 is 0.549⁵, and 10.5 of 11 points are counted.
    #[test]
    fn a_sweep_is_bounded_on_one_side() {
        assert_eq!(shown([0, 0, 0, 0, 5], 1), "528.9 in 34.4..open, 98.4%");
        assert_eq!(shown([5, 0, 0, 0, 0], 1), "-528.9 in open..-34.4, 1.6%");
        // One pair proves nothing, however often it is repeated.
        assert_eq!(shown([1, 0, 0, 0, 0], 50), "-921.3 in open..open, 50.0%");
    }

    #[test]
    fn every_result_gives_finite_numbers() {
        for code in 0..243 {
            let text = shown([1, 3, 9, 27, 81].map(|place| code / place % 3), 1);
            assert!(
                !text.contains("inf") && !text.contains("NaN") && !text.contains("-0.0"),
                "{text}"
            );
        }
    }
}
