//! What the journals say about playing an entrant's games again.

use super::merge::{each_record, paths, records};
use crate::contest::{EntrantId, Fixture, Plan, Results, Seat, pairing};
use std::{
    collections::{BTreeSet, HashSet},
    path::Path,
};

/// The entrants that have played a game that counts with other files than they have now. `digests`
/// has those of now, for each entrant.
pub fn changed(
    folder: &Path,
    plan: &Plan,
    results: &Results,
    digests: &[String],
) -> anyhow::Result<BTreeSet<EntrantId>> {
    let mut changed = BTreeSet::new();
    records(folder, &pairing::counted(plan, results), |record| {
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

/// The entrants whose `--redo` was interrupted: a game is due that they played in an earlier attempt.
pub fn interrupted(
    folder: &Path,
    plan: &Plan,
    results: &Results,
) -> anyhow::Result<BTreeSet<EntrantId>> {
    let due: HashSet<Fixture> = pairing::due(plan, results).collect();
    let mut interrupted = BTreeSet::new();
    each_record(&paths(folder)?, |record| {
        for seat in Seat::BOTH {
            let entrant = record.fixture.entrants[seat];
            if record.attempts[seat] < results.attempt(entrant) && due.contains(&record.fixture) {
                interrupted.insert(entrant);
            }
        }
        Ok(())
    })?;
    Ok(interrupted)
}
