//! Battleship for people.

pub(super) mod facts;
mod input;
mod picture;

use super::{
    players::Computer,
    rules::{Board, Cell, Direction, Move, Outcome, Ship, Stone, Touching},
    wording::WORDING,
};
use crate::{
    game::{Game, Limits, Message, Show, Status, Strategy},
    text::{Ink, Style, joined},
};
use input::Input;
use picture::Panel;

impl Show for Board {
    fn help(&self, style: Style) -> String {
        let help = WORDING.say(style, "help");
        let legend = WORDING.say(style, "legend");
        format!("{help}\n{legend}")
    }

    fn side_name(stone: Stone, style: Style) -> String {
        match stone {
            Stone::First => WORDING.say(style, "side-first"),
            Stone::Second => WORDING.say(style, "side-second"),
        }
    }

    fn draw(&self, viewer: Stone, style: Style) -> String {
        let rules = &self.rules();
        let own_lines = picture::own_field(rules, self.field(viewer), style);
        if self.is_placing() {
            return format!("\n{}\n", own_lines.join("\n"));
        }
        let other_field = self.field(viewer.other());
        // When the game is over, the ships that were not found are shown.
        let target = if self.status().is_over() {
            other_field.clone()
        } else {
            other_field.hidden()
        };
        let left = Panel {
            title: WORDING.say(style, "own-field"),
            lines: own_lines,
        };
        let right = Panel {
            title: WORDING.say(style, "target-field"),
            lines: picture::target_field(rules, &target, style),
        };
        let fields = picture::side_by_side(rules, &left, &right);

        let afloat = target.afloat(rules);
        if afloat.is_empty() {
            return format!("\n{fields}");
        }
        let lengths = joined(afloat, " ");
        let still_to_sink = WORDING.say_with(style, "still-to-sink", &[("lengths", &lengths)]);
        format!("\n{fields}{still_to_sink}\n")
    }

    fn prompt(&self, _stone: Stone, style: Style) -> String {
        match length_to_place(self) {
            Some(length) => WORDING.say_with(style, "prompt-ship", &[("length", &length)]),
            None => WORDING.say(style, "prompt-shot"),
        }
    }

    fn read_move(&self, entry: &str, style: Style) -> Result<Move, String> {
        let input = input::read(entry);
        match length_to_place(self) {
            Some(length) => {
                let chosen = input.and_then(|input| as_placement(input, length));
                chosen.ok_or_else(|| WORDING.say(style, "how-to-place"))
            }
            None => {
                let chosen = input.and_then(as_shot);
                chosen.ok_or_else(|| WORDING.say(style, "how-to-shoot"))
            }
        }
    }

    fn explain(&self, chosen: Move, refusal: Message, style: Style) -> String {
        match (refusal, chosen, self.status()) {
            (Message::UsedUp, Move::Place(start, direction), Status::Turn(stone)) => {
                let length = length_to_place(self).unwrap_or(1);
                explain_placement(self, stone, Ship::new(start, length, direction), style)
            }
            (Message::UsedUp, _, _) => WORDING.say_with(style, "shot-before", &[("cell", &chosen)]),
            (_, Move::Shoot(_), _) if self.is_placing() => WORDING.say(style, "how-to-place"),
            (_, Move::Place(..), _) if !self.is_placing() => WORDING.say(style, "how-to-shoot"),
            _ => {
                let size = self.rules().size() as u8;
                let corner = Cell {
                    column: size,
                    row: size,
                };
                WORDING.say_with(style, "beyond-the-field", &[("corner", &corner)])
            }
        }
    }

    fn narrate(
        &self,
        before: &Board,
        _played: Move,
        viewer: Stone,
        style: Style,
    ) -> Option<String> {
        let shot = self.shot_since(before)?;
        let outcome = tell_outcome(shot.outcome, style);
        let id = if before.status() == Status::Turn(viewer) {
            "you-shoot"
        } else {
            "other-side-shoots"
        };
        Some(WORDING.say_with(style, id, &[("cell", &shot.cell), ("outcome", &outcome)]))
    }

