//! Many Connect Four boards in one call. `spielzug/batch.py` turns arrays into these bytes and back,
//! and has checked their shapes and values.

use crate::{
    connect_four::{cells, limits},
    search::{self, SIGNAL_INTERVAL_MS},
    values,
};
use pyo3::{prelude::*, pybacked::PyBackedBytes};
use spielzug::{
    BoardError, Game, Limits, Message, Status,
    connect_four::{Board, Column, Solver},
};
use std::{
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

/// Stands for a missing score.
const NO_SCORE: i8 = i8::MIN;

/// Boards of one size, one after the other, each as `connect_four::cells` gives it.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Boards {
    cells: PyBackedBytes,
    rows: usize,
    columns: usize,
}

impl Boards {
    /// Fails with the index of the first that is impossible.
    fn read_all(&self) -> PyResult<Vec<Board>> {
        let read_one = |(index, cells)| {
            read(cells, self.columns)
                .map_err(|cause| values::value_error(format!("boards[{index}]: {cause}")))
        };
        self.cells
            .chunks(self.rows * self.columns)
            .enumerate()
            .map(read_one)
            .collect()
    }
}

fn read(cells: &[u8], columns: usize) -> Result<Board, BoardError> {
    let mut text = String::with_capacity(2 * cells.len());
    for row in cells.chunks(columns) {
        text.extend(row.iter().map(|&cell| ['.', 'r', 'y'][usize::from(cell)]));
        text.push('/');
    }
    text.trim_end_matches('/').parse()
}

/// The boards after these moves, and a message for each. A board that refuses its move stays as it is.
#[pyfunction]
fn step(py: Python, boards: Boards, moves: Vec<i32>) -> PyResult<(Vec<u8>, Vec<u8>)> {
    search::run(py, Limits::default(), None, |limits| {
        let Boards { rows, columns, .. } = boards;
        let mut next = boards.cells.to_vec();
        let mut messages = Vec::new();
        for (board, column) in next.chunks_mut(rows * columns).zip(moves) {
            if limits.is_stopped() {
                break;
            }
            let message = match after(board, columns, Column(column)) {
                Ok((played, message)) => {
                    board.copy_from_slice(&cells(&played));
                    message
                }
                Err(refusal) => refusal,
            };
            messages.push(message.code() as u8);
        }
        (next, messages)
    })
}

/// The board after a move by the side that is to move, and that side's message.
fn after(cells: &[u8], columns: usize, chosen: Column) -> Result<(Board, Message), Message> {
    let board = read(cells, columns).map_err(|_| Message::Impossible)?;
    let next = board.play(chosen)?;
    let message = match next.status() {
        Status::Turn(_) => Message::None,
        Status::Won(_) => Message::Won,
        Status::Draw => Message::Draw,
    };
    Ok((next, message))
}

/// A score for each board; or with `by_column`, one for each column of each board.
#[pyfunction]
fn scores(
    py: Python,
    boards: Boards,
    by_column: bool,
    threads: usize,
    book: bool,
) -> PyResult<Vec<u8>> {
    let boards = py.detach(|| boards.read_all())?;
    let byte = |score: Option<i32>| score.map_or(NO_SCORE, |score| score as i8).cast_unsigned();
    let scores_of = |solver: &Solver, board: &Board| {
        let scores = match by_column {
            true => solver.analyze(board).unwrap_or(vec![None; board.columns()]),
            false => vec![solver.solve(board).ok()],
        };
        scores.into_iter().map(byte).collect()
    };
    search::run(py, limits(threads, book)?, None, |limits| {
        on_threads(&boards, threads, limits, scores_of).concat()
    })
}

/// What `work` gives for each board, in their order. The solver shares out its threads among its callers,
/// so the last hard board gets them all.
fn on_threads(
    boards: &[Board],
    threads: usize,
    limits: &Limits,
    work: impl Fn(&Solver, &Board) -> Vec<u8> + Sync,
) -> Vec<Vec<u8>> {
    let (solver, taken) = (Solver::new(limits), AtomicUsize::new(0));
    let next_task = || {
        if limits.is_stopped() {
            return None;
        }
        let index = taken.fetch_add(1, Relaxed);
        Some((index, boards.get(index)?))
    };
    let (sender, finished) = mpsc::channel();
    let mut results = vec![Vec::new(); boards.len()];
    thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, threads) {
            let (solver, work) = (&solver, &work);
            scope.spawn(move || {
                while let Some((index, board)) = next_task() {
                    // The receiver outlives this thread.
                    let _ = sender.send((index, work(solver, board)));
                }
            });
        }
        loop {
            match finished.recv_timeout(Duration::from_millis(SIGNAL_INTERVAL_MS)) {
                Ok((index, result)) => results[index] = result,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            // Ctrl-C is noticed only when this thread asks.
            if limits.is_stopped() {
                break;
            }
        }
    });
    results
}

pub fn add_to(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(step, module)?)?;
    module.add_function(wrap_pyfunction!(scores, module)?)
}
