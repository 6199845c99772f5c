//! What a solution declares, and where.

use super::tokens::{Kind, Token};
use std::collections::HashSet;

/// The keywords that begin a declaration of names.
const DECLARING: [&str; 9] = [
    "val",
    "fun",
    "type",
    "datatype",
    "abstype",
    "exception",
    "structure",
    "signature",
    "functor",
];

const INFIX: [&str; 2] = ["infix", "infixr"];

pub struct Declaration<'a> {
    pub name: &'a str,
    /// Whether the name is there at top level.
    pub is_visible: bool,
}

/// The inside of a bracket, or of a construct such as `let … end`.
struct Scope<'a> {
    opener: &'a str,
    is_visible: bool,
    /// What an `and` goes on with.
    keyword: &'a str,
}

/// In the order of the text.
pub fn declarations<'a>(tokens: &[Token<'a>]) -> Vec<Declaration<'a>> {
    let tokens: Vec<Token> = tokens
        .iter()
        .copied()
        .filter(|token| token.kind != Kind::Blank)
        .collect();
    let infixes = infixes(&tokens);
    let scope = |opener, is_visible| Scope {
        opener,
        is_visible,
        keyword: "",
    };
    let mut current = scope("", true);
    let mut outer: Vec<Scope> = Vec::new();
    let mut declared = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if DECLARING.contains(&token.text) {
            current.keyword = token.text;
        }
        if DECLARING.contains(&token.text) || token.text == "and" {
            let names = names_after(current.keyword, &tokens[index + 1..], &infixes);
            let is_visible = current.is_visible;
            declared.extend(
                names
                    .into_iter()
                    .map(|name| Declaration { name, is_visible }),
            );
        }
        match token.text {
            "let" | "local" | "struct" | "sig" | "abstype" | "(" => {
                outer.push(std::mem::replace(&mut current, scope(token.text, false)));
            }
            // The second part of these two is as visible as the whole.
            "in" | "with" if ["local", "abstype"].contains(&current.opener) => {
                current.is_visible = outer.last().is_some_and(|scope| scope.is_visible);
            }
            "end" | ")" => current = outer.pop().unwrap_or(current),
            _ => {}
        }
    }
    declared
}

fn infixes<'a>(tokens: &[Token<'a>]) -> HashSet<&'a str> {
    let begins_declaration = |text: &&str| DECLARING.contains(text) || INFIX.contains(text);
    let mut names = HashSet::new();
    for (index, token) in tokens.iter().enumerate() {
        if INFIX.contains(&token.text) {
            let rest = tokens[index + 1..].iter().map(|token| token.text);
            names.extend(rest.take_while(|text| *text != ";" && !begins_declaration(text)));
        }
    }
    names
}

/// The names that one binding declares. `rest` begins behind its keyword.
fn names_after<'a>(keyword: &str, rest: &[Token<'a>], infixes: &HashSet<&str>) -> Vec<&'a str> {
    let ends_head =
        |token: &&Token| ["=", ";", "and"].contains(&token.text) || DECLARING.contains(&token.text);
    let head: Vec<Token> = rest
        .iter()
        .take_while(|token| !ends_head(token))
        .copied()
        .collect();
    if keyword == "val" {
        return names_in_pattern(&head);
    }
    let is_infix =
        |token: &&Token| infixes.contains(&token.text) && token.text.parse::<u8>().is_err();
    let first_name = || {
        head.iter()
            .find(|token| token.is_name() && token.text != "op")
    };
    let name = head.iter().find(is_infix).or_else(first_name);
    Vec::from_iter(name.map(|token| token.text))
}

fn names_in_pattern<'a>(pattern: &[Token<'a>]) -> Vec<&'a str> {
    let parts = pattern.split(|token| token.text == ",");
    let without_types = parts.flat_map(|part| part.iter().take_while(|token| token.text != ":"));
    without_types
        .filter(|token| token.is_name() && !["rec", "op", "as", "SOME"].contains(&token.text))
        .map(|token| token.text)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::{super::tokens, *};

    #[test]
    fn only_what_is_outside_of_let_local_and_struct_is_visible() {
        let source = "datatype 'a baum = blatt and wald = leer; infix 5 ++ fun a ++ b = a;
            local fun hidden x = x in val (p : int, q) = (1, 2) and r = let val s = 1 in s end end
            structure S = struct fun inner x = x end
            exception E val _ = 3 val rec loop = fn x => x (* fun gone x = x *)";
        let (visible, hidden): (Vec<_>, Vec<_>) = declarations(&tokens::of(source))
            .into_iter()
            .partition(|found| found.is_visible);
        let names = |found: Vec<Declaration>| {
            Vec::from_iter(found.iter().map(|found| found.name)).join(" ")
        };
        assert_eq!(names(visible), "baum wald ++ p q r S E loop");
        assert_eq!(names(hidden), "hidden s inner");
    }
}
