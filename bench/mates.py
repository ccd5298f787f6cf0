#!/usr/bin/env python3
"""Counts the mates of an EPD suite that a UCI engine finds, and checks every mate that it announces."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.engine

from arguments import add_option_flag, count_argument, script_parser, seconds_argument
from engines import run_engine


@dataclass(frozen=True)
class Problem:
    line: int
    board: chess.Board
    moves: int  # Of the quickest mate known; negative if the mover is mated.


def read_problems(path: Path) -> Iterator[Problem]:
    for number, line in enumerate(path.read_text("utf-8-sig", errors="replace").splitlines(), start=1):
        if found := re.search(r"\b(?:bm #|dm )(-?\d+)", line):
            yield Problem(number, chess.Board(" ".join(line.split()[:4])), int(found[1]))
        elif line.strip():
            raise ValueError(f"{path}, line {number}: there is no 'bm #N' or 'dm N'")


def ends_in_mate(board: chess.Board, line: Iterable[chess.Move], moves: int) -> bool:
    board = board.copy(stack=False)
    for move in line:
        if not board.is_legal(move):
            return False
        board.push(move)
    return board.is_checkmate() and len(board.move_stack) == (2 * moves - 1 if moves > 0 else -2 * moves)


def judge(problem: Problem, infos: Iterable[chess.engine.InfoDict]) -> set[str]:
    """A false or broken mate counts on any line of output, and the rest on the last."""
    faults: set[str] = set()
    last: set[str] = set()
    for info in infos:
        if "score" not in info:
            continue
        moves = info["score"].relative.mate()
        if moves is not None and info.get("upperbound" if moves > 0 else "lowerbound"):
            continue  # "No better than mating" and "no worse than being mated" announce nothing.
        is_bound = info.get("lowerbound") or info.get("upperbound")
        lacks_line = moves is not None and not ends_in_mate(problem.board, info.get("pv", []), moves)
        if lacks_line and not is_bound:
            faults.add("broken")
        if info.get("multipv", 1) > 1:
            continue  # A worse move may lose, or lose sooner.
        last = set()
        if moves is None:
            continue
        if moves * problem.moves <= 0 or abs(moves) < abs(problem.moves):
            faults.add("false")
        last = {"found", "quickest"} if moves == problem.moves else {"found"}
        if lacks_line and is_bound:
            last.add("unshown")
    return faults | last


def main() -> None:
    parser = script_parser(__doc__)
    add = parser.add_argument
    add("suite", type=Path, metavar="EPD")
    add_option_flag(parser)
    add("--time", type=seconds_argument, default=0.2, metavar="SECONDS", help="for each problem (default: 0.2)")
    add("--every", type=count_argument, default=1, metavar="N", help="only every Nth problem")
    add("--longest", type=count_argument, metavar="MOVES", help="only mates in so many moves or fewer")
    add("--go-mate", action="store_true", help="ask for a mate as quick as the known one, and leave out lost positions")
    arguments = parser.parse_args()

    lines: dict[str, list[int]] = {kind: [] for kind in ["found", "quickest", "false", "broken", "unshown"]}
    try:
        problems = list(read_problems(arguments.suite))[:: arguments.every]
        problems = [problem for problem in problems if abs(problem.moves) <= (arguments.longest or sys.maxsize)]
        problems = [problem for problem in problems if problem.moves > 0 or not arguments.go_mate]
        with run_engine(arguments.engine, arguments.option) as engine:
            for problem in problems:
                limit = chess.engine.Limit(time=arguments.time, mate=problem.moves if arguments.go_mate else None)
                with engine.process.analysis(problem.board, limit, game=problem.line) as infos:
                    for kind in judge(problem, infos):
                        lines[kind].append(problem.line)
    except (chess.engine.EngineError, OSError, ValueError) as error:
        sys.exit(f"mates: {error}")

    found, quickest = len(lines.pop("found")), len(lines.pop("quickest"))
    if arguments.json:
        print(json.dumps({"problems": len(problems), "found": found, "quickest": quickest} | lines, indent=2))
    else:
        print(f"Found {found} of {len(problems)} mates, {quickest} of them at the quickest")
        for kind, numbers in lines.items():
            print(f"{kind.capitalize()}: {len(numbers)}", *(f"line {number}" for number in numbers), sep=", ")
    sys.exit(1 if lines["false"] or lines["broken"] else 0)


if __name__ == "__main__":
    main()
