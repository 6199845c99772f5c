//! The game as a library.

use nim::Nim;
use spielzug::{Game, Laws, Limits, Side, players::Search};

#[test]
fn the_laws_hold() -> Result<(), spielzug::BrokenLaw> {
    Laws::<Nim>::new()
        .with_moves(&["0-1", "1-0", "1-4", "4-1"])
        .with_players(&["random", "minimax:3", "best"])
        .check()
}

/// By Bouton's theorem, a side wins by leaving heaps whose sizes give 0 under exclusive or.
#[test]
fn the_search_wins_wherever_theory_says_it_can() {
    let boards = (0..4).flat_map(|a| (0..5).flat_map(move |b| (0..6).map(move |c| [a, b, c])));
    let winnable: Vec<[u8; 3]> = boards.filter(|[a, b, c]| a ^ b ^ c != 0).collect();
    assert_eq!(winnable.len(), 102);
    for [a, b, c] in winnable {
        let board: Nim = format!("{a},{b},{c}/first").parse().unwrap();
        let take = Search::Best.choose(&board, Side::First, 0, &Limits::default());
        let left = board.play(take.unwrap()).unwrap().to_string();
        let sizes = left.split([',', '/']).flat_map(str::parse::<u8>);
        assert_eq!(
            sizes.fold(0, |sum, size| sum ^ size),
            0,
            "{board} to {left}"
        );
    }
}
