//! Reads openings as people write them: a board, or a list of moves, on each line.

use super::{Opening, Start};
use crate::{
    contest::{
        Fault,
        ruling::{self, Ruling},
    },
    game::{
        Options,
        registry::{AnyGame, GameError, Position},
    },
    text::{FileError, Style, line::trimmed, quoted},
};
use std::ops::RangeInclusive;

/// The most openings in a file. They are kept in the journal's first line.
const MAX_OPENINGS: usize = 100_000;
/// What `spielzug solve` can write behind a position. A larger number is more likely further moves.
const SCORES: RangeInclusive<i32> = -21..=21;

/// What a file of openings holds.
pub struct List {
    /// In the plain form that [`Opening::Listed`] has, whichever form the file has.
    pub opening: Opening,
    /// How many lines end in a number that is taken for a score.
    pub scores: usize,
}

/// The openings in the `text` of a file. Each is tried under the `rules`.
pub fn read(text: &str, game: &dyn AnyGame, rules: &Options) -> Result<List, FileError> {
    let numbered = text.lines().zip(1..);
    let lines: Vec<(&str, usize)> = numbered.filter(|(line, _)| has_opening(line)).collect();
    if let Some(&(_, number)) = lines.get(MAX_OPENINGS) {
        let cause = format!("there are more than {MAX_OPENINGS} openings");
        return Err(FileError::on_line(number, cause));
    }
    if lines.is_empty() {
        return Err(FileError::on_line(1, "there is no opening in this file"));
    }
    let first = game
        .start(rules, 0)
        .map_err(|cause| FileError::on_line(1, cause))?;
    let mut openings = Vec::new();
    let mut scores = 0;
    for (line, number) in lines {
        let line = without_extras(line);
        let start =
            as_written(game, &first, &line).map_err(|cause| FileError::on_line(number, cause))?;
        let bare = without_score(&line);
        if bare != line
            && as_written(game, &first, bare).is_ok_and(|same| same.moves == start.moves)
        {
            scores += 1;
        }
        openings.push(match start.moves {
            Some(moves) => moves.join(" "),
            None => start.board.to_string(),
        });
    }
    Ok(List {
        opening: Opening::Listed(openings),
        scores,
    })
}

fn has_opening(line: &str) -> bool {
    !without_extras(line).is_empty()
}

