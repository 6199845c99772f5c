//! Offers a person to go on from the last bonfire. Bonfires are the game's checkpoints.

use crate::{
    game::{
        Game, Status,
        registry::{Checkpoints, Position, Retry},
    },
    games::souls::{
        rules::{Board, Stone},
        wording::WORDING,
    },
    text::Style,
};

pub const BONFIRES: Checkpoints = Checkpoints {
    is_checkpoint,
    retry,
};

fn is_checkpoint(position: &Position) -> bool {
    let board = position.board::<Board>();
    board.is_some_and(|board| board.run.is_at_bonfire())
}

fn retry(last: &Position, checkpoint: Option<&Position>, style: Style) -> Option<Retry> {
    let last: &Board = last.board()?;
    if !matches!(last.status(), Status::Won(Stone::Monster) | Status::Draw) {
        return None;
    }
    let retry = match checkpoint.and_then(Position::board::<Board>) {
        Some(bonfire) => {
            let boss = bonfire.monster().name.in_language(style.language);
            Retry {
                board: Position::new(bonfire.clone()),
                question: WORDING.say_with(style, "bonfire-after-boss", &[("boss", &boss)]),
            }
        }
        None => Retry {
            board: Position::new(last.first_board()),
            question: WORDING.say(style, "bonfire-at-start"),
        },
    };
    Some(retry)
}
