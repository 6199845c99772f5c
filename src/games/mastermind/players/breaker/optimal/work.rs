//! What each step of the search takes from its budget.
//!
//! The numbers are roughly nanoseconds. Work is counted and not timed, so that the search gives the same
//! guess on every machine.

/// Counting the answers of all guesses for a set of so many `codes`.
pub fn of_counting(codes: usize, marks_per_code: usize) -> i64 {
    (300 + (codes + 4) * marks_per_code) as i64
}

/// Looking through all `guesses`, and rating the `candidates` among them for a set of so many `codes`.
pub fn of_rating(candidates: usize, codes: usize, guesses: usize) -> i64 {
    (candidates * (80 + 2 * codes) + guesses) as i64
}

/// Cutting a set of so many `codes` into its parts.
pub fn of_partitioning(codes: usize) -> i64 {
    (400 + 12 * codes) as i64
}
