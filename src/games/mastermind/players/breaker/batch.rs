//! Scores one code against 64 guesses at once.
//!
//! Each guess of a batch has a *lane*: its index in an array of 64 numbers. The loops over lanes are
//! plain, and the compiler turns them into vector instructions. It does so once for each instruction
//! set that `multiversion` names, which picks among them at run time. `Code::feedback` is their slow
//! twin, and the tests compare the two.

use crate::games::mastermind::rules::{Code, Feedback, MAX_COLOR, MAX_PINS};
use multiversion::multiversion;
use std::mem;

/// How many guesses a batch holds.
pub const WIDTH: usize = 64;
/// Every encoded answer is less than this.
pub const ENCODINGS: usize = 64;
/// A byte has a bit for each of so many answers.
pub const ANSWERS_PER_BYTE: usize = 8;
/// How many different answers the largest game has.
const MAX_ANSWERS: usize = 27;
/// What a pin of a right colour adds to an encoded answer.
const SHARED_PIN: u8 = 8;

/// A number for each guess of a batch.
pub type Lanes<T = u8> = [T; WIDTH];

/// An answer as one byte. In this form, it can be added up pin by pin.
///
/// ```text
/// bit   7 6   5 4 3               2 1 0
///       0 0   exact + misplaced   exact
/// ```
pub fn encode(answer: Feedback) -> u8 {
    SHARED_PIN * (answer.exact + answer.misplaced) + answer.exact
}

/// How many of these encoded `answers` are different. Each sets a bit of its own in one number.
pub fn count_distinct(answers: impl Iterator<Item = u8>) -> usize {
    let seen = answers.fold(0_u64, |seen, answer| seen | (1 << answer));
    seen.count_ones() as usize
}

/// Up to 64 guesses, arranged by place and by colour.
pub struct Batch {
    /// For each place, the colour that each guess has there.
    pins: [Lanes; MAX_PINS],
    /// For each colour, how often each guess has it, times [`SHARED_PIN`].
    counts: [Lanes; MAX_COLOR + 1],
}

/// A secret code, in the form in which a [`Batch`] is scored against it.
#[derive(Clone, Copy)]
pub struct Probe {
    length: usize,
    pins: [u8; MAX_PINS],
    /// For each place, how often its colour occurs, times [`SHARED_PIN`]. Where a colour is repeated
    /// this is 0, so that each colour counts once.
    counts: [u8; MAX_PINS],
}

impl Probe {
    pub fn new(code: Code) -> Probe {
        let mut probe = Probe {
            length: code.pins().len(),
            pins: [0; MAX_PINS],
            counts: [0; MAX_PINS],
        };
        let mut uncounted = code.color_counts();
        for (place, &color) in code.pins().iter().enumerate() {
            let count = mem::take(&mut uncounted[usize::from(color)]);
            probe.pins[place] = color;
            probe.counts[place] = SHARED_PIN * count;
        }
        probe
    }
}

impl Batch {
    /// All of `guesses`, in batches. The last batch is filled up with guesses that have no pins.
    pub fn all(guesses: &[Code]) -> Vec<Batch> {
        guesses.chunks(WIDTH).map(Batch::new).collect()
    }

    fn new(guesses: &[Code]) -> Batch {
        let mut batch = Batch {
            pins: [[0; WIDTH]; MAX_PINS],
            counts: [[0; WIDTH]; MAX_COLOR + 1],
        };
        for (lane, guess) in guesses.iter().enumerate() {
            for (place, &color) in guess.pins().iter().enumerate() {
                batch.pins[place][lane] = color;
                batch.counts[usize::from(color)][lane] += SHARED_PIN;
            }
        }
        batch
    }

    /// The encoded answer of `secret` to each guess.
    ///
    /// No sum in this module overflows. They use `wrapping_add` because a check for overflow would
    /// keep the compiler from using vectors.
    #[inline(always)]
    fn answers(&self, secret: &Probe) -> Lanes {
        let mut answers = [0_u8; WIDTH];
        // The `min` changes nothing, but shows the compiler that no index is out of bounds.
        for place in 0..secret.length.min(MAX_PINS) {
            let color = secret.pins[place];
            let count = secret.counts[place];
            let guessed_colors = &self.pins[place];
            let guessed_counts = &self.counts[usize::from(color)];
            answers = each_lane(|lane| {
                let exact = u8::from(guessed_colors[lane] == color);
                let shared = guessed_counts[lane].min(count);
                answers[lane].wrapping_add(exact).wrapping_add(shared)
            });
        }
        answers
    }
}

