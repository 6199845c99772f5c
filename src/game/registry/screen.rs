//! [`Show`] for a board whose type is not known.

use super::{Position, typed::TypedBoard};
use crate::{
    game::{Limits, Message, Show, Side},
    text::Style,
};

/// The methods of [`Show`], with sides for stones and words for moves.
pub trait Screen {
    fn has_secrets(&self) -> bool;
    fn side_name(&self, side: Side, style: Style) -> String;
    fn help(&self, style: Style) -> String;
    fn draw(&self, viewer: Side, style: Style) -> String;
    fn prompt(&self, side: Side, style: Style) -> String;
    /// The legal move that `entry` names, or else a sentence on what is wrong with it.
    fn read_legal_move(&self, entry: &str, style: Style) -> Result<String, String>;
    fn explain(&self, chosen: &str, refusal: Message, style: Style) -> Option<String>;
    fn narrate(
        &self,
        before: &Position,
        played: &str,
        viewer: Side,
        style: Style,
    ) -> Option<String>;
    fn commentary(
        &self,
        before: &Position,
        played: &str,
        player: &str,
        style: Style,
    ) -> Option<String>;
    fn chapter(&self, style: Style) -> Option<String>;
    fn conclusion(&self, players: [&str; 2], style: Style) -> String;
    fn hint(&self, side: Side, limits: &Limits, style: Style) -> String;
    fn is_preparing(&self) -> bool;
    fn ending(&self, person: Option<Side>, style: Style) -> String;
}

impl<G: Show> Screen for TypedBoard<G> {
    fn has_secrets(&self) -> bool {
        G::has_secrets()
    }

    fn side_name(&self, side: Side, style: Style) -> String {
        G::side_name(side.stone::<G>(), style)
    }

    fn help(&self, style: Style) -> String {
        self.0.help(style)
    }

    fn draw(&self, viewer: Side, style: Style) -> String {
        self.0.draw(viewer.stone::<G>(), style)
    }

    fn prompt(&self, side: Side, style: Style) -> String {
        self.0.prompt(side.stone::<G>(), style)
    }

    fn read_legal_move(&self, entry: &str, style: Style) -> Result<String, String> {
        let chosen = self.0.read_move(entry, style)?;
        match self.0.play(chosen) {
            Ok(_) => Ok(chosen.to_string()),
            Err(refusal) => Err(self.0.explain(chosen, refusal, style)),
        }
    }

    fn explain(&self, chosen: &str, refusal: Message, style: Style) -> Option<String> {
        Some(self.0.explain(chosen.parse().ok()?, refusal, style))
    }

    fn narrate(
        &self,
        before: &Position,
        played: &str,
        viewer: Side,
        style: Style,
    ) -> Option<String> {
        self.0.narrate(
            before.board()?,
            played.parse().ok()?,
            viewer.stone::<G>(),
            style,
        )
    }

    fn commentary(
        &self,
        before: &Position,
        played: &str,
        player: &str,
        style: Style,
    ) -> Option<String> {
        let (before, played) = (before.board()?, played.parse().ok()?);
        Some(self.0.commentary(before, played, player, style))
    }

    fn chapter(&self, style: Style) -> Option<String> {
        self.0.chapter(style)
    }

    fn conclusion(&self, players: [&str; 2], style: Style) -> String {
        self.0.conclusion(players, style)
    }

    fn hint(&self, side: Side, limits: &Limits, style: Style) -> String {
        self.0.hint(side.stone::<G>(), limits, style)
    }

    fn is_preparing(&self) -> bool {
        self.0.is_preparing()
    }

    fn ending(&self, person: Option<Side>, style: Style) -> String {
        self.0.ending(person.map(Side::stone::<G>), style)
    }
}
