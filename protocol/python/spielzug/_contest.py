"""A match in this process."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any

from ._games import GAMES, name_of

# A function from a view and a stone to a move.
Bot = Callable[[Any, Any], Any]

# Every record is kept in memory.
MAX_GAMES = 100_000


@dataclass(frozen=True)
class MatchResult:
    """The games of the player that was given first. It prints as the table of `spielzug match`.

    `standings` is what `spielzug match --json` prints, and `records` has each game as a journal does.
    """

    wins: int
    draws: int
    losses: int
    forfeits: int
    standings: dict[str, Any] = field(repr=False)
    records: list[dict[str, Any]] = field(repr=False)
    _table: str = field(repr=False)

    def __str__(self) -> str:
        return self._table.rstrip()


def match(
    game: str | ModuleType,
    a: str | Bot,
    b: str | Bot,
    *,
    games: int = 10,
    seed: int = 0,
    opening: int | str = 0,
    **rules: object,
) -> MatchResult:
    """Plays so many games, in which `a` and `b` take turns to begin.

    A player is the name of a built-in one, or a function from a view and a stone to a move. An illegal move loses
    that game, and an exception ends the match. `opening` is a number of random moves, or "balanced". `seed` fixes
    the openings and the built-in players; a function that uses `random`, or `choose`, needs `random.seed` too.
    """
    if not 1 <= games <= MAX_GAMES:
        raise ValueError(f"a match has 1 to {MAX_GAMES:,} games")
    names = [player_name(a), player_name(b)]
    if names[0] == names[1]:
        names[1] += " (2)"
    plan = {"names": names, "players": [a, b], "games": games, "seed": seed, "opening": str(opening), "rules": rules}
    table, standings_json, records = GAMES[name_of(game)].Board._match(plan)
    standings = json.loads(standings_json)
    first = standings["players"][0]
    return MatchResult(
        wins=first["wins"],
        draws=first["draws"],
        losses=first["losses"],
        forfeits=first["forfeits"],
        standings=standings,
        records=[json.loads(record) for record in records],
        _table=table,
    )


def player_name(player: str | Bot) -> str:
    if isinstance(player, str):
        return player
    if not callable(player):
        raise TypeError(f"a player is a name or a function, not {type(player).__name__}")
    return str(getattr(player, "__name__", type(player).__name__))
