//! From a request to its reply, written once for all games.

use super::{
    Answer, Error, ErrorCode, Question, Reply, Request, Settings, request::COMPUTER,
    sentence::Narrator,
};
use crate::{
    game::{
        BoardError, Message, OptionError, Options, Side, Status,
        registry::{Entry, GameError, Position, Scores},
        review::{Certainty, Verdict},
    },
    text::{Style, joined},
};

/// The stone of an empty cell in the 1998 assignment. It is never this stone's turn.
const NO_STONE: &str = "leer";

/// The reply to a request.
///
/// # Errors
/// With what the protocol writes behind a `?`.
pub fn answer(request: &Request, settings: &Settings) -> Result<Reply, Error> {
    match request {
        Request::Hello => {
            let games = joined(settings.registry.names(), ",");
            Ok(Answer::Hello.with(Options::new().with("games", &games)))
        }
        Request::Quit => Ok(Answer::Empty.alone()),
        Request::Assignment(call) => Ok(call.answer(settings)?.alone()),
        Request::Game {
            game,
            question,
            options,
        } => {
            let entry = settings.registry.find(game)?;
            // Only the host has a clock, but a wrong `ms=` is an error here too.
            request.time_limit()?;
            let reversed = reversed(entry, options)?;
            Context {
                entry: reversed.as_ref().unwrap_or(entry),
                options,
                settings,
                narrator: options.get("lang").map(Narrator::speaking),
            }
            .answer(*question)
        }
    }
}

/// The game that is played instead of `entry`, if the options ask for that.
fn reversed(entry: &Entry, options: &Options) -> Result<Option<Entry>, Error> {
    if options.flag("reversed")? != Some(true) {
        return Ok(None);
    }
    let Some(game) = entry.reversed else {
        let text = format!("{} cannot be reversed", entry.name());
        return Err(Error::new(ErrorCode::BadOption, text));
    };
    Ok(Some(Entry::without_capabilities(game)))
}

/// All that the answer to a question depends on.
struct Context<'a> {
    entry: &'a Entry,
    options: &'a Options,
    settings: &'a Settings,
    /// There is one if the request asks for sentences.
    narrator: Option<Narrator>,
}

