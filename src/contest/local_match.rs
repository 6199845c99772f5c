//! A match between two players that are written in Rust.

use super::{
    BySeat, Entrant, Event, Fixture, Opening, Plan, Record, Referee, Results, Seat, Sprt,
    Standings,
    cause::Cause,
    plan::GAMES,
    referee::driver::{self, Players},
    statistics::sprt::RunningTest,
};
use crate::{
    game::{Game, OptionError, Options, Show, Side, chance, registry::GameError},
    text::word,
};
use std::marker::PhantomData;

/// A player for a [`Match`]. Every closure that takes a view, a stone and a seed is one.
///
/// Implement it yourself for a player with a memory:
///
/// ```
/// use spielzug::battleship::{Board, Move, Stone, View};
/// use spielzug::contest::{Match, Player};
///
/// /// Takes the first legal move, and counts its moves in each game.
/// struct Counter(Vec<u32>);
///
/// impl Player<Board> for Counter {
///     fn new_game(&mut self) {
///         self.0.push(0);
///     }
///
///     fn next_move(&mut self, view: &View, _stone: Stone, _seed: u64) -> Option<Move> {
///         *self.0.last_mut()? += 1;
///         view.legal_moves().first().copied()
///     }
/// }
///
/// let (mut a, mut b) = (Counter(Vec::new()), Counter(Vec::new()));
/// Match::<Board>::new(2).play(&mut a, &mut b)?;
/// assert_eq!(a.0.len(), 2);
/// # Ok::<(), spielzug::GameError>(())
/// ```
pub trait Player<G: Game> {
    /// The move for `stone`, which is to move in `view`. `None`, like an illegal move, loses the
    /// game. The `seed` is for players that use chance; each move gets a new one, and no other
    /// player learns it.
    fn next_move(&mut self, view: &G::View, stone: G::Stone, seed: u64) -> Option<G::Move>;

    /// Is called before each game, and before the second leg of a game that has two.
    fn new_game(&mut self) {}
}

impl<G: Game, F: FnMut(&G::View, G::Stone, u64) -> Option<G::Move>> Player<G> for F {
    fn next_move(&mut self, view: &G::View, stone: G::Stone, seed: u64) -> Option<G::Move> {
        self(view, stone, seed)
    }
}

/// Some games of `G` between two [`Player`]s, who take turns to begin. It is refereed like
/// `spielzug match`, but nobody is timed.
///
/// ```
/// use spielzug::connect_four::{Board, Computer};
/// use spielzug::{Game, Limits, Strategy, contest::Match};
///
/// let mut leftmost = |board: &Board, _, _| board.legal_moves().first().copied();
/// let mut minimax = |board: &Board, stone, seed| {
///     Computer::Minimax(4).choose(board, stone, seed, &Limits::default())
/// };
/// let result = Match::<Board>::new(10).play(&mut leftmost, &mut minimax)?;
/// assert_eq!(result.standings.winner.as_deref(), Some("B"));
/// # Ok::<(), spielzug::GameError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match<G> {
    plan: Plan,
    game: PhantomData<G>,
}

/// How a [`Match`] went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchResult {
    /// The scores and the Elo difference. The player that was given first comes first.
    pub standings: Standings,
    /// Each game, in order.
    pub records: Vec<Record>,
}

impl<G: Show> Match<G> {
    /// So many games under the default rules, with seed 0, between players called `A` and `B`.
    pub fn new(games: u32) -> Match<G> {
        let plan = Plan {
            games,
            ..Plan::new(G::NAME, Vec::new())
        };
        Match {
            plan,
            game: PhantomData,
        }
        .with_names("A", "B")
    }

    /// With these names in the standings and the records.
    #[must_use]
    pub fn with_names(self, a: &str, b: &str) -> Match<G> {
        let entrants = vec![Entrant::new(a, a), Entrant::new(b, b)];
        Match {
            plan: Plan {
                entrants,
                ..self.plan
            },
            ..self
        }
    }

