//! The shape that all games share.

use super::{BoardError, Message, OptionError, Options, Status, Strategy};
use crate::text::WordError;
use std::{
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

/// A board of some game: an immutable value that holds its rules and, in a game of chance, its seed.
///
/// Boards, views, stones and moves travel as text in the protocol, so each prints as one word and
/// parses back. [`Laws`](crate::Laws) checks that, and the other promises made here. The guide
/// "Adding a game in Rust" (`docs/adding-a-game.md`) implements this trait step by step.
///
/// Code that is written against this trait serves every game:
///
/// ```
/// use spielzug::{Game, connect_four::Board};
///
/// /// How many different games of `depth` moves begin at `board`.
/// fn count<G: Game>(board: &G, depth: u32) -> usize {
///     if depth == 0 {
///         return 1;
///     }
///     let next_boards = board.legal_moves().into_iter().flat_map(|chosen| board.play(chosen));
///     next_boards.map(|next| count(&next, depth - 1)).sum()
/// }
///
/// assert_eq!(count(&Board::new(), 3), 7 * 7 * 7);
/// ```
pub trait Game:
    Clone + Debug + Eq + Hash + Send + Sync + Display + FromStr<Err = BoardError> + 'static
{
    /// One of the two sides. [`Side`](crate::Side) will do if they need no names of their own.
    type Stone: Copy + Debug + Eq + Send + Sync + Display + FromStr<Err = WordError>;
    /// Anything that has the form of a move, whether the rules allow it or not. The text of a legal
    /// move is never `0`, which in the protocol asks the computer.
    type Move: Copy + Debug + Eq + Send + Sync + Display + FromStr<Err = WordError>;
    /// What one side may know of a board. In a game without secrets, this is the board itself.
    type View: Clone + Debug + Eq + Display + FromStr<Err = BoardError>;
    /// The built-in players. [`players`](crate::players) has some for any game.
    type Computer: Strategy<Self>;

    /// The game's name in the protocol.
    const NAME: &'static str;
    /// The side that moves first, and the other.
    const STONES: [Self::Stone; 2];
    /// Whether a board holds a seed.
    const CHANCE: bool;
    /// Whether the rules draw from that seed, and not only the computer's moves. Without dice, a contest
    /// takes two boards for the same one if their texts differ only in a part `seed:N` between slashes.
    const DICE: bool = Self::CHANCE;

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

    /// Whether both boards are played by the same rules. A contest refuses an opening that has others.
    fn has_rules_of(&self, _other: &Self) -> bool {
        true
    }

    /// The seed that the board holds, or 0.
    fn seed(&self) -> u64 {
        0
    }

    /// What the move `played` did, as keys and values. It led from `before` to this board.
    fn details(&self, _before: &Self, _played: Self::Move) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Facts that follow from a view and help to draw it, as keys and values: the protocol's
    /// `describe`. With `odds`, also those that take a search to work out.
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

    /// Openings from this first board that are fair to both sides, for a contest's `balanced`. Each is
    /// moves with spaces between them; moves of one digit need none.
    fn balanced_openings(&self) -> &'static [&'static str] {
        &[]
    }

    /// In a game whose sides have different roles: how well the second of [`STONES`](Self::STONES)
    /// has done, the more important number first. A contest then lets each player take that role
    /// once, and the higher merit wins.
    fn merit(&self) -> Option<[i64; 2]> {
        None
    }
}

/// A game in which a view is enough to tell whose turn it is, and which moves that side has.
///
/// Every game without secrets has this by itself, and so do the four built-in games. With it, a bot
/// that is handed only a view can be written once for all games:
///
/// ```
/// use spielzug::{Game, ViewRules, mastermind::{Board, Rules, Stone}};
///
/// fn first_move<G: ViewRules>(view: &G::View) -> Option<G::Move> {
///     G::legal_moves_of(view).first().copied()
/// }
///
/// let view = Board::new(Rules::default(), 7).view(Stone::Maker);
/// assert_eq!(first_move::<Board>(&view), "1111".parse().ok());
/// ```
pub trait ViewRules: Game {
    /// The [`status`](Game::status) of the board that this is a view of.
    fn status_of(view: &Self::View) -> Status<Self::Stone>;

    /// The [`legal_moves`](Game::legal_moves) of the board, given the view of the side that is to move.
    fn legal_moves_of(view: &Self::View) -> Vec<Self::Move>;
}

impl<G: Game<View = G>> ViewRules for G {
    fn status_of(view: &G) -> Status<G::Stone> {
        view.status()
    }

    fn legal_moves_of(view: &G) -> Vec<G::Move> {
        view.legal_moves()
    }
}
