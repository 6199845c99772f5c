//! The keyboard and the screen.

use crate::host::lines::{Line, Lines};
use rustyline::{DefaultEditor, error::ReadlineError};
use std::io::{self, IsTerminal, Stdin, Write};

pub enum Console {
    /// A person types, with line editing.
    Keyboard(Box<DefaultEditor>),
    /// Entries come from a pipe, and are echoed so that the output reads as a dialogue.
    Script(Box<Lines<Stdin>>),
}

impl Console {
    pub fn open() -> anyhow::Result<Console> {
        let typed = io::stdin().is_terminal() && io::stdout().is_terminal();
        Ok(if typed {
            Console::Keyboard(DefaultEditor::new()?.into())
        } else {
            Console::Script(Lines::new(io::stdin()).into())
        })
    }

    pub fn show(&self, text: &str) -> io::Result<()> {
        io::stdout()
            .write_all(text.as_bytes())
            .and_then(|()| io::stdout().flush())
    }

    pub fn tell(&self, line: &str) -> io::Result<()> {
        self.show(&format!("{line}\n"))
    }

    /// The next entry, trimmed. `None` at the end of input, and on Ctrl-C.
    pub fn ask(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        match self {
            Console::Keyboard(editor) => match editor.readline(prompt) {
                Ok(entry) => Ok(Some(
                    editor
                        .add_history_entry(&entry)
                        .map(|_| entry.trim().into())?,
                )),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Ok(Some(char::REPLACEMENT_CHARACTER.into()))
                }
                Err(error) => Err(error.into()),
            },
            Console::Script(lines) => {
                write!(io::stdout(), "{prompt}")?;
                let entry = lines.next(|| io::stdout().flush())?.map(|line| match line {
                    Line::Text(text) => text.trim().replace(char::is_control, " "),
                    Line::Invalid(..) | Line::TooLong { .. } => char::REPLACEMENT_CHARACTER.into(),
                });
                self.tell(entry.as_deref().unwrap_or_default())?;
                Ok(entry)
            }
        }
    }

    /// Wipes the screen and its scroll-back, and waits for Enter. `false` if the person quits instead.
    pub fn hand_over(&mut self, prompt: &str) -> anyhow::Result<bool> {
        if let Console::Keyboard(editor) = self {
            editor.clear_history()?;
            self.show("\x1b[H\x1b[2J\x1b[3J")?;
            return Ok(self.ask(prompt)?.is_some());
        }
        Ok(true)
    }
}
