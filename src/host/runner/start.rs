//! Where a run starts: from nothing, or from what its folder holds.

use super::{Progress, Setup};
use crate::{
    contest::{EntrantId, Plan, PlayerSpec, Record, Results, pairing},
    game::registry::AnyGame,
    host::{
        journal::{Journal, Resumed, redo},
        roster, seed,
    },
    text::quoted,
};
use anyhow::ensure;
use std::{collections::BTreeSet, path::Path};

pub struct Start {
    /// With its seed.
    pub plan: Plan,
    pub results: Results,
    pub archive: Option<Archive>,
}

/// The journal, with what it is to say of each entrant.
pub struct Archive {
    pub journal: Journal,
    digests: Vec<String>,
}

impl Archive {
    pub fn keep(&mut self, record: &mut Record, plan: &Plan) -> anyhow::Result<()> {
        let entrants = record.fixture.entrants;
        let is_built_in =
            |id: &EntrantId| matches!(plan.entrants[id.0].player, PlayerSpec::BuiltIn(_));
        // The header says all about a built-in player, unless `--redo` has replaced it.
        if record.is_redone() || !entrants.0.iter().all(is_built_in) {
            record.digests = Some(entrants.map(|id| self.digests[id.0].clone()));
        }
        self.journal.append(record)
    }
}

/// For a run that keeps nothing.
pub fn afresh(plan: Plan) -> anyhow::Result<Start> {
    let seed = Some(seed::or_drawn(plan.seed)?);
    Ok(Start {
        plan: Plan { seed, ..plan },
        results: Results::new(),
        archive: None,
    })
}

/// Takes over the games in `folder`, but for those that are to be played again.
pub fn in_folder(
    folder: &Path,
    game: &dyn AnyGame,
    plan: Plan,
    setup: &Setup,
    tell: &mut impl FnMut(Progress),
) -> anyhow::Result<Start> {
    let Resumed {
        plan,
        mut results,
        journal,
    } = Journal::open(folder, game, plan, setup.shard, setup.redo)?;
    let to_redo = named(&plan, setup.redo)?;
    let digests = roster::digests(&plan, setup.places);
    if results.games() > 0 {
        let changed = redo::changed(folder, &plan, &results, &digests)?;
        for &entrant in changed.difference(&to_redo) {
            tell(Progress::Changed(&plan.name_of(entrant)));
        }
        // The same command goes on with an interrupted redo, unless the bot has changed once more.
        let going_on = match to_redo.is_empty() {
            true => BTreeSet::new(),
            false => &redo::interrupted(folder, &plan, &results)? - &changed,
        };
        for &entrant in to_redo.difference(&going_on) {
            results = results.redoing(entrant);
        }
        tell(Progress::TakenOver(
            pairing::counted(&plan, &results).games(),
        ));
    }
    Ok(Start {
        plan,
        results,
        archive: Some(Archive { journal, digests }),
    })
}

/// In a match of a player against itself, both entrants have one name.
fn named(plan: &Plan, names: &[String]) -> anyhow::Result<BTreeSet<EntrantId>> {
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
