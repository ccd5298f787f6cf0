"""bench/figures.py, which takes the published measurements in turn."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
FIGURES = HERE.parent.parent / "bench" / "figures.py"


def figures(engine, *arguments):
    command = [sys.executable, FIGURES, "--engine", shlex.join(map(str, engine)), *arguments]
    environment = {name: value for name, value in os.environ.items() if name != "ZUGWARP_SUITES"}
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, env=environment)
    return result, [json.loads(line) for line in result.stdout.splitlines()]


def stand_in(code):
    return [sys.executable, "-c", f"import json, signal, sys, time\n{code}"]


def test_each_measurement_is_a_line_with_the_command_that_repeats_it():
    result, lines = figures(stand_in("print(json.dumps(sys.argv[1:]))"), "perft-kiwipete", "selftest")
    assert result.returncode == 0
    assert [(line["name"], line["error"]) for line in lines] == [("perft-kiwipete", None), ("selftest", None)]
    again = subprocess.run(lines[0]["command"], shell=True, capture_output=True, check=True)
    assert json.loads(again.stdout) == lines[0]["result"]
    assert lines[0]["result"][:2] == ["perft", "7"]


@pytest.mark.parametrize(
    ("engine", "kept", "error"),
    [
        (stand_in("print('[1]'); sys.exit(3)"), [1], "exit code 3"),
        (stand_in("print('hello')"), None, "the output is not JSON"),
        (["/no/such/engine"], None, "cannot start /no/such/engine: No such file or directory"),
    ],
)
def test_a_failure_is_named_and_the_rest_are_still_taken(engine, kept, error):
    result, lines = figures(engine, "selftest", "speed")
    assert result.returncode == 1
    assert [(line["result"], line["error"]) for line in lines] == [(kept, error)] * 2


def test_what_a_program_has_when_time_runs_out_is_kept_and_marked():
    engine = stand_in("signal.signal(signal.SIGTERM, lambda *_: sys.exit(print('[2]')))\ntime.sleep(200)")
    result, lines = figures(engine, "selftest", "speed", "--max-seconds", "2")
    assert result.returncode == 1
    assert [(line["result"], line["error"]) for line in lines] == [([2], "out of time"), (None, "not started")]


@pytest.mark.parametrize(("name", "cause"), [("sped", "'sped' is none of"), ("mates", "mates needs DATA/mates/")])
def test_a_wrong_name_or_a_missing_suite_is_refused_before_anything_runs(name, cause):
    result, lines = figures(stand_in("print('[]')"), "selftest", name)
    assert (result.returncode, lines) == (2, [])
    assert cause in result.stderr


def test_every_command_gets_past_its_flags_to_the_missing_device_or_file(zugwarp, tmp_path):
    without_devices = shlex.join(["env", f"OCL_ICD_VENDORS={tmp_path}", str(zugwarp)])
    flags = ["--list", "--engine", without_devices, "--data", tmp_path, "--opponents", tmp_path]
    listing = subprocess.check_output([sys.executable, FIGURES, *flags], text=True)
    commands = dict(line.split(": ", 1) for line in listing.splitlines())
    assert {"speed", "stockfish-16", "gauge", "lines"} <= commands.keys()
    for name, command in commands.items():
        result = subprocess.run(command, shell=True, capture_output=True, text=True, timeout=60)
        assert result.returncode == 1, name  # A bad flag gives 2.
        assert "Traceback" not in result.stderr, name
