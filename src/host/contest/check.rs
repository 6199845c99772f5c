//! `spielzug check`: tries a bot, and names the likely cause of what goes wrong.

use super::{marker, roster, seats::request};
use crate::{
    contest::{
        plan::Plan,
        record::{Offence, Reason},
        referee, tables,
    },
    game::{Game, Status, chance},
    games::{self, connect_four, each_game},
    host::bots::{
        Bot,
        launch::{self, Launch, Player},
        log::Log,
    },
};
use anyhow::{anyhow, ensure};
use std::{io::Write, path::Path};

/// How many positions a bot is asked about, from the start of a game to its end.
const POSITIONS: usize = 30;

/// What was tried, and what is wrong with it, if anything.
pub type Finding = (String, Option<String>);

/// Checks the plan's first entrant.
pub fn check(plan: &Plan) -> anyhow::Result<()> {
    const fn entry<G: Game>() -> fn(&Plan) -> anyhow::Result<Vec<Finding>> {
        findings::<G>
    }
    let findings =
        each_game!(entry)[games::index(&plan.game).map_err(|cause| anyhow!(cause))?](plan)?;
    for (what, fault) in &findings {
        let line = fault.as_ref().map_or_else(
            || format!("ok    {what}"),
            |fault| format!("WRONG {what}: {fault}"),
        );
        writeln!(std::io::stdout(), "{}", tables::harmless(&line))?;
    }
    let faults = findings.iter().filter(|(_, fault)| fault.is_some()).count();
    ensure!(faults == 0, "{faults} of {} checks failed", findings.len());
    Ok(())
}

fn findings<G: Game>(plan: &Plan) -> anyhow::Result<Vec<Finding>> {
    let (roster, _warden) = roster::<G>(plan, Path::new("."), None)?;
    let Player::Program(launch) = &roster[0].0 else {
        return Ok(vec![("it is a built-in player".into(), None)]);
    };
    let (mut bot, name) = match greeted(launch, plan) {
        Ok(greeted) => greeted,
        Err(fault) => return Ok(vec![("it starts, and answers 'hello'".into(), Some(fault))]),
    };
    let well_formed = name.split_whitespace().skip(2).any(|word| word == "1");
    let mut findings = vec![(
        "it starts, and answers 'hello'".into(),
        (!well_formed).then(|| format!("the reply is '{name}', and should be '= ITS-NAME 1'")),
    )];

    let positions = positions::<G>(plan)?;
    let what = format!(
        "it answers {} positions with a legal move, within {} ms each",
        positions.len(),
        plan.terms.move_ms
    );
    if let Some((request, offence)) = positions
        .iter()
        .find_map(|board| ask(&mut bot, board, plan))
    {
        let request: String = request.chars().take(400).collect();
        findings.push((
            what,
            Some(format!(
                "{}\n    request: {request}",
                explained(bot, offence, G::NAME)
            )),
        ));
        return Ok(findings);
    }
    findings.push((what, None));
    if launch::external(&plan.entrants[0].player).is_some_and(|(kind, _)| kind == "sml") {
        findings.extend(marker::findings(&mut bot));
    }
    findings.push((
        "it ends on 'quit'".into(),
        (!bot.ends(true)).then(|| "it kept running".into()),
    ));
    let at_the_end = greeted(launch, plan).map(|(mut bot, _)| bot.ends(false));
    let stays = "it kept running; leave the loop when reading gives nothing more";
    findings.push((
        "it ends at the end of its input".into(),
        at_the_end.map_or_else(Some, |ends| (!ends).then(|| stays.into())),
    ));
    Ok(findings)
}

fn greeted(launch: &Launch, plan: &Plan) -> Result<(Bot, String), String> {
    let advice = "\n    Is the program installed, the path right, and a script executable, with a #! line and Unix line ends?";
    let mut bot = Bot::start(launch, plan.terms, Log::default())
        .map_err(|offence| tables::offence(&offence) + advice)?;
    match bot.hello() {
        Ok(reply) => Ok((bot, reply)),
        Err(offence) => Err(explained(bot, offence, &plan.game)),
    }
}

