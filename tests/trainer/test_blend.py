"""`trainer blend`."""

import numpy as np
import pytest

from trainer.cli import main
from trainer.network import load_network, random_network, save_network
from trainer.shape import Shape


def blend(folder, start, trained, *flags):
    paths = [folder / f"{name}.znn" for name in ("start", "trained", "blend")]
    save_network(start, paths[0])
    save_network(trained, paths[1])
    return main(["blend", str(paths[0]), str(paths[1]), "--output", str(paths[2]), *flags])


@pytest.mark.parametrize("share", [0, 0.25, 1])
@pytest.mark.parametrize(("buckets", "zones"), [(1, 1), (8, 1), (8, 4)])
def test_each_weight_lies_that_share_of_the_way(tmp_path, share, buckets, zones):
    start, trained = random_network(Shape(256, buckets, zones), 1), random_network(Shape(256, 8, 4), 2)
    chance = np.random.default_rng(3)
    for network in (start, trained):  # Or all zones would be alike.
        network["feature_weights"][:] = chance.integers(-200, 200, network["feature_weights"].shape)
        network["output_biases"][:] = chance.integers(-9000, 9000, network["output_biases"].shape)
    assert blend(tmp_path, start, trained, "--share", str(share)) == 0

    blended = load_network(tmp_path / "blend.znn")
    for name in ("feature_weights", "feature_biases", "output_weights", "output_biases"):
        first, second = start[name], trained[name]
        wanted = (1 - share) * np.concatenate([first] * (len(second) // len(first))) + share * second
        assert np.abs(blended[name] - wanted).max() <= 0.5


@pytest.mark.parametrize(
    ("start", "reason"),
    [(random_network(Shape(512), 1), "width 512 and 256"), (random_network(Shape(zones=4), 1), "zones cannot shrink")],
)
def test_a_network_that_cannot_be_the_start_is_refused(tmp_path, capsys, start, reason):
    assert blend(tmp_path, start, random_network(Shape(), 2)) == 1
    assert reason in capsys.readouterr().err
    assert not (tmp_path / "blend.znn").exists()
