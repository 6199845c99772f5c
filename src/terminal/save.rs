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

use crate::{Options, error::quoted, host::files, notation, protocol::grammar};
use anyhow::{Context, bail};
use std::path::Path;

const HEADER: &str = "spielzug-save 1";
const KEYS: [&str; 5] = ["game", "as", "against", "seed", "board"];

pub struct Save {
    pub game: String,
    pub side: String,
    pub against: String,
    pub seed: u64,
    pub board: String,
}

impl Save {
    /// `None` if there is no such file, or it is empty.
    pub fn read(path: &Path) -> anyhow::Result<Option<Save>> {
        let text = if path.exists() {
            files::read(path)?
        } else {
            String::new()
        };
        let save = (!text.trim().is_empty())
            .then(|| Save::parse(&text))
            .transpose();
        save.with_context(|| {
            format!(
                "cannot go on from {}, which is left as it is",
                path.display()
            )
        })
    }

    fn parse(text: &str) -> anyhow::Result<Save> {
        let mut lines = text
            .lines()
            .map(grammar::trimmed)
            .filter(|line| !line.is_empty() && !line.starts_with('#'));
        if !lines
            .next()
            .is_some_and(|line| line.to_lowercase().split_whitespace().eq(HEADER.split(' ')))
        {
            bail!("it does not begin with '{HEADER}'");
        }
        let fields = lines.try_fold(Options::new(), |fields, line| {
            match notation::whole(&line.replace(char::is_whitespace, ""), grammar::option()) {
                Ok((key, value)) => Ok(fields.with(key, value)),
                Err(_) => bail!("{} is not key=value", quoted(line)),
            }
        })?;
        fields.only(&KEYS)?;
        let [game, side, against, _, board] = KEYS.map(|key| {
            fields
                .get(key)
                .map(String::from)
                .with_context(|| format!("'{key}' is missing"))
        });
        let seed = fields
            .number("seed", 0..=u64::MAX)?
            .context("'seed' is missing")?;
        Ok(Save {
            game: game?,
            side: side?,
            against: against?,
            seed,
            board: board?,
        })
    }

    pub fn write(&self, path: &Path) -> anyhow::Result<()> {
        let Save {
            game,
            side,
            against,
            seed,
            board,
        } = self;
        files::replace(
            path,
            &format!(
                "{HEADER}\ngame={game}\nas={side}\nagainst={against}\nseed={seed}\nboard={board}\n"
            ),
        )
    }
}
