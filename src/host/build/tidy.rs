//! Makes the copy of a submission one that this machine's tools take, whichever machine it was written on.

use crate::{
    contest::recipe::Recipe,
    host::{
        decode,
        hand_in::{File, Tree, names},
    },
};

pub const HEADER_ENDINGS: [&str; 4] = ["h", "hpp", "hh", "hxx"];

/// Each file whose ending has capitals gets a twin without, since `javac` refuses `Main.JAVA`, and `cc`
/// takes `BOT.C` for C++. The first stays for whatever names it.
pub fn with_lower_case_endings(mut tree: Tree) -> Tree {
    for path in Vec::from_iter(
        tree.files
            .keys()
            .filter(|path| has_capital_ending(path))
            .cloned(),
    ) {
        let ending = names::ending(&path);
        let twin = format!("{}{ending}", &path[..path.len() - ending.len()]);
        let file = tree.files[&path].clone();
        if !tree.files.contains_key(&twin) && tree.has_room_for(&twin) {
            tree.files.insert(twin, file);
        }
    }
    tree
}

pub fn has_capital_ending(path: &str) -> bool {
    let ending = names::file_name(path)
        .rsplit_once('.')
        .map_or("", |(_, ending)| ending);
    ending.is_ascii() && ending.contains(char::is_uppercase)
}

/// With sources, headers and project files in UTF-8 and with LF; and without old programs, if it is to be built.
pub fn for_recipe(mut tree: Tree, recipe: &Recipe) -> Tree {
    if !recipe.build.is_empty() {
        tree.files.retain(|_, file| !file.is_native());
    }
    for (path, file) in &mut tree.files {
        let ending = names::ending(path);
        let is_project_file = recipe
            .project
            .iter()
            .any(|name| name == names::file_name(path));
        if recipe.tidy
            && (recipe.endings.contains(&ending)
                || HEADER_ENDINGS.contains(&ending.as_str())
                || is_project_file)
        {
            *file = as_utf8(file);
        }
    }
    tree
}

/// A letter of an old encoding becomes `_`, which may stand in a name too.
fn as_utf8(file: &File) -> File {
    let text = decode::lossy(&file.bytes).replace(char::REPLACEMENT_CHARACTER, "_");
    File {
        bytes: text.replace("\r\n", "\n").replace('\r', "\n").into(),
        ..*file
    }
}
