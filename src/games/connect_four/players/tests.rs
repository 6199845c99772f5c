//! Every fast search against a naive one that uses the rules alone.

use super::{
    Board, Column, Computer, Solver, Stone,
    engine::{
        book::{self, Book},
        shape::STANDARD,
    },
    evaluation::evaluate,
    minimax,
};
use crate::game::{
    Game, Limits, Status, Stop, Strategy,
    chance::{chance, pick},
};
use crate::games::connect_four::rules::grid::{self, Grid};
use std::collections::HashMap;

/// A board with `empty` cells left, from random moves that do not end the game.
fn sample(columns: usize, rows: usize, empty: usize, seed: u64) -> Option<Board> {
    let mut chance = chance(seed, "sample");
    let quiet = |grid: Grid| {
        grid.open_columns()
            .all(|column| !grid::has_four(grid.drop_into(column).stones(grid.mover())))
    };
    (empty..columns * rows).try_fold(Board::with_size(columns, rows).unwrap(), |board, _| {
        let next = board
            .legal_moves()
            .into_iter()
            .map(|column| board.play(column).unwrap().grid);
        let open: Vec<Grid> = next
            .filter(|grid| matches!(grid.status(), Status::Turn(_)))
            .collect();
        let calm: Vec<Grid> = open.iter().copied().filter(|&grid| quiet(grid)).collect();
        pick(&mut chance, &calm)
            .or(pick(&mut chance, &open))
            .map(Board::of)
    })
}

fn naive(grid: Grid, known: &mut HashMap<Grid, i32>) -> i32 {
    match (grid.status(), known.get(&grid)) {
        (_, Some(&score)) => score,
        (Status::Draw, _) => 0,
        (Status::Won(winner), _) => {
            grid.stones(winner).count_ones() as i32
                - (grid.columns * grid.rows).div_ceil(2) as i32
                - 1
        }
        (Status::Turn(_), _) => {
            let score = grid
                .open_columns()
                .map(|column| -naive(grid.drop_into(column), known))
                .max()
                .unwrap();
            *known.entry(grid).or_insert(score)
        }
    }
}

fn agrees_with_naive(board: &Board, solvers: &[(String, Solver)]) {
    let (grid, known) = (board.grid, &mut HashMap::new());
    let scores: Vec<_> = (0..grid.columns)
        .map(|c| (grid.height(c) < grid.rows).then(|| -naive(grid.drop_into(c), known)))
        .collect();
    let best = scores.iter().copied().max().flatten().unwrap();
    for (path, solver) in solvers {
        assert_eq!(solver.solve(board), Ok(best), "{path} {board}");
        assert_eq!(
            solver.analyze(board).as_ref(),
            Ok(&scores),
            "{path} {board}"
        );
        assert_eq!(
            scores[solver.best_move(board).unwrap().0 as usize - 1],
            Some(best),
            "{path} {board}"
        );
    }
}

#[test]
fn every_path_agrees_with_a_naive_search() {
    let solvers = Solver::on_each_path(&Limits::default().with_table_mib(1));
    let boards: Vec<Board> = (0..400)
        .filter_map(|seed| sample(7, 6, 1 + seed as usize % 20, seed))
        .collect();
    assert!(boards.len() > 200);
    boards
        .iter()
        .for_each(|board| agrees_with_naive(board, &solvers));
}

#[test]
fn other_sizes_agree_with_a_naive_search() {
    let solvers = [("general".into(), Solver::default())];
    for (columns, rows) in [
        (4, 4),
        (5, 5),
        (8, 7),
        (7, 8),
        (9, 6),
        (12, 4),
        (6, 9),
        (5, 7),
    ] {
        let boards: Vec<Board> = (0..60)
            .filter_map(|seed| sample(columns, rows, 1 + seed as usize % 14, seed))
            .collect();
        assert!(boards.len() > 5, "{columns}x{rows}");
        boards
            .iter()
            .for_each(|board| agrees_with_naive(board, &solvers));
    }
}

