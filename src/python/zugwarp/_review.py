"""zugwarp.review. The program reviews the games, so that their annotations are exactly the command line's."""

import io
import os
import re
import subprocess
import tempfile
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import asdict
from itertools import islice
from operator import length_hint
from typing import TypedDict, Unpack, cast, overload

import chess.pgn
from chess.pgn import Game

from . import _native
from ._arguments import Folders, Limits, Network, folders_of, path_of, whole
from ._errors import DeviceError, GameError
from ._programs import PROGRAM
from ._progress import Progress, reporter
from ._sessions import warn_of

GAMES_PER_RUN = 500  # Enough to fill any device, and to outweigh the program's start.
INDEX_TAG = "ZugwarpIndex"  # The program skips a bad game, and this shows which it was.
BAD_INPUT = 2
MAX_RECHECK = 1000


class _Options(TypedDict, total=False):
    depth: int | None
    time: float | None
    multipv: int
    recheck: int | None
    workers_per_position: int | None
    device: str | int
    network: Network
    syzygy: Folders
    progress: Progress


@overload
def review(game: Game, nodes: float | None = None, **options: Unpack[_Options]) -> Game: ...
@overload
def review(
    game: Iterable[Game], nodes: float | None = None, **options: Unpack[_Options]
) -> Generator[Game, None, None]: ...
def review(
    game: Game | Iterable[Game],
    nodes: float | None = None,
    *,
    depth: int | None = None,
    time: float | None = None,
    multipv: int = 1,
    recheck: int | None = None,
    workers_per_position: int | None = None,
    device: str | int = "auto",
    network: Network = None,
    syzygy: Folders = None,
    progress: Progress = False,
) -> Game | Generator[Game, None, None]:
    """A copy of the game with scores, marks on the mistakes, better lines and each side's accuracy.

    For an iterable of games it yields them in order, which is much faster than a call for each. A bad game raises
    GameError, after all before it. The options are those of `analyse`, and `progress` counts games. A doubtful move is
    searched again with `recheck` times the limit, or never if that is 0; the default is the command line's.
    """
    if isinstance(game, str | bytes | chess.pgn.GameNode | chess.BaseBoard | None) and not isinstance(game, Game):
        raise TypeError(f"game must be a chess.pgn.Game or an iterable of them, not {type(game).__name__}")
    limits = Limits.checked(nodes, depth, time, multipv, workers_per_position)
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in asdict(limits).items() if value is not None]
    if recheck is not None:
        flags.append(f"--recheck={whole('recheck', recheck, 0, MAX_RECHECK)}")
    if path := path_of(network):
        _native.check_network(path)
        flags.append(f"--network={os.fsdecode(path)}")
    if folders := folders_of(syzygy):
        warn_of(_native.check_tablebases(folders))
        flags.append(f"--syzygy={os.fsdecode(folders)}")
    command = [str(PROGRAM), "analyse", "-", "--format=pgn", "--encoding=utf-8", "--device", str(device), *flags]

    if isinstance(game, Game):
        (reviewed,) = _stream(command, iter([game]), 1, progress)
        return reviewed
    return _stream(command, iter(game), length_hint(game), progress)


def _stream(command: list[str], games: Iterator[Game], total: int, progress: Progress) -> Generator[Game, None, None]:
    texts = (_Text(index, game) for index, game in enumerate(games))
    done = 0
    with reporter(progress, total, "games") as report:
        while True:
            group, failure = [], None
            try:
                for text in islice(texts, GAMES_PER_RUN):
                    group.append(text)
            except Exception as error:
                # Ours or the iterable's own, it waits for its turn, so that no game before it is lost.
                failure = error
            with closing(_run(command, group)) as results:
                for reviewed in results:
                    done += 1
                    report(done)
                    yield reviewed
            if failure is not None:
                raise failure
            if len(group) < GAMES_PER_RUN:
                return


class _Text:
    """A game as PGN, with its index in a tag."""

    def __init__(self, index: int, game: object) -> None:
        if not isinstance(game, Game):
            raise TypeError(f"the game at index {index} is of type {type(game).__name__}, and not a chess.pgn.Game")
        self.index = index
        self.players = f"{game.headers.get('White', '?')} - {game.headers.get('Black', '?')}"
        # The program escapes these as PGN asks, and python-chess would not undo that.
        self.quoted_tags = {name: value for name, value in game.headers.items() if '"' in value or "\\" in value}
        # After an illegal move python-chess keeps the game so far, whose review would pass for the whole game's.
        if game.errors:
            raise self.error(str(game.errors[0]))
        try:
            self.pgn = f'[{INDEX_TAG} "{index}"]\n{game}\n\n'.encode(errors="replace")
        except (AssertionError, ValueError) as error:
            raise self.error(str(error)) from error

    def error(self, reason: str) -> GameError:
        return GameError(self.index, self.players, reason)


def _run(command: list[str], group: list[_Text]) -> Generator[Game, None, None]:
    """Yields each game as the program writes it."""
    if not group:
        return
    with tempfile.TemporaryFile() as games, tempfile.TemporaryFile() as remarks:
        games.writelines(text.pgn for text in group)
        games.seek(0)
        with subprocess.Popen(command, stdin=games, stdout=subprocess.PIPE, stderr=remarks) as program:
            try:
                output = io.TextIOWrapper(cast(io.BufferedReader, program.stdout), "utf-8", "replace")
                for text in group:
                    reviewed = chess.pgn.read_game(output)
                    if reviewed is None and program.wait() != BAD_INPUT:
                        remarks.seek(0)
                        raise DeviceError(_reason(remarks.read()) or f"the program ended with {program.returncode}")
                    if reviewed is None or reviewed.headers.pop(INDEX_TAG, None) != str(text.index):
                        break
                    reviewed.headers.update(text.quoted_tags)
                    yield reviewed
                else:
                    return
            finally:
                program.kill()
    # Alone, the game that was skipped gets a remark that is surely its own.
    reason = _reason(subprocess.run(command, input=text.pgn, capture_output=True, check=False).stderr)
    raise text.error(found[1] if (found := re.search("skipped game 1: (.*)", reason)) else reason)


def _reason(remarks: bytes) -> str:
    return remarks.decode(errors="replace").replace("zugwarp: ", "").strip()
