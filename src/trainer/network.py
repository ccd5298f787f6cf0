"""The integer networks that the engine plays with, and their file (docs/formats.md)."""

import struct
import zlib
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .files import TrainerError, write_atomically
from .shape import (
    CONTEXT_STATES,
    CONTEXTS,
    FEATURES,
    MAX_CONTEXT_WEIGHT,
    MAX_FEATURE_WEIGHT,
    SCORE_SCALE,
    SECOND_HIDDEN,
    Shape,
)

MAGIC = b"ZUGWNNUE"
VERSION = 3
HEADER = struct.Struct("<8sIIIII")  # Version 2 lacks the last field, and version 1 the last two.
CHECKSUM = struct.Struct("<I")


@dataclass(frozen=True)
class Array:
    """One array of a file."""

    kind: str
    sizes: tuple[int, ...]
    scale: int  # the integer that stands for 1
    limit: int | None = None  # beyond which the device's sums could overflow


def layout(shape: Shape) -> dict[str, Array]:
    """The arrays of a network of that shape, in the order of its file."""
    width, buckets, zones, hidden = astuple(shape)
    if hidden == 0:
        return {
            "feature_weights": Array("<i2", (zones, FEATURES, width), 255, MAX_FEATURE_WEIGHT),
            "feature_biases": Array("<i2", (width,), 255, MAX_FEATURE_WEIGHT),
            "output_weights": Array("i1", (buckets, 2, width), 64),
            "output_biases": Array("<i4", (buckets,), 255 * 255 * 64),
        }
    return {
        "feature_weights": Array("i1", (zones, FEATURES, width), 1 << 7),
        "feature_biases": Array("<i2", (width,), 1 << 7, MAX_FEATURE_WEIGHT),
        "context_weights": Array("<i2", (CONTEXTS, CONTEXT_STATES, 12, 64, hidden), 1 << 8, MAX_CONTEXT_WEIGHT),
        "hidden_weights": Array("i1", (buckets, hidden, width), 1 << 7),
        "hidden_biases": Array("<i4", (buckets, hidden), 1 << 14),
        "second_weights": Array("i1", (buckets, SECOND_HIDDEN, 2 * hidden), 1 << 6),
        "second_biases": Array("<i4", (buckets, SECOND_HIDDEN), 1 << 13),
        "direct_weights": Array("<i2", (buckets, hidden), SCORE_SCALE << 2),
        "output_weights": Array("<i2", (buckets, SECOND_HIDDEN), SCORE_SCALE << 2),
        "output_biases": Array("<i4", (buckets,), SCORE_SCALE << 12),
    }


@dataclass(frozen=True, eq=False)
class Network:
    shape: Shape
    arrays: dict[str, NDArray[Any]]  # as `layout` has them

    def __getitem__(self, name: str) -> NDArray[Any]:
        return self.arrays[name]


def rounded_network(shape: Shape, weights: dict[str, NDArray[Any]]) -> Network:
    """From real numbers. An array that is left out is zero, and one with fewer axes is repeated."""
    arrays = {}
    for name, array in layout(shape).items():
        values = np.asarray(weights.get(name, 0), np.float64)
        if not np.isfinite(values).all():
            raise TrainerError("the weights are no longer finite; try a lower learning rate")
        limit = array.limit or np.iinfo(array.kind).max
        integers = (values * array.scale).round().clip(-limit - (array.limit is None), limit)
        arrays[name] = np.broadcast_to(integers, array.sizes).astype(array.kind, order="C")
    return Network(shape, arrays)


def random_network(shape: Shape, seed: int) -> Network:
    """A network that knows nothing: small weights, and zones and buckets that agree."""
    random = np.random.default_rng(seed)
    width, hidden = shape.width, shape.hidden
    weights = {
        "feature_weights": random.normal(0, 0.04 if hidden else 0.055, (FEATURES, width)),
        "feature_biases": random.uniform(0, 0.25, width),
        "output_weights": random.normal(0, 0.15, SECOND_HIDDEN) if hidden else random.normal(0, 0.03, (2, width)),
    }
    if hidden:
        weights |= {
            "hidden_weights": random.normal(0, width**-0.5, (hidden, width)),
            "hidden_biases": random.uniform(0.1, 0.4, hidden),
            "second_weights": random.normal(0, 0.15, (SECOND_HIDDEN, 2 * hidden)),
            "second_biases": random.uniform(0.1, 0.4, SECOND_HIDDEN),
            "direct_weights": random.normal(0, 0.15, hidden),
        }
    return rounded_network(shape, weights)


def encode_network(network: Network) -> bytes:
    data = HEADER.pack(MAGIC, VERSION, *astuple(network.shape))
    data += b"".join(network[name].astype(array.kind).tobytes() for name, array in layout(network.shape).items())
    return data + CHECKSUM.pack(zlib.crc32(data))


def _parse_header(data: bytes) -> tuple[int, Shape]:
    """Its size, and the shape."""
    if not data.startswith(MAGIC):
        raise TrainerError("not a Zugwarp network")
    if len(data) < HEADER.size:
        raise TrainerError("wrong length: the header is cut short")
    _, version, *sizes = HEADER.unpack_from(data)
    if not 1 <= version <= VERSION:
        raise TrainerError(f"network version {version}, but this trainer reads versions 1 to {VERSION}")
    shape = Shape(*sizes[: version + 1])
    shape.check()
    return HEADER.size - 4 * (VERSION - version), shape


def parse_network(data: bytes) -> Network:
    header_size, shape = _parse_header(data)
    body = np.dtype([(name, array.kind, array.sizes) for name, array in layout(shape).items()])
    end = header_size + body.itemsize
    if len(data) != end + CHECKSUM.size:
        raise TrainerError(f"wrong length: {len(data)} bytes where this shape has {end + CHECKSUM.size}")
    if CHECKSUM.unpack_from(data, end) != (zlib.crc32(data[:end]),):
        raise TrainerError("the checksum does not match: the network is damaged")
    record = np.frombuffer(data, body, 1, header_size)[0]
    for name, array in layout(shape).items():
        if array.limit and np.abs(record[name], dtype=np.int32).max() > array.limit:
            raise TrainerError(f"one of the {name.replace('_', ' ')} is beyond {array.limit}")
    return Network(shape, {name: record[name].copy() for name in layout(shape)})


def load_network(path: Path) -> Network:
    try:
        return parse_network(path.read_bytes())
    except TrainerError as error:
        raise TrainerError(f"{path}: {error}") from None


def save_network(network: Network, path: Path) -> None:
    write_atomically(path, encode_network(network))
