"""`trainer train` and `trainer init`, and the schedule of generations."""

import random
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest
import torch
from reference_games import FILE_HEADER, encode_block, material, random_game
from reference_network import scores

from trainer.cli import main
from trainer.network import load_network
from trainer.selfplay import schedule


@pytest.fixture(scope="module")
def games_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("games") / "material.zgames"
    path.write_bytes(FILE_HEADER + encode_block([random_game(seed, 120) for seed in range(110)]))
    return path


def train(*arguments):
    return main(["train", "--train-on", "cpu", "--batch", "128", *map(str, arguments)])


def test_training_learns_material_and_goes_on_from_a_checkpoint(games_file, tmp_path, capsys):
    recipe = ["--result-weight", 0, "--learning-rate", 0.005]
    assert train(games_file, "--output", tmp_path / "first.znn", "--steps", 300, *recipe) == 0
    losses = [float(loss) for loss in re.findall(r"validation (0\.\d+)", capsys.readouterr().out)]
    assert len(losses) == 10
    assert losses[-1] < losses[0] / 2

    wider = ["--start", tmp_path / "first.pt", "--width", 512]
    assert train(games_file, "--output", tmp_path / "second.znn", "--steps", 3, *wider) == 0
    network = load_network(tmp_path / "second.znn")
    unseen = [ply.board for seed in range(1000, 1020) for ply in random_game(seed, 120).plies[::7]]
    assert network.shape.width == 512
    assert np.corrcoef(scores(network, unseen), [material(board) for board in unseen])[0, 1] > 0.8


def test_a_deep_network_learns_from_games_alone(games_file, tmp_path):
    recipe = ["--hidden", 16, "--steps", 90, "--result-weight", 0, "--learning-rate", 0.005]
    assert train(games_file, "--output", tmp_path / "net.znn", *recipe) == 0
    network = load_network(tmp_path / "net.znn")
    unseen = [ply.board for seed in range(1000, 1020) for ply in random_game(seed, 120).plies[::7]]
    assert network.shape.hidden == 16
    assert np.corrcoef(scores(network, unseen), [material(board) for board in unseen])[0, 1] > 0.7


def test_a_compiled_step_is_one_graph_and_learns_the_same(games_file, tmp_path, monkeypatch):
    graphs = []

    def backend(graph, _):  # Generating code would take half a minute.
        graphs.append(graph)
        return graph

    monkeypatch.setattr(torch, "compile", partial(torch.compile, backend=backend))
    common = [games_file, "--steps", 20, "--zones", 4, "--foresight", 0.7]
    assert train(*common, "--output", tmp_path / "plain.znn") == 0
    assert train(*common, "--output", tmp_path / "compiled.znn", "--compiled") == 0
    assert len(graphs) == 1
    assert (tmp_path / "compiled.znn").read_bytes() == (tmp_path / "plain.znn").read_bytes()


def test_a_step_that_cannot_be_compiled_is_explained(games_file, tmp_path, monkeypatch, capsys):
    def backend(*_):
        raise RuntimeError("no compiler")

    monkeypatch.setattr(torch, "compile", partial(torch.compile, backend=backend))
    assert train(games_file, "--output", tmp_path / "net.znn", "--steps", 1, "--compiled") == 1
    assert "leave out --compiled" in capsys.readouterr().err


def test_a_time_limit_ends_a_long_schedule(games_file, tmp_path):
    assert train(games_file, "--output", tmp_path / "net.znn", "--steps", 10**9, "--seconds", 0.2) == 0
    assert load_network(tmp_path / "net.znn").shape.width == 256


@pytest.mark.parametrize(("data", "reason"), [(FILE_HEADER, "no quiet position"), (b"text", "not a Zugwarp games")])
def test_useless_games_are_explained_and_write_nothing(tmp_path, capsys, data, reason):
    (tmp_path / "bad.zgames").write_bytes(data)
    assert train(tmp_path / "bad.zgames", "--output", tmp_path / "net.znn") == 1
    assert reason in capsys.readouterr().err
    assert not (tmp_path / "net.znn").exists()


def test_init_depends_on_its_seed_alone(tmp_path):
    trainer = Path(__file__).resolve().parents[2] / "src" / "trainer"
    subprocess.run([sys.executable, trainer, "init", "--output", tmp_path / "a.znn", "--seed", "5"], check=True)
    main(["init", "--output", str(tmp_path / "b.znn"), "--seed", "5"])
    main(["init", "--output", str(tmp_path / "c.znn"), "--seed", "6"])
    a, b, c = ((tmp_path / f"{name}.znn").read_bytes() for name in "abc")
    assert a == b != c


def test_generations_fill_their_time_and_spend_most_of_it_last():
    chance = random.Random(1)
    for _ in range(200):
        total, overhead = chance.uniform(200, 20000), chance.uniform(0, 6)
        remaining, wanted, lengths = total, 2.0, []
        while seconds := schedule.play_seconds(wanted, remaining, overhead):
            lengths.append(seconds * (1 + schedule.TRAINING_PER_PLAY) + overhead)
            remaining, wanted = remaining - lengths[-1], seconds * schedule.GROWTH
        assert remaining == pytest.approx(0, abs=1e-6)
        assert sum(lengths[-3:]) > total / 2
