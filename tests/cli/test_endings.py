"""Tablebases on the command line: in the review, and in games."""

import csv
import io
import json
import random

import chess
import chess.pgn
import pytest

from endgames import random_ending


def test_the_review_marks_just_the_moves_that_change_the_result(run, tables):
    dice, games, changes = random.Random(3), [], []
    for _ in range(25):
        board = random_ending(dice)
        while len(board.move_stack) < 6 and not board.is_game_over():
            before = tables.probe_wdl(board)
            board.push(dice.choice(list(board.legal_moves)))
            changes.append(-tables.probe_wdl(board) != before)
        games.append(str(chess.pgn.Game.from_board(board)))
    result = run("analyse", "-", "--nodes", "2000", "--format", "csv", input="\n\n".join(games))
    assert result.returncode == 0, result.stderr
    marks = [row["judgement"] for row in csv.DictReader(io.StringIO(result.stdout)) if row["played"]]
    assert marks == ["blunder" if change else "" for change in changes]
    assert 10 < sum(changes) < len(changes) - 10


@pytest.mark.parametrize("position", ["-", "8/8/8/4k3/8/8/8/KBN5 w"])
def test_analyse_takes_a_folder_and_names_what_is_wrong_with_it(run, table_folder, tmp_path, position):
    def analyse(folders):
        return run("analyse", position, "--depth", "2", "--syzygy", folders, input="8/8/8/4k3/8/8/8/KBN5 w\n")

    (tmp_path / "KRPvKR.rtbw").write_bytes(bytes(80))
    result = analyse(f"{tmp_path}:{table_folder}")
    assert result.returncode == 0
    assert "KRPvKR.rtbw is left out" in result.stderr
    assert "+199." in result.stdout
    refusal = analyse(tmp_path / "absent")
    assert (refusal.returncode, "no such folder" in refusal.stderr) == (2, True)


def test_a_game_on_the_device_ends_with_the_tables_verdict(run, tables, table_folder, tmp_path):
    dice, book, pgn = random.Random(4), tmp_path / "book.epd", tmp_path / "games.pgn"
    book.write_text("".join(random_ending(dice, men).epd() + "\n" for men in ["KRPkr", "KQkrn", "KPPkp"] * 4))
    arguments = ["--book", book, "--pairs", "12", "--nodes", "300", "--pgn", pgn, "--syzygy", table_folder]
    assert json.loads(run("arena", "--json", "--first", "syzygy-men=0", *arguments).stdout)
    judged = 0
    with pgn.open() as file:
        for game in iter(lambda: chess.pgn.read_game(file), None):
            board = game.end().board()
            if len(board.piece_map()) <= 4:
                result = tables.probe_wdl(board) * (1 if board.turn else -1)
                assert game.headers["Result"] == {2: "1-0", 0: "1/2-1/2", -2: "0-1"}[result]
                assert board.halfmove_clock == 0
                judged += 1
    assert judged > 10
