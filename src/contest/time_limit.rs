//! A time limit, as people write it.

use crate::text::WordError;
use std::{ops::RangeInclusive, str::FromStr, time::Duration};

const MILLISECONDS: RangeInclusive<u64> = 1..=3_600_000;

/// A time such as `1s` or `500ms`. A bare number is in seconds.
#[derive(Clone, Copy, Debug)]
pub struct TimeLimit {
    pub ms: u64,
    has_unit: bool,
}

impl TimeLimit {
    /// Whoever writes `1000` may well mean milliseconds.
    pub fn warning(self) -> Option<String> {
        if self.has_unit {
            return None;
        }
        let number = Duration::from_millis(self.ms).as_secs_f64();
        Some(format!(
            "{number} has no unit, and is read as seconds; write {number}s or {number}ms"
        ))
    }
}

impl FromStr for TimeLimit {
    type Err = WordError;

    fn from_str(word: &str) -> Result<TimeLimit, WordError> {
        let text = word.trim().to_lowercase().replace(',', ".");
        let (time, has_unit) = match text.parse() {
            Ok(seconds) => (Duration::try_from_secs_f64(seconds).ok(), false),
            Err(_) => (humantime::parse_duration(&text).ok(), true),
        };
        match time.map(|time| u64::try_from(time.as_millis())) {
            Some(Ok(ms)) if MILLISECONDS.contains(&ms) => Ok(TimeLimit { ms, has_unit }),
            _ => Err(WordError::new(
                word,
                "a time from 1ms to 1h, such as 500ms or 2s",
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_read_as_people_write_them() {
        let read = |word: &str| word.parse().ok().map(|time: TimeLimit| time.ms);
        assert_eq!(
            ["500ms", " 2 S", "1,5", "1h"].map(read),
            [500, 2000, 1500, 3_600_000].map(Some)
        );
        assert_eq!(["0", "-1", "61m", "soon", "nan"].map(read), [None; 5]);
    }
}
