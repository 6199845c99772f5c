//! Where a table keeps a position, and how it tells that position from the others.
//!
//! A search waits for memory more than for anything else, so all children of a node lie in one cache
//! line. The line is picked by the stones of the side that is *not* moving, which siblings have in
//! common. The slot within it is picked by `Node::column_sum`, in which they differ.
//!
//! Up to 7×6, an entry's tag is the whole `Node::key`. A longer key takes a second word, the *check*,
//! in a second line. The check holds the waiting stones, and the tag the heights of the columns, which
//! together give the position. Only on a board of two words is the check a hash, and two positions
//! then pass for each other about once in 2⁸⁰ look-ups.
//!
//! Threads take no lock. So that an entry of one position and the check of another do not pass for a
//! third, the tag also has a hash of the waiting stones added to it, the *salt*.

use super::{
    cells::Cells,
    entry::Entry,
    lanes::{ByMove, Lanes, MAX_MOVES},
    moves::move_cells,
    node::{HEIGHT_BITS, Node},
    shape::Shape,
};
use crate::games::connect_four::players::GOLDEN_RATIO;

/// What a stone in each column adds to `Node::heights`.
const HEIGHT_STEPS: ByMove = {
    let mut steps = [0; MAX_MOVES];
    let mut column = 0;
    while column < MAX_MOVES {
        steps[column] = 1 << (HEIGHT_BITS * column);
        column += 1;
    }
    steps
};

/// Whether the entries for this board need a check.
#[inline(always)]
pub fn has_long_keys<const W: usize>(shape: &Shape<W>) -> bool {
    W > 1 || shape.columns as u32 * shape.stride > Entry::<W>::TAG_BITS
}

/// Spreads the bits of a word over its highest bits. The right half of a 7×6 board is first folded
/// onto the left, since a product carries bits only upwards.
#[inline(always)]
pub fn hash(word: u64) -> u64 {
    (word ^ (word >> 25)).wrapping_mul(GOLDEN_RATIO)
}

/// The `waiting` stones in one word. Its `hash` picks the line.
#[inline(always)]
pub fn check<const W: usize>(waiting: Cells<W>) -> u64 {
    match waiting.0.get(1) {
        Some(&high) => waiting.0[0] ^ hash(high),
        None => waiting.0[0],
    }
}

/// What is added to the tag of a long key. It mixes the words in another way than `check` does.
#[inline(always)]
fn salt<const W: usize>(waiting: Cells<W>) -> u64 {
    let high = waiting.0.get(1).copied().unwrap_or(0);
    hash(waiting.0[0]) ^ high ^ (high >> 32)
}

/// The address of one position.
#[derive(Clone, Copy)]
pub struct Address {
    pub check: u64,
    /// The slot is this number, counted round the line.
    pub slot: usize,
    pub tag: u64,
}

impl Address {
    #[inline(always)]
    pub fn of<const W: usize>(shape: &Shape<W>, child: &Node<W>) -> Address {
        // The side that has waited is the one to move now.
        let waiting = child.own;
        Address {
            check: check(waiting),
            slot: child.column_sum as usize,
            tag: if has_long_keys(shape) {
                child.heights.wrapping_add(salt(waiting))
            } else {
                child.key().0[0]
            },
        }
    }
}

/// The addresses of a batch of siblings.
#[derive(Clone, Copy)]
pub struct Addresses<L> {
    pub check: u64,
    /// The slot of the move in the first column. Those of the others follow it round the line.
    pub first_slot: usize,
    /// The column of each lane, for `Lanes::pick`.
    pub columns: u64,
    pub tags: L,
}

impl<L: Lanes> Addresses<L> {
    /// `Address::of` for the child of `node` in each of `columns`.
    #[inline(always)]
    pub fn of<const W: usize>(shape: &Shape<W>, node: &Node<W>, columns: u64) -> Self {
        let waiting = node.other();
        let tags = if has_long_keys(shape) {
            let without_move = node.heights.wrapping_add(salt(waiting));
            L::splat(without_move).plus(L::pick(&HEIGHT_STEPS, columns, 0))
        } else {
            let without_move = waiting.plus(node.all).splat();
            without_move.plus(move_cells(shape, node, columns)).0[0]
        };
        Addresses {
            check: check(waiting),
            first_slot: node.column_sum as usize + 1,
            columns,
            tags,
        }
    }

    /// The word of each lane's slot in `line`.
    #[inline(always)]
    pub fn pick<const N: usize>(&self, line: &[u64; N]) -> L {
        L::pick(line, self.columns, self.first_slot)
    }
}
