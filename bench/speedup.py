#!/usr/bin/env python3
"""Measures a team's effective speed-up: the factor of extra time that one worker needs to choose as well."""

import argparse
import io
import random
import statistics
import sys
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import chess
import chess.pgn
from matplotlib.figure import Figure

from arguments import count_argument, print_result, script_parser, seconds_argument
from regret import Analyst, Row, equivalent_nodes
from whole_file import replace_text

SCREENING_NODES = (2000, 16000)
DECIDED_CENTIPAWNS = 200
OPENING_PLIES = 8
RESAMPLES = 200
SETS = ["tuning", "report"]


def positions_of(game: chess.pgn.Game) -> Iterator[chess.Board]:
    """The board after each move, without the moves that led to it."""
    board = game.board()
    for move in game.mainline_moves():
        board.push(move)
        yield board.copy(stack=False)


def candidates(path: Path, chosen_set: str) -> list[chess.Board]:
    """The positions of half the games, shuffled. A game's opening decides which set it belongs to."""
    boards: dict[str, chess.Board] = {}
    with path.open(encoding="utf-8-sig", errors="replace") as games:
        while game := chess.pgn.read_game(games):
            own = list(positions_of(game))
            opening = game.headers.get("FEN") or "".join(board.board_fen() for board in own[:OPENING_PLIES])
            if SETS[zlib.crc32(opening.encode()) % 2] == chosen_set:
                boards |= {board.epd(): board for board in own if not board.is_game_over()}
    return random.Random(1).sample(list(boards.values()), len(boards))


def hard_positions(analyst: Analyst, boards: Sequence[chess.Board], wanted: int) -> list[str]:
    """Undecided ones whose best move changes with time. They are screened with the colours swapped, so that the
    accidents of one worker's search do not decide which it is measured on."""
    hard: list[str] = []
    for start in range(0, len(boards), 4 * wanted):
        some = boards[start : start + 4 * wanted]
        quick, slow = (analyst.one_worker([board.mirror().fen() for board in some], nodes) for nodes in SCREENING_NODES)
        for board, first, later in zip(some, quick, slow, strict=True):
            if first["bestmove"] != later["bestmove"] and abs(later["score"].get("cp", 10_000)) < DECIDED_CENTIPAWNS:
                hard.append(board.fen())
        if len(hard) >= wanted:
            return hard[:wanted]
    raise ValueError(f"this set of the games has {len(hard)} hard positions, not {wanted}")


def speedup(curve: Mapping[int, Sequence[float]], regrets: Sequence[float], base_nodes: float) -> Row:
    """With the range of the middle 68% of resampled sets of positions."""

    def of_sample(sample: Sequence[int]) -> float | None:
        means = {nodes: statistics.fmean(own[index] for index in sample) for nodes, own in curve.items()}
        nodes = equivalent_nodes(means, statistics.fmean(regrets[index] for index in sample))
        return nodes and nodes / base_nodes

    everything, dice = range(len(regrets)), random.Random(1)
    resampled = sorted(filter(None, (of_sample(dice.choices(everything, k=len(regrets))) for _ in range(RESAMPLES))))
    factor = of_sample(everything) if len(resampled) > 0.9 * RESAMPLES else None
    low, high = (factor and resampled[int(share * len(resampled))] for share in (0.16, 0.84))
    return {"regret": statistics.fmean(regrets), "speedup": factor, "low": low, "high": high}


def measure(arguments: argparse.Namespace) -> Row:
    analyst = Analyst([*arguments.engine, "analyse", "--device", arguments.device], arguments.labels)
    fens = hard_positions(analyst, candidates(arguments.games, arguments.set), arguments.positions)

    def run_team(search: str, workers: int) -> list[Row]:
        limit = ["--time", str(arguments.time)] if arguments.time else ["--nodes", str(arguments.nodes * workers)]
        return analyst.run(fens, "--search", search, "--workers-per-position", str(workers), *limit)

    base_nodes = (
        statistics.fmean(row["nodes"] for row in run_team("AlphaBeta", 1)) if arguments.time else arguments.nodes
    )
    steps = [arguments.label_nodes >> shift for shift in range(6, 0, -1)]
    teams = [(search, workers) for search in arguments.search for workers in arguments.workers]
    runs = [analyst.one_worker(fens, nodes) for nodes in steps] + [run_team(*team) for team in teams]
    regrets = analyst.regrets(fens, runs, arguments.label_nodes)
    curve = dict(zip(steps, regrets, strict=False))
    return {
        "positions": len(fens),
        "worker_nodes": base_nodes,
        "one_worker": [{"nodes": nodes, "regret": statistics.fmean(own)} for nodes, own in curve.items()],
        "teams": [
            {"search": search, "workers": workers} | speedup(curve, own, base_nodes)
            for (search, workers), own in zip(teams, regrets[len(steps) :], strict=True)
        ],
    }


