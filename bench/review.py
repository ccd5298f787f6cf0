#!/usr/bin/env python3
"""Compares Zugwarp's review of games with the verdicts that another engine's scores give, at more nodes."""

import io
import json
import shlex
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

import chess
import chess.engine
import chess.pgn
from chess.engine import Cp, Limit, Mate, Score

from arguments import count_argument, print_result, script_parser
from engines import Engine, run_engine
from verdicts import JUDGEMENTS, game_accuracy, judgement, win_percent
from whole_file import replace_text

VERSION = 1
GLYPHS = {chess.pgn.NAG_DUBIOUS_MOVE: "inaccuracy", chess.pgn.NAG_MISTAKE: "mistake", chess.pgn.NAG_BLUNDER: "blunder"}
Row = dict[str, Any]


def read_games(stream: TextIO, most: int | None = None) -> list[chess.pgn.Game]:
    return list(islice(iter(lambda: chess.pgn.read_game(stream), None), most))


def search_game(engine: Engine, game: chess.pgn.Game, nodes: int) -> list[Row]:
    """From the last position to the first with one table, as Lichess does."""
    rows: list[Row] = []
    for node in reversed([game, *game.mainline()]):
        board = node.board()
        if board.is_checkmate():
            rows.append({"mate": 0})
        elif node.is_end() and (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
            rows.append({"cp": 0})
        else:
            reply = engine.search(board, Limit(nodes=nodes), game)
            if reply.move is None or reply.score is None:
                raise ValueError(f"{engine.name} gave no score in {board.fen()}")
            value = {"mate": reply.score.mate()} if reply.score.is_mate() else {"cp": reply.score.score()}
            rows.append({"move": reply.move.uci(), **value})
    return rows[::-1]


def reference(engine: Engine, games: Sequence[chess.pgn.Game], nodes: int, path: Path | None) -> list[list[Row]]:
    """The file keeps each game's rows under the engine's name, the nodes and the moves."""
    saved: Row = {"version": VERSION, "games": {}}
    if path and path.is_file() and path.stat().st_size > 0:
        saved = json.loads(path.read_text())
        if not isinstance(saved, dict) or saved.get("version") != VERSION or "games" not in saved:
            raise ValueError(f"{path} is not a reference of version {VERSION}")
    found = []
    for game in games:
        key = " ".join([engine.name, str(nodes), game.board().fen(), *(move.uci() for move in game.mainline_moves())])
        if key not in saved["games"]:
            saved["games"][key] = search_game(engine, game, nodes)
            if path:
                replace_text(path, json.dumps(saved))
        found.append(saved["games"][key])
    return found


def review(command: Sequence[str], games: Sequence[chess.pgn.Game], nodes: int) -> tuple[list[chess.pgn.Game], Row]:
    """The games as Zugwarp annotates them, and its totals."""
    bare = (game.accept(chess.pgn.StringExporter(comments=False, variations=False)) for game in games)
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "reviewed.pgn"
        flags = ["analyse", "-", "--nodes", str(nodes), "--output", str(output), "--json"]
        result = subprocess.run([*command, *flags], input="\n\n".join(bare), capture_output=True, encoding="utf-8")
        if result.returncode != 0:
            raise ChildProcessError(result.stderr.strip() or f"the engine ended with status {result.returncode}")
        return read_games(io.StringIO(output.read_text("utf-8"))), json.loads(result.stdout)


def compare(games: Sequence[chess.pgn.Game], references: Sequence[Sequence[Row]]) -> Row:
    pairs: Counter[tuple[str, str]] = Counter()  # By the reference's judgement, and Zugwarp's.
    differences = []
    ratios = []  # Of the scores, where one side has a clear lead.
    for game, rows in zip(games, references, strict=True):
        scores: list[Score] = [Mate(row["mate"]) if "mate" in row else Cp(row["cp"]) for row in rows]
        losses = [win_percent(scores[ply]) - win_percent(-scores[ply + 1]) for ply in range(len(scores) - 1)]
        for ply, node in enumerate(game.mainline()):
            theirs = "" if node.move.uci() == rows[ply]["move"] else judgement(scores[ply], -scores[ply + 1])
            pairs[theirs, next((GLYPHS[nag] for nag in node.nags if nag in GLYPHS), "")] += 1
            ours = node.eval()
            if ours and 100 <= abs(lead := ours.relative.score() or 0) <= 700 and "cp" in rows[ply + 1]:
                ratios.append(rows[ply + 1]["cp"] / lead)
        percents = [win_percent(-score if ply % 2 else score) for ply, score in enumerate(scores)]
        for ply, side in enumerate(["White", "Black"] if game.turn() == chess.WHITE else ["Black", "White"]):
            if ply < len(losses):
                differences.append(float(game.headers[f"{side}Accuracy"]) - game_accuracy(percents, losses, ply))
    return {
        "games": len(games),
        "moves": pairs.total(),
        "their_blunders": sum(pairs["blunder", ours] for ours in JUDGEMENTS),
        "called_blunders": pairs["blunder", "blunder"],
        "marked": sum(pairs["blunder", ours] for ours in JUDGEMENTS[1:]),
        "our_blunders": sum(pairs[theirs, "blunder"] for theirs in JUDGEMENTS),
        "false_blunders": pairs["", "blunder"],
        "accuracy_difference": statistics.fmean(map(abs, differences)),
        "accuracy_bias": statistics.fmean(differences),
        "score_ratio": statistics.median(ratios) if ratios else None,
    }


def print_text(result: Row) -> None:
    def share(part: str, whole: str) -> str:
        return f"{result[part]} of {result[whole]} ({result[part] / max(result[whole], 1):.1%})"

    print(f"{result['games']} games, {result['moves']} moves, against {result['opponent']}")
    print(f"Its blunders that get ??: {share('called_blunders', 'their_blunders')}")
    print(f"Its blunders that get a mark: {share('marked', 'their_blunders')}")
    print(f"Zugwarp's ?? that it does not mark: {share('false_blunders', 'our_blunders')}")
    print(f"Accuracies differ by {result['accuracy_difference']:.2f}; Zugwarp's are {result['accuracy_bias']:+.2f}")
    if result["score_ratio"] is not None:
        print(f"Its scores are {result['score_ratio']:.2f} times Zugwarp's")
    print(f"Zugwarp searched {result['nodes_per_position']:.0f} nodes a position, with its second searches")


def main() -> None:
    parser = script_parser(__doc__)
    add = parser.add_argument
    add("pgn", type=Path, help="the games")
    add("--opponent", type=shlex.split, required=True, metavar="COMMAND", help="a UCI engine")
    add("--games", type=count_argument, default=50, help="how many to take (default: 50)")
    add("--nodes", type=count_argument, default=100_000, help="Zugwarp's --nodes (default: 100000)")
    add("--opponent-nodes", type=count_argument, metavar="NODES", help="default: ten times as many")
    add("--reference", type=Path, metavar="FILE", help="keeps the opponent's scores for the next run")
    arguments = parser.parse_args()
    try:
        with arguments.pgn.open(encoding="utf-8-sig", errors="replace") as stream:
            games = read_games(stream, arguments.games)
        if not any(game.next() for game in games):
            raise ValueError(f"{arguments.pgn} has no moves")
        nodes = arguments.opponent_nodes or 10 * arguments.nodes
        with run_engine(arguments.opponent) as engine:
            references = reference(engine, games, nodes, arguments.reference)
        reviewed, totals = review(arguments.engine, games, arguments.nodes)
    except (OSError, ValueError, chess.engine.EngineError) as error:
        sys.exit(f"{parser.prog}: {error}")
    result = compare(reviewed, references)
    result |= {
        "opponent": f"{engine.name} at {nodes} nodes",
        "nodes_per_position": totals["nodes"] / totals["positions"],
    }
    print_result(result, print_text, as_json=arguments.json)


if __name__ == "__main__":
    main()
