#!/usr/bin/env python3
"""A starter judge, which knows the rules of tic-tac-toe. Copy it, and replace part 1 with your own game.

    spielzug match tictactoe random 'cmd:python3 bot.py' --judge 'cmd:python3 starter.py'

A judge remembers nothing between two requests. So the text of a board must hold all that matters later:
the position and, if your game has them, its rules and its seed.

Boards, views, stones and moves are single words, made of ASCII letters, digits and . / , : + - _ % @
A move is never 0, and has no comma.
"""

import contextlib
import random
import re
import sys

# Part 1: the game. Replace it with yours.

GAME = "tictactoe"
STONES = ("x", "o")

# The rules that `new` accepts, with their defaults, such as {"size": "3"}. Write their names in lower case.
RULES: dict[str, str] = {}

# The nine cells, row by row: each is "x", "o" or ".". Any other type will do for your game.
Board = str

# A move is the number of a cell:  1 2 3
#                                  4 5 6
#                                  7 8 9
CELLS = ("1", "2", "3", "4", "5", "6", "7", "8", "9")
LINES = ((1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7))


def start(rules: dict[str, str], seed: int) -> Board:
    """The first board. Raise ValueError if a rule has a bad value. Draw all chance from the seed."""
    return "." * 9


def status(board: Board) -> str:
    """One of `turn STONE`, `won STONE` and `draw`."""
    for stone in STONES:
        if has_line(board, stone):
            return f"won {stone}"
    if "." not in board:
        return "draw"
    return "turn x" if board.count("x") == board.count("o") else "turn o"


def moves(board: Board, stone: str) -> list[str]:
    """The legal moves of `stone`, whose turn it is. There must be at least one."""
    return [move for move in CELLS if board[int(move) - 1] == "."]


def is_used_up(board: Board, move: str) -> bool:
    """Whether a move that is not legal exists at all. This only chooses between the messages 4 and 5."""
    return move in CELLS


def play(board: Board, stone: str, move: str) -> Board:
    """The board after a legal move."""
    index = int(move) - 1
    return board[:index] + stone + board[index + 1 :]


def view(board: Board, stone: str) -> str:
    """What `stone` may know: never a secret, and never the seed. Without these, it is exactly the board's text."""
    return write_board(board)


def write_board(board: Board) -> str:
    """The board as one word, such as `x.o/.x./...`."""
    return f"{board[0:3]}/{board[3:6]}/{board[6:9]}"


def read_board(text: str) -> Board:
    """Reads what `write_board` writes. Raise ValueError if it is no board, or an impossible one."""
    if not re.fullmatch(r"[xo.]{3}/[xo.]{3}/[xo.]{3}", text.lower()):
        raise ValueError("expected three rows of x, o and '.', as in x.o/.x./...")
    board = text.lower().replace("/", "")
    lead = board.count("x") - board.count("o")
    if lead not in (0, 1):
        raise ValueError("x begins, and the sides take turns")
    if has_line(board, "x" if lead == 0 else "o"):
        raise ValueError("a move was made after the game had ended")
    return board


def has_line(board: Board, stone: str) -> bool:
    return any(all(board[cell - 1] == stone for cell in line) for line in LINES)


# Part 2: the line protocol. It is the same for every game, and needs no change.

# The arguments of each command. Options of the form key=value may follow them.
COMMANDS = {
    "hello": [],
    "new": ["GAME"],
    "status": ["GAME", "BOARD"],
    "moves": ["GAME", "BOARD"],
    "view": ["GAME", "BOARD", "STONE"],
    "spielzug": ["GAME", "BOARD", "STONE", "MOVE"],
    "quit": [],
}

# The messages, which speak to the stone that wants to move.
GOES_ON, WON, LOST, DRAW, USED_UP, NO_SUCH_MOVE, NOT_YOUR_TURN = range(7)

SEEDS = 2**64


