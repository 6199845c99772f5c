//! Boards, views, stones and moves as text.

use super::{
    Board, Cell, Direction, Field, Move, Outcome, Rules, Shot, Stone, Touching, View,
    rules::settings::lengths,
};
use crate::{
    game::{
        BoardError, Game, Status,
        notation::{self, Grammar, byte, list, part},
    },
    text::{WordError, word::names},
};
use nom::{
    Parser,
    branch::alt,
    bytes::complete::tag_no_case,
    character::complete::{alpha1, char, satisfy, u64},
    combinator::{opt, value},
    multi::separated_list0,
    sequence::preceded,
};
use std::{fmt, str::FromStr};

names!(
    Stone,
    "a stone (first or second)",
    First = "first",
    Second = "second"
);
names!(Direction, "h or v", Horizontal = "h", Vertical = "v");

fn cell<'a>() -> impl Grammar<'a, Cell> {
    (satisfy(|c| c.is_ascii_alphabetic()), byte()).map(|(letter, row)| Cell {
        column: letter.to_ascii_uppercase() as u8 - b'@',
        row,
    })
}

fn direction<'a>() -> impl Grammar<'a, Direction> {
    alpha1.map_res(str::parse)
}

/// What a board or view says about one field. A hidden ship is `None`.
type Ships = Vec<Option<(Cell, Direction)>>;

struct Text {
    rules: (u8, Vec<u8>, Touching, bool),
    ships: [Ships; 2],
    /// By the side that fired them.
    shots: [Vec<Shot>; 2],
}

fn text<'a, Seed>(seed: impl Grammar<'a, Seed>) -> impl Grammar<'a, (Text, Seed)> {
    let yes = alt((
        value(true, tag_no_case("yes")),
        value(false, tag_no_case("no")),
    ));
    let rules = (
        preceded(tag_no_case("size:"), byte()),
        part("fleet", lengths()),
        part("touching", alpha1.map_res(str::parse)),
        part("extra-shot", yes),
    );
    let ships = || {
        separated_list0(
            char(','),
            alt((
                (cell(), direction()).map(Some),
                value(None, tag_no_case("hidden")),
            )),
        )
    };
    let outcome = || {
        alt((
            value(Outcome::Miss, tag_no_case("miss")),
            value(Outcome::Hit, tag_no_case("hit")),
            preceded(tag_no_case("sunk"), byte()).map(Outcome::Sunk),
        ))
    };
    let shots = || {
        separated_list0(
            char(','),
            (cell(), char('-'), outcome()).map(|(cell, _, outcome)| Shot { cell, outcome }),
        )
    };
    let fields = (
        part("first", ships()),
        part("second", ships()),
        part("first-shots", shots()),
        part("second-shots", shots()),
    );
    (rules, seed, fields).map(|(rules, seed, (a, b, c, d))| {
        (
            Text {
                rules,
                ships: [a, b],
                shots: [c, d],
            },
            seed,
        )
    })
}

fn field(rules: &Rules, ships: &Ships) -> Result<Field, BoardError> {
    BoardError::require(
        ships.len() <= rules.fleet().len(),
        "more-ships-than-the-fleet-has",
    )?;
    if ships.iter().all(Option::is_none) {
        return Ok(Field::unseen(ships.len()));
    }
    let field = ships.iter().try_fold(Field::default(), |field, ship| {
        let (start, direction) = ship.ok_or(BoardError::impossible("fleet-is-partly-hidden"))?;
        field
            .with_ship(rules, start, direction)
            .map_err(|_| BoardError::impossible("ship-off-the-field-or-too-close-to-another"))
    })?;
    BoardError::require(field.has_room(rules), "no-room-for-the-rest-of-the-fleet").map(|()| field)
}

/// Judges what was read, by playing it again.
fn checked(
    Text {
        rules: (size, fleet, touching, extra_shot),
        ships,
        shots,
    }: Text,
) -> Result<View, BoardError> {
    let rules = Rules::new(size.into(), &fleet, touching, extra_shot)
        .map_err(|_| BoardError::impossible("rules-out-of-range"))?;
    BoardError::require(fleet == rules.fleet(), "fleet-is-not-listed-longest-first")?;
    let mut view = View {
        rules,
        fields: [field(&rules, &ships[0])?, field(&rules, &ships[1])?],
        shooter: Stone::First,
    };
    BoardError::require(
        ships[1].is_empty() || ships[0].len() == fleet.len(),
        "second-placed-before-first-was-done",
    )?;
    let mut shots = shots.map(Vec::into_iter);
    while !view.is_placing()
        && view.status() == Status::Turn(view.shooter)
        && let Some(shot) = shots[view.shooter as usize].next()
    {
        let (next, outcome) = view
            .with_shot(shot.cell, shot.outcome)
            .map_err(|_| BoardError::impossible("shot-off-the-field-or-repeated"))?;
        BoardError::require(outcome == shot.outcome, "shot-contradicts-the-fleet")?;
        view = next;
    }
    BoardError::require(shots.iter().all(|rest| rest.len() == 0), "shot-out-of-turn")?;
    BoardError::require(
        view.fields.iter().all(|field| adds_up(&rules, field)),
        "shots-contradict-the-lengths-of-the-fleet",
    )
    .map(|()| view)
}

