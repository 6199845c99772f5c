//! What people are told. `souls/tests.rs` shows the fighters and their skills.

use crate::{
    game::{Game, Limits, Show},
    games::souls::{
        Board, Move, Stone,
        tests::{against_ogre, against_rat, play},
    },
    text::Style,
};

fn german() -> Style {
    Style::plain("de".parse().unwrap())
}

/// What the hero's player is told about a move that is no critical hit.
fn told(before: &Board, chosen: &str, style: Style) -> String {
    let after = play(before, chosen).board;
    let before = Board {
        seed: after.seed,
        ..before.clone()
    };
    let played = chosen.parse().unwrap();
    after.narrate(&before, played, Stone::Hero, style).unwrap()
}

#[test]
fn every_skill_is_named_even_if_it_does_nothing() {
    let cases = [
        (
            "intent:1",
            "1",
            "Squire uses Cut and deals 10 damage. Rat uses Cut and deals 14 damage.",
        ),
        (
            "health:50,100 monster-health:80,90 intent:4",
            "4",
            "Squire uses Mend and heals 15. Rat uses Mend and heals 10.",
        ),
        (
            "intent:4",
            "4",
            "Squire uses Mend, but heals nothing. Rat uses Mend, but heals nothing.",
        ),
        (
            "intent:4",
            "guard",
            "Squire guards, but blocks nothing. Rat uses Mend, but heals nothing.",
        ),
        (
            "intent:3",
            "3",
            "Squire uses Bolt and deals 20 damage. Bolt is interrupted.",
        ),
        (
            "health:5,100 intent:2",
            "guard",
            "Squire guards, and blocks 24 damage. Rat uses Cleave and deals 11 damage. Squire falls.",
        ),
        (
            "monster-health:5,90 intent:2",
            "1",
            "Squire uses Cut and deals 10 damage. Rat falls. Squire learns Gnaw.",
        ),
        (
            "monster-health:0,90",
            "power",
            "Squire raises Power to 20. Ogre bars the way.",
        ),
    ];
    for (changes, chosen, sentences) in cases {
        let board = against_rat(changes);
        assert_eq!(told(&board, chosen, Style::default()), sentences);
    }
}

#[test]
fn in_german_a_guard_says_who_takes_the_damage() {
    let board = against_rat("intent:2");
    let screen = board.draw(Stone::Hero, german());
    assert!(
        screen.contains("Deckung: du erleidest 11 Schaden"),
        "{screen}"
    );
    assert_eq!(
        told(&board, "guard", german()),
        "Knappe geht in Deckung und wehrt 24 Schaden ab. \
         Rat setzt Cleave ein und verursacht 11 Schaden."
    );
}

#[test]
fn a_hint_is_a_sentence_that_names_the_move() {
    let hint = |board: &Board, style| board.hint(Stone::Hero, &Limits::default(), style);
    let must_guard = against_ogre(
        "health:20,120 mana:0,6 monster-health:10,60 monster-mana:0,4 rage:0 intent:2",
    );
    assert_eq!(
        hint(&must_guard, german()),
        "Geh in dieser Runde in Deckung."
    );

    let must_kill = against_ogre("health:1,120 monster-health:22,60 intent:2");
    let kill = "Use Gnaw: it ends the fight.";
    assert_eq!(hint(&must_kill, Style::default()), kill);

    let must_interrupt = against_rat("health:5,100 mana:2,6 intent:3");
    let interrupt = "Use Bolt: it interrupts the monster.";
    assert_eq!(hint(&must_interrupt, Style::default()), interrupt);

    let levelling_up = against_rat("monster-health:0,90");
    let level_up = "Raise your Power for the fights ahead.";
    assert_eq!(hint(&levelling_up, Style::default()), level_up);
}

#[test]
fn an_onlooker_is_told_who_plays_the_fighter() {
    let comment = |before: Board, played: Move, player| {
        let after = before.play(played).unwrap();
        after.commentary(&before, played, player, Style::default())
    };
    assert_eq!(
        comment(against_ogre(""), Move::Skill(2), "south"),
        "Ogre (south) prepares Cleave, a heavy blow: 20 physical."
    );
    assert_eq!(
        comment(against_ogre("intent:1"), Move::Guard, "north"),
        "Squire (north) guards, and blocks 6 damage. Ogre uses Cut and deals 2 damage."
    );
}

#[test]
fn a_chapter_is_a_fight_with_its_victory() {
    let chapter = |board: Board| board.chapter(Style::default()).unwrap();
    assert_eq!(chapter(against_rat("")), "Fight 1 of 2: Rat");
    assert_eq!(
        chapter(against_rat("monster-health:0,90")),
        "Fight 1 of 2: Rat"
    );
    assert_eq!(chapter(against_ogre("")), "Fight 2 of 2: Ogre");
}
