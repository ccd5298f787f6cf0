"""Fixtures for the command line's tests."""

import subprocess

import pytest


@pytest.fixture
def run(zugwarp):
    def run_zugwarp(*arguments, **options):
        options.setdefault("input", "")
        return subprocess.run(
            [zugwarp, *arguments], capture_output=True, text=True, errors="replace", timeout=300, **options
        )

    return run_zugwarp
