//! Both fields, as far as they are known.

use super::{Cell, Field, Outcome, Rules, Stone};
use crate::game::{Message, Status, Stop, chance};
use crate::games::battleship::players::Chart;

/// What one side knows: its own fleet, and both sides' shots.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) rules: Rules,
    pub(crate) fields: [Field; 2],
    /// Who shoots next, once all ships are placed.
    pub(crate) shooter: Stone,
}

impl View {
    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The field on which the ships of `stone` lie.
    pub fn field(&self, stone: Stone) -> &Field {
        &self.fields[stone as usize]
    }

    /// Whether ships are still to be placed.
    pub fn is_placing(&self) -> bool {
        self.fields
            .iter()
            .any(|field| !field.waiting(&self.rules).is_empty())
    }

    /// For each cell that `shooter` has not shot at, row by row: the share of all fleets that agree with
    /// its shots in which a ship lies there. Exact under the course's rules; where counting costs too
    /// much, it comes from a sample.
    pub fn odds(&self, shooter: Stone) -> Vec<(Cell, f64)> {
        let chart = Chart::new(&self.rules, self.field(shooter.other()));
        let odds = chart.per_cell(
            &chart.odds(&mut chance::chance(0, "odds"), &Stop::never()),
            |_| 1.0,
        );
        chart
            .unshot
            .iter()
            .map(|cell| (cell, odds[cell.index()].min(1.0)))
            .collect()
    }

    pub(crate) fn status(&self) -> Status<Stone> {
        let first_that = |test: &dyn Fn(&Field) -> bool| {
            [Stone::First, Stone::Second]
                .into_iter()
                .find(|&stone| test(self.field(stone)))
        };
        let placing = first_that(&|field| !field.waiting(&self.rules).is_empty()).map(Status::Turn);
        placing
            .or(first_that(&Field::has_lost).map(|loser| Status::Won(loser.other())))
            .unwrap_or(Status::Turn(self.shooter))
    }

    pub(crate) fn with_field(&self, stone: Stone, field: Field) -> View {
        let other = self.field(stone.other()).clone();
        View {
            fields: if stone == Stone::First {
                [field, other]
            } else {
                [other, field]
            },
            ..*self
        }
    }

    /// After the shooter's shot at `cell`; `told` is as for `Field::with_shot`.
    pub(crate) fn with_shot(&self, cell: Cell, told: Outcome) -> Result<(View, Outcome), Message> {
        let target = self.shooter.other();
        let (field, outcome) = self.field(target).with_shot(&self.rules, cell, told)?;
        let again = outcome != Outcome::Miss && self.rules.extra_shot();
        Ok((
            View {
                shooter: if again { self.shooter } else { target },
                ..self.with_field(target, field)
            },
            outcome,
        ))
    }
}
