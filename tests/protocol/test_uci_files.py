"""Opening books and the log, with python-chess as the reader that says what the files hold."""

import re
import struct

import chess
import chess.polyglot
import pytest

from uci_client import Client, board_of, position_command

FILE_OPTIONS = ["BookFile", "Debug Log File"]


@pytest.fixture
def engine(engine):
    yield engine
    engine.sync("setoption name OwnBook value false", *(f"setoption name {name}" for name in FILE_OPTIONS))


def book_of(*entries: tuple[chess.Board, str, int]) -> bytes:
    """Takes a position, a move with castling as king-takes-rook, and a weight."""
    records = []
    for board, text, weight in entries:
        move = chess.Move.from_uci(text)
        code = ((move.promotion or 1) - 1) << 12 | move.from_square << 6 | move.to_square
        records.append(struct.pack(">QHHI", chess.polyglot.zobrist_hash(board), code, weight, 0))
    return b"".join(sorted(records))


def open_book(engine, path, data=None):
    if data:
        path.write_bytes(data)
    assert engine.sync(f"setoption name BookFile value {path}", "setoption name OwnBook value true") == []


def book_move(engine, *commands):
    """None if the engine had to think for itself."""
    answer = engine.answer(*commands)
    return answer.move if "from the book" in answer.messages else None


def test_a_book_knows_castling_en_passant_and_promotion(engine, tmp_path):
    lessons = [
        ("fen r3k2r/8/8/8/8/8/8/R3K2R w Kq - 0 1", "e1h1", "e1g1"),
        ("fen r3k2r/8/8/8/8/8/8/R3K2R b Qkq - 0 1", "e8a8", "e8c8"),
        ("startpos moves e2e4 a7a6 e4e5 d7d5", "e5d6", "e5d6"),
        ("startpos moves e2e4", "g7g5", "g7g5"),
        ("startpos moves e2e4 e7e5 d2d4 e5d4 e4e5 d8e7 f2f4 d7d5", "a2a3", "a2a3"),  # The pawn beside is pinned.
        ("fen 7k/P7/8/8/8/8/7P/K7 w - - 0 1", "a7a8b", "a7a8b"),
    ]
    open_book(engine, tmp_path / "book", book_of(*((board_of(position), move, 1) for position, move, _ in lessons)))
    for position, _, move in lessons:
        assert book_move(engine, f"position {position}", "go movetime 3600000") == move


def test_book_moves_are_drawn_from_the_legal_ones_that_have_a_weight(engine, tmp_path):
    weights = {"a2a3": 1, "h2h4": 1, "f2f3": 0, "e2e5": 999}
    open_book(engine, tmp_path / "book", book_of(*((chess.Board(), *entry) for entry in weights.items())))
    assert {book_move(engine, "go depth 1") for _ in range(30)} == {"a2a3", "h2h4"}
    assert book_move(engine, "go depth 1 searchmoves e2e4 h2h4") == "h2h4"


@pytest.mark.parametrize(
    "commands",
    [
        ["setoption name OwnBook value false", "go depth 1"],
        ["position startpos moves e2e4", "go depth 1"],
        ["go depth 1 searchmoves e2e4"],
        ["go mate 1 depth 1"],
        ["go infinite", "stop"],
    ],
)
def test_the_book_stays_shut(engine, tmp_path, commands):
    open_book(engine, tmp_path / "book", book_of((chess.Board(), "a2a3", 1)))
    assert book_move(engine, *commands) is None


@pytest.mark.parametrize(
    ("data", "reason"),
    [(None, "no such file"), (b"", "wrong length"), (bytes(17), "wrong length"), (b"9" * 16 + b"1" * 16, "order")],
)
def test_a_bad_book_is_refused_and_the_last_one_kept(engine, tmp_path, data, reason):
    open_book(engine, tmp_path / "book", book_of((chess.Board(), "a2a3", 1)))
    if data is not None:
        (tmp_path / "bad").write_bytes(data)
    (message,) = engine.sync(f"setoption name BookFile value {tmp_path / 'bad'}")
    assert reason in message
    assert book_move(engine, "go depth 1") == "a2a3"


def test_a_public_book_is_followed_to_its_end(engine, suites):
    path = suites / "polyglot" / "performance.bin"
    open_book(engine, path)
    board = chess.Board()
    with chess.polyglot.open_reader(path) as book:
        while (moves := {entry.move.uci() for entry in book.find_all(board)}) and board.ply() < 60:
            move = book_move(engine, position_command(board), "go depth 1")
            assert move in moves, board.fen()
            board.push_uci(move)
    assert board.ply() > 0


def test_the_log_gains_both_sides_of_the_conversation_until_it_is_closed(zugwarp, tmp_path):
    path = tmp_path / "log"
    path.write_text("12:00:00.000 > earlier\n")
    choose = "setoption name Debug Log File value"
    with Client(zugwarp) as engine:
        engine.sync(f"{choose} {path}")
        (refusal,) = engine.sync(f"{choose} {tmp_path}")
        answer = engine.answer("go depth 2")
        engine.sync(choose)
    assert "cannot be written" in refusal

    earlier, *lines = path.read_text().splitlines()
    entries = [re.fullmatch(r"\d\d:\d\d:\d\d\.\d\d\d ([<>]) (.*)", line).groups() for line in lines]
    heard = ["isready", f"{choose} {tmp_path}", "isready", "go depth 2", choose]
    assert earlier == "12:00:00.000 > earlier"
    assert [text for way, text in entries if way == ">"] == heard
    assert [text for way, text in entries if way == "<"] == ["readyok", refusal, "readyok", *answer.lines]
