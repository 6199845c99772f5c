//! `spielzug.connect_four`. A move is a number, and a view is the board.

use crate::{
    binding::{self, Binding},
    classes::board_class,
    methods, search,
    values::{self, Enum, Object, OutOfReachError},
};
use pyo3::{IntoPyObjectExt, prelude::*, types::PyInt};
use spielzug::{
    Game, Limits, Show, Style,
    connect_four::{self, Column, SolveError, Solver, Stone},
};

/// The width of a cell in a notebook, in pixels.
const CELL: usize = 32;

static STONES: Enum = Enum::new("spielzug.connect_four", "Stone");

board_class!(connect_four::Board, "spielzug.connect_four");

impl Binding for connect_four::Board {
    const STONE_ENUM: &'static Enum = &STONES;

    fn view_object(py: Python<'_>, view: Self) -> PyResult<Object<'_>> {
        Board(view).into_bound_py_any(py)
    }

    fn move_object(py: Python<'_>, chosen: Option<Column>) -> PyResult<Object<'_>> {
        chosen
            .map_or(0, |Column(number)| number)
            .into_bound_py_any(py)
    }

    fn read_choice(value: &Object) -> PyResult<Option<Column>> {
        // A plain number is the usual case, and needs no text.
        if value.is_exact_instance_of::<PyInt>()
            && let Ok(number) = value.extract()
        {
            return Ok((number != 0).then_some(Column(number)));
        }
        binding::move_from_text::<Self>(value)
    }

    fn html(&self) -> String {
        let (width, height) = (CELL * self.columns(), CELL * (self.rows() + 1));
        let mut shapes = format!(
            r##"<rect y="{CELL}" width="{width}" height="{}" rx="6" fill="#1f4fa8"/>"##,
            height - CELL
        );
        for column in 1..=self.columns() {
            let x = CELL * column - CELL / 2;
            shapes += &format!(
                r#"<text x="{x}" y="24" text-anchor="middle" fill="currentColor">{column}</text>"#
            );
            for row in 1..=self.rows() {
                let y = CELL * row + CELL / 2;
                let color = match self.stone_at(column, row) {
                    Some(Stone::Red) => "#d62828",
                    Some(Stone::Yellow) => "#fcbf1e",
                    None => "white",
                };
                shapes += &format!(r#"<circle cx="{x}" cy="{y}" r="13" fill="{color}"/>"#);
            }
        }
        let drawing = self.draw(Stone::Red, Style::default());
        format!(
            r#"<svg width="{width}" height="{height}" role="img"><desc>{drawing}</desc>{shapes}</svg>"#
        )
    }
}

#[pymethods]
impl Board {
    /// How many columns there are.
    #[getter]
    fn columns(&self) -> usize {
        self.0.columns()
    }

    /// How many rows there are.
    #[getter]
    fn rows(&self) -> usize {
        self.0.rows()
    }

    /// The rows from the top, with 0 for an empty cell, 1 for red and 2 for yellow.
    fn cells(&self) -> Vec<Vec<u32>> {
        let numbers = |row: &[u8]| row.iter().map(|&cell| cell.into()).collect();
        cells(&self.0)
            .chunks(self.0.columns())
            .map(numbers)
            .collect()
    }

    /// The same as bytes, for NumPy.
    fn _cell_bytes(&self) -> Vec<u8> {
        cells(&self.0)
    }

    /// The exact score for the side to move: positive for a win, 0 for a draw. Raises OutOfReachError.
    #[pyo3(signature = (*, ms = None, threads = 1, book = true))]
    fn solve(&self, py: Python, ms: Option<u64>, threads: usize, book: bool) -> PyResult<i32> {
        ask_solver(py, limits(threads, book)?, ms, |solver| {
            solver.solve(&self.0)
        })
    }

    /// The exact score of the move in each column, and None for a full one. Raises OutOfReachError.
    #[pyo3(signature = (*, ms = None, threads = 1, book = true))]
    fn analyze(
        &self,
        py: Python,
        ms: Option<u64>,
        threads: usize,
        book: bool,
    ) -> PyResult<Vec<Option<i32>>> {
        ask_solver(py, limits(threads, book)?, ms, |solver| {
            solver.analyze(&self.0)
        })
    }
}

/// Row by row from the top.
pub fn cells(board: &connect_four::Board) -> Vec<u8> {
    let places =
        (1..=board.rows()).flat_map(|row| (1..=board.columns()).map(move |column| (column, row)));
    let number = |(column, row)| match board.stone_at(column, row) {
        None => 0,
        Some(Stone::Red) => 1,
        Some(Stone::Yellow) => 2,
    };
    places.map(number).collect()
}

pub fn limits(threads: usize, book: bool) -> PyResult<Limits> {
    if !(1..=256).contains(&threads) {
        return Err(values::value_error("threads is from 1 to 256"));
    }
    let limits = Limits::default().with_threads(threads);
    Ok(if book { limits } else { limits.without_book() })
}

fn ask_solver<T: Send>(
    py: Python,
    limits: Limits,
    ms: Option<u64>,
    question: impl FnOnce(Solver) -> Result<T, SolveError> + Send,
) -> PyResult<T> {
    let answer = search::run(py, limits, search::time(ms), |limits| {
        question(Solver::new(limits))
    })?;
    answer.map_err(|cause| match cause {
        SolveError::GameOver => values::game_over(),
        SolveError::NodeLimit => {
            OutOfReachError::new_err(format!("{cause}; with ms=, only the time counts"))
        }
        _ => OutOfReachError::new_err(cause.to_string()),
    })
}

pub fn add_to(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("ConnectFourBoard", module.py().get_type::<Board>())?;
    module.add("connect_four_spielzug", function_object(module)?)
}
