"""Four classic course games, each one pure function over immutable boards.

>>> from spielzug import connect_four as c4
>>> board, column, message = c4.spielzug(c4.Board(), c4.Stone.RED, 0)
>>> column, message
(4, <Message.NONE: 0>)

The other games are `mastermind`, `battleship` and `souls`. `spielzug.batch` needs NumPy, and `spielzug.pettingzoo`
needs PettingZoo, so each is imported by its own name.
"""

from . import battleship, connect_four, mastermind, souls
from ._contest import MatchResult, match
from ._native import reply
from ._serve import serve
from ._values import IllegalMoveError, Message, OutOfReachError, Review

__all__ = [
    "IllegalMoveError",
    "MatchResult",
    "Message",
    "OutOfReachError",
    "Review",
    "battleship",
    "connect_four",
    "mastermind",
    "match",
    "reply",
    "serve",
    "souls",
]
