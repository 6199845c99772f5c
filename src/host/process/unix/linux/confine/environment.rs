//! The environment of a confined bot. Of the organiser's, only what finds programs is passed on.

use super::files::Abilities;
use crate::host::process::runtimes;
use std::{env, ffi::OsString, path::Path};

const PASSED_ON: [&str; 5] = [
    "PATH",
    "LD_LIBRARY_PATH",
    "JAVA_HOME",
    "PYENV_ROOT",
    "PYENV_VERSION",
];

/// Python loads a module of this name at each start. Ours lets `multiprocessing` do without `/dev/shm`.
pub const PYTHON_MODULE: (&str, &str) = (
    "sitecustomize.py",
    include_str!("../../../../../../protocol/adapters/sitecustomize.py"),
);

/// `python` is the folder with the [`PYTHON_MODULE`].
pub fn variables(
    scratch: &Path,
    python: &Path,
    memory_mib: u64,
    abilities: Abilities,
) -> Vec<(&'static str, OsString)> {
    let yes_or_no = |can: bool| if can { "yes" } else { "no" }.into();
    let mut variables = vec![
        ("HOME", scratch.into()),
        ("TMPDIR", scratch.into()),
        ("LANG", "C.UTF-8".into()),
        ("PYTHONPATH", python.into()),
        ("SPIELZUG_SIGNALS", yes_or_no(abilities.signals)),
        ("SPIELZUG_SOCKETS", yes_or_no(abilities.sockets)),
    ];
    variables.extend(
        PASSED_ON
            .into_iter()
            .filter_map(|name| Some((name, env::var_os(name)?))),
    );
    // That is where `pip install --user` has put packages.
    variables.extend(env::home_dir().map(|home| ("PYTHONUSERBASE", home.join(".local").into())));

    let mut options = runtimes::options(memory_mib);
    // Java heeds neither `TMPDIR` nor `HOME`.
    let temporary = format!(
        " -XX:-UsePerfData \"-Djava.io.tmpdir={0}\" \"-Duser.home={0}\"",
        scratch.display()
    );
    *options.entry(runtimes::JAVA_OPTIONS).or_default() += &temporary;
    variables.extend(
        options
            .into_iter()
            .map(|(name, value)| (name, value.into())),
    );
    variables
}
