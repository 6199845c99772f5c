"""Many Connect Four boards at once, as NumPy arrays.

An array of boards has the shape (boards, rows, columns). The top row comes first, and a cell is 0 if it is empty, 1
for red and 2 for yellow. Columns count from 1, as everywhere.
"""

import os
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from .connect_four import Board

__all__ = ["NO_SCORE", "analyze", "solve", "step", "to_array", "to_boards"]

# Stands for the score of a finished game or a full column, and for one that is out of reach.
NO_SCORE = -128
MAX_THREADS = 256


def to_array(boards: Iterable[Board | str]) -> NDArray[np.int8]:
    """The array for boards of one size, or for their texts, such as "4453"."""
    if isinstance(boards, str):
        raise TypeError("to_array takes a list of boards; put a single one in brackets")
    read = [board if isinstance(board, Board) else Board(board) for board in boards]
    first = read[0] if read else Board()
    if any((board.rows, board.columns) != (first.rows, first.columns) for board in read):
        raise ValueError("the boards differ in size")
    return _array(b"".join(board._cell_bytes() for board in read), (len(read), first.rows, first.columns))


def to_boards(boards: ArrayLike) -> list[Board]:
    """A `Board` for each board of the array."""
    letters = np.array([".", "r", "y"])[_checked(boards)]
    return [Board("/".join(map("".join, rows))) for rows in letters.tolist()]


def step(boards: ArrayLike, columns: ArrayLike) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    """Makes one move on each board, for the side that is to move. Gives the new boards, and a `Message` for each.

    A board that refuses its move stays as it is. Column 0 is message 5, a finished game gives 6, and an
    impossible board 7.
    """
    cells, moves = _checked(boards), np.asarray(columns)
    if moves.shape != (len(cells),):
        raise ValueError(f"{len(cells)} boards need as many columns, and not the shape {moves.shape}")
    if moves.size and not np.issubdtype(moves.dtype, np.integer):
        raise TypeError(f"columns are whole numbers, and not {moves.dtype}")
    on_or_beside_board = moves.clip(0, cells.shape[2] + 1)
    after, messages = _native.step(_for_native(cells), on_or_beside_board.tolist())
    return _array(after, cells.shape), _array(messages, (len(cells),))


def solve(boards: ArrayLike, *, threads: int | None = None, book: bool = True) -> NDArray[np.int8]:
    """The exact score of each board for the side to move, or `NO_SCORE`. By default, it uses all cores.

    An impossible board raises `ValueError`.
    """
    cells = _checked(boards)
    return _array(_native.scores(_for_native(cells), False, _thread_count(threads), book), (len(cells),))


def analyze(boards: ArrayLike, *, threads: int | None = None, book: bool = True) -> NDArray[np.int8]:
    """The exact score of the move in each column of each board, or `NO_SCORE`."""
    cells = _checked(boards)
    count, _, columns = cells.shape
    return _array(_native.scores(_for_native(cells), True, _thread_count(threads), book), (count, columns))


def _checked(boards: ArrayLike) -> NDArray[np.int8]:
    cells = np.asarray(boards)
    if cells.ndim != 3:
        raise ValueError(f"boards have the shape (boards, rows, columns), not {cells.shape}; try reshape(-1, 6, 7)")
    # This refuses a size that the rules do not allow.
    Board(rows=cells.shape[1], columns=cells.shape[2])
    if not ((cells == 0) | (cells == 1) | (cells == 2)).all():
        raise ValueError("a cell is 0 if it is empty, 1 for red, who begins, and 2 for yellow")
    return cells.astype(np.int8)


def _for_native(cells: NDArray[np.int8]) -> dict[str, Any]:
    return {"cells": cells.tobytes(), "rows": cells.shape[1], "columns": cells.shape[2]}


def _array(data: bytes, shape: tuple[int, ...]) -> NDArray[np.int8]:
    return np.frombuffer(data, np.int8).reshape(shape).copy()


def _thread_count(threads: int | None) -> int:
    return min(os.cpu_count() or 1, MAX_THREADS) if threads is None else threads
