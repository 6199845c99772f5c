//! The catalogues agree with each other, and with the code that uses them.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
};

const COMMON: &str = "src/text/wording";

/// What a sentence is made of, beside its text.
#[derive(Clone, Debug, Default)]
struct Sentence {
    variables: BTreeSet<String>,
    /// The other sentences that it takes in.
    references: BTreeSet<String>,
    has_variants: bool,
}

impl Sentence {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.has_variants = true;
                self.add_inline(selector);
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.into());
            }
            _ => {}
        }
    }
}

/// The sentences of one file, by their names.
struct Sentences(BTreeMap<String, Sentence>);

impl Sentences {
    fn read(file: &Path) -> Sentences {
        let source = fs::read_to_string(file).unwrap();
        let source = source.trim_start_matches('\u{feff}');
        let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| {
            let line = source[..errors[0].pos.start].split('\n').count();
            panic!("{}, line {line}: {}", file.display(), errors[0])
        });
        let mut sentences = BTreeMap::new();
        for entry in &resource.body {
            if let Entry::Message(message) = entry {
                let mut sentence = Sentence::default();
                sentence.add_pattern(message.value.as_ref().unwrap());
                let id = message.id.name;
                let earlier = sentences.insert(id.to_owned(), sentence);
                assert!(earlier.is_none(), "{}: {id} is repeated", file.display());
            }
        }
        Sentences(sentences)
    }

    /// The sentence called `id`, with all that it takes in.
    fn whole(&self, id: &str) -> Sentence {
        let own = self.0.get(id).unwrap_or_else(|| panic!("{id} is missing"));
        let mut whole = own.clone();
        for part in own.references.iter().map(|id| self.whole(id)) {
            whole.variables.extend(part.variables);
            whole.has_variants |= part.has_variants;
        }
        whole
    }
}

/// The files below `folder` that have one of these `extensions`.
fn files(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(&path, extensions));
        } else if extensions
            .iter()
            .any(|wanted| path.extension() == Some(OsStr::new(wanted)))
        {
            found.push(path);
        }
    }
    found
}

/// The folder of each catalogue.
fn catalogues() -> BTreeSet<PathBuf> {
    let files = files(Path::new("src"), &["ftl"]);
    let folders: BTreeSet<PathBuf> = files
        .iter()
        .map(|file| file.parent().unwrap().into())
        .collect();
    assert!(folders.len() > 1 && folders.contains(Path::new(COMMON)));
    folders
}

/// The folder whose code may use `catalogue`.
fn users_of(catalogue: &Path) -> &Path {
    if catalogue == Path::new(COMMON) {
        Path::new("src")
    } else {
        catalogue.parent().unwrap()
    }
}

#[test]
fn a_translation_has_only_the_sentences_and_variables_of_english() {
    for catalogue in catalogues() {
        let english = Sentences::read(&catalogue.join("en.ftl"));
        for file in files(&catalogue, &["ftl"]) {
            let is_a_language = Path::new(COMMON).join(file.file_name().unwrap()).exists();
            assert!(
                is_a_language,
                "{} needs its twin in {COMMON}",
                file.display()
            );
            let translation = Sentences::read(&file);
            for id in translation.0.keys() {
                assert!(
                    english.0.contains_key(id),
                    "{}: {id} is unknown",
                    file.display()
                );
                let (own, given) = (translation.whole(id).variables, english.whole(id).variables);
                assert_eq!(own, given, "{}: the variables of {id}", file.display());
            }
        }
    }
}

#[test]
fn german_is_complete() {
    for catalogue in catalogues() {
        let ids = |file| {
            Sentences::read(&catalogue.join(file))
                .0
                .into_keys()
                .collect::<Vec<_>>()
        };
        assert_eq!(ids("de.ftl"), ids("en.ftl"), "{}", catalogue.display());
    }
}

#[test]
fn every_sentence_is_used() {
    for catalogue in catalogues() {
        let users = [users_of(&catalogue), Path::new("protocol/wasm/page")];
        let sources = users.iter().flat_map(|folder| files(folder, &["rs", "js"]));
        let code: String = sources
            .map(|file| fs::read_to_string(file).unwrap())
            .collect();
        let Sentences(english) = Sentences::read(&catalogue.join("en.ftl"));
        for id in english.keys() {
            let is_named = code.contains(&format!("\"{id}\""));
            let is_taken_in = english.values().any(|other| other.references.contains(id));
            assert!(
                is_named || is_taken_in,
                "{}: {id} is unused",
                catalogue.display()
            );
        }
    }
}

#[test]
fn a_page_says_only_sentences_that_exist_and_have_no_variants() {
    let mut checked = 0;
    for script in files(Path::new("src"), &["js"]) {
        let own = script.parent().unwrap().with_file_name("wording");
        let folders = [own, COMMON.into()]
            .into_iter()
            .filter(|folder| folder.exists());
        let known: Vec<Sentences> = folders
            .flat_map(|folder| files(&folder, &["ftl"]))
            .map(|file| Sentences::read(&file))
            .collect();
        let source = fs::read_to_string(&script).unwrap();
        for call in source.split("say(\"").skip(1) {
            let (id, _) = call.split_once('"').unwrap();
            let holders = known
                .iter()
                .filter(|sentences| sentences.0.contains_key(id));
            let versions: Vec<Sentence> = holders.map(|sentences| sentences.whole(id)).collect();
            assert!(
                !versions.is_empty(),
                "{}: {id} is unknown",
                script.display()
            );
            let has_variants = versions.iter().any(|sentence| sentence.has_variants);
            assert!(
                !has_variants,
                "{}: a page cannot choose among the variants of {id}",
                script.display()
            );
            checked += 1;
        }
    }
    assert!(checked > 100);
}
