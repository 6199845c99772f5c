//! The protocol on stdin and stdout.

use super::{
    alarm::Alarm,
    lines::{Line, Lines},
};
use crate::protocol::{Fault, MAX_LINE, Request, Session, Settings, grammar};
use std::{
    io::{self, BufWriter, Read, Write},
    time::Duration,
};

/// Answers each request of `input`, until it ends or says `quit`.
pub fn serve(input: impl Read, output: impl Write, settings: Settings) -> io::Result<()> {
    let (mut lines, mut output) = (
        Lines::new(input),
        BufWriter::with_capacity(MAX_LINE, output),
    );
    let (mut session, mut alarm) = (Session::new(settings), Alarm::default());
    while let Some(line) = lines.next(|| output.flush())? {
        match request(line) {
            None => {}
            Some(Err(fault)) => writeln!(output, "{fault}")?,
            Some(Ok(request)) => {
                // Earlier replies do not wait for a search.
                if request.may_search() {
                    output.flush()?;
                }
                writeln!(
                    output,
                    "{}",
                    timed(&request, session.settings_for(&request), None, &mut alarm)
                )?;
                if request.is_quit() {
                    break;
                }
            }
        }
    }
    output.flush()
}

fn request(line: Line<'_>) -> Option<Result<Request<'_>, Fault>> {
    match line {
        Line::Text(text) => Request::read(text),
        Line::Invalid(_, start) if grammar::trimmed(start).starts_with('#') => None,
        Line::Invalid(at, _) => Some(Err(Fault::Syntax(format!(
            "byte {at} of the line is not valid UTF-8"
        )))),
        Line::TooLong { comment } => (!comment).then_some(Err(Fault::TooLong)),
    }
}

/// The reply, within the request's `ms=`, and within `most` milliseconds if that is given.
pub fn timed(
    request: &Request,
    settings: &Settings,
    most: Option<u64>,
    alarm: &mut Alarm,
) -> String {
    match request
        .time_limit()
        .ok()
        .flatten()
        .into_iter()
        .chain(most)
        .min()
    {
        Some(ms) => {
            let limits = settings
                .limits
                .clone()
                .with_stop(alarm.within(Duration::from_millis(ms)));
            request.answer(&settings.clone().with_limits(limits))
        }
        None => request.answer(settings),
    }
}
