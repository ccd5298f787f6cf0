"""Runs as `python3 src/trainer`, or as `python3 -m trainer` with `src` on the path."""

import sys
from pathlib import Path

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from trainer.cli import main

sys.exit(main())
