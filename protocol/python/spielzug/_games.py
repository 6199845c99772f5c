"""The list of games."""

from types import ModuleType

from . import battleship, connect_four, mastermind, souls

# By their names in the protocol.
GAMES: dict[str, ModuleType] = {
    "connect4": connect_four,
    "mastermind": mastermind,
    "battleship": battleship,
    "souls": souls,
}


def name_of(game: str | ModuleType) -> str:
    """The protocol's name for a game that is given by its name or as its module."""
    for name, module in GAMES.items():
        if game in (name, module):
            return name
    raise ValueError(f"there is no game {game!r}; the games are {', '.join(GAMES)}")
