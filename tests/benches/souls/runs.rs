//! Plays whole runs against `best` as the monster, and counts how they end.

use spielzug::{
    Game, Limits, Status, Strategy,
    souls::{Board, Computer, Content, Move, Stone},
};
use std::{collections::BTreeMap, ops::Range};

/// A way to play the hero.
pub type Hero = fn(&Board) -> Move;

pub fn best(board: &Board) -> Move {
    computer(Computer::Best, board, Stone::Hero)
}

pub fn random(board: &Board) -> Move {
    computer(Computer::Random, board, Stone::Hero)
}

fn computer(player: Computer, board: &Board, stone: Stone) -> Move {
    let chosen = player.choose(&board.view(stone), stone, board.seed(), &Limits::default());
    chosen.expect("the side to move has a move")
}

fn last_board(mut board: Board, hero: Hero) -> Board {
    while let Status::Turn(stone) = board.status() {
        let chosen = match stone {
            Stone::Hero => hero(&board),
            Stone::Monster => computer(Computer::Best, &board, stone),
        };
        board = board.play(chosen).expect("the move is legal");
    }
    board
}

/// How the runs of one class and one kind of hero have ended. A draw counts as a loss.
#[derive(Debug, Default)]
pub struct Tally {
    pub wins: u32,
    /// How many runs were lost in each fight, by its number.
    pub losses_by_fight: BTreeMap<usize, u32>,
}

impl Tally {
    /// Plays one run with each of the `seeds`.
    pub fn of(content: &Content, class: &str, hero: Hero, seeds: Range<u64>) -> Tally {
        let mut tally = Tally::default();
        for seed in seeds {
            let first = Board::new(content.clone(), class, seed).expect("the class exists");
            let last = last_board(first, hero);
            if last.status() == Status::Won(Stone::Hero) {
                tally.wins += 1;
            } else {
                let fight = last.view(Stone::Hero).fights_won() + 1;
                *tally.losses_by_fight.entry(fight).or_default() += 1;
            }
        }
        tally
    }

    fn losses(&self) -> u32 {
        self.losses_by_fight.values().sum()
    }

    pub fn percent_won(&self) -> f64 {
        100.0 * f64::from(self.wins) / f64::from(self.wins + self.losses())
    }

    /// The percentage of the lost runs that the deadliest fight has ended. It is 0 if none was lost.
    pub fn percent_lost_in_one_fight(&self) -> f64 {
        match self.losses_by_fight.values().max() {
            Some(&most) => 100.0 * f64::from(most) / f64::from(self.losses()),
            None => 0.0,
        }
    }
}
