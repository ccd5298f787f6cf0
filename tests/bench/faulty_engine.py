"""A UCI engine that answers every `go` with the fault that its argument names."""

import sys
import time

for line in sys.stdin:
    match line.split()[0], sys.argv[1]:
        case "uci", _:
            print("id name Faulty\noption name MultiPV type spin default 1 min 1 max 9\nuciok", flush=True)
        case "isready", _:
            print("readyok", flush=True)
        case ("quit", _) | ("go", "crash"):
            break
        case "go", "illegal_move":
            print("bestmove a1a1", flush=True)
        case "go", "recite":  # Each further argument is what one search says.
            print(sys.argv.pop(2), "bestmove e2e4", sep="\n", flush=True)
        case "go", "time":
            time.sleep(1.5)
            print("bestmove 0000", flush=True)
