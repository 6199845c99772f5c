//! Which move to try first: a weighted count of what the move leads to.
//!
//! `feature` says what is counted, and explains the words. The weights are fitted to make searches
//! small (`lab::fit`). They change how long a search takes, never what it finds.

use super::{
    feature::{CELLS, FEATURES, Feature, KINDS},
    lanes::{Lanes, MAX_LANES},
    node::Node,
    patterns::{above, fours},
    search::LATE_STONES,
    shape::STANDARD,
    weights,
};
use std::ops::RangeInclusive;

// The number of a kind of node is the sum of those of these that apply.
/// Yellow is to move.
pub const YELLOW_MOVES: usize = 1;
/// A draw is not enough for the mover.
pub const MUST_WIN: usize = 2;
/// The question is about a win or loss well before the board is full.
pub const EARLY_END: usize = 4;
/// The node has at least `MIDDLE_STONES` stones, but is not late.
pub const MIDDLE_GAME: usize = 8;
/// The node has at least `LATE_STONES` stones.
pub const LATE_GAME: usize = 16;

const MIDDLE_STONES: i32 = 19;
/// With such a `beta`, the question is about a draw, or about a win with one of the last stones.
const BETAS_NEAR_A_DRAW: RangeInclusive<i32> = -2..=3;

/// The kind of `node` in a search for `beta`. Each kind has weights of its own.
#[inline(always)]
pub fn kind(node: &Node, beta: i32) -> usize {
    let phase = match node.stones {
        LATE_STONES.. => LATE_GAME,
        MIDDLE_STONES.. => MIDDLE_GAME,
        _ => 0,
    };
    YELLOW_MOVES * (node.stones as usize % 2)
        + MUST_WIN * usize::from(beta > 0)
        + EARLY_END * usize::from(!BETAS_NEAR_A_DRAW.contains(&beta))
        + phase
}

/// The weights that the solver uses, for each kind of node.
pub static FITTED: [Weights; KINDS] = {
    // A constant is worked out by the compiler, which has `while`, but neither `for` nor `map`.
    let mut all = [Weights::new([0; FEATURES], [0; CELLS]); KINDS];
    let mut kind = 0;
    while kind < KINDS {
        all[kind] = Weights::new(fitted_features(kind), fitted_cells(kind));
        kind += 1;
    }
    all
};

/// The fitted weight of each feature for one kind of node, at the index `feature as usize`.
pub const fn fitted_features(kind: usize) -> [i32; FEATURES] {
    let mut features = [0; FEATURES];
    let mut row = 0;
    while row < FEATURES {
        let (feature, by_kind) = weights::BY_FEATURE[row];
        features[feature as usize] = by_kind[kind];
        row += 1;
    }
    features
}

/// The fitted weight of each cell for one kind of node.
pub const fn fitted_cells(kind: usize) -> [i32; CELLS] {
    let mut cells = [0; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        cells[cell] = weights::BY_CELL[cell][kind];
        cell += 1;
    }
    cells
}

/// The weights for one kind of node.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    features: [i32; FEATURES],
    /// For each column, a byte for each row, so that a lane finds its cell's weight by a shift. A byte
    /// holds a quarter of the weight, plus 128. That adds the same to every move, so the order stays.
    cells: [u64; MAX_LANES],
}

impl Weights {
    pub const fn new(features: [i32; FEATURES], left_cells: [i32; CELLS]) -> Weights {
        let rows = STANDARD.rows as usize;
        let mut cells = [0; MAX_LANES];
        let mut column = 0;
        while column < STANDARD.columns {
            let mirrored = STANDARD.columns - 1 - column;
            let left_column = if column < mirrored { column } else { mirrored };
            let mut bytes = [0; 8];
            let mut row = 0;
            while row < rows {
                bytes[row] = (left_cells[left_column * rows + row] / 4 + 128) as u8;
                row += 1;
            }
            cells[column] = u64::from_le_bytes(bytes);
            column += 1;
        }
        Weights { features, cells }
    }

