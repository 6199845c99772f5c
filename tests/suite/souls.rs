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
    ["knight", "sorcerer", "cleric", "deprived"]
        .iter()
        .for_each(|class| hold(&laws, &format!("class={class}"), 4));
    hold(
        &laws,
        &format!(
            "content={}",
            Content::from_toml(&OWN.replace("skills = \"Nap\"", "skills = 'Tap 100% / <b>'"))
                .unwrap()
        ),
        5,
    );
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn health_and_mana_stay_within_bounds(most in prop_oneof![0..50_u32, any::<u32>()], steps in prop::collection::vec(prop_oneof![-60..60, any::<i32>(), Just(i32::MIN), Just(i32::MAX)], 0..12)) {
        steps.into_iter().fold(Player::new("Any", most, most, most), |player, amount| {
            let next = player.receive_damage(amount).use_mana(amount);
            let expected = (i64::from(player.health()) - i64::from(amount)).clamp(0, most.into());
            assert_eq!((i64::from(next.health()), i64::from(next.mana())), (expected, expected));
            let raised = next.level_up(Attribute::Health);
            assert_eq!((raised.level(), raised.health(), raised.mana(), raised.power()), (2, most.saturating_add(14), most, most));
            next
        });
    }

    #[test]
    fn a_monster_picks_only_what_it_can_pay_for(mana in 0..6_u32, costs in prop::collection::vec(0..8_u32, 0..4), power in prop_oneof![0..20_u32, any::<u32>()], seed in any::<u64>()) {
        let skill = |&cost: &u32| Skill::new("Any", SkillKind::Physical, Fraction::new(cost + 1, 2).unwrap(), cost);
        let monster = Monster::new(costs.iter().map(skill).fold(Player::new("Any", power, 30, mana), |body, skill| body.add_skill(skill)), MonsterKind::Boss);
        prop_assert_eq!(monster.enraged(1).power(), power.saturating_mul(2));
        for tactic in [Computer::Random, Computer::Best] {
            let picked = monster.calculate_turn(&Player::new("Hero", 5, 30, 0).add_skill(skill(&0)), tactic, seed);
            prop_assert_eq!(picked.map(|skill| skill.mana_cost() <= mana), costs.iter().any(|&cost| cost <= mana).then_some(true));
        }
    }
}

#[test]
fn a_transcript_for_each_class() {
    for class in ["knight", "sorcerer", "cleric", "deprived"] {
        insta::assert_snapshot!(
            class,
            transcripts::game(
                &format!("souls class={class} seed=1"),
                ["0 player=random"; 12]
            )
        );
    }
}

#[test]
fn transcript_of_each_message() {
    let boss = "content:v1/seed:1/class:Knight/route:1,2,4,5,6,8,9,11,12,14/fight:3/power:14/health:60,118/mana:2,8/riposte:0/monster-health:50,130/monster-mana:4,8/rage:none/turn:5/intent:2";
    let cases = [
        ("", "", "hero 1"),
        ("", "", "hero guard"),
        ("health:60", "health:9", "hero 1"),
        ("health:50", "health:9", "hero 1"),
        ("turn:5", "turn:60", "hero 1"),
        ("", "", "hero 2"),
        ("", "", "hero 4"),
        ("", "", "hero power"),
        ("intent:2", "intent:none", "monster guard"),
        ("", "", "monster 1"),
        ("health:60", "health:119", "hero 1"),
        ("power:14", "power:15", "hero 1"),
        ("route:1", "route:4", "hero 1"),
    ];
    let script = cases
        .map(|(from, to, rest)| format!("spielzug souls {} {rest}\n", boss.replacen(from, to, 1)))
        .concat();
    insta::assert_snapshot!(transcripts::of(&script).replace(
        "content:v1/seed:1/class:Knight/route:1,2,4,5,6,8,9,11,12,14",
        "..."
    ));
}

#[test]
fn best_wins_a_campaign_and_learns_from_its_bosses() {
    let next = |board: &Board| {
        if let Status::Turn(stone) = board.status() {
            Some(spielzug(board, stone, None).0)
        } else {
            None
        }
    };
    let end = std::iter::successors(Board::new(Content::default(), "Cleric", 1).ok(), next)
        .last()
        .unwrap();
    assert_eq!(
        (
            end.status(),
            end.hero().level(),
            end.hero().skill_set().len()
        ),
        (Status::Won(Stone::Hero), 10, 6)
    );
    assert_eq!(
        spielzug(&end, Stone::Hero, Some(Move::Guard)).2,
        Message::Won
    );
    assert_eq!(
        answer(&format!("status souls {end}")),
        format!("= won hero fights=10 health={}", end.hero().health())
    );
}

#[test]
fn the_built_in_content_is_frozen() {
    insta::assert_snapshot!(
        Content::from_toml(include_str!("../../src/games/souls/content/v1.toml"))
            .unwrap()
            .to_string()
            .replace([',', '@'], "\n")
    );
}

#[test]
fn own_content_travels_in_the_board_and_a_stalemate_ends() {
    let content = Content::from_toml(OWN).unwrap();
    let board = reply(
        "new souls class=little_one seed=1",
        &Settings::default().with_content(&content),
    )
    .unwrap();
    assert_eq!(
        board[2..].parse::<Board>().unwrap().monster().name(),
        "Böser Wolf"
    );
    assert_eq!(
        random_game::<Board>(&format!("content={content}"), 1)
            .last()
            .unwrap()
            .status(),
        Status::Draw
    );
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
    insta::assert_snapshot!(
        mistakes
            .map(|(from, to)| Content::from_toml(&OWN.replacen(from, to, 1))
                .unwrap_err()
                .to_string())
            .join("\n")
    );
    let large: String = (0..400)
        .map(|n| {
            format!(
                "[[skill]]\nname = '{n}{}'\nkind = 'miracle'\npower_scaling = 1\n",
                "ä".repeat(30)
            )
        })
        .collect();
    assert!(
        Content::from_toml(&format!("{OWN}{large}"))
            .unwrap_err()
            .to_string()
            .contains("57344 fit")
    );
}
