//! Facts that follow from a view and help to draw it: the protocol's `describe`.

use crate::{
    games::battleship::{
        players::Knowledge,
        rules::{Cells, Stone, View},
    },
    text::joined,
};

/// What the shots at one field have made certain.
struct Certain {
    /// The cells of ships that are known to be sunk.
    sunk: Cells,
    /// The cells that nobody has shot at, but where no ship can be.
    clear: Cells,
}

/// The facts about both fields. With `with_odds`, also the odds for the shots of `stone`.
pub fn describe(view: &View, stone: Stone, with_odds: bool) -> Vec<(&'static str, String)> {
    let first = certain_about(view, Stone::First);
    let second = certain_about(view, Stone::Second);
    let mut facts = vec![
        ("first-sunk", listed(first.sunk)),
        ("first-clear", listed(first.clear)),
        ("second-sunk", listed(second.sunk)),
        ("second-clear", listed(second.clear)),
    ];
    if with_odds {
        let odds = view.odds(stone).into_iter();
        let entries = odds.map(|(cell, share)| format!("{cell}:{share:.3}"));
        facts.push(("odds", joined(entries, ",")));
    }
    facts
}

fn certain_about(view: &View, stone: Stone) -> Certain {
    let rules = view.rules();
    let field = view.field(stone);
    let knowledge = Knowledge::new(&rules, field);
    Certain {
        sunk: field.hit_cells() - knowledge.open_hits,
        clear: knowledge.unshot - knowledge.covered(),
    }
}

fn listed(cells: Cells) -> String {
    joined(cells.iter(), ",")
}
