//! Which move to try first: a weighted count of what the move leads to.
//!
//! `feature` says what is counted, and explains the words. The weights are fitted to make searches
//! small (`lab::fit`). They change how long a search takes, never what it finds.

use super::{
    cells::Cells,
    feature::Feature,
    lanes::Lanes,
    node::Node,
    patterns::{above, fours},
    search::LATE_CELLS,
    shape::Shape,
    weights::Weights,
};
use std::ops::RangeInclusive;

// The number of a kind of node is the sum of those of these that apply.
/// The mover gets the last cell when the board fills up.
pub const MOVES_LAST: usize = 1;
/// A draw is not enough for the mover.
pub const MUST_WIN: usize = 2;
/// The question is about a win or loss well before the board is full.
pub const EARLY_END: usize = 4;
/// The node has at most `MIDDLE_CELLS` empty cells, but is not late.
pub const MIDDLE_GAME: usize = 8;
/// The node has at most `LATE_CELLS` empty cells.
pub const LATE_GAME: usize = 16;

const MIDDLE_CELLS: i32 = 23;
/// With such a `beta`, the question is about a draw, or about a win with one of the last stones.
const BETAS_NEAR_A_DRAW: RangeInclusive<i32> = -2..=3;

/// The kind of `node` in a search for `beta`. Each kind has weights of its own.
#[inline(always)]
pub fn kind<const W: usize>(shape: &Shape<W>, node: &Node<W>, beta: i32) -> usize {
    let empty = node.empty_cells(shape);
    let phase = if empty <= LATE_CELLS {
        LATE_GAME
    } else if empty <= MIDDLE_CELLS {
        MIDDLE_GAME
    } else {
        0
    };
    MOVES_LAST * usize::from(node.moves_last(shape))
        + MUST_WIN * usize::from(beta > 0)
        + EARLY_END * usize::from(!BETAS_NEAR_A_DRAW.contains(&beta))
        + phase
}

/// Up to this `Node::horizon`, a rough order costs less time than a careful one saves.
const NEAR_HORIZON: i32 = 10;
/// The same where all moves are likely to fail, so that all are searched in any order.
const NEAR_HORIZON_IF_FAILING: i32 = 16;

/// Whether `rank` pays for itself at `node`. If not, `rough_rank` will do.
#[inline(always)]
pub fn is_worth_care<const W: usize>(shape: &Shape<W>, node: &Node<W>, beta: i32) -> bool {
    let near = if node.is_likely_to_fail {
        NEAR_HORIZON_IF_FAILING
    } else {
        NEAR_HORIZON
    };
    node.horizon(shape, beta) > near
}

/// The lines along rows and diagonals that one side can still fill.
struct Lines<const W: usize, L> {
    /// How many there are.
    open: L,
    /// How many of them hold two stones or more.
    half_full: L,
    /// The empty cells of those. A stone there makes a threat.
    setups: Cells<W, L>,
}

#[inline(always)]
fn lines<const W: usize, L: Lanes>(
    shape: &Shape<W>,
    stones: Cells<W, L>,
    empty: Cells<W, L>,
) -> Lines<W, L> {
    let mut open_count = L::splat(0);
    let mut half_full_count = L::splat(0);
    let mut cells = Cells::NONE.splat();
    for step in shape.sideways_steps() {
        // These sets stand for lines by their first cell. A line is two halves of two cells each, and
        // a shift by `2 * step` asks the same of the second half.
        let both = stones & (stones >> step);
        let either = stones | (stones >> step);
        let open = fours(stones | empty, step);
        let two_stones = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
        let half_full = open & two_stones;

        let first_halves = half_full | (half_full << step);
        cells = cells | first_halves | (first_halves << (2 * step));
        open_count = open_count.plus(open.count());
        half_full_count = half_full_count.plus(half_full.count());
    }
    Lines {
        open: open_count,
        half_full: half_full_count,
        setups: cells & empty,
    }
}

