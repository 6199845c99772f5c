//! The lines below the table, which say what the games prove.

use crate::{
    contest::{Elo, Remedy, SprtResult, SprtVerdict, Standings},
    text::one_line,
};

pub fn lines(standings: &Standings) -> Vec<String> {
    let first = standings.players.first();
    let name = first.map(|first| one_line(&first.name)).unwrap_or_default();
    let name = match &standings.players[..] {
        [first, second] if first.name == second.name => format!("the first {name}"),
        _ => name,
    };
    let lines = [
        standings.elo.map(|elo| elo_line(&name, elo)),
        standings.sprt.map(|test| sprt_line(&name, test)),
        standings.elo.and_then(|_| forfeits_line(standings)),
        (standings.repeats > 0).then(|| repeats_line(standings)),
    ];
    lines.into_iter().flatten().collect()
}

fn elo_line(name: &str, elo: Elo) -> String {
    let interval = match (elo.margin, elo.lower, elo.upper) {
        (None, None, None) => {
            return format!(
                "Elo of {name}: unknown, since that takes two different pairs of games"
            );
        }
        (Some(margin), _, _) => format!("{:+.1} ± {margin:.1}", elo.difference),
        (None, Some(lower), _) => format!("at least {lower:+.1}"),
        (None, None, Some(upper)) => format!("at most {upper:+.1}"),
    };
    let superiority = 100.0 * elo.superiority;
    format!("Elo of {name}: {interval} (95%); likelihood of superiority {superiority:.1}%")
}

fn sprt_line(name: &str, test: SprtResult) -> String {
    let SprtResult {
        elo0,
        elo1,
        llr,
        lower,
        upper,
        verdict,
    } = test;
    let state = match verdict {
        SprtVerdict::Stronger => " passed",
        SprtVerdict::NotStronger => " failed",
        SprtVerdict::Open => "",
    };
    let verdict = match verdict {
        SprtVerdict::Stronger if elo0 < 0.0 => {
            format!("{name} is not as much as {} Elo weaker", -elo0)
        }
        SprtVerdict::Stronger if elo0 > 0.0 => format!("{name} is more than {elo0} Elo stronger"),
        SprtVerdict::Stronger => format!("{name} is stronger"),
        SprtVerdict::NotStronger if elo1 > 0.0 => {
            format!("{name} is not as much as {elo1} Elo stronger")
        }
        SprtVerdict::NotStronger if elo1 < 0.0 => {
            format!("{name} is more than {} Elo weaker", -elo1)
        }
        SprtVerdict::NotStronger => format!("{name} is weaker"),
        SprtVerdict::Open => "open, since these games do not tell".into(),
    };
    format!(
        "SPRT of {elo0} against {elo1}{state}: {verdict} (LLR {llr:.2}, bounds {lower:.2} and {upper:.2})"
    )
}

/// A bot that crashes loses like a weak one, which the figures do not tell apart.
fn forfeits_line(standings: &Standings) -> Option<String> {
    let forfeits: u64 = standings
        .players
        .iter()
        .map(|line| line.score.forfeits)
        .sum();
    (forfeits > 0).then(|| format!("Forfeits: {forfeits}. They count as losses in these figures."))
}

fn repeats_line(standings: &Standings) -> String {
    let Standings { repeats, games, .. } = standings;
    let (remedy, key) = match standings.remedy {
        Remedy::Openings => (
            "vary the start: --opening balanced where the game has such, or else --opening 4",
            "opening",
        ),
        Remedy::MoreOpenings => (
            "give more openings: --opening balanced, or more random moves",
            "opening",
        ),
        Remedy::LongerList => (
            "give a file with more openings, or play fewer games",
            "openings",
        ),
        Remedy::Chance => (
            "let a player use chance, or vary the start with --openings FILE",
            "openings",
        ),
    };
    format!(
        "Repeated games: {repeats} of {games}. They prove nothing more.\nTo avoid them, {remedy}\n\
         (in a tournament file, the key is '{key}')"
    )
}
