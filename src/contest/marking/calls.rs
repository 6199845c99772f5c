//! Which calls are made. No call has two reasons for a refusal, since the assignment does not say which comes first.

use super::{
    call::{COMPUTER, Call, Topic},
    sample::{Sample, spread},
};
use crate::{
    contest::ruling,
    game::{
        Message, Options, Status, chance,
        registry::{AnyGame, Examiner, GameError, Position},
    },
};

const RANDOM_GAMES: u64 = 4;
// About so many calls of each kind come from those.
const MOVES: usize = 80;
const REFUSALS: usize = 16;
/// These take the program's time for a move, and so are few.
const COMPUTER_MOVES: usize = 10;
/// So many moves are searched for one that ends the game.
const MAX_SEARCHED: usize = 2000;

/// The calls, each with its topic; those with the fewest moves on the board first.
pub fn all(
    game: &dyn AnyGame,
    examiner: Option<&dyn Examiner>,
    rules: &Options,
    seed: u64,
) -> Result<Vec<(Call, Topic)>, GameError> {
    let (samples, last_moves) = from_random_games(game, rules, seed)?;
    let mut moves = last_moves;
    let start = game.start(rules, seed)?;
    for game in examiner
        .map(|examiner| examiner.games(&start))
        .unwrap_or_default()
    {
        if let Some((last, before)) = game.split_last() {
            moves.extend(
                Sample::replayed(&start, before)?.and_then(|sample| in_turn(&sample, last)),
            );
        }
    }
    let mut calls = after_the_end(&moves)?;
    calls.extend(for_the_computer(&samples, &moves)?);
    calls.extend(refusals(&samples)?);
    calls.extend(spread(samples, MOVES));
    calls.extend(moves);
    calls.sort_by_key(|call| call.sample.history.len());

    let mut with_topics = Vec::new();
    for call in calls {
        with_topics.extend(call.topic(examiner)?.map(|topic| (call, topic)));
    }
    Ok(with_topics)
}

/// The call of the side that is to move.
pub fn in_turn(sample: &Sample, chosen: &str) -> Option<Call> {
    let Status::Turn(side) = sample.board.status() else {
        return None;
    };
    Some(Call {
        sample: sample.clone(),
        side,
        chosen: chosen.into(),
        is_swapped: false,
    })
}

/// Each move of some long games; and for each game, a move that ends it.
fn from_random_games(
    game: &dyn AnyGame,
    rules: &Options,
    seed: u64,
) -> Result<(Vec<Call>, Vec<Call>), GameError> {
    let (mut moves, mut last_moves) = (Vec::new(), Vec::new());
    for number in 0..RANDOM_GAMES {
        let seed = seed.wrapping_add(number);
        let samples =
            Sample::start(game, rules, seed)?.long_game(&mut chance::chance(seed, "rules"))?;
        for [sample, next] in samples.array_windows() {
            moves.extend(
                next.history
                    .last()
                    .and_then(|played| in_turn(sample, played)),
            );
        }
        if let Some(last) = samples.last() {
            last_moves.extend(
                ruling::ending_move(&last.board, MAX_SEARCHED)?
                    .and_then(|chosen| in_turn(last, &chosen)),
            );
        }
    }
    Ok((moves, last_moves))
}

/// For each of the `moves` that wins: the loser goes on, with a move that would be open otherwise.
fn after_the_end(moves: &[Call]) -> Result<Vec<Call>, GameError> {
    let mut calls = Vec::new();
    for call in moves {
        let next = call.sample.board.play(&call.chosen)?.board;
        let mut legal = call.sample.board.erased().legal_moves()?;
        if let Status::Won(winner) = next.status()
            && let Some(chosen) = legal.find(|chosen| *chosen != call.chosen)
        {
            let sample = call.sample.then(call.chosen.clone(), next);
            calls.push(Call {
                sample,
                side: winner.other(),
                chosen,
                is_swapped: false,
            });
        }
    }
    let asking_the_computer =
        Vec::from_iter(spread(calls.clone(), REFUSALS).map(|call| call.with_move(COMPUTER)));
    Ok([calls, asking_the_computer].concat())
}

/// On ordinary boards, on those where it can win, and where it has no choice but to end the game.
fn for_the_computer(ordinary: &[Call], special: &[Call]) -> Result<Vec<Call>, GameError> {
    let (mut endings, mut forced) = (Vec::new(), Vec::new());
    for call in special {
        let board = &call.sample.board;
        if board.play(&call.chosen)?.board.status().is_over() {
            let has_choice = board.erased().legal_moves()?.nth(1).is_some();
            if has_choice {
                endings.push(call.clone());
            } else {
                forced.push(call.clone());
            }
        }
    }
    let kinds = [ordinary.to_vec(), endings, forced].into_iter();
    Ok(kinds
        .flat_map(|calls| spread(calls, COMPUTER_MOVES))
        .map(|call| call.with_move(COMPUTER))
        .collect())
}

/// For some of the `moves`: the same by the wrong side, one that is used up, and one that does not exist.
fn refusals(moves: &[Call]) -> Result<Vec<Call>, GameError> {
    let mut calls = Vec::new();
    for call in moves
        .iter()
        .take(2)
        .cloned()
        .chain(spread(moves.to_vec(), REFUSALS))
    {
        let out_of_turn = Call {
            side: call.side.other(),
            ..call.clone()
        };
        calls.extend([out_of_turn.clone(), out_of_turn.with_move(COMPUTER)]);
        let board = &call.sample.board;
        let earlier = call.sample.history.iter().cloned();
        let last_legal = board.erased().legal_moves()?.last().unwrap_or_default();
        let found = [
            refused_with(Message::UsedUp, board, earlier)?,
            refused_with(Message::NoSuchMove, board, neighbours(&last_legal))?,
        ];
        calls.extend(found.iter().flatten().map(|chosen| call.with_move(chosen)));
    }
    Ok(calls)
}

/// The first of the `words` that is a move, and gets this message.
fn refused_with(
    message: Message,
    board: &Position,
    words: impl Iterator<Item = String>,
) -> Result<Option<String>, GameError> {
    for word in words {
        match board.play(&word) {
            Ok(turn) if turn.message == message => return Ok(Some(word)),
            Ok(_) | Err(GameError::Word(_)) => {}
            Err(failure) => return Err(failure),
        }
    }
    Ok(None)
}

/// Words just beyond the last legal move: `8` for `7`, `K10` for `J10`, and each with a further digit.
fn neighbours(word: &str) -> impl Iterator<Item = String> {
    let raised = word
        .char_indices()
        .filter(|(_, c)| c.is_ascii_alphanumeric() && !"9zZ".contains(*c));
    let raised = raised.map(|(index, c)| {
        format!(
            "{}{}{}",
            &word[..index],
            char::from(c as u8 + 1),
            &word[index + 1..]
        )
    });
    raised.chain([format!("{word}1")])
}
