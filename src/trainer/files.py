"""What the trainer's files have in common."""

import os
from pathlib import Path


class TrainerError(Exception):
    """Bad input or a failed step. The message is fit to show to a user."""


def write_atomically(path: Path, data: bytes) -> None:
    """Leaves either the old file or the whole new one, whenever the process dies."""
    partial = path.with_name(path.name + ".partial")
    with partial.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)
