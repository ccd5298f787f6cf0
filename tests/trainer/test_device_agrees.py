"""The device's evaluation, updated move by move, against the trainer's, worked out afresh for each position."""

import json
import random
import subprocess
from pathlib import Path

import chess
import numpy as np
import pytest
from reference_network import scores, varied, with_big_weights

from trainer.network import load_network, save_network
from trainer.shape import MAX_SCORE, Shape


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


NETWORKS = {
    "shallow, big weights": lambda: with_big_weights(varied(Shape(256, 8, 4), seed=1)),
    "shallow, two buckets": lambda: varied(Shape(512, 2, 4), seed=2),
    "deep, big weights": lambda: with_big_weights(varied(Shape(1024, 8, 16, 16), seed=3)),
    "deep, of an odd width": lambda: varied(Shape(768, 4, 8, 32), seed=4),
    "shipped": lambda: load_network(Path(__file__).resolve().parents[2] / "kernels/nnue/default.znn"),
}


@pytest.mark.parametrize("name", NETWORKS)
def test_the_device_scores_every_position_as_the_trainer_does(zugwarp, games, tmp_path, name):
    network, path = NETWORKS[name](), tmp_path / "network.znn"
    save_network(network, path)
    for game in games:
        moves = " ".join(move.uci() for move in game[-1].move_stack)
        command = [zugwarp, "eval", game[0].shredder_fen(), "--moves", moves, "--network", path, "--json"]
        report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=300).stdout)

        expected = scores(network, game)
        assert np.median(abs(expected)) < MAX_SCORE, "clamped scores would agree too easily"
        assert [position["network_units"] for position in report["positions"]] == expected.tolist()
