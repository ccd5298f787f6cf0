"""Long runs of zugwarp analyse and selfplay: stopping, resuming, and sharing the work."""

import contextlib
import json
import os
import pty
import random
import re
import shutil
import signal
import subprocess
import time
from pathlib import Path

import chess
import pytest

TWO_DEVICES = os.environ | {"POCL_DEVICES": "pthread pthread"}
POSITIONS = 60


@pytest.fixture
def positions(tmp_path):
    choose, board, lines = random.Random(1).choice, chess.Board(), []
    while len(lines) < POSITIONS:
        board.push(choose(list(board.legal_moves)))
        lines.append(f"{board.epd()} am {board.san(choose(list(board.legal_moves)))};\n")
    path = tmp_path / "positions.epd"
    path.write_text("".join(lines))
    return path


@pytest.fixture
def whole(run, positions):
    """The rows of a plain run."""
    return run("analyse", positions, "--nodes", "1000", "--format", "jsonl").stdout


def test_ctrl_c_leaves_whole_records_and_resume_completes_them(zugwarp, run, positions, whole, tmp_path):
    output, report = tmp_path / "out.jsonl", tmp_path / "report.html"
    flags = ["analyse", "-", "--nodes", "1000", "--output", output, "--report", report, "--resume"]
    # The pipe stays open and silent, so the run can only end by the interrupt.
    with subprocess.Popen([zugwarp, *flags], stdin=subprocess.PIPE, text=True) as process:
        try:
            process.stdin.writelines(positions.read_text().splitlines(keepends=True)[: POSITIONS // 2])
            process.stdin.flush()
            while process.poll() is None and not (output.exists() and output.stat().st_size):
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
            assert process.wait(timeout=60) == 130
        finally:
            process.kill()
    kept = output.read_text()
    assert kept.endswith("}\n")
    assert whole.startswith(kept)

    totals = json.loads(run(*flags, "--json", input=positions.read_text()).stdout)
    assert output.read_text() == whole
    assert (totals["kept_positions"], totals["solved"]) == (kept.count("\n"), whole.count('"solved":true'))
    assert re.findall(r'\{"number":(\d+)', report.read_text()) == [str(n + 1) for n in range(POSITIONS)]


def test_the_input_is_never_written(zugwarp, run, positions, tmp_path):
    before = positions.read_bytes()
    (tmp_path / "soft").symlink_to(positions)
    (tmp_path / "hard").hardlink_to(positions)
    for flags in [
        ["--output", positions],
        ["--report", tmp_path / "soft"],
        ["--output", tmp_path / "hard", "--resume"],
    ]:
        result = run("analyse", positions, *flags)
        assert (result.returncode, "is the input" in result.stderr) == (2, True)
    with positions.open() as source, positions.open("a") as same:
        assert subprocess.run([zugwarp, "analyse", "-", "--output", positions], stdin=source).returncode == 2
        assert subprocess.run([zugwarp, "analyse", positions], stdout=same).returncode == 2
    assert positions.read_bytes() == before


@pytest.mark.parametrize("part", [slice(None), slice(2), slice(1, None), slice(-1, None), slice(2500, 2600)])
def test_a_file_is_not_replaced_by_the_analysis_of_a_piped_part_of_it(zugwarp, tmp_path, part):
    lines = [f'[Round "{number}"]\n\n1. e4 e5 *\n\n' for number in range(3000)]
    games = tmp_path / "games.pgn"
    games.write_text("".join(lines))
    command = [zugwarp, "analyse", "-", "--nodes", "1", "--output", games, "--overwrite"]
    result = subprocess.run(command, input="".join(lines[part]), capture_output=True, text=True)
    assert (result.returncode, "is the input" in result.stderr) == (2, True)
    assert games.read_text() == "".join(lines)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.pgn"], "No such file"),
        (["."], "folder"),
        (["-", "--overwrite"], "no game or position"),
        (["positions.epd", "--shard", "0/2"], "from 1 to 2"),
        (["positions.epd", "--format", "xml"], "jsonl"),
        (["positions.epd", "--report", "./old.csv"], "a file each"),
        (["positions.epd", "--report", "missing/report.html"], "missing/report.html"),
        (["positions.epd", "--resume"], "cannot resume"),
    ],
)
def test_a_refused_run_names_the_cause_and_leaves_the_output(run, positions, tmp_path, arguments, cause):
    (tmp_path / "old.csv").write_text("precious")
    result = run("analyse", *arguments, "--output", "old.csv", cwd=tmp_path)
    assert (result.returncode, (tmp_path / "old.csv").read_text()) == (2, "precious")
    assert cause in result.stderr


def test_a_full_disk_is_an_error(run, positions):
    result = run("analyse", positions, "--nodes", "100", "--output", "/dev/full")
    assert (result.returncode, "No space" in result.stderr) == (1, True)


def test_progress_is_shown_on_a_terminal_only(zugwarp, run, positions):
    arguments = ["analyse", positions, "--time", "0.015", "--workers", "1"]
    assert "left" not in run(*arguments).stderr
    screen, terminal = pty.openpty()
    shown = b""
    with subprocess.Popen([zugwarp, *arguments], stdout=subprocess.DEVNULL, stderr=terminal):
        os.close(terminal)
        with contextlib.suppress(OSError), os.fdopen(screen, "rb", buffering=0) as stream:
            while chunk := stream.read(4096):
                shown += chunk
    assert re.search(rb"\[#+-*\] +\d+% .* \d+:\d\d left", shown)


def test_two_devices_share_a_file_and_give_the_same_rows(run, positions):
    arguments = ["analyse", positions, "--nodes", "10000", "--json"]
    shared = json.loads(run(*arguments, "--device", "all", env=TWO_DEVICES).stdout)
    assert sum(device["positions"] > 0 for device in shared["devices"]) >= 2
    assert shared["results"] == json.loads(run(*arguments).stdout)["results"]


@pytest.mark.skipif(not shutil.which("parallel"), reason="GNU parallel is not installed")
def test_the_documented_recipe_for_gnu_parallel_gives_the_whole_file(zugwarp, positions, whole, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "cluster.md").read_text()
    recipe = re.search(r"```sh\n(parallel .*?)```", page, re.DOTALL)[1]
    recipe = recipe.replace("games.pgn", positions.name).replace("--nodes 100000", "--nodes 1000")
    (tmp_path / "hosts").write_text(":\n")  # This machine.
    environment = os.environ | {
        "PATH": f"{zugwarp.parent}{os.pathsep}{os.environ['PATH']}",
        "PARALLEL_HOME": str(tmp_path),
    }
    subprocess.run(["bash", "-ec", recipe], cwd=tmp_path, env=environment, check=True, timeout=300)
    assert [len(part.read_text().splitlines()) for part in tmp_path.glob("part-*")] == [POSITIONS // 4] * 4
    assert (tmp_path / "all.jsonl").read_text() == whole


def test_selfplay_plays_the_same_games_in_shards_and_on_two_devices(run, tmp_path):
    def play(name, *flags, **options):
        result = run(
            "selfplay", "--output", tmp_path / name, "--games", "9", "--nodes", "60", "--json", *flags, **options
        )
        totals = json.loads(result.stdout)
        return [totals[field] for field in ["games_in_file", "positions", "nodes", "white_wins", "draws"]]

    plain = play("plain")
    assert play("shared", "--device", "all", env=TWO_DEVICES) == plain
    first, second = play("first", "--shard", "1/2"), play("second", "--shard", "2/2")
    assert (first[0], second[0]) == (5, 4)
    assert [a + b for a, b in zip(first, second, strict=True)] == plain
