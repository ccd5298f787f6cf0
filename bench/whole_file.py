"""Replaces a file so that a run that fails leaves the old content."""

import shutil
from pathlib import Path


def replace_text(path: Path, text: str) -> None:
    """Writes through a symbolic link, and keeps the mode."""
    if path.exists() and not path.is_file():
        path.write_text(text, encoding="utf-8")
        return
    path = path.resolve()
    draft = path.with_name(f"{path.name}.zugwarp-part")
    draft.write_text(text, encoding="utf-8")
    if path.exists():
        shutil.copymode(path, draft)
    draft.replace(path)
