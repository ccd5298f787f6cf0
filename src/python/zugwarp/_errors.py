"""What the package raises, besides Python's own errors."""


class PositionError(ValueError):
    """The item at `index`, from 0, is not a position that can be played."""

    def __init__(self, index: int, fen: str, reason: str) -> None:
        super().__init__(index, fen, reason)
        self.index, self.fen, self.reason = index, fen, reason

    def __str__(self) -> str:
        return f"the position at index {self.index}, {self.fen[:200]!r}, is bad: {self.reason}"


class GameError(ValueError):
    """The game at `index`, from 0, cannot be replayed."""

    def __init__(self, index: int, players: str, reason: str) -> None:
        super().__init__(index, players, reason)
        self.index, self.players, self.reason = index, players, reason

    def __str__(self) -> str:
        return f"the game at index {self.index}, {self.players}, is bad: {self.reason}"


class DeviceError(RuntimeError):
    """There is no such device, or it or its driver has failed."""
