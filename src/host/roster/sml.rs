//! Runs an unchanged solution to the 1998 assignment as a bot.

use crate::{
    contest::{BotLimits, referee::driver::Failure},
    host::{
        bot::{Bot, Log},
        files,
        process::{Launch, Scratch, runtimes},
    },
};
use anyhow::{Context, bail};
use std::{ffi::OsString, fs, io, path::Path};

const ADAPTER: &str = include_str!("../../../protocol/adapters/adapter.sml");
/// What is put before a solution: nothing for today's dialect, or the common names of SML/NJ 0.93.
const PRELUDES: [&str; 2] = ["", include_str!("../../../protocol/adapters/sml93.sml")];
/// How many of a solution's functions are tried as its entry point.
const MAX_NAMES: usize = 4;

struct Compiler {
    program: &'static str,
    /// The flag that limits its heap, in MiB.
    heap_flag: Option<&'static str>,
    /// What stands before the file.
    flags: &'static [&'static str],
}

/// Poly/ML and SML/NJ, in the order of preference.
static COMPILERS: [Compiler; 2] = [
    Compiler {
        program: "poly",
        heap_flag: Some("--maxheap"),
        flags: &["-q", "--error-exit", "--use"],
    },
    Compiler {
        program: "sml",
        heap_flag: None,
        flags: &[],
    },
];

struct Solution<'a> {
    compiler: &'static Compiler,
    file: &'a Path,
    source: String,
    /// Where it runs.
    folder: &'a Path,
    memory_mib: u64,
}

/// Tries each dialect and each name, until the compiler accepts one. If it accepts none, the result
/// is the first, so that the forfeit shows that error.
pub fn launch(
    file: &Path,
    folder: &Path,
    limits: BotLimits,
    with_limits: impl Fn(Launch) -> Launch,
) -> anyhow::Result<Launch> {
    let compiler = COMPILERS
        .iter()
        .find(|compiler| which::which(compiler.program).is_ok())
        .context(
            "sml: players need Poly/ML or SML/NJ; on Debian or Ubuntu: apt install polyml; \
         on macOS: brew install polyml",
        )?;
    let solution = Solution {
        compiler,
        file,
        source: ascii_source(file),
        folder,
        memory_mib: limits.memory_mib,
    };
    let names = entry_points(&solution.source);
    let launch = |prelude, name| {
        solution
            .launch(prelude, name, &with_limits)
            .context("cannot write the SML adapter")
    };
    for prelude in PRELUDES {
        for name in &names {
            let candidate = launch(prelude, name)?;
            let mut bot = Bot::start(&candidate, limits, Log::default())
                .map_err(|cause| anyhow::Error::msg(cause.into_fault().detail))?;
            match bot.hello() {
                Ok(_) => return Ok(candidate),
                Err(Failure::Fault(_)) => {}
                Err(failure) => bail!(failure.into_fault().detail),
            }
        }
    }
    launch(PRELUDES[0], names[0])
}

impl Solution<'_> {
    /// Writes a copy of the solution, and a main file that serves its function `name`.
    fn launch(
        &self,
        prelude: &str,
        name: &str,
        with_limits: impl Fn(Launch) -> Launch,
    ) -> io::Result<Launch> {
        let mut launch = with_limits(Launch::new(self.compiler.program, Vec::new(), self.folder));
        let scratch = match &mut launch.confinement {
            None => Scratch::new()?,
            Some(confinement) => {
                let scratch = Scratch::within(confinement.guardian.folder())?;
                confinement.readable.push(scratch.path().into());
                scratch
            }
        };
        let copy = scratch
            .path()
            .join(self.file.file_name().unwrap_or_default());
        fs::write(&copy, &self.source)?;
        let main = scratch.path().join("spielzug-main.sml");
        let load = format!("use \"{}\";", escaped(&copy.to_string_lossy()));
        let serve = format!("val () = SpielzugAdapter.serve (leer, gelb, rot) {name};");
        fs::write(&main, format!("{ADAPTER}\n{prelude}\n{load}\n{serve}\n"))?;

        let heap = match (self.compiler.heap_flag, runtimes::heap_mib(self.memory_mib)) {
            (Some(flag), Some(mib)) => vec![flag.into(), mib.to_string().into()],
            _ => Vec::new(),
        };
        let flags = heap
            .into_iter()
            .chain(self.compiler.flags.iter().map(OsString::from));
        Ok(Launch {
            arguments: flags.chain([main.into()]).collect(),
            _scratch: Some(scratch),
            ..launch
        })
    }
}

/// An umlaut in a string, in any encoding, would stop a compiler of today, so each becomes `_`. A
/// file that cannot be read is its author's fault, and becomes a program that says so.
fn ascii_source(file: &Path) -> String {
    match files::read_source(file) {
        Ok(source) => source.replace(|c: char| !c.is_ascii(), "_"),
        Err(error) => format!("val _ = raise Fail \"{}\";", escaped(&error.to_string())),
    }
}

/// The names in `source` that end in `Spielzug` and are being defined, the last first. If there is
/// none, it is the assignment's own, so that the compiler says what is missing.
fn entry_points(source: &str) -> Vec<&str> {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '\'';
    let words: Vec<&str> = source
        .split(|c| !is_in_name(c))
        .filter(|word| !word.is_empty())
        .collect();
    let defined = words.array_windows().filter_map(|&[keyword, name]| {
        let is_definition = ["fun", "val", "rec", "and"].contains(&keyword);
        (is_definition && name.to_lowercase().ends_with("spielzug")).then_some(name)
    });
    let names: Vec<&str> = defined.rev().take(MAX_NAMES).collect();
    if names.is_empty() {
        vec!["xxxSpielzug"]
    } else {
        names
    }
}

/// `text` for a string of Standard ML, which knows only ASCII, and decimal escapes.
fn escaped(text: &str) -> String {
    let escape = |byte: u8| {
        if byte.is_ascii_alphanumeric() || b"/._-".contains(&byte) {
            char::from(byte).into()
        } else {
            format!("\\{byte:03}")
        }
    };
    text.bytes().map(escape).collect::<String>()
}
