"""bench/review.py, with the program itself for the other engine."""

import json
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "bench" / "review.py"


def test_the_review_is_compared_with_a_reference_that_is_kept(zugwarp, tmp_path):
    games, reference = tmp_path / "games.pgn", tmp_path / "reference.json"
    games.write_text("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0")
    flags = ["--engine", zugwarp, "--opponent", zugwarp, "--nodes", "500", "--reference", reference, "--json"]

    def counts():
        result = json.loads(subprocess.check_output([sys.executable, SCRIPT, games, *flags], timeout=300))
        return [result[name] for name in ["moves", "their_blunders", "called_blunders", "marked", "false_blunders"]]

    assert counts() == [7, 1, 1, 1, 0]

    # Now the reference has White lose by the first move, and Black's third for the best.
    saved = json.loads(reference.read_text())
    (rows,) = saved["games"].values()
    rows[0] = {"move": "d2d4", "cp": 500}
    rows[5]["move"] = "g8f6"
    reference.write_text(json.dumps(saved))
    assert counts() == [7, 1, 0, 0, 1]
