//! Judges what the text of a board or view claims, by playing the game again.

use super::{Board, Cell, Direction, Field, Outcome, Rules, Shot, Stone, Touching, View};
use crate::game::BoardError;

/// A game as it was written down. Nothing in it has been checked.
pub struct Record {
    pub rules: ListedRules,
    pub first: ListedSide,
    pub second: ListedSide,
}

pub struct ListedRules {
    pub size: u8,
    pub fleet: Vec<u8>,
    pub touching: Touching,
    pub extra_shot: bool,
}

/// The ships that one side has placed, and the shots that it has fired.
pub struct ListedSide {
    pub ships: Vec<ListedShip>,
    pub shots: Vec<Shot>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListedShip {
    At(Cell, Direction),
    Hidden,
}

impl Record {
    /// The board that the record describes, if the rules can lead to it.
    pub fn to_board(&self, seed: u64) -> Result<Board, BoardError> {
        let whole = self.replay()?;
        BoardError::require(hidden_fleets(&whole) == 0, "only-a-view-hides-ships")?;
        Ok(Board { seed, whole })
    }

    /// The view that the record describes, if the rules can lead to it.
    pub fn to_view(&self) -> Result<View, BoardError> {
        let view = self.replay()?;
        BoardError::require(hidden_fleets(&view) <= 1, "both-fleets-are-hidden")?;
        Ok(view)
    }

    fn replay(&self) -> Result<View, BoardError> {
        let rules = check_rules(&self.rules)?;
        let first = place_ships(&rules, &self.first.ships)?;
        let second = place_ships(&rules, &self.second.ships)?;
        BoardError::require(
            second.placed() == 0 || first.unplaced(&rules).is_empty(),
            "second-placed-before-first-was-done",
        )?;
        let view = self.fire_shots(View::before_first_shot(rules, first, second))?;
        for stone in [Stone::First, Stone::Second] {
            BoardError::require(
                shots_add_up(&rules, view.field(stone)),
                "shots-contradict-the-lengths-of-the-fleet",
            )?;
        }
        Ok(view)
    }

    /// Each side's shots are listed apart. The rules say whose shot comes next, and every shot must
    /// get its turn.
    fn fire_shots(&self, mut view: View) -> Result<View, BoardError> {
        let mut first_shots = self.first.shots.iter();
        let mut second_shots = self.second.shots.iter();
        while !view.is_placing() && !view.status().is_over() {
            let next = match view.shooter {
                Stone::First => first_shots.next(),
                Stone::Second => second_shots.next(),
            };
            match next {
                Some(&shot) => view = fire(&view, shot)?,
                None => break,
            }
        }
        let all_are_fired = first_shots.next().is_none() && second_shots.next().is_none();
        BoardError::require(all_are_fired, "shot-out-of-turn")?;
        Ok(view)
    }
}

fn hidden_fleets(view: &View) -> usize {
    let fields = [view.field(Stone::First), view.field(Stone::Second)];
    fields.iter().filter(|field| field.is_hidden()).count()
}

fn check_rules(listed: &ListedRules) -> Result<Rules, BoardError> {
    let size = listed.size.into();
    let rules = Rules::new(size, &listed.fleet, listed.touching, listed.extra_shot)
        .map_err(|_| BoardError::impossible("rules-out-of-range"))?;
    BoardError::require(
        listed.fleet == rules.fleet(),
        "fleet-is-not-listed-longest-first",
    )?;
    Ok(rules)
}

fn place_ships(rules: &Rules, ships: &[ListedShip]) -> Result<Field, BoardError> {
    BoardError::require(
        ships.len() <= rules.fleet().len(),
        "more-ships-than-the-fleet-has",
    )?;
    if ships.iter().all(|&ship| ship == ListedShip::Hidden) {
        return Ok(Field::with_hidden_ships(ships.len()));
    }
    let field = ships.iter().try_fold(Field::default(), |field, &ship| {
        place_ship(rules, &field, ship)
    })?;
    BoardError::require(
        field.has_room_for_rest(rules),
        "no-room-for-the-rest-of-the-fleet",
    )?;
    Ok(field)
}

fn place_ship(rules: &Rules, field: &Field, ship: ListedShip) -> Result<Field, BoardError> {
    match ship {
        ListedShip::At(start, direction) => field
            .with_ship_ignoring_rest(rules, start, direction)
            .map_err(|_| BoardError::impossible("ship-off-the-field-or-too-close-to-another")),
        ListedShip::Hidden => Err(BoardError::impossible("fleet-is-partly-hidden")),
    }
}

/// The view after `shot`. Where the ships can be seen, the shot must have the outcome that it claims.
fn fire(view: &View, shot: Shot) -> Result<View, BoardError> {
    let rules = &view.rules;
    let refused = |_| BoardError::impossible("shot-off-the-field-or-repeated");
    let before = view.target();
    let after = if before.is_hidden() {
        before.with_reported_shot(rules, shot).map_err(refused)?
    } else {
        let (after, outcome) = before.with_shot(rules, shot.cell).map_err(refused)?;
        BoardError::require(outcome == shot.outcome, "shot-contradicts-the-fleet")?;
        after
    };
    Ok(view.after_shot(after, shot.outcome))
}

/// Whether the numbers of misses, hits and sinkings suit the fleet. This much can be checked without
/// a search, even if the ships are hidden.
fn shots_add_up(rules: &Rules, field: &Field) -> bool {
    let mut misses = 0;
    let mut sinkings = 0;
    for shot in field.shots() {
        match shot.outcome {
            Outcome::Miss => misses += 1,
            Outcome::Hit => {}
            Outcome::Sunk(_) => sinkings += 1,
        }
    }
    let hits = field.shots().len() - misses;
    let afloat = field.afloat(rules);
    let segments = count_segments(rules.fleet());

    let each_sinking_names_a_ship = afloat.len() + sinkings == rules.fleet().len();
    // A sunk ship is hit all over, and a ship that is afloat has a segment that is not hit.
    let fewest_hits = segments - count_segments(&afloat);
    let most_hits = segments - afloat.len();
    let water = rules.size().pow(2) - segments;
    each_sinking_names_a_ship && (fewest_hits..=most_hits).contains(&hits) && misses <= water
}

fn count_segments(lengths: &[u8]) -> usize {
    lengths.iter().copied().map(usize::from).sum()
}
