"""A device or driver that fails, by way of tests/support/faults/inject.cpp."""

import json
import os
import subprocess
import time

import chess
import pytest

from uci_client import HANG, Answer, Client

RECOVERY = "info string error: the device failed, and is set up again: "


class Faults:
    def __init__(self, zugwarp, folder):
        self.zugwarp, self.folder = zugwarp, folder

    def engine(self, device="cpu", **environment):
        library = self.zugwarp.with_name("libzugwarp_faults.so")
        assert library.is_file(), f"build {library}"
        preload = {"LD_PRELOAD": str(library), "ZUGWARP_FAULTS": str(self.folder)}
        return Client(self.zugwarp, "--device", device, **preload, **environment)

    def arm(self, fault):
        (self.folder / fault).touch()

    def disarm(self, fault):
        (self.folder / fault).unlink()

    def strike(self, fault):
        self.arm(fault)
        self.await_strike(fault)

    def await_strike(self, fault):
        give_up = time.monotonic() + HANG
        while (self.folder / fault).exists():
            assert time.monotonic() < give_up
            time.sleep(0.005)


@pytest.fixture
def faults(zugwarp, tmp_path):
    return Faults(zugwarp, tmp_path)


@pytest.fixture
def two_devices(tmp_path):
    """An environment with two CPU devices and no other."""
    (tmp_path / "pocl.icd").write_text("libpocl.so.2")
    return {"OCL_ICD_VENDORS": str(tmp_path), "OCL_ICD_FILENAMES": "", "POCL_DEVICES": "pthread pthread"}


def check_search_on_new_context(engine):
    answer = engine.answer("go depth 4")
    answer.check(chess.Board())
    assert answer.infos[-1]["depth"] == "4"
    (news,) = answer.messages.splitlines()
    assert news.startswith("info string device ")


@pytest.mark.parametrize(("fault", "cause"), [("build error", "do not build"), ("wrong answer", "self-test failed")])
def test_a_device_that_fails_at_the_start_gives_way_to_the_next(faults, two_devices, fault, cause):
    faults.arm(fault)
    with faults.engine("auto", **two_devices) as engine:
        (message,) = engine.sync()
        assert message.startswith("info string passing over ")
        assert cause in message
        check_search_on_new_context(engine)


def test_a_device_that_the_user_chose_is_not_replaced(faults, two_devices):
    faults.arm("build error")
    with faults.engine("0", **two_devices) as engine:
        assert "no device works" in engine.sync()[-1]
        assert engine.answer("go depth 4").move == "(none)"


@pytest.mark.parametrize(
    ("fault", "environment"), [("scarce memory", {}), ("scarce resources", {}), (None, {"POCL_MEMORY_LIMIT": "1"})]
)
def test_a_hash_that_does_not_fit_is_cut(faults, fault, environment):
    if fault:
        faults.arm(fault)
    with faults.engine(**environment) as engine:
        (message,) = engine.sync("setoption name Hash value 4096")
        assert message.startswith("info string Hash is cut from 4096 to ")
        assert int(message.split()[8]) <= (20 if fault else 512)
        check_search_on_new_context(engine)


def test_workers_that_do_not_fit_are_fewer(faults):
    faults.arm("scarce memory")
    with faults.engine() as engine:
        messages = engine.sync("setoption name Hash value 2", "setoption name Workers value 64")
        assert messages[-1] == "info string there is memory for only 16 of 64 workers"
        engine.answer("go depth 4").check(chess.Board())


@pytest.mark.parametrize("fault", ["slow clock", "stopped clock"])
def test_a_driver_with_a_wrong_clock_searches_as_far_in_the_same_time(zugwarp, faults, tmp_path, fault):
    def nodes():
        (tmp_path / "one.epd").write_text(chess.Board().epd())
        command = [zugwarp, "analyse", tmp_path / "one.epd", "--device=cpu", "--time=0.3", "--format=jsonl"]
        preload = {"LD_PRELOAD": str(zugwarp.with_name("libzugwarp_faults.so")), "ZUGWARP_FAULTS": str(tmp_path)}
        return json.loads(
            subprocess.run(command, env=os.environ | preload, capture_output=True, check=True, timeout=HANG).stdout
        )["nodes"]

    healthy = max(nodes(), nodes())
    faults.arm(fault)
    assert 0 < nodes() < 12 * healthy  # Believing the driver, it would search 42 times as far, or for ever.


def test_a_device_without_memory_is_tried_again_with_the_next_sizes(faults):
    faults.arm("no memory")
    with faults.engine() as engine:
        assert "not enough memory" in Answer(engine.sync()).messages
        assert engine.answer("go depth 4").move == "(none)"
        faults.disarm("no memory")
        assert engine.sync("setoption name Hash value 2") == []
        check_search_on_new_context(engine)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("launch error", "launch a kernel"), ("kernel error", "run a command"), ("hung device", "has not answered")],
)
def test_a_fault_ends_a_search_with_its_best_move_so_far(faults, fault, cause):
    with faults.engine() as engine:
        engine.send("go depth 100")
        lines = engine.until("info depth")
        faults.strike(fault)
        answer = Answer(lines + engine.answer().lines)
        answer.check(chess.Board())
        _news, message = answer.messages.splitlines()
        assert message.startswith(RECOVERY)
        assert cause in message
        check_search_on_new_context(engine)


@pytest.mark.parametrize(
    ("fault", "command"), [("hung device", "stop"), ("hung driver", "ponderhit")], ids=["stop", "clock"]
)
def test_a_move_that_is_due_does_not_wait_for_a_hang_to_be_certain(faults, fault, command):
    with faults.engine() as engine:
        engine.send("go ponder wtime 500 btime 500")
        lines = engine.until("info depth")
        faults.strike(fault)
        answer = Answer(lines + engine.answer(command).lines)
        answer.check(chess.Board())
        assert "error" not in answer.messages
        assert engine.sync() == [RECOVERY + "it has not answered for 3 seconds"]
        check_search_on_new_context(engine)
        engine.send("quit")
        assert engine.last_words() == []


def test_quit_does_not_wait_for_a_hung_driver(faults):
    with faults.engine() as engine:
        engine.send("go infinite")
        engine.until("info depth")
        faults.strike("hung driver")
        engine.send("quit")
        assert engine.last_words()[-1].startswith("bestmove")


@pytest.mark.parametrize("fault", ["hung discovery", "hung build"])
def test_a_driver_that_hangs_at_the_start_holds_up_neither_the_clock_nor_quit(faults, fault):
    faults.arm(fault)
    with faults.engine() as engine:
        answer = engine.answer("go wtime 500 btime 500")
        assert chess.Move.from_uci(answer.move) in chess.Board().legal_moves
        assert "the device is not ready yet" in answer.messages
        faults.await_strike(fault)
        engine.send("quit")
        assert engine.last_words() == []


def test_a_lost_device_is_looked_for_again_at_each_go(faults):
    with faults.engine() as engine:
        engine.sync()
        faults.arm("lost device")
        engine.answer("go depth 4").check(chess.Board())
        assert "no device works" in engine.sync()[-1]
        engine.answer("go depth 4").check(chess.Board())
        faults.disarm("lost device")
        check_search_on_new_context(engine)
