//! Battleship for people.

use super::{
    Board, Cell, Computer, Direction, Field, Move, Outcome, Rules, Ship, Stone, Touching,
    players::Chart,
};
use crate::{
    game::{Game, Limits, Message, Show, Status, Strategy, show::say},
    text::{Ink, Style, joined},
};

/// A field as lines of equal width, with `mark` giving `width` characters for each cell.
fn grid(rules: &Rules, width: usize, mark: impl Fn(Cell) -> String) -> Vec<String> {
    let numbers = || 1..=rules.size() as u8;
    let head = format!(
        "  {}",
        numbers()
            .map(|column| format!("{:>width$}", char::from(b'@' + column)))
            .collect::<String>()
    );
    [head]
        .into_iter()
        .chain(numbers().map(|row| {
            format!(
                "{row:>2}{}",
                numbers()
                    .map(|column| mark(Cell { column, row }))
                    .collect::<String>()
            )
        }))
        .collect()
}

fn picture(rules: &Rules, field: &Field, is_target: bool, style: Style) -> Vec<String> {
    let chart = Chart::new(rules, field);
    let open = if is_target {
        chart.covered()
    } else {
        rules.free(field.ships().filter(|_| !field.waiting(rules).is_empty()))
    };
    grid(rules, 2, |cell| {
        let shot = field
            .shots()
            .find(|shot| shot.cell == cell)
            .map(|shot| shot.outcome);
        let (ink, mark) = match shot {
            Some(Outcome::Miss) => (Ink::Blue, 'o'),
            Some(Outcome::Hit) if chart.hits.has(cell) => (Ink::Yellow, 'x'),
            Some(_) => (Ink::Red, 'X'),
            None if field.ships().any(|ship| ship.cells().has(cell)) => (Ink::Green, '#'),
            None => (Ink::Faint, if open.has(cell) { '.' } else { '-' }),
        };
        format!(" {}", style.paint(ink, mark))
    })
}

/// `B3`, `b 3` and `3b` are one cell, and a last letter is a direction, in English or German.
fn entered(entry: &str) -> Option<(Cell, Option<Direction>)> {
    let entry = entry.to_lowercase();
    let digits = entry.trim_matches(|c: char| !c.is_ascii_digit());
    let letters: String = entry.chars().filter(|c| c.is_alphabetic()).collect();
    let (column, direction) = letters.split_at_checked(1)?;
    let direction = match direction {
        "" => None,
        "h" | "horizontal" | "w" | "waagerecht" => Some(Direction::Horizontal),
        "v" | "vertical" | "vertikal" | "s" | "senkrecht" => Some(Direction::Vertical),
        _ => return None,
    };
    Some((
        format!("{column}{digits}")
            .parse()
            .ok()
            .filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()))?,
        direction,
    ))
}

impl Board {
    /// The length of the ship that is to be placed.
    fn next_length(&self) -> Option<u8> {
        Board::STONES.into_iter().find_map(|stone| {
            self.field(stone)
                .waiting(&self.whole.rules)
                .first()
                .copied()
        })
    }
}

impl Show for Board {
    fn help(&self, style: Style) -> String {
        say!(
            style,
            "Place a ship by its top-left cell and h or v, like B3h; 'auto' places the rest. Shoot like B3.\n# ship   o miss   x hit   X sunk   - no ship can be there",
            "Setze ein Schiff mit seinem Feld oben links und h oder v, etwa B3h; 'auto' setzt den Rest. Schieße wie B3.\n# Schiff   o Wasser   x Treffer   X versenkt   - dort kann kein Schiff sein"
        )
    }

    fn side_name(stone: Stone, style: Style) -> String {
        say!(style, "Player {}", "Spieler {}", stone as usize + 1)
    }

    fn draw(&self, viewer: Stone, style: Style) -> String {
        let (rules, own) = (&self.whole.rules, self.field(viewer));
        let left = picture(rules, own, false, style);
        if self.is_placing() {
            return format!("\n{}\n", left.join("\n"));
        }
        // When the game is over, the ships that were not found are shown.
        let other = self.field(viewer.other());
        let right = picture(
            rules,
            &if matches!(self.status(), Status::Turn(_)) {
                other.hidden()
            } else {
                other.clone()
            },
            true,
            style,
        );
        let (width, gap) = (
            (2 * rules.size() + 8).max(22),
            " ".repeat(20_usize.saturating_sub(2 * rules.size()).max(6)),
        );
        let rows: String = left
            .iter()
            .zip(right)
            .map(|(left, right)| format!("{left}{gap}{right}\n"))
            .collect();
        let titles = [
            say!(style, "   Your fleet", "   Deine Flotte"),
            say!(style, "   Your shots", "   Deine Schüsse"),
        ];
        let afloat = Some(joined(other.afloat(rules), " ")).filter(|lengths| !lengths.is_empty());
        let afloat = afloat.map_or_else(String::new, |lengths| {
            say!(
                style,
                "Still to sink: {lengths}\n",
                "Noch zu versenken: {lengths}\n"
            )
        });
        format!("\n{:width$}{}\n{rows}{afloat}", titles[0], titles[1])
    }

