"""Models of either kind: conversions from and to integers, changes of shape, and checkpoints."""

import io
import pickle
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import torch

from ..files import TrainerError, write_atomically
from ..network import MAGIC, Network, load_network, random_network, rounded_network
from ..shape import Shape
from .deep import DeepModel
from .shallow import ShallowModel

Model = ShallowModel | DeepModel

CHECKPOINT_VERSION = 3


def _empty_model(shape: Shape) -> Model:
    shape.check()
    return DeepModel(shape) if shape.hidden else ShallowModel(shape)


def quantise(model: Model) -> Network:
    return rounded_network(
        model.shape, {name: each.detach().cpu().numpy() for name, each in model.real_weights().items()}
    )


def dequantise(network: Network) -> Model:
    model = _empty_model(network.shape)
    model.fill(network)
    return model


def grow(model: Model, shape: Shape, seed: int) -> Model:
    """A model of that shape that scores as `model` does. It is `model` itself if that has the shape."""
    if shape == model.shape:
        return model
    if isinstance(model, DeepModel) or shape.hidden:
        raise TrainerError(f"only a network without hidden layers can grow, so {model.shape} cannot become {shape}")
    for name, size in asdict(model.shape).items():
        if (wanted := getattr(shape, name)) < size:
            raise TrainerError(f"a network's {name} cannot shrink from {size} to {wanted}")
    grown = ShallowModel(shape)
    grown.fill(random_network(shape, seed))
    grown.take_over(model)
    return grown


@torch.no_grad()
def move_towards(model: Model, other: Model, share: float) -> None:
    """Takes each weight that share of the way to its counterpart, in a model of the same shape and device."""
    for weights, target in zip(model.parameters(), other.parameters(), strict=True):
        weights.lerp_(target, share)


def blend(start: Model, trained: Model, share: float) -> Model:
    """The weights `share` of the way from `start` to `trained`. Only a descendant's neurons match its start's."""
    if start.shape.width != trained.shape.width:
        raise TrainerError(f"cannot blend networks of width {start.shape.width} and {trained.shape.width}")
    blended = grow(start, trained.shape, seed=0)
    move_towards(blended, trained, share)
    return blended


def save_checkpoint(model: Model, path: Path, **notes: object) -> None:
    weights = {name: tensor.cpu() for name, tensor in model.state_dict().items()}
    data = io.BytesIO()
    torch.save({"version": CHECKPOINT_VERSION, **asdict(model.shape), "weights": weights, **notes}, data)
    write_atomically(path, data.getvalue())


def load_checkpoint(path: Path) -> tuple[Model, dict[str, Any]]:
    """From a network file or a checkpoint, whichever `path` holds. A checkpoint's notes come with the model."""
    data = path.read_bytes()
    if data.startswith(MAGIC):
        return dequantise(load_network(path)), {}
    try:
        checkpoint = torch.load(io.BytesIO(data), weights_only=True)
        if (version := checkpoint["version"]) not in range(1, CHECKPOINT_VERSION + 1):
            raise TrainerError(
                f"{path}: checkpoint version {version}, but this trainer reads 1 to {CHECKPOINT_VERSION}"
            )
        model = _empty_model(Shape(*(checkpoint[name] for name in list(asdict(Shape()))[: version + 1])))
        model.load_state_dict(checkpoint["weights"])
    except (pickle.UnpicklingError, EOFError, LookupError, RuntimeError, TypeError, ValueError) as error:
        raise TrainerError(f"{path}: neither a Zugwarp network nor a whole checkpoint") from error
    return model, checkpoint


def load_model(path: Path) -> Model:
    return load_checkpoint(path)[0]


def starting_model(start: Path | None, sizes: dict[str, int], seed: int) -> Model:
    """The weights in `start`, grown to the `sizes` that are asked for, or else random ones."""
    if start is None:
        return dequantise(random_network(Shape(**sizes), seed))
    model = load_model(start)
    return grow(model, replace(model.shape, **sizes), seed)
