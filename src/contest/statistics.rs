//! How much stronger one player is than another, and how sure that is.

use super::results::Score;
use serde::Serialize;

/// A 95% interval reaches so many standard errors to each side.
const Z: f64 = 1.959_964;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Elo {
    pub difference: f64,
    /// Half the width of its 95% interval.
    pub margin: f64,
    /// The likelihood of superiority, from 0 to 1.
    pub superiority: f64,
}

/// If all games ended alike, they show no spread, and all wins would be infinitely strong. Then one more
/// game is imagined, half won and half lost.
pub fn elo(score: Score) -> Elo {
    let alike = [score.wins, score.draws, score.losses].contains(&score.games());
    let extra = if alike { 0.5 } else { 0.0 };
    let (wins, draws, losses) = (
        score.wins as f64 + extra,
        score.draws as f64,
        score.losses as f64 + extra,
    );
    let games = wins + draws + losses;
    let mean = (wins + draws / 2.0) / games;
    let variance =
        (wins * (1.0 - mean).powi(2) + draws * (0.5 - mean).powi(2) + losses * mean.powi(2))
            / games;
    let (reach, edge) = (Z * (variance / games).sqrt(), 0.1 / games);
    let rating = |share: f64| -400.0 * (1.0 / share.clamp(edge, 1.0 - edge) - 1.0).log10() + 0.0;
    Elo {
        difference: rating(mean),
        margin: (rating(mean + reach) - rating(mean - reach)) / 2.0,
        superiority: 0.5 + 0.5 * libm::erf((wins - losses) / (2.0 * (wins + losses)).sqrt()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(wins: u64, losses: u64, draws: u64) -> String {
        let Elo {
            difference,
            margin,
            superiority,
        } = elo(Score {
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
