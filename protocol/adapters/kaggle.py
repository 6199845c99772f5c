"""Makes a bot of an unchanged Kaggle ConnectX agent: python3 kaggle.py AGENT.py"""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any


class Struct(dict[str, Any]):
    """Agents read both `observation.board` and `observation["board"]`."""

    def __init__(self, **entries: Any) -> None:
        super().__init__(entries)
        self.__dict__.update(entries)


def load(path: Path) -> Callable[..., Any]:
    """The last thing that the file defines and that can be called, as on Kaggle."""
    names: dict[str, Any] = {}
    sys.path.append(str(path.parent))
    exec(compile(path.read_bytes(), str(path), "exec"), names)
    functions: list[Callable[..., Any]] = [value for value in names.values() if callable(value)]
    if not functions:
        sys.exit(f"{path} defines no function")
    return functions[-1]


def choose(agent: Callable[..., Any], view: str, stone: str, options: dict[str, str]) -> str:
    rows = view.split("/")
    board = [".ry".index(cell) for row in rows for cell in row]
    seconds = int(options.get("ms", "2000")) / 1000
    reserve = int(options.get("reserve", "0")) / 1000
    observation = Struct(board=board, mark=1 if stone == "red" else 2, step=len(board) - board.count(0))
    observation = Struct(**observation, remainingOverageTime=reserve)
    configuration = Struct(rows=len(rows), columns=len(rows[0]), inarow=4, episodeSteps=1000, runTimeout=1200)
    configuration = Struct(**configuration, actTimeout=seconds, timeout=seconds, agentTimeout=60)
    wanted = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    column = agent(*[observation, configuration][:wanted])
    try:
        if int(column) == column:
            return f"= {int(column) + 1}"
    except (TypeError, ValueError, OverflowError):
        pass
    return f"? no-move the agent returned {column!a:.80}"


def main() -> None:
    # What the agent prints, even from C, goes to stderr, and so cannot pass for a reply.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    agent = load(Path(sys.argv[1]))
    for line in sys.stdin:
        words = line.split()
        if words == ["quit"]:
            break
        if words == ["hello"]:
            print("= kaggle 1", file=replies, flush=True)
        elif words[:1] == ["choose"]:
            options = {key: value for key, _, value in (word.partition("=") for word in words[4:])}
            print(choose(agent, words[2], words[3], options), file=replies, flush=True)


if __name__ == "__main__":
    main()
