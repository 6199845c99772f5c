//! Both fields, as far as they are known.

use super::{Direction, Field, Move, Outcome, Rules, Stone};
use crate::game::Status;

/// What one side knows: its own fleet, and both sides' shots.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(super) rules: Rules,
    /// The first side's field, and the second side's.
    fields: [Field; 2],
    /// Who shoots next, once all ships are placed.
    pub(super) shooter: Stone,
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
        self.has_ships_to_place(Stone::First) || self.has_ships_to_place(Stone::Second)
    }

    /// Whose turn it is, or who has won. Both sides' views give the status of the board.
    pub fn status(&self) -> Status<Stone> {
        if self.has_ships_to_place(Stone::First) {
            Status::Turn(Stone::First)
        } else if self.has_ships_to_place(Stone::Second) {
            Status::Turn(Stone::Second)
        } else if self.field(Stone::First).has_lost() {
            Status::Won(Stone::Second)
        } else if self.field(Stone::Second).has_lost() {
            Status::Won(Stone::First)
        } else {
            Status::Turn(self.shooter)
        }
    }

    /// The moves of the side whose turn it is, row by row. There are none once the game is over.
    ///
    /// Where a ship may go depends on the ships that were placed before it. So the list is also
    /// **empty if the side that is to place has ships that this view hides**. In that side's own
    /// view, the list is always that of the board.
    ///
    /// ```
    /// use spielzug::{Game, Status, battleship::{Board, Rules, Stone}};
    ///
    /// let board = Board::new(Rules::default(), 7).play("A1h".parse()?)?;
    /// assert_eq!(board.view(Stone::First).legal_moves(), board.legal_moves());
    ///
    /// let opponents_view = board.view(Stone::Second);
    /// assert_eq!(opponents_view.status(), Status::Turn(Stone::First));
    /// assert_eq!(opponents_view.legal_moves(), []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<Move> {
        match self.status() {
            Status::Turn(stone) if self.is_placing() => self.legal_placements(self.field(stone)),
            Status::Turn(_) => self.legal_shots(),
            Status::Won(_) | Status::Draw => Vec::new(),
        }
    }

    /// The view of these two fields, at which nobody has shot.
    pub(super) fn before_first_shot(rules: Rules, first: Field, second: Field) -> View {
        View {
            rules,
            fields: [first, second],
            shooter: Stone::First,
        }
    }

    /// The field at which the next shot is fired.
    pub(super) fn target(&self) -> &Field {
        self.field(self.shooter.other())
    }

    /// The view with `field` in place of that of `stone`.
    pub(super) fn with_field(&self, stone: Stone, field: Field) -> View {
        let other = self.field(stone.other()).clone();
        let fields = match stone {
            Stone::First => [field, other],
            Stone::Second => [other, field],
        };
        View { fields, ..*self }
    }

    /// The view after a shot that had this `outcome`, and that left the field as `target` shows it.
    pub(super) fn after_shot(&self, target: Field, outcome: Outcome) -> View {
        let opponent = self.shooter.other();
        let shoots_again = outcome != Outcome::Miss && self.rules.extra_shot();
        let shooter = if shoots_again { self.shooter } else { opponent };
        View {
            shooter,
            ..self.with_field(opponent, target)
        }
    }

    fn has_ships_to_place(&self, stone: Stone) -> bool {
        !self.field(stone).unplaced(&self.rules).is_empty()
    }

    fn legal_placements(&self, own: &Field) -> Vec<Move> {
        if own.is_hidden() {
            return Vec::new();
        }
        let mut moves = Vec::new();
        for start in self.rules.area().iter() {
            for direction in Direction::BOTH {
                if own.with_ship(&self.rules, start, direction).is_ok() {
                    moves.push(Move::Place(start, direction));
                }
            }
        }
        moves
    }

    fn legal_shots(&self) -> Vec<Move> {
        let unshot = self.rules.area() - self.target().shot_cells();
        unshot.iter().map(Move::Shoot).collect()
    }
}
