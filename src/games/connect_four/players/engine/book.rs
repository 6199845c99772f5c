//! The opening book: exact 7×6 scores, read in place.
//!
//! A book is a sorted list of five-byte big-endian entries, `name << 6 | 32 + score`. A name reads the
//! board as a number in base 3: column by column from the bottom, 1 for a stone of the side to move,
//! 2 for one of the other side, and 0 between columns. Of a position and its mirror image, the
//! smaller name counts.

use super::{node::Node, shape::STANDARD};

/// The most stones whose name fits into an entry.
pub const DEEPEST: i32 = 15;

#[derive(Clone, Copy, Debug)]
pub struct Book<'a>(pub &'a [[u8; 5]]);

impl Book<'_> {
    pub const NONE: Book<'static> = Book(&[]);
    pub const EMBEDDED: Book<'static> = Book(include_bytes!("book.bin").as_chunks().0);

    pub fn score(self, node: &Node) -> Option<i32> {
        if node.stones > DEEPEST || self.0.is_empty() {
            return None;
        }
        let index = self
            .0
            .binary_search_by_key(&name(node), |&entry| unpack(entry).0)
            .ok()?;
        Some(unpack(self.0[index]).1)
    }
}

pub fn name(node: &Node) -> u64 {
    let append = |name: u64, column: usize| {
        let cells = (0..STANDARD.rows).map(|row| 1 << (column as u32 * STANDARD.stride + row));
        cells
            .take_while(|cell| node.all & cell != 0)
            .fold(3 * name, |name, cell| {
                3 * name + 1 + u64::from(node.own & cell == 0)
            })
    };
    (0..STANDARD.columns)
        .fold(0, append)
        .min((0..STANDARD.columns).rfold(0, append))
}

/// The name and the score.
pub fn unpack([a, b, c, d, e]: [u8; 5]) -> (u64, i32) {
    let entry = u64::from_be_bytes([0, 0, 0, a, b, c, d, e]);
    (entry >> 6, (entry & 63) as i32 - 32)
}

#[cfg(any(test, feature = "lab"))]
pub fn pack(name: u64, score: i32) -> [u8; 5] {
    let [_, _, _, entry @ ..] = (name << 6 | (32 + score) as u64).to_be_bytes();
    entry
}

/// A position that has this name.
#[cfg(any(test, feature = "lab"))]
pub fn position(name: u64) -> Node {
    let digits = std::iter::successors(Some(name), |rest| Some(rest / 3))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest % 3);
    // Read from the end, each column comes top first, so that a new stone goes under the others.
    let (mut own, mut all, mut column) = (0, 0, 0);
    for digit in digits {
        if digit == 0 {
            column += 1;
            continue;
        }
        let (cells, bottom) = (
            STANDARD.column[column],
            STANDARD.column[column] & STANDARD.bottom,
        );
        own += (own & cells) + bottom * (2 - digit);
        all += (all & cells) + bottom;
    }
    Node::new(STANDARD, own, all)
}
