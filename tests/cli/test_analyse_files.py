"""zugwarp analyse on files, with python-chess and pgn-extract as the judges of what it writes."""

import csv
import io
import json
import os
import re
import shutil
import subprocess
from html.parser import HTMLParser

import chess
import chess.pgn
import pytest

QUICK = ["--nodes", "2000"]
HOSTILE = '=1+1, "</script><img src=x onerror=alert(1)>'
GAMES = """[Event "Café open"]
[White "White player"]
[Black "Black player"]
[Result "1-0"]
[Custom "kept"]

{ Before } 1. e4 $1 { [%clk 0:05:00] First } 1... e5 ( 1... c5 { Sharper } 2. Nf3 ( 2. c3 ) ) 2. Bc4 Bc5
3. Nf3 Nf6 4. O-O Nxe4 5. Bxf7+ Kxf7 6. Nxe5+ Kg8 7. Qf3 a6 8. Qf7# 1-0

[Event "From a position"]
[Variant "Chess960"]
[SetUp "1"]
[FEN "1r3kr1/pp4pp/8/8/8/8/PP4PP/1R3KR1 b GBgb - 0 9"]
[Result "*"]

9... O-O-O 10. O-O *
"""
SUITE = """6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra7 Ra8#; id "back rank"; c0 "Ra8#=10, Ra7=2";
6k1/5ppp/8/8/8/8/8/R3K3 w - - am Ra8#; id "perverse"; c0 "Ra7=10, Ra8#=3";
k7/8/2K5/8/8/8/8/7R w - - dm 2;
7k/5Q2/8/8/8/8/8/K7 b - -
"""


