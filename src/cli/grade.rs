//! `spielzug grade`.

use super::{
    contest::{self, GameSource, RunFlags, Venue},
    game_name,
    loaded_file::LoadedFile,
    progress, tell,
};
use crate::{
    contest::{Entrant, Plan, marking::strategy, tournament_file},
    game::registry::Registry,
    host::{
        build::Submissions,
        check::Checker,
        files,
        grade::{self, Contest, Graded, Marking},
        hand_in::{Class, Student, Wrapping},
        journal, machine,
        roster::{self, Places},
    },
    report::marks::{self, Status},
    text::quoted,
};
use anyhow::{Context, ensure};
use clap::Args;
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

#[derive(Args)]
pub struct Grade {
    game: String,
    /// A folder or an archive: an export of Moodle or ILIAS, or a folder, archive or file for each student
    #[arg(value_name = "HAND-IN")]
    hand_in: PathBuf,
    /// The folder for marks, feedback and the contest's results
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// A tournament file without players, for limits, rules, format and recipes
    #[arg(long, value_name = "FILE")]
    plan: Option<PathBuf>,
    #[command(flatten)]
    run: RunFlags,
}

impl Grade {
    pub fn run(self, registry: &Registry) -> anyhow::Result<()> {
        let LoadedFile {
            plan,
            recipes,
            files,
            ..
        } = self.read_plan(registry)?;
        let source = GameSource::of(&plan, &files.places.base, registry)?;
        let (game, entry) = (source.game(), source.entry());
        let (plan, places) = files.applied_to(plan, game)?;
        let places = places.with_hidden(&self.hand_in);
        // Wrong rules are refused before anything is unpacked.
        game.start(&plan.rules, 0)?;

        let mut submissions = Submissions::new(recipes);
        let class = self.read_class(&submissions)?;
        let class = submissions.add_class(class, "");
        let everybody = Plan {
            entrants: class.iter().map(|(_, entrant)| entrant.clone()).collect(),
            ..plan
        };

        if everybody.entrants.len() > 1 {
            everybody.check()?;
        }
        files::make_folder(&self.out)?;
        let _alone = journal::lock::exclusive(&self.out, ".grade.lock")?;
        journal::check_terms(&self.out, &everybody)?;
        let jobs = self.run.jobs_within(machine::cores());
        let places = contest::prepare(
            game,
            &everybody,
            &submissions,
            places,
            Some(&self.out),
            jobs,
        )?;
        let same_for_all = Plan {
            seed: Some(strategy::SEED),
            ..everybody.clone()
        };
        let checker = Checker::new(game, entry, &same_for_all, &places, machine::cores() / jobs)?;
        let class = self.examine(&checker, class, jobs)?;
        for warning in grade::warnings(&class, &places, &self.out) {
            tell(warning);
        }

        let plan = among_those_that_run(everybody, &places);
        let contest = match plan.entrants.len() {
            0 | 1 => None,
            _ => {
                let mut setup =
                    contest::setup(entry, &places, Some(&self.out), &Venue::Here, &self.run);
                // Students may come, go and change between runs.
                setup.allowed_changes.any_entrants = true;
                let standings = contest::play(game, plan, &setup)?;
                Some(Contest::read(&self.out, standings)?)
            }
        };
        if contest.is_none() {
            tell("there is no contest, since fewer than two programs run");
        }
        let measures = Marking {
            out: &self.out,
            game,
            entry,
            places: &places,
            contest,
        }
        .write(&class)?;
        let text = if self.run.json {
            marks::json(&measures)?
        } else {
            marks::text(&measures)
        };
        Ok(io::stdout().write_all(text.as_bytes())?)
    }

    fn read_plan(&self, registry: &Registry) -> anyhow::Result<LoadedFile<'_>> {
        let text = self.plan.as_deref().map(files::read).transpose()?;
        if text.is_none() {
            // Only a plan can name a judge, so without one the game must be known.
            game_name::find(registry, &self.game)?;
        }
        let file = tournament_file::read_for_class(&text.unwrap_or_default(), &self.game, registry);
        let file =
            file.with_context(|| self.plan.clone().unwrap_or_default().display().to_string())?;
        LoadedFile::new(file, self.plan.as_deref(), &self.out, registry)
    }

    fn read_class(&self, submissions: &Submissions) -> anyhow::Result<Class> {
        let class = Class::read(&self.hand_in, submissions.recipes(), Wrapping::Any)?;
        let hand_in = self.hand_in.display();
        ensure!(
            !is_within(&self.out, &self.hand_in),
            "--out lies in the hand-in {hand_in}, which is never changed; choose a folder beside it"
        );
        for name in &class.left_out {
            tell(format_args!(
                "{} is nobody's submission, and is left out",
                quoted(name)
            ));
        }
        contest::note_not_unpacked(&class);
        ensure!(
            !class.students.is_empty(),
            "{hand_in} holds no submission: no folder, archive or program for any student"
        );
        Ok(class)
    }

    fn examine(
        &self,
        checker: &Checker,
        class: Vec<(Student, Entrant)>,
        jobs: usize,
    ) -> anyhow::Result<Vec<Graded>> {
        let bar = progress::bar("programs examined", class.len())?;
        let mut new = 0;
        let class = grade::examine_all(checker, class, &self.out, jobs, |is_new| {
            new += usize::from(is_new);
            bar.inc(1);
        });
        bar.finish_and_clear();
        let class = class?;
        let running = class
            .iter()
            .filter(|graded| grade::status(&graded.entrant, checker.places) == Status::Ok);
        tell(format_args!(
            "submissions: {}; programs that run: {}; examined now: {new}",
            class.len(),
            running.count()
        ));
        Ok(class)
    }
}

fn is_within(path: &Path, folder: &Path) -> bool {
    roster::resolved(path).starts_with(roster::resolved(folder))
}

fn among_those_that_run(mut plan: Plan, places: &Places) -> Plan {
    plan.entrants
        .retain(|entrant| grade::status(entrant, places) == Status::Ok);
    Plan {
        entrants: plan.seeded(plan.entrants.clone()),
        ..plan
    }
}
