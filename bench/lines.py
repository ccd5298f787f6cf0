#!/usr/bin/env python3
"""Measures the plies that several lines cost a UCI engine, against one line in the same time."""

import statistics
import sys
from typing import Any

import chess
from chess.engine import EngineError, Limit

from arguments import add_option_flag, count_argument, print_result, script_parser, seconds_argument
from engines import Engine, run_engine

# The start position, and the four middlegames of `zugwarp bench`.
POSITIONS = (
    chess.STARTING_FEN,
    "r1bqk2r/pp1nbppp/2n1p3/2ppP3/3P1P2/2N1BN2/PPP3PP/R2QKB1R w KQkq - 5 8",
    "r2q1rk1/1b2bppp/p2ppn2/1p4B1/3NPP2/2N2Q2/PPP3PP/2KR3R w - - 2 13",
    "2r2rk1/pp2qpp1/2n1bn1p/3p4/3N4/1QN1P1P1/PP3PBP/2RR2K1 b - - 4 17",
    "r3r1k1/5p1p/p2q2p1/1pnPp3/7Q/P4N1P/1P3PP1/2R1R1K1 w - - 1 25",
)


def read_position(fen: str, lines: int) -> chess.Board:
    board = chess.Board(fen)
    if not board.is_valid():
        raise ValueError(f"standard chess does not allow {fen}")
    if board.legal_moves.count() < lines:
        raise ValueError(f"{fen} has fewer than {lines} moves")
    return board


def depth_reached(engine: Engine, board: chess.Board, limit: Limit, lines: int) -> int:
    """In a new game. It is that of the shallowest line, and a bound finishes no depth."""
    depths = dict.fromkeys(range(1, lines + 1), 0)
    with engine.process.analysis(board, limit, multipv=lines, game=object()) as infos:
        for info in infos:
            if "pv" in info and "depth" in info and not (info.get("lowerbound") or info.get("upperbound")):
                depths[info.get("multipv", 1)] = info["depth"]
    if not all(depths.values()):
        raise EngineError(f"{engine.name} did not finish {lines} line(s) in {board.fen()}")
    return min(depths.values())


def measure(engine: Engine, board: chess.Board, limit: Limit, lines: int) -> dict[str, Any]:
    one, several = (depth_reached(engine, board, limit, count) for count in (1, lines))
    return {"fen": board.fen(), "one": one, "several": several, "cost": one - several}


def print_depths(result: dict[str, Any]) -> None:
    for position in result["positions"]:
        print("Depth {one:3} alone, {several:3} with several lines: {fen}".format(**position))
    print("{lines} lines cost {engine} {mean_cost:g} plies on average at {seconds:g} s".format(**result))


def main() -> None:
    parser = script_parser(__doc__)
    add = parser.add_argument
    add("fens", nargs="*", default=POSITIONS, metavar="FEN", help="default: the start position and four middlegames")
    add_option_flag(parser)
    add("--lines", type=count_argument, default=4, metavar="N", help="the value of MultiPV (default: 4)")
    add("--time", type=seconds_argument, default=3.0, metavar="SECONDS", help="for each search (default: 3)")
    arguments = parser.parse_args()

    try:
        boards = [read_position(fen, arguments.lines) for fen in arguments.fens]
        with run_engine(arguments.engine, arguments.option) as engine:
            positions = [measure(engine, board, Limit(time=arguments.time), arguments.lines) for board in boards]
    except (EngineError, TimeoutError, ValueError) as error:
        sys.exit(f"lines: {error}")

    result = {"engine": engine.name, "lines": arguments.lines, "seconds": arguments.time, "positions": positions}
    mean_cost = round(statistics.fmean(position["cost"] for position in positions), 1)
    print_result(result | {"mean_cost": mean_cost}, print_depths, as_json=arguments.json)


if __name__ == "__main__":
    main()
