//! A search of limited depth that knows nothing of a game but its rules.
//!
//! It asks one question: can a side force a win within so many moves? Asked for the side to move,
//! that finds wins. Asked for the opponent, it finds the moves to avoid.

use crate::game::{Limits, Side, Status, chance::Chance};
use rand::RngExt;
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// A board in a game tree: a typed one, or one whose rules only a judge program knows.
pub trait Node: Clone + Eq + Hash {
    type Move: Clone;
    /// Why the rules could not be asked.
    type Error;

    /// How many nodes the search for one move may visit.
    const BUDGET: u32;

    fn status(&self) -> Status<Side>;

    fn moves(&self) -> Result<Vec<Self::Move>, Self::Error>;

    /// `None` if the rules refuse the move.
    fn after(&self, chosen: &Self::Move) -> Result<Option<Self>, Self::Error>;
}

/// Why a search ended early.
enum Interruption<E> {
    /// The budget is used up, or the stop signal is raised.
    Stopped,
    Failed(E),
}

impl<E> From<E> for Interruption<E> {
    fn from(error: E) -> Self {
        Interruption::Failed(error)
    }
}

/// What a search to one depth says about the root.
enum RootResult<Move> {
    /// This move wins by force.
    Wins(Move),
    /// This move does not lose within the depth.
    Holds(Move),
    /// Every move loses.
    Loses,
}

/// The move for `side`, or `None` if it is not that side's turn. Of equally good moves, `chance`
/// picks one.
pub fn best_move<N: Node>(
    root: &N,
    side: Side,
    max_depth: u8,
    chance: &mut Chance,
    limits: &Limits,
) -> Result<Option<N::Move>, N::Error> {
    if root.status() != Status::Turn(side) {
        return Ok(None);
    }
    let mut moves = root.moves()?;
    moves.sort_by_cached_key(|_| chance.random::<u32>());
    let mut best = moves.first().cloned();
    let mut search = Lookahead {
        budget: N::BUDGET,
        limits,
        known: FxHashMap::default(),
        was_cut_off: false,
    };
    // Going one move deeper each time finds the quickest win. If all moves turn out to lose, the
    // choice of the depth before stands, which is a move that loses last.
    for depth in 1..=max_depth {
        search.known.clear();
        search.was_cut_off = false;
        match search.search_root(root, side, &moves, depth) {
            Ok(RootResult::Wins(chosen)) => return Ok(Some(chosen)),
            Ok(RootResult::Holds(chosen)) => best = Some(chosen),
            Ok(RootResult::Loses) | Err(Interruption::Stopped) => break,
            Err(Interruption::Failed(error)) => return Err(error),
        }
        if !search.was_cut_off {
            break;
        }
    }
    Ok(best)
}

struct Lookahead<'a, N> {
    /// How many more nodes may be visited.
    budget: u32,
    limits: &'a Limits,
    /// The answers of `forces_win` so far, since many orders of moves lead to the same node.
    known: FxHashMap<(N, Side, u8), bool>,
    /// Whether the depth ended some line before the game did. If not, a deeper search is the same.
    was_cut_off: bool,
}

impl<N: Node> Lookahead<'_, N> {
    fn search_root(
        &mut self,
        root: &N,
        side: Side,
        moves: &[N::Move],
        depth: u8,
    ) -> Result<RootResult<N::Move>, Interruption<N::Error>> {
        for chosen in moves {
            if self.wins_after(root, chosen, side, depth)? {
                return Ok(RootResult::Wins(chosen.clone()));
            }
        }
        for chosen in moves {
            if !self.wins_after(root, chosen, side.other(), depth)? {
                return Ok(RootResult::Holds(chosen.clone()));
            }
        }
        Ok(RootResult::Loses)
    }

    /// Whether `side` can force a win within `depth` moves, of which `chosen` is the first.
    fn wins_after(
        &mut self,
        node: &N,
        chosen: &N::Move,
        side: Side,
        depth: u8,
    ) -> Result<bool, Interruption<N::Error>> {
        if self.budget == 0 || self.limits.is_stopped() {
            return Err(Interruption::Stopped);
        }
        self.budget -= 1;
        match node.after(chosen)? {
            Some(next) => self.forces_win(next, side, depth - 1),
            None => Ok(false),
        }
    }

    /// Whether `side` can force a win within `depth` moves.
    fn forces_win(
        &mut self,
        node: N,
        side: Side,
        depth: u8,
    ) -> Result<bool, Interruption<N::Error>> {
        let mover = match node.status() {
            Status::Won(winner) => return Ok(winner == side),
            Status::Draw => return Ok(false),
            Status::Turn(mover) => mover,
        };
        if depth == 0 {
            self.was_cut_off = true;
            return Ok(false);
        }
        let key = (node.clone(), side, depth);
        if let Some(&wins) = self.known.get(&key) {
            return Ok(wins);
        }
        let wins = if mover == side {
            self.wins_after_some_move(&node, side, depth)?
        } else {
            self.wins_after_every_move(&node, side, depth)?
        };
        self.known.insert(key, wins);
        Ok(wins)
    }

    fn wins_after_some_move(
        &mut self,
        node: &N,
        side: Side,
        depth: u8,
    ) -> Result<bool, Interruption<N::Error>> {
        for chosen in node.moves()? {
            if self.wins_after(node, &chosen, side, depth)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn wins_after_every_move(
        &mut self,
        node: &N,
        side: Side,
        depth: u8,
    ) -> Result<bool, Interruption<N::Error>> {
        for chosen in node.moves()? {
            if !self.wins_after(node, &chosen, side, depth)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