/// The line without a comment, and without the quotes and empty cells that a spreadsheet adds.
fn without_extras(line: &str) -> String {
    // Within a word, `#` is more likely a spreadsheet's error, such as `#N/A`.
    let begins_word = |&(index, _): &(usize, &str)| {
        line[..index]
            .chars()
            .next_back()
            .is_none_or(char::is_whitespace)
    };
    let comment = line.match_indices('#').find(begins_word);
    let content = comment.map_or(line, |(index, _)| &line[..index]);
    let unquoted = trimmed(content).replace('"', "");
    unquoted.trim_end_matches(is_separator).trim().into()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// Where a `line` in the plain form leads, in a game whose `first` board is given. Journals hold such
/// lines, so this reading never changes.
pub fn plain(game: &dyn AnyGame, first: &Position, line: &str) -> Result<Start, GameError> {
    let words = Vec::from_iter(line.split_whitespace());
    // A number that is both a board and a move is the move.
    if let [word] = words[..]
        && let Ok(start) = board(game, word)
        && !(is_digits(word) && is_legal(first, word)?)
    {
        return playable(start, first, line);
    }
    playable(after_moves(first, line, &words)?, first, line)
}

/// The same for a line as people write it.
pub(super) fn as_written(
    game: &dyn AnyGame,
    first: &Position,
    line: &str,
) -> Result<Start, GameError> {
    let start = moves_or_board(game, first, line)?;
    if start.moves.is_some() && line.split([',', ';', '\t']).any(|cell| cell.is_empty()) {
        return Err(refusal(line, "a move is missing between its separators"));
    }
    playable(start, first, line)
}

fn is_legal(board: &Position, word: &str) -> Result<bool, GameError> {
    Ok(matches!(
        ruling::on_move(board, word)?,
        Ruling::Legal { .. }
    ))
}

/// The `start` that `line` leads to, if a game of the contest can go on from there.
fn playable(start: Start, first: &Position, line: &str) -> Result<Start, GameError> {
    if !start.board.erased().has_rules_of(first) {
        return Err(refusal(line, "the board has other rules than the contest"));
    }
    if start.board.status().is_over() {
        return Err(refusal(line, "the game is over after it"));
    }
    Ok(start)
}

/// The readings are tried in this order: a board; moves with separators; one word with a number behind
/// it, as `spielzug solve` writes a score; and one move as it is typed in the terminal. A word of digits is taken for moves where it can be.
fn moves_or_board(game: &dyn AnyGame, first: &Position, line: &str) -> Result<Start, GameError> {
    let is_one_word = !line.contains(char::is_whitespace);
    if is_one_word
        && !is_digits(line)
        && let Ok(start) = board(game, line)
    {
        return Ok(start);
    }
    let moves: Vec<&str> = line
        .split(is_separator)
        .filter(|word| !word.is_empty())
        .collect();
    if let Some(word) = moves.first()
        && !ends_in_score(line)
        && is_legal(first, word)?
    {
        return after_moves(first, line, &moves);
    }
    let word = without_score(line);
    if word.contains(',') && ends_in_score(line) {
        return after_moves(first, line, &Vec::from_iter(word.split(',')));
    }
    let digits: Vec<&str> = word.split_inclusive(|_| true).collect();
    if is_digits(word)
        && let Some(digit) = digits.first()
        && is_legal(first, digit)?
    {
        return after_moves(first, line, &digits).or_else(|cause| board(game, word).or(Err(cause)));
    }
    match (board(game, word), as_typed(first, line)) {
        (Err(GameError::Board(_)), Some(Ok(only))) => after_moves(first, line, &[&only]),
        (Err(GameError::Board(cause)), _) if line.contains('/') || moves.is_empty() => {
            Err(refusal(line, cause))
        }
        (Err(GameError::Board(_)), _) => after_moves(first, line, &moves),
        (read, _) => read,
    }
}

/// The move that the terminal would take `entry` for, or its sentence on what is wrong. `None` for a
/// game that has no terminal.
fn as_typed(board: &Position, entry: &str) -> Option<Result<String, String>> {
    let screen = board.erased().screen()?;
    Some(screen.read_legal_move(entry, Style::default()))
}

fn why_illegal(board: &Position, word: &str, fault: Fault) -> String {
    match as_typed(board, word) {
        Some(Err(sentence)) if !board.status().is_over() => {
            format!("{} cannot be played. {sentence}", quoted(word))
        }
        _ => fault.detail,
    }
}

/// Whether the last number cannot be a move: it is negative, or stands apart from moves with commas.
fn ends_in_score(line: &str) -> bool {
    let moves = without_score(line);
    let score = &line[moves.len()..];
    let stands_apart = moves.contains(',')
        && !moves.contains(char::is_whitespace)
        && score.starts_with(char::is_whitespace);
    score.contains('-') || stands_apart
}

fn is_digits(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn without_score(line: &str) -> &str {
    let is_score = |word: &str| word.parse().is_ok_and(|number| SCORES.contains(&number));
    match line.rsplit_once(is_separator) {
        Some((word, score)) if is_score(score) => word.trim_end_matches(is_separator),
        _ => line,
    }
}

fn board(game: &dyn AnyGame, text: &str) -> Result<Start, GameError> {
    Ok(Start {
        moves: None,
        board: game.read_board(text)?,
    })
}

fn after_moves(first: &Position, line: &str, words: &[&str]) -> Result<Start, GameError> {
    let mut moves = Vec::new();
    let mut current = first.clone();
    for word in words {
        match ruling::on_move(&current, word)? {
            Ruling::Legal { played, board, .. } => {
                moves.push(played);
                current = board;
            }
            Ruling::Illegal(fault) => {
                return Err(refusal(line, why_illegal(&current, word, fault)));
            }
        }
    }
    Ok(Start::after(moves, current))
}

fn refusal(line: &str, cause: impl std::fmt::Display) -> GameError {
    GameError::Opening(format!("{} is no opening: {cause}", quoted(line)))
}
