"""Tells the user how far the work has come."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

Progress: TypeAlias = bool | Callable[[int], object]


@contextmanager
def reporter(progress: Progress, total: int, unit: str) -> Iterator[Callable[[int], object]]:
    """Gives a function that takes the number done so far. A `total` of 0 is unknown."""
    if callable(progress):
        yield progress
    elif progress:
        from tqdm.auto import tqdm

        with tqdm(total=total or None, unit=f" {unit}") as bar:
            yield lambda done: bar.update(done - bar.n)
    else:
        yield lambda _: None
