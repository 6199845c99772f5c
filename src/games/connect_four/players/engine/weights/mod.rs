//! What each `Feature` and each cell is worth for the order of moves.
//!
//! Who gains from a threat depends on its row and on who moves last. So each family of boards has
//! weights of its own, fitted to make its searches small (`lab::fit`). They change how long a search
//! takes, never what it finds.

mod odd_cells;
mod odd_rows;
mod standard;

use super::{
    feature::{CELL_CLASSES, FEATURES, Feature, KINDS, ROW_CLASSES, column_class, row_class},
    lanes::{ByMove, Lanes},
    shape::{MAX_COLUMNS, MAX_ROWS, Shape},
};
use std::{array::from_fn, sync::OnceLock};

/// The bits for each row in `Weights::cells`.
const CELL_BITS: u32 = 7;
/// A cell's weight is cut to a multiple of this, towards 0, so that it fits.
const CELL_UNIT: i32 = 4;

/// The weights of one kind of node on any board: first those of the features, each at the index
/// `feature as usize`, and then those of the cells.
pub type Fitted = [i32; FEATURES + CELL_CLASSES];

/// Boards that share their weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// An even number of rows. These weights are fitted on 7×6, and suit the others as well.
    Standard,
    /// An odd number of rows, and an even number of columns.
    OddRows,
    /// An odd number of both, so that red moves last.
    OddCells,
}

/// Every feature, in the order of the files.
#[cfg(any(test, feature = "lab"))]
pub fn features() -> impl Iterator<Item = Feature> {
    standard::BY_FEATURE.iter().map(|&(feature, _)| feature)
}

impl Family {
    /// Every family.
    #[cfg(feature = "lab")]
    pub const ALL: [Family; 3] = [Family::Standard, Family::OddRows, Family::OddCells];

    fn of(columns: usize, rows: u32) -> Family {
        match (columns % 2, rows % 2) {
            (_, 0) => Family::Standard,
            (0, _) => Family::OddRows,
            _ => Family::OddCells,
        }
    }

    /// The weights that are compiled in, for each kind of node.
    pub(crate) fn fitted(self) -> [Fitted; KINDS] {
        let (by_feature, by_cell) = match self {
            Family::Standard => (&standard::BY_FEATURE, &standard::BY_CELL),
            Family::OddRows => (&odd_rows::BY_FEATURE, &odd_rows::BY_CELL),
            Family::OddCells => (&odd_cells::BY_FEATURE, &odd_cells::BY_CELL),
        };
        from_fn(|kind| {
            let mut fitted = [0; FEATURES + CELL_CLASSES];
            for (feature, by_kind) in by_feature {
                fitted[*feature as usize] = by_kind[kind];
            }
            fitted[FEATURES..].copy_from_slice(&by_cell.map(|by_kind| by_kind[kind]));
            fitted
        })
    }
}

/// The weights of one kind of node, laid out for one board.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    features: [i32; FEATURES],
    /// For each column, `CELL_BITS` for each row, so that a lane finds its cell's weight by a shift.
    /// They hold the weight plus a constant. That adds the same to every move, so the order stays.
    cells: ByMove,
}

impl Weights {
    /// The weights of a board for each kind of node. They are laid out when they are first asked for.
    pub fn of<const W: usize>(shape: &Shape<W>) -> &'static [Weights; KINDS] {
        type Lazy = OnceLock<Box<[Weights; KINDS]>>;
        static BY_SIZE: [[Lazy; MAX_ROWS]; MAX_COLUMNS] =
            [const { [const { OnceLock::new() }; _] }; _];
        BY_SIZE[shape.columns - 1][shape.rows as usize - 1].get_or_init(|| {
            let fitted = Family::of(shape.columns, shape.rows).fitted();
            Box::new(fitted.map(|of_kind| Weights::new(shape, &of_kind)))
        })
    }

    pub fn new<const W: usize>(shape: &Shape<W>, fitted: &Fitted) -> Weights {
        let field = |column: usize, row: u32| {
            let cell =
                column_class(column, shape.columns) * ROW_CLASSES + row_class(row, shape.rows);
            let middle = 1 << (CELL_BITS - 1);
            let units = middle + fitted[FEATURES + cell] / CELL_UNIT;
            (units.clamp(0, 2 * middle - 1) as u64) << (CELL_BITS * row)
        };
        let mut cells = [0; _];
        for (column, fields) in cells.iter_mut().enumerate().take(shape.columns) {
            *fields = (0..shape.rows).map(|row| field(column, row)).sum();
        }
        Weights {
            features: from_fn(|feature| fitted[feature]),
            cells,
        }
    }

    #[inline(always)]
    pub fn of_feature(&self, feature: Feature) -> i32 {
        self.features[feature as usize]
    }

    /// For each of `columns`, the weight of the cell on top of `height` stones.
    #[inline(always)]
    pub fn of_cell<L: Lanes>(&self, columns: u64, height: L) -> L {
        let bits_below = height.scale(CELL_BITS as i32);
        let fields = L::pick(&self.cells, columns, 0).shift_each(bits_below);
        (fields & L::splat((1 << CELL_BITS) - 1)) << CELL_UNIT.ilog2()
    }
}
