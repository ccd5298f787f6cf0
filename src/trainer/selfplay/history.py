"""The folder of a run of generations, and the record that lets a later run go on from it."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from ..files import TrainerError, holds_something, write_atomically

VERSION = 1
BEST_FILES = ("best.znn", "best.pt")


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
        self.best_network, self.best_checkpoint = (folder / name for name in BEST_FILES)
        self._log = folder / "generations.jsonl"
        lines = self._log.read_bytes().splitlines() if self._log.exists() else []
        self.records = [self._parse(line, number) for number, line in enumerate(lines, 1)]
        self._refuse_strange_networks()
        if not self.records and not self.network_file(0).exists():
            self._keep_first_network()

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

    def _refuse_strange_networks(self) -> None:
        """Those that a generation would replace. A run that was cut short leaves its games beside its candidate."""
        has_best = self.best_network.exists() or self.best_checkpoint.exists()
        for path in filter(holds_something, self.folder.glob("[0-9][0-9][0-9].znn")):
            generation = int(path.stem)
            is_ours = has_best if generation == 0 else self.games_file(generation).exists()
            if not is_ours and generation not in range(1, len(self.records) + 1):
                raise TrainerError(f"{path} is not from this folder's generations: move it, or use another folder")

    def _keep_first_network(self) -> None:
        """One that was put into the folder may have no other copy, and the first winner replaces it."""
        for best in filter(holds_something, (self.best_network, self.best_checkpoint)):
            if not holds_something(first := best.with_stem("first")):
                write_atomically(first, best.read_bytes())

    def _parse(self, line: bytes, number: int) -> Record:
        try:
            fields = dict(json.loads(line))
            if (version := fields.pop("version")) != VERSION:
                raise TrainerError(f"{self._log}: record version {version}, but this trainer reads {VERSION}")
            return Record(**fields)
        except (KeyError, TypeError, ValueError):
            raise TrainerError(f"{self._log}: line {number} is not the record of a generation") from None
