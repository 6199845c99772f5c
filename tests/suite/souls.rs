//! Souls through the public API and the protocol. The single rules are tested beside their code.

use crate::{
    laws::{hold, random_game},
    protocol::seeded,
    transcripts::{self, answer},
};
use proptest::prelude::*;
use spielzug::{
    Game, Laws, Message, Status,
    protocol::{Settings, reply},
    souls::{
        Attribute, Board, Computer, Content, Fraction, Monster, MonsterKind, Move, Player, Skill,
        SkillKind, Stone, spielzug,
    },
};

const CLASSES: [&str; 4] = ["knight", "sorcerer", "cleric", "deprived"];

/// Content with awkward names and spellings. Its monster can only heal, and does so faster than
/// the hero can hurt it.
const OWN: &str = r#"
campaign = ["Böser Wolf", ["böser_wolf"]]
[[skill]]
name = "Tap 100% / <b>"
kind = "Sorcerie"
power_scaling = "1/3"
[[skill]]
name = "Nap"
kind = "miracle"
power_scaling = 2.50
[[class]]
name = "Little One"
power = 9
max_health = 30
skills = ["Tap 100% / <b>", "Nap"]
[[monster]]
name = "Böser Wolf"
kind = "boss"
power = 3
max_health = 20
skills = "Nap"
"#;

/// `text` with the first `old` in it replaced by `new`.
fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "there is no {old} to replace");
    text.replacen(old, new, 1)
}

#[test]
fn the_laws_hold() {
    let candidates = [
        "0",
        "1",
        "2",
        "3",
        "4",
        "7",
        "99999999999",
        "guard",
        "health",
        "power",
        "mana",
    ];
    let laws = Laws::<Board>::new()
        .with_moves(&candidates)
        .with_players(&["random", "best"]);
    for class in CLASSES {
        hold(&laws, &format!("class={class}"), 4);
    }
    hold(&laws, "content=v2", 4);
    let with_an_attack = edited(OWN, "skills = \"Nap\"", "skills = 'Tap 100% / <b>'");
    let content = Content::from_toml(&with_an_attack).unwrap();
    hold(&laws, &format!("content={content}"), 5);
}

/// Small figures, and figures of any size.
fn figure() -> impl Strategy<Value = u32> {
    prop_oneof![0..50_u32, any::<u32>()]
}

/// Small amounts, amounts of any size, and the extremes.
fn amount() -> impl Strategy<Value = i32> {
    prop_oneof![-60..60, any::<i32>(), Just(i32::MIN), Just(i32::MAX)]
}

/// A blow that is the stronger, the more it costs.
fn blow(cost: u32) -> Skill {
    let scaling = Fraction::new(cost + 1, 2).unwrap();
    Skill::new("Blow", SkillKind::Physical, scaling, cost)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn health_and_mana_stay_within_bounds(
        max in figure(),
        amounts in prop::collection::vec(amount(), 1..12),
    ) {
        let mut player = Player::new("Any", max, max, max);
        for amount in amounts {
            let unbounded = i64::from(player.health()) - i64::from(amount);
            let expected = unbounded.clamp(0, max.into());
            player = player.receive_damage(amount).use_mana(amount);
            prop_assert_eq!(i64::from(player.health()), expected);
            prop_assert_eq!(i64::from(player.mana()), expected);

            let raised = player.level_up(Attribute::Health);
            prop_assert_eq!(raised.level(), 2);
            prop_assert_eq!(raised.health(), max.saturating_add(14));
            prop_assert_eq!(raised.mana(), max);
            prop_assert_eq!(raised.power(), max);
        }
    }

    #[test]
    fn a_monster_picks_only_what_it_can_pay_for(
        mana in 0..6_u32,
        costs in prop::collection::vec(0..8_u32, 0..4),
        power in figure(),
        seed in any::<u64>(),
    ) {
        let hero = Player::new("Hero", 5, 30, 0).add_skill(blow(0));
        let unskilled = Monster::new(Player::new("Any", power, 30, mana), MonsterKind::Boss);
        let monster = costs.iter().fold(unskilled, |monster, &cost| monster.add_skill(blow(cost)));
        prop_assert_eq!(monster.enraged(1).power(), power.saturating_mul(2));
        for tactic in [Computer::Random, Computer::Best] {
            match monster.calculate_turn(&hero, tactic, seed) {
                Some(skill) => prop_assert!(skill.mana_cost() <= mana),
                None => prop_assert!(costs.iter().all(|&cost| cost > mana)),
            }
        }
    }
}

#[test]
fn a_transcript_for_each_class() {
    for class in CLASSES {
        let new = format!("souls class={class} seed=1");
        insta::assert_snapshot!(class, transcripts::game(&new, ["0 player=random"; 12]));
    }
}

