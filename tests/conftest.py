"""Fixtures that all the Python tests share."""

import os
from pathlib import Path

import pytest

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
