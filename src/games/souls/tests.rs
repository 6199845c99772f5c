//! The rules and the notation, on a small campaign.
//!
//! A test gives a board by the parts in which it differs from the start of a fight, and a move's
//! result by the parts that the move changes.

use super::{
    Attribute, Board, Computer, Content, Fraction, Monster, MonsterKind, Move, Player, Skill,
    SkillKind, Stone, View,
    rules::{Gauge, Name},
    spielzug,
};
use crate::{
    game::{BoardError, Game, Message, Options, Status, ViewRules, chance},
    text::{Language, joined},
};
use std::sync::LazyLock;

/// | skill | mana | the Squire's | the Rat's | the Ogre's |
/// |---|---|---|---|---|
/// | 1 Cut, physical | 0 | 10 | 14 | 8 |
/// | 2 Cleave, physical | 3 | 25 | 35 | 20 |
/// | 3 Bolt, sorcery | 2 | 20 | 28 | |
/// | 4 Mend, miracle | 1 | 15 | 21 | |
const CONTENT_FILE: &str = r#"
campaign = ["Rat", "Ogre"]
skill = [
    { name = "Cut", kind = "physical", power_scaling = 1 },
    { name = "Cleave", kind = "physical", power_scaling = 2.5, mana_cost = 3 },
    { name = "Bolt", kind = "sorcery", power_scaling = 2, mana_cost = 2 },
    { name = "Mend", kind = "miracle", power_scaling = 1.5, mana_cost = 1 },
    { name = "Gnaw", kind = "physical", power_scaling = 3, mana_cost = 6 },
]

[[class]]
name = "Squire"
german = "Knappe"
power = 10
max_health = 100
max_mana = 6
skills = ["Cut", "Cleave", "Bolt", "Mend"]
level_up = { health = 20, power = 10, mana = 4 }

[[monster]]
name = "Rat"
power = 14
max_health = 90
max_mana = 5
skills = ["Cut", "Cleave", "Bolt", "Mend"]
poise = 20
regain = 1
reward = "Gnaw"

[[monster]]
name = "Ogre"
kind = "boss"
power = 8
max_health = 60
max_mana = 4
skills = ["Cut", "Cleave"]
armour = 25
ward = 60
rage_turns = 2
"#;

static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::from_toml(CONTENT_FILE).unwrap());

const RAT_FIGHT: &str = "seed:0 class:Squire route:1,2 fight:1 \
    power:10 health:100,100 mana:6,6 riposte:0 \
    monster-health:90,90 monster-mana:5,5 rage:none turn:1 intent:none";

/// The Squire has raised its health, and has learned Gnaw as its fifth skill.
const OGRE_FIGHT: &str = "seed:0 class:Squire route:1,2 fight:2 \
    power:10 health:120,120 mana:6,6 riposte:0 \
    monster-health:60,60 monster-mana:4,4 rage:none turn:1 intent:none";

/// Reads the board that has the parts of `start`, except for those in `changes`.
fn read(start: &str, changes: &str) -> Result<Board, BoardError> {
    let name = |part: &str| part.split_once(':').unwrap().0.to_owned();
    let mut parts: Vec<&str> = start.split_whitespace().collect();
    for change in changes.split_whitespace() {
        let index = parts.iter().position(|part| name(part) == name(change));
        parts[index.unwrap()] = change;
    }
    format!("content:{}/{}", *CONTENT, parts.join("/")).parse()
}

pub fn against_rat(changes: &str) -> Board {
    read(RAT_FIGHT, changes).unwrap()
}

pub fn against_ogre(changes: &str) -> Board {
    read(OGRE_FIGHT, changes).unwrap()
}

fn pairs(facts: &[(&str, String)]) -> String {
    let pairs = facts.iter().map(|(key, value)| format!("{key}={value}"));
    joined(pairs, " ")
}

/// What a move did.
pub struct Played {
    pub board: Board,
    /// The parts of the board's text that have changed.
    changes: String,
    /// The protocol's details.
    details: String,
}

