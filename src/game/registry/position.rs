//! A board whose type is not known.

use super::{GameError, Screen, typed::TypedBoard};
use crate::game::{Limits, Message, Options, Show, Side, Status};
use std::{any::Any, fmt, sync::Arc};

/// The rules of [`Game`](crate::Game), with sides for stones and words for moves. What may have to
/// ask a judge program can fail.
pub trait AnyBoard: Any + Send + Sync + fmt::Display {
    fn status(&self) -> Status<Side>;

    /// What the game calls this side.
    fn stone(&self, side: Side) -> String;

    /// Whether that is known yet. A judge names a side only when it is to move, or has won.
    fn knows_stone(&self, _side: Side) -> bool {
        true
    }

    /// Whether a move that is used up gets message 4. A judge only lists the legal moves, so all others get 5.
    fn knows_used_up_moves(&self) -> bool {
        true
    }

    fn view(&self, side: Side) -> Result<String, GameError>;

    /// There may be half a million, so each is written out only when it is wanted.
    fn legal_moves(&self) -> Result<Box<dyn Iterator<Item = String>>, GameError>;

    /// The one function. The side `None` is the assignment's `leer`; the move `None` gets message 5.
    fn spielzug(&self, side: Option<Side>, chosen: Option<&str>) -> Result<Turn, GameError>;

    /// The move of the built-in `player` for the side that is to move. It sees only that side's view.
    fn choose(&self, player: &str, seed: u64, limits: &Limits)
    -> Result<Option<String>, GameError>;

    /// What the protocol's `status` adds about a finished game.
    fn figures(&self) -> Options;

    /// The facts of the protocol's `describe`, for the first side.
    fn facts(&self) -> Options {
        Options::new()
    }

    fn has_rules_of(&self, _other: &Position) -> bool {
        true
    }

    fn seed(&self) -> u64 {
        0
    }

    fn merit(&self) -> Option<[i64; 2]> {
        None
    }

    fn balanced_openings(&self) -> &'static [&'static str] {
        &[]
    }

    /// How to show it to a person. A judge's board can only be shown as its text.
    fn screen(&self) -> Option<&dyn Screen> {
        None
    }
}

/// What [`AnyBoard::spielzug`] gives.
pub struct Turn {
    pub board: Position,
    /// The move as the game writes it, or `None` if none was made.
    pub played: Option<String>,
    pub message: Message,
    /// What the move did.
    pub details: Options,
}

/// A board of any game. The referee works on these, so that it is written once for all games.
///
/// ```
/// use spielzug::{Position, Side, Status, connect_four::Board};
///
/// let position = Position::new("44".parse::<Board>()?);
/// assert_eq!(position.status(), Status::Turn(Side::First));
/// assert_eq!(position.board::<Board>().map(Board::columns), Some(7));
/// # Ok::<(), spielzug::BoardError>(())
/// ```
#[derive(Clone)]
pub struct Position(Arc<dyn AnyBoard>);

impl Position {
    /// Forgets the type of `board`.
    pub fn new<G: Show>(board: G) -> Position {
        Position::of(TypedBoard(board))
    }

    pub(crate) fn of(board: impl AnyBoard) -> Position {
        Position(Arc::new(board))
    }

    /// The board, if it is one of the game `G`.
    pub fn board<G: Show>(&self) -> Option<&G> {
        let board: &dyn Any = &*self.0;
        board.downcast_ref().map(|TypedBoard(board)| board)
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Status<Side> {
        self.0.status()
    }

    /// The board with its type erased. All else is asked of that.
    pub(crate) fn erased(&self) -> &dyn AnyBoard {
        &*self.0
    }

    /// The status with the game's own stones.
    pub(crate) fn named_status(&self) -> Status<String> {
        self.status().map(|side| self.0.stone(side))
    }

    /// [`AnyBoard::spielzug`] for the side that is to move.
    pub(crate) fn play(&self, chosen: &str) -> Result<Turn, GameError> {
        let mover = match self.status() {
            Status::Turn(mover) => Some(mover),
            Status::Won(_) | Status::Draw => None,
        };
        self.0.spielzug(mover, Some(chosen))
    }
}

/// Writes the board's text.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
