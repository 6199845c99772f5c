//! Transcripts of the protocol, for snapshots.

use spielzug::protocol::{Settings, reply, transcript};

pub fn answer(request: &str) -> String {
    reply(request, &Settings::default()).unwrap()
}

pub fn of(script: &str) -> String {
    transcript(script, &Settings::default())
}

/// A game from `new GAME…`, with each of `moves` made by the side whose turn it is, until the moves or
/// the game end. A move may carry options.
pub fn game<'a>(new: &str, moves: impl IntoIterator<Item = &'a str>) -> String {
    let name = new.split(' ').next().unwrap();
    let field = |request: &str, index| answer(request).split(' ').nth(index).map(String::from);
    let mut script = vec![format!("new {new}")];
    let status = |script: &[String]| {
        format!(
            "status {name} {}",
            field(script.last().unwrap(), 1).unwrap()
        )
    };
    for chosen in moves {
        let Some(stone) = answer(&status(&script))
            .strip_prefix("= turn ")
            .map(String::from)
        else {
            break;
        };
        script.push(format!(
            "spielzug {name} {} {stone} {chosen}",
            field(script.last().unwrap(), 1).unwrap()
        ));
    }
    script.push(status(&script));
    of(&script.join("\n"))
}
