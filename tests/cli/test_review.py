"""The review of games from outside: its verdicts, its rows, its puzzles, and `zugwarp report`."""

import csv
import io
import json
import random
import re

import chess
import chess.pgn
import pytest
from chess.engine import Cp, Mate, PovScore

import verdicts

QUICK = ["--nodes", "1000"]
GAMES = """[White "Smith, Ann"]
[Black "Bo"]
[Result "0-1"]

1. e4 { [%clk 0:03:00] } e5 { [%clk 0:02:59.5] } 2. Qh5 { [%clk 0:02:50] } Nf6 3. a3 Nxh5 { [%clk 1:00:01] } 0-1

[White "Bo"]
[Black "Smith, Ann"]
[Result "*"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 a6 5. a3 *
"""
LICHESS = """[White "A"]
[Black "B"]
[Result "1-0"]
[Annotator "lichess.org"]

1. e4 { [%eval 0.36] [%clk 0:01:00] } 1... e5 { [%eval 1.3] } 2. Bc4 { [%eval 1.2] } 2... Nc6 { [%eval 1.25] }
3. Qh5?? { (1.25 → -0.60) Blunder. Nf3 was best. } { [%eval -0.6] } (3. Nf3 Nf6 4. d3)
3... Nf6?? { (-0.60 → Mate in 1) Checkmate is now unavoidable. g6 was best. } { [%eval #1] } (3... g6 4. Qf3)
4. Qxf7# { White wins by checkmate. } 1-0
"""


@pytest.fixture
def here(run, tmp_path):
    """Runs the program in a folder that has the games."""
    (tmp_path / "games.pgn").write_text(GAMES)

    def run_here(*arguments, status=0, **options):
        result = run(*arguments, cwd=tmp_path, **options)
        assert result.returncode == status, result.stderr
        return result

    return run_here


def records_of(page):
    return [json.loads(text) for text in re.findall(r'(?m)^<script type="application/json">(.*)</script>$', page)][1:]


def games_of(path):
    stream = io.StringIO(path.read_text())
    games = list(iter(lambda: chess.pgn.read_game(stream), None))
    assert not any(game.errors for game in games)
    return games


def test_one_run_writes_every_output_and_they_agree(here, tmp_path):
    outputs = [f"--output=out.{kind}" for kind in ["jsonl", "csv", "pgn", "html"]]
    text = here("analyse", *outputs, "--output", "-", "games.pgn", *QUICK, "--puzzles", "puzzles.pgn").stdout
    rows = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert [row["san"] for row in rows[:7]] == ["e4", "e5", "Qh5", "Nf6", "a3", "Nxh5", None]
    assert [row["clock"] for row in rows[:7]] == [180, 179.5, 170, None, None, 3601, None]
    assert rows[0]["opening"] == "C20 King's Pawn Game: Wayward Queen Attack, Kiddie Countergambit"
    blunders = {row["id"]: row.get("kind") for row in rows if row.get("judgement") == "blunder"}
    assert blunders == {
        "g1-p4": "hanging_piece",
        "g2-p5": "allowed_mate",
        "g2-p6": "missed_mate",
        "g2-p7": "allowed_mate",
        "g2-p8": "missed_mate",
    }
    assert re.search(
        r"3\. a3\?\? .* It hangs the queen\.  Better: 3\. Q.*  Refutation: 3\.\.\. Nxh5.*the book: C20", text
    )

    for row, cells in zip(rows, csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text())), strict=True):
        assert [cells[name] or None for name in ["san", "opening", "kind"]] == [
            *map(row.get, ["san", "opening", "kind"])
        ]
        for name in ["loss", "accuracy", "clock"]:
            assert (float(cells[name]) if cells[name] else None) == row[name]
        assert ([*map(int, cells["wdl"].split())], sum(row["wdl"])) == (row["wdl"], 1000)
    assert rows[13]["wdl"] == [1000, 0, 0]

    moves = [node for game in games_of(tmp_path / "out.pgn") for node in game.mainline()]
    for node, row in zip(moves, [row for row in rows if row["san"]], strict=True):
        before, after = (each.eval().pov(node.parent.turn()) for each in (node.parent, node))
        loss = max(verdicts.win_percent(before) - verdicts.win_percent(after), 0)
        assert (row["loss"], row["accuracy"]) == pytest.approx((loss, verdicts.move_accuracy(loss)), abs=0.06)
        if "judgement" in row:
            assert [line.move.uci() for line in node.parent.variations[1:]] == [row["bestmove"], row["played"]]
            assert row["nodes"] > 2 * 1000 or "mate" in row["score"]

    puzzles = games_of(tmp_path / "puzzles.pgn")
    assert [(puzzle.board().fen(), puzzle.next().san()) for puzzle in puzzles] == [(rows[13]["fen"], "Qxf7#")]
    assert [puzzles[0].headers[name] for name in ["White", "SetUp", "Orientation"]] == ["Bo", "1", "white"]

    # The annotated games hold all that the page and the puzzles need.
    here("report", "out.pgn", "--output", "again.html", "--puzzles", "again.pgn", "--device", "none is needed")
    assert [*map(str, games_of(tmp_path / "again.pgn")[0].mainline())] == [*map(str, puzzles[0].mainline())]
    first, again = (records_of((tmp_path / name).read_text()) for name in ["out.html", "again.html"])
    for record in first + again:
        record["steps"] = [step | {"lines": []} for step in record["steps"]]
        record |= dict.fromkeys(["annotations", "Event", "Site", "Date"])  # The PGN has gained the missing tags.
    assert again == first


