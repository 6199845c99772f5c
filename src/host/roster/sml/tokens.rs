//! Cuts Standard ML into tokens. Joined again, they are the text that they came from.

use nom::{
    IResult, Parser,
    branch::alt,
    bytes::complete::{is_a, tag, take_while1},
    character::complete::{anychar, char, multispace1, none_of},
    combinator::{opt, recognize},
    multi::{many0, many0_count},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Spaces or a comment.
    Blank,
    Text,
    /// A keyword, a number, a type variable, or a name such as `List.nth`.
    Word,
    /// An operator such as `=>`, or any other single character.
    Sign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl Token<'_> {
    /// Whether it is a word that can name a value.
    pub fn is_name(self) -> bool {
        self.kind == Kind::Word && self.text.starts_with(char::is_alphabetic)
    }
}

/// Any text can be cut, so a mistake in it is left for the compiler to name.
pub fn of(source: &str) -> Vec<Token<'_>> {
    let token = |kind| move |text| Token { kind, text };
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || "_'.".contains(c);
    let any = alt((
        alt((multispace1, comment)).map(token(Kind::Blank)),
        string.map(token(Kind::Text)),
        take_while1(is_in_word).map(token(Kind::Word)),
        alt((is_a("!%&$#+-/:<=>?@\\~`^|*"), recognize(anychar))).map(token(Kind::Sign)),
    ));
    let (_, tokens) = many0(any).parse(source).expect("each character is a token");
    tokens
}

/// The line on which a comment begins that is never closed.
pub fn line_of_open_comment(source: &str) -> Option<usize> {
    // The added `;` is the last token, unless an open comment swallows it. Then that comment is the last.
    let extended = format!("{source}\n;");
    let last = *of(&extended).last()?;
    let before = &extended[..extended.len() - last.text.len()];
    (last.kind == Kind::Blank).then(|| 1 + before.matches('\n').count())
}

/// Comments nest, and one that is never closed takes the rest.
fn comment(input: &str) -> IResult<&str, &str> {
    let (mut rest, _) = tag("(*")(input)?;
    let mut depth = 1;
    while depth > 0 && !rest.is_empty() {
        let (after, piece) = alt((tag("(*"), tag("*)"), recognize(anychar))).parse(rest)?;
        depth += i32::from(piece == "(*") - i32::from(piece == "*)");
        rest = after;
    }
    Ok((rest, &input[..input.len() - rest.len()]))
}

fn string(input: &str) -> IResult<&str, &str> {
    let gap = recognize((char('\\'), multispace1, char('\\')));
    let escape = recognize((char('\\'), anychar));
    let content = many0_count(alt((gap, escape, recognize(none_of("\"\n")))));
    recognize((char('"'), content, opt(char('"')))).parse(input)
}

/// `text` for a string, which knows only ASCII, and decimal escapes.
pub fn escaped(text: &str) -> String {
    let escape = |byte: u8| {
        if byte.is_ascii_alphanumeric() || b"/._-".contains(&byte) {
            char::from(byte).into()
        } else {
            format!("\\{byte:03}")
        }
    };
    text.bytes().map(escape).collect::<String>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_hide_what_is_in_them() {
        let source = "val s = \"a \\\" (* b\" (* fun (* f *) g *) ^ List.nth(x',1) (* open";
        let tokens = of(source);
        assert_eq!(
            String::from_iter(tokens.iter().map(|token| token.text)),
            source
        );
        let seen = tokens.iter().filter(|token| token.kind != Kind::Blank);
        assert_eq!(
            Vec::from_iter(seen.map(|token| token.text)),
            [
                "val",
                "s",
                "=",
                "\"a \\\" (* b\"",
                "^",
                "List.nth",
                "(",
                "x'",
                ",",
                "1",
                ")"
            ]
        );
    }
}
