//! A share of the games, for one of several machines.

use crate::{contest::Fixture, text::WordError};
use std::str::FromStr;

/// Share `index` of `count`, from 1. Its text is `2/5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

impl Shard {
    pub const WHOLE: Shard = Shard { index: 1, count: 1 };

    /// This shard's games. They are dealt two at a time, so that a share has both seatings.
    pub(super) fn select(
        self,
        fixtures: impl Iterator<Item = Fixture>,
    ) -> impl Iterator<Item = Fixture> {
        let owners = (1..=self.count).flat_map(|index| [index, index]).cycle();
        let own = fixtures
            .zip(owners)
            .filter(move |&(_, owner)| owner == self.index);
        own.map(|(fixture, _)| fixture)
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
