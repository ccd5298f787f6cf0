"""The flags and the output that the scripts share."""

import argparse
import contextlib
import json
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Any

ZUGWARP = str(Path(__file__).resolve().parent.parent / "build" / "zugwarp")


def engine_parser(description: str | None) -> argparse.ArgumentParser:
    """A parser with the flag that every measuring script has."""
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument
    add("--engine", type=shlex.split, default=[ZUGWARP], metavar="COMMAND", help="default: build/zugwarp")
    return parser


def script_parser(description: str | None) -> argparse.ArgumentParser:
    """The same, for a script that prints text unless it is asked for JSON."""
    parser = engine_parser(description)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    return parser


def add_option_flag(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--option", type=option_argument, action="append", default=[], metavar="NAME=VALUE", help="a UCI option")


def print_result(result: dict[str, Any], print_text: Callable[[dict[str, Any]], None], *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(result, indent=2))
    else:
        print_text(result)


def option_argument(text: str) -> tuple[str, str]:
    """An argparse type for NAME=VALUE."""
    name, equals, value = text.partition("=")
    if not name or not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=VALUE")
    return name, value


def whole_argument(text: str) -> int:
    """An argparse type for a whole number from zero."""
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)


def count_argument(text: str) -> int:
    """An argparse type for a whole number above zero."""
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


def seconds_argument(text: str) -> float:
    """An argparse type for a time above zero."""
    with contextlib.suppress(ValueError):
        if 0 < float(text) < 1e9:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above zero")
