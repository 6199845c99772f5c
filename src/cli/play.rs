//! `spielzug play`.

use super::{
    flags::{self, GameFlags, RuleArguments, SearchFlags},
    game_name,
};
use crate::{
    game::registry::Registry,
    host::seed,
    text::Language,
    ui::terminal::{self, Opponent, Setup},
};
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use std::path::PathBuf;

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    rules: RuleArguments,
    /// Your side, such as yellow
    #[arg(long = "as", value_name = "STONE")]
    stone: Option<String>,
    /// A built-in player such as minimax:4, or `human` [default: best]
    #[arg(long, value_name = "PLAYER")]
    against: Option<String>,
    /// The language [default: from the locale]
    #[arg(long, ignore_case = true, value_parser = language())]
    lang: Option<Language>,
    /// Write the game to this file after each move, and go on from it if it is there
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    search: SearchFlags,
}

fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::tag)).try_map(|tag| tag.parse())
}

impl Play {
    pub fn run(self, registry: &Registry) -> anyhow::Result<()> {
        let entry = game_name::find(registry, &self.game.game)?;
        let (rules, seed) = self.game.rules_and_seed(&self.rules, Some(entry))?;
        let setup = Setup {
            rules,
            stone: self.stone,
            against: self.against.as_deref().map(Opponent::named),
            seed: seed::or_drawn(seed)?,
            save: self.save,
            style: flags::style(self.lang.unwrap_or_else(flags::locale_language)),
            limits: self.search.limits(),
        };
        terminal::play(entry, setup)
    }
}
