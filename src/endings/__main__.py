"""Runs as `python3 src/endings`, or as `python3 -m endings` with `src` on the path."""

import sys
from pathlib import Path

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from endings.cli import main

sys.exit(main())
