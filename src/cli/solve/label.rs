//! Whether a line begins with a label, such as its number, and has its position behind that.

use super::{
    cell_list,
    dialect::Dialect,
    listed::{EMPTY_BOARD, Listed},
    move_list, moves,
    token::Token,
};

/// A longer word is not taken for the label of a line.
const MAX_LABEL_LENGTH: usize = 5;

/// What a line holds if its first token is only its label.
pub enum AfterLabel {
    Nothing,
    /// Moves that are more likely a note on the first token: they are fewer than it has, or look like a
    /// word or a score for each column, or cannot be played.
    LikelyNote,
    /// A position in one token.
    Single,
    /// A position with a token for each move or cell.
    List,
}

pub fn after_label(tokens: &[Token], dialect: &Dialect) -> AfterLabel {
    let [label, rest @ ..] = tokens else {
        return AfterLabel::Nothing;
    };
    let could_be_label =
        label.word.len() <= MAX_LABEL_LENGTH && !label.word.eq_ignore_ascii_case(EMPTY_BOARD);
    let Some(next) = rest.first().filter(|_| could_be_label) else {
        return AfterLabel::Nothing;
    };
    if cell_list::read(rest, dialect).is_some() {
        return AfterLabel::List;
    }
    let list = move_list::leading_moves(rest, dialect);
    if list.len() < 2 || moves::play(&list, dialect).is_err() {
        return single_after(label, next, dialect);
    }
    let are_scores = list.len() == dialect.columns()
        && label.is_followed_by_spaces()
        && next.is_followed_by_spaces();
    if are_scores || list.len() < label.word.len() {
        AfterLabel::LikelyNote
    } else {
        AfterLabel::List
    }
}

/// What the token `next` alone is, behind `label`.
fn single_after(label: &Token, next: &Token, dialect: &Dialect) -> AfterLabel {
    let is_score = next
        .number()
        .is_some_and(|number| number <= dialect.highest_score());
    if is_score || next.word.len() < 2 {
        return AfterLabel::Nothing;
    }
    let is_shorter = next.word.len() < label.word.len();
    let is_plain_word = next.has_letters(2)
        && label.separator.trim().is_empty()
        && !next.word.eq_ignore_ascii_case(EMPTY_BOARD);
    match Listed::in_word(next.word, dialect) {
        Ok(_) if is_shorter || is_plain_word => AfterLabel::LikelyNote,
        Ok(_) => AfterLabel::Single,
        Err(_) if next.number().is_some() && !is_shorter => AfterLabel::LikelyNote,
        Err(_) => AfterLabel::Nothing,
    }
}
