//! One way to compile a solution.

use super::{
    complaint::Complaint,
    source::{Changes, Source},
    tokens,
};
use crate::{
    contest::BotLimits,
    host::process::{self, Ending, Launch, Scratch, runtimes},
};
use anyhow::Context;
use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

const ADAPTER: &str = include_str!("../../../../protocol/adapters/sml/adapter.sml");
const OLD_BASIS: &str = include_str!("../../../../protocol/adapters/sml/basis93.sml");
/// What the adapter prints once the solution has compiled, and once its function has the right type.
const IS_LOADED: &str = "spielzug: the solution is loaded";
const FITS: &str = "spielzug: its function fits";

pub struct Compiler {
    pub name: &'static str,
    pub program: &'static str,
    /// The flag that limits its heap, in MiB.
    heap_flag: Option<&'static str>,
    /// What stands before the file.
    flags: &'static [&'static str],
    /// Its prelude for [`Dialect::Overloaded`].
    overloading: &'static str,
    /// Keeps it from printing each declaration, and its errors too.
    silencer: &'static str,
}

/// In the order of preference.
pub static COMPILERS: [Compiler; 2] = [
    Compiler {
        name: "Poly/ML",
        program: "poly",
        heap_flag: Some("--maxheap"),
        flags: &["-q", "--error-exit", "--use"],
        overloading: include_str!("../../../../protocol/adapters/sml/overloaded-polyml.sml"),
        silencer: "",
    },
    Compiler {
        name: "SML/NJ",
        program: "sml",
        heap_flag: None,
        flags: &[],
        overloading: include_str!("../../../../protocol/adapters/sml/overloaded-smlnj.sml"),
        silencer: "Control.Print.out := {say = ignore, flush = ignore};\n",
    },
];

impl Compiler {
    pub fn is_installed(&self) -> bool {
        process::is_installed(self.program)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dialect {
    Today,
    /// With the names and keywords of SML/NJ 0.93.
    Old,
    /// Also with its `print`, `makestring` and `=`. These are slower, so only a solution that needs them gets them.
    Overloaded,
}

pub struct Attempt<'a> {
    pub source: &'a Source,
    pub compiler: &'static Compiler,
    pub dialect: Dialect,
    /// See [`Changes::expanded`].
    pub expanded: Vec<String>,
    pub limits: BotLimits,
    pub launch_of: &'a dyn Fn(&str) -> Launch,
}

pub enum Outcome {
    /// It compiles. If it then hangs or takes too much memory, that is for the referee to find.
    Runs(Launch),
    Refused(Complaint),
    WrongEntryPoint,
}

#[derive(Clone, Copy)]
enum Purpose {
    Trial,
    Play,
}

impl Attempt<'_> {
    pub fn compile(&self, entry_point: &str) -> anyhow::Result<Outcome> {
        let launch = |purpose| {
            self.launch(entry_point, purpose)
                .context("cannot write the SML adapter")
        };
        let (trial, copies) = launch(Purpose::Trial)?;
        let time = Duration::from_millis(self.limits.start_ms);
        let done = process::complete(&trial, self.limits.memory_mib, time)
            .with_context(|| format!("{} cannot be started", self.compiler.program))?;
        let has_compiled = matches!(done.ending, Ending::OutOfTime | Ending::Excess(_))
            || done.output.contains(FITS);
        Ok(if has_compiled {
            Outcome::Runs(launch(Purpose::Play)?.0)
        } else if done.output.contains(IS_LOADED) {
            Outcome::WrongEntryPoint
        } else {
            Outcome::Refused(Complaint::read(&done.output, &copies))
        })
    }

    /// Also gives the folder with the copies of the solution's files.
    fn launch(&self, entry_point: &str, purpose: Purpose) -> io::Result<(Launch, PathBuf)> {
        let mut launch = (self.launch_of)(self.compiler.program);
        let scratch = match &mut launch.confinement {
            None => Scratch::new()?,
            Some(confinement) => {
                let scratch = Scratch::within(confinement.guardian.folder())?;
                confinement.readable.push(scratch.path().into());
                scratch
            }
        };
        let copies = scratch.path().join("solution");
        self.write_copies(&copies)?;
        let main = scratch.path().join("main.sml");
        fs::write(&main, self.main_file(&copies, entry_point, purpose))?;

        let heap = match (
            self.compiler.heap_flag,
            runtimes::heap_mib(self.limits.memory_mib),
        ) {
            (Some(flag), Some(mib)) => vec![flag.into(), mib.to_string().into()],
            _ => Vec::new(),
        };
        let flags = heap
            .into_iter()
            .chain(self.compiler.flags.iter().map(OsString::from));
        let launch = Launch {
            arguments: flags.chain([main.into()]).collect(),
            _scratch: Some(scratch),
            ..launch
        };
        Ok((launch, copies))
    }

    fn write_copies(&self, folder: &Path) -> io::Result<()> {
        let changes = Changes {
            folder,
            has_old_keywords: self.dialect != Dialect::Today,
            expanded: &self.expanded,
        };
        fs::create_dir(folder)?;
        for file in &self.source.0 {
            fs::write(folder.join(&file.name), self.source.copy_of(file, &changes))?;
        }
        Ok(())
    }

    fn main_file(&self, copies: &Path, entry_point: &str, purpose: Purpose) -> String {
        let preludes = match self.dialect {
            Dialect::Today => ["", ""],
            Dialect::Old => [OLD_BASIS, ""],
            Dialect::Overloaded => [OLD_BASIS, self.compiler.overloading],
        };
        let solution = tokens::escaped(&copies.join(&self.source.0[0].name).to_string_lossy());
        let (start, load, finish) = match purpose {
            Purpose::Trial => ("", "SpielzugAdapter.load", "fits"),
            Purpose::Play => (self.compiler.silencer, "use", "serve"),
        };
        format!(
            "{start}{ADAPTER}\n{}\nval () = {load} \"{solution}\";\n\
             val () = SpielzugAdapter.{finish} (leer, gelb, rot) {entry_point};\n",
            preludes.concat()
        )
    }
}