def print_table(result: Row) -> None:
    print(f"Points lost in 1,000 moves, on {result['positions']} positions")
    for step in result["one_worker"]:
        print(f"{1000 * step['regret']:6.2f}  one worker, {step['nodes']} nodes")
    for team in result["teams"]:
        factor = (
            "{speedup:.1f} ({low:.1f} to {high:.1f})".format(**team)
            if team["speedup"]
            else "unknown: too few positions"
        )
        print(f"{1000 * team['regret']:6.2f}  {team['search']}, {team['workers']} workers: speed-up {factor}")


def draw(teams: Sequence[Row]) -> str:
    """As SVG."""
    figure = Figure(figsize=(5.6, 3.6), layout="constrained")
    axes = figure.add_subplot(xlabel="Workers", ylabel="Effective speed-up", xscale="log", yscale="log")
    known = [team for team in teams if team["speedup"]]
    for search in dict.fromkeys(team["search"] for team in known):
        workers, factors, lows, highs = (
            [team[field] for team in known if team["search"] == search]
            for field in ("workers", "speedup", "low", "high")
        )
        (curve,) = axes.plot(workers, factors, label=search)
        axes.vlines(workers, lows, highs, color=curve.get_color())
        axes.legend()
    figure.savefig(svg := io.StringIO(), format="svg")
    return svg.getvalue()


def check_plot(arguments: argparse.Namespace) -> str | None:
    """Why the plot may not be written."""
    plot: Path = arguments.plot
    for source in filter(None, [arguments.games, arguments.labels]):
        if plot.resolve() == source.resolve() or (plot.exists() and source.exists() and plot.samefile(source)):
            return f"{plot} is an input, and will not be overwritten"
    if plot.is_file() and plot.stat().st_size > 0 and not arguments.overwrite:
        return f"{plot} is not empty: add --overwrite to replace it"
    return None


def main() -> None:
    parser = script_parser(__doc__)
    add = parser.add_argument
    add("games", type=Path, metavar="PGN", help="standard games, as from zugwarp arena --pgn")
    add("--device", default="auto")
    add("--set", choices=SETS, default="report", help="which half of the games to use (default: report)")
    add("--positions", type=count_argument, default=1000, metavar="N", help="default: 1000")
    add("--search", nargs="+", default=["AlphaBeta", "BestFirst"], metavar="NAME", help="default: both")
    add("--workers", nargs="+", type=count_argument, default=[8, 128], metavar="N", help="default: 8 128")
    limit = parser.add_mutually_exclusive_group().add_argument
    limit("--time", type=seconds_argument, metavar="SECONDS", help="for each position")
    limit("--nodes", type=count_argument, default=8000, metavar="N", help="for each worker (default: 8000)")
    add("--label-nodes", type=count_argument, default=2**22, metavar="N", help="to score a move (default: 4194304)")
    add("--labels", type=Path, metavar="FILE", help="keeps one worker's answers for later runs")
    add("--plot", type=Path, metavar="SVG")
    add("--overwrite", action="store_true", help="replace what the plot's file holds")
    arguments = parser.parse_args()
    if arguments.plot and (refusal := check_plot(arguments)):
        parser.error(refusal)
    if arguments.label_nodes < 64:
        parser.error("--label-nodes must be at least 64")

    try:
        result = measure(arguments)
        print_result(result, print_table, as_json=arguments.json)
        if arguments.plot:
            replace_text(arguments.plot, draw(result["teams"]))
    except (OSError, ValueError) as error:
        sys.exit(f"speedup: {error}")


if __name__ == "__main__":
    main()
