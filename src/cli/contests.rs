//! From the arguments of `match`, `tournament` and `check` to a plan.

use super::arguments::{Allowance, Match, Opening, Rules, Run};
use crate::{
    contest::{
        file::{self, Draft},
        plan::{Entrant, Format, Plan},
        schedule::Shard,
        tables,
    },
    host::{self, bots::launch, contest::Setup, files},
    text::quoted,
};
use anyhow::{Context, bail, ensure};
use std::{io::Write, path::Path};

fn plan(
    opening: &Opening,
    rules: &Rules,
    players: &[String],
    allowance: &Allowance,
) -> anyhow::Result<Plan> {
    let (rules, seed) = opening.with(rules)?;
    let entrants = players
        .iter()
        .map(|player| Entrant {
            name: player.clone(),
            player: player.clone(),
        })
        .collect();
    Ok(Plan {
        terms: allowance.terms(),
        ..Plan::new(&opening.game, &rules, seed, entrants)
    })
}

pub fn play_match(
    Match {
        opening,
        first,
        second,
        rules,
        games,
        random_moves,
        out,
        allowance,
        run,
    }: Match,
) -> anyhow::Result<()> {
    let plan = Plan {
        games,
        opening: random_moves,
        ..plan(&opening, &rules, &[first, second], &allowance)?
    };
    contest(plan, Path::new("."), out.as_deref(), None, &run)
}

pub fn check(
    opening: &Opening,
    player: String,
    rules: &Rules,
    allowance: &Allowance,
) -> anyhow::Result<()> {
    host::contest::check::check(&plan(opening, rules, &[player], allowance)?)
}

pub fn tournament(path: &Path, out: &Path, shard: Option<Shard>, run: &Run) -> anyhow::Result<()> {
    let Draft {
        mut plan,
        folders,
        content,
    } = file::read(&files::read(path)?).with_context(|| path.display().to_string())?;
    let base = path.parent().unwrap_or(Path::new("."));
    for folder in &folders {
        plan.entrants.extend(launch::in_folder(base, folder)?);
    }
    if let Some(content) = content {
        plan.rules.push((
            "content".into(),
            files::content(&base.join(content))?.to_string(),
        ));
    }
    for (index, Entrant { name, .. }) in plan.entrants.iter().enumerate() {
        ensure!(
            !name.is_empty() && !name.contains(char::is_control),
            "{}: {} is no name for a player",
            path.display(),
            quoted(name)
        );
        if plan.entrants[..index]
            .iter()
            .any(|other| other.name == *name)
        {
            bail!(
                "{}: two players are called {}",
                path.display(),
                quoted(name)
            );
        }
    }
    ensure!(
        shard.is_none() || plan.format == Format::RoundRobin,
        "--shard needs format = \"round-robin\": later games of a knock-out depend on earlier ones"
    );
    ensure!(
        shard.is_none() || plan.seed.is_some(),
        "--shard needs a seed in the file, so that all shares belong to one tournament"
    );
    contest(plan, base, Some(out), shard, run)
}

fn contest(
    plan: Plan,
    base: &Path,
    out: Option<&Path>,
    shard: Option<Shard>,
    run: &Run,
) -> anyhow::Result<()> {
    let jobs = run.jobs.map_or(usize::MAX, usize::from).min(host::cores());
    let standings = host::contest::run(
        plan,
        &Setup {
            base,
            out,
            shard,
            jobs,
        },
    )?;
    let text = if run.json {
        serde_json::to_string(&standings)? + "\n"
    } else {
        tables::text(&standings)
    };
    Ok(std::io::stdout().write_all(text.as_bytes())?)
}
