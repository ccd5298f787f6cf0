"""SOAP, by Vyas and others (2024): Adam in the eigenbases of a matrix's gradients, on both of its sides.

The men of a position are far from independent, and so are the sums that they add to. Plain Adam crawls along the
directions in which they seldom differ.
"""

import torch
from torch import Tensor

MOMENTUM, SQUARES_DECAY, COVARIANCE_DECAY = 0.9, 0.99, 0.997
DAMPING = 1e-6  # of the mean square. Rounding errors would otherwise move the rows of inputs that are never seen.
REFRESH_STEPS = 1024  # Until then the bases are found anew after 4, 16, 64 and 256 steps.


class Soap:
    """For one parameter, seen as a stack of matrices that share their right basis. `step` never waits for the host."""

    def __init__(self, weights: Tensor, sizes: tuple[int, int, int]) -> None:
        count, rows, columns = self._sizes = sizes
        self._weights = weights
        self._mean, self._squares = weights.new_zeros(sizes), weights.new_zeros(sizes)
        self._squares_weight = weights.new_zeros(())
        self._left = torch.eye(rows, device=weights.device).repeat(count, 1, 1)
        self._right = torch.eye(columns, device=weights.device)
        self._left_covariance, self._right_covariance = torch.zeros_like(self._left), torch.zeros_like(self._right)

    @torch.no_grad()
    def step(self, rate: Tensor, weight_decay: float) -> None:
        assert self._weights.grad is not None
        gradient = self._weights.grad.reshape(self._sizes)
        self._left_covariance.baddbmm_(gradient, gradient.mT, beta=COVARIANCE_DECAY)
        self._right_covariance.addmm_(gradient.flatten(0, 1).T, gradient.flatten(0, 1), beta=COVARIANCE_DECAY)
        turned = self._left.mT @ gradient @ self._right
        self._mean.lerp_(turned, 1 - MOMENTUM)
        self._squares.mul_(SQUARES_DECAY).addcmul_(turned, turned)
        self._squares_weight.mul_(SQUARES_DECAY).add_(1)
        floor = DAMPING * self._squares.mean((1, 2), keepdim=True) + 1e-30
        update = self._left @ (self._squares + floor).rsqrt_().mul_(self._mean) @ self._right.T
        self._weights.mul_(1 - rate * weight_decay)
        self._weights.addcmul_(update.view_as(self._weights), -rate * self._squares_weight.sqrt())

    @torch.no_grad()
    def refresh(self) -> None:
        """Finds the bases, and carries the moments over to them."""
        left, right = _eigenvectors(self._left_covariance), _eigenvectors(self._right_covariance)
        left_turn, right_turn = left.mT @ self._left, self._right.T @ right
        self._mean.copy_(left_turn @ self._mean @ right_turn)
        self._squares.copy_(left_turn.square() @ self._squares @ right_turn.square())
        self._left.copy_(left)
        self._right.copy_(right)


def is_refresh_due(steps: int) -> bool:
    return steps % REFRESH_STEPS == 0 or steps in (4, 16, 64, 256)


def _eigenvectors(covariance: Tensor) -> Tensor:
    # The solver may fail on tiny numbers, and on many equal eigenvalues.
    scaled = covariance / covariance.amax((-2, -1), keepdim=True).clamp(min=1e-30)
    ramp = torch.linspace(1e-7, 2e-7, covariance.shape[-1], device=covariance.device)
    vectors: Tensor = torch.linalg.eigh(scaled.double() + ramp.diag()).eigenvectors.float()
    return vectors