def test_verdicts_are_the_same_with_one_worker_and_in_a_resumed_run(here, tmp_path):
    flags = [*QUICK, "--output", "out.jsonl", "--puzzles", "puzzles.pgn"]
    here("analyse", "games.pgn", *flags)
    whole = [(tmp_path / name).read_text() for name in ["out.jsonl", "puzzles.pgn"]]
    here("analyse", "-", *flags, "--overwrite", input=GAMES[: GAMES.index('[White "Bo"]')])
    assert (tmp_path / "puzzles.pgn").read_text() == ""
    here("analyse", "games.pgn", *flags, "--resume", "--workers", "1")
    assert [(tmp_path / name).read_text() for name in ["out.jsonl", "puzzles.pgn"]] == whole
    assert "recheck=0" in here("analyse", "games.pgn", *flags, "--resume", "--recheck", "0", status=2).stderr


def test_without_rechecks_a_position_of_a_game_gets_its_limit_only(here):
    rows = json.loads(here("analyse", "games.pgn", *QUICK, "--recheck", "0", "--json").stdout)["results"]
    assert (max(row["nodes"] for row in rows) < 1500, rows[4]["judgement"]) == (True, "blunder")


@pytest.mark.parametrize(
    ("fen", "move"),
    [
        ("5rk1/1bq4p/4p3/p1ppB2Q/PpP5/1P1P4/6PP/R5NK b - - 0 25", "Rf5"),
        ("r3k3/pp4r1/1qpp1pp1/2n5/4P3/2N5/PPP3PP/R2Q1R1K w q - 0 18", "Rxf6"),
    ],
)
def test_a_club_player_s_blunder_is_marked(here, fen, move):
    result = here("analyse", "-", "--nodes", "10000", "--json", input=f'[FEN "{fen}"]\n{move} *')
    assert "judgement" in json.loads(result.stdout)["results"][0]


def test_a_report_takes_lichess_s_annotations(here):
    (game,) = records_of(here("report", "-", "--output", "-", input=LICHESS).stdout)
    found = [[mistake.get(name) for name in ["ply", "kind", "better", "refutation"]] for mistake in game["mistakes"]]
    # 1... e5 has a fall but no mark, so it was the engine's own choice.
    assert found == [
        [4, None, "Nf3:g1f3 Nf6:g8f6 d3:d2d3", "Qh5:d1h5 g6:g7g6 Qf3:h5f3"],
        [5, "allowed_mate", "g6:g7g6 Qf3:h5f3", "Nf6:g8f6 Qxf7#:h5f7"],
    ]
    assert (game["steps"][0]["value"], game["clocks"][:2]) == ("+0.15", [60, None])


