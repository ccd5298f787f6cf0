"""Saving and loading the table."""

import random
import struct
import subprocess
import zlib
from pathlib import Path

import pytest

from uci_client import Client

VERSION_1 = Path(__file__).resolve().parents[1] / "data" / "v1.zhash"
ENTRY = struct.Struct("<QHhBB")


def facts_in(path):
    """Reads a file as docs/formats.md describes it."""
    data = path.read_bytes()
    assert data[:12] == b"ZUGWHASH\1\0\0\0"
    entries, offset, checksum, count = [], 12, 0, None
    while count != 0:
        (count,) = struct.unpack_from("<I", data, offset)
        block = data[offset + 4 :][: count * ENTRY.size]
        checksum = zlib.crc32(block, checksum)
        offset += 8 + len(block)
        assert data[offset - 4 : offset] == struct.pack("<I", checksum)
        entries += ENTRY.iter_unpack(block)
    assert offset == len(data)
    return sorted(entries)


def press(engine, button, path):
    (message,) = engine.sync(f"setoption name Hash File value {path}", f"setoption name {button} Hash")
    return message.removeprefix("info string ")


def nodes_to_depth(engine, depth):
    """Summed over several positions, since the count for any one is partly luck."""
    nodes = 0
    for moves in ("e2e4", "d2d4 d7d5", "c2c4 e7e5 b1c3", "g1f3 g8f6 g2g3 b7b6"):
        engine.send(f"position startpos moves {moves}")
        nodes += int(engine.answer(f"go depth {depth}").infos[-1]["nodes"])
    return nodes


def test_another_process_goes_on_from_a_saved_table_of_another_size(zugwarp, engine, tmp_path):
    path = tmp_path / "long  analysis"
    with Client(zugwarp) as first:
        first.send(f"setoption name Hash File value {path}")
        from_nothing = nodes_to_depth(first, 10)
        nodes_to_depth(first, 13)
        first.send("setoption name Save Hash", "quit")
        assert first.last_words() == [f"info string saved {len(facts_in(path))} entries: {path}"]

    engine.sync("setoption name Hash value 7")
    assert press(engine, "Load", path) == f"loaded {len(facts_in(path))} entries: {path}"
    engine.sync("ucinewgame")
    assert nodes_to_depth(engine, 10) < from_nothing / 2
    press(engine, "Load", path)
    engine.sync("setoption name Clear Hash")
    assert press(engine, "Save", tmp_path / "empty").startswith("saved 0 entries")


def test_an_empty_or_unrelated_table_costs_the_saved_one_nothing(engine, tmp_path):
    path, link = tmp_path / "table", tmp_path / "link"
    path.write_bytes(VERSION_1.read_bytes())
    path.chmod(0o600)
    link.symlink_to(path)
    press(engine, "Save", link)
    assert facts_in(path) == facts_in(VERSION_1)

    engine.send("position fen 8/8/4k3/8/8/3RK3/8/8 w")
    engine.answer("go depth 6")
    press(engine, "Save", link)
    assert set(facts_in(path)) > set(facts_in(VERSION_1))
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o600)


def test_a_version_1_file_opens_whole(engine, tmp_path):
    press(engine, "Load", VERSION_1)
    press(engine, "Save", tmp_path / "copy")
    assert facts_in(tmp_path / "copy") == facts_in(VERSION_1) != []


def test_any_damage_is_refused_and_leaves_the_table_as_it_was(engine, tmp_path):
    good, dice, path = VERSION_1.read_bytes(), random.Random(1), tmp_path / "damaged"
    places = [*range(16), *(dice.randrange(len(good)) for _ in range(20)), *range(len(good) - 8, len(good))]
    flipped = [good[:place] + bytes([good[place] ^ 1 << dice.randrange(8)]) + good[place + 1 :] for place in places]
    for data in [*flipped, *(good[:place] for place in places), good + b"?"]:
        path.write_bytes(data)
        assert press(engine, "Load", path).startswith(f"error: the table is not loaded: {path}: ")
    assert press(engine, "Save", tmp_path / "copy").startswith("saved 0 entries")


@pytest.mark.parametrize(
    ("button", "name", "cause"),
    [
        ("Save", "notes.txt", "not a table that Zugwarp saved"),
        ("Save", "absent/table", "cannot be written: No such file or directory"),
        ("Save", ".", "cannot be written: Is a directory"),
        ("Load", "absent", "no such file"),
    ],
)
def test_a_wrong_path_is_named_and_no_file_is_harmed(engine, tmp_path, button, name, cause):
    (tmp_path / "notes.txt").write_text("my notes on this ending")
    assert press(engine, button, tmp_path / name).endswith(f"{tmp_path / name}: {cause}")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("notes.txt", "my notes on this ending")]


def test_the_buttons_need_a_file(engine):
    assert engine.sync("setoption name Load Hash") == ["info string error: set Hash File first"]


def test_a_table_that_the_process_may_not_have_is_cut(zugwarp):
    commands = "setoption name Hash value 4096\nisready\ngo depth 2\n"
    limited = ["sh", "-c", 'ulimit -v 3800000 && exec "$0" --device cpu', zugwarp]
    result = subprocess.run(limited, input=commands, capture_output=True, text=True, timeout=300)
    assert (result.returncode, "Hash is cut from 4096" in result.stdout, "bestmove" in result.stdout) == (0, True, True)
