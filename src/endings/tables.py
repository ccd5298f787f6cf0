"""The bytes of a Syzygy file, and of the pack that holds many."""

import hashlib
import struct
from collections.abc import Mapping

from .choice import Part, dtz_part, wdl_part
from .index import Layout, files_of
from .material import KINDS, is_symmetric, men_of, side_of
from .retrograde import Analysis
from .values import dtz_cube, wdl_cube

WDL_MAGIC = bytes.fromhex("71e8235d")
DTZ_MAGIC = bytes.fromhex("d7660ca5")
ALIGNMENT = 64
PACK_HEADER = struct.Struct("<56sQ")


def table_files(name: str, analyses: list[Analysis]) -> dict[str, bytes]:
    """An ending's two files by their names. If both sides have the same men, White to move stands for both."""
    men, stored = men_of(name), analyses[:1] if is_symmetric(name) else analyses
    results, distances = [wdl_cube(side) for side in stored], [dtz_cube(side) for side in stored]
    wdl = [[wdl_part(cube, men, file) for cube in results] for file in files_of(men)]
    dtz = [[dtz_part(distances, men, file)] for file in files_of(men)]
    return {f"{name}.rtbw": _file(WDL_MAGIC, name, wdl), f"{name}.rtbz": _file(DTZ_MAGIC, name, dtz)}


def pack_files(files: Mapping[str, bytes]) -> bytes:
    return b"".join(
        PACK_HEADER.pack(name.encode(), len(data)) + _aligned(data, ALIGNMENT) for name, data in sorted(files.items())
    )


def _file(magic: bytes, name: str, parts_by_file: list[list[Part]]) -> bytes:
    data = magic + bytes([(not is_symmetric(name)) | ("P" in name) << 1 | len(men_of(name)) << 4])
    for parts in parts_by_file:
        # The two sides to move share these bytes, White in the low half of each.
        sides = [_nibbles(part.layout) for part in parts]
        data += bytes(sum(nibble << 4 * side for side, nibble in enumerate(both)) for both in zip(*sides, strict=True))
    rows = [part.coded for parts in parts_by_file for part in parts]
    data = _aligned(data, 2) + b"".join(row.header for row in rows)
    data += b"".join(row.sparse_index for row in rows) + b"".join(row.sizes for row in rows)
    data = b"".join(_aligned(section, ALIGNMENT) for section in [data, *(row.blocks for row in rows)])
    return data + hashlib.md5(data, usedforsecurity=False).digest()


def _nibbles(layout: Layout) -> list[int]:
    """A pawn is 1 and a king 6; Black's men have 8 more."""
    return [*layout.places, *(6 - KINDS.index(man.upper()) + 8 * side_of(man) for man in layout.men)]


def _aligned(data: bytes, multiple: int) -> bytes:
    return data + bytes(-len(data) % multiple)
