"""Keeps PyTorch to one thread, so that the tests can share a small machine, and lets Triton run without a GPU."""

import os
import shutil

os.environ["OMP_NUM_THREADS"] = "1"
if not shutil.which("nvidia-smi"):
    os.environ["TRITON_INTERPRET"] = "1"
