//! The moves of the game in the terminal so far.

use crate::{
    contest::review::Decision,
    game::{
        Side,
        registry::{Checkpoints, Position},
    },
};

/// Who has chosen a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chooser {
    Person,
    Other,
}

pub struct History {
    pub board: Position,
    /// The boards in these share their memory, so they cost little.
    moves: Vec<(Decision, Chooser)>,
    /// How many moves there were each time that a person had the turn.
    turns: Vec<usize>,
    /// A save has only the board, and so a resumed game lacks its first moves.
    is_whole: bool,
    /// The latest checkpoint among those missing moves.
    saved_checkpoint: Option<Position>,
}

impl History {
    pub fn new(board: Position) -> History {
        History {
            board,
            moves: Vec::new(),
            turns: Vec::new(),
            is_whole: true,
            saved_checkpoint: None,
        }
    }

    pub fn resumed(board: Position, saved_checkpoint: Option<Position>) -> History {
        History {
            is_whole: false,
            saved_checkpoint,
            ..History::new(board)
        }
    }

    /// Notes that `side` has made the move `played`, which has led to the board `next`.
    pub fn advance(&mut self, side: Side, played: String, chooser: Chooser, next: Position) {
        let decision = Decision {
            game: None,
            leg: 1,
            number: self.is_whole.then_some(self.moves.len() + 1),
            board: std::mem::replace(&mut self.board, next),
            side,
            played,
        };
        self.moves.push((decision, chooser));
    }

    /// Notes the board as one to which [`undo`](Self::undo) leads back.
    pub fn begin_turn(&mut self) {
        self.turns.push(self.moves.len());
    }

    pub fn can_undo(&self) -> bool {
        !self.turns.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(count) = self.turns.pop()
            && let Some((first, _)) = self.moves.drain(count..).next()
        {
            self.board = first.board;
        }
    }

    /// The latest checkpoint that the game has passed, before its current board.
    pub fn checkpoint(&self, checkpoints: Checkpoints) -> Option<&Position> {
        let mut boards = self.moves.iter().map(|(decision, _)| &decision.board);
        let latest = boards.rfind(|board| (checkpoints.is_checkpoint)(board));
        latest.or(self.saved_checkpoint.as_ref())
    }

    /// Takes back every move since the earlier `board`, which may lie before the point of loading.
    pub fn go_back_to(&mut self, board: Position) {
        let text = board.to_string();
        let mut boards = self.moves.iter().map(|(decision, _)| &decision.board);
        let kept_moves = boards
            .position(|earlier| earlier.to_string() == text)
            .unwrap_or(0);
        self.moves.truncate(kept_moves);
        self.turns.retain(|&count| count < kept_moves);
        self.board = board;
    }

    /// Every move from the start, if they are known.
    pub fn all_moves(&self) -> Option<Vec<&str>> {
        let moves = self
            .moves
            .iter()
            .map(|(decision, _)| decision.played.as_str());
        self.is_whole.then(|| moves.collect())
    }

    /// The moves that a person has chosen for `side`.
    pub fn decisions_of(&self, side: Side) -> Vec<Decision> {
        let own = self
            .moves
            .iter()
            .filter(|(decision, chooser)| decision.side == side && *chooser == Chooser::Person);
        own.map(|(decision, _)| decision.clone()).collect()
    }
}
