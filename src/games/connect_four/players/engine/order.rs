//! Which move to try first: a weighted count of what the move leads to.
//!
//! The weights are fitted to make searches small (`lab::fit`). They change how long a search
//! takes, never what it finds.

use super::{
    node::Node,
    patterns::{above, fours},
    shape::STANDARD,
    word::Word,
};

/// How many things are counted.
pub const FEATURES: usize = 38;
/// The features, then the 24 cells of the left half with the centre, column by column from the bottom.
pub const PARAMETERS: usize = FEATURES + 24;
/// How many kinds of node have weights of their own.
pub const KINDS: usize = 24;

pub static FITTED: [Weights; KINDS] = Weights::all(&super::weights::FITTED);

/// The weights for one kind of node.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    features: [i32; FEATURES],
    /// For each column, a byte per row: a quarter of the cell's weight, plus 128.
    cells: [u64; 8],
}

impl Weights {
    pub const fn all(parameters: &[[i32; PARAMETERS]; KINDS]) -> [Weights; KINDS] {
        let mut all = [Weights {
            features: [0; FEATURES],
            cells: [0; 8],
        }; KINDS];
        let mut kind = 0;
        while kind < KINDS {
            all[kind].features = *parameters[kind]
                .first_chunk()
                .expect("the features come first");
            let mut cell = 0;
            while cell < 42 {
                let (column, row) = (cell / 6, cell % 6);
                let half = if column < 4 { column } else { 6 - column };
                let byte = (parameters[kind][FEATURES + half * 6 + row] / 4 + 128) as u8;
                all[kind].cells[column] |= (byte as u64) << (8 * row);
                cell += 1;
            }
            kind += 1;
        }
        all
    }
}

/// Bit 0: yellow moves. Bit 1: the mover has to win. Bit 2: the game has to end well before the
/// board is full. Above them: early, middle or late.
#[inline(always)]
pub fn kind(node: &Node, beta: i32) -> usize {
    let phase = usize::from(node.stones >= 19) + usize::from(node.stones >= 25);
    (node.stones as usize & 1)
        + 2 * usize::from(beta > 0)
        + 4 * usize::from(!(-2..=3).contains(&beta))
        + 8 * phase
}

/// The slanted lines that one side can still fill.
struct Lines<W> {
    open: W,
    /// How many of them hold two stones or more.
    begun: W,
    /// The empty cells of those: a stone there makes a threat.
    cells: W,
}

#[inline(always)]
fn lines<W: Word>(stones: W, empty: W) -> Lines<W> {
    let (mut open, mut begun, mut cells) = (W::splat(0), W::splat(0), W::splat(0));
    for step in STANDARD.slants() {
        let (both, either) = (stones & (stones >> step), stones | (stones >> step));
        let all = fours(stones | empty, step);
        let starts = all & (both | (both >> (2 * step)) | (either & (either >> (2 * step))));
        let pairs = starts | (starts << step);
        cells = cells | pairs | (pairs << (2 * step));
        open = open.plus(all.count_ones());
        begun = begun.plus(starts.count_ones());
    }
    Lines {
        open,
        begun,
        cells: cells & empty,
    }
}

#[inline(always)]
fn count_fours<W: Word>(stones: W) -> W {
    let [down, across, up] = STANDARD.slants();
    fours(stones, down)
        .count_ones()
        .plus(fours(stones, across).count_ones())
        .plus(fours(stones, up).count_ones())
}

/// A weighted sum, with the weights that are still to be used.
struct Tally<'a, W> {
    sum: W,
    weights: &'a [i32],
}

impl<W: Word> Tally<'_, W> {
    #[inline(always)]
    fn number(self, number: W) -> Self {
        Tally {
            sum: self.sum.plus(number.scale(self.weights[0])),
            weights: &self.weights[1..],
        }
    }

    #[inline(always)]
    fn cells(self, cells: W) -> Self {
        self.number(cells.count_ones())
    }
}

/// The worth of the moves of `node` from column `first` on. After each, the mover has `threats`
/// and the other side has the safe `replies`.
#[inline(always)]
pub fn rank<W: Word>(weights: &Weights, node: &Node, first: usize, threats: W, replies: W) -> W {
    let (shape, splat) = (STANDARD, W::splat);
    let column = W::load(&shape.column[first..]);
    let cell = splat(node.safe) & column;
    let (own, other) = (splat(node.own) | cell, splat(node.own ^ node.all));
    let empty = splat(shape.board) & !(own | other);
    let playable = (own | other).plus(splat(shape.bottom));
    let new = threats & !splat(node.own_threats);
    let (later, forced) = (new & !playable, threats & playable);
    let (mine, theirs) = (lines(own, empty), lines(other, empty));
    // In the long run red gets the odd rows, and yellow the even ones.
    let good = splat(if node.stones % 2 == 0 {
        shape.board & !shape.upper
    } else {
        shape.upper
    });
    let claimed = own | (empty & good & !playable);
    let (shadow, lasting) = (splat(above(shape, node.other_threats)), threats & !playable);

    let height = (splat(node.all) & column).count_ones();
    let start = (W::load(&weights.cells[first..]).shift_each(height << 3) & splat(255)) << 2;
    Tally {
        sum: start,
        weights: &weights.features,
    }
    .cells(later & splat(shape.bottom << 1))
    .cells(later & splat(shape.bottom << 2))
    .cells(later & splat(shape.bottom << 3))
    .cells(later & splat(shape.bottom << 4))
    .cells(later & splat(shape.bottom << 5))
    .cells(forced)
    .cells(new & shadow)
    .cells(new & splat(above(shape, node.own_threats)))
    .cells(new & splat(node.other_threats << 1))
    .cells(new & splat(node.other_threats >> 1))
    .cells(cell & splat(node.own_threats >> 1))
    .cells(cell & splat(node.other_threats >> 2))
    .cells(cell & splat(node.own_threats >> 2))
    .cells(cell & splat(node.last << 1))
    .cells(cell & splat(node.own << 1))
    .cells(cell & (other << 1) & (other << 2))
    .cells(forced & theirs.cells)
    .cells((forced << 1) & mine.cells)
    .cells(splat(1) & (lasting & good & !shadow).is_zero())
    .cells(splat(1) & (lasting & !good & !shadow).is_zero())
    // From here on, counts run higher and weights are smaller.
    .cells(replies)
    .cells(mine.cells & good)
    .cells(mine.cells & !good)
    .cells(mine.cells & playable)
    .cells(mine.cells & shadow)
    .cells(mine.cells & ((threats << 1) | (threats >> 1)))
    .cells(theirs.cells & good)
    .cells(theirs.cells & !good)
    .cells(theirs.cells & playable)
    .cells(theirs.cells & splat(node.other_threats << 1 | node.other_threats >> 1))
    .cells(above(shape, lasting & good))
    .cells(above(shape, lasting & !good))
    .number(mine.open)
    .number(mine.begun)
    .number(theirs.open)
    .number(theirs.begun)
    .number(count_fours(claimed))
    .number(count_fours(splat(shape.board) & !claimed))
    .sum
}
