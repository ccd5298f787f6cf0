"""Joining sources for clang-tidy must lose none of its findings."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / ".ci" / "tidy.py"

pytestmark = pytest.mark.skipif(not shutil.which("clang-tidy"), reason="needs clang-tidy")


def run_tidy(folder, flags, sources):
    """`flags` has an entry for each file that the build compiles."""
    commands = [{"file": str(path), "command": f"c++ -std=c++20 {flags[path]} -o x.o -c {path}"} for path in flags]
    (folder / "compile_commands.json").write_text(json.dumps(commands))
    return subprocess.run([sys.executable, SCRIPT, "--build", folder, *sources], capture_output=True, text=True)


def tidy(folder, **texts):
    """The exit status, the places of the findings, and the last line."""
    paths = [folder / f"{name}.cpp" for name in texts]
    for path in paths:
        path.write_text(texts[path.stem])
    result = run_tidy(folder, dict.fromkeys(paths, ""), paths)
    places = re.findall(r"/(\w+\.[ch]pp:\d+):\d+: error", result.stdout)
    return result.returncode, sorted(places), result.stdout.splitlines()[-1]


def test_each_finding_is_traced_to_its_own_file_and_line(tmp_path):
    (tmp_path / "d.hpp").write_text("inline int* d = 0;\n")
    found = tidy(tmp_path, a="\nint* a = 0;", b="int* b = 0;\n\n", c=f'#include "{tmp_path}/d.hpp"\n\nint* c = 0;\n')
    assert found == (1, ["a.cpp:2", "b.cpp:1", "c.cpp:3", "d.hpp:1"], "Checked 3 sources as 1 units.")


def test_sources_may_share_a_private_name(tmp_path):
    clash = "namespace { int same; }\n"
    assert tidy(tmp_path, a=clash, b=clash, c="") == (0, [], "Checked 3 sources as 2 units.")
    assert tidy(tmp_path, a=clash, b=clash + "int* b = 0;\n", c="")[:2] == (1, ["b.cpp:2"])


@pytest.mark.parametrize("broken", "abc")
def test_a_source_that_does_not_compile_is_named(tmp_path, broken):
    texts = {"a": "", "b": "", "c": "", broken: "int x = unknown;\n"}
    assert tidy(tmp_path, **texts)[:2] == (1, [f"{broken}.cpp:1"])


def test_a_source_of_a_unity_build_has_the_flags_of_its_unit(tmp_path):
    source, unit = tmp_path / "a.cpp", tmp_path / "build/Unity/unity_0_cxx.cxx"
    source.write_text("#ifdef JOINED\nint* a = 0;\n#endif\n")
    unit.parent.mkdir(parents=True)
    unit.write_text(f'#include "{source}"\n')
    result = run_tidy(tmp_path, {tmp_path / "b.cpp": "", unit: "-DJOINED"}, [source])
    assert "/a.cpp:2:" in result.stdout
