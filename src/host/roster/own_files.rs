//! Which files belong to which entrant.

use super::{Places, hidden::HiddenPaths};
use crate::{
    contest::{Plan, PlayerSpec},
    host::process::{Launch, is_executable, is_script},
};
use anyhow::Context;
use std::{
    collections::BTreeSet,
    env,
    fs::File,
    path::{Path, PathBuf},
    sync::Arc,
};

/// A program whose name begins like one of these runs a bot, and is not itself one.
const RUNTIME_PREFIXES: [&str; 9] = [
    "python", "pypy", "node", "java", "ruby", "perl", "lua", "poly", "sml",
];

/// Where the system's programs and libraries are.
pub const SYSTEM_FOLDERS: [&str; 7] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
];

/// One entrant's files. All paths are absolute, and have no links.
pub struct OwnFiles {
    /// The files and folders that its player names. Another entrant may name them too.
    pub named: Vec<PathBuf>,
    /// The folders of its programs, where these hold nothing of anybody else's.
    pub folders: Vec<PathBuf>,
}

impl OwnFiles {
    pub fn all(&self) -> impl Iterator<Item = &PathBuf> + Clone {
        self.named.iter().chain(&self.folders)
    }

    /// The right to read a bot's file is for the organiser to give. A program needs only to be run.
    pub fn check_readable(&self) -> anyhow::Result<()> {
        for path in self.named.iter().filter(|path| !is_executable(path)) {
            let cannot_read = || format!("cannot read {}", path.display());
            // Windows opens no folder as a file.
            if path.is_dir() {
                path.read_dir().with_context(cannot_read)?;
            } else {
                File::open(path).with_context(cannot_read)?;
            }
        }
        Ok(())
    }
}

/// The files of each entrant, with what is hidden from it: the referee's own files, the home folder,
/// the temporary folder, and the files of the others and of the judge.
pub fn of_all(plan: &Plan, places: &Places) -> Vec<(OwnFiles, HiddenPaths)> {
    let private = places.private();
    let files_of = |player: &PlayerSpec| OwnFiles {
        named: match places.prepared(player) {
            Some(prepared) => {
                Vec::from_iter(prepared.installed().map(|installed| installed.root.clone()))
            }
            None => named_by(player, &places.base)
                .filter(|path| !private.contains(path))
                .collect(),
        },
        folders: Vec::new(),
    };
    let players = plan.entrants.iter().map(|entrant| entrant.player.clone());
    let judge = plan.judge.clone().map(PlayerSpec::from);
    let mut all: Vec<OwnFiles> = players
        .chain(judge)
        .map(|player| files_of(&player))
        .collect();
    let common = |all: &[OwnFiles]| Arc::new(&claimed(all, places) | &private);
    let hidden_from = |own: &OwnFiles, common: &Arc<BTreeSet<PathBuf>>| {
        let visible = own.all().filter(|path| !private.contains(*path));
        HiddenPaths::new(Arc::clone(common), visible.cloned().collect())
    };

    // Which folder is whose follows from the names alone.
    let named = common(&all);
    for own in &mut all {
        own.folders = own_folders(&own.named, &hidden_from(own, &named), &places.base);
    }
    let with_folders = common(&all);
    let with_hidden = |own: OwnFiles| {
        let hidden = hidden_from(&own, &with_folders);
        (own, hidden)
    };
    all.into_iter()
        .take(plan.entrants.len())
        .map(with_hidden)
        .collect()
}

/// The files that are somebody's own. Nobody takes a path from the others that is there for all.
fn claimed(all: &[OwnFiles], places: &Places) -> BTreeSet<PathBuf> {
    let is_for_all = |path: &PathBuf| {
        let is_of_system = SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder));
        (is_of_system && !path.starts_with(&places.base))
            || is_runtime(path)
            || places.is_allowed(path)
    };
    all.iter()
        .flat_map(OwnFiles::all)
        .filter(|path| !is_for_all(path))
        .cloned()
        .collect()
}

fn named_by(player: &PlayerSpec, base: &Path) -> impl Iterator<Item = PathBuf> {
    let words = match player {
        PlayerSpec::BuiltIn(_) | PlayerSpec::Submission(_) => Vec::new(),
        PlayerSpec::Sml(file) | PlayerSpec::Kaggle(file) => vec![file.into()],
        // A line that cannot be read is refused when the player is made ready.
        PlayerSpec::Command(line) => {
            Launch::from_command_line(line, base).map_or(Vec::new(), |launch| words_of(&launch))
        }
    };
    let paths = words
        .into_iter()
        .filter_map(move |word| dunce::canonicalize(base.join(word)).ok());
    paths.filter(|path| path.is_file() || path.is_dir())
}

/// Whatever may be a path in a command line, such as the parts of `--book=a` and of `a.jar:b.jar`.
fn words_of(launch: &Launch) -> Vec<PathBuf> {
    let mut words = Vec::new();
    if !is_runtime(&launch.program) {
        words.push(launch.program.clone());
    }
    for argument in &launch.arguments {
        let text = argument.to_string_lossy();
        // Java's `lib/*` stands for the archives in that folder.
        let parts = text
            .split(['=', ':'])
            .map(|part| part.trim_end_matches("/*"));
        let parts = parts.filter(|part| *part != text);
        words.push(argument.into());
        words.extend(parts.map(PathBuf::from));
    }
    words.retain(|word| !word.as_os_str().is_empty());
    words
}

pub fn is_runtime(program: &Path) -> bool {
    let search_path = env::var_os("PATH").unwrap_or_default();
    let is_on_search_path =
        env::split_paths(&search_path).any(|folder| program.parent() == Some(&folder));
    let name = program.file_name().unwrap_or_default().to_string_lossy();
    let is_in_bin = program
        .parent()
        .is_some_and(|folder| folder.ends_with("bin"));
    program.is_relative()
        || is_on_search_path
        || (is_in_bin
            && RUNTIME_PREFIXES
                .iter()
                .any(|runtime| name.starts_with(runtime)))
}

fn own_folders(named: &[PathBuf], hidden: &HiddenPaths, base: &Path) -> Vec<PathBuf> {
    let is_solution = |file: &Path| {
        file.extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("sml"))
    };
    let is_program = |file: &&PathBuf| is_script(file) || is_solution(file) || is_executable(file);
    let home = env::home_dir().and_then(|home| dunce::canonicalize(home).ok());
    // A folder such as `~/Downloads` holds more than a bot.
    let is_own = |folder: &&Path| {
        !hidden.reach_into(folder)
            && !base.starts_with(folder)
            && folder.parent() != home.as_deref()
    };
    let folders: BTreeSet<&Path> = named
        .iter()
        .filter(is_program)
        .filter_map(|file| file.parent())
        .filter(is_own)
        .collect();
    folders.into_iter().map(Path::to_owned).collect()
}
