"""`python -m zugwarp` is the program `zugwarp`."""

from ._programs import run_engine

run_engine()
