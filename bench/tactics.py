#!/usr/bin/env python3
"""Counts the positions of an EPD suite in which a UCI engine plays a `bm` move and no `am` move."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

import chess
from chess.engine import EngineError, Limit

from arguments import add_option_flag, count_argument, script_parser, seconds_argument
from engines import run_engine


@dataclass(frozen=True)
class Problem:
    name: str
    board: chess.Board
    solutions: frozenset[chess.Move]


def parse_problem(line: str, default_name: str) -> Problem:
    board, operations = chess.Board.from_epd(line)
    best, avoided = operations.get("bm", []), operations.get("am", [])
    if not (best or avoided) or not isinstance(best, list) or not isinstance(avoided, list):
        raise ValueError("there is no bm or am move")
    solutions = frozenset(move for move in best or board.legal_moves if move not in avoided)
    return Problem(str(operations.get("id", default_name)), board, solutions)


def read_problems(path: Path) -> list[Problem]:
    problems = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig", errors="replace").splitlines(), start=1):
        try:
            if line.strip():
                problems.append(parse_problem(line, f"line {number}"))
        except ValueError as error:
            raise ValueError(f"{path}, line {number}: {error}") from error
    return problems


def main() -> None:
    parser = script_parser(__doc__)
    add = parser.add_argument
    add("suite", type=Path, metavar="EPD")
    add_option_flag(parser)
    control = parser.add_mutually_exclusive_group().add_argument
    control("--nodes", type=count_argument, default=100_000, metavar="N", help="for each position (default: 100000)")
    control("--time", type=seconds_argument, metavar="SECONDS", help="for each position, in place of that")
    add("--positions", type=count_argument, metavar="N", help="only the first N")
    arguments = parser.parse_args()

    limit = Limit(time=arguments.time) if arguments.time else Limit(nodes=arguments.nodes)
    try:
        problems = read_problems(arguments.suite)[: arguments.positions]
        with run_engine(arguments.engine, arguments.option) as engine:
            missed = [
                each.name for each in problems if engine.search(each.board, limit, game=each).move not in each.solutions
            ]
    except (EngineError, OSError, ValueError) as error:
        sys.exit(f"tactics: {error}")

    solved = len(problems) - len(missed)
    if arguments.json:
        result = {"engine": engine.name, "nodes": limit.nodes, "seconds": limit.time, "positions": len(problems)}
        print(json.dumps(result | {"solved": solved, "missed": missed}, indent=2))
    else:
        if missed:
            print("Missed:", ", ".join(missed))
        allowance = f"{limit.time:g} s" if limit.time else f"{limit.nodes} nodes"
        print(f"{engine.name} solved {solved} of {len(problems)} at {allowance}")


if __name__ == "__main__":
    main()
