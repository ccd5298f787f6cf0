"""The option EvalFile, and the commands that show a position and its evaluation."""

import chess
import pytest

from trainer.network import encode_network, rounded_network
from trainer.shape import SCORE_SCALE, Shape
from uci_client import Answer, Client, board_of


def constant_network(units: int) -> bytes:
    """A network that gives the side to move the same score everywhere."""
    return encode_network(rounded_network(Shape(buckets=1), {"output_biases": units / SCORE_SCALE}))


def test_eval_file_replaces_the_network_unless_the_file_is_bad(zugwarp, tmp_path):
    good = constant_network(1300)
    files = {"my  net": good, "cut": good[:-1], "flipped": good[:99] + bytes([good[99] ^ 1]) + good[100:], "text": b"?"}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    reasons = {"cut": "wrong length", "flipped": "damaged", "text": "not a Zugwarp network", "absent": "no such file"}
    loaded = ["info string evaluation 500 cp for the side to move"]

    with Client(zugwarp) as engine:
        built_in = engine.sync("eval")
        assert engine.sync(f"setoption name EvalFile value {tmp_path / 'my  net'}", "eval") == loaded != built_in
        # After any move the advantage is the opponent's, and a search shows it on the same scale.
        assert int(engine.answer("go depth 1").infos[-1]["value"]) == pytest.approx(-500, rel=0.1)
        for name, reason in reasons.items():
            message, *rest = engine.sync(f"setoption name EvalFile value {tmp_path / name}", "eval")
            assert message.startswith(f"info string error: EvalFile stays as it was: {tmp_path / name}: ")
            assert reason in message
            assert rest == loaded
        assert engine.sync("setoption name EvalFile value <empty>", "eval") == built_in


def test_eval_waits_for_a_search_without_ending_it(engine):
    assert "evaluation" not in Answer(engine.sync("go infinite", "eval")).messages
    engine.answer("stop").check(chess.Board())
    assert "evaluation" in Answer(engine.sync()).messages


def test_d_draws_the_board_and_gives_its_fen(engine):
    position = "startpos moves e2e4 a7a6 e4e5 d7d5"
    *rows, files, _, fen = engine.sync(f"position {position}", "d")
    assert [row.split(maxsplit=1)[1] for row in rows] == str(board_of(position)).splitlines()
    assert files.split() == list("abcdefgh")
    assert fen == f"Fen: {board_of(position).fen()}"


@pytest.mark.parametrize("command", ["d", "eval"])
def test_a_refused_position_is_neither_drawn_nor_evaluated(engine, command):
    _, message = engine.sync("position fen junk", command)
    assert message.startswith("info string error: there is no position")
