#!/usr/bin/env python3
"""Holds an engine's scores and play in endings of three and four men against Syzygy tables."""

import random
import sys
from pathlib import Path
from typing import Any

import chess
import chess.engine
import chess.syzygy
from chess.engine import Cp, Limit

from arguments import add_option_flag, count_argument, print_result, script_parser, whole_argument
from engines import Engine, run_engine

CONVERSIONS = ["KBNk", "KQkr", "KRkb", "KPk"]
LEVEL, CLEAR_LEAD = Cp(25), Cp(200)


def random_ending(dice: random.Random, men: str = "") -> chess.Board:
    """Of these men, with Black's in small letters; or of any three or four."""
    while True:
        board = chess.Board(None)
        chosen = men or "Kk" + "".join(dice.choices("PNBRQpnbrq", k=dice.choice([1, 2, 2, 2])))
        for square, man in zip(dice.sample(chess.SQUARES, len(chosen)), chosen, strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(man))
        board.turn = dice.choice(chess.COLORS)
        if board.is_valid() and not board.is_game_over():
            return board


def longest_defence(tables: chess.syzygy.Tablebase, board: chess.Board) -> chess.Move:
    def resistance(move: chess.Move) -> tuple[int, int]:
        after = board.copy(stack=False)
        after.push(move)
        return -tables.probe_wdl(after), abs(tables.probe_dtz(after)) if after.halfmove_clock else 0

    return max(board.legal_moves, key=resistance)


def is_judged_rightly(engine: Engine, tables: chess.syzygy.Tablebase, board: chess.Board, limit: Limit) -> bool:
    score, result = engine.search(board, limit, game=board.fen()).score, tables.probe_wdl(board)
    if score is None:
        return False
    return -LEVEL <= score <= LEVEL if result == 0 else (score if result > 0 else -score) > CLEAR_LEAD


def is_converted(engine: Engine, tables: chess.syzygy.Tablebase, start: chess.Board, limit: Limit) -> bool:
    board = start.copy()
    while not (board.is_game_over() or board.is_fifty_moves() or board.is_repetition()):
        move = engine.search(board, limit, game=start.fen()).move if board.turn else longest_defence(tables, board)
        if move is None:
            return False
        board.push(move)
    return board.is_checkmate() and board.turn == chess.BLACK


def won_start(dice: random.Random, tables: chess.syzygy.Tablebase, men: str) -> chess.Board:
    while True:
        board = random_ending(dice, men)
        if board.turn == chess.WHITE and tables.probe_wdl(board) > 0:
            return board


def print_text(result: dict[str, Any]) -> None:
    for name, part in result.items():
        print(f"{name}: {part['tried'] - len(part['failed'])} of {part['tried']}", *part["failed"], sep="\n  ")


def main() -> None:
    parser = script_parser(__doc__)
    add = parser.add_argument
    add("tables", type=Path, help="a folder with the tables of three and four men, which the engine is not given")
    add_option_flag(parser)
    add("--nodes", type=count_argument, default=100_000, help="for each search (default: 100000)")
    add("--positions", type=whole_argument, default=2000, metavar="N", help="to score (default: 2000)")
    add("--games", type=whole_argument, default=50, metavar="N", help="from each kind of won start (default: 50)")
    arguments = parser.parse_args()

    dice, limit = random.Random(1), Limit(nodes=arguments.nodes)
    try:
        with (
            chess.syzygy.open_tablebase(str(arguments.tables)) as tables,
            run_engine(arguments.engine, arguments.option) as engine,
        ):
            boards = [random_ending(dice) for _ in range(arguments.positions)]
            failed = [board.fen() for board in boards if not is_judged_rightly(engine, tables, board, limit)]
            result = {"scores": {"tried": len(boards), "failed": failed}}
            for men in CONVERSIONS:
                boards = [won_start(dice, tables, men) for _ in range(arguments.games)]
                failed = [board.fen() for board in boards if not is_converted(engine, tables, board, limit)]
                result[men] = {"tried": len(boards), "failed": failed}
    except (chess.engine.EngineError, chess.syzygy.MissingTableError, OSError) as error:
        sys.exit(f"endgames.py: {error}")
    print_result(result, print_text, as_json=arguments.json)


if __name__ == "__main__":
    main()
