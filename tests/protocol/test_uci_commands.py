"""The order and timing of commands."""

import re
import time
from pathlib import Path

import chess
import pytest

from uci_client import Answer, board_of, count_best_moves

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "options.md"
MATE_IN_ONE = "fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
MATED = "startpos moves f2f3 e7e5 g2g4 d8h4"


def stays_silent(engine, *commands):
    """Whether the commands lead to no best move, even after a wait."""
    lines = engine.sync(*commands)
    time.sleep(0.3)
    return count_best_moves(lines + engine.sync()) == 0


def documented_options():
    """The table of options in the manual, as the lines of a handshake."""
    section = MANUAL.read_text().split("# Options\n")[1].split("\n#")[0]
    for name, default, limits in re.findall(r"^\| `(.+?)` \| `?(.*?)`? ?\| (.*?) ?\|", section, re.MULTILINE):
        if "`" in limits:
            kind = f"combo default {default} var " + " var ".join(re.findall("`(.+?)`", limits))
        elif limits:
            kind = "spin default {} min {} max {}".format(default, *limits.split(" to "))
        elif default in ("true", "false"):
            kind = f"check default {default}"
        else:
            kind = f"string default {default}" if default else "button"
        yield f"option name {name} type {kind}"


def test_the_handshake_lists_the_options_of_the_manual_in_a_form_that_guis_can_split(engine):
    name, author, *options, last = engine.sync("setoption name Hash value 8", "uci")
    assert re.fullmatch(r"id name Zugwarp \d+\.\d+\.\d+", name)
    assert author.startswith("id author ")
    assert last == "uciok"
    assert options == list(documented_options())


def test_go_ponder_and_stop_in_one_write_give_one_best_move(engine):
    engine.answer("go ponder", "stop").check(chess.Board())
    assert stays_silent(engine)


def test_each_go_of_a_burst_gets_a_move_for_its_own_position(engine):
    positions = ["startpos", "startpos moves e2e4"] * 10
    for position in positions:
        engine.send(f"position {position}", "go ponder wtime 1000 btime 1000", "stop")
    for position in positions:
        engine.answer().check(board_of(position))
    assert stays_silent(engine)


@pytest.mark.parametrize("limit", ["nodes 10", "wtime 100 btime 100", "movetime 20"])
def test_pondering_is_silent_until_ponderhit(engine, limit):
    assert stays_silent(engine, f"go ponder {limit}")
    engine.answer("ponderhit").check(chess.Board())


@pytest.mark.parametrize(("position", "move"), [(MATE_IN_ONE, "a1a8"), (MATED, "(none)")])
def test_go_infinite_keeps_its_move_until_stop(engine, position, move):
    engine.send(f"position {position}", "go infinite")
    while " score mate " not in engine.until("info depth")[-1]:
        pass
    assert stays_silent(engine, "ponderhit")
    assert engine.answer("stop").move == move


def test_a_search_goes_on_through_isready_and_an_earlier_stop(engine):
    assert stays_silent(engine, "stop", "go infinite")
    assert "nodes" in engine.until("info depth")[-1]
    engine.answer("stop").check(chess.Board())


def test_readyok_follows_the_best_move_of_a_stopped_search(engine):
    assert count_best_moves(engine.sync("go infinite", "stop")) == 1


def test_a_second_go_ends_an_endless_search_and_waits_for_a_bounded_one(engine):
    engine.send("go infinite", "go depth 5", "position startpos moves e2e4", "go depth 4")
    engine.answer().check(chess.Board())
    assert engine.answer().infos[-1]["depth"] == "5"
    engine.answer().check(board_of("startpos moves e2e4"))


def test_an_option_set_during_a_search_takes_effect_after_it(engine):
    assert "hash 4 MiB" not in engine.answer("go movetime 100", "setoption name Hash value 4").messages
    assert "hash 4 MiB" in engine.answer("go depth 1").messages


def test_sending_an_option_again_neither_prepares_the_device_nor_clears_the_table(engine):
    options = ["setoption name Workers value 1", "setoption name Hash value 4", "setoption name Device value auto"]
    engine.sync(*options)
    first = engine.answer("go depth 8")
    second = engine.answer(*options, "go depth 8")
    assert second.messages == ""
    assert int(second.infos[-1]["nodes"]) < int(first.infos[-1]["nodes"])


@pytest.mark.parametrize("command", ["ucinewgame", "setoption name Clear Hash"])
def test_clearing_makes_one_worker_repeat_its_search(engine, command):
    first = engine.answer("setoption name Workers value 1", "go depth 7").infos[-1]
    again = engine.answer(command, "go depth 7").infos[-1]
    assert first.group("nodes", "pv") == again.group("nodes", "pv")


