//! Mastermind for people.

use super::{
    players::Computer,
    rules::{Board, Code, Feedback, Rules, Stone, View},
    wording::WORDING,
};
use crate::{
    game::{Game, Limits, Message, Show, Strategy, show::winner_sentence},
    text::{Ink, Style, joined},
};

/// What a person may type between digits, besides spaces.
const SEPARATORS: &str = ",;/()-.";

impl Show for Board {
    const PERSON: Stone = Stone::Breaker;

    fn help(&self, style: Style) -> String {
        say_about_rules("help", self.rules(), style)
    }

    fn side_name(stone: Stone, style: Style) -> String {
        match stone {
            Stone::Maker => WORDING.say(style, "side-maker"),
            Stone::Breaker => WORDING.say(style, "side-breaker"),
        }
    }

    fn draw(&self, viewer: Stone, style: Style) -> String {
        draw_rows(&self.view(viewer), style)
    }

    fn prompt(&self, stone: Stone, style: Style) -> String {
        match stone {
            Stone::Maker => WORDING.say(style, "prompt-code"),
            Stone::Breaker => WORDING.say(style, "prompt-guess"),
        }
    }

    fn read_move(&self, entry: &str, style: Style) -> Result<Code, String> {
        match read_digits(entry) {
            Some(colors) => Ok(Code::new(colors)),
            None => Err(say_about_rules("code-form", self.rules(), style)),
        }
    }

    fn explain(&self, _chosen: Code, _refusal: Message, style: Style) -> String {
        say_about_rules("code-form", self.rules(), style)
    }

    /// The rows show every guess, so there is nothing to tell.
    fn narrate(
        &self,
        _before: &Board,
        _played: Code,
        _viewer: Stone,
        _style: Style,
    ) -> Option<String> {
        None
    }

    fn commentary(&self, _before: &Board, played: Code, player: &str, style: Style) -> String {
        let code = draw_code(played, style);
        let Some(row) = self.view(Stone::Maker).rows().next_back() else {
            return WORDING.say_with(
                style,
                "player-sets",
                &[("player", &player), ("code", &code)],
            );
        };
        WORDING.say_with(
            style,
            "player-guesses",
            &[
                ("player", &player),
                ("guess", &code),
                ("exact", &row.feedback.exact),
                ("misplaced", &row.feedback.misplaced),
            ],
        )
    }

    fn conclusion(&self, [_maker, breaker]: [&str; 2], style: Style) -> String {
        let id = if self.is_solved() {
            "conclusion-found"
        } else {
            "conclusion-not-found"
        };
        let guesses = self.rows().len();
        WORDING.say_with(style, id, &[("player", &breaker), ("guesses", &guesses)])
    }

    fn hint(&self, stone: Stone, limits: &Limits, style: Style) -> String {
        let view = self.view(stone);
        // There is no guess to suggest while the code is still to be set.
        let Some(best) = Computer::Best.choose(&view, Stone::Breaker, 0, limits) else {
            return WORDING.say(style, "hint-code");
        };
        let advice = WORDING.say_with(style, "hint-guess", &[("guess", &draw_code(best, style))]);
        format!("{} {advice}", codes_left(&view, style))
    }

    fn ending(&self, person: Option<Stone>, style: Style) -> String {
        let code = match self.code() {
            Some(code) => draw_code(code, style),
            None => String::new(),
        };
        let code_was = WORDING.say_with(style, "code-was", &[("code", &code)]);
        format!("{} {code_was}", winner_sentence(self, person, style))
    }
}

/// The pins of `code`, each in the ink of its colour, with spaces between them.
pub fn draw_code(code: Code, style: Style) -> String {
    let pins = code.pins().iter();
    joined(pins.map(|&color| style.paint(ink_of(color), color)), " ")
}

fn ink_of(color: u8) -> Ink {
    match color {
        1 => Ink::Red,
        2 => Ink::Green,
        3 => Ink::Yellow,
        4 => Ink::Blue,
        5 => Ink::Magenta,
        6 => Ink::Cyan,
        _ => Ink::Bold,
    }
}

/// A heading, and a line such as `1 3 2 5 (0/3)` for each guess.
pub fn draw_rows(view: &View, style: Style) -> String {
    let mut rows = String::new();
    for row in view.rows() {
        let Feedback { exact, misplaced } = row.feedback;
        rows += &format!("{} ({exact}/{misplaced})\n", draw_code(row.guess, style));
    }
    if rows.is_empty() {
        rows = WORDING.say(style, "no-rows");
    }
    let heading = WORDING.say(style, "rows-heading");
    format!("{heading}\n{rows}\n\n")
}

/// The digits of an entry, or `None` if it holds anything but digits, spaces and separators.
pub fn read_digits(entry: &str) -> Option<Vec<u8>> {
    let is_separator = |c: char| c.is_whitespace() || SEPARATORS.contains(c);
    let digit = |c: char| Some(c.to_digit(10)? as u8);
    let others = entry.chars().filter(|&c| !is_separator(c));
    others.map(digit).collect()
}

/// Says how many codes agree with every row.
pub fn codes_left(view: &View, style: Style) -> String {
    let count = view.possible_codes().count();
    WORDING.say_with(style, "codes-left", &[("count", &count)])
}

/// The sentence called `id`, which may name the numbers of the `rules` and an example of a code.
pub fn say_about_rules(id: &str, rules: Rules, style: Style) -> String {
    let colors = 1..=rules.colors() as u8;
    let example = Code::new(colors.cycle().take(rules.pins()));
    WORDING.say_with(
        style,
        id,
        &[
            ("pins", &rules.pins()),
            ("colors", &rules.colors()),
            ("guesses", &rules.guesses()),
            ("example", &draw_code(example, style)),
        ],
    )
}
