//! Where a run starts: from nothing, or from what its folder holds.

use super::{Progress, Setup, redo};
use crate::{
    contest::{BySeat, EntrantId, Plan, Record, Results},
    game::registry::AnyGame,
    host::{
        journal::{Journal, OpenedJournal},
        roster, seed,
        slurm::{self, Cluster},
    },
};
use anyhow::Context;
use std::path::Path;

/// The state from which the runner goes on.
pub struct Resumption {
    /// With its seed.
    pub plan: Plan,
    pub results: Results,
    pub recorder: Option<Recorder>,
}

/// The journal, with what it is to say of each entrant.
pub struct Recorder {
    pub journal: Journal,
    digests: Vec<String>,
}

impl Recorder {
    /// `None` for two built-in players. The header says all about those, unless `--redo` has replaced one.
    pub fn digests_for(&self, record: &Record, plan: &Plan) -> Option<BySeat<String>> {
        let entrants = record.fixture.entrants;
        let is_built_in = |id: &EntrantId| plan.entrants[id.0].player.is_built_in();
        let are_needed = record.is_redone() || !entrants.0.iter().all(is_built_in);
        are_needed.then(|| entrants.map(|id| self.digests[id.0].clone()))
    }
}

/// For a run that keeps nothing.
pub fn afresh(plan: Plan) -> anyhow::Result<Resumption> {
    let seed = Some(seed::or_drawn(plan.seed)?);
    Ok(Resumption {
        plan: Plan { seed, ..plan },
        results: Results::new(),
        recorder: None,
    })
}

/// Takes over the games in `folder`, but for those that are to be played again.
pub fn in_folder(
    folder: &Path,
    game: &dyn AnyGame,
    plan: Plan,
    setup: &Setup,
    tell: &mut impl FnMut(Progress),
) -> anyhow::Result<Resumption> {
    let OpenedJournal {
        plan,
        mut results,
        journal,
        dropped,
    } = Journal::open(folder, game, plan, setup.shard, setup.allowed_changes)?;
    if dropped > 0 {
        tell(Progress::Dropped(dropped));
    }
    let mut to_redo = redo::named(&plan, setup.allowed_changes.redo)?;
    let digests = roster::digests(&plan, setup.places);
    if results.games() > 0 {
        let changed = redo::changed(folder, &plan, &results, &digests)?;
        if setup.allowed_changes.any_entrants {
            to_redo.extend(&changed);
        }
        for &entrant in changed.difference(&to_redo) {
            tell(Progress::Changed(&plan.name_of(entrant)));
        }
        results = redo::without_games_of(&to_redo, &changed, &plan, results);
        tell(Progress::Resumed);
    }
    Ok(Resumption {
        plan,
        results,
        recorder: Some(Recorder { journal, digests }),
    })
}

/// The same, once Slurm has played all games.
pub fn after_slurm(
    folder: &Path,
    request: &slurm::Request,
    game: &dyn AnyGame,
    plan: Plan,
    setup: &Setup,
    tell: &mut impl FnMut(Progress),
) -> anyhow::Result<Resumption> {
    let cluster = Cluster::open(request, folder)?;
    // This writes the header, with the seed for all tasks. Its journal is closed, so that they can start.
    let Resumption { plan, recorder, .. } = in_folder(folder, game, plan, setup, tell)?;
    drop(recorder);
    cluster.play(&mut |event| tell(Progress::Slurm(event)))?;
    in_folder(folder, game, plan, setup, &mut |_| {})
        .context("cannot merge what Slurm has played; if the tournament has grown during the run, the same command goes on")
}
