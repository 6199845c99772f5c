//! Runs an unchanged solution to the 1998 assignment as a bot.

use super::{
    Bot,
    launch::{Launch, is_installed},
    log::Log,
};
use crate::{contest::plan::Terms, host::files};
use anyhow::Context;
use std::{ffi::OsString, path::Path};

const ADAPTER: &str = include_str!("../../../protocol/adapters/adapter.sml");
const OLD_DIALECT: &str = include_str!("../../../protocol/adapters/sml93.sml");

/// The names in `source` that end in `Spielzug` and are being defined, the last first.
fn names(source: &str) -> Vec<&str> {
    let words: Vec<&str> = source
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '\'')
        .filter(|word| !word.is_empty())
        .collect();
    let defined = words
        .windows(2)
        .filter(|pair| ["fun", "val", "rec", "and"].contains(&pair[0]))
        .map(|pair| pair[1]);
    defined
        .filter(|name| name.to_lowercase().ends_with("spielzug"))
        .rev()
        .take(4)
        .collect()
}

/// Standard ML's strings know only ASCII, and decimal escapes.
fn escaped(text: &str) -> String {
    text.bytes()
        .map(|byte| {
            if byte.is_ascii_alphanumeric() || b"/._-".contains(&byte) {
                char::from(byte).into()
            } else {
                format!("\\{byte:03}")
            }
        })
        .collect()
}

/// Tries each dialect and each name, until the compiler accepts one. If it accepts none, the result is
/// the first, so that the forfeit shows that error.
pub fn launch(file: &Path, folder: &Path, terms: Terms) -> anyhow::Result<Launch> {
    let compiler = ["poly", "sml"]
        .into_iter()
        .find(|compiler| is_installed(compiler));
    let compiler = compiler.context(
        "sml: players need Poly/ML or SML/NJ; on Debian or Ubuntu: apt install polyml; on macOS: brew install polyml",
    )?;
    // An umlaut in a string, in any encoding, would stop a compiler of today.
    let source = files::lenient(file)
        .unwrap_or_else(|error| format!("val _ = raise Fail \"{}\";", escaped(&error.to_string())));
    let source = source.replace(|c: char| !c.is_ascii(), "_");
    let variant = |(prelude, name): (&str, &str)| {
        let scratch = tempfile::tempdir()?;
        let (copy, main) = (
            scratch.path().join(file.file_name().unwrap_or_default()),
            scratch.path().join("spielzug-main.sml"),
        );
        let path = escaped(&copy.to_string_lossy());
        std::fs::write(&copy, &source)?;
        std::fs::write(
            &main,
            format!(
                "{ADAPTER}\n{prelude}\nuse \"{path}\";\nval () = SpielzugAdapter.serve (leer, gelb, rot) {name};\n"
            ),
        )?;
        let flags = if compiler == "poly" {
            ["-q", "--error-exit", "--use"].as_slice()
        } else {
            &[]
        };
        let launch = Launch::new(
            compiler,
            flags.iter().map(OsString::from).chain([main.into()]),
            folder,
        );
        std::io::Result::Ok(Launch {
            _scratch: Some(scratch),
            ..launch
        })
    };
    let names = Some(names(&source))
        .filter(|names| !names.is_empty())
        .unwrap_or(vec!["xxxSpielzug"]);
    for launch in ["", OLD_DIALECT]
        .into_iter()
        .flat_map(|prelude| names.iter().map(move |&name| (prelude, name)))
        .map(variant)
    {
        let launch = launch.context("cannot write the SML adapter")?;
        if Bot::start(&launch, terms, Log::default())
            .and_then(|mut bot| bot.hello())
            .is_ok()
        {
            return Ok(launch);
        }
    }
    Ok(variant(("", names[0]))?)
}
