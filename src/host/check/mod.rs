//! Tries a program, and names the likely cause of what goes wrong. `check` and `grade` share this.

mod play;
mod rules;
mod strategy;
mod subject;

use super::roster::{Places, Program, ReadyPlayer, Roster};
use crate::{
    contest::{Entrant, EntrantId, Fixture, Plan, PlayerSpec, Referee, marking::rules::RulesTest},
    game::registry::{AnyGame, Entry, Examiner, GameError},
    report::{
        check::{self as words, Check, Examination, Kind, Reading, conduct, rules::Painter},
        feedback::Strategy,
    },
};
use rules::{Caller, Support};
use std::sync::OnceLock;
use strategy::StrategyTest;
use subject::Subject;

/// Examines the programs of one plan. Each test is made when the first program needs it.
pub struct Checker<'a> {
    game: &'a dyn AnyGame,
    /// A judge's game has none.
    entry: Option<&'a Entry>,
    pub plan: &'a Plan,
    pub places: &'a Places,
    /// How many cores a program has.
    cores: usize,
    rules_test: OnceLock<Result<RulesTest<'a>, GameError>>,
    strategy_test: OnceLock<Result<StrategyTest, GameError>>,
}

impl<'a> Checker<'a> {
    pub fn new(
        game: &'a dyn AnyGame,
        entry: Option<&'a Entry>,
        plan: &'a Plan,
        places: &'a Places,
        cores: usize,
    ) -> anyhow::Result<Checker<'a>> {
        Referee::for_game(game, plan, Fixture::FIRST)?;
        Ok(Checker {
            game,
            entry,
            plan,
            places,
            cores,
            rules_test: OnceLock::new(),
            strategy_test: OnceLock::new(),
        })
    }

    fn roster(&self, entrant: &Entrant) -> anyhow::Result<Roster> {
        let alone = Plan {
            entrants: vec![entrant.clone()],
            ..self.plan.clone()
        };
        Roster::new(self.game, &alone, self.places, self.cores)
    }

    fn subject<'b>(&'b self, program: &'b Program) -> Subject<'b> {
        Subject {
            game: self.game,
            plan: self.plan,
            program,
        }
    }

    /// A line for each call of the rules test, with our answer. It changes when the rules do.
    pub fn trace_of_rules(&self) -> Result<Vec<String>, GameError> {
        self.rules_test()?.trace()
    }

    pub fn examine(&self, entrant: &Entrant) -> anyhow::Result<Examination> {
        let roster = self.roster(entrant)?;
        Ok(self.examine_player(entrant, roster.player(EntrantId(0)))?)
    }

    /// The same, with the measure of its strategy. There is none for what is no program, and in a game
    /// without reviews.
    pub fn examine_and_measure(
        &self,
        entrant: &Entrant,
    ) -> anyhow::Result<(Examination, Option<Strategy>)> {
        let roster = self.roster(entrant)?;
        let player = roster.player(EntrantId(0));
        let examination = self.examine_player(entrant, player)?;
        let has_memory = examination.checks.iter().any(conduct::shows_memory);
        Ok((examination, self.measure_strategy(player, has_memory)?))
    }

    fn examine_player(
        &self,
        entrant: &Entrant,
        player: &ReadyPlayer,
    ) -> Result<Examination, GameError> {
        let examination = match player {
            ReadyPlayer::BuiltIn(_) => Examination::of_one(conduct::built_in()),
            ReadyPlayer::Unbuilt(fault) => Examination::of_one(conduct::cannot_be_built(fault)),
            ReadyPlayer::Program(program) => self.examine_program(self.subject(program))?,
        };
        Ok(Examination {
            checks: [self.notes_on_submission(entrant), examination.checks].concat(),
            ..examination
        })
    }

    fn measure_strategy(
        &self,
        player: &ReadyPlayer,
        has_memory: bool,
    ) -> Result<Option<Strategy>, GameError> {
        let (ReadyPlayer::Program(program), Some(reviewer)) =
            (player, self.entry.and_then(|entry| entry.review))
        else {
            return Ok(None);
        };
        let test = self
            .strategy_test
            .get_or_init(|| StrategyTest::new(self.game, reviewer, &self.plan.rules));
        test.as_ref()
            .map_err(GameError::clone)?
            .run(self.subject(program), has_memory)
    }

    fn notes_on_submission(&self, entrant: &Entrant) -> Vec<Check> {
        let Some(prepared) = self.places.prepared(&entrant.player) else {
            return Vec::new();
        };
        let Some(installed) = prepared.installed() else {
            return Vec::new();
        };
        let is_as_kaggle_wants = installed.folder == installed.root
            && installed.player == PlayerSpec::Kaggle("./main.py".into());
        let is_for_kaggle = matches!(entrant.player, PlayerSpec::Kaggle(_));
        let language = prepared.language.as_deref().unwrap_or_default();
        let notes = [
            Some(conduct::taken_for(
                language,
                &installed.main,
                &installed.player.to_string(),
            )),
            (!prepared.alternatives.is_empty()).then(|| conduct::not_taken(&prepared.alternatives)),
            installed.passed_over.as_deref().map(conduct::passed_over),
            (is_for_kaggle && !is_as_kaggle_wants).then(conduct::lacks_kaggles_main),
        ];
        let troubles = prepared
            .troubles
            .iter()
            .map(|trouble| conduct::not_unpacked(trouble));
        notes.into_iter().flatten().chain(troubles).collect()
    }

    /// The checks end if it does not start. Its rules are examined even if it cannot play.
    fn examine_program(&self, subject: Subject) -> Result<Examination, GameError> {
        let (mut bot, greeting) = match subject.start()? {
            Ok(greeted) => (greeted.bot, greeted.greeting),
            Err(problem) => return Ok(Examination::of_one(conduct::cannot_start(problem))),
        };
        let ends_on_quit = bot.ends_on_quit();
        drop(bot);
        let mut checks = vec![conduct::greets(&greeting)];
        checks.extend(play::checks(subject)?);

        let rules = match &subject.program.kind {
            Kind::Kaggle => Examination::default(),
            Kind::Solution(style) => {
                let reading = Reading::of_greeting(&greeting);
                let rules = self.examine_rules(subject, reading)?;
                Examination {
                    checks: [rules.checks, reading.notes(), style.notes()].concat(),
                    ..rules
                }
            }
            Kind::Bot => {
                checks.extend([
                    conduct::ends_on_quit(ends_on_quit),
                    ends_at_end_of_input(subject)?,
                ]);
                match rules::support(subject)? {
                    Support::Answers => self.examine_rules(subject, Reading::default())?,
                    Support::Declines => Examination::of_one(words::rules::not_examined(None)),
                    Support::Fails(fault) => {
                        Examination::of_one(words::rules::not_examined(Some(&fault)))
                    }
                }
            }
        };
        Ok(Examination {
            checks: [checks, rules.checks].concat(),
            ..rules
        })
    }

    fn examiner(&self) -> Option<&'a dyn Examiner> {
        self.entry?.examiner
    }

    fn rules_test(&self) -> Result<&RulesTest<'a>, GameError> {
        let (rules, seed) = (&self.plan.rules, self.plan.seed_or_zero());
        let new_test = || RulesTest::new(self.game, self.examiner(), rules, seed);
        self.rules_test
            .get_or_init(new_test)
            .as_ref()
            .map_err(GameError::clone)
    }

    fn examine_rules(&self, subject: Subject, reading: Reading) -> Result<Examination, GameError> {
        let test = self.rules_test()?;
        let mut caller = Caller::new(subject);
        let findings = test.run(reading.either_may_start(), &mut |question| {
            caller.ask(question)
        })?;
        let painter = Painter {
            examiner: self.examiner(),
            is_swapped: reading.yellow_starts(),
        };
        Ok(Examination {
            checks: words::rules::checks(&findings, painter),
            rules: Some(words::rules::score(&findings)),
        })
    }
}

fn ends_at_end_of_input(subject: Subject) -> Result<Check, GameError> {
    Ok(match subject.start()? {
        Ok(mut greeted) => conduct::ends_at_end_of_input(greeted.bot.ends_at_end_of_input()),
        Err(problem) => conduct::cannot_start(problem),
    })
}
