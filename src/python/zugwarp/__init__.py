"""Searches, scores and reviews python-chess's boards and games on the GPU. docs/python.md is the manual."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._errors import DeviceError, GameError, PositionError

__all__ = [
    "Analysis",
    "DeviceError",
    "GameError",
    "Line",
    "PositionError",
    "__version__",
    "analyse",
    "evaluate",
    "release",
    "review",
]

if TYPE_CHECKING:
    from ._analyse import analyse
    from ._evaluate import evaluate
    from ._results import Analysis, Line
    from ._review import review
    from ._sessions import __version__, release
else:
    # Each is imported at its first use, so that the program `zugwarp` starts without NumPy and python-chess.
    _HOMES = {
        "Analysis": "._results",
        "Line": "._results",
        "__version__": "._sessions",
        "analyse": "._analyse",
        "evaluate": "._evaluate",
        "release": "._sessions",
        "review": "._review",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
