//! One counted game: who is asked, what counts as a win, and how a record is checked.

use super::{
    plan::Plan,
    record::{Fixture, Forfeit, Leg, Offence, Reason, Record, VERSION},
};
use crate::{
    game::{Game, Message, OptionError, Status, chance, notation::with_pairs},
    text::{joined, quoted},
};
use std::cmp::Ordering;

/// The two players of a game, 0 and 1.
pub trait Seats<G: Game> {
    /// Gets a player ready for a leg; `afresh` if it must remember nothing.
    fn prepare(&mut self, seat: usize, afresh: bool) -> Result<(), Offence>;

    /// Its move as a word, and the line in which it came. A bot is not told `seed`.
    fn ask(
        &mut self,
        seat: usize,
        board: &G,
        stone: G::Stone,
        seed: u64,
    ) -> Result<(String, String), Offence>;

    /// Ends a player's part after an offence, and adds what it wrote last.
    fn dismiss(&mut self, seat: usize, offence: Offence) -> Offence;
}

/// The board on which a game begins. The two games of a pair share their opening.
pub fn start<G: Game>(plan: &Plan, fixture: Fixture) -> Result<G, OptionError> {
    let seed = plan.seed.unwrap_or(0);
    let board = G::start(&plan.options(), chance::derive(seed, fixture))?;
    if plan.opening == 0 {
        return Ok(board);
    }
    let chance = &mut chance::chance(
        seed,
        Fixture {
            number: fixture.number / 2,
            ..fixture
        },
    );
    let is_open = |board: &G| matches!(board.status(), Status::Turn(_));
    // Neither side may get a win handed to it with its next move.
    let is_quiet = |board: &G| {
        is_open(board)
            && board
                .legal_moves()
                .into_iter()
                .flat_map(|next| board.play(next))
                .all(|next| is_open(&next))
    };
    let mut attempt = || {
        (0..plan.opening)
            .try_fold(board.clone(), |board, _| {
                board.play(chance::pick(chance, &board.legal_moves())?).ok()
            })
            .filter(is_quiet)
    };
    let opened = (0..1000).take_while(|_| !G::CHANCE).find_map(|_| attempt());
    opened.ok_or_else(|| {
        OptionError::value(
            "opening",
            plan.opening,
            format!("a number of random moves with which {} can begin", G::NAME),
        )
    })
}

/// The board after the move that `word` names, and the move.
pub fn judge<G: Game>(board: &G, word: &str) -> Result<(G, G::Move), String> {
    let chosen: G::Move = word.parse().map_err(|cause| format!("{cause}"))?;
    board
        .play(chosen)
        .map(|next| (next, chosen))
        .map_err(|message| match message {
            Message::UsedUp => format!(
                "the move {} is used up or blocked (message 4)",
                quoted(word)
            ),
            Message::NoSuchMove => format!("there is no move {} now (message 5)", quoted(word)),
            _ => format!("the move {} comes after the end of the game", quoted(word)),
        })
}

pub fn seat_of<G: Game>(stone: G::Stone, opener: usize) -> usize {
    usize::from(stone != G::STONES[0]) ^ opener
}

fn status<G: Game>(board: &G) -> String {
    with_pairs(board.status().to_string(), board.figures())
}

fn leg_count<G: Game>(start: &G) -> usize {
    if start.merit().is_some() { 2 } else { 1 }
}

/// The winner, from the last board of each leg.
fn winner<G: Game>(fixture: Fixture, ends: &[G], forfeit: Option<&Forfeit>) -> Option<usize> {
    match (forfeit, ends) {
        (Some(forfeit), _) => Some(1 - forfeit.player),
        (None, [first, second]) => match first.merit().cmp(&second.merit()) {
            Ordering::Greater => Some(seat_of::<G>(G::STONES[1], fixture.opener(0))),
            Ordering::Less => Some(seat_of::<G>(G::STONES[1], fixture.opener(1))),
            Ordering::Equal => None,
        },
        (None, ends) => ends.iter().find_map(|end| {
            if let Status::Won(stone) = end.status() {
                Some(seat_of::<G>(stone, fixture.opener(0)))
            } else {
                None
            }
        }),
    }
}

