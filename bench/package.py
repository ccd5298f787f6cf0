#!/usr/bin/env python3
"""Measures the Python package: `analyse` against the command line on the same positions, and `evaluate`."""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from operator import attrgetter
from pathlib import Path
from typing import Any

import chess
import zugwarp

from arguments import count_argument, script_parser

Figures = dict[str, Any]
DIFFERENT_BOARDS = 2000
CHECKED_SCORES = 100


def repeated(items: Sequence[Any], count: int) -> list[Any]:
    return list(islice(cycle(items), count))


def run_program(arguments: argparse.Namespace, subcommand: str, fens: Sequence[str], *flags: str) -> Figures:
    """Its JSON, with the seconds from its start to its end."""
    with tempfile.NamedTemporaryFile("w", suffix=".fen") as file:
        print(*fens, sep="\n", file=file, flush=True)
        command = [*arguments.engine, subcommand, file.name, "--device", arguments.device, "--json", *flags]
        start = time.perf_counter()
        result = subprocess.run(command, capture_output=True, text=True)
        seconds = time.perf_counter() - start
    if result.returncode != 0:
        raise ValueError(result.stderr.strip())
    return {**json.loads(result.stdout), "wall_seconds": seconds}


def boards_with_a_past(fens: Sequence[str]) -> list[chess.Board]:
    """Each is up to 8 random plies after its FEN."""
    generator, boards = random.Random(2), [chess.Board(fen) for fen in fens[:DIFFERENT_BOARDS]]
    for board in boards:
        for _ in range(generator.randrange(9)):
            if moves := list(board.legal_moves):
                board.push(generator.choice(moves))
    return boards


class Timer:
    def __init__(self) -> None:
        self.start, self.thread_start = time.perf_counter(), time.thread_time()

    def figures(self, positions: int) -> Figures:
        return {
            "positions": positions,
            "per_second": positions / (time.perf_counter() - self.start),
            "caller_microseconds": 1e6 * (time.thread_time() - self.thread_start) / positions,
        }


def time_scores(arguments: argparse.Namespace, fens: Sequence[str]) -> Figures:
    """The device is open before the clock starts."""
    sample, many = fens[:CHECKED_SCORES], repeated(fens, arguments.scores)
    zugwarp.evaluate(sample, device=arguments.device)
    timer = Timer()
    scores = zugwarp.evaluate(many, device=arguments.device)
    figures = timer.figures(len(scores))
    step = max(len(many) // CHECKED_SCORES, 1)
    expected = [row["cp"] for row in run_program(arguments, "eval", many[::step])["positions"]]
    return figures | {"compared": len(expected), "differing": int((scores[::step] != expected).sum())}


def time_searches(arguments: argparse.Namespace, fens: Sequence[str]) -> Iterator[tuple[str, Figures]]:
    """Each side is timed with and without starting the driver and the device. Each move and score is read."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "rows.jsonl"
        totals = run_program(arguments, "analyse", fens, "--nodes", str(arguments.nodes), "--output", str(path))
        rows = path.read_text().splitlines()
    speed, wall_speed = len(fens) / totals["seconds"], len(fens) / totals["wall_seconds"]
    device = totals["devices"][0]["name"]
    yield "command line", {"positions": len(fens), "per_second": speed, "with_start": wall_speed, "device": device}

    options = {"nodes": arguments.nodes, "device": arguments.device}
    start = time.perf_counter()
    list(zugwarp.analyse([], **options))
    timer = Timer()
    answers = [(result.move, result.score) for result in zugwarp.analyse(fens, **options)]
    figures = timer.figures(len(answers))
    figures["with_start"] = len(answers) / (time.perf_counter() - start)
    differing = sum(
        (move and move.uci(), score.relative.score()) != (row["bestmove"], row["score"].get("cp"))
        for (move, score), row in zip(answers, map(json.loads, rows), strict=True)
    )
    shares = {"share": figures["per_second"] / speed, "share_with_start": figures["with_start"] / wall_speed}
    yield "analyse, FENs", figures | shares | {"compared": len(rows), "differing": differing}


def time_boards(arguments: argparse.Namespace, fens: Sequence[str]) -> Iterator[tuple[str, Figures]]:
    boards = boards_with_a_past(fens)
    many = repeated(boards, max(arguments.scores // 10, 1))
    timer = Timer()
    yield "evaluate, boards", timer.figures(len(zugwarp.evaluate(many, device=arguments.device)))

    results = zugwarp.analyse(repeated(boards, arguments.positions), arguments.nodes, device=arguments.device)
    timer = Timer()
    yield "analyse, boards and whole lines", timer.figures(sum(1 for _ in map(attrgetter("pv", "score"), results)))


def measure(arguments: argparse.Namespace) -> Iterator[tuple[str, Figures]]:
    fens = [line for line in arguments.fens.read_text().splitlines() if line.strip()]
    if not fens:
        raise ValueError(f"{arguments.fens} has no positions")
    random.Random(1).shuffle(fens)  # Neighbours from one game are cheaper to evaluate.
    run_program(arguments, "analyse", fens[:1], "--depth", "1")  # The first start builds the kernels.
    yield from time_searches(arguments, repeated(fens, arguments.positions))
    yield "evaluate, FENs", time_scores(arguments, fens)
    yield from time_boards(arguments, fens)


def describe(figures: Figures) -> str:
    phrases = {
        "positions": "{positions:,} positions, {per_second:,.0f} a second",
        "share": "{share:.1%} of the command line's",
        "with_start": "{with_start:,.0f} with start-up",
        "share_with_start": "{share_with_start:.1%} of the command line's",
        "device": "on {device}",
        "caller_microseconds": "{caller_microseconds:.2f} microseconds of the calling thread for each",
        "differing": "{differing} of {compared:,} answers differ from the command line's",
    }
    return "; ".join(phrase.format(**figures) for name, phrase in phrases.items() if name in figures)


def main() -> None:
    parser = script_parser(__doc__)
    add = parser.add_argument
    add("fens", type=Path, metavar="FILE", help="a FEN on each line; they are repeated if there are too few")
    add("--device", default="auto")
    add("--positions", type=count_argument, default=100_000, metavar="N", help="to search (default: 100000)")
    add("--nodes", type=count_argument, default=10_000, metavar="N", help="for each of them (default: 10000)")
    add("--scores", type=count_argument, default=2_000_000, metavar="N", help="to evaluate (default: 2000000)")
    arguments = parser.parse_args()

    results = {}
    try:
        for name, figures in measure(arguments):
            results[name] = figures
            if not arguments.json:
                print(f"{name}: {describe(figures)}", flush=True)
    except (OSError, ValueError, zugwarp.DeviceError) as error:
        sys.exit(f"package: {error}")
    if arguments.json:
        print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()
