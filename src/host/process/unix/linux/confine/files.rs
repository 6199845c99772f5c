//! Which files a confined process may use. Linux's Landlock holds it to that.

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use std::path::{Path, PathBuf};

/// The newest version of Landlock whose rights were looked at. An older kernel enforces those that
/// it knows, and `system_calls` makes up for the rest.
const VERSION: ABI = ABI::V9;

/// What newer kernels can keep within the confinement, and older ones can only forbid altogether.
#[derive(Clone, Copy)]
pub struct Abilities {
    /// From Linux 6.12.
    pub signals: bool,
    /// Unix sockets, from Linux 7.1.
    pub sockets: bool,
}

impl Abilities {
    /// `None` if this system has no Landlock.
    pub fn of_this_system() -> Option<Abilities> {
        let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        strict().handle_access(AccessFs::ReadFile).ok()?;
        Some(Abilities {
            signals: strict().scope(Scope::Signal).is_ok(),
            sockets: strict().handle_access(AccessFs::ResolveUnix).is_ok(),
        })
    }
}

/// From now on, this process can read and run only the `readable` files, see the names of those in
/// the `listable` folders, and write in `scratch`. Gives whether the kernel enforces that.
pub fn restrict(
    readable: &[PathBuf],
    listable: &[PathBuf],
    scratch: &Path,
) -> Result<bool, RulesetError> {
    let all = AccessFs::from_all(VERSION);
    let read = AccessFs::from_read(VERSION);
    let status = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(listable, AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(["/proc/self"], read))?
        .add_rules(path_beneath_rules(
            ["/dev/null", "/dev/full"],
            read | AccessFs::WriteFile,
        ))?
        .add_rules(path_beneath_rules([scratch], all))?
        .restrict_self()?;
    Ok(status.ruleset != RulesetStatus::NotEnforced)
}