#[test]
fn transcript_of_each_message() {
    let run = "content:v1/seed:1/class:Knight/route:1,2,4,5,6,8,9,11,12,14";
    // The Ferryman has announced Crush, and the Knight has too little mana for its second skill.
    let boss = format!(
        "{run}/fight:3/power:14/health:60,118/mana:2,8/riposte:0\
         /monster-health:50,130/monster-mana:4,8/rage:none/turn:5/intent:2"
    );
    let with = |old, new| edited(&boss, old, new);
    let cases = [
        // The move is made: the game goes on, is lost, goes on with a level-up, or is drawn.
        (boss.clone(), "hero 1"),
        (boss.clone(), "hero guard"),
        (with("health:60", "health:9"), "hero 1"),
        (with("health:50", "health:9"), "hero 1"),
        (with("turn:5", "turn:60"), "hero 1"),
        // The move is refused.
        (boss.clone(), "hero 2"),
        (boss.clone(), "hero 4"),
        (boss.clone(), "hero power"),
        (with("intent:2", "intent:none"), "monster guard"),
        (boss.clone(), "monster 1"),
        // The board is impossible.
        (with("health:60", "health:119"), "hero 1"),
        (with("power:14", "power:15"), "hero 1"),
        (with("route:1", "route:4"), "hero 1"),
    ];
    let requests = cases.map(|(board, play)| format!("spielzug souls {board} {play}\n"));
    insta::assert_snapshot!(transcripts::of(&requests.concat()).replace(run, "..."));
}

#[test]
fn best_wins_a_campaign_and_learns_from_its_bosses() {
    let mut board = Board::new(Content::default(), "Cleric", 1).unwrap();
    while let Status::Turn(stone) = board.status() {
        let (next, played, _) = spielzug(&board, stone, None);
        assert!(played.is_some(), "best has no move in {board}");
        board = next;
    }
    assert_eq!(board.status(), Status::Won(Stone::Hero));
    assert_eq!(board.hero().level(), 10);
    assert_eq!(board.hero().skill_set().len(), 6);

    let (_, _, message) = spielzug(&board, Stone::Hero, Some(Move::Guard));
    assert_eq!(message, Message::Won);
    assert_eq!(
        answer(&format!("status souls {board}")),
        format!("= won hero fights=10 health={}", board.hero().health())
    );
}

#[test]
fn the_built_in_content_is_frozen() {
    let file = include_str!("../../src/games/souls/content/v1.toml");
    let token = Content::from_toml(file).unwrap().to_string();
    insta::assert_snapshot!(token.replace([',', '@'], "\n"));
}

#[test]
fn the_content_for_people_is_frozen() {
    let file = include_str!("../../src/games/souls/content/v2.toml");
    let content = Content::from_toml(file).unwrap();
    let named: Content = "v2".parse().unwrap();
    assert_eq!(named.classes(), content.classes());
    assert_eq!(named.monsters(), content.monsters());
    insta::assert_snapshot!(content.to_string().replace([',', '@'], "\n"));
}

#[test]
fn the_protocol_uses_v2_only_when_it_is_asked_to() {
    assert!(answer("new souls").starts_with("= content:v1/"));
    assert!(answer("new souls content=v2").starts_with("= content:v2/"));
}

#[test]
fn own_content_travels_in_the_board() {
    let settings = Settings::default().with_content(&Content::from_toml(OWN).unwrap());
    let reply = reply("new souls class=little_one seed=1", &settings).unwrap();
    let board: Board = reply.strip_prefix("= ").unwrap().parse().unwrap();
    assert_eq!(board.monster().name(), "Böser Wolf");
}

#[test]
fn a_stalemate_ends_in_a_draw() {
    let content = Content::from_toml(OWN).unwrap();
    let boards = random_game::<Board>(&format!("content={content}"), 1);
    assert_eq!(boards.last().unwrap().status(), Status::Draw);
}

#[test]
fn a_mistake_in_content_has_its_line_and_cause() {
    let mistakes = [
        ("power = 9", "powr = 9"),
        ("power = 9", "power = -9"),
        ("power = 9", ""),
        ("\"miracle\"", "\"wonder\""),
        ("2.50", "2,5"),
        ("\"1/3\"", "\"1/0\""),
        ("skills = \"Nap\"", "skills = \"Nab\""),
        ("2.50", "2.5\nmana_cost = 1"),
        ("name = \"Nap\"", "name = \"Tap 100% / <B>\""),
        ("[\"böser_wolf\"]", "[]"),
    ];
    let errors = mistakes.map(|(right, wrong)| {
        let file = edited(OWN, right, wrong);
        Content::from_toml(&file).unwrap_err().to_string()
    });
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn content_must_fit_into_a_board() {
    // In a board, each of these letters takes six bytes.
    let name = "ä".repeat(30);
    let more_skills: String = (0..400)
        .map(|n| format!("[[skill]]\nname = '{n}{name}'\nkind = 'miracle'\npower_scaling = 1\n"))
        .collect();
    let error = Content::from_toml(&format!("{OWN}{more_skills}")).unwrap_err();
    assert!(error.cause().ends_with("and 57344 fit"), "{error}");
}