/// Like `std::array::from_fn`, but always inlined, so that it uses its caller's instruction set.
#[inline(always)]
fn each_lane<T: Copy + Default>(value_at: impl Fn(usize) -> T) -> Lanes<T> {
    let mut lanes = [T::default(); WIDTH];
    for (lane, value) in lanes.iter_mut().enumerate() {
        *value = value_at(lane);
    }
    lanes
}

/// Works out the sizes of the parts into which each guess cuts the `secrets`. Afterwards,
/// `sizes[n][lane]` is the number of secrets that give `answers[n]` to the guess in that lane.
#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn count_parts(batch: &Batch, secrets: &[Probe], answers: &[u8], sizes: &mut [Lanes<u32>]) {
    sizes.fill([0; WIDTH]);
    // Counting in bytes is fastest, so the secrets are taken in chunks that a byte can count.
    for chunk in secrets.chunks(u8::MAX.into()) {
        let mut counts = [[0_u8; WIDTH]; MAX_ANSWERS];
        for secret in chunk {
            let given = batch.answers(secret);
            for (count, &answer) in counts.iter_mut().zip(answers) {
                *count =
                    each_lane(|lane| count[lane].wrapping_add(u8::from(given[lane] == answer)));
            }
        }
        for (size, count) in sizes.iter_mut().zip(&counts) {
            *size = each_lane(|lane| size[lane].wrapping_add(count[lane].into()));
        }
    }
}

/// Appends the answers of `secret` to all guesses to two lists. `encoded` gets them as they are.
///
/// `marks` gets each as a single bit among as many as there are `answers`. Those bits are spread over
/// several bytes, which are called planes. With 14 answers, a guess that gets `answers[9]` has these:
///
/// ```text
/// answer   7 6 5 4 3 2 1 0     - - 13 12 11 10 9 8
/// bit      0 0 0 0 0 0 0 0     0 0  0  0  0  0 1 0
///          plane 0             plane 1
/// ```
#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn tabulate(
    batches: &[Batch],
    secret: &Probe,
    answers: &[u8],
    encoded: &mut Vec<Lanes>,
    marks: &mut Vec<Lanes>,
) {
    for batch in batches {
        let given = batch.answers(secret);
        encoded.push(given);
        for answers_of_plane in answers.chunks(ANSWERS_PER_BYTE) {
            let mut plane = [0_u8; WIDTH];
            for (bit, &answer) in answers_of_plane.iter().enumerate() {
                plane = each_lane(|lane| {
                    let mark = if given[lane] == answer { 1 << bit } else { 0 };
                    plane[lane] | mark
                });
            }
            marks.push(plane);
        }
    }
}

/// Fills `counts` with the number of different answers that each guess gets from the secrets in `set`.
///
/// `marks` has a row for each secret, as [`tabulate`] makes them, with so many `planes` for each batch.
/// Joining the rows with OR leaves one bit for each answer that occurs. `seen` is room for that row.
#[multiversion(targets("x86_64+avx512bw+avx512vl+avx512bitalg", "x86_64+avx2"))]
pub fn count_answers(
    marks: &[Lanes],
    planes: usize,
    set: &[u16],
    seen: &mut [Lanes],
    counts: &mut [Lanes],
) {
    let row_length = seen.len();
    let row = |secret: u16| &marks[usize::from(secret) * row_length..][..row_length];
    seen.fill([0; WIDTH]);
    // Four rows at a time save loads and stores. A short last chunk repeats its last row.
    for chunk in set.chunks(4) {
        let last = chunk.len() - 1;
        let [a, b, c, d] = [0, 1, 2, 3].map(|index| row(chunk[index.min(last)]));
        for (index, seen) in seen.iter_mut().enumerate() {
            *seen = each_lane(|lane| {
                seen[lane] | a[index][lane] | b[index][lane] | c[index][lane] | d[index][lane]
            });
        }
    }
    for (count, planes_of_batch) in counts.iter_mut().zip(seen.chunks(planes)) {
        *count = [0; WIDTH];
        for plane in planes_of_batch {
            *count = each_lane(|lane| count[lane].wrapping_add(plane[lane].count_ones() as u8));
        }
    }
}
