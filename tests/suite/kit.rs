//! The kit for new games, on a small game that can be broken in one way at a time.

use spielzug::{
    BoardError, Game, GameError, Laws, Limits, Message, OptionError, Options, Show, Side, Status,
    Stop, Strategy, Style, ViewRules, WordError,
    connect_four::{self, Column},
    contest::Match,
    mastermind,
    players::{Random, Search},
};
use std::{
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

/// Each side takes 1 or 2 from a heap, and whoever takes the last wins. Taking 2 gives another turn.
/// The rule `bug` names what is wrong with it.
#[derive(Debug)]
struct Heap {
    size: AtomicU8,
    mover: Side,
    bug: String,
}

impl Heap {
    fn new(size: u8, mover: Side, bug: &str) -> Heap {
        Heap {
            size: size.into(),
            mover,
            bug: bug.into(),
        }
    }

    fn size(&self) -> u8 {
        self.size.load(Relaxed)
    }
}

impl Game for Heap {
    type Stone = Side;
    type Move = Column;
    type View = Heap;
    type Computer = Careless;

    const NAME: &'static str = "heap";
    const STONES: [Side; 2] = Side::BOTH;
    const CHANCE: bool = false;

    fn start(rules: &Options, seed: u64) -> Result<Heap, OptionError> {
        let bug = rules.get("bug").unwrap_or("none");
        let size = if bug == "uses-the-seed" {
            5 + seed as u8
        } else {
            5
        };
        let bug = bug.replace("SEED", &seed.to_string());
        Ok(Heap::new(size, Side::First, &bug))
    }

    fn status(&self) -> Status<Side> {
        if self.size() == 0 {
            Status::Won(self.mover)
        } else {
            Status::Turn(self.mover)
        }
    }

    fn view(&self, _stone: Side) -> Heap {
        self.clone()
    }

    fn legal_moves(&self) -> Vec<Column> {
        let most = match self.bug.as_str() {
            "is-stuck" => 0,
            "hides-a-move" => self.size().min(1),
            "lists-too-much" => 2,
            _ => self.size().min(2),
        };
        (1..=most.into()).map(Column).collect()
    }

    fn play(&self, Column(taken): Column) -> Result<Heap, Message> {
        if self.size() == 0 {
            return Err(Message::NotYourTurn);
        }
        if !(1..=self.size().min(2).into()).contains(&taken) {
            return Err(if self.bug == "refuses-wrongly" {
                Message::Draw
            } else {
                Message::NoSuchMove
            });
        }
        let size = match self.bug.as_str() {
            "never-ends" => self.size(),
            "can-pass" if taken == 1 && self.size() > 1 => self.size(),
            _ => self.size() - taken as u8,
        };
        if self.bug == "changes-in-place" {
            self.size.store(size, Relaxed);
        }
        let moves_again = taken == 2 || size == 0;
        Ok(Heap::new(
            size,
            if moves_again {
                self.mover
            } else {
                self.mover.other()
            },
            &self.bug,
        ))
    }
}

impl Show for Heap {}

impl Clone for Heap {
    fn clone(&self) -> Heap {
        Heap::new(self.size(), self.mover, &self.bug)
    }
}

impl PartialEq for Heap {
    fn eq(&self, other: &Heap) -> bool {
        (self.size(), self.mover) == (other.size(), other.mover)
    }
}

impl Eq for Heap {}

impl Hash for Heap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size(), self.mover).hash(state);
        if self.bug == "hashes-its-address" {
            self.bug.as_ptr().hash(state);
        }
    }
}

impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mover = if self.bug == "prints-wrongly" {
            Side::First
        } else {
            self.mover
        };
        write!(f, "{}/{mover}/{}", self.size(), self.bug)
    }
}

impl FromStr for Heap {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Heap, BoardError> {
        let parts: Vec<&str> = text.split('/').collect();
        Ok(Heap::new(
            parts[0].parse().unwrap(),
            parts[1].parse().unwrap(),
            parts[2],
        ))
    }
}

/// A player that has the bug which the heap names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Careless(Search);

impl Strategy<Heap> for Careless {
    const BEST: Careless = Careless(Search::Best);

    fn choose(self, heap: &Heap, side: Side, seed: u64, limits: &Limits) -> Option<Column> {
        static CALLS: AtomicU8 = AtomicU8::new(0);
        let chosen = self.0.choose(heap, side, seed, limits);
        match heap.bug.as_str() {
            "player-counts-calls" => Some(Column((1 + CALLS.fetch_add(1, Relaxed) % 2).into())),
            "player-is-eager" => chosen.or(Some(Column(1))),
            "player-takes-3" => chosen.and(Some(Column(3))),
            _ => chosen,
        }
    }
}

impl fmt::Display for Careless {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Careless {
    type Err = WordError;

