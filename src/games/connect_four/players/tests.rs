//! Every fast search against a naive one that uses the rules alone.

use super::{
    Computer, Outlook, SolveError, Solver, columns_from_centre,
    engine::{
        book::{self, Book},
        cells::Cells,
        node::Node,
        shape::STANDARD,
    },
    evaluation::evaluate,
    minimax::{self, Budget, WIN},
};
use crate::{
    game::{
        Limits, Outcome, Status, Stop, Strategy,
        chance::{chance, pick},
    },
    games::connect_four::{
        rules::{Board, COLUMNS, Column, Grid, ROWS, Stone},
        tests::drawn,
    },
};
use std::{cell::RefCell, collections::HashMap};

/// The grid after each legal move.
fn children(grid: Grid) -> impl Iterator<Item = Grid> {
    grid.open_columns()
        .map(move |column| grid.drop_into(column))
}

fn can_win_at_once(grid: Grid) -> bool {
    children(grid).any(|child| child.status() == Status::Won(grid.mover()))
}

/// A board with `empty` cells left, from random moves that do not end the game. Where they can, the
/// moves give no win away, since such a position needs no search. `None` if every move ends the game.
fn random_board(columns: usize, rows: usize, empty: usize, seed: u64) -> Option<Board> {
    let mut chance = chance(seed, "sample");
    let mut grid = Grid::empty(columns, rows);
    while grid.cell_count() - grid.stone_count() > empty {
        let running: Vec<Grid> = children(grid)
            .filter(|child| !child.status().is_over())
            .collect();
        let safe: Vec<Grid> = running
            .iter()
            .copied()
            .filter(|&child| !can_win_at_once(child))
            .collect();
        grid = pick(&mut chance, &safe).or(pick(&mut chance, &running))?;
    }
    Some(Board::from_grid(grid))
}

/// Boards with 1 to `most_empty` empty cells, from so many `tries`.
fn endgames(columns: usize, rows: usize, most_empty: usize, tries: usize) -> Vec<Board> {
    (0..tries)
        .filter_map(|seed| random_board(columns, rows, 1 + seed % most_empty, seed as u64))
        .collect()
}

/// The exact score, by trying every move. `known` remembers the positions that are solved.
fn naive_score(grid: Grid, known: &mut HashMap<Grid, i32>) -> i32 {
    if let Some(&score) = known.get(&grid) {
        return score;
    }
    let score = match grid.status() {
        Status::Draw => 0,
        Status::Won(winner) => {
            let supply = grid.cell_count().div_ceil(2) as i32;
            let used = grid.stones(winner).count_ones() as i32;
            -(supply + 1 - used)
        }
        Status::Turn(_) => children(grid)
            .map(|child| -naive_score(child, known))
            .max()
            .unwrap(),
    };
    known.insert(grid, score);
    score
}

fn assert_agrees_with_naive(board: &Board, solvers: &[(String, Solver)]) {
    let grid = board.grid;
    let mut known = HashMap::new();
    let mut scores = vec![None; grid.columns];
    for column in grid.open_columns() {
        scores[column] = Some(-naive_score(grid.drop_into(column), &mut known));
    }
    let best = naive_score(grid, &mut known);
    for (path, solver) in solvers {
        assert_eq!(solver.solve(board), Ok(best), "{path} {board}");
        assert_eq!(solver.analyze(board).unwrap(), scores, "{path} {board}");
        assert_eq!(
            solver.outcome(board),
            Ok(Outcome::of(best)),
            "{path} {board}"
        );
        let ranges = Vec::from_iter(scores.iter().map(|score| score.map(|score| score..=score)));
        assert_eq!(
            solver.analyze_partially(board),
            Ok(ranges),
            "{path} {board}"
        );
        let chosen = solver
            .best_move(board)
            .unwrap()
            .index(grid.columns)
            .unwrap();
        assert_eq!(scores[chosen], Some(best), "{path} {board}");
    }
}

#[test]
fn every_path_agrees_with_a_naive_search() {
    let solvers = Solver::on_each_path(&Limits::default().with_table_mib(1));
    let boards = endgames(7, 6, 20, 200);
    assert!(!solvers.is_empty());
    assert!(boards.len() > 100);
    for board in &boards {
        assert_agrees_with_naive(board, &solvers);
    }
}

