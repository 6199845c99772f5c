//! The review of a recorded game, as data for its replay.

use crate::{
    contest::{
        Record, Seat,
        review::{self, Decision, Mistake, Summary},
        verify::ReplayedLeg,
    },
    game::{Limits, registry::Reviewer, review::Verdict},
    text::{Style, Translated},
};
use serde::Serialize;

/// A replay marks every mistake, and not only the worst ones.
const ALL: usize = usize::MAX;

/// One part for each seat that was reviewed.
pub type GameReview = Vec<SeatReview>;

#[derive(Serialize)]
pub struct SeatReview {
    seat: Seat,
    best: u64,
    inaccuracies: u64,
    blunders: u64,
    out_of_reach: u64,
    is_estimate: bool,
    mistakes: Vec<MarkedMove>,
}

#[derive(Serialize)]
struct MarkedMove {
    /// Both count from 1.
    leg: usize,
    number: Option<usize>,
    is_blunder: bool,
    /// What was wrong, with the better move.
    text: Translated,
}

/// Reviews the moves of these `seats`. `None` if the stop signal of the `limits` has cut that short.
pub fn of_game(
    record: &Record,
    legs: &[ReplayedLeg],
    seats: &[Seat],
    reviewer: Reviewer,
    limits: &Limits,
) -> Option<GameReview> {
    if limits.is_stopped() {
        return None;
    }
    let review_in =
        |decision: &Decision, style| reviewer(&decision.board, &decision.played, limits, style);
    let mark = |Mistake { decision, review }: &Mistake| {
        let text = |style| match style == Style::default() {
            true => Some(review.text.clone()),
            false => Some(review_in(decision, style).ok()??.text),
        };
        Some(MarkedMove {
            leg: decision.leg,
            number: decision.number,
            is_blunder: review.verdict == Verdict::Blunder,
            text: Translated::if_any(text)?,
        })
    };
    let of_seat = |&seat: &Seat| {
        let summary = review::decisions(record, legs, seat)
            .iter()
            .map(|leg| Summary::of(leg, ALL, |decision| review_in(decision, Style::default())))
            .fold(Summary::default(), |sum, leg| sum.joined(leg, ALL));
        SeatReview {
            seat,
            best: summary.best,
            inaccuracies: summary.inaccuracies,
            blunders: summary.blunders,
            out_of_reach: summary.out_of_reach,
            is_estimate: summary.is_estimate,
            mistakes: summary.worst.iter().filter_map(mark).collect(),
        }
    };
    let review = seats.iter().map(of_seat).collect();
    (!limits.is_stopped()).then_some(review)
}
