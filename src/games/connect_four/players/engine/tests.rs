//! The engine's parts against slow and obvious twins.

use super::{
    book::{self, Book},
    cells::Cells,
    feature::FEATURES,
    follow_up::follow_up,
    node::Node,
    shape::{STANDARD, Shape},
    weights,
};
use crate::game::chance::{chance, pick};
use std::collections::HashMap;

/// The book has every position of up to so many stones.
const COMPLETE_STONES: i32 = 8;

/// The positions of a random game in which nobody wins or gives a win away.
fn careful_game<const W: usize>(shape: &Shape<W>, seed: u64) -> Vec<Node<W>> {
    let mut chance = chance(seed, "game");
    let mut node = Node::new(shape, Cells::NONE, Cells::NONE);
    let mut game = vec![node];
    loop {
        let moves: Vec<Cells<W>> = shape.each_move(node.safe & !node.own_threats).collect();
        let Some(cell) = pick(&mut chance, &moves) else {
            return game;
        };
        node = node.play(shape, cell);
        game.push(node);
    }
}

/// The exact score, by trying every move. `known` remembers the positions that are solved.
fn naive_score<const W: usize>(
    shape: &Shape<W>,
    node: &Node<W>,
    known: &mut HashMap<Cells<W>, i32>,
) -> i32 {
    if !node.winning_moves(shape).is_empty() {
        return shape.win_score(node.stones);
    }
    if let Some(&score) = known.get(&node.key()) {
        return score;
    }
    let best = shape
        .each_move(shape.playable(node.all))
        .map(|cell| -naive_score(shape, &node.play(shape, cell), known))
        .max();
    // Without a move, the board is full.
    let score = best.unwrap_or(0);
    known.insert(node.key(), score);
    score
}

fn assert_follow_up_keeps_its_promises<const W: usize>(columns: usize, rows: u32) {
    let shape = &Shape::<W>::new(columns, rows).unwrap();
    let mut odd_promises = 0;
    let mut even_promises = 0;
    for node in (0..400).flat_map(|seed| careful_game(shape, seed)) {
        let empty = node.empty_cells(shape);
        let odd = empty % 2 == 1;
        let plan = follow_up(shape, node.other(), node.all, node.other_threats, odd);
        // The search follows up only after a move that gives no win away.
        let can_win = !node.winning_moves(shape).is_empty();
        if can_win || !plan.danger.is_empty() || !(1..=12).contains(&empty) {
            continue;
        }
        let followers_score = -naive_score(shape, &node, &mut HashMap::new());
        assert!(
            followers_score >= plan.score() as i32,
            "{columns}x{rows} {node:?}"
        );
        if odd {
            odd_promises += 1;
        } else {
            even_promises += 1;
        }
    }
    assert!(odd_promises > 5, "{columns}x{rows}");
    assert!(even_promises > 5, "{columns}x{rows}");
}

#[test]
fn following_up_never_promises_too_much() {
    for (columns, rows) in [(7, 6), (5, 5), (6, 4), (4, 7), (6, 5)] {
        assert_follow_up_keeps_its_promises::<1>(columns, rows);
    }
    assert_follow_up_keeps_its_promises::<2>(11, 5);
    assert_follow_up_keeps_its_promises::<2>(7, 9);
}

#[test]
fn two_words_shift_like_one_number() {
    let bits = 0x0123_4567_89ab_cdef_fedc_ba98_7654_3210;
    let cells = Cells::<2>::from_bits(bits);
    for shift in 1..u64::BITS {
        assert_eq!((cells << shift).bits(), bits << shift);
        assert_eq!((cells >> shift).bits(), bits >> shift);
    }
}

#[test]
fn no_column_lies_in_two_words() {
    for rows in 4..=9 {
        let shape = Shape::<2>::new(12, rows).unwrap();
        for column in 0..shape.columns {
            let Cells(words) = shape.column(column);
            assert!(words.contains(&0), "column {column} of {rows} rows");
            assert_eq!(shape.column(column).count(), u64::from(rows));
        }
    }
}

#[test]
fn a_key_gives_the_position_back() {
    for node in (0..50).flat_map(|seed| careful_game(STANDARD, seed)) {
        assert_eq!(
            Node::from_key(STANDARD, node.key()),
            Node {
                last: Cells::NONE,
                ..node
            }
        );
    }
}

#[test]
fn a_book_entry_gives_the_position_or_its_mirror_image_back() {
    let nodes: Vec<Node<1>> = (0..50)
        .flat_map(|seed| careful_game(STANDARD, seed))
        .filter(|node| node.stones <= book::MAX_STONES)
        .collect();
    assert!(nodes.iter().any(|node| node.stones == book::MAX_STONES));
    for node in nodes {
        let name = book::key(&node);
        assert_eq!(book::unpack(book::pack(name, -18)), (name, -18));
        let mirrored = node.mirrored(STANDARD);
        assert!([node.key(), mirrored.key()].contains(&book::position(name).key()));
    }
}

/// The positions after each move that does not win.
fn children(node: Node<1>) -> impl Iterator<Item = Node<1>> {
    let moves = STANDARD.playable(node.all) & !node.own_threats;
    STANDARD
        .each_move(moves)
        .map(move |cell| node.play(STANDARD, cell))
}

#[test]
fn the_book_is_sorted_complete_and_small() {
    let Book(entries) = Book::EMBEDDED;
    assert!(size_of_val(entries) <= 2 << 20);
    let names = entries.iter().map(|&entry| book::unpack(entry).0);
    assert!(names.is_sorted_by(|earlier, later| earlier < later));

    // The positions with the same number of stones, by name.
    let mut level = HashMap::from([(0, Node::new(STANDARD, Cells::NONE, Cells::NONE))]);
    let mut count = 0;
    for _ in 0..=COMPLETE_STONES {
        for node in level.values() {
            assert!(Book::EMBEDDED.score(node).is_some(), "{node:?}");
        }
        count += level.len();
        level = level
            .into_values()
            .flat_map(children)
            .map(|child| (book::key(&child), child))
            .collect();
    }
    assert_eq!(count, 129_498);
}

#[test]
fn each_book_entry_agrees_with_its_children() {
    let Book(entries) = Book::EMBEDDED;
    assert!(!entries.is_empty());
    for (name, score) in entries.iter().copied().map(book::unpack) {
        let node = book::position(name);
        if let Some(immediate) = node.immediate_score(STANDARD) {
            assert_eq!(score, immediate, "{node:?}");
            continue;
        }
        let replies: Vec<Option<i32>> = STANDARD
            .each_move(node.safe)
            .map(|cell| Book::EMBEDDED.score(&node.play(STANDARD, cell)))
            .collect();
        let best_known = replies.iter().flatten().map(|reply| -reply).max();
        if replies.contains(&None) {
            assert!(node.stones >= COMPLETE_STONES, "{node:?}");
            assert!(best_known.is_none_or(|best| best <= score), "{node:?}");
        } else {
            assert_eq!(best_known, Some(score), "{node:?}");
        }
    }
}

#[test]
fn every_feature_has_one_line_of_weights() {
    let mut indices = Vec::from_iter(weights::features().map(|feature| feature as usize));
    indices.sort_unstable();
    assert!(indices.into_iter().eq(0..FEATURES));
}
