"""The limits of `docs/limits.md`: input at each limit works, and input beyond it is refused with its cause.

    python3 tests/benches/sizes/limits.py target/release/spielzug [WORD]

Each run has 2 GiB of address space and a minute. With a word, only the cases whose names have it are run.
It needs Linux, GNU time and Poly/ML.
"""

import io
import itertools
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from capped import run

ROOT = Path(__file__).parents[3]
BOT = (ROOT / "protocol/bots/bot.sh").read_text()
KIB, MIB, GIB = 1 << 10, 1 << 20, 1 << 30
MAX_SECONDS = 60

CUP = "game = 'connect4'\nseed = 1\n"
TOURNAMENT = "tournament cup.toml --out out"
MATCH = "match connect4 random random --games 2"
GRADE = "grade connect4 class --out out"


@dataclass
class Huge:
    """A file that goes on with zeros after its `start`. These take no room on the disk."""

    size: int
    start: bytes = b""


@dataclass
class Case:
    name: str
    words: str
    # What the output must hold.
    expected: str
    files: dict[str, str | bytes | Huge] = field(default_factory=dict)


class Within(Case):
    """Input at a limit, which must work."""


def padded(text: str, size: int) -> str:
    return text + "\n" * (size - len(text.encode()))


def cup(terms: str = "", players: int = 2) -> dict[str, str | bytes | Huge]:
    entrants = "".join(f"p{number} = 'random'\n" for number in range(players))
    return {"cup.toml": f"{CUP}{terms}\n[players]\n{entrants}"}


