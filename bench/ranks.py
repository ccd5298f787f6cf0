#!/usr/bin/env python3
"""Analyses a file with one process and with the ranks of an MPI job, each on a core of its own.

It gives their times from start to end, and the processor time that rank 0 spends on handing out and collecting.
"""

import argparse
import contextlib
import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from arguments import count_argument, print_result, script_parser, whole_argument

Figures = dict[str, Any]


def note_thread_times(process_file: Path, seconds: dict[Path, float]) -> None:
    """Rank 0's threads for messages are called "ranks". A thread's figure goes with it, so this is asked often."""
    with contextlib.suppress(OSError, ValueError):
        for thread in Path(f"/proc/{int(process_file.read_text())}/task").iterdir():
            if (thread / "comm").read_text() == "ranks\n":
                seconds[thread] = int((thread / "schedstat").read_text().split()[0]) / 1e9


def run(arguments: argparse.Namespace, ranks: int) -> tuple[Figures, bytes]:
    """The program's JSON with the times, and its output."""
    cores = sorted(os.sched_getaffinity(0))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        analyse = [*arguments.engine, "analyse", str(arguments.file), "--device", "cpu", "--json"]
        analyse += ["--nodes", str(arguments.nodes), "--recheck", str(arguments.recheck)]
        analyse += ["--output", str(folder / "out.jsonl")]
        command = list(arguments.launcher) if ranks > 1 else []
        for rank in range(ranks):
            command += [":", "-n", "1"] if rank > 0 else ["-n", "1"] if ranks > 1 else []
            command += ["sh", "-c", 'echo $$ > "$0"; exec "$@"', str(folder / str(rank))]
            command += ["taskset", "-c", str(cores[rank % len(cores)]), *analyse]

        threads: dict[Path, float] = {}
        environment = os.environ | {"POCL_MAX_PTHREAD_COUNT": "1"}
        start = time.perf_counter()
        with (folder / "totals").open("w") as totals:
            job = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=totals, env=environment)
            while job.poll() is None:
                note_thread_times(folder / "0", threads)
                time.sleep(0.02)
        times = {"wall_seconds": time.perf_counter() - start, "message_seconds": sum(threads.values())}
        if job.returncode != 0:
            sys.exit(f"the analysis ended with status {job.returncode}")
        return json.loads((folder / "totals").read_text()) | times, (folder / "out.jsonl").read_bytes()


def measure(arguments: argparse.Namespace) -> Figures:
    alone: list[Figures] = []
    shared: list[Figures] = []
    outputs = set()
    for _ in range(arguments.runs):
        for ranks, runs in (1, alone), (arguments.ranks, shared):
            figures, output = run(arguments, ranks)
            runs.append(figures)
            outputs.add(output)
    if len(outputs) != 1:
        sys.exit("the outputs differ")
    handed_out = [sum(device["positions"] for device in job["devices"] if device["rank"] != 0) for job in shared]
    if 0 in handed_out:
        sys.exit("rank 0 handed out nothing: take a longer file")
    return {
        "positions": alone[0]["positions"],
        "handed_out": statistics.median_low(handed_out),
        "seconds_alone": statistics.median(job["wall_seconds"] for job in alone),
        "seconds_shared": statistics.median(job["wall_seconds"] for job in shared),
        "microseconds_per_position": statistics.median(
            1e6 * job["message_seconds"] / count for job, count in zip(shared, handed_out, strict=True)
        ),
        "share_of_a_core": statistics.median(job["message_seconds"] / job["seconds"] for job in shared),
    }


def print_text(result: Figures) -> None:
    alone, shared = result["seconds_alone"], result["seconds_shared"]
    print(f"{result['positions']} positions: {alone:.2f} s alone, {shared:.2f} s shared ({shared / alone:.1%})")
    print(
        f"Rank 0 handed out {result['handed_out']}, for {result['microseconds_per_position']:.1f} µs each"
        f" ({result['share_of_a_core']:.1%} of a core)"
    )


def main() -> None:
    parser = script_parser(__doc__)
    add = parser.add_argument
    add("file", type=Path, help="games or positions")
    add("--nodes", type=count_argument, default=10_000, help="default: 10000")
    add("--recheck", type=whole_argument, default=8, help="default: 8")
    add("--ranks", type=count_argument, default=2, help="default: 2")
    add("--runs", type=count_argument, default=3, help="of each kind, for the medians (default: 3)")
    add("--launcher", type=shlex.split, default=["mpirun"], metavar="COMMAND", help="default: mpirun")
    arguments = parser.parse_args()
    if arguments.ranks < 2:
        parser.error("--ranks must be at least 2")
    print_result(measure(arguments), print_text, as_json=arguments.json)


if __name__ == "__main__":
    main()
