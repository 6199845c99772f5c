//! Exact fractions, so that no rule depends on how a float is rounded.

use crate::{
    game::notation::{self, number},
    text::WordError,
};
use nom::{
    Parser,
    branch::alt,
    character::complete::{char, digit1},
    sequence::separated_pair,
};
use std::{fmt, str::FromStr};

/// A fraction in lowest terms. It is read from `3/2` or `1.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    pub(crate) numerator: u32,
    pub(crate) denominator: u32,
}

/// The greatest common divisor, by Euclid's algorithm.
fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Fraction {
    /// The fraction `numerator / denominator`, or `None` if the denominator is 0.
    pub fn new(numerator: u32, denominator: u32) -> Option<Fraction> {
        if denominator == 0 {
            return None;
        }
        let divisor = gcd(numerator, denominator);
        Some(Fraction {
            numerator: numerator / divisor,
            denominator: denominator / divisor,
        })
    }

    /// This fraction of `whole`, rounded down. A result that is too large becomes `u32::MAX`.
    pub fn of(self, whole: u32) -> u32 {
        let product = u64::from(whole) * u64::from(self.numerator);
        let part = product / u64::from(self.denominator);
        u32::try_from(part).unwrap_or(u32::MAX)
    }

    /// The number with these digits after its point: 1 and "25" give 125/100, which is 5/4.
    /// Returns `None` if there are too many digits for a `u32`.
    fn from_decimal(whole: u32, decimals: &str) -> Option<Fraction> {
        let decimals = decimals.trim_end_matches('0');
        if decimals.is_empty() {
            return Fraction::new(whole, 1);
        }
        let denominator = 10_u32.checked_pow(decimals.len() as u32)?;
        let after_point = decimals.parse().ok()?;
        let numerator = whole.checked_mul(denominator)?.checked_add(after_point)?;
        Fraction::new(numerator, denominator)
    }
}

impl FromStr for Fraction {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Fraction, WordError> {
        let ratio = separated_pair(number(), char('/'), number())
            .map_opt(|(numerator, denominator)| Fraction::new(numerator, denominator));
        let decimal = separated_pair(number(), char('.'), digit1)
            .map_opt(|(whole, decimals)| Fraction::from_decimal(whole, decimals));
        let integer = number().map_opt(|whole| Fraction::new(whole, 1));
        let fraction = alt((ratio, decimal, integer));
        notation::word(word, fraction, "a fraction like 1.5 or \"3/2\"")
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}
