"""The endless stream of positions from `zugwarp sample`, and what mixes and counts them."""

import math
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import torch
from torch import Tensor

from .files import TrainerError
from .models.men import men_of_samples
from .shape import FEATURES, FIRST_MAN, SLOTS

READ_AHEAD = 8  # chunks
PIPE_BYTES = 1 << 20 if sys.platform == "linux" else -1


@contextmanager
def sample_stream(command: Sequence[str], chunk: int, device: torch.device) -> Iterator[Iterator[Tensor]]:
    """Starts the program at once, and gives its positions as men, `chunk` at a time."""
    with (
        tempfile.TemporaryFile() as errors,
        # In a group of its own, a Ctrl-C does not reach it. It also ends when nothing reads its output.
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, pipesize=PIPE_BYTES, process_group=0
        ) as sampler,
        ThreadPoolExecutor(1) as reader,
    ):

        def read() -> Tensor:
            samples = torch.empty((chunk, SLOTS), dtype=torch.int16, pin_memory=device.type == "cuda")
            if sampler.stdout.readinto(samples.numpy()) < samples.nbytes:  # type: ignore[union-attr]
                status = sampler.wait()
                errors.seek(0)
                reason = errors.read().decode(errors="replace").strip()
                raise TrainerError(f"{' '.join(command)} failed with status {status}: {reason}")
            return samples

        def chunks() -> Iterator[Tensor]:
            coming = deque(reader.submit(read) for _ in range(READ_AHEAD))
            while True:
                coming.append(reader.submit(read))
                yield men_of_samples(coming.popleft().result().to(device, non_blocking=True))

        try:
            yield chunks()
        finally:
            sampler.kill()


class Pool:
    """Mixes chunks of positions, since those of one search are alike. Each that goes in comes out once."""

    def __init__(self, chunks: Sequence[Tensor]) -> None:
        self._men = torch.stack(list(chunks))
        self._places = torch.arange(self._men.shape[1], device=self._men.device)

    def exchange(self, fresh: Tensor) -> Tensor:
        chunk = torch.randint_like(self._places, len(self._men))
        mixed = self._men[chunk, self._places]
        self._men[chunk, self._places] = fresh
        return mixed[torch.randperm(len(mixed), device=mixed.device)]


class Census:
    """Estimates how many different positions it has seen, to within 1%, by Flajolet's HyperLogLog."""

    BITS = 16

    def __init__(self, device: torch.device, registers: Tensor | None = None) -> None:
        keys = torch.randint(2**62, (FIRST_MAN + FEATURES,), generator=torch.Generator().manual_seed(0))
        self._keys = keys.to(device)
        self.registers = (torch.zeros(1 << self.BITS) if registers is None else registers).to(device)

    def add(self, men: Tensor) -> None:
        key = self._keys[men.int()].sum(1)
        key = (key ^ key >> 31) * 0x2545F4914F6CDD1D
        fraction = (key >> self.BITS & (1 << 46) - 1 | 1) / (1 << 46)
        self.registers.scatter_reduce_(0, key & (1 << self.BITS) - 1, (-fraction.log2()).ceil(), "amax")

    def count(self) -> int:
        size, unused = len(self.registers), int((self.registers == 0).sum())
        estimate = 0.7213 * size**2 / float((0.5**self.registers).sum())
        return round(size * math.log(size / unused) if unused and estimate < 2.5 * size else estimate)