/// How many fours `stones` have along rows and diagonals.
#[inline(always)]
fn count_fours<const W: usize, L: Lanes>(shape: &Shape<W>, stones: Cells<W, L>) -> L {
    let [down, across, up] = shape.sideways_steps();
    fours(stones, down)
        .count()
        .plus(fours(stones, across).count())
        .plus(fours(stones, up).count())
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
        let weight = self.weights.of_feature(feature);
        self.total = self.total.plus(times.scale(weight));
    }

    /// Adds the weight of `feature` once for each of `cells`.
    #[inline(always)]
    fn count<const W: usize>(&mut self, feature: Feature, cells: Cells<W, L>) {
        self.add(feature, cells.count());
    }

    /// Adds the weight of `feature` if there are no `cells`.
    #[inline(always)]
    fn add_if_none<const W: usize>(&mut self, feature: Feature, cells: Cells<W, L>) {
        self.add(feature, L::splat(1) & cells.empty_mask());
    }
}

/// How promising the moves of `node` in these `columns` are. After each, the mover has `threats` and
/// the other side has the safe `replies`.
#[inline(always)]
pub fn rank<const W: usize, L: Lanes>(
    shape: &Shape<W>,
    weights: &Weights,
    node: &Node<W>,
    columns: u64,
    threats: Cells<W, L>,
    replies: Cells<W, L>,
) -> L {
    use Feature::*;
    let splat = Cells::splat::<L>;

    // The board after the move.
    let column = Cells::pick(&shape.by_column, columns);
    let stone = splat(node.safe) & column;
    let own = splat(node.own) | stone;
    let other = splat(node.other());
    let empty = splat(shape.board) & !(own | other);
    let playable = (own | other).plus(splat(shape.bottom));
    let good_rows = splat(good_rows(shape, node));

    // Its threats and lines.
    let new = threats & !splat(node.own_threats);
    let new_lasting = new & !playable;
    let forced = threats & playable;
    let lasting = threats & !playable;
    let above_theirs = splat(above(shape, node.other_threats));
    let own_lines = lines(shape, own, empty);
    let their_lines = lines(shape, other, empty);
    let own_when_filled = own | (empty & good_rows & !playable);

    let height = (splat(node.all) & column).count();
    let mut sum = Sum {
        total: weights.of_cell(columns, height),
        weights,
    };

    let [_, second, odd, even, below_top, top] = shape.row_classes;
    sum.count(NewThreatsOnRow2, new_lasting & splat(second));
    sum.count(NewThreatsOnOddMiddleRows, new_lasting & splat(odd));
    sum.count(NewThreatsOnEvenMiddleRows, new_lasting & splat(even));
    sum.count(NewThreatsBelowTopRow, new_lasting & splat(below_top));
    sum.count(NewThreatsOnTopRow, new_lasting & splat(top));
    sum.count(ForcedBlocks, forced);

    let above_own = splat(above(shape, node.own_threats));
    let directly_above_theirs = splat(node.other_threats.up(1));
    let directly_below_theirs = splat(node.other_threats.down(1));
    sum.count(NewThreatsAboveTheirs, new & above_theirs);
    sum.count(NewThreatsAboveOwn, new & above_own);
    sum.count(NewThreatsDirectlyAboveTheirs, new & directly_above_theirs);
    sum.count(NewThreatsDirectlyBelowTheirs, new & directly_below_theirs);

    sum.count(
        StoneDirectlyBelowOwnThreat,
        stone & splat(node.own_threats.down(1)),
    );
    sum.count(
        StoneTwoBelowTheirThreat,
        stone & splat(node.other_threats.down(2)),
    );
    sum.count(
        StoneTwoBelowOwnThreat,
        stone & splat(node.own_threats.down(2)),
    );
    sum.count(StoneOnLastStone, stone & splat(node.last.up(1)));
    sum.count(StoneOnOwnStone, stone & splat(node.own.up(1)));
    sum.count(StoneOnTwoOfTheirs, stone & other.up(1) & other.up(2));

    sum.count(BlocksOnTheirSetups, forced & their_lines.setups);
    sum.count(BlocksBelowOwnSetups, forced.up(1) & own_lines.setups);

    sum.add_if_none(NoThreatOnGoodRow, lasting & good_rows & !above_theirs);
    sum.add_if_none(NoThreatOnBadRow, lasting & !good_rows & !above_theirs);

    sum.count(SafeReplies, replies);

    let setups = own_lines.setups;
    let touching_own = threats.up(1) | threats.down(1);
    sum.count(OwnSetupsOnGoodRows, setups & good_rows);
    sum.count(OwnSetupsOnBadRows, setups & !good_rows);
    sum.count(OwnSetupsPlayable, setups & playable);
    sum.count(OwnSetupsAboveTheirThreats, setups & above_theirs);
    sum.count(OwnSetupsTouchingOwnThreats, setups & touching_own);

    let setups = their_lines.setups;
    let touching_theirs = splat(node.other_threats.up(1) | node.other_threats.down(1));
    sum.count(TheirSetupsOnOwnGoodRows, setups & good_rows);
    sum.count(TheirSetupsOnOwnBadRows, setups & !good_rows);
    sum.count(TheirSetupsPlayable, setups & playable);
    sum.count(TheirSetupsTouchingTheirThreats, setups & touching_theirs);

    sum.count(
        CellsAboveThreatsOnGoodRows,
        above(shape, lasting & good_rows),
    );
    sum.count(
        CellsAboveThreatsOnBadRows,
        above(shape, lasting & !good_rows),
    );

    sum.add(OwnOpenLines, own_lines.open);
    sum.add(OwnHalfFullLines, own_lines.half_full);
    sum.add(TheirOpenLines, their_lines.open);
    sum.add(TheirHalfFullLines, their_lines.half_full);

    let theirs_when_filled = splat(shape.board) & !own_when_filled;
    sum.add(OwnFoursWhenFilled, count_fours(shape, own_when_filled));
    sum.add(TheirFoursWhenFilled, count_fours(shape, theirs_when_filled));

    sum.total
}

