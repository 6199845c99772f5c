//! The compilers and interpreters that the recipes need.

use crate::{
    contest::recipe::Recipe,
    host::process::{Tool, is_installed},
    text::joined,
};
use anyhow::{Context, bail, ensure};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
    process::Command,
};

/// Debian's package for each program whose own name is not that.
const PACKAGES: [(&str, &str); 6] = [
    ("poly or sml", "polyml smlnj"),
    ("javac", "default-jdk-headless"),
    ("java", "default-jdk-headless"),
    ("c++", "g++"),
    ("cc", "gcc"),
    ("node", "nodejs"),
];
/// So many of those who need a program are named.
const NAMED: usize = 3;

/// Fails if a program is missing or broken that one of the `users` needs. Each is a name with its recipe.
pub fn check_installed<'a>(
    users: impl Iterator<Item = (&'a str, &'a Recipe)>,
) -> anyhow::Result<()> {
    let mut missing: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    let mut recipes = BTreeMap::new();
    for (name, recipe) in users {
        recipes.insert(&recipe.name, recipe);
        for need in needs(recipe)
            .into_iter()
            .filter(|need| need.split(" or ").all(|program| !is_installed(program)))
        {
            missing.entry(need).or_default().push(name);
        }
    }
    if missing.is_empty() {
        for recipe in recipes.into_values() {
            toolchain(recipe).context("nothing has been run")?;
        }
        return Ok(());
    }
    let line = |(need, names): (&&str, &Vec<&str>)| {
        let more = if names.len() > NAMED {
            format!(" and {} more", names.len() - NAMED)
        } else {
            String::new()
        };
        let package = PACKAGES
            .iter()
            .find(|(program, _)| program == need)
            .map_or(*need, |(_, package)| package);
        let source = match *need {
            "sh" => "Git for Windows has it, in its folder bin".into(),
            _ => format!("on Debian or Ubuntu: apt install {package}"),
        };
        format!(
            "    {need}, for {}{more} ({source})",
            joined(names.iter().take(NAMED), ", ")
        )
    };
    bail!(
        "nothing has been run, since these programs are not on the PATH:\n{}",
        joined(missing.iter().map(line), "\n")
    )
}

/// The programs that `recipe` lists, the interpreter of its first way to run, which a plan easily leaves
/// out, and the shell of its build.
fn needs(recipe: &Recipe) -> BTreeSet<&str> {
    // A path, a placeholder or a quoted word is not looked for on the PATH.
    let is_plain_name = |word: &&str| !word.contains(['/', '{', '\'', '"']);
    let interpreter = recipe
        .run
        .first()
        .and_then(|player| player.strip_prefix("cmd:")?.split_whitespace().next())
        .filter(is_plain_name);
    let listed = recipe.needs.iter().map(String::as_str);
    let shell = (!recipe.build.is_empty()).then_some("sh");
    listed.chain(interpreter).chain(shell).collect()
}

/// The folders that the recipe's `toolchain` commands print.
pub fn toolchain(recipe: &Recipe) -> anyhow::Result<Vec<PathBuf>> {
    let folder = |line: &String| {
        let ended = Tool::start(Command::new("sh").args(["-c", line]))
            .and_then(Tool::finish)
            .with_context(|| format!("cannot run '{line}'"))?;
        ensure!(
            ended.has_succeeded,
            "'{line}' has failed: {}",
            ended.stderr.trim()
        );
        let folder = PathBuf::from(ended.stdout.trim());
        dunce::canonicalize(folder).with_context(|| format!("'{line}' has printed no folder"))
    };
    recipe.toolchain.iter().map(folder).collect()
}
