//! The loop of a game in the terminal.

use super::{Opponent, command::Command, console::Console, save::Save};
use crate::{
    game::{
        Limits, Side, Status,
        registry::{Position, RustGame, Screen},
    },
    text::{Style, WORDING},
    ui::note,
};
use anyhow::Context;
use std::path::PathBuf;

pub struct Session {
    pub game: &'static dyn RustGame,
    pub console: Console,
    pub person: Side,
    pub opponent: Opponent,
    pub seed: u64,
    pub save: Option<PathBuf>,
    pub style: Style,
    pub limits: Limits,
}

/// What a person has decided to do.
enum Action {
    Play(String),
    Auto,
    Undo,
    Quit,
}

fn screen(board: &Position) -> anyhow::Result<&dyn Screen> {
    board.erased().screen().context("this game cannot be shown")
}

impl Session {
    pub fn play(mut self, mut board: Position) -> anyhow::Result<()> {
        // On stderr, so that stdout is the game alone.
        note(self.help(&board)?);
        // The boards on which a person has moved. They share their memory, so undo costs nothing.
        let mut earlier: Vec<Position> = Vec::new();
        let mut viewer = self.person;
        loop {
            self.store(&board)?;
            let Status::Turn(mover) = board.status() else {
                break;
            };
            if let Opponent::Computer(player) = &self.opponent
                && mover != self.person
            {
                board = self.computer_move(&board, player, viewer)?;
                continue;
            }
            if mover != viewer
                && screen(&board)?.has_secrets()
                && !self.change_seats(&board, mover)?
            {
                return Ok(());
            }
            viewer = mover;
            self.console
                .show(&screen(&board)?.draw(viewer, self.style))?;
            let next = match self.ask(&board, mover, !earlier.is_empty())? {
                Action::Quit => return Ok(()),
                Action::Undo => {
                    board = earlier.pop().unwrap_or(board);
                    continue;
                }
                Action::Play(chosen) => self.make_move(&board, &chosen, viewer)?,
                Action::Auto => self.automatic_moves(&board, mover)?,
            };
            earlier.push(board);
            board = next;
        }
        self.console
            .show(&screen(&board)?.draw(viewer, self.style))?;
        let only_person = (self.opponent != Opponent::Person).then_some(self.person);
        Ok(self
            .console
            .tell(&screen(&board)?.ending(only_person, self.style))?)
    }

    fn help(&self, board: &Position) -> anyhow::Result<String> {
        let commands = WORDING.say(self.style, "commands");
        Ok(format!("{}\n{commands}", screen(board)?.help(self.style)))
    }

    /// Asks until the person decides on something that can be done.
    fn ask(&mut self, board: &Position, mover: Side, can_undo: bool) -> anyhow::Result<Action> {
        let (screen, style) = (screen(board)?, self.style);
        while let Some(entry) = self.console.ask(&screen.prompt(mover, style))? {
            // A game may write a move like the short form of a command, such as `u`.
            let advice = match screen.read_legal_move(&entry, style) {
                Ok(chosen) => return Ok(Action::Play(chosen)),
                Err(advice) => advice,
            };
            let answer = match Command::read(&entry) {
                Some(Command::Quit) => break,
                Some(Command::Auto) => return Ok(Action::Auto),
                Some(Command::Undo) if can_undo => return Ok(Action::Undo),
                Some(Command::Undo) => WORDING.say(style, "nothing-to-undo"),
                Some(Command::Hint) => screen.hint(mover, &self.limits, style),
                Some(Command::Help) => self.help(board)?,
                None if entry.is_empty() => continue,
                None => advice,
            };
            self.console.tell(&answer)?;
        }
        Ok(Action::Quit)
    }

    /// Plays a legal move, and tells `viewer` of it.
    fn make_move(&self, board: &Position, chosen: &str, viewer: Side) -> anyhow::Result<Position> {
        let turn = board.play(chosen)?;
        let played = turn
            .played
            .with_context(|| format!("the move {chosen} was refused"))?;
        if let Some(line) = screen(&turn.board)?.narrate(board, &played, viewer, self.style) {
            self.console.tell(&line)?;
        }
        Ok(turn.board)
    }

    fn computer_move(
        &self,
        board: &Position,
        player: &str,
        viewer: Side,
    ) -> anyhow::Result<Position> {
        let chosen = board.erased().choose(player, self.seed, &self.limits)?;
        let chosen = chosen.with_context(|| format!("{player} found no move"))?;
        self.make_move(board, &chosen, viewer)
    }

    /// The best player moves for the person: once, or until that side has finished setting up.
    fn automatic_moves(&self, board: &Position, person: Side) -> anyhow::Result<Position> {
        let next = self.computer_move(board, &self.game.read_player(None)?, person)?;
        if screen(&next)?.is_preparing() && next.status() == Status::Turn(person) {
            self.automatic_moves(&next, person)
        } else {
            Ok(next)
        }
    }

    /// Lets one person leave the screen to the other. `false` if either quits instead.
    fn change_seats(&mut self, board: &Position, next: Side) -> anyhow::Result<bool> {
        let side = screen(board)?.side_name(next, self.style);
        let leave = WORDING.say(self.style, "hide-screen");
        let arrive = WORDING.say_with(self.style, "take-seat", &[("side", &side)]);
        self.console.hand_over(&leave, &arrive)
    }

    fn store(&self, board: &Position) -> anyhow::Result<()> {
        let Some(path) = &self.save else {
            return Ok(());
        };
        let save = Save {
            game: self.game.name().into(),
            stone: board.erased().stone(self.person),
            against: self.opponent.clone(),
            seed: self.seed,
            board: board.to_string(),
        };
        save.write(path)
    }
}
