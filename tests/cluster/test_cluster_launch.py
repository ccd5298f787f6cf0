"""What a process does under a launcher: share a job, leave it to rank 0, or run on its own."""

import json
import shutil
import subprocess

import pytest

PERFT = ["perft", "1", "--json"]
RANK = "${OMPI_COMM_WORLD_RANK:-$PMI_RANK}"
TWO_RANKS = {"PMI_RANK": "0", "PMI_SIZE": "2"}
TWO_TASKS = {"SLURM_PROCID": "0", "SLURM_NTASKS": "2"}


def test_the_program_does_not_link_to_mpi(zugwarp):
    assert "libmpi" not in subprocess.check_output(["ldd", zugwarp], text=True)


def test_rank_0_alone_speaks_uci(zugwarp, mpirun):
    result = mpirun([zugwarp], [zugwarp], text="uci\nquit\n")
    assert (result.returncode, result.stdout.count("uciok")) == (0, 1)


def test_one_position_gets_one_answer(zugwarp, mpirun):
    result = mpirun(*[[zugwarp, "analyse", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "--depth", "4", "--json"]] * 2)
    assert (result.returncode, json.loads(result.stdout)["best_move"]) == (0, "a1a8")


@pytest.mark.parametrize(
    ("script", "answers", "remark"),
    [
        ('exec "$0" perft 1 --json', 1, "only the first of 2 runs it"),
        (f'exec "$0" perft $(({RANK} + 1)) --json', 2, "their commands differ"),
        ('"$0" perft 1 --json && "$0" perft 1 --json; exit', 4, "a script or another program has started it"),
        ('ZUGWARP_MPI=1 "$0" perft 1 --json; exit', 1, "only the first of 2 runs it"),
        ('exec "$0" devices --json', 2, ""),
        (f'exec "$0" analyse games.pgn --nodes 1 --recheck 0 --shard $(({RANK} + 1))/7 --json', 2, ""),
    ],
)
def test_tasks_are_one_job_only_if_they_are_one_command(zugwarp, mpirun, games, script, answers, remark):
    result = mpirun(*[["sh", "-c", script, zugwarp]] * 2)
    assert (result.returncode, result.stdout.splitlines().count("}")) == (0, answers)
    assert remark in result.stderr


@pytest.mark.parametrize(
    ("variables", "status", "message"),
    [
        (TWO_RANKS, 1, "2 ranks were started, but this build has no MPI"),
        (TWO_RANKS | {"ZUGWARP_MPI": "yes"}, 2, "ZUGWARP_MPI is 'yes'"),
        (TWO_RANKS | {"ZUGWARP_MPI": "0"}, 0, "analysed"),
        (TWO_RANKS | {"PMI_SIZE": "1"}, 0, "analysed"),
        (TWO_TASKS, 0, "analysed"),  # A batch script, or an array's.
        (TWO_TASKS | {"SLURM_STEP_NUM_TASKS": "2"}, 0, "each of the 2 tasks runs on its own, since srun"),
    ],
)
def test_only_several_ranks_need_the_module(zugwarp, alone, tmp_path, variables, status, message):
    program = shutil.copy(zugwarp, tmp_path)
    result = alone([program, "analyse", "startpos", "--nodes", "10", "--output", "out.csv"], **variables)
    assert (result.returncode, (tmp_path / "out.csv").exists()) == (status, status == 0)
    assert result.stderr.startswith(f"zugwarp: {message}")


def test_the_installed_program_finds_its_module(build, mpirun, tmp_path):
    subprocess.run(["cmake", "--install", build, "--component", "program", "--prefix", tmp_path / "first"], check=True)
    program = (tmp_path / "first").rename(tmp_path / "second") / "bin" / "zugwarp"
    assert json.loads(mpirun([program, *PERFT], [program, *PERFT]).stdout)["nodes"] == 20
