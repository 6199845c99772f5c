//! Finds the earlier answers that a new one contradicts.

use crate::games::mastermind::rules::{Row, View};

/// A row, with its number from 1.
pub type NumberedRow = (usize, Row);

/// The rows of `view` that, together with `new`, rule out every code. None of them can be left out.
/// There are none if no code fits `new` by itself.
///
/// The caller has checked that no code fits both `new` and all the rows.
pub fn contradicted_rows(view: &View, new: Row) -> Vec<NumberedRow> {
    let codes = view.rules().codes();
    let fitting: Vec<_> = codes.filter(|&code| new.agrees_with(code)).collect();
    if fitting.is_empty() {
        return Vec::new();
    }
    let rule_out_all = |rows: &[NumberedRow]| {
        let is_ruled_out = |&code| rows.iter().any(|(_, row)| !row.agrees_with(code));
        fitting.iter().all(is_ruled_out)
    };
    let rows: Vec<NumberedRow> = (1..).zip(view.rows()).collect();
    if let Some(&single) = rows.iter().find(|&&row| rule_out_all(&[row])) {
        return vec![single];
    }
    // Each row in turn is left out if the others still contradict.
    rows.iter().fold(rows.clone(), |kept, row| {
        let others: Vec<_> = kept.iter().copied().filter(|other| other != row).collect();
        if rule_out_all(&others) { others } else { kept }
    })
}
