"""The values that all games share."""

from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import Generic, Literal, TypeVar

Move = TypeVar("Move")


class Message(IntEnum):
    """What became of a move, for the stone that was passed in. The numbers are those of the assignment."""

    NONE = 0
    WON = 1
    LOST = 2
    DRAW = 3
    USED_UP = 4
    NO_SUCH_MOVE = 5
    NOT_YOUR_TURN = 6
    IMPOSSIBLE = 7


class StoneEnum(str, Enum):
    """The stones of a game. Each is also its name in the protocol."""

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Review(Generic[Move]):
    """How good a move was. `best` is a better move, or else the same one, and `loss` is in the game's own unit."""

    verdict: Literal["best", "inaccuracy", "blunder"]
    best: Move
    loss: float
    text: str
    is_estimate: bool
    is_judged: bool


class IllegalMoveError(ValueError):
    """The rules refuse a move."""


class OutOfReachError(Exception):
    """A search has found no exact answer within its limit."""
