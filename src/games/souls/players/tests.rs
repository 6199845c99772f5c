//! What the players choose. `souls/tests.rs` shows the fighters and their skills.

use super::{Computer, best_by, level_up};
use crate::{
    game::{Game, Limits, Options, Status, Stop, Strategy},
    games::souls::{
        Attribute, Board, Move, Stone,
        tests::{against_ogre, against_rat},
    },
};
use std::collections::BTreeSet;

fn choice(player: Computer, board: &Board, stone: Stone, seed: u64) -> Option<Move> {
    player.choose(&board.view(stone), stone, seed, &Limits::default())
}

/// Every move that `random` makes with some seed, in alphabetical order.
fn random_moves(board: &Board, stone: Stone) -> Vec<String> {
    let moves: BTreeSet<String> = (0..40)
        .map(|seed| {
            choice(Computer::Random, board, stone, seed)
                .unwrap()
                .to_string()
        })
        .collect();
    moves.into_iter().collect()
}

#[test]
fn random_picks_any_skill_that_it_can_pay_for_and_any_level_up() {
    let announcing = against_rat("monster-mana:2,5");
    assert_eq!(random_moves(&announcing, Stone::Monster), ["1", "3", "4"]);
    let answering = against_rat("mana:1,6 intent:1");
    assert_eq!(random_moves(&answering, Stone::Hero), ["1", "4"]);
    let levelling_up = against_rat("monster-health:0,90");
    assert_eq!(
        random_moves(&levelling_up, Stone::Hero),
        ["health", "mana", "power"]
    );
}

#[test]
fn no_player_moves_out_of_turn() {
    for player in [Computer::Random, Computer::Best] {
        assert_eq!(choice(player, &against_rat(""), Stone::Hero, 0), None);
        assert_eq!(
            choice(player, &against_rat("turn:61"), Stone::Monster, 0),
            None
        );
    }
}

#[test]
fn best_guards_against_a_blow_that_would_kill_it() {
    let board = against_ogre(
        "health:20,120 mana:0,6 monster-health:10,60 monster-mana:0,4 rage:0 intent:2",
    );
    assert_eq!(
        choice(Computer::Best, &board, Stone::Hero, 0),
        Some(Move::Guard)
    );
}

#[test]
fn best_as_the_monster_picks_the_skill_that_no_guard_survives() {
    // A guard leaves 11 of Cleave, but 19 of Bolt. Without mana, the hero cannot interrupt.
    // It is the last turn, so the monster gets no second chance.
    let board = against_rat("health:19,100 mana:0,6 turn:60");
    assert_eq!(
        choice(Computer::Best, &board, Stone::Monster, 0),
        Some(Move::Skill(3))
    );
}

#[test]
fn a_stopped_search_still_sees_the_end_of_the_turn() {
    let stop = Stop::new();
    stop.raise();
    let limits = Limits::default().with_stop(stop);
    let board = against_ogre("health:1,120 monster-health:22,60 intent:2");
    let chosen = Computer::Best.choose(&board.view(Stone::Hero), Stone::Hero, 0, &limits);
    assert_eq!(chosen, Some(Move::Skill(5)));
}

#[test]
fn a_stopped_level_up_plays_out_no_plan_and_still_chooses() {
    let view = against_rat("monster-health:0,90").view(Stone::Hero);
    let stop = Stop::new();
    assert!(level_up::value(&view, Attribute::Power, &stop) < 0.0);
    stop.raise();
    assert_eq!(level_up::value(&view, Attribute::Power, &stop), 0.0);
    assert!(level_up::best_choice(&view, &stop).is_some());
}

#[test]
fn best_hands_the_stop_signal_to_its_level_up() {
    let stop = Stop::new();
    stop.raise();
    let stopped = Limits::default().with_stop(stop);
    let differs_when_stopped = |seed: u64| {
        let mut board = Board::start(&Options::new(), seed).unwrap();
        while let Status::Turn(stone) = board.status() {
            let view = board.view(stone);
            let hasty = Computer::Best.choose(&view, stone, seed, &stopped).unwrap();
            let is_level_up = matches!(hasty, Move::LevelUp(_));
            if is_level_up && choice(Computer::Best, &board, stone, seed) != Some(hasty) {
                return true;
            }
            board = board.play(hasty).unwrap();
        }
        false
    };
    assert!((0..20).any(differs_when_stopped));
}

#[test]
fn of_equal_options_the_first_is_best() {
    let length = |word: &str| word.len() as f64;
    assert_eq!(best_by(["a", "bb", "cc", "d"], length), Some("bb"));
    assert_eq!(best_by(["a", "b"], |_| f64::NEG_INFINITY), Some("a"));
    assert_eq!(best_by([], length), None);
}
