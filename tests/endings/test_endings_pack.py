"""The committed pack of endgame tables, as python-chess and a strict reader see it."""

import random

import chess
import chess.syzygy
import pytest
from strict_reader import PACK, read_rows, split_pack

NAMES = sorted(name for name in chess.syzygy.tablenames(piece_count=4) if name != "KvK")
FILES = split_pack(PACK.read_bytes())


@pytest.fixture(scope="module")
def public(suites):
    with chess.syzygy.open_tablebase(str(suites / "syzygy")) as tables:
        yield tables


def random_positions(name, count):
    """Legal ones, with either side to move and either colour for the stronger."""
    chance = random.Random(name)
    white, black = name.split("v")
    while count:
        board = chess.Board(None)
        squares = chance.sample(chess.SQUARES, len(name) - 1)
        board.set_piece_map(dict(zip(squares, map(chess.Piece.from_symbol, white + black.lower()), strict=True)))
        board.turn = chance.random() < 0.5
        if board.is_valid():
            count -= 1
            yield board.mirror() if chance.random() < 0.5 else board


def around_double_steps(count):
    """Pairs of positions: before a double step that can be taken en passant, and after it."""
    chance = random.Random(0)
    while count:
        file, kings = chance.randrange(7), chance.sample(chess.SQUARES, 2)
        own, other = chance.sample([file, file + 1], 2)
        men = dict(zip([8 + own, 24 + other, *kings], map(chess.Piece.from_symbol, "PpKk"), strict=True))
        before, step = chess.Board(None), chess.Move(8 + own, 24 + own)
        before.set_piece_map(men)
        if len(men) == 4 and before.is_valid() and before.is_legal(step):
            (after := before.copy()).push(step)
            count -= 1
            yield from (before, after) if chance.random() < 0.5 else (before.mirror(), after.mirror())


def assert_follows_from_successors(tables, board):
    outcomes = []
    for move in board.legal_moves:
        zeroes = board.is_zeroing(move)
        board.push(move)
        plies = 1 if zeroes or board.is_checkmate() else 1 + abs(tables.probe_dtz(board))
        outcomes.append((-tables.probe_wdl(board), plies))
        board.pop()
    outcomes = outcomes or [(-2 if board.is_check() else 0, 1)]
    best = max(result for result, _ in outcomes)
    distances = [plies for result, plies in outcomes if result == best]
    assert tables.probe_wdl(board) == best, board.fen()
    distance = {2: min(distances), 0: 0, -2: -max(distances)}[best]
    assert abs(tables.probe_dtz(board) - distance) <= (best != 0), board.fen()


def assert_agree(tables, public, board):
    assert tables.probe_wdl(board) == public.probe_wdl(board), board.fen()
    assert abs(tables.probe_dtz(board) - public.probe_dtz(board)) <= 1, board.fen()


def test_the_pack_holds_both_files_of_every_ending_in_order():
    assert len(NAMES) == 35
    assert list(FILES) == [f"{name}.rtb{kind}" for name in NAMES for kind in "wz"]


@pytest.mark.parametrize("name", NAMES)
def test_the_files_keep_to_what_the_engine_relies_on(name):
    for row in read_rows(f"{name}.rtbz", FILES[f"{name}.rtbz"]):
        row.values(every=50)
    for row in read_rows(f"{name}.rtbw", FILES[f"{name}.rtbw"]):
        assert set(row.values(every=50)) <= {0, 2, 4}
        if row.blocks:
            assert row.block_bytes in (32, 64)
            assert row.mean_walk() < 4


@pytest.mark.parametrize("name", NAMES)
def test_a_value_follows_from_those_after_each_move(tables, name):
    for board in random_positions(name, 15):
        assert_follows_from_successors(tables, board)


def test_a_double_step_is_valued_with_the_capture_en_passant(tables):
    for board in around_double_steps(150):
        assert_follows_from_successors(tables, board)


@pytest.mark.parametrize(
    ("fen", "result"),
    [
        pytest.param("8/8/1KP5/3r4/8/8/8/k7 w - - 0 1", 2, id="Saavedra wins by promoting to a rook"),
        pytest.param("7K/8/k1P5/7p/8/8/8/8 w - - 0 1", 0, id="Reti's king catches the pawn"),
        pytest.param("8/8/8/3pK3/2kP4/8/8/8 w - - 0 1", -2, id="the side to move loses a trebuchet"),
        pytest.param("4k3/4P3/4K3/8/8/8/8/8 b - - 0 1", 0, id="stalemate"),
    ],
)
def test_a_famous_position_has_its_known_result(tables, fen, result):
    assert tables.probe_wdl(chess.Board(fen)) == result


@pytest.mark.parametrize("name", NAMES)
def test_the_public_tables_agree(tables, public, name):
    for board in random_positions(name, 60):
        assert_agree(tables, public, board)


def test_the_public_tables_agree_around_a_double_step(tables, public):
    for board in around_double_steps(200):
        assert_agree(tables, public, board)
