"""The commands that pip installs."""

import os
import signal
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

PROGRAM = Path(__file__).absolute().with_name("zugwarp")


def run_engine() -> NoReturn:
    """Becomes the program, so that a GUI's pipes and signals reach it directly."""
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and the program would inherit that.
    os.execv(PROGRAM, [str(PROGRAM), *sys.argv[1:]])


def run_trainer() -> NoReturn:
    """The trainer, whose engine is the package's unless `--zugwarp` names another."""
    if missing := [name for name in ("filelock", "torch") if not find_spec(name)]:
        sys.exit(
            f"zugwarp-trainer: no {' and no '.join(missing)}: install the package with its extra, zugwarp[trainer]"
        )
    trainer = import_module(".trainer.cli", __package__)
    arguments = sys.argv[1:]
    if "zugwarp" in trainer.parse(arguments):
        arguments.insert(1, f"--zugwarp={PROGRAM}")
    sys.exit(trainer.main(arguments))
