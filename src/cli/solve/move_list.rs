//! Where a position ends that is one word, or a list with a move in each token.
//!
//! Moves, scores and the numbers of lines all look alike, so some lines have two readings:
//!
//! | line | one reading | the other |
//! |---|---|---|
//! | `17,4453` | the moves 17, and a note | line 17, with the moves 4453 |
//! | `3,[4,4,5]` | the moves 34, and a note | line 3, with the moves 445 |
//! | `1 2` | the move 1, and its score | the moves 12 |

use super::{
    cell_list,
    dialect::Dialect,
    listed::Listed,
    moves::{self, Written},
    token::Token,
    unreadable::Unreadable,
};
use crate::games::connect_four::{Board, Column};

/// A longer word is not taken for the label of a line.
const MAX_LABEL_LENGTH: usize = 5;
/// What this command prints as the score after each first move on 7×6.
const SCORES_AFTER_ONE_MOVE: [&str; 7] = ["2", "1", "0", "-1", "0", "1", "2"];

/// The position with which the `tokens` begin. There is at least one.
pub fn read(tokens: &[Token], dialect: &Dialect) -> Result<Listed, Unreadable> {
    let moves = leading_moves(tokens, dialect);
    check_no_gap(tokens, moves.len(), dialect)?;
    let plain_reading = || match moves.len() {
        0 | 1 => Listed::in_word(tokens[0].word, dialect),
        _ => Listed::after(&moves, dialect),
    };

    // The flag leaves one reading.
    if dialect.fields.is_some() {
        return match tokens.get(moves.len().max(1)) {
            Some(extra) if dialect.names_last_field() => {
                Err(Unreadable::ExtraField(extra.word.into()))
            }
            _ => plain_reading(),
        };
    }

    let two_positions = || Unreadable::TwoPositions(tokens[0].word.into(), tokens[1].word.into());
    match (after_label(tokens, moves.len(), dialect), &moves[..]) {
        (AfterLabel::Position, _) => Err(two_positions()),
        (AfterLabel::LikelyNote, _) => {
            let remark = format!("{}; the first is solved", two_positions());
            Ok(plain_reading()?.with_remark(remark))
        }
        (AfterLabel::Nothing, [first, _]) if first.is_number() && !is_enclosed_pair(tokens) => {
            move_and_number(&moves, [tokens[0].word, tokens[1].word], dialect)
        }
        (AfterLabel::Nothing, _) => plain_reading(),
    }
}

/// The moves at the start of `tokens` that are of one kind and have the same separator.
fn leading_moves<'a>(tokens: &[Token<'a>], dialect: &Dialect) -> Vec<Written<'a>> {
    let mut moves: Vec<Written> = Vec::new();
    for token in tokens {
        let Some(next) = Written::read(token.word, dialect) else {
            break;
        };
        let is_of_other_kind = |first: &Written| first.is_number() != next.is_number();
        if moves.first().is_some_and(is_of_other_kind) {
            break;
        }
        moves.push(next);
        if token.ends_list() || token.bare_separator() != tokens[0].bare_separator() {
            break;
        }
    }
    moves
}

/// What a line holds if its first token is only its label.
enum AfterLabel {
    Nothing,
    /// A position that looks like what people write behind one: something shorter, a word, or a score
    /// for each column.
    LikelyNote,
    Position,
}

/// What follows the first token, if that could be a label. Read from the start, there are `move_count` moves.
fn after_label(tokens: &[Token], move_count: usize, dialect: &Dialect) -> AfterLabel {
    let [label, rest @ ..] = tokens else {
        return AfterLabel::Nothing;
    };
    let could_be_label =
        label.word.len() <= MAX_LABEL_LENGTH && !label.word.eq_ignore_ascii_case("start");
    let Some(next) = rest.first().filter(|_| could_be_label && move_count <= 2) else {
        return AfterLabel::Nothing;
    };

    let list = leading_moves(rest, dialect);
    let is_list = list.len() >= 2 && moves::play(&list, dialect).is_ok();
    let highest_score = dialect.cells().div_ceil(2);
    let is_score = next.number().is_some_and(|number| number <= highest_score);
    let is_word = move_count < 2
        && !is_score
        && next.word.len() >= 2
        && Listed::in_word(next.word, dialect).is_ok();
    let looks_like_note = if is_list {
        list.len() == dialect.columns() && next.is_followed_by_spaces()
    } else {
        next.word.chars().all(char::is_alphabetic)
    };

    let length = if is_list { list.len() } else { next.word.len() };
    let is_shorter = length < label.word.len();

    if cell_list::read(rest, dialect).is_some() {
        AfterLabel::Position
    } else if !is_list && !is_word {
        AfterLabel::Nothing
    } else if is_shorter || (looks_like_note && label.is_followed_by_spaces()) {
        AfterLabel::LikelyNote
    } else {
        AfterLabel::Position
    }
}

/// Whether the first two tokens stand together in brackets or quotes, as in `[1, 2]`.
fn is_enclosed_pair(tokens: &[Token]) -> bool {
    tokens[1].ends_list() && !tokens[0].separator.contains(['"', '\''])
}

/// A line like `1 2` is two moves, or one move and its score, as this command prints them. It is
/// the latter if the score is right, which is known on 7×6 alone.
fn move_and_number(
    moves: &[Written],
    [first, second]: [&str; 2],
    dialect: &Dialect,
) -> Result<Listed, Unreadable> {
    if dialect.empty_board != Board::new() {
        return Err(Unreadable::MoveOrScore(first.into(), second.into()));
    }
    let after_one = Listed::after(&moves[..1], dialect)?;
    let score = |Column(column)| SCORES_AFTER_ONE_MOVE[column as usize - 1];
    if after_one.board.history().next().map(score) != Some(second) {
        return Listed::after(moves, dialect);
    }
    Ok(after_one.with_remark(format!(
        "this is read as the move {first} and its score; two moves are written {first}{second}"
    )))
}

/// Refuses moves that break off after `move_count` of them and then go on, as in `4,4,x,3`. To solve the
/// first part would be to answer for another position.
fn check_no_gap(tokens: &[Token], move_count: usize, dialect: &Dialect) -> Result<(), Unreadable> {
    let from_last_move = move_count.checked_sub(1).map(|last| &tokens[last..]);
    let Some([last, next, later @ ..]) = from_last_move else {
        return Ok(());
    };
    if last.ends_list() {
        return Ok(());
    }
    let separator = tokens[0].bare_separator();
    let kind_of = |token: &Token| Written::read(token.word, dialect).map(Written::is_number);
    let is_like_last = |token: &Token| kind_of(token) == kind_of(last);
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
        Err(Unreadable::NoMove(next.word.into()))
    }
}
