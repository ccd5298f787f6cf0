"""The network in floating point, for training: conversions from and to integers, and checkpoints."""

import io
import pickle
from pathlib import Path
from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from .files import TrainerError, write_atomically
from .network import (
    DEFAULT_BUCKETS,
    DEFAULT_WIDTH,
    FEATURE_SCALE,
    FEATURES,
    KING,
    MAGIC,
    OUTPUT_SCALE,
    PAWN,
    SUM_SCALE,
    Network,
    load_network,
    random_network,
)
from .positions import swap_sides

PLANES = FEATURES // 64
WEIGHT_LIMIT = 127 / OUTPUT_SCALE
CHECKPOINT_VERSION = 2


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


class Model(nn.Module):
    """Each zone's and each bucket's layer is a common one plus an offset, so that rare ones learn from the others."""

    def __init__(self, width: int, buckets: int, zones: int) -> None:
        super().__init__()
        self.width = width
        self.buckets = buckets
        self.zones = zones
        self.feature_weights = nn.Parameter(torch.zeros(FEATURES, width))
        self.zone_offsets = nn.Parameter(torch.zeros(zones, FEATURES, width)) if zones > 1 else None
        self.feature_biases = nn.Parameter(torch.zeros(width))
        self.common_output = nn.Parameter(torch.zeros(2, width))
        self.output_offsets = nn.Parameter(torch.zeros(buckets, 2, width))
        self.output_biases = nn.Parameter(torch.zeros(buckets))

    def forward(self, boards: Tensor) -> Tensor:
        """Scores, in units of `SCORE_SCALE`, of boards with White to move."""
        precision = torch.bfloat16 if boards.is_cuda else torch.float32
        features = dense_features(boards, self.zones, precision).flatten(0, 1)
        accumulators = torch.addmm(self.feature_biases.to(precision), features, self.rows().to(precision))
        activations = ClippedSquare.apply(accumulators).view(len(boards), -1)
        outputs = nn.functional.linear(activations, self.output_weights().flatten(1).to(precision)) + self.output_biases
        bucket = ((boards != 0).sum(1, keepdim=True) - 1) * self.buckets // 32
        return outputs.gather(1, bucket).squeeze(1)

    def rows(self) -> Tensor:
        if self.zone_offsets is None:
            return self.feature_weights
        return (self.feature_weights + self.zone_offsets).flatten(0, 1)

    def output_weights(self) -> Tensor:
        return self.common_output + self.output_offsets

    def move_towards(self, other: "Model", share: float) -> None:
        """Takes each weight that share of the way to its counterpart, in a model of the same shape and device."""
        with torch.no_grad():
            for weights, target in zip(self.parameters(), other.parameters(), strict=True):
                weights.lerp_(target, share)

    def clip(self) -> None:
        """Keeps the weights inside what the integer network can hold."""
        with torch.no_grad():
            for weights in (self.feature_weights, self.feature_biases, self.common_output):
                weights.clamp_(-WEIGHT_LIMIT, WEIGHT_LIMIT)
            self.output_offsets.clamp_(-WEIGHT_LIMIT - self.common_output, WEIGHT_LIMIT - self.common_output)
            if self.zone_offsets is not None:
                self.zone_offsets.clamp_(-WEIGHT_LIMIT - self.feature_weights, WEIGHT_LIMIT - self.feature_weights)


