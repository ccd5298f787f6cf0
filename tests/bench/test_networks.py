"""bench/networks.py, run as a user would run it."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
TRAINED = ROOT / "kernels/nnue/default.znn"
UNTRAINED = ROOT / "tests/data/v2.znn"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
WHITE_MATES = "6k1/5ppp/8/8/8/8/8/R3K3 w - -"
BLACK_MATES = "r3k3/8/8/8/8/8/5PPP/6K1 b - -"
STALEMATE = "7k/5Q2/6K1/8/8/8/8/8 b - -"


@pytest.fixture
def match(zugwarp, tmp_path):
    def run(first, second, openings, *flags):
        book = tmp_path / "openings.epd"
        book.write_text("\n".join(openings))
        command = [sys.executable, ROOT / "bench/networks.py", first, second, "--engine", shlex.quote(str(zugwarp))]
        command += ["--openings", book, "--games", str(2 * len(openings)), "--time", "0.02", *flags]
        return subprocess.run(command, capture_output=True, text=True, timeout=300)

    return run


def test_each_opening_is_played_with_both_colours(match):
    summary = json.loads(match(TRAINED, TRAINED, [WHITE_MATES, STALEMATE, BLACK_MATES], "--json").stdout)
    assert (summary["wins"], summary["draws"], summary["losses"]) == (2, 2, 2)
    assert (summary["pentanomial"], summary["plies"], summary["unfinished"]) == ([0, 0, 3, 0, 0], 1, 0)


def test_the_score_is_the_first_networks(match):
    summary = json.loads(match(UNTRAINED, TRAINED, [START], "--json").stdout)
    assert summary["wins"] == 0 < summary["losses"]
    assert min(summary["first"]["mean_nodes"], summary["second"]["mean_nodes"]) > 0


def test_games_that_run_out_of_time_are_drawn_and_said_to_be(match):
    output = match(TRAINED, TRAINED, [START], "--max-seconds", "0.01").stdout
    assert "+0 =2 -0" in output
    assert "2 games were still going" in output


def test_a_missing_network_is_named_and_nothing_is_measured(match, tmp_path):
    result = match(TRAINED, tmp_path / "no such.znn", [START])
    assert (result.returncode, result.stdout) == (1, "")
    assert "no such.znn" in result.stderr
