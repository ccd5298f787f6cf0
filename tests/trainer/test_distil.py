"""`trainer distil`, with a teacher that counts material, and the parts of its stream."""

import itertools
import re
import signal
import struct
import subprocess
import sys
from pathlib import Path

import chess
import numpy as np
import pytest
import torch
from reference_games import codes, material, random_game
from reference_network import scores

from trainer import teacher
from trainer.cli import main
from trainer.distil import Plan, Tally, distil
from trainer.models.men import men_of_boards, men_of_samples
from trainer.models.model import dequantise, load_checkpoint, quantise
from trainer.network import load_network, random_network
from trainer.samples import Census, Pool
from trainer.shape import Shape

PAWN_UNITS = 200


def block(numbers, zeros=0):
    """In LEB128."""
    data = bytearray()
    for number in map(int, numbers):
        while not -64 <= number < 64:
            data.append(number & 127 | 128)
            number >>= 7
        data.append(number & 127)
    return b"COMPRESSED_LEB128" + struct.pack("<I", len(data) + zeros) + data + bytes(zeros)


@pytest.fixture(scope="module")
def teacher_file(tmp_path_factory):
    """Its layers are all zero, so only what the men give directly counts."""
    planes = 16 * PAWN_UNITS * np.array([1, -1, 3, -3, 3, -3, 5, -5, 9, -9, 0])
    direct = np.broadcast_to(planes[:, None, None], (32, 11, 64, 8))
    path = tmp_path_factory.mktemp("teacher") / "material.nnue"
    header = struct.pack("<III4sI", 0x7AF32F20, 0x1C1020F2, 4, b"test", 0)
    blocks = block([], 3072) + block([], 32 * 704 * 3072) + block(direct.flat)
    path.write_bytes(header + blocks + bytes(8 * teacher.LATER_LAYERS.itemsize))
    return path


@pytest.fixture(scope="module")
def boards():
    return [ply.board for seed in range(1000, 1012) for ply in random_game(seed, 120).plies[::7]]


def men_of(boards):
    relative = [codes(board if board.turn == chess.WHITE else board.mirror()) for board in boards]
    return men_of_boards(torch.tensor(relative, dtype=torch.int8))


def arguments(zugwarp, teacher_file, output, minutes):
    flags = {"zugwarp": zugwarp, "teacher": teacher_file, "output": output, "minutes": minutes, "train-on": "cpu"}
    return ["distil", "--batch=32", "--width=256", "--zones=1", *(f"--{name}={value}" for name, value in flags.items())]


def test_numbers_of_every_length_are_read():
    numbers = [0, -1, 63, 64, -64, -65, 8191, 8192, -8193, 2**31 - 1, -(2**31), 5]
    data = b"?" + block(numbers) + b"?"
    values, end = teacher.read_block(data, 1, len(numbers))
    assert (values.tolist(), end) == (numbers, len(data) - 1)


def test_the_teacher_sees_the_men_from_the_side_to_move(teacher_file, boards):
    direct, deep = teacher.Teacher(teacher_file, torch.device("cpu")).parts(men_of(boards))
    assert (direct / PAWN_UNITS * 100).tolist() == pytest.approx([material(board) for board in boards])
    assert not deep.any()


def test_a_bad_teacher_is_refused_with_the_reason(zugwarp, teacher_file, tmp_path, capsys):
    good = teacher_file.read_bytes()
    cases = [
        ("empty.nnue", b"", "not a Stockfish network"),
        ("ours.nnue", b"ZUGWNNUE" + bytes(99), "not a Stockfish network"),
        ("small.nnue", good[:4] + b"\0" + good[5:99], "another format"),
        ("cut.nnue", good[:9999], "cut short"),
        ("longer.nnue", good + b"\0", "damaged"),
        ("nn-0123456789ab.nnue", good[:9999], "SHA-256"),
    ]
    for name, data, reason in cases:
        (tmp_path / name).write_bytes(data)
        assert main(arguments(zugwarp, tmp_path / name, tmp_path / "net.znn", 1)) == 1
        assert reason in capsys.readouterr().err
        assert not (tmp_path / "net.znn").exists()


