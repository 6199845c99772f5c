//! Finds the position in a line of a list. What follows it is ignored, unless that could be a position too.

use super::{
    cell_list,
    dialect::Dialect,
    field::{Field, fields},
    moves::{self, Written},
    unreadable::Unreadable,
};
use crate::{
    games::connect_four::{Board, Solver},
    host::lines::Line,
    protocol::grammar,
};

/// In a JSON object, the position stands behind one of these keys.
const KEYS: [&str; 2] = ["board", "moves"];
/// A number of more digits is not taken for the label of a line.
const MAX_LABEL_DIGITS: usize = 5;

/// The position of a line.
pub struct Listed {
    pub board: Board,
    /// One word that reads back as the same position.
    pub name: String,
    /// How the line was read, if that may surprise.
    pub remark: Option<String>,
}

impl Listed {
    fn named(board: Board, name: String) -> Listed {
        Listed {
            board,
            name,
            remark: None,
        }
    }

    fn after(moves: &[Written], dialect: &Dialect) -> Result<Listed, Unreadable> {
        let board = moves::play(moves, dialect)?;
        let name = moves::name(&board, dialect);
        Ok(Listed::named(board, name))
    }
}

/// `None` for a line that is empty, a comment or a header.
pub fn read(line: Line, dialect: &Dialect) -> Option<Result<Listed, Unreadable>> {
    match line {
        Line::Text(text) if grammar::trimmed(text) == "[]" => Some(word("start", dialect)),
        Line::Text(text) => position(&fields_of(text), dialect),
        Line::Invalid { start, .. } if grammar::is_comment(start) => None,
        // What follows the position may be in any encoding, so the word that is cut short is dropped.
        Line::Invalid { start, .. } => {
            let mut whole_words = fields_of(start);
            whole_words.retain(|field| !field.separator.is_empty());
            let not_utf8 = Err(Unreadable::NotUtf8(start.len() + 1));
            Some(position(&whole_words, dialect).unwrap_or(not_utf8))
        }
        Line::TooLong { is_comment: true } => None,
        Line::TooLong { is_comment: false } => Some(Err(Unreadable::TooLong)),
    }
}

/// The fields in which the position can be.
fn fields_of(text: &str) -> Vec<Field<'_>> {
    let mut all = fields(text);
    all.retain(|field| !field.is_move_number());
    let is_object = grammar::trimmed(text).starts_with('{');
    match all.iter().position(|field| KEYS.contains(&field.word)) {
        Some(key) if is_object && key + 1 < all.len() => all.split_off(key + 1),
        _ => all,
    }
}

fn position(fields: &[Field], dialect: &Dialect) -> Option<Result<Listed, Unreadable>> {
    if fields.is_empty() {
        return None;
    }
    let named = match dialect.fields.clone().map(|range| range.into_inner()) {
        None => fields,
        Some((first, usize::MAX)) if first <= fields.len() => &fields[first - 1..],
        Some((first, last)) if last <= fields.len() => &fields[first - 1..last],
        Some(_) => return Some(Err(Unreadable::TooFewFields(fields.len()))),
    };
    if cell_list::is_header(named, dialect) {
        return None;
    }
    Some(match cell_list::read(named, dialect) {
        Some(board) => board.map(|board| Listed::named(board.clone(), board.to_string())),
        None => moves_or_word(named, dialect),
    })
}

/// The moves at the start of `fields` that are of one kind and have the same separator.
fn leading_moves<'a>(fields: &[Field<'a>], dialect: &Dialect) -> Vec<Written<'a>> {
    let mut moves: Vec<Written> = Vec::new();
    for field in fields {
        let Some(next) = Written::read(field.word, dialect) else {
            break;
        };
        if moves
            .first()
            .is_some_and(|first| first.is_number() != next.is_number())
        {
            break;
        }
        moves.push(next);
        if field.bare_separator() != fields[0].bare_separator() {
            break;
        }
    }
    moves
}

