//! How a plan differs from the one with which a contest began.

use super::{Entrant, Opening, Plan};
use crate::{game::Options, text::quoted};
use std::{collections::BTreeSet, fmt::Display};

/// Each difference, under its key in a tournament file, such as `games (10 then, 12 now)`.
pub fn differences(then: &Plan, now: &Plan) -> Vec<String> {
    let both = [then, now];
    let time = |ms: u64| format!("{ms}ms");
    let changes = [
        change("version", both.map(|plan| plan.version)),
        change("game", both.map(|plan| &plan.game)),
        change("judge", both.map(|plan| given(plan.judge.as_deref()))),
        change("format", both.map(|plan| plan.format)),
        change("games", both.map(|plan| plan.games)),
        changed_opening(&then.opening, &now.opening),
        change("groups", both.map(|plan| plan.groups)),
        change("advance", both.map(|plan| plan.advance)),
        change("rounds", both.map(|plan| or_none(plan.rounds))),
        change("sprt", both.map(|plan| or_none(plan.sprt))),
        change("seed", both.map(|plan| plan.seed_or_zero())),
        change("move_time", both.map(|plan| time(plan.limits.move_ms))),
        change("reserve", both.map(|plan| time(plan.limits.reserve_ms))),
        change("start_time", both.map(|plan| time(plan.limits.start_ms))),
        change("memory", both.map(|plan| plan.limits.memory_mib)),
        change("suspend", both.map(|plan| plan.limits.suspend)),
        change("fresh", both.map(|plan| plan.limits.fresh)),
        change("confine", both.map(|plan| plan.limits.confine)),
        change("rulebook", both.map(|plan| plan.rulebook)),
    ];
    let changes = changes.into_iter().flatten();
    changes
        .chain(changed_rules(&then.rules, &now.rules))
        .chain(changed_entrants(&then.entrants, &now.entrants))
        .collect()
}

fn change<T: PartialEq + Display>(key: &str, [then, now]: [T; 2]) -> Option<String> {
    (then != now).then(|| format!("{key} ({then} then, {now} now)"))
}

fn changed_opening(then: &Opening, now: &Opening) -> Option<String> {
    let shown = change("opening", [then, now].map(Opening::to_string));
    shown.or_else(|| (then != now).then(|| "openings (the file has other ones)".into()))
}

fn or_none(value: Option<impl Display>) -> String {
    value.map_or("none".into(), |value| value.to_string())
}

fn given(value: Option<&str>) -> String {
    value.map_or("none".into(), quoted)
}

fn changed_rules(then: &Options, now: &Options) -> Vec<String> {
    let keys: BTreeSet<&str> = then.iter().chain(now.iter()).map(|(key, _)| key).collect();
    keys.into_iter()
        .filter(|key| then.get(key) != now.get(key))
        .map(|key| {
            let [then, now] = [then, now].map(|rules| given(rules.get(key)));
            format!("rule {key} ({then} then, {now} now)")
        })
        .collect()
}

/// The first few entrants that have come, gone or changed.
fn changed_entrants(then: &[Entrant], now: &[Entrant]) -> Option<String> {
    let named = |entrants: &[Entrant], name: &str| {
        let entrant = entrants.iter().find(|entrant| entrant.name == name)?;
        Some(entrant.player.to_string())
    };
    let names: BTreeSet<&str> = then
        .iter()
        .chain(now)
        .map(|entrant| entrant.name.as_str())
        .collect();
    let describe = |name: &str| match (named(then, name), named(now, name)) {
        (None, _) => Some(format!("{} is new", quoted(name))),
        (_, None) => Some(format!("{} is missing", quoted(name))),
        (Some(old), Some(new)) if old != new => Some(format!(
            "{} was {}, and is {}",
            quoted(name),
            quoted(&old),
            quoted(&new)
        )),
        _ => None,
    };
    let changes: Vec<String> = names.into_iter().filter_map(describe).collect();
    match &changes[..] {
        [] if then == now => None,
        [] => Some("entrants (their order has changed)".into()),
        [first, second, third, more @ ..] if !more.is_empty() => Some(format!(
            "entrants ({first}; {second}; {third}; and {} more)",
            more.len()
        )),
        few => Some(format!("entrants ({})", few.join("; "))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::{BotLimits, Format, testing::plan};

    #[test]
    fn each_difference_is_named_with_both_values() {
        let then = plan(Format::KnockOut, 3);
        let now = Plan {
            games: 4,
            rules: Options::new().with("rows", "5"),
            limits: BotLimits {
                move_ms: 500,
                ..then.limits
            },
            entrants: vec![
                Entrant::new("p0", "best"),
                Entrant::new("p1", "random"),
                Entrant::new("zoe", "random"),
            ],
            ..then.clone()
        };
        assert_eq!(differences(&then, &then), [""; 0]);
        assert_eq!(
            differences(&then, &now),
            [
                "games (2 then, 4 now)",
                "move_time (1000ms then, 500ms now)",
                "rule rows (none then, '5' now)",
                "entrants ('p0' was 'random', and is 'best'; 'p2' is missing; 'zoe' is new)"
            ]
        );
    }

    #[test]
    fn many_entrants_are_counted_and_their_order_matters() {
        let then = plan(Format::KnockOut, 2);
        assert_eq!(
            differences(&then, &plan(Format::KnockOut, 7)),
            ["entrants ('p2' is new; 'p3' is new; 'p4' is new; and 2 more)"]
        );
        let reversed = Plan {
            entrants: then.entrants.iter().rev().cloned().collect(),
            ..then.clone()
        };
        assert_eq!(
            differences(&then, &reversed),
            ["entrants (their order has changed)"]
        );
    }
}
