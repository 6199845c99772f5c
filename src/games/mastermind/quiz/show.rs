//! The quiz for people.

use super::{
    Quiz,
    contradiction::{NumberedRow, contradicted_rows},
};
use crate::{
    game::{Limits, Message, Show, show::winner_sentence},
    games::mastermind::{
        rules::{Board, Code, Row, Stone},
        show::{codes_left, draw_code, draw_rows, read_digits, say_about_rules},
        wording::WORDING,
    },
    text::{Style, joined},
};

impl Show for Quiz {
    fn help(&self, style: Style) -> String {
        say_about_rules("quiz-help", self.view.rules(), style)
    }

    fn side_name(stone: Stone, style: Style) -> String {
        Board::side_name(stone, style)
    }

    fn draw(&self, _viewer: Stone, style: Style) -> String {
        draw_rows(&self.view, style)
    }

    fn prompt(&self, _stone: Stone, style: Style) -> String {
        let guess = match self.unanswered {
            Some(guess) => draw_code(guess, style),
            None => String::new(),
        };
        WORDING.say_with(style, "quiz-prompt", &[("guess", &guess)])
    }

    fn read_move(&self, entry: &str, style: Style) -> Result<Code, String> {
        match read_digits(entry) {
            Some(counts) if counts.len() == 2 => Ok(Code::new(counts)),
            _ => Err(self.help(style)),
        }
    }

    fn explain(&self, chosen: Code, refusal: Message, style: Style) -> String {
        let Some(guess) = self.unanswered else {
            return say_about_rules("code-form", self.view.rules(), style);
        };
        let rows = match (refusal, self.as_answer(chosen)) {
            (Message::UsedUp, Some(feedback)) => {
                contradicted_rows(&self.view, Row { guess, feedback })
            }
            _ => Vec::new(),
        };
        if rows.is_empty() {
            WORDING.say(style, "quiz-no-such-answer")
        } else {
            say_contradiction(&rows, style)
        }
    }

    /// The prompt names the guess, so there is nothing to tell.
    fn narrate(
        &self,
        _before: &Quiz,
        _played: Code,
        _viewer: Stone,
        _style: Style,
    ) -> Option<String> {
        None
    }

    fn hint(&self, _stone: Stone, _limits: &Limits, style: Style) -> String {
        codes_left(&self.view, style)
    }

    fn ending(&self, person: Option<Stone>, style: Style) -> String {
        let winner = winner_sentence(self, person, style);
        match self.view.rows().next_back() {
            Some(last) if self.view.is_solved() => {
                let code = draw_code(last.guess, style);
                let found = WORDING.say_with(style, "quiz-code-found", &[("code", &code)]);
                format!("{winner} {found}")
            }
            _ => winner,
        }
    }
}

fn say_contradiction(rows: &[NumberedRow], style: Style) -> String {
    let names = rows
        .iter()
        .map(|(number, row)| format!("{number} ({})", draw_code(row.guess, style)));
    WORDING.say_with(
        style,
        "quiz-contradiction",
        &[("count", &rows.len()), ("rows", &joined(names, ", "))],
    )
}
