"""Games, boards and files made with python-chess from docs/formats.md, independently of the code under test."""

import random
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

import chess

DATA = Path(__file__).resolve().parent.parent / "data"
FILE_HEADER = b"ZUGWGAME\x01\0\0\0"
VALUES = {chess.PAWN: 100, chess.KNIGHT: 300, chess.BISHOP: 300, chess.ROOK: 500, chess.QUEEN: 900, chess.KING: 0}


@dataclass
class Ply:
    board: chess.Board  # before the move
    move: chess.Move  # castling is king takes rook
    score: int
    quiet: bool


@dataclass
class Game:
    plies: list[Ply]
    result: int
    random_plies: int = 0


def codes(board: chess.Board) -> list[int]:
    pieces = map(board.piece_at, chess.SQUARES)
    return [2 * piece.piece_type + (piece.color == chess.BLACK) if piece else 0 for piece in pieces]


def material(board: chess.Board) -> int:
    return sum(VALUES[p.piece_type] * (1 if p.color == board.turn else -1) for p in board.piece_map().values())


def random_game(seed: int, length: int) -> Game:
    """Scored by material. It castles and takes en passant whenever it can, since chance seldom does."""
    chance = random.Random(seed)
    board, plies = chess.Board(chess960=True), []
    while len(plies) < length and (moves := list(board.legal_moves)):
        rare = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
        keeping_rights = [move for move in moves if move.from_square not in (0, 4, 7, 56, 60, 63)]
        move = chance.choice(rare or (len(plies) < 60 and keeping_rights) or moves)
        quiet = not (board.is_check() or board.is_capture(move) or move.promotion)
        plies.append(Ply(board.copy(stack=False), move, material(board), quiet))
        board.push(move)
    return Game(plies, chance.randrange(3))


def encode_block(games: list[Game]) -> bytes:
    plies = [ply for game in games for ply in game.plies]
    body = b"".join(struct.pack("<HBB", len(game.plies), game.result, game.random_plies) for game in games)
    for ply in plies:
        word = ply.move.from_square | ply.move.to_square << 6 | (ply.move.promotion or 0) << 12 | ply.quiet << 15
        body += struct.pack("<Hh", word, ply.score)
    header = struct.pack("<IIQI", len(games), len(plies), 7, 1000)
    return header + struct.pack("<I", zlib.crc32(header + body)) + body


def decode_file(data: bytes) -> list[Game]:
    """The games of the whole blocks, with every move checked against the rules."""
    assert data.startswith(FILE_HEADER)
    games, rest = [], data[len(FILE_HEADER) :]
    while len(rest) >= 24:
        count, total = struct.unpack_from("<II", rest)
        end = 24 + 4 * (count + total)
        if len(rest) < end:
            break
        words = struct.iter_unpack("<Hh", rest[24 + 4 * count : end])
        for length, result, random_plies in struct.iter_unpack("<HBB", rest[24 : 24 + 4 * count]):
            games.append(Game(replay([next(words) for _ in range(length)]), result, random_plies))
        rest = rest[end:]
    return games


def replay(words: list[tuple[int, int]]) -> list[Ply]:
    board, plies = chess.Board(chess960=True), []
    for word, score in words:
        move = chess.Move(word & 63, word >> 6 & 63, (word >> 12 & 7) or None)
        assert board.is_legal(move), f"{move} in {board.fen()}"
        plies.append(Ply(board.copy(stack=False), move, score, word >= 1 << 15))
        board.push(move)
    return plies


def training_rows(games: list[Game]) -> list[tuple[list[int], int, int]]:
    """The board, score and result of each position worth training on, from the mover's side."""
    return [
        (codes(ply.board), ply.score, game.result)
        if ply.board.turn == chess.WHITE
        else (codes(ply.board.mirror()), ply.score, 2 - game.result)
        for game in games
        for ply in game.plies
        if ply.quiet and abs(ply.score) <= 20000
    ]


def rows_of(positions) -> list[tuple[list[int], int, int]]:
    return list(zip(positions.boards.tolist(), positions.scores.tolist(), positions.results.tolist(), strict=True))