#[test]
fn every_size_agrees_with_a_naive_search() {
    let solvers = Solver::on_each_path(&Limits::default().with_table_mib(1).without_node_limit());
    for columns in COLUMNS {
        for rows in ROWS {
            // On a large board, few random games last until it is nearly full.
            let game = |seed| random_board(columns, rows, 8 + seed as usize % 6, seed);
            let boards = Vec::from_iter((0..3000).filter_map(game).take(6));
            assert_eq!(boards.len(), 6, "{columns}x{rows}");
            for board in &boards {
                assert_agrees_with_naive(board, &solvers);
            }
        }
    }
}

/// Whether the score is at least `score`, by trying moves until one shows that.
fn naive_reaches(grid: Grid, score: i32, known: &mut HashMap<(Grid, i32), bool>) -> bool {
    if grid.status().is_over() {
        return naive_score(grid, &mut HashMap::new()) >= score;
    }
    if let Some(&answer) = known.get(&(grid, score)) {
        return answer;
    }
    // No move is better than one that wins at once.
    let win = children(grid).find(|child| child.status() == Status::Won(grid.mover()));
    let moves = win.map_or_else(|| Vec::from_iter(children(grid)), |win| vec![win]);
    let mut moves = moves.into_iter();
    let answer = moves.any(|child| !naive_reaches(child, 1 - score, known));
    known.insert((grid, score), answer);
    answer
}

/// Only a position with so many empty cells goes to the large table, where these boards need long keys.
#[test]
fn middle_games_with_long_keys_agree_with_a_naive_search() {
    let solvers = Solver::on_each_path(&Limits::default().with_table_mib(1).without_node_limit());
    for (columns, rows) in [(9, 5), (7, 8), (8, 7), (7, 9), (10, 6)] {
        let boards = (0..200).filter_map(|seed| random_board(columns, rows, 21, seed));
        let is_quiet = |board: &Board| !wins_within(board.grid, 3) && !loses_within(board.grid, 2);
        for board in boards.filter(is_quiet).take(4) {
            let score = solvers[0].1.solve(&board).unwrap();
            let known = &mut HashMap::new();
            assert!(naive_reaches(board.grid, score, known), "{board}");
            assert!(!naive_reaches(board.grid, score + 1, known), "{board}");
            for (path, solver) in &solvers {
                assert_eq!(solver.solve(&board), Ok(score), "{path} {board}");
            }
        }
        assert!(solvers[0].1.nodes() > 200, "{columns}x{rows}");
    }
}

/// A win within a few moves is found long before the board is full, so this reaches the large table,
/// every column of a wide board, and the highest scores.
#[test]
fn quick_wins_on_large_boards_agree_with_a_naive_count_of_moves() {
    let solvers = Solver::on_each_path(&Limits::default().with_table_mib(1).without_node_limit());
    for (columns, rows) in [(9, 5), (12, 4), (8, 7), (8, 8), (10, 6), (9, 7), (12, 9)] {
        let mut wins = 0;
        for seed in 0..40 {
            let empty = columns * rows - 8 - seed as usize % 12;
            let board = random_board(columns, rows, empty, seed).unwrap();
            let is_quick_win = wins_within(board.grid, 3);
            let supply = (columns * rows).div_ceil(2);
            let used = board.grid.stones(board.grid.mover()).count_ones() as usize;
            let score_of_third_move = (supply + 1 - (used + 3)) as i32;
            for (path, solver) in &solvers {
                let found = solver.reaches(&board, score_of_third_move);
                assert_eq!(found, Ok(is_quick_win), "{path} {board}");
            }
            wins += u32::from(is_quick_win);
        }
        assert!((1..40).contains(&wins), "{columns}x{rows}");
    }
}

/// A node limit is pure only if every processor does the same work.
#[test]
fn every_path_visits_the_same_nodes_and_threads_find_the_same_score() {
    let limits = Limits::default().without_book().without_node_limit();
    for (columns, rows, empty) in [(7, 6, 30), (9, 5, 30), (8, 7, 30), (10, 6, 36)] {
        let solvers = Solver::on_each_path(&limits);
        let (_, team) = Solver::on_each_path(&limits.clone().with_threads(3)).remove(0);
        for board in (0..40)
            .filter_map(|seed| random_board(columns, rows, empty, seed))
            .take(8)
        {
            let score = team.solve(&board);
            assert!(
                solvers
                    .iter()
                    .all(|(_, solver)| solver.solve(&board) == score),
                "{board}"
            );
        }
        let nodes = Vec::from_iter(solvers.iter().map(|(_, solver)| solver.nodes()));
        assert!(nodes[0] > 10_000, "{columns}x{rows}");
        assert!(nodes.iter().all(|&count| count == nodes[0]), "{nodes:?}");
    }
}

