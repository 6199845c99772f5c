//! The Elo scale: a player who is 400 points ahead scores ten times as many points as the other.

use std::f64::consts::LN_10;

/// A 95% interval reaches so many standard errors to each side.
pub const Z: f64 = 1.959_964;

/// So many Elo make the odds of scoring e times as high.
pub const ELO_PER_LOG_ODDS: f64 = 400.0 / LN_10;

/// The Elo difference at which a player expects this `share` of the points.
pub fn difference_for(share: f64) -> f64 {
    unsigned_zero(-400.0 * libm::log10(1.0 / share - 1.0))
}

/// `elo`, but 0.0 for -0.0, which would be written with its sign.
pub fn unsigned_zero(elo: f64) -> f64 {
    if elo == 0.0 { 0.0 } else { elo }
}

/// The share of the points that a player expects who is so many Elo ahead.
pub fn share_for(difference: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-difference / ELO_PER_LOG_ODDS))
}
