"""Where `analyse` writes: replacing, resuming, and the formats that extensions name."""

import io
import json
import re
import shutil
import signal
import subprocess
import time
from pathlib import Path

import chess.pgn
import pytest

RELEASED = Path(__file__).resolve().parents[1] / "data" / "analysis-0.1"
NETWORK = RELEASED.parent / "v1.znn"
GAME = '[White "A"]\n\n1. e4 e5 *\n\n'


@pytest.fixture
def analyse(run, tmp_path):
    (tmp_path / "in.pgn").write_text(GAME * 2)
    return lambda *arguments, **options: run("analyse", "--nodes", "200", *arguments, cwd=tmp_path, **options)


def wait_for(process, condition):
    while process.poll() is None and not condition():
        time.sleep(0.01)


@pytest.mark.parametrize("flag", ["--output", "--report"])
def test_a_file_is_replaced_only_with_leave_which_is_asked_before_any_search(analyse, tmp_path, flag):
    old = tmp_path / "old"
    old.write_text("precious")
    result = analyse("in.pgn", flag, "old", "--device", "no such device")
    assert (result.returncode, old.read_text()) == (2, "precious")
    assert re.search("--overwrite.*--resume", result.stderr)
    assert analyse("in.pgn", flag, "old", "--overwrite").returncode == 0
    assert "nodes=200" in old.read_text()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.pgn", "old"]


def test_a_draft_that_is_the_input_is_not_replaced(analyse, tmp_path):
    (tmp_path / "old.pgn").write_text("precious")
    draft = (tmp_path / "in.pgn").rename(tmp_path / "old.pgn.zugwarp-part")
    result = analyse(draft, "--output", "old.pgn", "--overwrite")
    assert (result.returncode, "is the input" in result.stderr, draft.read_text()) == (2, True, GAME * 2)


def test_an_empty_file_and_a_device_need_no_leave(analyse, tmp_path):
    (tmp_path / "empty.jsonl").touch()
    assert analyse("in.pgn", "--output", "empty.jsonl", "--report", "/dev/null").returncode == 0
    printed = analyse("in.pgn", "--output", "/dev/stdout", "--format", "jsonl").stdout
    assert printed == (tmp_path / "empty.jsonl").read_text()


@pytest.mark.parametrize("arguments", [["bad.pgn"], ["in.pgn", "diary.txt"], ["in.pgn", "--shard", "3/3"]])
def test_a_run_that_fails_or_analyses_nothing_keeps_the_old_output(analyse, tmp_path, arguments):
    for name, text in [("old.pgn", "precious"), ("bad.pgn", "1. e5 *"), ("diary.txt", "Dear diary")]:
        (tmp_path / name).write_text(text)
    assert "old.pgn is as it was" in analyse(*arguments, "--output", "old.pgn", "--overwrite").stderr
    assert (tmp_path / "old.pgn").read_text() == "precious"


def test_a_replacement_that_is_stopped_keeps_the_old_output_and_can_be_resumed(zugwarp, analyse, tmp_path):
    output, draft = tmp_path / "out.json", tmp_path / "out.json.zugwarp-part"
    output.write_text("precious")
    flags = ["--output", output, "--overwrite"]
    with subprocess.Popen([zugwarp, "analyse", "--nodes", "200", "-", *flags], stdin=subprocess.PIPE) as process:
        try:
            process.stdin.write(GAME.encode())
            process.stdin.flush()
            wait_for(process, lambda: draft.exists() and "g1-p2" in draft.read_text())
            second = analyse("in.pgn", *flags)
            assert (second.returncode, "in use by another run" in second.stderr) == (2, True)
            process.send_signal(signal.SIGTERM)
            assert process.wait(timeout=60) == 143
        finally:
            process.kill()
    assert (output.read_text(), len(json.loads(draft.read_text())["results"])) == ("precious", 3)

    assert json.loads(analyse("in.pgn", *flags, "--resume", "--json").stdout)["kept_positions"] == 3
    assert json.loads(output.read_text())["results"] == json.loads(analyse("in.pgn", "--json").stdout)["results"]
    assert not draft.exists()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--depth", "9"], "without depth=9"),
        (["--multipv", "2"], "without multipv=2"),
        (["--network", NETWORK], "with network="),
        (["--search", "BestFirst"], "search=BestFirst"),
        (["--hash", "1", "--workers-per-position", "2"], "workers-per-position=2 hash=1"),
    ],
)
def test_other_settings_are_not_resumed(analyse, tmp_path, flags, cause):
    analyse("-", "--output", "out.csv", input=GAME)
    before = (tmp_path / "out.csv").read_text()
    result = analyse("in.pgn", "--output", "out.csv", "--resume", *flags)
    assert (result.returncode, (tmp_path / "out.csv").read_text()) == (2, before)
    assert cause in result.stderr


