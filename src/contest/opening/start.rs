//! How one game begins.

use super::{Opening, list};
use crate::{
    contest::{Fixture, Plan, pairing, ruling},
    game::{
        OptionError,
        chance::{self, Chance},
        registry::{AnyGame, GameError, Position},
    },
};

/// How many random openings are tried in the search for a quiet one.
const ATTEMPTS: usize = 1000;

/// The board on which the players take over.
pub struct Start {
    /// The moves that lead to it, or `None` if only the board is given.
    pub moves: Option<Vec<String>>,
    pub board: Position,
}

impl Start {
    /// The start of this game of the plan.
    pub fn of(game: &dyn AnyGame, plan: &Plan, fixture: Fixture) -> Result<Start, GameError> {
        let first = game.start(&plan.rules, plan.board_seed(fixture))?;
        let index = pairing::opening_index(plan, fixture);
        let start = match &plan.opening {
            Opening::Random(0) => return Ok(Start::after(Vec::new(), first)),
            Opening::Random(count) => random(game, plan, fixture, &first, *count)?,
            Opening::Balanced => {
                let shift = chance::derive(plan.seed_or_zero(), "balanced");
                let openings = first.erased().balanced_openings();
                let line = in_turn(openings, index + u64::from(shift as u32))
                    .ok_or_else(|| unsuitable(game, plan))?;
                list::as_written(game, &first, line)?
            }
            Opening::Listed(openings) => {
                let line = in_turn(openings, index).ok_or_else(|| unsuitable(game, plan))?;
                list::plain(game, &first, line)?
            }
        };
        // A replay has only the text to start from, so the game does too.
        let board = game.read_board(&start.board.to_string())?;
        Ok(Start { board, ..start })
    }

    pub(super) fn after(moves: Vec<String>, board: Position) -> Start {
        Start {
            moves: Some(moves),
            board,
        }
    }
}

/// The item at `index`, where the list begins again after its end.
fn in_turn<T>(items: &[T], index: u64) -> Option<&T> {
    items.get(index.checked_rem(items.len() as u64)? as usize)
}

fn unsuitable(game: &dyn AnyGame, plan: &Plan) -> GameError {
    let name = game.name();
    let expected = match plan.opening {
        Opening::Random(_) => format!("a number of random moves with which {name} can begin"),
        _ => format!("available for {name} under these rules"),
    };
    let expected = expected + "; leave it out, or give the program a file of 'openings'";
    OptionError::value("opening", &plan.opening, expected).into()
}

/// After `count` random moves from the `first` board.
fn random(
    game: &dyn AnyGame,
    plan: &Plan,
    fixture: Fixture,
    first: &Position,
    count: u8,
) -> Result<Start, GameError> {
    // With chance, the two games of a pair begin on different boards, and so cannot share their moves.
    if !game.has_chance(&plan.rules)? {
        let chance = &mut plan.opening_chance(fixture);
        for _ in 0..ATTEMPTS {
            if let Some(start) = after_random_moves(first, count, chance)?
                && is_quiet(&start.board)?
            {
                return Ok(start);
            }
        }
    }
    Err(unsuitable(game, plan))
}

/// `None` if the game ends before so many moves are made.
fn after_random_moves(
    first: &Position,
    count: u8,
    chance: &mut Chance,
) -> Result<Option<Start>, GameError> {
    let mut moves = Vec::new();
    let mut board = first.clone();
    for _ in 0..count {
        let legal: Vec<String> = board.erased().legal_moves()?.collect();
        let Some(chosen) = chance::pick(chance, &legal) else {
            return Ok(None);
        };
        board = board.play(&chosen)?.board;
        moves.push(chosen);
    }
    Ok(Some(Start::after(moves, board)))
}

/// Whether the game goes on after every next move, so that nobody is handed a win.
fn is_quiet(board: &Position) -> Result<bool, GameError> {
    Ok(ruling::ending_move(board, usize::MAX)?.is_none() && !board.status().is_over())
}