fn play_with_seed(before: &Board, chosen: &str, seed: u64) -> Played {
    let run = before.run.clone();
    let before = Board { seed, run };
    let chosen = chosen.parse().unwrap();
    let board = before.play(chosen).unwrap();
    let old_text = before.to_string();
    let new_text = board.to_string();
    let changed_parts = old_text
        .split('/')
        .zip(new_text.split('/'))
        .filter(|(old, new)| old != new)
        .map(|(_, new)| new);
    Played {
        changes: joined(changed_parts, " "),
        details: pairs(&board.details(&before, chosen)),
        board,
    }
}

/// Plays a move with the first seed for which it is `critical`, or is not.
fn play_with_luck(before: &Board, chosen: &str, critical: bool) -> Played {
    (0..100)
        .map(|seed| play_with_seed(before, chosen, seed))
        .find(|played| played.details.contains("critical") == critical)
        .unwrap()
}

pub fn play(before: &Board, chosen: &str) -> Played {
    play_with_luck(before, chosen, false)
}

fn refusal(board: &Board, chosen: &str) -> Message {
    board.play(chosen.parse().unwrap()).unwrap_err()
}

fn legal_moves(board: &Board) -> String {
    joined(board.legal_moves(), " ")
}

fn fraction(text: &str) -> Fraction {
    text.parse().unwrap()
}

mod start {
    use super::*;

    #[test]
    fn a_run_starts_with_the_first_monster_to_move() {
        let board = Board::new(CONTENT.clone(), "squire", 7).unwrap();
        assert_eq!(board, against_rat("seed:7"));
        assert_eq!(board.seed(), 7);
        assert_eq!(board.hero().name(), "Squire");
        assert_eq!(board.monster().name(), "Rat");
        assert_eq!(board.status(), Status::Turn(Stone::Monster));
    }

    #[test]
    fn the_rules_choose_class_and_content() {
        let hero = |rules: Options| Board::start(&rules, 1).unwrap().hero().name().to_owned();
        assert_eq!(hero(Options::new()), "Knight");
        assert_eq!(hero(Options::new().with("class", "cleric")), "Cleric");
        assert_eq!(
            hero(Options::new().with("content", &CONTENT.to_string())),
            "Squire"
        );
    }

    #[test]
    fn an_unknown_class_or_rule_is_refused() {
        let error = |key, value| {
            let rules = Options::new().with(key, value);
            Board::start(&rules, 1).unwrap_err().to_string()
        };
        assert_eq!(
            error("class", "baker"),
            "class: 'baker' is not a class (knight, sorcerer, cleric, deprived)"
        );
        assert_eq!(
            error("clas", "knight"),
            "unknown option 'clas'; did you mean 'class'?"
        );
    }

    fn routes(campaign: &str) -> Vec<String> {
        let file = CONTENT_FILE.replace(r#"["Rat", "Ogre"]"#, campaign);
        let content = Content::from_toml(&file).unwrap();
        let route = |seed| {
            let board = Board::new(content.clone(), "squire", seed).unwrap();
            joined(board.run.route().map(|monster| monster.name()), " ")
        };
        let mut routes: Vec<String> = (0..20).map(route).collect();
        routes.sort();
        routes.dedup();
        routes
    }

    #[test]
    fn a_monster_comes_twice_in_a_row_only_if_there_is_no_other() {
        assert_eq!(
            routes("[['Rat', 'Ogre'], ['Rat', 'Ogre']]"),
            ["Ogre Rat", "Rat Ogre"]
        );
        assert_eq!(routes("['Ogre', 'Ogre']"), ["Ogre Ogre"]);
    }
}

mod turn {
    use super::*;

    #[test]
    fn the_monster_pays_when_it_announces() {
        let played = play(&against_rat(""), "2");
        assert_eq!(played.changes, "monster-mana:2,5 intent:2");
        assert_eq!(played.details, "intent=physical amount=35");
        assert_eq!(played.board.run.intent().unwrap().name(), "Cleave");
        assert_eq!(played.board.status(), Status::Turn(Stone::Hero));
    }

    #[test]
    fn both_sides_hit_and_the_monster_regains_mana() {
        let played = play(&against_rat("monster-mana:2,5 turn:3 intent:1"), "2");
        assert_eq!(
            played.changes,
            "health:86,100 mana:3,6 monster-health:65,90 monster-mana:3,5 turn:4 intent:none"
        );
        assert_eq!(played.details, "dealt=25 taken=14");
        assert_eq!(played.board.run.intent(), None);
        assert_eq!(played.board.status(), Status::Turn(Stone::Monster));
    }

