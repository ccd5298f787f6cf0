"""A shallow network in floating point, for training."""

from typing import Any

import torch
from torch import Tensor, nn

from ..network import Network, layout
from ..shape import FEATURES, KING, PAWN, SLOTS, Shape, zone_of
from .men import swap_sides, zone_table

PLANES = FEATURES // 64
WEIGHT_LIMIT = 127 / 64


class ClippedSquare(torch.autograd.Function):
    """`clamp(x, 0, 1) ** 2`, with a gradient that takes two passes over memory where PyTorch's own takes four."""

    @staticmethod
    def forward(context: Any, values: Tensor) -> Tensor:
        clipped = values.clamp(0, 1)
        context.save_for_backward(clipped)
        return clipped * clipped

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> Tensor:
        (clipped,) = context.saved_tensors
        unclipped = torch.addcmul(clipped.new_zeros(()), gradients[0], clipped, value=2)
        return torch.ops.aten.hardtanh_backward(unclipped, clipped, 0, 1)  # type: ignore[no-any-return]


class ShallowModel(nn.Module):
    """Each zone's and each bucket's layer is a common one plus an offset, so that rare ones learn from the others."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.feature_weights = nn.Parameter(torch.zeros(FEATURES, shape.width))
        self.zone_offsets = nn.Parameter(torch.zeros(shape.zones, FEATURES, shape.width)) if shape.zones > 1 else None
        self.feature_biases = nn.Parameter(torch.zeros(shape.width))
        self.common_output = nn.Parameter(torch.zeros(2, shape.width))
        self.output_offsets = nn.Parameter(torch.zeros(shape.buckets, 2, shape.width))
        self.output_biases = nn.Parameter(torch.zeros(shape.buckets))
        self.zone_table: Tensor
        self.register_buffer("zone_table", zone_table(shape.zones), persistent=False)

    def forward(self, boards: Tensor) -> Tensor:
        """Scores, in units of `SCORE_SCALE`, of boards with White to move."""
        precision = torch.bfloat16 if boards.is_cuda else self.feature_biases.dtype
        weights = {name: tensor.to(precision) for name, tensor in self.real_weights().items()}
        features = self._dense_features(boards, precision).flatten(0, 1)
        accumulators = torch.addmm(weights["feature_biases"], features, weights["feature_weights"].flatten(0, -2))
        activations = ClippedSquare.apply(accumulators).view(len(boards), -1)  # type: ignore[no-untyped-call, unused-ignore]
        outputs = nn.functional.linear(activations, weights["output_weights"].flatten(1)) + self.output_biases
        bucket = ((boards != 0).sum(1, keepdim=True) - 1) * self.shape.buckets // SLOTS
        return outputs.gather(1, bucket).squeeze(1)

    def _dense_features(self, boards: Tensor, precision: torch.dtype) -> Tensor:
        """Zeros and ones, [board][White's view, Black's][feature]. Tensor cores make dense cheaper than sparse."""
        views = torch.stack([boards, swap_sides(boards)], 1).view(-1, 2, 8, 8)
        king_is_east = (views[..., 4:] == KING).flatten(2).any(2)
        views = torch.where(king_is_east[..., None, None], views.flip(3), views).flatten(2).unsqueeze(2)
        zone = self.zone_table[(views == KING).byte().argmax(3, keepdim=True)]
        planes = torch.zeros((len(boards), 2, self.shape.zones * PLANES, 64), dtype=precision, device=boards.device)
        return planes.scatter_(2, zone * PLANES + (views - PAWN).clamp(min=0), (views != 0).to(precision)).flatten(2)

    def real_weights(self) -> dict[str, Tensor]:
        return {
            "feature_weights": self.feature_weights + (0 if self.zone_offsets is None else self.zone_offsets),
            "feature_biases": self.feature_biases,
            "output_weights": self.common_output + self.output_offsets,
            "output_biases": self.output_biases,
        }

    @torch.no_grad()
    def fill(self, network: Network) -> None:
        real = {name: torch.tensor(network[name] / array.scale) for name, array in layout(self.shape).items()}
        self.feature_weights.copy_(real["feature_weights"].mean(0))
        if self.zone_offsets is not None:
            self.zone_offsets.copy_(real["feature_weights"] - self.feature_weights)
        self.feature_biases.copy_(real["feature_biases"])
        self.common_output.copy_(real["output_weights"].mean(0))
        self.output_offsets.copy_(real["output_weights"] - self.common_output)
        self.output_biases.copy_(real["output_biases"])

    @torch.no_grad()
    def take_over(self, smaller: "ShallowModel") -> None:
        """Scores as `smaller` does from now on: further neurons are unheard, and buckets and zones are copies."""
        old, copies = slice(smaller.shape.width), self.shape.buckets // smaller.shape.buckets
        self.feature_weights[:, old] = smaller.feature_weights
        if self.zone_offsets is not None and smaller.zone_offsets is not None:
            for king in range(64):
                offsets = smaller.zone_offsets[zone_of(smaller.shape.zones, king)]
                self.zone_offsets[zone_of(self.shape.zones, king), :, old] = offsets
        self.feature_biases[old] = smaller.feature_biases
        self.common_output.zero_()[:, old] = smaller.common_output
        self.output_offsets.zero_()[:, :, old] = smaller.output_offsets.repeat_interleave(copies, 0)
        self.output_biases.copy_(smaller.output_biases.repeat_interleave(copies))

    @torch.no_grad()
    def clip(self) -> None:
        """Keeps the weights inside what the integer network can hold."""
        for weights in (self.feature_weights, self.feature_biases, self.common_output):
            weights.clamp_(-WEIGHT_LIMIT, WEIGHT_LIMIT)
        self.output_offsets.clamp_(-WEIGHT_LIMIT - self.common_output, WEIGHT_LIMIT - self.common_output)
        if self.zone_offsets is not None:
            self.zone_offsets.clamp_(-WEIGHT_LIMIT - self.feature_weights, WEIGHT_LIMIT - self.feature_weights)
