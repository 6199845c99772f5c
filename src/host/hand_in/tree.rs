//! One student's files, in memory.

use super::{Part, archive, names};
use crate::host::{files, process};
use anyhow::{Context, ensure};
use std::{
    collections::BTreeMap,
    fs,
    io::{self, Cursor, Read},
    path::Path,
};
use walkdir::WalkDir;

const MAX_FILES: usize = 10_000;
const MAX_BYTES: usize = 256 << 20;
/// How many archives may lie within each other.
const MAX_NESTING: usize = 4;
/// In bytes, and well within what file systems allow.
const MAX_PATH: usize = 1000;
/// Whether `Bot.py` and `bot.py` are one file on this system's usual disks.
const IGNORES_CASE: bool = cfg!(any(windows, target_os = "macos"));

#[derive(Clone)]
pub struct File {
    pub bytes: Vec<u8>,
    pub is_executable: bool,
}

impl File {
    /// Whether it is machine code for Linux or macOS; or, on Windows, for that.
    pub fn is_native(&self) -> bool {
        self.bytes.starts_with(b"\x7fELF")
            || self.bytes.starts_with(b"\xcf\xfa\xed\xfe")
            || (cfg!(windows) && self.bytes.starts_with(b"MZ\x90"))
    }
}

#[derive(Clone, Default)]
pub struct Tree {
    /// By their paths, with `/` between the parts.
    pub files: BTreeMap<String, File>,
    /// A sentence for each archive that could not be opened, and each file that another has replaced.
    /// The other files may be enough.
    pub troubles: Vec<String>,
    /// What has been read so far, with all that was given up. The limits are for these.
    files_read: usize,
    bytes_read: usize,
    spellings: names::Spellings,
}

impl Tree {
    /// Without litter and documents. Each archive stays, and is unpacked beside itself.
    pub fn of_submission(parts: &[Part]) -> anyhow::Result<Tree> {
        let mut tree = Tree::default();
        for Part { path, name } in parts {
            let own_name = path.file_name().unwrap_or_default().to_string_lossy();
            // This also leaves out `..`, which a part of a name from Moodle can be.
            if names::is_litter(name, path.is_dir()) {
                continue;
            }
            if path.is_dir() {
                tree.add_folder(path, name, |path, is_folder| {
                    names::is_litter(path, is_folder) || (!is_folder && names::is_document(path))
                })?;
            } else if parts.len() == 1 && archive::is_archive(name) {
                let file =
                    fs::File::open(path).with_context(|| format!("cannot read {own_name}"))?;
                let files = tree
                    .unpacked(name, io::BufReader::new(file))
                    .with_context(|| format!("{name} cannot be opened"))?;
                tree.add_all("", files)?;
            } else if path.is_file() && !names::is_document(name) {
                tree.add_file(name.clone(), path)?;
            }
        }
        tree.open_archives("", 1);
        Ok(tree)
    }

    /// All that is in `folder`, but for links.
    pub fn of_folder(folder: &Path) -> anyhow::Result<Tree> {
        // A build could put a link in its folder's place, and so have this program read for it.
        ensure!(
            folder.is_dir() && !folder.is_symlink(),
            "its folder is gone"
        );
        let mut tree = Tree::default();
        tree.add_folder(folder, "", |_, _| false)?;
        Ok(tree)
    }