    #[test]
    fn armour_and_ward_reduce_hits_but_no_healing() {
        let board = against_ogre("health:50,120 intent:1");
        assert_eq!(play(&board, "2").details, "dealt=18 taken=8");
        assert_eq!(play(&board, "3").details, "dealt=8 taken=8");
        assert_eq!(play(&board, "4").details, "healed=15 taken=8");
    }

    #[test]
    fn a_critical_hit_adds_half_of_the_skill_but_nothing_of_the_riposte() {
        let played = play_with_luck(&against_rat("riposte:6 intent:1"), "2", true);
        assert_eq!(played.details, "dealt=43 taken=14 critical=yes");
    }

    #[test]
    fn the_seed_decides_which_hits_are_critical() {
        let board = against_rat("intent:1");
        let is_critical = |&seed: &u64| {
            play_with_seed(&board, "1", seed)
                .details
                .contains("critical")
        };
        let seeds: Vec<u64> = (0..20).filter(is_critical).collect();
        assert_eq!(seeds, [2, 5]);
    }

    #[test]
    fn a_healing_stops_at_the_maximum_and_keeps_the_riposte() {
        let played = play(&against_rat("health:94,100 riposte:3 intent:1"), "4");
        assert_eq!(played.changes, "health:86,100 mana:5,6 turn:2 intent:none");
        assert_eq!(played.details, "healed=6 taken=14");
    }

    #[test]
    fn the_monster_heals_after_the_hit() {
        let played = play(&against_rat("monster-health:50,90 intent:4"), "1");
        assert_eq!(played.changes, "monster-health:61,90 turn:2 intent:none");
        assert_eq!(played.details, "dealt=10 monster-healed=21");
        assert_eq!(
            play(&against_rat("intent:4"), "1").details,
            "dealt=10 monster-healed=10"
        );
    }

    #[test]
    fn a_guard_blocks_two_thirds_of_a_physical_blow() {
        let played = play(&against_rat("mana:2,6 intent:2"), "guard");
        assert_eq!(
            played.changes,
            "health:89,100 mana:3,6 riposte:6 turn:2 intent:none"
        );
        assert_eq!(played.details, "blocked=24 taken=11");
    }

    #[test]
    fn a_guard_blocks_one_third_of_a_sorcery() {
        let played = play(&against_rat("mana:2,6 intent:3"), "guard");
        assert_eq!(
            played.changes,
            "health:81,100 mana:3,6 riposte:2 turn:2 intent:none"
        );
        assert_eq!(played.details, "blocked=9 taken=19");
    }

    #[test]
    fn a_guard_gains_no_mana_from_a_free_blow_or_a_healing() {
        let free_blow = play(&against_rat("mana:2,6 intent:1"), "guard");
        assert_eq!(
            free_blow.changes,
            "health:96,100 riposte:2 turn:2 intent:none"
        );
        let healing = play(&against_rat("mana:2,6 intent:4"), "guard");
        assert_eq!(healing.changes, "turn:2 intent:none");
    }

    #[test]
    fn the_best_guard_counts_and_the_next_hit_uses_it_up() {
        let board = against_rat("riposte:6 intent:1");
        assert_eq!(
            play(&board, "guard").changes,
            "health:96,100 turn:2 intent:none"
        );
        assert_eq!(
            play(&board, "1").changes,
            "health:86,100 riposte:0 monster-health:74,90 turn:2 intent:none"
        );
    }

    #[test]
    fn a_hit_as_high_as_the_poise_interrupts_a_sorcery_or_a_healing() {
        let details = |changes, chosen| play(&against_rat(changes), chosen).details;
        assert_eq!(details("intent:3", "3"), "dealt=20 interrupted=yes");
        assert_eq!(details("intent:4", "2"), "dealt=25 interrupted=yes");
        assert_eq!(details("riposte:9 intent:3", "1"), "dealt=19 taken=28");
        assert_eq!(details("intent:2", "2"), "dealt=25 taken=35");
    }