@pytest.fixture
def analyse(run, tmp_path):
    """Saves the content under the name, analyses it, and returns the finished process."""

    def analyse_file(name, content, *arguments, status=0, **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        result = run("analyse", path, *(arguments if "--time" in arguments else [*QUICK, *arguments]), **options)
        assert result.returncode == status, result.stderr
        return result

    return analyse_file


def rows_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def games_of(text):
    stream = io.StringIO(text)
    games = list(iter(lambda: chess.pgn.read_game(stream), None))
    assert not any(game.errors for game in games)
    return games


def remark(node, kind="comment"):
    """However it is wrapped. python-chess 2 has a list where version 1 has a text."""
    return " ".join(getattr(node, f"{kind}s", None) or [getattr(node, kind, "")]).strip().replace("\n", " ")


def assert_keeps(written, original):
    assert written.nags >= original.nags
    assert remark(written).endswith(remark(original))
    assert remark(written, "starting_comment") == remark(original, "starting_comment")
    for kept, variation in zip(written.variations[: len(original.variations)], original.variations, strict=True):
        assert kept.move == variation.move
        assert_keeps(kept, variation)


def assert_annotates(text, original_text):
    for written, original in zip(games_of(text), games_of(original_text), strict=True):
        assert dict(original.headers).items() <= dict(written.headers).items()
        assert_keeps(written, original)
        assert all(node.eval() is not None for node in written.mainline())


def test_rows_follow_the_games_and_their_lines_are_legal(analyse):
    rows = iter(rows_of(analyse("games.pgn", GAMES, "--format", "jsonl", "--multipv", "3")))
    for number, game in enumerate(games_of(GAMES), start=1):
        for ply, node in enumerate([game, *game.mainline()]):
            row, board = next(rows), node.board()
            assert row["id"] == f"g{number}-p{ply}"
            assert chess.Board(row["fen"], chess960=board.chess960) == board
            assert row["played"] == (node.next().move.uci() if node.next() else None)
            assert len({line["bestmove"] for line in row["lines"]}) == min(3, board.legal_moves.count())
            for line in row["lines"]:
                board.variation_san(map(chess.Move.from_uci, line["pv"]))
            assert row["bestmove"] == (None if board.is_checkmate() else row["lines"][0]["pv"][0])
    assert next(rows, None) is None


def test_pgn_keeps_everything_and_marks_the_blunder(analyse):
    text = analyse("games.pgn", GAMES, "--format", "pgn").stdout
    assert_annotates(text, GAMES)
    game = games_of(text)[0]
    blunder = game.end().parent
    assert blunder.nags == {chess.pgn.NAG_BLUNDER}
    assert blunder.eval().white().mate() == 1
    assert not blunder.parent.variations[1].eval().is_mate()
    assert all(0 < float(game.headers[f"{side}Accuracy"]) < 100 for side in ["White", "Black"])
    assert analyse("again.pgn", text, "--format", "pgn").stdout == text


@pytest.mark.parametrize(("name", "content", "count"), [("games.pgn", GAMES, 2), ("suite.epd", SUITE, 4)])
def test_pgn_opens_in_pgn_extract(analyse, name, content, count):
    program = shutil.which("pgn-extract", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    if not program:
        pytest.skip("pgn-extract is not installed")
    text = analyse(name, content, "--format", "pgn", "--multipv", "2").stdout
    result = subprocess.run(
        [program, "--quiet", "--nocomments"], input=text, capture_output=True, text=True, timeout=60
    )
    assert len(games_of(result.stdout)) == len(games_of(text)) == count
    assert "Line number" not in result.stderr


def test_every_format_gives_a_suite_the_same_moves_and_marks(analyse):
    report = json.loads(analyse("suite.epd", SUITE, "--json").stdout)
    rows = report["results"]
    assert [report[name] for name in ["solved", "problems", "points", "possible_points"]] == [2, 3, 13, 20]
    assert [(row["id"], row.get("solved")) for row in rows] == [
        ("back rank", True),
        ("perverse", False),
        ("3", True),
        ("4", None),
    ]
    assert (rows[3]["bestmove"], rows[3]["outcome"]) == (None, "stalemate")
    assert analyse("suite.epd", SUITE).stdout.endswith("Solved 2 of 3\nScored 13 of 20 points\n")

    table = list(csv.DictReader(io.StringIO(analyse("suite.epd", SUITE, "--format", "csv").stdout)))
    assert [(row["pv"].split(), row["mate"]) for row in table] == [
        (row["pv"], str(row["score"].get("mate", ""))) for row in rows
    ]
    lines = analyse("suite.epd", SUITE, "--format", "epd").stdout.splitlines()
    operations = [chess.Board.from_epd(line)[1] for line in lines]
    assert [[move.uci() for move in found.get("pv", [])] for found in operations] == [row["pv"] for row in rows]
    assert [found["ce"] for found in operations] == [32766, 32766, 32764, 0]
    assert operations[0]["c0"] == "Ra8#=10, Ra7=2"


def test_an_answer_does_not_depend_on_the_rest_of_the_file(analyse, run):
    fens = [node.board().fen() for node in games_of(GAMES)[0].mainline()]

    def answers(result):
        return {row["fen"]: (row["pv"], row["score"], row["depth"], row["nodes"]) for row in rows_of(result)}

    forwards = answers(analyse("all.fen", "\n".join(fens), "--format", "jsonl"))
    backwards = run("analyse", "-", *QUICK, "--format", "jsonl", "--workers", "1", input="\n".join(reversed(fens)))
    assert answers(backwards) == forwards
    assert answers(run("analyse", fens[5], *QUICK, "--format", "jsonl")) == {fens[5]: forwards[fens[5]]}


@pytest.mark.parametrize(
    ("positions", "limit", "team"),
    [
        (2, ["--time", "0.01"], 2),
        (5, ["--time", "0.01"], 1),
        (1, [], 1),
        (1, ["--workers-per-position", "0"], 4),
    ],
)
def test_few_positions_get_larger_teams(analyse, positions, limit, team):
    result = analyse("few.fen", f"{chess.STARTING_FEN}\n" * positions, *limit, "--workers", "4", "--json")
    report = json.loads(result.stdout)
    assert (report["workers_per_position"], len(report["results"])) == (team, positions)


def test_files_as_people_save_them_give_the_same_results(analyse):
    typed = GAMES.replace("O-O", "0-0").replace("0-0-O", "0-0-0").replace("+ ", " ").replace("3. Nf3", "3.g1f3")
    clean = analyse("games.pgn", GAMES, "--format", "pgn").stdout
    for content in [f"My games\n\n{typed}".replace("\n", "\r\n").encode("utf-16"), GAMES.encode("latin-1")]:
        assert analyse("GAMES.PGN", content, "--format", "pgn").stdout == clean
    typed = "My suite\n" + SUITE.replace("Ra7 Ra8#", "a1a7, Ra8").replace("\n", " \n\n")
    assert analyse("suite.txt", typed.encode("utf-8-sig")).stdout == analyse("suite.epd", SUITE).stdout


def test_bad_records_are_reported_by_line_and_the_rest_go_on(analyse):
    result = analyse("games.pgn", f'[Variant "Atomic"]\n1. e4 *\n\n1. e4\nKe6 *\n\n{GAMES}', "--json", status=2)
    assert re.search(r"line 1: .*Atomic.*\n.*line 5: .*Ke6", result.stderr)
    assert {row["record"] for row in json.loads(result.stdout)["results"]} == {3, 4}
    result = analyse("suite.epd", f"\n8/8/8/8/8/8/8/K7 w - -\n{SUITE}", status=2)
    assert re.search(r"line 2: .*no king", result.stderr)
    assert "Solved 2 of 3" in result.stdout


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.data, self.is_data = [], [], False
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        self.is_data = dict(attributes).get("type") == "application/json"

    def handle_data(self, data):
        if self.is_data and data.strip():
            self.data.append(json.loads(data))


def test_names_and_comments_stay_text_in_csv_and_the_report(analyse, tmp_path):
    games = GAMES.replace("White player", HOSTILE.replace('"', '\\"')).replace("First", HOSTILE)
    result = analyse("games.pgn", games, "--format", "csv", "--report", tmp_path / "report.html")
    assert next(csv.DictReader(io.StringIO(result.stdout)))["white"] == "'" + HOSTILE

    page = Page((tmp_path / "report.html").read_text())
    assert not any("src" in names or names.get("href", "#")[0] != "#" for _, names in page.tags)
    about, first, second = page.data
    assert (about["title"], first["White"], len(second["steps"])) == ("games.pgn", HOSTILE, 3)
    assert first["steps"][1]["comment"].endswith(HOSTILE)
    assert first["steps"][13]["judgement"] == "blunder"


def test_the_public_games_are_kept_whole(analyse, suites):
    paths = sorted((suites / "pgn").glob("*.pgn"))
    result = analyse(
        "all.pgn", b"".join(map(type(suites).read_bytes, paths)), "--depth", "1", "--format", "pgn", status=2
    )
    assert result.stderr.count("Antichess") == 2
    originals = [path.read_text("utf-8-sig") for path in paths if "antichess" not in path.name]
    assert_annotates(result.stdout, "\n\n".join(originals))
