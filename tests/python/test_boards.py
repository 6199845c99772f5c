"""Boards, views, moves and searches, in all four games."""

import copy
import pickle
import random
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import spielzug
from spielzug import Message, battleship, mastermind, souls
from spielzug import connect_four as c4

GAMES = {"connect4": c4, "mastermind": mastermind, "battleship": battleship, "souls": souls}


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_goes_as_in_the_protocol(name):
    game = GAMES[name]
    board = game.Board(seed=3)
    assert spielzug.reply(f"new {name} seed=3") == f"= {board}"
    while not board.is_over:
        stone, view = board.turn, board.view(board.turn)
        assert isinstance(stone, game.Stone) and isinstance(view, game.View)
        assert spielzug.reply(f"view {name} {board} {stone}") == f"= {view}"
        move = view.choose("random", seed=5)
        assert move in view.legal_moves() and view.legal_moves() == board.legal_moves()
        after, played, message = game.spielzug(board, stone, move)
        line = spielzug.reply(f"spielzug {name} {board} {stone} {move}")
        assert line.split()[:4] == ["=", str(after), str(played), str(message.value)]
        assert after == board.play(move) != board
        board = after
    assert spielzug.reply(f"status {name} {board}").startswith(f"= won {board.winner}")
    assert game.spielzug(board, board.winner, None)[2] is Message.WON
    with pytest.raises(spielzug.IllegalMoveError, match="the game is over"):
        board.choose()


@pytest.mark.parametrize("game", GAMES.values())
def test_boards_and_views_are_values(game):
    first = game.Board(seed=1)
    board = first.play(first.choose("random"))
    for value in (board, board.view(board.turn)):
        twins = [pickle.loads(pickle.dumps(value)), copy.deepcopy(value), eval(repr(value), vars(game))]
        assert {value, *twins} == {value} and value != str(value)
        with pytest.raises(AttributeError):
            value.turn = None
    assert ElementTree.fromstring(board._repr_html_()).tag in ("svg", "pre")
    assert pickle.loads(pickle.dumps(game.spielzug)) is game.spielzug


def test_the_one_function():
    board, column, message = c4.spielzug(c4.Board(), c4.Stone.RED, 0)
    assert (board, column, message) == (c4.Board("4"), 4, 0)
    assert c4.spielzug(board, "yellow", np.int64(4))[0] == c4.Board("44\n")
    for stone, move, refusal in [("red", 1, 6), ("yellow", 8, 5), ("yellow", -1, 5), ("yellow", 10**30, 5)]:
        assert c4.spielzug(board, stone, move) == (board, 0, refusal)
    board = mastermind.Board().play(2453)
    assert mastermind.spielzug(board, mastermind.Stone.BREAKER, "19") == (board, None, Message.NO_SUCH_MOVE)


@pytest.mark.parametrize(
    "mistake, kind, cause",
    [
        (lambda: c4.Board("444444").play(4), spielzug.IllegalMoveError, "Column 4 is full"),
        (lambda: c4.Board().play(0), spielzug.IllegalMoveError, "the first column or skill is 1"),
        (lambda: c4.Board().play(4.0), TypeError, "not float"),
        (lambda: c4.Board().play(True), TypeError, "not bool"),
        (lambda: battleship.Board().play("B3"), spielzug.IllegalMoveError, "not among the legal_moves"),
        (lambda: c4.Board().solve(threads=0), ValueError, "from 1 to 256"),
        (lambda: c4.Board(colums=9), ValueError, "colums"),
        (lambda: c4.Board("44", rows=7), TypeError, "holds its rules"),
        (lambda: c4.Board("rrrr/..../..../...."), ValueError, "impossible"),
        (lambda: c4.Board().view(souls.Stone.HERO), ValueError, "hero"),
        (lambda: c4.Board().choose("clever"), ValueError, "clever"),
        (lambda: c4.Board(columns=12, rows=9).solve(ms=10), spielzug.OutOfReachError, "within the time"),
        (lambda: c4.Board().review(9), spielzug.IllegalMoveError, "9"),
        (lambda: spielzug.reply("hello\nhello"), ValueError, "one line"),
    ],
)
def test_a_mistake_is_named(mistake, kind, cause):
    with pytest.raises(kind, match=cause):
        mistake()


def test_a_view_has_what_its_side_knows_and_no_more():
    view = mastermind.Board(colors=3, pins=2).play("12").play("21").view("breaker")
    assert (view.rows(), view.possible_codes(), "12" in str(view)[6:]) == ([("21", 0, 2)], ["12"], False)

    board = battleship.Board(size=5, fleet=[2], extra_shot=False).play("A1h").play("B2v").play("B2")
    assert board.view("first").ships("first") == [["A1", "B1"]] and board.view("first").ships("second") == []
    assert board.view("first").shots_at("second") == [("B2", "hit", 0)] and board.turn == "second"

    view = souls.Board(class_="sorcerer").play(1).view("hero")
    assert view.hero.name == "Sorcerer" and view.intent == view.monster.skills[0]


def test_a_player_hides_another_secret_each_time_unless_it_gets_a_seed():
    view = mastermind.Board().view("maker")
    random.seed(1)
    assert len({view.choose() for _ in range(5)}) > 1 == len({view.choose(seed=3) for _ in range(5)})


def test_souls_takes_content_of_ones_own():
    content = souls.read_content((Path(__file__).parents[1] / "v1/content.toml").read_text())
    view = souls.Board(content=content).view("hero")
    assert view.hero.name == "Baker"
    assert (view.turn_number, view.riposte, view.rage) == (1, 0, 0)


def test_the_solver_and_the_review():
    board = c4.Board("4453")
    assert board.solve() == max(board.analyze()) == -2
    assert board.cells()[5] == [0, 0, 2, 1, 1, 0, 0]
    review = c4.Board("434343").review(1)
    assert (review.verdict, review.best, review.loss, review.is_estimate) == ("blunder", 4, 36, False)
    assert not mastermind.Board().review("1111").is_judged


def test_other_threads_run_during_a_search():
    def search():
        with pytest.raises(spielzug.OutOfReachError):
            c4.Board(columns=12, rows=9).solve(ms=1000)

    searcher = threading.Thread(target=search)
    searcher.start()
    turns = 0
    while searcher.is_alive():
        time.sleep(0.01)
        turns += 1
    assert turns > 10


@pytest.mark.parametrize(
    "endless",
    [
        "wide.solve(ms=10**9, threads=2)",
        "[*map(spielzug.connect_four.Board.choose, [wide] * 1000, ['minimax:12'] * 1000)]",
        "wide.review(1, ms=10**9)",
        "spielzug.match('battleship', 'best', 'best', games=2000)",
        "spielzug.reply(f'analyze connect4 {wide} ms=99999999')",
        "spielzug.match('connect4', 'minimax:12', 'minimax:12', columns=12, rows=9)",
        "batch.solve(batch.to_array([wide] * 1000))",
    ],
)
def test_ctrl_c_stops_a_search(endless):
    start = "import spielzug; from spielzug import batch; wide = spielzug.connect_four.Board(columns=12, rows=9)"
    # A shell's background job ignores the signal, and Python would then set no handler.
    handler = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    script = f"{start}; {handler}; print(flush=True); {endless}"
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as python:
        try:
            python.stdout.readline()
            time.sleep(0.3)
            python.send_signal(signal.SIGINT)
            assert python.communicate(timeout=8)[1].endswith(b"KeyboardInterrupt\n")
        finally:
            python.kill()
