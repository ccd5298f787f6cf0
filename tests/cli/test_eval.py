"""zugwarp eval, and the choice of a network on the command line."""

import json

import chess
import pytest


def test_text_scores_are_whites_and_json_scores_the_movers(run):
    board = chess.Board("4k3/8/8/8/8/8/8/Q3K2R w K - 0 9")
    arguments = ["eval", board.fen(), "--moves", " e1g1  e8e7"]
    positions = json.loads(run(*arguments, "--json").stdout)["positions"]
    rows = run(*arguments).stdout.splitlines()[-3:]
    assert [position["move"] for position in positions] == [None, "e1g1", "e8e7"]
    for position, row, label in zip(positions, rows, ["", "9. O-O", "9... Ke7"], strict=True):
        if position["move"]:
            board.push_uci(position["move"])
        for_white = position["cp"] if board.turn == chess.WHITE else -position["cp"]
        assert position["fen"] == board.fen()
        assert position["cp"] == int(position["network_units"] * 100 / (350 - 70 * 2 / 12))  # 14 pawns of material
        assert row.split() == f"{label} {for_white / 100:+.2f} {board.fen()}".split()


def test_an_illegal_move_is_named(run):
    result = run("eval", "--moves", "e2e4 e2e4")
    assert (result.returncode, result.stdout) == (2, "")
    assert "e2e4" in result.stderr


@pytest.mark.parametrize("subcommand", ["analyse", "eval"])
def test_a_file_that_is_no_network_is_refused_with_the_reason(run, subcommand):
    result = run(subcommand, "--network", __file__, "--json")
    assert (result.returncode, result.stdout) == (2, "")
    assert f"{__file__}: not a Zugwarp network" in result.stderr