    #[test]
    fn a_monster_without_poise_is_never_interrupted() {
        let content = Content::from_toml(&CONTENT_FILE.replace("poise = 20", "")).unwrap();
        let start = Board::new(content, "squire", 0).unwrap();
        let announced = play(&start, "3").board;
        assert_eq!(play(&announced, "2").details, "dealt=25 taken=28");
    }

    #[test]
    fn a_boss_rages_after_the_turn_that_leaves_it_a_third_of_its_health() {
        let played = play(&against_ogre("monster-health:27,60 intent:1"), "1");
        assert_eq!(
            played.changes,
            "health:112,120 monster-health:20,60 rage:2 turn:2 intent:none"
        );
        assert_eq!(played.details, "dealt=7 taken=8 rage=yes");

        let one_more = against_ogre("monster-health:28,60 intent:1");
        assert_eq!(play(&one_more, "1").details, "dealt=7 taken=8");
        let no_boss = against_rat("monster-health:11,90 intent:1");
        assert_eq!(play(&no_boss, "1").details, "dealt=10 taken=14");
    }

    #[test]
    fn rage_doubles_power_runs_down_and_never_returns() {
        let announced = play(&against_ogre("monster-health:20,60 rage:1"), "1");
        assert_eq!(announced.details, "intent=physical amount=16");
        assert_eq!(
            play(&announced.board, "1").changes,
            "health:104,120 monster-health:13,60 rage:0 turn:2 intent:none"
        );
        assert_eq!(
            play(&against_ogre("monster-health:20,60 rage:0 intent:1"), "1").changes,
            "health:112,120 monster-health:13,60 turn:2 intent:none"
        );
    }
}

mod progress {
    use super::*;

    #[test]
    fn a_fallen_monster_does_not_strike_and_the_hero_levels_up() {
        let before = against_rat("health:1,100 monster-health:10,90 intent:2");
        assert_eq!(before.run.fights_won(), 0);
        assert!(!before.run.is_levelling_up());

        let played = play(&before, "1");
        assert_eq!(played.changes, "monster-health:0,90 intent:none");
        assert_eq!(played.details, "dealt=10 slain=yes");
        assert_eq!(played.board.run.fights_won(), 1);
        assert!(played.board.run.is_levelling_up());
        assert_eq!(played.board.status(), Status::Turn(Stone::Hero));
    }

    #[test]
    fn a_level_up_raises_one_attribute_and_starts_the_next_fight() {
        let won = against_rat("health:9,100 mana:0,6 riposte:2 monster-health:0,90 turn:7");
        let after = |choice| play(&won, choice).board;
        assert_eq!(after("health"), against_ogre("health:120,120"));
        assert_eq!(after("power"), against_ogre("health:100,100 power:20"));
        assert_eq!(after("mana"), against_ogre("health:100,100 mana:10,10"));
        assert_eq!(play(&won, "mana").details, "level=2");

        let next = after("mana");
        assert_eq!(next.monster().name(), "Ogre");
        let skills = next.hero().skill_set().map(Skill::name);
        assert_eq!(joined(skills, " "), "Cut Cleave Bolt Mend Gnaw");
    }

    #[test]
    fn the_hero_wins_when_the_last_monster_falls() {
        let before = against_ogre("health:33,120 monster-health:7,60 turn:60 intent:1");
        assert_eq!(before.figures(), []);
        let end = play(&before, "1").board;
        assert_eq!(end.status(), Status::Won(Stone::Hero));
        assert!(!end.run.is_levelling_up());
        assert_eq!(end.figures(), [("fights", 2), ("health", 33)]);
        assert_eq!(end.merit(), Some([2, 33]));
    }

    #[test]
    fn the_monster_wins_when_the_hero_falls_even_in_the_last_turn() {
        let end = play(&against_ogre("health:8,120 turn:60 intent:1"), "1").board;
        assert_eq!(end.status(), Status::Won(Stone::Monster));
        assert_eq!(end.figures(), [("fights", 1), ("health", 0)]);
    }

