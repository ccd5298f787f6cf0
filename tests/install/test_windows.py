"""zugwarp.exe under Wine, if ZUGWARP_WINDOWS_BINARY names it."""

import json
import os
import subprocess
from functools import partial
from pathlib import Path

import pytest

PROGRAM = os.environ.get("ZUGWARP_WINDOWS_BINARY", "")
GAME = '[White "Müller"]\r\n\r\n1. e4 e5 *\r\n'
ANALYSE = ["analyse", "--nodes", "30"]

pytestmark = pytest.mark.skipif(not PROGRAM, reason="ZUGWARP_WINDOWS_BINARY is not set")


def in_wine(folder, *command, **options):
    environment = os.environ | {"WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
    return subprocess.run(
        ["wine", *command], cwd=folder, env=environment, capture_output=True, encoding="utf-8", timeout=300, **options
    )


@pytest.fixture
def wine(tmp_path):
    return partial(in_wine, tmp_path, Path(PROGRAM).resolve())


def test_it_speaks_uci_and_finds_a_mate(wine):
    lines = wine(input="uci\nposition fen 6k1/5ppp/8/8/8/8/8/R3K3 w - -\ngo depth 4\n").stdout.splitlines()
    assert "uciok" in lines
    assert lines[-1] == "bestmove a1a8"


def test_it_reads_tablebases_from_a_list_of_folders(wine, table_folder, tmp_path):
    (tmp_path / "KRPvKR.rtbw").write_bytes(bytes(80))
    result = wine("analyse", "8/8/8/4k3/8/8/8/KBN5 w", "--depth", "2", "--syzygy", f".;Z:{table_folder}")
    assert "KRPvKR.rtbw is left out" in result.stderr
    assert "+199." in result.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32-le", "cp1252"])
def test_it_reads_unicode_and_the_western_code_page(wine, tmp_path, encoding):
    (tmp_path / "games.pgn").write_bytes(GAME.encode(encoding))
    rows = wine(*ANALYSE, "games.pgn", "--format", "jsonl").stdout.splitlines()
    assert [json.loads(row)["white"] for row in rows] == ["Müller"] * 3


def test_a_file_of_any_name_is_read_and_is_replaced_only_with_the_flag(wine, tmp_path):
    games, output = tmp_path / "Партия 😀.pgn", tmp_path / "Résultat.pgn"
    games.write_bytes(GAME.encode())
    output.write_bytes(b"old")
    command = [*ANALYSE, games.name, "--output", output.name]
    assert (wine(*command).returncode, output.read_bytes()) == (2, b"old")
    assert wine(*command, "--overwrite").returncode == 0
    assert "Müller" in output.read_text(encoding="utf-8")
    assert set(tmp_path.iterdir()) == {games, output}


@pytest.mark.parametrize(
    "line",
    [
        "{} - --output games.pgn --overwrite < games.pgn",
        "{} - --output games.pgn --overwrite",
        "{} games.pgn >> games.pgn",
    ],
)
def test_an_input_is_known_behind_a_standard_stream(tmp_path, line):
    games = tmp_path / "games.pgn"
    games.write_bytes(GAME.encode())
    (tmp_path / "zugwarp.exe").symlink_to(Path(PROGRAM).resolve())
    result = in_wine(tmp_path, "cmd", "/c", line.format(" ".join(["zugwarp.exe", *ANALYSE])), input=GAME)
    assert "is the input" in result.stderr
    assert games.read_bytes() == GAME.encode()
