//! A catalogue's sentences in a form that a page can fill in by itself.

use super::catalogue::{bundle, files_in, resource};
use fluent_syntax::ast;
use include_dir::Dir;
use std::collections::BTreeMap;

/// For each language's tag, each sentence by its name, with `{$NAME}` in the place of a variable.
pub type Templates = BTreeMap<&'static str, BTreeMap<String, String>>;

/// All sentences in `folder`, for a page to fill in. Of several variants, only the default is kept.
pub fn templates(folder: &'static Dir) -> Templates {
    files_in(folder)
        .map(|(tag, source)| (tag, templates_in(tag, source)))
        .collect()
}

fn templates_in(tag: &str, source: &str) -> BTreeMap<String, String> {
    let bundle = bundle(tag, source);
    let mut templates = BTreeMap::new();
    for entry in resource(source).entries() {
        if let ast::Entry::Message(message) = entry
            && let Some(pattern) = &message.value
        {
            // Fluent writes `{$NAME}` for a variable without a value, which is just what is wanted.
            let missing_values = &mut Vec::new();
            let template = bundle.format_pattern(pattern, None, missing_values);
            templates.insert(message.id.name.into(), template.into_owned());
        }
    }
    templates
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_template_keeps_its_variables_and_takes_in_other_sentences() {
        let source = "-game = Nim\ncount = { $heaps } heaps\nintro = { -game } has { count }.";
        let templates = templates_in("en", source);
        assert_eq!(templates["intro"], "Nim has {$heaps} heaps.");
        assert!(templates.keys().eq(["count", "intro"]));
    }
}
