//! An exact score in the words that a player would use: "wins in three".

use crate::games::connect_four::rules::{Board, Stone};
use std::cmp::Ordering;

/// How the game ends for the side to move, if both sides play perfectly.
///
/// The number counts the winner's own moves from now on, including the one that makes the four. The
/// winner hurries, and the loser holds out for as long as it can.
///
/// ```
/// use spielzug::connect_four::{Board, Outlook, Solver};
///
/// // Red is to move. A third stone in the bottom row threatens a four at both ends.
/// let board: Board = "......./......./......./......./...yy../...rr..".parse()?;
/// assert_eq!(Solver::default().outlook(&board), Ok(Outlook::WinsIn(2)));
/// assert_eq!(Outlook::of(&board, 18), Outlook::WinsIn(2));
/// # Ok::<(), spielzug::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outlook {
    /// The side to move wins with so many moves. With 1, it can win at once.
    WinsIn(u32),
    /// The other side wins with so many moves of its own.
    LosesIn(u32),
    /// Neither side can force a win.
    Draw,
}

impl Outlook {
    /// What `score` means for the side to move on `board`.
    ///
    /// The score is one that [`Solver::solve`](super::Solver::solve) gives for this board. With one
    /// from [`analyze`](super::Solver::analyze), the result is the outlook if that move is the next.
    /// A score that is too far from zero for the stones on the board gives 0 moves.
    pub fn of(board: &Board, score: i32) -> Outlook {
        let mover = board.grid.mover();
        let margin = score.unsigned_abs();
        match score.cmp(&0) {
            Ordering::Greater => Outlook::WinsIn(moves_to_win(board, mover, margin)),
            Ordering::Less => Outlook::LosesIn(moves_to_win(board, mover.other(), margin)),
            Ordering::Equal => Outlook::Draw,
        }
    }
}

/// How many more stones `winner` drops, if its win has this `score`.
fn moves_to_win(board: &Board, winner: Stone, score: u32) -> u32 {
    // On 7×6 a side has 21 stones, and a win scores 22 less the stones that it takes.
    let supply = board.grid.cell_count().div_ceil(2) as u32;
    let stones_at_the_end = (supply + 1).saturating_sub(score);
    let stones_so_far = board.grid.stones(winner).count_ones();
    stones_at_the_end.saturating_sub(stones_so_far)
}
