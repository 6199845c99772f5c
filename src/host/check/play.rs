//! Lets a program play whole games, and answer single positions.

use super::subject::{Greeted, MoveResult, Subject};
use crate::{
    contest::{
        Fault,
        marking::sample::{self, MAX_MOVES, Sample},
    },
    game::{Side, Status, chance, registry::GameError},
    host::bot::Bot,
    report::check::{Check, Kind, conduct},
    text::Translated,
};
use std::time::Duration;

/// About so many boards from the middle of games are asked about.
const POSITIONS: usize = 28;
/// So many legal moves in whole games show that a failure on a single board is no accident.
const MOVES_TO_TRUST: usize = 150;

/// One game of the program.
#[derive(Default)]
pub struct GameLog {
    /// The board before each of its moves, with that move.
    pub moves: Vec<(Sample, String)>,
    pub reserve_used: Duration,
    /// The request that got no legal move, with the fault.
    pub failure: Option<(String, Fault)>,
}

/// Its opponent moves at random, and avoids the end of the game while it can. The `seed` decides how.
pub fn whole_game(
    subject: Subject,
    bot: &mut Bot,
    side: Side,
    seed: u64,
) -> Result<GameLog, GameError> {
    let chance = &mut chance::chance(seed, "whole game");
    let mut log = GameLog::default();
    let mut next = Some(Sample::start(subject.game, &subject.plan.rules, seed)?);
    while let Some(sample) = next.take()
        && let Status::Turn(mover) = sample.board.status()
        && sample.history.len() < MAX_MOVES
    {
        if mover != side {
            next = sample.after_quiet_move(chance)?;
            continue;
        }
        match subject.choose(bot, &sample, subject.whole_reserve() - log.reserve_used)? {
            MoveResult::Legal(after, from_reserve) => {
                log.reserve_used += from_reserve;
                log.moves
                    .push((sample, after.history.last().cloned().unwrap_or_default()));
                next = Some(after);
            }
            MoveResult::Failed { request, fault } => log.failure = Some((request, fault)),
        }
    }
    Ok(log)
}

/// The checks of its moves. The last is a wrong one if it cannot play.
pub fn checks(subject: Subject) -> Result<Vec<Check>, GameError> {
    let limits = subject.plan.limits;
    let mut logs = Vec::new();
    let mut notes = Vec::new();
    for side in Side::BOTH {
        match checked_game(subject, side)? {
            Ok((log, warnings)) => {
                logs.push(log);
                notes.extend(
                    warnings
                        .iter()
                        .filter_map(|warning| conduct::fails_on_kaggle(warning)),
                );
            }
            Err(problem) => return Ok(vec![conduct::plays_whole_games(limits, Some(problem))]),
        }
    }
    notes.sort_by(|a, b| a.id.cmp(&b.id));
    notes.dedup_by(|a, b| a.id == b.id);
    let reserve_used = logs.iter().map(|log| log.reserve_used.as_millis()).max();
    notes.extend(
        reserve_used
            .filter(|&ms| ms > 0)
            .map(conduct::uses_the_reserve),
    );

    let samples = positions(subject)?;
    let on_positions = match problem_with_positions(subject, &samples)? {
        Some(_) if has_memory(subject, &logs)? => {
            let is_always_fresh = matches!(subject.program.kind, Kind::Kaggle);
            conduct::remembers(!is_always_fresh && !plays_several_games(subject)?)
        }
        problem => conduct::answers_positions(samples.len(), problem),
    };
    Ok([
        vec![conduct::plays_whole_games(limits, None), on_positions],
        notes,
    ]
    .concat())
}

/// A game in a new process, and what the adapter of a Kaggle agent warns of after it; or else the problem.
fn checked_game(
    subject: Subject,
    side: Side,
) -> Result<Result<(GameLog, Vec<String>), Translated>, GameError> {
    let mut bot = match subject.start()? {
        Ok(Greeted { bot, .. }) => bot,
        Err(problem) => return Ok(Err(problem)),
    };
    let log = whole_game(subject, &mut bot, side, subject.plan.seed_or_zero())?;
    if let Some((request, fault)) = log.failure {
        return Ok(Err(conduct::with_request(
            subject.explain(bot, fault, false),
            &request,
        )));
    }
    let warnings = match subject.program.kind {
        Kind::Kaggle => bot.ask("warnings").unwrap_or_default(),
        _ => String::new(),
    };
    Ok(Ok((log, warnings.split(' ').map(String::from).collect())))
}

