"""The arrows of docs/architecture.md: the build enforces the host's, and this the kernels'."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
KERNEL_LAYERS = [{"platform"}, {"chess"}, {"nnue", "perft", "endings"}, {"search"}, {"tree", "games"}, {"entry"}]


@pytest.mark.parametrize(
    ("source", "below", "barred"),
    [
        ("formats/reader.cpp", "chess/fen.hpp", "opencl/queue.hpp"),
        ("device/search/searcher.cpp", "nnue/network.hpp", "engine/settings.hpp"),
        ("protocol/session.cpp", "engine/task_queue.hpp", "device/search/types.hpp"),
    ],
)
def test_a_source_finds_only_the_headers_of_the_layers_that_it_uses(build, source, below, barred):
    entries = json.loads((build / "compile_commands.json").read_text())
    (command,) = (entry["command"] for entry in entries if Path(entry["file"]) == ROOT / "src" / source)
    words = shlex.split(command)
    probe = f'#if __has_include("{below}") && !__has_include("{barred}")\nlayered\n#endif\n'
    output = subprocess.check_output([*words[: words.index("-o")], "-E", "-x", "c++", "-"], input=probe, text=True)
    assert (ROOT / "src" / barred).exists()
    assert "\nlayered\n" in output


@pytest.mark.parametrize("folder", sorted(path.name for path in (ROOT / "kernels").iterdir()))
def test_a_kernel_includes_only_the_layers_below_it(folder):
    height = next(index for index, layer in enumerate(KERNEL_LAYERS) if folder in layer)
    text = "".join(path.read_text() for path in (ROOT / "kernels" / folder).rglob("*.cl"))
    assert set(re.findall(r'#include "(\w+)/', text)) <= {folder, "zugwarp"}.union(*KERNEL_LAYERS[:height])
