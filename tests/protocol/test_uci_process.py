"""How the engine starts and ends, with and without a device."""

import signal
import time

import chess
import pytest

from uci_client import HANG, Answer, Client, count_best_moves


@pytest.fixture
def cold_caches(tmp_path):
    """An environment in which the kernels must be built afresh."""
    return {name: str(tmp_path) for name in ("XDG_CACHE_HOME", "POCL_CACHE_DIR", "CUDA_CACHE_PATH")}


def test_a_pipe_that_holds_only_go_gets_its_whole_search_of_the_start_position(zugwarp):
    with Client(zugwarp) as engine:
        engine.send("go depth 8")
        engine.process.stdin.close()
        answer = Answer(engine.last_words())
    answer.check(chess.Board())
    assert answer.infos[-1]["depth"] == "8"


@pytest.mark.parametrize("go", ["go infinite", "go ponder movetime 10", "go"])
def test_the_end_of_input_ends_an_endless_search(zugwarp, go):
    with Client(zugwarp) as engine:
        engine.send(go)
        engine.until("info depth")
        engine.process.stdin.close()
        assert count_best_moves(engine.last_words()) == 1


def test_quit_ends_a_search_but_lets_perft_count(zugwarp):
    with Client(zugwarp) as engine:
        engine.send("isready", "go depth 100", "quit")
        assert count_best_moves(engine.last_words()) == 1
    with Client(zugwarp) as engine:
        engine.send("go perft 3", "quit")
        assert "Nodes searched: 8902" in engine.last_words()
    with Client(zugwarp) as engine:
        engine.send("isready", "go depth 100", "go perft 1", "quit")
        lines = engine.last_words()
        assert (count_best_moves(lines), "Nodes searched: 20" in lines) == (1, True)


def test_sigterm_ends_a_search(zugwarp):
    with Client(zugwarp) as engine:
        engine.send("go infinite")
        engine.until("info depth")
        engine.process.terminate()
        assert engine.process.wait(HANG) == -signal.SIGTERM


@pytest.mark.parametrize("delay", [0, 0.1, 0.5])
def test_quit_is_clean_while_the_kernels_are_being_built(zugwarp, cold_caches, delay):
    with Client(zugwarp, **cold_caches) as engine:
        engine.send("uci")
        engine.until("uciok")
        time.sleep(delay)
        engine.send("quit")
        assert "error" not in Answer(engine.last_words()).messages


@pytest.mark.parametrize("commands", [["go infinite", "stop"], ["go wtime 20 btime 20"]])
def test_a_move_that_is_due_does_not_wait_for_the_kernels(zugwarp, cold_caches, commands):
    with Client(zugwarp, **cold_caches) as engine:
        answer = engine.answer(*commands)
    answer.check(chess.Board())
    assert "not searched" in answer.messages


def test_a_ponder_search_that_is_dropped_at_once_makes_no_excuse(zugwarp, cold_caches):
    with Client(zugwarp, **cold_caches) as engine:
        answer = engine.answer("go ponder wtime 1000 btime 1000", "stop")
    answer.check(chess.Board())
    assert "not searched" not in answer.messages


@pytest.mark.parametrize("missing", ["platform", "device"])
def test_without_a_device_one_message_says_what_to_install(zugwarp, tmp_path, missing):
    if missing == "device":
        (tmp_path / "pocl.icd").write_text("libpocl.so.2")
    with Client(zugwarp, OCL_ICD_VENDORS=str(tmp_path), OCL_ICD_FILENAMES="", POCL_DEVICES="none") as engine:
        handshake = engine.sync("uci", "isready", "setoption name Hash value 8") + engine.sync()
        answer = Answer(handshake + engine.answer("go depth 3").lines)
    assert "uciok" in handshake
    (message,) = answer.messages.splitlines()
    assert "install" in message.lower()
    assert answer.move == "(none)"


def test_a_device_that_does_not_exist_is_reported_and_can_be_replaced(zugwarp):
    with Client(zugwarp, "--device", "abacus") as engine:
        handshake = engine.sync("uci")
        assert "option name Device type string default abacus" in handshake
        assert "abacus" in Answer(handshake).messages
        assert engine.answer("go depth 3").move == "(none)"
        engine.answer("setoption name Device value <empty>", "go depth 3").check(chess.Board())