    /// For each column from `first` on, the weight of the cell on top of `height` stones.
    #[inline(always)]
    fn of_cell<L: Lanes>(&self, first: usize, height: L) -> L {
        let bits_below = height << 3; // 8 for each row
        let quarter = L::load(&self.cells[first..]).shift_each(bits_below) & L::splat(0xff);
        quarter << 2
    }
}

/// The lines along rows and diagonals that one side can still fill.
struct Lines<L> {
    /// How many there are.
    open: L,
    /// How many of them hold two stones or more.
    half_full: L,
    /// The empty cells of those. A stone there makes a threat.
    setups: L,
}

#[inline(always)]
fn lines<L: Lanes>(stones: L, empty: L) -> Lines<L> {
    let mut open_count = L::splat(0);
    let mut half_full_count = L::splat(0);
    let mut cells = L::splat(0);
    for step in STANDARD.sideways_steps() {
        // These sets stand for lines by their first cell. A line is two halves of two cells each, and
        // a shift by `2 * step` asks the same of the second half.
        let both = stones & (stones >> step);
        let either = stones | (stones >> step);
        let open = fours(stones | empty, step);
        let two_stones = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
        let half_full = open & two_stones;

        let first_halves = half_full | (half_full << step);
        cells = cells | first_halves | (first_halves << (2 * step));
        open_count = open_count.plus(open.count_ones());
        half_full_count = half_full_count.plus(half_full.count_ones());
    }
    Lines {
        open: open_count,
        half_full: half_full_count,
        setups: cells & empty,
    }
}

/// How many fours `stones` have along rows and diagonals.
#[inline(always)]
fn count_fours<L: Lanes>(stones: L) -> L {
    let [down, across, up] = STANDARD.sideways_steps();
    fours(stones, down)
        .count_ones()
        .plus(fours(stones, across).count_ones())
        .plus(fours(stones, up).count_ones())
}

/// A weighted sum of features.
struct Sum<'a, L> {
    total: L,
    weights: &'a Weights,
}

impl<L: Lanes> Sum<'_, L> {
    /// Adds the weight of `feature` so many `times`.
    #[inline(always)]
    fn add(&mut self, feature: Feature, times: L) {
        let weight = self.weights.features[feature as usize];
        self.total = self.total.plus(times.scale(weight));
    }

    /// Adds the weight of `feature` once for each of `cells`.
    #[inline(always)]
    fn count(&mut self, feature: Feature, cells: L) {
        self.add(feature, cells.count_ones());
    }

    /// Adds the weight of `feature` if there are no `cells`.
    #[inline(always)]
    fn add_if_none(&mut self, feature: Feature, cells: L) {
        self.count(feature, L::splat(1) & cells.is_zero());
    }
}

