//! What must hold for every game, as a suite that a game's tests can call.

use super::{Game, Limits, Message, Options, Status, Strategy, chance, spielzug};
use std::{
    collections::HashSet,
    error::Error,
    fmt::{self, Display},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    marker::PhantomData,
    str::FromStr,
};

/// A random game that has not ended after so many moves counts as endless.
const MAX_MOVES: usize = 100_000;
/// How many of a board's legal moves are tried.
const TRIED_MOVES: usize = 50;
/// On about so many boards of a game, the players are asked. They may be slow.
const ASKED_BOARDS: usize = 8;
/// A number that stands in no view by accident.
const STRIKING_SEED: u64 = 7_305_918_246_001;
/// Beside ASCII letters and digits, the characters that need no quotes in a shell.
const SIGNS: &str = "./,:+-_%@";

/// Checks a game against the promises of [`Game`] and [`Strategy`], on every board of some seeded
/// games of random moves.
///
/// ```
/// use spielzug::{Laws, Options, connect_four::Board};
///
/// Laws::<Board>::new()
///     .with_rules(Options::new().with("columns", "4").with("rows", "4"))
///     .with_moves(&["5", "-1"])
///     .with_players(&["random", "minimax:2"])
///     .check()?;
/// # Ok::<(), spielzug::BrokenLaw>(())
/// ```
#[derive(Clone, Debug)]
pub struct Laws<G> {
    rules: Options,
    games: u64,
    moves: Vec<String>,
    players: Vec<String>,
    game: PhantomData<G>,
}

/// A law that does not hold, with the case that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BrokenLaw {
    /// The law, as a sentence.
    pub law: &'static str,
    /// The board, move or player for which it fails.
    pub case: String,
}

impl Display for BrokenLaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the law \"{}\" fails for {}", self.law, self.case)
    }
}

impl Error for BrokenLaw {}

fn broken(law: &'static str, case: impl Display) -> BrokenLaw {
    BrokenLaw {
        law,
        case: case.to_string(),
    }
}

fn require(holds: bool, law: &'static str, case: impl Display) -> Result<(), BrokenLaw> {
    if holds {
        Ok(())
    } else {
        Err(broken(law, case))
    }
}

impl<G: Game> Default for Laws<G> {
    fn default() -> Self {
        Laws::new()
    }
}

impl<G: Game> Laws<G> {
    /// Ten games under the default rules, with the best built-in player.
    pub fn new() -> Self {
        Laws {
            rules: Options::new(),
            games: 10,
            moves: Vec::new(),
            players: vec![G::Computer::BEST.to_string()],
            game: PhantomData,
        }
    }

    /// Under these rules.
    #[must_use]
    pub fn with_rules(self, rules: Options) -> Self {
        Laws { rules, ..self }
    }

    /// With so many games, and at least one.
    #[must_use]
    pub fn with_games(self, games: u64) -> Self {
        Laws {
            games: games.max(1),
            ..self
        }
    }

    /// Also tries these moves on every board. Name some that the rules must refuse.
    #[must_use]
    pub fn with_moves(self, moves: &[&str]) -> Self {
        Laws {
            moves: moves.iter().map(|&word| word.into()).collect(),
            ..self
        }
    }

    /// Asks the built-in players that have these names.
    #[must_use]
    pub fn with_players(self, names: &[&str]) -> Self {
        Laws {
            players: names.iter().map(|&name| name.into()).collect(),
            ..self
        }
    }

    /// Plays the games, and checks each board.
    ///
    /// # Errors
    /// With the first law that does not hold.
    pub fn check(&self) -> Result<(), BrokenLaw> {
        require(is_word(G::NAME), "the game's name is one word", G::NAME)?;
        require(
            G::STONES[0] != G::STONES[1],
            "the two stones differ",
            G::STONES[0],
        )?;
        G::STONES.iter().try_for_each(reads_back)?;
        self.views_hide_the_seed()?;
        let given_moves: Vec<G::Move> =
            parse_all(&self.moves, "a move given to the laws can be read")?;
        let players: Vec<G::Computer> =
            parse_all(&self.players, "a player given to the laws can be read")?;
        players.iter().try_for_each(reads_back)?;

        for seed in 0..self.games {
            let boards = self.random_game(seed)?;
            no_board_repeats(&boards)?;
            // The first board's moves are often illegal later on, and so test the refusals.
            let opening_moves = boards[0].legal_moves().into_iter().take(TRIED_MOVES);
            let candidates: Vec<G::Move> =
                given_moves.iter().copied().chain(opening_moves).collect();
            for board in &boards {
                text_stands_for_the_board(board)?;
                moves_follow_the_rules(board, &candidates)?;
            }
            let step = boards.len().div_ceil(ASKED_BOARDS);
            for board in boards.iter().step_by(step).chain(boards.last()) {
                for &player in &players {
                    player_is_pure_and_legal(board, player)?;
                }
            }
        }
        Ok(())
    }

    /// Whoever knows the seed can work out all chance to come.
    fn views_hide_the_seed(&self) -> Result<(), BrokenLaw> {
        let start = G::start(&self.rules, STRIKING_SEED);
        let board = start.map_err(|cause| broken("the game starts", cause))?;
        for stone in G::STONES {
            let view = board.view(stone).to_string();
            let is_shown = view.contains(&STRIKING_SEED.to_string());
            require(!is_shown, "a view does not show the seed", view)?;
        }
        Ok(())
    }