fn moves_or_word(fields: &[Field], dialect: &Dialect) -> Result<Listed, Unreadable> {
    let moves = leading_moves(fields, dialect);
    let is_chosen = dialect.fields.is_some();
    let rest = &fields[moves.len().max(1)..];
    if let Some(last) = moves.len().checked_sub(1) {
        check_no_gap(&fields[last..], &fields[0].bare_separator(), dialect)?;
    }
    match (&moves[..], rest) {
        (_, [next, ..]) if dialect.names_last_field() => {
            Err(Unreadable::ExtraField(next.word.into()))
        }
        ([] | [_], [next, ..]) if !is_chosen && could_be_label(&fields[0], rest, dialect) => {
            let [first, next] = [fields[0].word, next.word].map(String::from);
            Err(Unreadable::TwoPositions(first, next))
        }
        ([] | [_], _) => word(fields[0].word, dialect),
        ([first, _], _)
            if !is_chosen && first.is_number() && fields[0].bare_separator().is_empty() =>
        {
            move_and_number(&moves, [fields[0].word, fields[1].word], dialect)
        }
        _ => Listed::after(&moves, dialect),
    }
}

/// The position that is written in one word.
fn word(word: &str, dialect: &Dialect) -> Result<Listed, Unreadable> {
    if word.eq_ignore_ascii_case("start") {
        return Ok(Listed::named(dialect.empty_board.clone(), word.into()));
    }
    let Some(moves) = moves::in_one_word(word, dialect) else {
        let board = word
            .parse()
            .map_err(|cause| Unreadable::Board(word.into(), cause))?;
        return Ok(Listed::named(board, word.into()));
    };
    let as_several = Listed::after(&moves, dialect);
    match Written::read(word, dialect) {
        // The word is 10, 11 or 12, and the board has such a column.
        Some(_) if moves.len() > 1 && as_several.is_ok() => {
            Err(Unreadable::OneMoveOrTwo(word.into()))
        }
        Some(only) => Listed::after(&[only], dialect),
        None => as_several,
    }
}

/// A line like `1 2` is two moves, or one move and its score, as this command prints them. On 7×6 the
/// book tells at once whether that is the score.
fn move_and_number(
    moves: &[Written],
    [first, second]: [&str; 2],
    dialect: &Dialect,
) -> Result<Listed, Unreadable> {
    if dialect.empty_board != Board::new() {
        return Err(Unreadable::MoveOrScore(first.into(), second.into()));
    }
    let after_one = Listed::after(&moves[..1], dialect)?;
    if Solver::default().solve(&after_one.board).ok() != second.parse().ok() {
        return Listed::after(moves, dialect);
    }
    let remark = format!(
        "this is read as the move {first} and its score; two moves are written {first}{second}"
    );
    Ok(Listed {
        remark: Some(remark),
        ..after_one
    })
}

/// Whether the `first` field could be a line's number, with the position in the `rest`.
fn could_be_label(first: &Field, rest: &[Field], dialect: &Dialect) -> bool {
    if first.number().is_none() || first.word.len() > MAX_LABEL_DIGITS {
        return false;
    }
    let next = rest[0];
    let is_score = next
        .number()
        .is_some_and(|number| number <= dialect.cells().div_ceil(2));
    // A word of letters alone is more likely a remark.
    let has_digit_or_rows = next.word.contains(|c: char| c.is_ascii_digit() || c == '/');
    let is_word = !is_score && has_digit_or_rows && word(next.word, dialect).is_ok();
    // As many numbers as there are columns are the scores of an analysis.
    let moves = leading_moves(rest, dialect);
    let is_list = moves.len() >= 2
        && moves.len() != dialect.columns()
        && moves::play(&moves, dialect).is_ok();
    is_word || is_list || cell_list::read(rest, dialect).is_some()
}

/// Refuses moves that break off and then go on, as in `4,4,x,3`. To solve the first part would be to
/// answer for another position. `fields` begins with the last move before the break.
fn check_no_gap(fields: &[Field], separator: &str, dialect: &Dialect) -> Result<(), Unreadable> {
    let [last, next, later @ ..] = fields else {
        return Ok(());
    };
    let is_number = |field: &Field| Written::read(field.word, dialect).map(Written::is_number);
    let is_like_last = |field: &Field| is_number(field) == is_number(last);
    let is_score = next.word.starts_with('-');
    let goes_on = later.first().is_some_and(is_like_last) && next.bare_separator() == separator;
    let has_gap = !separator.is_empty() && last.bare_separator().starts_with(&separator.repeat(2));
    if has_gap && is_like_last(next) {
        Err(Unreadable::EmptyField)
    } else if !goes_on || is_score {
        Ok(())
    } else if is_like_last(next) {
        Err(Unreadable::MixedSeparators)
    } else {
        Err(Unreadable::Stranger(next.word.into()))
    }
}
