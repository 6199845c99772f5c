//! What a reply says to people when its request has `lang=`. The terminal says the same.

use crate::{
    game::{
        Message, Side, Status,
        registry::{Position, Turn},
    },
    text::{Language, Style, WORDING},
};

/// Speaks in one language. Each method gives `None` if there is nothing to say.
#[derive(Clone, Copy)]
pub struct Narrator {
    pub style: Style,
}

impl Narrator {
    /// English stands in for an unknown language. That is no error, since a request may carry pairs
    /// that are meant for another reader.
    pub fn speaking(tag: &str) -> Narrator {
        Narrator {
            style: Style::plain(tag.parse().unwrap_or(Language::ENGLISH)),
        }
    }

    /// Tells `viewer` what the move `chosen` did on the board `before`, or why it was refused.
    pub fn turn(
        self,
        before: &Position,
        chosen: Option<&str>,
        turn: &Turn,
        viewer: Option<Side>,
    ) -> Option<String> {
        let screen = turn.board.erased().screen()?;
        if let Some(played) = &turn.played {
            return screen.narrate(before, played, viewer?, self.style);
        }
        match (before.status(), turn.message, chosen) {
            (Status::Won(_) | Status::Draw, _, _) => self.ending(before, viewer),
            (Status::Turn(mover), Message::NotYourTurn, _) => {
                let side = screen.side_name(mover, self.style);
                Some(WORDING.say_with(self.style, "not-your-turn", &[("side", &side)]))
            }
            (_, refusal, Some(chosen)) => screen.explain(chosen, refusal, self.style),
            (_, _, None) => Some(WORDING.say(self.style, "default-no-move")),
        }
    }

    /// Tells `viewer` how the game has ended. Without a viewer, it names the winner.
    pub fn ending(self, board: &Position, viewer: Option<Side>) -> Option<String> {
        let screen = board.erased().screen()?;
        let is_over = board.status().is_over();
        is_over.then(|| screen.ending(viewer, self.style))
    }

    /// The board as the terminal draws it for `viewer`.
    pub fn drawing(self, board: &Position, viewer: Side) -> Option<String> {
        Some(board.erased().screen()?.draw(viewer, self.style))
    }
}
