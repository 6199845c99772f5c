//! Gives each program the same tasks, and reviews its moves.

use super::{
    play,
    subject::{Greeted, MoveResult, Subject},
};
use crate::{
    contest::{
        Reason,
        marking::{
            sample::Sample,
            strategy::{self, SEED, TaskResult},
        },
        review::{Decision, Summary},
    },
    game::{
        Limits, Options, Side, Status,
        registry::{AnyGame, GameError, Position, Reviewer},
        review::{Reviewed, Verdict},
    },
    host::review::ReviewCache,
    report::{
        feedback::{Strategy, WorstMove},
        replay,
    },
    text::{Style, Translated},
};

/// So many games are played where a game has secrets, and so many of the worst moves are kept.
const WHOLE_GAMES: u64 = 8;
const WORST: usize = 3;
/// After so many timeouts in a row, a program is taken to be stuck, and the other positions count as failed.
const MAX_TIMEOUTS: usize = 5;

pub struct StrategyTest {
    reviews: Reviews,
    /// `None` in a game with secrets. There a program needs its memory of the game so far, and so plays
    /// whole games, each against the same secret as all others.
    positions: Option<Vec<Sample>>,
}

/// Remembers each review by the board and the move, since a class makes the same moves again and again.
struct Reviews {
    reviewer: Reviewer,
    reviews: ReviewCache,
}

impl Reviews {
    fn of(&self, board: &Position, played: &str) -> Reviewed {
        let anew = || (self.reviewer)(board, played, &Limits::default(), Style::default());
        self.reviews.get_or(board.to_string(), played, anew)
    }
}

/// The moves of one task, or `None` if the program has failed in it.
type Moves = Option<Vec<(Sample, String)>>;

impl StrategyTest {
    pub fn new(
        game: &dyn AnyGame,
        reviewer: Reviewer,
        rules: &Options,
    ) -> Result<StrategyTest, GameError> {
        let reviews = Reviews {
            reviewer,
            reviews: ReviewCache::default(),
        };
        let has_secrets = game
            .start(rules, SEED)?
            .erased()
            .screen()
            .is_some_and(|screen| screen.has_secrets());
        let positions = match has_secrets {
            true => None,
            false => Some(strategy::positions(game, rules, |sample, played| {
                reviews.of(&sample.board, played)
            })?),
        };
        Ok(StrategyTest { reviews, positions })
    }

    /// `None` if no move could be judged, or if the tasks are positions and the program needs its memory.
    pub fn run(&self, subject: Subject, has_memory: bool) -> Result<Option<Strategy>, GameError> {
        let tasks = match &self.positions {
            Some(_) if has_memory => return Ok(None),
            Some(positions) => on_positions(subject, positions)?,
            None => (0..WHOLE_GAMES)
                .map(|number| in_whole_game(subject, number))
                .collect::<Result<_, _>>()?,
        };
        let mut summary = Summary::default();
        let mut results = Vec::new();
        for moves in &tasks {
            let decisions = Vec::from_iter(moves.iter().flatten().filter_map(decision));
            let review = |decision: &Decision| self.reviews.of(&decision.board, &decision.played);
            let verdicts = decisions
                .iter()
                .filter_map(|decision| Some(review(decision).ok()??.verdict));
            results.push(if moves.is_some() {
                TaskResult::Played(verdicts.collect())
            } else {
                TaskResult::Failed
            });
            summary = summary.joined(Summary::of(&decisions, WORST, review), WORST);
        }
        Ok(strategy::score(&results).map(|score| Strategy {
            score,
            best: summary.best,
            inaccuracies: summary.inaccuracies,
            blunders: summary.blunders,
            failures: tasks.iter().filter(|moves| moves.is_none()).count(),
            is_estimate: summary.is_estimate,
            worst: summary
                .worst
                .iter()
                .map(|mistake| self.shown(&mistake.decision, mistake.review.verdict))
                .collect(),
        }))
    }

    fn shown(
        &self,
        Decision {
            board,
            played,
            side,
            ..
        }: &Decision,
        verdict: Verdict,
    ) -> WorstMove {
        let text = |style| {
            let review = (self.reviews.reviewer)(board, played, &Limits::default(), style);
            review
                .ok()
                .flatten()
                .map(|review| review.text)
                .unwrap_or_default()
        };
        WorstMove {
            board: replay::with_facts(board),
            side: replay::side_name(board, *side),
            is_blunder: verdict == Verdict::Blunder,
            text: Translated::new(text),
        }
    }
}

fn decision((sample, played): &(Sample, String)) -> Option<Decision> {
    let Status::Turn(side) = sample.board.status() else {
        return None;
    };
    Some(Decision {
        game: None,
        leg: 1,
        number: None,
        board: sample.board.clone(),
        side,
        played: played.clone(),
    })
}

/// Each position gets a new process, so that nothing is remembered from another. A solution to the
/// assignment is a function, and would be compiled each time, so it keeps its process.
fn on_positions(subject: Subject, positions: &[Sample]) -> Result<Vec<Moves>, GameError> {
    let mut kept = None;
    let mut tasks = Vec::new();
    let mut timeouts = 0;
    for sample in positions {
        if timeouts == MAX_TIMEOUTS {
            tasks.push(None);
            continue;
        }
        let greeted = match kept.take() {
            Some(greeted) => Ok(greeted),
            None => subject.start()?,
        };
        let Ok(mut greeted) = greeted else {
            // A program that does not answer `hello` may cost its whole start time, so that counts too.
            timeouts += 1;
            tasks.push(None);
            continue;
        };
        tasks.push(
            match subject.choose(&mut greeted.bot, sample, subject.whole_reserve())? {
                MoveResult::Legal(after, _) => {
                    timeouts = 0;
                    kept = subject.is_solution().then_some(greeted);
                    after
                        .history
                        .last()
                        .map(|played| vec![(sample.clone(), played.clone())])
                }
                MoveResult::Failed { fault, .. } => {
                    timeouts = if matches!(fault.reason, Reason::Timeout | Reason::NotReading) {
                        timeouts + 1
                    } else {
                        0
                    };
                    None
                }
            },
        );
    }
    Ok(tasks)
}

fn in_whole_game(subject: Subject, number: u64) -> Result<Moves, GameError> {
    let Ok(Greeted { mut bot, .. }) = subject.start()? else {
        return Ok(None);
    };
    let side = if number.is_multiple_of(2) {
        Side::First
    } else {
        Side::Second
    };
    let log = play::whole_game(subject, &mut bot, side, SEED + number)?;
    Ok(log.failure.is_none().then_some(log.moves))
}
