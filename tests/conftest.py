"""Fixtures that all the Python tests share."""

import os
from pathlib import Path

import chess.syzygy
import pytest
from strict_reader import PACK, split_pack

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def zugwarp() -> Path:
    """The program under test."""
    binary = Path(os.environ.get("ZUGWARP_BINARY") or ROOT / "build" / "zugwarp").resolve()
    if not binary.is_file():
        pytest.fail(f"{binary} does not exist: build it, or set ZUGWARP_BINARY")
    return binary


@pytest.fixture(scope="session")
def suites() -> Path:
    """The folder of public test suites, which are not part of the repository."""
    folder = os.environ.get("ZUGWARP_SUITES")
    if not folder:
        pytest.skip("ZUGWARP_SUITES is not set")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def build(zugwarp: Path) -> Path:
    if not (zugwarp.parent / "cmake_install.cmake").exists():
        pytest.skip("the program is not in its build folder")
    return zugwarp.parent


@pytest.fixture(scope="session")
def table_folder(tmp_path_factory) -> Path:
    """The built-in tablebases, as files."""
    path = tmp_path_factory.mktemp("tables")
    for name, content in split_pack(PACK.read_bytes()).items():
        (path / name).write_bytes(content)
    return path


@pytest.fixture(scope="session")
def tables(table_folder):
    """python-chess's reader of them."""
    with chess.syzygy.open_tablebase(table_folder) as opened:
        yield opened
