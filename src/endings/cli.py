"""The command line."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from trainer.files import Outputs, TrainerError, locked, write_atomically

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


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse(arguments)
    try:
        if options.output.is_dir() or not options.output.parent.is_dir():
            raise TrainerError(f"{options.output} is not a file in a folder")
        with locked(options.output):
            outputs = Outputs([options.output], [], options.overwrite, resume=None)
            write_atomically(outputs.paths[0], make_pack(options.tables or table_names()))
            outputs.finish()
    except (OSError, TrainerError) as error:
        print(f"endings: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("endings: interrupted", file=sys.stderr)
        return 130
    return 0
