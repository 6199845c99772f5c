"""The environments, and the batch calls."""

import numpy as np
import pettingzoo.test
import pytest
from pettingzoo.classic import connect_four_v3
from spielzug import batch, battleship
from spielzug import connect_four as c4
from spielzug.pettingzoo import env

GAMES = ["connect4", "mastermind", "battleship", "souls"]


# The test warns of a dictionary as an observation, and of an empty board, except in PettingZoo's own games.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("game", GAMES)
def test_pettingzoo_accepts_the_environment(game):
    pettingzoo.test.api_test(env(game), num_cycles=1000)
    pettingzoo.test.seed_test(lambda: env(game))


def test_connect_four_goes_as_in_pettingzoos_own():
    ours, theirs, dice = env("connect4"), connect_four_v3.env(), np.random.default_rng(1)
    for _ in range(20):
        ours.reset(), theirs.reset()
        for agent in theirs.agent_iter():
            (seen, *result), (expected, *expected_result) = ours.last(), theirs.last()
            assert (ours.agent_selection, result) == (agent, expected_result)
            assert np.array_equal(seen["observation"], expected["observation"])
            has_ended = result[1]
            assert has_ended or np.array_equal(seen["action_mask"], expected["action_mask"])
            action = None if has_ended else dice.choice(np.flatnonzero(seen["action_mask"]))
            ours.step(action), theirs.step(action)


@pytest.mark.parametrize(
    "game, rules, secrets",
    [("mastermind", {}, ["1111", "2345"]), ("battleship", {"fleet": [2]}, ["A1h", "C3v"])],
)
def test_an_observation_does_not_depend_on_the_other_sides_secret(game, rules, secrets):
    def seen_after(secret):
        table = env(game, **rules)
        table.reset(seed=1)
        table.step(table.actions[secret])
        return table.observe("player_1")

    a, b = map(seen_after, secrets)
    assert a["action_mask"].any() and all(np.array_equal(a[key], b[key]) for key in a)


def test_the_planes_of_battleship():
    table = env(battleship, size=5, fleet=[2])
    table.reset()
    for move in ["B1h", "A2v", "A2", "E5", "B1"]:
        table.step(table.actions[move])
    marked = np.argwhere(table.observe("player_0")["observation"]).tolist()
    assert marked == [[0, 1, 0], [0, 1, 1], [0, 2, 0], [1, 0, 3], [4, 4, 2]]


@pytest.mark.parametrize("content", ["v1", "v2"])
def test_a_whole_run_of_souls_fits_the_spaces(content):
    table = env("souls", content=content)
    table.reset(seed=1)
    for agent in table.agent_iter():
        seen, _, has_ended, _, _ = table.last()
        assert table.observation_space(agent).contains(seen)
        view = table.view(agent)
        table.step(
            None if has_ended else table.actions[view.choose("best" if agent == "player_1" else "random", seed=0)]
        )
    assert view.winner == "hero"


def test_an_illegal_action_loses():
    table = env("battleship")
    with pytest.raises(AttributeError, match="call reset"):
        table.step(0)
    table.reset()
    with pytest.raises(ValueError, match="from 0 to 299"):
        table.step(-1)
    table.step(table.actions["A1"])
    assert table.rewards == {"player_0": -1, "player_1": 0} and all(table.terminations.values())


def test_a_step_on_many_boards():
    texts = ["start", "434343", "444444", "4343434", "start", "start"]
    boards = batch.to_array(texts)
    boards[5, 0, 0] = 1
    after, messages = batch.step(boards, np.array([4, 4, 4, 1, 2**40, 1]))
    assert messages.tolist() == [0, 1, 4, 6, 5, 7]
    assert batch.to_boards(after[:2]) == [c4.Board("4"), c4.Board("4343434")]
    assert np.array_equal(after[2:], boards[2:]) and not boards[0].any()


def test_many_boards_get_their_scores_in_order():
    texts = ["4453", "434343", "4343434", "444444"] * 3
    boards = batch.to_array(texts)
    assert batch.solve(boards, threads=3).tolist() == [-2, 18, batch.NO_SCORE, c4.Board("444444").solve()] * 3
    expected = [batch.NO_SCORE if score is None else score for score in c4.Board("444444").analyze()]
    assert batch.analyze(boards[2:4]).tolist() == [[batch.NO_SCORE] * 7, expected]
    assert batch.solve(boards[:0]).shape == (0,)


@pytest.mark.parametrize(
    "boards, cause",
    [
        (np.zeros((2, 42)), "reshape"),
        (np.zeros((1, 3, 7)), "rows"),
        (np.full((1, 6, 7), 257), "a cell is 0"),
        (batch.to_array(["start", "4"])[:, ::-1], r"boards\[1\]: .*impossible"),
    ],
)
def test_a_wrong_array_is_refused(boards, cause):
    with pytest.raises(ValueError, match=cause):
        batch.solve(boards)