/// Boards from random games: their starts, and then evenly through to their ends, where few moves are left.
fn positions<G: Game>(plan: &Plan) -> anyhow::Result<Vec<G>> {
    let game = |seed| {
        let chance = &mut chance::chance(seed, "check");
        let start = G::start(&plan.options(), seed)?;
        // It avoids ending the game while it can, so that columns fill up.
        let mut step = |board: &G| {
            board
                .play(chance::pick(chance, &board.legal_moves())?)
                .ok()
                .filter(|next| matches!(next.status(), Status::Turn(_)))
        };
        anyhow::Ok(
            std::iter::successors(Some(start), |board| (0..20).find_map(|_| step(board)))
                .collect::<Vec<G>>(),
        )
    };
    let boards = [
        game(plan.seed.unwrap_or(0))?,
        game(plan.seed.unwrap_or(0).wrapping_add(1))?,
    ]
    .concat();
    let step = (boards.len() / (POSITIONS - 2)) | 1;
    Ok(boards
        .iter()
        .take(2)
        .chain(boards.iter().skip(2).step_by(step))
        .cloned()
        .collect())
}

/// The request and the offence, if the bot's answer is one.
fn ask<G: Game>(bot: &mut Bot, board: &G, plan: &Plan) -> Option<(String, Offence)> {
    let Status::Turn(stone) = board.status() else {
        return None;
    };
    let request = request(board, stone, plan.terms.move_ms);
    let judged = bot.ask(&request).and_then(|line| {
        let verdict = referee::judge(board, line.split_whitespace().nth(1).unwrap_or_default());
        verdict.map(drop).map_err(|detail| Offence {
            line,
            ..Offence::new(Reason::IllegalMove, detail)
        })
    });
    judged.err().map(|offence| (request, offence))
}

/// The offence, with the usual cause.
fn explained(mut bot: Bot, offence: Offence, game: &str) -> String {
    let silent = offence.detail.contains("did not answer");
    let (unfinished, late) = (
        offence.line.starts_with('='),
        silent && bot.answers_at_the_end(),
    );
    let offence = bot.dismiss(offence);
    let is_zero = offence.line.split_whitespace().nth(1) == Some("0");
    let cause = match offence.reason {
        _ if silent && unfinished => "The reply has no line end. End it with a newline.",
        _ if late => {
            "The reply came only when its input ended: output is never flushed, or it reads all input before it answers. Flush after each reply (Python: print(..., flush=True); C: fflush(stdout)). If it is only slow, keep to ms=."
        }
        _ if silent && !offence.debug.is_empty() => {
            "It wrote something, but a reply must start with '=' and a space. Any other line is debug output."
        }
        _ if silent => {
            "It may be stuck in a loop, think for too long, wait for more input, or never flush its output."
        }
        Reason::IllegalMove if is_zero && game == connect_four::Board::NAME => {
            "Columns are counted from 1, not from 0. And a bot may not ask the computer with 0."
        }
        Reason::IllegalMove => {
            "The move is the first word after '='. Each word in legal= is allowed. Columns and rows count from 1."
        }
        Reason::AnsweredTwice => {
            "Write exactly one line that starts with '= ' for each request, and only after reading it."
        }
        Reason::Exited | Reason::CannotStart => {
            "It has to keep reading requests in a loop until 'quit'. If it crashed, see its stderr above."
        }
        Reason::NotReading => "It has to read its requests from stdin, one line at a time.",
        Reason::Refused => "A reply that starts with '?' forfeits the game.",
        Reason::Flood | Reason::EndlessLine => "Send less to stdout; stderr has no limit.",
        Reason::Memory | Reason::Timeout => "It needs more than the contest allows.",
    };
    format!("{}\n    {cause}", tables::offence(&offence))
}
