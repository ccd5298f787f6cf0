"""One search on several devices, which are PoCL's."""

import json
import subprocess

import chess
import pytest

from uci_client import HANG, Answer, Client

MATE_IN_3 = "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1"


@pytest.fixture(scope="module")
def shared_pair(zugwarp):
    with Client(zugwarp, "--device", "0,0") as client:
        assert client.sync() == []
        assert client.answer("go depth 1").messages.count("info string device ") == 2
        yield client


@pytest.fixture
def pair(shared_pair):
    shared_pair.sync("setoption name MultiPV value 1", "ucinewgame", "position startpos")
    return shared_pair


def test_limits_hold_for_the_devices_together(pair):
    answer = pair.answer("go nodes 30000")
    answer.check(chess.Board())
    assert answer.infos[-1]["nodes"] == "30000"
    assert pair.answer("go depth 7").infos[-1]["depth"] == "7"
    assert pair.answer("go movetime 50 searchmoves a2a3").move == "a2a3"


def test_lines_come_as_whole_sets(pair):
    answer = pair.answer("setoption name MultiPV value 3", "go depth 7")
    answer.check(chess.Board())
    assert len({info["pv"].split()[0] for info in answer.last_set}) == 3
    assert len({info["depth"] for info in answer.last_set}) == 1


def test_a_mate_and_a_table_of_endings_end_the_search(pair):
    answer = pair.answer(f"position fen {MATE_IN_3}", "go mate 3")
    answer.check(chess.Board(MATE_IN_3))
    assert answer.infos[-1].group("unit", "value") == ("mate", "3")
    answer = pair.answer("position fen 8/8/8/3k4/8/8/8/1N2K1N1 w - - 0 1", "go depth 6")
    assert answer.infos[-1].group("unit", "value") == ("cp", "0")


@pytest.mark.parametrize(("go", "end"), [("go infinite", "stop"), ("go ponder wtime 300 btime 300", "ponderhit")])
def test_an_endless_search_ends_with_one_move(pair, go, end):
    pair.send(go)
    lines = pair.until("info depth")
    Answer(lines + pair.answer(end).lines).check(chess.Board())
    assert pair.sync() == []


def test_analyse_lists_the_devices_with_their_nodes(zugwarp):
    command = [zugwarp, "analyse", "--device=0,0", "--workers=1", "--nodes=20000", "--json"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True, timeout=HANG).stdout)
    assert [device["nodes"] for device in report["devices"]] == [10000, 10000]
    assert report["nodes"] == 20000


def test_a_list_with_an_unknown_device_is_an_error(zugwarp):
    with Client(zugwarp, "--device", "0, no such thing") as engine:
        (message,) = engine.sync()
        assert 'error: no device matches "no such thing"' in message
