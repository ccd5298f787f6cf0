#!/usr/bin/env python3
"""Measures how quickly Zugwarp starts, stops and keeps time, and how much of a host core a search takes."""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import chess
from chess.engine import INFO_NONE, EngineError, Limit

from arguments import add_option_flag, count_argument, print_result, script_parser
from engines import Engine, run_engine

CACHE_VARIABLES = "XDG_CACHE_HOME", "POCL_CACHE_DIR", "CUDA_CACHE_PATH"
POSITION = chess.Board("rnbqk2r/pppp1ppp/4pn2/8/1bPP4/2N5/PP2PPPP/R1BQKBNR w KQkq - 2 4")
MOVE_SECONDS = 0.1


def stop_seconds(engine: Engine, searching_for: float) -> float:
    with engine.process.analysis(POSITION, info=INFO_NONE) as analysis:
        time.sleep(searching_for)
        analysis.stop()
        analysis.wait()
        return engine.answer_seconds


def overshoot_seconds(engine: Engine) -> float:
    return engine.search(POSITION, Limit(time=MOVE_SECONDS)).seconds - MOVE_SECONDS


def cpu_seconds(engine: Engine) -> float:
    """User and system time of all the engine's threads, as Linux counts them."""
    fields = Path(f"/proc/{engine.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def host_cpu_percent(engine: Engine) -> float | None:
    """Of one core. On a CPU device this includes the search itself."""
    try:
        before = cpu_seconds(engine)
        reply = engine.search(POSITION, Limit(time=2))
        return round(100 * (cpu_seconds(engine) - before) / reply.seconds, 1)
    except FileNotFoundError:
        return None


def median_and_worst(seconds: Sequence[float]) -> dict[str, float]:
    return {"median": round(1000 * statistics.median(seconds), 2), "worst": round(1000 * max(seconds), 2)}


def measure(command: Sequence[str], options: Sequence[tuple[str, str]], repeat: int, caches: Path) -> dict[str, Any]:
    environment = dict(os.environ)
    for variable in CACHE_VARIABLES:
        (caches / variable).mkdir()
        environment[variable] = str(caches / variable)

    start = time.perf_counter()
    with run_engine(command, options, env=environment):
        cold = time.perf_counter() - start

    start = time.perf_counter()
    with run_engine(command, options, env=environment) as engine:
        cached = time.perf_counter() - start
        # Searches of unequal length make the stops fall on different moments of a launch.
        stops = [stop_seconds(engine, 0.05 + 0.1 * run / repeat) for run in range(repeat)]
        overshoots = [overshoot_seconds(engine) for _ in range(repeat)]
        return {
            "cold_start_ms": round(1000 * cold),
            "cached_start_ms": round(1000 * cached),
            "stop_ms": median_and_worst(stops),
            "movetime_overshoot_ms": median_and_worst(overshoots),
            "host_cpu_percent": host_cpu_percent(engine),
        }


def print_figures(figures: dict[str, Any]) -> None:
    cpu = figures["host_cpu_percent"]
    print(f"Start to readyok       cold {figures['cold_start_ms']} ms, cached {figures['cached_start_ms']} ms")
    print("stop to bestmove       median {median} ms, worst {worst} ms".format(**figures["stop_ms"]))
    print("Overshoot of movetime  median {median} ms, worst {worst} ms".format(**figures["movetime_overshoot_ms"]))
    print("Host CPU in a search  ", "not known on this system" if cpu is None else f"{cpu}% of a core")


def main() -> None:
    parser = script_parser(__doc__)
    add = parser.add_argument
    add("--device", help="as for zugwarp --device")
    add_option_flag(parser)
    add("--repeat", type=count_argument, default=20, metavar="N", help="stops and timed moves (default: 20)")
    arguments = parser.parse_args()

    command = arguments.engine + (["--device", arguments.device] if arguments.device else [])
    try:
        with tempfile.TemporaryDirectory() as caches:
            figures = measure(command, arguments.option, arguments.repeat, Path(caches))
    except (EngineError, TimeoutError) as error:
        sys.exit(f"latency: {error}")
    print_result(figures, print_figures, as_json=arguments.json)


if __name__ == "__main__":
    main()
