"""Reads the games files that `zugwarp selfplay` writes (docs/formats.md)."""

import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..files import TrainerError

MAGIC = b"ZUGWGAME"
VERSION = 1
FILE_HEADER = MAGIC + struct.pack("<I", VERSION)
BLOCK_HEADER = struct.Struct("<IIQII")
CHECKSUM_OFFSET = BLOCK_HEADER.size - 4
GAME = np.dtype([("plies", "<u2"), ("result", "u1"), ("random_plies", "u1")])
PLY_BYTES = 4
WHITE_WINS = 2


@dataclass(frozen=True, eq=False)
class Games:
    lengths: NDArray[np.int64]  # [game]
    results: NDArray[np.int8]  # [game]: White's half points
    plies: NDArray[np.int16]  # [ply of each game in turn][move, score]; a quiet move is negative


def read_games(path: Path) -> Games:
    """Every whole block of the file. A torn last block, as a killed run leaves, is ignored."""
    try:
        return parse_games(path.read_bytes())
    except TrainerError as error:
        raise TrainerError(f"{path}: {error}") from None


def parse_games(data: bytes) -> Games:
    _check_file_header(data[: len(FILE_HEADER)])
    tables, plies = [np.empty(0, GAME)], [np.empty(0, np.int16)]
    offset = len(FILE_HEADER)
    while block := _parse_block(memoryview(data), offset):
        tables.append(block[0])
        plies.append(block[1])
        offset += BLOCK_HEADER.size + block[0].nbytes + block[1].nbytes
    table = np.concatenate(tables)
    return Games(table["plies"].astype(np.int64), table["result"].astype(np.int8), np.concatenate(plies).reshape(-1, 2))


def _check_file_header(header: bytes) -> None:
    if FILE_HEADER.startswith(header):
        return
    if not header.startswith(MAGIC) or len(header) < len(FILE_HEADER):
        raise TrainerError("not a Zugwarp games file")
    version = int.from_bytes(header[len(MAGIC) :], "little")
    raise TrainerError(f"games file version {version}, but this trainer reads version {VERSION}")


def _parse_block(data: memoryview, offset: int) -> tuple[NDArray[np.void], NDArray[np.int16]] | None:
    """The table of games and the plies, or nothing if the file ends before the block does."""
    header = data[offset : offset + BLOCK_HEADER.size]
    if len(header) < BLOCK_HEADER.size:
        return None
    games, plies, _seed, _nodes, checksum = BLOCK_HEADER.unpack(header)
    size = games * GAME.itemsize + plies * PLY_BYTES
    body = data[offset + BLOCK_HEADER.size :][:size]

    # A damaged count can point past the end of the file too, but then the table contradicts it.
    table = np.frombuffer(body, GAME, min(games, len(body) // GAME.itemsize))
    listed = int(table["plies"].sum())
    if listed > plies or (len(table) == games and listed < plies) or (table["result"] > WHITE_WINS).any():
        raise TrainerError(f"the block at byte {offset} is damaged: its games do not match its header")
    if len(body) < size:
        return None
    if zlib.crc32(body, zlib.crc32(header[:CHECKSUM_OFFSET])) != checksum:
        raise TrainerError(f"the block at byte {offset} is damaged: its checksum does not match")
    return table, np.frombuffer(body[table.nbytes :], "<i2")
