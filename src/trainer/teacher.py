"""Scores positions with a network in the format of Stockfish 17's large one: HalfKAv2_hm, 3,072 wide."""

import hashlib
import re
import struct
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .files import TrainerError
from .models.layers import of_bucket, weigh_products
from .models.men import buckets_of, views_of
from .shape import FIRST_MAN, KING

HEADER = struct.Struct("<III")  # the version, a hash of the architecture, and the length of a description
VERSION, ARCHITECTURE = 0x7AF32F20, 0x1C1020F2
BLOCK = struct.Struct("<17sI")
BLOCK_MAGIC = b"COMPRESSED_LEB128"
WIDTH, ZONES, FEATURES, BUCKETS = 3072, 32, 704, 8
LATER_LAYERS = np.dtype(
    [
        ("hash", "<u4"),
        ("biases0", "<i4", 16),
        ("weights0", "i1", (16, WIDTH)),
        ("biases1", "<i4", 32),
        ("weights1", "i1", (32, 32)),
        ("biases2", "<i4", (1,)),
        ("weights2", "i1", (1, 32)),
    ]
)
WORTH = (0, 535, 781, 825, 1276, 2538, 0)  # by type, for the scaling of scores with material
UNITS = 570  # of the teacher's, in an output of 1: the pupil's scores then have the scale that the search is tuned to


def read_block(data: bytes, start: int, count: int) -> tuple[Tensor, int]:
    """The `count` signed numbers of a block in LEB128, and where it ends."""
    magic, size = BLOCK.unpack_from(data, start)
    raw = np.frombuffer(data, np.uint8, size, start + BLOCK.size)
    is_last = raw < 128
    values = ((raw[is_last] ^ 64).view(np.int8) - 64).astype(np.int32)
    if magic != BLOCK_MAGIC or len(values) != count or not is_last[-1]:
        raise ValueError
    # Few numbers have more than one byte. Their earlier bytes are added from the highest down.
    earlier = np.flatnonzero(~is_last)
    owners = earlier - np.arange(len(earlier))
    while len(earlier):
        is_highest = np.diff(owners, append=count) != 0
        values[owners[is_highest]] = values[owners[is_highest]] << 7 | raw[earlier[is_highest]] & 127
        earlier, owners = earlier[~is_highest], owners[~is_highest]
    return torch.from_numpy(values), start + BLOCK.size + size


def _check(path: Path, data: bytes) -> None:
    if len(data) < HEADER.size or HEADER.unpack_from(data)[0] != VERSION:
        raise TrainerError(f"{path}: not a Stockfish network; the teacher is a .nnue file of Stockfish 17")
    if HEADER.unpack_from(data)[1] != ARCHITECTURE:
        raise TrainerError(f"{path}: a Stockfish network of another format than the large one of Stockfish 17")
    # The format has no checksum, but a published file is named after one.
    named = re.fullmatch(r"nn-([0-9a-f]{12})\.nnue", path.name)
    if named and not hashlib.sha256(data).hexdigest().startswith(named[1]):
        raise TrainerError(f"{path}: the teacher is damaged: its name is not the start of its SHA-256")


class Teacher:
    def __init__(self, path: Path, device: torch.device) -> None:
        data = path.read_bytes()
        _check(path, data)
        try:
            biases, end = read_block(data, HEADER.size + HEADER.unpack_from(data)[2] + 4, WIDTH)
            rows, end = read_block(data, end, ZONES * FEATURES * WIDTH)
            direct, end = read_block(data, end, ZONES * FEATURES * BUCKETS)
            later = np.frombuffer(data, LATER_LAYERS, offset=end).reshape(BUCKETS)
        except (struct.error, ValueError):
            raise TrainerError(f"{path}: the teacher is damaged or cut short") from None
        self._biases = biases.to(device).float()
        self._rows = (
            rows.to(device).view(ZONES, FEATURES, WIDTH).to(torch.half if device.type == "cuda" else torch.float)
        )
        self._direct = functional.pad(direct.to(device).float().view(ZONES, FEATURES, BUCKETS), (0, 0, FIRST_MAN, 0))
        self._later = {
            name: torch.tensor(later[name].astype(np.float32), device=device).flatten(0, 1)
            for name in LATER_LAYERS.names or ()
            if name != "hash"
        }
        self._worth = torch.tensor(WORTH, dtype=torch.int16, device=device)

    def __call__(self, men: Tensor) -> Tensor:
        """In the unit of a model's output."""
        direct, deep = self.parts(men)
        score = (125 * direct + 131 * deep) / 128 * (1 - (direct - deep).abs() / 18000)
        return score * (1 + self._worth[(men >> 7).int()].sum(1) / 77777) / UNITS

    def parts(self, men: Tensor) -> tuple[Tensor, Tensor]:
        """What the men give directly, and what the layers give, in the teacher's unit."""
        views, kings = views_of(men)
        # It sees its king on the right half, counts zones from the far side, and has one plane for both kings.
        views = (torch.where(views >> 6 > KING, views - 64, views) ^ 7) * (views != 0)
        zones, bucket = 28 - kings // 8 * 4 + kings % 4, buckets_of(men, BUCKETS)
        places = (zones * self._direct[0].numel() + bucket[:, None]).int()[..., None] + views * BUCKETS
        direct = self._direct.flatten()[places].sum(2)

        sums = weigh_products(views, zones, self._rows, self._biases, self._later["weights0"] / 128, 0)
        first = of_bucket(sums, bucket, BUCKETS) * 128**2 + self._later["biases0"].view(BUCKETS, -1)[bucket]
        heard = torch.cat([first[:, :15].square() / 2**19, first[:, :15] / 64, 0 * first[:, :2]], 1)
        second = self._layer(1, heard, bucket) / 64
        deep = self._layer(2, second, bucket)[:, 0] + first[:, 15] * (9600 / 8128)
        return (direct[:, 0] - direct[:, 1]) / 32, deep / 16

    def _layer(self, number: int, inputs: Tensor, bucket: Tensor) -> Tensor:
        weights, biases = self._later[f"weights{number}"], self._later[f"biases{number}"]
        return of_bucket(functional.linear(inputs.floor().clamp(0, 127), weights, biases), bucket, BUCKETS)
