"""The loop that makes a network: play, train, match against the best so far, keep the winner."""

import copy
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch

from ..files import TrainerError
from ..models.model import Model, load_model, move_towards, quantise, save_checkpoint, starting_model
from ..network import save_network
from . import schedule
from .engine import Engine
from .games import read_games
from .history import History, Record
from .positions import Dataset, decode, join
from .training import Progress, Recipe, train

STALE_ELO = 300  # games by a network this far below the best teach more errors than they are worth
FIRST_OVERHEAD = 4.0  # seconds, until a generation has been timed
OVERHEAD_MARGIN = 1.5
SHORTEST_TRAINING = 1.5  # seconds
NOVICE_PLAY = 2.0  # seconds
EXPERT_PLAY = 0.3  # of the whole time: a trained network only loses by learning from a few games


@dataclass(frozen=True)
class Settings:
    start: Path | None
    sizes: dict[str, int]
    seed: int
    nodes: int
    first_play: float | None
    window: int
    pairs: int
    match_nodes: int
    batch: int
    learning_rate: float
    result_weight: float
    foresight: float
    share: float
    eager: bool
    compiled: bool


class Generations:
    def __init__(self, history: History, engine: Engine, device: torch.device, settings: Settings) -> None:
        self._history = history
        self._engine = engine
        self._device = device
        self._settings = settings
        self._best = self._open_folder().to(device)
        self._window: dict[int, Dataset] = {}  # by generation
        self._overhead = FIRST_OVERHEAD

    def run(self, report: Callable[[Record], None], most: int | None = None) -> None:
        """Until the engine's deadline, or for `most` generations of the wanted lengths if they fit before it."""
        wanted, finished = self._first_play(), 0
        while finished != most and (seconds := self._plan(wanted, fill=most is None)):
            report(self._generation(seconds))
            wanted, finished = seconds * schedule.GROWTH, finished + 1
        if finished == 0:
            raise TrainerError("there is too little time for a generation")

    def _open_folder(self) -> Model:
        history, settings = self._history, self._settings
        saved = next((path for path in (history.best_checkpoint, history.best_network) if path.exists()), None)
        if saved and settings.start:
            raise TrainerError(f"{history.folder} already has a network: leave out --start, or use a new folder")
        if history.records and not saved:
            raise TrainerError(f"{history.best_network} is missing")
        start = saved or settings.start
        self._lessons = 0
        if history.records:
            self._lessons = history.records[-1].lessons
        elif start and not history.network_file(0).exists():
            self._lessons = len(schedule.EARLY_NODES)
        model = starting_model(start, settings.sizes, settings.seed)
        if not start:
            save_network(quantise(model), history.network_file(0))  # marks a run that began from nothing
        if not history.best_network.exists():
            save_network(quantise(load_model(start) if start else model), history.best_network)
        save_checkpoint(model, history.best_checkpoint)
        return model

    def _first_play(self) -> float:
        if self._settings.first_play:
            return self._settings.first_play
        longest = EXPERT_PLAY * self._remaining()
        if self._history.records:
            return min(self._history.records[-1].play_seconds * schedule.GROWTH, longest)
        return longest if self._lessons else min(NOVICE_PLAY, longest)

    def _remaining(self) -> float:
        return self._engine.deadline - time.monotonic()

    def _plan(self, wanted: float, fill: bool) -> float | None:
        # The margin is set aside once: only the last generation can overrun.
        remaining = self._remaining() - (OVERHEAD_MARGIN - 1) * self._overhead
        if wanted <= 0:
            return None
        seconds = schedule.play_seconds(wanted, remaining, self._overhead)
        return seconds if fill or seconds is None else min(seconds, wanted)

    def _generation(self, play_seconds: float) -> Record:
        history, settings, started = self._history, self._settings, time.monotonic()
        number = len(history.records) + 1
        seed = settings.seed + (2 * number << 32)  # the match takes the next block, and so other openings
        nodes = schedule.nodes_per_move(self._lessons, settings.nodes)
        result_weight = schedule.result_weight(self._lessons, settings.result_weight)
        played = self._engine.selfplay(history.best_network, history.games_file(number), nodes, play_seconds, seed)

        candidate, candidate_file = copy.deepcopy(self._best), history.network_file(number)
        window, progress = self._train(candidate, self._newest_positions(number), play_seconds, result_weight)
        move_towards(candidate, self._best, 1 - settings.share)
        save_network(quantise(candidate), candidate_file)
        torch.cuda.empty_cache()  # the engine needs memory on the same card

        match = self._engine.match(
            candidate_file, history.best_network, settings.match_nodes, settings.pairs, seed + (1 << 32)
        )
        if kept := match["score"] > 0.5:
            self._best = candidate
            save_checkpoint(candidate, history.best_checkpoint)
            save_network(quantise(candidate), history.best_network)
            self._lessons += 1

        seconds = time.monotonic() - started
        self._overhead = seconds - play_seconds - progress.seconds
        record = Record(
            generation=number,
            lessons=self._lessons,
            nodes=nodes,
            play_seconds=play_seconds,
            games=played["games"],
            positions=played["positions"],
            window=window,
            result_weight=result_weight,
            steps=progress.steps,
            training_seconds=progress.seconds,
            positions_per_second=progress.positions_per_second,
            training_loss=progress.training_loss,
            validation_loss=progress.validation_loss,
            elo=match["elo"],
            elo_low=match["elo_low"],
            elo_high=match["elo_high"],
            kept=kept,
            seconds=seconds,
        )
        history.add(record)
        return record

    def _newest_positions(self, newest: int) -> Dataset:
        """Whole generations, back to where they are stale or fill the window. Each is decoded only once."""
        window: dict[int, Dataset] = {}
        for generation in range(newest, 0, -1):
            is_full = sum(len(data.training) for data in window.values()) >= self._settings.window
            if is_full or self._history.gain_since(generation) > STALE_ELO:
                break
            if generation in self._window:
                window[generation] = self._window[generation]
            elif (path := self._history.games_file(generation)).exists():
                window[generation] = decode(read_games(path), self._device, self._settings.foresight)
        self._window = window
        return join(list(window.values()))

    def _train(self, model: Model, data: Dataset, play_seconds: float, result_weight: float) -> tuple[int, Progress]:
        settings = self._settings
        if not data.training:
            raise TrainerError(f"no game ended in {play_seconds:.1f} s: raise --first-play or lower --nodes")
        samples = schedule.epochs(result_weight) * len(data.training)
        batch = schedule.batch_size(samples, settings.batch)
        wanted = max(play_seconds * schedule.TRAINING_PER_PLAY, SHORTEST_TRAINING)
        seconds = max(min(wanted, self._remaining() - self._overhead), wanted / 4)
        steps = math.ceil(samples / batch)
        recipe = Recipe(steps, seconds, batch, settings.learning_rate, result_weight, settings.eager, settings.compiled)
        return len(data.training), train(model, data, recipe)
