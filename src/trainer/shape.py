"""What include/zugwarp/shared/network.h defines. tests/trainer/test_device_agrees.py holds the two equal."""

from dataclasses import dataclass

from .files import TrainerError

WIDTHS = range(256, 2049, 256)
BUCKET_COUNTS = (1, 2, 4, 8)
ZONE_COUNTS = (1, 4, 8, 16)
HIDDEN_COUNTS = (0, 16, 32)
SECOND_HIDDEN = 32
FEATURES = 768
SLOTS = 32
CONTEXTS = 5
CONTEXT_STATES = 16

SCORE_SCALE = 400  # for an output of 1
MAX_SCORE = 20000
MAX_FEATURE_WEIGHT = 990
MAX_CONTEXT_WEIGHT = 0x7FFF // SLOTS // CONTEXTS

# A piece is `2 * type + colour`, and a man is `64 * piece + square`. An empty square or slot is 0.
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = range(2, 14, 2)
FIRST_MAN = 64 * PAWN


@dataclass(frozen=True)
class Shape:
    width: int = 256
    buckets: int = 8
    zones: int = 1
    hidden: int = 0  # a shallow network has no hidden layer

    def __str__(self) -> str:
        return f"width {self.width} with {self.buckets} buckets, {self.hidden} hidden neurons and {self.zones} zones"

    def check(self) -> None:
        sizes = (self.width, self.buckets, self.zones, self.hidden)
        allowed = (WIDTHS, BUCKET_COUNTS, ZONE_COUNTS, HIDDEN_COUNTS)
        if any(size not in choices for size, choices in zip(sizes, allowed, strict=True)):
            raise TrainerError(f"bad shape: {self}")


def zone_of(zones: int, king: int) -> int:
    """For a king as its own side sees it, which is on the left half."""
    rank, file = king // 8, king % 4
    finest = 4 * rank + file if rank < 2 else 4 + 2 * min(rank, rank // 2 + 2) + file // 2
    return {1: 0, 4: min(rank + 1, 3) if rank else file // 2, 8: finest // 2, 16: finest}[zones]