def dense_features(boards: Tensor, zones: int, precision: torch.dtype) -> Tensor:
    """Zeros and ones, [board][White's view, Black's view][feature]. Tensor cores make dense cheaper than sparse."""
    views = torch.stack([boards, swap_sides(boards)], 1).view(-1, 2, 8, 8)
    king_is_east = (views[..., 4:] == KING).flatten(2).any(2)
    views = torch.where(king_is_east[..., None, None], views.flip(3), views).flatten(2).unsqueeze(2)
    plane = (views - PAWN).clamp(min=0).long()
    if zones > 1:
        king = (views == KING).byte().argmax(3, keepdim=True)
        plane += torch.where(king < 8, king // 2, king // 8 + 1).clamp(max=zones - 1) * PLANES
    planes = torch.zeros((len(boards), 2, zones * PLANES, 64), dtype=precision, device=boards.device)
    return planes.scatter_(2, plane, (views != 0).to(precision)).flatten(2)


def quantise(model: Model) -> Network:
    def rounded(weights: Tensor, scale: int, kind: torch.dtype) -> NDArray[Any]:
        if not weights.isfinite().all():
            raise TrainerError("the weights are no longer finite; try a lower learning rate")
        limits = torch.iinfo(kind)
        return (weights.detach().cpu().double() * scale).round().clamp(limits.min, limits.max).to(kind).numpy()

    return Network(
        rounded(model.rows(), FEATURE_SCALE, torch.int16),
        rounded(model.feature_biases, FEATURE_SCALE, torch.int16),
        rounded(model.output_weights(), OUTPUT_SCALE, torch.int8),
        rounded(model.output_biases, SUM_SCALE, torch.int32),
    )


def dequantise(network: Network) -> Model:
    model = Model(network.width, network.buckets, network.zones)
    rows = torch.tensor(network.feature_weights).view(network.zones, FEATURES, -1) / FEATURE_SCALE
    output_weights = torch.tensor(network.output_weights) / OUTPUT_SCALE
    with torch.no_grad():
        model.feature_weights.copy_(rows.mean(0))
        if model.zone_offsets is not None:
            model.zone_offsets.copy_(rows - model.feature_weights)
        model.feature_biases.copy_(torch.tensor(network.feature_biases) / FEATURE_SCALE)
        model.common_output.copy_(output_weights.mean(0))
        model.output_offsets.copy_(output_weights - model.common_output)
        model.output_biases.copy_(torch.tensor(network.output_biases) / SUM_SCALE)
    return model


def grow(model: Model, width: int, buckets: int, zones: int, seed: int) -> Model:
    """A model of that shape that scores as `model` does: new neurons start unheard, buckets and zones as copies."""
    sizes = {"width": (model.width, width), "buckets": (model.buckets, buckets), "zones": (model.zones, zones)}
    for name, (size, wanted) in sizes.items():
        if wanted < size:
            raise TrainerError(f"a network's {name} cannot shrink from {size} to {wanted}")
    grown = dequantise(random_network(width, buckets, seed, zones))
    old, copies = slice(model.width), buckets // model.buckets
    with torch.no_grad():
        grown.feature_weights[:, old] = model.feature_weights
        if grown.zone_offsets is not None and model.zone_offsets is not None:
            grown.zone_offsets[:, :, old] = model.zone_offsets
        grown.feature_biases[old] = model.feature_biases
        grown.common_output.zero_()[:, old] = model.common_output
        grown.output_offsets.zero_()[:, :, old] = model.output_offsets.repeat_interleave(copies, 0)
        grown.output_biases.copy_(model.output_biases.repeat_interleave(copies))
    return grown


def blend(start: Model, trained: Model, share: float) -> Model:
    """The weights `share` of the way from `start` to `trained`. Only a descendant's neurons match its start's."""
    if start.width != trained.width:
        raise TrainerError(f"cannot blend networks of width {start.width} and {trained.width}")
    blended = grow(start, trained.width, trained.buckets, trained.zones, seed=0)
    blended.move_towards(trained, share)
    return blended


def save_checkpoint(model: Model, path: Path) -> None:
    weights = {name: tensor.cpu() for name, tensor in model.state_dict().items()}
    data = io.BytesIO()
    shape = {"width": model.width, "buckets": model.buckets, "zones": model.zones}
    torch.save({"version": CHECKPOINT_VERSION, **shape, "weights": weights}, data)
    write_atomically(path, data.getvalue())


def load_model(path: Path) -> Model:
    """From a network file or a checkpoint, whichever `path` holds."""
    data = path.read_bytes()
    if data.startswith(MAGIC):
        return dequantise(load_network(path))
    try:
        checkpoint = torch.load(io.BytesIO(data), weights_only=True)
        if (version := checkpoint["version"]) not in range(1, CHECKPOINT_VERSION + 1):
            raise TrainerError(
                f"{path}: checkpoint version {version}, but this trainer reads 1 to {CHECKPOINT_VERSION}"
            )
        model = Model(checkpoint["width"], checkpoint["buckets"], 1 if version == 1 else checkpoint["zones"])
        model.load_state_dict(checkpoint["weights"])
    except (pickle.UnpicklingError, EOFError, LookupError, RuntimeError, TypeError, ValueError) as error:
        raise TrainerError(f"{path}: neither a Zugwarp network nor a whole checkpoint") from error
    return model


def starting_model(start: Path | None, width: int | None, buckets: int | None, zones: int | None, seed: int) -> Model:
    """The weights in `start`, grown if a larger shape is asked for, or else random ones."""
    if start is None:
        return dequantise(random_network(width or DEFAULT_WIDTH, buckets or DEFAULT_BUCKETS, seed, zones or 1))
    model = load_model(start)
    return grow(model, width or model.width, buckets or model.buckets, zones or model.zones, seed)
