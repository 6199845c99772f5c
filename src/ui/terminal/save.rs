//! A game in progress, as a file.
//!
//! ```text
//! spielzug-save 1
//! game=connect4
//! as=red
//! against=best
//! seed=7
//! board=......./......./......./......./...y.../...r...
//! ```
//!
//! Format 2 adds the line `checkpoint=BOARD`. A game that has passed no checkpoint is written in
//! format 1.

use super::Opponent;
use crate::{
    game::Options,
    host::files,
    protocol::grammar,
    text::{
        line::{is_blank_or_comment, trimmed},
        needs_newer_program, quoted,
    },
};
use anyhow::{Context, bail};
use std::path::Path;

const KIND: &str = "spielzug-save";
const PLAIN_VERSION: u32 = 1;
const CHECKPOINT_VERSION: u32 = 2;
const KEYS: [&str; 6] = ["game", "as", "against", "seed", "board", "checkpoint"];

pub struct Save {
    pub game: String,
    /// The person's stone.
    pub stone: String,
    pub against: Opponent,
    pub seed: u64,
    pub board: String,
    /// The board from which the person may go on after a loss.
    pub checkpoint: Option<String>,
}

impl Save {
    /// `None` if there is no such file, or it is empty.
    pub fn read(path: &Path) -> anyhow::Result<Option<Save>> {
        // A pipe or a device is only written to. To read it would be to wait for ever.
        if !path.is_file() {
            return Ok(None);
        }
        let text = files::read(path)?;
        if text.trim().is_empty() {
            return Ok(None);
        }
        let save = Save::parse(&text).with_context(|| {
            format!(
                "cannot go on from {}, which is left as it is",
                path.display()
            )
        })?;
        Ok(Some(save))
    }

    fn parse(text: &str) -> anyhow::Result<Save> {
        let mut lines = text.lines().filter(|line| !is_blank_or_comment(line));
        let header = trimmed(lines.next().unwrap_or_default()).to_lowercase();
        let version = match header.split_whitespace().collect::<Vec<_>>()[..] {
            [KIND, number] => number.parse().ok(),
            _ => None,
        };
        match version {
            Some(PLAIN_VERSION | CHECKPOINT_VERSION) => {}
            Some(version) if version > CHECKPOINT_VERSION => bail!(needs_newer_program(version)),
            _ => bail!("it does not begin with '{KIND} {PLAIN_VERSION}'"),
        }

        let mut fields = Options::new();
        for line in lines.map(trimmed) {
            let unspaced = line.replace(char::is_whitespace, "");
            let Some((key, value)) = grammar::read_option(&unspaced) else {
                bail!("{} is not key=value", quoted(line));
            };
            fields = fields.with(key, value);
        }
        fields.only(&KEYS)?;
        let field = |key: &str| {
            fields
                .get(key)
                .with_context(|| format!("'{key}' is missing"))
        };
        Ok(Save {
            seed: fields
                .number("seed", 0..=u64::MAX)?
                .context("'seed' is missing")?,
            game: field("game")?.into(),
            stone: field("as")?.into(),
            against: Opponent::saved(field("against")?),
            board: field("board")?.into(),
            checkpoint: fields.get("checkpoint").map(String::from),
        })
    }

    pub fn write(&self, path: &Path) -> anyhow::Result<()> {
        let Save {
            game,
            stone,
            against,
            seed,
            board,
            checkpoint,
        } = self;
        let fields =
            format!("game={game}\nas={stone}\nagainst={against}\nseed={seed}\nboard={board}\n");
        let text = match checkpoint {
            None => format!("{KIND} {PLAIN_VERSION}\n{fields}"),
            Some(board) => format!("{KIND} {CHECKPOINT_VERSION}\n{fields}checkpoint={board}\n"),
        };
        files::replace(path, &text)
    }
}
