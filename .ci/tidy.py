#!/usr/bin/env python3
"""Runs clang-tidy on many sources at once.

Nearly all of its time goes on library headers, again for each source. So sources with the same flags are joined into
one main file, and what is said of that file is traced back to them.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from bisect import bisect_right
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from pathlib import Path

SETTINGS = Path(__file__).resolve().parent.parent / ".clang-tidy"

Flags = tuple[str, ...]


def tidy_joined(sources: list[Path], flags: Flags) -> tuple[bool, str]:
    """Whether the sources pass as one file, and the output with their own names and lines."""
    texts = [source.read_bytes() + b"\n" for source in sources]
    starts = list(accumulate((text.count(b"\n") for text in texts), initial=1))

    def trace(place: re.Match[str]) -> str:
        index = bisect_right(starts, int(place[1])) - 1
        return f"{sources[index]}:{int(place[1]) - starts[index] + 1}"

    with tempfile.TemporaryDirectory() as folder:
        joined = Path(folder) / "joined.cpp"
        joined.write_bytes(b"".join(texts))
        command = ["clang-tidy", "--quiet", f"--config-file={SETTINGS}", str(joined), "--", *flags, "-ferror-limit=0"]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    output = re.sub(rf"{re.escape(str(joined))}:(\d+)", trace, result.stdout + result.stderr)
    return result.returncode == 0, output


def tidy_units(sources: list[Path], flags: Flags) -> list[tuple[bool, str]]:
    """Sources that do not compile after the others, mostly for using the same private name, are checked apart.

    One that is itself at fault ends up alone, where clang-tidy says so.
    """
    passed, output = tidy_joined(sources, flags)
    if len(sources) == 1 or "[clang-diagnostic-error]" not in output:
        return [(passed, output)]
    blamed = set(re.findall(r"(?m)^(.+?):\d+:\d+: (?:error|note: in instantiation)", output))
    later = sources[1:]
    misfits = [source for source in later if str(source) in blamed] or later[len(later) // 2 :]
    return tidy_units([source for source in sources if source not in misfits], flags) + tidy_units(misfits, flags)


def sources_of(compiled: Path) -> list[Path]:
    """A unit of CMake's unity build stands for the sources that it includes."""
    if compiled.parent.name != "Unity":
        return [compiled]
    return [Path(name) for name in re.findall(r'#include "(.+)"', compiled.read_text())]


def read_flags(build: Path) -> dict[Path, Flags]:
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        # Another compiler's precompiled header is of no use, and would hide a missing include.
        words = shlex.split(re.sub(r" -include (\"[^\"]*|\S*)cmake_pch\.hxx\"?", "", entry["command"]))
        for source in sources_of(Path(entry["file"])):
            flags[source.resolve()] = tuple(words[1 : words.index("-o")])
    return flags


def group_by_flags(sources: list[Path], known: dict[Path, Flags]) -> dict[Flags, list[Path]]:
    """A source of another project, such as a fuzzer, takes the commonest flags among its nearest neighbours."""
    groups = defaultdict(list)
    for source in sources:
        nearness = {path: len(Path(os.path.commonpath([source, path])).parts) for path in known}
        nearest = max(nearness.values())
        choices = [flags for path, flags in known.items() if nearness[path] == nearest]
        groups[max(choices, key=choices.count)].append(source)
    return groups


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+", type=Path)
    parser.add_argument("--build", type=Path, default=Path("build"), help="the folder of compile_commands.json")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    groups = group_by_flags(sorted(source.resolve() for source in arguments.sources), read_flags(arguments.build))

    units = []
    for flags, sources in groups.items():
        programs = [source for source in sources if source.stem.endswith("_fuzzer")]  # They have one entry point.
        units += [([source for source in sources if source not in programs], flags)]
        units += [([program], flags) for program in programs]
    units = sorted((unit for unit in units if unit[0]), key=lambda unit: -len(unit[0]))
    with ThreadPoolExecutor(arguments.jobs) as pool:
        results = [result for some in pool.map(lambda unit: tidy_units(*unit), units) for result in some]
    failures = [output for passed, output in results if not passed]
    print(*failures, f"Checked {len(arguments.sources)} sources as {len(results)} units.", sep="")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
