"""The integer network that the engine plays with, its file and its exact arithmetic (docs/formats.md).

A board is 64 piece codes from a1 to h8: 0 for an empty square, else `2 * type + colour`,
with types 1 to 6 for PNBRQK and colour 0 for White.
"""

import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .files import TrainerError, write_atomically

MAGIC = b"ZUGWNNUE"
HEADERS = {1: struct.Struct("<8sIII"), 2: struct.Struct("<8sIIII")}  # by version; the second adds the zones
CHECKSUM = struct.Struct("<I")

FEATURES = 768
WIDTHS = range(256, 2049, 256)
BUCKET_COUNTS = (1, 2, 4, 8)
ZONE_COUNTS = (1, 4)
DEFAULT_WIDTH = 256
DEFAULT_BUCKETS = 8
FEATURE_SCALE = 255
OUTPUT_SCALE = 64
SUM_SCALE = FEATURE_SCALE * FEATURE_SCALE * OUTPUT_SCALE
SCORE_SCALE = 400  # for an output of 1
MAX_FEATURE_WEIGHT = 990  # 32 men and a bias then fit 16 bits
MAX_SCORE = 20000

PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = range(2, 14, 2)  # White's codes; Black's are one more


@dataclass(frozen=True, eq=False)
class Network:
    feature_weights: NDArray[np.int16]  # [zone * FEATURES + feature][width]
    feature_biases: NDArray[np.int16]  # [width]
    output_weights: NDArray[np.int8]  # [bucket][side to move, other side][width]
    output_biases: NDArray[np.int32]  # [bucket]

    @property
    def width(self) -> int:
        return len(self.feature_biases)

    @property
    def buckets(self) -> int:
        return len(self.output_biases)

    @property
    def zones(self) -> int:
        return len(self.feature_weights) // FEATURES


def random_network(width: int, buckets: int, seed: int, zones: int = 1) -> Network:
    """A network that knows nothing: small weights, zones that agree, and buckets that nearly do."""
    random = np.random.default_rng(seed)
    common_output = random.integers(-3, 4, (2, width))
    return Network(
        np.tile(random.integers(-24, 25, (FEATURES, width), dtype=np.int16), (zones, 1)),
        random.integers(0, 65, width, dtype=np.int16),
        (common_output + random.integers(-1, 2, (buckets, 2, width))).astype(np.int8),
        random.integers(-SUM_SCALE // 50, SUM_SCALE // 50, buckets, dtype=np.int32),
    )


def encode_network(network: Network) -> bytes:
    """In the oldest version that can hold it, which older programs read too."""
    version, zones = (1, ()) if network.zones == 1 else (2, (network.zones,))
    data = (
        HEADERS[version].pack(MAGIC, version, network.width, network.buckets, *zones)
        + network.feature_weights.astype("<i2").tobytes()
        + network.feature_biases.astype("<i2").tobytes()
        + network.output_weights.astype("i1").tobytes()
        + network.output_biases.astype("<i4").tobytes()
    )
    return data + CHECKSUM.pack(zlib.crc32(data))


def _parse_header(data: bytes) -> tuple[int, int, int, int]:
    """Its size, and the width, buckets and zones."""
    if not data.startswith(MAGIC):
        raise TrainerError("not a Zugwarp network")
    if len(data) < HEADERS[2].size:
        raise TrainerError("wrong length: the header is cut short")
    _, version, width, buckets, zones = HEADERS[2].unpack_from(data)
    if version not in HEADERS:
        raise TrainerError(f"network version {version}, but this trainer reads versions 1 to {max(HEADERS)}")
    if version == 1:
        zones = 1
    if width not in WIDTHS or buckets not in BUCKET_COUNTS or zones not in ZONE_COUNTS:
        raise TrainerError(f"bad shape: width {width} with {buckets} buckets and {zones} zones")
    return HEADERS[version].size, width, buckets, zones


def parse_network(data: bytes) -> Network:
    header_size, width, buckets, zones = _parse_header(data)
    layout = np.dtype(
        [
            ("rows", "<i2", (zones * FEATURES + 1, width)),  # the biases follow the weights as one more row
            ("output_weights", "i1", (buckets, 2, width)),
            ("output_biases", "<i4", (buckets,)),
        ]
    )
    end = header_size + layout.itemsize
    if len(data) != end + CHECKSUM.size:
        raise TrainerError(f"wrong length: {len(data)} bytes where this shape has {end + CHECKSUM.size}")
    if CHECKSUM.unpack_from(data, end) != (zlib.crc32(data[:end]),):
        raise TrainerError("the checksum does not match: the network is damaged")
    body = np.frombuffer(data, layout, 1, header_size)[0]
    rows = body["rows"].copy()
    if rows.min() < -MAX_FEATURE_WEIGHT or rows.max() > MAX_FEATURE_WEIGHT:
        raise TrainerError(f"a feature weight or bias is beyond {MAX_FEATURE_WEIGHT}")
    return Network(rows[:-1], rows[-1], body["output_weights"].copy(), body["output_biases"].copy())


def load_network(path: Path) -> Network:
    try:
        return parse_network(path.read_bytes())
    except TrainerError as error:
        raise TrainerError(f"{path}: {error}") from None


def save_network(network: Network, path: Path) -> None:
    write_atomically(path, encode_network(network))


def evaluate(network: Network, boards: ArrayLike, side: ArrayLike) -> NDArray[np.int32]:
    """The engine's scores, bit for bit, for `boards` [n][64] with `side` [n] to move (0 is White)."""
    positions = zip(np.asarray(boards, np.int64), np.asarray(side, np.int64), strict=True)
    return np.array([_score(network, board, int(mover)) for board, mover in positions], np.int32)


def _score(network: Network, board: NDArray[np.int64], mover: int) -> int:
    bucket = (np.count_nonzero(board) - 1) * network.buckets // 32
    accumulators = np.stack([_accumulator(network, board, mover), _accumulator(network, board, 1 - mover)])
    products = accumulators.clip(0, FEATURE_SCALE) ** 2 * network.output_weights[bucket]
    total = int(network.output_biases[bucket]) + int(products.sum())
    wrapped = (total + 2**31) % 2**32 - 2**31
    magnitude = min(abs(wrapped) // (SUM_SCALE // SCORE_SCALE), MAX_SCORE)
    return magnitude if wrapped >= 0 else -magnitude


def _accumulator(network: Network, board: NDArray[np.int64], perspective: int) -> NDArray[np.int64]:
    squares = np.flatnonzero(board)
    king = int(np.argmax(board == KING + perspective))
    turn = (56 if perspective else 0) ^ (7 if king % 8 >= 4 else 0)
    rank, file = divmod(king ^ turn, 8)
    zone = min(rank + 1 if rank else file // 2, network.zones - 1)
    features = zone * FEATURES + ((board[squares] ^ perspective) - PAWN) * 64 + (squares ^ turn)
    rows: NDArray[np.int64] = network.feature_weights[features].sum(axis=0, dtype=np.int64)
    return rows + network.feature_biases
