//! What the path and the text of a source file tell about it.

use crate::{
    contest::recipe::Recipe,
    host::{
        decode,
        hand_in::{Tree, names},
    },
};

pub fn text_of(tree: &Tree, path: &str) -> String {
    tree.files
        .get(path)
        .map(|file| decode::lossy(&file.bytes))
        .unwrap_or_default()
}

/// Whether a folder on the way to `path` has one of these `names`.
pub fn lies_in(path: &str, names: &[&str]) -> bool {
    names::folder(path)
        .split('/')
        .any(|folder| names.contains(&folder))
}

pub fn is_in_tests(path: &str) -> bool {
    lies_in(path, &["test", "tests"])
}

/// A test may need a library that is not there, and has a `main` of its own.
pub fn is_test(path: &str) -> bool {
    let stem = names::stem(path);
    is_in_tests(path)
        || ["test", "tests"].contains(&stem)
        || stem.starts_with("test_")
        || stem.ends_with("_test")
        || stem.ends_with("Test")
        || stem.ends_with("Tests")
}

/// Whether the file has one of the recipe's texts of an entry point, outside of comments.
pub fn has_entry_text(recipe: &Recipe, tree: &Tree, path: &str) -> bool {
    if recipe.entry_text.is_empty() {
        return false;
    }
    let code = without_comments(&text_of(tree, path)).replace(char::is_whitespace, "");
    recipe
        .entry_text
        .iter()
        .any(|mark| code.contains(&mark.replace(char::is_whitespace, "")))
}

/// Without the lines that begin with `//` or `--`, and the `/* … */` that begin a line.
pub fn without_comments(text: &str) -> String {
    let mut code = String::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let is_block = rest.starts_with("/*");
        let (piece, after) = rest
            .split_once(if is_block { "*/" } else { "\n" })
            .unwrap_or((rest, ""));
        if !is_block && !piece.starts_with("//") && !piece.starts_with("--") {
            code += piece;
            code.push('\n');
        }
        rest = after.trim_start();
    }
    code
}
