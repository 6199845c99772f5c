//! A board that only its judge can read.

use super::{
    JudgedGame,
    connection::shortened,
    replies::{self, StatusReply},
};
use crate::{
    game::{
        BoardError, Limits, Message, Options, Side, Status, chance,
        players::{
            Search,
            lookahead::{self, Node},
        },
        registry::{AnyBoard, GameError, Position, Turn},
    },
    protocol::Question,
    text::quoted,
};
use std::{
    fmt,
    hash::{Hash, Hasher},
};

#[derive(Clone)]
pub struct JudgedBoard {
    game: JudgedGame,
    text: String,
    status: Status<Side>,
    figures: Options,
    /// The stones that the judge has named so far in this game, by side. The protocol has no request
    /// for them, so the first side is the one that the first board's status names.
    stones: Vec<String>,
}

/// What the judge says that a legal move leads to.
struct Step {
    board: JudgedBoard,
    message: Message,
    details: Options,
}

impl JudgedBoard {
    /// The board on which a game begins.
    pub fn first(game: JudgedGame, text: &str) -> Result<JudgedBoard, GameError> {
        // It may come from a journal, and must not smuggle more into a request.
        if !replies::is_word(text) {
            return Err(BoardError::unreadable(1, "one word").into());
        }
        JudgedBoard::read(game, text.into(), Vec::new())
    }

    /// Asks for the status of a board, in a game in which these `stones` have been named before.
    fn read(
        game: JudgedGame,
        text: String,
        mut stones: Vec<String>,
    ) -> Result<JudgedBoard, GameError> {
        let request = game.request(Question::Status { board: &text });
        let StatusReply { status, figures } = game.connection.ask(&request, replies::status)?;
        if let Status::Turn(stone) | Status::Won(stone) = &status
            && !stones.contains(stone)
        {
            stones.push(stone.clone());
        }
        if let [first, second, third] = &stones[..] {
            return Err(GameError::Judge(format!(
                "the judge answered '{}' with the stone {}, after {} and {}; a game has two sides",
                shortened(&request.to_string()),
                quoted(third),
                quoted(first),
                quoted(second)
            )));
        }
        let status = status.map(|stone| {
            if stone == stones[0] {
                Side::First
            } else {
                Side::Second
            }
        });
        Ok(JudgedBoard {
            game,
            text,
            status,
            figures,
            stones,
        })
    }

    /// The board after `mover` has made a move that the judge has listed.
    fn step(&self, mover: Side, chosen: &str) -> Result<Step, GameError> {
        let stone = self.stone(mover);
        let question = Question::Spielzug {
            board: &self.text,
            stone: &stone,
            chosen,
        };
        let request = self.game.request(question).with("computer", "no");
        let reply = self.game.connection.ask(&request, replies::turn)?;
        let board = JudgedBoard::read(self.game.clone(), reply.board, self.stones.clone())?;
        let message = board.status.message(Some(mover));
        if message != reply.message {
            return Err(GameError::Judge(format!(
                "the judge answered '{}' with message {}, but says '{}' of the new board, which is message {message}",
                shortened(&request.to_string()),
                reply.message,
                board.status.map(|side| board.stone(side))
            )));
        }
        Ok(Step {
            board,
            message,
            details: reply.details,
        })
    }

    /// The listed move that `word` names. Letter case matters only where two moves differ in it.
    fn find_move(&self, word: &str) -> Result<Option<String>, GameError> {
        let moves = self.moves()?;
        let exact = moves.iter().find(|listed| *listed == word);
        let alike = || {
            moves
                .iter()
                .find(|listed| listed.eq_ignore_ascii_case(word))
        };
        Ok(exact.or_else(alike).cloned())
    }

    fn unchanged(&self, message: Message) -> Turn {
        Turn {
            board: Position::of(self.clone()),
            played: None,
            message,
            details: Options::new(),
        }
    }
}

impl AnyBoard for JudgedBoard {
    fn status(&self) -> Status<Side> {
        self.status
    }

    fn stone(&self, side: Side) -> String {
        self.stones
            .get(side as usize)
            .map_or("the other side", String::as_str)
            .into()
    }

    fn knows_stone(&self, side: Side) -> bool {
        (side as usize) < self.stones.len()
    }

    fn knows_used_up_moves(&self) -> bool {
        false
    }

    fn view(&self, side: Side) -> Result<String, GameError> {
        let stone = self.stone(side);
        let request = self.game.request(Question::View {
            board: &self.text,
            stone: &stone,
        });
        self.game.connection.ask(&request, replies::view)
    }

    fn legal_moves(&self) -> Result<Box<dyn Iterator<Item = String>>, GameError> {
        Ok(Box::new(self.moves()?.into_iter()))
    }

    /// Only moves that the judge has listed are sent to it, so no word of a bot can make it crash.
    fn spielzug(&self, side: Option<Side>, chosen: Option<&str>) -> Result<Turn, GameError> {
        let mover = match self.status.check_turn(side) {
            Ok(mover) => mover,
            Err(refusal) => return Ok(self.unchanged(refusal)),
        };
        let Some(played) = self.find_move(chosen.unwrap_or_default())? else {
            return Ok(self.unchanged(Message::NoSuchMove));
        };
        let Step {
            board,
            message,
            details,
        } = self.step(mover, &played)?;
        Ok(Turn {
            board: Position::of(board),
            played: Some(played),
            message,
            details,
        })
    }

    fn choose(
        &self,
        player: &str,
        seed: u64,
        limits: &Limits,
    ) -> Result<Option<String>, GameError> {
        let Status::Turn(side) = self.status else {
            return Ok(None);
        };
        let view = self.view(side)?;
        let chance = &mut chance::for_move(seed, self.stone(side), &view);
        match player.parse()? {
            Search::Random => Ok(chance::pick(chance, &self.moves()?)),
            // A search plays on the board, which a player may do only if that is its view.
            search if view == self.text => {
                lookahead::best_move(self, side, search.depth(), chance, limits)
            }
            search => Err(GameError::Judge(format!(
                "the player '{search}' needs a game without secrets or chance, but the judge's view \
                 differs from its board; 'random' can play this game"
            ))),
        }
    }

    fn figures(&self) -> Options {
        self.figures.clone()
    }
}

impl Node for JudgedBoard {
    type Move = String;
    type Error = GameError;

    /// Each new board costs three requests, so a move takes up to some seconds.
    const BUDGET: u32 = 20_000;

    fn status(&self) -> Status<Side> {
        self.status
    }

    fn moves(&self) -> Result<Vec<String>, GameError> {
        if self.status.is_over() {
            return Ok(Vec::new());
        }
        let request = self.game.request(Question::Moves { board: &self.text });
        self.game.connection.ask(&request, replies::moves)
    }

    fn after(&self, chosen: &String) -> Result<Option<JudgedBoard>, GameError> {
        let Status::Turn(mover) = self.status else {
            return Ok(None);
        };
        Ok(Some(self.step(mover, chosen)?.board))
    }
}

impl PartialEq for JudgedBoard {
    fn eq(&self, other: &JudgedBoard) -> bool {
        self.text == other.text
    }
}

impl Eq for JudgedBoard {}

impl Hash for JudgedBoard {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl fmt::Display for JudgedBoard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}
