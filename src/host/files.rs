//! Small files, read and written whole.

use super::lines::{Line, Lines};
use anyhow::{Context, bail, ensure};
use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

/// The largest file that is read whole.
const MAX_BYTES: usize = 1 << 20;
/// A longer chain of links is taken for a circle, as Linux does.
const MAX_LINKS: usize = 40;

/// What to do with bytes that are no text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Invalid {
    Refuse,
    Replace,
}

/// The text of a file in UTF-8 or UTF-16, with LF for every line end.
pub fn read(path: &Path) -> anyhow::Result<String> {
    read_text(path, Invalid::Refuse)
}

/// The same for a program's source, in which bytes of an old encoding do not matter.
pub fn read_source(path: &Path) -> anyhow::Result<String> {
    read_text(path, Invalid::Replace)
}

fn read_text(path: &Path, invalid: Invalid) -> anyhow::Result<String> {
    let cannot_read = || format!("cannot read {}", path.display());
    let too_large = || format!("{} is larger than the limit of 1 MiB", path.display());
    // An endless line ends here. Whatever the encoding, what was read by then is too large.
    let file = io::Read::take(
        File::open(path).with_context(cannot_read)?,
        8 * MAX_BYTES as u64,
    );
    let mut lines = Lines::with_limit(file, MAX_BYTES);
    let mut text = String::new();
    while let Some(line) = lines.next(|| Ok(())).with_context(cannot_read)? {
        match line {
            Line::Text(line) => text += line,
            Line::Invalid { bytes, .. } if invalid == Invalid::Replace => {
                text += &String::from_utf8_lossy(bytes)
            }
            Line::Invalid { .. } => bail!(
                "{}, line {}: this is neither UTF-8 nor UTF-16; save the file as UTF-8",
                path.display(),
                lines.number()
            ),
            Line::TooLong { .. } => bail!(too_large()),
        }
        ensure!(text.len() <= MAX_BYTES, too_large());
        text.push('\n');
    }
    Ok(text)
}

/// Makes a folder with all above it, unless it is there.
pub fn make_folder(path: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot make the folder {}", path.display()))
}

/// Replaces a file in one step: after a kill or a full disk it is the old one or the new one.
///
/// The file keeps its permissions, and a link keeps pointing at it. A device or a pipe cannot be
/// replaced, and is written to.
pub fn replace(path: &Path, content: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let bytes = content.as_ref();
    let written = match fs::metadata(path) {
        Ok(old) if !old.is_file() => fs::write(path, bytes),
        old => swap(
            &link_target(path),
            bytes,
            old.ok().map(|old| old.permissions()),
        ),
    };
    written.with_context(|| match cfg!(windows) && path.is_file() {
        // There a file cannot be replaced while it is open.
        true => format!(
            "cannot write {}; if Excel has it open, close it and run the same command again",
            path.display()
        ),
        false => format!("cannot write {}", path.display()),
    })
}

/// Where a chain of links ends, whether or not a file is there yet.
fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.into()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}

/// Writes a file beside `target` under a name that nobody uses, and renames it.
fn swap(target: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    // Made like any new file, since a temporary one could be read by its owner alone.
    let create = |path: &Path| File::create_new(path);
    let mut draft = tempfile::Builder::new().make_in(target.with_file_name("."), create)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}
