"""Scores as docs/formats.md defines them, and networks that use the whole range of their arrays."""

import chess
import numpy as np
import torch
from reference_games import codes

from trainer.models.model import dequantise
from trainer.network import layout, random_network
from trainer.shape import KING, MAX_SCORE, PAWN, SCORE_SCALE, zone_of


def scores(network, boards):
    """A deep network's come from the very model that is trained."""
    relative = np.array([codes(board if board.turn == chess.WHITE else board.mirror()) for board in boards])
    if not network.shape.hidden:
        return np.array([shallow_score(network, board) for board in relative])
    outputs = dequantise(network).double()(torch.tensor(relative, dtype=torch.int8)).detach().numpy()
    return np.floor(outputs * SCORE_SCALE + 1e-7).clip(-MAX_SCORE, MAX_SCORE).astype(int)


def shallow_score(network, board):
    bucket = (np.count_nonzero(board) - 1) * network.shape.buckets // 32
    sums = np.stack([sums_of_view(network, board, colour) for colour in (0, 1)])
    total = int(network["output_biases"][bucket]) + int(
        (sums.clip(0, 255) ** 2 * network["output_weights"][bucket]).sum()
    )
    wrapped = (total + 2**31) % 2**32 - 2**31
    return np.sign(wrapped) * min(abs(wrapped) // 10404, MAX_SCORE)


def sums_of_view(network, board, colour):
    squares = np.flatnonzero(board)
    king = int(np.argmax(board == KING + colour))
    turn = (56 if colour else 0) ^ (7 if king % 8 >= 4 else 0)
    features = ((board[squares] ^ colour) - PAWN) * 64 + (squares ^ turn)
    rows = network["feature_weights"][zone_of(network.shape.zones, king ^ turn), features]
    return rows.sum(axis=0, dtype=np.int64) + network["feature_biases"]


def varied(shape, seed):
    """A random network in which all zones, buckets and contexts differ."""
    network, dice = random_network(shape, seed), np.random.default_rng(seed)
    for name, array in layout(shape).items():
        step = max(array.scale // 32, 1)
        network[name][:] += dice.integers(-step, step + 1, array.sizes, array.kind)
    return network


def with_big_weights(network):
    """Some of the sums and neurons get the largest weights that a file may hold."""
    dice = np.random.default_rng(1)
    for name, array in layout(network.shape).items():
        if array.kind == "i1" or array.limit:
            low, high = (-array.limit, array.limit) if array.limit else (-128, 127)
            wild = network[name][..., :: 16 if network.shape.hidden else 2]
            wild[:] = dice.integers(low, high + 1, wild.shape)
        if name.startswith(("feature", "context")):
            network[name][..., 1:5] = [high, low, low, high]
    return network
