"""How each game's moves become actions, and its views arrays. An encoding never sees a board, and so no secret."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, Protocol

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from .. import battleship, connect_four, mastermind, souls


class Encoding(Protocol):
    """It is made from a first view, which has the rules."""

    @property
    def moves(self) -> Sequence[Any]:
        """The move for each action."""

    def space(self) -> Box: ...

    def observe(self, view: Any, stone: Any) -> NDArray[Any]: ...


class ConnectFour:
    """As in PettingZoo's `connect_four_v3`: one plane for the agent's stones, and one for the other's."""

    def __init__(self, view: connect_four.View) -> None:
        self.moves = range(1, view.columns + 1)
        self.shape = (view.rows, view.columns)
        # For an empty cell, a red and a yellow one.
        self.planes = {
            connect_four.Stone.RED: np.array([[0, 0], [1, 0], [0, 1]], np.int8),
            connect_four.Stone.YELLOW: np.array([[0, 0], [0, 1], [1, 0]], np.int8),
        }

    def space(self) -> Box:
        return Box(0, 1, (*self.shape, 2), np.int8)

    def observe(self, view: connect_four.View, stone: connect_four.Stone) -> NDArray[np.int8]:
        cells = np.ndarray(self.shape, np.int8, view._cell_bytes())
        return self.planes[stone].take(cells, axis=0)


class Mastermind:
    """A row for each guess: its colours, then its exact and its misplaced pins. Unused rows are zero."""

    def __init__(self, view: mastermind.View) -> None:
        colors = [str(color) for color in range(1, view.colors + 1)]
        self.moves = ["".join(code) for code in product(colors, repeat=view.pins)]
        self.shape = (view.guesses, view.pins + 2)
        self.highest = max(view.colors, view.pins)

    def space(self) -> Box:
        return Box(0, self.highest, self.shape, np.int8)

    def observe(self, view: mastermind.View, stone: mastermind.Stone) -> NDArray[np.int8]:
        rows = np.zeros(self.shape, np.int8)
        for index, (guess, exact, misplaced) in enumerate(view.rows()):
            rows[index] = [*map(int, guess), exact, misplaced]
        return rows


class Battleship:
    """A plane for each of `PLANES`. A cell of "sunk" has the sunk ship's length, and all of "next ship" that one's."""

    PLANES = ("own ship", "shot at", "miss", "hit", "sunk", "next ship")

    def __init__(self, view: battleship.View) -> None:
        self.size = view.size
        places = product(range(view.size), repeat=2)
        self.places = {f"{chr(ord('A') + column)}{row + 1}": (row, column) for row, column in places}
        self.moves = [cell + direction for direction in ("", "h", "v") for cell in self.places]

    def space(self) -> Box:
        return Box(0, self.size, (self.size, self.size, len(self.PLANES)), np.int8)

    def observe(self, view: battleship.View, stone: battleship.Stone) -> NDArray[np.int8]:
        other = battleship.Stone.SECOND if stone == battleship.Stone.FIRST else battleship.Stone.FIRST
        ships = view.ships(stone)
        marks: list[tuple[str, str, int]] = [(cell, "own ship", 1) for ship in ships for cell in ship]
        marks += [(cell, "shot at", 1) for cell, _, _ in view.shots_at(stone)]
        marks += [(cell, result, sunk_length or 1) for cell, result, sunk_length in view.shots_at(other)]

        planes = np.zeros((self.size, self.size, len(self.PLANES)), np.int8)
        for cell, plane, value in marks:
            row, column = self.places[cell]
            planes[row, column, self.PLANES.index(plane)] = value
        if len(ships) < len(view.fleet):
            planes[:, :, self.PLANES.index("next ship")] = view.fleet[len(ships)]
        return planes


class Souls:
    """One row of numbers: the state of the run, the announced skill, the hero, and the monster."""

    MAX_SKILLS = 12
    KINDS = ("physical", "sorcery", "miracle")

    def __init__(self, view: souls.View) -> None:
        skills = [str(number) for number in range(1, self.MAX_SKILLS + 1)]
        self.moves = [*skills, "guard", "health", "power", "mana"]
        self.length = len(self.numbers(view))

    def space(self) -> Box:
        return Box(0, 2**32, (self.length,), np.float32)

    def observe(self, view: souls.View, stone: souls.Stone) -> NDArray[np.float32]:
        return np.array(self.numbers(view), np.float32)

    def numbers(self, view: souls.View) -> list[int]:
        run = [view.fights_won, view.is_boss_fight, view.is_levelling_up, view.turn_number, view.riposte]
        traits = [view.armour, view.ward, view.poise, view.regain, view.rage]
        return run + traits + self.of_skill(view.intent) + self.of_fighter(view.hero) + self.of_fighter(view.monster)

    def of_fighter(self, fighter: souls.Fighter) -> list[int]:
        unused = self.MAX_SKILLS - len(fighter.skills)
        if unused < 0:
            raise ValueError(f"{fighter.name} has more than {self.MAX_SKILLS} skills")
        figures = [fighter.power, fighter.health, fighter.max_health, fighter.mana, fighter.max_mana]
        skills = [*fighter.skills, *[None] * unused]
        return figures + [number for skill in skills for number in self.of_skill(skill)]

    def of_skill(self, skill: souls.Skill | None) -> list[int]:
        """Its amount in the place of its kind, and its cost."""
        if skill is None:
            return [0] * (len(self.KINDS) + 1)
        return [skill.amount if kind == skill.kind else 0 for kind in self.KINDS] + [skill.mana_cost]


ENCODINGS: dict[str, Callable[[Any], Encoding]] = {
    "connect4": ConnectFour,
    "mastermind": Mastermind,
    "battleship": Battleship,
    "souls": Souls,
}
