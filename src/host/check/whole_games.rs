//! Tells a bot that remembers its moves from one that is wrong. Both fail on a board out of the blue.

use super::{greet, positions::Sample, try_move};
use crate::{
    contest::{Plan, ruling::Ruling},
    game::{
        Side, Status, chance,
        registry::{AnyGame, GameError},
    },
    host::{bot::Bot, process::Launch},
};

/// A game that need never end is left after so many moves.
const MAX_MOVES: usize = 2000;

/// Whether the bot plays each side from start to end in a new process, but not both in one.
pub fn needs_fresh_process(
    game: &dyn AnyGame,
    plan: &Plan,
    launch: &Launch,
) -> Result<bool, GameError> {
    let plays_in_one_process = |sides: &[Side]| -> Result<bool, GameError> {
        let Ok((mut bot, _)) = greet(launch, plan.limits) else {
            return Ok(false);
        };
        for &side in sides {
            if !plays_whole_game(game, plan, &mut bot, side)? {
                return Ok(false);
            }
        }
        Ok(true)
    };
    Ok(plays_in_one_process(&[Side::First])?
        && plays_in_one_process(&[Side::Second])?
        && !plays_in_one_process(&[Side::First, Side::Second, Side::First])?)
}

/// Its opponent moves at random, and avoids the end of the game while it can. For each side, those
/// moves are the same each time.
fn plays_whole_game(
    game: &dyn AnyGame,
    plan: &Plan,
    bot: &mut Bot,
    side: Side,
) -> Result<bool, GameError> {
    let seed = plan.seed.unwrap_or(0);
    let chance = &mut chance::chance(seed, "whole game");
    let mut next = Some(Sample::start(game, plan, seed)?);
    while let Some(sample) = next
        && let Status::Turn(mover) = sample.board.status()
        && sample.history.len() < MAX_MOVES
    {
        next = if mover == side {
            let request = sample.request(game, plan, side)?;
            match try_move(bot, &sample.board, &request)? {
                Ruling::Legal { played, board, .. } => Some(sample.then(played, board)),
                Ruling::Illegal(_) => return Ok(false),
            }
        } else {
            sample.after_quiet_move(chance)?
        };
    }
    Ok(true)
}
