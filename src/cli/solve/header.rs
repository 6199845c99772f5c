//! The first line of a table, which may tell where the positions are.

use super::{
    dialect::Dialect,
    fields::Fields,
    row::{Delimiter, Row},
    unreadable::Unreadable,
};
use crate::games::connect_four::Board;

/// A field with one of these heads holds a whole position.
const POSITION_HEADS: [&str; 3] = ["moves", "position", "board"];
/// Numbered heads that begin so stand over moves or cells. Others, such as `top1`, may stand over anything.
const LIST_STEMS: [&str; 7] = ["m", "move", "ply", "zug", "pos", "cell", "v"];
/// So many numbered heads in a row stand over a list of moves or cells.
const MIN_NUMBERED_HEADS: usize = 3;

/// A line that stands before the first position, and may be a header or a title.
pub struct Header {
    pub delimiter: Delimiter,
    /// In lower case.
    heads: Vec<String>,
}

/// What a header says about the lines under it.
pub enum Layout {
    /// They are rows of a table, with the position in these fields.
    Table(Fields),
    /// They begin with the position, as under `moves score`.
    List,
}

impl Header {
    pub fn split(line: &str) -> Header {
        let delimiter = Delimiter::of(line);
        let row = Row::split(line, delimiter);
        Header {
            delimiter,
            heads: row.fields().map(str::to_lowercase).collect(),
        }
    }

    pub fn width(&self) -> usize {
        self.heads.len()
    }

    /// Whether the first head is `#`, as it is above row numbers.
    pub fn has_number_head(&self) -> bool {
        self.delimiter != Delimiter::Spaces && self.heads[0] == "#"
    }

    /// `None` unless it begins with `#`. That sign is taken off, unless it is a head by itself.
    pub fn of_comment(mut self) -> Option<Header> {
        if self.has_number_head() {
            return Some(self);
        }
        self.heads[0] = self.heads.first()?.strip_prefix('#')?.trim_start().into();
        if self.heads[0].is_empty() {
            self.heads.remove(0);
        }
        Some(self)
    }

    /// Whether it reads like `one line, moves, then the score` or `Format: move1 move2 move3 ...`.
    pub fn is_sentence(&self) -> bool {
        self.heads.iter().any(|head| {
            let is_several_words = head.contains(' ') && stem_and_number(head).is_none();
            is_several_words || head.ends_with([':', '.', '…'])
        })
    }

    /// `None` if the line says nothing about that.
    pub fn layout(&self, dialect: &Dialect) -> Option<Result<Layout, Unreadable>> {
        if let Some(fields) = self.pandas_fields(dialect) {
            return Some(Ok(Layout::Table(fields)));
        }
        if self.begins_with_position() {
            return None;
        }
        let is_several_words = self.delimiter == Delimiter::Spaces && self.width() > 1;
        let table = |fields| Some(Ok(Layout::Table(fields)));
        match self.named_fields()[..] {
            [] => table(self.list_fields(dialect)?),
            [1, ..] if is_several_words => Some(Ok(Layout::List)),
            // "Some good moves" is a title.
            _ if is_several_words => None,
            [only] => table(self.fields_under(only)),
            [first, second, ..] => Some(Err(Unreadable::TwoHeads { first, second })),
        }
    }

    /// The fields under the head with this `number`. A spreadsheet saves a merged head as one with
    /// empty ones behind it. The last head takes in the rest of each row.
    fn fields_under(&self, number: usize) -> Fields {
        let later = &self.heads[number..];
        match later.iter().position(|head| !is_placeholder(head)) {
            Some(placeholders) => Fields::between(number, number + placeholders),
            None => Fields::starting_at(number),
        }
    }

    /// Whether it is several words without a digit. A line that begins with a single letter is not, since
    /// it may be a list of cells.
    pub fn has_only_words(&self) -> bool {
        let has_digit = |head: &String| head.contains(|c: char| c.is_ascii_digit());
        self.width() > 1
            && (self.heads[0].len() != 1 || self.has_number_head())
            && !self.begins_with_position()
            && !self.heads.iter().any(has_digit)
    }

