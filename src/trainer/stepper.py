"""Steps of the optimiser, which a GPU replays as one graph."""

import signal
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

import torch
from torch import Tensor

from .files import TrainerError
from .models.model import Model
from .soap import Soap, is_refresh_due

WEIGHT_DECAY = 0.01


def choose_device(name: str | None) -> torch.device:
    if name == "cuda" and not torch.cuda.is_available():
        raise TrainerError("PyTorch finds no CUDA device")
    device = torch.device(name or ("cuda" if torch.cuda.is_available() else "cpu"))
    if device.type == "cuda":
        torch.set_float32_matmul_precision("high")
    return device


@contextmanager
def stop_requests() -> Iterator[Callable[[], bool]]:
    """Tells whether Ctrl-C or SIGTERM has come, so that training can end between two steps and be saved."""
    caught: list[int] = []
    kinds = (signal.SIGINT, signal.SIGTERM)
    handlers = [signal.signal(kind, lambda number, _: caught.append(number)) for kind in kinds]
    try:
        yield lambda: bool(caught)
    finally:
        for kind, handler in zip(kinds, handlers, strict=True):
            signal.signal(kind, handler)


class Stepper:
    """Lowers `loss`, which must never wait for the host, and must always read the same tensors.

    The parameters in `matrices` learn by SOAP, as stacks of those sizes, and the others by AdamW.
    """

    def __init__(
        self,
        model: Model,
        loss: Callable[[], Tensor],
        eager: bool,
        matrices: Mapping[Tensor, tuple[int, int, int]] | None = None,
    ) -> None:
        matrices = matrices or {}
        self._model = model
        self._loss = loss
        self._rate = next(model.parameters()).new_zeros(())
        self._loss_sum, self._steps = torch.zeros_like(self._rate), 0
        self._soaps, self._all_steps = [Soap(weights, sizes) for weights, sizes in matrices.items()], 0
        others = [weights for weights in model.parameters() if weights not in matrices]
        self._optimiser = torch.optim.AdamW(
            others, self._rate, weight_decay=WEIGHT_DECAY, fused=True, capturable=self._rate.is_cuda
        )
        self._rate = self._optimiser.param_groups[0]["lr"]
        self._run = self._capture() if self._rate.is_cuda and not eager else self._step

    def step(self, learning_rate: float) -> None:
        self._rate.fill_(learning_rate)
        self._run()
        self._steps += 1
        self._all_steps += 1
        if is_refresh_due(self._all_steps):
            for soap in self._soaps:
                soap.refresh()

    def take_mean_loss(self) -> float:
        """Of the steps since the last call."""
        mean = float(self._loss_sum) / self._steps
        self._loss_sum.zero_()
        self._steps = 0
        return mean

    def _step(self) -> None:
        self._model.zero_grad(set_to_none=True)
        error = self._loss()
        torch.autograd.backward(error)
        self._optimiser.step()
        for soap in self._soaps:
            soap.step(self._rate, WEIGHT_DECAY)
        self._model.clip()
        self._loss_sum.add_(error.detach())

    def _capture(self) -> Callable[[], None]:
        # The optimiser and cuBLAS allocate on first use, which a capture forbids. The rate is still zero.
        stream = torch.cuda.Stream()  # type: ignore[no-untyped-call]
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            for _ in range(3):
                self._step()
        torch.cuda.current_stream().wait_stream(stream)
        self._model.zero_grad(set_to_none=True)
        self._loss_sum.zero_()

        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
            self._step()
        return graph.replay
