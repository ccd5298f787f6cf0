"""The command line."""

import math
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from .files import Outputs, TrainerError, holds_something, locked
from .network import load_network, random_network, save_network
from .selfplay.history import BEST_FILES
from .shape import BUCKET_COUNTS, HIDDEN_COUNTS, WIDTHS, ZONE_COUNTS, Shape

PUPIL = Shape(width=1024, buckets=8, zones=16, hidden=16)


def count(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError(f"{text} is not 1 or more")
    return int(text)


def amount(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ArgumentTypeError(f"{text} is not a number above 0")
    return float(text)


def share(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise ArgumentTypeError(f"{text} is not between 0 and 1")
    return float(text)


def seed(text: str) -> int:
    if not 0 <= int(text) < 2**32:
        raise ArgumentTypeError(f"{text} is not between 0 and {2**32 - 1}")
    return int(text)


def network_path(text: str) -> Path:
    """Insisting on the suffix keeps a slip of the hand from overwriting games."""
    path = Path(text)
    if path.suffix != ".znn":
        raise ArgumentTypeError(f"{text} does not end in .znn")
    if not path.parent.is_dir():
        raise ArgumentTypeError(f"there is no folder {path.parent}")
    return path


def add_output(parser: ArgumentParser, has_checkpoint: bool) -> None:
    beside = "; its checkpoint goes beside it as .pt" if has_checkpoint else ""
    parser.add_argument("--output", type=network_path, required=True, help=f"the .znn to write{beside}")
    parser.add_argument("--overwrite", action="store_true", help="replace what is there, once the run has succeeded")


def add_shape(parser: ArgumentParser, default: Shape) -> None:
    add = parser.add_argument
    add("--width", type=int, choices=WIDTHS, metavar="N", help=f"a multiple of 256 ({default.width}, or the start's)")
    add("--buckets", type=int, choices=BUCKET_COUNTS, help=f"sets of later layers ({default.buckets}, or the start's)")
    add("--zones", type=int, choices=ZONE_COUNTS, help=f"first layers, by the king ({default.zones}, or the start's)")
    add("--hidden", type=int, choices=HIDDEN_COUNTS, help=f"hidden neurons ({default.hidden}, or the start's)")
    add("--seed", type=seed, default=1, help="for everything random (%(default)s)")
    parser.set_defaults(default_shape=default)


def add_optimiser(parser: ArgumentParser, shape: Shape, batch: int, learning_rate: float) -> None:
    add = parser.add_argument
    add("--start", type=Path, metavar="FILE", help="a checkpoint or network to go on from (random weights)")
    add_shape(parser, shape)
    add("--batch", type=count, default=batch, help="positions a step (%(default)s)")
    add("--learning-rate", type=amount, default=learning_rate, help="at the schedule's peak (%(default)s)")
    add("--train-on", choices=("cuda", "cpu"), help="PyTorch's device (cuda if there is one)")
    add("--eager", action="store_true", help="do not capture the step as a CUDA graph")


def add_recipe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_optimiser(parser, Shape(), 16384, 1e-3)
    add("--result-weight", type=share, default=0.25, help="the game result's share of the target (%(default)s)")
    add("--foresight", type=share, default=0.0, help="the later plies' share of a score (%(default)s)")
    add("--compiled", action="store_true", help="fuse the step with torch.compile: slower to start, then faster")


def add_engine(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--zugwarp", default="build/zugwarp", metavar="PROGRAM", help="the engine (%(default)s)")
    add("--device", help="the engine's OpenCL device (its own choice)")


def add_distil(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--teacher", type=Path, required=True, metavar="FILE", help="a large network of Stockfish 17")
    add("--minutes", type=amount, required=True, help="of training, without the start")
    add_output(parser, has_checkpoint=True)
    add("--resume", action="store_true", help="go on with the schedule where the output's checkpoint stopped")
    add_engine(parser)
    add("--book", type=Path, metavar="FILE", help="openings for the games that positions come from (random plies)")
    add("--player", type=Path, metavar="FILE", help="the network that plays those games (the built-in one)")
    add("--nodes", type=count, default=120, help="a move in those games (%(default)s)")
    add("--percentage", type=count, default=100, help="of the most relevant positions, to take (%(default)s)")
    add_optimiser(parser, PUPIL, 65536, 4e-3)


def add_train(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("games", type=Path, nargs="+", help="files from zugwarp selfplay")
    add_output(parser, has_checkpoint=True)
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--epochs", type=amount, default=25, help="passes over the positions (%(default)s)")
    length.add_argument("--steps", type=count, help="optimiser steps")
    add("--seconds", type=amount, default=math.inf, help="hurry the schedule to end within this time")
    add_recipe(parser)


def add_blend(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("start", type=Path, help="a checkpoint or network")
    add("trained", type=Path, help="one that was trained on from it, at the same width")
    add_output(parser, has_checkpoint=False)
    add("--share", type=share, default=0.5, help="the trained one's share of each weight (%(default)s)")


def add_generations(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, help="for games, networks and records; an earlier run's folder is continued")
    add("--minutes", type=amount, required=True, help="the run ends within this time")
    add("--generations", type=count, help="stop after this many, even if there is time left")
    add_engine(parser)
    add("--nodes", type=count, default=2000, help="a move in self-play, after the early generations (%(default)s)")
    add("--first-play", type=amount, metavar="SECONDS", help="self-play in this run's first generation")
    add("--window", type=count, default=150_000_000, help="positions that are enough to train on (%(default)s)")
    add("--share", type=share, default=1.0, help="of a candidate's weights; the best's have the rest (%(default)s)")
    add("--pairs", type=count, help="of games in a match (2000 when training on cuda, else 50)")
    add("--match-nodes", type=count, default=500, help="a move in a match (%(default)s)")
    add_recipe(parser)


def parse(arguments: Sequence[str] | None) -> Namespace:
    parser = ArgumentParser(prog="trainer", description="Trains Zugwarp's network. Defaults are in brackets.")
    commands = parser.add_subparsers(dest="command", required=True)
    init = commands.add_parser("init", help="write a random network")
    add_output(init, has_checkpoint=False)
    add_shape(init, Shape())
    add_distil(commands.add_parser("distil", help="train a network on a teacher's scores of fresh positions"))
    add_train(commands.add_parser("train", help="train a network on games files"))
    add_blend(commands.add_parser("blend", help="average a network with its start, to keep what both have learnt"))
    add_generations(commands.add_parser("generations", help="play, train and keep the winner, again and again"))
    outcomes = commands.add_parser("outcomes", help="fit the chances of a win, a draw and a loss to the scores")
    outcomes.add_argument("games", type=Path, nargs="+", help="files from zugwarp selfplay")
    options = parser.parse_args(arguments)
    if "default_shape" in options:
        defaults = asdict(options.default_shape)
        options.sizes = {name: size for name in defaults if (size := getattr(options, name)) is not None}
        goes_on = "folder" in options and any((options.folder / name).exists() for name in BEST_FILES)
        if not getattr(options, "start", None) and not goes_on:
            options.sizes = defaults | options.sizes
    return options


def claim_outputs(options: Namespace) -> Outputs:
    targets = [options.output]
    if options.command in ("train", "distil"):
        targets.append(options.output.with_suffix(".pt"))
    if getattr(options, "resume", False) and not options.overwrite and holds_something(options.output):
        load_network(options.output)  # refuses a file of another kind
    inputs = [getattr(options, name, None) for name in ("start", "trained", "teacher", "book", "player")]
    return Outputs(targets, inputs + getattr(options, "games", []), options.overwrite, getattr(options, "resume", None))


def run_writer(options: Namespace, outputs: Outputs) -> None:
    if options.command == "init":
        save_network(random_network(Shape(**options.sizes), options.seed), outputs.paths[0])
        outputs.finish()
    else:
        from . import commands

        runs = {"train": commands.run_train, "distil": commands.run_distil, "blend": commands.run_blend}
        runs[options.command](options, outputs)


def run(options: Namespace) -> None:
    """PyTorch takes seconds to import, so that comes after the checks, and counts against a run's minutes."""
    started = time.monotonic()
    if "output" in options:
        with locked(options.output):
            run_writer(options, claim_outputs(options))
        return
    from . import commands

    if options.command == "outcomes":
        commands.run_outcomes(options)
    else:
        with locked(options.folder / "generations.jsonl"):
            commands.run_generations(options, started)


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        run(parse(arguments))
    except (TrainerError, OSError, ModuleNotFoundError) as error:
        print(f"trainer: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("trainer: interrupted; the files written so far are whole", file=sys.stderr)
        return 130
    return 0
