"""A small UCI client that times every answer and never waits for ever. It needs only the standard library."""

import argparse
import contextlib
import json
import os
import queue
import re
import shlex
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

ZUGWARP = str(Path(__file__).resolve().parent.parent / "build" / "zugwarp")
READY_SECONDS = 120.0  # An OpenCL engine may have to compile its kernels first.
MATE = 1_000_000
ERROR = "info string error: "


class EngineError(Exception):
    """The engine could not be started, or has ended."""


class EngineTimeoutError(EngineError):
    """The engine is still running, but its answer is overdue."""


@dataclass(frozen=True)
class Reply:
    move: str  # As the engine wrote it, legal or not.
    seconds: float
    score: int | None  # Centipawns for the mover; a mate in n moves is MATE - n.
    depth: int | None


class UciEngine:
    """A running engine that has answered `uci` and `isready`. Use it from one thread at a time."""

    def __init__(
        self,
        command: Sequence[str],
        options: Sequence[tuple[str, str]] = (),
        folder: Path | None = None,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self.name = shlex.join(command)
        try:
            self._process = subprocess.Popen(
                command,
                cwd=folder,
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                errors="replace",
                start_new_session=True,  # So that an adapter and the engine behind it can be ended together.
            )
        except OSError as error:
            raise EngineError(f"cannot start {self.name}: {error}") from error
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self._collect_lines, daemon=True).start()
        try:
            self._shake_hands(options)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def pid(self) -> int:
        return self._process.pid

    def send(self, line: str) -> None:
        assert self._process.stdin
        try:
            print(line, file=self._process.stdin, flush=True)
        except (OSError, ValueError) as error:
            raise EngineError(f"{self.name} has ended") from error

    def read_until(self, word: str, seconds: float) -> list[str]:
        """The lines up to and including the first that starts with `word`."""
        deadline = time.monotonic() + seconds
        lines: list[str] = []
        while not lines or lines[-1].split()[:1] != [word]:
            try:
                line = self._lines.get(timeout=max(0.0, deadline - time.monotonic()))
            except queue.Empty:
                raise EngineTimeoutError(f"{self.name} gave no {word} in {seconds:.1f} s") from None
            if line is None:
                last_words = f" after saying: {lines[-1]}" if lines else ""
                raise EngineError(f"{self.name} has ended{last_words}")
            lines.append(line)
        return lines

    def wait_until_ready(self) -> list[str]:
        self.send("isready")
        return self.read_until("readyok", READY_SECONDS)

    def new_game(self) -> None:
        self.send("ucinewgame")
        self.wait_until_ready()

    def search(self, position: str, limits: str, patience: float) -> Reply:
        """Sends `position` and `go` with these arguments, and waits `patience` seconds at most for the move."""
        self.send(f"position {position}")
        start = time.perf_counter()
        self.send(f"go {limits}")
        *info, last = self.read_until("bestmove", patience)
        seconds = time.perf_counter() - start
        move = [*last.split(), "(none)"][1]
        return Reply(move, seconds, *_last_score_and_depth(info))

    def close(self) -> None:
        """Asks the engine to quit, then ends whatever is left of it."""
        if self._process.returncode is not None:
            return
        with contextlib.suppress(EngineError, subprocess.TimeoutExpired):
            self.send("quit")
            self._process.wait(timeout=2)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        self._process.wait()
        with contextlib.suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()

    def _collect_lines(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            for line in output:
                self._lines.put(line.strip())
        self._lines.put(None)

    def _shake_hands(self, options: Sequence[tuple[str, str]]) -> None:
        self.send("uci")
        offered = set()
        for line in self.read_until("uciok", READY_SECONDS):
            if match := re.fullmatch(r"id name (.+)", line):
                self.name = match[1]
            elif match := re.match(r"option name (.+?) type ", line):
                offered.add(match[1].lower())
        for name, value in options:
            if name.lower() not in offered:
                raise EngineError(f"{self.name} has no option {name!r}")
            self.send(f"setoption name {name} value {value}")
        # An engine outlives a missing device or a refused value, but what was then measured would mislead.
        errors = [line.removeprefix(ERROR) for line in self.wait_until_ready() if line.startswith(ERROR)]
        if errors:
            raise EngineError(f"{self.name}: {'; '.join(errors)}")


def mate_score(moves: int) -> int:
    """In centipawns for the mover, who is mated unless `moves` is above zero."""
    return MATE - moves if moves > 0 else -MATE - moves


def _last_score_and_depth(info: Sequence[str]) -> tuple[int | None, int | None]:
    for line in reversed(info):
        if score := re.search(r"\bscore (cp|mate) (-?\d+)", line):
            value = int(score[2])
            if score[1] == "mate":
                value = mate_score(value)
            depth = re.search(r"\bdepth (\d+)", line)
            return value, int(depth[1]) if depth else None
    return None, None


def engine_parser(description: str | None) -> argparse.ArgumentParser:
    """A parser with the flag that every measuring script has."""
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument
    add("--engine", type=shlex.split, default=[ZUGWARP], metavar="COMMAND", help="default: build/zugwarp")
    return parser


def script_parser(description: str | None) -> argparse.ArgumentParser:
    """The same, for a script that prints text unless it is asked for JSON."""
    parser = engine_parser(description)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    return parser


def print_result(result: dict[str, Any], print_text: Callable[[dict[str, Any]], None], *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(result, indent=2))
    else:
        print_text(result)


def option_argument(text: str) -> tuple[str, str]:
    """An argparse type for NAME=VALUE."""
    name, equals, value = text.partition("=")
    if not name or not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=VALUE")
    return name, value


def count_argument(text: str) -> int:
    """An argparse type for a whole number above zero."""
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


def seconds_argument(text: str) -> float:
    """An argparse type for a time above zero."""
    with contextlib.suppress(ValueError):
        if 0 < float(text) < 1e9:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above zero")
