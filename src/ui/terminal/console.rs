//! The keyboard and the screen.

use crate::host::lines::{Line, Lines};
use rustyline::{DefaultEditor, error::ReadlineError};
use std::io::{self, IsTerminal, Stdin, Write};

/// Moves the cursor home, and wipes the screen and its scroll-back.
const WIPE: &str = "\x1b[H\x1b[2J\x1b[3J";

pub enum Console {
    /// A person types, with line editing.
    Keyboard(Box<DefaultEditor>),
    /// Entries come from a pipe, and are echoed so that the output reads as a dialogue.
    Script(Box<Lines<Stdin>>),
}

/// Stands for an input that is no text, so that the game explains how to write a move.
fn unreadable() -> String {
    char::REPLACEMENT_CHARACTER.into()
}

impl Console {
    pub fn open() -> anyhow::Result<Console> {
        if io::stdin().is_terminal() && io::stdout().is_terminal() {
            Ok(Console::Keyboard(Box::new(DefaultEditor::new()?)))
        } else {
            Ok(Console::Script(Box::new(Lines::new(io::stdin()))))
        }
    }

    /// On a screen, a line that is too long breaks between words.
    pub fn fitted(&self, text: &str) -> String {
        match self {
            Console::Keyboard(_) => textwrap::fill(text, textwrap::termwidth()),
            Console::Script(_) => text.into(),
        }
    }

    pub fn show(&self, text: &str) -> io::Result<()> {
        io::stdout().write_all(self.fitted(text).as_bytes())?;
        io::stdout().flush()
    }

    /// Shows a line.
    pub fn tell(&self, line: &str) -> io::Result<()> {
        self.show(&format!("{line}\n"))
    }

    /// The next input, trimmed. `None` at the end of input, and on Ctrl-C.
    pub fn ask(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        let prompt = format!("{prompt} ");
        match self {
            Console::Keyboard(editor) => match editor.readline(&prompt) {
                Ok(input) => {
                    editor.add_history_entry(&input)?;
                    Ok(Some(input.trim().into()))
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Ok(Some(unreadable()))
                }
                Err(error) => Err(error.into()),
            },
            Console::Script(lines) => {
                write!(io::stdout(), "{prompt}")?;
                let input = lines.next(|| io::stdout().flush())?.map(|line| match line {
                    Line::Text(text) => text.trim().replace(char::is_control, " "),
                    Line::Invalid { .. } | Line::TooLong { .. } => unreadable(),
                });
                self.tell(input.as_deref().unwrap_or_default())?;
                Ok(input)
            }
        }
    }

    /// Waits for Enter, wipes the screen, and waits for Enter again. `false` if a person quits
    /// instead. A script has nobody to hide anything from.
    pub fn hand_over(&mut self, leave: &str, arrive: &str) -> anyhow::Result<bool> {
        if matches!(self, Console::Script(_)) {
            return Ok(true);
        }
        if self.ask(leave)?.is_none() {
            return Ok(false);
        }
        if let Console::Keyboard(editor) = self {
            // The up arrow would bring back a secret input.
            editor.clear_history()?;
        }
        self.show(WIPE)?;
        Ok(self.ask(arrive)?.is_some())
    }
}