    /// Under these rules, as for the protocol's `new`.
    #[must_use]
    pub fn with_rules(self, rules: Options) -> Match<G> {
        Match {
            plan: Plan { rules, ..self.plan },
            ..self
        }
    }

    /// With this seed, from which the boards, the openings and the players' seeds follow.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Match<G> {
        Match {
            plan: Plan {
                seed: Some(seed),
                ..self.plan
            },
            ..self
        }
    }

    /// Each pair of games begins with an opening of its own, so that players who always answer alike
    /// still play different games.
    #[must_use]
    pub fn with_opening(self, opening: Opening) -> Match<G> {
        Match {
            plan: Plan {
                opening,
                ..self.plan
            },
            ..self
        }
    }

    /// Ends as soon as this test has decided. The number of games is then the most to play.
    ///
    /// ```
    /// use spielzug::connect_four::{Board, Computer};
    /// use spielzug::contest::{Match, Opening, SprtVerdict};
    /// use spielzug::{Limits, Strategy};
    ///
    /// let player = |computer: Computer| {
    ///     move |board: &Board, stone, seed| computer.choose(board, stone, seed, &Limits::default())
    /// };
    /// let result = Match::<Board>::new(1000)
    ///     .with_opening(Opening::Balanced)
    ///     .with_sprt("0,50".parse()?)
    ///     .play(&mut player(Computer::Minimax(4)), &mut player(Computer::Random))?;
    /// assert_eq!(result.standings.sprt.unwrap().verdict, SprtVerdict::Stronger);
    /// assert!(result.records.len() < 100);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_sprt(self, sprt: Sprt) -> Match<G> {
        Match {
            plan: Plan {
                sprt: Some(sprt),
                ..self.plan
            },
            ..self
        }
    }

    /// Plays the games. An illegal move is no error: it loses that game.
    ///
    /// # Errors
    /// Unless there are 1 to 10,000,000 games; if the game cannot begin with these rules or this
    /// opening; or if it does not end.
    pub fn play(
        &self,
        a: &mut impl Player<G>,
        b: &mut impl Player<G>,
    ) -> Result<MatchResult, GameError> {
        if !GAMES.contains(&self.plan.games) {
            let cause = word::not_in_range(&self.plan.games.to_string(), &GAMES);
            return Err(OptionError::Value {
                key: "games",
                cause,
            }
            .into());
        }
        let mut players = LocalPlayers(BySeat([a, b]));
        let mut records = Vec::new();
        let mut results = Results::new();
        let mut test = self.plan.sprt.map(RunningTest::new);
        for number in 0..self.plan.games {
            let referee = Referee::new::<G>(
                &self.plan,
                Fixture {
                    number,
                    ..Fixture::FIRST
                },
            )?;
            let record = driver::play(referee, &mut players)?;
            results = results.with(&record);
            records.push(record);
            test = test.map(|test| test.after(&results));
            if test.as_ref().is_some_and(RunningTest::is_over) {
                break;
            }
        }
        Ok(MatchResult {
            standings: Standings::new(&self.plan, &results),
            records,
        })
    }
}

struct LocalPlayers<'a, G>(BySeat<&'a mut dyn Player<G>>);

impl<G: Show> Players for LocalPlayers<'_, G> {
    fn prepare(&mut self, seat: Seat, _afresh: bool) -> Result<(), driver::Failure> {
        self.0[seat].new_game();
        Ok(())
    }

    fn ask(&mut self, referee: &Referee, seat: Seat, side: Side) -> Result<Event, GameError> {
        let (board, seed) = (referee.board(), referee.player_seed());
        let board: &G = board.board().expect("the referee was made for this game");
        let stone = side.stone::<G>();
        let view = board.view(stone);
        // With its opponent's seed, a player could work out what that has hidden by chance.
        let own_seed = chance::derive(seed, format_args!("{seat:?} {stone} {view}"));
        Ok(match self.0[seat].next_move(&view, stone, own_seed) {
            Some(chosen) => Event::Move(chosen.to_string()),
            None => Event::Fault(seat, Cause::NoMove.fault()),
        })
    }
}
