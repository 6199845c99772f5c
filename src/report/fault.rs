//! A player's fault as text for a terminal.

use crate::{
    contest::{Fault, Forfeit, Record},
    text::harmless,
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
pub fn advice_on_confinement(fault: &Fault) -> Option<&'static str> {
    const SIGNS: [&str; 7] = [
        "Permission denied",
        "EACCES",
        "AccessDeniedException",
        "ModuleNotFoundError",
        "ClassNotFoundException",
        "Cannot find module",
        "Operation not permitted",
    ];
    let advice = "It is confined: it writes only to TMPDIR, and reads only the files in its command and a folder \
                  that is its alone. If it needs more, --allow PATH or the key 'allow' grants that, such as --allow .";
    SIGNS
        .iter()
        .any(|sign| fault.stderr.contains(sign))
        .then_some(advice)
}
