//! Which files belong to which entrant.

use super::Places;
use crate::{
    contest::{Plan, PlayerSpec},
    host::process::{Launch, is_script},
};
use std::{
    collections::BTreeSet,
    env,
    path::{Path, PathBuf},
};

/// A program whose name begins like one of these runs a bot, and is not itself one.
pub const RUNTIMES: [&str; 9] = [
    "python", "pypy", "node", "java", "ruby", "perl", "lua", "poly", "sml",
];

/// One entrant's files. All paths are absolute, and have no links.
#[derive(Default)]
pub struct OwnFiles {
    /// The files and folders that its player names. Another entrant may name them too.
    pub named: Vec<PathBuf>,
    /// The folders of its programs, where these hold nothing of anybody else's.
    pub folders: Vec<PathBuf>,
}

/// Paths that a bot does not get as part of a larger folder.
pub struct Fences(BTreeSet<PathBuf>);

impl Fences {
    /// Around the referee's own files, the home folder, the temporary folder, and what the others name.
    pub fn new(places: &Places, all_named: &BTreeSet<PathBuf>, own: &[PathBuf]) -> Fences {
        let foreign = all_named.iter().filter(|path| !own.contains(path)).cloned();
        Fences(foreign.chain(places.private()).collect())
    }

    /// With one more.
    pub fn and(&self, path: &Path) -> Fences {
        Fences(self.0.iter().cloned().chain([path.into()]).collect())
    }

    pub fn is_at(&self, path: &Path) -> bool {
        self.0.contains(path)
    }

    /// Whether one is at this path, or anywhere below it.
    pub fn is_within(&self, path: &Path) -> bool {
        // Paths are sorted by their components, so those below a folder come right after it.
        let next = self.0.range(path.to_owned()..).next();
        next.is_some_and(|fence| fence.starts_with(path))
    }
}

/// The files of each entrant, with the fences around it.
pub fn of_all(plan: &Plan, places: &Places) -> Vec<(OwnFiles, Fences)> {
    let private: Vec<PathBuf> = places.private();
    let files_of = |player: &PlayerSpec| -> Vec<PathBuf> {
        named_by(player, &places.base)
            .filter(|path| !private.contains(path))
            .collect()
    };
    let named: Vec<Vec<PathBuf>> = plan
        .entrants
        .iter()
        .map(|entrant| files_of(&entrant.player))
        .collect();
    let of_judge = plan
        .judge
        .iter()
        .flat_map(|judge| files_of(&judge.clone().into()));
    let all_named = named.iter().flatten().cloned().chain(of_judge).collect();
    let with_folders = |named: Vec<PathBuf>| {
        let fences = Fences::new(places, &all_named, &named);
        let folders = own_folders(&named, &fences, &places.base);
        (OwnFiles { named, folders }, fences)
    };
    named.into_iter().map(with_folders).collect()
}

fn named_by(player: &PlayerSpec, base: &Path) -> impl Iterator<Item = PathBuf> {
    let words = match player {
        PlayerSpec::BuiltIn(_) => Vec::new(),
        PlayerSpec::Sml(file) | PlayerSpec::Kaggle(file) => vec![file.into()],
        // A line that cannot be read is refused when the player is made ready.
        PlayerSpec::Command(line) => {
            Launch::from_command_line(line, base).map_or(Vec::new(), |launch| words_of(&launch))
        }
    };
    let paths = words
        .into_iter()
        .filter_map(move |word| base.join(word).canonicalize().ok());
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
        let parts = text.split(['=', ':']).filter(|part| *part != text);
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
        || (is_in_bin && RUNTIMES.iter().any(|runtime| name.starts_with(runtime)))
}

fn own_folders(named: &[PathBuf], fences: &Fences, base: &Path) -> Vec<PathBuf> {
    let is_program = |file: &&PathBuf| is_script(file) || which::which(file).is_ok();
    let home = env::home_dir().and_then(|home| home.canonicalize().ok());
    // A folder such as `~/Downloads` holds more than a bot.
    let is_own = |folder: &&Path| {
        !fences.is_within(folder) && !base.starts_with(folder) && folder.parent() != home.as_deref()
    };
    let folders: BTreeSet<&Path> = named
        .iter()
        .filter(is_program)
        .filter_map(|file| file.parent())
        .filter(is_own)
        .collect();
    folders.into_iter().map(Path::to_owned).collect()
}
