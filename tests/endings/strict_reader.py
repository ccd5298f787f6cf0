"""Reads the pack and whole rows of a Syzygy file, and asserts what the engine's reader relies on.

It shares no code with the tool.
"""

import hashlib
import struct
from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate
from math import comb, prod
from pathlib import Path

PACK = Path(__file__).resolve().parents[2] / "kernels" / "endings" / "four_men.bin"


def split_pack(pack: bytes) -> dict[str, bytes]:
    files, at = {}, 0
    while at < len(pack):
        name, size = struct.unpack_from("<56sQ", pack, at)
        end = at + 64 + size
        files[name.rstrip(b"\0").decode()] = pack[at + 64 : end]
        at = end + -end % 64
        assert pack[end:at] == bytes(at - end)
    return files


class Cursor:
    def __init__(self, data: bytes):
        self.data, self.at = data, 0

    def take(self, count: int) -> bytes:
        self.at += count
        assert self.at <= len(self.data)
        return self.data[self.at - count : self.at]

    def read(self, form: str) -> tuple[int, ...]:
        return struct.unpack(form, self.take(struct.calcsize(form)))

    def align(self, multiple: int) -> None:
        self.take(-self.at % multiple)


@dataclass
class Row:
    """The values of one side to move and one file. A file holds each section of all its rows before the next."""

    size: int

    def read_header(self, cursor: Cursor) -> None:
        self.flags, self.constant = cursor.read("2B")
        self.block_bytes = self.block_count = self.entry_count = 0
        if self.flags & 0x80:
            return
        self.block_bytes = 1 << self.constant
        span_bits, spare_blocks, self.block_count, longest, shortest = cursor.read("<2BI2B")
        assert spare_blocks == 0
        assert 1 <= shortest <= longest <= 32
        self.span = 1 << span_bits
        self.entry_count = -(-self.size // self.span)
        *lowest, symbol_count = cursor.read(f"<{longest - shortest + 2}H")
        self.halves = [divmod(int.from_bytes(cursor.take(3), "little"), 4096) for _ in range(symbol_count)]
        cursor.take(symbol_count % 2)
        self.levels, first_word = [], 0  # a width, its first word and that word's symbol
        for width in range(longest, shortest - 1, -1):
            self.levels.insert(0, (width, first_word, lowest[width - shortest]))
            if width > shortest:
                first_word = (first_word + lowest[width - shortest - 1] - lowest[width - shortest]) // 2

    def read_sparse_index(self, cursor: Cursor) -> None:
        self.entries = [cursor.read("<IH") for _ in range(self.entry_count)]

    def read_sizes(self, cursor: Cursor) -> None:
        self.counts = [count + 1 for count in cursor.read(f"<{self.block_count}H")]
        self.firsts = [0, *accumulate(self.counts)]
        assert self.flags & 0x80 or self.firsts[-1] >= self.size
        for number, (block, offset) in enumerate(self.entries):
            assert offset < self.counts[block]
            assert self.firsts[block] + offset == number * self.span + self.span // 2

    def read_blocks(self, cursor: Cursor) -> None:
        self.blocks = [cursor.take(self.block_bytes) for _ in range(self.block_count)]

    def mean_walk(self) -> float:
        """How many blocks lie between the one that the sparse index names and the one that a probe wants."""
        probes = range(0, self.size, self.size // 500 + 1)
        walks = [abs(bisect_right(self.firsts, at) - 1 - self.entries[at // self.span][0]) for at in probes]
        return sum(walks) / len(walks)

    def values(self, every: int = 1) -> bytes:
        """Those of all blocks, or of some."""
        if self.flags & 0x80:
            return bytes([self.constant]) * self.size
        expansions: dict[int, bytes] = {}

        def expand(symbol: int) -> bytes:
            if symbol not in expansions:
                right, left = self.halves[symbol]
                expansions[symbol] = bytes([left]) if right == 0xFFF else expand(left) + expand(right)
            return expansions[symbol]

        assert all(len(expand(symbol)) <= 256 for symbol in range(len(self.halves)))
        blocks = zip(self.blocks[::every], self.counts[::every], strict=True)
        return b"".join(self._decode(block, count, expansions) for block, count in blocks)[: self.size]

    def _decode(self, block: bytes, count: int, expansions: dict[int, bytes]) -> bytearray:
        bits, left, values = int.from_bytes(block, "big"), 8 * len(block), bytearray()
        while len(values) < count:
            for width, first_word, symbol in self.levels:
                if (word := bits >> left - width) >= first_word:
                    values += expansions[symbol + word - first_word]
                    left -= width
                    bits ^= word << left
                    break
        assert len(values) == count
        assert bits == 0
        return values


def row_size(name: str) -> int:
    pawns, men = name.count("P"), len(name) - 1
    if not pawns:
        return 462 * comb(62, 2) if name[1] == name[2] else 31332 * 61 ** (men - 3)
    return 6 * 47 ** (pawns - 1) * prod(range(65 - men, 65 - pawns))


def read_rows(file_name: str, data: bytes) -> list[Row]:
    name, is_wdl = file_name[:-5], file_name.endswith("w")
    assert len(data) % 64 == 16
    assert data[-16:] == hashlib.md5(data[:-16]).digest()
    white, black = name.split("v")
    sizes = [row_size(name)] * (4 if "P" in name else 1)
    if name == "KPPvK":
        sizes = [sum(47 - 12 * file - 2 * rank for rank in range(6)) * 62 * 61 for file in range(4)]
    rows = [Row(size) for size in sizes for _ in range(2 if is_wdl and white != black else 1)]
    cursor = Cursor(data)
    cursor.take(5 + len(sizes) * (len(name) + (name == "KPvKP")))
    cursor.align(2)
    for read_section in (Row.read_header, Row.read_sparse_index, Row.read_sizes):
        for row in rows:
            read_section(row, cursor)
    for row in rows:
        cursor.align(64)
        row.read_blocks(cursor)
    cursor.align(64)
    assert cursor.at == len(data) - 16
    return rows
