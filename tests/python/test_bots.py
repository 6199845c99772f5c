"""A function as a bot, and the program that comes with the package."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import spielzug
from spielzug import connect_four as c4

PROGRAM = Path(sys.executable).with_name("spielzug")


def first_move(view, stone):
    return view.legal_moves()[0]


@pytest.mark.parametrize("game", ["connect4", "mastermind", "battleship", "souls"])
def test_the_program_verifies_the_games_of_a_function(game, tmp_path):
    result = spielzug.match(game, first_move, "random", games=2)
    assert (result.wins + result.draws + result.losses, result.forfeits) == (2, 0)
    assert "first_move" in str(result)
    records = tmp_path / "games.jsonl"
    records.write_text("".join(json.dumps(record) + "\n" for record in result.records))
    assert "Verified: 2 games" in subprocess.check_output([PROGRAM, "replay", records], text=True)


def test_an_illegal_move_loses_and_an_exception_ends_the_match():
    for bot in (lambda view, stone: 9, lambda view, stone: None):
        assert spielzug.match(c4, bot, "random", games=4).forfeits == 4
    with pytest.raises(ZeroDivisionError):
        spielzug.match(c4, "random", lambda view, stone: 1 // 0, games=1000)
    with pytest.raises(ValueError, match="no game 'chess'"):
        spielzug.match("chess", "random", "random")


def test_a_match_follows_its_seed_its_rules_and_its_opening():
    def play(seed):
        return spielzug.match(c4, "minimax:2", "minimax:2", games=4, seed=seed, opening=2, columns=5).records

    assert play(1) == play(1) != play(2)
    assert len(play(1)[0]["legs"][0]["start"].split("/")[0]) == 5


@pytest.mark.parametrize("game", ["connect4", "mastermind", "battleship", "souls"])
def test_a_served_function_passes_the_check(game, tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text(f"""
import spielzug

def bot(view, stone):
    print("= thinking", end="")
    return view.choose("random")

spielzug.serve({game!r}, bot)
""")
    ran = subprocess.run([PROGRAM, "check", game, f"cmd:{sys.executable} {bot}"], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_a_served_function_answers_a_wrong_request_with_an_error(monkeypatch, capsys):
    views = ["xx red", "4343434 yellow", "4 red", "4", "4 yellow"]
    monkeypatch.setattr(sys, "stdin", [f"choose connect4 {view}\n" for view in views])
    spielzug.serve(c4, first_move)
    replies = [line.split()[1] for line in capsys.readouterr().out.splitlines()]
    assert replies == ["bad-board", "no-move", "no-move", "syntax", "1"]
