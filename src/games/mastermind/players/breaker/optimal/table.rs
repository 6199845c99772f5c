//! The answer of every possible code to every guess, worked out once for a search.

use crate::games::mastermind::{
    players::breaker::batch::{self, ANSWERS_PER_BYTE, Batch, ENCODINGS, Lanes, Probe, WIDTH},
    rules::Code,
};

/// A possible code, by its index among the task's possible codes.
pub type CodeIndex = u16;
/// A set of possible codes, from the lowest.
pub type Set = [CodeIndex];
/// A guess, by its index among the search's guesses.
pub type GuessIndex = usize;

pub struct Table {
    /// For each possible code, its index among the guesses.
    as_guess: Vec<GuessIndex>,
    /// For each possible code, a row with its encoded answers to all guesses.
    encoded: Vec<Lanes>,
    /// The same rows with a bit for each answer, as [`batch::tabulate`] describes them.
    marks: Vec<Lanes>,
    /// How many bytes those bits take for one guess.
    planes: usize,
    /// Room for one row of marks.
    seen: Vec<Lanes>,
    /// For each guess, how many different answers it gets from the set that was counted last.
    counts: Vec<Lanes>,
}

impl Table {
    /// The `guesses` are sorted, and all `possible` codes are among them.
    pub fn new(possible: &[Code], guesses: &[Code], answers: &[u8]) -> Table {
        let batches = Batch::all(guesses);
        let planes = answers.len().div_ceil(ANSWERS_PER_BYTE);
        let entries = possible.len() * batches.len();
        let mut encoded = Vec::with_capacity(entries);
        let mut marks = Vec::with_capacity(entries * planes);
        for &code in possible {
            let secret = Probe::new(code);
            batch::tabulate(&batches, &secret, answers, &mut encoded, &mut marks);
        }
        let index_of = |code: &Code| guesses.partition_point(|guess| guess < code);
        Table {
            as_guess: possible.iter().map(index_of).collect(),
            encoded,
            marks,
            planes,
            seen: vec![[0; WIDTH]; batches.len() * planes],
            counts: vec![[0; WIDTH]; batches.len()],
        }
    }

    /// The guess that is this `code`.
    #[inline]
    pub fn as_guess(&self, code: CodeIndex) -> GuessIndex {
        self.as_guess[usize::from(code)]
    }

    /// The encoded answer of `code` to `guess`.
    #[inline]
    pub fn answer(&self, code: CodeIndex, guess: GuessIndex) -> usize {
        let row_length = self.counts.len() * WIDTH;
        let answer = self.encoded.as_flattened()[usize::from(code) * row_length + guess];
        // The remainder changes nothing, but spares a bounds check where the answer is an index.
        usize::from(answer) % ENCODINGS
    }

    /// Whether `guess` gets a different answer from each code in `set`.
    #[inline]
    pub fn tells_apart(&self, set: &Set, guess: GuessIndex) -> bool {
        let answers = set.iter().map(|&code| self.answer(code, guess) as u8);
        batch::count_distinct(answers) == set.len()
    }

    /// The length of a row of marks, on which the work of counting depends.
    pub fn marks_per_code(&self) -> usize {
        self.seen.len()
    }

    /// Counts how many different answers each guess gets from `set`, and returns the greatest count.
    /// [`answer_counts`](Self::answer_counts) then has them all.
    pub fn count_answers(&mut self, set: &Set) -> usize {
        batch::count_answers(
            &self.marks,
            self.planes,
            set,
            &mut self.seen,
            &mut self.counts,
        );
        // The lanes that fill up the last batch get a single answer, so they never raise the result.
        greatest(self.answer_counts()).into()
    }

    /// For each guess, how many different answers it gets from the set that was counted last.
    #[inline]
    pub fn answer_counts(&self) -> &[u8] {
        self.counts.as_flattened()
    }

    /// How many codes of `set` give each encoded answer to `guess`.
    #[inline]
    pub fn part_sizes(&self, set: &Set, guess: GuessIndex) -> [u16; ENCODINGS] {
        let mut sizes = [0; ENCODINGS];
        for &code in set {
            sizes[self.answer(code, guess)] += 1;
        }
        sizes
    }

    /// Cuts `set` into its parts for `guess`, by a counting sort.
    #[inline]
    pub fn partition(&self, set: &Set, guess: GuessIndex) -> Partition {
        let sizes = self.part_sizes(set, guess);
        let mut starts = [0; ENCODINGS + 1];
        for answer in 0..ENCODINGS {
            starts[answer + 1] = starts[answer] + sizes[answer];
        }
        let mut next_free = starts;
        let mut sorted = vec![0; set.len()];
        for &code in set {
            let answer = self.answer(code, guess);
            sorted[usize::from(next_free[answer])] = code;
            next_free[answer] += 1;
        }
        Partition { sorted, starts }
    }
}

/// The greatest of `counts`. The compiler makes vector instructions of this fold.
#[inline]
pub fn greatest(counts: &[u8]) -> u8 {
    counts.iter().fold(0, |most, &count| count.max(most))
}

/// A set that is cut into parts by the answers to one guess.
pub struct Partition {
    /// The codes, sorted by their answers.
    sorted: Vec<CodeIndex>,
    /// For each encoded answer, where its part starts. It ends where the next one starts.
    starts: [u16; ENCODINGS + 1],
}

impl Partition {
    /// The codes that give this encoded `answer`.
    #[inline]
    pub fn part(&self, answer: u8) -> &Set {
        let start = self.starts[usize::from(answer)];
        let end = self.starts[usize::from(answer) + 1];
        &self.sorted[start.into()..end.into()]
    }
}
