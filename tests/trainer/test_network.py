"""The network's file and arithmetic, and the floating-point model that must mirror them."""

import struct
import zlib

import chess
import numpy as np
import pytest
import torch
from reference_games import DATA, codes, random_game
from reference_network import scores, varied, with_big_weights

from trainer.files import TrainerError
from trainer.models.model import dequantise, grow, load_model, quantise, save_checkpoint
from trainer.models.shallow import ClippedSquare
from trainer.network import encode_network, load_network, parse_network, random_network, rounded_network
from trainer.shape import Shape, zone_of


@pytest.fixture(scope="module")
def boards():
    return [ply.board for seed in range(4) for ply in random_game(seed, 300).plies[::5]]


def blank(zones=1):
    return rounded_network(Shape(zones=zones), {})


def test_a_score_worked_out_by_hand():
    # White's king on e1 mirrors its view: the knight on b3 is seen on g3. Black sees it as the enemy's, on b6.
    network = blank()
    network["feature_weights"][0, 128 + chess.G3, 0] = 200
    network["feature_weights"][0, 128 + 64 + chess.B6, 1] = 300
    network["output_weights"][0, 0, 0], network["output_weights"][0, 1, 1] = 10, -20
    network["output_biases"][0] = 5000
    assert 200**2 * 10 - 255**2 * 20 + 5000 == -86 * 10404 - 756
    assert scores(network, [chess.Board("k7/8/8/8/8/1N6/8/4K3 w")]).tolist() == [-86]


def test_each_square_of_the_king_is_in_its_zone():
    network = blank(zones=4)
    network["feature_weights"][:, 5 * 128 : 5 * 128 + 64, :4] = 255 * np.eye(4)[:, None]
    network["output_weights"][:, 0, :4] = [0, 4, 8, 12]
    boards = [chess.Board(None) for _ in chess.SQUARES]
    for square, board in enumerate(boards):
        board.set_piece_map({square: chess.Piece.from_symbol("K"), 63 - square: chess.Piece.from_symbol("k")})
    assert (scores(network, boards) / 25).tolist() == [0, 0, 1, 1, 1, 1, 0, 0] + [2] * 8 + [3] * 48


@pytest.mark.parametrize(
    ("weight", "score"), [(64, 20000), (-64, -20000), (127, int((512 * 255**2 * 127 - 2**32) / 10404))]
)
def test_large_sums_wrap_and_are_clamped(weight, score):
    network = blank()
    network["feature_biases"][:] = 255
    network["output_weights"][:] = weight
    assert scores(network, [chess.Board()]).tolist() == [score]


@pytest.mark.parametrize("hidden", [0, 16])
def test_scores_ignore_colour_and_mirroring(boards, hidden):
    network = varied(Shape(256, 8, 4, hidden), seed=1)
    expected = scores(network, boards).tolist()
    assert len(set(expected)) > 20
    assert scores(network, [board.mirror() for board in boards]).tolist() == expected
    assert scores(network, [board.transform(chess.flip_horizontal) for board in boards]).tolist() == expected


@pytest.mark.parametrize("shape", [(256, 8, 4), (512, 2, 1), (256, 1, 16), (256, 8, 4, 16)])
def test_the_model_scores_as_the_integers_do(boards, shape):
    network = varied(Shape(*shape), seed=2)
    relative = [codes(board if board.turn == chess.WHITE else board.mirror()) for board in boards]
    floats = 400 * dequantise(network)(torch.tensor(relative, dtype=torch.int8)).detach().numpy()
    assert np.abs(floats - scores(network, boards)).max() < 1.01


@pytest.mark.parametrize(("zones", "hidden"), [(1, 0), (4, 0), (4, 32)])
def test_a_network_survives_its_file_the_model_and_a_checkpoint(tmp_path, zones, hidden):
    data = encode_network(varied(Shape(512, 4, zones, hidden), seed=3))
    assert data[8] == 3
    save_checkpoint(dequantise(parse_network(data)), tmp_path / "model.pt")
    assert encode_network(quantise(load_model(tmp_path / "model.pt"))) == data


@pytest.mark.parametrize("zones", [1, 4])
def test_growing_keeps_every_score(boards, zones):
    small = varied(Shape(256, 2, zones), seed=4)
    large = quantise(grow(dequantise(small), Shape(512, 8, 8), seed=5))
    assert large.shape == Shape(512, 8, 8)
    assert scores(large, boards).tolist() == scores(small, boards).tolist()
    for name, shape in {"width": (256, 8, 8), "buckets": (512, 4, 8), "zones": (512, 8, 1)}.items():
        with pytest.raises(TrainerError, match=f"{name} cannot shrink"):
            grow(dequantise(large), Shape(*shape), seed=5)
    with pytest.raises(TrainerError, match="without hidden layers"):
        grow(dequantise(large), Shape(512, 8, 8, 16), seed=5)


