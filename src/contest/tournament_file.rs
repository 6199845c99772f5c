//! Reads a tournament file. `docs/organiser.md` describes the format.

use super::{
    BotLimits, Entrant, Format, Opening, Plan,
    plan::{ENTRANTS, GAMES, MEMORY_MIB, ROUNDS, VERSIONS},
    recipe::Recipes,
    time_limit::TimeLimit,
};
use crate::{
    game::{Options, registry::Registry},
    text::{
        FileError, quoted,
        toml_file::{self, Item},
        word,
    },
};
use std::ops::RangeInclusive;

const KEYS: [&str; 26] = [
    "version",
    "game",
    "judge",
    "rules",
    "content",
    "format",
    "games",
    "opening",
    "openings",
    "groups",
    "advance",
    "rounds",
    "seed",
    "move_time",
    "reserve",
    "start_time",
    "memory",
    "suspend",
    "fresh",
    "confine",
    "allow",
    "folder",
    "players",
    "recipes",
    "students",
    "build_time",
];
const TIME_KEYS: [&str; 4] = ["move_time", "reserve", "start_time", "build_time"];
/// The keys that may also be the name of an entrant, as they could in release 1.0.0.
const ALLOWED_AS_NAMES: [&str; 11] = [
    "rounds",
    "openings",
    "reserve",
    "players",
    "judge",
    "fresh",
    "confine",
    "allow",
    "recipes",
    "students",
    "build_time",
];
/// How many folders there may be, and how many values in one rule.
const LIST_LENGTH: RangeInclusive<usize> = 1..=100;

/// What the file says. The paths in it start from its own folder.
#[derive(Debug, PartialEq, Eq)]
pub struct TournamentFile {
    /// Still without the entrants from `folders`, and without `content` and `openings`.
    pub plan: Plan,
    /// Each program in these is an entrant too.
    pub folders: Vec<String>,
    /// Further files and folders that confined bots may read.
    pub allowed: Vec<String>,
    /// The path of a content file.
    pub content: Option<String>,
    /// The path of a file of openings.
    pub openings: Option<String>,
    pub recipes: Recipes,
    /// What is allowed, but may be a mistake.
    pub warnings: Vec<FileError>,
}

/// What a file means where it is silent.
struct Defaults {
    game: String,
    version: u32,
    format: Format,
}

/// Unless the file names a judge, its game must be one of the `registry`.
pub fn read(text: &str, registry: &Registry) -> Result<TournamentFile, FileError> {
    toml_file::read(text, |file| {
        file.with_version(*VERSIONS.end())?.with_keys(&KEYS)?;
        let game = file.get("game")?.text()?;
        read_with(
            file,
            Defaults {
                game,
                version: *VERSIONS.start(),
                format: Format::KnockOut,
            },
            registry,
        )
    })
}

/// The plan for marking a class in `game`. It has no players, and may be empty.
pub fn read_for_class(
    text: &str,
    game: &str,
    registry: &Registry,
) -> Result<TournamentFile, FileError> {
    toml_file::read(text, |file| {
        file.with_version(*VERSIONS.end())?.with_keys(&KEYS)?;
        if let Some(players) = file.find("players").or(file.find("folder")) {
            return Err(players.error("the players come from the hand-in"));
        }
        if let Some(other) = file.find("game")
            && !other.text()?.eq_ignore_ascii_case(game)
        {
            return Err(other.error(format_args!(
                "the command names another game, {}",
                quoted(game)
            )));
        }
        read_with(
            file,
            Defaults {
                game: game.into(),
                version: 2,
                format: Format::Swiss,
            },
            registry,
        )
    })
}

fn read_with(
    file: Item,
    defaults: Defaults,
    registry: &Registry,
) -> Result<TournamentFile, FileError> {
    let paths = |key| file.or(key, Vec::new(), |paths| paths.each(LIST_LENGTH, Item::text));
    Ok(TournamentFile {
        plan: read_plan(file, defaults, registry)?,
        folders: paths("folder")?,
        allowed: paths("allow")?,
        content: file.find("content").map(Item::text).transpose()?,
        openings: file.find("openings").map(Item::text).transpose()?,
        recipes: Recipes::read(file)?,
        warnings: warnings(file),
    })
}