#[test]
fn a_node_limit_does_not_depend_on_threads_or_on_earlier_calls() {
    let board = Board::with_size(6, 5).unwrap();
    let alone = Solver::default().with_node_limit(50_000);
    let before = alone.analyze_partially(&board).unwrap();
    let limits = Limits::default().with_threads(3);
    let limited = Solver::new(&limits).with_node_limit(50_000);
    let scores = Solver::new(&limits.without_node_limit())
        .analyze(&board)
        .unwrap();
    assert_eq!(limited.solve(&board), Err(SolveError::NodeLimit));
    assert_eq!(limited.analyze_partially(&board).unwrap(), before);
    for (range, score) in before
        .into_iter()
        .flatten()
        .zip(scores.into_iter().flatten())
    {
        assert!(range.contains(&score) && range.count() > 1);
    }
}

#[test]
fn progress_closes_in_on_the_score() {
    let ranges = RefCell::new(Vec::new());
    let solver = Solver::new(&Limits::default().without_book());
    let board = "445355".parse().unwrap();
    let score = solver.solve_with_progress(&board, |range| ranges.borrow_mut().push(range));
    let ranges = ranges.into_inner();
    assert!(ranges.iter().all(|range| range.contains(&score.unwrap())));
    let widths = Vec::from_iter(ranges.into_iter().map(Iterator::count));
    assert!(widths.len() > 1 && widths.is_sorted_by(|earlier, later| earlier > later));
}

/// Whether the side to move can force a four with at most so many `moves` of its own.
fn wins_within(grid: Grid, moves: u32) -> bool {
    moves > 0
        && children(grid).any(|child| match child.status() {
            Status::Won(_) => true,
            Status::Draw => false,
            Status::Turn(_) => loses_within(child, moves - 1),
        })
}

/// Whether the side that waits can force a four with at most so many `moves` of its own.
fn loses_within(grid: Grid, moves: u32) -> bool {
    children(grid).all(|child| !child.status().is_over() && wins_within(child, moves))
}

/// The outlook by counting moves, without any score.
fn naive_outlook(grid: Grid) -> Outlook {
    let empty = (grid.cell_count() - grid.stone_count()) as u32;
    for moves in 1..=empty.div_ceil(2) {
        if wins_within(grid, moves) {
            return Outlook::WinsIn(moves);
        }
        if loses_within(grid, moves) {
            return Outlook::LosesIn(moves);
        }
    }
    Outlook::Draw
}

#[test]
fn the_outlook_agrees_with_a_naive_count_of_moves() {
    let solver = Solver::default();
    // An even and an odd number of cells, since a score rounds half of them up.
    for (columns, rows) in [(7, 6), (5, 5)] {
        let mut seen = Vec::new();
        for board in endgames(columns, rows, 12, 600) {
            let expected = naive_outlook(board.grid);
            assert_eq!(solver.outlook(&board), Ok(expected), "{board}");
            seen.push(expected);
        }
        let wins = (1..=3).map(Outlook::WinsIn);
        let losses = (1..=3).map(Outlook::LosesIn);
        for outlook in wins.chain(losses).chain([Outlook::Draw]) {
            assert!(seen.contains(&outlook), "{columns}x{rows} {outlook:?}");
        }
    }
}

#[test]
fn the_first_player_wins_with_its_last_stone() {
    assert_eq!(
        Solver::default().outlook(&Board::new()),
        Ok(Outlook::WinsIn(21))
    );
}

#[test]
fn a_finished_game_has_no_outlook() {
    let won = drawn(
        "....
         ....
         yyy.
         rrrr",
    );
    assert_eq!(Solver::default().outlook(&won), Err(SolveError::GameOver));
}

#[test]
fn a_score_out_of_range_gives_no_moves() {
    assert_eq!(Outlook::of(&Board::new(), i32::MAX), Outlook::WinsIn(0));
    assert_eq!(Outlook::of(&Board::new(), i32::MIN), Outlook::LosesIn(0));
}

/// Too deep for the naive search, so the paths check one another, with threads and a growing table.
#[test]
fn paths_and_threads_agree_in_the_opening() {
    let limits = Limits::default().without_book();
    let small_table = Solver::on_each_path(&limits.clone().with_table_mib(1));
    let three_threads = Solver::on_each_path(&limits.with_threads(3));
    let solvers = [small_table, three_threads].concat();
    for seed in 0..24 {
        let board = random_board(7, 6, 30, seed).unwrap();
        let answer = |solver: &Solver| {
            (
                solver.solve(&board).unwrap(),
                solver.best_move(&board).unwrap(),
            )
        };
        let (_, first) = &solvers[0];
        let expected = answer(first);
        for (path, solver) in &solvers[1..] {
            assert_eq!(answer(solver), expected, "{path} {board}");
        }
    }
    assert!(solvers.iter().all(|(_, solver)| solver.nodes() > 1_000_000));
}

