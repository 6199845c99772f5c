//! What a confined bot may read: the system's programs and libraries, and its own files.

use super::{
    Places,
    hidden::{HiddenPaths, entries},
    own_files::{OwnFiles, SYSTEM_FOLDERS, is_runtime},
};
use crate::host::process::{Confinement, Guardian};
use std::{
    collections::BTreeSet,
    env,
    path::{Path, PathBuf},
    sync::Arc,
};

/// What programs read beside the [`SYSTEM_FOLDERS`].
const SYSTEM_FILES: &str = "/dev/zero /dev/random /dev/urandom \
    /proc/cpuinfo /proc/meminfo /proc/stat /proc/loadavg /proc/filesystems /proc/sys/vm \
    /sys/devices/system/cpu /sys/devices/system/node /sys/kernel/mm \
    /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /etc/crypto-policies";
/// `/etc` may hold passwords, so a bot gets only the entries whose names begin like these.
const SETTINGS: &str =
    "ld.so. ld-musl localtime timezone locale. passwd group nsswitch. os-release java python perl";
/// A script may start any of these, so their installations are readable wherever the `PATH` has them.
const COMMON_RUNTIMES: [&str; 6] = ["python3", "python", "node", "java", "poly", "sml"];
/// The parts of an installation, such as a virtual environment, pyenv or a JDK. Others may hold secrets.
const INSTALLATION: &str =
    "bin lib lib64 libexec include conf release pyvenv.cfg shims versions version pyenv.d plugins";

/// What all confined bots of a contest share.
pub struct Readable {
    guardian: Arc<Guardian>,
    system: BTreeSet<PathBuf>,
    allowed: Vec<PathBuf>,
    base: PathBuf,
}

impl Readable {
    pub fn new(places: &Places) -> anyhow::Result<Readable> {
        let mut system: Vec<PathBuf> = SYSTEM_FILES
            .split_whitespace()
            .chain(SYSTEM_FOLDERS)
            .map(PathBuf::from)
            .collect();
        let is_setting = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            SETTINGS
                .split_whitespace()
                .any(|start| name.starts_with(start))
        };
        system.extend(entries(Path::new("/etc")).filter(is_setting));
        system.extend(
            COMMON_RUNTIMES
                .iter()
                .flat_map(|name| installation(name.as_ref())),
        );
        // Where `pip install --user` puts packages, and the files by which pyenv chooses a version.
        system.extend(env::home_dir().map(|home| home.join(".local/lib")));
        system.extend(
            places
                .base
                .ancestors()
                .map(|folder| folder.join(".python-version")),
        );
        Ok(Readable {
            allowed: places.checked_allowed()?,
            guardian: Guardian::start()?,
            system: system.iter().flat_map(|path| path.canonicalize()).collect(),
            base: places.base.clone(),
        })
    }

    /// For the bot that is started as `program`.
    pub fn confinement(&self, program: &Path, own: &OwnFiles, hidden: &HiddenPaths) -> Confinement {
        let hidden = hidden.with(self.guardian.folder());
        let granted = own
            .all()
            .chain(&self.allowed)
            .flat_map(|path| hidden.rest_of(path));
        Confinement {
            guardian: Arc::clone(&self.guardian),
            readable: granted.chain(self.system_for(program, &hidden)).collect(),
            listable: self.listable(own, &hidden),
            workspace: None,
        }
    }

    /// For a build with the programs that it `needs`, and the folders of their `toolchain`.
    pub fn confinement_of_build(
        &self,
        needs: &[String],
        toolchain: &[PathBuf],
        hidden: &HiddenPaths,
    ) -> Confinement {
        let nothing = OwnFiles {
            named: Vec::new(),
            folders: Vec::new(),
        };
        let mut confinement = self.confinement(Path::new("sh"), &nothing, hidden);
        let installations = needs
            .iter()
            .flat_map(|program| installation(program.as_ref()));
        let tools = installations
            .flat_map(|path| path.canonicalize())
            .chain(toolchain.iter().cloned());
        let hidden = hidden.with(&self.base);
        confinement
            .readable
            .extend(tools.flat_map(|path| hidden.rest_of(&path)));
        confinement
    }

    /// The system's files, and the installation of the `program` if it is a runtime.
    fn system_for(&self, program: &Path, hidden: &HiddenPaths) -> Vec<PathBuf> {
        let mut paths = self.system.clone();
        if is_runtime(program) {
            paths.extend(
                installation(program)
                    .iter()
                    .flat_map(|path| path.canonicalize()),
            );
        }
        // The contest's folder may lie in `/usr`. It is readable only where the organiser says so.
        let hidden = hidden.with(&self.base);
        paths.iter().flat_map(|path| hidden.rest_of(path)).collect()
    }

    /// Python imports only from a folder that it can list.
    fn listable(&self, own: &OwnFiles, hidden: &HiddenPaths) -> Vec<PathBuf> {
        let named = own
            .named
            .iter()
            .chain(&self.allowed)
            .filter(|path| path.is_dir());
        let allowed_files = self.allowed.iter().filter(|path| !path.is_dir());
        let around_files = allowed_files
            .filter_map(|file| file.parent())
            .filter(|folder| !hidden.contains(folder));
        named
            .cloned()
            .chain(around_files.map(Path::to_owned))
            .collect()
    }
}

/// The program, and the installation around it. In a virtual environment, the program is a link
/// into a second installation.
fn installation(program: &Path) -> Vec<PathBuf> {
    let Ok(found) = which::which(program) else {
        return Vec::new();
    };
    let home = env::home_dir();
    let mut paths = Vec::new();
    for file in found.canonicalize().into_iter().chain([found.clone()]) {
        if let Some(folder) = file.parent()
            && (folder.ends_with("bin") || folder.ends_with("shims"))
            && let Some(root) = folder.parent()
            && Some(root) != home.as_deref()
        {
            paths.extend(INSTALLATION.split_whitespace().map(|part| root.join(part)));
        }
        paths.push(file);
    }
    paths
}
