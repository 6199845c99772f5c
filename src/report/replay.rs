//! A recorded game as data for a page, with its sentences in every language.

use super::{
    explanation::{self, Output},
    game_list::ForfeitLine,
    replay_review::GameReview,
};
use crate::{
    contest::{
        BySeat, Fixture, Forfeit, Record, Seat,
        verify::{ReplayedLeg, ReplayedMove},
    },
    game::{Side, Status, registry::Position},
    text::{Style, Translated, WORDING},
};
use serde::Serialize;

#[derive(Serialize)]
pub struct Replay {
    game: String,
    id: String,
    players: BySeat<String>,
    winner: Option<Seat>,
    forfeits: Vec<ExplainedForfeit>,
    /// There are none if the rules were not at hand.
    legs: Vec<Leg>,
    pub review: Option<GameReview>,
}

#[derive(Serialize)]
struct ExplainedForfeit {
    #[serde(flatten)]
    line: ForfeitLine,
    /// Why the rules have refused its move, if that was the fault.
    refusal: Option<Translated>,
    last_words: Vec<Output>,
}

#[derive(Serialize)]
struct Leg {
    roles: [Role; 2],
    /// The first board, and then one for each move.
    scenes: Vec<Scene>,
    chapters: Vec<Chapter>,
    /// How it has ended. `None` if a forfeit has cut it short.
    conclusion: Option<Translated>,
}

/// Who has one side in a leg.
#[derive(Serialize)]
struct Role {
    stone: String,
    side: Translated,
    seat: Seat,
}

#[derive(Serialize)]
struct Scene {
    /// With its facts.
    board: String,
    /// On the move that has led here.
    commentary: Option<Translated>,
}

#[derive(Serialize)]
struct Chapter {
    title: Translated,
    /// How many moves of the leg come before it.
    start: usize,
}

impl Replay {
    pub fn new(record: &Record, legs: &[ReplayedLeg]) -> Replay {
        let last_board = legs.last().map(ReplayedLeg::last_board);
        let explained = |forfeit| ExplainedForfeit::new(forfeit, last_board);
        let leg = |(index, leg)| Leg::new(record, leg, index);
        Replay {
            game: record.game.clone(),
            id: record.fixture.to_string(),
            players: record.players.clone(),
            winner: record.winner,
            forfeits: record.forfeits().map(explained).collect(),
            legs: legs.iter().enumerate().map(leg).collect(),
            review: None,
        }
    }
}

impl ExplainedForfeit {
    fn new(forfeit: &Forfeit, last_board: Option<&Position>) -> ExplainedForfeit {
        let refusal = |style| explanation::refusal(&forfeit.fault, last_board?, style);
        ExplainedForfeit {
            line: ForfeitLine::of(forfeit),
            refusal: Translated::if_any(refusal),
            last_words: explanation::last_words(&forfeit.fault).collect(),
        }
    }
}

impl Leg {
    /// For the leg of the `record` that has this `index`.
    fn new(record: &Record, leg: &ReplayedLeg, index: usize) -> Leg {
        let name_of = |side| record.players[record.fixture.seat_of(side, index)].as_str();
        let names = Side::BOTH.map(name_of);
        let end = leg.last_board();
        let screen = end.erased().screen().filter(|_| end.status().is_over());
        Leg {
            roles: Side::BOTH.map(|side| role(side, end, record.fixture, index)),
            scenes: scenes(leg, name_of),
            chapters: chapters(leg),
            conclusion: Translated::if_any(|style| Some(screen?.conclusion(names, style))),
        }
    }
}

/// A judge names its second stone only in the course of a game, so the `last_board` is asked.
fn role(side: Side, last_board: &Position, fixture: Fixture, leg: usize) -> Role {
    Role {
        stone: last_board.erased().stone(side),
        side: side_name(last_board, side),
        seat: fixture.seat_of(side, leg),
    }
}

/// What a side is called. In a judge's game, that is its stone.
pub fn side_name(board: &Position, side: Side) -> Translated {
    Translated::new(|style| match board.erased().screen() {
        Some(screen) => screen.side_name(side, style),
        None => board.erased().stone(side),
    })
}

/// The text from which a page draws a board.
pub fn with_facts(board: &Position) -> String {
    format!("{board}{}", board.erased().facts().as_suffix())
}

fn scenes<'a>(leg: &ReplayedLeg, name_of: impl Fn(Side) -> &'a str) -> Vec<Scene> {
    let first = Scene {
        board: with_facts(&leg.start),
        commentary: None,
    };
    let after = |(before, made): (&Position, &ReplayedMove)| {
        let player = match before.status() {
            Status::Turn(side) => name_of(side),
            Status::Won(_) | Status::Draw => "",
        };
        let commentary = Translated::new(|style| commentary(before, made, player, style));
        Scene {
            board: with_facts(&made.board),
            commentary: Some(commentary),
        }
    };
    let later = leg.boards().zip(&leg.moves).map(after);
    [first].into_iter().chain(later).collect()
}

/// The game's own sentence on a move. A judge has none, so the move is named, with the judge's details.
fn commentary(before: &Position, made: &ReplayedMove, player: &str, style: Style) -> String {
    let screen = made.board.erased().screen();
    let own = screen.and_then(|screen| screen.commentary(before, &made.played, player, style));
    own.unwrap_or_else(|| {
        let played = format!("{}{}", made.played, made.details.as_suffix());
        WORDING.say_with(
            style,
            "default-played",
            &[("side", &player), ("move", &played)],
        )
    })
}

/// A chapter starts at each board whose title differs from that of the board before.
fn chapters(leg: &ReplayedLeg) -> Vec<Chapter> {
    let chapter_at = |(start, board): (usize, &Position)| {
        let title = Translated::if_any(|style| board.erased().screen()?.chapter(style))?;
        Some(Chapter { title, start })
    };
    let mut chapters = Vec::from_iter(leg.boards().enumerate().filter_map(chapter_at));
    chapters.dedup_by(|later, earlier| later.title == earlier.title);
    chapters
}