/// How promising the moves of `node` are, from column `first` on. After each, the mover has `threats`
/// and the other side has the safe `replies`.
///
/// A shift by `<< 1` gives the cells directly above, and one by `>> 1` those directly below.
#[inline(always)]
pub fn rank<L: Lanes>(weights: &Weights, node: &Node, first: usize, threats: L, replies: L) -> L {
    use Feature::*;
    let splat = L::splat;

    // The board after the move.
    let column = L::load(&STANDARD.column[first..]);
    let stone = splat(node.safe) & column;
    let own = splat(node.own) | stone;
    let other = splat(node.other());
    let empty = splat(STANDARD.board) & !(own | other);
    let playable = (own | other).plus(splat(STANDARD.bottom));
    let good_rows = splat(good_rows(node));

    // Its threats and lines.
    let new = threats & !splat(node.own_threats);
    let new_lasting = new & !playable;
    let forced = threats & playable;
    let lasting = threats & !playable;
    let above_theirs = splat(above(STANDARD, node.other_threats));
    let own_lines = lines(own, empty);
    let their_lines = lines(other, empty);
    let own_when_filled = own | (empty & good_rows & !playable);

    let height = (splat(node.all) & column).count_ones();
    let mut sum = Sum {
        total: weights.of_cell(first, height),
        weights,
    };

    sum.count(NewThreatsOnRow2, new_lasting & row(2));
    sum.count(NewThreatsOnRow3, new_lasting & row(3));
    sum.count(NewThreatsOnRow4, new_lasting & row(4));
    sum.count(NewThreatsOnRow5, new_lasting & row(5));
    sum.count(NewThreatsOnRow6, new_lasting & row(6));
    sum.count(ForcedBlocks, forced);

    let above_own = splat(above(STANDARD, node.own_threats));
    let directly_above_theirs = splat(node.other_threats << 1);
    let directly_below_theirs = splat(node.other_threats >> 1);
    sum.count(NewThreatsAboveTheirs, new & above_theirs);
    sum.count(NewThreatsAboveOwn, new & above_own);
    sum.count(NewThreatsDirectlyAboveTheirs, new & directly_above_theirs);
    sum.count(NewThreatsDirectlyBelowTheirs, new & directly_below_theirs);

    sum.count(
        StoneDirectlyBelowOwnThreat,
        stone & splat(node.own_threats >> 1),
    );
    sum.count(
        StoneTwoBelowTheirThreat,
        stone & splat(node.other_threats >> 2),
    );
    sum.count(StoneTwoBelowOwnThreat, stone & splat(node.own_threats >> 2));
    sum.count(StoneOnLastStone, stone & splat(node.last << 1));
    sum.count(StoneOnOwnStone, stone & splat(node.own << 1));
    sum.count(StoneOnTwoOfTheirs, stone & (other << 1) & (other << 2));

    sum.count(BlocksOnTheirSetups, forced & their_lines.setups);
    sum.count(BlocksBelowOwnSetups, (forced << 1) & own_lines.setups);

    sum.add_if_none(NoThreatOnGoodRow, lasting & good_rows & !above_theirs);
    sum.add_if_none(NoThreatOnBadRow, lasting & !good_rows & !above_theirs);

    sum.count(SafeReplies, replies);

    let setups = own_lines.setups;
    let touching_own = (threats << 1) | (threats >> 1);
    sum.count(OwnSetupsOnGoodRows, setups & good_rows);
    sum.count(OwnSetupsOnBadRows, setups & !good_rows);
    sum.count(OwnSetupsPlayable, setups & playable);
    sum.count(OwnSetupsAboveTheirThreats, setups & above_theirs);
    sum.count(OwnSetupsTouchingOwnThreats, setups & touching_own);

    let setups = their_lines.setups;
    let touching_theirs = splat((node.other_threats << 1) | (node.other_threats >> 1));
    sum.count(TheirSetupsOnOwnGoodRows, setups & good_rows);
    sum.count(TheirSetupsOnOwnBadRows, setups & !good_rows);
    sum.count(TheirSetupsPlayable, setups & playable);
    sum.count(TheirSetupsTouchingTheirThreats, setups & touching_theirs);

    sum.count(
        CellsAboveThreatsOnGoodRows,
        above(STANDARD, lasting & good_rows),
    );
    sum.count(
        CellsAboveThreatsOnBadRows,
        above(STANDARD, lasting & !good_rows),
    );

    sum.add(OwnOpenLines, own_lines.open);
    sum.add(OwnHalfFullLines, own_lines.half_full);
    sum.add(TheirOpenLines, their_lines.open);
    sum.add(TheirHalfFullLines, their_lines.half_full);

    let theirs_when_filled = splat(STANDARD.board) & !own_when_filled;
    sum.add(OwnFoursWhenFilled, count_fours(own_when_filled));
    sum.add(TheirFoursWhenFilled, count_fours(theirs_when_filled));

    sum.total
}

/// The cells of a row, counted from 1 at the bottom.
#[inline(always)]
fn row<L: Lanes>(number: u32) -> L {
    L::splat(STANDARD.bottom << (number - 1))
}

/// The rows that the side to move gets when the board fills up. Yellow gets the top one.
#[inline(always)]
fn good_rows(node: &Node) -> u64 {
    let red_moves = node.stones % 2 == 0;
    if red_moves {
        STANDARD.board & !STANDARD.top_parity
    } else {
        STANDARD.top_parity
    }
}
