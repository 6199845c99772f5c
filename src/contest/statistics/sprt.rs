//! The sequential probability ratio test, which plays until it can tell whether a player is stronger.
//!
//! Two hypotheses stand against each other: the first player is `elo0` ahead, or `elo1`. After each
//! pair of games, the *log-likelihood ratio* (LLR) says how much better the second explains the results.
//! The test ends when that passes a bound. This is the generalised test of Fishtest and fastchess.

use super::{
    pairs::{GamePair, Occurrences, Pentanomial, SHARES},
    scale::share_for,
};
use crate::{
    contest::Results,
    text::{WordError, word::names},
};
use std::{fmt, str::FromStr};

/// How often the test may err, in either direction: α and β.
const RISK: f64 = 0.05;
/// The largest Elo difference in a hypothesis.
const MAX_ELO: f64 = 1000.0;
/// Stands in for a count of 0, so that no result is taken to be impossible.
const ALMOST_NEVER: f64 = 1e-3;
/// So many halvings use up the digits of an `f64`.
const BISECTIONS: usize = 60;
/// The test gives up when so many pairs have added less than the worth of one new pair. Repeats then keep
/// the LLR from ever reaching a bound.
const MAX_IDLE_PAIRS: u32 = 100;

/// The two hypotheses of a test. Its text is `ELO0,ELO1`.
///
/// ```
/// use spielzug::contest::{Pentanomial, Sprt, SprtVerdict};
///
/// let test: Sprt = "0,2".parse()?;
/// let result = test.result(Pentanomial([871, 26175, 55983, 26678, 821]));
/// assert_eq!(result.verdict, SprtVerdict::NotStronger);
/// assert_eq!(format!("{:.2}", result.llr), "-4.98");
/// # Ok::<(), spielzug::WordError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
}

/// Neither number is ever NaN.
impl Eq for Sprt {}

crate::game::serde_as_text!(Sprt);

/// What a test has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "kebab-case")
)]
pub enum SprtVerdict {
    /// The results speak for `elo1`, and against `elo0`.
    Stronger,
    /// They speak for `elo0`, and against `elo1`.
    NotStronger,
    /// They do not tell yet.
    Open,
}

names!(
    SprtVerdict,
    "a verdict",
    Stronger = "stronger",
    NotStronger = "not-stronger",
    Open = "open"
);

/// Where a test stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SprtResult {
    /// How far ahead the first player is by the first hypothesis.
    pub elo0: f64,
    /// The same by the second.
    pub elo1: f64,
    /// The log-likelihood ratio of the second hypothesis to the first.
    pub llr: f64,
    /// At or below this, the first player is not stronger.
    pub lower: f64,
    /// At or above this, it is.
    pub upper: f64,
    /// What follows from those.
    pub verdict: SprtVerdict,
}

impl Sprt {
    /// Where the test stands after these `pairs` of games, if they are independent. In a match
    /// with repeats, [`Standings::sprt`](crate::contest::Standings::sprt) counts them for less.
    pub fn result(self, pairs: Pentanomial) -> SprtResult {
        self.weighted_result(pairs, pairs.pairs() as f64)
    }

    /// The same for `pairs` with repeats, which are `worth` so many independent ones. To leave the repeats
    /// out would favour a player whose losses are all alike, as those of one that crashes are.
    fn weighted_result(self, pairs: Pentanomial, worth: f64) -> SprtResult {
        let Sprt { elo0, elo1 } = self;
        let llr = match pairs.pairs() {
            0 => 0.0,
            count => {
                (log_likelihood(pairs, elo1) - log_likelihood(pairs, elo0)) * (worth / count as f64)
            }
        };
        let upper = libm::log((1.0 - RISK) / RISK);
        let lower = -upper;
        let verdict = if llr >= upper {
            SprtVerdict::Stronger
        } else if llr <= lower {
            SprtVerdict::NotStronger
        } else {
            SprtVerdict::Open
        };
        SprtResult {
            elo0,
            elo1,
            llr,
            lower,
            upper,
            verdict,
        }
    }
}

/// How well a lead of `elo` explains the `pairs` at best, apart from a term that is equal for all leads.
///
/// A lead fixes only the mean share. Of all distributions with that mean, the likeliest one divides the
/// frequency of each share by `1 + tilt × (share − mean)`, for the one tilt that gives that mean.
fn log_likelihood(pairs: Pentanomial, elo: f64) -> f64 {
    let mean = share_for(elo);
    let counts = pairs.0.map(|count| (count as f64).max(ALMOST_NEVER));
    let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
        let counted = counts.into_iter().zip(SHARES);
        counted
            .map(|(count, share)| count * term(share - mean))
            .sum()
    };
    let excess_at = |tilt: f64| sum(&|distance| distance / (1.0 + tilt * distance));
    // Beyond these two tilts, a frequency would be negative.
    let tilt = root_of_falling(excess_at, -1.0 / (1.0 - mean), 1.0 / mean);
    -sum(&|distance| libm::log1p(tilt * distance))
}

