"""A hand-in, a journal and a report at their usual size, and at ten times that.

    python3 tests/benches/sizes/growth.py target/release/spielzug

It needs Linux and GNU time.
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from capped import Run, run

BOT = (Path(__file__).parents[3] / "protocol/bots/bot.sh").read_text()
MAX_SECONDS = 600

# Prepares a folder for a size, and gives the commands to run there, each with its name.
Job = Callable[[Path, int], dict[str, str]]


def hand_in(folder: Path, students: int) -> dict[str, str]:
    (folder / "class").mkdir()
    for number in range(students):
        (folder / f"class/s{number}.sh").write_text(f"{BOT}\n# {number}\n")
    (folder / "plan.toml").write_text("seed = 1\nrounds = 6\nrules = { columns = 5, rows = 4 }")
    grade = "grade connect4 class --out out --plan plan.toml"
    return {"grade": grade, "grade again": grade}


def journal(_folder: Path, games: int) -> dict[str, str]:
    match = f"match connect4 random random --games {games} --seed 1 --out out"
    return {"play": match, "resume": match, "verify": "replay out"}


def report(folder: Path, players: int) -> dict[str, str]:
    entrants = "".join(f"p{number} = 'random'\n" for number in range(players))
    terms = "game = 'connect4'\nformat = 'swiss'\nrounds = 10\ngames = 10\nseed = 1"
    (folder / "cup.toml").write_text(f"{terms}\n[players]\n{entrants}")
    tournament = "tournament cup.toml --out out"
    return {"play": tournament, "write it again": tournament}


def measured(program: Path, job: Job, size: int) -> dict[str, Run]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        runs = {step: run(program, words, folder, MAX_SECONDS) for step, words in job(folder, size).items()}
    for result in runs.values():
        assert result.code == 0, result.output
    return runs


def main(program: Path) -> None:
    for job, size, unit in [(hand_in, 40, "students"), (journal, 20_000, "games"), (report, 40, "players")]:
        usual, large = measured(program, job, size), measured(program, job, 10 * size)
        for step, small in usual.items():
            big = large[step]
            print(
                f"{job.__name__}, {size} and {10 * size} {unit}, {step}: "
                f"{small.seconds:.2f} and {big.seconds:.2f} s ({big.seconds / small.seconds:.1f} times); "
                f"{small.peak_mib:.0f} and {big.peak_mib:.0f} MiB ({big.peak_mib / small.peak_mib:.1f} times)",
                flush=True,
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
