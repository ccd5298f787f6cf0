"""Every command that writes, against every kind of a user's file, with kills, full disks and a second process."""

import contextlib
import fcntl
import json
import os
import random
import shutil
import struct
import subprocess
from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[1] / "data"
GAMES = '[White "A"]\n\n1. e4 e5 2. Nf3 *\n\n[White "B"]\n\n1. d4 d5 *\n\n'
ANALYSE = ["analyse", "--nodes", "50"]
PLAY = ["--nodes", "20", "--concurrency", "2"]
TUNE = ["tune", *PLAY, "--pairs"]

# The arguments before the target's name; or, for an option, what is sent with that name in it.
COMMANDS = {
    "analyse": [*ANALYSE, "games.pgn", "--output"],
    "report": [*ANALYSE, "games.pgn", "--report"],
    "resume": [*ANALYSE, "games.pgn", "--resume", "--output"],
    "overwrite": [*ANALYSE, "games.pgn", "--overwrite", "--output"],
    "overwrite from a pipe": [*ANALYSE, "-", "--overwrite", "--output"],
    "selfplay": ["selfplay", *PLAY, "--games", "2", "--output"],
    "arena": ["arena", *PLAY, "--pairs", "1", "--pgn"],
    "tune": [*TUNE, "2", "--output"],
    "tune on": [*TUNE, "2", "--resume", "--output"],
    "tune over": [*TUNE, "2", "--overwrite", "--output"],
    "Save Hash": "go depth 4\nsetoption name Hash File value {}\nsetoption name Save Hash\n",
    "log": "setoption name Debug Log File value {}\n" + "d\n" * 5,
}
OWN_KINDS = {
    "resume": ["rows.jsonl"],
    "overwrite": ["notes.pgn", "link.pgn", "twin.pgn"],
    "overwrite from a pipe": ["notes.pgn"],
    "selfplay": ["play.zgames", "notes.pgn"],
    "arena": ["link.pgn"],
    "tune on": ["tuned.json"],
    "tune over": ["tuned.json"],
    "Save Hash": ["table.zhash"],
    "log": ["engine.log"],
}


@pytest.fixture(scope="module")
def originals(zugwarp, tmp_path_factory):
    folder = tmp_path_factory.mktemp("precious")
    (folder / "games.pgn").write_text(GAMES)
    (folder / "notes.pgn").write_text('[White "A"]\n[Result "*"]\n\n1. e4 {my idea} e5 2. Nf3 *')
    (folder / "diary.txt").write_text("Dear diary\n")
    (folder / "engine.log").write_text("12:00:00.000 > uci\n")
    for name, source in [("net.znn", "v1.znn"), ("table.zhash", "v1.zhash"), ("play.zgames", "v1.zgames")]:
        shutil.copy(DATA / source, folder / name)
    first_game = GAMES.split("*")[0] + "*"
    for arguments in [[*ANALYSE, "-", "--output", "rows.jsonl"], [*TUNE, "1", "--output", "tuned.json"]]:
        subprocess.run([zugwarp, *arguments], input=first_game.encode(), cwd=folder, check=True, capture_output=True)
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def depths_in(table):
    offset, depths = 12, {}
    while count := struct.unpack_from("<I", table, offset)[0]:
        depths |= dict(struct.iter_unpack("<Q4xBx", table[offset + 4 :][: 14 * count]))
        offset += 8 + 14 * count
    return depths


def is_kept(name, old, new):
    if name.startswith("table"):
        return all(depths_in(new).get(key, -1) >= depth for key, depth in depths_in(old).items())
    if name.startswith("tuned") and new != old:
        return json.loads(new)["pairs"] > json.loads(old)["pairs"]
    return new == old or (name.startswith(("rows", "play", "notes", "games", "engine")) and new.startswith(old))


@pytest.fixture
def attempt(zugwarp, originals, tmp_path):
    """Runs a command in a fresh folder, and checks every file. Returns the exit code and whether any has changed."""

    def attempt_command(command, target, mishap=None, room=0):
        folder = tmp_path / "folder"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        # Each file is there without its extension too, so that its content has to protect it.
        files = originals | {Path(name).stem: content for name, content in originals.items()}
        for name, content in files.items():
            (folder / name).write_bytes(content)
        (folder / "link.pgn").symlink_to("notes.pgn")
        if target == "twin.pgn":
            (folder / target).hardlink_to(folder / "notes.pgn")

        environment = dict(os.environ)
        if mishap in ("kill", "full disk"):
            environment |= {"LD_PRELOAD": str(zugwarp.parent / "libzugwarp_faults.so"), "ZUGWARP_DISK": str(folder)}
            environment |= {"ZUGWARP_DISK_ROOM": str(room)} | ({"ZUGWARP_DISK_KILLS": "1"} if mishap == "kill" else {})
        words = COMMANDS[command]
        arguments, text = ([], words.format(target)) if isinstance(words, str) else ([*words, target], GAMES)
        with contextlib.ExitStack() as stack:
            if mishap == "second process":
                fcntl.flock(stack.enter_context((folder / target).open()), fcntl.LOCK_EX)
            result = subprocess.run(
                [zugwarp, *arguments], input=text, text=True, cwd=folder, env=environment, capture_output=True
            )

        now = {name: (folder / name).read_bytes() for name in files}
        may_go = (folder / target).resolve().name.replace("twin", "notes") if "over" in command else None
        for name, old in files.items():
            assert (name == may_go and result.returncode == 0) or is_kept(name, old, now[name]), (name, result.stderr)
        assert (folder / "link.pgn").is_symlink()
        if mishap == "second process":
            assert "in use" in result.stdout + result.stderr
        return result.returncode, now != files

    return attempt_command


@pytest.mark.parametrize("command", [name for name in COMMANDS if "over" not in name])
def test_a_file_of_another_kind_is_left_as_it_is(attempt, originals, command):
    takes = {"resume": "rows", "selfplay": "play", "tune on": "tuned", "Save Hash": "table", "log": "engine"}
    for name in originals:
        stem = Path(name).stem
        adds_games = stem in ("games", "notes")
        if stem != takes.get(command) and not (adds_games and command == "arena"):
            status, has_changed = attempt(command, stem)
            assert not has_changed, stem
            assert status != 0 or isinstance(COMMANDS[command], str), stem


@pytest.mark.parametrize("command", ["overwrite", "overwrite from a pipe"])
def test_the_input_is_not_overwritten(attempt, command):
    assert attempt(command, "games.pgn") == (2, False)


@pytest.mark.parametrize(("command", "target"), [(name, each) for name, kinds in OWN_KINDS.items() for each in kinds])
def test_no_mishap_costs_an_old_byte(attempt, command, target):
    dice = random.Random(f"{command} {target}")
    assert attempt(command, target) == (0, True)
    assert attempt(command, target, "second process")[1] is False
    assert attempt(command, target, "kill", dice.randrange(200))[0] == -9
    status, _ = attempt(command, target, "full disk", dice.randrange(200))
    assert status == (0 if isinstance(COMMANDS[command], str) else 1)
    attempt(command, target, dice.choice(["kill", "full disk"]), dice.randrange(200, 1500))
