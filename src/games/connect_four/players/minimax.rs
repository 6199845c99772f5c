//! A game tree of limited depth, with alpha-beta pruning and `evaluate` at its leaves.
//!
//! Every value is for the side to move, so a move is worth the negative of the position that it
//! leads to (negamax).

use super::{
    GOLDEN_RATIO, columns_from_centre,
    evaluation::{evaluate, threats},
};
use crate::{
    game::Stop,
    games::connect_four::rules::{
        Grid,
        bitboard::{self, Bitboard},
    },
};

/// A win is worth this, less the stones that are then on the board. No evaluation comes near it.
pub const WIN: i32 = 1_000_000;
/// The number of slots in the table of best moves.
const TABLE_SLOTS: usize = 1 << 16;
/// A search of up to this depth is over before the table would pay, and gets a single slot.
const SHALLOW_DEPTH: u32 = 4;
/// The search looks at its budget and the stop signal once in so many nodes.
const CHECK_INTERVAL: u64 = 256;

/// How far a search may go.
#[derive(Clone, Copy)]
pub struct Budget {
    depth: u32,
    nodes: u64,
}

impl Budget {
    /// So many stones ahead, however many nodes that takes.
    pub const fn depth(depth: u32) -> Budget {
        Budget {
            depth,
            nodes: u64::MAX,
        }
    }

    /// As deep as so many nodes allow.
    pub const fn nodes(nodes: u64) -> Budget {
        Budget {
            depth: u32::MAX,
            nodes,
        }
    }
}

/// The first of `columns` that has the highest value.
///
/// It searches one stone ahead, then two, and so on (iterative deepening). If the nodes run out or
/// `stop` is raised, the deepest search that was finished decides.
pub fn search(grid: Grid, columns: &[usize], budget: Budget, stop: &Stop) -> Option<usize> {
    let mut best_column = *columns.first()?;
    let mut search = Search::new(grid, budget, stop);
    let empty_cells = (grid.cell_count() - grid.stone_count()) as u32;
    // Each depth leaves its best moves for the next, so that all together cost less than the last
    // would alone.
    for depth in 1..=budget.depth.min(empty_cells) {
        let Some(choice) = search.choose(grid, columns, depth) else {
            break;
        };
        best_column = choice.column;
        let is_decided = choice.value.abs() > WIN / 2;
        if is_decided {
            break;
        }
    }
    Some(best_column)
}

/// A move at the root, and its value.
struct Choice {
    column: usize,
    value: i32,
}

/// The state of a search. Its methods give `None` when it has to end early.
struct Search<'a> {
    nodes: u64,
    node_limit: u64,
    stop: &'a Stop,
    /// All columns, from the centre outwards. A column's index in this list is its *place*.
    columns: Vec<usize>,
    /// The place of the move that was best in a position, which is tried first the next time. This
    /// changes only the order of moves, so it does no harm if two positions share a slot.
    best_places: Vec<u8>,
}

