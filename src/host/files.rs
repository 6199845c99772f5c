//! Small text files, read and written whole.

use super::lines::decoded;
use crate::games::souls::Content;
use anyhow::{Context, anyhow, ensure};
use std::{
    fs::File,
    io::{Read, Write},
    path::Path,
};

/// The largest file that is read whole.
const MAX_BYTES: u64 = 1 << 20;

fn bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| decoded(file).take(MAX_BYTES + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() as u64 <= MAX_BYTES,
        "{} is larger than the limit of 1 MiB",
        path.display()
    );
    Ok(bytes)
}

/// The text of a program, in which bytes of an old encoding do not matter.
pub fn lenient(path: &Path) -> anyhow::Result<String> {
    Ok(String::from_utf8_lossy(&bytes(path)?)
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

/// The text of a file in UTF-8 or UTF-16, with LF for every line end.
pub fn read(path: &Path) -> anyhow::Result<String> {
    let bytes = bytes(path)?;
    let text = str::from_utf8(&bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()]
            .split(|&byte| byte == b'\n')
            .count();
        anyhow!(
            "{}, line {line}: this is neither UTF-8 nor UTF-16; save the file as UTF-8",
            path.display()
        )
    })?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// A user's content for Souls.
pub fn content(path: &Path) -> anyhow::Result<Content> {
    Content::from_toml(&read(path)?).with_context(|| path.display().to_string())
}

/// Replaces a file in one step: after a kill or a full disk it is the old one or the new one.
pub fn replace(path: &Path, text: &str) -> anyhow::Result<()> {
    // A link keeps pointing at the file.
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    let draft = target.with_added_extension("new");
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(text.as_bytes())
            .and_then(|()| file.sync_all())
    });
    written
        .and_then(|()| std::fs::rename(&draft, &target))
        .with_context(|| format!("cannot write {}", path.display()))
}
