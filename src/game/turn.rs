//! The one function, written once for all games.

use super::{Game, Limits, Message, Strategy};

/// Makes a move for `stone` in any game. With `None` for the move, the best built-in player chooses.
///
/// Returns the new board, the move played and the message. If no move is made, the board comes back
/// unchanged, and the move as `None`.
///
/// ```
/// use spielzug::{Message, spielzug, connect_four::{Board, Column, Stone}};
///
/// let (board, played, message) = spielzug(&Board::new(), Stone::Red, None);
/// assert_eq!((played, message), (Some(Column(4)), Message::None));
/// assert_eq!(spielzug(&board, Stone::Red, None), (board, None, Message::NotYourTurn));
/// ```
pub fn spielzug<G: Game>(
    board: &G,
    stone: G::Stone,
    given: Option<G::Move>,
) -> (G, Option<G::Move>, Message) {
    let best = |stone| {
        G::Computer::BEST.choose(&board.view(stone), stone, board.seed(), &Limits::default())
    };
    turn(board, Some(stone), |stone| given.or_else(|| best(stone)))
}

/// Like [`spielzug`], with the move from `choose`, which is called only if `stone` may move. The
/// stone `None` is the assignment's `leer`, which never may.
pub fn turn<G: Game>(
    board: &G,
    stone: Option<G::Stone>,
    choose: impl FnOnce(G::Stone) -> Option<G::Move>,
) -> (G, Option<G::Move>, Message) {
    let refuse = |message| (board.clone(), None, message);
    let mover = match board.status().check_turn(stone) {
        Ok(mover) => mover,
        Err(refusal) => return refuse(refusal),
    };
    let Some(chosen) = choose(mover) else {
        return refuse(Message::NoSuchMove);
    };
    match board.play(chosen) {
        Ok(next) => {
            let message = next.status().message(stone);
            (next, Some(chosen), message)
        }
        Err(refusal) => refuse(refusal),
    }
}
