//! What counts as space and as a comment, in every format that has lines.

/// Any space: also a no-break one, as pasted from a web page, and one of no width, as is left
/// where two files were joined.
pub fn is_space(c: char) -> bool {
    // Nearly every character is settled by the first, quick test.
    !c.is_ascii_graphic() && (c.is_whitespace() || c == '\u{feff}')
}

pub fn trimmed(line: &str) -> &str {
    line.trim_matches(is_space)
}

pub fn is_comment(line: &str) -> bool {
    trimmed(line).starts_with('#')
}

/// Whether a line is to be skipped.
pub fn is_blank_or_comment(line: &str) -> bool {
    matches!(trimmed(line).as_bytes(), [] | [b'#', ..])
}
