#!/usr/bin/env python3
"""A judge for OpenSpiel's two-player games in which one side moves at a time. It needs `pip install open_spiel`.

    spielzug match dots_and_boxes random 'cmd:python3 bot.py' --judge 'cmd:python3 openspiel.py'

`hello` lists the games, under OpenSpiel's names. Their parameters are the rules: `new dots_and_boxes num_rows=3`.
The player with the higher return wins, so a cooperative game such as `hanabi` is always drawn.

Stones  `first` is OpenSpiel's player 0, and `second` is player 1. In some games, such as chess, `second` begins.

Moves   OpenSpiel's action id plus 1.

Boards  rules:NAME:VALUE,.../seed:N/actions:A,A,...     such as  rules:winscore:20/seed:7/actions:1,4

        `rules` has the parameters that were given, sorted by name. `seed` is there only in a game with chance.
        `actions` is OpenSpiel's history, with the outcomes of chance in it, and each id plus 1. Both lists may
        be empty. Chance is drawn from the seed as soon as it is due, so a board never rests at a chance node.

Views   no secrets, no chance    exactly the board
        no secrets, but chance   the board without `/seed:N`
        secrets                  rules:.../information:TEXT     with the player's information state string
                                 rules:.../observation:TEXT     with its observation string, if the game has no
                                                                information state, or that is over 32 KiB

In VALUE and TEXT, each byte but letters, digits and `_.-` is written as %XX. `urllib.parse.unquote` reads that.
"""

import contextlib
import functools
import hashlib
import math
import os
import random
import re
import subprocess
import sys
from collections import OrderedDict
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import quote, unquote

# OpenSpiel prints from C++. So the replies get a copy of stdout, and all that is printed goes to stderr.
REPLIES = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="ascii", errors="backslashreplace")
os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

try:
    import pyspiel  # type: ignore[import-not-found, import-untyped, unused-ignore]
except ImportError as import_error:
    sys.exit(f"this judge needs OpenSpiel ({import_error}); install it with: pip install open_spiel")

# The package has no type annotations.
GameType = Any
Game = Any
State = Any

# Each rule's name, and its value as text.
Rules = tuple[tuple[str, str], ...]

STONES = ("first", "second")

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
CACHED_STATES = 4096

# Half of the protocol's longest line. That leaves room for the legal moves in a request to a bot.
MAX_INFORMATION = 32 * 1024

# With these parameters, a board could not be replayed: they name a file, or draw numbers outside the history.
UNREPLAYABLE_RULES = ("instances_file", "random_start_player")

WORKER_FLAG = "--worker"


class RequestError(Exception):
    """A request that has no answer. The text is the protocol's code, and then a reason for people."""


# Games and their rules

GAME_TYPES: dict[str, GameType] = {kind.short_name: kind for kind in pyspiel.registered_games()}


def obstacle(name: str) -> str | None:
    """Why this game is not on offer, or None if it is."""
    kind = GAME_TYPES.get(name)
    if kind is None:
        return "is no game of OpenSpiel; 'hello' lists the games"
    if not kind.min_num_players <= 2 <= kind.max_num_players:
        return "is not for two players"
    if kind.dynamics != pyspiel.GameType.Dynamics.SEQUENTIAL:
        return "has simultaneous moves"
    if not kind.default_loadable:
        return "is made from a file or from another game"
    if kind.chance_mode == pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC:
        return "samples its chance inside OpenSpiel, so its boards cannot be replayed"
    return None


def parameter(default: object, text: str) -> bool | int | float | str:
    """Reads `text` as a value of the same type as the parameter's `default`."""
    if isinstance(default, bool):
        if text.lower() not in ("yes", "no", "true", "false"):
            raise ValueError(f"{text!a} is not yes or no")
        return text.lower() in ("yes", "true")
    if isinstance(default, int):
        if not re.fullmatch(r"-?[0-9]{1,9}", text):
            raise ValueError(f"{text!a} is not a whole number of up to nine digits")
        return int(text)
    if isinstance(default, float):
        if not math.isfinite(float(text)):
            raise ValueError(f"{text!a} is not a finite number")
        return float(text)
    return text


def checked_rules(name: str, given: list[tuple[str, str]]) -> Rules:
    """The rules in OpenSpiel's spelling and in order. In the protocol, letter case does not matter."""
    defaults = GAME_TYPES[name].parameter_specification
    spelling = {key.lower(): key for key in defaults if key not in ("seed", *UNREPLAYABLE_RULES)}
    rules: dict[str, str] = {}
    for written, value in given:
        key = spelling.get(written.lower())
        if key is None:
            raise ValueError(f"unknown rule {written!a}; known are: {', '.join(spelling.values()) or 'none'}")
        if key in rules:
            raise ValueError(f"the rule {key} is given twice")
        rules[key] = value
    # A few games are for more players unless they are told otherwise.
    if defaults.get("players", 2) > 2:
        rules.setdefault("players", "2")
    return tuple(sorted(rules.items()))


