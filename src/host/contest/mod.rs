//! Runs contests: players, threads, the journal and the files of the results.

pub mod check;
pub mod journal;
mod marker;
pub mod replay;
mod seats;

use super::{
    bots::{self, Warden, launch, log::Log},
    files, lock, on_threads,
};
use crate::{
    contest::{
        plan::Plan,
        record::{Fixture, Record},
        referee,
        report::Selection,
        results::Results,
        schedule::{self, Shard},
        standings::Standings,
        tables,
    },
    game::Game,
    games::{self, each_game},
};
use anyhow::{Context, anyhow, bail};
use indicatif::{ProgressBar, ProgressStyle};
use journal::Journal;
use seats::{Roster, Table};
use std::{collections::HashSet, path::Path, sync::Mutex};

pub struct Setup<'a> {
    /// Where the players' paths start.
    pub base: &'a Path,
    pub out: Option<&'a Path>,
    pub shard: Option<Shard>,
    pub jobs: usize,
}

/// Plays what is left of the contest.
pub fn run(plan: Plan, setup: &Setup) -> anyhow::Result<Standings> {
    const fn entry<G: Game>() -> fn(Plan, &Setup) -> anyhow::Result<Standings> {
        run_game::<G>
    }
    if let Some(objection) = plan.objection() {
        bail!(objection);
    }
    each_game!(entry)[games::index(&plan.game).map_err(|cause| anyhow!(cause))?](plan, setup)
}

/// The JSON for a report on the journals in `folder`: `null` while there is none.
pub fn report(folder: &Path) -> anyhow::Result<String> {
    let mut selection = Selection::default();
    let survey = journal::survey(folder, |record| selection.consider(record))?;
    Ok(serde_json::to_string(&survey.plan.map(|plan| {
        selection.report(Standings::new(&plan, &survey.results))
    }))?)
}

/// Checks the rules and the players, and begins the watch if any is a program.
fn roster<G: Game>(
    plan: &Plan,
    base: &Path,
    out: Option<&Path>,
) -> anyhow::Result<(Roster<G>, Option<Warden>)> {
    referee::start::<G>(
        plan,
        Fixture {
            round: 0,
            entrants: [0, 1],
            number: 0,
        },
    )?;
    let warden = plan
        .entrants
        .iter()
        .any(|entrant| launch::external(&entrant.player).is_some())
        .then(Warden::start)
        .transpose()?;
    let base = std::path::absolute(base.join("."))?;
    let players = plan.entrants.iter().enumerate().map(|(index, entrant)| {
        let player = launch::player(&entrant.player, &base, plan.terms)
            .with_context(|| format!("the player {}", crate::text::quoted(&entrant.name)))?;
        let name: String = entrant
            .name
            .chars()
            .take(40)
            .map(|c| if c.is_alphanumeric() { c } else { '-' })
            .collect();
        Ok((
            player,
            out.map_or_else(Log::default, |out| {
                Log::to(out.join(format!("logs/{index}-{name}.log")))
            }),
        ))
    });
    Ok((players.collect::<anyhow::Result<_>>()?, warden))
}

/// Where finished games go.
struct Desk {
    results: Results,
    journal: Option<Journal>,
    bar: ProgressBar,
    /// Each player's first forfeit of each kind is shown.
    told: HashSet<(usize, String)>,
    failed: bool,
}

impl Desk {
    fn take(&mut self, record: &Record) -> anyhow::Result<()> {
        bots::wait_if_ending();
        self.journal
            .as_mut()
            .map(|journal| journal.append(record))
            .transpose()?;
        self.results.add(record);
        self.bar.inc(1);
        let offender = record.forfeit.as_ref().map(|forfeit| {
            (
                record.fixture.entrants[forfeit.player],
                forfeit.offence.reason.to_string(),
            )
        });
        if offender.is_some_and(|offender| self.told.insert(offender)) {
            self.bar
                .suspend(|| eprintln!("{}", tables::forfeit(record).unwrap_or_default()));
        }
        Ok(())
    }
}

fn run_game<G: Game>(plan: Plan, setup: &Setup) -> anyhow::Result<Standings> {
    let (roster, _warden) = roster::<G>(&plan, setup.base, setup.out)?;
    let (plan, results, journal) = match setup.out {
        Some(out) => Journal::open(out, plan, setup.shard)
            .map(|(plan, results, journal)| (plan, results, Some(journal)))?,
        None => (
            Plan {
                seed: Some(super::seed(plan.seed)?),
                ..plan
            },
            Results::default(),
            None,
        ),
    };
    let bar = ProgressBar::new(0).with_style(ProgressStyle::with_template(
        "{wide_bar} {pos}/{len} games, {eta} left",
    )?);
    let desk = Mutex::new(Desk {
        results,
        journal,
        bar,
        told: HashSet::new(),
        failed: false,
    });
    // Each stage is known from the results before it, so the number of jobs changes no game.
    loop {
        let before = lock(&desk).results.clone();
        match schedule::due(&plan, &before, setup.shard).count() {
            0 => break,
            count => lock(&desk).bar.inc_length(count as u64),
        }
        let due = Mutex::new(schedule::due(&plan, &before, setup.shard));
        on_threads(setup.jobs, || {
            let mut table = Table::new(&roster, plan.terms);
            let mut fixtures =
                std::iter::from_fn(|| lock(&due).next()).take_while(|_| !lock(&desk).failed);
            let played = fixtures.try_for_each(|fixture| {
                let record = referee::play(&plan, fixture, table.seat(fixture.entrants))?;
                lock(&desk).take(&record)
            });
            played.inspect_err(|_| lock(&desk).failed = true)
        })?;
    }
    let desk = &mut *lock(&desk);
    desk.bar.finish_and_clear();
    desk.journal.as_mut().map(Journal::sync).transpose()?;
    let standings = Standings::new(&plan, &desk.results);
    if let (Some(out), None) = (setup.out, setup.shard) {
        files::replace(
            &out.join("standings.json"),
            &(serde_json::to_string(&standings)? + "\n"),
        )?;
        files::replace(&out.join("standings.csv"), &tables::csv(&standings)?)?;
        files::replace(
            &out.join("report.html"),
            &crate::report::assets::report_page(
                &report(out)?,
                &crate::game::registry::Registry::built_in(),
            ),
        )?;
    }
    Ok(standings)
}
