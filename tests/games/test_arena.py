"""`zugwarp arena` and `zugwarp tune` on a real device."""

import json
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import chess
import chess.pgn
import pytest

from trainer.network import random_network, save_network
from trainer.shape import Shape

ROOT = Path(__file__).resolve().parents[2]
NETWORK = ROOT / "tests" / "data" / "v1.znn"


@pytest.fixture
def run(zugwarp):
    def run_zugwarp(subcommand, *arguments):
        command = [zugwarp, subcommand, "--json", "--network", NETWORK, "--nodes", "60", *arguments]
        return subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=300)

    return run_zugwarp


def report(result):
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def read_pgn(path):
    with path.open() as file:
        games = list(iter(lambda: chess.pgn.read_game(file), None))
    assert not any(game.errors for game in games)
    return games


def test_equal_sides_score_exactly_half_and_their_games_are_legal(run, tmp_path):
    (match,) = report(run("arena", "--pairs", 10, "--pgn", tmp_path / "games.pgn"))["matches"]
    assert (match["score"], match["elo"], match["pentanomial"]) == (0.5, 0, [0, 0, 10, 0, 0])
    games = read_pgn(tmp_path / "games.pgn")
    lines = [tuple(game.mainline_moves()) for game in games]
    assert lines[::2] == lines[1::2]
    assert len(set(lines)) == 10
    for game in games:
        if game.headers["Termination"] == "normal":
            assert game.headers["Result"] == game.end().board().result(claim_draw=True)


def test_a_best_first_team_plays_legal_games_and_beats_one_worker_with_few_nodes(run, tmp_path):
    sides = ["--first", "search=BestFirst,workers=4,nodes=4000,network=", "--second", "network="]
    (match,) = report(run("arena", *sides, "--pairs", 3, "--pgn", tmp_path / "games.pgn"))["matches"]
    assert match["score"] > 0.5
    assert len(read_pgn(tmp_path / "games.pgn")) == 6


def test_different_networks_meet_in_the_same_openings(run, tmp_path):
    save_network(random_network(Shape(), seed=1), tmp_path / "random.znn")
    arguments = ["--second", f"network={tmp_path / 'random.znn'}", "--pairs", 10, "--pgn", tmp_path / "games.pgn"]
    assert report(run("arena", *arguments))["matches"][0]["score"] > 0.75
    openings = [list(game.mainline_moves())[:8] for game in read_pgn(tmp_path / "games.pgn")]
    assert openings[::2] == openings[1::2]


def checkout_with(folder, file, old, new):
    for part in "kernels", "include":
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("*.znn"))
    text = (folder / file).read_text()
    assert old in text
    (folder / file).write_text(text.replace(old, new))
    return f"checkout={folder}"


def test_a_side_plays_with_the_kernels_of_its_checkout(run, tmp_path):
    perverse = checkout_with(tmp_path, "kernels/search/opening.cl", "return eval * (256", "return -eval * (256")
    same, worse = report(run("arena", "--variants", f"checkout=; {perverse}", "--pairs", 10))["matches"]
    assert same["score"] == 0.5
    assert worse["score"] < 0.25


def test_a_checkout_with_other_records_is_refused(run, tmp_path):
    larger = checkout_with(tmp_path, "kernels/search/worker.cl", "uint task;", "uint task, more[8];")
    result = run("arena", "--second", larger, "--pairs", 1)
    assert result.returncode != 0
    assert "the checkout's kernels differ" in result.stderr


def test_variants_are_rated_separately(run):
    same, stronger = report(run("arena", "--variants", "nodes=60; nodes=1000", "--pairs", 10))["matches"]
    assert (same["name"], same["score"]) == ("nodes=60", 0.5)
    assert stronger["elo_low"] > 0


def test_a_side_plays_with_the_table_that_it_names_whatever_the_others_have(run, tmp_path):
    def games(name, *arguments):
        sides = ["--first", "nodes=2048,network=", "--second", "nodes=2048,network="]
        report(run("arena", *sides, "--pairs", 3, "--pgn", tmp_path / name, *arguments))
        return {tuple(game.mainline_moves()) for game in read_pgn(tmp_path / name)}

    assert games("usual.pgn") < games("both.pgn", "--variants", "hash=0; hash=8")