@functools.lru_cache(maxsize=64)
def load(name: str, rules: Rules) -> Game:
    defaults = GAME_TYPES[name].parameter_specification
    game = pyspiel.load_game(name, {key: parameter(defaults[key], text) for key, text in rules})
    if game.num_players() != 2:
        raise ValueError(f"these rules are for {game.num_players()} players, and not for two")
    return game


@functools.lru_cache(maxsize=64)
def has_chance(name: str, rules: Rules) -> bool:
    game = load(name, rules)
    is_declared = game.get_type().chance_mode != pyspiel.GameType.ChanceMode.DETERMINISTIC
    # Chess960 calls itself deterministic, but draws its first position.
    return bool(is_declared or game.new_initial_state().is_chance_node())


def has_secrets(game: Game) -> bool:
    return bool(game.get_type().information != pyspiel.GameType.Information.PERFECT_INFORMATION)


# Boards and views as text


@dataclass(frozen=True)
class Board:
    """All that is needed to rebuild a state of OpenSpiel."""

    name: str
    rules: Rules
    seed: int | None
    actions: tuple[int, ...]


def encode(text: str) -> str:
    # `quote` never touches the tilde, which a board may not contain.
    return quote(text, safe="").replace("~", "%7E")


def write_rules(rules: Rules) -> str:
    return "rules:" + ",".join(f"{key}:{encode(value)}" for key, value in rules)


def write_board(board: Board) -> str:
    seed = "" if board.seed is None else f"/seed:{board.seed}"
    actions = ",".join(str(action + 1) for action in board.actions)
    return f"{write_rules(board.rules)}{seed}/actions:{actions}"


def read_seed(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text) or int(text) >= SEEDS:
        raise ValueError(f"a seed is a whole number from 0 to {SEEDS - 1}")
    return int(text)


def read_action(word: str) -> int | None:
    """The action id of a move, or None if the word is no number."""
    return int(word) - 1 if re.fullmatch(r"[0-9]{1,18}", word) else None


def items(text: str) -> list[str]:
    return text.split(",") if text else []


def read_board(name: str, text: str) -> Board:
    parts = re.fullmatch(r"rules:([^/]*)(?:/seed:([0-9]+))?/actions:((?:[0-9]+(?:,[0-9]+)*)?)", text, re.IGNORECASE)
    if parts is None:
        raise ValueError("expected a board as 'new' writes it")
    rules_text, seed_text, actions_text = parts.groups()
    pairs = [rule.partition(":") for rule in items(rules_text)]
    rules = checked_rules(name, [(key, unquote(value)) for key, _, value in pairs])
    seed = None if seed_text is None else read_seed(seed_text)
    if has_chance(name, rules) != (seed is not None):
        raise ValueError("a board has a seed if, and only if, its game has chance")
    return Board(name, rules, seed, tuple(int(number) - 1 for number in items(actions_text)))


def write_view(board: Board, state: State, player: int) -> str:
    game = load(board.name, board.rules)
    if not has_secrets(game):
        return write_board(replace(board, seed=None))
    kind = game.get_type()
    if kind.provides_information_state_string:
        information = encode(state.information_state_string(player))
        if len(information) <= MAX_INFORMATION or not kind.provides_observation_string:
            return f"{write_rules(board.rules)}/information:{information}"
    return f"{write_rules(board.rules)}/observation:{encode(state.observation_string(player))}"


# States

# The states of the boards that were used last. It saves time, and changes no answer: a state in it is never modified.
STATES: OrderedDict[Board, State] = OrderedDict()


def remember(board: Board, state: State) -> None:
    STATES[board] = state
    STATES.move_to_end(board)
    if len(STATES) > CACHED_STATES:
        STATES.popitem(last=False)


def replay(board: Board) -> State:
    state = load(board.name, board.rules).new_initial_state()
    for number, action in enumerate(board.actions, start=1):
        # OpenSpiel does not check this itself.
        if state.is_terminal() or action not in state.legal_actions():
            raise ValueError(f"action number {number} is not legal")
        state.apply_action(action)
    if state.is_chance_node():
        raise ValueError("the outcome of a chance node is missing")
    return state


def state_of(board: Board) -> State:
    state = STATES[board] if board in STATES else replay(board)
    remember(board, state)
    return state


def draw_outcome(state: State, seed: int | None, place: int) -> int:
    """The outcome of the chance node at this `place` in the history. A hash hides the seed and the later draws."""
    digest = hashlib.sha256(f"{seed} {place}".encode()).digest()
    point = int.from_bytes(digest[:8], "big") / 2**64
    outcomes: list[tuple[int, float]] = state.chance_outcomes()
    for outcome, probability in outcomes:
        point -= probability
        if point < 0:
            return outcome
    # Rounding can leave the sum of the probabilities just below 1.
    return outcomes[-1][0]


def resolve_chance(board: Board, state: State) -> Board:
    """Plays the chance nodes that are due on `state`, which belongs to `board`. Returns the board after them."""
    actions = list(board.actions)
    while state.is_chance_node():
        outcome = draw_outcome(state, board.seed, len(actions))
        state.apply_action(outcome)
        actions.append(outcome)
    after = replace(board, actions=tuple(actions))
    remember(after, state)
    return after


