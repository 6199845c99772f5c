//! The protocol on a pair of streams.

use super::{
    alarm::Alarm,
    lines::{Line, Lines},
};
use crate::{
    game::Stop,
    protocol::{self, Error, MAX_LINE, Reply, Request, Session, Settings},
    text::line::is_comment,
};
use std::{
    io::{self, BufWriter, Read, Write},
    time::Duration,
};

/// Answers each request of `input`, until it ends or says `quit`.
pub fn serve(input: impl Read, output: impl Write, settings: Settings) -> io::Result<()> {
    let mut lines = Lines::new(input);
    let mut output = BufWriter::with_capacity(MAX_LINE, output);
    let mut session = Session::new(settings);
    let mut alarm = Alarm::default();
    while let Some(line) = lines.next(|| output.flush())? {
        let request = match read_request(line) {
            None => continue,
            Some(Err(error)) => {
                writeln!(output, "{error}")?;
                continue;
            }
            Some(Ok(request)) => request,
        };
        // Earlier replies do not wait for a search.
        if request.may_search() {
            output.flush()?;
        }
        // `line_for` would make a string for every line, which costs time.
        match answer_in_time(&request, session.settings_for(&request), &mut alarm) {
            Ok(reply) => writeln!(output, "{reply}")?,
            Err(error) => writeln!(output, "{error}")?,
        }
        if matches!(request, Request::Quit) {
            break;
        }
    }
    output.flush()
}

fn read_request(line: Line<'_>) -> Option<Result<Request<'_>, Error>> {
    match line {
        Line::Text(text) => Request::read(text),
        Line::Invalid { start, .. } if is_comment(start) => None,
        Line::Invalid { start, .. } => {
            let text = format!("byte {} of the line is not valid UTF-8", start.len() + 1);
            Some(Err(Error::syntax(text)))
        }
        Line::TooLong { is_comment: true } => None,
        Line::TooLong { is_comment: false } => Some(Err(Error::too_long())),
    }
}

/// The reply, within the request's `ms=`.
fn answer_in_time(
    request: &Request,
    settings: &Settings,
    alarm: &mut Alarm,
) -> Result<Reply, Error> {
    // If `ms=` is wrong, the answer says so.
    let Ok(Some(ms)) = request.time_limit() else {
        return protocol::answer(request, settings);
    };
    let stop = Stop::new();
    alarm.raise_within(Duration::from_millis(ms), stop.clone());
    let limits = settings.limits.clone().with_stop(stop).without_node_limit();
    protocol::answer(request, &settings.clone().with_limits(limits))
}