impl<'a> Search<'a> {
    fn new(grid: Grid, budget: Budget, stop: &'a Stop) -> Search<'a> {
        let slots = if budget.depth > SHALLOW_DEPTH {
            TABLE_SLOTS
        } else {
            1
        };
        Search {
            nodes: 0,
            node_limit: budget.nodes,
            stop,
            columns: columns_from_centre(Grid::empty(grid.columns, grid.rows)),
            best_places: vec![0; slots],
        }
    }

    /// The best of `columns`, looking `depth` stones ahead.
    fn choose(&mut self, grid: Grid, columns: &[usize], depth: u32) -> Option<Choice> {
        // Blocks go first. If every move loses at once, a block still lets the other side go wrong.
        let opposing = visible_threats(grid, depth);
        let blocks = columns
            .iter()
            .filter(|&&column| opposing & grid.landing_cell(column) != 0);
        let mut best = Choice {
            column: columns[0],
            value: -WIN,
        };
        for &column in blocks.chain(columns) {
            let next = grid.drop_into(column);
            let value = if bitboard::has_four(next.stones(grid.mover())) {
                win_at(next.stone_count())
            } else {
                -self.value(next, depth - 1, -WIN, -best.value)?
            };
            if value > best.value {
                best = Choice { column, value };
            }
        }
        Some(best)
    }

    /// The value of `grid`, if it lies between `alpha` and `beta`. Otherwise, a bound beyond them.
    fn value(&mut self, grid: Grid, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(CHECK_INTERVAL) && self.must_stop() {
            return None;
        }
        let playable = playable_cells(grid);
        if playable == 0 {
            return Some(0);
        }
        if depth == 0 {
            return Some(evaluate(grid));
        }
        if threats(grid, grid.mover()) & playable != 0 {
            return Some(win_at(grid.stone_count() + 1));
        }

        // Any other move loses to the next stone, which is the worst case, and needs no search.
        let moves = safe_moves(playable, visible_threats(grid, depth));
        let mut best = -win_at(grid.stone_count() + 2);

        let slot = self.slot(grid);
        let first_place = usize::from(self.best_places[slot]);
        let other_places = (0..grid.columns).filter(|&place| place != first_place);
        for place in std::iter::once(first_place).chain(other_places) {
            let cell = moves & column_cells(grid, self.columns[place]);
            if cell == 0 {
                continue;
            }
            let next = grid.with_stone(cell, grid.mover());
            let to_beat = alpha.max(best);
            let value = if place == first_place || depth == 1 {
                -self.value(next, depth - 1, -beta, -to_beat)?
            } else {
                self.value_of_later_move(next, depth - 1, to_beat, beta)?
            };
            if value > to_beat {
                self.best_places[slot] = place as u8;
            }
            best = best.max(value);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    /// The value of the move that led to `next`, which is not the first that was tried.
    ///
    /// Most such moves are no better than `alpha`, and the narrowest window shows that soonest. Only
    /// the others need the whole window (principal variation search).
    #[inline(always)]
    fn value_of_later_move(
        &mut self,
        next: Grid,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let bound = -self.value(next, depth, -alpha - 1, -alpha)?;
        if bound <= alpha || bound >= beta {
            return Some(bound);
        }
        Some(-self.value(next, depth, -beta, -alpha)?)
    }

    fn must_stop(&self) -> bool {
        self.nodes >= self.node_limit || self.stop.is_raised()
    }

    /// Where `best_places` keeps the move for `grid`.
    fn slot(&self, grid: Grid) -> usize {
        // This sum is different for every position. Its 120 bits are folded into 64, and the
        // highest 24 bits of the product are the hash.
        let key = grid.stones(grid.mover()) + grid.occupied();
        let folded = key as u64 ^ (key >> 57) as u64;
        let hash = folded.wrapping_mul(GOLDEN_RATIO) >> 40;
        hash as usize % self.best_places.len()
    }
}

/// The value of a win that leaves so many `stones` on the board.
fn win_at(stones: usize) -> i32 {
    WIN - stones as i32
}

/// The threats of the side that waits, if a search of this `depth` sees that side's reply.
fn visible_threats(grid: Grid, depth: u32) -> Bitboard {
    if depth >= 2 {
        threats(grid, grid.mover().other())
    } else {
        0
    }
}

/// The `playable` cells that do not let the other side fill one of its `threats` at once.
fn safe_moves(playable: Bitboard, threats: Bitboard) -> Bitboard {
    let candidates = match playable & threats {
        0 => playable,
        // A single threat has to be blocked. Of two, one would be left.
        block if block.is_power_of_two() => block,
        _ => 0,
    };
    let under_a_threat = threats >> 1;
    candidates & !under_a_threat
}

/// The cells in which a stone can land.
///
/// ```text
/// one column, bottom on the left
/// occupied       x x x . . .
/// plus bottom    . . . x . .    the carry runs up to the first empty cell
/// ```
fn playable_cells(grid: Grid) -> Bitboard {
    (grid.occupied() + grid.bottom_row()) & grid.area()
}

/// All cells of one column.
fn column_cells(grid: Grid, column: usize) -> Bitboard {
    bitboard::cell(column, grid.rows) - bitboard::cell(column, 0)
}