def winner(state: State) -> int | None:
    """The player who has won a finished game, or None for a draw."""
    first, second = state.returns()
    if first == second:
        return None
    return 0 if first > second else 1


# Requests


def new(name: str, options: list[str]) -> str:
    pairs = [option.partition("=") for option in options]
    seeds = [read_seed(value) for key, _, value in pairs if key.lower() == "seed"]
    if len(seeds) > 1:
        raise ValueError("the seed is given twice")
    seed = seeds[0] if seeds else random.randrange(SEEDS)
    rules = checked_rules(name, [(key, value) for key, _, value in pairs if key.lower() != "seed"])
    board = Board(name, rules, seed if has_chance(name, rules) else None, actions=())
    state = load(name, rules).new_initial_state()
    board = resolve_chance(board, state)
    if not state.is_terminal() and not state.legal_actions():
        raise ValueError("these rules leave no first move")
    return write_board(board)


def status(state: State) -> str:
    if not state.is_terminal():
        return f"turn {STONES[state.current_player()]}"
    player = winner(state)
    return "draw" if player is None else f"won {STONES[player]}"


def moves(state: State) -> str:
    return "" if state.is_terminal() else " ".join(str(action + 1) for action in state.legal_actions())


def message(state: State, player: int) -> int:
    if not state.is_terminal():
        return GOES_ON
    if winner(state) is None:
        return DRAW
    return WON if winner(state) == player else LOST


def spielzug(board: Board, state: State, player: int, word: str) -> str:
    """The reply `BOARD MOVE MESSAGE`. A judge has no player of its own, so it refuses the move 0."""
    if state.is_terminal():
        return f"{write_board(board)} 0 {message(state, player)}"
    if state.current_player() != player:
        return f"{write_board(board)} 0 {NOT_YOUR_TURN}"
    action = read_action(word)
    if action is None or action not in state.legal_actions():
        exists = action is not None and 0 <= action < state.num_distinct_actions()
        return f"{write_board(board)} 0 {USED_UP if exists else NO_SUCH_MOVE}"
    next_state = state.child(action)
    next_board = resolve_chance(replace(board, actions=(*board.actions, action)), next_state)
    return f"{write_board(next_board)} {action + 1} {message(next_state, player)}"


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
        return "openspiel-judge 1 games=" + ",".join(name for name in sorted(GAME_TYPES) if obstacle(name) is None)

    name = arguments[0].lower()
    if (reason := obstacle(name)) is not None:
        raise RequestError(f"unknown-game {name!a} {reason}")
    if command == "new":
        return new(name, options)

    board = read_board(name, arguments[1])
    state = state_of(board)
    if command == "status":
        return status(state)
    if command == "moves":
        return moves(state)

    if arguments[2].lower() not in STONES:
        raise RequestError("syntax a stone is first or second")
    player = STONES.index(arguments[2].lower())
    if command == "view":
        return write_view(board, state, player)
    return spielzug(board, state, player, arguments[3])


def failure(command: str, reason: str) -> str:
    """The reply to a request whose rules or board cannot be played."""
    code = "bad-option" if command == "new" else "bad-board"
    return " ".join(["?", code, *reason.split()])


def reply_to(command: str, words: list[str]) -> str:
    try:
        return f"= {answer(command, words)}".rstrip()
    except RequestError as error:
        return f"? {error}"
    except Exception as error:  # Beside our own ValueError, C++ may throw anything.
        return failure(command, str(error))


# Some parameters crash OpenSpiel's C++ code, as `connect_four rows=0` does. So the requests are answered by a worker
# process, which is started anew after a crash.


def work() -> None:
    """The worker: answers each line that `serve` passes on."""
    with open(sys.stdin.fileno(), encoding="utf-8") as requests:
        for line in requests:
            command, *words = line.split()
            print(reply_to(command, words), file=REPLIES, flush=True)


class Worker:
    """This program once more, as a process of its own. It ends when its input does."""

    def __init__(self) -> None:
        command = [sys.executable, __file__, WORKER_FLAG]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def ask(self, words: list[str]) -> str | None:
        """The reply, or None if the worker has crashed."""
        assert self.process.stdout is not None
        try:
            print(*words, file=self.process.stdin, flush=True)
        except OSError:
            return None
        reply: str = self.process.stdout.readline()
        return reply.rstrip() if reply.endswith("\n") else None

    def close(self) -> None:
        self.process.communicate()


def serve() -> None:
    worker = Worker()
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace") as requests:
        for line in requests:
            words = line.split()
            if not words or words[0].startswith("#"):
                continue
            command = words[0].lower()
            reply = worker.ask([command, *words[1:]])
            if reply is None:
                reply = failure(command, "OpenSpiel has crashed on this request")
                worker.close()
                worker = Worker()
            print(reply, file=REPLIES, flush=True)
            if command == "quit" and reply == "=":
                break
    worker.close()


if __name__ == "__main__":
    # If nobody reads the replies any more, the work is done.
    with contextlib.suppress(BrokenPipeError), REPLIES:
        if sys.argv[1:] == [WORKER_FLAG]:
            work()
        else:
            serve()
