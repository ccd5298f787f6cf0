"""zugwarp.evaluate, against the command line."""

import itertools
import random
import re
import shutil
from pathlib import Path

import chess
import numpy as np
import pytest

DATA = Path(__file__).parents[1] / "data"


@pytest.fixture(scope="module")
def boards(random_games, positions_of):
    return [board.copy(stack=False) for game in random_games(3, count=4, plies=120) for board in positions_of(game)]


@pytest.fixture(scope="module")
def fens(boards):
    return [board.fen() for board in boards]


@pytest.fixture(scope="module")
def expected(program_scores, fens):
    return np.array(program_scores(fens))


def test_boards_and_fens_get_the_command_lines_scores(package, boards, fens, expected):
    for positions in (boards, iter(fens), np.array(fens), [f"{fen}\n" for fen in fens]):
        scores = package.evaluate(positions)
        assert (scores.dtype, scores.flags.writeable, scores.tolist()) == (np.int32, True, expected.tolist())


def test_a_score_does_not_depend_on_its_neighbours_or_on_the_part_that_it_is_in(package, fens, expected):
    picks, counts = random.Random(4).choices(range(len(fens)), k=10_000), []
    scores = package.evaluate((fens[pick] for pick in picks), progress=counts.append)
    assert scores.tolist() == expected[picks].tolist()
    assert (len(counts) > 1, counts[-1]) == (True, len(picks))


def test_scores_may_be_one_sides(package, boards, expected):
    for side in chess.COLORS:
        signs = [1 if board.turn == side else -1 for board in boards]
        assert package.evaluate(boards, pov=side).tolist() == (expected * signs).tolist()
    with pytest.raises(TypeError, match="pov"):
        package.evaluate(boards, pov="black")


def test_no_positions_give_an_empty_array(package):
    assert package.evaluate([]).shape == (0,)


def test_the_first_bad_position_is_named_and_the_device_stays_sound(package, fens, expected):
    many = list(itertools.islice(itertools.cycle(fens), 8192))
    many[5000], many[8000] = "8/8/8 w", "nonsense"
    with pytest.raises(package.PositionError, match=r"index 5000, '8/8/8 w'.*3 ranks"):
        package.evaluate(many)
    assert package.evaluate(fens).tolist() == expected.tolist()


def test_a_damaged_fen_is_refused_or_scored_as_python_chess_reads_it(package, fens):
    generator, refused = random.Random(5), 0
    for fen in generator.choices(fens, k=300):
        at = generator.randrange(len(fen))
        damaged = fen[:at] + generator.choice(["", *"/ 19kQp-é\0\ud800"]) + fen[at + 1 :]
        try:
            scores = package.evaluate([damaged])
        except package.PositionError:
            refused += 1
        else:
            men, side = damaged.split()[:2]
            board = chess.Board(re.sub(r"\d+", lambda run: str(sum(map(int, run[0]))), men) + f" {side}")
            assert scores.tolist() == package.evaluate([board]).tolist()
    assert 0 < refused < 300


@pytest.mark.skipif(not shutil.which("oclgrind"), reason="needs Oclgrind")
def test_the_build_for_gpus_gives_the_same_scores_without_a_race(start_python, program_scores, fens, tmp_path):
    script = """
import array, zugwarp._native as native
evaluator = native.Evaluator(b"", "auto", os.fsencode(sys.argv[1]), lanes="portable")
print(array.array("i", evaluator.score(iter(sys.argv[2:]), 0, None)[0]).tolist())
"""
    network, sample = DATA / "v3.znn", fens[::40]
    wrapper = ["oclgrind", "--data-races", "--compute-units", "1", "--log", tmp_path / "log"]
    output, errors = start_python(script, network, *sample, wrapper=wrapper, XDG_CACHE_HOME=tmp_path).communicate()
    assert (tmp_path / "log").read_text() == "", errors
    assert output == f"{program_scores(sample, '--network', network)}\n"
