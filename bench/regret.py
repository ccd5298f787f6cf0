"""How much worse than the best known move a choice is, and how many nodes one worker needs to choose as well."""

import json
import math
import statistics
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import chess

from whole_file import replace_text

CENTIPAWNS_PER_LOGIT = 120
LABELS_VERSION = 1
Row = dict[str, Any]


def expected_points(score: Mapping[str, int]) -> float:
    if "mate" in score:
        return float(score["mate"] > 0)
    return 1 / (1 + math.exp(-score["cp"] / CENTIPAWNS_PER_LOGIT))


def after(fen: str, move: str) -> str:
    board = chess.Board(fen)
    board.push_uci(move)
    return board.fen()


class Analyst:
    """Runs `zugwarp analyse`, and remembers one worker's answers, which never change."""

    def __init__(self, command: Sequence[str], path: Path | None) -> None:
        self.command = command
        self.path = path
        self.known: dict[str, dict[str, Row]] = {}
        if path and path.is_file() and path.stat().st_size > 0:
            saved = json.loads(path.read_text())
            if not isinstance(saved, dict) or saved.get("version") != LABELS_VERSION:
                raise ValueError(f"{path} is not a file of labels of version {LABELS_VERSION}")
            self.known = saved["answers"]

    def run(self, fens: Iterable[str], *flags: str) -> list[Row]:
        command = [*self.command, "-", "--format", "jsonl", *flags]
        result = subprocess.run(command, input="\n".join(fens), capture_output=True, text=True)
        if result.returncode != 0:
            raise ChildProcessError(result.stderr.strip() or f"the engine ended with status {result.returncode}")
        return [json.loads(line) for line in result.stdout.splitlines()]

    def one_worker(self, fens: Sequence[str], nodes: int) -> list[Row]:
        known = self.known.setdefault(str(nodes), {})
        if missing := sorted(set(fens) - known.keys()):
            for fen, row in zip(missing, self.run(missing, "--nodes", str(nodes)), strict=True):
                known[fen] = {"bestmove": row["bestmove"], "score": row["score"]}
            self.save()
        return [known[fen] for fen in fens]

    def save(self) -> None:
        if self.path:
            replace_text(self.path, json.dumps({"version": LABELS_VERSION, "answers": self.known}))

    def regrets(self, fens: Sequence[str], runs: Sequence[Sequence[Row]], nodes: int) -> list[list[float]]:
        """For each run and position, the points by which its move is worse than the best of any run."""
        children = [after(fen, row["bestmove"]) for rows in runs for fen, row in zip(fens, rows, strict=True)]
        theirs = [expected_points(row["score"]) for row in self.one_worker(children, nodes)]
        least = [min(theirs[index :: len(fens)]) for index in range(len(fens))]
        return [
            [theirs[run * len(fens) + index] - least[index] for index in range(len(fens))] for run in range(len(runs))
        ]


def equivalent_nodes(curve: Mapping[int, float], regret: float) -> float | None:
    """Where a power law through one worker's regrets, by nodes, has this regret. None if they do not fall."""
    if min(regret, *curve.values()) <= 0:
        return None
    slope, intercept = statistics.linear_regression([*map(math.log, curve)], [*map(math.log, curve.values())])
    return math.exp((math.log(regret) - intercept) / slope) if slope < -0.05 else None
