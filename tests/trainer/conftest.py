"""Keeps PyTorch to one thread, so that the tests can share a small machine."""

import os

os.environ["OMP_NUM_THREADS"] = "1"
