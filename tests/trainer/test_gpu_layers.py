"""The Triton kernels against plain PyTorch: on a GPU if there is one, and else in Triton's interpreter."""

import chess
import pytest
import torch
from reference_games import codes, random_game

from trainer.models import contexts, products
from trainer.models.men import men_of_boards, views_of, zone_table

pytest.importorskip("triton")
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


@pytest.fixture(scope="module")
def men():
    boards = [ply.board for seed in range(3) for ply in random_game(seed, 300).plies[::4]]
    boards = [board if board.turn == chess.WHITE else board.mirror() for board in boards]
    return men_of_boards(torch.tensor([codes(board) for board in boards], dtype=torch.int8))


def assert_alike(plain, fast, *inputs):
    """In their results, and in the gradients of their real inputs."""
    outcomes = []
    for layer, device in ((plain, "cpu"), (fast, DEVICE)):
        moved = [each.to(device).requires_grad_(each.is_floating_point()) for each in inputs]
        result = layer(*moved)
        pull = 1e-6 * torch.randn(result.shape, generator=torch.Generator().manual_seed(1))
        outcomes.append([result, *torch.autograd.grad(result, [x for x in moved if x.requires_grad], pull.to(device))])
    for expected, found in zip(*outcomes, strict=True):
        assert (expected - found.cpu()).abs().max() < 2e-3 * expected.abs().max()


def test_contexts(men):
    from trainer.models.gpu.contexts import sum_contexts

    weights = torch.randn((5, 16, 12, 64, 16), generator=torch.Generator().manual_seed(2))
    assert_alike(contexts.sum_contexts, sum_contexts, views_of(men[::5])[0][:, 0], weights)


def test_products(men):
    from trainer.models.gpu.products import weigh_products

    torch.manual_seed(3)
    views, kings = views_of(men)
    zones = zone_table(4)[kings]
    assert zones.flatten().bincount().max() > 128, "some zone should fill several tiles"
    rows, biases, weights = ((15 * torch.randn(sizes)).round() for sizes in ((4, 768, 256), (256,), (32, 256)))
    layers = (lambda *inputs, f=f: f(*inputs, 64) for f in (products.weigh_products, weigh_products))
    assert_alike(*layers, views, zones, rows, biases + 30, weights / 128)
