//! Chooses a guess by the sizes of its parts, without looking further ahead.

use super::{
    Breaker, Task,
    batch::{self, Batch, Lanes, Probe, WIDTH},
};
use crate::games::mastermind::rules::Code;
use std::array;

/// The most pairs of a guess and a code that one choice scores. The moves of `knuth` depend on this.
const MAX_PAIRS: usize = 3_000_000_000;
/// So many codes are enough to show how evenly a guess spreads its answers.
const SAMPLE: usize = 6000;
/// With fewer codes than this, sorting out equal guesses takes longer than scoring them all.
const FEW_CODES: usize = 100;

impl Breaker {
    /// The guess whose largest part is smallest: Knuth's rule.
    pub fn knuth(&self, task: Task) -> Option<Code> {
        self.with_least_penalty(task, task.possible, |sizes| {
            let mut largest: Lanes<u32> = [0; WIDTH];
            for size in sizes {
                largest = array::from_fn(|lane| largest[lane].max(size[lane]));
            }
            largest.map(u64::from)
        })
    }

    /// The guess whose answer has the most entropy. With two guesses left, it is the one with the most
    /// different answers, since the last guess then finds one code for each.
    pub(super) fn most_telling(&self, task: Task) -> Option<Code> {
        let secrets = thinned(task.possible, SAMPLE);
        let penalty_of_part = |size: u32| match task.view.guesses_left() {
            // The fewer parts are empty, the more answers there are.
            2 => u64::from(size == 0),
            // The less the sum of these is, the greater is the entropy.
            _ => u64::from(size) * scaled_log2(size),
        };
        let by_size: Vec<u64> = (0..=secrets.len() as u32).map(penalty_of_part).collect();
        self.with_least_penalty(task, &secrets, |sizes| {
            array::from_fn(|lane| sizes.iter().map(|size| by_size[size[lane] as usize]).sum())
        })
    }

    /// The guess with the least `penalty` for the sizes of the parts into which it cuts the `secrets`.
    /// Ties go to a guess that is one of the secrets, and then to the lowest.
    fn with_least_penalty(
        &self,
        task: Task,
        secrets: &[Code],
        penalty: impl Fn(&[Lanes<u32>]) -> Lanes<u64>,
    ) -> Option<Code> {
        if let Some(guess) = task.perfect_guess() {
            return Some(guess);
        }
        let best = if secrets.len() < FEW_CODES {
            self.best_among(self.codes(), self.batches(), task, secrets, penalty)
        } else {
            let guesses = thinned(&self.distinct_guesses(task), MAX_PAIRS / secrets.len());
            self.best_among(&guesses, &Batch::all(&guesses), task, secrets, penalty)
        };
        // There is no best guess if the search was stopped at once.
        best.or(task.lowest_possible())
    }

    /// One guess of each kind that is worth trying, from the lowest.
    fn distinct_guesses(&self, task: Task) -> Vec<Code> {
        let symmetry = task.symmetry();
        let guesses = self.useful_guesses(task);
        guesses.filter(|&guess| symmetry.is_lowest(guess)).collect()
    }

    /// The best of `guesses`, which `batches` also holds.
    fn best_among(
        &self,
        guesses: &[Code],
        batches: &[Batch],
        task: Task,
        secrets: &[Code],
        penalty: impl Fn(&[Lanes<u32>]) -> Lanes<u64>,
    ) -> Option<Code> {
        let probes: Vec<Probe> = secrets.iter().copied().map(Probe::new).collect();
        let mut sizes = vec![[0; WIDTH]; self.answers.len()];
        let mut best = None;
        let mut best_score = u64::MAX;
        for (guesses, batch) in guesses.chunks(WIDTH).zip(batches) {
            if task.stop.is_raised() {
                break;
            }
            batch::count_parts(batch, &probes, &self.answers, &mut sizes);
            let penalties = penalty(&sizes);
            // The last part holds the secret that is the guess itself, if there is one.
            let wins = sizes.last()?;
            let pack = |lane: usize| Rank::pack(penalties[lane], wins[lane] > 0, lane);
            let rank = Rank((0..guesses.len()).map(pack).min()?);
            if rank.score() < best_score {
                best_score = rank.score();
                best = Some(guesses[rank.lane()]);
            }
        }
        best
    }
}

/// All that decides between the guesses of a batch, packed so that the least number is the best guess.
/// The least of 64 plain numbers can be found with vector instructions.
///
/// ```text
/// bit   63 ... 7   6            5 ... 0
///       penalty    cannot win   lane
/// ```
#[derive(Clone, Copy)]
struct Rank(u64);

impl Rank {
    const LANE_BITS: u32 = WIDTH.ilog2();

    fn pack(penalty: u64, can_win: bool, lane: usize) -> u64 {
        let score = (penalty << 1) | u64::from(!can_win);
        (score << Rank::LANE_BITS) | lane as u64
    }

    /// The rank without its lane, by which guesses of different batches are compared.
    fn score(self) -> u64 {
        self.0 >> Rank::LANE_BITS
    }

    fn lane(self) -> usize {
        self.0 as usize % WIDTH
    }
}

/// At most `most` of the `codes`, evenly spaced.
fn thinned(codes: &[Code], most: usize) -> Vec<Code> {
    // If the step had a factor in common with the number of colours, the last pin would miss some.
    let has_small_factor =
        |step: usize| [2, 3, 5, 7].iter().any(|&prime| step.is_multiple_of(prime));
    let mut step = codes.len().div_ceil(most);
    while has_small_factor(step) {
        step += 1;
    }
    codes.iter().copied().step_by(step).collect()
}

/// `256 × log₂ n`, rounded down, and 0 for 0. It uses whole numbers, so that every machine agrees.
fn scaled_log2(n: u32) -> u64 {
    /// How many binary places of the logarithm are worked out.
    const PLACES: u32 = 8;
    /// The `mantissa` is a fixed-point number with so many binary places.
    const POINT: u32 = 30;
    const TWO: u64 = 2 << POINT;

    // n = 2^whole × mantissa, with a mantissa from 1 to 2.
    let whole = n.max(1).ilog2();
    let mut mantissa = (u64::from(n) << POINT) >> whole;
    let mut log = u64::from(whole);
    for _ in 0..PLACES {
        // Squaring doubles the logarithm, which moves its next binary place before the point.
        mantissa = (mantissa * mantissa) >> POINT;
        log *= 2;
        if mantissa >= TWO {
            mantissa /= 2;
            log += 1;
        }
    }
    log
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mastermind::rules::Rules;

    #[test]
    fn the_logarithm_has_eight_binary_places() {
        for n in 1..=SAMPLE as u32 {
            let exact = 256.0 * f64::from(n).log2();
            assert!((exact - scaled_log2(n) as f64 - 0.5).abs() < 0.501, "{n}");
        }
    }

    #[test]
    fn thinning_takes_a_step_without_small_factors() {
        let codes: Vec<Code> = Rules::new(2, 6, 1).unwrap().codes().collect();
        assert_eq!(thinned(&codes, 36), codes);
        assert_eq!(
            thinned(&codes, 18),
            [0, 11, 22, 33].map(|index| codes[index])
        );
    }
}
