"""The types that the package ships, and the examples of its manual."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import spielzug

MANUAL = Path(__file__).parents[2] / "docs/python.md"


def test_the_types_are_those_of_the_native_module(tmp_path):
    (tmp_path / "mypy.ini").write_text("[mypy-pettingzoo.*]\nfollow_untyped_imports = true\n")
    (tmp_path / "allowed.txt").write_text("spielzug._native.__all__\n")
    stubtest = [sys.executable, "-m", "mypy.stubtest", "--mypy-config-file", "mypy.ini"]
    ran = subprocess.run(
        [*stubtest, "--allowlist", "allowed.txt", "spielzug._native"], cwd=tmp_path, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stdout


def test_the_manuals_examples_hold():
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL.read_text(), re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, MANUAL.name, None, 0)
    for failed, attempted in (doctest.DocTestRunner().run(test), doctest.testmod(spielzug)):
        assert failed == 0 < attempted
