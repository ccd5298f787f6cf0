"""Ranks that share the analysis of a file, or self-play."""

import json
import os
import re
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest

FORMATS = ["txt", "json", "jsonl", "csv", "epd", "pgn", "html"]
FEN = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


def test_ranks_that_cannot_see_the_input_write_what_one_process_does(zugwarp, mpirun, alone, games, tmp_path):
    outputs = [f"--output=out.{name}" for name in FORMATS]
    command = [zugwarp, "analyse", games.name, "--nodes=500", "--multipv=2", "--json", "--puzzles=puzzles", *outputs]

    def take_outputs():
        written = {path.name: path.read_bytes() for path in [*tmp_path.glob("out.*"), tmp_path / "puzzles"]}
        for name in written:
            (tmp_path / name).unlink()
        return written

    assert alone(command).returncode == 2  # One game is bad.
    expected = take_outputs()
    assert max(row["nodes"] for row in json.loads(expected["out.json"])["results"]) > 8 * 500

    (tmp_path / "far").mkdir()
    two_devices = ["env", "-C", "far", "POCL_DEVICES=pthread pthread", *command, "--device", "all"]
    result = mpirun(command, ["env", "-C", "far", *command], two_devices)
    assert (result.returncode, result.stderr.count("games.pgn, line")) == (2, 1)
    assert take_outputs() == expected
    assert not list((tmp_path / "far").iterdir())

    totals = json.loads(result.stdout)
    devices = totals["devices"]
    assert [(device["rank"], device["index"]) for device in devices] == [(0, 0), (1, 0), (2, 0), (2, 1)]
    assert {device["machine"] for device in devices} == {socket.gethostname()}
    assert 0 < devices[0]["positions"] < sum(device["positions"] for device in devices) == totals["positions"]


def signal_rank(job, rank, number):
    """The ranks are children of mpirun, or of a child of it."""
    parents = [str(job.pid)]
    for parent in parents:
        for child in subprocess.run(["pgrep", "-P", parent], capture_output=True, text=True).stdout.split():
            if re.search(rf"(PMI|WORLD)_RANK={rank}\0", Path("/proc", child, "environ").read_text(errors="replace")):
                return os.kill(int(child), number)
            parents.append(child)
    return pytest.fail(f"there is no rank {rank}")


def wait_for_output(job, path):
    while not (path.exists() and path.stat().st_size > 100):  # More than a header.
        assert job.poll() is None, job.stderr.read()
        time.sleep(0.01)


@pytest.mark.parametrize(
    ("signals", "status", "message"),
    [
        ({1: signal.SIGKILL}, None, r"(?i)rank 1 .* signal 9|killed \(signal 9\)"),
        ({0: signal.SIGKILL}, None, r"(?i)rank 0 .* signal 9|killed \(signal 9\)"),
        ({1: signal.SIGSTOP}, 1, "rank 1 on .* has died or is cut off"),
        ({1: signal.SIGINT, 0: signal.SIGINT}, 130, "interrupted: add --resume"),
    ],
)
def test_a_broken_job_leaves_whole_records_and_resume_completes_them(
    zugwarp, start, mpirun, alone, tmp_path, signals, status, message
):
    lines = [FEN.replace(" 0 1", f" {clock} 60\n") for clock in range(40)]
    command = [zugwarp, "analyse", "-", "--nodes", "300", "--output", "out.json", "--resume"]
    output = tmp_path / "out.json"
    job = start(command, command, ZUGWARP_RANK_TIMEOUT="2" if signal.SIGSTOP in signals.values() else "")
    job.stdin.writelines(lines[:20])  # The pipe stays open, so the job cannot end by itself.
    job.stdin.flush()
    wait_for_output(job, output)
    for rank, number in signals.items():
        signal_rank(job, rank, number)
    assert job.wait(timeout=60) != 0
    assert status in (None, job.returncode)
    assert re.search(message, job.stderr.read() + job.stdout.read())
    kept = json.loads(output.read_text())["results"]

    result = mpirun(*[[*command, "--json"]] * 2, text="".join(lines))
    assert (result.returncode, json.loads(result.stdout)["kept_positions"]) == (0, len(kept))
    (tmp_path / "all.epd").write_text("".join(lines))
    assert output.read_text() == alone([zugwarp, "analyse", "all.epd", "--nodes", "300", "--format", "json"]).stdout


def test_selfplay_writes_each_game_of_one_process_once(zugwarp, mpirun, alone, tmp_path):
    def games_in(name):
        return sorted(re.sub(r"\[(Round|Date) .*", "", (tmp_path / name).read_text()).split("[Event "))

    command = [zugwarp, "selfplay", "--nodes", "60", "--concurrency", "1", "--output"]
    for name in ["alone.pgn", "shared.pgn"]:  # The games that a file holds choose the openings.
        alone([*command, name, "--games", "1"])
    alone([*command, "alone.pgn", "--games", "12"])
    result = mpirun(*[[*command, "shared.pgn", "--games", "12", "--json"]] * 3)
    assert (result.returncode, json.loads(result.stdout)["games_in_file"]) == (0, 13)
    assert games_in("shared.pgn") == games_in("alone.pgn")


def test_selfplay_keeps_its_games_when_a_rank_fails(zugwarp, start, alone, tmp_path):
    command = [zugwarp, "selfplay", "--nodes", "60", "--output", "out.zgames"]
    job = start(command, command)
    wait_for_output(job, tmp_path / "out.zgames")
    signal_rank(job, 1, signal.SIGTERM)
    assert (job.wait(timeout=60), "it was told to end" in job.stderr.read()) == (1, True)
    assert json.loads(alone([*command, "--games", "1", "--json"]).stdout)["games_in_file"] > 1


@pytest.mark.parametrize(
    ("subcommand", "flags", "status", "message"),
    [
        ("analyse", ["--network", "NETWORK"], 2, r"rank 1 on .* has the network \w+, but rank 0"),
        ("selfplay", ["--syzygy", "TABLES"], 2, "rank 1 on .* has 70 tablebase files .* only the built-in"),
        ("analyse", ["--device", "no such card"], 1, "rank 1 on .*: no device matches"),
    ],
)
def test_a_rank_that_does_not_fit_is_refused(
    zugwarp, mpirun, table_folder, tmp_path, subcommand, flags, status, message
):
    paths = {"NETWORK": Path(__file__).parents[2] / "kernels" / "nnue" / "self-taught.znn", "TABLES": table_folder}
    command = [zugwarp, subcommand, "--output", "out.pgn"]
    result = mpirun(command, [*command, *(paths.get(flag, flag) for flag in flags)])
    assert (result.returncode, len(re.findall(message, result.stderr))) == (status, 1)
    assert not (tmp_path / "out.pgn").exists()
