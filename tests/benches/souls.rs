//! The balance of Souls: how often each kind of hero wins against `best` as the monster.
//!
//!     cargo bench --bench souls [-- RUNS [CONTENT-FILE]]

use spielzug::{
    Game, Limits, Status, Strategy,
    souls::{Attribute, Board, Computer, Content, Move, SkillKind, Stone},
};
use std::{collections::BTreeMap, error::Error, time::Instant};

type Hero = fn(&Board) -> Option<Move>;

fn computer(player: Computer, board: &Board, stone: Stone) -> Option<Move> {
    player.choose(&board.view(stone), stone, board.seed(), &Limits::default())
}

/// Always the hardest hit that can be paid for. It levels up as `best` does, or always raises power.
fn hardest(board: &Board) -> Option<Move> {
    let dealt = |chosen: &Move| {
        board.play(*chosen).map_or(0, |next| {
            next.details(board, *chosen)
                .iter()
                .filter(|(key, _)| *key == "dealt")
                .flat_map(|(_, dealt)| dealt.parse::<u32>())
                .sum()
        })
    };
    let hurts = |chosen: &Move| matches!(chosen, Move::Skill(number) if board.hero().skill_set().nth(*number as usize - 1).is_some_and(|skill| skill.kind() != SkillKind::Miracle));
    board
        .legal_moves()
        .into_iter()
        .filter(hurts)
        .max_by_key(dealt)
}

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with("--"))
        .collect();
    let runs: u64 = words.first().map_or(Ok(1000), |runs| runs.parse())?;
    let content = words
        .get(1)
        .map(std::fs::read_to_string)
        .transpose()?
        .map(|text| Content::from_toml(&text))
        .transpose()?
        .unwrap_or_default();
    let heroes: [(&str, Hero); 4] = [
        ("best", |board| computer(Computer::Best, board, Stone::Hero)),
        ("random", |board| {
            computer(Computer::Random, board, Stone::Hero)
        }),
        ("hardest, planned", |board| {
            hardest(board).or_else(|| computer(Computer::Best, board, Stone::Hero))
        }),
        ("hardest, all power", |board| {
            hardest(board)
                .or(board.legal_moves().into_iter().find(|&chosen| {
                    [Move::Guard, Move::LevelUp(Attribute::Power)].contains(&chosen)
                }))
        }),
    ];
    let mut slowest = 0.0_f64;
    for (class, (name, hero)) in content
        .classes()
        .iter()
        .flat_map(|class| heroes.map(|hero| (class.name(), hero)))
    {
        let (mut wins, mut ends, mut moves) = (0, BTreeMap::new(), BTreeMap::new());
        for seed in 0..runs {
            let mut board = Board::new(content.clone(), class, seed)?;
            while let Status::Turn(stone) = board.status() {
                let start = Instant::now();
                let chosen = if stone == Stone::Hero {
                    hero(&board)
                } else {
                    computer(Computer::Best, &board, stone)
                }
                .ok_or("no move")?;
                slowest = slowest.max(start.elapsed().as_secs_f64());
                *moves.entry(chosen.to_string()).or_insert(0) += u64::from(stone == Stone::Hero);
                board = board
                    .play(chosen)
                    .map_err(|message| format!("message {message}"))?;
            }
            wins += u32::from(board.status() == Status::Won(Stone::Hero));
            *ends
                .entry(board.view(Stone::Hero).fights_won())
                .or_insert(0) += 1;
        }
        println!(
            "{class:<9} {name:<19} {:5.1}%  runs by fights won: {ends:?}",
            100.0 * f64::from(wins) / runs as f64
        );
        if name == "best" {
            println!(
                "{:9} moves a run: {}",
                "",
                moves
                    .iter()
                    .map(|(chosen, count)| format!(
                        "{chosen}: {:.1}  ",
                        *count as f64 / runs as f64
                    ))
                    .collect::<String>()
            );
        }
    }
    println!("slowest move: {:.1} ms", 1000.0 * slowest);
    Ok(())
}
