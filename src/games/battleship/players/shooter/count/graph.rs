//! Finds the states of the walk over a field, and the steps between them.
//!
//! The walk visits only the cells that matter: those that are hit or that a ship could cover. A cell's
//! *position* is its number among those. The cells ahead of a position are kept as a *window* of bits,
//! with the cell itself in bit 0. On a field of five columns, a ship of length 2 that begins at the
//! first cell blocks these:
//!
//! ```text
//!  # # - . .      cells ahead   9 8 7 6 5 4 3 2 1 0
//!  - - - . .      window        0 0 1 1 1 0 0 1 1 1
//! ```
//!
//! The walk then skips the three blocked cells, and its next state is position 3 with the window
//! `0011100`.

use super::combinations::{CombinationSet, Combinations, Effect};
use crate::{
    game::Stop,
    games::battleship::{
        players::Knowledge,
        rules::{Cell, Cells},
    },
};
use rustc_hash::FxHashMap;
use std::{collections::hash_map::Entry, mem};

/// The number of a state.
pub type State = u32;

/// The state before the first cell.
pub const START: State = 0;
/// The state after the last cell.
pub const END: State = 1;
/// The `place` of a step that places no ship.
pub const WATER: u32 = u32::MAX;

/// Some of the cells from one position on. The top bit stays clear, so that skipping the blocked cells
/// never shifts by the whole width.
type Window = u64;

#[derive(Clone, Copy)]
pub struct Step {
    pub from: State,
    pub to: State,
    /// The index of the place at which the step puts a ship, or [`WATER`]. An `Option` would make each
    /// of the many steps a third larger.
    pub place: u32,
}

pub struct Graph {
    /// For each state, the combinations with which it can be reached.
    pub reached_with: Vec<CombinationSet>,
    /// The states in the order of their positions.
    pub order: Vec<State>,
    /// The steps, in the `order` of the states that they come from. So all steps into a state come
    /// before all steps out of it.
    pub steps: Vec<Step>,
}

impl Graph {
    /// The graph, or `None` if it has more than `max_states` states, if a ship reaches further than a
    /// window does, or if `stop` is raised.
    pub fn new(
        knowledge: &Knowledge,
        combinations: &Combinations,
        max_states: usize,
        stop: &Stop,
    ) -> Option<Graph> {
        let walk = Walk::over(knowledge.covered() | knowledge.open_hits);
        let ships_by_position = ships_by_position(knowledge, combinations, &walk)?;
        let mut builder = Builder::new(walk.length());
        for (position, cell) in walk.cells.iter().enumerate() {
            let may_be_water = !knowledge.open_hits.contains(cell);
            builder.leave(position, may_be_water, &ships_by_position[position]);
            if builder.graph.reached_with.len() > max_states || stop.is_raised() {
                return None;
            }
        }
        builder.graph.order.push(END);
        Some(builder.graph)
    }
}

/// The cells that the walk visits.
struct Walk {
    cells: Cells,
    /// The position of each of those cells, by [`Cell::index`].
    positions: [usize; Cell::INDICES],
}

impl Walk {
    fn over(cells: Cells) -> Walk {
        let mut positions = [0; Cell::INDICES];
        for (position, cell) in cells.iter().enumerate() {
            positions[cell.index()] = position;
        }
        Walk { cells, positions }
    }

    fn length(&self) -> usize {
        self.cells.len() as usize
    }

    fn position(&self, cell: Cell) -> usize {
        self.positions[cell.index()]
    }

    /// Those of `cells` that the walk visits from `position` on, or `None` if one is too far ahead.
    fn window(&self, position: usize, cells: Cells) -> Option<Window> {
        let mut window = 0;
        for cell in (cells & self.cells).iter() {
            let Some(distance) = self.position(cell).checked_sub(position) else {
                continue;
            };
            if distance >= Window::BITS as usize - 1 {
                return None;
            }
            window |= 1 << distance;
        }
        Some(window)
    }
}

/// A place for a ship, as it is seen from the position of its first cell.
#[derive(Clone, Copy)]
struct ShipAhead<'a> {
    cells: Window,
    halo: Window,
    effect: &'a Effect,
    place: u32,
}

/// For each position, the ships that can begin there.
fn ships_by_position<'a>(
    knowledge: &Knowledge,
    combinations: &'a Combinations,
    walk: &Walk,
) -> Option<Vec<Vec<ShipAhead<'a>>>> {
    let mut ships = vec![Vec::new(); walk.length()];
    for (index, place) in knowledge.places.iter().enumerate() {
        let position = walk.position(place.ship.start());
        ships[position].push(ShipAhead {
            cells: walk.window(position, place.cells)?,
            halo: walk.window(position, place.halo)?,
            effect: &combinations.by_kind[place.kind],
            place: index as u32,
        });
    }
    Some(ships)
}

/// The states that have been found at one position.
#[derive(Clone, Default)]
struct Layer {
    /// Each state by its window of blocked cells.
    by_window: FxHashMap<Window, State>,
    /// The same in the order in which they were found. The order of a hash table may differ between
    /// machines, and would change how large counts are rounded.
    in_order: Vec<(Window, State)>,
}

struct Builder {
    graph: Graph,
    /// A layer for each position, and one for the end.
    layers: Vec<Layer>,
}

impl Builder {
    fn new(positions: usize) -> Builder {
        let mut layers = vec![Layer::default(); positions + 1];
        layers[0].in_order.push((0, START));
        layers[positions].by_window.insert(0, END);
        let mut reached_with = vec![0; 2];
        // The walk starts in combination 0, with no ship used.
        reached_with[START as usize] = 1;
        let graph = Graph {
            reached_with,
            order: Vec::new(),
            steps: Vec::new(),
        };
        Builder { graph, layers }
    }

    /// Adds every step out of every state at `position`, where these `ships` can begin.
    fn leave(&mut self, position: usize, may_be_water: bool, ships: &[ShipAhead]) {
        let states = mem::take(&mut self.layers[position]).in_order;
        // The next layer will be about as large. To grow its table step by step takes longer.
        let next = &mut self.layers[position + 1].by_window;
        next.reserve(states.len().saturating_sub(next.len()));
        for (blocked, from) in states {
            self.graph.order.push(from);
            let before = self.graph.reached_with[from as usize];
            if may_be_water {
                // Water uses up the cell itself, which is bit 0.
                let to = self.state_after(position, blocked | 1);
                self.add_step(from, to, WATER, before);
            }
            for ship in ships {
                if ship.cells & blocked != 0 {
                    continue;
                }
                let after = ship.effect.apply(before);
                if after != 0 {
                    let to = self.state_after(position, blocked | ship.halo);
                    self.add_step(from, to, ship.place, after);
                }
            }
        }
    }

    /// The state at the first cell from `position` on that is not `blocked`. It is made if it is new.
    #[inline(always)]
    fn state_after(&mut self, position: usize, blocked: Window) -> State {
        let skipped = blocked.trailing_ones();
        let window = blocked >> skipped;
        let layer = &mut self.layers[position + skipped as usize];
        match layer.by_window.entry(window) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(unknown) => {
                let state = self.graph.reached_with.len() as State;
                self.graph.reached_with.push(0);
                layer.in_order.push((window, state));
                unknown.insert(state);
                state
            }
        }
    }

    /// Adds a step that arrives with the combinations in `after`.
    #[inline(always)]
    fn add_step(&mut self, from: State, to: State, place: u32, after: CombinationSet) {
        self.graph.reached_with[to as usize] |= after;
        self.graph.steps.push(Step { from, to, place });
    }
}
