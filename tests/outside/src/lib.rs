//! Nim: the sides take turns to take from one heap, and whoever takes the last piece wins.

use spielzug::{BoardError, Game, Message, OptionError, Options, Show, Side, Status, Style};
use spielzug::{WordError, players::Search};
use std::{fmt, str::FromStr};

const HEAPS: &str = "heaps of 0 to 255 pieces, like 3,4,5";

/// A board. Its text is the heaps and the side to move: `3,4,5/first`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nim {
    heaps: Vec<u8>,
    mover: Side,
}

/// A move. `2-3` takes three pieces from the second heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    heap: usize,
    pieces: u8,
}

impl Game for Nim {
    type Stone = Side;
    type Move = Take;
    type View = Nim;
    type Computer = Search;

    const NAME: &'static str = "nim";
    const STONES: [Side; 2] = Side::BOTH;
    const CHANCE: bool = false;

    fn start(rules: &Options, _seed: u64) -> Result<Nim, OptionError> {
        rules.only(&["heaps"])?;
        let heaps = rules.read("heaps", read_heaps)?.unwrap_or(vec![3, 4, 5]);
        let mover = Side::First;
        Ok(Nim { heaps, mover })
    }

    fn status(&self) -> Status<Side> {
        if self.heaps.iter().all(|&size| size == 0) {
            Status::Won(self.mover.other())
        } else {
            Status::Turn(self.mover)
        }
    }

    fn view(&self, _stone: Side) -> Nim {
        self.clone()
    }

    fn legal_moves(&self) -> Vec<Take> {
        let takes = |(heap, &size)| (1..=size).map(move |pieces| Take { heap, pieces });
        (1..).zip(&self.heaps).flat_map(takes).collect()
    }

    fn play(&self, take: Take) -> Result<Nim, Message> {
        if self.status().is_over() {
            return Err(Message::NotYourTurn);
        }
        if !self.legal_moves().contains(&take) {
            return Err(Message::NoSuchMove);
        }
        let mut heaps = self.heaps.clone();
        heaps[take.heap - 1] -= take.pieces;
        let mover = self.mover.other();
        Ok(Nim { heaps, mover })
    }
}

impl Show for Nim {
    fn draw(&self, _viewer: Side, _style: Style) -> String {
        let line = |(heap, &size): (usize, &u8)| format!("{heap}: {}\n", "|".repeat(size.into()));
        (1..).zip(&self.heaps).map(line).collect()
    }
}

fn read_heaps(text: &str) -> Result<Vec<u8>, WordError> {
    let heaps: Result<_, _> = text.split(',').map(str::parse).collect();
    heaps.map_err(|_| WordError::new(text, HEAPS))
}

impl FromStr for Nim {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Nim, BoardError> {
        let (heaps, mover) = text.split_once('/').unwrap_or((text, ""));
        let no_mover = BoardError::unreadable(heaps.len() + 1, "/first or /second");
        Ok(Nim {
            heaps: read_heaps(heaps).map_err(|_| BoardError::unreadable(1, HEAPS))?,
            mover: mover.parse().map_err(|_| no_mover)?,
        })
    }
}

impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let heaps: Vec<String> = self.heaps.iter().map(u8::to_string).collect();
        write!(f, "{}/{}", heaps.join(","), self.mover)
    }
}

impl FromStr for Take {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Take, WordError> {
        let (heap, pieces) = word.split_once('-').unwrap_or((word, ""));
        match (heap.parse(), pieces.parse()) {
            (Ok(heap), Ok(pieces)) => Ok(Take { heap, pieces }),
            _ => Err(WordError::new(word, "a move like 2-3")),
        }
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.heap, self.pieces)
    }
}
