#!/usr/bin/env python3
"""Compares `zugwarp analyse` with a UCI engine on many cores: in time for equal nodes, and in points for equal time."""

import argparse
import itertools
import json
import os
import queue
import random
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import chess
from chess.engine import EngineError, Limit

from arguments import count_argument, option_argument, script_parser
from engines import Engine, run_engine

Figures = dict[str, Any]


def read_epds(path: Path) -> list[tuple[chess.Board, dict[str, Any]]]:
    return [chess.Board.from_epd(line) for line in path.read_text("utf-8-sig").splitlines() if line.strip()]


def varied_positions(seeds: Sequence[chess.Board]) -> Iterator[str]:
    """The seeds, and then as many different positions as are wanted, a few random plies away from them."""
    generator, seen = random.Random(1), set()
    for index, seed in enumerate(itertools.cycle(seeds)):
        board = seed.copy()
        while board.epd() in seen and not board.is_game_over():
            board.push(generator.choice(list(board.legal_moves)))
        if not board.is_game_over():
            seen.add(board.epd())
            yield board.fen()
        elif index > 100 * (len(seen) + len(seeds)):
            raise ValueError("the suite's positions lead to too few others")


def analyse(arguments: argparse.Namespace, path: Path, *flags: str) -> tuple[Figures, float]:
    """Zugwarp's totals, and the seconds from its start to its end."""
    with tempfile.TemporaryDirectory() as folder:
        command = [*arguments.engine, "analyse", str(path), "--device", arguments.device, *flags]
        start = time.perf_counter()
        result = subprocess.run(
            [*command, "--json", "--output", f"{folder}/rows.jsonl"], capture_output=True, text=True
        )
        seconds = time.perf_counter() - start
    if result.returncode != 0:
        raise EngineError(result.stderr.strip())
    return json.loads(result.stdout), seconds


def search_all(engines: Sequence[Engine], fens: Sequence[str], limit: Limit) -> tuple[list[chess.Move | None], float]:
    """Each position's move, from whichever engine is free, and the seconds that all took. Each limit is a new game."""
    idle: queue.SimpleQueue[Engine] = queue.SimpleQueue()
    for engine in engines:
        idle.put(engine)

    def search(fen: str) -> chess.Move | None:
        engine = idle.get()
        try:
            return engine.search(chess.Board(fen), limit, game=limit).move
        finally:
            idle.put(engine)

    start = time.perf_counter()
    with ThreadPoolExecutor(len(engines)) as pool:
        moves = list(pool.map(search, fens))
    return moves, time.perf_counter() - start


def compare_times(arguments: argparse.Namespace, engines: Sequence[Engine], seeds: Sequence[chess.Board]) -> Figures:
    fens = list(itertools.islice(varied_positions(seeds), arguments.positions))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "positions.fen"
        path.write_text(fens[0])
        _, first_start = analyse(arguments, path, "--nodes", str(arguments.nodes))
        path.write_text("\n".join(fens))
        totals, seconds = analyse(arguments, path, "--nodes", str(arguments.nodes))
    sample = random.Random(2).sample(fens, min(arguments.sample, len(fens)))
    _, sample_seconds = search_all(engines, sample, Limit(nodes=arguments.nodes))
    scaled = sample_seconds * len(fens) / len(sample)
    return {
        "devices": [device["name"] for device in totals["devices"]],
        "positions": totals["positions"],
        "nodes": totals["nodes"],
        "first_start_seconds": first_start,
        "seconds": seconds,
        "sample": len(sample),
        "opponent_seconds": scaled,
        "speedup": scaled / seconds,
    }


def points_for(move: chess.Move | None, board: chess.Board, operations: dict[str, Any]) -> int:
    rewards = (item.strip().rpartition("=") for item in operations["c0"].split(","))
    return next((int(points) for san, _, points in rewards if board.parse_san(san) == move), 0)


def compare_points(arguments: argparse.Namespace, engines: Sequence[Engine]) -> Figures:
    """Zugwarp goes first, and the opponent then gets the same wall time, without having to start."""
    suite = read_epds(arguments.suite)
    totals, seconds = analyse(arguments, arguments.suite, "--nodes", str(arguments.suite_nodes))
    share = seconds * min(len(engines), len(suite)) / len(suite)
    moves, opponent_seconds = search_all(engines, [board.fen() for board, _ in suite], Limit(time=share))
    return {
        "possible_points": totals["possible_points"],
        "points": totals["points"],
        "seconds": seconds,
        "opponent_points": sum(points_for(move, *problem) for move, problem in zip(moves, suite, strict=True)),
        "opponent_seconds": opponent_seconds,
    }


def main() -> None:
    parser = script_parser(__doc__)
    add = parser.add_argument
    add("suite", type=Path, metavar="EPD", help="with points in c0, as in the Strategic Test Suite")
    add("--device", default="auto")
    add("--opponent", type=shlex.split, default=["/usr/games/stockfish"], metavar="COMMAND")
    add("--opponent-option", type=option_argument, action="append", default=[], metavar="NAME=VALUE")
    add("--cores", type=count_argument, default=os.cpu_count(), metavar="N", help="opponents at once (default: all)")
    add("--seeds", type=Path, metavar="EPD", help="where the timed positions come from (default: the suite)")
    add("--positions", type=count_argument, default=20_000, metavar="N", help="to time (default: 20000)")
    add("--nodes", type=count_argument, default=100_000, metavar="N", help="for each of them (default: 100000)")
    add("--sample", type=count_argument, default=800, metavar="N", help="of them for the opponent (default: 800)")
    add("--suite-nodes", type=count_argument, default=1_000_000, metavar="N", help="Zugwarp's (default: 1000000)")
    arguments = parser.parse_args()

    try:
        seeds = [board for board, _ in read_epds(arguments.seeds or arguments.suite)]
        if not seeds or not all("c0" in operations for _, operations in read_epds(arguments.suite)):
            raise ValueError("there must be positions, and each of the suite's needs points in c0")
        with ExitStack() as stack:
            start = (run_engine(arguments.opponent, arguments.opponent_option) for _ in range(arguments.cores))
            engines = [stack.enter_context(engine) for engine in start]
            times, points = compare_times(arguments, engines, seeds), compare_points(arguments, engines)
    except (EngineError, OSError, ValueError) as error:
        sys.exit(f"files: {error}")

    opponent = f"{engines[0].name} on {len(engines)} cores"
    if arguments.json:
        print(json.dumps({"opponent": opponent, "equal_nodes": times, "equal_time": points}, indent=2))
        return
    print(f"{times['positions']} positions at {arguments.nodes} nodes")
    print(f"  Zugwarp on {', '.join(times['devices'])}: {times['seconds']:.1f} s, start-up included")
    print(f"  {opponent}: {times['opponent_seconds']:.1f} s, scaled from {times['sample']} positions")
    print(f"  Speed-up: {times['speedup']:.1f}")
    print(f"  Zugwarp's first start, with one position: {times['first_start_seconds']:.1f} s")
    print(f"{arguments.suite.name}, out of {points['possible_points']} points")
    print(f"  Zugwarp: {points['points']} in {points['seconds']:.1f} s, start-up included")
    print(f"  {opponent}: {points['opponent_points']} in {points['opponent_seconds']:.1f} s")


if __name__ == "__main__":
    main()
