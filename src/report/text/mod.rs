//! Standings as text for a terminal.

mod evidence;

use super::table::{Column, table};
use crate::{
    contest::{BySeat, Criterion, EntrantId, GroupEntry, Standing, Standings, TieResult},
    text::{joined, one_line},
};
use std::fmt;

/// Writes the groups, the rounds of the knock-out, the table, what the games prove, and the winner.
impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = |entrant: EntrantId| one_line(&self.players[entrant.0].name);
        let groups = self.groups.iter().zip(&self.groups_decided_by);
        for ((entries, reasons), number) in groups.zip(1..) {
            writeln!(f, "Group {number}: {}", group_line(entries, reasons, name))?;
        }
        for (ties, number) in self.bracket.iter().zip(1..) {
            match ties.len() {
                1 if number == self.bracket.len() => writeln!(f, "Final")?,
                _ => writeln!(f, "Round {number}")?,
            }
            for tie in ties {
                writeln!(f, "  {}", tie_line(tie, name))?;
            }
        }
        if !self.groups.is_empty() || !self.bracket.is_empty() {
            writeln!(f)?;
        }

        writeln!(f, "{}\n", ranking(&self.ranked()))?;
        for line in byes(self).into_iter().chain(evidence::lines(self)) {
            writeln!(f, "{line}")?;
        }
        match self.games {
            1 => writeln!(f, "1 game, seed {}", self.seed)?,
            games => writeln!(f, "{games} games, seed {}", self.seed)?,
        }
        match &self.winner {
            Some(winner) => writeln!(f, "Winner: {}", one_line(winner)),
            None if self.finished && !self.bracket.is_empty() => {
                writeln!(f, "No winner: nobody who could start is left")
            }
            None if self.finished => writeln!(f, "First place is shared"),
            None => writeln!(f, "Not finished"),
        }
    }
}

/// Such as ` (by seeding)`. Points go without saying.
fn by(criterion: Option<Criterion>) -> String {
    match criterion {
        None | Some(Criterion::Points) => String::new(),
        Some(criterion) => format!(" (by {criterion})"),
    }
}

fn group_line(
    entries: &[GroupEntry],
    reasons: &[Criterion],
    name: impl Fn(EntrantId) -> String,
) -> String {
    let shown = |(index, entry): (usize, &GroupEntry)| {
        let reason = by(reasons.get(index).copied());
        format!("{} {}{reason}", name(entry.entrant), entry.points)
    };
    joined(entries.iter().enumerate().map(shown), ", ")
}

fn tie_line(tie: &TieResult, name: impl Fn(EntrantId) -> String) -> String {
    let out = if tie.out { "  -> nobody" } else { "" };
    let [first, second] = tie.players[..] else {
        return format!("{} has a bye{out}", name(tie.players[0]));
    };
    let BySeat([a, b]) = tie.points;
    let result = format!("{} - {}  {a}:{b}{out}", name(first), name(second));
    match tie.winner {
        Some(winner) => format!("{result}  -> {}{}", name(winner), by(tie.decided_by)),
        None => result,
    }
}

/// Who has sat out each Swiss round, since that gives points without a game.
fn byes(standings: &Standings) -> Option<String> {
    let meetings = standings.rounds.iter().flatten();
    let names: Vec<String> = meetings
        .filter(|meeting| meeting.players.len() == 1)
        .map(|bye| one_line(&standings.players[bye.players[0].0].name))
        .collect();
    (!names.is_empty()).then(|| format!("Byes, each with full points: {}", names.join(", ")))
}

fn ranking(lines: &[&Standing]) -> String {
    let column = |head, cell: &dyn Fn(&Standing) -> Option<String>| {
        Column::of_numbers(
            head,
            lines.iter().map(|line| cell(line).unwrap_or_default()),
        )
    };
    let count = |head, count: fn(&Standing) -> u64| {
        column(head, &|line| Some(count(line).to_string())).at_least(6)
    };
    // Two players get a line with their difference instead.
    let rating = |line: &Standing| {
        let text = format!(
            "{:+} ± {:.0}",
            line.rating?.round_ties_even() as i64,
            line.margin?
        );
        (lines.len() > 2).then_some(text)
    };
    // Of lines that share a rank, only the last is ahead of the line below it.
    let reason = |(index, line): (usize, &&Standing)| {
        let is_level = lines
            .get(index + 1)
            .is_some_and(|next| next.rank == line.rank);
        match line.decided_by {
            None | Some(Criterion::Points) => String::new(),
            Some(_) if is_level => String::new(),
            Some(criterion) => criterion.to_string(),
        }
    };
    table(vec![
        Column::of_numbers("rank", lines.iter().map(|line| line.rank)),
        Column::of_text("player", lines.iter().map(|line| one_line(&line.name))),
        column("points", &|line| Some(format!("{:.1}", line.points))).at_least(7),
        count("wins", |line| line.score.wins),
        count("draws", |line| line.score.draws),
        count("losses", |line| line.score.losses),
        count("forfeits", |line| line.score.forfeits),
        column("buchholz", &|line| Some(format!("{:.1}", line.buchholz?))),
        column("rating", &rating),
        column("mean ms", &|line| {
            Some(format!("{:.1}", line.time?.mean_ms))
        }),
        column("longest ms", &|line| {
            Some(format!("{:.1}", line.time?.longest_ms))
        }),
        Column::of_text("ahead by", lines.iter().enumerate().map(reason)),
    ])
}

#[cfg(test)]
mod tests {
    use crate::contest::{Entrant, Plan, Results, Standings};

    #[test]
    fn wide_and_combining_characters_keep_the_columns_straight() {
        let entrants =
            ["山田太郎", "Zoe\u{308}", "a\x1b[2J"].map(|name| Entrant::new(name, "random"));
        let text =
            Standings::new(&Plan::new("connect4", entrants.into()), &Results::new()).to_string();
        let expected = [
            "rank  player     points    wins   draws  losses  forfeits",
            "   1  山田太郎      0.0       0       0       0         0",
            "   1  Zoe\u{308}           0.0       0       0       0         0",
            "   1  a [2J         0.0       0       0       0         0",
        ];
        assert_eq!(text.lines().take(4).collect::<Vec<_>>(), expected);
    }
}
