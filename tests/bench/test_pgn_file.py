"""How `gauntlet.py --pgn` adds to a file."""

import gzip
import io
import os
import resource
from pathlib import Path

import chess.pgn
import pytest

from pgn_file import open_pgn

OLD = '[White "A"]\n\n1. e4 {my idea} e5 *'
NEW = chess.pgn.read_game(io.StringIO('[White "B"]\n\n1. d4 *'))


@pytest.mark.parametrize(
    "old",
    [OLD, OLD + "\n", OLD + "\n\n", "\ufeff" + OLD.replace("\n", "\r\n") + "\r\n", "% mine\n" + OLD, "1. e4 e5 *"],
)
def test_a_game_is_added_after_the_old_ones_however_they_end(tmp_path, old):
    path = tmp_path / "games.pgn"
    path.write_bytes(old.encode())
    with open_pgn(path) as add:
        add(NEW)
        add(NEW)
    assert path.read_bytes().startswith(old.encode())
    with path.open(encoding="utf-8-sig") as file:
        games = list(iter(lambda: chess.pgn.read_game(file), None))
    assert [game.next().san() for game in games] == ["e4", "d4", "d4"]
    assert [game.headers["White"] for game in games[1:]] == ["B", "B"]


@pytest.mark.parametrize(
    "old",
    [
        b"Dear diary\n",
        b"1. Buy milk\n",
        b"; notes\n",
        b'[{"fen": "8/8/8/8/8/4K3/R7/4k3 w - -"}]',
        b"[core]\nname = me\n",
        b"8/8/8/8/8/4K3/4P3/k7 w - - bm e4;\n",
        OLD.encode("utf-16"),
        OLD.encode("utf-16-le"),
        gzip.compress(OLD.encode(), mtime=0),
    ],
)
def test_a_file_of_another_kind_is_refused(tmp_path, old):
    path = tmp_path / "games.pgn"
    path.write_bytes(old)
    with pytest.raises(ValueError, match="not plain PGN"), open_pgn(path) as add:
        add(NEW)
    assert path.read_bytes() == old


@pytest.mark.parametrize("name", ["games.json", "games.pgn.gz", "games.ZGAMES"])
def test_an_extension_of_another_format_is_refused(tmp_path, name):
    with pytest.raises(ValueError, match="is not what"), open_pgn(tmp_path / name):
        pass
    assert not list(tmp_path.iterdir())


def test_a_full_disk_leaves_whole_games(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text(OLD)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with open_pgn(path) as add:
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(OLD) + 20, limits[1]))
        try:
            with pytest.raises(OSError, match="too large"):
                add(NEW)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert path.read_text() == OLD


def test_a_pipe_is_written_to():
    reader, writer = os.pipe()
    with open_pgn(Path(f"/dev/fd/{writer}")) as add:
        add(NEW)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        assert pipe.read().endswith("\n\n1. d4 *\n\n")
