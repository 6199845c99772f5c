//! The board on which a game of a contest begins.

use super::{Fixture, Plan};
use crate::game::{
    OptionError,
    chance::{self, Chance},
    registry::{AnyGame, GameError, Position},
};

/// How many random openings are tried in the search for a quiet one.
const ATTEMPTS: usize = 1000;

/// How a game begins.
pub struct Opening {
    /// The random moves that lead to the board.
    pub moves: Vec<String>,
    pub board: Position,
}

/// The first board, after the plan's random opening moves. Games 0 and 1 of a pair share their
/// opening, and so do games 2 and 3, so that each seat gets each side of it.
pub fn of(game: &dyn AnyGame, plan: &Plan, fixture: Fixture) -> Result<Opening, GameError> {
    let seed = plan.seed.unwrap_or(0);
    let start = game.start(&plan.rules, chance::derive(seed, fixture))?;
    if plan.opening == 0 {
        return Ok(Opening {
            moves: Vec::new(),
            board: start,
        });
    }
    // With chance, the two games begin on different boards, and so cannot share an opening.
    if !game.has_chance(&plan.rules)? {
        let chance = &mut chance::chance(
            seed,
            Fixture {
                number: fixture.number / 2,
                ..fixture
            },
        );
        for _ in 0..ATTEMPTS {
            if let Some(Opening { moves, board }) =
                after_random_moves(&start, plan.opening, chance)?
                && is_quiet(&board)?
            {
                // A replay has only the text to start from, so the game does too.
                let board = game.read_board(&board.to_string())?;
                return Ok(Opening { moves, board });
            }
        }
    }
    let expected = format!(
        "a number of random moves with which {} can begin",
        game.name()
    );
    Err(OptionError::value("opening", plan.opening, expected).into())
}

/// `None` if the game ends before so many moves are made.
fn after_random_moves(
    start: &Position,
    count: u8,
    chance: &mut Chance,
) -> Result<Option<Opening>, GameError> {
    let mut moves = Vec::new();
    let mut board = start.clone();
    for _ in 0..count {
        let legal: Vec<String> = board.erased().legal_moves()?.collect();
        let Some(chosen) = chance::pick(chance, &legal) else {
            return Ok(None);
        };
        board = board.play(&chosen)?.board;
        moves.push(chosen);
    }
    Ok(Some(Opening { moves, board }))
}

/// Whether the game goes on after every next move, so that nobody is handed a win.
fn is_quiet(board: &Position) -> Result<bool, GameError> {
    for chosen in board.erased().legal_moves()? {
        if board.play(&chosen)?.board.status().is_over() {
            return Ok(false);
        }
    }
    Ok(!board.status().is_over())
}
