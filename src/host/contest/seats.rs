//! The two players at one table. A bot stays for the next game as long as it behaves.

use crate::{
    contest::{
        plan::Terms,
        record::{Offence, Reason},
        referee::Seats,
    },
    game::{Game, Limits, Strategy},
    host::bots::{Bot, launch::Player, log::Log},
    protocol::MAX_LINE,
};
use std::fmt::Write;

/// Each entrant's player and log.
pub type Roster<G> = Vec<(Player<G>, Log)>;

pub struct Table<'a, G: Game> {
    roster: &'a Roster<G>,
    terms: Terms,
    entrants: [usize; 2],
    pub bots: [Option<Bot>; 2],
}

/// The line that asks a bot for a move.
pub fn request<G: Game>(board: &G, stone: G::Stone, ms: u64) -> String {
    let mut line = format!("choose {} {} {stone} ms={ms}", G::NAME, board.view(stone));
    let (short, mut moves) = (line.len(), board.legal_moves().into_iter().enumerate());
    let fits = moves.all(|(index, chosen)| {
        write!(line, "{}{chosen}", if index == 0 { " legal=" } else { "," }).is_ok()
            && line.len() <= MAX_LINE
    });
    line.truncate(if fits { line.len() } else { short });
    line
}

impl<'a, G: Game> Table<'a, G> {
    pub fn new(roster: &'a Roster<G>, terms: Terms) -> Self {
        Table {
            roster,
            terms,
            entrants: [0, 1],
            bots: [None, None],
        }
    }

    /// The table with these two entrants.
    pub fn seat(&mut self, entrants: [usize; 2]) -> &mut Self {
        for ((bot, old), new) in self.bots.iter_mut().zip(self.entrants).zip(entrants) {
            bot.take_if(|_| old != new);
        }
        self.entrants = entrants;
        self
    }
}

impl<G: Game> Seats<G> for Table<'_, G> {
    fn prepare(&mut self, seat: usize, afresh: bool) -> Result<(), Offence> {
        let (Player::Program(launch), log) = &self.roster[self.entrants[seat]] else {
            return Ok(());
        };
        self.bots[seat].take_if(|bot| afresh || !bot.is_fit());
        if self.bots[seat].is_none() {
            self.bots[seat]
                .insert(Bot::start(launch, self.terms, log.clone())?)
                .hello()?;
        }
        Ok(())
    }

    fn ask(
        &mut self,
        seat: usize,
        board: &G,
        stone: G::Stone,
        seed: u64,
    ) -> Result<(String, String), Offence> {
        match (&self.roster[self.entrants[seat]].0, &mut self.bots[seat]) {
            (Player::BuiltIn(player), _) => {
                let chosen = player.choose(&board.view(stone), stone, seed, &Limits::default());
                Ok((
                    chosen.map_or_else(String::new, |chosen| chosen.to_string()),
                    String::new(),
                ))
            }
            (_, Some(bot)) => {
                let line = bot.ask(&request(board, stone, self.terms.move_ms))?;
                Ok((
                    line.split_whitespace().nth(1).unwrap_or_default().into(),
                    line,
                ))
            }
            (_, None) => Err(Offence::new(Reason::CannotStart, "it is not running")),
        }
    }

    fn dismiss(&mut self, seat: usize, offence: Offence) -> Offence {
        match self.bots[seat].take() {
            Some(bot) => bot.dismiss(offence),
            None => offence,
        }
    }
}