def test_a_report_of_random_scores_has_lichess_s_verdicts_and_accuracies(here):
    generator, games = random.Random(1), []
    for _ in range(40):
        node = game = chess.pgn.Game.from_board(
            chess.Board(generator.choice([chess.STARTING_FEN, "r3k3/8/8/8/8/8/P7/4K2R b"]))
        )
        lead, board = 0, game.board()
        for _ in range(generator.randrange(2, 120)):
            lead = max(-1200, min(lead + round(generator.gauss(0, generator.choice([10, 300]))), 1200))
            node.set_eval(
                PovScore(Mate(generator.choice([-2, 3])) if generator.random() < 0.05 else Cp(lead), chess.WHITE)
            )
            board.push(generator.choice(list(board.legal_moves)))
            if board.is_game_over():
                break
            node = node.add_variation(board.peek())
        node.set_eval(PovScore(Cp(0), chess.WHITE))
        games.append(game)

    records = records_of(here("report", "-", "--output", "-", input="\n\n".join(map(str, games))).stdout)
    for game, record in zip(games, records, strict=True):
        scores = [node.eval().relative for node in [game, *game.mainline()]]
        pairs = [(scores[ply], -scores[ply + 1]) for ply in range(len(scores) - 1)]
        assert [step.get("judgement", "") for step in record["steps"][:-1]] == [
            verdicts.judgement(*pair) for pair in pairs
        ]
        percents = [verdicts.win_percent(-score if ply % 2 else score) for ply, score in enumerate(scores)]
        losses = [verdicts.win_percent(before) - verdicts.win_percent(after) for before, after in pairs]
        expected = [verdicts.game_accuracy(percents, losses, ply) for ply in range(2)]
        assert record["accuracy"] == pytest.approx(expected[:: 1 if game.turn() else -1], abs=0.051)


def test_a_report_says_which_games_have_no_scores_and_needs_one_that_has(here, tmp_path):
    result = here("report", "games.pgn", "-", "--output", "page.html", "--json", input=LICHESS)
    assert (json.loads(result.stdout)["unscored"], "2 of 3 games have no [%eval]" in result.stderr) == (2, True)
    page = (tmp_path / "page.html").read_text()
    assert [record["accuracy"][0] is None for record in records_of(page)] == [True, True, False]

    assert "--overwrite" in here("report", "-", "--output", "page.html", input=LICHESS, status=2).stderr
    assert "zugwarp analyse" in here("report", "games.pgn", "--output", "page.html", "--overwrite", status=2).stderr
    resume = ["report", "games.pgn", "-", "--output", "page.html", "--resume"]
    assert "record 3 differs" in here(*resume, input=LICHESS.replace("0.36", "0.9"), status=2).stderr
    assert (tmp_path / "page.html").read_text() == page
    here(*resume, input=LICHESS * 2)
    assert len(records_of((tmp_path / "page.html").read_text())) == 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["analyse", "--report", "a.html", "--player", "An Smyth", "--device", "cpu"], "names are 'Smith, Ann', 'Bo'"),
        (["report", "--output", "a.html", "--player", "Ann"], "names are 'Smith, Ann'"),
        (["analyse", "--player", "Bo"], "--output FILE.html"),
        (["analyse", "--report", "a.html", "--player", " "], "name"),
        (["analyse", "--output", "a.csv", "--output", "./a.csv"], "a file each"),
        (["analyse", "--output", "a.pgn", "--puzzles", "a.pgn"], "a file each"),
        (["analyse", "--output", "-", "--output", "-"], "a file each"),
        (["analyse", "--output", "a.csv", "--output", "a.pgn", "--format", "epd"], "--format is epd"),
        (["analyse", "--puzzles", "a.csv"], "format"),
        (["analyse", "--puzzles", "games.pgn", "--overwrite"], "is the input"),
        (["report"], "--output"),
        (["report", "--output", "a.csv"], "format"),
        (["report", "--puzzles", "games.pgn", "--overwrite"], "is the input"),
    ],
)
def test_a_refused_run_names_the_cause_and_writes_nothing(here, tmp_path, arguments, cause):
    assert cause in here(*arguments, "games.pgn", status=2).stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("games.pgn", GAMES)]


def test_a_player_gets_only_their_own_puzzles_and_one_who_is_not_in_a_pipe_is_missed_at_its_end(here, tmp_path):
    here("analyse", "games.pgn", *QUICK, "--output", "out.pgn", "--puzzles", "bo.pgn", "--player", "BO")
    assert len(games_of(tmp_path / "bo.pgn")) == 1
    assert "no puzzles" in here("report", "out.pgn", "--puzzles", "ann.pgn", "--player", "ann smith").stderr
    result = here("analyse", "-", "--nodes", "1", "--output", "page.html", "--player", "Boo", input=GAMES, status=2)
    assert "names are 'Bo'" in result.stderr
    assert len(records_of((tmp_path / "page.html").read_text())) == 2
