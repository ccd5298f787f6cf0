"""A deep network for training. It rounds as the device does, so its scores are those that the engine will play with."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from ..network import Array, Network, layout
from ..shape import Shape
from .layers import of_bucket, sum_contexts, weigh_products
from .men import buckets_of, men_of_boards, views_of, zone_table
from .products import BYTE_ONE, BYTE_SCALE, floored

FINE_SCALE = 1 << 10
FINE_LIMIT = 8 * FINE_SCALE - 1
WIDE_LIMIT = 5  # For weights of more than a byte, so that the output fits 32 bits.


class Rounded(torch.autograd.Function):
    """The nearest whole numbers to `values * scale`, with the gradient that they would have without rounding."""

    @staticmethod
    def forward(context: Any, values: Tensor, scale: float) -> Tensor:
        context.scale = scale
        return (values * scale).round_()

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return gradients[0] * context.scale, None


class Weights(nn.Module):
    """One array, as a part that is common along an axis plus offsets, so that rare cases learn from the others.

    The parameters are in the unit `pace`, and so learn at that share of the rate.
    """

    def __init__(self, array: Array, common_axis: int | None, pace: float) -> None:
        super().__init__()
        self._scale, self._axis, self._pace = array.scale, common_axis, pace
        self._limit = (array.limit or min(np.iinfo(array.kind).max, WIDE_LIMIT * array.scale)) / array.scale / pace
        self.offsets = nn.Parameter(torch.zeros(array.sizes))
        self.common = None if common_axis is None else nn.Parameter(self.offsets.detach().sum(common_axis, True))

    def integers(self) -> Tensor:
        values = self.offsets if self.common is None else self.common + self.offsets
        return Rounded.apply(values, self._scale * self._pace)  # type: ignore[no-untyped-call, no-any-return, unused-ignore]

    def forward(self) -> Tensor:
        return self.integers() / self._scale

    @torch.no_grad()
    def fill(self, integers: NDArray[Any]) -> None:
        self.offsets.copy_(torch.tensor(integers, dtype=torch.float64) / (self._scale * self._pace))
        if self.common is not None:
            self.offsets.sub_(self.common.copy_(self.offsets.mean(self._axis, True)))

    @torch.no_grad()
    def clip(self) -> None:
        if self.common is None:
            self.offsets.clamp_(-self._limit, self._limit)
        else:
            self.common.clamp_(-self._limit, self._limit)
            self.offsets.clamp_(-self._limit - self.common, self._limit - self.common)


class DeepModel(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        common_axes = {"feature_biases": None, "context_weights": 3}  # A context's rows are alike on all squares.
        paces = {"hidden_weights": 256 / shape.width, "context_weights": 0.5}  # These neurons have many inputs.
        self.arrays = {
            name: Weights(array, common_axes.get(name, 0), paces.get(name, 1)) for name, array in layout(shape).items()
        }
        for name, weights in self.arrays.items():
            self.add_module(name, weights)
        self.zone_table: Tensor
        self.register_buffer("zone_table", zone_table(shape.zones), persistent=False)

    def forward(self, boards: Tensor) -> Tensor:
        """Scores, in units of `SCORE_SCALE`, of boards with White to move."""
        return self.score(men_of_boards(boards))

    def score(self, men: Tensor) -> Tensor:
        buckets, arrays = self.shape.buckets, self.arrays
        bucket = buckets_of(men, buckets)
        first = self._first_hidden_layer(men, bucket)
        rounded = floored(first * BYTE_SCALE + 0.5)
        squared = floored(rounded.clamp(-BYTE_SCALE, BYTE_SCALE).square() / BYTE_SCALE + 0.5)
        heard = torch.cat([rounded, squared], 1).clamp(0, BYTE_ONE) / BYTE_SCALE
        seconds = functional.linear(
            heard, arrays["second_weights"]().flatten(0, 1), arrays["second_biases"]().flatten()
        )
        second = floored(of_bucket(seconds, bucket, buckets) * FINE_SCALE).clamp(0, FINE_SCALE - 1)
        direct = floored(first * FINE_SCALE).clamp(-FINE_LIMIT, FINE_LIMIT)
        weights = torch.cat([arrays["output_weights"](), arrays["direct_weights"]()], 1) / FINE_SCALE
        outputs = functional.linear(torch.cat([second, direct], 1), weights, arrays["output_biases"]())
        return of_bucket(outputs, bucket, buckets).squeeze(1)

    def _first_hidden_layer(self, men: Tensor, bucket: Tensor) -> Tensor:
        arrays, (views, kings) = self.arrays, views_of(men)
        zones = self.zone_table[kings]
        rows, biases = arrays["feature_weights"].integers(), arrays["feature_biases"].integers()
        sums = weigh_products(views, zones, rows, biases, arrays["hidden_weights"]().flatten(0, 1), BYTE_SCALE // 2)
        sums = of_bucket(sums + arrays["hidden_biases"]().flatten(), bucket, self.shape.buckets)
        return sums + sum_contexts(views[:, 0], arrays["context_weights"]())

    def matrices(self) -> dict[Tensor, tuple[int, int, int]]:
        """The parameters that an optimiser may take as stacks of matrices, with the sizes of those."""
        found: dict[Tensor, tuple[int, int, int]] = {}
        for name in ("feature_weights", "hidden_weights", "second_weights"):
            found |= {each: (len(each), each.shape[1], each.shape[2]) for each in self.arrays[name].parameters()}
        contexts = self.arrays["context_weights"].common
        assert contexts is not None
        return found | {contexts: (1, contexts.numel() // self.shape.hidden, self.shape.hidden)}

    def fill(self, network: Network) -> None:
        for name, weights in self.arrays.items():
            weights.fill(network[name])

    def real_weights(self) -> dict[str, Tensor]:
        return {name: weights() for name, weights in self.arrays.items()}

    def clip(self) -> None:
        """Keeps the weights inside what the integer network can hold."""
        for weights in self.arrays.values():
            weights.clip()