    #[test]
    fn sixty_turns_without_a_winner_are_a_draw() {
        let status_after = |changes| play(&against_rat(changes), "1").board.status();
        assert_eq!(
            status_after("turn:59 intent:1"),
            Status::Turn(Stone::Monster)
        );
        assert_eq!(status_after("turn:60 intent:1"), Status::Draw);
    }
}

mod moves {
    use super::*;

    #[test]
    fn the_legal_moves_are_those_that_the_mover_can_pay_for() {
        assert_eq!(legal_moves(&against_rat("monster-mana:2,5")), "1 3 4");
        assert_eq!(legal_moves(&against_rat("mana:1,6 intent:1")), "1 4 guard");
        assert_eq!(
            legal_moves(&against_rat("monster-health:0,90")),
            "health power mana"
        );
        assert_eq!(legal_moves(&against_rat("health:0,100")), "");
    }

    #[test]
    fn a_skill_needs_its_mana() {
        assert_eq!(
            refusal(&against_rat("monster-mana:2,5"), "2"),
            Message::UsedUp
        );
        assert_eq!(
            refusal(&against_rat("mana:2,6 intent:1"), "2"),
            Message::UsedUp
        );
        let just_enough = against_rat("mana:3,6 intent:1");
        assert_eq!(play(&just_enough, "2").board.hero().mana(), 0);
    }

    #[test]
    fn a_move_must_exist_and_fit_the_phase() {
        let cases = [
            ("intent:none", ["0", "5", "guard", "power"]),
            ("intent:1", ["0", "-1", "5", "power"]),
            ("monster-health:0,90", ["0", "1", "5", "guard"]),
        ];
        for (changes, moves) in cases {
            for chosen in moves {
                let message = refusal(&against_rat(changes), chosen);
                assert_eq!(message, Message::NoSuchMove, "{chosen} with {changes}");
            }
        }
    }

    #[test]
    fn nobody_moves_after_the_end() {
        assert_eq!(
            refusal(&against_rat("health:0,100"), "1"),
            Message::NotYourTurn
        );
        assert_eq!(refusal(&against_rat("turn:61"), "1"), Message::NotYourTurn);
    }

    #[test]
    fn spielzug_plays_a_given_move_refuses_a_wrong_one_and_chooses_its_own() {
        let start = against_rat("");
        let cleave = Some(Move::Skill(2));
        let announced = against_rat("monster-mana:2,5 intent:2");
        assert_eq!(
            spielzug(&start, Stone::Monster, cleave),
            (announced, cleave, Message::None)
        );

        let refused = spielzug(&start, Stone::Monster, Some(Move::Guard));
        assert_eq!(refused, (start, None, Message::NoSuchMove));

        // Only Gnaw is sure to deal 22 through the armour, and the hero has no second chance.
        let last_chance = against_ogre("health:1,120 monster-health:22,60 intent:2");
        let (end, played, message) = spielzug(&last_chance, Stone::Hero, None);
        assert_eq!((played, message), (Some(Move::Skill(5)), Message::Won));
        assert_eq!(end.monster().health(), 0);
    }

    #[test]
    fn the_text_of_the_movers_view_gives_the_status_and_the_moves_of_the_board() {
        let view_of = |board: &Board, stone| board.view(stone).to_string().parse::<View>().unwrap();
        for seed in 0..5 {
            let chance = &mut chance::chance(seed, "test");
            let mut board = Board::new(CONTENT.clone(), "squire", seed).unwrap();
            while let Status::Turn(stone) = board.status() {
                let view = view_of(&board, stone);
                assert_eq!(Board::status_of(&view), Status::Turn(stone));
                let moves = Board::legal_moves_of(&view);
                assert_eq!(moves, board.legal_moves());
                board = board.play(chance::pick(chance, &moves).unwrap()).unwrap();
            }
            assert_eq!(
                Board::status_of(&view_of(&board, Stone::Hero)),
                board.status()
            );
        }
    }
}

mod describe {
    use super::*;

    fn describe(board: &Board) -> Vec<(&'static str, String)> {
        Board::describe(&board.run, Stone::Hero, false)
    }

    /// The facts that follow the six which every view has.
    fn extra_facts(changes: &str) -> String {
        pairs(&describe(&against_rat(changes))[6..])
    }

