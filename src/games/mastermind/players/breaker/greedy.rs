//! Guesses that look one answer ahead.

use super::{
    Breaker, Task,
    batch::{self, Batch, Lanes, Probe, WIDTH},
};
use crate::games::mastermind::rules::Code;

/// The most pairs of a guess and a code that one choice scores. Knuth's moves depend on this number.
const PAIRS: usize = 3_000_000_000;
/// The spread of the answers shows in a sample of this many codes.
const SAMPLE: usize = 6000;

/// Every `step`th item, with as small a `step` as leaves `most` at most. The step has no factor in
/// common with any number of colours, so that the last pins still vary.
fn thinned(codes: &[Code], most: usize) -> Vec<Code> {
    let step = (codes.len().div_ceil(most)..)
        .find(|step| [2, 3, 5, 7].iter().all(|prime| step % prime != 0));
    codes.iter().copied().step_by(step.unwrap_or(1)).collect()
}

/// `n × log₂ n` in 256ths, in whole numbers so that every machine agrees.
fn weight(n: u32) -> u64 {
    let whole = n.max(1).ilog2();
    // Squaring a number between 1 and 2 moves the next bit of its logarithm before the point.
    let (_, log) = (0..8).fold(
        (u64::from(n) << 30 >> whole, u64::from(whole)),
        |(number, log), _| {
            let square = (number * number) >> 30;
            (square >> (square >> 31), 2 * log + (square >> 31))
        },
    );
    u64::from(n) * log
}

impl Breaker {
    /// The guess whose largest part is smallest; of several, a possible code; of several, the lowest.
    pub fn knuth(&self, task: Task) -> Option<Code> {
        self.least(task, task.possible, |sizes| {
            let largest = sizes.iter().fold([0; WIDTH], |most: Lanes<u32>, size| {
                std::array::from_fn(|lane| most[lane].max(size[lane]))
            });
            largest.map(u64::from)
        })
    }

    /// The guess whose answer tells the most. With two guesses left, the one with the most answers,
    /// since each answer then finds one code.
    pub(super) fn most_telling(&self, task: Task) -> Option<Code> {
        let secrets = thinned(task.possible, SAMPLE);
        let last_chance = task.view.guesses_left() == 2;
        let weights: Vec<u64> = (0..=secrets.len() as u32)
            .map(|size| {
                if last_chance {
                    u64::from(size == 0)
                } else {
                    weight(size)
                }
            })
            .collect();
        self.least(task, &secrets, |sizes| {
            std::array::from_fn(|lane| sizes.iter().map(|size| weights[size[lane] as usize]).sum())
        })
    }

    /// The guess for which `judge` gives the least, from the sizes of the parts that it cuts `secrets` into.
    fn least(
        &self,
        task: Task,
        secrets: &[Code],
        judge: impl Fn(&[Lanes<u32>]) -> Lanes<u64>,
    ) -> Option<Code> {
        let probes: Vec<Probe> = secrets.iter().copied().map(Probe::new).collect();
        let mut sizes = vec![[0; WIDTH]; self.answers.len()];
        let mut best_of = |guesses: &[Code], batches: &[Batch]| {
            let in_time = guesses
                .chunks(WIDTH)
                .zip(batches)
                .take_while(|_| !task.stop.is_raised());
            let bests = in_time.filter_map(|(guesses, batch)| {
                batch::count_parts(batch, &probes, &self.answers, &mut sizes);
                let (verdicts, wins) = (judge(&sizes), sizes.last()?);
                let keys = (0..guesses.len()).map(|lane| {
                    verdicts[lane] << 7 | u64::from(wins[lane] == 0) << 6 | lane as u64
                });
                keys.min()
                    .map(|key| (key >> 6, guesses[key as usize % WIDTH]))
            });
            bests.min().map(|(_, guess)| guess)
        };
        let best = if let Some(guess) = task.tells_all() {
            Some(guess)
        } else if secrets.len() < 100 {
            // Sorting out equal guesses would take longer than scoring them.
            best_of(self.codes(), self.batches())
        } else {
            let symmetry = task.symmetry();
            let distinct: Vec<Code> = self
                .useful(task)
                .filter(|&guess| symmetry.is_lowest(guess))
                .collect();
            let guesses = thinned(&distinct, PAIRS / secrets.len());
            best_of(&guesses, &Batch::all(&guesses))
        };
        best.or(task.possible.first().copied())
    }
}
