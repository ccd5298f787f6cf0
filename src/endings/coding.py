"""Codes a row of values as Syzygy does: paired symbols, in a canonical Huffman code, in blocks that an index finds."""

import heapq
import struct
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .pairing import LEAF, Grammar, Integers, pair_up
from .values import Values

ONE_VALUE = 0x80
LONGEST_CODE = 32
MOST_VALUES_IN_BLOCK = 1 << 16
# An entry of the sparse index covers at most this many average blocks. A probe walks over a quarter of them.
BLOCKS_PER_ENTRY = 8


@dataclass(frozen=True)
class Coded:
    """The sections of one row, which a file keeps apart."""

    header: bytes
    sparse_index: bytes = b""
    sizes: bytes = b""
    blocks: bytes = b""

    def __len__(self) -> int:
        return len(self.header) + len(self.sparse_index) + len(self.sizes) + len(self.blocks)


def encode_constant(value: int, flags: int) -> Coded:
    return Coded(bytes([flags | ONE_VALUE, value]))


def encode(values: Values, block_sizes: Sequence[int], flags: int) -> Coded:
    """Takes the best of the sizes, in bytes. Large blocks waste less, unless they run out of values before bits."""
    grammar = pair_up(values)
    widths = _code_widths(np.bincount(grammar.text, minlength=len(grammar.halves)))
    return min((_in_blocks(grammar, widths, values.size, block_bytes, flags) for block_bytes in block_sizes), key=len)


def _in_blocks(grammar: Grammar, widths: Integers, size: int, block_bytes: int, flags: int) -> Coded:
    lengths = np.array(grammar.lengths)
    text = grammar.text.astype(np.int64)
    blocks = max(int(widths[text].sum()) // (8 * block_bytes), size // MOST_VALUES_IN_BLOCK) + 1
    span_bits = max(1, min(16, (BLOCKS_PER_ENTRY * size // blocks).bit_length() - 1))
    middles = np.arange(0, size, 1 << span_bits) + (1 << span_bits - 1)
    text = _padded(text, widths, lengths, int(middles[-1]) + 1 - size)

    cuts = _cut_into_blocks(widths[text], lengths[text], 8 * block_bytes)
    firsts = np.r_[0, np.cumsum(lengths[text])][cuts]
    codes, description = _canonical_code(grammar, widths)
    header = struct.pack("<4BI", flags, block_bytes.bit_length() - 1, span_bits, 0, cuts.size - 1)
    return Coded(
        header + description,
        _sparse_index(firsts, middles),
        (np.diff(firsts) - 1).astype("<u2").tobytes(),
        _write_blocks(codes[text], widths[text], cuts, 8 * block_bytes),
    )


def _code_widths(uses: Integers) -> Integers:
    """Huffman's, and 0 for a symbol that occurs only inside others. The code is complete, so it has two words."""
    coded = np.flatnonzero(uses).tolist()
    if len(coded) == 1:
        coded.append(int(coded[0] == 0))
    heap = sorted((int(uses[symbol]), symbol) for symbol in coded)
    merges: list[tuple[int, int]] = []
    while len(heap) > 1:
        (weight, one), (other_weight, other) = heapq.heappop(heap), heapq.heappop(heap)
        heapq.heappush(heap, (weight + other_weight, uses.size + len(merges)))
        merges.append((one, other))
    depths = [0] * (uses.size + len(merges))
    for node, (one, other) in reversed(list(enumerate(merges, start=uses.size))):
        depths[one] = depths[other] = depths[node] + 1
    # A longer word takes nine million symbols (Fibonacci's 35th number), and no row of four men has a quarter of that.
    assert max(depths) <= LONGEST_CODE
    return np.array(depths[: uses.size])


def _canonical_code(grammar: Grammar, widths: Integers) -> tuple[Integers, bytes]:
    """Each symbol's word, and the bytes that describe the symbols. The longest words get the lowest numbers."""
    order = np.argsort(-widths, kind="stable")
    numbers = np.argsort(order).tolist()
    longest, shortest = int(widths.max()), int(widths[widths > 0].min())
    codes, word = np.zeros_like(widths), 0
    for width in range(longest, shortest - 1, -1):
        symbols = np.flatnonzero(widths == width)
        codes[symbols] = word + np.arange(symbols.size)
        word = (word + symbols.size) // 2
    lowest_numbers = [np.count_nonzero(widths > width) for width in range(shortest, longest + 1)]
    description = struct.pack(f"<2B{len(lowest_numbers) + 1}H", longest, shortest, *lowest_numbers, widths.size)
    for symbol in order:
        left, right = grammar.halves[symbol]
        halves = left | LEAF << 12 if right == LEAF else numbers[left] | numbers[right] << 12
        description += halves.to_bytes(3, "little")
    return codes, description + bytes(widths.size % 2)


def _padded(text: Integers, widths: Integers, lengths: Integers, missing: int) -> Integers:
    """The last entry of the sparse index may point past the table's end. With this it still points into a block."""
    coded = np.flatnonzero(widths)
    cheapest = coded[np.argmax(lengths[coded] * LONGEST_CODE // widths[coded])]
    return np.concatenate([text, np.full(max(0, -(-missing // lengths[cheapest])), cheapest)])


def _cut_into_blocks(widths: Integers, lengths: Integers, block_bits: int) -> Integers:
    """The first symbol of each block, and the end."""
    bits, values = np.r_[0, np.cumsum(widths)], np.r_[0, np.cumsum(lengths)]
    cuts = [0]
    while (start := cuts[-1]) < widths.size:
        full = bits.searchsorted(bits[start] + block_bits, side="right")
        counted_out = values.searchsorted(values[start] + MOST_VALUES_IN_BLOCK, side="right")
        cuts.append(int(min(full, counted_out)) - 1)
    return np.array(cuts)


def _sparse_index(firsts: Integers, middles: Integers) -> bytes:
    entries = np.empty(middles.size, dtype=[("block", "<u4"), ("offset", "<u2")])
    entries["block"] = firsts.searchsorted(middles, side="right") - 1
    entries["offset"] = middles - firsts[entries["block"]]
    return entries.tobytes()


def _write_blocks(codes: Integers, widths: Integers, cuts: Integers, block_bits: int) -> bytes:
    ends = np.cumsum(widths)
    block_starts = np.arange(cuts.size - 1) * block_bits
    ends += np.repeat(block_starts - (ends - widths)[cuts[:-1]], np.diff(cuts))
    bits = np.zeros(block_starts.size * block_bits, dtype=np.uint8)
    for place in range(int(codes.max()).bit_length()):
        bits[ends[codes >> place & 1 == 1] - 1 - place] = 1
    return np.packbits(bits).tobytes()
