//! The shape that all games share.

use crate::{BoardError, Limits, Message, OptionError, Options, WordError};
use std::{
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

/// Whose turn it is, or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status<Stone> {
    /// This side moves next. It may be the one that moved last.
    Turn(Stone),
    /// This side has won.
    Won(Stone),
    /// The game is over, and nobody has won.
    Draw,
}

impl<Stone: PartialEq> Status<Stone> {
    /// Messages 0 to 3, for `stone`; `None` stands for a stone of neither side.
    pub(crate) fn message(self, stone: Option<Stone>) -> Message {
        match self {
            Status::Turn(_) => Message::None,
            Status::Won(winner) if Some(&winner) == stone.as_ref() => Message::Won,
            Status::Won(_) => Message::Lost,
            Status::Draw => Message::Draw,
        }
    }

    /// Why `stone` may not move, if it may not.
    pub(crate) fn refusal(self, stone: Option<Stone>) -> Option<Message> {
        match self {
            Status::Turn(mover) => (Some(mover) != stone).then_some(Message::NotYourTurn),
            over => Some(over.message(stone)),
        }
    }
}

/// Writes `turn STONE`, `won STONE` or `draw`.
impl<Stone: Display> Display for Status<Stone> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Status::Turn(stone) => write!(f, "turn {stone}"),
            Status::Won(stone) => write!(f, "won {stone}"),
            Status::Draw => write!(f, "draw"),
        }
    }
}

/// A board of some game: an immutable value that holds its rules and, in a game of chance, its seed.
pub trait Game:
    Clone + Debug + Eq + Hash + Send + Sync + Display + FromStr<Err = BoardError> + 'static
{
    /// One of the two sides.
    type Stone: Copy + Debug + Eq + Send + Sync + Display + FromStr<Err = WordError>;
    /// Anything that has the form of a move, whether the rules allow it or not.
    type Move: Copy + Debug + Eq + Send + Sync + Display + FromStr<Err = WordError>;
    /// What one side may know of a board.
    type View: Clone + Debug + Eq + Display + FromStr<Err = BoardError>;
    /// The built-in players.
    type Computer: Strategy<Self>;

    /// The game's name in the protocol.
    const NAME: &'static str;
    /// The side that moves first, and the other.
    const STONES: [Self::Stone; 2];
    /// Whether a board holds a seed.
    const CHANCE: bool;

    /// A new game under the `rules` of the protocol's `new`.
    ///
    /// # Errors
    /// If a rule is unknown or out of range.
    fn start(rules: &Options, seed: u64) -> Result<Self, OptionError>;

    /// Whose turn it is, or how the game ended.
    fn status(&self) -> Status<Self::Stone>;

    /// The board without its seed, and without what `stone` may not know.
    fn view(&self, stone: Self::Stone) -> Self::View;

    /// Every move that [`play`](Self::play) accepts; none once the game is over.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// The board after a move by the side whose turn it is.
    ///
    /// # Errors
    /// [`Message::NoSuchMove`] or [`Message::UsedUp`]; [`Message::NotYourTurn`] if the game is over.
    fn play(&self, chosen: Self::Move) -> Result<Self, Message>;

    /// The seed that the board holds, or 0.
    fn seed(&self) -> u64 {
        0
    }

    /// What there is to say about the move `played`, which led from `before` to this board, as keys and values.
    fn details(&self, _before: &Self, _played: Self::Move) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// What follows from a view and helps to show it, as keys and values: the protocol's `describe`.
    /// With `odds`, also what takes a search to work out.
    fn describe(
        _view: &Self::View,
        _stone: Self::Stone,
        _odds: bool,
    ) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// What the protocol's `status` adds about a finished game, as keys and values.
    fn figures(&self) -> Vec<(&'static str, i64)> {
        Vec::new()
    }

    /// In a game whose sides have different roles: how well the second of [`STONES`](Self::STONES) has
    /// done, the more important number first. A contest then plays two legs, and the higher merit wins.
    fn merit(&self) -> Option<[i64; 2]> {
        None
    }
}

/// A built-in player. It is handed a view, and so cannot know the other side's secrets.
pub trait Strategy<G: Game>:
    Copy + Debug + Eq + Send + Sync + Display + FromStr<Err = WordError>
{
    /// The strongest player: what move 0 means.
    const BEST: Self;

    /// A legal move for `stone`, or `None` if it is not that side's turn. Unless the stop signal in
    /// `limits` is raised, the move depends on the player, the view and the seed alone.
    fn choose(self, view: &G::View, stone: G::Stone, seed: u64, limits: &Limits)
    -> Option<G::Move>;
}

/// The one function, for every game: `choose` is asked only if `stone` may move.
pub(crate) fn turn<G: Game>(
    board: &G,
    stone: Option<G::Stone>,
    choose: impl FnOnce(G::Stone) -> Option<G::Move>,
) -> (G, Option<G::Move>, Message) {
    let played = match board.status().refusal(stone) {
        Some(refusal) => Err(refusal),
        None => stone
            .and_then(choose)
            .ok_or(Message::NoSuchMove)
            .and_then(|chosen| Ok((board.play(chosen)?, chosen))),
    };
    match played {
        Ok((next, chosen)) => {
            let message = next.status().message(stone);
            (next, Some(chosen), message)
        }
        Err(refusal) => (board.clone(), None, refusal),
    }
}

/// `turn`, with `best` choosing where no move is given.
pub(crate) fn spielzug<G: Game>(
    board: &G,
    stone: G::Stone,
    given: Option<G::Move>,
) -> (G, Option<G::Move>, Message) {
    let best = |stone| {
        G::Computer::BEST.choose(&board.view(stone), stone, board.seed(), &Limits::default())
    };
    turn(board, Some(stone), |stone| given.or_else(|| best(stone)))
}
