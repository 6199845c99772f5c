#!/usr/bin/env python3
"""A starter bot for all four games. Make `choose` cleverer.

spielzug check connect4 'cmd:python3 bot.py'
"""

import random
import sys


def choose(game: str, view: str, stone: str, legal: list[str]) -> str:
    """The move. `view.split("/")` gives the rows of a Connect Four board, and the parts of the others."""
    # Seeded by the position, so that a contest can be played again with the same games.
    dice = random.Random(view + stone)
    if legal:
        return dice.choice(legal)
    # Only a large Mastermind game has too many moves to list. Its view begins like 6x9x12.
    pins, colors, _ = map(int, view.split("/")[0].split("x"))
    return "".join(str(dice.randint(1, colors)) for _ in range(pins))


for line in sys.stdin:
    command, *words = line.split() or [""]
    if command == "hello":
        print("= starter-python 1", flush=True)  # Without flush, the referee never sees the reply.
    elif command == "choose":
        game, view, stone, *rest = words
        options = {key: value for key, _, value in (word.partition("=") for word in rest)}
        legal = options["legal"].split(",") if "legal" in options else []
        print("=", choose(game, view, stone, legal), flush=True)
    elif command == "quit":
        break
