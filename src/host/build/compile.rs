//! Runs a recipe's build command on a copy of the files.

use super::tools;
use crate::{
    contest::recipe::Recipe,
    host::{
        hand_in::Tree,
        process::{self, Ending, Excess, Launch, Scratch},
        roster::{self, Places},
    },
};
use anyhow::Context;
use std::{path::MAIN_SEPARATOR, time::Duration};

/// A compiler needs more than a bot.
const MEMORY_MIB: u64 = 4096;
/// So many of the first lines of a compiler's output are kept, and so many characters of each.
const KEPT_LINES: usize = 40;
const KEPT_CHARACTERS: usize = 300;

pub struct Compiler<'a> {
    pub recipe: &'a Recipe,
    pub places: &'a Places,
    pub is_confined: bool,
    pub time: Duration,
}

impl Compiler<'_> {
    /// The files after `command` has run in `folder`; or else the compiler's words.
    pub fn build(
        &self,
        tree: &Tree,
        folder: &str,
        command: &str,
    ) -> anyhow::Result<Result<Tree, String>> {
        let toolchain = tools::toolchain(self.recipe)?;
        let mut confinement = match self.is_confined {
            true => Some(roster::confinement_of_build(
                self.places,
                &self.recipe.needs,
                &toolchain,
            )?),
            false => None,
        };
        let workspace = match &confinement {
            Some(confinement) => Scratch::within(confinement.guardian.folder()),
            None => Scratch::new(),
        };
        let workspace = workspace.context("cannot make a temporary folder")?;
        if let Some(confinement) = &mut confinement {
            confinement.workspace = Some(workspace.path().into());
        }
        let files = workspace.path().join("files");
        tree.write(&files)?;

        let script = format!("export TMPDIR=\"$1\" TOOLCHAIN=\"$2\"\n{command}");
        let first_toolchain = toolchain.first().cloned().unwrap_or_default();
        let arguments = vec![
            "-c".into(),
            script.into(),
            "build".into(),
            workspace.path().into(),
            first_toolchain.into(),
        ];
        let launch = Launch {
            confinement,
            ..Launch::new("sh", arguments, &files.join(folder))
        };
        let done =
            process::complete(&launch, MEMORY_MIB, self.time).context("cannot start a build")?;

        let output = shortened(
            &done
                .output
                .replace(&format!("{}{MAIN_SEPARATOR}", files.display()), ""),
        );
        let cause = match done.ending {
            Ending::Success => {
                return Ok(
                    Tree::of_folder(&files).map_err(|cause| format!("after the build, {cause:#}"))
                );
            }
            Ending::Failure if !output.is_empty() => return Ok(Err(output)),
            Ending::Failure => "has failed without a word".into(),
            Ending::OutOfTime => format!(
                "has taken more than {}",
                humantime::format_duration(self.time)
            ),
            Ending::Excess(Excess::Memory) => format!("has used more than {MEMORY_MIB} MiB"),
            Ending::Excess(Excess::Files(most)) => {
                format!("has more than {most} files, or nests its folders too deeply")
            }
            Ending::Excess(Excess::Processes(most)) => {
                format!("has had more than {most} processes and threads")
            }
        };
        Ok(Err(format!("the build {cause}\n{output}")
            .trim_end()
            .into()))
    }
}

fn shortened(output: &str) -> String {
    let lines = output
        .lines()
        .filter(|line| !line.starts_with("Picked up JAVA_TOOL_OPTIONS"));
    let cut = lines
        .take(KEPT_LINES)
        .map(|line| String::from_iter(line.chars().take(KEPT_CHARACTERS)));
    Vec::from_iter(cut).join("\n").trim().into()
}
