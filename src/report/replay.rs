//! A recorded game as data for the report's page.

use super::story::{self, Seating};
use crate::{
    contest::{BySeat, Reason, Record, Seat, verify::ReplayedLeg},
    game::registry::Position,
};
use serde::Serialize;

/// About what a frame takes in JSON beside its two texts.
const FRAME_OVERHEAD: usize = 16;

#[derive(Serialize)]
pub struct Replay {
    id: String,
    players: BySeat<String>,
    winner: Option<Seat>,
    forfeit: Option<Reason>,
    legs: Vec<Leg>,
}

#[derive(Serialize)]
struct Leg {
    seats: [Seating; 2],
    frames: Vec<Frame>,
}

/// A board with its facts, as the change from the frame before, since most of the text stays.
#[derive(Debug, PartialEq, Eq)]
struct Frame {
    /// How much of the text before is kept, at its start and at its end. These count UTF-16 units,
    /// as JavaScript does.
    kept_start: usize,
    kept_end: usize,
    /// What goes between those two parts.
    middle: String,
    /// The move that led here, with its stone and its details.
    caption: String,
}

/// Writes an array, since the names of the fields would take more room than their values.
impl Serialize for Frame {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.kept_start, self.kept_end, &self.middle, &self.caption).serialize(serializer)
    }
}

impl Replay {
    pub fn new(record: &Record, legs: &[ReplayedLeg]) -> Replay {
        let leg = |(index, leg)| Leg {
            seats: story::seating(record, leg, index),
            frames: frames(leg),
        };
        Replay {
            id: record.fixture.to_string(),
            players: record.players.clone(),
            winner: record.winner,
            forfeit: record.forfeit.as_ref().map(|forfeit| forfeit.fault.reason),
            legs: legs.iter().enumerate().map(leg).collect(),
        }
    }

    /// About how many bytes it takes in JSON.
    pub fn size(&self) -> usize {
        let frames = self.legs.iter().flat_map(|leg| &leg.frames);
        frames
            .map(|frame| FRAME_OVERHEAD + frame.middle.len() + frame.caption.len())
            .sum()
    }
}

/// The text from which a page draws a board.
pub fn with_facts(board: &Position) -> String {
    format!("{board}{}", board.erased().facts().as_suffix())
}

fn frames(leg: &ReplayedLeg) -> Vec<Frame> {
    let mut before = with_facts(&leg.start);
    let mut frames = vec![Frame::between("", &before, String::new())];
    for played in &leg.moves {
        let after = with_facts(&played.board);
        frames.push(Frame::between(&before, &after, played.to_string()));
        before = after;
    }
    frames
}

impl Frame {
    fn between(before: &str, after: &str, caption: String) -> Frame {
        let start = shared_bytes(before.chars(), after.chars());
        let (kept_start, rest) = after.split_at(start);
        let end = shared_bytes(before[start..].chars().rev(), rest.chars().rev());
        let (middle, kept_end) = rest.split_at(rest.len() - end);
        Frame {
            kept_start: kept_start.encode_utf16().count(),
            kept_end: kept_end.encode_utf16().count(),
            middle: middle.into(),
            caption,
        }
    }
}

/// The length in bytes of the characters that two texts share before they first differ.
fn shared_bytes(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
    a.zip(b)
        .take_while(|(a, b)| a == b)
        .map(|(a, _)| a.len_utf8())
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_holds_only_what_has_changed() {
        let change = |before, after| {
            let frame = Frame::between(before, after, String::new());
            (frame.kept_start, frame.middle, frame.kept_end)
        };
        assert_eq!(change("..../....", "..../.r.."), (6, "r".into(), 2));
        assert_eq!(change("aa", "aaa"), (2, "a".into(), 0));
        // A judge's board may have any characters, and these two begin with the same byte.
        assert_eq!(change("🂡ä○", "🂡ö○"), (2, "ö".into(), 1));
    }
}
