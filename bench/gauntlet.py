#!/usr/bin/env python3
"""Plays Zugwarp against another UCI engine, each opening with both colours, and reports the score and Elo."""

import argparse
import contextlib
import queue
import shlex
import signal
import statistics
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import chess.pgn
from chess.engine import EngineError, Limit

from arguments import count_argument, option_argument, print_result, script_parser, seconds_argument, whole_argument
from elo import print_score, summarise_pairs
from engines import run_engine
from game import Ending, Fault, Game, Player
from pgn_file import open_pgn


@dataclass(frozen=True)
class Played:
    number: int  # From 0. Games 2n and 2n + 1 share an opening.
    colour: chess.Color  # Zugwarp's.
    game: Game
    ending: Ending

    @property
    def points(self) -> float:
        return 0.5 if self.ending.winner is None else float(self.ending.winner == self.colour)


class Match:
    """Hands out the games to one thread for each opponent, and records each game as it ends."""

    def __init__(
        self, arguments: argparse.Namespace, openings: list[chess.Board], save: Callable[[chess.pgn.Game], None] | None
    ) -> None:
        self.played: list[Played] = []
        self.abandoned = threading.Event()
        self._arguments = arguments
        self._openings = openings
        self._save = save
        self._recording = threading.Lock()
        self._unplayed: queue.SimpleQueue[int] = queue.SimpleQueue()
        for number in range(2 * len(openings)):
            self._unplayed.put(number)

    def play(self, zugwarp: Player, opponents: list[Player]) -> None:
        with ThreadPoolExecutor(len(opponents)) as pool:
            for table in [pool.submit(self._play_table, zugwarp, opponent) for opponent in opponents]:
                table.result()

    def _play_table(self, zugwarp: Player, opponent: Player) -> None:
        with contextlib.suppress(queue.Empty):
            while not self.abandoned.is_set():
                number = self._unplayed.get_nowait()
                colour = chess.WHITE if number % 2 == 0 else chess.BLACK
                board = self._openings[number // 2].copy()
                players = {colour: zugwarp, not colour: opponent}
                controls = {colour: self._arguments.control, not colour: self._arguments.opponent_control}
                game = Game(board, players, controls, self._arguments.adjudicate)
                if ending := game.play(self.abandoned):
                    self._record(Played(number, colour, game, ending))

    def _record(self, played: Played) -> None:
        pgn = played.game.to_pgn(played.ending)
        pgn.headers.update(Event="Gauntlet", Date=time.strftime("%Y.%m.%d"), Round=str(played.number + 1))
        with self._recording:
            self.played.append(played)
            print(
                f"Game {played.number + 1}: {pgn.headers['White']} - {pgn.headers['Black']} {played.ending.result}"
                f" ({played.ending.reason}, {len(played.game.replies)} plies);"
                f" total {sum(game.points for game in self.played):g}/{len(self.played)}",
                file=sys.stderr,
                flush=True,
            )
            if self._save:
                self._save(pgn)


def summarise_side(name: str, games: list[tuple[Played, chess.Color]]) -> dict[str, Any]:
    faults = [played.ending.fault for played, colour in games if played.game.board.turn == colour]
    seconds = [move for played, colour in games for move in played.game.move_seconds(colour)] or [0.0]
    return {
        "name": name,
        "forfeits": {fault.value: faults.count(fault) for fault in Fault},
        "mean_move_ms": round(1000 * statistics.fmean(seconds), 1),
        "longest_move_ms": round(1000 * max(seconds), 1),
    }


def summarise(played: list[Played], name: str, opponent_name: str) -> dict[str, Any]:
    """The score counts finished pairs only; forfeits and times count every finished game."""
    points = {game.number: game.points for game in played}
    pairs = [(points[first], points[first + 1]) for first in points if first % 2 == 0 and first + 1 in points]
    return {
        "engine": summarise_side(name, [(game, game.colour) for game in played]),
        "opponent": summarise_side(opponent_name, [(game, not game.colour) for game in played]),
        **summarise_pairs(pairs),
    }


def print_summary(summary: dict[str, Any]) -> None:
    sides = summary["engine"], summary["opponent"]
    print(f"{sides[0]['name']} against {sides[1]['name']}: {summary['games']} games in finished pairs")
    print_score(summary)
    for side in sides:
        forfeits = ", ".join(f"{fault.replace('_', ' ')} {count}" for fault, count in side["forfeits"].items())
        print(
            f"{side['name']}: {side['mean_move_ms']} ms a move, longest {side['longest_move_ms']}; forfeits: {forfeits}"
        )


def read_openings(path: Path, skip: int, count: int) -> list[chess.Board]:
    lines = [line for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    if len(lines) < skip + count:
        raise ValueError(f"{path} has {len(lines)} openings, but {skip + count} are needed")
    boards = [chess.Board(" ".join(line.split()[:4])) for line in lines[skip : skip + count]]
    for board in boards:
        if not board.is_valid():
            raise ValueError(f"{path} has a position that standard chess does not allow: {board.epd()}")
    return boards


def clock_argument(text: str) -> Limit:
    base, _, increment = text.partition("+")
    clock, gain = seconds_argument(base), seconds_argument(increment) if increment.strip("0.") else None
    return Limit(white_clock=clock, black_clock=clock, white_inc=gain, black_inc=gain)


def parse_arguments() -> argparse.Namespace:
    parser = script_parser(__doc__)
    add = parser.add_argument
    add("--opponent", type=shlex.split, required=True, metavar="COMMAND")
    add("--opponent-dir", type=Path, metavar="FOLDER", help="the opponent's working directory")
    for flag, whose in ("--option", "Zugwarp"), ("--opponent-option", "the opponent"):
        add(flag, type=option_argument, action="append", default=[], metavar="NAME=VALUE", help=f"for {whose}")
    add("--openings", type=Path, required=True, metavar="EPD", help="played in the file's order")
    add("--skip", type=whole_argument, default=0, metavar="N", help="leave out the first N openings")
    add("--games", type=count_argument, default=60, metavar="N", help="an even number (default: 60)")
    control = parser.add_mutually_exclusive_group().add_argument
    control("--time", type=seconds_argument, default=0.1, metavar="SECONDS", help="for each move (default: 0.1)")
    control("--nodes", type=count_argument, metavar="N", help="for each move")
    control("--clock", type=clock_argument, metavar="BASE+INC", help="in seconds, such as 10+0.1; a fallen flag loses")
    add("--opponent-nodes", type=count_argument, metavar="N", help="for each of its moves, in place of that limit")
    add("--concurrency", type=count_argument, default=1, metavar="N", help="games that one Zugwarp serves in turn")
    add(
        "--adjudicate",
        type=count_argument,
        nargs="?",
        const=10,
        metavar="PAWNS",
        help="end a game once both engines have long agreed on a draw, or on this lead (default: 10)",
    )
    add("--max-seconds", type=seconds_argument, metavar="SECONDS", help="then report the pairs that have finished")
    add("--pgn", type=Path, metavar="FILE", help="append each game as it ends")
    arguments = parser.parse_args()
    if arguments.games % 2:
        parser.error("--games must be even, since each opening is played with both colours")
    if not arguments.engine or not arguments.opponent:
        parser.error("an engine's command is empty")
    per_move = Limit(nodes=arguments.nodes) if arguments.nodes else Limit(time=arguments.time)
    arguments.control = arguments.clock or per_move
    odds = arguments.opponent_nodes
    arguments.opponent_control = Limit(nodes=odds) if odds else arguments.control
    return arguments


def run_match(arguments: argparse.Namespace) -> dict[str, Any]:
    run_zugwarp = partial(run_engine, arguments.engine, arguments.option)
    run_opponent = partial(run_engine, arguments.opponent, arguments.opponent_option, cwd=arguments.opponent_dir)
    openings = read_openings(arguments.openings, arguments.skip, arguments.games // 2)
    tables = min(arguments.concurrency, arguments.games)
    with contextlib.ExitStack() as stack:
        save = stack.enter_context(open_pgn(arguments.pgn)) if arguments.pgn else None
        match = Match(arguments, openings, save)
        if arguments.max_seconds:
            timer = threading.Timer(arguments.max_seconds, match.abandoned.set)
            stack.callback(timer.cancel)
            timer.start()
        zugwarp = stack.enter_context(Player(run_zugwarp, is_shared=tables > 1))
        opponents = [stack.enter_context(Player(run_opponent)) for _ in range(tables)]
        for interruption in signal.SIGINT, signal.SIGTERM:
            signal.signal(interruption, lambda *_: match.abandoned.set())
        match.play(zugwarp, opponents)
    return summarise(match.played, zugwarp.name, opponents[0].name)


def main() -> None:
    arguments = parse_arguments()
    try:
        summary = run_match(arguments)
    except (EngineError, OSError, ValueError) as error:
        sys.exit(f"gauntlet: {error}")
    print_result(summary, print_summary, as_json=arguments.json)


if __name__ == "__main__":
    main()