    /// Whether `row` has a field for each head. pandas prints one more, since its index has no head.
    pub fn fits(&self, row: &Row) -> bool {
        match self.delimiter {
            Delimiter::Sign(_) => {
                // A spreadsheet pads a title with empty fields.
                let is_title = self.heads[1..].iter().all(String::is_empty);
                !is_title && row.width() == self.width()
            }
            Delimiter::Spaces => {
                let is_title = self.named_fields().is_empty();
                !is_title && [self.width(), self.width() + 1].contains(&row.width())
            }
        }
    }

    /// Whether the line is a position with a note, such as `4453,moves`, and so no header.
    pub fn begins_with_position(&self) -> bool {
        let first_word = self
            .heads
            .first()
            .and_then(|head| head.split_whitespace().next());
        first_word.is_some_and(|word| {
            word.starts_with(|c: char| c.is_ascii_digit()) || word.parse::<Board>().is_ok()
        })
    }

    /// The numbers of the fields that have one of the `POSITION_HEADS`.
    fn named_fields(&self) -> Vec<usize> {
        let numbered = self.heads.iter().zip(1..);
        let named = numbered.filter(|(head, _)| POSITION_HEADS.contains(&head.as_str()));
        named.map(|(_, number)| number).collect()
    }

    /// Where columns have no names, pandas numbers them from 0, and leaves the head of its index empty.
    /// Behind such a head, people number them from 1.
    fn pandas_fields(&self, dialect: &Dialect) -> Option<Fields> {
        let counts_from = |start: usize, heads: &[String]| {
            let numbers = (start..start + heads.len()).map(|number| number.to_string());
            heads.len() >= MIN_NUMBERED_HEADS && numbers.eq(heads.iter().cloned())
        };
        match self.heads.split_first()? {
            (index, heads) if index.is_empty() && heads == ["0"] => Some(Fields::starting_at(2)),
            (index, heads)
                if ["", "#"].contains(&index.as_str())
                    && (counts_from(0, heads) || counts_from(1, heads)) =>
            {
                Some(Fields::between(2, self.width()))
            }
            // With `--from-zero`, `0,1,2` is three moves.
            _ if counts_from(0, &self.heads) && !dialect.from_zero => {
                Some(Fields::between(1, self.width()))
            }
            _ => None,
        }
    }

    /// The first run of heads with one for each move or cell.
    fn list_fields(&self, dialect: &Dialect) -> Option<Fields> {
        (0..self.width()).find_map(|skipped| {
            let heads = &self.heads[skipped..];
            let count = uci_heads(heads, dialect).or_else(|| numbered_heads(heads))?;
            Some(Fields::between(skipped + 1, skipped + count))
        })
    }
}

/// Whether `head` is empty, or what pandas writes for an empty one: `Unnamed: 2`.
fn is_placeholder(head: &str) -> bool {
    head.is_empty() || matches!(stem_and_number(head), Some(("unnamed: ", _)))
}

/// How many cells there are, if the `heads` begin with those of the UCI data set: `a1`, `a2`, and so on.
fn uci_heads(heads: &[String], dialect: &Dialect) -> Option<usize> {
    let letters = ('a'..).take(dialect.columns());
    let cells_of = |letter| (1..=dialect.rows()).map(move |row| format!("{letter}{row}"));
    let expected = letters.flat_map(cells_of);
    let matches = expected.eq(heads.get(..dialect.cells())?.iter().cloned());
    matches.then_some(dialect.cells())
}

/// How many of the first `heads` are numbered in order, as in `move1,move2,move3`.
fn numbered_heads(heads: &[String]) -> Option<usize> {
    let (stem, start) = stem_and_number(heads.first()?)?;
    if !LIST_STEMS.contains(&stem.trim_end_matches(['_', ' '])) {
        return None;
    }
    let follows =
        |(head, number): &(&String, usize)| stem_and_number(head) == Some((stem, *number));
    let count = heads.iter().zip(start..).take_while(follows).count();
    (count >= MIN_NUMBERED_HEADS).then_some(count)
}

/// `("pos_", 7)` for `pos_07`.
fn stem_and_number(head: &str) -> Option<(&str, usize)> {
    let stem = head.trim_end_matches(|c: char| c.is_ascii_digit());
    let number: u16 = head[stem.len()..].parse().ok()?;
    Some((stem, number.into()))
}
