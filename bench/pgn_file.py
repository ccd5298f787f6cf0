"""Adds games to a PGN file by the rules of docs/files.md."""

import fcntl
import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import chess.pgn

OTHER_FORMATS = re.compile(r"\.(jsonl?|ndjson|[ct]sv|epd|fen|html?|xlsx?|z(games|nn|hash|st|ip)|[gx7]z|bz2|lz4|tar)")
START_BYTES = 1 << 16


@contextmanager
def open_pgn(path: Path) -> Iterator[Callable[[chess.pgn.Game], None]]:
    """Gives a function that adds a game. The lock is Zugwarp's own, so its commands are kept away too."""
    if OTHER_FORMATS.fullmatch(path.suffix.lower()):
        raise ValueError(f"{path}: the games are plain PGN, which is not what {path.suffix} names")
    with path.open("ab", buffering=0) as file:
        if not path.is_file():
            yield lambda game: _write(file, f"{game}\n\n")
            return
        _lock(file, path)
        with path.open("rb") as old:
            if not _is_pgn(old.read(START_BYTES).decode("utf-8-sig", errors="replace")):
                raise ValueError(f"{path} is not plain PGN text, so no games are added to it")
        yield partial(_append, file, path)


def _lock(file: io.FileIO, path: Path) -> None:
    with suppress(OSError):  # Some network file systems have no locks.
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ValueError(f"{path} is in use by another run") from None


def _is_pgn(start: str) -> bool:
    """Blank text is, and so is text whose first game starts with a tag or with a legal first move."""
    lines = [line.strip() for line in start.splitlines() if line.strip() and not line.startswith(("%", ";"))]
    if not lines or "\0" in start:
        return not start.strip()
    if re.match(r'\[\w+\s+"', lines[0]):
        return True
    game = chess.pgn.read_game(io.StringIO(lines[0])) if lines[0].startswith("1.") else None
    return bool(game and game.next() and not game.errors)


def _append(file: io.FileIO, path: Path, game: chess.pgn.Game) -> None:
    """Writes the whole game after a blank line, or none of it."""
    size = file.seek(0, io.SEEK_END)
    with path.open("rb") as old:
        old.seek(max(size - 4, 0))
        end = old.read().replace(b"\r", b"")
    opening = "" if not end or end.endswith(b"\n\n") else "\n" if end.endswith(b"\n") else "\n\n"
    try:
        _write(file, f"{opening}{game}\n\n")
    except OSError:
        file.truncate(size)
        raise


def _write(file: io.FileIO, text: str) -> None:
    rest = text.encode()
    while rest:
        rest = rest[file.write(rest) :]
