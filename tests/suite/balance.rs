//! Souls content `v2` is balanced for people. `cargo bench --bench souls` measures this with more runs.

#[path = "../benches/souls/habit.rs"]
mod habit;
#[path = "../benches/souls/runs.rs"]
mod runs;

use runs::{Hero, Tally};

const MAIN_CLASSES: [&str; 3] = ["Knight", "Sorcerer", "Cleric"];

fn tallies(hero: Hero, runs: u64) -> [(&'static str, Tally); 3] {
    let content = "v2".parse().unwrap();
    MAIN_CLASSES.map(|class| (class, Tally::of(&content, class, hero, 0..runs)))
}

#[test]
#[ignore = "slow"]
fn following_the_help_wins_often_and_no_fight_is_a_wall() {
    for (class, tally) in tallies(habit::habit, 100) {
        let is_fair = (25.0..=60.0).contains(&tally.percent_won());
        assert!(is_fair, "{class}: {tally:?}");
        let has_wall = tally.percent_lost_in_one_fight() > 50.0;
        assert!(!has_wall, "{class}: {tally:?}");
    }
}

#[test]
fn best_nearly_always_wins() {
    for (class, tally) in tallies(runs::best, 20) {
        assert!(tally.percent_won() >= 90.0, "{class}: {tally:?}");
    }
}

#[test]
fn random_hardly_ever_wins() {
    for (class, tally) in tallies(runs::random, 100) {
        assert!(tally.percent_won() < 5.0, "{class}: {tally:?}");
    }
}
