//! A player's fault as text for a terminal.

use super::wording::WORDING;
use crate::{
    contest::{Fault, Forfeit, Record},
    text::{Translated, harmless},
};

/// Who forfeited in this game and why, with the evidence on further lines.
pub fn forfeit_in(record: &Record, forfeit: &Forfeit) -> String {
    let name = harmless(&record.players[forfeit.seat]);
    format!(
        "{name} forfeits game {}: {}",
        record.fixture,
        with_evidence(&forfeit.fault)
    )
}

/// What happened, and then a line for each line of evidence.
pub fn with_evidence(fault: &Fault) -> String {
    harmless(&format!(
        "{} ({}){}",
        fault.detail,
        fault.reason,
        evidence(fault)
    ))
}

/// Each line of evidence, after a line end.
pub fn evidence(fault: &Fault) -> String {
    let mut text = String::new();
    for (label, evidence) in [
        ("line", &fault.line),
        ("debug", &fault.debug),
        ("stderr", &fault.stderr),
    ] {
        for line in evidence.lines().filter(|line| !line.trim().is_empty()) {
            text += &format!("\n    {label}: {line}");
        }
    }
    harmless(&text)
}

/// For the fault of a confined bot: advice, if its stderr tells of a file that it could not open.
pub fn advice_on_confinement(fault: &Fault) -> Option<Translated> {
    const SIGNS: [&str; 7] = [
        "Permission denied",
        "EACCES",
        "AccessDeniedException",
        "ModuleNotFoundError",
        "ClassNotFoundException",
        "Cannot find module",
        "Operation not permitted",
    ];
    let has_sign = SIGNS.iter().any(|sign| fault.stderr.contains(sign));
    has_sign.then(|| Translated::new(|style| WORDING.say(style, "advice-confined")))
}