impl Context<'_> {
    fn answer(&self, question: Question) -> Result<Reply, Error> {
        let game = self.entry.game;
        match question {
            Question::New => self.new_game(),
            Question::Spielzug {
                board,
                stone,
                chosen,
            } => self.spielzug(board, stone, chosen),
            Question::Status { board } => self.status(board),
            Question::Moves { board } => {
                let moves = self.board(board)?.erased().legal_moves()?;
                Ok(Answer::Moves(moves.collect()).alone())
            }
            Question::View { board, stone } => self.view(board, stone),
            Question::Describe { view, stone } => {
                let view = game.read_view(view)?;
                let side = self.side(stone)?;
                let odds = self.options.flag("odds")?.unwrap_or(false);
                Ok(Answer::Empty.with(view.describe(side, odds)))
            }
            Question::Choose { view, stone } => self.choose(view, stone),
            Question::Solve { board } => self.solve(board),
            Question::Analyze { board } => self.analyze(board),
            Question::Review { board, played } => self.review(board, played),
        }
    }

    fn board(&self, text: &str) -> Result<Position, Error> {
        let board = self.entry.game.read_board(text);
        board.map_err(|cause| self.board_error(text, cause))
    }

    fn board_error(&self, text: &str, cause: GameError) -> Error {
        let is_unreadable = matches!(cause, GameError::Board(BoardError::Unreadable { .. }));
        if is_unreadable && self.entry.game.read_view(text).is_ok() {
            let advice = "this is a view, which lacks the board's secrets; only choose and describe take one";
            return Error::new(ErrorCode::BadBoard, advice);
        }
        cause.into()
    }

    fn new_game(&self) -> Result<Reply, Error> {
        let seed = self.seed()?.unwrap_or(self.settings.seed);
        let given = self
            .options
            .without("seed")
            .without("lang")
            .without("reversed");
        let lacks_content = self.entry.content.is_some() && given.get("content").is_none();
        let rules = match &self.settings.content {
            Some(content) if lacks_content => given.with("content", content),
            _ => given,
        };
        let board = self.entry.game.start(&rules, seed)?;
        Ok(Answer::Board(board.to_string()).alone())
    }

    fn spielzug(&self, text: &str, stone: &str, chosen: &str) -> Result<Reply, Error> {
        let game = self.entry.game;
        let side = if stone.eq_ignore_ascii_case(NO_STONE) {
            None
        } else {
            Some(self.side(stone)?)
        };
        let given = (chosen != COMPUTER).then_some(chosen);
        if let Some(word) = given {
            self.check_move(word)?;
        }
        let seed = self.seed()?;
        let computer = self.computer(given.is_none())?;

        let board = match game.read_board(text) {
            Err(GameError::Board(BoardError::Impossible { reason })) => {
                let answer = Answer::Turn {
                    board: text.into(),
                    played: None,
                    message: Message::Impossible,
                };
                return Ok(answer.with(Options::new().with("reason", reason)));
            }
            read => read.map_err(|cause| self.board_error(text, cause))?,
        };
        let computed = match (computer, side) {
            (Some(player), Some(side)) if board.status() == Status::Turn(side) => {
                let seed = seed.unwrap_or(board.erased().seed());
                board
                    .erased()
                    .choose(&player, seed, &self.settings.limits)?
            }
            _ => None,
        };
        let chosen = given.or(computed.as_deref());
        let turn = board.erased().spielzug(side, chosen)?;
        let text = match self.narrator {
            Some(narrator) => narrator.turn(&board, chosen, &turn, self.viewer()?.or(side)),
            None => None,
        };
        let answer = Answer::Turn {
            board: turn.board.to_string(),
            played: turn.played,
            message: turn.message,
        };
        Ok(answer.with(turn.details).with_text(text))
    }

    fn status(&self, board: &str) -> Result<Reply, Error> {
        let board = self.board(board)?;
        let text = match self.narrator {
            Some(narrator) => narrator.ending(&board, self.viewer()?),
            None => None,
        };
        let reply = Answer::Status(board.named_status()).with(board.erased().figures());
        Ok(reply.with_text(text))
    }

    fn view(&self, board: &str, stone: &str) -> Result<Reply, Error> {
        let board = self.board(board)?;
        let side = self.side(stone)?;
        let text = self
            .narrator
            .and_then(|narrator| narrator.drawing(&board, side));
        let view = board.erased().view(side)?;
        Ok(Answer::View(view).alone().with_text(text))
    }

    fn choose(&self, view: &str, stone: &str) -> Result<Reply, Error> {
        let view = self.entry.game.read_view(view)?;
        let side = self.side(stone)?;
        let player = self.player()?;
        let seed = self.seed()?.unwrap_or(self.settings.seed);
        match view
            .choose(&player, side, seed, &self.settings.limits)
            .map_err(Error::syntax)?
        {
            Some(chosen) => Ok(Answer::Move(chosen).alone()),
            None => {
                let text = format!(
                    "the game is over, or {} is not to move",
                    stone.to_lowercase()
                );
                Err(Error::new(ErrorCode::NoMove, text))
            }
        }
    }

    fn solve(&self, board: &str) -> Result<Reply, Error> {
        let Scores { solve, outcome, .. } = self.scores()?;
        let limits = &self.settings.limits;
        let answer = if self.options.flag("outcome")? == Some(true) {
            Answer::Outcome(outcome(board, limits, self.style())?)
        } else {
            Answer::Score(solve(board, limits, self.style())?)
        };
        Ok(answer.alone())
    }

    fn analyze(&self, board: &str) -> Result<Reply, Error> {
        let scores = self.scores()?;
        let limits = &self.settings.limits;
        let answer = if self.options.flag("partial")? == Some(true) {
            Answer::Ranges((scores.analyze_partially)(board, limits, self.style())?)
        } else {
            Answer::Scores((scores.analyze)(board, limits, self.style())?)
        };
        Ok(answer.alone())
    }

    fn review(&self, board: &str, played: &str) -> Result<Reply, Error> {
        let Some(reviewer) = self.entry.review else {
            let is_reversed = self.options.flag("reversed")? == Some(true);
            let when = if is_reversed {
                " when it is reversed"
            } else {
                ""
            };
            let text = format!("{} has no review{when}", self.entry.name());
            return Err(Error::new(ErrorCode::UnknownGame, text));
        };
        let board = self.board(board)?;
        self.check_move(played)?;
        let style = self.style();
        let Some(review) = reviewer(
            &board,
            played,
            &self.settings.limits,
            style.unwrap_or_default(),
        )?
        else {
            let details = Options::new()
                .with("best", played)
                .with("loss", "0")
                .with("judged", "no");
            return Ok(Answer::Verdict(Verdict::Best).with(details));
        };
        let details = Options::new()
            .with("best", &review.best)
            .with("loss", &review.loss.to_string());
        let details = match review.certainty {
            Certainty::Exact => details,
            Certainty::Estimate => details.with("estimate", "yes"),
        };
        let text = style.and(Some(review.text));
        Ok(Answer::Verdict(review.verdict)
            .with(details)
            .with_text(text))
    }

    fn style(&self) -> Option<Style> {
        self.narrator.map(|narrator| narrator.style)
    }

    fn check_move(&self, word: &str) -> Result<(), Error> {
        let checked = self.entry.game.check_move(word);
        checked.map_err(|cause| Error::syntax(format!("MOVE: {cause}")))
    }

    fn side(&self, stone: &str) -> Result<Side, Error> {
        let side = self.entry.game.read_stone(stone);
        side.map_err(|cause| Error::syntax(format!("STONE: {cause}")))
    }

    /// The side to which sentences are addressed, if the request names one.
    fn viewer(&self) -> Result<Option<Side>, OptionError> {
        self.options
            .read("viewer", |stone| self.entry.game.read_stone(stone))
    }

    fn seed(&self) -> Result<Option<u64>, OptionError> {
        self.options.number("seed", 0..=u64::MAX)
    }

    fn player(&self) -> Result<String, OptionError> {
        let name = self
            .options
            .get("player")
            .or(self.settings.player.as_deref());
        self.entry
            .game
            .read_player(name)
            .map_err(|cause| OptionError::Value {
                key: "player",
                cause,
            })
    }

    /// The player that is to choose the move, if the request `asks` for that and may.
    fn computer(&self, asks: bool) -> Result<Option<String>, OptionError> {
        let may_ask = self.options.flag("computer")?.unwrap_or(true);
        if asks && may_ask {
            return self.player().map(Some);
        }
        // A wrong `player=` is always an error. The player of the settings may belong to another
        // game, which matters only if it has to move.
        if self.options.get("player").is_some() {
            self.player()?;
        }
        Ok(None)
    }

    fn scores(&self) -> Result<Scores, Error> {
        self.entry.scores.ok_or_else(|| {
            let entries = self.settings.registry.entries();
            let solved: Vec<&str> = entries
                .filter(|entry| entry.scores.is_some())
                .map(Entry::name)
                .collect();
            let text = match solved[..] {
                [only] => format!("only {only} has exact scores, not {}", self.entry.name()),
                _ => format!("{} has no exact scores", self.entry.name()),
            };
            Error::new(ErrorCode::UnknownGame, text)
        })
    }
}
