#!/usr/bin/env python3
"""Plays two networks against each other on time, many games at once, with each network at its own shape's speed."""

import argparse
import itertools
import math
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

import chess

from elo import print_score, summarise_pairs
from regret import Analyst, Row
from rules import Ending, judge, read_openings, require_pairs
from uci_client import count_argument, mate_score, print_result, script_parser, seconds_argument


@dataclass
class Game:
    board: chess.Board
    colour: chess.Color  # The first network's.
    scores: list[int] = field(default_factory=list)
    ending: Ending | None = None

    @property
    def points(self) -> float:
        winner = self.ending.winner if self.ending else None
        return 0.5 if winner is None else float(winner == self.colour)


class Side:
    """Each move of all its games is one run of `zugwarp analyse`, which builds the kernels for this network alone."""

    def __init__(self, network: Path, arguments: argparse.Namespace) -> None:
        flags = [f"--device={arguments.device}", f"--network={network}", f"--time={arguments.time}"]
        self._analyst = Analyst([*arguments.engine, "analyse", *flags, "--workers-per-position=1"], None)
        self._network = network
        self._nodes = self._moves = 0

    def move(self, games: list[Game]) -> None:
        rows = self._analyst.run(game.board.fen() for game in games) if games else []
        for game, row in zip(games, rows, strict=True):
            game.board.push_uci(row["bestmove"])
            game.scores.append(row["score"]["cp"] if "cp" in row["score"] else mate_score(row["score"]["mate"]))
            self._nodes += row["nodes"]
        self._moves += len(games)

    def summary(self) -> Row:
        return {"network": str(self._network), "mean_nodes": round(self._nodes / max(self._moves, 1))}


def play(arguments: argparse.Namespace) -> Row:
    openings = read_openings(arguments.openings, 0, arguments.games // 2)
    games = [Game(board.copy(), colour) for board in openings for colour in chess.COLORS]
    first, second = Side(arguments.first, arguments), Side(arguments.second, arguments)
    deadline = time.monotonic() + (arguments.max_seconds or math.inf)
    going = games
    for plies in itertools.count():
        for game in going:
            game.ending = judge(game.board, game.scores, arguments.adjudicate)
        going = [game for game in going if not game.ending]
        print(f"After {plies} plies, {len(going)} games go on", file=sys.stderr, flush=True)
        if not going or time.monotonic() >= deadline:
            break
        firsts = [game for game in going if game.board.turn == game.colour]
        seconds = [game for game in going if game.board.turn != game.colour]
        first.move(firsts)
        second.move(seconds)
    pairs = [(white.points, black.points) for white, black in zip(games[::2], games[1::2], strict=True)]
    sides = {"first": first.summary(), "second": second.summary()}
    return sides | summarise_pairs(pairs) | {"plies": plies, "unfinished": len(going)}


def print_summary(summary: Row) -> None:
    print(f"{summary['first']['network']} against {summary['second']['network']}: {summary['games']} games")
    print_score(summary)
    if summary["unfinished"]:
        print("{unfinished} games were still going after {plies} plies, and count as draws".format(**summary))
    for side in summary["first"], summary["second"]:
        print("{network}: {mean_nodes} nodes a move".format(**side))


def main() -> None:
    parser = script_parser(__doc__)
    add = parser.add_argument
    add("first", type=Path, metavar="FIRST.znn", help="the score is this network's")
    add("second", type=Path, metavar="SECOND.znn")
    add("--device", default="auto")
    add("--openings", type=Path, required=True, metavar="EPD", help="played in the file's order")
    add("--games", type=count_argument, default=4000, metavar="N", help="an even number (default: 4000)")
    add("--time", type=seconds_argument, default=0.1, metavar="SECONDS", help="for each move (default: 0.1)")
    add("--adjudicate", type=count_argument, default=4, metavar="PAWNS", help="the lead that wins (default: 4)")
    add("--max-seconds", type=seconds_argument, metavar="SECONDS", help="then the games that go on are drawn")
    arguments = parser.parse_args()
    require_pairs(parser, arguments.games)

    try:
        summary = play(arguments)
    except (OSError, ValueError) as error:
        sys.exit(f"networks: {error}")
    print_result(summary, print_summary, as_json=arguments.json)


if __name__ == "__main__":
    main()
