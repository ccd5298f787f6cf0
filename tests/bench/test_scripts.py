"""The scripts in bench/, run as a user would run them."""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import chess.pgn
import pytest

from pgn_file import open_pgn
from regret import Analyst, equivalent_nodes

HERE = Path(__file__).resolve().parent
ROOK_ENDING = "8/8/8/8/8/4K3/R7/4k3 w - -"  # White mates in a few moves.
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"


@pytest.fixture
def engine(zugwarp):
    return shlex.quote(str(zugwarp))


@pytest.fixture
def script(engine):
    def run(name, *arguments):
        command = [sys.executable, HERE.parent.parent / "bench" / name, "--engine", engine, "--json", *arguments]
        return subprocess.run(command, capture_output=True, text=True, timeout=300)

    return run


@pytest.fixture
def gauntlet(script, tmp_path):
    def run(openings, *arguments):
        book = tmp_path / "openings.epd"
        book.write_text("\n".join(openings))
        return script("gauntlet.py", "--openings", book, "--games", str(2 * len(openings)), *arguments)

    return run


@pytest.mark.parametrize("control", [["--nodes", "5000"], ["--time", "0.05"], ["--clock", "5+0.1"]])
def test_a_won_opening_is_won_once_by_each_side(gauntlet, engine, tmp_path, control):
    pgn = tmp_path / "games.pgn"
    result = gauntlet([ROOK_ENDING], "--opponent", engine, "--concurrency", "2", "--pgn", pgn, *control)
    summary = json.loads(result.stdout)
    assert (summary["wins"], summary["losses"], summary["pentanomial"], summary["elo"]) == (1, 1, [0, 0, 1, 0, 0], 0)
    assert result.stderr.count("1-0 (checkmate") == 2
    with pgn.open() as games:
        assert [chess.pgn.read_game(games).end().board().is_checkmate() for _ in range(2)] == [True, True]


@pytest.mark.parametrize("name", ["gauntlet.py", "lines.py", "mates.py", "speedup.py", "tactics.py"])
@pytest.mark.parametrize("seconds", ["0", "-1", "nan"])
def test_a_time_that_is_not_above_zero_is_refused(script, name, seconds):
    result = script(name, "--time", seconds)
    assert result.returncode == 2
    assert f"{seconds!r} is not a number of seconds above zero" in result.stderr


def test_a_pgn_file_is_refused_to_a_second_run_and_to_the_arena(gauntlet, zugwarp, tmp_path):
    pgn = tmp_path / "games.pgn"
    with open_pgn(pgn):
        second = gauntlet([START], "--opponent", "true", "--pgn", pgn)
        arena = subprocess.run([zugwarp, "arena", "--nodes", "20", "--pgn", pgn], capture_output=True, text=True)
    for result in second, arena:
        assert result.returncode != 0
        assert "in use by another run" in result.stderr
    assert pgn.read_bytes() == b""


@pytest.mark.parametrize(("pawns", "adjudicated"), [("1", 2), ("100000", 0)])
def test_a_game_is_adjudicated_only_at_the_lead_that_was_asked_for(gauntlet, engine, pawns, adjudicated):
    queen_odds = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
    result = gauntlet([queen_odds], "--opponent", engine, "--nodes", "2000", "--adjudicate", pawns)
    assert result.stderr.count("1-0 (adjudication, 8 plies)") == adjudicated
    assert result.stderr.count("1-0 (checkmate") == 2 - adjudicated


def test_an_opponent_with_its_own_nodes_wins_with_both_colours(gauntlet, engine):
    odds = ["--nodes", "30", "--opponent-nodes", "8000"]
    summary = json.loads(gauntlet([START], "--opponent", engine, "--adjudicate", "4", *odds).stdout)
    assert (summary["games"], summary["losses"]) == (2, 2)


@pytest.mark.parametrize("fault", ["crash", "illegal_move", "time"])
def test_a_fault_forfeits_the_game_and_the_match_goes_on(gauntlet, fault):
    opponent = shlex.join([sys.executable, str(HERE / "faulty_engine.py"), fault])
    summary = json.loads(gauntlet([START], "--opponent", opponent, "--clock", "1").stdout)
    assert summary["wins"] == summary["opponent"]["forfeits"][fault] == 2
    assert not any(summary["engine"]["forfeits"].values())


def test_a_match_that_runs_out_of_time_counts_no_unfinished_game(gauntlet, engine):
    summary = json.loads(gauntlet([START], "--opponent", engine, "--time", "0.5", "--max-seconds", "1").stdout)
    assert (summary["games"], summary["score"]) == (0, None)


