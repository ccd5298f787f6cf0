"""Fixtures for jobs of several ranks. They run under the mpirun on the PATH, which is Open MPI's or MPICH's."""

import os
import random
import shutil
import subprocess

import chess
import chess.pgn
import pytest

# Open MPI's settings: more ranks than cores, as any user, and without a search for networks.
ENVIRONMENT = {
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_rmaps_base_oversubscribe": "1",
    "OMPI_MCA_hwloc_base_binding_policy": "none",
    "OMPI_MCA_pml": "ob1",
    "OMPI_MCA_btl": "self,vader",
    "OMPI_MCA_oob_tcp_if_include": "lo",
    "POCL_MAX_PTHREAD_COUNT": "1",
}


@pytest.fixture
def start(zugwarp, tmp_path):
    """Starts a job in the test's folder. Each argument is the command line of one rank."""
    if not shutil.which("mpirun") or not (zugwarp.parent / "libzugwarp_mpi.so").exists():
        pytest.skip("needs MPI")
    jobs = []

    def start_job(*ranks, **variables):
        command = ["mpirun"]
        for rank in ranks:
            command += [":", "-n", "1", *rank] if len(command) > 1 else ["-n", "1", *rank]
        # Jobs that start at once would race to make and remove Open MPI's folder.
        environment = os.environ | ENVIRONMENT | {"OMPI_MCA_orte_tmpdir_base": str(tmp_path)} | variables
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        jobs.append(subprocess.Popen(command, cwd=tmp_path, env=environment, text=True, **pipes))
        return jobs[-1]

    yield start_job
    for job in jobs:
        with job:
            job.terminate()


@pytest.fixture
def mpirun(start):
    def run_job(*ranks, text="", **variables):
        job = start(*ranks, **variables)
        output, errors = job.communicate(text, timeout=300)
        return subprocess.CompletedProcess(job.args, job.returncode, output, errors)

    return run_job


@pytest.fixture
def alone(tmp_path):
    """Runs a command without a launcher."""

    def run(command, **variables):
        options = {"input": "", "capture_output": True, "text": True, "timeout": 300}
        return subprocess.run(command, cwd=tmp_path, env=os.environ | variables, **options)

    return run


@pytest.fixture
def games(tmp_path):
    """Random games, which are full of blunders, and the cases that a rank must be told with care."""
    choose, texts = random.Random(1).choice, []
    for board in [chess.Board(), chess.Board.from_chess960_pos(17), chess.Board("8/3k4/8/8/8/2R5/3K2P1/8 b - - 90 70")]:
        while len(board.move_stack) < 24 and not board.is_game_over():
            board.push(choose(list(board.legal_moves)))
        texts.append(str(chess.pgn.Game.from_board(board)))
    texts += [
        "1. f3 e5 2. g4 Qh4# 0-1",
        "1. e4 Ke7 *",
        "1. e4 -- 2. e5 d5 3. exd6 *",
        "1. e4 e5 2. Qh5 Nf6 3. Qf3 Ng8 4. Qh5 Nf6 5. Qf3 Ng8 *",
    ]
    path = tmp_path / "games.pgn"
    path.write_text("\n\n".join(texts) + "\n")
    return path
