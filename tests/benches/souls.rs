//! The balance of Souls: how often each kind of hero wins against `best` as the monster.
//!
//!     cargo bench --bench souls [-- RUNS [CONTENT-FILE]]

use spielzug::{
    Game, Limits, Status, Strategy,
    souls::{Attribute, Board, Computer, Content, Move, SkillKind, Stone},
};
use std::{
    collections::BTreeMap,
    error::Error,
    fs,
    time::{Duration, Instant},
};

const DEFAULT_RUNS: u64 = 1000;

/// A way to play the hero.
type Hero = fn(&Board) -> Option<Move>;

const HEROES: [(&str, Hero); 4] = [
    ("best", best),
    ("random", random),
    ("hardest, planned", hardest_with_planned_level_ups),
    ("hardest, all power", hardest_with_all_power),
];

fn computer(player: Computer, board: &Board, stone: Stone) -> Option<Move> {
    player.choose(&board.view(stone), stone, board.seed(), &Limits::default())
}

fn best(board: &Board) -> Option<Move> {
    computer(Computer::Best, board, Stone::Hero)
}

fn random(board: &Board) -> Option<Move> {
    computer(Computer::Random, board, Stone::Hero)
}

fn hardest_with_planned_level_ups(board: &Board) -> Option<Move> {
    hardest_hit(board).or_else(|| best(board))
}

fn hardest_with_all_power(board: &Board) -> Option<Move> {
    if board.view(Stone::Hero).is_levelling_up() {
        Some(Move::LevelUp(Attribute::Power))
    } else {
        Some(hardest_hit(board).unwrap_or(Move::Guard))
    }
}

/// The attack that deals the most damage, among those that the hero can pay for.
fn hardest_hit(board: &Board) -> Option<Move> {
    board
        .legal_moves()
        .into_iter()
        .filter(|&chosen| is_attack(board, chosen))
        .max_by_key(|&chosen| damage(board, chosen))
}

fn is_attack(board: &Board, chosen: Move) -> bool {
    let Move::Skill(number) = chosen else {
        return false;
    };
    let skill = board.hero().skill_set().nth(number as usize - 1);
    skill.is_some_and(|skill| skill.kind() != SkillKind::Miracle)
}

fn damage(board: &Board, chosen: Move) -> u32 {
    let next = board.play(chosen).expect("the move is legal");
    let details = next.details(board, chosen);
    match details.iter().find(|(key, _)| *key == "dealt") {
        Some((_, dealt)) => dealt.parse().expect("damage is a number"),
        None => 0,
    }
}

/// The figures of all runs of one class and one kind of hero.
#[derive(Default)]
struct Tally {
    wins: u32,
    /// How many runs ended with so many fights won.
    runs_by_fights_won: BTreeMap<usize, u32>,
    /// How often the hero made each move.
    hero_moves: BTreeMap<String, u32>,
    slowest_move: Duration,
}

impl Tally {
    /// Plays one run from `board` to its end, and counts it.
    fn play(&mut self, mut board: Board, hero: Hero) -> Result<(), Box<dyn Error>> {
        while let Status::Turn(stone) = board.status() {
            let start = Instant::now();
            let chosen = match stone {
                Stone::Hero => hero(&board),
                Stone::Monster => computer(Computer::Best, &board, stone),
            };
            self.slowest_move = self.slowest_move.max(start.elapsed());
            let chosen = chosen.ok_or("no move")?;
            if stone == Stone::Hero {
                *self.hero_moves.entry(chosen.to_string()).or_default() += 1;
            }
            board = board
                .play(chosen)
                .map_err(|message| format!("message {message}"))?;
        }
        if board.status() == Status::Won(Stone::Hero) {
            self.wins += 1;
        }
        let fights_won = board.view(Stone::Hero).fights_won();
        *self.runs_by_fights_won.entry(fights_won).or_default() += 1;
        Ok(())
    }

    fn print(&self, class: &str, hero: &str, runs: u64) {
        let per_run = |count: u32| f64::from(count) / runs as f64;
        let percent = 100.0 * per_run(self.wins);
        let ends = &self.runs_by_fights_won;
        println!("{class:<9} {hero:<19} {percent:5.1}%  runs by fights won: {ends:?}");
        if hero == "best" {
            let moves: Vec<String> = self
                .hero_moves
                .iter()
                .map(|(chosen, &count)| format!("{chosen}: {:.1}", per_run(count)))
                .collect();
            println!("{:9} moves a run: {}", "", moves.join("  "));
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo adds the flag `--bench`.
    let mut arguments = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with("--"));
    let runs = match arguments.next() {
        Some(runs) => runs.parse()?,
        None => DEFAULT_RUNS,
    };
    let content = match arguments.next() {
        Some(path) => Content::from_toml(&fs::read_to_string(path)?)?,
        None => Content::default(),
    };

    let mut slowest_move = Duration::ZERO;
    for class in content.classes() {
        for (hero_name, hero) in HEROES {
            let mut tally = Tally::default();
            for seed in 0..runs {
                tally.play(Board::new(content.clone(), class.name(), seed)?, hero)?;
            }
            tally.print(class.name(), hero_name, runs);
            slowest_move = slowest_move.max(tally.slowest_move);
        }
    }
    println!(
        "slowest move: {:.1} ms",
        1000.0 * slowest_move.as_secs_f64()
    );
    Ok(())
}
