//! The engine's parts against slow and obvious twins.

use super::{
    book::{self, Book},
    follow_up::follow_up,
    node::Node,
    shape::{STANDARD, Shape},
};
use crate::game::chance::{chance, pick};
use std::collections::HashMap;

fn cells(shape: &Shape, set: u64) -> Vec<u64> {
    shape
        .column
        .iter()
        .map(|column| column & set)
        .filter(|&cell| cell != 0)
        .collect()
}

/// The positions of a game in which nobody wins or gives a win away.
fn careful_game(shape: &Shape, seed: u64) -> impl Iterator<Item = Node> {
    let mut chance = chance(seed, "game");
    let next = move |node: &Node| {
        Some(node.play(
            shape,
            pick(&mut chance, &cells(shape, node.safe & !node.own_threats))?,
        ))
    };
    std::iter::successors(Some(Node::new(shape, 0, 0)), next)
}

fn naive(shape: &Shape, node: &Node, known: &mut HashMap<u64, i32>) -> i32 {
    if node.wins(shape) != 0 {
        return shape.win(node.stones);
    }
    known.get(&node.key()).copied().unwrap_or_else(|| {
        let moves = cells(shape, shape.playable(node.all));
        let score = moves
            .into_iter()
            .map(|cell| -naive(shape, &node.play(shape, cell), known))
            .max()
            .unwrap_or(0);
        *known.entry(node.key()).or_insert(score)
    })
}

#[test]
fn following_up_never_promises_too_much() {
    for (columns, rows) in [(7, 6), (5, 5), (6, 4), (4, 7), (6, 5)] {
        let shape = &Shape::new(columns, rows).unwrap();
        let mut promises = [0, 0];
        for node in (0..400)
            .flat_map(|seed| careful_game(shape, seed))
            .filter(|node| (1..=12).contains(&(shape.cells() - node.stones)))
        {
            let odd = (shape.cells() - node.stones) % 2 == 1;
            let plan = follow_up(
                shape,
                node.own ^ node.all,
                node.all,
                node.other_threats,
                odd,
            );
            if plan.danger == 0 {
                promises[usize::from(odd)] += 1;
                assert!(
                    -naive(shape, &node, &mut HashMap::new()) >= plan.score() as i32,
                    "{columns}x{rows} {node:?}"
                );
            }
        }
        assert!(
            promises.iter().all(|&count| count > 5),
            "{columns}x{rows}: {promises:?}"
        );
    }
}

#[test]
fn a_key_and_a_book_name_give_the_position_back() {
    for node in (0..50).flat_map(|seed| careful_game(STANDARD, seed)) {
        assert_eq!(
            Node::from_key(STANDARD, node.key()),
            Node { last: 0, ..node }
        );
        if node.stones <= book::DEEPEST {
            let (name, mirrored) = (
                book::name(&node),
                (STANDARD.mirror(node.own), STANDARD.mirror(node.all)),
            );
            let back = book::position(name);
            assert!([(node.own, node.all), mirrored].contains(&(back.own, back.all)));
            assert_eq!(book::unpack(book::pack(name, -18)), (name, -18));
        }
    }
}

#[test]
fn the_book_is_sorted_complete_and_small() {
    let entries = Book::EMBEDDED.0;
    assert!(size_of_val(entries) <= 2 << 20);
    assert!(entries.is_sorted_by(|&a, &b| book::unpack(a).0 < book::unpack(b).0));
    let mut level = HashMap::from([(0, Node::new(STANDARD, 0, 0))]);
    let mut count = 0;
    for _ in 0..=8 {
        assert!(
            level
                .values()
                .all(|node| Book::EMBEDDED.score(node).is_some())
        );
        count += level.len();
        let children = |node: Node| {
            cells(STANDARD, STANDARD.playable(node.all) & !node.own_threats)
                .into_iter()
                .map(move |cell| node.play(STANDARD, cell))
        };
        level = level
            .into_values()
            .flat_map(children)
            .map(|child| (book::name(&child), child))
            .collect();
    }
    assert_eq!(count, 129_498);
}

#[test]
fn each_book_entry_agrees_with_its_children() {
    for (name, score) in Book::EMBEDDED.0.iter().copied().map(book::unpack) {
        let node = book::position(name);
        let child = |cell| {
            Book::EMBEDDED
                .score(&node.play(STANDARD, cell))
                .map(|score| -score)
        };
        let children: Vec<_> = node.plain_score(STANDARD).map_or_else(
            || cells(STANDARD, node.safe).into_iter().map(child).collect(),
            |plain| vec![Some(plain)],
        );
        let best = children.iter().copied().max().flatten();
        if children.contains(&None) {
            assert!(node.stones >= 8 && best <= Some(score), "{node:?}");
        } else {
            assert_eq!(best, Some(score), "{node:?}");
        }
    }
}