    fn prompt(&self, _stone: Stone, style: Style) -> String {
        match self.next_length() {
            Some(length) => say!(
                style,
                "Place a ship of length {length}:",
                "Setze ein Schiff der Länge {length}:"
            ),
            None => say!(style, "Your shot:", "Dein Schuss:"),
        }
    }

    fn read_move(&self, entry: &str, style: Style) -> Result<Move, String> {
        match (entered(entry), self.next_length()) {
            (Some((cell, None)), None) => Ok(Move::Shoot(cell)),
            (Some((cell, None)), Some(1)) => Ok(Move::Place(cell, Direction::Horizontal)),
            (Some((cell, Some(direction))), Some(_)) => Ok(Move::Place(cell, direction)),
            (_, None) => Err(say!(
                style,
                "Type a cell, like B3.",
                "Gib ein Feld ein, etwa B3."
            )),
            (_, Some(_)) => Err(say!(
                style,
                "Type a cell and h (across) or v (down), like B3h.",
                "Gib ein Feld und h (waagerecht) oder v (senkrecht) ein, etwa B3h."
            )),
        }
    }

    fn explain(&self, chosen: Move, refusal: Message, style: Style) -> String {
        let (rules, size) = (self.rules(), self.rules().size() as u8);
        let corner = Cell {
            column: size,
            row: size,
        };
        let (Move::Place(start, direction), Status::Turn(stone), Message::UsedUp) =
            (chosen, self.status(), refusal)
        else {
            return match refusal {
                Message::UsedUp => {
                    say!(
                        style,
                        "You have shot at {chosen} before.",
                        "Auf {chosen} hast du schon geschossen."
                    )
                }
                _ => say!(
                    style,
                    "That goes beyond the field, which runs from A1 to {corner}.",
                    "Das geht über das Spielfeld hinaus; es reicht von A1 bis {corner}."
                ),
            };
        };
        let ship = Ship::new(start, self.next_length().unwrap_or(1), direction);
        let met = |touching| {
            self.field(stone)
                .ships()
                .find(|&other| ship.collides(other, touching))
                .map(Ship::start)
        };
        match (met(Touching::Allowed), met(rules.touching())) {
            (Some(other), _) => {
                say!(
                    style,
                    "That would overlap your ship at {other}.",
                    "Das würde dein Schiff bei {other} überdecken."
                )
            }
            (_, Some(other)) => {
                say!(
                    style,
                    "That would touch your ship at {other}.",
                    "Das würde dein Schiff bei {other} berühren."
                )
            }
            _ => say!(
                style,
                "That would leave no room for your other ships.",
                "Dann bliebe kein Platz für deine übrigen Schiffe."
            ),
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
        let result = match shot.outcome {
            Outcome::Miss => say!(style, "miss.", "Wasser."),
            Outcome::Hit => style.paint(Ink::Yellow, say!(style, "hit!", "Treffer!")),
            Outcome::Sunk(length) => style.paint(
                Ink::Red,
                say!(
                    style,
                    "a ship of length {length} sinks!",
                    "ein Schiff der Länge {length} sinkt!"
                ),
            ),
        };
        Some(if before.status() == Status::Turn(viewer) {
            say!(
                style,
                "You shoot at {}: {result}",
                "Du schießt auf {}: {result}",
                shot.cell
            )
        } else {
            say!(
                style,
                "The other side shoots at {}: {result}",
                "Die Gegenseite schießt auf {}: {result}",
                shot.cell
            )
        })
    }

    fn hint(&self, stone: Stone, limits: &Limits, style: Style) -> String {
        let view = self.view(stone);
        let advice = Computer::Best
            .choose(&view, stone, self.seed, limits)
            .map_or_else(String::new, |chosen| {
                say!(style, "Try {chosen}.", "Versuch es mit {chosen}.")
            });
        if self.is_placing() {
            return advice;
        }
        let odds = view.odds(stone);
        let percent = |cell| {
            odds.iter()
                .find(|&&(open, odds)| open == cell && odds > 0.0)
                .map_or("   -".into(), |(_, odds)| format!("{:>4.0}", 100.0 * odds))
        };
        let rows = grid(&view.rules, 4, percent).join("\n");
        say!(
            style,
            "The odds of a ship, in percent:\n{rows}\n{advice}",
            "Die Chance auf ein Schiff, in Prozent:\n{rows}\n{advice}"
        )
    }

    fn is_preparing(&self) -> bool {
        self.is_placing()
    }
}
