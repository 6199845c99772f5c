"""Makes a bot of an unchanged Kaggle ConnectX agent: python3 kaggle.py AGENT.py

Beside the protocol, it answers `warnings` with a word for each thing that has worked here and would not on Kaggle.
"""

import sys

# The current folder may hold a rival's `random.py`, so it must not come before Python's own modules.
sys.path.append(sys.path.pop(0))

import ast
import builtins
import math
import os
import time
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any

# Where Kaggle unpacks a submission.tar.gz, and the seconds that it gives for a move and as a reserve.
KAGGLE_FOLDER = "/kaggle_simulations/agent"
KAGGLE_MOVE_TIME = 2
KAGGLE_RESERVE = 60


class Struct(dict[str, Any]):
    """Agents use both `observation.board` and `observation["board"]`."""

    def __init__(self, **entries: Any) -> None:
        super().__init__(entries)
        self.__dict__.update(entries)

    def __setattr__(self, name: str, value: Any) -> None:
        self.__dict__[name] = self[name] = value


def seconds(milliseconds: str) -> float:
    """A whole number where it can be, as on Kaggle, so that `range(config.actTimeout)` works."""
    whole, rest = divmod(int(milliseconds), 1000)
    return int(milliseconds) / 1000 if rest else whole


def takes_observation(function: Callable[..., Any]) -> bool:
    """Whether its first parameter has a name that agents use."""
    code = getattr(function, "__code__", None)
    return isinstance(code, CodeType) and code.co_argcount > 0 and code.co_varnames[0] in ("obs", "observation")


class Agent:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.folder = str(path.parent)
        self.warnings: dict[str, str] = {}
        self.overage = 0.0
        self.redirect_imports()
        self.watch_files()
        functions = self.load()
        # The last thing that the file defines and that can be called is the agent, as on Kaggle.
        self.function = functions[-1]
        self.arguments = self.function.__code__.co_argcount if hasattr(self.function, "__code__") else 2
        self.is_likely = self.arguments == 2 or any(takes_observation(function) for function in functions)
        self.modules_at_start = self.own_modules()

    def compiled(self, source: bytes, name: str) -> CodeType:
        """With the agent's real folder in the place of Kaggle's, in each string."""
        tree = ast.parse(source, name)
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                node.value = node.value.replace(KAGGLE_FOLDER, self.folder)
        return compile(tree, name, "exec", dont_inherit=True)

    def redirect_imports(self) -> None:
        usual = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> Any:
            if loader.path.startswith(self.folder + os.sep):
                source = loader.get_data(loader.path)
                if KAGGLE_FOLDER.encode() in source:
                    return self.compiled(source, loader.path)
            return usual(loader, name)

        SourceFileLoader.get_code = get_code  # type: ignore[assignment]

    def watch_files(self) -> None:
        usual = builtins.open

        def watched(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
            opened = usual(file, mode, *arguments, **options)
            if isinstance(file, (str, Path)) and not os.path.isabs(file) and "r" in mode:
                self.warnings["relative-path"] = str(file)
            return opened

        builtins.open = watched

    def load(self) -> list[Callable[..., Any]]:
        """All that the file defines and that can be called."""
        names: dict[str, Any] = {}
        sys.path.append(self.folder)
        exec(self.compiled(self.path.read_bytes(), str(self.path)), names)
        functions: list[Callable[..., Any]] = [value for value in names.values() if callable(value)]
        if not functions:
            sys.exit(f"{self.path} defines no function")
        return functions

    def own_modules(self) -> set[str]:
        """Those that were imported from the agent's folder."""
        places = {name: vars(module).get("__file__") for name, module in sys.modules.items() if module}
        return {
            name
            for name, place in places.items()
            if place in (os.path.join(self.folder, f"{name}.py"), os.path.join(self.folder, name, "__init__.py"))
        }

    def choose(self, view: str, stone: str, options: dict[str, str]) -> str:
        rows = view.split("/")
        board = [".ry".index(cell) for row in rows for cell in row]
        move_time = seconds(options.get("ms", "2000"))
        observation = Struct(
            remainingOverageTime=seconds(options.get("reserve", "0")),
            step=len(board) - board.count(0),
            mark=1 if stone == "red" else 2,
            board=board,
        )
        configuration = Struct(rows=len(rows), columns=len(rows[0]), inarow=4, episodeSteps=1000, runTimeout=1200)
        configuration = Struct(**configuration, actTimeout=move_time, timeout=math.ceil(move_time), agentTimeout=60)
        configuration["__raw_path__"] = str(self.path)
        start = time.perf_counter()
        column = self.function(*[observation, configuration][: self.arguments])
        self.overage += max(0, time.perf_counter() - start - KAGGLE_MOVE_TIME)
        try:
            if int(column) == column:
                if isinstance(column, bool) or not isinstance(column, int):
                    self.warnings["type"] = type(column).__name__
                return f"= {int(column) + 1}"
        except (TypeError, ValueError, OverflowError):
            pass
        return f"? no-move the agent returned {column!a:.80}"

    def all_warnings(self) -> str:
        warnings = dict(self.warnings)
        late = self.own_modules() - self.modules_at_start
        has_own_path = sum(os.path.normpath(entry) == self.folder for entry in sys.path) > 1
        if late and not has_own_path:
            warnings["late-import"] = min(late)
        if self.modules_at_start and self.path.name != "main.py":
            warnings["module"] = min(self.modules_at_start)
        if self.overage > KAGGLE_RESERVE:
            warnings["time"] = ""
        return " ".join(["=", *(f"{kind}:{'_'.join(name.split())}" for kind, name in warnings.items())])


def main() -> None:
    # The adapter keeps the real streams. What the agent prints, even from C, goes to stderr, and it reads nothing.
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    agent = Agent(Path(os.path.abspath(sys.argv[1])))
    for line in requests:
        words = line.split()
        if words == ["quit"]:
            break
        if words == ["hello"]:
            print("= kaggle 1 agent=likely" if agent.is_likely else "= kaggle 1", file=replies, flush=True)
        elif words == ["warnings"]:
            print(agent.all_warnings(), file=replies, flush=True)
        elif words[:1] == ["choose"]:
            options = {key: value for key, _, value in (word.partition("=") for word in words[4:])}
            print(agent.choose(words[2], words[3], options), file=replies, flush=True)


if __name__ == "__main__":
    main()
