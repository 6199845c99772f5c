"""Connect Four. A move is a column, from 1 on the left. The rules are `columns` and `rows`."""

from ._native import ConnectFourBoard as Board
from ._native import connect_four_spielzug as spielzug
from ._values import StoneEnum

__all__ = ["Board", "Stone", "View", "spielzug"]


class Stone(StoneEnum):
    """Red begins."""

    RED = "red"
    YELLOW = "yellow"


# The game has no secrets.
View = Board