/// Boards from two random games, spread evenly through to their ends, where few moves are left.
fn positions(subject: Subject) -> Result<Vec<Sample>, GameError> {
    let mut boards = Vec::new();
    for number in 0..2 {
        let seed = subject.plan.seed_or_zero().wrapping_add(number);
        let start = Sample::start(subject.game, &subject.plan.rules, seed)?;
        boards.extend(start.long_game(&mut chance::chance(seed, "check"))?);
    }
    Ok(sample::spread(boards, POSITIONS).collect())
}

fn problem_with_positions(
    subject: Subject,
    samples: &[Sample],
) -> Result<Option<Translated>, GameError> {
    let mut bot = match subject.start()? {
        Ok(Greeted { bot, .. }) => bot,
        Err(problem) => return Ok(Some(problem)),
    };
    for sample in samples {
        if let MoveResult::Failed { request, fault } =
            subject.choose(&mut bot, sample, subject.whole_reserve())?
        {
            return Ok(Some(conduct::with_request(
                subject.explain(bot, fault, false),
                &request,
            )));
        }
    }
    Ok(None)
}

/// Its moves on these `boards` in a new process; or `None` if one is not legal.
fn moves_on<'a>(
    subject: Subject,
    boards: impl Iterator<Item = &'a Sample>,
) -> Result<Option<Vec<String>>, GameError> {
    let Ok(Greeted { mut bot, .. }) = subject.start()? else {
        return Ok(None);
    };
    let mut moves = Vec::new();
    for sample in boards {
        match subject.choose(&mut bot, sample, subject.whole_reserve())? {
            MoveResult::Legal(after, _) => moves.extend(after.history.last().cloned()),
            MoveResult::Failed { .. } => return Ok(None),
        }
    }
    Ok(Some(moves))
}

/// A program with a memory and one that is wrong both fail on a board out of the blue. But only the first
/// minds the order in which it is asked about the boards of its own games.
fn has_memory(subject: Subject, logs: &[GameLog]) -> Result<bool, GameError> {
    let (boards, played): (Vec<Sample>, Vec<String>) =
        logs.iter().flat_map(|log| log.moves.clone()).unzip();
    let Some(backwards) = moves_on(subject, boards.iter().rev())? else {
        return plays_further_games(subject, boards.len());
    };
    if backwards.iter().rev().eq(&played) {
        return Ok(false);
    }
    // Other moves show a memory only if they are not due to chance.
    let first_game = logs[0].moves.len();
    Ok(moves_on(subject, boards[..first_game].iter())?
        .is_some_and(|again| again == played[..first_game]))
}

/// Whether it goes on without a fault in new processes, after so many `moves`. A program that is wrong by
/// chance may have been lucky in its first games.
fn plays_further_games(subject: Subject, mut moves: usize) -> Result<bool, GameError> {
    let games = (1..=MOVES_TO_TRUST as u64).zip(Side::BOTH.into_iter().cycle());
    for (number, side) in games {
        if moves >= MOVES_TO_TRUST {
            break;
        }
        let Ok(Greeted { mut bot, .. }) = subject.start()? else {
            return Ok(false);
        };
        let seed = subject.plan.seed_or_zero().wrapping_add(number);
        let log = whole_game(subject, &mut bot, side, seed)?;
        if log.failure.is_some() {
            return Ok(false);
        }
        moves += log.moves.len();
    }
    Ok(true)
}

fn plays_several_games(subject: Subject) -> Result<bool, GameError> {
    let Ok(Greeted { mut bot, .. }) = subject.start()? else {
        return Ok(false);
    };
    for side in [Side::First, Side::Second, Side::First] {
        if whole_game(subject, &mut bot, side, subject.plan.seed_or_zero())?
            .failure
            .is_some()
        {
            return Ok(false);
        }
    }
    Ok(true)
}
