"""One environment for all games. What differs between them is in `_encodings`."""

import operator
from types import ModuleType
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from .._games import GAMES, name_of
from .._values import IllegalMoveError
from ._encodings import ENCODINGS

Observation = dict[str, NDArray[Any]]
AGENTS = ("player_0", "player_1")
RENDER_MODES = ("ansi", "human")


# In older versions of Gymnasium, the class takes no type in brackets.
if TYPE_CHECKING:
    Discrete = spaces.Discrete[np.int64]
else:
    Discrete = spaces.Discrete


class Actions(Discrete):
    """Gymnasium's own check of a mask takes several times as long as a whole step."""

    def sample(self, mask: NDArray[np.int8] | None = None, *others: Any, **named: Any) -> np.int64:
        if isinstance(mask, np.ndarray) and mask.shape == (self.n,) and not others and not named:
            (legal,) = mask.nonzero()
            if len(legal):
                return np.int64(legal[int(self.np_random.random() * len(legal))])
        return super().sample(mask, *others, **named)


class Env(AECEnv[str, Observation, SupportsIndex | None]):
    """`player_0` has the side that begins. A win gives 1 and a loss -1. An illegal action ends the game with -1.

    `moves[action]` is the move that an action stands for, and `actions[move]` the reverse.
    """

    def __init__(self, game: str | ModuleType, render_mode: str | None = None, **rules: object) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode is None, 'ansi' or 'human', and not {render_mode!r}")
        if "seed" in rules:
            raise TypeError("an environment gets its seed from reset(seed=...)")
        name = name_of(game)
        self.metadata = {"name": f"spielzug_{name}_v0", "render_modes": list(RENDER_MODES), "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = list(AGENTS)

        self._board_class = GAMES[name].Board
        self._rules = rules
        self._stones = dict(zip(AGENTS, GAMES[name].Stone, strict=True))
        self._agent_of = {stone: agent for agent, stone in self._stones.items()}
        self._board = self._board_class(**rules)
        self._random = np.random.default_rng()
        self._has_ended = False
        self._encoding = ENCODINGS[name](self.view(AGENTS[0]))

        self.moves = self._encoding.moves
        self.actions = {move: action for action, move in enumerate(self.moves)}
        self.action_spaces = {agent: Actions(len(self.moves)) for agent in AGENTS}
        self.observation_spaces = {agent: self._new_observation_space() for agent in AGENTS}

    def __getattr__(self, name: str) -> Any:
        if name in ("agents", "num_agents", "agent_selection", "rewards", "terminations", "truncations", "infos"):
            raise AttributeError(f"call reset() before {name} is used")
        raise AttributeError(f"an Env has no attribute {name!r}")

    def _new_observation_space(self) -> spaces.Space[Any]:
        mask = spaces.Box(0, 1, (len(self.moves),), np.int8)
        return spaces.Dict({"observation": self._encoding.space(), "action_mask": mask})

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._board = self._board_class(seed=int(self._random.integers(2**63)), **self._rules)
        self._has_ended = False
        self.agents = list(AGENTS)
        self.agent_selection = self._agent_of[self._board.turn]
        self.rewards = dict.fromkeys(AGENTS, 0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos = {agent: {} for agent in AGENTS}

    def view(self, agent: str) -> Any:
        """What the agent may know, as the game's own `View`."""
        return self._board.view(self._stones[agent])

    def observe(self, agent: str) -> Observation:
        view, stone = self.view(agent), self._stones[agent]
        mask = bytearray(len(self.moves))
        if view.turn is stone and not self._has_ended:
            for move in view.legal_moves():
                mask[self.actions[move]] = 1
        return {"observation": self._encoding.observe(view, stone), "action_mask": np.frombuffer(mask, np.int8)}

    def step(self, action: SupportsIndex | None) -> None:
        if self._has_ended:
            self._was_dead_step(action)
            return
        # Before `reset`, this raises the error that says so.
        mover = self.agent_selection
        try:
            self._board = self._board.play(self._move_for(action))
        except IllegalMoveError:
            self._end({mover: -1})
            return
        if not self._board.is_over:
            self.agent_selection = self._agent_of[self._board.turn]
        elif self._board.winner is None:
            self._end({})
        else:
            self._end({agent: 1 if stone is self._board.winner else -1 for agent, stone in self._stones.items()})
        if self.render_mode == "human":
            self.render()

    def _move_for(self, action: SupportsIndex | None) -> Any:
        if action is None or not 0 <= operator.index(action) < len(self.moves):
            raise ValueError(f"an action is from 0 to {len(self.moves) - 1}, and not {action}")
        return self.moves[operator.index(action)]

    def _end(self, rewards: dict[str, int]) -> None:
        self._has_ended = True
        self.rewards.update(rewards)
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(AGENTS, True)
        self.agent_selection = next(agent for agent in AGENTS if agent != self.agent_selection)

    def render(self) -> str | None:
        """The board as the agent whose turn it is sees it: printed in the mode "human", and otherwise returned."""
        drawing: str = self._board.draw(self._stones[self.agent_selection])
        if self.render_mode != "human":
            return drawing
        print(drawing)
        return None

    def close(self) -> None:
        """There is nothing to release."""


def env(game: str | ModuleType, render_mode: str | None = None, **rules: object) -> Env:
    """The environment of "connect4", "mastermind", "battleship" or "souls", under the rules that its `Board` takes."""
    return Env(game, render_mode, **rules)