    #[test]
    fn every_view_has_the_names_and_the_current_figures() {
        assert_eq!(
            pairs(&describe(&against_ogre("rage:1"))),
            "classes=Squire:Knappe route=Rat:Rat:common,Ogre:Ogre:boss hero=Squire:Knappe \
             traits=25:60:0:0 \
             skills=Cut:Cut:physical:7:0,Cleave:Cleave:physical:18:3,Bolt:Bolt:sorcery:8:2,\
             Mend:Mend:miracle:15:1,Gnaw:Gnaw:physical:22:6 \
             monster-skills=Cut:Cut:physical:16:0,Cleave:Cleave:physical:40:3"
        );
    }

    #[test]
    fn after_an_announcement_each_answer_has_its_outcome() {
        assert_eq!(
            extra_facts("health:25,100 mana:2,6 monster-health:25,90 intent:3"),
            "outcomes=falls,kills,interrupts,none,none guard=19:1:2"
        );
        assert_eq!(
            extra_facts("intent:2"),
            "outcomes=none,none,none,none,none guard=11:0:6"
        );
    }

    #[test]
    fn after_a_fight_each_level_up_has_its_gain() {
        assert_eq!(extra_facts("monster-health:0,90"), "level-up=20:10:4");
    }
}

mod notation {
    use super::*;

    const BOARD: &str = "content:v1/seed:1/class:Knight/route:1,2,4,5,6,8,9,11,12,14/fight:3\
        /power:14/health:60,118/mana:2,8/riposte:3\
        /monster-health:40,130/monster-mana:4,8/rage:1/turn:5/intent:2";

    #[test]
    fn a_board_and_its_view_are_read_and_written() {
        let board: Board = BOARD.parse().unwrap();
        assert_eq!(board.to_string(), BOARD);
        assert_eq!(BOARD.to_uppercase().parse(), Ok(board.clone()));

        let view_text = BOARD.replace("/seed:1", "");
        let view = board.view(Stone::Hero);
        assert_eq!(view.to_string(), view_text);
        assert_eq!(view_text.parse(), Ok(view.clone()));
        assert_eq!(view.hero().level(), 3);
        assert_eq!(view.monster().name(), "The Ferryman");
        assert_eq!(view.route().len(), 10);
    }

    #[test]
    fn a_view_is_no_board_and_a_board_is_no_view() {
        let at = "content:v1/s".len();
        let error = BoardError::unreadable(at, "a view as 'view souls' writes it");
        assert_eq!(BOARD.parse::<View>(), Err(error));
        let error = BoardError::unreadable(at, "a board as 'new souls' writes it");
        assert_eq!(BOARD.replace("/seed:1", "").parse::<Board>(), Err(error));
    }

    #[test]
    fn moves_and_stones_are_read_and_written() {
        let moves = [
            ("12", Move::Skill(12)),
            ("guard", Move::Guard),
            ("health", Move::LevelUp(Attribute::Health)),
            ("power", Move::LevelUp(Attribute::Power)),
            ("mana", Move::LevelUp(Attribute::Mana)),
        ];
        for (text, chosen) in moves {
            assert_eq!(chosen.to_string(), text);
            assert_eq!(text.to_uppercase().parse(), Ok(chosen));
        }
        assert_eq!("-3".parse(), Ok(Move::Skill(0)));
        assert_eq!("flee".parse::<Move>().unwrap_err().word(), "flee");
        assert_eq!("Hero".parse(), Ok(Stone::Hero));
        assert_eq!(Stone::Monster.to_string(), "monster");
    }

