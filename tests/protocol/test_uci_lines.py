"""Several lines, their chances, and playing below full strength."""

import itertools

import chess
import chess.engine
import pytest

from uci_client import board_of, position_command, random_game

SIX_MOVES = "fen 7k/8/8/8/8/8/P6P/K7 w - - 0 1"
MATE_IN_ONE = "fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


@pytest.mark.parametrize("workers", [1, 3])
def test_ten_lines_of_six_moves_are_six_distinct_lines_to_full_depth(engine, workers):
    engine.sync(f"setoption name Workers value {workers}", "setoption name MultiPV value 10")
    answer = engine.answer(f"position {SIX_MOVES}", "go depth 9")
    answer.check(board_of(SIX_MOVES))
    lines = answer.last_set
    assert [(line["place"], line["depth"]) for line in lines] == [(str(place), "9") for place in range(1, 7)]
    assert {line["pv"].split()[0] for line in lines} == {move.uci() for move in board_of(SIX_MOVES).legal_moves}
    scores = [int(line["value"]) for line in lines]
    assert scores == sorted(scores, reverse=True)


def test_a_move_that_has_only_just_taken_the_lead_has_a_reply_to_ponder_on(engine):
    engine.sync("setoption name Workers value 1")
    bounds = 0
    for board in itertools.islice(random_game(1, chess960=False), 40):
        for nodes in range(500, 3000, 500):
            answer = engine.answer("ucinewgame", position_command(board), f"go nodes {nodes}")
            answer.check(board)
            last = answer.infos[-1]
            if last["bound"] and last["unit"] == "cp":
                bounds += 1
                assert answer.lines[-1] == "bestmove {} ponder {}".format(*last["pv"].split()), board.fen()
    assert bounds > 0


def test_lines_come_from_the_search_moves_and_survive_a_stop(engine):
    engine.send("setoption name MultiPV value 5", "go infinite searchmoves e2e4 a2a3 e2e5")
    engine.until("info depth")
    engine.until("info depth")
    answer = engine.answer("stop", "go depth 5 searchmoves e2e4 a2a3 e2e5")
    assert answer.move in ("e2e4", "a2a3")
    assert {line["pv"].split()[0] for line in engine.answer().last_set} == {"e2e4", "a2a3"}


def test_python_chess_gets_every_line_with_its_chances(zugwarp):
    with chess.engine.SimpleEngine.popen_uci(zugwarp, timeout=120) as engine:
        lines = engine.analyse(
            board_of(MATE_IN_ONE), chess.engine.Limit(depth=6), multipv=3, options={"UCI_ShowWDL": True}
        )
    assert [line["multipv"] for line in lines] == [1, 2, 3]
    assert lines[0]["pv"] == [chess.Move.from_uci("a1a8")]
    assert lines[0]["wdl"].white() == chess.engine.Wdl(1000, 0, 0)
    assert not lines[1]["score"].is_mate()


def test_chances_add_up_and_a_win_is_even_at_100_centipawns(engine):
    engine.sync("setoption name UCI_ShowWDL value true", "setoption name MultiPV value 256")
    lines = engine.answer("position startpos moves e2e4 d7d5 g1f3 d5e4 f3g5 d8d5", "go depth 3").infos
    scores = [int(line["value"]) for line in lines]
    assert min(scores) < -100 < max(scores)
    for score, line in zip(scores, lines, strict=True):
        win, draw, loss = map(int, line["wdl"].split())
        assert win + draw + loss == 1000
        assert (win >= 500, loss >= 500) == (score >= 100, score <= -100)


@pytest.mark.parametrize("board", ["8/8/3k4/8/8/3K4/8/8", "8/8/3k4/8/8/3KN3/8/8"])
def test_a_dead_position_is_a_sure_draw(engine, board):
    engine.sync("setoption name UCI_ShowWDL value true")
    assert engine.answer(f"position fen {board} w - - 0 1", "go depth 3").infos[-1]["wdl"] == "0 1000 0"


def test_a_bare_king_cannot_win(engine):
    engine.sync("setoption name UCI_ShowWDL value true")
    assert engine.answer("position fen 8/8/3k4/8/3P4/3K4/8/8 b - - 0 1", "go depth 9").infos[-1]["wdl"].startswith("0 ")


@pytest.mark.parametrize("options", [["Skill Level value 0"], ["UCI_LimitStrength value true", "UCI_Elo value 900"]])
def test_a_weak_engine_varies_its_moves_shows_the_one_it_plays_and_still_mates(engine, options):
    engine.sync(*(f"setoption name {option}" for option in options))
    answers = [engine.answer("ucinewgame", "go wtime 600000 btime 600000") for _ in range(20)]
    for answer in answers:
        answer.check(chess.Board())
        assert answer.infos[-1]["place"] is None
    assert len({answer.move for answer in answers}) > 3
    assert engine.answer(f"position {MATE_IN_ONE}", "go movetime 60000").move == "a1a8"


def test_a_club_player_s_rating_mates_a_bare_king(engine):
    engine.sync("setoption name UCI_LimitStrength value true", "setoption name UCI_Elo value 1200")
    board = chess.Board("8/8/8/4k3/8/8/8/KQ6 w - - 0 1")
    while not board.is_game_over(claim_draw=True):
        limit = "movetime 60000" if board.turn == chess.WHITE else "depth 4"
        board.push_uci(engine.answer(f"position fen {board.fen()}", f"go {limit}").move)
    assert board.is_checkmate()


def test_a_club_player_s_rating_prefers_a_mate_in_one_to_slower_ones(engine):
    engine.sync("setoption name UCI_LimitStrength value true", "setoption name UCI_Elo value 1200")
    board = chess.Board("7k/R7/7p/8/8/8/1R6/2R3K1 w - - 0 1")
    moves = [engine.answer("ucinewgame", f"position fen {board.fen()}", "go movetime 60000").move for _ in range(30)]
    assert sum(move in ("b2b8", "c1c8") for move in moves) >= 27


def test_a_higher_level_searches_more_and_analysis_ignores_the_level(engine):
    def nodes(level, limit="movetime 60000"):
        return int(engine.answer(f"setoption name Skill Level value {level}", f"go {limit}").infos[-1]["nodes"])

    assert nodes(6) < nodes(12) < nodes(16)
    assert nodes(0, "mate 3 nodes 30000") == 30000


def test_a_lower_load_gives_the_same_search(engine):
    def last_line(load):
        engine.sync(f"setoption name Device Load value {load}", "ucinewgame")
        return engine.answer("go nodes 20000").infos[-1].group("depth", "value", "nodes", "pv")

    assert last_line(30) == last_line(100)
