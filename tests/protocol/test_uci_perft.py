"""The device's move generator, through `go perft`, against python-chess and published counts."""

import re

import chess
import pytest

from uci_client import Answer, position_command, random_game

MOST_LEAVES = 150_000


def divide(board: chess.Board) -> dict[str, int]:
    """The replies to each move."""
    counts = {}
    for move in list(board.legal_moves):
        name = board.uci(move)
        board.push(move)
        counts[name] = board.legal_moves.count()
        board.pop()
    return counts


@pytest.mark.parametrize("chess960", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_perft_agrees_with_python_chess_along_a_random_game(engine, seed, chess960):
    engine.send(f"setoption name UCI_Chess960 value {chess960}")
    for board in random_game(seed, chess960):
        assert engine.perft(position_command(board), 2) == divide(board), board.fen()


@pytest.mark.parametrize("name", ["standard", "fischer", "whittington", "ferdy_double_checks"])
def test_perft_gives_the_published_counts(engine, suites, name):
    engine.send(f"setoption name UCI_Chess960 value {name == 'fischer'}")
    checked = 0
    for line in (suites / "perft" / f"{name}.epd").read_text().splitlines():
        counts = {int(depth): int(leaves) for depth, leaves in re.findall(r";\s*D(\d+)\s+(\d+)", line)}
        if depths := [depth for depth, leaves in counts.items() if leaves <= MOST_LEAVES]:
            found = engine.perft(f"position fen {line.partition(';')[0]}", max(depths))
            assert sum(found.values()) == counts[max(depths)], line
            checked += 1
    assert checked >= 50


def test_perft_of_a_finished_game_is_zero(engine):
    assert engine.perft("position startpos moves f2f3 e7e5 g2g4 d8h4", 3) == {}


@pytest.mark.parametrize("depth", [0, -1, 21])
def test_a_perft_depth_out_of_range_is_refused(engine, depth):
    assert engine.sync(f"go perft {depth}") == ["info string error: perft takes a depth from 1 to 20"]


def test_stop_ends_a_perft(engine):
    assert engine.sync("go perft 15") == []
    assert Answer(engine.sync("stop")).lines == ["info string perft was stopped"]
    assert sum(engine.perft("position startpos", 3).values()) == 8902