def zipped(files: dict[str, str | bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def lines_and_files() -> Iterator[Case]:
    huge = Huge(8 * GIB)
    yield Within("a request of 64 KiB", "", "= spielzug", {"input": "hello".ljust(64 * KIB) + "\n"})
    yield Case("a request of 1 GiB", "", "too-long", {"input": Huge(GIB, b"x")})
    yield Within("a position of 64 KiB", "solve", "4453 -2", {"input": "4453".ljust(64 * KIB) + "\n"})
    yield Case("a position of 1 GiB", "solve", "longer than 64 KiB", {"input": Huge(GIB, b"4")})
    yield Within("a tournament file of 1 MiB", TOURNAMENT, "Winner", {"cup.toml": padded(str(cup()["cup.toml"]), MIB)})
    yield Case("a tournament file of 8 GiB", TOURNAMENT, "1 MiB", {"cup.toml": huge})
    new_souls = {"input": "new souls\n"}
    yield Within("content of 1 MiB", "--content c", "= content:", {"c": padded(content(), MIB), **new_souls})
    yield Case("content of 8 GiB", "--content c", "1 MiB", {"c": huge, **new_souls})
    yield Case("openings of 8 GiB", f"{MATCH} --openings o", "1 MiB", {"o": huge})
    yield Case("a save of 8 GiB", "play connect4 --save s", "1 MiB", {"s": huge})
    solution = padded((ROOT / "docs/contest/bots/vintage.sml").read_text(), MIB)
    against_sml = "match connect4 random sml:a.sml --games 2"
    yield Within("Standard ML of 1 MiB", against_sml, "2 games", {"a.sml": solution})
    yield Case("Standard ML of 8 GiB", against_sml, "1 MiB", {"a.sml": huge})
    yield Case("a journal line of 1 GiB", "replay j.jsonl", "2 MiB", {"j.jsonl": Huge(GIB, b"{")})
    judged = "match heap random random --judge 'cmd:sh judge.sh {}'"
    judge = {"judge.sh": (ROOT / "tests/bots/judge.sh").read_text()}
    yield Case("a judge's view of 70 kB", judged.format("long"), "60 KiB", judge)
    yield Case("a judge's endless reply", judged.format(""), "8192 KiB", {"judge.sh": "cat /dev/zero"})
    yield Case("a game without end", judged.format("endless"), "100000 moves", judge)
    search = {"input": "44\n"}
    yield Within("256 threads", "solve --no-book --threads 256", "44 1", search)
    yield Case("257 threads", "solve --threads 257", "256")
    yield Within("a table of 16 GiB", "solve --no-book --table 16384", "44 1", search)
    yield Case("a larger table", "solve --table 16385", "16384")


def contests() -> Iterator[Case]:
    yield Within("1,000 players", TOURNAMENT, "Winner", cup("format = 'swiss'", 1000))
    yield Case("1,001 players", TOURNAMENT, "2 to 1000", cup("", 1001))
    decided_soon = "match connect4 minimax:4 random --sprt 0,20 --games"
    yield Within("10,000,000 games", f"{decided_soon} 10000000", "Winner")
    yield Case("10,000,001 games", f"{decided_soon} 10000001", "10000000")
    yield Within("100 rounds", TOURNAMENT, "Winner", cup("format = 'swiss'\nrounds = 100", 120))
    yield Case("101 rounds", TOURNAMENT, "1 to 100", cup("format = 'swiss'\nrounds = 101", 120))
    yield Case("1,001 tasks for Slurm", f"{TOURNAMENT} --slurm 1001", "1..=1000")
    yield Within("12 random moves", f"{MATCH} --opening 12", "2 games")
    yield Case("13 random moves", f"{MATCH} --opening 13", "0 to 12")
    openings = ["".join(moves) + "\n" for moves in itertools.product("1234567", repeat=6)]
    yield Within("100,000 openings", f"{MATCH} --openings o", "2 games", {"o": "".join(openings[:100_000])})
    yield Case("100,001 openings", f"{MATCH} --openings o", "100000", {"o": "".join(openings[:100_001])})
    with_bot = "match connect4 random 'cmd:sh bot.sh' --games 2"
    most = "--move-time 1h --start-time 1h --reserve 1h --memory 1000000"
    yield Within("most time and memory", f"{with_bot} {most}", "2 games", {"bot.sh": BOT})
    for flag in ["--move-time", "--start-time", "--reserve"]:
        yield Case(f"{flag} of 61 minutes", f"{MATCH} {flag} 3660s", "1h")
    yield Case("more memory", f"{MATCH} --memory 1000001", "1000000")


def bots() -> Iterator[Case]:
    def doing(name: str, action: str, expected: str) -> Case:
        script = f"read -r _; echo '= bot 1'; read -r _; {action}; sleep 20"
        words = "match connect4 random 'cmd:sh bot.sh' --games 1 --confine --move-time 10s"
        return Case(name, words, expected, {"bot.sh": script})

    yield doing("endless debug output", "yes", "flood")
    yield doing("an endless line of a bot", "cat /dev/zero", "endless-line")
    yield doing("600 processes", "for _ in $(seq 600); do sleep 20 & done", "512")
    yield doing("3,000 temporary files", 'cd "$TMPDIR" && seq 3000 | xargs touch', "2000")
    yield doing("20 levels of folders", f'mkdir -p "$TMPDIR{"/d" * 20}"', "too deeply")


def hand_ins() -> Iterator[Case]:
    def students(count: int) -> dict[str, str | bytes | Huge]:
        return {f"class/s{number}/notes.txt": "" for number in range(count)}

    def with_bot(files: dict[str, str | bytes | Huge]) -> dict[str, str | bytes | Huge]:
        own = {f"class/ann/{name}": content for name, content in {"bot.sh": BOT, **files}.items()}
        return own | students(1)

    def nested(depth: int) -> bytes:
        """A submission with so many archives in it."""
        return zipped({"bot.sh": BOT} if depth == 0 else {"inner.zip": nested(depth - 1)})

    runs = "programs that run: 1"
    yield Within("1,000 students", GRADE, "submissions: 1000", students(1000))
    yield Case("1,001 students", GRADE, "limit is 1000", students(1001))
    for kind, count, expected in [(Within, 200_000, "submissions: 20"), (Case, 200_001, "200000")]:
        entries = zipped({f"s{number % 20}/{number}.txt": "" for number in range(count)})
        yield kind(f"an export of {count:,} entries", "grade connect4 e.zip --out out", expected, {"e.zip": entries})
    member = tarfile.TarInfo("ann/data.txt")
    member.size = 5 * GIB
    yield Case(
        "an export of 5 GiB", "grade connect4 e.tar --out out", "4 GiB", {"e.tar": Huge(6 * GIB, member.tobuf())}
    )
    yield Within("a submission of 256 MiB", GRADE, runs, with_bot({"data.txt": Huge(256 * MIB - len(BOT))}))
    yield Case("a submission of 8 GiB", GRADE, "256 MiB", with_bot({"data.txt": Huge(8 * GIB)}))
    yield Within("10,000 files", GRADE, runs, with_bot({f"{number}.txt": "" for number in range(9_999)}))
    yield Case("10,001 files", GRADE, "10000", with_bot({f"{number}.txt": "" for number in range(10_000)}))
    yield Within("4 archives within each other", GRADE, runs, {"class/ann.zip": nested(4), **students(1)})
    yield Case("5 archives within each other", GRADE, "within each other", {"class/ann.zip": nested(5), **students(1)})
    long_path = zipped({"bot.sh": BOT, "d/" * 30_000 + "a.txt": ""})
    yield Case("a path of 60 kB", GRADE, "1000 bytes", {"class/ann.zip": long_path, **students(1)})


def content(kinds: int = 1, fights: int = 1, skills: int = 1, name: str = "a", figure: int = 9) -> str:
    """Souls content with so many `kinds` of skills, of classes and of monsters."""
    known = [f"s{number}" for number in range(skills)]
    fighter = f"power = {figure}\nmax_health = {figure}\nskills = {known}\n"
    tables = [f"campaign = {[f'{name}0'] * fights}\n"]
    tables += [f"[[skill]]\nname = 's{n}'\nkind = 'physical'\npower_scaling = 1\n" for n in range(max(kinds, skills))]
    tables += [f"[[class]]\nname = 'c{n}'\n{fighter}" for n in range(kinds)]
    tables += [f"[[monster]]\nname = '{name}{n}'\n{fighter}" for n in range(kinds)]
    return "".join(tables)


def souls() -> Iterator[Case]:
    def played(name: str, text: str, expected: str) -> Case:
        kind = Within if expected == "1 game" else Case
        return kind(name, "match souls best best --games 1 --seed 1 --content c", expected, {"c": text})

    yield played("500 skills, classes and monsters", content(kinds=500), "1 game")
    yield played("501 of each", content(kinds=501), "1 to 500")
    yield played("100 fights with 9 skills", content(fights=100, skills=9), "1 game")
    yield played("101 fights", content(fights=101), "1 to 100")
    yield played("10 skills", content(skills=10), "1 to 9")
    yield played("a name of 40 characters, and figures of 100,000", content(name="a" * 39, figure=100_000), "1 game")
    yield played("a name of 41 characters", content(name="a" * 40), "1 to 40")
    yield played("a figure of 100,001", content(figure=100_001), "100000")
    yield played("a board of over 56 KiB", content(kinds=500, skills=9, name="a" * 37), "57344 fit")


def write(path: Path, content: str | bytes | Huge) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        if isinstance(content, Huge):
            file.write(content.start)
            file.truncate(content.size)
        else:
            file.write(content.encode() if isinstance(content, str) else content)


def passes(program: Path, case: Case) -> bool:
    with tempfile.TemporaryDirectory() as name:
        for path, content in case.files.items():
            write(Path(name) / path, content)
        result = run(program, case.words, Path(name), MAX_SECONDS)
    has_worked = result.code == 0 and "forfeits game" not in result.output
    # A refusal is told by its cause. It may be a reply, or cost one game or student, and so have exit code 0.
    has_not_crashed = result.code in (0, 1, 2)
    has_passed = (has_worked if isinstance(case, Within) else has_not_crashed) and case.expected in result.output
    print(f"{'ok' if has_passed else 'FAILED':6} {result.seconds:6.2f} s {result.peak_mib:5.0f} MiB  {case.name}")
    evidence = [line for line in result.output.splitlines() if case.expected in line or not has_passed]
    for line in evidence[: 1 if has_passed else 8]:
        print(f"{'':27}{line[:170]}", flush=True)
    return has_passed


def main(program: str, word: str = "") -> None:
    cases = itertools.chain(lines_and_files(), contests(), bots(), hand_ins(), souls())
    results = [passes(Path(program).resolve(), case) for case in cases if word in case.name]
    print(f"{sum(results)} of {len(results)} cases pass")
    sys.exit(not all(results))


if __name__ == "__main__":
    main(*sys.argv[1:])
