//! How much stronger one player is than another, and how sure that is.

use crate::contest::Score;

/// A 95% interval reaches so many standard errors to each side.
const Z: f64 = 1.959_964;

/// The difference in strength between two players, on the Elo scale: a player who is 400 points
/// ahead scores ten times as many points as the other.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Elo {
    /// How far the first player is ahead.
    pub difference: f64,
    /// Half the width of the 95% interval around that.
    pub margin: f64,
    /// How likely it is that the first player is the stronger one, from 0 to 1.
    pub superiority: f64,
}

impl Elo {
    /// The estimate from the first player's score against the second.
    ///
    /// Games that all ended alike show no spread, and nothing but wins would be infinitely strong.
    /// In that case one more game is imagined, half won and half lost.
    pub fn of(score: Score) -> Elo {
        let all_alike = [score.wins, score.draws, score.losses].contains(&score.games());
        let imagined = if all_alike { 0.5 } else { 0.0 };
        let wins = score.wins as f64 + imagined;
        let draws = score.draws as f64;
        let losses = score.losses as f64 + imagined;
        let games = wins + draws + losses;

        let mean = (wins + draws / 2.0) / games;
        let squares =
            wins * (1.0 - mean).powi(2) + draws * (0.5 - mean).powi(2) + losses * mean.powi(2);
        let variance = squares / games;
        let reach = Z * (variance / games).sqrt();
        // The interval may reach past 0 or 1, where the scale ends. It stops a tenth of a point short.
        let edge = 0.1 / games;
        let rating = |share: f64| difference_for(share.clamp(edge, 1.0 - edge));
        Elo {
            difference: rating(mean),
            margin: (rating(mean + reach) - rating(mean - reach)) / 2.0,
            superiority: 0.5 + 0.5 * libm::erf((wins - losses) / (2.0 * (wins + losses)).sqrt()),
        }
    }
}

/// The Elo difference at which a player expects this `share` of the points.
fn difference_for(share: f64) -> f64 {
    // Subtracting from zero, and not negating, keeps an even score from being written as -0.0.
    0.0 - 400.0 * (1.0 / share - 1.0).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(wins: u64, losses: u64, draws: u64) -> String {
        let Elo {
            difference,
            margin,
            superiority,
        } = Elo::of(Score {
            wins,
            draws,
            losses,
            forfeits: 0,
        });
        format!("{difference:.1} {margin:.1} {:.1}", 100.0 * superiority)
    }

    #[test]
    fn known_results() {
        assert_eq!(shown(136, 96, 111), "40.7 30.4 99.6");
        assert_eq!(shown(300, 100, 100), "147.2 29.1 100.0");
    }

    /// 10.5 of 11 points, since one game is imagined. The interval is cut at 10.9.
    #[test]
    fn a_sweep_has_a_finite_rating() {
        assert_eq!(shown(10, 0, 0), "528.9 268.9 99.9");
        assert_eq!(shown(0, 10, 0), "-528.9 268.9 0.1");
    }

    #[test]
    fn every_result_gives_finite_numbers() {
        for code in 0..216 {
            let text = shown(code % 6, code / 6 % 6, code / 36);
            assert!(
                !text.contains("inf") && !text.contains("NaN") && !text.contains("-0.0"),
                "{text}"
            );
        }
    }
}
