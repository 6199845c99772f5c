//! Draws a run. In a fight, the screen begins like this, and [`skills`] lists the moves below it:
//!
//! ```text
//! x-x-[B]-o-o-B-o-B-o-B   level 3, turn 5 (a draw after 60)
//! The Ferryman           health [#######---------]  50/130  mana [####----]   4/8
//!   +1 mana a turn
//!   rages at 43 health: double power for a few turns
//! Knight                 health [#########-------]  60/118  mana [##------]   2/8
//! ```

use super::{attribute_name, skills};
use crate::{
    games::souls::{
        rules::{ATTRIBUTES, Attribute, Gauge, Monster, Player, TURN_LIMIT, View, rage_threshold},
        wording::WORDING,
    },
    text::{Ink, Style, joined},
};
use std::cmp::Ordering;

const HEALTH_BAR_WIDTH: u64 = 16;
const MANA_BAR_WIDTH: u64 = 8;

pub fn draw(run: &View, style: Style) -> String {
    let screen = if run.is_levelling_up() {
        level_up_screen(run, style)
    } else {
        fight_screen(run, style)
    };
    format!("\n{screen}")
}

fn fight_screen(run: &View, style: Style) -> String {
    let options = match run.intent {
        Some(intent) => skills::hero_options(run, intent, style),
        None if run.status().is_over() => String::new(),
        None => skills::monster_options(run, style),
    };
    let parts = [
        heading_line(run, style),
        fighter_line(&run.monster, Ink::Red, style),
        trait_lines(&run.monster, style),
        fighter_line(&run.hero, Ink::Green, style),
        options,
    ];
    parts.concat()
}

/// The route, with `x` for a fight that is won, `B` for a boss, and `o` for a common monster. The
/// hero's place is in brackets.
fn route_map(run: &View, style: Style) -> String {
    let marks = run.route().enumerate().map(|(fight_index, monster)| {
        let mark = if monster.is_boss() { 'B' } else { 'o' };
        match fight_index.cmp(&run.fights_won()) {
            Ordering::Less => style.paint(Ink::Faint, 'x'),
            Ordering::Equal => style.paint(Ink::Bold, format!("[{mark}]")),
            Ordering::Greater => mark.to_string(),
        }
    });
    joined(marks, "-")
}

fn heading_line(run: &View, style: Style) -> String {
    // In a draw, the count has gone on to a turn that is never played.
    let turn = run.turn.min(TURN_LIMIT);
    let level = run.hero.level;
    let progress = WORDING.say_with(
        style,
        "level-and-turn",
        &[("level", &level), ("turn", &turn), ("limit", &TURN_LIMIT)],
    );
    format!("{}   {progress}\n", route_map(run, style))
}

fn fighter_line(fighter: &Player, health_ink: Ink, style: Style) -> String {
    let name = fighter.name.in_language(style.language);
    let name = style.paint(Ink::Bold, format!("{name:<22}"));
    let health_bar = bar(fighter.health, HEALTH_BAR_WIDTH, health_ink, style);
    let health = WORDING.say_with(style, "health-bar", &[("bar", &health_bar)]);
    let mana_bar = bar(fighter.mana, MANA_BAR_WIDTH, Ink::Blue, style);
    let mana = WORDING.say_with(style, "mana-bar", &[("bar", &mana_bar)]);
    format!("{name} {health}  {mana}\n")
}

fn bar(gauge: Gauge, width: u64, ink: Ink, style: Style) -> String {
    let Gauge { value, max } = gauge;
    // This rounds up, so that only an empty gauge looks empty. A maximum of 0 must not divide.
    let filled_width = (u64::from(value) * width).div_ceil(u64::from(max.max(1)));
    let filled = style.paint(ink, "#".repeat(filled_width as usize));
    let empty = style.paint(Ink::Faint, "-".repeat((width - filled_width) as usize));
    format!("[{filled}{empty}] {value:>3}/{max:<3}")
}

/// A line for each trait of `monster` that has an effect, and one for its rage.
fn trait_lines(monster: &Monster, style: Style) -> String {
    let say = |id, variable, value: u32| WORDING.say_with(style, id, &[(variable, &value)]);
    let traits = monster.traits;
    let mut notes = Vec::new();
    if traits.armour > 0 {
        notes.push(say("armour", "percent", traits.armour));
    }
    if traits.ward > 0 {
        notes.push(say("ward", "percent", traits.ward));
    }
    if traits.poise > 0 {
        notes.push(say("poise", "damage", traits.poise));
    }
    if traits.regain > 0 {
        notes.push(say("regain", "mana", traits.regain));
    }
    if monster.is_boss() && monster.rage.is_none() {
        let threshold = rage_threshold(monster.max_health());
        notes.push(say("rage-threshold", "health", threshold));
    }
    if monster.rage() > 0 {
        notes.push(style.paint(Ink::Red, say("raging", "turns", monster.rage())));
    }
    notes.iter().map(|note| format!("  {note}\n")).collect()
}

/// The route, the monsters to prepare for, and what each choice would raise.
fn level_up_screen(run: &View, style: Style) -> String {
    let choices: String = ATTRIBUTES
        .into_iter()
        .zip(1..)
        .map(|(choice, number)| choice_line(number, choice, &run.hero, style))
        .collect();
    let map = route_map(run, style);
    let preview = preview(run, style);
    let bonfire = if run.is_at_bonfire() {
        style.paint(Ink::Yellow, WORDING.say(style, "bonfire-lit")) + "\n"
    } else {
        String::new()
    };
    format!("{map}\n{bonfire}{preview}{choices}")
}

/// The next monster and, unless that is a boss, the next boss.
fn preview(run: &View, style: Style) -> String {
    let mut ahead = run.route().skip(run.fights_won());
    let Some(next) = ahead.next() else {
        return String::new();
    };
    let first = introduction("next-monster", next, style);
    match ahead.find(|monster| monster.is_boss()) {
        Some(boss) if !next.is_boss() => first + &introduction("next-boss", boss, style),
        _ => first,
    }
}

fn introduction(id: &str, monster: &Monster, style: Style) -> String {
    let name = monster.name.in_language(style.language);
    let heading = WORDING.say_with(style, id, &[("monster", &name)]);
    format!("{heading}\n{}", trait_lines(monster, style))
}

fn choice_line(number: u32, choice: Attribute, hero: &Player, style: Style) -> String {
    let name = attribute_name(choice, style);
    let now = hero.attribute(choice);
    let raised = hero.level_up(choice).attribute(choice);
    let purpose = match choice {
        Attribute::Health => WORDING.say(style, "purpose-health"),
        Attribute::Power => WORDING.say(style, "purpose-power"),
        Attribute::Mana => WORDING.say(style, "purpose-mana"),
    };
    format!("  {number} {name:<7}{now:>3} -> {raised:<4} {purpose}\n")
}