@pytest.mark.parametrize("position", ["startpos", "startpos moves e2e4", "fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 300"])
@pytest.mark.parametrize(
    "limit",
    [
        "wtime 1650 btime -170000 winc 20 binc 20",
        "wtime 0 btime 0",
        "wtime 1 winc 2000",
        "wtime 15 btime 15 winc 10 binc 10 movestogo 1",
        "wtime 100 btime 100 movestogo 0",
        "movetime 0",
        "depth 0",
        "nodes 0",
        "nodes -5 depth 99999999999999999999",
    ],
)
def test_any_limit_gives_a_legal_move(engine, position, limit):
    engine.answer(f"position {position}", f"go {limit}").check(board_of(position))


def test_one_clock_alone_gives_a_scored_line(engine):
    assert engine.answer("go wtime 3000").infos


def test_a_forced_move_does_not_use_the_clock(engine):
    # Its share of this clock would be an hour.
    assert engine.answer("position fen 7k/R7/8/8/8/8/8/K5N1 b", "go wtime 90000000 btime 90000000").move == "h8g8"


def test_depth_and_node_limits_are_reached(engine):
    assert engine.answer("go depth 6").infos[-1]["depth"] == "6"
    assert int(engine.answer("go nodes 20000").infos[-1]["nodes"]) >= 20000


def test_movetime_is_used(engine):
    start = time.monotonic()
    engine.answer("go movetime 300")
    assert time.monotonic() - start >= 0.27


def test_go_mate_ends_at_the_mate(engine):
    position = "fen r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 1 10"
    answer = engine.answer(f"position {position}", "go mate 2")
    answer.check(board_of(position))
    assert answer.infos[-1].group("unit", "value", "pv") == ("mate", "2", "d5f6 g7f6 c4f7")


def test_go_mate_finds_a_mate_that_pruning_would_hide(engine):
    position = "fen n1N3br/2p1Bpkr/1pP2R1b/pP3Pp1/P5P1/1P1p4/p2P4/K7 w - - 0 1"
    answer = engine.answer(f"position {position}", "go mate 2 nodes 100000")
    answer.check(board_of(position))
    assert (answer.move, *answer.infos[-1].group("unit", "value")) == ("e7a3", "mate", "2")


@pytest.mark.parametrize(
    ("arguments", "allowed"),
    [
        ("searchmoves a2a3 h2h4 depth 5", {"a2a3", "h2h4"}),
        ("depth 5 searchmoves e2e5 junk g1h3 g1h3", {"g1h3"}),
        ("depth 5 searchmoves 0000", {move.uci() for move in chess.Board().legal_moves}),
    ],
)
def test_searchmoves_ignores_illegal_moves(engine, arguments, allowed):
    answer = engine.answer(f"go {arguments}")
    assert {answer.move} | {info["pv"].split()[0] for info in answer.infos} <= allowed


def test_a_limit_without_its_number_is_named_and_still_ends_the_search(engine):
    answer = engine.answer("go depth soon")
    assert "depth needs a number, not 'soon'" in answer.messages
    answer.check(chess.Board())


def test_stray_characters_and_unknown_words_are_ignored(engine):
    noise = ["\ufeff\r", "", " \t ", "hello there", "debug on", "register name quit code 1"]
    assert engine.sync(*noise) == []
    answer = engine.answer("\ufeffposition\tstartpos  moves e2e4\r", "please go\tquickly depth 3\r")
    answer.check(board_of("startpos moves e2e4"))
    assert answer.infos[-1]["depth"] == "3"
    assert "error" not in answer.messages


def test_option_names_ignore_case_and_a_value_is_the_rest_of_the_line(engine):
    assert engine.sync("setoption name move  overhead value 50", "setoption name MOVE OVERHEAD value 10") == []
    assert "'two  spaces value 1'" in Answer(engine.sync("setoption name Hash value two  spaces value 1 \r")).messages


@pytest.mark.parametrize("arguments", ["", "name", "name Hash", "name Hash value", "name Hash value -1", "name Nope"])
def test_a_bad_option_gets_one_message(engine, arguments):
    (message,) = engine.sync(f"setoption {arguments}")
    assert message.startswith("info string error: ")


def test_echoed_text_stays_one_short_printable_line(engine):
    (message,) = engine.sync("setoption name Hash value \rbestmove a1a1\x1b[2J\0\u2028" + "x" * 100_000 + "\rend")
    assert message.startswith("info string error: Hash takes")
    assert message.isascii()
    assert message.isprintable()
    assert len(message) < 1000


def test_the_tail_of_an_overlong_line_is_not_taken_for_a_command(engine):
    assert engine.sync("x" * 3 * 2**20 + " uci") == ["info string error: a line of more than 1 MiB is refused"]


def test_a_line_of_more_than_a_mebibyte_is_refused_and_leaves_no_position(engine):
    line = "position startpos moves e2e4".ljust(2**20)
    assert engine.sync(line) == []
    assert engine.sync(line + " ") == ["info string error: a line of more than 1 MiB is refused"]
    assert engine.answer("go depth 1").move == "(none)"