def test_the_sampler_s_error_is_passed_on(zugwarp, teacher_file, tmp_path, capsys):
    assert main([*arguments(zugwarp, teacher_file, tmp_path / "net.znn", 1), "--book", str(tmp_path / "absent")]) == 1
    assert re.search("failed with status 2: .*absent", capsys.readouterr().err)


def test_a_pupil_learns_what_its_teacher_says(boards):
    torch.manual_seed(1)
    worths = torch.tensor([0, 0, 1, -1, 3, -3, 3, -3, 5, -5, 9, -9, 0, 0]) / 4
    men = men_of([ply.board for seed in range(30) for ply in random_game(seed, 120).plies])
    # Men are left out at random, or the pupil would learn these few positions by heart.
    drawn = (men[torch.randint(len(men), (256,))] for _ in itertools.count())
    chunks = (each * ((torch.rand(each.shape) < 0.75) | (each >> 7 == chess.KING)) for each in drawn)
    model, tally, losses = dequantise(random_network(Shape(hidden=16), 1)), Tally(Census(torch.device("cpu"))), []

    def material_teacher(men):
        return worths[(men >> 6).long()].sum(1)

    distil(
        model,
        material_teacher,
        chunks,
        Plan(200, 64, 0.02, True),
        tally,
        losses.append,
        lambda: tally.positions > 9000,
    )
    assert np.corrcoef(scores(quantise(model), boards), [material(board) for board in boards])[0, 1] > 0.7


def test_a_run_goes_on_after_a_stop(zugwarp, teacher_file, tmp_path, capsys):
    output, trainer = tmp_path / "net.znn", Path(__file__).resolve().parents[2] / "src/trainer"
    command = [sys.executable, trainer, *arguments(zugwarp, teacher_file, output, 0.5)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as run:
        run.stdout.readline()
        run.send_signal(signal.SIGTERM)
        assert "add --resume" in run.stdout.read()
    assert run.returncode == 0
    first = load_checkpoint(output.with_suffix(".pt"))[1]

    seconds = first["seconds"] + 1
    assert main([*command[2:], "--resume", "--batch=64"]) == 1
    assert "made with the batch 32, not 64" in capsys.readouterr().err
    assert main([*arguments(zugwarp, teacher_file, output, seconds / 60), "--resume"]) == 0
    second = load_checkpoint(output.with_suffix(".pt"))[1]
    assert second["seconds"] >= seconds
    assert Census(torch.device("cpu"), second["census"]).count() > 0.9 * second["positions"]
    assert second["positions"] > first["positions"]
    assert load_network(output).shape == Shape(hidden=16)


def test_samples_are_legal_positions_without_a_check_from_all_stages(zugwarp):
    count = 300_000  # The games differ from run to run, and endings are rare: this has 80 or more of each size.
    data = subprocess.run(
        [zugwarp, "sample", f"--positions={count}", "--nodes=30"], capture_output=True, check=True
    ).stdout
    men = men_of_samples(torch.frombuffer(bytearray(data), dtype=torch.int16).view(count, 32))
    for slots in men[::300].tolist():
        board = chess.Board(None)
        board.set_piece_map({man & 63: chess.Piece(man >> 7, not man & 64) for man in slots if man})
        assert board.is_valid(), board.fen()
        assert not board.is_check()
        assert (slots[0] & 63, slots[16] & 63) == (board.king(chess.WHITE), board.king(chess.BLACK))
    assert set((men != 0).sum(1).tolist()) >= set(range(5, 33))


def test_the_pool_mixes_chunks_and_gives_each_position_once():
    torch.manual_seed(1)
    chunks = torch.arange(200 * 64).view(200, 64, 1)
    pool = Pool(chunks[:8])
    mixed = torch.stack([pool.exchange(chunk) for chunk in chunks[8:]])
    assert len(mixed.unique()) == mixed.numel()
    assert len((mixed[-1] // 64).unique()) > 8


@pytest.mark.parametrize("count", [1000, 400_000])
def test_the_census_ignores_repeats_and_the_order_of_slots(count):
    men = torch.randint(128, 896, (count, 32), dtype=torch.int16, generator=torch.Generator().manual_seed(1))
    census = Census(torch.device("cpu"))
    census.add(men)
    census.add(men.flip(1))
    assert census.count() == pytest.approx(count, rel=0.02)
