"""Prints table.inc from the files a.tsv to e.tsv of Lichess's chess-openings: `pack.py *.tsv > table.inc`."""

import csv
import io
import sys
from collections.abc import Sequence
from pathlib import Path

import chess.pgn

HEADER = """\
// Made by pack.py. The names are those of the Lichess contributors' chess-openings, in the public domain (CC0).
// A row has the ECO code; how many plies it shares with the row before, and its other moves; and how many bytes of its
// name it shares with that row's, and the rest. Castling is king-takes-rook.
"""


def read(path: Path) -> list[tuple[list[str], str, str]]:
    rows = []
    for row in csv.DictReader(io.StringIO(path.read_text("utf-8")), delimiter="\t"):
        game = chess.pgn.read_game(io.StringIO(row["pgn"]))
        if game is None or game.errors:
            sys.exit(f"{path}: {row['name']} cannot be played")
        moves = [node.parent.board().uci(node.move, chess960=True) for node in game.mainline()]
        rows.append((moves, row["eco"], row["name"]))
    return rows


def shared(one: Sequence[str], other: Sequence[str]) -> int:
    """The length of their common start."""
    return max(length for length in range(len(one) + 1) if one[:length] == other[:length])


def main() -> None:
    lines = []
    last_moves: list[str] = []
    last_name = ""
    for moves, code, name in sorted(row for path in sys.argv[1:] for row in read(Path(path))):
        plies = shared(moves, last_moves)
        start = name[: shared(name, last_name)]
        lines.append(f"{code} {plies} {''.join(moves[plies:])} {len(start.encode())} {name.removeprefix(start)}\n")
        last_moves, last_name = moves, name
    sys.stdout.buffer.write(f'{HEADER}R"table({"".join(lines)})table"\n'.encode())


if __name__ == "__main__":
    main()
