//! A hero who does what the help of Souls says, and no more. It knows only what the screen shows.
//!
//! The help is the sentence `tactics` in the game's catalogue. It gives no advice on level-ups, so
//! the habit picks those at random.

use spielzug::{
    Game, chance,
    souls::{Attribute, Board, Move, SkillKind, Stone},
};

pub const ATTRIBUTES: [Attribute; 3] = [Attribute::Health, Attribute::Power, Attribute::Mana];

/// One of the hero's skills, as the screen lists it.
pub struct Listed {
    pub chosen: Move,
    heals: bool,
    amount: u32,
    /// The note behind it, in the words of the protocol's `describe`.
    outcome: String,
}

/// The habit's move, when it is the hero's turn.
pub fn habit(board: &Board) -> Move {
    if board.view(Stone::Hero).is_levelling_up() {
        let occasion = format!("level {}", board.hero().level());
        let choice = chance::draw(board.seed(), occasion, &ATTRIBUTES);
        Move::LevelUp(choice.expect("there are attributes"))
    } else {
        answer(board)
    }
}

/// The first piece of the help's advice that applies.
fn answer(board: &Board) -> Move {
    let is_below_half = 2 * board.hero().health() < board.hero().max_health();
    match (hardest_hit(board), strongest_healing(board)) {
        (Some(hit), _) if hit.outcome == "kills" => hit.chosen,
        _ if faces_heavy_blow(board) => Move::Guard,
        (Some(hit), _) if hit.outcome == "interrupts" => hit.chosen,
        (_, Some(healing)) if is_below_half => healing.chosen,
        (Some(hit), _) => hit.chosen,
        (None, _) => Move::Guard,
    }
}

/// The screen calls a physical skill that costs mana a heavy blow.
fn faces_heavy_blow(board: &Board) -> bool {
    let view = board.view(Stone::Hero);
    view.intent()
        .is_some_and(|skill| skill.kind() == SkillKind::Physical && skill.mana_cost() > 0)
}

pub fn hardest_hit(board: &Board) -> Option<Listed> {
    let attacks = usable_skills(board).filter(|skill| !skill.heals);
    attacks.max_by_key(|skill| skill.amount)
}

fn strongest_healing(board: &Board) -> Option<Listed> {
    let healings = usable_skills(board).filter(|skill| skill.heals);
    healings.max_by_key(|skill| skill.amount)
}

/// The skills that the hero can pay for.
fn usable_skills(board: &Board) -> impl Iterator<Item = Listed> {
    let legal = board.legal_moves();
    let entries = fact(board, "skills").into_iter();
    let lines = entries.zip(fact(board, "outcomes")).zip(1..);
    lines
        .map(|((entry, outcome), number)| listed(number, &entry, outcome))
        .filter(move |skill| legal.contains(&skill.chosen))
}

fn listed(number: u32, entry: &str, outcome: String) -> Listed {
    let fields: Vec<&str> = entry.split(':').collect();
    let [_english, _german, kind, amount, _cost] = fields[..] else {
        panic!("{entry} is no skill");
    };
    Listed {
        chosen: Move::Skill(number),
        heals: kind == "miracle",
        amount: amount.parse().expect("an amount is a number"),
        outcome,
    }
}

/// The items of the list that `describe` gives under `key`.
fn fact(board: &Board, key: &str) -> Vec<String> {
    let facts = Board::describe(&board.view(Stone::Hero), Stone::Hero, false);
    let found = facts.iter().find(|(name, _)| *name == key);
    let (_, list) = found.expect("the monster has announced a skill");
    list.split(',').map(String::from).collect()
}
