"""The commands that need PyTorch."""

import hashlib
import math
import time
from argparse import Namespace
from dataclasses import fields
from pathlib import Path

import torch

from .distil import BATCHES_IN_CHUNK, Plan, Tally, distil
from .files import Outputs, TrainerError
from .models.deep import DeepModel
from .models.model import blend, load_checkpoint, load_model, quantise, save_checkpoint, starting_model
from .network import save_network
from .samples import Census, sample_stream
from .selfplay.engine import Engine, OutOfTimeError, find_program
from .selfplay.games import read_games
from .selfplay.generations import Generations, Settings
from .selfplay.history import History
from .selfplay.outcomes import fit_outcomes
from .selfplay.positions import decode, join
from .selfplay.training import Progress, Recipe, train
from .stepper import choose_device, stop_requests
from .teacher import Teacher

REPORTS = 10
EXIT_SECONDS = 2.0  # Python's start and PyTorch's exit, which the clock does not see


def run_train(options: Namespace, outputs: Outputs) -> None:
    device = _prepare(options)
    network, checkpoint = outputs.paths
    model = starting_model(options.start, options.sizes, options.seed).to(device)

    started = time.monotonic()
    data = join([decode(read_games(path), device, options.foresight) for path in options.games])
    print(
        f"{len(data.training):,} training and {len(data.validation):,} validation positions"
        f" on {device} in {time.monotonic() - started:.1f} s",
        flush=True,
    )

    def report(progress: Progress) -> None:
        save_network(quantise(model), network)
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
    _finish(options, outputs)


def run_distil(options: Namespace, outputs: Outputs) -> None:
    device = _prepare(options)
    network, checkpoint = outputs.paths
    kept_settings = _settings(options)
    model, tally = _pupil(options, kept_settings, checkpoint, device)
    plan = Plan(60 * options.minutes, options.batch, options.learning_rate, options.eager)
    if tally.seconds >= plan.seconds:
        raise TrainerError(f"{checkpoint} has had its {options.minutes:g} minutes; for more, name it with --start")
    # A run that goes on must not meet the same games again.
    seed = options.seed + (tally.positions // options.batch << 32)
    settings = {name: getattr(options, name) for name in ("device", "book", "nodes", "percentage")}
    settings |= {"network": options.player, "seed": seed}
    command = [str(find_program(options.zugwarp)), "sample"]
    command += [f"--{name}={value}" for name, value in settings.items() if value is not None]

    def report(loss: float) -> None:
        save_network(quantise(model), network)
        notes = {"seconds": tally.seconds, "positions": tally.positions, "census": tally.census.registers.cpu()}
        save_checkpoint(model, checkpoint, settings=kept_settings, **notes)
        print(
            f"{tally.seconds:.0f} s: loss {loss:.6f}, {tally.positions:,} positions,"
            f" {tally.census.count():,} different, {tally.positions / tally.seconds:,.0f} a second",
            flush=True,
        )

    with sample_stream(command, BATCHES_IN_CHUNK * options.batch, device) as chunks:
        teacher = Teacher(options.teacher, device)
        with stop_requests() as is_stopped:
            distil(model, teacher, chunks, plan, tally, report, is_stopped)
    if tally.seconds < plan.seconds:
        print(f"stopped; {checkpoint} has the progress, so add --resume to go on")
    else:
        _finish(options, outputs)


def _settings(options: Namespace) -> dict[str, object]:
    """What a run must share with the one that it goes on from."""
    teacher = hashlib.sha256(options.teacher.read_bytes()).hexdigest()[:12]
    return {"teacher": teacher, "batch": options.batch, "learning rate": options.learning_rate, **options.sizes}


def _pupil(
    options: Namespace, settings: dict[str, object], checkpoint: Path, device: torch.device
) -> tuple[DeepModel, Tally]:
    if options.resume:
        model, notes = load_checkpoint(checkpoint)
        if "census" not in notes:
            raise TrainerError(f"{checkpoint} was not made by distil, so it can only be named with --start")
        for name, value in settings.items():
            if notes["settings"].get(name, value) != value:
                raise TrainerError(f"{checkpoint} was made with the {name} {notes['settings'][name]}, not {value}")
        tally = Tally(Census(device, notes["census"]), notes["seconds"], notes["positions"])
    else:
        model, tally = starting_model(options.start, options.sizes, options.seed), Tally(Census(device))
    if not isinstance(model, DeepModel):
        raise TrainerError("only a network with hidden layers can have a teacher")
    return model.to(device), tally


def run_outcomes(options: Namespace) -> None:
    data = join([decode(read_games(path), torch.device("cpu")) for path in options.games])
    fit = fit_outcomes(data.training)
    even_chances, spreads = (" ".join(f"{value:.0f}" for value in curve) for curve in (fit.even_chances, fit.spreads))
    print(f"even_chance {even_chances}, spread {spreads}, from {fit.positions:,} positions")


def run_blend(options: Namespace, outputs: Outputs) -> None:
    save_network(
        quantise(blend(load_model(options.start), load_model(options.trained), options.share)), outputs.paths[0]
    )
    outputs.finish()


def run_generations(options: Namespace, started: float) -> None:
    device = _prepare(options)
    engine = Engine(find_program(options.zugwarp), options.device, started + 60 * options.minutes - EXIT_SECONDS)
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


def _finish(options: Namespace, outputs: Outputs) -> None:
    outputs.finish()
    print(f"wrote {options.output} and {options.output.with_suffix('.pt')}")


def _prepare(options: Namespace) -> torch.device:
    torch.manual_seed(options.seed)
    return choose_device(options.train_on)
