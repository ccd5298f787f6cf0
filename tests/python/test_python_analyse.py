"""zugwarp.analyse, against the command line and python-chess."""

import itertools
import json
import pickle
import shutil
import warnings
from pathlib import Path

import chess
import chess.pgn
import chess.variant
import pytest
from chess.engine import Cp, Mate, PovScore

DATA = Path(__file__).parents[1] / "data"
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
NO_KING = "8/8/8/8/8/8/8/R3K3 w - - 0 1"


def as_row(line):
    score = line.score.relative
    value = {"mate": score.mate()} if score.is_mate() else {"cp": score.score()}
    return {
        "bestmove": line.move and line.move.uci(),
        "pv": [move.uci() for move in line.pv],
        "score": value | {"bound": line.bound},
        "depth": line.depth,
        "seldepth": line.seldepth,
    }


def test_the_boards_of_games_get_the_command_lines_answers(package, program, random_games, positions_of):
    games = random_games(seed=1, count=6, plies=70)
    text = "\n\n".join(str(chess.pgn.Game.from_board(board)) for board in games)
    flags = ["--nodes", "300", "--multipv", "2", "--recheck", "0", "--json"]
    rows = json.loads(program("analyse", "-", *flags, text=text))["results"]
    results = list(package.analyse(itertools.chain(*map(positions_of, games)), 300, multipv=2))

    assert any(row.get("outcome") == "repetition" for row in rows)
    for result, row in zip(results, rows, strict=True):
        assert (result.fen, result.nodes) == (row["fen"], row["nodes"])
        assert (result.termination == chess.Termination.THREEFOLD_REPETITION) == (row.get("outcome") == "repetition")
        for line, expected in zip(result.lines, row.get("lines", []), strict=True):
            assert as_row(line).items() <= expected.items()


def test_moves_and_scores_are_python_chesss_for_the_board(package, random_games, positions_of):
    boards = [board.copy() for game in random_games(seed=2, count=6, plies=60) for board in positions_of(game)]
    boards += [chess.Board("7k/P7/7K/8/8/8/8/8 w - - 0 1"), chess.Board("r3k3/8/8/8/8/8/8/3K2N1 b q - 0 1")]
    boards += [chess.Board("4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1", chess960=flag) for flag in (False, True)]
    results = list(package.analyse(boards, nodes=300))
    for board, result in zip(boards, results, strict=True):
        assert result.board() == board
        assert result.score.turn == result.wdl.turn == board.turn
        assert result.wdl.white().total() == 1000
        assert [result.move] == (result.pv[:1] or [None])
        for move in result.pv:
            assert move in list(board.legal_moves)
            board.push(move)
    assert results[-4].move.uci() in ("a7a8q", "a7a8r")


def test_castling_is_written_as_the_board_writes_it(package):
    fen = "2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q - 0 1"
    boards = [fen, chess.Board(fen), chess.Board(fen, chess960=True), "2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1"]
    moves = [{line.move.uci() for line in result.lines} for result in package.analyse(boards, depth=1, multipv=30)]
    assert [found & {"e1c1", "e1a1", "b1a1"} for found in moves] == [{"e1c1"}, {"e1c1"}, {"e1a1"}, {"b1a1"}]


def test_a_boards_past_saves_a_lost_position_and_a_fen_has_none(package):
    board = chess.Board("6k1/8/8/8/8/8/q7/6NK w - - 0 1")
    for move in (["g1f3", "g8h8", "f3g1", "h8g8"] * 3)[:10]:
        board.push_uci(move)
    edited = board.copy()
    edited.fullmove_number = 50
    with_past, *without = package.analyse([board, board.fen(), edited], nodes=2000)
    assert with_past.move == chess.Move.from_uci("f3g1")
    assert abs(with_past.score.white().score()) < 10
    assert all(result.score.white() < Cp(-200) for result in without)


def test_a_null_move_or_an_illegal_one_ends_the_past(package):
    boards = [chess.Board(), chess.Board()]
    for board, odd in zip(boards, ["0000", "b8b6"], strict=True):
        for move in ["g1f3", odd, "f3g1"]:
            board.push(chess.Move.from_uci(move))
    assert [result.fen for result in package.analyse(boards, depth=1)] == [board.fen() for board in boards]


def test_finished_games_keep_their_places(package):
    fens = ["R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1", MATE_IN_ONE, "7k/5Q2/8/8/8/8/8/K7 b - - 0 1"]
    fens += ["7k/8/8/8/8/8/8/KN6 w - - 0 1", "7k/8/8/8/8/8/8/KR6 w - - 100 80"]
    results = list(package.analyse(fens, depth=3))
    outcomes = [chess.Board(fen).outcome(claim_draw=True) for fen in fens]
    assert [result.termination for result in results] == [outcome and outcome.termination for outcome in outcomes]
    mated, mating, stalemated = results[:3]
    assert (mated.move, mated.lines, mated.score) == (None, [], PovScore(Mate(0), chess.BLACK))
    assert (mating.pv, mating.score.white()) == ([chess.Move.from_uci("a1a8")], Mate(1))
    assert (stalemated.move, stalemated.score.white(), stalemated.wdl.white().draws) == (None, Cp(0), 1000)
    assert mated.wdl.white().wins == mating.wdl.white().wins == 1000


