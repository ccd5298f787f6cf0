"""zugwarp perft, against python-chess and published counts."""

import json
import os
import pty
import random
import re
import signal
import subprocess

import chess
import pytest

START = chess.STARTING_FEN


def perft(board: chess.Board, depth: int) -> int:
    if depth <= 1:
        return board.legal_moves.count() if depth == 1 else 1
    return sum(divide(board, depth).values())


def divide(board: chess.Board, depth: int) -> dict[str, int]:
    counts = {}
    for move in list(board.legal_moves):
        name = board.uci(move)
        board.push(move)
        counts[name] = perft(board, depth - 1)
        board.pop()
    return counts


def random_board(seed: int) -> chess.Board:
    """A position from a random game, of Chess960 if the seed is odd."""
    generator = random.Random(seed)
    board = chess.Board.from_chess960_pos(generator.randrange(960)) if seed % 2 else chess.Board()
    for _ in range(generator.randrange(120)):
        if moves := list(board.legal_moves):
            board.push(generator.choice(moves))
    return board


@pytest.fixture
def run_suite(run, tmp_path):
    def run_on(text, *arguments):
        (tmp_path / "suite.epd").write_text(text)
        return run("perft", "--suite", tmp_path / "suite.epd", *arguments)

    return run_on


def test_the_start_position_has_its_published_count(run):
    assert re.fullmatch(r"4865609 nodes in \S+ s, \S+ a second", run("perft", "5").stdout.splitlines()[-1])
    report = json.loads(run("perft", "5", "--json").stdout)
    assert (report["fen"], report["depth"], report["nodes"], report["complete"]) == (START, 5, 4865609, True)
    assert report["nps"] == pytest.approx(1000 * report["nodes"] / report["time_ms"], rel=0.1)


def test_counts_agree_with_python_chess_on_random_positions(run_suite):
    boards = [random_board(seed) for seed in range(24)]
    result = run_suite("".join(f"{board.shredder_fen()} ;D3 {perft(board, 3)}\n" for board in boards), "--json")
    report = json.loads(result.stdout)
    assert (report["failures"], report["checked"], report["passed"], result.returncode) == ([], 24, True, 0)


@pytest.mark.parametrize(
    ("fen", "depth", "flags", "chess960"),
    [
        ("r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6 0 1", 1, [], False),
        ("r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6 0 1", 3, ["--chess960"], True),
        ("1rk3r1/1p6/8/8/8/8/8/RK5R b HAgb - 0 1", 3, [], True),
        ("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", 3, [], False),
    ],
)
def test_divide_names_and_counts_each_move(run, fen, depth, flags, chess960):
    expected = divide(chess.Board(fen, chess960=chess960), depth)
    arguments = ["perft", str(depth), fen, "--divide", *flags]
    assert run(*arguments).stdout.splitlines()[1:-1] == [f"{move}: {expected[move]}" for move in sorted(expected)]
    report = json.loads(run(*arguments, "--json").stdout)
    assert {row["move"]: row["nodes"] for row in report["moves"]} == expected
    assert report["nodes"] == sum(expected.values())


@pytest.mark.parametrize("name", ["standard", "fischer", "whittington", "ferdy_double_checks"])
def test_the_public_suites_pass(run, suites, name):
    path = suites / "perft" / f"{name}.epd"
    report = json.loads(run("perft", "4", "--suite", path, "--json").stdout)
    assert (report["failures"], report["passed"]) == ([], True)
    assert report["checked"] == len(re.findall(r";\s*D[0-4]\s", path.read_text())) > 0


def test_a_wrong_count_in_a_suite_is_named(run_suite):
    text = f'# A comment\r\n\r\n{START} ;D0 1; D1  20; id "start" ;D3 8903 ;D4 1\r\n'
    result = run_suite(text, "3")
    assert result.returncode == 1
    assert f"FAILED line 3, depth 3: 8902 nodes, not 8903, for {START}" in result.stdout
    report = json.loads(run_suite(text, "3", "--json").stdout)
    assert (report["passed"], report["checked"], report["skipped"]) == (False, 3, 1)
    assert report["failures"] == [{"line": 3, "fen": START, "depth": 3, "nodes": 8902, "expected": 8903}]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no game or position"),
        (f"{START} ;D21 1", "has no count of depth 20 or less"),
        (f"{START} ;D1 20\n{START}", "line 2: there is no count"),
        (f"{START} ;D1 -20", "line 1: 'D1 -20' is not"),
        (f"{START} ;D1 20 400", "line 1: 'D1 20 400' is not"),
        (f"{START} ;D14 61885021521585529237", "fits 64 bits"),
        ("8/8/8/8/8/8/8/K7 w - - ;D1 3", "line 1: Black has no king"),
    ],
)
def test_a_bad_suite_is_refused_with_the_cause(run_suite, text, cause):
    result = run_suite(text)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give a DEPTH"),
        (["0"], "DEPTH"),
        (["21"], "DEPTH"),
        (["3", "8/8 w"], "ranks"),
        (["--suite", "no such file"], "no such file: cannot be read"),
        (["--suite", "."], "cannot be read"),
        (["3", "--divide", "--suite", "any.epd"], "--divide"),
        (["3", START, "--suite", "any.epd"], "FEN"),
    ],
)
def test_bad_arguments_to_perft_are_named(run, arguments, cause):
    result = run("perft", *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_terminal_shows_progress_and_ctrl_c_gives_no_total(zugwarp):
    ours, theirs = pty.openpty()
    with subprocess.Popen([zugwarp, "perft", "20", "--json"], stdout=subprocess.PIPE, stderr=theirs) as process:
        os.close(theirs)
        try:
            shown = b""
            while b"a second" not in shown:
                shown += os.read(ours, 100)
            process.send_signal(signal.SIGINT)
            report = json.loads(process.communicate(timeout=60)[0])
        finally:
            process.kill()
            os.close(ours)
    assert re.search(rb"0\.0%, \S+ nodes, \S+ a second", shown)
    assert (process.returncode, report["complete"], report["nodes"]) == (1, False, None)
