"""Positions that are odd, broken or over."""

import random

import chess
import pytest

from uci_client import board_of, position_command

CORNERS = "r3k2r/8/8/8/8/8/8/R3K2R"


@pytest.mark.parametrize("fields", ["w", "w KQkq -", "w KQkq - 4", "w KQkq - 0 0"])
@pytest.mark.parametrize("moves", ["", " moves a1b1"])
def test_a_short_fen_gets_defaults(engine, fields, moves):
    position = f"fen {CORNERS} {fields}{moves}"
    assert set(engine.perft(f"position {position}", 1)) == {move.uci() for move in board_of(position).legal_moves}


@pytest.mark.parametrize(
    ("fen", "right"),
    [
        ("3qk1nb/1p3p2/p1r1p1p1/3p4/3P4/2N1BP2/PPPQ1P2/R3K3 w Qk - 0 15", "k"),
        ("4k3/8/8/8/8/8/8/3K3R w K - 0 1", "K"),  # It would be a right in Chess960.
    ],
)
def test_an_impossible_castling_right_is_dropped_with_a_remark(engine, fen, right):
    answer = engine.answer(f"position fen {fen}", "go depth 4")
    assert f"dropped castling right {right}" in answer.messages
    answer.check(chess.Board(fen))


def test_an_en_passant_square_without_a_legal_capture_does_not_hide_a_repetition(engine):
    # After f7f5 nothing can capture on f6, so the position after it is the one that h8h7 brings about a third time.
    position = (
        "fen rr6/2q2p1k/2P1b1pp/bB2P1n1/R2B2PN/p4P1P/P1Q4K/1R6 b - - 2 38 moves f7f5 b1c1 h7g8 c1b1 g8h7 b1c1 h7g8 c1b1"
    )
    answer = engine.answer(f"position {position}", "go depth 5 searchmoves g8h7")
    assert board_of(f"{position} g8h7").is_repetition()
    assert answer.infos[-1].group("unit", "value", "pv") == ("cp", "0", "g8h7")


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("fen rnk2bnr/p3p2p/5p2/1BQP2pP/3PP3/5PB1/PP5P/RN2K1NR w", "Black is in check"),
        ("fen 8/8/8/8/8/8/8/4K3 w - - 0 1", "Black has no king"),
        ("fen 4k3/8/8/8/8/8/8/P3K3 w - - 0 1", "a pawn cannot stand on a1"),
        ("fen 4k3/8/8/8/8/8/4K3 w - - 0 1", "7 ranks"),
        ("fen 4k4/8/8/8/8/8/8/4K3 w - - 0 1", "9 files"),
        ("fen junk", "'junk' is not a board"),
        ("junk", "empty"),
        ("", "empty"),
        ("fen QQQQQQBk/Q6B/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1", "more than 16"),
        ("startpos moves e2e4 f7f6 d1h5 0000", "0000"),
        ("startpos moves d2d4 a1f8", "a1f8 is not a legal move"),
    ],
)
def test_a_bad_position_is_refused_and_the_next_good_one_works(engine, position, cause):
    answer = engine.answer(f"position {position}", "go depth 3")
    assert cause in answer.messages
    assert answer.move == "(none)"
    engine.answer("position startpos", "go depth 3").check(chess.Board())


def test_a_null_move_shows_the_threat(engine):
    position = "startpos moves e2e4 e7e5 f1c4 b8c6 d1h5 0000"
    assert engine.answer(f"position {position}", "go depth 3").move == "h5f7"
    assert f"Fen: {board_of(position).fen()}" in engine.sync("d")


def test_a_position_with_218_moves_is_played(engine):
    fen = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"
    answer = engine.answer(f"position fen {fen}", "go depth 4")
    answer.check(chess.Board(fen))
    assert answer.infos[-1].group("unit", "value", "bound") == ("mate", "1", None)


@pytest.mark.parametrize(
    ("position", "score"),
    [("fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "cp 0"), ("startpos moves f2f3 e7e5 g2g4 d8h4", "mate 0")],
)
def test_a_position_without_moves_gets_its_score_and_no_move(engine, position, score):
    answer = engine.answer(f"position {position}", "go depth 5")
    assert answer.lines == [f"info depth 0 score {score}", "bestmove (none)"]


@pytest.mark.parametrize(
    "position",
    [
        "startpos moves g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8",
        "fen 4k3/8/8/8/8/8/8/R3K3 w - - 100 90",
        "fen 4k3/8/8/8/8/8/8/R3K3 w - - 70000 90000",
        "fen 4k3/8/8/8/8/8/8/4K3 w - - 0 1",
    ],
)
def test_a_drawn_root_gets_a_searched_move(engine, position):
    answer = engine.answer(f"position {position}", "go depth 5")
    answer.check(board_of(position))
    assert answer.infos


def test_mate_outranks_the_fifty_move_rule(engine):
    answer = engine.answer("position fen 8/8/2p5/3b1K1k/4p3/4PpR1/5P2/8 w - - 99 113", "go depth 5")
    assert answer.infos[-1].group("unit", "value", "pv") == ("mate", "1", "g3h3")


def test_king_takes_rook_is_always_understood_but_printed_only_in_chess960(engine):
    castled = f"position fen {CORNERS} w KQkq - 4 1 moves e1h1"
    assert engine.perft(castled, 2) == engine.perft("position fen r3k2r/8/8/8/8/8/8/R4RK1 b kq - 5 1", 2)
    assert engine.answer(castled, "go depth 2 searchmoves e8a8").move == "e8c8"
    assert engine.answer("setoption name UCI_Chess960 value true", "go depth 2 searchmoves e8c8").move == "e8a8"


def test_a_game_of_2000_plies_fits_on_one_line(engine):
    dice = random.Random(1)
    board = chess.Board("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1")  # Neither king can pass the pawns.
    for _ in range(2000):
        board.push(dice.choice(list(board.legal_moves)))
    answer = engine.answer(position_command(board), "go depth 5")
    answer.check(board)
    assert answer.infos


def test_a_blocked_ending_ends_at_the_depth_limit(engine):
    fen = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 90 1"
    answer = engine.answer(f"position fen {fen}", "go depth 1000")
    answer.check(chess.Board(fen))
    assert answer.infos[-1]["depth"] == "120"
