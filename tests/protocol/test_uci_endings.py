"""Endings, with the built-in tables and with a user's. python-chess says what the tables hold."""

import random
import shutil

import chess
import chess.syzygy
import pytest

from endgames import longest_defence, random_ending
from uci_client import Client, board_of, is_over, position_command

WIN = 19000


@pytest.fixture
def prober(zugwarp):
    with Client(zugwarp) as client:
        client.sync("setoption name UCI_ShowWDL value true")
        yield client


def result_of(info):
    """2, 0 or -2, if the score is one that only a table or a mate gives."""
    value = int(info["value"])
    assert info["unit"] == "mate" or value == 0 or WIN <= abs(value) <= 20000, info.string
    return 2 * ((value > 0) - (value < 0))


def check_verdicts(engine, tables, board, go="go depth 3"):
    answer = engine.answer(position_command(board), go)
    answer.check(board)
    for info in answer.last_set:
        result, line = result_of(info), board.copy()
        assert info["wdl"] == {2: "1000 0 0", 0: "0 1000 0", -2: "0 0 1000"}[result]
        for ply, move in enumerate(info["pv"].split()):
            line.push_uci(move)
            assert tables.probe_wdl(line) == (result if ply % 2 else -result), (board.fen(), info.string)
    assert result_of(answer.last_set[0]) == tables.probe_wdl(board)
    return answer


def check_random_endings(engine, tables):
    dice = random.Random(1)
    underpromotion = chess.Board("8/k1P5/8/K7/8/8/8/8 w - - 0 1")
    en_passant = chess.Board("8/8/8/8/Pp6/8/7k/5K2 b - a3 0 1")
    for board in [underpromotion, en_passant, *(random_ending(dice) for _ in range(100))]:
        assert int(check_verdicts(engine, tables, board).infos[-1]["tbhits"]) >= board.legal_moves.count()


def test_any_ending_of_four_men_has_its_true_score_and_a_line_that_keeps_it(prober, tables):
    check_random_endings(prober, tables)


def test_the_public_tables_are_read_alike(prober, suites):
    assert prober.sync(f"setoption name SyzygyPath value {suites / 'syzygy'}") == []
    with chess.syzygy.open_tablebase(suites / "syzygy") as public:
        check_random_endings(prober, public)
    assert prober.sync() == []


@pytest.mark.parametrize("search", ["AlphaBeta", "BestFirst"])
def test_a_search_follows_captures_into_the_tables(prober, search):
    prober.sync(f"setoption name Search value {search}")
    for fen, result in [("4k3/8/8/2p5/3B4/8/8/4KN2 w", 2), ("8/8/8/8/3k4/8/1r6/KNN5 w", 0)]:
        info = prober.answer(f"position fen {fen}", "go nodes 20000").infos[-1]
        assert (result_of(info), int(info["tbhits"]) > 0) == (result, True)

    prober.sync("setoption name SyzygyProbeLimit value 0")
    info = prober.answer("position fen 4k3/8/8/2p5/3B4/8/8/4KN2 w", "go nodes 5000").infos[-1]
    assert (int(info["value"]) < WIN, info["tbhits"]) == (True, "0")


@pytest.mark.parametrize(("men", "depth", "probes"), [(4, 1, True), (4, 6, False), (5, 6, True)])
def test_only_positions_with_as_many_men_as_the_limit_need_the_probe_depth(prober, men, depth, probes):
    prober.sync(f"setoption name SyzygyProbeLimit value {men}")
    prober.sync(f"setoption name SyzygyProbeDepth value {depth}")
    info = prober.answer("position fen 4k3/8/8/2p5/3B4/8/8/4KN2 w", "go depth 5").infos[-1]
    assert (int(info["value"]) >= WIN, int(info["tbhits"]) > 0) == (probes, probes)


@pytest.mark.parametrize(("fen", "moves"), [("k6n/8/1K6/8/8/8/8/B6R w", 1), ("8/8/k7/8/8/8/1R3n1R/7K w", 3)])
def test_a_table_hides_no_mate_behind_a_capture(prober, fen, moves):
    info = prober.answer(f"position fen {fen}", "go depth 12").infos[-1]
    assert info["unit"] == "mate"
    assert 0 < int(info["value"]) <= moves


@pytest.mark.parametrize(
    "fen",
    [
        "1k5n/8/2K5/8/P7/P7/1B6/8 w",
        "8/8/3b3p/4k2p/7p/7p/8/6K1 b",
        "k7/8/8/P7/P7/P3K3/8/8 w",
        "8/8/2k5/8/8/B1B5/1B3K2/8 w",
    ],
)
def test_a_textbook_draw_of_more_men_is_a_draw(prober, fen):
    info = prober.answer(f"position fen {fen}", "go nodes 30000").infos[-1]
    assert (info["unit"], info["value"]) == ("cp", "0")


