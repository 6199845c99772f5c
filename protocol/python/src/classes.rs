//! The classes `Board` and `View`. A class of PyO3 cannot be generic, so these macros write them for each
//! game. They only pass calls on to `methods`.

/// What a board and a view both have. `$class` wraps a value of the game `$game`.
macro_rules! position_methods {
    ($class:ident, $game:ty) => {
        #[pymethods]
        impl $class {
            /// The stone that is to move, or None if the game is over.
            #[getter]
            fn turn<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
                methods::turn::<$game>(py, self.0.status())
            }

            /// The stone that has won, or None.
            #[getter]
            fn winner<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
                methods::winner::<$game>(py, self.0.status())
            }

            /// Whether the game has ended.
            #[getter]
            fn is_over(&self) -> bool {
                self.0.status().is_over()
            }

            /// The moves of the side that is to move.
            fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
                methods::move_list::<$game>(py, self.0.legal_moves())
            }

            fn __str__(&self) -> String {
                self.0.to_string()
            }

            fn __repr__(this: &Bound<Self>) -> PyResult<String> {
                Ok(format!("{}('{}')", this.get_type().name()?, this.get().0))
            }

            fn __reduce__<'py>(this: &Bound<'py, Self>) -> (Object<'py>, (String,)) {
                (this.get_type().into_any(), (this.get().0.to_string(),))
            }
        }
    };
}

/// Defines `Board` and `one_function` for the game `$game`, whose Python module is `$module`.
macro_rules! board_class {
    ($game:ty, $module:tt) => {
        /// An immutable board: a new game under these rules, or the one that a text describes.
        #[pyclass(module = $module, frozen, eq, hash)]
        #[derive(PartialEq, Hash)]
        pub struct Board($game);

        $crate::classes::position_methods!(Board, $game);

        #[pymethods]
        impl Board {
            #[new]
            #[pyo3(signature = (text = None, /, *, seed = None, **rules))]
            fn new(
                text: Option<&str>,
                seed: Option<u64>,
                rules: Option<&Bound<pyo3::types::PyDict>>,
            ) -> PyResult<Board> {
                methods::new_board(text, seed, rules).map(Board)
            }

            /// The board after a move by the side that is to move. Raises IllegalMoveError.
            #[pyo3(signature = (r#move, /))]
            fn play(&self, r#move: &Object) -> PyResult<Board> {
                methods::play(&self.0, r#move).map(Board)
            }

            /// What this stone may know of the board.
            fn view<'py>(&self, stone: &Object<'py>) -> PyResult<Object<'py>> {
                let view = self.0.view(binding::read_stone::<$game>(stone)?);
                <$game>::view_object(stone.py(), view)
            }

            /// The move of a built-in player, who sees only its view. With `ms`, the best found in that time.
            /// Without a `seed`, one is drawn from the module `random`.
            #[pyo3(signature = (player = "best", *, seed = None, ms = None))]
            fn choose<'py>(
                &self,
                py: Python<'py>,
                player: &str,
                seed: Option<u64>,
                ms: Option<u64>,
            ) -> PyResult<Object<'py>> {
                let view = self.0.view(methods::mover::<$game>(self.0.status())?);
                methods::choose::<$game>(py, &view, player, seed, ms)
            }

            /// How good a move on this board is, by what the side that makes it can know.
            #[pyo3(signature = (r#move, /, *, ms = None, lang = "en"))]
            fn review<'py>(
                &self,
                r#move: &Object<'py>,
                ms: Option<u64>,
                lang: &str,
            ) -> PyResult<Object<'py>> {
                methods::review(&self.0, r#move, ms, lang)
            }

            /// The board as the terminal draws it for a stone; by default for the one that people play.
            #[pyo3(signature = (stone = None, *, lang = "en"))]
            fn draw(&self, stone: Option<&Object>, lang: &str) -> PyResult<String> {
                let stone = stone.map_or(Ok(<$game>::PERSON), binding::read_stone::<$game>)?;
                Ok(self
                    .0
                    .draw(stone, $crate::values::style(lang))
                    .trim_matches('\n')
                    .into())
            }

            fn _repr_html_(&self) -> String {
                self.0.html()
            }

            #[staticmethod]
            fn _match(
                py: Python,
                arguments: $crate::contest::MatchArguments,
            ) -> PyResult<$crate::contest::Played> {
                $crate::contest::play::<$game>(py, arguments)
            }

            #[staticmethod]
            fn _is_turn(view: &str, stone: &str) -> bool {
                methods::is_turn::<$game>(view, stone)
            }

            #[staticmethod]
            fn _ask(bot: &Object, view: &str, stone: &Object) -> PyResult<Option<String>> {
                let stone = binding::read_stone::<$game>(stone)?;
                let chosen =
                    $crate::contest::ask::<$game>(bot, $crate::values::parse(view)?, stone)?;
                Ok(chosen.map(|chosen| chosen.to_string()))
            }
        }

        /// Makes a move for a stone, and gives the new board, the move and the message. The move 0 or None
        /// lets the computer choose. If no move is made, the board comes back unchanged.
        #[pyfunction(name = "spielzug", signature = (board, stone, r#move))]
        fn one_function<'py>(
            board: &Board,
            stone: &Object<'py>,
            r#move: &Object<'py>,
        ) -> PyResult<(Board, Object<'py>, Object<'py>)> {
            let (next, played, message) = methods::spielzug(&board.0, stone, r#move)?;
            Ok((Board(next), played, message))
        }

        /// `one_function` as a member of the game's module, where `pickle` looks for it.
        fn function_object<'py>(native: &Bound<'py, PyModule>) -> PyResult<Object<'py>> {
            let function = wrap_pyfunction!(one_function, native)?;
            function.setattr("__module__", $module)?;
            Ok(function.into_any())
        }
    };
}

/// Defines `View` for a game whose views differ from its boards.
macro_rules! view_class {
    ($game:ty, $module:tt) => {
        /// What one side may know of a board.
        #[pyclass(module = $module, frozen, eq)]
        #[derive(PartialEq)]
        pub struct View(<$game as Game>::View);

        $crate::classes::position_methods!(View, $game);

        #[pymethods]
        impl View {
            #[new]
            #[pyo3(signature = (text, /))]
            fn new(text: &str) -> PyResult<View> {
                $crate::values::parse(text).map(View)
            }

            /// The move of a built-in player. With `ms`, the best found in that time.
            /// Without a `seed`, one is drawn from the module `random`.
            #[pyo3(signature = (player = "best", *, seed = None, ms = None))]
            fn choose<'py>(
                &self,
                py: Python<'py>,
                player: &str,
                seed: Option<u64>,
                ms: Option<u64>,
            ) -> PyResult<Object<'py>> {
                methods::choose::<$game>(py, &self.0, player, seed, ms)
            }

            fn __hash__(&self, py: Python) -> PyResult<isize> {
                pyo3::types::PyString::new(py, &self.0.to_string()).hash()
            }
        }
    };
}

pub(crate) use board_class;
pub(crate) use position_methods;
pub(crate) use view_class;