    /// Each board of a game of random legal moves.
    fn random_game(&self, seed: u64) -> Result<Vec<G>, BrokenLaw> {
        let start =
            |seed| G::start(&self.rules, seed).map_err(|cause| broken("the game starts", cause));
        let mut board = start(seed)?;
        require(
            board == start(seed)?,
            "equal rules and seeds start equal games",
            &board,
        )?;
        require(
            G::CHANCE || board == start(seed + 1)?,
            "without CHANCE, the seed does not matter",
            &board,
        )?;

        let chance = &mut chance::chance(seed, "laws");
        let mut boards = Vec::new();
        while !board.status().is_over() {
            require(boards.len() < MAX_MOVES, "a game ends", &board)?;
            let text = board.to_string();
            let chosen = chance::pick(chance, &board.legal_moves())
                .ok_or_else(|| broken("the side to move has a legal move", &text))?;
            let case = format_args!("{chosen} on {text}");
            let next = board
                .play(chosen)
                .map_err(|_| broken("a legal move is accepted", case))?;
            // Rust allows a board to change behind `&self`, through a `Mutex` or the like.
            require(
                board.to_string() == text,
                "a move leaves the old board as it was",
                case,
            )?;
            boards.push(board);
            board = next;
        }
        boards.push(board);
        Ok(boards)
    }
}

fn parse_all<T: FromStr<Err: Display>>(
    words: &[String],
    law: &'static str,
) -> Result<Vec<T>, BrokenLaw> {
    words
        .iter()
        .map(|word| word.parse().map_err(|cause| broken(law, cause)))
        .collect()
}

fn is_word(text: &str) -> bool {
    !text.is_empty()
        && text
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || SIGNS.contains(c))
}

/// Prints `value`, and gives what that text is read as.
fn reread<T: Display + FromStr + PartialEq>(value: &T) -> Result<T, BrokenLaw> {
    let text = value.to_string();
    let law = "a text is one word of ASCII letters, digits and ./,:+-_%@";
    require(is_word(&text), law, format_args!("{text:?}"))?;
    match text.parse::<T>() {
        Ok(read) if read == *value && read.to_string() == text => Ok(read),
        _ => Err(broken("what is printed reads back the same", text)),
    }
}

fn reads_back<T: Display + FromStr + PartialEq>(value: &T) -> Result<(), BrokenLaw> {
    reread(value).map(drop)
}

/// Moves follow from the board and the seed. So if a board came back, players would go round for ever.
fn no_board_repeats<G: Game>(boards: &[G]) -> Result<(), BrokenLaw> {
    let mut seen = HashSet::new();
    for board in boards {
        let is_new = seen.insert(board);
        require(is_new, "no board occurs twice in a game", board)?;
    }
    Ok(())
}

fn text_stands_for_the_board<G: Game>(board: &G) -> Result<(), BrokenLaw> {
    let read = reread(board)?;
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    require(
        hasher.hash_one(&read) == hasher.hash_one(board),
        "equal boards have equal hashes",
        board,
    )?;
    G::STONES
        .into_iter()
        .try_for_each(|stone| reads_back(&board.view(stone)))
}

fn moves_follow_the_rules<G: Game>(board: &G, candidates: &[G::Move]) -> Result<(), BrokenLaw> {
    let legal = board.legal_moves();
    let is_over = board.status().is_over();
    require(
        !is_over || legal.is_empty(),
        "a finished game has no legal move",
        board,
    )?;

    for &chosen in candidates.iter().chain(legal.iter().take(TRIED_MOVES)) {
        reads_back(&chosen)?;
        let case = format_args!("{chosen} on {board}");
        let result = board.play(chosen);
        require(
            board.play(chosen) == result,
            "the same move gives the same result",
            case,
        )?;
        match result {
            _ if is_over => require(
                result == Err(Message::NotYourTurn),
                "a finished game refuses with message 6",
                case,
            )?,
            Ok(next) => {
                require(
                    legal.contains(&chosen),
                    "only legal moves are accepted",
                    case,
                )?;
                require(next != *board, "a move changes the board", case)?;
                let word = chosen.to_string();
                require(
                    word != "0" && !word.contains(','),
                    "a legal move is not written 0, and has no comma",
                    case,
                )?;
            }
            Err(message) => {
                require(!legal.contains(&chosen), "a legal move is accepted", case)?;
                let is_refusal = matches!(message, Message::UsedUp | Message::NoSuchMove);
                require(is_refusal, "an illegal move gets message 4 or 5", case)?;
            }
        }
    }
    Ok(())
}

fn player_is_pure_and_legal<G: Game>(board: &G, player: G::Computer) -> Result<(), BrokenLaw> {
    let limits = Limits::default();
    for stone in G::STONES {
        let case = format_args!("{player} as {stone} on {board}");
        let view = board.view(stone);
        let chosen = player.choose(&view, stone, board.seed(), &limits);
        let again = player.choose(&reread(&view)?, stone, board.seed(), &limits);
        require(
            chosen == again,
            "a player's move follows from the view's text and the seed",
            case,
        )?;
        if board.status() == Status::Turn(stone) {
            let (_, played, _) = spielzug(board, stone, chosen);
            require(
                chosen.is_some() && played == chosen,
                "a player makes a legal move",
                case,
            )?;
        } else {
            require(chosen.is_none(), "a player does not move out of turn", case)?;
        }
    }
    Ok(())
}
