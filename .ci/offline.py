#!/usr/bin/env python3
"""Compiles the kernels for a GPU that is not there, and fails if `search` comes out in a form that is slow."""

import argparse
import ctypes
import os
import re
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROGRAMS = {
    "engine": ("entry/engine.cl", []),
    "sharing": ("entry/engine.cl", ["-DSHARING"]),
    "eager": ("entry/engine.cl", ["-DEAGER"]),
    "best-first": ("entry/engine.cl", ["-DBEST_FIRST"]),
    "games": ("entry/games.cl", ["-DTUNING", "-DSAMPLING=50", "-DSHARING"]),
    "perft": ("entry/bulk_perft.cl", []),
}
INTEL_SUBGROUP_OPTIONS = ["-cl-std=CL3.0", "-cl-intel-256-GRF-per-thread", "-igc_opts 'allowLICM=0'"]
STACK = "bytes of stack"
LOOP = "instructions in the loop over the nodes"
Figures = dict[str, int]


def run(*command: str | Path, **environment: str) -> str:
    """Returns all that the command prints."""
    result = subprocess.run(
        command, env=os.environ | environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    if result.returncode != 0:
        sys.exit(f"{Path(command[0]).name} ended with {result.returncode}:\n{result.stdout[-2000:]}")
    return result.stdout


def number(pattern: str, text: str) -> int:
    match = re.search(pattern, text)
    if not match:
        sys.exit(f"the compiler's output has nothing like {pattern!r}")
    return int(match[1])


def joined(name: str, seen: set[str]) -> str:
    """As the host joins a program's files."""
    if name in seen:
        return ""
    seen.add(name)
    path = ROOT / ("include" if name.startswith("zugwarp/") else "kernels") / name
    text = path.read_text().replace("#pragma once", "")
    return re.sub(r'(?m)^#include "(.*)"', lambda match: joined(match[1], seen), text)


def network_defines() -> list[str]:
    width, _, zones, hidden = struct.unpack_from("<4I", (ROOT / "kernels/nnue/default.znn").read_bytes(), 12)
    return [f"-DNETWORK_WIDTH={width}", f"-DNETWORK_ZONES={zones}", f"-DNETWORK_HIDDEN={hidden}", "-DNETWORK_SHAPE=0"]


def loop_length(listing: str) -> int:
    """The longest jump back to the start of the innermost loop that holds the whole network."""
    labels: dict[str, int] = {}
    instructions: list[str] = []
    for line in listing.splitlines():
        if label := re.match(r"(\.L_x_\d+):", line):
            labels[label[1]] = len(instructions)
        elif re.search(r"/\*[0-9a-f]{4,}\*/", line):
            instructions.append(line)
    jumps = ((re.search(r"BRA.*(\.L_x_\d+)", line), end) for end, line in enumerate(instructions))
    ends = {labels[jump[1]]: end for jump, end in jumps if jump}
    products = [i for i, line in enumerate(instructions) if "IDP" in line]
    return min(end - start for start, end in ends.items() if start < products[0] and products[-1] < end)


def for_nvidia(tools: Path, gpu: str, source: Path, options: list[str]) -> Figures:
    """The driver's own front end, and then the toolkit's assembler."""
    front_end = ctypes.CDLL(str(next(tools.rglob("libnvidia-nvvm.so.4"))))
    text, log, ptx = source.read_bytes(), ctypes.c_char_p(), ctypes.c_char_p()
    options = ["-nv-m64", "-cl-nv-arch", gpu, "-cl-nv-cstd=CL1.2", f"-DNVIDIA_ARCHITECTURE={gpu[3:]}", *options]
    texts, sizes = (ctypes.c_char_p * 1)(text), (ctypes.c_size_t * 1)(len(text))
    if front_end.NvCliCompileProgram(texts, 1, sizes, " ".join(options).encode(), ctypes.byref(log), ctypes.byref(ptx)):
        sys.exit((log.value or b"").decode())
    source.write_bytes(ptx.value or b"")
    binary = source.with_suffix(".cubin")
    limit = 255 if "-DEAGER" in options else 128
    report = run(next(tools.rglob("ptxas")), "-v", f"-arch={gpu}", f"--maxrregcount={limit}", source, "-o", binary)
    if "'search'" not in report:
        return {}
    if (registers := number(r"(?s)properties for search\s.*?Used (\d+) registers", report)) > limit:
        sys.exit(f"`search` takes {registers} registers, so not all of the workers would run at once")
    listing = run(next(tools.rglob("nvdisasm")), "--print-code", binary)
    search = listing[listing.index("\n.text.search:") :].split("\n\t.section")[0]
    return {
        STACK: number(r"properties for search\s+(\d+) bytes stack frame", report),
        "guards against lanes that part": search.count("BRA.DIV"),
        LOOP: loop_length(search),
    }


def for_amd(tools: Path, gpu: str, source: Path, options: list[str]) -> Figures:
    target = ["-target", "amdgcn-amd-amdhsa", f"-mcpu={gpu}", f"--rocm-device-lib-path={tools}/lib/amdgcn/bitcode"]
    assembly = run("clang-19", "-x", "cl", "-cl-std=CL1.2", "-O3", *target, *options, "-S", "-o", "-", source)
    search = re.search(r"(?ms)^search:.*?; Occupancy", assembly)
    if not search:
        return {}
    return {
        "bytes of scratch memory": number(r"; ScratchSize: (\d+)", search[0]),
        "loops over lanes": len(re.findall("s_ff1|s_ctz", search[0])),
    }


def for_intel(tools: Path, gpu: str, source: Path, options: list[str]) -> Figures:
    """The compiler is silent about most spills, so they are read from its dump."""
    libraries = f"{tools}/usr/lib/x86_64-linux-gnu:{tools}/usr/lib"
    ocloc = [*tools.glob("usr/lib/*/ld-linux-x86-64.so.2"), next(tools.glob("usr/bin/ocloc*"))]
    standard = INTEL_SUBGROUP_OPTIONS if "-DBUILD_SUBGROUP" in options else ["-cl-std=CL1.2"]
    folder = source.parent
    task = ["compile", "-file", str(source), "-device", gpu, "-out_dir", str(folder)]
    dump = {"IGC_ShaderDumpEnable": "1", "IGC_DumpToCustomDir": str(folder)}
    run(*ocloc, *task, "-options", " ".join(standard + options), LD_LIBRARY_PATH=libraries, **dump)
    listings = (path.read_text() for path in folder.glob("*.asm"))
    # It may try several widths, and keeps the one that spills least.
    spills = [
        sum(map(int, re.findall(r"(?m)^//\.spill size (\d+)", listing)))
        for listing in listings
        if listing.startswith("//.kernel search\n")
    ]
    return {"bytes spilled": min(spills)} if spills else {}


def main() -> int:
    compilers = {"nvidia": for_nvidia, "amd": for_amd, "intel": for_intel}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maker", choices=compilers)
    parser.add_argument("tools", type=Path, help="the folder in which .ci/drivers has put that maker's compiler")
    parser.add_argument("gpu", help="such as sm_90, gfx1100 or bmg")
    parser.add_argument("lanes", choices=["nvidia", "subgroup", "portable"])
    parser.add_argument("--program", choices=PROGRAMS, default="engine")
    parser.add_argument("--only-build", action="store_true", help="show the spills, but pass whatever they are")
    parser.add_argument("--stack", type=int, default=0, metavar="BYTES", help="pass with so much of NVIDIA's stack")
    parser.add_argument("--loop", type=int, default=2100, metavar="N", help="pass with so long a loop (default: 2100)")
    arguments = parser.parse_args()

    entry, defines = PROGRAMS[arguments.program]
    options = ["-w", f"-DBUILD_{arguments.lanes.upper()}", *network_defines(), *defines]
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "program.cl"
        source.write_text(joined(entry, set()))
        figures = compilers[arguments.maker](arguments.tools.resolve(), arguments.gpu, source, options)
    found = ", ".join(f"{count} {name}" for name, count in figures.items()) or "builds, and has no `search`"
    print(f"{arguments.program} as {arguments.lanes} for {arguments.gpu} with {arguments.tools.name}: {found}")
    allowed = {STACK: arguments.stack, LOOP: arguments.loop}
    is_clean = all(count <= allowed.get(name, 0) for name, count in figures.items())
    return 0 if arguments.only_build or (figures and is_clean) else 1


if __name__ == "__main__":
    sys.exit(main())
