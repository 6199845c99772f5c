//! A time limit, as people write it.

use crate::text::WordError;
use std::{str::FromStr, time::Duration};

/// An hour.
const MAX_MS: u64 = 3_600_000;

/// A time such as `1s` or `500ms`. A bare number is in seconds.
#[derive(Clone, Copy, Debug)]
pub struct TimeLimit {
    pub ms: u64,
    has_unit: bool,
}

impl TimeLimit {
    /// Reads a reserve, which may also be 0.
    pub fn read_reserve(word: &str) -> Result<TimeLimit, WordError> {
        let expected = "a time of up to 1h, such as 0s or 30s";
        TimeLimit::read(word).ok_or_else(|| WordError::new(word, expected))
    }

    fn read(word: &str) -> Option<TimeLimit> {
        let text = word.trim().to_lowercase().replace(',', ".");
        let (time, has_unit) = match text.parse() {
            Ok(seconds) => (Duration::try_from_secs_f64(seconds).ok()?, false),
            Err(_) => (humantime::parse_duration(&text).ok()?, true),
        };
        let ms = u64::try_from(time.as_millis()).ok()?;
        (ms <= MAX_MS).then_some(TimeLimit { ms, has_unit })
    }

    /// Whoever writes `1000` may well mean milliseconds.
    pub fn warning(self) -> Option<String> {
        if self.has_unit || self.ms == 0 {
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
        let time = TimeLimit::read(word).filter(|time| time.ms > 0);
        time.ok_or_else(|| WordError::new(word, "a time from 1ms to 1h, such as 500ms or 2s"))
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
