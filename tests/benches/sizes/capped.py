"""Runs the program under caps on its memory and time, and measures both."""

import os
import resource
import shlex
import subprocess
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path

MEMORY_MIB = 2048
SHOWN_BYTES = 1 << 20


@dataclass
class Run:
    code: int
    output: str
    seconds: float
    # Of the largest process: the program, or one that it has started.
    peak_mib: float


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_MIB << 20, resource.RLIM_INFINITY))


def run(program: Path, words: str, folder: Path, max_seconds: float) -> Run:
    """Its stdin is the file `input` in the folder, if that is there."""
    source = folder / "input"
    source.touch()
    with source.open("rb") as stdin, tempfile.TemporaryFile() as output:
        start = time.monotonic()
        # GNU time is small. A direct child would count this script's memory as its own.
        process = subprocess.Popen(
            ["/usr/bin/time", "--output=peak", "--format=%M", program, *shlex.split(words)],
            cwd=folder,
            stdin=stdin,
            stdout=output,
            stderr=output,
            preexec_fn=cap_memory,  # noqa: PLW1509
            start_new_session=True,
        )
        alarm = threading.Timer(max_seconds, os.killpg, [process.pid, 15])
        alarm.start()
        code = process.wait()
        seconds = time.monotonic() - start
        alarm.cancel()
        output.seek(0)
        peak_kib = ["0", *(folder / "peak").read_text().split()][-1]
        return Run(code, output.read(SHOWN_BYTES).decode(errors="replace"), seconds, int(peak_kib) / 1024)
