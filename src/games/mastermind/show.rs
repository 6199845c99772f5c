//! Mastermind for people. The German text follows the course's example.

use super::{Board, Code, Computer, Rules, Stone, View};
use crate::{
    game::{
        Game, Limits, Message, Show, Strategy,
        show::{say, verdict},
    },
    text::{Ink, Style},
};

pub fn pins(code: Code, style: Style) -> String {
    const INKS: [Ink; 6] = [
        Ink::Red,
        Ink::Green,
        Ink::Yellow,
        Ink::Blue,
        Ink::Magenta,
        Ink::Cyan,
    ];
    let pin = |&color: &u8| {
        style.paint(
            INKS.get(usize::from(color).wrapping_sub(1))
                .copied()
                .unwrap_or(Ink::Bold),
            color,
        )
    };
    code.pins().iter().map(pin).collect::<Vec<_>>().join(" ")
}

pub fn rows(view: &View, style: Style) -> String {
    let rows: String = view
        .rows()
        .map(|row| {
            format!(
                "{} ({}/{})\n",
                pins(row.guess, style),
                row.feedback.exact,
                row.feedback.misplaced
            )
        })
        .collect();
    let rows = if rows.is_empty() {
        say!(style, "(empty)", "(leer)")
    } else {
        rows
    };
    say!(
        style,
        "The board so far:\n{rows}\n\n",
        "Der aktuelle Spielstand:\n{rows}\n\n"
    )
}

/// The digits of an entry, whatever stands between them.
pub fn digits(entry: &str) -> Option<Vec<u8>> {
    entry
        .chars()
        .filter(|&c| !c.is_whitespace() && !",;/()-.".contains(c))
        .map(|c| c.to_digit(10).map(|digit| digit as u8))
        .collect()
}

pub fn codes_left(view: &View, style: Style) -> String {
    match view.possible_codes().count() {
        1 => say!(
            style,
            "One code is still possible.",
            "Ein Code ist noch möglich."
        ),
        count => say!(
            style,
            "{count} codes are still possible.",
            "{count} Codes sind noch möglich."
        ),
    }
}

fn form(rules: Rules, style: Style) -> String {
    let example = pins(
        Code::new((0..rules.pins()).map(|place| (place % rules.colors()) as u8 + 1)),
        style,
    );
    say!(
        style,
        "A code is {} digits from 1 to {}, like {example}.",
        "Ein Code hat {} Ziffern von 1 bis {}, etwa {example}.",
        rules.pins(),
        rules.colors()
    )
}

impl Show for Board {
    const PERSON: Stone = Stone::Breaker;

    fn help(&self, style: Style) -> String {
        say!(
            style,
            "{} Guesses: {}. (1/2) means one pin in the right place, and two more of a right colour.",
            "{} Versuche: {}. (1/2) heißt: ein Stift an der richtigen Stelle, zwei weitere in richtiger Farbe.",
            form(self.rules(), style),
            self.rules().guesses()
        )
    }

    fn side_name(stone: Stone, style: Style) -> String {
        match stone {
            Stone::Maker => say!(style, "The code maker", "Der Codierer"),
            Stone::Breaker => say!(style, "The code breaker", "Der Rater"),
        }
    }

    fn draw(&self, viewer: Stone, style: Style) -> String {
        rows(&self.view(viewer), style)
    }

    fn prompt(&self, stone: Stone, style: Style) -> String {
        match stone {
            Stone::Maker => say!(
                style,
                "Please enter the secret code:",
                "Bitte gib den geheimen Code ein:"
            ),
            Stone::Breaker => say!(
                style,
                "Please enter a guess:",
                "Bitte gib einen Versuch ein:"
            ),
        }
    }

    fn read_move(&self, entry: &str, style: Style) -> Result<Code, String> {
        digits(entry)
            .map(Code::new)
            .ok_or_else(|| form(self.rules(), style))
    }

    fn explain(&self, _chosen: Code, _refusal: Message, style: Style) -> String {
        form(self.rules(), style)
    }

    fn narrate(
        &self,
        _before: &Board,
        _played: Code,
        _viewer: Stone,
        _style: Style,
    ) -> Option<String> {
        None
    }

    fn hint(&self, stone: Stone, limits: &Limits, style: Style) -> String {
        let view = self.view(stone);
        match Computer::Best
            .choose(&view, Stone::Breaker, 0, limits)
            .map(|guess| pins(guess, style))
        {
            Some(guess) => say!(
                style,
                "{} Try {guess}.",
                "{} Versuch es mit {guess}.",
                codes_left(&view, style)
            ),
            None => say!(
                style,
                "A code drawn at random is hardest to guess.",
                "Ein zufälliger Code ist am schwersten zu erraten."
            ),
        }
    }

    fn ending(&self, person: Option<Stone>, style: Style) -> String {
        let code = self
            .code()
            .map_or_else(String::new, |code| pins(code, style));
        say!(
            style,
            "{} The code was {code}.",
            "{} Der Code war {code}.",
            verdict(self, person, style)
        )
    }
}
