"""The optimiser for matrices."""

import torch

from trainer.soap import Soap, is_refresh_due


def error_left(refreshes):
    """Of a linear map that is learnt from inputs that are much alike, the last of which is never seen."""
    torch.manual_seed(1)
    mixing = torch.logspace(0, -1.3, 16)[:, None] * torch.linalg.qr(torch.randn(16, 16)).Q
    mixing[:, -1] = 0
    wanted, weights = torch.randn(2, 16, 8), torch.zeros(2, 16, 8, requires_grad=True)
    soap = Soap(weights, (2, 16, 8))
    for step in range(1, 301):
        weights.grad = None
        (torch.randn(2, 64, 16) @ mixing @ (weights - wanted)).square().mean().backward()
        soap.step(torch.tensor(0.1 * (1 - step / 300)), 0)
        if refreshes and is_refresh_due(step):
            soap.refresh()
    assert weights[:, -1].abs().max() < 0.01
    return float((weights.detach() - wanted)[:, :-1].square().mean())


def test_the_bases_speed_up_learning_from_correlated_inputs():
    assert error_left(refreshes=True) < error_left(refreshes=False) / 2
