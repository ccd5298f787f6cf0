"""The commands that need PyTorch."""

import math
import shutil
import time
from argparse import Namespace
from dataclasses import fields
from pathlib import Path

import torch

from .engine import Engine, OutOfTimeError
from .files import TrainerError
from .games import read_games
from .generations import Generations, Settings
from .history import History
from .model import blend, load_model, quantise, save_checkpoint, starting_model
from .network import save_network
from .positions import decode, join
from .training import Progress, Recipe, choose_device, train

REPORTS = 10
EXIT_SECONDS = 2.0  # Python's start and PyTorch's exit, which the clock does not see


def run_train(options: Namespace) -> None:
    device = _prepare(options)
    checkpoint = options.output.with_suffix(".pt")
    model = starting_model(options.start, options.width, options.buckets, options.zones, options.seed).to(device)

    started = time.monotonic()
    data = join([decode(read_games(path), device, options.foresight) for path in options.games])
    print(
        f"{len(data.training):,} training and {len(data.validation):,} validation positions"
        f" on {device} in {time.monotonic() - started:.1f} s",
        flush=True,
    )

    def report(progress: Progress) -> None:
        save_network(quantise(model), options.output)
        save_checkpoint(model, checkpoint)
        validation = "none" if progress.validation_loss is None else f"{progress.validation_loss:.6f}"
        print(
            f"step {progress.steps:,}: loss {progress.training_loss:.6f}, validation {validation},"
            f" {progress.positions_per_second:,.0f} positions a second, {progress.seconds:.1f} s",
            flush=True,
        )

    steps = options.steps or math.ceil(options.epochs * len(data.training) / options.batch)
    recipe = Recipe(
        steps,
        options.seconds,
        options.batch,
        options.learning_rate,
        options.result_weight,
        options.eager,
        options.compiled,
    )
    train(model, data, recipe, REPORTS, report)
    print(f"wrote {options.output} and {checkpoint}")


def run_blend(options: Namespace) -> None:
    save_network(quantise(blend(load_model(options.start), load_model(options.trained), options.share)), options.output)


def run_generations(options: Namespace, started: float) -> None:
    device = _prepare(options)
    program = shutil.which(options.zugwarp)
    if program is None:
        raise TrainerError(f"cannot find the program {options.zugwarp}: build it, or name it with --zugwarp")
    engine = Engine(Path(program).absolute(), options.device, started + 60 * options.minutes - EXIT_SECONDS)
    options.pairs = options.pairs or (2000 if device.type == "cuda" else 50)
    settings = Settings(**{field.name: getattr(options, field.name) for field in fields(Settings)})
    history = History(options.folder)
    try:
        Generations(history, engine, device, settings).run(
            lambda record: print(record, flush=True), options.generations
        )
    except OutOfTimeError as error:
        print(f"{error}; the next run in this folder uses that generation's games")
    print(f"the best network is {history.best_network}")


def _prepare(options: Namespace) -> torch.device:
    torch.manual_seed(options.seed)
    return choose_device(options.train_on)
