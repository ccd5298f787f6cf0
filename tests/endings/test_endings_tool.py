"""The tool that makes the endgame tables: its command line and its compression."""

import subprocess
import sys
from pathlib import Path

import pytest
from strict_reader import PACK, Cursor, Row, split_pack

np = pytest.importorskip("numpy")

from endings.coding import encode  # noqa: E402
from endings.values import ANYTHING, NO_WIN, settle  # noqa: E402

TOOL = Path(__file__).resolve().parents[2] / "src" / "endings"


def run(*arguments):
    return subprocess.run([sys.executable, TOOL, *arguments], capture_output=True, text=True, timeout=120, check=False)


def test_the_tables_of_three_men_are_made_again_byte_for_byte(tmp_path):
    names = [f"K{kind}vK" for kind in "QRBNP"]
    assert run("--output", tmp_path / "pack", "--tables", *names).returncode == 0
    committed = {name: data for name, data in split_pack(PACK.read_bytes()).items() if name[:-5] in names}
    assert len(committed) == 10
    assert split_pack((tmp_path / "pack").read_bytes()) == committed


def test_an_output_is_replaced_only_with_overwrite(tmp_path):
    (output := tmp_path / "pack").write_bytes(b"precious")
    refusal = run("--output", output, "--tables", "KNvK")
    assert (refusal.returncode, output.read_bytes()) == (1, b"precious")
    assert "--overwrite" in refusal.stderr
    assert run("--output", output, "--tables", "KNvK", "--overwrite").returncode == 0
    assert list(split_pack(output.read_bytes())) == ["KNvK.rtbw", "KNvK.rtbz"]
    assert list(tmp_path.iterdir()) == [output]


@pytest.mark.parametrize("output", [".", "missing/pack"])
def test_an_output_that_cannot_be_written_is_refused_before_any_work(tmp_path, output):
    refusal = run("--output", tmp_path / output, "--tables", "KNvK")
    assert (refusal.returncode, refusal.stdout) == (1, "")
    assert refusal.stderr.startswith("endings: ")


def made_up_rows():
    random = np.random.default_rng(1)
    yield from ([7], [7, 7], [0, 1], [3] * 300_000, [0] * 200_000 + [4], list(range(254)) * 9)
    for _ in range(40):
        count, kinds = int(2 ** random.uniform(1, 11)), random.integers(2, 40)
        noise = random.geometric(random.uniform(0.05, 0.9), count) % kinds
        runs = np.repeat(noise, random.geometric(2 ** random.uniform(-7, 0), count))
        yield np.tile(runs, random.integers(1, 4))


@pytest.mark.parametrize("block_bytes", [32, 64, 512])
def test_any_row_is_read_back_as_it_was(block_bytes):
    for made_up in made_up_rows():
        values = np.array(made_up, dtype=np.uint8)
        coded, row = encode(values, [block_bytes], flags=1), Row(values.size)
        cursor = Cursor(coded.header + coded.sparse_index + coded.sizes + coded.blocks)
        for read_section in (row.read_header, row.read_sparse_index, row.read_sizes, row.read_blocks):
            read_section(cursor)
        assert (cursor.at, row.flags, row.block_bytes) == (len(coded), 1, block_bytes)
        assert row.values() == values.tobytes()


def test_a_free_choice_changes_no_fixed_value_and_makes_no_draw_a_win():
    random = np.random.default_rng(2)
    for size in random.integers(1, 30, 500):
        wanted = random.choice(np.array([0, 2, 4, NO_WIN, ANYTHING], dtype=np.uint8), size)
        allowed = {0: {0}, 2: {2}, 4: {4}, NO_WIN: {0, 2}, ANYTHING: {0, 2, 4}}
        assert all(value in allowed[wish] for wish, value in zip(wanted, settle(wanted), strict=True))
