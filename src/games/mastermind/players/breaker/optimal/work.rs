//! What each step of the search takes from its budget.
//!
//! The numbers are roughly nanoseconds. Work is counted and not timed, so that the search gives the same
//! guess on every machine.

/// Counting the answers of all guesses for a set of so many `codes`.
pub fn of_counting(codes: usize, marks_per_code: usize) -> i64 {
    (300 + (codes + 4) * marks_per_code) as i64
}

/// Looking through all `guesses` for those that get some number of answers.
pub fn of_looking_through(guesses: usize) -> i64 {
    (guesses / 2) as i64
}

/// Rating so many `guesses` for a set of so many `codes`.
pub fn of_rating(guesses: usize, codes: usize) -> i64 {
    (guesses * (50 + 2 * codes)) as i64
}

/// Cutting a set of so many `codes` into its parts.
pub fn of_partitioning(codes: usize) -> i64 {
    (400 + 12 * codes) as i64
}
