//! Seeded damage to boards, views, content and records. FUZZ=N makes each test N times as long.

use crate::laws::random_game;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use spielzug::{Game, Limits, Status, Stop, Strategy, battleship, connect_four, mastermind, souls};

const PIECES: [&str; 24] = [
    "",
    "0",
    "1",
    "2",
    "3",
    "5",
    "9",
    "15",
    "255",
    "100000",
    "4294967295",
    "99999999999999999999",
    ",",
    "/",
    ":",
    "-",
    "r",
    "y",
    ".",
    "hidden",
    "none",
    "hit",
    "miss",
    "ä\u{0}",
];

/// Samples with one to three of their words, digits or signs replaced.
fn damaged(samples: Vec<String>, count: usize) -> impl Iterator<Item = String> {
    let mut rng = ChaCha8Rng::seed_from_u64(1998);
    let factor: usize = std::env::var("FUZZ").map_or(1, |factor| factor.parse().unwrap());
    (0..count * factor).map(move |_| {
        (0..rng.random_range(1..=3)).fold(samples.choose(&mut rng).unwrap().clone(), |text, _| {
            let start = text.floor_char_boundary(rng.random_range(0..=text.len()));
            // A changed digit most often leaves something that still reads.
            if let Some(digit) = text[start..]
                .find(|c: char| c.is_ascii_digit())
                .filter(|_| rng.random_bool(0.5))
            {
                return format!(
                    "{}{}{}",
                    &text[..start + digit],
                    rng.random_range(0..10),
                    &text[start + digit + 1..]
                );
            }
            let word = text[start..]
                .find(|c: char| !c.is_ascii_alphanumeric())
                .unwrap_or(0);
            let end = text.ceil_char_boundary(
                start + [0, 1, word, rng.random_range(0..20)][rng.random_range(0..4)],
            );
            let other = samples.choose(&mut rng).unwrap();
            let from = other.floor_char_boundary(rng.random_range(0..other.len()));
            let piece = if rng.random_bool(0.8) {
                PIECES.choose(&mut rng).unwrap()
            } else {
                &other[from..other.ceil_char_boundary(from + rng.random_range(0..12))]
            };
            format!("{}{piece}{}", &text[..start], &text[end..])
        })
    })
}

/// What still reads must print, read back the same, and be playable.
fn survives<G: Game>(rules: &[&str], count: usize) {
    let boards: Vec<G> = rules
        .iter()
        .flat_map(|rules| (0..3).flat_map(|seed| random_game(rules, seed)))
        .collect();
    let samples = boards
        .iter()
        .flat_map(|board| [board.to_string(), board.view(G::STONES[1]).to_string()])
        .collect();
    let (stop, mut read) = (Stop::new(), 0);
    stop.raise();
    let hurried = Limits::default().with_stop(stop);
    for text in damaged(samples, count) {
        if let Ok(board) = text.parse::<G>() {
            read += 1;
            assert_eq!(board.to_string().parse().as_ref(), Ok(&board), "{text}");
            if let Status::Turn(stone) = board.status() {
                let next = board
                    .play(
                        G::Computer::BEST
                            .choose(&board.view(stone), stone, 0, &hurried)
                            .expect(&text),
                    )
                    .expect(&text);
                assert_eq!(next.to_string().parse().as_ref(), Ok(&next), "{text}");
            }
        }
        if let Ok(view) = text.parse::<G::View>() {
            assert_eq!(view.to_string().parse().as_ref(), Ok(&view), "{text}");
            for stone in G::STONES {
                G::Computer::BEST.choose(&view, stone, 0, &hurried);
                G::describe(&view, stone, false);
            }
        }
    }
    assert!(read > count / 200, "only {read} boards were read");
}

#[test]
fn connect_four_boards() {
    survives::<connect_four::Board>(&["", "columns=4 rows=4", "columns=12 rows=9"], 20_000);
}

#[test]
fn mastermind_boards() {
    survives::<mastermind::Board>(
        &["", "pins=2 colors=2 guesses=1", "pins=3 colors=9"],
        20_000,
    );
}

#[test]
fn battleship_boards() {
    survives::<battleship::Board>(
        &[
            "size=5 fleet=3,2,1",
            "size=6 fleet=3,3,2 touching=allowed extra-shot=no",
        ],
        20_000,
    );
}

#[test]
fn souls_boards_and_content() {
    let file = include_str!("../v1/content.toml");
    survives::<souls::Board>(
        &[
            "",
            &format!("content={}", souls::Content::from_toml(file).unwrap()),
        ],
        20_000,
    );
    for content in
        damaged(vec![file.into()], 5000).flat_map(|text| souls::Content::from_toml(&text))
    {
        assert_eq!(content.to_string().parse().as_ref(), Ok(&content));
    }
}

#[test]
fn requests() {
    let hurried = Stop::new();
    hurried.raise();
    let settings =
        spielzug::protocol::Settings::default().with_limits(Limits::default().with_stop(hurried));
    let samples = include_str!("../v1/transcript.txt")
        .lines()
        .flat_map(|line| line.strip_prefix("> "))
        .map(String::from)
        .collect();
    for reply in
        damaged(samples, 10_000).flat_map(|line| spielzug::protocol::reply(&line, &settings))
    {
        assert!(
            reply.starts_with(['=', '?', '(']) && !reply.contains(char::is_control),
            "{reply}"
        );
    }
}

#[test]
#[cfg(feature = "cli")]
fn records() {
    let journals = ["connect4", "mastermind", "battleship", "souls"]
        .map(|game| std::fs::read_to_string(format!("tests/v1/{game}.jsonl")).unwrap());
    let file = tempfile::NamedTempFile::new().unwrap();
    for line in damaged(
        journals
            .iter()
            .flat_map(|journal| journal.lines())
            .map(String::from)
            .collect(),
        300,
    ) {
        std::fs::write(&file, &line).unwrap();
        let ran = crate::contests::replay(file.path(), &[]);
        assert!(matches!(ran.code, Some(0 | 1)), "{line}: {ran:?}");
    }
}
