"""Runs the `zugwarp` program for the games that training needs."""

import json
import shutil
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..files import TrainerError


class OutOfTimeError(TrainerError):
    """The program was still running at the deadline, and was stopped."""


def find_program(name: str) -> Path:
    if program := shutil.which(name):
        return Path(program).absolute()
    raise TrainerError(f"cannot find the program {name}: build it, or name it with --zugwarp")


@dataclass(frozen=True)
class Engine:
    program: Path
    device: str | None
    deadline: float  # on the monotonic clock

    def selfplay(self, network: Path, output: Path, nodes: int, seconds: float, seed: int) -> dict[str, Any]:
        budget = ["--nodes", nodes, "--time", f"{seconds:.3f}", "--seed", seed]
        return self._run("selfplay", "--network", network, "--output", output, *budget)

    def match(self, first: Path, second: Path, nodes: int, pairs: int, seed: int) -> dict[str, Any]:
        """The result for `first`."""
        sides = ["--first", f"network={first}", "--second", f"network={second}"]
        report = self._run("arena", *sides, "--nodes", nodes, "--pairs", pairs, "--seed", seed)
        return dict(report["matches"][0])

    def _run(self, subcommand: str, *arguments: object) -> dict[str, Any]:
        command = [str(self.program), subcommand, "--json", *map(str, arguments)]
        if self.device:
            command += ["--device", self.device]
        try:
            timeout = self.deadline - time.monotonic()
            run = subprocess.run(command, capture_output=True, text=True, timeout=timeout, check=False)
        except subprocess.TimeoutExpired:
            raise OutOfTimeError(f"the time ran out during {subcommand}") from None
        if run.returncode != 0:
            raise TrainerError(f"{' '.join(command)} failed with status {run.returncode}: {run.stderr.strip()}")
        return dict(json.loads(run.stdout))
