"""How the trainer writes, by the rules of docs/files.md."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout


class TrainerError(Exception):
    """Bad input or a failed step. The message is fit to show to a user."""


def holds_something(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def write_atomically(path: Path, data: bytes) -> None:
    """Leaves either the old file or the whole new one, whenever the process dies."""
    path = path.resolve()
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    with tempfile.TemporaryDirectory(prefix=f"{path.name}.zugwarp-", dir=path.parent) as folder:
        with (whole := Path(folder, path.name)).open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _put_in_place({path: whole})


def _put_in_place(drafts: dict[Path, Path]) -> None:
    """Takes the draft of each file. One with a second hard link, or another owner, is copied into."""
    copied = [path for path, draft in drafts.items() if not _can_take_its_place(draft, path)]
    # All files first grow to their new sizes, so that a full disk is met while their old content is whole.
    with ExitStack() as undo:
        for path in filter(Path.is_file, copied):
            size = path.stat().st_size
            undo.callback(os.truncate, path, size)
            with path.open("ab") as file:
                file.write(drafts[path].read_bytes()[size:])
        undo.pop_all()
    for path, draft in drafts.items():
        if path in copied:
            _copy_into(path, draft.read_bytes())
            draft.unlink()
        else:
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path)


def _can_take_its_place(draft: Path, path: Path) -> bool:
    if not path.exists():
        return True
    new, old = draft.stat(), path.stat()
    return path.is_file() and old.st_nlink == 1 and (old.st_uid, old.st_gid) == (new.st_uid, new.st_gid)


def _copy_into(path: Path, data: bytes) -> None:
    with path.open("r+b" if path.is_file() else "wb") as file:
        file.write(data)
        if path.is_file():
            file.truncate()
            os.fsync(file.fileno())


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other runs of the trainer away from a file. A pipe or a device needs no lock."""
    if path.exists() and not path.is_file():
        yield
        return
    lock = FileLock(f"{path.resolve()}.zugwarp-lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise TrainerError(f"{path} is in use by another run") from None
    try:
        yield
    finally:
        with suppress(OSError):  # Windows cannot delete an open file, so there the library does it afterwards.
            Path(lock.lock_file).unlink()
        lock.release()


class Outputs:
    """The files of one run. If they hold something already, the run writes drafts beside them until it has finished."""

    def __init__(self, targets: Sequence[Path], inputs: Sequence[Path | None], overwrite: bool, resume: bool | None):
        """`resume` is nothing for a command that has no such flag."""
        self._targets = [target.resolve() for target in targets]
        drafts = [target.with_name(f"{target.name}.zugwarp-part") for target in self._targets]
        for target in filter(holds_something, [*targets, *drafts]):
            if any(path and path.exists() and path.samefile(target) for path in inputs):
                raise TrainerError(f"{target} is an input, so it cannot be an output too")
        for target in filter(holds_something, targets):
            if not (overwrite or resume):
                other_way = "" if resume is None else ", --resume to go on with it"
                raise TrainerError(
                    f"{target} holds something: give --overwrite to replace it{other_way}, or another name"
                )
            if not os.access(target, os.W_OK):
                raise TrainerError(f"{target} is read-only")
        self.are_drafts = overwrite and (drafts[-1].exists() if resume else any(map(holds_something, targets)))
        self.paths = drafts if self.are_drafts else list(targets)

    def finish(self) -> None:
        if self.are_drafts:
            _put_in_place(dict(zip(self._targets, self.paths, strict=True)))
