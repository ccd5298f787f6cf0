"""Opens devices, and keeps the last of each kind open, since opening takes longer than most calls' work."""

import atexit
import os
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

# NumPy's import adds a variable to the environment, which would crash a driver that works for another thread.
import numpy  # noqa: F401

from . import _native
from ._errors import DeviceError
from ._programs import PROGRAM

__version__ = _native.VERSION

Session = TypeVar("Session", _native.Searcher, _native.Evaluator)

_idle: dict[type, tuple[object, Any]] = {}  # By kind: what it was opened with, and the session.
_opening = threading.Lock()  # Some drivers cannot be started by two threads at once.
_driver_owner: int | None = None


def warn_of(remarks: list[str]) -> None:
    for remark in remarks:
        warnings.warn(remark, RuntimeWarning, stacklevel=1)


def _open(kind: type[Session], settings: dict[str, Any]) -> Session:
    with _opening:
        session = kind(program=os.fsencode(PROGRAM), **settings)
    warn_of(session.take_remarks())
    return session


def _claim_driver() -> None:
    global _driver_owner
    if _driver_owner not in (None, os.getpid()):
        raise DeviceError(
            "this process was forked from one that had used OpenCL, whose drivers do not survive that: "
            "use multiprocessing's start method 'spawn'"
        )
    _driver_owner = os.getpid()


def _stamp(network: bytes, syzygy: bytes) -> object:
    """Changes when one of their files is added, removed or written again."""
    files = [Path(os.fsdecode(network))] if network else []
    for folder in filter(None, os.fsdecode(syzygy).split(os.pathsep)):
        files += filter(Path.is_file, Path(folder).glob("*"))
    return {(status.st_ino, status.st_size, status.st_ctime_ns) for status in map(Path.stat, files)}


@contextmanager
def borrowed(kind: type[Session], **settings: Any) -> Iterator[Session]:
    """A session for the caller alone. If it is given back with work unfinished, that ends."""
    _claim_driver()
    key = settings, _stamp(settings["network"], settings.get("syzygy", b""))
    last_key, session = _idle.pop(kind, (None, None))
    if last_key != key:
        del session  # Its memory may be needed.
        session = _open(kind, settings)
    try:
        yield session
        warn_of(session.take_remarks())
    finally:
        if session.is_idle:
            _idle[kind] = key, session
        else:
            session.close()


@atexit.register
def release() -> None:
    """Frees the device's memory that is kept between calls. The next call opens the device again."""
    _idle.clear()
