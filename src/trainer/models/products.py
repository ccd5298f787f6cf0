"""The two wide layers of a deep network or a teacher, in plain PyTorch. gpu/products.py does the same, fast."""

from torch import Tensor
from torch.nn import functional

from ..shape import FIRST_MAN

BYTE_ONE = 127
BYTE_SCALE = 128


def floored(values: Tensor) -> Tensor:
    """Rounded down, with the gradient of the values themselves."""
    return values - values.detach() % 1


def weigh_products(views: Tensor, zones: Tensor, rows: Tensor, biases: Tensor, weights: Tensor, offset: int) -> Tensor:
    """Adds up `rows` [zone][feature][width] for each view, multiplies the halves of the clipped sums, and weighs them.

    `rows` and `biases` are whole numbers. Each product has `offset` added and is cut to a byte, which stands for a
    number below 1. `weights` is [neuron][width], for the products of both views.
    """
    present = (views != 0).flatten(0, 1)
    features = (zones[..., None] * rows.shape[1] + views - FIRST_MAN).flatten(0, 1) * present
    sums = functional.embedding_bag(features, rows.flatten(0, 1), mode="sum", per_sample_weights=present.to(rows.dtype))
    first, second = functional.hardtanh(sums + biases, 0, BYTE_ONE).chunk(2, 1)
    products = floored((first * second + offset) / BYTE_SCALE) / BYTE_SCALE
    return functional.linear(products.view(len(views), -1), weights)
