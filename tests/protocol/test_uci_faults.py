"""A device or driver that fails, by way of tests/support/faults/inject.cpp."""

import json
import os
import re
import select
import subprocess
import time
from pathlib import Path

import chess
import pytest

from uci_client import HANG, Answer, Client

RECOVERY = "info string error: the device failed, and is set up again: "


class Faults:
    def __init__(self, zugwarp, folder):
        self.zugwarp, self.folder = zugwarp, folder

    def preload(self):
        library = self.zugwarp.with_name("libzugwarp_faults.so")
        assert library.is_file(), f"build {library}"
        return {"LD_PRELOAD": str(library), "ZUGWARP_FAULTS": str(self.folder)}

    def engine(self, device="cpu", **environment):
        return Client(self.zugwarp, "--device", device, **self.preload(), **environment)

    def command(self, *arguments, **environment):
        return subprocess.run(
            [self.zugwarp, *arguments, "--device=cpu"],
            env=os.environ | self.preload() | environment,
            capture_output=True,
            text=True,
            timeout=300,
        )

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


@pytest.fixture
def no_verdicts(tmp_path):
    """An environment in which no device has been checked yet, but PoCL still has its cache."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    pocl = os.environ.get("POCL_CACHE_DIR") or str(cache / "pocl" / "kcache")
    return {"XDG_CACHE_HOME": str(tmp_path / "cache"), "POCL_CACHE_DIR": pocl}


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


@pytest.mark.parametrize(("fault", "cause"), [("crashing compiler", "Aborted"), ("exiting compiler", "exit code 1")])
def test_a_driver_that_ends_its_process_is_passed_over_from_then_on(faults, no_verdicts, fault, cause):
    faults.arm(fault)
    with faults.engine(**no_verdicts) as engine:
        passed_over, no_device = engine.sync()
    assert passed_over.startswith("info string passing over lane build 'one' on ")
    assert passed_over.endswith(f": the driver crashed ({cause})")
    assert "no device works" in no_device

    faults.disarm(fault)
    refusal = faults.command("eval", **no_verdicts)
    assert refusal.returncode == 1
    assert f"until 'zugwarp selftest' passes: the driver crashed ({cause})" in refusal.stderr


def test_the_self_test_survives_a_crash_and_lifts_its_verdict_once_the_driver_works(faults, no_verdicts):
    faults.arm("crashing compiler")
    report = json.loads(faults.command("selftest", "--json", **no_verdicts).stdout)
    assert report["builds"][0]["checks"] == [
        {"name": "driver", "passed": False, "detail": "AlphaBeta: the driver crashed (Aborted)"}
    ]
    faults.disarm("crashing compiler")
    assert faults.command("eval", **no_verdicts).returncode == 1
    assert faults.command("selftest", **no_verdicts).returncode == 0
    assert faults.command("eval", **no_verdicts).returncode == 0


def test_a_build_error_is_not_held_against_the_next_start(faults, no_verdicts):
    faults.arm("build error")
    assert "do not build" in faults.command("eval", **no_verdicts).stderr
    assert faults.command("eval", **no_verdicts).returncode == 0


def test_a_child_that_hangs_in_its_build_ends_with_the_engine(faults, no_verdicts):
    faults.arm("hung build")
    with faults.engine(**no_verdicts) as engine:
        engine.send("uci")
        faults.await_strike("hung build")
        listing = subprocess.check_output(["pgrep", "--parent", str(engine.process.pid)])
        child = os.pidfd_open(int(listing))
        engine.process.kill()
        has_ended, _, _ = select.select([child], [], [], HANG)
        os.close(child)
    assert has_ended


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
        assert re.fullmatch("info string there is memory for only (8|16|32) of 64 workers", messages[-1])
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


@pytest.mark.parametrize("fault", ["launch error", "kernel error"])
def test_one_of_several_devices_that_fails_is_dropped_while_the_rest_go_on(faults, two_devices, fault):
    with faults.engine("all", **two_devices) as engine:
        engine.send("go infinite")
        lines = engine.until("info depth")
        faults.strike(fault)
        lines += engine.until("info depth 14")
        lines += engine.answer("stop").lines
        Answer(lines).check(chess.Board())
        (message,) = (line for line in lines + engine.sync() if "failed" in line)
        assert re.match("info string device [01] failed, and is dropped: ", message)
        check_search_on_new_context(engine)


def test_one_of_several_devices_that_hangs_holds_up_no_move(faults, two_devices):
    with faults.engine("all", **two_devices) as engine:
        engine.send("go infinite")
        engine.until("info depth")
        faults.strike("hung device")
        engine.answer("stop")
        answer = engine.answer("go wtime 2000 btime 2000")
        assert answer.infos
        assert not answer.messages
        (message,) = engine.sync("ucinewgame")
        assert message.endswith("failed, and is dropped: it has not answered for 3 seconds")
        check_search_on_new_context(engine)


def test_one_of_several_devices_that_is_slow_is_left_out(faults, two_devices):
    faults.arm("slow second device")
    with faults.engine("all", **two_devices) as engine:
        (message,) = engine.sync()
        assert re.fullmatch(r"info string device 1 is left out: .* has [\d.]+% of the speed of the fastest", message)
        check_search_on_new_context(engine)


def test_one_of_several_devices_that_does_not_build_is_left_out(faults, two_devices):
    faults.arm("build error")
    with faults.engine("all", **two_devices) as engine:
        assert engine.sync()[-1] == "info string device 0 is left out: it does not work"
        check_search_on_new_context(engine)
