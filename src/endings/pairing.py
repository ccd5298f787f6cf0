"""Recursive pairing: two symbols that often follow each other become one, again and again."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .values import Values

Symbols = NDArray[np.uint16]
Integers = NDArray[np.int64]

LEAF = 0xFFF  # in place of a right half; the left is then a value
MOST_SYMBOLS = 4095
LONGEST_SYMBOL = 256
BIT = 1024  # Sizes are whole numbers of this part of a bit, so that no choice hangs on a float's last digit.
SYMBOL_COST = 24 * BIT
WORD_COST = BIT // 2  # beyond its entropy: a Huffman code spends whole bits, even on a symbol that is nearly certain
# A round takes many pairs at once, for speed: those which gain at least this part of what the best one gains.
ROUND_SHARE = 3
RAREST_PAIR = 3


@dataclass
class Grammar:
    halves: list[tuple[int, int]]
    lengths: list[int]
    text: Symbols


def pair_up(values: Values) -> Grammar:
    leaves = np.flatnonzero(np.bincount(values))
    if leaves.size == 1:  # A Huffman code needs two symbols.
        leaves = leaves.repeat(2)
    numbers = np.zeros(256, dtype=np.uint16)
    numbers[leaves] = leaves.searchsorted(leaves)
    grammar = Grammar([(int(leaf), LEAF) for leaf in leaves], [1] * leaves.size, numbers.take(values))
    while pairs := _choose_pairs(grammar):
        _replace(grammar, pairs)
    return grammar


def weighted_log(counts: Integers) -> Integers:
    """n log n, of which entropies are sums."""
    logs: Integers = np.rint(np.log2(np.maximum(counts, 1)) * BIT * BIT).astype(np.int64)
    return counts * logs // BIT


def count_distinct(keys: NDArray[np.integer]) -> tuple[Integers, Integers]:
    ordered = np.sort(keys)
    ends = np.r_[np.flatnonzero(ordered[1:] != ordered[:-1]), keys.size - 1]
    return ordered[ends].astype(np.int64), np.diff(ends, prepend=-1)


def _choose_pairs(grammar: Grammar) -> list[tuple[int, int]]:
    """The best pairs that cannot overlap each other."""
    room = MOST_SYMBOLS - len(grammar.halves)
    if grammar.text.size < 2 or not room:
        return []
    lefts, rights, gains = _candidates(grammar)
    good = np.flatnonzero(gains > max(0, gains.max(initial=0) // ROUND_SHARE))
    good = good[np.argsort(-gains[good], kind="stable")]
    pairs: list[tuple[int, int]] = []
    starters, enders = set(), set()
    for left, right in zip(lefts[good].tolist(), rights[good].tolist(), strict=True):
        if left not in enders and right not in starters:
            pairs.append((left, right))
            starters.add(left)
            enders.add(right)
    return pairs[:room]


def _candidates(grammar: Grammar) -> tuple[Integers, Integers, Integers]:
    """The left and right halves of the pairs that are allowed, and what each would gain."""
    text, lengths = grammar.text, np.array(grammar.lengths)
    keys, counts = count_distinct(text[:-1].astype(np.uint32) << 12 | text[1:])
    uses = np.bincount(keys >> 12, counts, lengths.size).astype(np.int64)
    common = counts >= RAREST_PAIR
    lefts, rights, counts = keys[common] >> 12, keys[common] & 0xFFF, counts[common]
    twins = lefts == rights  # Their count includes pairs that overlap.
    counts = np.where(twins, np.minimum(counts * 2 // 3, uses[lefts] // 2), counts)
    entropy_saved = _log_fall(np.array([text.size]), counts) + weighted_log(counts) - _log_fall(uses[lefts], counts)
    entropy_saved -= _log_fall(uses[rights] - counts * twins, counts)
    gains = entropy_saved + counts * WORD_COST - SYMBOL_COST
    allowed = lengths[lefts] + lengths[rights] <= LONGEST_SYMBOL
    return lefts[allowed], rights[allowed], gains[allowed]


def _log_fall(counts: Integers, fewer: Integers) -> Integers:
    return weighted_log(counts) - weighted_log(counts - fewer)


def _replace(grammar: Grammar, pairs: list[tuple[int, int]]) -> None:
    text, known = grammar.text, len(grammar.halves)
    lefts, rights = np.array(pairs).T
    # Only the symbols of these pairs get a row or a column, which keeps the table small enough for the cache.
    rows, columns = np.zeros((2, known), dtype=np.int32)
    columns[rights] = np.arange(1, len(pairs) + 1)
    rows[lefts] = np.arange(1, len(pairs) + 1) * (len(pairs) + 1)
    table = np.zeros((len(pairs) + 1) ** 2, dtype=np.uint16)
    table[rows[lefts] + columns[rights]] = np.arange(known, known + len(pairs))
    joined = table.take(rows.take(text[:-1]) + columns.take(text[1:]))
    starts = _without_overlaps(np.flatnonzero(joined != 0))
    text[starts] = joined[starts]
    kept = np.ones(text.size, dtype=np.bool_)
    kept[starts + 1] = False
    grammar.text = text.compress(kept)
    grammar.halves += pairs
    grammar.lengths += [grammar.lengths[left] + grammar.lengths[right] for left, right in pairs]


def _without_overlaps(starts: Integers) -> Integers:
    """In a run of one symbol, only every second pair can be joined."""
    firsts = np.flatnonzero(np.diff(starts, prepend=-2) != 1)
    if firsts.size == starts.size:
        return starts
    run_starts = np.repeat(starts[firsts], np.diff(firsts, append=starts.size))
    return starts.compress((starts ^ run_starts) & 1 == 0)
