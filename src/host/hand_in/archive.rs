//! Reads the entries of a zip or tar archive. Nothing here writes a file.

use super::names;
use anyhow::{bail, ensure};
use flate2::read::MultiGzDecoder;
use std::io::{Read, Seek};

/// So many entries are looked at, litter included, and so many bytes of a tar archive.
const MAX_ENTRIES: usize = 200_000;
const MAX_TAR_BYTES: u64 = 4 << 30;
const ANYONE_MAY_RUN: u32 = 0o111;
/// Archives that are known by their ending, and that cannot be opened.
const UNSUPPORTED: [&str; 6] = ["7z", "rar", "xz", "bz2", "zst", "txz"];

pub struct Entry<'a> {
    /// It has no `..` and no root, so it stays within any folder that it is joined to.
    pub path: String,
    pub is_folder: bool,
    pub is_executable: bool,
    pub content: &'a mut dyn Read,
}

pub fn is_archive(name: &str) -> bool {
    let ending = names::ending(name);
    let is_tar_gz = name.to_lowercase().ends_with(".tar.gz");
    is_tar_gz
        || ["zip", "tar", "tgz"].contains(&ending.as_str())
        || UNSUPPORTED.contains(&ending.as_str())
}

/// Hands each file and folder of the archive with this `name` to `take`. Links are left out.
pub fn read(
    name: &str,
    archive: impl Read + Seek,
    take: &mut dyn FnMut(Entry) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut count = 0;
    let mut counted = |entry: Entry| {
        count += 1;
        ensure!(
            count <= MAX_ENTRIES,
            "it has more than {MAX_ENTRIES} entries"
        );
        if entry.path.is_empty() {
            Ok(())
        } else {
            take(entry)
        }
    };
    match names::ending(name).as_str() {
        "zip" => read_zip(archive, &mut counted),
        "tar" => read_tar(archive, &mut counted),
        "gz" | "tgz" => read_tar(MultiGzDecoder::new(archive), &mut counted),
        _ => bail!("only .zip, .tar and .tar.gz can be opened"),
    }
}

fn read_zip(
    archive: impl Read + Seek,
    take: &mut dyn FnMut(Entry) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut zip = zip::ZipArchive::new(archive)?;
    for index in 0..zip.len() {
        let mut file = zip.by_index(index)?;
        if !file.is_symlink() {
            let path = enclosed(&file.name()?);
            take(Entry {
                path,
                is_folder: file.is_dir(),
                is_executable: file
                    .unix_mode()
                    .is_some_and(|mode| mode & ANYONE_MAY_RUN != 0),
                content: &mut file,
            })?;
        }
    }
    Ok(())
}

fn read_tar(
    archive: impl Read,
    take: &mut dyn FnMut(Entry) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let too_large = || format!("it holds more than {} GiB", MAX_TAR_BYTES >> 30);
    let mut tar = tar::Archive::new(archive.take(MAX_TAR_BYTES));
    for file in tar.entries()? {
        let mut file = file?;
        let end = file.raw_file_position().saturating_add(file.size());
        ensure!(end < MAX_TAR_BYTES, too_large());
        let kind = file.header().entry_type();
        if kind.is_file() || kind.is_dir() {
            let path = enclosed(&String::from_utf8_lossy(&file.path_bytes()));
            take(Entry {
                path,
                is_folder: kind.is_dir(),
                is_executable: file.header().mode()? & ANYONE_MAY_RUN != 0,
                content: &mut file,
            })?;
        }
    }
    ensure!(tar.into_inner().limit() > 0, too_large());
    Ok(())
}

/// Some programs on Windows write `\` between the parts, and a drive before them.
fn enclosed(name: &str) -> String {
    let parts = name
        .split(['/', '\\'])
        .filter(|part| !["", ".", ".."].contains(part) && !part.ends_with(':'));
    let parts = parts.map(|part| names::shortened(&names::composed(&names::allowed(part))));
    Vec::from_iter(parts).join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_that_passes_the_limit_is_refused_before_it_is_read() {
        let mut header = tar::Header::new_gnu();
        header.set_size(5 << 30);
        header.set_cksum();
        let archive = std::io::Cursor::new(header.as_bytes());
        let refusal = read("class.tar", archive, &mut |_| Ok(())).unwrap_err();
        assert_eq!(refusal.to_string(), "it holds more than 4 GiB");
    }

    #[test]
    fn no_name_leads_out_of_the_folder() {
        let names = [
            "../../etc/x",
            "/etc/x",
            "C:\\etc\\x",
            "./etc//x/",
            "etc/../x",
        ];
        assert_eq!(names.map(enclosed), ["etc/x"; 5]);
    }
}
