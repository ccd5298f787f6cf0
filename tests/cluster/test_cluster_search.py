"""One search on all ranks."""

import json
from pathlib import Path

import chess

NETWORK = f"--network={Path(__file__).resolve().parents[1] / 'data' / 'v1.znn'}"


def ask(job, commands, prefix):
    job.stdin.write(commands + "\n")
    job.stdin.flush()
    lines = []
    while not (lines and lines[-1].startswith(prefix)):
        lines.append(job.stdout.readline())
        assert lines[-1], lines
    return lines


def test_each_rank_searches_its_share_of_one_position(mpirun, zugwarp):
    result = mpirun(*[[zugwarp, "analyse", "--nodes=30000", "--json"]] * 3)
    assert result.returncode == 0, result.stderr
    report = json.loads(result.stdout)
    assert [(device["rank"], device["nodes"]) for device in report["devices"]] == [(0, 10000), (1, 10000), (2, 10000)]
    assert report["nodes"] == 30000


def test_a_rank_with_another_network_is_left_out(mpirun, zugwarp):
    command = [zugwarp, "analyse", "--nodes=20000", "--json"]
    result = mpirun(command, [*command, NETWORK])
    assert "is left out: it has another network" in result.stderr
    assert [device["nodes"] for device in json.loads(result.stdout)["devices"]] == [20000]


def test_ranks_play_a_game_under_rank_0s_options_and_go_on_when_a_device_fails(start, zugwarp, tmp_path):
    faulty = ["env", f"LD_PRELOAD={zugwarp.with_name('libzugwarp_faults.so')}", f"ZUGWARP_FAULTS={tmp_path}", zugwarp]
    job = start([zugwarp], faulty)
    ask(job, "uci\nsetoption name MultiPV value 2\nisready", "readyok")
    board = chess.Board()
    for limit in ["depth 6", "movetime 100", "wtime 2000 btime 2000", "nodes 20000"]:
        moves = " ".join(move.uci() for move in board.move_stack)
        lines = ask(job, f"position startpos moves {moves}\ngo {limit}", "bestmove")
        assert " multipv 2 " in lines[-2]
        board.push_uci(lines[-1].split()[1])

    (tmp_path / "launch error").touch()
    lines = ask(job, "go nodes 20000", "bestmove") + ask(job, "isready", "readyok")
    assert " nodes 10000 " in [line for line in lines if " pv " in line][-1]
    assert any("rank 1 on " in line and "is left out" in line for line in lines)
    assert " nodes 20000 " in ask(job, "go nodes 20000", "bestmove")[-2]
    job.communicate("quit\n", timeout=120)
    assert job.returncode == 0
