"""The program's command line, and the subcommands that deal with devices."""

import json
import os
import platform
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

SUBCOMMANDS = ["analyse", "bench", "devices", "eval", "perft", "selftest"]
QUICK_BENCH = ["bench", "--device", "0", "--repeat", "1", "--time", "0.05"]


def test_help_lists_every_subcommand(run):
    result = run("--help")
    assert result.returncode == 0
    assert all(name in result.stdout for name in SUBCOMMANDS)


@pytest.mark.parametrize("subcommand", SUBCOMMANDS)
def test_every_subcommand_has_the_common_flags(run, subcommand):
    assert all(flag in run(subcommand, "--help").stdout for flag in ["--device", "--json"])
    assert re.fullmatch(r"Zugwarp \d+\.\d+\.\d+\n", run(subcommand, "--version").stdout)


def test_no_subcommand_means_uci(run):
    result = run(input="uci\nquit\n")
    assert result.returncode == 0
    assert "uciok" in result.stdout.splitlines()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["castle"], "castle"),
        (["devices", "--colour"], "--colour"),
        (["bench", "--repeat", "0"], "--repeat"),
        (["bench", "--workers", "-1"], "--workers"),
        (["bench", "--time", "nan"], "--time"),
        (["bench", "--markdown", "--json"], "--markdown"),
        (["selftest", "--lanes", "wide"], "portable"),
        (["analyse", "--depth", "3x"], "--depth"),
        (["analyse", "--nodes", "99999999999999999999"], "--nodes"),
        (["analyse", "--time", "1e300"], "--time"),
    ],
)
def test_bad_arguments_are_named(run, arguments, cause):
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("subcommand", SUBCOMMANDS)
def test_an_unknown_device_is_named(run, subcommand):
    result = run(subcommand, *(["1"] if subcommand == "perft" else []), "--device", "abacus", "--json")
    assert (result.returncode, result.stdout) == (1, "")
    assert "abacus" in result.stderr


def test_a_computer_without_a_driver_is_told_so(run, tmp_path):
    result = run("devices", env=os.environ | {"OCL_ICD_VENDORS": str(tmp_path), "OCL_ICD_FILENAMES": ""})
    assert result.returncode == 1
    assert "OpenCL" in result.stderr


def test_the_first_device_alone_is_the_default(run):
    devices = json.loads(run("devices", "--json").stdout)["devices"]
    assert [device["default"] for device in devices] == [True] + [False] * (len(devices) - 1)
    text = run("devices").stdout
    assert text.count("[default]") == 1
    for device in devices:
        assert device["name"] in text
        assert device["lanes"] in device["supported_lanes"]
        assert json.loads(run("devices", "--json", "--device", str(device["index"])).stdout)["devices"] == [device]


def test_bench_gives_one_signature_in_text_and_json(run):
    last_line = run(*QUICK_BENCH).stdout.splitlines()[-1]
    report = json.loads(run(*QUICK_BENCH, "--json").stdout)
    assert re.fullmatch(rf"{report['signature']} nodes [1-9]\d* nps", last_line)
    assert report["nps"] == report["devices"][0]["all_workers"]["nps"]
    assert report["devices"][0]["one_worker"]["workers"] == 1


def test_bench_says_what_makes_its_results_comparable(run):
    before = datetime.now(UTC).replace(microsecond=0)
    report = json.loads(run(*QUICK_BENCH, "--hash", "3", "--json").stdout)
    assert run("--version").stdout.split() == ["Zugwarp", report["version"]]
    assert re.fullmatch(r"[0-9a-f]{8}", report["network"])
    assert before <= datetime.fromisoformat(report["date"]) <= datetime.now(UTC)
    assert report["system"].split() == [platform.system(), platform.release(), platform.machine()]
    alone, team = (report["devices"][0][name] for name in ("one_worker", "all_workers"))
    assert team["hash_mib"] == 3
    assert alone["times_ms"] == [pytest.approx(1000 * report["signature"] / alone["nps"], rel=0.01)]


def test_bench_prints_a_row_that_fits_the_table_of_devices(run):
    page = (Path(__file__).parents[2] / "docs" / "devices.md").read_text()
    (header,) = (line for line in page.splitlines() if line.endswith("| Date |"))
    result = run(*QUICK_BENCH, "--workers", "2", "--markdown")
    (row,) = result.stdout.splitlines()
    cells = dict(zip(header.strip("| ").split(" | "), row.strip("| ").split(" | "), strict=True))
    assert (result.returncode, cells["Self-test"], cells["Workers"]) == (0, "passed", "2")
    assert cells["Device"] == json.loads(run("devices", "--json").stdout)["devices"][0]["name"].replace("|", " ")


def test_a_sweep_goes_from_one_worker_to_the_team(run):
    device = json.loads(run(*QUICK_BENCH, "--workers", "4", "--sweep", "--json").stdout)["devices"][0]
    assert [row["workers"] for row in device["sweep"]] == [1, 2, 4]
    assert all(0 < row["min_nps"] <= row["nps"] <= row["max_nps"] for row in device["sweep"])


def test_a_profile_accounts_for_every_node_of_the_same_tree(run):
    device = json.loads(run(*QUICK_BENCH, "--profile", "--json").stdout)["devices"][0]
    profile = device["profile"]["one_worker"]
    visits = {stage["name"]: stage["visits"] for stage in profile["stages"]}
    assert profile["nodes"] == device["signature"]
    assert visits["keys"] == visits["table and pruning"] == 1
    assert visits["generation"] < visits["network"] < 1  # The table settles some nodes before they are evaluated.
    assert visits["descent"] == visits["ascent"] > 0
    assert 0 < visits["rating"] < visits["generation"] < 1
    if platform.machine() == "x86_64" and device["lanes"] == "one":
        assert all(stage["cycles"] > 0 for stage in profile["stages"])
        assert sum(stage["cycles"] for stage in profile["stages"]) == pytest.approx(profile["cycles"])


def test_selftest_passes_in_every_build_of_the_default_device(run):
    result = run("selftest", "--json")
    report = json.loads(result.stdout)
    assert [check for build in report["builds"] for check in build["checks"] if not check["passed"]] == []
    assert (result.returncode, report["passed"]) == (0, True)
    default = json.loads(run("devices", "--json").stdout)["devices"][0]
    assert [build["lanes"] for build in report["builds"]] == default["supported_lanes"]


@pytest.mark.parametrize("subcommand", ["bench", "selftest"])
def test_a_build_that_the_device_cannot_run_is_refused(run, subcommand):
    devices = json.loads(run("devices", "--json").stdout)["devices"]
    others = [device for device in devices if "nvidia" not in device["supported_lanes"]]
    if not others:
        pytest.skip("every device runs the NVIDIA build")
    result = run(subcommand, "--device", str(others[0]["index"]), "--lanes", "nvidia")
    assert result.returncode == 2
    assert "'nvidia' lane build" in result.stderr
