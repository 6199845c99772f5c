"""The Souls fight. A move is the number of a skill such as "1", "guard", or "health", "power" or "mana".

The rules are `class_` and `content`.
"""

from typing import Literal, NamedTuple

from ._native import SoulsBoard as Board
from ._native import SoulsView as View
from ._native import read_content
from ._native import souls_spielzug as spielzug
from ._values import StoneEnum

__all__ = ["Board", "Fighter", "Skill", "Stone", "View", "read_content", "spielzug"]


class Stone(StoneEnum):
    """The monster announces a skill, and the hero answers it."""

    MONSTER = "monster"
    HERO = "hero"


class Skill(NamedTuple):
    """`amount` is what it hurts or heals at its owner's power, before armour and wards."""

    name: str
    kind: Literal["physical", "sorcery", "miracle"]
    amount: int
    mana_cost: int


class Fighter(NamedTuple):
    """The hero or a monster. The move "1" is the first of its `skills`."""

    name: str
    power: int
    health: int
    max_health: int
    mana: int
    max_mana: int
    skills: list[Skill]
