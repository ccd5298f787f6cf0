"""The folder of a run of generations, and the record that lets a later run go on from it."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from ..files import TrainerError, write_atomically

VERSION = 1


@dataclass(frozen=True)
class Record:
    generation: int
    lessons: int  # generations that the best network has learnt from, after this one
    nodes: int
    play_seconds: float
    games: int
    positions: int
    window: int  # positions trained on
    result_weight: float
    steps: int
    training_seconds: float
    positions_per_second: float
    training_loss: float
    validation_loss: float | None
    elo: float  # against the best network before it
    elo_low: float
    elo_high: float
    kept: bool
    seconds: float

    def __str__(self) -> str:
        validation = "none" if self.validation_loss is None else f"{self.validation_loss:.5f}"
        return (
            f"generation {self.generation}: {self.positions:,} positions at {self.nodes} nodes"
            f" in {self.play_seconds:.1f} s; {self.steps:,} steps on {self.window:,} in {self.training_seconds:.1f} s"
            f" ({self.positions_per_second:,.0f} a second), loss {self.training_loss:.5f}, validation {validation};"
            f" {self.elo:+.0f} Elo ({self.elo_low:+.0f} to {self.elo_high:+.0f}),"
            f" {'kept' if self.kept else 'dropped'}; {self.seconds:.1f} s in all"
        )


class History:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.best_network = folder / "best.znn"
        self.best_checkpoint = folder / "best.pt"
        self._log = folder / "generations.jsonl"
        lines = self._log.read_bytes().splitlines() if self._log.exists() else []
        self.records = [self._parse(line, number) for number, line in enumerate(lines, 1)]

    def games_file(self, generation: int) -> Path:
        return self.folder / f"{generation:03}.zgames"

    def network_file(self, generation: int) -> Path:
        return self.folder / f"{generation:03}.znn"

    def gain_since(self, generation: int) -> float:
        """How many Elo the best network is above the one that played that generation's games."""
        return sum(record.elo for record in self.records if record.kept and record.generation >= generation)

    def add(self, record: Record) -> None:
        self.records.append(record)
        lines = (json.dumps({"version": VERSION, **asdict(each)}) + "\n" for each in self.records)
        write_atomically(self._log, "".join(lines).encode())

    def _parse(self, line: bytes, number: int) -> Record:
        try:
            fields = dict(json.loads(line))
            if (version := fields.pop("version")) != VERSION:
                raise TrainerError(f"{self._log}: record version {version}, but this trainer reads {VERSION}")
            return Record(**fields)
        except (KeyError, TypeError, ValueError):
            raise TrainerError(f"{self._log}: line {number} is not the record of a generation") from None