def test_a_misspelt_option_stops_the_match_before_it_starts(gauntlet, engine):
    result = gauntlet([START], "--opponent", engine, "--option", "Hush=1")
    assert result.returncode == 1
    assert "no option 'Hush'" in result.stderr


@pytest.mark.parametrize("name", ["gauntlet.py", "lines.py", "mates.py", "tactics.py"])
@pytest.mark.parametrize("option", ["EvalFile=/no/such.znn", "Device=no such card"])
def test_an_engine_that_starts_with_an_error_is_not_measured(script, engine, tmp_path, name, option):
    suite = tmp_path / "suite.epd"
    suite.write_text("6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; dm 1;")
    match = ["--opponent", engine, "--games", "2", "--openings"] if name == "gauntlet.py" else []
    result = script(name, *match, START if name == "lines.py" else suite, "--option", option)
    assert (result.returncode, result.stdout) == (1, "")
    assert option.partition("=")[2] in result.stderr


def test_tactics_tells_moves_to_find_from_moves_to_avoid(script, tmp_path):
    suite = tmp_path / "suite.epd"
    back_rank = "6k1/5ppp/8/8/8/8/8/R3K3 w - -"
    suite.write_text(f'{back_rank} bm Ra8#;\n{back_rank} am Ra2;\n{back_rank} am Ra8#; id "perverse";\n')
    result = json.loads(script("tactics.py", suite, "--nodes", "2000").stdout)
    assert (result["positions"], result["solved"], result["missed"]) == (3, 2, ["perverse"])


def test_tactics_gives_the_engine_a_time_in_place_of_nodes(script, tmp_path):
    suite, log = tmp_path / "suite.epd", tmp_path / "log.txt"
    suite.write_text("6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;\n")
    result = json.loads(script("tactics.py", suite, "--time", "0.25", "--option", f"Debug Log File={log}").stdout)
    assert (result["nodes"], result["seconds"], result["solved"]) == (None, 0.25, 1)
    assert "go movetime 250\n" in log.read_text()


def test_lines_searches_each_position_in_two_new_games(script, tmp_path):
    log = tmp_path / "log.txt"
    result = json.loads(script("lines.py", "--time", "0.2", "--lines", "3", "--option", f"Debug Log File={log}").stdout)
    assert len(result["positions"]) == 5
    assert min(min(position["one"], position["several"]) for position in result["positions"]) > 0
    said = log.read_text()
    assert [said.count(words) for words in ["ucinewgame", "go movetime 200\n", "MultiPV value 3"]] == [10, 10, 5]


def reciting(*searches):
    texts = ["\n".join(f"info {info}" for info in search) for search in searches]
    return shlex.join([sys.executable, str(HERE / "faulty_engine.py"), "recite", *texts])


def test_lines_counts_only_the_depth_that_every_line_has_finished(script):
    one = ["depth 9 score cp 5 pv e2e4", "depth 10 score cp 9 lowerbound pv d2d4", "depth 11 nodes 99"]
    two = [
        "depth 6 multipv 2 score cp 1 pv d2d4",
        "depth 8 multipv 1 score cp 5 pv e2e4",
        "depth 7 multipv 2 score cp 0 upperbound pv d2d4",
    ]
    result = json.loads(script("lines.py", START, "--lines", "2", "--engine", reciting(one, two)).stdout)
    assert result["positions"] == [{"fen": f"{START} 0 1", "one": 9, "several": 6, "cost": 3}]
    assert result["mean_cost"] == 3


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        (START, "did not finish 4 line(s)"),
        ("7k/8/8/8/8/8/8/K7 w - -", "has fewer than 4 moves"),
        ("8/8/8/8/8/8/8/R7 w - -", "does not allow"),
    ],
)
def test_lines_gives_no_figure_for_lines_that_are_missing(script, fen, cause):
    only_one = ["depth 5 score cp 0 pv e2e4"]
    result = script("lines.py", fen, "--engine", reciting(only_one, only_one))
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr


def test_latency_reports_every_figure(script):
    figures = json.loads(script("latency.py", "--repeat", "3", "--device", "0").stdout)
    assert min(figures["cold_start_ms"], figures["cached_start_ms"], figures["stop_ms"]["median"]) > 0
    assert figures["movetime_overshoot_ms"]["median"] > -15  # The default Move Overhead takes off 10.
    assert figures["host_cpu_percent"] > 0