def test_an_endless_input_is_streamed_and_the_next_call_starts_afresh(package):
    counter = itertools.count(1)
    results = package.analyse((f"{MATE_IN_ONE[:-1]}{number}" for number in counter), depth=1)
    assert [result.board().fullmove_number for result in itertools.islice(results, 3000)] == list(range(1, 3001))
    results.close()
    assert next(counter) < 10_000
    assert [result.fen for result in package.analyse([chess.STARTING_FEN], depth=1)] == [chess.STARTING_FEN]


def test_two_analyses_may_take_turns(package):
    fens = [MATE_IN_ONE, chess.STARTING_FEN] * 3
    for first, second in zip(package.analyse(fens, depth=2), package.analyse(fens, depth=2), strict=True):
        assert first == second == pickle.loads(pickle.dumps(first))


@pytest.mark.parametrize(
    ("bad", "fen", "reason"),
    [
        (NO_KING, NO_KING, "Black has no king"),
        (chess.Board(NO_KING), NO_KING, "Black has no king"),
        ("", "", "empty"),
        ("é/8/8/8/8/8/8/8 w", "é/8/8/8/8/8/8/8 w", "is not a piece"),
        (chess.variant.AtomicBoard(), chess.STARTING_FEN, "atomic"),
    ],
)
def test_a_bad_position_is_named_after_the_results_before_it(package, bad, fen, reason):
    boards, results = iter([MATE_IN_ONE] * 50 + [bad, chess.STARTING_FEN]), []
    with pytest.raises(package.PositionError, match=f"index 50, {fen!r}.*{reason}") as caught:
        results.extend(package.analyse(boards, depth=1))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (len(results), error.index, error.fen) == (50, 50, fen)
    assert list(boards) == [chess.STARTING_FEN]


def test_the_iterables_own_error_loses_no_result(package):
    def boards():
        yield from [MATE_IN_ONE] * 5
        raise OSError("the disk has gone")

    results = []
    with pytest.raises(OSError, match="the disk has gone"):
        results.extend(package.analyse(boards(), depth=1))
    assert len(results) == 5
    with pytest.raises(TypeError, match="index 1 is of type NoneType"):
        list(package.analyse([MATE_IN_ONE, None], depth=1))


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"boards": MATE_IN_ONE}, TypeError, "in a list"),
        ({"boards": chess.Board()}, TypeError, "in a list"),
        ({"nodes": 0}, ValueError, "nodes"),
        ({"nodes": 1.5}, ValueError, "nodes"),
        ({"nodes": "1000"}, TypeError, "nodes"),
        ({"depth": 1000}, ValueError, "depth"),
        ({"time": float("nan")}, ValueError, "time"),
        ({"multipv": -1}, ValueError, "multipv"),
        ({"network": "absent.znn"}, FileNotFoundError, "absent.znn"),
        ({"syzygy": [".", "absent tables"]}, FileNotFoundError, "absent tables"),
    ],
)
def test_a_bad_argument_is_refused_at_the_call(package, options, error, words):
    with pytest.raises(error, match=words):
        package.analyse(**{"boards": [], **options})


def test_a_missing_device_and_a_file_that_is_no_network_are_named(package):
    with pytest.raises(package.DeviceError, match="abacus"):
        next(package.analyse([MATE_IN_ONE], device="abacus"))
    with pytest.raises(ValueError, match="not a Zugwarp network"):
        next(package.analyse([MATE_IN_ONE], network=__file__))


def test_a_network_is_read_again_when_its_file_has_changed(package, program, tmp_path):
    network = tmp_path / "latest.znn"
    for source in [DATA / "v1.znn", DATA.parents[1] / "kernels/nnue/default.znn"]:
        shutil.copy(source, network)
        flags = ["--depth", "3", "--network", network, "--json"]
        (row,) = json.loads(program("analyse", "-", *flags, text=chess.STARTING_FEN))["results"]
        (result,) = package.analyse([chess.Board()], depth=3, network=network)
        assert as_row(result).items() <= row.items()


def test_tablebases_are_read_again_when_a_file_has_changed_and_a_damaged_one_is_named(package, table_folder, tmp_path):
    ending = chess.Board("8/8/8/4k3/8/8/8/KBN5 w - - 0 1")
    calls = [
        lambda: list(package.analyse([ending], depth=2, syzygy=tmp_path)).pop().score.white(),
        lambda: package.review(chess.pgn.Game.from_board(ending), depth=2, syzygy=[tmp_path]).eval().white(),
    ]
    for call in calls:
        with pytest.raises(ValueError, match="no Syzygy table"):
            call()
    table = Path(shutil.copy(table_folder / "KBNvK.rtbw", tmp_path))
    with warnings.catch_warnings(action="error"):
        assert all(call() > Cp(2000) for call in calls)
    table.write_bytes(table.read_bytes()[:1000])
    for call in calls:
        with pytest.warns(RuntimeWarning, match="KBNvK.rtbw"):
            assert call() > Cp(2000)


@pytest.mark.parametrize("options", [{"time": 0.02}, {"nodes": 1e4, "workers_per_position": 2, "device": "all"}])
def test_teams_and_a_time_find_the_mate(package, options):
    assert [result.move.uci() for result in package.analyse([MATE_IN_ONE], **options)] == ["a1a8"]


def test_progress_is_shown_only_on_request(package, capfd):
    fens, counts = [MATE_IN_ONE] * 1500, []
    list(package.analyse(fens, depth=1, progress=counts.append))
    assert counts == sorted(set(counts))
    assert (len(counts) > 1, counts[-1], capfd.readouterr()) == (True, 1500, ("", ""))
    list(package.analyse(fens[:7], depth=1, progress=True))
    assert "7/7" in capfd.readouterr().err