    fn from_str(name: &str) -> Result<Careless, WordError> {
        name.parse().map(Careless)
    }
}

fn with_bug(bug: &str) -> Options {
    Options::new().with("bug", bug)
}

#[test]
fn each_bug_breaks_its_law() {
    let broken_law = |bug| {
        let laws = Laws::<Heap>::new()
            .with_rules(with_bug(bug))
            .with_moves(&["2", "3"]);
        laws.with_players(&["random", "best"])
            .check()
            .err()
            .map(|broken| broken.law)
    };
    assert_eq!(broken_law("none"), None);
    let cases = [
        ("can-pass", "no board occurs twice in a game"),
        ("changes-in-place", "a move leaves the old board as it was"),
        ("hashes-its-address", "equal boards have equal hashes"),
        ("hides-a-move", "only legal moves are accepted"),
        ("is-stuck", "the side to move has a legal move"),
        ("lists-too-much", "a legal move is accepted"),
        ("never-ends", "a game ends"),
        (
            "player-counts-calls",
            "a player's move follows from the view's text and the seed",
        ),
        ("player-is-eager", "a player does not move out of turn"),
        ("player-takes-3", "a player makes a legal move"),
        ("prints-wrongly", "what is printed reads back the same"),
        ("refuses-wrongly", "an illegal move gets message 4 or 5"),
        ("shows-SEED", "a view does not show the seed"),
        (
            "two words",
            "a text is one word of ASCII letters, digits and ./,:+-_%@",
        ),
        ("uses-the-seed", "without CHANCE, the seed does not matter"),
    ];
    for (bug, law) in cases {
        assert_eq!(broken_law(bug), Some(law), "{bug}");
    }
}

#[test]
fn a_game_that_never_ends_is_an_error_and_no_forfeit() {
    let one = |_: &Heap, _, _| Some(Column(1));
    let endless = Match::<Heap>::new(1).with_rules(with_bug("never-ends"));
    assert_eq!(
        endless.play(&mut { one }, &mut { one }),
        Err(GameError::Endless(100_000))
    );
}

#[test]
fn the_search_sees_as_far_as_its_depth_also_through_repeated_turns() {
    // From 5, only 2, 2, 1 wins by force. A depth of 2 does not see that, and may take 1.
    let choices = |player: Search| {
        let choose = |seed| {
            player.choose(
                &Heap::new(5, Side::First, "none"),
                Side::First,
                seed,
                &Limits::default(),
            )
        };
        [1, 2].map(|taken| (0..20).any(|seed| choose(seed) == Some(Column(taken))))
    };
    assert_eq!(choices(Search::Minimax(2)), [true, true]);
    assert_eq!(choices(Search::Minimax(3)), [false, true]);
    assert_eq!(choices(Search::Best), [false, true]);
}

#[test]
fn the_search_blocks_even_when_it_runs_out_of_budget_and_moves_even_when_stopped() {
    let board: connect_four::Board = "......./......./......./.r...../.r...y./.r...y."
        .parse()
        .unwrap();
    let stone = connect_four::Stone::Yellow;
    assert_eq!(
        Search::Best.choose(&board, stone, 0, &Limits::default()),
        Some(Column(2))
    );
    let stop = Stop::new();
    stop.raise();
    assert!(
        Search::Best
            .choose(&board, stone, 0, &Limits::default().with_stop(stop))
            .is_some()
    );
}

#[test]
fn random_plays_a_game_with_secrets_from_its_view() {
    use mastermind::{Board, Rules, Stone};
    let board = Board::new(Rules::new(2, 2, 5).unwrap(), 0)
        .play("12".parse().unwrap())
        .unwrap();
    let view = board.view(Stone::Breaker);
    let choose =
        |stone, seed| Strategy::<Board>::choose(Random, &view, stone, seed, &Limits::default());
    let mut chosen: Vec<_> = (0..40)
        .map(|seed| choose(Stone::Breaker, seed).unwrap())
        .collect();
    chosen.sort();
    chosen.dedup();
    assert_eq!(
        (chosen, choose(Stone::Maker, 0)),
        (Board::legal_moves_of(&view), None)
    );
}

#[test]
fn players_read_back_their_names() {
    assert_eq!(" Minimax:12".parse(), Ok(Search::Minimax(12)));
    let error: WordError = "minimax:13".parse::<Search>().unwrap_err();
    assert_eq!(error.word(), "minimax:13");
}

#[test]
fn the_default_words_follow_the_language() {
    let (before, german) = (
        Heap::new(2, Side::First, "none"),
        Style::plain("de".parse().unwrap()),
    );
    let after = before.play(Column(1)).unwrap();
    assert_eq!(before.help(german), "Gib einen Zug ein, etwa 1.");
    assert_eq!(
        after
            .narrate(&before, Column(1), Side::Second, german)
            .unwrap(),
        "first spielt 1."
    );
    assert_eq!(after.narrate(&before, Column(1), Side::First, german), None);
}
