"""zugwarp analyse, with python-chess as the judge of its moves and notation."""

import json
import signal
import subprocess

import chess
import pytest

BLACK_TO_MOVE = "r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3"
BLACK_MATES_IN_ONE = "r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 30"


@pytest.fixture
def analyse(run):
    return lambda *arguments: json.loads(run("analyse", "--json", *arguments).stdout)


def test_text_and_json_give_the_same_legal_line(run, analyse):
    arguments = [BLACK_TO_MOVE, "--depth", "6", "--workers", "1", "--hash", "2"]
    report = analyse(*arguments)
    board = chess.Board(BLACK_TO_MOVE)
    line = [chess.Move.from_uci(move) for move in report["pv"]]
    assert (report["depth"], report["workers"], report["hash_mib"]) == (6, 1, 2)
    assert (report["best_move"], report["best_move_san"]) == (line[0].uci(), board.san(line[0]))

    text = run("analyze", *arguments).stdout
    assert all(row in text for row in str(board).splitlines())
    assert "".join(board.variation_san(line).split()) in text.replace(" ", "")
    assert text.splitlines()[-1].startswith(f"Best move: 3... {board.san(line[0])} ")


def test_text_scores_are_whites_and_json_scores_the_movers(run, analyse):
    assert "Best move: 30... Ra1# (#-1," in run("analyse", BLACK_MATES_IN_ONE, "--depth", "3").stdout
    assert analyse(BLACK_MATES_IN_ONE, "--depth", "3")["score"] == {"mate": 1, "bound": "exact"}


def test_chess960_castling_is_king_takes_rook(analyse):
    report = analyse("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", "--depth", "3")
    assert (report["best_move"], report["best_move_san"]) == ("b1a1", "O-O-O#")


@pytest.mark.parametrize("limit", [[], ["--time", "0.05"], ["--nodes", "1"]])
def test_every_limit_ends_with_a_legal_move(analyse, limit):
    assert chess.Move.from_uci(analyse(*limit)["best_move"]) in chess.Board().legal_moves


@pytest.mark.parametrize(
    ("fen", "outcome", "words"),
    [
        ("4k3/8/8/8/8/8/5PPP/r5K1 w - - 1 31", "checkmate", "Black has won by checkmate"),
        ("7k/5Q2/8/8/8/8/8/K7 b - - 0 1", "stalemate", "stalemate"),
        ("7k/8/8/8/8/8/8/KR6 w - - 100 90", "fifty_moves", "fifty-move rule"),
        ("7k/8/8/8/8/8/8/KN6 w - - 0 1", "insufficient_material", "neither side"),
    ],
)
def test_a_finished_game_is_said_to_be_over(run, analyse, fen, outcome, words):
    assert analyse(fen) == {"fen": fen, "outcome": outcome, "best_move": None}
    result = run("analyse", fen)
    assert result.returncode == 0
    assert words in result.stdout


@pytest.mark.parametrize(("fen", "cause"), [("8/8/8/8/8/8/8/K7 w - - 0 1", "king"), (b"\xff\xfe w", "FEN")])
def test_a_bad_position_is_refused_with_its_cause(run, fen, cause):
    result = run("analyse", fen, "--json")
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_ctrl_c_ends_the_search_with_the_best_move_so_far(zugwarp):
    with subprocess.Popen([zugwarp, "analyse", "--time", "600"], stdout=subprocess.PIPE, text=True) as process:
        try:
            next(line for line in process.stdout if " 1. " in line)
            process.send_signal(signal.SIGINT)
            rest, _ = process.communicate(timeout=60)
        finally:
            process.kill()
    assert process.returncode == 0
    assert rest.splitlines()[-1].startswith("Best move: 1. ")


def test_multipv_gives_different_moves_best_first(run, analyse):
    arguments = [BLACK_TO_MOVE, "--depth", "4", "--workers", "1", "--multipv", "3"]
    report = analyse(*arguments)
    scores = [line["score"]["cp"] for line in report["lines"]]
    assert len({line["pv"][0] for line in report["lines"]}) == 3
    assert scores == sorted(scores, reverse=True)
    assert report["pv"] == report["lines"][0]["pv"]
    shown = run("analyse", *arguments).stdout.splitlines()[-5:-2]
    assert [row.split()[5] for row in shown] == [line["pv_san"][0] for line in report["lines"]]
