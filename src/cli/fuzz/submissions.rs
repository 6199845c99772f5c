//! What students hand in: the paths in an archive, and the sources.

use super::{InputFile, Target, owned, texts};
use crate::{
    contest::recipe::{Override, Recipes},
    host::{
        build::{choice, commands::Project, tidy},
        hand_in::{Student, Tree, names, platform},
        roster::sml::{
            source::{Changes, Source},
            tokens,
        },
    },
};
use std::{
    io::{Cursor, Write},
    path::{Component, Path},
    sync::LazyLock,
};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

pub const SML: Target = Target {
    name: "sml",
    samples: || {
        texts(&[
            "docs/contest/bots/vintage.sml",
            "docs/contest/bots/modern.sml",
        ])
    },
    run: solution,
};
pub const ARCHIVES: Target = Target {
    name: "archives",
    samples: || {
        owned(&[
            "Ann Müller_17_assignsubmission_file/src/a/b/Main.java\npackage a.b;\nstatic void main(\n\nlib/x.jar\nPK",
            "Meier_Bob_bmeier_23/bot.C\n#include \"x/y.c\"\nint main(\n\nx/y.c\n/* hello */\n\nMakefile\nall:\n\nx/y.h",
            "Team 4\\p/__init__.py\n\n\nTeam 4\\p/main.py\nhello\n\n../old/bot_v2.py\nimport main\n\ninner.zip\nPK",
        ])
    },
    run: archive,
};

/// The copy for the compiler has the student's line numbers.
fn solution(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    assert_eq!(
        String::from_iter(tokens::of(&text).iter().map(|token| token.text)),
        text
    );

    let file = InputFile::new("solution.sml", bytes);
    let Ok(source) = Source::read(&file.path, |_| false) else {
        return false;
    };
    source.open_comment();
    source.names_an_old_exception();
    source.visible_beside("");
    let copy = |has_old_keywords, expanded| {
        let changes = Changes {
            folder: file.folder.path(),
            has_old_keywords,
            expanded,
        };
        source.copy_of(&source.0[0], &changes)
    };
    let all_values = source.values_named_in(&text);
    assert_eq!(
        copy(true, &all_values).lines().count(),
        copy(false, &[]).lines().count()
    );
    !source.entry_points().is_empty()
}

/// No file leaves its student's folder, and each command is one that a shell can read.
///
/// The format of an archive is its crate's business. So the input is a listing, from which one is made:
/// each file is its path and then its content, and an empty line ends it.
fn archive(bytes: &[u8]) -> bool {
    static RECIPES: LazyLock<Recipes> = LazyLock::new(Recipes::default);
    let listing = String::from_utf8_lossy(bytes);
    let files = listing
        .split("\n\n")
        .map(|file| file.split_once('\n').unwrap_or((file, "")));
    for (path, _) in files.clone() {
        let name = path.split('/').next().unwrap_or_default();
        platform::moodle(name);
        platform::ilias(name);
        platform::ilias_team(name);
        names::shortened(&names::allowed(platform::without_late_remark(name)));
    }

    let Ok(packed) = zipped(files) else {
        return false;
    };
    let file = InputFile::new("submission.zip", &packed);
    let Ok(tree) = Tree::of_submission(&Student::alone(&file.path).parts) else {
        return false;
    };
    let tree = tidy::with_lower_case_endings(tree);
    for path in tree.files.keys() {
        let mut parts = Path::new(path).components();
        assert!(
            !path.is_empty() && parts.all(|part| matches!(part, Component::Normal(_))),
            "{path}"
        );
    }
    let Ok(choice) = choice::choose(&tree, &RECIPES.table, &Override::default()) else {
        return false;
    };
    let tree = tidy::for_recipe(tree, &choice.recipe);
    for (main, template) in choice.attempts() {
        let project = Project {
            tree: &tree,
            choice: &choice,
            main,
        };
        let words = project.filled("{main} {sources} {helpers} {includes} {class} {classpath}");
        assert!(shlex::split(&words).is_some(), "{words}");
        project.starts(template, &tree);
        choice.alternatives_to(main, &tree);
    }
    true
}

fn zipped<'a>(files: impl Iterator<Item = (&'a str, &'a str)>) -> anyhow::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (path, content) in files {
        archive.start_file(path, stored)?;
        archive.write_all(content.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