/// Where a `function` that falls from `low` to `high` passes zero.
fn root_of_falling(function: impl Fn(f64) -> f64, mut low: f64, mut high: f64) -> f64 {
    for _ in 0..BISECTIONS {
        let middle = low.midpoint(high);
        if function(middle) > 0.0 {
            low = middle;
        } else {
            high = middle;
        }
    }
    low.midpoint(high)
}

/// A test on its way through a match. It takes the pairs of games in their order, so where it ends does
/// not depend on the order in which they were played.
#[derive(Clone, Debug)]
pub struct RunningTest {
    sprt: Sprt,
    /// How many pairs it has taken, repeats included.
    taken: u32,
    seen: Occurrences<GamePair>,
    pairs: Pentanomial,
    /// What the pairs were worth when that had last grown by one, and how many have come since.
    worth: f64,
    idle_pairs: u32,
    pub result: SprtResult,
}

impl RunningTest {
    pub fn new(sprt: Sprt) -> RunningTest {
        RunningTest {
            sprt,
            taken: 0,
            seen: Occurrences::of([]),
            pairs: Pentanomial::default(),
            worth: 0.0,
            idle_pairs: 0,
            result: sprt.result(Pentanomial::default()),
        }
    }

    /// Goes on as far as the `results` reach without a gap, or until the test is over.
    #[must_use]
    pub fn after(mut self, results: &Results) -> RunningTest {
        while self.can_go_on(results) {
            self = self.after_next_pair(results);
        }
        self
    }

    fn can_go_on(&self, results: &Results) -> bool {
        !self.is_over() && results.has_pair(self.taken)
    }

    fn after_next_pair(mut self, results: &Results) -> RunningTest {
        self.idle_pairs += 1;
        if let Some(pair) = results.pair(self.taken) {
            self.seen = self.seen.with(pair);
            self.pairs = self.pairs.with(pair);
            let worth = self.seen.effective_count();
            self.result = self.sprt.weighted_result(self.pairs, worth);
            if worth >= self.worth + 1.0 {
                (self.worth, self.idle_pairs) = (worth, 0);
            }
        }
        self.taken += 1;
        self
    }

    pub fn is_over(&self) -> bool {
        self.result.verdict != SprtVerdict::Open || self.idle_pairs >= MAX_IDLE_PAIRS
    }

    /// How many games the match has, if it may have so many at `most`.
    pub fn games(&self, most: u32) -> u32 {
        if self.is_over() {
            most.min(2 * self.taken)
        } else {
            most
        }
    }
}

/// Where a test stood after so many games.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct HistoryPoint {
    pub games: u32,
    pub llr: f64,
}

/// Where the test stood at its start, and after each pair of games.
pub fn history(sprt: Sprt, results: &Results) -> Vec<HistoryPoint> {
    let point = |test: &RunningTest| HistoryPoint {
        games: 2 * test.taken,
        llr: test.result.llr,
    };
    let mut test = RunningTest::new(sprt);
    let mut points = vec![point(&test)];
    while test.can_go_on(results) {
        test = test.after_next_pair(results);
        points.push(point(&test));
    }
    points
}

impl FromStr for Sprt {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Sprt, WordError> {
        let elo = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|elo: &f64| elo.abs() <= MAX_ELO)
        };
        match word
            .split_once(',')
            .map(|(elo0, elo1)| (elo(elo0), elo(elo1)))
        {
            Some((Some(elo0), Some(elo1))) if elo0 < elo1 => Ok(Sprt { elo0, elo1 }),
            _ => Err(WordError::new(
                word,
                format!(
                    "two Elo differences up to {MAX_ELO} with the smaller one first, such as 0,20"
                ),
            )),
        }
    }
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.elo0, self.elo1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(hypotheses: &str, counts: [u64; 5]) -> String {
        let result = hypotheses
            .parse::<Sprt>()
            .unwrap()
            .result(Pentanomial(counts));
        format!("{:.2} {}", result.llr, result.verdict)
    }

    #[test]
    fn the_ratios_are_those_of_fastchess() {
        assert_eq!(
            shown("0.5,2.5", [223, 9863, 21279, 10037, 246]),
            "-3.07 not-stronger"
        );
        assert_eq!(
            shown("0,2", [871, 26175, 55983, 26678, 821]),
            "-4.98 not-stronger"
        );
    }

    /// Each sweep is 0.529 / 0.5 times as likely with a lead of 20, and each level pair 0.942 times.
    #[test]
    fn pairs_that_all_end_alike_decide_no_sooner_than_they_should() {
        assert_eq!(shown("0,20", [0; 5]), "0.00 open");
        assert_eq!(shown("0,20", [0, 0, 0, 0, 52]), "2.91 open");
        assert_eq!(shown("0,20", [0, 0, 0, 0, 53]), "2.96 stronger");
        assert_eq!(shown("0,20", [0, 0, 50, 0, 0]), "-2.95 not-stronger");
    }

    #[test]
    fn the_hypotheses_must_differ_and_be_in_order() {
        assert_eq!(" -5 , 0.5".parse::<Sprt>().unwrap().to_string(), "-5,0.5");
        for word in ["5", "5,5", "5,0", "0,nan", "0,inf", "0,1001", "0,5,9"] {
            assert!(word.parse::<Sprt>().is_err(), "{word}");
        }
    }
}
