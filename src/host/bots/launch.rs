//! From what a user writes for a player to something that can play.

use super::sml;
use crate::{
    contest::plan::{Entrant, Terms},
    game::Game,
    games::connect_four,
    host::files,
    text::quoted,
};
use anyhow::{Context, bail, ensure};
use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

const KAGGLE: &str = include_str!("../../../protocol/adapters/kaggle.py");

/// How to start a program.
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub folder: PathBuf,
    /// Files that were made for it, and last as long as this does.
    pub _scratch: Option<tempfile::TempDir>,
}

impl Launch {
    pub fn new(
        program: &str,
        arguments: impl IntoIterator<Item: Into<OsString>>,
        folder: &Path,
    ) -> Launch {
        // A relative path means the same on every system only if it is made whole.
        let program = if program.contains('/') {
            folder.join(program)
        } else {
            program.into()
        };
        Launch {
            program,
            arguments: arguments.into_iter().map(Into::into).collect(),
            folder: folder.into(),
            _scratch: None,
        }
    }
}

pub enum Player<G: Game> {
    BuiltIn(G::Computer),
    Program(Launch),
}

/// The kind of an external player, and the rest.
pub fn external(player: &str) -> Option<(&'static str, &str)> {
    let (prefix, rest) = player.trim().split_once(':')?;
    ["cmd", "sml", "kaggle"]
        .into_iter()
        .find(|kind| kind.eq_ignore_ascii_case(prefix))
        .map(|kind| (kind, rest.trim()))
}

pub fn is_installed(program: &str) -> bool {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
        .any(|folder| folder.join(program).is_file())
}

/// Paths start from `folder`, which is whole. What is the organiser's to mend is an error here;
/// what is the author's, a forfeit later.
pub fn player<G: Game>(player: &str, folder: &Path, terms: Terms) -> anyhow::Result<Player<G>> {
    let Some((kind, rest)) = external(player) else {
        return player.parse().map(Player::BuiltIn).map_err(|cause| {
            anyhow::anyhow!(
                "{cause}; a program is written 'cmd:COMMAND LINE', sml:FILE or kaggle:FILE"
            )
        });
    };
    if kind == "cmd" {
        let words = shlex::split(rest)
            .with_context(|| format!("a quote is not closed in {}", quoted(rest)))?;
        let Some((program, arguments)) = words.split_first() else {
            bail!("'cmd:' needs a command")
        };
        // A path with spaces needs no quotes if it is all there is.
        let whole = rest.contains('/') && folder.join(rest).is_file();
        return Ok(Player::Program(if whole {
            Launch::new(rest, &arguments[..0], folder)
        } else {
            Launch::new(program, arguments, folder)
        }));
    }
    ensure!(
        G::NAME == connect_four::Board::NAME,
        "{kind}: players know only connect4"
    );
    let file = folder.join(rest);
    ensure!(file.is_file(), "there is no file {}", file.display());
    if kind == "sml" {
        return Ok(Player::Program(sml::launch(&file, folder, terms)?));
    }
    ensure!(is_installed("python3"), "kaggle: players need python3");
    Ok(Player::Program(Launch::new(
        "python3",
        [OsString::from("-c"), KAGGLE.into(), file.into()],
        folder,
    )))
}

/// An entrant for each program in `base/name`, by file name. Other files are named on stderr.
pub fn in_folder(base: &Path, name: &str) -> anyhow::Result<Vec<Entrant>> {
    let folder = base.join(name);
    let entries = std::fs::read_dir(&folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut files: Vec<String> = entries
        .with_context(|| format!("cannot read the folder {}", folder.display()))?
        .iter()
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .collect();
    files.retain(|file| !file.starts_with('.') && file != "__pycache__");
    files.sort();
    let stem = |file: &str| {
        Path::new(file)
            .file_stem()
            .map_or(file.into(), |stem| stem.to_string_lossy().into_owned())
    };
    let entrant = |file: &String| {
        let player = by_ending(
            &folder.join(file),
            &format!("./{}/{file}", name.trim_end_matches('/')).replace(".//", "/"),
        );
        if player.is_none() {
            eprintln!("spielzug: {} is no program, and is left out", quoted(file));
        }
        let shared = files
            .iter()
            .filter(|other| stem(other) == stem(file))
            .count()
            > 1;
        Some(Entrant {
            name: if shared { file.clone() } else { stem(file) },
            player: player?,
        })
    };
    Ok(files.iter().filter_map(entrant).collect())
}

fn by_ending(path: &Path, relative: &str) -> Option<String> {
    let run = |interpreter: &str| {
        Some(format!(
            "cmd:{interpreter}{}",
            shlex::try_quote(relative).ok()?
        ))
    };
    let mentions = |word| files::lenient(path).is_ok_and(|text| text.contains(word));
    match path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
        .as_str()
    {
        _ if !path.is_file() => None,
        "sml" => Some(format!("sml:{relative}")),
        // A bot has to read its requests, and a Kaggle agent never does.
        "py" if !["stdin", "input(", "fileinput", "open(0"]
            .into_iter()
            .any(mentions) =>
        {
            Some(format!("kaggle:{relative}"))
        }
        "py" => run("python3 "),
        "sh" => run(if mentions("bash") { "bash " } else { "sh " }),
        "js" | "mjs" => run("node "),
        "java" => run("java "),
        "jar" => run("java -jar "),
        "txt" | "md" | "pdf" | "toml" => None,
        _ => is_executable(path).then(|| run(""))?,
    }
}

fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    return path.metadata().is_ok_and(|file| {
        std::os::unix::fs::PermissionsExt::mode(&file.permissions()) & 0o111 != 0
    });
    #[cfg(not(unix))]
    return path.extension().is_some_and(|ending| ending == "exe");
}