/// Like `rank`, but from the cell and a few counts alone, which takes a tenth of the time.
#[inline(always)]
pub fn rough_rank<const W: usize, L: Lanes>(
    shape: &Shape<W>,
    weights: &Weights,
    node: &Node<W>,
    columns: u64,
    threats: Cells<W, L>,
    replies: Cells<W, L>,
) -> L {
    const FOR_NEW_THREAT: i32 = 300;
    const FOR_WASTED_THREAT: i32 = -300;
    const FOR_SAFE_REPLY: i32 = -200;
    const FOR_FOLLOWING_UP: i32 = 100;
    let column = Cells::<W, L>::pick(&shape.by_column, columns);
    let height = (node.all.splat() & column).count();
    // The game seldom reaches a threat above one of the other side's.
    let new = threats & !(node.own_threats | above(shape, node.other_threats)).splat();
    // The other side blocks a threat that a stone makes playable.
    let wasted = column & (node.safe & node.own_threats.down(1)).splat();
    let on_last_stone = column & node.last.splat();
    weights
        .of_cell(columns, height)
        .plus(new.count().scale(FOR_NEW_THREAT))
        .plus(wasted.count().scale(FOR_WASTED_THREAT))
        .plus(replies.count().scale(FOR_SAFE_REPLY))
        .plus(on_last_stone.count().scale(FOR_FOLLOWING_UP))
}

/// The rows that the side to move gets when the board fills up.
#[inline(always)]
fn good_rows<const W: usize>(shape: &Shape<W>, node: &Node<W>) -> Cells<W> {
    if node.moves_last(shape) {
        shape.top_parity
    } else {
        shape.board & !shape.top_parity
    }
}
