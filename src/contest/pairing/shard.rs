//! A share of the games, for one of several machines.

use crate::text::WordError;
use std::str::FromStr;

/// Share `index` of `count`, from 1. Its text is `2/5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

impl Shard {
    pub const WHOLE: Shard = Shard { index: 1, count: 1 };

    /// The one of `count` shards that gets the game at this `position` of a contest. Games are dealt two
    /// at a time, so that a share has both seatings.
    pub(super) fn of(position: u64, count: u32) -> Shard {
        let index = 1 + (position / 2 % u64::from(count)) as u32;
        Shard { index, count }
    }

    pub(super) fn has(self, position: u64) -> bool {
        Shard::of(position, self.count) == self
    }
}

impl FromStr for Shard {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Shard, WordError> {
        match word
            .split_once('/')
            .map(|(index, count)| (index.parse(), count.parse()))
        {
            Some((Ok(index), Ok(count))) if (1..=count).contains(&index) => {
                Ok(Shard { index, count })
            }
            _ => Err(WordError::new(word, "a share like 2/5, from 1/N to N/N")),
        }
    }
}
