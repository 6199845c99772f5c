//! Where a position ends that is one word, or a list with a move in each token.
//!
//! Moves, scores and the numbers of lines all look alike, so some lines have two readings:
//!
//! | line | one reading | the other |
//! |---|---|---|
//! | `17,4453` | the moves 17, and a note | line 17, with the moves 4453 |
//! | `3,[4,4,5]` | the move 3, and a note | line 3, with the moves 445 |
//! | `1 2` | the move 1, and its score | the moves 12 |

use super::{
    dialect::Dialect,
    label::{AfterLabel, after_label},
    listed::Listed,
    moves::{Kind, Written},
    token::Token,
    unreadable::Unreadable,
};
use crate::games::connect_four::{Board, Column};

/// What R and pandas write for the moves that a short game lacks.
const MISSING: [&str; 3] = ["NA", "NaN", "nan"];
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

    if dialect.fields.is_some() {
        check_nothing_follows(&tokens[moves.len().max(1)..], dialect)?;
        return plain_reading();
    }
    // Three moves in a row are a list, and none of them is a label.
    if moves.len() > 2 {
        return plain_reading();
    }

    let two_positions = |flag| Unreadable::TwoPositions {
        first: tokens[0].word.into(),
        second: tokens[1].word.into(),
        flag,
    };
    match (after_label(tokens, dialect), &moves[..]) {
        (AfterLabel::Single, _) => Err(two_positions("--fields 2")),
        (AfterLabel::List, _) => Err(two_positions("--fields 2-")),
        (AfterLabel::LikelyNote, _) => {
            let remark = format!("{}; the first is solved", two_positions("--fields 2-"));
            Ok(plain_reading()?.with_remark(remark))
        }
        (AfterLabel::Nothing, [first, _])
            if first.kind() == Kind::Number && !is_enclosed_pair(tokens) =>
        {
            move_and_number(&moves, [tokens[0].word, tokens[1].word], dialect)
        }
        (AfterLabel::Nothing, _) => plain_reading(),
    }
}

/// In the fields of a position, only a score or a note may follow it, and only if they have no end.
fn check_nothing_follows(rest: &[Token], dialect: &Dialect) -> Result<(), Unreadable> {
    match rest.iter().find(|token| !MISSING.contains(&token.word)) {
        Some(extra) if dialect.names_last_field() || is_above_scores(extra, dialect) => {
            Err(Unreadable::ExtraField(extra.word.into()))
        }
        _ => Ok(()),
    }
}

fn is_above_scores(token: &Token, dialect: &Dialect) -> bool {
    token
        .number()
        .is_some_and(|number| number > dialect.highest_score())
}

/// The moves at the start of `tokens` that are of one kind and have the same separator.
pub fn leading_moves<'a>(tokens: &[Token<'a>], dialect: &Dialect) -> Vec<Written<'a>> {
    let mut moves: Vec<Written> = Vec::new();
    for token in tokens {
        let Some(next) = Written::read(token.word, dialect) else {
            break;
        };
        let is_of_other_kind = |first: &Written| first.kind() != next.kind();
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
        return Err(Unreadable::MoveOrScore {
            first: first.into(),
            second: second.into(),
        });
    }
    let after_one = Listed::after(&moves[..1], dialect)?;
    let score = |Column(column)| SCORES_AFTER_ONE_MOVE[column as usize - 1];
    if after_one.board.history().next().map(score) != Some(second) {
        return Ok(Listed::after(moves, dialect)?.with_remark(format!(
            "this is read as two moves; for the move {first} and a note, give --fields 1"
        )));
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
    let kind_of = |token: &Token| Written::read(token.word, dialect).map(Written::kind);
    let is_like_last = |token: &Token| kind_of(token) == kind_of(last);
    // As in `4,4,-1,3` and `4,win,1`.
    let is_result = next.word.starts_with('-') || (next.has_letters(3) && later.len() == 1);
    // As in `4,4,53`.
    let ends_badly =
        move_count > 1 && last.bare_separator() == separator && is_above_scores(next, dialect);
    let goes_on = later.first().is_some_and(is_like_last) && next.bare_separator() == separator;
    let has_gap = !separator.is_empty() && last.bare_separator().starts_with(&separator.repeat(2));
    if has_gap && is_like_last(next) {
        Err(Unreadable::EmptyField)
    } else if ends_badly {
        Err(Unreadable::NoMove(next.word.into()))
    } else if !goes_on || is_result {
        Ok(())
    } else if is_like_last(next) {
        Err(Unreadable::MixedSeparators)
    } else {
        Err(Unreadable::NoMove(next.word.into()))
    }
}
