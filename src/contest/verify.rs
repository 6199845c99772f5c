//! Plays a record through the rules again, and checks that it ends as it says.

use super::{
    Forfeit, Leg, Plan, Record,
    opening::Start,
    pairing,
    ruling::{self, Ruling},
};
use crate::{
    game::{
        Options, Status,
        registry::{AnyGame, GameError, Position},
    },
    text::quoted,
};
use std::{error::Error, fmt};

/// A leg, played again.
pub struct ReplayedLeg {
    pub start: Position,
    pub moves: Vec<ReplayedMove>,
}

pub struct ReplayedMove {
    /// The stone that moved.
    pub stone: String,
    pub played: String,
    pub details: Options,
    /// The board after the move.
    pub board: Position,
}

impl ReplayedLeg {
    /// The first board, and then that after each move.
    pub fn boards(&self) -> impl Iterator<Item = &Position> {
        let later = self.moves.iter().map(|made| &made.board);
        [&self.start].into_iter().chain(later)
    }

    pub fn last_board(&self) -> &Position {
        self.moves.last().map_or(&self.start, |last| &last.board)
    }
}

/// Writes the stone, the move and its details, such as `first B3 result=hit`.
impl fmt::Display for ReplayedMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} {}{}",
            self.stone,
            self.played,
            self.details.as_suffix()
        )
    }
}

/// Why a record could not be confirmed.
#[derive(Debug, PartialEq, Eq)]
pub enum VerifyError {
    /// The record is wrong, in the way that this sentence says.
    Untrue(String),
    /// The rules could not be asked, which says nothing about the record.
    Failed(GameError),
}

impl From<GameError> for VerifyError {
    fn from(error: GameError) -> VerifyError {
        match error {
            GameError::Board(cause) => VerifyError::Untrue(cause.to_string()),
            _ => VerifyError::Failed(error),
        }
    }
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            VerifyError::Untrue(sentence) => write!(f, "does not hold: {sentence}"),
            VerifyError::Failed(cause) => write!(f, "cannot be verified: {cause}"),
        }
    }
}

impl Error for VerifyError {}

/// Each leg with all its boards, if the record is true to the rules of `game`.
pub fn verify(game: &dyn AnyGame, record: &Record) -> Result<Vec<ReplayedLeg>, VerifyError> {
    let legs: Vec<ReplayedLeg> = record
        .legs
        .iter()
        .map(|leg| replay(game, leg))
        .collect::<Result<_, _>>()?;
    let forfeits: Vec<&Forfeit> = record.forfeits().collect();
    if !is_one_game(&legs, !forfeits.is_empty()) {
        return Err(VerifyError::Untrue(
            "its legs do not make up one whole game".into(),
        ));
    }
    let last_boards: Vec<&Position> = legs.iter().map(ReplayedLeg::last_board).collect();
    if ruling::winner(record.fixture, &last_boards, &forfeits) != record.winner {
        return Err(VerifyError::Untrue("the moves give another winner".into()));
    }
    if !is_forfeit_possible(record, &legs) {
        return Err(VerifyError::Untrue(
            "the player who forfeits was not to move".into(),
        ));
    }
    Ok(legs)
}

/// Checks what a record says of its contest: the game's name, its id and the players.
pub fn belongs_to(plan: &Plan, record: &Record) -> Result<(), VerifyError> {
    if record.game != plan.game || !pairing::allows(plan, record.fixture) {
        return Err(VerifyError::Untrue(
            "it is no game of this tournament".into(),
        ));
    }
    let names = record.fixture.entrants.map(|entrant| plan.name_of(entrant));
    if record.players != names {
        let [a, b] = names.0.map(|name| quoted(&name));
        return Err(VerifyError::Untrue(format!(
            "by the header, its players are {a} and {b}, in this order"
        )));
    }
    Ok(())
}

/// [`verify`], for a record that must also be the game that `plan` gives under its id.
pub fn verify_in(
    game: &dyn AnyGame,
    plan: &Plan,
    record: &Record,
) -> Result<Vec<ReplayedLeg>, VerifyError> {
    belongs_to(plan, record)?;
    let legs = verify(game, record)?;
    let start = Start::of(game, plan, record.fixture)?.board.to_string();
    if legs.iter().any(|leg| leg.start.to_string() != start) {
        return Err(VerifyError::Untrue(
            "the header's rules and seed give another first board".into(),
        ));
    }
    Ok(legs)
}

/// Either player may fail to start. After the first move, only the one who is asked can do wrong.
fn is_forfeit_possible(record: &Record, legs: &[ReplayedLeg]) -> bool {
    let Some(last) = legs.last() else {
        return true;
    };
    let is_asked = |seat| match last.last_board().status() {
        Status::Turn(side) => record.fixture.seat_of(side, legs.len() - 1) == seat,
        Status::Won(_) | Status::Draw => false,
    };
    match (&record.forfeit, &record.second_forfeit) {
        (None, None) => true,
        (Some(only), None) => last.moves.is_empty() || is_asked(only.seat),
        (Some(first), Some(second)) => last.moves.is_empty() && first.seat != second.seat,
        (None, Some(_)) => false,
    }
}

fn replay(game: &dyn AnyGame, leg: &Leg) -> Result<ReplayedLeg, VerifyError> {
    let mut replayed = ReplayedLeg {
        start: game.read_board(&leg.start)?,
        moves: Vec::new(),
    };
    for (word, number) in leg.moves.iter().zip(1..) {
        let before = replayed.last_board();
        let stone = match before.named_status() {
            Status::Turn(stone) => stone,
            Status::Won(_) | Status::Draw => String::new(),
        };
        match ruling::on_move(before, word)? {
            Ruling::Legal {
                played,
                board,
                details,
            } => replayed.moves.push(ReplayedMove {
                stone,
                played,
                details,
                board,
            }),
            Ruling::Illegal(fault) => {
                return Err(VerifyError::Untrue(format!(
                    "move {number}: {}",
                    fault.detail
                )));
            }
        }
    }
    let status = ruling::status_line(replayed.last_board());
    if !status.eq_ignore_ascii_case(leg.status.trim()) {
        return Err(VerifyError::Untrue(format!(
            "the moves lead to '{status}', not to {}",
            quoted(&leg.status)
        )));
    }
    Ok(replayed)
}

/// Whether the legs begin alike, and are all played out, except for one that a forfeit cut short.
fn is_one_game(legs: &[ReplayedLeg], is_forfeited: bool) -> bool {
    let Some((last, earlier)) = legs.split_last() else {
        return false;
    };
    let is_over = |leg: &ReplayedLeg| leg.last_board().status().is_over();
    let begins_alike = |leg: &ReplayedLeg| leg.start.to_string() == last.start.to_string();
    let wanted = ruling::leg_count(&last.start);
    let ends_rightly = if is_forfeited {
        !is_over(last) && legs.len() <= wanted
    } else {
        is_over(last) && legs.len() == wanted
    };
    ends_rightly && earlier.iter().all(|leg| is_over(leg) && begins_alike(leg))
}
