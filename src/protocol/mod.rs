//! The line protocol, version 1, as pure functions from a request to its reply.
//! `protocol/README.md` in the repository is the specification.
//!
//! [`reply`] goes from line to line:
//!
//! ```
//! use spielzug::protocol::{Settings, reply};
//! assert_eq!(reply("status connect4 4343434", &Settings::default()).unwrap(), "= won red");
//! ```
//!
//! [`answer`] does the same with values, which print as their lines:
//!
//! ```
//! use spielzug::protocol::{Answer, ErrorCode, Question, Request, Settings, answer};
//!
//! let request = Request::new("connect4", Question::Solve { board: "4453" });
//! assert_eq!(request.to_string(), "solve connect4 4453");
//! assert_eq!(answer(&request, &Settings::default())?.answer, Answer::Score(-2));
//!
//! let request = Request::new("chess", Question::New);
//! let error = answer(&request, &Settings::default()).unwrap_err();
//! assert_eq!(error.code(), ErrorCode::UnknownGame);
//! # Ok::<(), spielzug::protocol::Error>(())
//! ```

mod answer;
mod assignment;
mod error;
pub(crate) mod grammar;
mod reply;
mod request;
mod sentence;
mod session;
mod settings;

pub use crate::game::review::Verdict;
pub use answer::answer;
pub use assignment::Call;
pub use error::{Error, ErrorCode};
pub use reply::{Answer, Reply};
#[cfg(feature = "cli")]
pub(crate) use request::COMMANDS;
pub use request::{Question, Request};
pub(crate) use session::Session;
pub use settings::Settings;

use crate::text::line::trimmed;

/// The longest request, in bytes, without its line end.
pub const MAX_LINE: usize = 64 * 1024;

/// The reply to one line, without a line end. An empty line or a comment gets none.
pub fn reply(line: &str, settings: &Settings) -> Option<String> {
    let request = Request::read(line)?;
    Some(line_for(
        request.and_then(|request| answer(&request, settings)),
    ))
}

/// Each request of `script` behind `> ` and its reply behind `< `, up to `quit`: made for snapshot
/// tests. The replies are those of `spielzug --seed N`, with the seed of `settings`.
///
/// ```
/// use spielzug::protocol::{Settings, transcript};
/// assert_eq!(
///     transcript("moves connect4 444444", &Settings::default()),
///     "> moves connect4 444444\n< = 1 2 3 5 6 7\n"
/// );
/// ```
pub fn transcript(script: &str, settings: &Settings) -> String {
    let mut session = Session::new(settings.clone());
    let mut text = String::new();
    for line in script.lines() {
        let Some(request) = Request::read(line) else {
            continue;
        };
        let reply = match &request {
            Ok(request) => line_for(answer(request, session.settings_for(request))),
            Err(error) => error.to_string(),
        };
        text += &format!("> {}\n< {reply}\n", trimmed(line));
        if request == Ok(Request::Quit) {
            break;
        }
    }
    text
}

/// The line that stands for a reply, or for an error.
pub(crate) fn line_for(result: Result<Reply, Error>) -> String {
    match result {
        Ok(reply) => reply.to_string(),
        Err(error) => error.to_string(),
    }
}