fn read_plan(file: Item, defaults: Defaults, registry: &Registry) -> Result<Plan, FileError> {
    let judge = file.find("judge").map(Item::text).transpose()?;
    if judge.is_none() {
        let hint =
            |cause| format!("{cause} (any other game needs the key 'judge', above [players])");
        registry
            .find(&defaults.game)
            .map_err(|cause| file.find("game").unwrap_or(file).error(hint(cause)))?;
    }
    let format = file.or("format", defaults.format, Item::word)?;
    let usual = Plan::new(
        &defaults.game,
        file.or("players", Vec::new(), read_entrants)?,
    );
    let version = file.or("version", defaults.version, |version| {
        version.number(VERSIONS)
    })?;
    let rules = file.or("rules", Options::new(), |table| {
        read_rules(table, judge.is_some())
    })?;
    let is_balanced_by_default =
        version >= 2 && judge.is_none() && has_balanced_openings(&usual.game, &rules, registry);
    Ok(Plan {
        version,
        rules,
        format,
        games: file.or("games", usual.games, |games| games.number(GAMES))?,
        opening: read_opening(file, is_balanced_by_default)?,
        groups: read_grouping(file, "groups", format)?.unwrap_or(usual.groups),
        advance: read_grouping(file, "advance", format)?.unwrap_or(usual.advance),
        rounds: read_rounds(file, format)?,
        limits: read_limits(file, version)?,
        seed: file
            .find("seed")
            .map(|seed| seed.number(0..=u64::MAX))
            .transpose()?,
        judge,
        ..usual
    })
}

fn has_balanced_openings(game: &str, rules: &Options, registry: &Registry) -> bool {
    let first_board = registry.find(game).map(|entry| entry.game.start(rules, 0));
    matches!(first_board, Ok(Ok(board)) if !board.erased().balanced_openings().is_empty())
}

fn read_opening(file: Item, is_balanced_by_default: bool) -> Result<Opening, FileError> {
    match (file.find("opening"), file.find("openings")) {
        (Some(_), Some(list)) => Err(list.error("give either this file or 'opening', not both")),
        (Some(opening), None) => opening.word(),
        (None, Some(list)) if list.word() == Ok(Opening::Balanced) => {
            Err(list.error("this key takes a file; write opening = \"balanced\""))
        }
        (None, _) if is_balanced_by_default => Ok(Opening::Balanced),
        (None, _) => Ok(Opening::NONE),
    }
}

/// The value of `groups` or `advance`, which is 2 by default. `None` in a format without groups.
fn read_grouping(file: Item, key: &str, format: Format) -> Result<Option<usize>, FileError> {
    match (format, file.find(key)) {
        (Format::Groups, Some(count)) => count.number(1..=*ENTRANTS.end()).map(Some),
        (Format::Groups, None) => Ok(Some(2)),
        (_, Some(count)) => Err(count.error("this needs format = \"groups\"")),
        (_, None) => Ok(None),
    }
}

fn read_rounds(file: Item, format: Format) -> Result<Option<u32>, FileError> {
    match (format, file.find("rounds")) {
        (Format::Swiss, Some(count)) => count.number(ROUNDS).map(Some),
        (_, Some(count)) => Err(count.error("this needs format = \"swiss\"")),
        (_, None) => Ok(None),
    }
}

fn read_limits(file: Item, version: u32) -> Result<BotLimits, FileError> {
    let usual = BotLimits::default();
    let is_version_2 = version >= 2;
    Ok(BotLimits {
        move_ms: file.or("move_time", usual.move_ms, read_milliseconds)?,
        reserve_ms: file.or("reserve", usual.reserve_ms, |time| {
            Ok(time.read(TimeLimit::read_reserve)?.ms)
        })?,
        start_ms: file.or("start_time", usual.start_ms, read_milliseconds)?,
        memory_mib: file.or("memory", usual.memory_mib, |memory| {
            memory.number(MEMORY_MIB)
        })?,
        suspend: file.or("suspend", usual.suspend, |flag| flag.read(word::flag))?,
        fresh: file.or("fresh", is_version_2, |flag| flag.read(word::flag))?,
        confine: file.or("confine", is_version_2, |flag| flag.read(word::flag))?,
    })
}

fn read_milliseconds(time: Item) -> Result<u64, FileError> {
    Ok(time.word::<TimeLimit>()?.ms)
}

fn warnings(file: Item) -> Vec<FileError> {
    let warning = |key| {
        let item = file.find(key)?;
        let time: TimeLimit = item.word().ok()?;
        Some(item.error(time.warning()?))
    };
    TIME_KEYS.into_iter().filter_map(warning).collect()
}

/// A table, in which a list such as a fleet may be an array. `extra_shot` means `extra-shot`, but a
/// judge's keys keep their underscores.
fn read_rules(table: Item, has_judge: bool) -> Result<Options, FileError> {
    let mut rules = Options::new();
    for (key, value) in table.entries()? {
        let key = if has_judge {
            key.into()
        } else {
            key.replace('_', "-")
        };
        rules = rules.with(&key, &value.each(LIST_LENGTH, Item::text)?.join(","));
    }
    Ok(rules.sorted())
}

/// A table from names to players, or a list of players that are their own names.
fn read_entrants(players: Item) -> Result<Vec<Entrant>, FileError> {
    match players.entries() {
        Ok(table) => table
            .into_iter()
            .map(|(name, player)| read_entrant(name, player))
            .collect(),
        Err(_) => players.each(0..=*ENTRANTS.end(), |player| {
            read_entrant(&player.text()?, player)
        }),
    }
}

