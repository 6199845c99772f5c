#!/usr/bin/env python3
"""Plays one game between two bot commands, and knows no rules.

    python3 referee.py GAME 'FIRST BOT' 'SECOND BOT' [RULE=VALUE...]

SPIELZUG names the program that judges (default: spielzug). MS is the time per move (default: 1000).
"""

import contextlib
import os
import queue
import shlex
import subprocess
import sys
import threading

MAX_LINE = 64 * 1024
START_SECONDS = 10.0
GRACE_SECONDS = 1.0


class RefusalError(Exception):
    """A program gave no reply that starts with `=`."""


class Program:
    """A process that speaks the line protocol."""

    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", errors="replace"
        )
        self.replies: queue.Queue[str] = queue.Queue()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        for line in self.process.stdout or []:
            if line[:2].rstrip() in ("=", "?"):
                self.replies.put(line.rstrip())
            else:
                print("debug:", line.rstrip(), file=sys.stderr)
        self.replies.put("no reply")

    def send(self, request: str) -> None:
        # If the program has ended, `listen` reports it.
        with contextlib.suppress(OSError):
            print(request, file=self.process.stdin, flush=True)

    def ask(self, request: str, seconds: float | None = None) -> list[str]:
        """The words of the reply."""
        self.send(request)
        try:
            reply = self.replies.get(timeout=seconds)
        except queue.Empty:
            raise RefusalError("no reply in time") from None
        if not reply.startswith("="):
            raise RefusalError(reply)
        return reply.split()[1:]

    def close(self) -> None:
        self.send("quit")
        with contextlib.suppress(OSError):
            if self.process.stdin:
                self.process.stdin.close()
        try:
            self.process.wait(GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            self.process.kill()


def play(judge: Program, bots: list[Program], game: str, rules: list[str], ms: int) -> str:
    """Prints each move, and returns the result."""
    board = judge.ask(" ".join(["new", game, *rules]))[0]
    for seat, bot in zip(("first", "second"), bots, strict=True):
        try:
            bot.ask("hello", START_SECONDS)
        except RefusalError as refusal:
            return f"the {seat} bot forfeits: {refusal}"
    seats: dict[str, Program] = {}
    while (status := judge.ask(f"status {game} {board}"))[0] == "turn":
        stone = status[1]
        if stone not in seats:
            seats[stone] = bots[len(seats)]
        request = f"choose {game} {judge.ask(f'view {game} {board} {stone}')[0]} {stone} ms={ms}"
        legal = " legal=" + ",".join(judge.ask(f"moves {game} {board}"))
        if len(request + legal) <= MAX_LINE:
            request += legal
        try:
            move = "".join(seats[stone].ask(request, ms / 1000 + GRACE_SECONDS)[:1])
        except RefusalError as refusal:
            return f"{stone} forfeits: {refusal}"
        try:
            board, played, message, *details = judge.ask(f"spielzug {game} {board} {stone} {move} computer=no")
        except RefusalError:
            return f"{stone} forfeits: '{move}' is no move"
        if played == "0":
            return f"{stone} forfeits: '{move}' gets message {message}"
        print(stone, played, *details)
    return " ".join(status)


def main() -> None:
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    game, first, second, *rules = sys.argv[1:]
    with contextlib.ExitStack() as stack:
        try:
            commands = [[os.environ.get("SPIELZUG", "spielzug")], shlex.split(first), shlex.split(second)]
            judge, *bots = (stack.enter_context(contextlib.closing(Program(command))) for command in commands)
            print("result:", play(judge, bots, game, rules, int(os.environ.get("MS", "1000"))))
        except RefusalError as refusal:
            sys.exit(f"the judge refuses: {refusal}")
        except (OSError, ValueError, IndexError) as error:
            sys.exit(f"cannot start: {error}")


if __name__ == "__main__":
    main()
