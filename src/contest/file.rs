//! A tournament file.

use super::plan::{self, Entrant, Format, MAX_GAMES, MAX_OPENING, MEMORY, Plan, Terms};
use crate::{
    game::Options,
    games,
    text::{
        FileError,
        toml_file::{self, Item},
    },
};

const KEYS: [&str; 16] = [
    "version",
    "game",
    "rules",
    "content",
    "format",
    "games",
    "opening",
    "groups",
    "advance",
    "seed",
    "move_time",
    "start_time",
    "memory",
    "suspend",
    "folder",
    "players",
];

/// What the file says. The paths in it start from its own folder.
pub struct Draft {
    pub plan: Plan,
    /// Each program in these is an entrant too.
    pub folders: Vec<String>,
    pub content: Option<String>,
}

pub fn read(text: &str) -> Result<Draft, FileError> {
    toml_file::read(text, |file| {
        file.with_keys(&KEYS)?
            .or("version", 1, |version| version.number(1..=1))?;
        let game = file.get("game")?;
        games::index(&game.text()?).map_err(|cause| game.error(cause))?;
        let format = file.or("format", Format::KnockOut, Item::word)?;
        let grouping = |key, usual, without| match file.find(key) {
            Some(item) if format != Format::Groups => {
                Err(item.error("this needs format = \"groups\""))
            }
            Some(item) => item.number(1..=*plan::ENTRANTS.end()),
            None => Ok(if format == Format::Groups {
                usual
            } else {
                without
            }),
        };
        let seed = file
            .find("seed")
            .map(|seed| seed.number(0..=u64::MAX))
            .transpose()?;
        let plain = Plan::new(
            &game.text()?,
            &file.or("rules", Options::new(), rules)?,
            seed,
            file.or("players", Vec::new(), players)?,
        );
        let plan = Plan {
            format,
            games: file.or("games", plain.games, |games| games.number(1..=MAX_GAMES))?,
            opening: file.or("opening", 0, |moves| moves.number(0..=MAX_OPENING))?,
            groups: grouping("groups", 2, 1)?,
            advance: grouping("advance", 2, 0)?,
            terms: terms(file)?,
            ..plain
        };
        let folders = file.or("folder", Vec::new(), |folders| {
            folders.each(1..=100, Item::text)
        })?;
        Ok(Draft {
            plan,
            folders,
            content: file.find("content").map(Item::text).transpose()?,
        })
    })
}

fn terms(file: Item) -> Result<Terms, FileError> {
    let (usual, time) = (Terms::default(), |item: Item| {
        plan::milliseconds(&item.text()?).map_err(|cause| item.error(cause))
    });
    Ok(Terms {
        move_ms: file.or("move_time", usual.move_ms, time)?,
        start_ms: file.or("start_time", usual.start_ms, time)?,
        memory_mib: file.or("memory", usual.memory_mib, |memory| memory.number(MEMORY))?,
        suspend: file.or("suspend", usual.suspend, |item| {
            crate::text::word::flag(&item.text()?).map_err(|cause| item.error(cause))
        })?,
    })
}

/// A table, in which a list such as a fleet may be an array.
fn rules(table: Item) -> Result<Options, FileError> {
    let rule = |(key, value): (&str, Item)| {
        Ok((
            key.replace('_', "-"),
            value.each(1..=100, Item::text)?.join(","),
        ))
    };
    table.entries()?.into_iter().map(rule).collect()
}

/// A table from names to players, or a list of players that are their own names.
fn players(item: Item) -> Result<Vec<Entrant>, FileError> {
    let entrant = |name: &str, player: Item| {
        if KEYS.contains(&name) && name != "players" {
            return Err(player.error("this key belongs above [players]"));
        }
        Ok(Entrant {
            name: name.trim().into(),
            player: player.text()?,
        })
    };
    match item.entries() {
        Ok(named) => named
            .into_iter()
            .map(|(name, player)| entrant(name, player))
            .collect(),
        Err(_) => item.each(0..=*plan::ENTRANTS.end(), |player| {
            entrant(&player.text()?, player)
        }),
    }
}
