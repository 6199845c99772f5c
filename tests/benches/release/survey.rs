//! Works out the whole strategy of `best` for 4 pins and 6 colours, and prints its number of guesses.
//! This file is also built as a program of the release.

use spielzug::mastermind::{Computer, Rules};

/// Prints the guesses for all codes together.
pub fn main() {
    let found = Computer::Best.survey(Rules::default(), 0);
    let by_round = found.iter().zip(1..).map(|(codes, round)| codes * round);
    println!("{}", by_round.sum::<usize>());
}
