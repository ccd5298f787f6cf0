"""`zugwarp selfplay`, and generations of play and training, on a real device."""

import json
import signal
import subprocess
import time

import pytest
import torch
from reference_games import DATA, decode_file, rows_of, training_rows

from trainer.cli import main
from trainer.network import load_network
from trainer.selfplay.games import read_games
from trainer.selfplay.positions import decode


def selfplay(zugwarp, path, *arguments):
    command = [zugwarp, "selfplay", "--json", "--network", DATA / "v1.znn", "--nodes", "60", "--output", path]
    return subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def finish(process):
    output, errors = process.communicate(timeout=300)
    assert process.returncode == 0, errors
    return json.loads(output)


def openings(games):
    return {tuple(ply.move for ply in game.plies[: game.random_plies]) for game in games}


def test_games_are_legal_and_decode_to_the_boards_of_python_chess(zugwarp, tmp_path):
    path = tmp_path / "games.zgames"
    report = finish(selfplay(zugwarp, path, "--games", "24"))
    games = decode_file(path.read_bytes())
    assert len(games) == report["games"] == 24
    assert {game.random_plies for game in games} == {8, 9}
    assert sum(len(game.plies) - game.random_plies for game in games) == report["positions"]
    for game in games:
        for number, ply in enumerate(game.plies):
            is_tactical = ply.board.is_check() or ply.board.is_capture(ply.move) or ply.move.promotion
            assert ply.quiet == (number >= game.random_plies and not is_tactical)
        last = game.plies[-1]
        last.board.push(last.move)
        if last.board.is_checkmate():
            assert game.result == (0 if last.board.turn else 2)
        last.board.pop()

    data = decode(read_games(path), torch.device("cpu"))
    assert rows_of(data.validation) == training_rows(games[1:2])
    assert rows_of(data.training) == training_rows(games[:1] + games[2:])


def test_a_second_run_mends_a_torn_file_and_plays_new_openings(zugwarp, tmp_path):
    path = tmp_path / "games.zgames"
    finish(selfplay(zugwarp, path, "--games", "6"))
    whole = path.read_bytes()
    path.write_bytes(whole + whole[12:70])
    assert finish(selfplay(zugwarp, path, "--games", "6"))["games_in_file"] == 12
    assert path.read_bytes().startswith(whole)
    assert len(openings(decode_file(path.read_bytes()))) == 12


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_leaves_a_readable_file(zugwarp, tmp_path, stop):
    path = tmp_path / "games.zgames"
    process = selfplay(zugwarp, path, "--time", "200")
    while process.poll() is None and not (path.exists() and len(read_games(path).lengths)):
        time.sleep(0.05)
    process.send_signal(stop)
    if stop == signal.SIGINT:
        assert finish(process)["games"] == len(read_games(path).lengths)
    else:
        process.communicate()
    assert len(read_games(path).lengths) > 0


def test_a_foreign_file_is_not_overwritten(zugwarp, tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("my notes")
    process = selfplay(zugwarp, path, "--games", "1")
    assert "not a Zugwarp games file" in process.communicate()[1]
    assert (process.returncode, path.read_text()) == (1, "my notes")


def tiny_generation(zugwarp, folder, *flags):
    command = ["generations", str(folder), "--zugwarp", str(zugwarp), "--train-on", "cpu", "--minutes", "10"]
    tiny = ["--generations", "1", "--first-play", "1", "--nodes", "50", "--pairs", "8", "--match-nodes", "50"]
    return main([*command, *tiny, *flags])


def test_generations_start_from_nothing_and_can_be_resumed(zugwarp, tmp_path, capsys):
    assert tiny_generation(zugwarp, tmp_path) == 0
    assert tiny_generation(zugwarp, tmp_path) == 0
    first, second = map(json.loads, (tmp_path / "generations.jsonl").read_text().splitlines())
    assert (first["generation"], first["result_weight"], second["generation"]) == (1, 1, 2)
    assert first["games"] == len(read_games(tmp_path / "001.zgames").lengths)
    assert all(record["kept"] == (record["elo"] > 0) for record in (first, second))
    winner = 2 if second["kept"] else 1 if first["kept"] else 0
    assert (tmp_path / "best.znn").read_bytes() == (tmp_path / f"00{winner}.znn").read_bytes()

    assert tiny_generation(zugwarp, tmp_path, "--start", str(DATA / "v1.znn")) == 1
    assert "already has a network" in capsys.readouterr().err


def test_a_candidate_is_blended_with_the_network_that_it_came_from(zugwarp, tmp_path):
    def change(*flags):
        folder = tmp_path / "-".join(["run", *flags])
        assert tiny_generation(zugwarp, folder, "--start", str(DATA / "v1.znn"), *flags) == 0
        before, after = (load_network(path)["feature_weights"] for path in (DATA / "v1.znn", folder / "001.znn"))
        return int((before != after).sum())

    assert change("--share", "0") == 0
    assert change() > 0
