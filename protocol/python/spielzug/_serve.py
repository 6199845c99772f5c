"""A Python function as a bot that speaks the protocol."""

import sys
from contextlib import redirect_stdout
from types import ModuleType

from ._contest import Bot
from ._games import GAMES, name_of
from ._native import read_request, reply


def serve(game: str | ModuleType, bot: Bot) -> None:
    """Answers a referee on stdin and stdout with the moves of `bot`, until it says `quit`.

    What the bot prints goes to stderr, and so to the referee's log. An exception ends the program.
    """
    name = name_of(game)
    for line in sys.stdin:
        match read_request(line):
            case ["hello"]:
                print(f"= python 1 games={name}", flush=True)
            case ["choose", asked_game, view, stone]:
                print(choice(name, bot, asked_game, view, stone), flush=True)
            case ["error"]:
                print(reply(line), flush=True)
            case ["other"]:
                print("? unknown-command this bot answers hello, choose and quit", flush=True)
            case ["quit"]:
                print("=", flush=True)
                return


def choice(game: str, bot: Bot, asked_game: str, view: str, stone: str) -> str:
    """The reply to `choose`."""
    if asked_game.lower() != game:
        return f"? unknown-game this bot plays {game}"
    if not GAMES[game].Board._is_turn(view, stone):
        # The library has the right error for that.
        return reply(f"choose {game} {view} {stone}") or ""
    with redirect_stdout(sys.stderr):
        move = GAMES[game].Board._ask(bot, view, stone)
    return "? no-move the bot has returned no move" if move is None else f"= {move}"
