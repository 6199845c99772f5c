"""A Kaggle ConnectX agent: it plays on top of the other side's tallest column that has room."""

from typing import Any


def height(board: list[int], columns: int, column: int, mark: int) -> int:
    return board[column::columns].count(mark)


def agent(observation: Any, configuration: Any) -> int:
    columns, board = configuration.columns, observation["board"]
    free = [column for column in range(columns) if board[column] == 0]
    print("step", observation.step)
    return max(free, key=lambda c: (height(board, columns, c, 3 - observation.mark), (c + observation.step) % 3))