/// What can be checked about hidden ships without a search.
fn adds_up(rules: &Rules, field: &Field) -> bool {
    let cells = |lengths: &[u8]| lengths.iter().copied().map(usize::from).sum::<usize>();
    let count = |test: fn(Outcome) -> bool| field.shots().filter(|shot| test(shot.outcome)).count();
    let (afloat, all, struck) = (
        field.afloat(rules),
        cells(rules.fleet()),
        count(|outcome| outcome != Outcome::Miss),
    );
    afloat.len() + count(|outcome| matches!(outcome, Outcome::Sunk(_))) == rules.fleet().len()
        && (all - cells(&afloat)..=all - afloat.len()).contains(&struck)
        && count(|outcome| outcome == Outcome::Miss) + all <= rules.size().pow(2)
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(word: &str) -> Result<Board, BoardError> {
        let (text, seed) = notation::board(
            word,
            text(part("seed", u64)),
            "a board as 'new battleship' writes it",
        )?;
        let whole = checked(text)?;
        BoardError::require(
            !whole.fields.iter().any(Field::is_hidden),
            "only-a-view-hides-ships",
        )
        .map(|()| Board { seed, whole })
    }
}

impl FromStr for View {
    type Err = BoardError;

    fn from_str(word: &str) -> Result<View, BoardError> {
        let view = checked(
            notation::board(
                word,
                text(nom::combinator::success(())),
                "a view as 'view battleship' writes it",
            )?
            .0,
        )?;
        BoardError::require(
            !view.fields.iter().all(Field::is_hidden),
            "both-fleets-are-hidden",
        )
        .map(|()| view)
    }
}

fn write(f: &mut fmt::Formatter, view: &View, seed: Option<u64>) -> fmt::Result {
    let rules = &view.rules;
    write!(f, "size:{}/fleet:", rules.size())?;
    list(f, rules.fleet())?;
    write!(
        f,
        "/touching:{}/extra-shot:{}",
        rules.touching(),
        if rules.extra_shot() { "yes" } else { "no" }
    )?;
    seed.into_iter()
        .try_for_each(|seed| write!(f, "/seed:{seed}"))?;
    for (stone, field) in Board::STONES.into_iter().zip(&view.fields) {
        write!(f, "/{stone}:")?;
        list(
            f,
            field
                .ships()
                .map(|ship| Move::Place(ship.start(), ship.direction())),
        )?;
        list(f, (field.ships().len()..field.placed()).map(|_| "hidden"))?;
    }
    Board::STONES.into_iter().try_for_each(|stone| {
        write!(f, "/{stone}-shots:").and_then(|()| list(f, view.field(stone.other()).shots()))
    })
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write(f, &self.whole, Some(self.seed))
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write(f, self, None)
    }
}

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cell.fmt(f)?;
        match self.outcome {
            Outcome::Miss => f.write_str("-miss"),
            Outcome::Hit => f.write_str("-hit"),
            Outcome::Sunk(length) => write!(f, "-sunk{length}"),
        }
    }
}

impl FromStr for Cell {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Cell, WordError> {
        notation::word(word, cell(), "a cell like B3")
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Write::write_char(
            f,
            if (1..=26).contains(&self.column) {
                char::from(b'@' + self.column)
            } else {
                '?'
            },
        )?;
        self.row.fmt(f)
    }
}

impl FromStr for Move {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Move, WordError> {
        let chosen = (cell(), opt(direction())).map(|(cell, direction)| {
            direction.map_or(Move::Shoot(cell), |direction| Move::Place(cell, direction))
        });
        notation::word(word, chosen, "a shot like B3, or a place like B3h or B3v")
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Place(cell, direction) => write!(f, "{cell}{direction}"),
            Move::Shoot(cell) => cell.fmt(f),
        }
    }
}
