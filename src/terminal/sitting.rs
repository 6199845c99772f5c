//! The loop of a game in the terminal.

use super::{HUMAN, console::Console, save::Save};
use crate::{
    Limits, Status, Strategy,
    screen::{Screen, Style, say},
};
use anyhow::Context;
use std::path::PathBuf;

pub struct Sitting<G: Screen> {
    pub console: Console,
    pub person: G::Stone,
    /// Plays the other side. `None` for a second person.
    pub computer: Option<G::Computer>,
    pub seed: u64,
    pub save: Option<PathBuf>,
    pub style: Style,
    pub limits: Limits,
}

enum Wish<Move> {
    Play(Move),
    Auto,
    Undo,
    Quit,
}

pub fn is_quit(entry: &str) -> bool {
    matches!(
        entry.to_lowercase().as_str(),
        "quit" | "q" | "exit" | "ende"
    )
}

impl<G: Screen> Sitting<G> {
    pub fn play(mut self, mut board: G) -> anyhow::Result<()> {
        // On stderr, so that stdout is the game alone.
        eprintln!("{}", self.help(&board));
        // The boards on which a person has moved. They share their memory, so undo costs nothing.
        let mut earlier: Vec<G> = Vec::new();
        let mut viewer = self.person;
        loop {
            self.store(&board)?;
            let Status::Turn(stone) = board.status() else {
                break;
            };
            if let Some(player) = self.computer.filter(|_| stone != self.person) {
                board = self.computed(&board, player, stone, viewer)?;
                continue;
            }
            if G::SECRETS && stone != viewer && !self.change_seats(stone)? {
                return Ok(());
            }
            viewer = stone;
            self.console.show(&board.draw(viewer, self.style))?;
            board = match self.ask(&board, stone, !earlier.is_empty())? {
                Wish::Quit => return Ok(()),
                Wish::Undo => earlier.pop().unwrap_or(board),
                Wish::Play(chosen) => self.made(earlier.push_mut(board), chosen, viewer)?,
                Wish::Auto => self.automatic(earlier.push_mut(board), stone)?,
            };
        }
        self.console.show(&board.draw(viewer, self.style))?;
        Ok(self
            .console
            .tell(&board.ending(self.computer.map(|_| self.person), self.style))?)
    }

    fn help(&self, board: &G) -> String {
        let commands = say!(
            self.style,
            "Or: hint, auto (the computer moves for you), undo, help, quit.",
            "Oder: tipp, auto (der Computer zieht für dich), zurück, hilfe, ende."
        );
        format!("{}\n{commands}", board.help(self.style))
    }

    /// Asks until the person wishes for something that can be done.
    fn ask(&mut self, board: &G, stone: G::Stone, can_undo: bool) -> anyhow::Result<Wish<G::Move>> {
        let style = self.style;
        while let Some(entry) = self.console.ask(&board.prompt(stone, style))? {
            let answer = match entry.to_lowercase().as_str() {
                "" => continue,
                word if is_quit(word) => break,
                "auto" => return Ok(Wish::Auto),
                "undo" | "u" | "zurück" | "zurueck" if can_undo => return Ok(Wish::Undo),
                "undo" | "u" | "zurück" | "zurueck" => {
                    say!(
                        style,
                        "There is no move to take back.",
                        "Es gibt keinen Zug zurückzunehmen."
                    )
                }
                "hint" | "tipp" => board.hint(stone, &self.limits, style),
                "help" | "hilfe" | "?" => self.help(board),
                _ => match board
                    .read(&entry, style)
                    .map(|chosen| (chosen, board.play(chosen)))
                {
                    Ok((chosen, Ok(_))) => return Ok(Wish::Play(chosen)),
                    Ok((chosen, Err(refusal))) => board.explain(chosen, refusal, style),
                    Err(advice) => advice,
                },
            };
            self.console.tell(&answer)?;
        }
        Ok(Wish::Quit)
    }

    fn made(&self, board: &G, chosen: G::Move, viewer: G::Stone) -> anyhow::Result<G> {
        let next = board
            .play(chosen)
            .ok()
            .with_context(|| format!("the move {chosen} was refused"))?;
        next.narrate(board, chosen, viewer, self.style)
            .map(|line| self.console.tell(&line))
            .transpose()?;
        Ok(next)
    }

    fn computed(
        &self,
        board: &G,
        player: G::Computer,
        stone: G::Stone,
        viewer: G::Stone,
    ) -> anyhow::Result<G> {
        let chosen = player.choose(&board.view(stone), stone, self.seed, &self.limits);
        self.made(
            board,
            chosen.with_context(|| format!("{player} found no move"))?,
            viewer,
        )
    }

    fn automatic(&self, board: &G, stone: G::Stone) -> anyhow::Result<G> {
        let next = self.computed(board, G::Computer::BEST, stone, stone)?;
        if next.is_preparing() && next.status() == Status::Turn(stone) {
            self.automatic(&next, stone)
        } else {
            Ok(next)
        }
    }

    fn change_seats(&mut self, stone: G::Stone) -> anyhow::Result<bool> {
        let (style, side) = (self.style, G::side(stone, self.style));
        let hide = say!(
            style,
            "Press Enter to hide the screen. ",
            "Drücke Enter, um den Bildschirm zu leeren. "
        );
        if matches!(self.console, Console::Keyboard(_)) && self.console.ask(&hide)?.is_none() {
            return Ok(false);
        }
        self.console.hand_over(&say!(
            style,
            "{side}, press Enter when only you can see. ",
            "{side}, drücke Enter, wenn nur du zusiehst. "
        ))
    }

    fn store(&self, board: &G) -> anyhow::Result<()> {
        let Some(path) = &self.save else {
            return Ok(());
        };
        let against = self
            .computer
            .map_or(HUMAN.into(), |player| player.to_string());
        Save {
            game: G::NAME.into(),
            side: self.person.to_string(),
            against,
            seed: self.seed,
            board: board.to_string(),
        }
        .write(path)
    }
}
