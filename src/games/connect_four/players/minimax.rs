//! A game tree of limited depth, with alpha-beta pruning and `evaluate` at its leaves.

use super::evaluation::{evaluate, threats};
use crate::game::Stop;
use crate::games::connect_four::rules::grid::{self, Grid};

/// The value of a win on an empty board; each stone that it takes costs 1. No evaluation comes near.
const WIN: i32 = 1_000_000;
/// Places in the table of moves that were best before.
const HINTS: usize = 1 << 16;

/// The first of `columns` with the highest value `depth` stones ahead. If the search ends early, after
/// `node_limit` nodes or by `stop`, the best of the deepest search that it finished.
pub fn search(
    grid: Grid,
    columns: &[usize],
    depth: u32,
    node_limit: u64,
    stop: &Stop,
) -> Option<usize> {
    let hints = vec![0; if depth > 4 { HINTS } else { 1 }];
    let mut tree = Tree {
        nodes: 0,
        node_limit,
        stop,
        central: Grid::empty(grid.columns, grid.rows).central_columns(),
        hints,
    };
    // Each depth leaves hints for the next, so that all together cost less than the last alone would.
    let depths = 1..=depth.min((grid.columns * grid.rows - grid.count()) as u32);
    let mut best = *columns.first()?;
    for (column, value) in depths.map_while(|depth| tree.root(grid, columns, depth)) {
        best = column;
        if value.abs() > WIN / 2 {
            break;
        }
    }
    Some(best)
}

struct Tree<'a> {
    nodes: u64,
    node_limit: u64,
    stop: &'a Stop,
    central: Vec<usize>,
    /// Hints change only the order of moves, so a clash changes no value.
    hints: Vec<u8>,
}

impl Tree<'_> {
    fn root(&mut self, grid: Grid, columns: &[usize], depth: u32) -> Option<(usize, i32)> {
        // When every move loses at once, a block still gives the other side a chance to err.
        let blocks = |column: usize| {
            threats(grid, grid.mover().other()) & grid::cell(column, grid.height(column)) != 0
        };
        let mut ordered = columns
            .iter()
            .filter(|&&column| blocks(column) && depth > 1)
            .chain(columns);
        ordered.try_fold((columns[0], -WIN), |best, &column| {
            let next = grid.drop_into(column);
            let won = grid::has_four(next.stones(grid.mover()));
            let value = if won {
                WIN - next.count() as i32
            } else {
                -self.value(next, depth - 1, -WIN, -best.1)?
            };
            Some(if value > best.1 {
                (column, value)
            } else {
                best
            })
        })
    }

    /// The value for the side to move, where it lies between `alpha` and `beta`; otherwise a bound beyond them.
    fn value(&mut self, grid: Grid, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(256)
            && (self.nodes >= self.node_limit || self.stop.is_raised())
        {
            return None;
        }
        let (playable, stones) = (
            (grid.all() + grid.bottom()) & grid.area(),
            grid.count() as i32,
        );
        if playable == 0 || depth == 0 {
            return Some(if playable == 0 { 0 } else { evaluate(grid) });
        }
        if threats(grid, grid.mover()) & playable != 0 {
            return Some(WIN - stones - 1);
        }
        // A move that loses within the depth is as bad as any can be, and needs no search.
        let against = if depth >= 2 {
            threats(grid, grid.mover().other())
        } else {
            0
        };
        let moves = match playable & against {
            0 => playable,
            forced if forced.is_power_of_two() => forced,
            _ => 0,
        } & !(against >> 1);

        let key = grid.stones(grid.mover()) + grid.all();
        let slot = ((key as u64 ^ (key >> 57) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40)
            as usize
            % self.hints.len();
        let hint = usize::from(self.hints[slot]);
        let mut best = stones + 2 - WIN;
        for index in std::iter::once(hint).chain((0..grid.columns).filter(|&index| index != hint)) {
            let cell = moves
                & (grid::cell(self.central[index], grid.rows) - grid::cell(self.central[index], 0));
            if cell == 0 {
                continue;
            }
            let (next, floor) = (grid.with(cell, grid.mover()), alpha.max(best));
            // Most moves are no better than the first, which a window of no width shows sooner.
            let probe = if index == hint || depth == 1 {
                None
            } else {
                Some(-self.value(next, depth - 1, -floor - 1, -floor)?)
            };
            let value = match probe {
                Some(bound) if bound <= floor || bound >= beta => bound,
                _ => -self.value(next, depth - 1, -beta, -floor)?,
            };
            if value > floor {
                self.hints[slot] = index as u8;
            }
            best = best.max(value);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }
}
