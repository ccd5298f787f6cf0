"""Games and analysis in xboard's protocol, with python-chess as the host."""

import logging

import chess
import chess.engine
import pytest
from chess.engine import INFO_ALL, Limit, Mate

from uci_client import HANG, is_over


@pytest.fixture(scope="module")
def shared_player(zugwarp):
    with chess.engine.SimpleEngine.popen_xboard(str(zugwarp), timeout=HANG) as player:
        yield player


@pytest.fixture
def player(shared_player, caplog):
    """python-chess warns of each line that it does not expect, which only the status that it asks for may be."""
    yield shared_player
    shared_player.ping()
    warnings = [record.message for record in caplog.get_records("call") if record.levelno >= logging.WARNING]
    assert [warning for warning in warnings if "stat01" not in warning] == []


@pytest.mark.parametrize(("start", "ponder"), [(None, True), (187, False)])
def test_a_whole_game_is_played(player, start, ponder):
    board = chess.Board() if start is None else chess.Board.from_chess960_pos(start)
    limit = Limit(white_clock=0.15, black_clock=0.15, white_inc=0.005, black_inc=0.005)
    while not is_over(board):
        result = player.play(board, limit, game=("whole", start), ponder=ponder)
        assert result.move in board.legal_moves
        board.push(result.move)
        assert result.ponder is None or result.ponder in board.legal_moves
    player.send_game_result(board)


def test_limits_of_depth_and_nodes_are_kept(player):
    board = chess.Board()
    by_depth = player.play(board, Limit(depth=5, time=HANG), game="depth", info=INFO_ALL)
    assert (by_depth.info["depth"], by_depth.info["pv"][0]) == (5, by_depth.move)
    by_nodes = player.play(board, Limit(nodes=5000), game="nodes", info=INFO_ALL)
    assert 4500 < by_nodes.info["nodes"] < 5500


def test_analysis_finds_a_mate(player):
    board = chess.Board("7k/8/5K2/8/8/8/8/6R1 w - - 0 1")
    info = player.analyse(board, Limit(mate=2))
    assert info["score"].white() == Mate(2)


def test_root_moves_hold_for_one_analysis(player):
    board = chess.Board("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    quiet = [chess.Move.from_uci("e1e2"), chess.Move.from_uci("e1d2")]
    assert player.analyse(board, Limit(depth=4), root_moves=quiet)["pv"][0] in quiet
    assert player.analyse(board, Limit(depth=4))["pv"] == [chess.Move.from_uci("a1a8")]


def test_options_are_offered_and_can_be_set(player):
    assert player.id["name"].startswith("Zugwarp")
    assert (player.options["Move_Overhead"].type, player.options["Device"].default) == ("spin", "auto")
    player.configure({"memory": 8, "cores": 2, "Move_Overhead": 1, "Workers": 3, "Clear_Hash": None})
    assert player.play(chess.Board(), Limit(time=0.05), game="options").move in chess.Board().legal_moves
