//! The direction of imports in `src/`, as `docs/architecture.md` gives it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};
use syn::visit::Visit;

/// Each folder may import from those before it.
const LAYERS: [&str; 9] = [
    "text", "game", "games", "protocol", "contest", "report", "host", "ui", "cli",
];
/// The folders from here on may touch a clock, a file, a process or a socket.
const FIRST_IMPURE: &str = "host";
/// What serves the 1998 assignment or Kaggle, and so may name Connect Four.
const MAY_NAME_A_GAME: [&str; 3] = [
    "src/protocol/assignment.rs",
    "src/protocol/reply.rs",
    "src/host/roster/mod.rs",
];

/// A path such as `crate::game::Status`, as its segments.
type Segments = Vec<String>;

/// One file of `src/`, without its tests.
struct Source {
    file: PathBuf,
    /// The module that the file is, from the root of the crate.
    module: Segments,
    paths: Vec<Segments>,
    strings: Vec<String>,
}

impl Source {
    fn read(file: &Path, text: &str) -> Source {
        let parts = file.with_extension("");
        let parts = parts
            .iter()
            .skip(1)
            .map(|part| part.to_str().unwrap().to_owned());
        let module = parts.filter(|part| part != "mod").collect();
        let mut source = Source {
            file: file.into(),
            module,
            paths: Vec::new(),
            strings: Vec::new(),
        };
        source.visit_file(&syn::parse_file(text).unwrap());
        source
    }

    /// What the file names within this crate, from the root.
    fn imports(&self) -> impl Iterator<Item = &[String]> {
        self.paths
            .iter()
            .filter(|path| path[0] == "crate" && path.len() > 1)
            .map(|path| &path[1..])
    }

    /// Notes a path, with `super` resolved.
    fn note(&mut self, path: Segments) {
        let up = path
            .iter()
            .take_while(|segment| *segment == "super")
            .count();
        if up == 0 {
            self.paths.push(path);
        } else {
            let parent = &self.module[..self.module.len() - up];
            self.paths
                .push([&["crate".into()], parent, &path[up..]].concat());
        }
    }

    fn note_tree(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.note_tree(&with(&path.ident), &path.tree),
            syn::UseTree::Name(name) => self.note(with(&name.ident)),
            syn::UseTree::Rename(rename) => self.note(with(&rename.ident)),
            syn::UseTree::Glob(_) => self.note(prefix.to_vec()),
            syn::UseTree::Group(group) => {
                for tree in &group.items {
                    self.note_tree(prefix, tree);
                }
            }
        }
    }
}

impl Visit<'_> for Source {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(
            path.segments
                .iter()
                .map(|segment| segment.ident.to_string())
                .collect(),
        );
        syn::visit::visit_path(self, path);
    }

    fn visit_lit_str(&mut self, literal: &syn::LitStr) {
        self.strings.push(literal.value());
    }

    // A macro's arguments are not parsed, but those of `matches!` or `format!` may name a game too.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = call.tokens.to_string();
        let between_quotes = arguments.split('"').skip(1).step_by(2);
        self.strings.extend(between_quotes.map(String::from));
        syn::visit::visit_macro(self, call);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.ident != "tests" {
            self.module.push(item.ident.to_string());
            syn::visit::visit_item_mod(self, item);
            self.module.pop();
        }
    }

    // Neither `pub(in …)` nor a doc comment imports anything.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
    fn visit_attribute(&mut self, _: &syn::Attribute) {}
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_in(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn sources() -> Vec<Source> {
    let is_test = |file: &Path| {
        file.iter().any(|part| {
            ["tests", "tests.rs", "testing.rs"]
                .iter()
                .any(|name| part == *name)
        })
    };
    let files = LAYERS
        .iter()
        .flat_map(|layer| files_in(&Path::new("src").join(layer)));
    let code = files
        .filter(|file| file.extension().is_some_and(|ending| ending == "rs") && !is_test(file));
    code.map(|file| Source::read(&file, &fs::read_to_string(&file).unwrap()))
        .collect()
}

fn layer(name: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| *layer == name)
}

fn is_game(name: &str) -> bool {
    Path::new("src/games").join(name).is_dir()
}

