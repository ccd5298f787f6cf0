#!/usr/bin/env python3
"""Takes the measurements of docs/performance.md one after another, and prints a line of JSON as each ends."""

import argparse
import json
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from arguments import count_argument, engine_parser

HERE = Path(__file__).resolve().parent
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
ONE_WORKER_NODES = 214_900  # What one worker of an H100 searches in 70 times 10 ms.
SIXTEEN_THREADS = "Threads=16", "Hash=256"
WINDING_UP_SECONDS = 10.0  # For a program to report what it has, once it is told to end.


def measurements(engine: list[str], data: Path, opponents: Path) -> dict[str, list[str]]:
    """Each one's command, the most telling first."""
    itself = shlex.join(engine)

    def zugwarp(flags: str, *more: str) -> list[str]:
        return [*engine, *flags.split(), *more, "--json"]

    def script(name: str, flags: str, *more: str | Path, measured: str = itself) -> list[str]:
        own = ["--engine", measured, "--json", *flags.split()]
        return [sys.executable, str(HERE / name), *own, *map(str, more)]

    def program(name: str) -> str:
        return shlex.quote(str(opponents / name))

    def match(opponent: str, flags: str, *options: str, pawns: int = 4) -> list[str]:
        more = ["--openings", str(data / "books/UHO_4060_v2_2000.epd"), "--opponent", opponent]
        more += [f"--opponent-option={option}" for option in options]
        return script("gauntlet.py", f"--adjudicate {pawns} {flags}", *more)

    def timed(opponent: str, seconds: float, flags: str, *options: str, pawns: int = 4) -> list[str]:
        return [*match(opponent, f"--time {seconds} {flags}", *options, pawns=pawns), "--option=Move Overhead=0"]

    def gauge(seconds: float, games: int, pawns: int) -> list[str]:
        # With two games, one opponent has the cores while the other waits for Zugwarp.
        return timed(stockfish, seconds, f"--games {games} --concurrency 2", *SIXTEEN_THREADS, pawns=pawns)

    def eet(measured: str, *options: str) -> list[str]:
        more = [f"--option={option}" for option in options]
        return script("tactics.py", "--time 1", data / "tactics/eet.epd", *more, measured=measured)

    def mates(search: str) -> list[str]:
        return script("mates.py", f"--every 10 --time 0.2 --option Search={search}", data / "mates/mates2000.epd")

    stockfish = program("stockfish")
    one_worker = f"env POCL_MAX_PTHREAD_COUNT=1 {itself}"
    best_first = "--games 200 --option Workers=528 --option Search=BestFirst"
    strategy = data / "tactics/sts1-15_v6.epd"
    return {
        "selftest": zugwarp("selftest"),
        "speed": zugwarp("bench --device auto --time 0.8"),
        "lines": script("lines.py", ""),
        "best-first": timed(itself, 0.01, best_first, "Workers=528", "Move Overhead=0"),
        "one-worker": timed(one_worker, 0.01, f"--concurrency 14 --opponent-nodes {ONE_WORKER_NODES}", "Device=cpu"),
        "gauge": gauge(0.1, games=180, pawns=2),
        "gauge-long": gauge(0.4, games=40, pawns=2),
        "eet": eet(itself),
        "eet-stockfish": eet(stockfish, *SIXTEEN_THREADS),
        "portable": zugwarp("bench --device auto --time 0.8 --lanes portable"),
        "sweep": zugwarp("bench --device auto --time 0.4 --repeat 1 --sweep --profile"),
        "perft": zugwarp("perft 9"),
        "perft-kiwipete": zugwarp("perft 7", KIWIPETE),
        "latency": script("latency.py", ""),
        "glaurung": timed(program("glaurung"), 0.1, "--games 20 --concurrency 3", "Threads=1", "OwnBook=false"),
        "ethereal": timed(program("ethereal-chess"), 0.1, "--games 20 --concurrency 3", "MoveOverhead=0"),
        "stockfish": timed(stockfish, 0.1, "--games 60 --concurrency 3"),
        "stockfish-16": gauge(0.1, games=60, pawns=4),
        "clock": match(stockfish, "--games 4 --clock 10+0.1"),
        "files": script("files.py", "--sample 480", strategy, "--opponent", stockfish),
        "mates": mates("AlphaBeta"),
        "mates-best-first": mates("BestFirst"),
    }


def run(command: list[str], seconds: float | None) -> dict[str, Any]:
    """The command's JSON, if it gave any, and why that is not the whole measurement, if it is not."""
    error = None
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, errors="replace") as process:
        try:
            output = process.communicate(timeout=seconds)[0]
        except subprocess.TimeoutExpired:
            error = "out of time"
            process.terminate()
            try:
                output = process.communicate(timeout=WINDING_UP_SECONDS)[0]
            except subprocess.TimeoutExpired:
                process.kill()
                output = ""
    if not error and process.returncode != 0:
        error = f"exit code {process.returncode}"
    try:
        return {"result": json.loads(output), "error": error}
    except ValueError:
        return {"result": None, "error": error or "the output is not JSON"}


def parse_arguments() -> argparse.Namespace:
    parser = engine_parser(__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="the measurements to take, in this order (default: all)")
    add("--data", type=Path, default=os.environ.get("ZUGWARP_SUITES"), metavar="FOLDER", help="default: ZUGWARP_SUITES")
    add("--opponents", type=Path, default=Path("/usr/games"), metavar="FOLDER", help="default: /usr/games")
    add("--max-seconds", type=count_argument, metavar="N", help="then a match reports the pairs that have finished")
    add("--list", action="store_true", help="print each name and command, and run nothing")
    arguments = parser.parse_intermixed_args()
    if not arguments.engine:
        parser.error("the engine's command is empty")
    known = measurements(arguments.engine, arguments.data or Path("DATA"), arguments.opponents)
    arguments.chosen = []
    for name in arguments.names or known:
        if name not in known:
            parser.error(f"{name!r} is none of {', '.join(known)}")
        if not arguments.list:
            for suite in (word for word in known[name] if word.endswith(".epd") and not Path(word).is_file()):
                parser.error(f"{name} needs {suite}: give --data the folder of public suites")
        arguments.chosen.append((name, known[name]))
    return arguments


def main() -> None:
    arguments = parse_arguments()
    if arguments.list:
        for name, command in arguments.chosen:
            print(f"{name}: {shlex.join(command)}")
        return

    began, is_whole = time.monotonic(), True
    for name, command in arguments.chosen:
        start = time.monotonic()
        left = began + arguments.max_seconds - start if arguments.max_seconds else None
        try:
            outcome = run(command, left) if left is None or left > 0 else {"result": None, "error": "not started"}
        except OSError as error:
            outcome = {"result": None, "error": f"cannot start {command[0]}: {error.strerror}"}
        seconds = round(time.monotonic() - start, 1)
        print(json.dumps({"name": name, "command": shlex.join(command), "seconds": seconds} | outcome), flush=True)
        is_whole &= outcome["error"] is None
    sys.exit(0 if is_whole else 1)


if __name__ == "__main__":
    main()
