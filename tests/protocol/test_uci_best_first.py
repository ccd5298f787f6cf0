"""The option Search. tests/device holds the best-first search to the rules of chess."""

import chess
import pytest

from uci_client import Client, board_of

MATE_IN_THREE = "fen r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1"


@pytest.fixture(scope="module")
def tree(zugwarp):
    with Client(zugwarp) as client:
        client.sync("uci", "setoption name Search value bestfirst", "setoption name Workers value 8")
        yield client


def test_a_game_on_the_clock_is_legal_and_its_depths_never_fall(tree):
    board = chess.Board()
    while len(board.move_stack) < 30 and not board.is_game_over():
        answer = tree.answer(
            "position startpos moves " + " ".join(map(str, board.move_stack)), "go wtime 400 btime 400"
        )
        answer.check(board)
        depths = [int(info["depth"]) for info in answer.infos]
        assert depths == sorted(depths)
        board.push_uci(answer.move)


def test_go_mate_ends_with_the_whole_mate(tree):
    answer = tree.answer(f"position {MATE_IN_THREE}", "go mate 3")
    answer.check(board_of(MATE_IN_THREE))
    assert (answer.infos[-1]["value"], len(answer.infos[-1]["pv"].split())) == ("3", 5)


def test_the_option_switches_between_the_searches_and_refuses_another(engine):
    def last_line(search):
        engine.sync(f"setoption name Search value {search}", "ucinewgame")
        return engine.answer("go nodes 5000").infos[-1].group("depth", "value", "pv")

    assert last_line("AlphaBeta") != last_line("BestFirst")
    assert engine.sync("setoption name Search value Random") == [
        "info string error: the search is AlphaBeta or BestFirst, not 'Random'"
    ]
