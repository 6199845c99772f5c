//! The opening book: exact 7×6 scores, read in place.
//!
//! A book is a sorted list of entries of five bytes, the highest byte first:
//!
//! ```text
//!  39                     6 5          0
//! | key                    | 32 + score |
//! ```
//!
//! A key reads the board as a number in base 3: column by column from the bottom, 1 for a stone of
//! the side to move, 2 for one of the other side, and 0 between columns. Of a position and its mirror
//! image, the smaller key counts.

use super::{cells::Cells, node::Node, shape::STANDARD};

/// The most stones that a position can have if its key is to fit into an entry.
pub const MAX_STONES: i32 = 15;

const SCORE_BITS: u32 = 6;
/// This is added to a score, so that what is stored is never negative.
const SCORE_OFFSET: i32 = 32;

// The digits of a key.
const BASE: u64 = 3;
const NEXT_COLUMN: u64 = 0;
const OWN_STONE: u64 = 1;
const OTHER_STONE: u64 = 2;

type Entry = [u8; 5];

#[derive(Clone, Copy, Debug)]
pub struct Book<'a>(pub &'a [Entry]);

impl Book<'_> {
    pub const NONE: Book<'static> = Book(&[]);
    pub const EMBEDDED: Book<'static> = Book(include_bytes!("book.bin").as_chunks().0);

    /// The exact score of `node`, if the book has it.
    pub fn score<const W: usize>(self, node: &Node<W>) -> Option<i32> {
        let Book(entries) = self;
        if node.stones > MAX_STONES || entries.is_empty() {
            return None;
        }
        let found = entries.binary_search_by_key(&key(node), |&entry| unpack(entry).0);
        let (_, score) = unpack(entries[found.ok()?]);
        Some(score)
    }
}

/// The key under which the book keeps `node` and its mirror image.
pub fn key<const W: usize>(node: &Node<W>) -> u64 {
    let append = |key, column| append_column(key, node, column);
    let from_the_left = (0..STANDARD.columns).fold(0, append);
    let from_the_right = (0..STANDARD.columns).rev().fold(0, append);
    from_the_left.min(from_the_right)
}

/// `key`, followed by the digits for one column of `node`.
fn append_column<const W: usize>(key: u64, node: &Node<W>, column: usize) -> u64 {
    (0..STANDARD.rows)
        .map(|row| Cells::from_bits(1 << (STANDARD.first_bit(column) + row)))
        .take_while(|&cell| node.all.meets(cell))
        .map(|cell| {
            if node.own.meets(cell) {
                OWN_STONE
            } else {
                OTHER_STONE
            }
        })
        .fold(BASE * key + NEXT_COLUMN, |key, digit| BASE * key + digit)
}

/// The key and the score in an entry.
pub fn unpack([a, b, c, d, e]: Entry) -> (u64, i32) {
    let bits = u64::from_be_bytes([0, 0, 0, a, b, c, d, e]);
    let key = bits >> SCORE_BITS;
    let score = (bits % (1 << SCORE_BITS)) as i32 - SCORE_OFFSET;
    (key, score)
}

/// The entry for a key and its score.
#[cfg(any(test, feature = "lab"))]
pub fn pack(key: u64, score: i32) -> Entry {
    let bits = (key << SCORE_BITS) | (SCORE_OFFSET + score) as u64;
    let [_, _, _, entry @ ..] = bits.to_be_bytes();
    entry
}

/// One of the two positions that have this key.
#[cfg(any(test, feature = "lab"))]
pub fn position(key: u64) -> Node<1> {
    let mut own = Cells::NONE;
    let mut all = Cells::NONE;
    let mut column = 0;
    let mut rest = key;
    while rest != 0 {
        let digit = rest % BASE;
        rest /= BASE;
        if digit == NEXT_COLUMN {
            column += 1;
            continue;
        }
        // Read from the end, each column comes top first, so a new stone goes under the others.
        // Adding a column's stones to themselves doubles them, which moves them up a row.
        let cells = STANDARD.column(column);
        own = own.plus(own & cells);
        all = all.plus(all & cells);
        let bottom = cells & STANDARD.bottom;
        all = all | bottom;
        if digit == OWN_STONE {
            own = own | bottom;
        }
    }
    Node::new(STANDARD, own, all)
}
