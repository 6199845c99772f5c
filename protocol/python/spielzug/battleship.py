"""Battleship. "B3h" and "B3v" place a ship, and "B3" shoots.

The rules are `size`, `fleet`, `touching` and `extra_shot`.
"""

from ._native import BattleshipBoard as Board
from ._native import BattleshipView as View
from ._native import battleship_spielzug as spielzug
from ._values import StoneEnum

__all__ = ["Board", "Stone", "View", "spielzug"]


class Stone(StoneEnum):
    """The first side begins."""

    FIRST = "first"
    SECOND = "second"
