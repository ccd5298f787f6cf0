"""The package as the build leaves it in its folder, and the command line to compare it with."""

import importlib
import json
import os
import random
import subprocess
import sys

import chess
import pytest


@pytest.fixture(scope="session")
def package_path(build):
    if "ZUGWARP_PYTHON:BOOL=ON" not in (build / "CMakeCache.txt").read_text():
        pytest.skip("the build has no Python package: tests/run adds it")
    return build / "python"


@pytest.fixture(scope="session")
def package(package_path):
    sys.path.insert(0, str(package_path))
    module = importlib.import_module("zugwarp")
    yield module
    module.release()


@pytest.fixture
def start_python(package_path):
    """Starts a script in a process of its own, which ends with the test at the latest."""
    processes = []

    def start(script, *arguments, wrapper=(), **environment):
        command = [*wrapper, sys.executable, "-u", "-c", f"import chess, os, sys, zugwarp\n{script}", *arguments]
        environment = {**os.environ, "PYTHONPATH": package_path, **environment}
        pipe = subprocess.PIPE
        processes.append(subprocess.Popen(command, env=environment, text=True, stdin=pipe, stdout=pipe, stderr=pipe))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()


@pytest.fixture
def run_python(start_python):
    """The output of a script that ends well and silently."""

    def run(*arguments, **options):
        process = start_python(*arguments, **options)
        output, errors = process.communicate(timeout=300)
        assert (process.returncode, errors) == (0, "")
        return output

    return run


@pytest.fixture(scope="session")
def program(zugwarp):
    def run(*arguments, text):
        result = subprocess.run([zugwarp, *arguments], input=text, capture_output=True, text=True, timeout=300)
        assert result.returncode == 0, result.stderr
        return result.stdout

    return run


@pytest.fixture(scope="session")
def program_scores(program):
    def scores(fens, *flags):
        rows = json.loads(program("eval", "-", "--json", *flags, text="\n".join(fens)))["positions"]
        return [row["cp"] for row in rows]

    return scores


@pytest.fixture(scope="session")
def random_games():
    """Boards at the end of seeded games, half of them Chess960, that are rich in repetitions and castling."""

    def games(seed, count, plies):
        generator, boards = random.Random(seed), []
        for index in range(count):
            board = chess.Board.from_chess960_pos(generator.randrange(960)) if index % 2 else chess.Board()
            while board.ply() < plies and (moves := list(board.legal_moves)):
                earlier = board.move_stack[-2:-1]
                back = [move for move in moves if chess.Move(move.to_square, move.from_square) in earlier]
                special = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
                board.push(generator.choice((generator.random() < 0.4 and (special or back)) or moves))
            boards.append(board)
        return boards

    return games


@pytest.fixture(scope="session")
def positions_of():
    def positions(board):
        """One board, which is played on between the yields."""
        replay = board.root()
        yield replay
        for move in board.move_stack:
            replay.push(move)
            yield replay

    return positions