    #[test]
    fn an_impossible_board_has_its_reason() {
        let cases = [
            (RAT_FIGHT, "class:Baker", "no-such-class"),
            (RAT_FIGHT, "route:1", "route-is-not-one-of-the-campaign"),
            (RAT_FIGHT, "route:1,2,2", "route-is-not-one-of-the-campaign"),
            (RAT_FIGHT, "route:1,1", "route-is-not-one-of-the-campaign"),
            (RAT_FIGHT, "route:0,2", "route-is-not-one-of-the-campaign"),
            (RAT_FIGHT, "fight:0", "no-such-fight"),
            (RAT_FIGHT, "fight:3", "no-such-fight"),
            (RAT_FIGHT, "fight:2", "no-level-ups-give-this-hero"),
            (RAT_FIGHT, "power:9", "no-level-ups-give-this-hero"),
            (RAT_FIGHT, "power:11", "no-level-ups-give-this-hero"),
            (RAT_FIGHT, "power:20", "no-level-ups-give-this-hero"),
            (OGRE_FIGHT, "mana:10,10", "no-level-ups-give-this-hero"),
            (
                RAT_FIGHT,
                "monster-health:90,91",
                "monster-differs-from-the-content",
            ),
            (
                RAT_FIGHT,
                "monster-mana:5,6",
                "monster-differs-from-the-content",
            ),
            (
                RAT_FIGHT,
                "health:101,100",
                "health-or-mana-above-its-maximum",
            ),
            (RAT_FIGHT, "mana:7,6", "health-or-mana-above-its-maximum"),
            (
                RAT_FIGHT,
                "monster-health:91,90",
                "health-or-mana-above-its-maximum",
            ),
            (
                RAT_FIGHT,
                "monster-mana:6,5",
                "health-or-mana-above-its-maximum",
            ),
            (RAT_FIGHT, "rage:0", "rage-out-of-range"),
            (OGRE_FIGHT, "rage:3", "rage-out-of-range"),
            (OGRE_FIGHT, "riposte:41", "riposte-out-of-range"),
            (RAT_FIGHT, "turn:0", "turn-out-of-range"),
            (RAT_FIGHT, "turn:62", "turn-out-of-range"),
            (
                RAT_FIGHT,
                "monster-health:0,90 turn:61",
                "turn-out-of-range",
            ),
            (
                RAT_FIGHT,
                "health:0,100 monster-health:0,90",
                "both-sides-have-fallen",
            ),
            (RAT_FIGHT, "intent:0", "intent-out-of-range"),
            (RAT_FIGHT, "intent:5", "intent-out-of-range"),
            (RAT_FIGHT, "health:0,100 intent:1", "intent-out-of-range"),
            (
                RAT_FIGHT,
                "monster-health:0,90 intent:1",
                "intent-out-of-range",
            ),
            (RAT_FIGHT, "turn:61 intent:1", "intent-out-of-range"),
        ];
        for (start, changes, reason) in cases {
            assert_eq!(
                read(start, changes),
                Err(BoardError::impossible(reason)),
                "{changes}"
            );
        }
    }

    #[test]
    fn the_highest_values_are_still_possible() {
        for changes in [
            "rage:2",
            "riposte:40",
            "turn:61",
            "monster-health:0,60 turn:60",
        ] {
            assert_eq!(read(OGRE_FIGHT, changes).err(), None, "{changes}");
        }
    }
}

mod values {
    use super::*;

    fn cleave() -> Skill {
        Skill::new("Cleave", SkillKind::Physical, fraction("1.5"), 2)
    }

    fn wanderer() -> Player {
        Player::new("Wanderer", 10, 50, 8)
    }

    fn figures(player: &Player) -> String {
        format!(
            "level {}, power {}, health {}/{}, mana {}/{}",
            player.level(),
            player.power(),
            player.health(),
            player.max_health(),
            player.mana(),
            player.max_mana()
        )
    }

    #[test]
    fn a_fraction_is_in_lowest_terms() {
        let cases = [
            ("6/4", "3/2"),
            ("0/7", "0/1"),
            ("3", "3/1"),
            ("2.0", "2/1"),
            ("2.05", "41/20"),
            ("1.500000000000", "3/2"),
        ];
        for (text, lowest_terms) in cases {
            assert_eq!(fraction(text).to_string(), lowest_terms);
        }
    }

    #[test]
    fn some_words_are_no_fraction() {
        for text in [
            "",
            "1/0",
            "0/0",
            "1.",
            ".5",
            "1,5",
            "-1",
            "0.0000000001",
            "999999999.5",
        ] {
            assert_eq!(text.parse::<Fraction>().ok(), None, "{text}");
        }
    }

