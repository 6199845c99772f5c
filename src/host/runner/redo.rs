//! Which entrants have changed, and playing an entrant's games again.

use crate::{
    contest::{EntrantId, Plan, Results, Seat, pairing},
    host::journal,
    text::quoted,
};
use anyhow::ensure;
use std::{collections::BTreeSet, path::Path};

pub type Entrants = BTreeSet<EntrantId>;

/// The entrants with these names. In a match of a player against itself, both have one name.
pub fn named(plan: &Plan, names: &[String]) -> anyhow::Result<Entrants> {
    for name in names {
        ensure!(
            plan.entrants.iter().any(|entrant| entrant.name == *name),
            "--redo: no player is called {}; write the name as the standings have it, such as {}",
            quoted(name),
            quoted(&most_alike(plan, name))
        );
    }
    Ok(plan
        .ids()
        .filter(|&id| names.contains(&plan.name_of(id)))
        .collect())
}

fn most_alike(plan: &Plan, name: &str) -> String {
    let names = plan.ids().map(|id| plan.name_of(id));
    names
        .min_by_key(|known| strsim::levenshtein(known, name))
        .unwrap_or_default()
}

/// The entrants that have played a game that counts with other files than they have now. `digests`
/// has those of now, for each entrant.
pub fn changed(
    folder: &Path,
    plan: &Plan,
    results: &Results,
    digests: &[String],
) -> anyhow::Result<Entrants> {
    let mut changed = Entrants::new();
    journal::records(folder, &pairing::counted(plan, results), |record| {
        let Some(then) = &record.digests else { return };
        for seat in Seat::BOTH {
            let entrant = record.fixture.entrants[seat];
            if then[seat] != digests[entrant.0] {
                changed.insert(entrant);
            }
        }
    })?;
    Ok(changed)
}

/// The results without the games that the `named` entrants are to play again.
///
/// If the last redo named one of them and games are still due, it was interrupted. Then it goes on,
/// unless that entrant has `changed` once more.
pub fn without_games_of(
    named: &Entrants,
    changed: &Entrants,
    plan: &Plan,
    mut results: Results,
) -> Results {
    let latest = results.highest_redo();
    let named_then: Entrants = named
        .iter()
        .copied()
        .filter(|&id| latest > 0 && results.last_redo(id) == latest)
        .collect();
    let goes_on = !named_then.is_empty()
        && named_then.is_disjoint(changed)
        && pairing::due(plan, &results).next().is_some();
    let number = if goes_on {
        latest
    } else {
        latest.saturating_add(1)
    };
    for &entrant in named {
        results.begin_anew(entrant, number);
    }
    results
}
