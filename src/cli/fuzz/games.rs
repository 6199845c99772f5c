//! Requests, boards, Souls content, and what the terminal reads.

use super::{InputFile, Target, owned, texts};
use crate::{
    game::{Game, Limits, Options, Show, Side, Status, Stop, Strategy, chance, registry::Position},
    games::{battleship, connect_four, mastermind, souls},
    protocol::{self, Settings},
    text::Style,
    ui::terminal::Save,
};
use std::{str, sync::LazyLock};

pub const REQUESTS: Target = Target {
    name: "requests",
    samples: sample_requests,
    run: request,
};
pub const BOARDS: Target = Target {
    name: "boards",
    samples: || SAMPLE_BOARDS.iter().flat_map(board_and_view).collect(),
    run: board,
};
pub const CONTENT: Target = Target {
    name: "content",
    samples: || texts(&["tests/v1/content.toml"]),
    run: content,
};
pub const TERMINAL: Target = Target {
    name: "terminal",
    samples: || {
        let saves = texts(&["tests/v1/connect4.save", "tests/v1/souls.save"]);
        [
            saves,
            owned(&[
                "4", "1 3 2 5", "1,3", "b 3", "3b", "B3 down", "guard", "mana",
            ]),
        ]
        .concat()
    },
    run: typed_or_saved,
};

/// Each board of some random games.
static SAMPLE_BOARDS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let own_content = souls::Content::from_toml(&(CONTENT.samples)()[0]).expect("it is a sample");
    [
        random_game::<connect_four::Board>(""),
        random_game::<connect_four::Board>("columns=4 rows=4"),
        random_game::<connect_four::Board>("columns=12 rows=9"),
        random_game::<mastermind::Board>(""),
        random_game::<mastermind::Board>("pins=3 colors=9"),
        random_game::<battleship::Board>("size=5 fleet=3,2,1"),
        random_game::<battleship::Board>("size=6 fleet=3,3,2 touching=allowed extra-shot=no"),
        random_game::<souls::Board>(""),
        random_game::<souls::Board>(&format!("content={own_content}")),
    ]
    .concat()
});

fn random_game<G: Show>(rules: &str) -> Vec<Position> {
    let rules: Options = rules
        .split(' ')
        .filter_map(|rule| rule.split_once('='))
        .collect();
    let next = |board: &G| {
        board
            .play(chance::draw(0, board, &board.legal_moves())?)
            .ok()
    };
    std::iter::successors(G::start(&rules, 0).ok(), next)
        .map(Position::new)
        .collect()
}

fn board_and_view(board: &Position) -> [String; 2] {
    let view = board
        .erased()
        .view(Side::Second)
        .expect("a Rust game has views");
    [board.to_string(), view]
}

/// Under these, a search ends at once.
fn hurried() -> Limits {
    let stop = Stop::new();
    stop.raise();
    Limits::default().with_stop(stop)
}

fn sample_requests() -> Vec<String> {
    let transcripts = texts(&[
        "tests/v1/transcript.txt",
        "protocol/transcripts/review.txt",
        "protocol/transcripts/sentences.txt",
    ]);
    let lines = transcripts.iter().flat_map(|text| text.lines());
    lines
        .filter_map(|line| line.strip_prefix("> "))
        .map(String::from)
        .collect()
}

/// A reply is one line, whatever was asked.
fn request(bytes: &[u8]) -> bool {
    let settings = Settings::default().with_limits(hurried());
    let Some(reply) = protocol::reply(&String::from_utf8_lossy(bytes), &settings) else {
        return false;
    };
    assert!(
        reply.starts_with(['=', '?', '(']) && !reply.contains(char::is_control),
        "{reply}"
    );
    !reply.starts_with('?')
}

fn board(bytes: &[u8]) -> bool {
    let text = &String::from_utf8_lossy(bytes);
    let is_read = [
        board_of::<connect_four::Board>(text),
        board_of::<mastermind::Board>(text),
        board_of::<battleship::Board>(text),
        board_of::<souls::Board>(text),
    ];
    is_read.contains(&true)
}

/// What is read must print, read back the same, and be playable.
fn board_of<G: Show>(text: &str) -> bool {
    if let Ok(view) = text.parse::<G::View>() {
        assert_eq!(view.to_string().parse().as_ref(), Ok(&view));
        for stone in G::STONES {
            G::Computer::BEST.choose(&view, stone, 0, &hurried());
            G::describe(&view, stone, false);
        }
    }
    let Ok(board) = text.parse::<G>() else {
        return false;
    };
    assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
    if let Status::Turn(stone) = board.status() {
        let chosen = G::Computer::BEST.choose(&board.view(stone), stone, 0, &hurried());
        let next = board
            .play(chosen.expect("it has a move"))
            .expect("its move is legal");
        assert_eq!(next.to_string().parse().as_ref(), Ok(&next));
    }
    true
}

/// Content that is read fits into a board, on which a game can begin.
fn content(bytes: &[u8]) -> bool {
    let Ok(content) = souls::Content::from_toml(&String::from_utf8_lossy(bytes)) else {
        return false;
    };
    assert_eq!(content.to_string().parse().as_ref(), Ok(&content));
    let rules = Options::new().with("content", &content.to_string());
    let board = souls::Board::start(&rules, 0).expect("the content was accepted");
    board_of::<souls::Board>(&board.to_string())
}

/// What the terminal takes for a move is a legal one, and a save is written as it was read.
fn typed_or_saved(bytes: &[u8]) -> bool {
    const BOARDS_APART: usize = 7;
    let text = String::from_utf8_lossy(bytes);
    let mut is_accepted = false;
    for board in SAMPLE_BOARDS.iter().step_by(BOARDS_APART) {
        let screen = board.erased().screen().expect("a Rust game has a screen");
        if let Ok(chosen) = screen.read_legal_move(&text, Style::default()) {
            assert!(
                board
                    .play(&chosen)
                    .is_ok_and(|turn| turn.board.to_string() != board.to_string())
            );
            is_accepted = true;
        }
    }
    let file = InputFile::new("save", bytes);
    if let Ok(Some(save)) = Save::read(&file.path) {
        save.write(&file.path).expect("the disk has room");
        let again = Save::read(&file.path)
            .ok()
            .flatten()
            .expect("we have written it");
        assert_eq!((again.board, again.seed), (save.board, save.seed));
        is_accepted = true;
    }
    is_accepted
}
