"""Mastermind. A move is a code such as "1325". The rules are `pins`, `colors` and `guesses`."""

from ._native import MastermindBoard as Board
from ._native import MastermindView as View
from ._native import mastermind_spielzug as spielzug
from ._values import StoneEnum

__all__ = ["Board", "Stone", "View", "spielzug"]


class Stone(StoneEnum):
    """The maker sets the code, and the breaker guesses it."""

    MAKER = "maker"
    BREAKER = "breaker"
