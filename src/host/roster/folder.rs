//! The entrants that a folder of programs stands for under version 1, where each is one file.

use crate::{
    contest::{Entrant, PlayerSpec},
    host::{files, process::is_executable},
};
use anyhow::Context;
use std::{
    collections::HashMap,
    fs, io,
    path::{self, Path},
};

pub struct Contents {
    /// In the order of their file names.
    pub entrants: Vec<Entrant>,
    /// The names of the files that are no programs.
    pub left_out: Vec<String>,
}

/// What is in the folder `name`, which starts from `base`.
pub fn read(base: &Path, name: &str) -> anyhow::Result<Contents> {
    let folder = base.join(name);
    let files = file_names(&folder)
        .with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let mut programs = Vec::new();
    let mut left_out = Vec::new();
    for file in files {
        let path = prefix(name) + &file;
        match player_for(&folder.join(&file), path) {
            Some(player) => programs.push(Entrant { name: file, player }),
            None => left_out.push(file),
        }
    }
    let mut namesakes: HashMap<&str, usize> = HashMap::new();
    for program in &programs {
        *namesakes.entry(stem(&program.name)).or_default() += 1;
    }
    // A file's ending is dropped, unless another program would then get the same name.
    let entrants = programs.iter().map(|program| Entrant {
        name: match namesakes[stem(&program.name)] {
            1 => stem(&program.name).into(),
            _ => program.name.clone(),
        },
        player: program.player.clone(),
    });
    Ok(Contents {
        entrants: entrants.collect(),
        left_out,
    })
}

/// How the path of each player from the folder `name` begins. The players are written into the
/// journal, so this must not depend on where the tournament file is.
pub fn prefix(name: &str) -> String {
    let start = if Path::new(name).has_root() { "" } else { "./" };
    format!("{start}{}/", name.trim_end_matches(path::is_separator))
}

fn file_names(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.') && name != "__pycache__");
    names.sort();
    Ok(names)
}

fn stem(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

/// The player for a `file`, by its ending. `path` is how the player is to name that file.
fn player_for(file: &Path, path: String) -> Option<PlayerSpec> {
    if !file.is_file() {
        return None;
    }
    let mentions = |word| files::read_source(file).is_ok_and(|source| source.contains(word));
    let ending = file
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let interpreter = match ending.as_str() {
        "sml" => return Some(PlayerSpec::Sml(path)),
        // A trial shows whether it is a bot or a Kaggle agent.
        "py" => return Some(PlayerSpec::Submission(path)),
        "sh" if mentions("bash") => "bash ",
        "sh" => "sh ",
        "js" | "mjs" => "node ",
        "java" => "java ",
        "jar" => "java -jar ",
        "txt" | "md" | "pdf" | "toml" => return None,
        _ if is_executable(file) => "",
        _ => return None,
    };
    let quoted_path = shlex::try_quote(&path).ok()?;
    Some(PlayerSpec::Command(format!("{interpreter}{quoted_path}")))
}
