//! The loop of a game in the terminal.

use super::{
    command::Command,
    console::Console,
    history::{Chooser, History},
    opponent::ReadyOpponent,
    save::Save,
};
use crate::{
    contest::review::{Decision, Summary},
    game::{
        Limits, Side, Status,
        registry::{Checkpoints, Position, Retry, Reviewer, RustGame, Screen},
    },
    report,
    text::{Style, WORDING},
    ui::note,
};
use anyhow::Context;
use std::path::PathBuf;

/// So many are shown after the game.
const WORST_MOVES: usize = 3;

pub struct Session {
    pub game: &'static dyn RustGame,
    pub reviewer: Option<Reviewer>,
    pub checkpoints: Option<Checkpoints>,
    pub history: History,
    pub console: Console,
    pub person: Side,
    pub opponent: ReadyOpponent,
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

fn computer_move(
    board: &Position,
    player: &str,
    seed: u64,
    limits: &Limits,
) -> anyhow::Result<String> {
    let chosen = board.erased().choose(player, seed, limits)?;
    chosen.with_context(|| format!("{player} found no move"))
}

impl Session {
    pub fn play(mut self) -> anyhow::Result<()> {
        // On stderr, so that stdout is the game alone.
        note(self.console.fitted(&self.help(&self.history.board)?));
        let mut viewer = self.person;
        loop {
            let board = self.history.board.clone();
            self.store(&board, self.checkpoint())?;
            let Status::Turn(mover) = board.status() else {
                self.end(&board, viewer)?;
                if !self.offer_retry(&board)? {
                    return Ok(());
                }
                continue;
            };
            if mover != self.person
                && let Some(chosen) = self.opponents_move(mover)?
            {
                self.make_move(mover, &chosen, Chooser::Other, viewer)?;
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
            match self.ask(&board, mover)? {
                Action::Quit => return Ok(()),
                Action::Undo => self.history.undo(),
                Action::Play(chosen) => {
                    self.history.begin_turn();
                    self.make_move(mover, &chosen, Chooser::Person, viewer)?;
                }
                Action::Auto => {
                    self.history.begin_turn();
                    self.automatic_moves(mover)?;
                }
            }
        }
    }

    /// Shows the last `board`, who has won, and how well each person has moved.
    fn end(&self, board: &Position, viewer: Side) -> anyhow::Result<()> {
        let screen = screen(board)?;
        self.console.show(&screen.draw(viewer, self.style))?;
        let only_person = (!matches!(self.opponent, ReadyOpponent::Person)).then_some(self.person);
        self.console.tell(&screen.ending(only_person, self.style))?;
        for side in Side::BOTH {
            let heading = match only_person {
                Some(_) => WORDING.say(self.style, "review-heading"),
                None => WORDING.say_with(
                    self.style,
                    "review-heading-side",
                    &[("side", &screen.side_name(side, self.style))],
                ),
            };
            let review = self.review(side);
            if !review.is_empty() {
                self.console.show(&format!("\n{heading}\n{review}"))?;
            }
        }
        Ok(())
    }

    fn checkpoint(&self) -> Option<&Position> {
        self.history.checkpoint(self.checkpoints?)
    }

    /// What the game offers on its `last` board, if a person has the side that it is made for.
    fn retry(&self, last: &Position) -> Option<Retry> {
        if self.person != self.game.person() && !matches!(self.opponent, ReadyOpponent::Person) {
            return None;
        }
        (self.checkpoints?.retry)(last, self.checkpoint(), self.style)
    }

    /// Goes back to an earlier board, if the game offers that and the person accepts. `false` if the
    /// game stays over. A save that has a checkpoint keeps the offer open for a person who quits.
    fn offer_retry(&mut self, last: &Position) -> anyhow::Result<bool> {
        let Some(Retry { board, question }) = self.retry(last) else {
            self.store(last, None)?;
            return Ok(false);
        };
        self.console.tell(&format!("\n{question}"))?;
        let prompt = WORDING.say(self.style, "yes-or-no");
        while let Some(input) = self.console.ask(&prompt)? {
            if WORDING.lists("words-yes", &input) {
                self.history.go_back_to(board);
                return Ok(true);
            }
            if WORDING.lists("words-no", &input) {
                self.store(last, None)?;
                break;
            }
            let answer = match Command::read(&input) {
                Some(Command::Quit) => break,
                Some(Command::Undo) if self.history.can_undo() => {
                    self.history.undo();
                    return Ok(true);
                }
                Some(Command::Undo) => "nothing-to-undo",
                _ => "retry-advice",
            };
            self.console.tell(&WORDING.say(self.style, answer))?;
        }
        Ok(false)
    }

    fn review(&self, side: Side) -> String {
        let Some(reviewer) = self.reviewer else {
            return String::new();
        };
        let review = |decision: &Decision| {
            reviewer(&decision.board, &decision.played, &self.limits, self.style)
        };
        let summary = Summary::of(&self.history.decisions_of(side), WORST_MOVES, review);
        report::review::of_person(&summary, self.style)
    }

    fn help(&self, board: &Position) -> anyhow::Result<String> {
        let commands = WORDING.say(self.style, "commands");
        Ok(format!("{}\n{commands}", screen(board)?.help(self.style)))
    }

    /// Asks until the person decides on something that can be done.
    fn ask(&mut self, board: &Position, mover: Side) -> anyhow::Result<Action> {
        let (screen, style) = (screen(board)?, self.style);
        while let Some(input) = self.console.ask(&screen.prompt(mover, style))? {
            // A game may write a move like the short form of a command, such as `u`.
            let advice = match screen.read_legal_move(&input, style) {
                Ok(chosen) => return Ok(Action::Play(chosen)),
                Err(advice) => advice,
            };
            let answer = match Command::read(&input) {
                Some(Command::Quit) => break,
                Some(Command::Auto) => return Ok(Action::Auto),
                Some(Command::Undo) if self.history.can_undo() => return Ok(Action::Undo),
                Some(Command::Undo) => WORDING.say(style, "nothing-to-undo"),
                Some(Command::Hint) => screen.hint(mover, &self.limits, style),
                Some(Command::Help) => self.help(board)?,
                None if input.is_empty() => continue,
                None => advice,
            };
            self.console.tell(&answer)?;
        }
        Ok(Action::Quit)
    }

    /// Plays a legal move, and tells `viewer` of it.
    fn make_move(
        &mut self,
        mover: Side,
        chosen: &str,
        chooser: Chooser,
        viewer: Side,
    ) -> anyhow::Result<()> {
        let board = &self.history.board;
        let turn = board.play(chosen)?;
        let played = turn
            .played
            .with_context(|| format!("the move {chosen} was refused"))?;
        if let Some(line) = screen(&turn.board)?.narrate(board, &played, viewer, self.style) {
            self.console.tell(&line)?;
        }
        self.history.advance(mover, played, chooser, turn.board);
        Ok(())
    }

    /// `None` if the opponent is a person, who has to be asked.
    fn opponents_move(&mut self, side: Side) -> anyhow::Result<Option<String>> {
        match &mut self.opponent {
            ReadyOpponent::Person => Ok(None),
            ReadyOpponent::Computer(player) => {
                computer_move(&self.history.board, player, self.seed, &self.limits).map(Some)
            }
            ReadyOpponent::Program(program) => program
                .choose(
                    &self.history.board,
                    side,
                    self.history.all_moves().as_deref(),
                )
                .map(Some),
        }
    }

    /// The best player moves for the person: once, or until that side has finished setting up.
    fn automatic_moves(&mut self, person: Side) -> anyhow::Result<()> {
        let best = self.game.read_player(None)?;
        loop {
            let chosen = computer_move(&self.history.board, &best, self.seed, &self.limits)?;
            self.make_move(person, &chosen, Chooser::Other, person)?;
            let board = &self.history.board;
            if !screen(board)?.is_preparing() || board.status() != Status::Turn(person) {
                return Ok(());
            }
        }
    }

    /// Lets one person leave the screen to the other. `false` if either quits instead.
    fn change_seats(&mut self, board: &Position, next: Side) -> anyhow::Result<bool> {
        let side = screen(board)?.side_name(next, self.style);
        let leave = WORDING.say(self.style, "hide-screen");
        let arrive = WORDING.say_with(self.style, "take-seat", &[("side", &side)]);
        self.console.hand_over(&leave, &arrive)
    }

    fn store(&self, board: &Position, checkpoint: Option<&Position>) -> anyhow::Result<()> {
        let Some(path) = &self.save else {
            return Ok(());
        };
        let save = Save {
            game: self.game.name().into(),
            stone: board.erased().stone(self.person),
            against: self.opponent.for_a_save(),
            seed: self.seed,
            board: board.to_string(),
            checkpoint: checkpoint.map(Position::to_string),
        };
        save.write(path)
    }
}