def test_clipping_makes_the_folded_output_fit_a_byte():
    model = dequantise(random_network(Shape(zones=4), seed=6))
    with torch.no_grad():
        for weights in model.parameters():
            weights.normal_(0, 3, generator=torch.Generator().manual_seed(1))
    model.clip()
    assert float(model.real_weights()["output_weights"].detach().abs().max()) * 64 == pytest.approx(127)
    assert parse_network(encode_network(quantise(model)))["feature_weights"].max() == 506


def test_bad_networks_are_refused_with_the_reason():
    network = random_network(Shape(buckets=1), seed=7)
    good = encode_network(network)
    overflowing = blank()
    overflowing["feature_biases"][:] = -32768
    cases = {
        "not a Zugwarp": b"P" + good[1:],
        "version 4": good[:8] + struct.pack("<I", 4) + good[12:],
        "and 2 zones": good[:8] + struct.pack("<IIII", 2, 256, 1, 2) + good[20:],
        "bad shape": good[:12] + struct.pack("<I", 100) + good[16:],
        "wrong length": good[:-1],
        "checksum": good[:-4] + struct.pack("<I", zlib.crc32(good[:-4]) ^ 1),
        "beyond 990": encode_network(overflowing),
    }
    for reason, data in cases.items():
        with pytest.raises(TrainerError, match=reason):
            parse_network(data)


def test_bad_checkpoints_are_refused_with_the_reason(tmp_path):
    path = tmp_path / "model.pt"
    whole = (DATA / "v1.pt").read_bytes()
    for data in (b"", b"some text", whole[: len(whole) // 2]):
        path.write_bytes(data)
        with pytest.raises(TrainerError, match="neither"):
            load_model(path)
    torch.save({"version": 4}, path)
    with pytest.raises(TrainerError, match="version 4"):
        load_model(path)


def test_version_1_still_opens():
    """The network counts material; every weight of the checkpoint is one half."""
    boards = [chess.Board(), chess.Board("4k3/8/8/8/8/8/8/R3K3 w"), chess.Board("4k3/8/8/8/8/8/8/R3K3 b")]
    level, ahead, behind = scores(load_network(DATA / "v1.znn"), boards)
    assert level == 0
    assert ahead == -behind == pytest.approx(500, abs=25)
    assert (quantise(load_model(DATA / "v1.pt"))["output_weights"] == 64).all()


def test_version_2_still_opens():
    """In both files each zone's weights are one more than the last's: in the network, only those of our queen."""
    assert load_network(DATA / "v2.znn")["feature_weights"][:, 4 * 128, 0].tolist() == [18, 19, 20, 21]
    assert quantise(load_model(DATA / "v2.pt"))["feature_weights"][:, 0, 0].tolist() == [0, 1, 2, 3]


def test_version_3_still_opens():
    """Both files hold the same deep network."""
    boards = [chess.Board(), chess.Board("8/2k5/q7/8/3K4/8/1P4N1/8 b")]
    assert scores(load_network(DATA / "v3.znn"), boards).tolist() == [283, 204]
    assert encode_network(quantise(load_model(DATA / "v3.pt"))) == (DATA / "v3.znn").read_bytes()


@pytest.mark.parametrize("zones", [1, 4, 8, 16])
def test_every_zone_has_a_square(zones):
    assert {zone_of(zones, king) for king in range(64)} == set(range(zones))


def test_clipping_keeps_a_deep_model_equal_to_its_file(boards):
    model = dequantise(with_big_weights(varied(Shape(256, 2, 1, 16), seed=6))).double()
    with torch.no_grad():
        for weights in model.parameters():
            weights.mul_(3)
    model.clip()
    relative = torch.tensor([codes(board) for board in boards], dtype=torch.int8)
    assert torch.equal(model(relative), dequantise(quantise(model)).double()(relative))


def test_the_activation_has_the_gradient_that_pytorch_derives():
    values = torch.randn(1000, generator=torch.Generator().manual_seed(1), requires_grad=True)
    weights = torch.linspace(-1, 1, len(values))
    (ours,) = torch.autograd.grad(ClippedSquare.apply(values), values, weights)
    (derived,) = torch.autograd.grad(values.clamp(0, 1).square(), values, weights)
    assert torch.allclose(ours, derived)
    assert 0 < ours.count_nonzero() < len(values)