def test_files_compares_times_and_points(script, engine, tmp_path):
    suite = tmp_path / "suite.epd"
    suite.write_text('6k1/5ppp/8/8/8/8/8/R3K3 w - - c0 "Ra2=10, Ra8#=7";\n' * 4)
    sizes = ["--cores", "1", "--positions", "9", "--sample", "3", "--nodes", "500", "--suite-nodes", "500"]
    result = json.loads(script("files.py", suite, "--opponent", engine, *sizes).stdout)
    times, points = result["equal_nodes"], result["equal_time"]
    assert (times["positions"], times["sample"]) == (9, 3)
    assert (points["points"], points["opponent_points"], points["possible_points"]) == (28, 28, 40)


def test_mates_counts_what_is_found_and_fails_on_a_mate_quicker_than_the_best(script, tmp_path):
    suite = tmp_path / "mates.epd"
    back_rank = "6k1/5ppp/8/8/8/8/8/R3K3 w - -"
    suite.write_text(f"{back_rank} bm #1;\n7k/R7/6K1/8/8/8/8/8 b - - bm #-1;\n{START} dm 9;\n{back_rank} bm #2;\n")
    result = script("mates.py", suite, "--time", "0.1")
    assert result.returncode == 1
    assert json.loads(result.stdout) == {
        "problems": 4,
        "found": 3,
        "quickest": 2,
        "false": [4],
        "broken": [],
        "unshown": [],
    }


def test_a_second_line_that_loses_is_no_false_mate(script, tmp_path):
    suite = tmp_path / "mates.epd"
    suite.write_text("6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - bm #1;\n")  # Rb2 allows a mate on the back rank.
    options = ["--option", "MultiPV=50", "--time", "0.5"]
    result = json.loads(script("mates.py", suite, *options).stdout)
    assert (result["quickest"], result["false"]) == (1, [])


@pytest.mark.parametrize(("sign", "firm", "loose"), [("", "lower", "upper"), ("-", "upper", "lower")])
def test_only_a_bound_that_needs_a_mate_announces_one(script, tmp_path, sign, firm, loose):
    suite = tmp_path / "mates.epd"
    suite.write_text(f"{START} bm #{sign}5;\n")

    def judged(*claims):
        boaster = reciting([f"score mate {sign}{moves} {bound}bound" for moves, bound in claims])
        result = json.loads(script("mates.py", suite, "--engine", boaster).stdout)
        return result["found"], result["false"]

    assert judged((3, loose)) == (0, [])
    assert judged((3, firm)) == (1, [1])
    assert judged((7, firm), (3, loose)) == (1, [])


def test_speedup_measures_each_team_on_positions_from_games(script, zugwarp, tmp_path):
    games, plot = tmp_path / "games.pgn", tmp_path / "plot.svg"
    subprocess.run(
        [zugwarp, "arena", "--nodes", "200", "--pairs", "8", "--pgn", games], check=True, capture_output=True
    )
    sizes = ["--positions", "12", "--label-nodes", "8192", "--workers", "1", "--search", "AlphaBeta"]
    results = [
        json.loads(
            script(
                "speedup.py",
                games,
                *sizes,
                "--nodes",
                nodes,
                "--labels",
                tmp_path / "labels",
                "--plot",
                plot,
                "--overwrite",
            ).stdout
        )
        for nodes in ["512", "128"]
    ]
    for result, step in zip(results, [2, 0], strict=True):
        assert result["teams"][0]["regret"] == result["one_worker"][step]["regret"]
    assert ElementTree.parse(plot).getroot().tag.endswith("svg")


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("speedup.py", ["games.pgn", "--plot", "notes.txt"], "add --overwrite"),
        ("speedup.py", ["notes.txt", "--plot", "notes.txt", "--overwrite"], "is an input"),
        (
            "gauntlet.py",
            ["--opponent", "true", "--games", "2", "--openings", "notes.txt", "--pgn", "notes.txt"],
            "not plain PGN",
        ),
    ],
)
def test_a_file_that_holds_something_else_is_left_alone(script, tmp_path, monkeypatch, name, flags, cause):
    monkeypatch.chdir(tmp_path)
    Path("notes.txt").write_text(START)
    result = script(name, *flags)
    assert result.returncode != 0
    assert cause in result.stderr
    assert Path("notes.txt").read_text() == START


def test_labels_go_through_a_link_into_an_empty_file_and_keep_its_mode(zugwarp, tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    Analyst([zugwarp, "analyse"], link).one_worker([ROOK_ENDING], 100)
    assert Analyst(["false"], real).one_worker([ROOK_ENDING], 100)[0]["bestmove"] == "a2a1"
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)


def test_a_regret_is_read_off_one_workers_curve():
    curve = {1000: 0.04, 4000: 0.02, 16000: 0.01}
    assert equivalent_nodes(curve, 0.005) == pytest.approx(64000)
    assert equivalent_nodes({1000: 0.02, 2000: 0.02}, 0.01) is None
