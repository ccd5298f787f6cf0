"""Games files become the positions that python-chess sees."""

import math

import chess
import pytest
import torch
from reference_games import DATA, FILE_HEADER, codes, encode_block, random_game, rows_of, training_rows

from trainer.files import TrainerError
from trainer.selfplay.games import parse_games, read_games
from trainer.selfplay.positions import decode

CPU = torch.device("cpu")


def test_replay_agrees_with_python_chess_and_holds_out_whole_games():
    games = [random_game(seed, length=seed * 37 % 200) for seed in range(103)]
    games[5].plies[0].score, games[5].plies[1].score = 31995, -31996
    plies = [ply for game in games for ply in game.plies]
    castlings = {ply.move.to_square for ply in plies if ply.board.is_castling(ply.move)}
    assert castlings == {chess.A1, chess.H1, chess.A8, chess.H8}
    assert {ply.board.turn for ply in plies if ply.board.is_en_passant(ply.move)} == set(chess.COLORS)
    assert {ply.move.promotion for ply in plies} == {None, chess.KNIGHT, chess.BISHOP, chess.ROOK, chess.QUEEN}

    data = decode(parse_games(FILE_HEADER + encode_block(games[:40]) + encode_block(games[40:])), CPU)

    assert rows_of(data.validation) == training_rows([games[1], games[101]])
    assert rows_of(data.training) == training_rows([games[0], *games[2:101], games[102]])


@pytest.mark.parametrize("foresight", [0.5, 0.9, 1])
def test_foresight_blends_each_score_with_the_rest_of_its_own_game(foresight):
    games = [random_game(seed, length=seed * 37 % 60) for seed in range(30)]
    games[5].plies[2].score, games[5].plies[3].score = 31995, -31996
    expected = []
    for game in [games[0], *games[2:]]:
        points = [1 / (1 + math.exp(-ply.score / 400)) for ply in game.plies]
        points.append(game.result / 2 if len(game.plies) % 2 == 0 else 1 - game.result / 2)
        for first, ply in enumerate(game.plies):
            *searched, result = (1 - each if later % 2 else each for later, each in enumerate(points[first:]))
            blend = sum((1 - foresight) * foresight**later * each for later, each in enumerate(searched))
            if ply.quiet and abs(ply.score) <= 20000:
                expected.append(blend + foresight ** len(searched) * result)

    data = decode(parse_games(FILE_HEADER + encode_block(games)), CPU, foresight)

    assert torch.sigmoid(data.training.scores / 400).tolist() == pytest.approx(expected, abs=0.001)


def test_a_file_cut_anywhere_gives_its_whole_blocks():
    first, second = encode_block([random_game(1, 5)]), encode_block([random_game(2, 3), random_game(3, 4)])
    data = FILE_HEADER + first + second
    for size in range(len(data)):
        assert parse_games(data[:size]).lengths.tolist() == ([5] if size >= len(FILE_HEADER + first) else [])


def test_any_flipped_bit_is_an_error_naming_its_block():
    first, second = encode_block([random_game(1, 5)]), encode_block([random_game(2, 3), random_game(3, 4)])
    start_of_second = len(FILE_HEADER + first)
    for bit in range(8 * len(FILE_HEADER), 8 * (start_of_second + len(second))):
        data = bytearray(FILE_HEADER + first + second)
        data[bit // 8] ^= 1 << bit % 8
        place = len(FILE_HEADER) if bit // 8 < start_of_second else start_of_second
        with pytest.raises(TrainerError, match=f"byte {place} is damaged"):
            parse_games(bytes(data))


@pytest.mark.parametrize(("data", "reason"), [(b"1. e4 e5", "not a Zugwarp"), (b"ZUGWGAME\2\0\0\0", "version 2")])
def test_other_files_are_refused(data, reason):
    with pytest.raises(TrainerError, match=reason):
        parse_games(data)


def test_a_file_without_games_has_no_positions():
    assert len(decode(parse_games(FILE_HEADER), CPU).training) == 0


def test_version_1_still_opens():
    games = read_games(DATA / "v1.zgames")
    assert games.lengths.tolist() == [4, 7]
    assert games.results.tolist() == [0, 2]
    assert decode(games, CPU).training.boards[0].tolist() == codes(chess.Board())
