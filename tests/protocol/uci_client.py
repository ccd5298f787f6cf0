"""A bare UCI client for saying exactly what a test wants said, and python-chess's verdict on the answers."""

import os
import queue
import random
import re
import subprocess
import tempfile
import threading
from dataclasses import dataclass

import chess

HANG = 120  # Seconds. Far more than any answer takes, a first build of the kernels included.

INFO = re.compile(
    r"info depth (?P<depth>\d+) seldepth \d+( multipv (?P<place>\d+))?"
    r" score (?P<unit>cp|mate) (?P<value>-?\d+)(?P<bound> (lower|upper)bound)?( wdl (?P<wdl>\d+ \d+ \d+))?"
    r" nodes (?P<nodes>\d+) nps \d+ hashfull \d+ tbhits (?P<tbhits>\d+) time (?P<time>\d+) pv (?P<pv>.+)"
)


@dataclass
class Answer:
    """All that the engine printed for one `go`."""

    lines: list[str]

    @property
    def move(self) -> str:
        return self.lines[-1].split()[1]

    @property
    def infos(self) -> list[re.Match]:
        return [INFO.fullmatch(line) for line in self.lines if " pv " in line]

    @property
    def last_set(self) -> list[re.Match]:
        """The lines of the last report, best first."""
        return self.infos[-int(self.infos[-1]["place"] or 1) :]

    @property
    def messages(self) -> str:
        return "\n".join(line for line in self.lines if line.startswith("info string"))

    def check(self, board: chess.Board) -> None:
        """Asserts what the strictest match runners do."""
        assert chess.Move.from_uci(self.move) in board.legal_moves, self.lines
        assert all(self.infos), self.lines
        for info in self.infos:
            check_line(board, info)
        if self.infos:
            assert self.last_set[0]["pv"].split()[0] == self.move


def is_over(board: chess.Board) -> bool:
    return board.is_game_over() or board.halfmove_clock >= 100 or board.is_repetition()


def check_line(root: chess.Board, info: re.Match) -> None:
    board = root.copy()
    moves = info["pv"].split()
    for ply, move in enumerate(moves):
        assert ply == 0 or not is_over(board), info.string
        assert board.uci(board.parse_uci(move)) == move, info.string
        board.push_uci(move)
    if info["unit"] == "mate" and not info["bound"]:
        mate = int(info["value"])
        assert len(moves) == (2 * mate - 1 if mate > 0 else -2 * mate), info.string
        assert board.is_checkmate(), info.string


def position_command(board: chess.Board) -> str:
    moves = " ".join(move.uci() for move in board.move_stack)
    return f"position fen {board.root().fen(en_passant='fen')} moves {moves}"


def board_of(position: str) -> chess.Board:
    """The board that the arguments of a `position` command stand for."""
    start, _, moves = position.partition(" moves ")
    board = chess.Board() if start == "startpos" else chess.Board(start.removeprefix("fen "))
    for move in moves.split():
        board.push_uci(move)
    return board


def random_game(seed: int, chess960: bool, plies: int = 160):
    """Yields the positions of a game of random moves that likes to castle, and so to keep the right to."""
    dice = random.Random(seed)
    board = chess.Board.from_chess960_pos(dice.randrange(960)) if chess960 else chess.Board()
    while board.ply() < plies and (moves := list(board.legal_moves)):
        yield board
        weights = [20 if board.is_castling(move) else 1 if board.is_irreversible(move) else 2 for move in moves]
        board.push(dice.choices(moves, weights)[0])


class Client:
    """One engine process. As a context manager it also checks that the engine wrote nothing to standard error."""

    def __init__(self, binary, *arguments, **environment):
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed by __exit__)
        self.process = subprocess.Popen(
            [binary, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            env=os.environ | environment,
        )
        self._lines = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self.process.stdout:
            self._lines.put(line.decode("ascii", errors="replace").removesuffix("\n"))
        self._lines.put(None)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self._reader.join()
        with self.process, self._errors:
            self._errors.seek(0)
            assert self._errors.read() == b""

    def send(self, *commands: str) -> None:
        """Sends the commands in one write."""
        self.process.stdin.write("".join(f"{command}\n" for command in commands).encode())
        self.process.stdin.flush()

    def until(self, prefix: str) -> list[str]:
        """The lines up to and including the next that starts with `prefix`."""
        lines = []
        while not (lines and lines[-1].startswith(prefix)):
            lines.append(self._lines.get(timeout=HANG))
            assert lines[-1] is not None, f"the engine ended after {lines[-10:-1]}"
        return lines

    def sync(self, *commands: str) -> list[str]:
        """Sends the commands and `isready`, and returns the lines before `readyok`."""
        self.send(*commands, "isready")
        return self.until("readyok")[:-1]

    def answer(self, *commands: str) -> Answer:
        self.send(*commands)
        return Answer(self.until("bestmove"))

    def perft(self, position: str, depth: int) -> dict[str, int]:
        self.send(position, f"go perft {depth}")
        *branches, gap, total = self.until("Nodes searched")
        counts = {move: int(leaves) for move, leaves in (branch.split(": ") for branch in branches)}
        assert (gap, total, self.until("")) == ("", f"Nodes searched: {sum(counts.values())}", [""])
        return counts

    def last_words(self) -> list[str]:
        """Waits for the engine to end by itself, with success, and returns the lines not yet read."""
        assert self.process.wait(HANG) == 0
        return list(iter(lambda: self._lines.get(timeout=HANG), None))


def count_best_moves(lines: list[str]) -> int:
    return sum(line.startswith("bestmove") for line in lines)