@pytest.mark.parametrize("extension", ["txt", "jsonl", "csv", "epd", "pgn", "html"])
def test_an_output_of_version_0_1_is_checked_by_its_moves(analyse, tmp_path, extension):
    output = Path(shutil.copy(RELEASED / f"output.{extension}", tmp_path))
    old, games = output.read_text(), (RELEASED / "input.pgn").read_text()
    flags = ["-", "--output", output, "--resume", "--json"]
    assert "record 1 differs" in analyse(*flags, input=games.replace("f3", "f4")).stderr
    assert output.read_text() == old

    result = analyse(*flags, input=games + GAME)
    assert (json.loads(result.stdout)["kept_positions"], "records no settings" in result.stderr) == (7, True)
    assert json.loads(analyse(*flags, input=games + GAME).stdout)["kept_positions"] == 10
    assert output.read_text().startswith(old)


def test_the_verdicts_of_version_0_1_give_way_to_new_ones(analyse):
    again = analyse(RELEASED / "output.pgn", "--format", "pgn").stdout
    assert again == analyse(RELEASED / "input.pgn", "--format", "pgn").stdout


def test_pgn_has_the_seven_tags_first_and_short_lines_and_keeps_its_form_when_analysed_again(analyse):
    comment = 'a long [Event "quoted"] thought, 50 % sure [%clk 0:03:00] ' * 20 + "\n\nand another"
    written = analyse("-", "--format", "pgn", input=f'[ECO "C20"][white "A"] 1. e4 {{{comment}}} 1-0').stdout
    game = chess.pgn.read_game(io.StringIO(written))
    names = re.findall(r'(?m)^\[(\w+) "', written)
    assert names[:8] == [*chess.pgn.TAG_ROSTER, "ECO"]
    assert (game.headers["White"], game.headers["Result"], names.count("Event")) == ("A", "1-0", 1)
    assert (re.search("e4 {([^}]*)}", " ".join(written.split()))[1].split()[2:], game.next().clock()) == (
        comment.split(),
        180,
    )
    assert ("\n\nand another" in written, "\n%" in written) == (True, False)
    assert max(map(len, written.splitlines())) < 80
    assert analyse("-", "--format", "pgn", input=written).stdout == written


def test_an_extension_gives_its_format(analyse, tmp_path):
    for name in ["t.JSON", "t.html", "t.ndjson", "t.2"]:
        assert analyse("in.pgn", "--output", name).returncode == 0
    rows = [json.loads(line) for line in (tmp_path / "t.ndjson").read_text().splitlines()]
    assert json.loads((tmp_path / "t.JSON").read_text()) == {"results": rows}
    assert (tmp_path / "t.html").read_text().startswith("<!DOCTYPE html>")
    assert "Game 2: A" in (tmp_path / "t.2").read_text()


@pytest.mark.parametrize(
    "arguments",
    [
        ["analyse", "--output", "t.pgn.gz"],
        ["analyse", "--output", "t.xlsx"],
        ["analyse", "--output", "t.json", "--format", "jsonl"],
        ["analyse", "--report", "t.pgn"],
        ["selfplay", "--output", "t.csv"],
        ["selfplay", "--output", "t.txt"],
        ["arena", "--pgn", "t.zgames"],
        ["tune", "--pairs", "1", "--output", "t.csv"],
    ],
)
def test_an_extension_that_names_another_format_is_an_error(run, tmp_path, arguments):
    result = run(*arguments, cwd=tmp_path)
    assert (result.returncode, "format" in result.stderr, list(tmp_path.iterdir())) == (2, True, [])
