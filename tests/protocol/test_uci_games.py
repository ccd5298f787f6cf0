"""Searches along random games, and whole games with python-chess as the host."""

import itertools
import logging
import time

import chess
import chess.engine
import pytest

from uci_client import HANG, is_over, position_command, random_game


@pytest.mark.parametrize("chess960", [False, True])
@pytest.mark.parametrize("workers", [1, 4])
def test_every_line_is_legal_along_a_random_game(engine, workers, chess960):
    engine.sync(f"setoption name UCI_Chess960 value {chess960}", f"setoption name Workers value {workers}")
    for board in itertools.islice(random_game(100 + workers, chess960, plies=240), 0, None, 3):
        answer = engine.answer(position_command(board), "go depth 4")
        answer.check(board)
        assert answer.infos


@pytest.mark.parametrize(("start", "ponder"), [(None, False), (187, False), (None, True)])
def test_python_chess_plays_a_whole_game_on_the_clock(zugwarp, caplog, start, ponder):
    board = chess.Board() if start is None else chess.Board.from_chess960_pos(start)
    clocks = {chess.WHITE: 1.0, chess.BLACK: 1.0}
    increment = 0.025

    with chess.engine.SimpleEngine.popen_uci(str(zugwarp), timeout=HANG) as engine:
        engine.configure({"Move Overhead": 20, "Threads": 2, "Hash": 16})
        engine.ping()
        while not is_over(board):
            limit = chess.engine.Limit(
                white_clock=clocks[chess.WHITE],
                black_clock=clocks[chess.BLACK],
                white_inc=increment,
                black_inc=increment,
            )
            began = time.monotonic()
            result = engine.play(board, limit, ponder=ponder, info=chess.engine.INFO_ALL)
            clocks[board.turn] -= time.monotonic() - began
            assert clocks[board.turn] > 0, f"the flag fell at ply {board.ply()}"
            clocks[board.turn] += increment
            assert result.move in board.legal_moves
            assert result.info.get("pv", [result.move])[0] == result.move
            board.push(result.move)
            if ponder and result.ponder and not is_over(board):
                board.push(result.ponder)  # So that the next search is a ponder hit.
    assert [record.message for record in caplog.records if record.levelno >= logging.WARNING] == []