class RequestError(Exception):
    """A request that has no answer. The text is the protocol's code, and then a reason for people."""


def find(word: str, known: list[str] | tuple[str, ...]) -> str | None:
    """The known word that is meant. In the protocol, letter case does not matter."""
    return next((other for other in known if other.lower() == word.lower()), None)


def mover(board: Board) -> str | None:
    """The stone whose turn it is, or None if the game is over."""
    state, _, stone = status(board).partition(" ")
    return stone if state == "turn" else None


def message(board: Board, stone: str) -> int:
    if mover(board) is not None:
        return GOES_ON
    if status(board) == "draw":
        return DRAW
    return WON if status(board) == f"won {stone}" else LOST


def new(options: list[str]) -> str:
    given: dict[str, str] = {}
    for option in options:
        key, _, value = option.partition("=")
        key = key.lower()
        if key in given or key not in ["seed", *RULES]:
            raise RequestError(f"bad-option the rule {key!a} is unknown, or is given twice")
        given[key] = value
    seed = given.pop("seed", str(random.randrange(SEEDS)))
    if not re.fullmatch(r"[0-9]{1,20}", seed) or int(seed) >= SEEDS:
        raise RequestError(f"bad-option a seed is a whole number from 0 to {SEEDS - 1}")
    try:
        return write_board(start(RULES | given, int(seed)))
    except ValueError as error:
        raise RequestError(f"bad-option {error}") from None


def spielzug(board: Board, stone: str, word: str) -> str:
    """The reply `BOARD MOVE MESSAGE`. A judge has no player of its own, so it refuses the move 0."""
    unchanged = f"{write_board(board)} 0"
    if mover(board) is None:
        return f"{unchanged} {message(board, stone)}"
    if mover(board) != stone:
        return f"{unchanged} {NOT_YOUR_TURN}"
    move = find(word, moves(board, stone))
    if move is None:
        return f"{unchanged} {USED_UP if is_used_up(board, word) else NO_SUCH_MOVE}"
    after = play(board, stone, move)
    return f"{write_board(after)} {move} {message(after, stone)}"


def answer(command: str, words: list[str]) -> str:
    """What follows the `=` of the reply."""
    if command not in COMMANDS:
        raise RequestError(f"unknown-command {command!a} is no command of a judge")
    count = len(COMMANDS[command])
    arguments, options = words[:count], words[count:]
    if len(arguments) < count or not all("=" in option for option in options):
        raise RequestError(" ".join(["syntax expected:", command, *COMMANDS[command]]))
    if command == "quit":
        return ""
    if command == "hello":
        return f"starter-judge 1 games={GAME}"

    if arguments[0].lower() != GAME.lower():
        raise RequestError(f"unknown-game this judge knows only {GAME}")
    if command == "new":
        return new(options)

    try:
        board = read_board(arguments[1])
    except ValueError as error:
        raise RequestError(f"bad-board {error}") from None
    if command == "status":
        return status(board)
    if command == "moves":
        stone = mover(board)
        return "" if stone is None else " ".join(moves(board, stone))

    stone = find(arguments[2], STONES)
    if stone is None:
        raise RequestError(f"syntax a stone is {' or '.join(STONES)}")
    if command == "view":
        return view(board, stone)
    return spielzug(board, stone, arguments[3])


def main() -> None:
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace") as requests:
        for line in requests:
            words = line.split()
            if not words or words[0].startswith("#"):
                continue
            command = words[0].lower()
            try:
                reply = f"= {answer(command, words[1:])}".rstrip()
            except RequestError as error:
                reply = f"? {error}"
            print(reply, flush=True)  # Without flush, the referee never sees the reply.
            if command == "quit" and reply == "=":
                break


if __name__ == "__main__":
    # If nobody reads the replies any more, the work is done. Closing here keeps Python from complaining later.
    with contextlib.suppress(BrokenPipeError), contextlib.closing(sys.stdout):
        main()