@pytest.mark.parametrize(
    ("command", "nodes"),
    [(["arena"], 10**9), (["tune", "--pairs", "9"], 10**6), (["selfplay", "--output", "games.zgames"], 10**6)],
)
def test_ctrl_c_waits_for_no_game(zugwarp, tmp_path, command, nodes):
    """Nor for a move. All three share the loop that stops, and tables for an endless move take seconds to clear."""

    def is_playing(pid):
        return "referee" in Path(f"/proc/{pid}/maps").read_text()  # PoCL loads a kernel when it is first launched.

    endless = [zugwarp, *command, "--json", "--network", NETWORK, "--nodes", str(nodes)]
    with subprocess.Popen(endless, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            while process.poll() is None and not is_playing(process.pid):
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
            summary = json.loads(process.communicate(timeout=60)[0])
        finally:
            process.kill()
    assert (process.returncode, summary.get("games", summary.get("pairs"))) == (0, 0)


def test_the_sprt_accepts_a_much_stronger_side(run):
    (match,) = report(run("arena", "--first", "nodes=1000", "--sprt", "0,100", "--pairs", 200))["matches"]
    assert match["sprt"]["verdict"] == "H1"
    assert match["pairs"] < 200


def test_a_book_gives_each_position_once_with_both_colours(run, tmp_path):
    fens = ["4k3/pppp4/8/8/8/8/4PPPP/4K3 b - -", "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w GEge -"]
    (tmp_path / "book.epd").write_text(f'{fens[0]} id "ending";\n\n{fens[1]}\n')
    report(run("arena", "--book", tmp_path / "book.epd", "--pgn", tmp_path / "games.pgn"))
    starts = [(game.board().board_fen(), game.headers["White"]) for game in read_pgn(tmp_path / "games.pgn")]
    assert sorted(starts) == sorted((fen.split()[0], white) for fen in fens for white in ("first", "second"))

    (tmp_path / "book.epd").write_text(f"{fens[0]}\nnot a position\n")
    assert "line 2" in run("arena", "--book", tmp_path / "book.epd").stderr


def test_ablation_plays_every_switch_and_is_refused_without_one(run):
    switches = [f"{t['name']}={1 - t['value']}" for t in report(run("arena", "--list"))["tunables"] if t["switch"]]
    result = run("arena", "--ablate", "--pairs", 1)
    if switches:
        assert [match["name"] for match in report(result)["matches"]] == switches
    else:
        assert (result.returncode, result.stdout) == (2, "")
        assert "needs a switch" in result.stderr


def test_tuning_gives_settings_that_the_arena_accepts(run):
    tunables = report(run("arena", "--list"))["tunables"]
    tuned = report(run("tune", "--pairs", 10, "--rate", 0.5))
    assert [each["name"] for each in tuned["tunables"]] == [each["name"] for each in tunables if not each["switch"]]
    assert tuned["settings"]
    assert report(run("arena", "--first", tuned["settings"], "--pairs", 1))["games"] == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["arena", "--first", "NO_SUCH=1"], "NO_SUCH"),
        (["arena", "--second", "workers=0"], "workers"),
        (["arena", "--second", "hash=1048576"], "hash must be at most"),
        (["arena", "--second", "checkout=no-such"], "the checkout has no folder no-such"),
        (["arena", "--first", "checkout=.", "--second", "TEAM_NOISE=0"], "no tunable can be set"),
        (["arena", "--sprt", "5,0"], "--sprt"),
        (["tune"], "--pairs or --time"),
        (["selfplay"], "--output"),
    ],
)
def test_bad_arguments_are_named(run, arguments, cause):
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def terminate_when(command, is_ready):
    """Sends SIGTERM twice, as `timeout` does, and returns the JSON."""
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as process:
        try:
            while process.poll() is None and not is_ready():
                time.sleep(0.05)
            process.terminate()
            process.terminate()
            summary = json.loads(process.communicate(timeout=60)[0])
        finally:
            process.kill()
    assert process.returncode == 0
    return summary


def test_the_arena_keeps_its_result_at_sigterm(zugwarp, tmp_path):
    pgn = tmp_path / "games.pgn"
    command = [zugwarp, "arena", "--json", "--nodes", 60, "--pairs", 10**9, "--pgn", pgn]
    (match,) = terminate_when(command, lambda: pgn.exists() and pgn.stat().st_size)["matches"]
    assert 2 * match["pairs"] == len(read_pgn(pgn)) > 0


def test_tuning_keeps_its_result_at_sigterm_and_goes_on_from_it(zugwarp, run, tmp_path):
    output = tmp_path / "tuned.json"
    flags = ["--rate", 0.1, "--output", output]
    command = [zugwarp, "tune", "--json", "--network", NETWORK, "--nodes", 60, *flags, "--pairs", 10**9]
    first = terminate_when(command, lambda: output.exists() and output.stat().st_size)
    assert json.loads(output.read_text()) == first

    assert "seed 1, and this run has 2" in run("tune", *flags, "--pairs", 9, "--resume", "--seed", 2).stderr
    assert report(run("tune", *flags, "--pairs", first["pairs"], "--resume")) == first
    second = report(run("tune", *flags, "--pairs", first["pairs"] + 1, "--resume"))
    assert (second["pairs"], second["openings"]) == (first["pairs"] + 1, first["openings"] + 1)
    steps = {tunable["name"]: max(tunable["step"], 1) for tunable in report(run("arena", "--list"))["tunables"]}
    for before, after in zip(first["tunables"], second["tunables"], strict=True):
        assert abs(after["tuned"] - before["tuned"]) <= 0.21 * steps[after["name"]]


def test_teams_of_a_split_side_learn_from_each_other_after_the_delay(zugwarp, tmp_path):
    """Workers that take turns on one core are repeatable, so whatever changes a game came from another team."""

    def games(settings):
        path = tmp_path / f"{settings}.pgn"
        command = [zugwarp, "arena", "--device=cpu", "--network", NETWORK, "--nodes=60", "--pairs=1", "--pgn", path]
        split = ["--first", f"workers=2,teams=2,nodes=2000,hash=1,{settings}"]
        environment = os.environ | {"POCL_MAX_PTHREAD_COUNT": "1"}
        subprocess.run([*command, *split], env=environment, check=True, capture_output=True, timeout=300)
        return [tuple(game.mainline_moves())[:24] for game in read_pgn(path)]

    apart = games("outbox=0")
    assert games("outbox=16,delay=0") != apart
    assert games("outbox=16,delay=0,outbox-depth=100") == apart
    assert games("outbox=16,delay=1000") == apart


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("teams=2,workers=3", "3 workers do not make 2 equal teams"),
        ("teams=2,workers=2,outbox=100", "a multiple of 16"),
        ("teams=2,workers=2,search=BestFirst", "only AlphaBeta"),
    ],
)
def test_a_side_that_cannot_be_split_is_refused(run, settings, cause):
    result = run("arena", "--first", settings)
    assert result.returncode == 2
    assert cause in result.stderr
