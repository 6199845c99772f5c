//! What a confined bot may read: the system's programs and libraries, and its own files.

use super::{
    Places,
    own_files::{Fences, OwnFiles, is_runtime},
};
use crate::host::process::{Confinement, Guardian};
use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
    sync::Arc,
};

const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /nix/store /dev/zero /dev/random /dev/urandom \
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
        let mut system: Vec<PathBuf> = SYSTEM.split_whitespace().map(PathBuf::from).collect();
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
    pub fn confinement(&self, program: &Path, own: &OwnFiles, fences: &Fences) -> Confinement {
        let fences = fences.and(self.guardian.folder());
        let runtime = match is_runtime(program) {
            true => installation(program),
            false => Vec::new(),
        };
        let runtime: Vec<PathBuf> = runtime
            .iter()
            .flat_map(|path| path.canonicalize())
            .collect();
        // The contest's folder may lie in `/usr`. It is readable only where the organiser says so.
        let with_base = fences.and(&self.base);
        let unasked = self
            .system
            .iter()
            .chain(&runtime)
            .flat_map(|path| without(&with_base, path));

        let asked = || own.named.iter().chain(&own.folders).chain(&self.allowed);
        // Python imports only from a folder that it can list.
        let folders = own.named.iter().filter(|path| path.is_dir()).cloned();
        let allowed_folders = self.allowed.iter().filter_map(|path| match path.is_dir() {
            true => Some(path.clone()),
            false => path
                .parent()
                .filter(|folder| !fences.is_at(folder))
                .map(Path::to_owned),
        });
        Confinement {
            guardian: Arc::clone(&self.guardian),
            readable: unasked
                .chain(asked().flat_map(|path| without(&fences, path)))
                .collect(),
            listable: folders.chain(allowed_folders).collect(),
        }
    }
}

/// Paths that together are all of `path`, but for what the `fences` keep out. Landlock can only
/// grant, so a folder with a fence in it is granted entry by entry.
fn without(fences: &Fences, path: &Path) -> Vec<PathBuf> {
    if fences.is_at(path) {
        Vec::new()
    } else if fences.is_within(path) {
        // To grant a link would grant whatever it points to.
        let entries = entries(path).filter(|entry| !entry.is_symlink());
        entries.flat_map(|entry| without(fences, &entry)).collect()
    } else {
        vec![path.into()]
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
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
