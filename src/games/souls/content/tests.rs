//! Content as one word. The mistakes in a file are tested in `tests/suite/souls.rs`.

use super::Content;
use crate::game::BoardError;

const FILE: &str = r#"
campaign = ["Böser Wolf"]
skill = [
    { name = "Tap", german = "Klaps", kind = "physical", power_scaling = 1.5 },
    { name = "Nap_2", kind = "miracle", power_scaling = 2, mana_cost = 3 },
]
class = [{ name = "Little One", power = 9, max_health = 30, skills = ["Tap", "Nap_2"] }]
monster = [{ name = "Böser Wolf", power = 3, max_health = 20, skills = ["Tap"], ward = 50, reward = "Nap_2" }]
"#;

const TOKEN: &str = "own\
    @Tap:Klaps:physical:3:2:0,Nap%5F2:Nap%5F2:miracle:2:1:3\
    @Little_One:Little_One:9:30:0:1+2:14:2:4\
    @B%C3%B6ser_Wolf:B%C3%B6ser_Wolf:3:20:0:1:common:1:0:50:0:0:3:2\
    @1";

#[test]
fn a_file_and_its_token_give_the_same_content() {
    let from_file = Content::from_toml(FILE).unwrap();
    assert_eq!(from_file.to_string(), TOKEN);
    let from_token: Content = TOKEN.parse().unwrap();
    assert_eq!(from_token.classes(), from_file.classes());
    assert_eq!(from_token.monsters(), from_file.monsters());
    assert_eq!(from_token.campaign(), [[0]]);
}

#[test]
fn a_token_is_held_to_the_limits_of_a_file() {
    let mistakes = [
        ("physical:3:2", "physical:3:0", "a denominator of 0"),
        ("physical:3:2", "physical:101:1", "too high a scaling"),
        ("Klaps", "Kla%0Aps", "a line end in a name"),
        ("Klaps", "Kla%FFps", "a name that is no UTF-8"),
        (":9:30", ":0:30", "no power"),
        ("1+2", "1+3", "no such skill"),
        (":1:common", ":2:common", "no free skill"),
        (":50:", ":101:", "more than 100 percent"),
        (":3:2@1", ":3:3@1", "no such reward"),
        ("@1", "@2", "no such monster"),
    ];
    for (right, wrong, mistake) in mistakes {
        let result = TOKEN.replace(right, wrong).parse::<Content>();
        assert!(
            matches!(result, Err(BoardError::Unreadable { .. })),
            "{mistake}: {result:?}"
        );
    }
}

#[test]
fn two_classes_may_not_have_one_name() {
    let token = TOKEN.replace("@Little", "@little_one:Zwerg:1:1:0:1:1:1:1,Little");
    let error = BoardError::impossible("two-classes-have-one-name");
    assert_eq!(token.parse::<Content>(), Err(error));
}

#[test]
fn a_token_must_fit_into_a_board() {
    let name = "%C3%A4".repeat(40);
    let more_skills = format!(",{name}:{name}:miracle:1:1:0").repeat(120);
    let token = TOKEN.replace("@Little", &format!("{more_skills}@Little"));
    let error = BoardError::impossible("content-too-large");
    assert_eq!(token.parse::<Content>(), Err(error));
}