    /// Under this `name`, or at the top if that is empty.
    fn add_folder(
        &mut self,
        folder: &Path,
        name: &str,
        is_left_out: impl Fn(&str, bool) -> bool,
    ) -> anyhow::Result<()> {
        let relative = |path: &Path| {
            let parts = path.strip_prefix(folder).unwrap_or(path).iter();
            let parts = Vec::from_iter(parts.map(|part| part.to_string_lossy()));
            names::composed(format!("{name}/{}", parts.join("/")).trim_start_matches('/'))
        };
        let walk = WalkDir::new(folder)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter();
        for entry in walk
            .filter_entry(|entry| !is_left_out(&relative(entry.path()), entry.file_type().is_dir()))
        {
            let entry = entry?;
            if entry.file_type().is_file() {
                self.add_file(relative(entry.path()), entry.path())?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, name: String, path: &Path) -> anyhow::Result<()> {
        let mut content = fs::File::open(path).with_context(|| format!("cannot read {name}"))?;
        let file = self.read(&mut content, process::is_executable(path))?;
        self.add(name, file)
    }

    fn read(&mut self, content: &mut dyn Read, is_executable: bool) -> anyhow::Result<File> {
        let mut bytes = Vec::new();
        let room = MAX_BYTES.saturating_sub(self.bytes_read);
        content.take(room as u64 + 1).read_to_end(&mut bytes)?;
        self.files_read += 1;
        self.bytes_read += bytes.len();
        ensure!(
            self.bytes_read <= MAX_BYTES,
            "the files are larger than the limit of {} MiB",
            MAX_BYTES >> 20
        );
        ensure!(
            self.files_read <= MAX_FILES,
            "there are more files than the limit of {MAX_FILES}"
        );
        Ok(File {
            bytes,
            is_executable,
        })
    }

    fn add(&mut self, path: String, file: File) -> anyhow::Result<()> {
        let path = if IGNORES_CASE {
            self.spellings.first_of(&path)
        } else {
            path
        };
        ensure!(
            path.len() <= MAX_PATH,
            "a path is longer than the limit of {MAX_PATH} bytes"
        );
        ensure!(
            self.has_room_for(&path),
            "at {path}, a file and a folder have the same name"
        );
        if self
            .files
            .get(&path)
            .is_some_and(|known| known.bytes != file.bytes)
        {
            self.troubles.push(format!(
                "there are several versions of {path}, and only the last is taken"
            ));
        }
        self.files.insert(path, file);
        Ok(())
    }

    /// Whether `path` is neither a folder, nor below a file.
    pub fn has_room_for(&self, path: &str) -> bool {
        let mut folders = path.match_indices('/').map(|(index, _)| &path[..index]);
        !folders.any(|folder| self.files.contains_key(folder))
            && self.below(&format!("{path}/")).next().is_none()
    }

    fn add_all(&mut self, folder: &str, files: Vec<(String, File)>) -> anyhow::Result<()> {
        for (path, file) in files {
            self.add(format!("{folder}{path}"), file)?;
        }
        Ok(())
    }

    fn unpacked(
        &mut self,
        name: &str,
        content: impl Read + io::Seek,
    ) -> anyhow::Result<Vec<(String, File)>> {
        let mut files = Vec::new();
        archive::read(name, content, &mut |entry| {
            if !entry.is_folder
                && names::litter_in(&entry.path, false).is_none()
                && !names::is_document(&entry.path)
            {
                files.push((entry.path, self.read(entry.content, entry.is_executable)?));
            }
            Ok(())
        })?;
        Ok(files)
    }

    /// Unpacks the archives below `folder`, which lie so many deep in others as `nesting` says.
    fn open_archives(&mut self, folder: &str, nesting: usize) {
        let archives = self.below(folder).filter(|path| archive::is_archive(path));
        for path in Vec::from_iter(archives.map(String::from)) {
            let inside = folder_for(&path);
            match self.open_archive(&path, &inside, nesting) {
                Ok(()) => self.open_archives(&inside, nesting + 1),
                Err(cause) => self.troubles.push(format!(
                    "{} cannot be opened: {cause:#}",
                    names::file_name(&path)
                )),
            }
        }
    }

    fn open_archive(&mut self, path: &str, inside: &str, nesting: usize) -> anyhow::Result<()> {
        ensure!(
            nesting <= MAX_NESTING,
            "more than {MAX_NESTING} archives lie within each other"
        );
        let content = Cursor::new(self.files[path].bytes.clone());
        let files = self.unpacked(path, content)?;
        self.add_all(inside, files)
    }

    /// Whether `path` is an archive whose files lie beside it.
    pub fn is_unpacked(&self, path: &str) -> bool {
        archive::is_archive(path) && self.below(&folder_for(path)).next().is_some()
    }

    /// The paths that begin with `folder`.
    pub fn below<'a>(&'a self, folder: &str) -> impl Iterator<Item = &'a str> {
        let paths = self
            .files
            .range(folder.to_owned()..)
            .map(|(path, _)| path.as_str());
        paths.take_while(move |path| path.starts_with(folder))
    }

    /// Into a `folder` that is not there yet.
    pub fn write(&self, folder: &Path) -> anyhow::Result<()> {
        files::make_folder(folder)?;
        for (name, file) in &self.files {
            let path = folder.join(name);
            write_file(
                &path,
                &mut &file.bytes[..],
                file.is_executable || file.is_native(),
            )
            .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}

/// The folder into which an `archive` is unpacked.
fn folder_for(archive: &str) -> String {
    let name = names::shortened(&format!("{}.unpacked", names::file_name(archive)));
    format!("{}{name}/", names::folder(archive))
}

/// Also makes its folder. Gives the number of bytes.
pub fn write_file(path: &Path, content: &mut dyn Read, is_executable: bool) -> io::Result<u64> {
    fs::create_dir_all(path.with_file_name(""))?;
    let mut options = fs::File::options();
    // On Windows, a file's ending says that.
    #[cfg(windows)]
    let _ = is_executable;
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        &mut options,
        if is_executable { 0o777 } else { 0o666 },
    );
    io::copy(
        content,
        &mut options.write(true).create(true).truncate(true).open(path)?,
    )
}
