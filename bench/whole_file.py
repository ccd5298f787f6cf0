"""Replaces a file as the trainer does, so that a run that fails leaves the old content."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "src"))

from trainer.files import write_atomically


def replace_text(path: Path, text: str) -> None:
    write_atomically(path, text.encode())