/// What a file does that its place does not allow.
fn breaches(source: &Source) -> Vec<String> {
    let own = &source.module;
    let may_name_games = own[0] == "cli"
        || own == &["games"]
        || MAY_NAME_A_GAME
            .iter()
            .any(|file| source.file == Path::new(file));
    let mut breaches = Vec::new();
    for import in source.imports() {
        let is_earlier_layer =
            layer(&import[0]).is_some_and(|imported| Some(imported) <= layer(&own[0]));
        let is_other_game = match import {
            [games, game, ..] if games == "games" => {
                is_game(game) && !own.starts_with(&import[..2])
            }
            _ => false,
        };
        if !is_earlier_layer || (is_other_game && !may_name_games) {
            breaches.push(format!("imports {}", import.join("::")));
        }
    }
    if own[0] != "games" && !may_name_games {
        let names: Vec<&str> = spielzug::Registry::built_in().names().collect();
        let named = source
            .strings
            .iter()
            .filter(|text| names.contains(&text.as_str()));
        breaches.extend(named.map(|name| format!("names {name}")));
    }
    if layer(&own[0]) < layer(FIRST_IMPURE) {
        let is_impure = |path: &&Segments| match &path[..] {
            [std, module, ..]
                if std == "std" && ["fs", "net", "process", "env"].contains(&module.as_str()) =>
            {
                true
            }
            [.., last] => {
                ["Instant", "SystemTime", "stdin", "stdout", "stderr"].contains(&last.as_str())
                    && path.len() > 1
            }
            [] => false,
        };
        breaches.extend(
            source
                .paths
                .iter()
                .filter(is_impure)
                .map(|path| format!("uses {}", path.join("::"))),
        );
    }
    // These panic on a stream that is closed or full.
    let prints =
        |path: &&Segments| ["print", "println", "eprint", "eprintln"].contains(&path[0].as_str());
    let printing = source.paths.iter().filter(prints);
    breaches.extend(printing.map(|path| format!("calls {}!", path[0])));
    breaches
}

#[test]
fn src_holds_the_layers_and_no_loose_file() {
    let entries = fs::read_dir("src")
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let expected = LAYERS
        .into_iter()
        .chain(["lib.rs", "main.rs"])
        .map(String::from);
    assert_eq!(entries.collect::<BTreeSet<_>>(), expected.collect());
}

#[test]
fn each_file_keeps_to_its_layer() {
    let sources = sources();
    assert!(sources.len() > 100);
    let in_file = |source: &Source| {
        breaches(source)
            .iter()
            .map(|breach| format!("{} {breach}", source.file.display()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        sources.iter().flat_map(in_file).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn a_breach_would_be_noticed() {
    let cases = [
        (
            "src/host/a.rs",
            "use crate::{game::Game, ui::web};",
            "imports ui::web",
        ),
        (
            "src/game/a/b.rs",
            "fn f() { super::super::super::host::f() }",
            "imports host::f",
        ),
        ("src/game/a.rs", "use crate::Game;", "imports Game"),
        (
            "src/games/souls/a.rs",
            "use crate::games::mastermind;",
            "imports games::mastermind",
        ),
        (
            "src/report/a.rs",
            "fn f(name: &str) -> bool { name == \"souls\" }",
            "names souls",
        ),
        (
            "src/report/a.rs",
            "fn f(name: &str) -> bool { matches!(name, \"souls\") }",
            "names souls",
        ),
        (
            "src/contest/a.rs",
            "use std::time::{Duration, Instant};",
            "uses std::time::Instant",
        ),
        ("src/host/a.rs", "fn f() { eprintln!() }", "calls eprintln!"),
    ];
    for (file, text, breach) in cases {
        assert_eq!(breaches(&Source::read(Path::new(file), text)), [breach]);
    }
}

/// For each folder, the folders beside it that its files import from. A game counts as one folder,
/// since its board names its players, and they play on that board.
fn imports_between_folders() -> BTreeMap<Segments, BTreeSet<Segments>> {
    let is_folder = |module: &[String]| Path::new("src").join(module.join("/")).is_dir();
    let mut graph: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for source in sources() {
        for import in source.imports() {
            let shared = source
                .module
                .iter()
                .zip(import)
                .take_while(|(a, b)| a == b)
                .count();
            if let (Some(from), Some(to)) = (source.module.get(..=shared), import.get(..=shared))
                && !matches!(from, [games, _, _, ..] if games == "games")
                && is_folder(from)
                && is_folder(to)
            {
                graph.entry(from.to_vec()).or_default().insert(to.to_vec());
            }
        }
    }
    graph
}

#[test]
fn no_folders_import_each_other_in_a_circle() {
    let mut graph = imports_between_folders();
    assert!(graph.contains_key(&vec!["host".to_owned(), "runner".to_owned()]));
    // A folder whose imports lead nowhere is in no circle. What cannot be taken away like that, is.
    while let Some(leaf) = graph
        .iter()
        .find(|(_, targets)| !targets.iter().any(|target| graph.contains_key(target)))
        .map(|(folder, _)| folder.clone())
    {
        graph.remove(&leaf);
    }
    assert_eq!(graph, BTreeMap::new());
}