/// Too deep for the naive search, so the paths check one another, with threads and a growing table.
#[test]
fn paths_and_threads_agree_in_the_opening() {
    let limits = Limits::default().without_book();
    let solvers = [
        Solver::on_each_path(&limits.clone().with_table_mib(1)),
        Solver::on_each_path(&limits.with_threads(3)),
    ]
    .concat();
    for board in (0..24).filter_map(|seed| sample(7, 6, 30, seed)) {
        let answers: Vec<_> = solvers
            .iter()
            .map(|(_, solver)| {
                (
                    solver.solve(&board).unwrap(),
                    solver.best_move(&board).unwrap(),
                )
            })
            .collect();
        assert!(
            answers.iter().all(|answer| *answer == answers[0]),
            "{board} {answers:?}"
        );
    }
    assert!(solvers.iter().all(|(_, solver)| solver.nodes() > 1_000_000));
}

#[test]
fn a_sample_of_the_book_is_solved_again_without_it() {
    let solver = Solver::new(&Limits::default().without_book().with_threads(2));
    let entries = Book::EMBEDDED
        .0
        .iter()
        .map(|&entry| book::unpack(entry))
        .map(|(name, score)| (book::position(name), score));
    let sample: Vec<_> = entries
        .filter(|(node, _)| node.stones >= 8)
        .step_by(7001)
        .collect();
    assert!(sample.len() > 15);
    for (node, score) in sample {
        let mover = if node.stones % 2 == 0 {
            Stone::Red
        } else {
            Stone::Yellow
        };
        let cells = (0..6)
            .rev()
            .flat_map(|row| (0..7).map(move |column| 1 << (column * STANDARD.stride + row)));
        let stones = cells.map(|cell| {
            (node.all & cell != 0).then(|| {
                if node.own & cell != 0 {
                    mover
                } else {
                    mover.other()
                }
            })
        });
        let board = Board::of(Grid::from_cells(7, 6, stones).unwrap());
        assert_eq!(solver.solve(&board), Ok(score), "{board}");
    }
}

/// The whole tree, without pruning.
fn full_tree(grid: Grid, depth: u32) -> i32 {
    match grid.status() {
        Status::Won(_) => grid.count() as i32 - 1_000_000,
        Status::Draw => 0,
        Status::Turn(_) if depth == 0 => evaluate(grid),
        Status::Turn(_) => grid
            .open_columns()
            .map(|column| -full_tree(grid.drop_into(column), depth - 1))
            .max()
            .unwrap(),
    }
}

#[test]
fn minimax_plays_a_best_move_of_the_whole_tree() {
    for seed in 0..300 {
        let (columns, rows, depth) = [
            (7, 6, 1),
            (7, 6, 2),
            (7, 6, 3),
            (7, 6, 4),
            (7, 6, 5),
            (4, 5, 8),
            (12, 9, 3),
        ][seed as usize % 7];
        let Some(board) = sample(
            columns,
            rows,
            1 + seed as usize * 5 % (columns * rows),
            seed,
        ) else {
            continue;
        };
        let value = |column: usize| -full_tree(board.grid.drop_into(column), depth - 1);
        let Column(chosen) = Computer::Minimax(depth as u8)
            .choose(&board, board.grid.mover(), seed, &Limits::default())
            .unwrap();
        assert_eq!(
            Some(value(chosen as usize - 1)),
            board.grid.open_columns().map(value).max(),
            "depth {depth}: {board}"
        );
    }
}

#[test]
fn a_look_ahead_that_is_stopped_at_once_still_blocks() {
    let (board, stop): (Board, _) = ("12121".parse().unwrap(), Stop::new());
    stop.raise();
    assert_eq!(
        minimax::search(
            board.grid,
            &board.grid.central_columns(),
            u32::MAX,
            u64::MAX,
            &stop
        ),
        Some(0)
    );
}
