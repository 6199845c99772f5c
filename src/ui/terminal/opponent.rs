//! Who plays against the person.

use crate::{
    contest::{BotLimits, PlayerSpec},
    game::registry::RustGame,
    host::opponent::ProgramOpponent,
};
use anyhow::{Context, bail};
use std::fmt;

/// What a save says for any program. It never holds the command, so that opening one runs nothing.
const PROGRAM: &str = "program";

/// The opponent as the command line or a save names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Person,
    /// The built-in player that has this name.
    Computer(String),
    /// With its text as a player, such as `cmd:./bot`.
    Program(String),
    /// A program, of which a save says no more.
    UnnamedProgram,
}

/// The opponent, ready to move.
pub enum ReadyOpponent {
    Person,
    Computer(String),
    Program(Box<ProgramOpponent>),
}

impl Opponent {
    /// From the command line.
    pub fn given(word: &str) -> Opponent {
        match PlayerSpec::from(word.to_owned()) {
            PlayerSpec::BuiltIn(_) if word.eq_ignore_ascii_case(PROGRAM) => {
                Opponent::Computer(word.into())
            }
            PlayerSpec::BuiltIn(_) => Opponent::saved(word),
            _ => Opponent::Program(word.into()),
        }
    }

    /// From a save.
    pub fn saved(word: &str) -> Opponent {
        match word.to_ascii_lowercase().as_str() {
            "human" | "person" | "mensch" => Opponent::Person,
            PROGRAM => Opponent::UnnamedProgram,
            _ => Opponent::Computer(word.into()),
        }
    }

    /// Starts it, if it is a program.
    pub fn start(&self, game: &dyn RustGame, limits: BotLimits) -> anyhow::Result<ReadyOpponent> {
        Ok(match self {
            Opponent::Person => ReadyOpponent::Person,
            Opponent::Computer(name) => ReadyOpponent::Computer(
                game.read_player(Some(name))
                    .context("--against takes 'human', 'cmd:COMMAND LINE', sml:FILE, kaggle:FILE, src:PATH or a built-in player")?,
            ),
            Opponent::Program(player) => ReadyOpponent::Program(Box::new(ProgramOpponent::start(game, player, limits)?)),
            Opponent::UnnamedProgram => bail!("the saved game is against a program; name it again with --against"),
        })
    }
}

impl ReadyOpponent {
    pub fn for_a_save(&self) -> Opponent {
        match self {
            ReadyOpponent::Person => Opponent::Person,
            ReadyOpponent::Computer(name) => Opponent::Computer(name.clone()),
            ReadyOpponent::Program(_) => Opponent::UnnamedProgram,
        }
    }
}

/// Writes the word for a save.
impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Opponent::Person => "human",
            Opponent::Computer(name) => name,
            Opponent::Program(_) | Opponent::UnnamedProgram => PROGRAM,
        })
    }
}