    fn commentary(&self, before: &Board, played: Move, player: &str, style: Style) -> String {
        let Some(shot) = self.shot_since(before) else {
            let (Move::Place(cell, _) | Move::Shoot(cell)) = played;
            let length = length_to_place(before).unwrap_or(1);
            return WORDING.say_with(
                style,
                "player-places",
                &[("player", &player), ("length", &length), ("cell", &cell)],
            );
        };
        let outcome = tell_outcome(shot.outcome, style);
        WORDING.say_with(
            style,
            "player-shoots",
            &[
                ("player", &player),
                ("cell", &shot.cell),
                ("outcome", &outcome),
            ],
        )
    }

    fn chapter(&self, style: Style) -> Option<String> {
        let id = if self.is_placing() {
            "chapter-placing"
        } else {
            "chapter-shooting"
        };
        Some(WORDING.say(style, id))
    }

    fn conclusion(&self, [first, second]: [&str; 2], style: Style) -> String {
        let (winner, loser) = match self.status() {
            Status::Won(Stone::First) => (first, second),
            Status::Won(Stone::Second) => (second, first),
            Status::Turn(_) | Status::Draw => return self.ending(None, style),
        };
        WORDING.say_with(
            style,
            "conclusion",
            &[("winner", &winner), ("loser", &loser)],
        )
    }

    fn hint(&self, stone: Stone, limits: &Limits, style: Style) -> String {
        let view = self.view(stone);
        let advice = match Computer::Best.choose(&view, stone, self.seed(), limits) {
            Some(best) => WORDING.say_with(style, "hint-move", &[("move", &best)]),
            None => String::new(),
        };
        if self.is_placing() {
            return advice;
        }
        let heading = WORDING.say(style, "hint-odds");
        let odds = picture::odds(&view.rules(), &view.odds(stone)).join("\n");
        format!("{heading}\n{odds}\n{advice}")
    }

    fn is_preparing(&self) -> bool {
        self.is_placing()
    }
}

/// The length of the ship that is to be placed next, or `None` once the shooting has begun.
fn length_to_place(board: &Board) -> Option<u8> {
    let Status::Turn(stone) = board.status() else {
        return None;
    };
    board.field(stone).unplaced(&board.rules()).first().copied()
}

/// A ship of a single cell needs no direction, but any other does.
fn as_placement(input: Input, length: u8) -> Option<Move> {
    match input.direction {
        Some(direction) => Some(Move::Place(input.cell, direction)),
        None if length == 1 => Some(Move::Place(input.cell, Direction::Horizontal)),
        None => None,
    }
}

fn as_shot(input: Input) -> Option<Move> {
    match input.direction {
        Some(_) => None,
        None => Some(Move::Shoot(input.cell)),
    }
}

/// Why `stone` may not place `ship`, although it lies on the field.
fn explain_placement(board: &Board, stone: Stone, ship: Ship, style: Style) -> String {
    let ship_in_the_way = |touching: Touching| {
        let mut placed = board.field(stone).ships();
        placed.find(|&other| ship.collides(other, touching))
    };
    if let Some(other) = ship_in_the_way(Touching::Allowed) {
        WORDING.say_with(style, "would-overlap", &[("cell", &other.start())])
    } else if let Some(other) = ship_in_the_way(board.rules().touching()) {
        WORDING.say_with(style, "would-touch", &[("cell", &other.start())])
    } else {
        WORDING.say(style, "no-room-left")
    }
}

fn tell_outcome(outcome: Outcome, style: Style) -> String {
    match outcome {
        Outcome::Miss => WORDING.say(style, "outcome-miss"),
        Outcome::Hit => style.paint(Ink::Yellow, WORDING.say(style, "outcome-hit")),
        Outcome::Sunk(length) => {
            let sunk = WORDING.say_with(style, "outcome-sunk", &[("length", &length)]);
            style.paint(Ink::Red, sunk)
        }
    }
}
