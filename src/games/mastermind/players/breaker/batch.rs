//! Scores one code against 64 guesses at once.
//!
//! The loops are plain, and the compiler turns them into vector instructions: once for each set named
//! in `multiversion`, which picks among them at run time. `Code::feedback` is their slow twin.

use crate::games::mastermind::rules::{Code, Feedback, Rules};
use multiversion::multiversion;

pub const WIDTH: usize = 64;
pub type Lanes<T = u8> = [T; WIDTH];

/// A `Feedback` as a byte below 64: `8 × (exact + misplaced) + exact`.
pub fn byte(answer: Feedback) -> u8 {
    8 * (answer.exact + answer.misplaced) + answer.exact
}

/// 64 guesses, turned on their side.
pub struct Batch {
    /// For each place, each guess's colour there.
    pins: [Lanes; 6],
    /// For each colour, eight times how often each guess has it.
    counts: [Lanes; 10],
}

/// A secret, in the form that a `Batch` needs.
#[derive(Clone, Copy)]
pub struct Probe {
    places: usize,
    pins: [u8; 6],
    /// For each place: eight times how often its colour occurs, if this is the first of them; else 0.
    counts: [u8; 6],
}

impl Probe {
    pub fn new(code: Code) -> Probe {
        let (mut probe, mut counts) = (
            Probe {
                places: code.pins().len(),
                pins: [0; 6],
                counts: [0; 6],
            },
            code.counts(),
        );
        for (place, &color) in code.pins().iter().enumerate() {
            probe.pins[place] = color;
            probe.counts[place] = 8 * std::mem::take(&mut counts[usize::from(color)]);
        }
        probe
    }
}

impl Batch {
    /// The last batch is filled up with guesses without pins.
    pub fn all(guesses: &[Code]) -> Vec<Batch> {
        let batch = |guesses: &[Code]| {
            let mut batch = Batch {
                pins: [[0; WIDTH]; 6],
                counts: [[0; WIDTH]; 10],
            };
            for (lane, guess) in guesses.iter().enumerate() {
                for (place, &color) in guess.pins().iter().enumerate() {
                    batch.pins[place][lane] = color;
                    batch.counts[usize::from(color)][lane] += 8;
                }
            }
            batch
        };
        guesses.chunks(WIDTH).map(batch).collect()
    }

    #[inline(always)]
    fn answers(&self, secret: &Probe) -> Lanes {
        let mut answers = [0_u8; WIDTH];
        for place in 0..secret.places.min(6) {
            let (color, count) = (secret.pins[place], secret.counts[place]);
            let (pins, counts) = (&self.pins[place], &self.counts[usize::from(color)]);
            answers = each(|lane| {
                answers[lane]
                    .wrapping_add(u8::from(pins[lane] == color))
                    .wrapping_add(counts[lane].min(count))
            });
        }
        answers
    }
}

#[inline(always)]
fn each<T: Copy + Default>(lane: impl Fn(usize) -> T) -> Lanes<T> {
    let mut lanes = [T::default(); WIDTH];
    for (index, value) in lanes.iter_mut().enumerate() {
        *value = lane(index);
    }
    lanes
}

/// The answers of `rules` as bytes, the winning one last.
pub fn bytes(rules: Rules) -> Vec<u8> {
    rules.answers().map(byte).collect()
}

/// Fills `sizes` with the number of `secrets` that give each of the `answers` to each guess.
#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn count_parts(batch: &Batch, secrets: &[Probe], answers: &[u8], sizes: &mut [Lanes<u32>]) {
    sizes.fill([0; WIDTH]);
    // A byte counts up to 255.
    for secrets in secrets.chunks(255) {
        let mut small = [[0_u8; WIDTH]; 27];
        for secret in secrets {
            let given = batch.answers(secret);
            for (count, &answer) in small.iter_mut().zip(answers) {
                *count = each(|lane| count[lane].wrapping_add(u8::from(given[lane] == answer)));
            }
        }
        for (size, count) in sizes.iter_mut().zip(&small) {
            *size = each(|lane| size[lane].wrapping_add(count[lane].into()));
        }
    }
}

/// Appends the answers of `secret` to all guesses, to `given` as bytes, and to `marks` as bits: for each
/// eight of the `answers`, a byte per guess with the bit of the one that it gets.
#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn tabulate(
    batches: &[Batch],
    secret: &Probe,
    answers: &[u8],
    given: &mut Vec<Lanes>,
    marks: &mut Vec<Lanes>,
) {
    for batch in batches {
        let bytes = batch.answers(secret);
        given.push(bytes);
        for eight in answers.chunks(8) {
            let mut mark = [0_u8; WIDTH];
            for (bit, &answer) in eight.iter().enumerate() {
                mark = each(|lane| mark[lane] | if bytes[lane] == answer { 1 << bit } else { 0 });
            }
            marks.push(mark);
        }
    }
}

/// For each guess, how many different answers it gets from the secrets in `set`. `marks` has a row for
/// each secret, and in it `planes` lanes of marks for each batch.
#[multiversion(targets("x86_64+avx512bw+avx512vl+avx512bitalg", "x86_64+avx2"))]
pub fn count_answers(
    marks: &[Lanes],
    planes: usize,
    set: &[u16],
    seen: &mut [Lanes],
    counts: &mut [Lanes],
) {
    let width = seen.len();
    seen.fill([0; WIDTH]);
    for four in set.chunks(4) {
        let [a, b, c, d] = [0, 1, 2, 3]
            .map(|index| &marks[usize::from(four[index.min(four.len() - 1)]) * width..][..width]);
        for (index, seen) in seen.iter_mut().enumerate() {
            *seen = each(|lane| {
                seen[lane] | a[index][lane] | b[index][lane] | c[index][lane] | d[index][lane]
            });
        }
    }
    for (count, planes) in counts.iter_mut().zip(seen.chunks(planes)) {
        *count = [0; WIDTH];
        for plane in planes {
            *count = each(|lane| count[lane].wrapping_add(plane[lane].count_ones() as u8));
        }
    }
}
