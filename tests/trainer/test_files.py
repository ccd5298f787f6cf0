"""The trainer's commands against files that hold something."""

import os

import pytest
from reference_games import FILE_HEADER, encode_block, random_game

from trainer import commands
from trainer.cli import main
from trainer.files import TrainerError, locked
from trainer.network import load_network

PRECIOUS = b"precious"


@pytest.fixture
def command_lines(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "games").write_bytes(FILE_HEADER + encode_block([random_game(1, 40)]))
    assert main(["init", "--output", "start.znn"]) == 0
    lines = {"init": "", "blend": "start.znn start.znn", "train": "games --steps 2 --batch 8 --train-on cpu"}
    lines["distil"] = "--teacher absent --minutes 1"
    return {name: [name, *rest.split(), "--output", "net.znn"] for name, rest in lines.items()}


@pytest.mark.parametrize("name", ["init", "blend", "train", "distil"])
def test_a_file_that_holds_something_needs_the_flag(command_lines, tmp_path, capsys, name):
    for file in ["net.znn", "net.pt"][: 2 if name in ("train", "distil") else 1]:
        (tmp_path / file).write_bytes(PRECIOUS)
        assert main(command_lines[name]) == 1
        message = capsys.readouterr().err
        assert f"{file} holds something: give --overwrite" in message
        assert ("--resume" in message) == (name == "distil")
        assert (tmp_path / file).read_bytes() == PRECIOUS
        (tmp_path / file).write_bytes(b"")


@pytest.mark.parametrize("name", ["init", "blend", "train"])
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_overwriting_goes_through_links_and_keeps_the_mode(command_lines, tmp_path, name, link):
    real = tmp_path / "real"
    real.write_bytes(PRECIOUS)
    real.chmod(0o640)
    link("real", "net.znn")
    assert main([*command_lines[name], "--overwrite"]) == 0
    assert load_network(real).shape.width == 256
    assert real.samefile("net.znn")
    assert real.stat().st_mode & 0o777 == 0o640
    assert not list(tmp_path.glob("*-part"))


def test_the_old_content_survives_a_run_that_fails_after_saving(command_lines, tmp_path, monkeypatch):
    def train_and_fail(*arguments):
        real_train(*arguments)
        raise TrainerError("the card is gone")

    real_train = commands.train
    monkeypatch.setattr(commands, "train", train_and_fail)
    (tmp_path / "net.znn").write_bytes(PRECIOUS)
    assert main([*command_lines["train"], "--overwrite"]) == 1
    assert (tmp_path / "net.znn").read_bytes() == PRECIOUS
    assert load_network(tmp_path / "net.znn.zugwarp-part").shape.width == 256


def test_an_input_is_never_an_output(command_lines, tmp_path, capsys):
    (tmp_path / "net.znn").symlink_to("start.znn")
    assert main([*command_lines["train"], "--start", "start.znn", "--overwrite"]) == 1
    assert "is an input" in capsys.readouterr().err


def test_a_second_run_is_refused(command_lines, tmp_path, capsys):
    with locked(tmp_path / "net.znn"), locked(tmp_path / "run/generations.jsonl"):
        for line in (command_lines["init"], ["generations", "run", "--minutes", "1"]):
            assert main(line) == 1
            assert "in use by another run" in capsys.readouterr().err
    assert main(command_lines["init"]) == 0