/// The 7×6 board of one of the engine's nodes.
fn board_of(node: &Node<1>) -> Board {
    let mover = if node.stones % 2 == 0 {
        Stone::Red
    } else {
        Stone::Yellow
    };
    let stone_at = |column: usize, row: usize| {
        let (column, row) = (column as u32, row as u32);
        let cell = Cells::from_bits(1 << (column * STANDARD.stride + row));
        if node.own.meets(cell) {
            Some(mover)
        } else if node.all.meets(cell) {
            Some(mover.other())
        } else {
            None
        }
    };
    Board::from_grid(
        Grid::from_fn(7, 6, |column, row, stone| {
            stone_at(column, row) == Some(stone)
        })
        .unwrap(),
    )
}

#[test]
fn a_sample_of_the_book_is_solved_again_without_it() {
    let solver = Solver::new(&Limits::default().without_book().with_threads(2));
    let sample: Vec<(Node<1>, i32)> = Book::EMBEDDED
        .0
        .iter()
        .map(|&entry| book::unpack(entry))
        .map(|(name, score)| (book::position(name), score))
        .filter(|(node, _)| node.stones >= 8)
        .step_by(7001)
        .collect();
    assert!(sample.len() > 15);
    for (node, score) in sample {
        let board = board_of(&node);
        assert_eq!(solver.solve(&board), Ok(score), "{board}");
    }
}

/// The minimax value from the whole tree, without pruning.
fn naive_value(grid: Grid, depth: u8) -> i32 {
    match grid.status() {
        Status::Won(_) => -(WIN - grid.stone_count() as i32),
        Status::Draw => 0,
        Status::Turn(_) if depth == 0 => evaluate(grid),
        Status::Turn(_) => children(grid)
            .map(|child| -naive_value(child, depth - 1))
            .max()
            .unwrap(),
    }
}

fn assert_minimax_plays_a_best_move(columns: usize, rows: usize, depth: u8) {
    // Steps of 5 spread the boards over the whole game.
    let boards: Vec<Board> = (0..45)
        .filter_map(|seed| {
            random_board(
                columns,
                rows,
                1 + 5 * seed % (columns * rows - 1),
                seed as u64,
            )
        })
        .collect();
    assert!(boards.len() > 20, "{columns}x{rows}");
    for (seed, board) in (0..).zip(boards) {
        let grid = board.grid;
        let chosen =
            Computer::Minimax(depth).choose(&board, grid.mover(), seed, &Limits::default());
        let next = grid.drop_into(chosen.unwrap().index(columns).unwrap());
        assert_eq!(
            -naive_value(next, depth - 1),
            naive_value(grid, depth),
            "depth {depth}: {board}"
        );
    }
}

#[test]
fn minimax_plays_a_best_move_of_the_whole_tree() {
    for depth in 1..=5 {
        assert_minimax_plays_a_best_move(7, 6, depth);
    }
    assert_minimax_plays_a_best_move(4, 5, 8);
    assert_minimax_plays_a_best_move(12, 9, 3);
}

#[test]
fn a_look_ahead_that_is_stopped_at_once_still_blocks() {
    let board = drawn(
        ".......
         .......
         .......
         r......
         ry.....
         ry.....",
    );
    let stop = Stop::new();
    stop.raise();
    let columns = columns_from_centre(board.grid);
    let chosen = minimax::search(board.grid, &columns, Budget::nodes(u64::MAX), &stop);
    assert_eq!(chosen.map(Column::from_index), Some(Column(1)));
}

#[test]
fn players_are_read_and_written_by_name() {
    let players = [
        ("random", Computer::Random),
        ("minimax:1", Computer::Minimax(1)),
        ("minimax:12", Computer::Minimax(12)),
        ("best", Computer::Best),
    ];
    for (name, player) in players {
        assert_eq!(name.to_uppercase().parse(), Ok(player));
        assert_eq!(player.to_string(), name);
    }
    for name in ["minimax", "minimax:0", "minimax:13", "minimax:257", "knuth"] {
        assert!(name.parse::<Computer>().is_err(), "{name}");
    }
}
