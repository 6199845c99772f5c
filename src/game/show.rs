//! What a game has to say to a person. It is all text in and text out, so it is pure.

use super::{Game, Limits, Message, Status, Strategy};
use crate::text::{Ink, Style, WORDING, joined};
use std::{any::TypeId, fmt::Display};

/// How many of the legal moves the default explanation lists.
const LISTED_MOVES: usize = 30;

/// How a game is shown to a person, and how that person's entries are read.
///
/// Everything has a default that follows from [`Game`], so `impl Show for MyGame {}` is enough to
/// play it in the terminal. Most games go on to override [`draw`](Self::draw).
///
/// ```
/// use spielzug::{Message, Show, Style, connect_four::{Board, Column}};
///
/// let board: Board = "444444".parse()?;
/// assert_eq!(board.explain(Column(4), Message::UsedUp, Style::default()), "Column 4 is full.");
/// let german = Style::plain("de".parse()?);
/// assert_eq!(board.explain(Column(4), Message::UsedUp, german), "Spalte 4 ist voll.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Show: Game {
    /// The side that a person takes unless they ask for the other.
    const PERSON: Self::Stone = Self::STONES[0];

    /// Whether a side knows something that the other must not see. Two people then take turns at
    /// the screen. By default, this is so unless a view is a whole board.
    fn has_secrets() -> bool {
        TypeId::of::<Self::View>() != TypeId::of::<Self>()
    }

    /// What a side is called at the start of a sentence.
    fn side_name(stone: Self::Stone, _style: Style) -> String {
        stone.to_string()
    }

    /// How to play, in a line or two.
    fn help(&self, style: Style) -> String {
        match self.legal_moves().first() {
            Some(example) => WORDING.say_with(style, "default-help", &[("example", example)]),
            None => String::new(),
        }
    }

    /// The board as `viewer` may see it, with a line end.
    fn draw(&self, viewer: Self::Stone, _style: Style) -> String {
        format!("\n{}\n", self.view(viewer))
    }

    /// Asks `stone` for a move. The terminal adds a space.
    fn prompt(&self, stone: Self::Stone, style: Style) -> String {
        let side = Self::side_name(stone, style);
        WORDING.say_with(style, "default-prompt", &[("side", &side)])
    }

    /// The move that a person means by `entry`.
    ///
    /// # Errors
    /// With a sentence on how to write a move, which is shown as it is.
    fn read_move(&self, entry: &str, style: Style) -> Result<Self::Move, String> {
        entry.parse().map_err(|_| {
            let no_move = WORDING.say(style, "default-no-move");
            format!("{no_move} {}", list_moves(self, style))
        })
    }

    /// Why [`play`](Game::play) answered `chosen` with `refusal`.
    fn explain(&self, chosen: Self::Move, _refusal: Message, style: Style) -> String {
        let refused = WORDING.say_with(style, "default-refused", &[("move", &chosen)]);
        format!("{refused} {}", list_moves(self, style))
    }

    /// What `viewer` is told about the move that led from `before` to this board, if anything. By
    /// default, the other side's move is named, unless the game has secrets.
    fn narrate(
        &self,
        before: &Self,
        played: Self::Move,
        viewer: Self::Stone,
        style: Style,
    ) -> Option<String> {
        let side = match before.status() {
            Status::Turn(mover) if mover != viewer => Self::side_name(mover, style),
            _ => return None,
        };
        let id = if Self::has_secrets() {
            "default-moved"
        } else {
            "default-played"
        };
        Some(WORDING.say_with(style, id, &[("side", &side), ("move", &played)]))
    }

    /// What an onlooker is told about the move that led from `before` to this board, as in a replay.
    /// `player` is the name of whoever made it. An onlooker may know every secret.
    fn commentary(&self, _before: &Self, played: Self::Move, player: &str, style: Style) -> String {
        let values: [(&str, &dyn Display); 2] = [("side", &player), ("move", &played)];
        WORDING.say_with(style, "default-played", &values)
    }

    /// The title of the part of the game that this board is in, if the game has such parts: a phase,
    /// or a fight. A replay can jump to each board at which the title changes.
    fn chapter(&self, _style: Style) -> Option<String> {
        None
    }

    /// What an onlooker is told when the game is over: how it was won, or why it is drawn. `players`
    /// has the name of whoever had each of the [`STONES`](Game::STONES). By default, it is the
    /// [`ending`](Self::ending) for two people.
    fn conclusion(&self, _players: [&str; 2], style: Style) -> String {
        self.ending(None, style)
    }

    /// Advice for `stone`, who is to move. It must follow from that side's view alone.
    fn hint(&self, stone: Self::Stone, limits: &Limits, style: Style) -> String {
        match Self::Computer::BEST.choose(&self.view(stone), stone, 0, limits) {
            Some(best) => WORDING.say_with(style, "default-hint", &[("move", &best)]),
            None => String::new(),
        }
    }

    /// Whether the game is being set up, as while ships are placed. The terminal's `auto` then
    /// makes all of a side's moves at once.
    fn is_preparing(&self) -> bool {
        false
    }

    /// What is said when the game is over: to the one `person`, or with `None` to two people.
    fn ending(&self, person: Option<Self::Stone>, style: Style) -> String {
        winner_sentence(self, person, style)
    }
}

/// Says who has won: to the one `person`, or with `None` to two people.
pub fn winner_sentence<G: Show>(board: &G, person: Option<G::Stone>, style: Style) -> String {
    let sentence = match (board.status(), person) {
        (Status::Won(winner), Some(person)) if winner == person => WORDING.say(style, "you-won"),
        (Status::Won(_), Some(_)) => WORDING.say(style, "you-lost"),
        (Status::Won(winner), None) => {
            WORDING.say_with(style, "side-won", &[("side", &G::side_name(winner, style))])
        }
        _ => WORDING.say(style, "drawn"),
    };
    style.paint(Ink::Bold, sentence)
}

fn list_moves<G: Game>(board: &G, style: Style) -> String {
    let moves = board.legal_moves();
    let more = if moves.len() > LISTED_MOVES {
        " …"
    } else {
        ""
    };
    let listed = joined(moves.iter().take(LISTED_MOVES), " ") + more;
    WORDING.say_with(style, "default-moves", &[("moves", &listed)])
}
