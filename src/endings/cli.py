"""The command line."""

import os
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from .material import table_names
from .retrograde import Solver
from .tables import pack_files, table_files


def parse(arguments: Sequence[str] | None) -> Namespace:
    parser = ArgumentParser(prog="endings", description="Makes the Syzygy tables of three and four men, as one pack.")
    parser.add_argument("--output", type=Path, required=True, help="the pack to write")
    parser.add_argument("--overwrite", action="store_true", help="replace an output that holds something")
    parser.add_argument(
        "--tables", nargs="+", choices=table_names(), metavar="NAME", help="only these endings, such as KQvKR"
    )
    return parser.parse_args(arguments)


def make_pack(names: Sequence[str]) -> bytes:
    solver = Solver()
    files: dict[str, bytes] = {}
    # With fewer men and fewer pawns first, no ending is solved twice.
    for name in sorted(set(names), key=lambda name: (len(name), name.count("P"), name)):
        made = table_files(name, solver.analyse(name))
        print(", ".join(f"{file}: {len(data):,} bytes" for file, data in made.items()), flush=True)
        files |= made
    return pack_files(files)


def check_output(path: Path, overwrite: bool) -> None:
    if path.exists() and not path.is_file():
        raise OSError(f"{path} is not a regular file")
    if path.exists() and path.stat().st_size and not overwrite:
        raise OSError(f"{path} holds something: give --overwrite to replace it, or another name")
    if not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise OSError(f"{path} cannot be written")


def write_whole(path: Path, data: bytes) -> None:
    """Whenever the process dies, the file is either the old one or the whole new one."""
    with tempfile.TemporaryDirectory(prefix=f"{path.name}.zugwarp-", dir=path.parent) as folder:
        with (draft := Path(folder, path.name)).open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse(arguments)
    output = options.output.resolve()
    try:
        check_output(output, options.overwrite)
        pack = make_pack(options.tables or table_names())
        check_output(output, options.overwrite)  # again, for minutes have passed
        write_whole(output, pack)
    except OSError as error:
        print(f"endings: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("endings: interrupted", file=sys.stderr)
        return 130
    return 0
