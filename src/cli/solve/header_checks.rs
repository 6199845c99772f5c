//! Checks a position against the header above it, which may have been misunderstood, or be missing.

use super::{
    dialect::Dialect,
    fields::Fields,
    header::{Header, Layout},
    listed::Listed,
    position,
    row::{Delimiter, Row},
    unreadable::Unreadable,
};
use crate::text::quoted;

/// A count of moves, or a rank, has no more digits than this.
const MAX_COUNT_DIGITS: usize = 2;
/// A field with so many legal moves is more likely a game than a number.
const MIN_GAME_MOVES: usize = 4;

/// For a position from the fields that the `header` names.
pub fn in_table(
    listed: Listed,
    row: &Row,
    header: &Header,
    dialect: &Dialect,
) -> Result<Listed, Unreadable> {
    let moves = listed.board.history().len();
    // A list without quotes leaves one move in its own field. An index without a head shifts all fields.
    let may_be_shifted = match header.delimiter {
        Delimiter::Sign(_) => moves == 1,
        Delimiter::Spaces => header.width() > 1,
    };
    if may_be_shifted && row.width() > header.width() {
        return Err(Unreadable::WiderThanHeader);
    }
    Ok(if could_be_count(&listed) {
        with_remark_on_game(listed, row, dialect)
    } else {
        listed
    })
}

/// Refuses a `row` whose moves may have left their `fields`, of which each is for one move.
pub fn check_list(
    row: &Row,
    header: &Header,
    fields: Fields,
    dialect: &Dialect,
) -> Result<(), Unreadable> {
    let filled = || row.fields().map(|field| !field.is_empty());
    // R gives its row numbers no head. Under `m1,m2,m3`, they would become the first move.
    let has_spare_field = filled().skip(header.width()).any(|is_filled| is_filled);
    let fields_come_from_header =
        || matches!(header.layout(dialect), Some(Ok(Layout::Table(named))) if named == fields);
    if has_spare_field && fields_come_from_header() {
        return Err(Unreadable::WiderThanHeader);
    }
    let first_two = Vec::from_iter(filled().skip(fields.first - 1).take(2));
    if first_two == [false, true] {
        return Err(Unreadable::EmptyField);
    }
    Ok(())
}

/// For the position at the start of `line`, which may be the number of a row like `1,Ann,4453`.
pub fn without_header(listed: Listed, line: &str, dialect: &Dialect) -> Listed {
    if listed.remark.is_some() || !could_be_count(&listed) {
        return listed;
    }
    with_remark_on_game(listed, &Row::split(line, Delimiter::of(line)), dialect)
}

fn could_be_count(listed: &Listed) -> bool {
    (1..=MAX_COUNT_DIGITS).contains(&listed.board.history().len())
}

/// Warns if another field of the `row` holds a longer game.
fn with_remark_on_game(listed: Listed, row: &Row, dialect: &Dialect) -> Listed {
    let is_game = |field: &&str| position::move_count(field, dialect) >= MIN_GAME_MOVES;
    match row.fields().find(is_game) {
        Some(game) => {
            let (name, game) = (quoted(&listed.name), quoted(game));
            let remark = format!("{name} is solved; if {game} is the position, --fields picks it");
            listed.with_remark(remark)
        }
        None => listed,
    }
}

/// Under the header `id,seq`, which names no fields, the row `1,4` is hardly two moves.
pub fn under_plain_header(
    listed: Listed,
    row: &Row,
    header: &Header,
) -> Result<Listed, Unreadable> {
    let is_one_digit = |field: &str| matches!(field.as_bytes(), [b'0'..=b'9']);
    let has_several_moves = listed.board.history().len() > 1;
    if has_several_moves && header.fits(row) && row.fields().next().is_some_and(is_one_digit) {
        return Err(Unreadable::IndexOrMove);
    }
    Ok(listed)
}
