//! What a contest takes over from the plan with which it began.

use super::{Entrant, EntrantId, Plan, PlayerSpec};

/// `plan`, with what an `earlier` run has settled: the seed that it drew, its rulebook and its names.
pub fn continuing(plan: Plan, earlier: &Plan) -> Plan {
    Plan {
        seed: plan.seed.or(earlier.seed),
        rulebook: earlier.rulebook,
        ..with_earlier_names(plan, earlier)
    }
}

/// `plan`, with each entrant as an `earlier` journal of release 1.0.0 has it, if it is the same file.
/// Beside a `bob.pdf`, today's `bob` with the player `src:bob.py` is there `bob.py` with `cmd:python3 bob.py`.
fn with_earlier_names(plan: Plan, earlier: &Plan) -> Plan {
    let is_stem_of = |stem: &str, name: &str| {
        name.rsplit_once('.')
            .is_some_and(|(start, _)| start == stem)
    };
    let as_earlier = |entrant: Entrant| {
        let is_same = |old: &&Entrant| {
            let has_same_name = old.name == entrant.name || is_stem_of(&entrant.name, &old.name);
            has_same_name
                && (old.player == entrant.player || runs_same_file(&old.player, &entrant.player))
        };
        let is_known = earlier.entrants.contains(&entrant);
        match earlier.entrants.iter().find(is_same) {
            Some(old) if !is_known => old.clone(),
            _ => entrant,
        }
    };
    Plan {
        entrants: plan.entrants.into_iter().map(as_earlier).collect(),
        ..plan
    }
}

/// Whether `old` runs the Python file that `new` leaves to a trial.
fn runs_same_file(old: &PlayerSpec, new: &PlayerSpec) -> bool {
    let without_quotes = |text: &str| text.replace(['\'', '"', '\\'], "");
    match (old, new) {
        (PlayerSpec::Kaggle(file), PlayerSpec::Submission(path)) => file == path,
        (PlayerSpec::Command(line), PlayerSpec::Submission(path)) => {
            without_quotes(line) == without_quotes(&format!("python3 {path}"))
        }
        _ => false,
    }
}

/// `plan`, with the `earlier` player of each entrant whose player `may_differ`.
pub fn with_earlier_players(
    mut plan: Plan,
    earlier: &Plan,
    may_differ: impl Fn(EntrantId) -> bool,
) -> Plan {
    for id in earlier.ids().filter(|&id| may_differ(id)) {
        let old = &earlier.entrants[id.0];
        if let Some(entrant) = plan.entrants.iter_mut().find(|new| new.name == old.name) {
            entrant.player = old.player.clone();
        }
    }
    plan
}
