"""The Python package beside the packages that people use today, in one run.

    pip install '.[pettingzoo]' pygame open_spiel bitbully
    python3 tests/benches/python.py POSITIONS

POSITIONS is the folder with Pascal Pons's test sets. Each ratio is their time over ours: the median of some
rounds, in which the two take turns.
"""

import random
import statistics
import subprocess
import sys
import time
from itertools import product
from pathlib import Path

import numpy as np
import pyspiel
from pettingzoo.classic import connect_four_v3
from spielzug import batch
from spielzug import connect_four as c4
from spielzug.pettingzoo import env

ROUNDS = 7
# A set, and how many of its positions are solved.
SETS = [("middle-easy", 1000), ("middle-medium", 1000), ("begin-easy", 1000), ("begin-medium", 100)]


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def compare(title, count, ours, theirs, rounds=ROUNDS):
    """`ours` and `theirs` each do the same `count` things, and give the seconds for that."""
    times = [(ours(), theirs()) for _ in range(rounds)]
    ratio = statistics.median(other / own for own, other in times)
    own, other = (1e6 * statistics.median(side) / count for side in zip(*times, strict=True))
    print(f"{title:58} {own:10.2f} µs {other:10.2f} µs {ratio:6.1f}x", flush=True)


def random_games(count):
    dice, games = random.Random(1), []
    for _ in range(count):
        board, moves = c4.Board(), []
        while not board.is_over:
            moves.append(dice.choice(board.legal_moves()))
            board = board.play(moves[-1])
        games.append(moves)
    return games


def single_moves():
    games = random_games(5000)
    actions = [[column - 1 for column in moves] for moves in games]
    turns = [list(zip(list(c4.Stone) * 21, moves, strict=False)) for moves in games]
    count, start, game = sum(map(len, games)), c4.Board(), pyspiel.load_game("connect_four")

    def play():
        for moves in games:
            board = start
            for column in moves:
                board = board.play(column)

    def spielzug():
        for moves in turns:
            board = start
            for stone, column in moves:
                board, _, _ = c4.spielzug(board, stone, column)

    def apply_action():
        for moves in actions:
            state = game.new_initial_state()
            for action in moves:
                state.apply_action(action)

    compare("Board.play / OpenSpiel's apply_action", count, lambda: timed(play), lambda: timed(apply_action))
    compare("spielzug / OpenSpiel's apply_action", count, lambda: timed(spielzug), lambda: timed(apply_action))

    boards, columns = batch.to_array([c4.Board("4453")] * count), np.full(count, 4)
    step = lambda: batch.step(boards, columns)  # noqa: E731
    compare("batch.step / OpenSpiel's apply_action", count, lambda: timed(step), lambda: timed(apply_action))


def environment_games():
    count = 300

    def play(table, pick):
        for number in range(count):
            table.reset(seed=number if number == 0 else None)
            for agent in table.agent_iter():
                seen, _, has_ended, _, _ = table.last()
                table.step(None if has_ended else pick(table, agent, seen["action_mask"]))

    dice = random.Random(1)
    picks = {
        "random.choice": lambda table, agent, mask: dice.choice(mask.nonzero()[0]),
        "Space.sample": lambda table, agent, mask: table.action_space(agent).sample(mask),
    }
    ours, wrapped, bare = env("connect4"), connect_four_v3.env(), connect_four_v3.raw_env()
    for (name, pick), (kind, theirs) in product(picks.items(), [("env", wrapped), ("raw_env", bare)]):
        sides = [lambda table=table, pick=pick: timed(lambda: play(table, pick)) for table in (ours, theirs)]
        compare(f"a random game by {name} / connect_four_v3.{kind}", count, *sides)


# Each runs in a new process, so that no table outlasts a round. It reads lines of moves and a score.
SOLVERS = {
    "ours": "from spielzug.connect_four import Board\nsolve = lambda moves: Board(moves).solve(book=False)",
    "theirs": "import bitbully\nagent = bitbully.BitBully(opening_book=None)\n"
    "solve = lambda moves: agent.mtdf(bitbully.Board([int(move) - 1 for move in moves]))",
}
TIMING = """
import sys, time
lines = [line.split() for line in sys.stdin]
start = time.perf_counter()
assert all(solve(moves) == int(score) for moves, score in lines)
print(time.perf_counter() - start)
"""


def solving(positions):
    for name, count in SETS:
        lines = "\n".join((positions / f"{name}.txt").read_text().splitlines()[:count])

        def seconds(solver, lines=lines):
            return float(subprocess.check_output([sys.executable, "-c", solver + TIMING], input=lines, text=True))

        sides = [lambda solver=solver: seconds(solver) for solver in SOLVERS.values()]
        compare(f"solving {name} / bitbully", count, *sides, rounds=3)


print(f"{'':58} {'ours':>13} {'theirs':>13}   ratio")
single_moves()
environment_games()
solving(Path(sys.argv[1]))
