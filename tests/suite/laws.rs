//! Helpers for the law suite, which each game's tests call.

use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use spielzug::{Game, Laws, Options};

/// `key=value` words as options.
pub fn rules(words: &str) -> Options {
    words
        .split_whitespace()
        .flat_map(|word| word.split_once('='))
        .collect()
}

/// Each board of a game of random legal moves.
pub fn random_game<G: Game>(words: &str, seed: u64) -> Vec<G> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut boards = vec![G::start(&rules(words), seed).unwrap()];
    while let Some(&chosen) = boards.last().unwrap().legal_moves().choose(&mut rng) {
        boards.push(boards.last().unwrap().play(chosen).unwrap());
    }
    boards
}

/// Checks `laws` on so many `games` under the rules that these `words` give.
pub fn hold<G: Game>(laws: &Laws<G>, words: &str, games: u64) {
    assert_eq!(
        laws.clone()
            .with_rules(rules(words))
            .with_games(games)
            .check(),
        Ok(())
    );
}
