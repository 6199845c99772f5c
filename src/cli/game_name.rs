//! The argument `GAME`.

use crate::game::registry::{Entry, Registry};
use clap::{
    Arg, Command,
    builder::{PossibleValue, StringValueParser, TypedValueParser},
    error::ErrorKind,
};
use std::ffi::OsStr;

/// Lists the games of the `registry` in the help and the completions of each command that takes one.
pub fn offer(program: Command, registry: &Registry) -> Command {
    let parser = AnyName {
        offered: registry.names().collect(),
    };
    let with_names = |argument: Arg| {
        let is_game = argument.is_positional() && argument.get_id() == "game";
        if is_game {
            argument.value_parser(parser.clone())
        } else {
            argument
        }
    };
    program.mut_subcommands(|command| command.mut_args(with_names))
}

/// The game that has this name. Any other name is wrong usage, like an unknown flag.
pub fn find<'a>(registry: &'a Registry, name: &str) -> Result<&'a Entry, clap::Error> {
    registry.find(name).map_err(|cause| {
        let hint = "For a game of your own, 'match' and 'check' take --judge 'cmd:COMMAND LINE', \
                    and the plan of 'grade' takes the key judge.";
        clap::Error::raw(ErrorKind::InvalidValue, format!("{cause}\n\n{hint}\n"))
    })
}

/// Offers some names, and accepts any, since a judge may know other games.
#[derive(Clone)]
struct AnyName {
    offered: Vec<&'static str>,
}

impl TypedValueParser for AnyName {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.offered.iter().map(PossibleValue::new)))
    }
}
