//! Turns the README and the manual into pages of the API documentation. `build.rs` calls this.
//!
//! There, a link to a file would lead nowhere. So each page becomes a module of `spielzug::manual`,
//! and each picture is written into the page that shows it.

use base64::{Engine, prelude::BASE64_STANDARD};
use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// Writes `README.md` and `manual.rs` into the folder `out`.
pub fn write(out: &Path) -> io::Result<()> {
    fs::write(out.join("README.md"), converted(Path::new("README.md"))?)?;
    let mut modules = String::new();
    for page in pages()? {
        modules += &format!(
            "#[doc = {:?}]\npub mod {} {{}}\n",
            converted(&page)?,
            module_name(&page)
        );
    }
    fs::write(out.join("manual.rs"), modules)
}

fn pages() -> io::Result<Vec<PathBuf>> {
    let mut pages = vec![PathBuf::from("protocol/README.md")];
    for entry in fs::read_dir("docs")? {
        pages.push(entry?.path());
    }
    pages.retain(|path| has_ending(path, "md"));
    Ok(pages)
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own == ending)
}

fn module_name(page: &Path) -> String {
    let stem = page.file_stem().unwrap_or_default().to_string_lossy();
    if page.ends_with("protocol/README.md") {
        "protocol".into()
    } else {
        stem.replace('-', "_")
    }
}

/// The text of a `page`, with a new target in each `[text](target)`.
fn converted(page: &Path) -> io::Result<String> {
    let source = fs::read_to_string(page)?;
    let mut text = String::new();
    let mut rest = source.as_str();
    while let Some((before, after)) = rest.split_once("](")
        && let Some((target, after)) = after.split_once(')')
    {
        text += &format!("{before}]({})", new_target(page, target)?);
        rest = after;
    }
    Ok(text + rest)
}

fn new_target(page: &Path, target: &str) -> io::Result<String> {
    let (file, anchor) = target.split_at(target.find('#').unwrap_or(target.len()));
    let path = page.with_file_name(file);
    Ok(if file.is_empty() || !path.is_file() {
        // A heading of the same page, an address on the web, or code that only looks like a link.
        target.into()
    } else if has_ending(&path, "png") {
        format!(
            "data:image/png;base64,{}",
            BASE64_STANDARD.encode(fs::read(path)?)
        )
    } else {
        format!("crate::manual::{}{anchor}", module_name(&path))
    })
}