fn read_entrant(name: &str, player: Item) -> Result<Entrant, FileError> {
    // In TOML, whatever follows `[players]` is part of that table.
    let is_flag = player.read(word::flag).is_ok();
    if KEYS.contains(&name) && (is_flag || !ALLOWED_AS_NAMES.contains(&name)) {
        return Err(player.error("this key belongs above [players]"));
    }
    Ok(Entrant::new(name.trim(), &player.text()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(text: &str) -> Result<TournamentFile, FileError> {
        read(text, &Registry::built_in())
    }

    #[test]
    fn every_key_arrives_in_the_plan() {
        let text = "version = 1\ngame = 'Battleship'\nformat = 'groups'\ngames = 4\nopening = 3\nadvance = 1\n\
                    seed = 9\nmove_time = '2s'\nreserve = '1m'\nstart_time = '3s'\nmemory = 64\nsuspend = 'no'\nfresh = true\nconfine = true\nallow = 'data'\nfolder = 'bots'\n\
                    content = 'own.toml'\nrules = { fleet = [3, 2], extra_shot = false }\n\
                    [players]\n' Ann ' = 'best'\njudge = 'cmd:./judge'";
        let plan = Plan {
            rules: Options::new()
                .with("extra-shot", "false")
                .with("fleet", "3,2"),
            format: Format::Groups,
            games: 4,
            opening: Opening::Random(3),
            groups: 2,
            advance: 1,
            limits: BotLimits {
                move_ms: 2000,
                reserve_ms: 60_000,
                start_ms: 3000,
                memory_mib: 64,
                suspend: false,
                fresh: true,
                confine: true,
            },
            seed: Some(9),
            ..Plan::new(
                "battleship",
                vec![
                    Entrant::new("Ann", "best"),
                    Entrant::new("judge", "cmd:./judge"),
                ],
            )
        };
        let expected = TournamentFile {
            plan,
            folders: vec!["bots".into()],
            allowed: vec!["data".into()],
            content: Some("own.toml".into()),
            openings: None,
            recipes: Recipes::default(),
            warnings: Vec::new(),
        };
        assert_eq!(file(text), Ok(expected));
    }

    #[test]
    fn the_default_is_a_knock_out() {
        let plan = Plan {
            format: Format::KnockOut,
            ..Plan::new("connect4", vec![Entrant::new("best", "best")])
        };
        assert_eq!(
            file("game = 'connect4'\nplayers = ['best']").unwrap().plan,
            plan
        );
    }

    #[test]
    fn version_2_changes_the_defaults() {
        let is_fresh = |keys| {
            let text = format!("game = 'connect4'\n{keys}");
            file(&text).unwrap().plan.limits.fresh
        };
        let keys = [
            "",
            "version = 1",
            "version = 2",
            "version = 2\nfresh = false",
        ];
        assert_eq!(keys.map(is_fresh), [false, false, true, false]);
        assert!(
            file("game = 'connect4'\nversion = 2")
                .unwrap()
                .plan
                .limits
                .confine
        );
    }

    #[test]
    fn version_2_has_balanced_openings_where_the_game_has_such() {
        let opening = |keys| file(keys).unwrap().plan.opening;
        assert_eq!(opening("version = 2\ngame = 'connect4'"), Opening::Balanced);
        assert_eq!(
            opening("game = 'connect4'\nopening = 'Balanced'"),
            Opening::Balanced
        );
        for keys in [
            "game = 'connect4'",
            "version = 2\ngame = 'connect4'\nopening = 0",
            "version = 2\ngame = 'connect4'\nrules = { columns = 8 }",
            "version = 2\ngame = 'connect4'\njudge = 'cmd:./judge'",
            "version = 2\ngame = 'souls'",
        ] {
            assert_eq!(opening(keys), Opening::NONE, "{keys}");
        }
    }

    #[test]
    fn a_judge_allows_any_game_and_any_rule() {
        assert!(
            file("game = 'nim'")
                .unwrap_err()
                .cause()
                .contains("needs the key 'judge'")
        );
        let plan = file("game = 'nim'\njudge = 'cmd:./nim'\nrules = { most_taken = 3 }")
            .unwrap()
            .plan;
        assert_eq!(plan.judge.as_deref(), Some("cmd:./nim"));
        assert_eq!(plan.rules.get("most_taken"), Some("3"));
    }

    #[test]
    fn a_key_in_the_wrong_place_is_named() {
        let cause = |text| file(text).unwrap_err().to_string();
        assert_eq!(
            cause("game = 'connect4'\ngroups = 3"),
            "line 2: groups: this needs format = \"groups\""
        );
        assert_eq!(
            cause("game = 'connect4'\n[players]\nseed = 3"),
            "line 3: seed: this key belongs above [players]"
        );
        assert!(cause("game = 'connect4'\n[players]\nfresh = true").contains("above [players]"));
        assert!(file("game = 'connect4'\n[players]\nfresh = 'best'").is_ok());
    }
}