def test_the_right_bishop_still_wins(prober):
    info = prober.answer("position fen 1k6/8/2K5/8/P7/P7/B7/8 w", "go nodes 30000").infos[-1]
    assert info["unit"] == "mate" or int(info["value"]) > 100


@pytest.mark.parametrize("fen", ["8/8/8/4k3/8/8/8/KBN5 w - - 30 1", "8/8/8/3rk3/8/8/8/KQ6 w - - 0 1"])
def test_a_won_ending_is_converted_against_the_longest_defence(prober, tables, fen):
    board = chess.Board(fen)
    while not is_over(board):
        if board.turn == chess.WHITE:
            board.push_uci(prober.answer(position_command(board), "go depth 1").move)
        else:
            board.push(longest_defence(tables, board))
    assert board.is_checkmate()


@pytest.mark.parametrize("fen", ["8/8/8/4k3/8/8/8/KQR5 w", "8/8/8/4k3/8/8/8/KRR5 w"])
def test_a_man_to_spare_is_not_given_away(prober, tables, fen):
    board = chess.Board(fen)
    while not is_over(board):
        answer = board.turn == chess.WHITE and prober.answer(position_command(board), "go nodes 20000")
        board.push(board.parse_uci(answer.move) if answer else longest_defence(tables, board))
    assert (board.is_checkmate(), len(board.piece_map())) == (True, 4)


def test_every_line_asked_for_is_shown_in_the_tables_order(prober, tables):
    board = chess.Board("8/8/1k6/8/2K5/1P6/8/8 w - - 0 1")
    for lines in [3, 50]:
        prober.sync(f"setoption name MultiPV value {lines}")
        shown = check_verdicts(prober, tables, board, "go depth 6").last_set
        scores = [int(info["value"]) for info in shown]
        assert len({info["pv"][:4] for info in shown}) == min(lines, board.legal_moves.count())
        assert scores == sorted(scores, reverse=True)
        assert scores[0] > 0 == scores[-1]


def test_a_win_is_not_repeated_into_a_draw(prober):
    position = "fen 4K3/8/8/8/2k5/4Q3/8/8 b - - 0 1 moves c4d5 e3a7 d5c4 a7e3 c4d5 e3a7 d5c4"
    answer = prober.answer(f"position {position}", "go depth 2")
    board = board_of(position)
    board.push_uci(answer.move)
    assert result_of(answer.infos[-1]) == 2
    assert not board.can_claim_threefold_repetition()


def test_a_win_that_takes_too_long_is_a_draw_only_under_the_fifty_move_rule(prober):
    late = "position fen 8/8/8/4k3/8/8/8/KBN5 w - - 80 1"
    assert prober.answer(late, "go depth 2").infos[-1]["wdl"] == "0 1000 0"
    prober.sync("setoption name Syzygy50MoveRule value false")
    assert prober.answer(late, "go depth 2").infos[-1]["wdl"] == "1000 0 0"


def test_stray_files_and_empty_entries_are_ignored_and_damaged_tables_named(prober, tables, table_folder, tmp_path):
    choose = "setoption name SyzygyPath value"
    assert "no such folder" in prober.sync(f"{choose} {tmp_path}/absent")[0]
    assert "no Syzygy table" in prober.sync(f"{choose} {tmp_path}")[0]

    shutil.copy(table_folder / "KQvK.rtbw", tmp_path)
    for stray in ["._KQvK.rtbw", "KQvK (1).rtbw", "KRvK.rtbw.part", "checksum.md5"]:
        (tmp_path / stray).write_text("stray")
    assert prober.sync(f"{choose} :{tmp_path}::") == []

    whole = (table_folder / "KRvKN.rtbw").read_bytes()
    (tmp_path / "KRvKN.rtbw").write_bytes(whole[:40960] + bytes(4096) + whole[45056:])
    (tmp_path / "KBNvK.rtbz").write_bytes((table_folder / "KBNvK.rtbz").read_bytes()[:80])
    first, second = prober.sync(f"{choose} {tmp_path}")
    assert "KBNvK.rtbz is left out" in first
    assert "KRvKN.rtbw is left out" in second
    for fen in ["8/8/8/4k3/8/8/8/KBN5 w", "8/8/8/4k3/8/n7/8/K5R1 w"]:
        check_verdicts(prober, tables, chess.Board(fen))
