#!/usr/bin/env python3
"""Measures how long a report takes to open in Chromium: from the start of loading until it has been drawn."""

import argparse
import statistics
import sys
from pathlib import Path
from typing import Any

from arguments import count_argument, print_result
from browser import set_screen, start_browser

# The second frame begins when the first has been laid out and painted.
DRAWN = """addEventListener("load", () => window.drawn = new Promise(
    (done) => requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now())))))"""


def measure(page: Path, repeat: int) -> list[float]:
    seconds = []
    for _ in range(repeat):
        with start_browser() as browser:  # A new one has nothing cached.
            set_screen(browser, 1200, 900)
            browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": DRAWN})
            browser.get(page.resolve(strict=True).as_uri())
            seconds.append(browser.execute_script("return window.drawn") / 1000)
            if errors := browser.execute("getLog", {"type": "browser"})["value"]:
                raise ValueError(f"{page}: {errors[0]['message']}")
    return seconds


def print_text(result: dict[str, Any]) -> None:
    seconds = result["seconds"]
    spread = f"{min(seconds):.2f} to {max(seconds):.2f}"
    print(f"{result['bytes'] / 1e6:.1f} MB opens in {statistics.median(seconds):.2f} s ({spread})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path, help="a report")
    parser.add_argument("--repeat", type=count_argument, default=5, help="how many times to open it (default: 5)")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    arguments = parser.parse_args()
    try:
        result = {"bytes": arguments.page.stat().st_size, "seconds": measure(arguments.page, arguments.repeat)}
    except (OSError, ValueError) as error:
        sys.exit(f"{parser.prog}: {error}")
    print_result(result, print_text, as_json=arguments.json)


if __name__ == "__main__":
    main()
