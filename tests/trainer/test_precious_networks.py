"""The trainer's part of tests/cli/test_precious_files.py: its commands meet kills, full disks and a second process."""

import contextlib
import multiprocessing
import os
import random
import shutil
import signal
import sys

import pytest
from reference_games import FILE_HEADER, encode_block, random_game

from trainer import commands
from trainer.cli import main
from trainer.files import locked
from trainer.models.model import load_checkpoint

QUICK = "--batch 8 --train-on cpu"
DISTIL = f"distil --teacher diary {QUICK} --nodes 1 --width 256 --zones 1 --buckets 1"
GENERATIONS = f"generations . {QUICK} --minutes 10 --generations 1 --first-play 0.2 --nodes 9 --pairs 1 --match-nodes 9"
COMMANDS = {
    "init": "init --seed 2 --overwrite --output",
    "blend": "blend start.znn start.znn --overwrite --output",
    "train": f"train games --steps 1 {QUICK} --overwrite --output",
    "distil": f"{DISTIL} --seed 2 --minutes 1e-9 --overwrite --output",
    "distil on": f"{DISTIL} --minutes 1e-9 --resume --output",
}
SIZE = 400_000  # of a small network; its checkpoint is twice that


def run_in(folder, line, environment):
    """In a process of its own. Reading a real teacher would take seconds, so one that always says 0 stands in."""
    os.chdir(folder)
    os.environ.update(environment)
    commands.Teacher = lambda *_: lambda men: men[:, 0] * 0.0
    sys.exit(main(line))


@pytest.fixture(scope="module")
def trainer(zugwarp):
    """Runs a command line, and returns its exit code. PyTorch is slow to import, so each run forks from a server."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "torch._dynamo"])

    def run(folder, line, environment):
        words = line.split() + [f"--zugwarp={zugwarp}"] * line.startswith(("distil", "generations"))
        process = context.Process(target=run_in, args=(folder, words, environment))
        process.start()
        process.join()
        return process.exitcode

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LD_PRELOAD", str(zugwarp.parent / "libzugwarp_faults.so"))
        patch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
        multiprocessing.forkserver.ensure_running()
    return run


@pytest.fixture(scope="module")
def originals(trainer, tmp_path_factory):
    folder = tmp_path_factory.mktemp("precious")
    (folder / "diary").write_text("Dear diary\n")
    (folder / "games").write_bytes(FILE_HEADER + encode_block([random_game(1, 40)]))
    assert trainer(folder, "init --output start.znn", {}) == 0
    assert trainer(folder, f"{DISTIL} --minutes 1e-9 --output net.znn", {}) == 0
    model, notes = load_checkpoint(folder / "net.pt")
    commands.save_checkpoint(model, folder / "net.pt", **{**notes, "seconds": 0})
    files = {path.name: path.read_bytes() for path in folder.iterdir()}
    return files | {"notes.znn": b"My notes\n", "notes.pt": b"More notes\n"}


@pytest.fixture
def attempt(trainer, originals, tmp_path):
    """Runs a command in a fresh folder. Returns the exit code, and the names of the files that have changed."""

    def attempt_command(line, mishap=None, room=0, **copies):
        folder = tmp_path / "folder"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        files = originals | {name: originals[source] for name, source in copies.items()}
        for name, content in files.items():
            (folder / name).write_bytes(content)
        for suffix in ".znn", ".pt":
            (folder / f"link{suffix}").symlink_to(f"net{suffix}")
            (folder / f"twin{suffix}").hardlink_to(folder / f"notes{suffix}")

        disk = {"ZUGWARP_DISK": str(folder), "ZUGWARP_DISK_ROOM": str(room)}
        environment = {"full disk": disk, "kill": disk | {"ZUGWARP_DISK_KILLS": "1"}}.get(mishap, {})
        claimed = "generations.jsonl" if line == GENERATIONS else line.split()[-1]
        with locked(folder / claimed) if mishap == "second process" else contextlib.nullcontext():
            status = trainer(folder, line, environment)
        assert (folder / "link.znn").is_symlink()
        assert (folder / "twin.znn").samefile(folder / "notes.znn")
        # A kill may find a file lengthened, to make room for what was to replace it.
        length = len if status == -signal.SIGKILL else lambda _: None
        return status, {name for name, old in files.items() if (folder / name).read_bytes()[: length(old)] != old}

    return attempt_command


@pytest.mark.parametrize(
    ("command", "target"),
    [("init", "link"), ("init", "twin"), ("blend", "net"), ("train", "link"), ("train", "twin"), ("distil", "net")],
)
def test_only_a_run_that_succeeds_replaces_its_outputs(attempt, command, target):
    dice, line = random.Random(f"{command} {target}"), f"{COMMANDS[command]} {target}.znn"
    suffixes = [".znn", ".pt"] if command in ("train", "distil") else [".znn"]
    outputs = {("notes" if target == "twin" else "net") + suffix for suffix in suffixes}
    assert attempt(line) == (0, outputs)
    assert attempt(line.replace("--overwrite", "")) == (1, set())
    assert attempt(line, "second process") == (1, set())
    assert attempt(line, "kill", dice.randrange(SIZE // 2)) == (-signal.SIGKILL, set())
    # Distilling starts the engine, which is slow, and saves as training does.
    for room in range(dice.randrange(SIZE), (1 if command == "distil" else 12) * SIZE, SIZE):
        result = attempt(line, dice.choice(["kill", "full disk"]), room)
        assert result in [(-signal.SIGKILL, set()), (1, set()), (0, outputs)]
        if result[0] == 0:
            break


def test_distilling_goes_on_only_in_its_own_files(attempt):
    line = f"{COMMANDS['distil on']} net.znn"
    assert attempt(line) == (0, {"net.znn", "net.pt"})
    assert attempt(line, "kill", 1000) == (-signal.SIGKILL, set())
    for name in "net.znn", "net.pt":
        assert attempt(line, **{name: "diary"}) == (1, set())


@pytest.mark.parametrize("name", ["000.znn", "001.znn", "007.znn", "001.zgames", "best.pt", "generations.jsonl"])
def test_generations_leave_a_strange_file_in_their_folder_alone(attempt, name):
    assert attempt(GENERATIONS, **{name: "diary"}) == (1, set())


def test_generations_keep_the_network_that_the_folder_began_with(attempt, originals, tmp_path):
    best = {"best.znn": "net.znn", "best.pt": "net.pt"}
    assert attempt(GENERATIONS, "second process", **best) == (1, set())
    assert attempt(GENERATIONS, "full disk", SIZE // 2, **best) == (1, set())
    # There is room for the copies, and the run dies at its own first write.
    room = len(originals["net.znn"] + originals["net.pt"]) + 1000
    assert attempt(GENERATIONS, "kill", room, **best) == (-signal.SIGKILL, set())
    for suffix in ".znn", ".pt":
        assert (tmp_path / "folder" / f"first{suffix}").read_bytes() == originals[f"net{suffix}"]
