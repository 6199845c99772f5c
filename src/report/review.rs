//! Reviews as text for a terminal, and as JSON.

use super::table::{Column, table};
use crate::{
    contest::review::{Mistake, Summary},
    game::review::Verdict,
    text::{Ink, Style, WORDING, one_line},
};
use std::fmt::Display;

/// A player's name, with how well it has moved.
pub type NamedSummary = (String, Summary);

/// A table of all `players`, and then the worst moves of each.
pub fn of_contest(players: &[NamedSummary], style: Style) -> String {
    let column = |head, cell: fn(&Summary) -> String| {
        Column::of_numbers(head, players.iter().map(|(_, summary)| cell(summary)))
    };
    let mut text = table(vec![
        Column::of_text("player", players.iter().map(|(name, _)| one_line(name))),
        column("accuracy", |summary| {
            summary
                .accuracy()
                .map_or("-".into(), |share| format!("{:.1}%", 100.0 * share))
        }),
        column("moves", |summary| summary.moves().to_string()),
        column("best", |summary| summary.best.to_string()),
        column("inaccuracies", |summary| summary.inaccuracies.to_string()),
        column("blunders", |summary| summary.blunders.to_string()),
    ]) + "\n";
    let all = players
        .iter()
        .fold(Summary::default(), |all, (_, summary)| {
            all.joined(summary.clone(), 0)
        });
    text += &reservations(&all, style);
    for (name, summary) in players
        .iter()
        .filter(|(_, summary)| !summary.worst.is_empty())
    {
        let heading = style.paint(Ink::Bold, format!("The worst moves of {}", one_line(name)));
        text += &format!("\n{heading}\n{}", mistakes(summary, style));
    }
    text
}

/// What is said to a person after a game. It is empty if no move was to be judged.
pub fn of_person(summary: &Summary, style: Style) -> String {
    let accuracy = match summary.moves() {
        0 => String::new(),
        moves => {
            let Summary {
                best,
                inaccuracies,
                blunders,
                ..
            } = summary;
            let counts: [(&str, &dyn Display); _] = [
                ("best", best),
                ("moves", &moves),
                ("inaccuracies", inaccuracies),
                ("blunders", blunders),
            ];
            WORDING.say_with(style, "review-counts", &counts) + "\n"
        }
    };
    accuracy + &reservations(summary, style) + &mistakes(summary, style)
}

/// A line for each reason not to take the review as the last word.
fn reservations(summary: &Summary, style: Style) -> String {
    let lines = [
        summary
            .is_estimate
            .then(|| WORDING.say(style, "review-estimate")),
        (summary.out_of_reach > 0).then(|| {
            WORDING.say_with(
                style,
                "review-out-of-reach",
                &[("moves", &summary.out_of_reach)],
            )
        }),
    ];
    lines
        .into_iter()
        .flatten()
        .map(|line| line + "\n")
        .collect()
}

fn mistakes(summary: &Summary, style: Style) -> String {
    summary
        .worst
        .iter()
        .map(|worst| mistake(worst, style))
        .collect()
}

/// What was wrong with the move, and the board on which it was made.
fn mistake(Mistake { decision, review }: &Mistake, style: Style) -> String {
    let Some(screen) = decision.board.erased().screen() else {
        return String::new();
    };
    // A side's name is written to begin a sentence.
    let side = screen
        .side_name(decision.side, style)
        .replace("The ", "the ");
    let game = match (decision.game, decision.leg) {
        (None, _) => String::new(),
        (Some(game), 1) => format!("Game {game}, as {side}. "),
        (Some(game), leg) => format!("Game {game}, leg {leg}, as {side}. "),
    };
    let (numbered, unnumbered) = match review.verdict {
        Verdict::Blunder => ("review-blunder", "review-some-blunder"),
        Verdict::Best | Verdict::Inaccuracy => ("review-inaccuracy", "review-some-inaccuracy"),
    };
    let verdict = match decision.number {
        Some(number) => WORDING.say_with(style, numbered, &[("number", &number)]),
        None => WORDING.say(style, unnumbered),
    };
    format!(
        "\n{game}{verdict} {}\n{}",
        review.text,
        screen.draw(decision.side, style)
    )
}

/// The object of `spielzug review --json`.
#[cfg(feature = "cli")]
pub fn json(games: usize, players: &[NamedSummary]) -> serde_json::Value {
    use crate::game::review::Certainty;
    use serde_json::json;

    let mistake = |Mistake { decision, review }: &Mistake| {
        json!({
            "game": decision.game.map(|game| game.to_string()),
            "leg": decision.leg,
            "number": decision.number,
            "board": decision.board.to_string(),
            "view": decision.view(),
            "stone": decision.board.erased().stone(decision.side),
            "move": decision.played,
            "verdict": review.verdict,
            "best": review.best,
            "loss": review.loss,
            "estimate": review.certainty == Certainty::Estimate,
            "text": review.text,
        })
    };
    let player = |(name, summary): &NamedSummary| {
        json!({
            "name": name,
            "accuracy": summary.accuracy(),
            "moves": summary.moves(),
            "best": summary.best,
            "inaccuracies": summary.inaccuracies,
            "blunders": summary.blunders,
            "out_of_reach": summary.out_of_reach,
            "estimate": summary.is_estimate,
            "worst": Vec::from_iter(summary.worst.iter().map(mistake)),
        })
    };
    json!({ "games": games, "players": Vec::from_iter(players.iter().map(player)) })
}
