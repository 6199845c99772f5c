//! What holds for every game.

use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use spielzug::{Game, Limits, Message, Options, Status, Strategy};
use std::hash::{BuildHasher, RandomState};

pub type Spielzug<G> = fn(
    &G,
    <G as Game>::Stone,
    Option<<G as Game>::Move>,
) -> (G, Option<<G as Game>::Move>, Message);

pub struct Laws<G: Game> {
    pub spielzug: Spielzug<G>,
    /// Legal and illegal moves.
    pub candidates: Vec<String>,
    pub players: &'static [&'static str],
}

/// `key=value` words as options.
pub fn rules(words: &str) -> Options {
    words
        .split_whitespace()
        .flat_map(|word| word.split_once('='))
        .fold(Options::new(), |rules, (key, value)| rules.with(key, value))
}

/// Each board of a game of random legal moves.
pub fn random_game<G: Game>(words: &str, seed: u64) -> Vec<G> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let next = |board: &G| Some(board.play(*board.legal_moves().choose(&mut rng)?).unwrap());
    std::iter::successors(Some(G::start(&rules(words), seed).unwrap()), next)
        .take(100_000)
        .collect()
}

impl<G: Game> Laws<G> {
    /// Checks every board of some random games.
    pub fn hold(&self, words: &str, games: u64) {
        for seed in 0..games {
            let boards = random_game::<G>(words, seed);
            assert!(
                !matches!(boards.last().unwrap().status(), Status::Turn(_)),
                "a game goes on for ever, or is stuck"
            );
            for (index, board) in boards.iter().enumerate() {
                let text = board.to_string();
                text_round_trips(board);
                self.legal_moves_are_the_accepted_ones(board);
                if index.is_multiple_of(boards.len().div_ceil(8)) || index + 1 == boards.len() {
                    self.players_are_pure_and_legal(board);
                }
                assert_eq!(board.to_string(), text, "the old board changed");
            }
        }
    }

    fn legal_moves_are_the_accepted_ones(&self, board: &G) {
        let legal = board.legal_moves();
        let candidates = self
            .candidates
            .iter()
            .map(|word| word.parse::<G::Move>().unwrap());
        for (chosen, stone) in candidates
            .chain(legal.iter().copied().take(50))
            .flat_map(|chosen| G::STONES.map(|stone| (chosen, stone)))
        {
            assert_eq!(chosen.to_string().parse(), Ok(chosen));
            let (next, played, message) = (self.spielzug)(board, stone, Some(chosen));
            assert_eq!(
                (self.spielzug)(board, stone, Some(chosen)),
                (next.clone(), played, message)
            );
            let outcome = match next.status() {
                Status::Turn(_) => Message::None,
                Status::Won(winner) if winner == stone => Message::Won,
                Status::Won(_) => Message::Lost,
                Status::Draw => Message::Draw,
            };
            match (board.status(), played) {
                (status, Some(played)) => assert!(
                    status == Status::Turn(stone)
                        && legal.contains(&played)
                        && message == outcome
                        && next != *board
                ),
                (Status::Turn(mover), None) if mover != stone => {
                    assert_eq!(message, Message::NotYourTurn)
                }
                (Status::Turn(_), None) => {
                    assert!(
                        !legal.contains(&chosen) && [4, 5].contains(&message.code()),
                        "{board} {chosen}"
                    )
                }
                (_, None) => assert!(message == outcome && legal.is_empty()),
            }
            assert!(played.is_some() || next == *board);
        }
    }

    fn players_are_pure_and_legal(&self, board: &G) {
        for stone in G::STONES {
            let (view, legal) = (board.view(stone), board.legal_moves());
            let reread = view.to_string().parse().unwrap();
            for player in self
                .players
                .iter()
                .map(|name| name.parse::<G::Computer>().unwrap())
            {
                let chosen = player.choose(&view, stone, board.seed(), &Limits::default());
                assert_eq!(
                    player.choose(&reread, stone, board.seed(), &Limits::default()),
                    chosen
                );
                assert_eq!(
                    chosen.is_some_and(|chosen| legal.contains(&chosen)),
                    board.status() == Status::Turn(stone),
                    "{player} {board}"
                );
                assert_eq!(chosen.is_some(), board.status() == Status::Turn(stone));
                if player == G::Computer::BEST {
                    assert_eq!((self.spielzug)(board, stone, None).1, chosen);
                }
            }
        }
    }
}

fn text_round_trips<G: Game>(board: &G) {
    let (text, hasher) = (board.to_string(), RandomState::new());
    let back: G = text
        .parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(
        (&back, back.to_string(), hasher.hash_one(&back)),
        (board, text.clone(), hasher.hash_one(board))
    );
    let views = G::STONES.map(|stone| board.view(stone));
    views
        .iter()
        .for_each(|view| assert_eq!(view.to_string().parse().as_ref(), Ok(view)));
    for token in views.iter().map(ToString::to_string).chain([text]) {
        assert!(
            token
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "./,:+-_%@".contains(c)),
            "{token} is not safe in a shell"
        );
    }
}
