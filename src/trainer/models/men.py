"""Positions as lists of men, which is how a deep network and a teacher read them.

`men` is int16 [position][slot], with White to move. White has the first 16 slots, and each side's king comes first.
"""

import torch
from torch import Tensor

from ..shape import SLOTS, zone_of

SIDE_SLOTS = SLOTS // 2
OTHER_SIDE = 64 + 56  # The exclusive or with this changes a man's colour and reverses its rank.
SAMPLE_MOVER = -0x8000  # In a sample, the mark on the king of the side to move.


def swap_sides(boards: Tensor) -> Tensor:
    """The ranks reversed and the colours exchanged."""
    return (boards ^ boards.sign()).view(-1, 8, 8).flip(1).flatten(1)


def men_of_boards(boards: Tensor) -> Tensor:
    men = (64 * boards.short() + torch.arange(64, dtype=torch.int16, device=boards.device)) * (boards != 0)
    return torch.cat([(men * (boards % 2 == colour)).topk(SIDE_SLOTS).values for colour in (0, 1)], 1)


def men_of_samples(samples: Tensor) -> Tensor:
    """From the records that `zugwarp sample` writes."""
    men = samples & ~SAMPLE_MOVER
    return torch.where(samples[:, :1] < 0, men, (men.roll(SIDE_SLOTS, 1) ^ OTHER_SIDE) * (men != 0).roll(SIDE_SLOTS, 1))


def views_of(men: Tensor) -> tuple[Tensor, Tensor]:
    """The men [position][view][slot] as White and as Black see them, and where each sees its own king."""
    kings = men[:, ::SIDE_SLOTS]
    turns = (kings >> 2 & 1) * 7 + (kings >> 6 & 1) * OTHER_SIDE
    return (men[:, None] ^ turns[..., None]) * (men != 0)[:, None], ((kings ^ turns) & 63).long()


def buckets_of(men: Tensor, buckets: int) -> Tensor:
    return ((men != 0).sum(1) - 1) * buckets // SLOTS


def zone_table(zones: int) -> Tensor:
    return torch.tensor([zone_of(zones, king) for king in range(64)])