    #[test]
    fn a_fraction_of_a_number_is_rounded_down_and_never_overflows() {
        assert_eq!(fraction("2/3").of(10), 6);
        assert_eq!(fraction("2/3").of(u32::MAX), u32::MAX / 3 * 2);
        assert_eq!(fraction("3/2").of(u32::MAX), u32::MAX);
    }

    #[test]
    fn a_gauge_knows_how_full_it_is() {
        let gauge = Gauge { value: 3, max: 12 };
        assert_eq!(gauge.missing(), 9);
        assert_eq!(gauge.share(), 0.25);
        assert_eq!(Gauge::full(0).share(), 0.0);
    }

    #[test]
    fn a_name_has_a_form_for_each_language() {
        let name = Name::new("Squire", "Knappe");
        assert_eq!(name.in_language(Language::ENGLISH), "Squire");
        assert_eq!(name.in_language("de".parse().unwrap()), "Knappe");
    }

    #[test]
    fn a_skill_keeps_what_it_was_given() {
        let skill = cleave();
        assert_eq!(skill.name(), "Cleave");
        assert_eq!(skill.kind(), SkillKind::Physical);
        assert_eq!(skill.power_scaling(), fraction("3/2"));
        assert_eq!(skill.mana_cost(), 2);
        assert_eq!(skill.amount(7), 10);
    }

    #[test]
    fn a_player_loses_and_regains_health_and_mana_within_bounds() {
        assert_eq!(
            figures(&wanderer()),
            "level 1, power 10, health 50/50, mana 8/8"
        );
        let worn = wanderer().receive_damage(20).use_mana(5);
        assert_eq!(figures(&worn), "level 1, power 10, health 30/50, mana 3/8");
        assert_eq!(worn.receive_damage(-5).health(), 35);
        assert_eq!(worn.receive_damage(i32::MIN).health(), 50);
        assert_eq!(worn.receive_damage(i32::MAX).health(), 0);
        assert_eq!(worn.use_mana(-2).mana(), 5);
    }

    #[test]
    fn a_level_up_raises_the_choice_and_refills() {
        let worn = wanderer().receive_damage(20).use_mana(5);
        let after = |choice| figures(&worn.level_up(choice));
        assert_eq!(
            after(Attribute::Health),
            "level 2, power 10, health 64/64, mana 8/8"
        );
        assert_eq!(
            after(Attribute::Power),
            "level 2, power 12, health 50/50, mana 8/8"
        );
        assert_eq!(
            after(Attribute::Mana),
            "level 2, power 10, health 50/50, mana 12/12"
        );
    }

    #[test]
    fn a_skill_is_learned_once() {
        let player = wanderer().add_skill(cleave()).add_skill(cleave());
        assert_eq!(player.skill_set().collect::<Vec<_>>(), [&cleave()]);
    }

    #[test]
    fn a_monster_changes_as_a_player_does_and_stays_what_it_is() {
        let boss = Monster::new(wanderer(), MonsterKind::Boss).enraged(3);
        let changed = boss
            .level_up(Attribute::Mana)
            .receive_damage(20)
            .use_mana(5)
            .add_skill(cleave());
        assert_eq!(
            figures(&changed),
            "level 2, power 10, health 30/50, mana 7/12"
        );
        assert_eq!(changed.skill_set().len(), 1);
        assert_eq!(changed.kind(), MonsterKind::Boss);
        assert_eq!(changed.rage(), 3);
    }

    #[test]
    fn a_monster_has_double_power_while_it_rages() {
        let calm = Monster::new(wanderer(), MonsterKind::Common);
        assert_eq!(calm.rage(), 0);
        assert_eq!(calm.power(), 10);
        assert_eq!(calm.enraged(1).power(), 20);
        assert_eq!(calm.enraged(0).power(), 10);
    }

    #[test]
    fn a_monster_calculates_a_turn_only_if_it_can_pay() {
        let monster = Monster::new(wanderer().add_skill(cleave()), MonsterKind::Common);
        let drained = monster.use_mana(7);
        for tactic in [Computer::Random, Computer::Best] {
            assert_eq!(
                monster.calculate_turn(&wanderer(), tactic, 1),
                Some(&cleave())
            );
            assert_eq!(drained.calculate_turn(&wanderer(), tactic, 1), None);
        }
    }
}