/// Plays from `board` until the game or a player's good conduct ends, and notes the `moves`.
fn play_leg<G: Game>(
    board: &mut G,
    moves: &mut Vec<G::Move>,
    opener: usize,
    seed: u64,
    seats: &mut impl Seats<G>,
) -> Result<(), (usize, Offence)> {
    let afresh = leg_count(board) > 1;
    [opener, 1 - opener].into_iter().try_for_each(|seat| {
        seats
            .prepare(seat, afresh)
            .map_err(|offence| (seat, offence))
    })?;
    while let Status::Turn(stone) = board.status() {
        let seat = seat_of::<G>(stone, opener);
        let (word, line) = seats
            .ask(seat, board, stone, seed)
            .map_err(|offence| (seat, offence))?;
        let (next, chosen) = judge(board, &word).map_err(|detail| {
            (
                seat,
                Offence {
                    line,
                    ..Offence::new(Reason::IllegalMove, detail)
                },
            )
        })?;
        moves.push(chosen);
        *board = next;
    }
    Ok(())
}

pub fn play<G: Game>(
    plan: &Plan,
    fixture: Fixture,
    seats: &mut impl Seats<G>,
) -> Result<Record, OptionError> {
    let start: G = start(plan, fixture)?;
    let seed = chance::derive(plan.seed.unwrap_or(0), format_args!("players {fixture}"));
    let (mut legs, mut ends, mut forfeit) = (Vec::new(), Vec::new(), None);
    while ends.len() < leg_count(&start) && forfeit.is_none() {
        let (mut board, mut moves) = (start.clone(), Vec::new());
        let offence = play_leg(
            &mut board,
            &mut moves,
            fixture.opener(ends.len()),
            seed,
            seats,
        )
        .err();
        forfeit = offence.map(|(player, offence)| Forfeit {
            player,
            offence: seats.dismiss(player, offence),
        });
        legs.push(Leg {
            start: start.to_string(),
            moves: joined(moves, " "),
            status: status(&board),
        });
        ends.push(board);
    }
    let players = fixture
        .entrants
        .map(|entrant| plan.entrants[entrant].name.clone());
    Ok(Record {
        version: VERSION,
        game: G::NAME.into(),
        fixture,
        players,
        legs,
        winner: winner(fixture, &ends, forfeit.as_ref()),
        forfeit,
    })
}

/// A leg, played again.
pub struct Replayed<G: Game> {
    /// One more than there are moves.
    pub boards: Vec<G>,
    pub moves: Vec<G::Move>,
}

/// Plays a record through the rules, and checks that it ends as it says.
pub fn verify<G: Game>(record: &Record) -> Result<Vec<Replayed<G>>, String> {
    let replay = |leg: &Leg| {
        let mut board: G = leg.start.parse().map_err(|cause| format!("{cause}"))?;
        let mut replayed = Replayed {
            boards: vec![board.clone()],
            moves: Vec::new(),
        };
        for (word, number) in leg.moves.split_whitespace().zip(1..) {
            let (next, chosen) =
                judge(&board, word).map_err(|cause| format!("move {number}: {cause}"))?;
            replayed.moves.push(chosen);
            board = replayed.boards.push_mut(next).clone();
        }
        let agrees = status(&board).eq_ignore_ascii_case(leg.status.trim());
        agrees.then_some(replayed).ok_or_else(|| {
            format!(
                "the moves lead to '{}', not to {}",
                status(&board),
                quoted(&leg.status)
            )
        })
    };
    let legs: Vec<Replayed<G>> = record
        .legs
        .iter()
        .take(3)
        .map(replay)
        .collect::<Result<_, _>>()?;
    let ends: Vec<G> = legs
        .iter()
        .filter_map(|leg| leg.boards.last().cloned())
        .collect();
    let finished = ends
        .iter()
        .take_while(|end| !matches!(end.status(), Status::Turn(_)))
        .count();
    let wanted = ends.first().map_or(1, leg_count);
    let complete = if record.forfeit.is_some() {
        finished + 1 == ends.len() && finished < wanted
    } else {
        finished == wanted && ends.len() == wanted
    };
    if !complete || legs.iter().any(|leg| leg.boards[0] != legs[0].boards[0]) {
        return Err("its legs do not make up one whole game".into());
    }
    (winner(record.fixture, &ends, record.forfeit.as_ref()) == record.winner)
        .then_some(legs)
        .ok_or("the moves give another winner".into())
}
