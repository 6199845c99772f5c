//! The quiz for people.

use super::Quiz;
use crate::{
    game::{Limits, Message, Show, show::verdict},
    games::mastermind::{
        rules::{Board, Code, Stone},
        show::{codes_left, draw_code, draw_rows, read_digits, say_about_rules},
        wording::WORDING,
    },
    text::Style,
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

    fn explain(&self, _chosen: Code, refusal: Message, style: Style) -> String {
        let has_earlier_answers = self.view.rows().len() > 0;
        if refusal == Message::UsedUp && has_earlier_answers {
            WORDING.say(style, "quiz-contradiction")
        } else {
            WORDING.say(style, "quiz-no-such-answer")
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
        let verdict = verdict(self, person, style);
        match self.view.rows().next_back() {
            Some(last) if self.view.is_solved() => {
                let code = draw_code(last.guess, style);
                let found = WORDING.say_with(style, "quiz-code-found", &[("code", &code)]);
                format!("{verdict} {found}")
            }
            _ => verdict,
        }
    }
}
