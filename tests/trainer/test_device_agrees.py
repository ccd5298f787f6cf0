"""The device's evaluation, updated move by move, against the trainer's, worked out afresh for each position."""

import json
import random
import subprocess
from dataclasses import replace

import chess
import numpy as np
import pytest
from reference_games import codes

from trainer.network import MAX_FEATURE_WEIGHT, MAX_SCORE, Network, evaluate, random_network, save_network


def features_of(board: chess.Board, move: chess.Move) -> set[str]:
    """The ways in which a move is more than one man changing squares."""
    crosses = (chess.square_file(move.from_square) < 4) != (chess.square_file(move.to_square) < 4)
    found = {
        "short castling": board.is_kingside_castling(move),
        "long castling": board.is_queenside_castling(move),
        "en passant": board.is_en_passant(move),
        "promotion": move.promotion and not board.is_capture(move),
        "promotion by capture": move.promotion and board.is_capture(move),
        "king crossing": move.from_square == board.king(board.turn) and crosses and not board.is_castling(move),
    }
    return {name for name, occurs in found.items() if occurs}


def random_game(seed: int, chess960: bool) -> list[chess.Board]:
    """Its positions, each with its past. Kings and rooks stay at home for a while, so that they get to castle."""
    dice = random.Random(seed)
    board = chess.Board.from_chess960_pos(dice.randrange(960)) if chess960 else chess.Board()
    boards = [board.copy()]
    while board.ply() < 200 and (moves := list(board.legal_moves)):
        rare = [move for move in moves if features_of(board, move) - {"king crossing"}]
        patient = [move for move in moves if board.piece_type_at(move.from_square) not in (chess.KING, chess.ROOK)]
        board.push(dice.choice(rare or (board.ply() < 80 and patient) or moves))
        boards.append(board.copy())
    return boards


@pytest.fixture(scope="module")
def games():
    return [random_game(7, False), random_game(11, False), random_game(3, True), random_game(0, True)]


@pytest.mark.parametrize("chess960", [False, True])
def test_the_games_hold_every_kind_of_move(games, chess960):
    moves = [(board, game[-1].move_stack[board.ply()]) for game in games for board in game[:-1]]
    kinds = set().union(*(features_of(board, move) for board, move in moves if board.chess960 == chess960))
    assert len(kinds) == 6, kinds


def with_big_weights(network: Network) -> Network:
    """Half of the units get the largest weights that a file may hold, and the output layer uses its whole range."""
    dice = np.random.default_rng(1)
    features = network.feature_weights.copy()
    features[:, ::2] = dice.integers(-MAX_FEATURE_WEIGHT, MAX_FEATURE_WEIGHT + 1, features[:, ::2].shape)
    features[:, :4] = MAX_FEATURE_WEIGHT * np.array([1, -1, -1, 1])
    outputs = dice.integers(-128, 128, network.output_weights.shape, dtype=np.int8)
    return replace(network, feature_weights=features, output_weights=outputs)


NETWORKS = {
    "big weights": with_big_weights(random_network(256, 8, seed=1)),
    "zones": with_big_weights(random_network(256, 8, seed=4, zones=4)),
    "two buckets": random_network(256, 2, seed=2),
    "wider": random_network(512, 4, seed=3),
}


@pytest.mark.parametrize("name", NETWORKS)
def test_the_device_scores_every_position_as_the_trainer_does(zugwarp, games, tmp_path, name):
    path = tmp_path / "network.znn"
    save_network(NETWORKS[name], path)
    for game in games:
        moves = " ".join(move.uci() for move in game[-1].move_stack)
        command = [zugwarp, "eval", game[0].shredder_fen(), "--moves", moves, "--network", path, "--json"]
        report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=300).stdout)

        expected = evaluate(NETWORKS[name], list(map(codes, game)), [board.turn == chess.BLACK for board in game])
        assert np.median(abs(expected)) < MAX_SCORE, "clamped scores would agree too easily"
        assert [position["network_units"] for position in report["positions"]] == expected.tolist()
