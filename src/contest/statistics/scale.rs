//! The Elo scale: a player who is 400 points ahead scores ten times as many points as the other.

use std::f64::consts::LN_10;

/// A 95% interval reaches so many standard errors to each side.
pub const Z: f64 = 1.959_964;

/// So many Elo make the odds of scoring e times as high.
pub const ELO_PER_LOG_ODDS: f64 = 400.0 / LN_10;

/// The Elo difference at which a player expects this `share` of the points.
pub fn difference_for(share: f64) -> f64 {
    // Subtracting from zero, and not negating, keeps an even score from being written as -0.0.
    0.0 - 400.0 * libm::log10(1.0 / share - 1.0)
}

/// The share of the points that a player expects who is so many Elo ahead.
pub fn share_for(difference: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-difference / ELO_PER_LOG_ODDS))
}
