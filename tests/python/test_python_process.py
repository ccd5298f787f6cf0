"""The package as a guest in a process: signals, threads, forks, the end, and drivers that fail."""

import signal
import time

import pytest

# With so long an interval, another thread runs only if the GIL is given up freely.
ANNOUNCE_WHEN_THE_GIL_IS_FREE = """
import itertools, threading
sys.setswitchinterval(1000)
may_speak = threading.Event()
threading.Thread(target=lambda: may_speak.wait() and os.write(1, b"free\\n"), daemon=True).start()
def announced(items):
    may_speak.set()
    yield from items
"""


@pytest.fixture
def faults(build, tmp_path):
    """The environment for a driver that misbehaves when a fault's file is made, and for no verdicts so far."""
    cache = tmp_path / "cache"
    return {"LD_PRELOAD": build / "libzugwarp_faults.so", "ZUGWARP_FAULTS": tmp_path, "XDG_CACHE_HOME": cache}


def await_strike(fault, process):
    while fault.exists() and process.poll() is None:
        time.sleep(0.01)


@pytest.mark.parametrize(
    "call",
    [
        "list(zugwarp.analyse(announced([chess.Board()]), nodes=10**15))",
        "zugwarp.evaluate(announced(itertools.repeat(chess.STARTING_FEN)))",
    ],
    ids=["analyse", "evaluate"],
)
def test_endless_work_frees_the_gil_and_ends_at_ctrl_c(start_python, call):
    process = start_python(f"""{ANNOUNCE_WHEN_THE_GIL_IS_FREE}
try:
    {call}
except KeyboardInterrupt:
    print(len(list(zugwarp.analyse([chess.Board()], depth=1))), len(zugwarp.evaluate([chess.Board()])))
""")
    assert process.stdout.readline() == "free\n"
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=100) == ("1 1\n", "")


def test_ctrl_c_ends_a_review_and_its_program(start_python, faults, tmp_path):
    (tmp_path / "hung discovery").touch()
    script = """
import chess.pgn
try:
    zugwarp.review(chess.pgn.Game())
except KeyboardInterrupt:
    try:
        os.wait()
    except ChildProcessError:
        print("no child is left")
"""
    process = start_python(script, **faults)
    await_strike(tmp_path / "hung discovery", process)
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=100) == ("no child is left\n", "")


def test_a_compiler_that_crashes_takes_only_the_child(run_python, faults, tmp_path):
    (tmp_path / "crashing compiler").touch()
    script = """
for call in zugwarp.evaluate, zugwarp.analyse:
    try:
        list(call([chess.Board()]))
    except zugwarp.DeviceError as error:
        print(error)
"""
    assert run_python(script, **faults).count("the driver crashed") == 2


def test_ctrl_c_ends_a_first_build_that_hangs_and_leaves_no_verdict(start_python, faults, tmp_path):
    (tmp_path / "hung build").touch()
    script = """
try:
    zugwarp.evaluate([])
except KeyboardInterrupt:
    print("interrupted")
"""
    process = start_python(script, **faults)
    await_strike(tmp_path / "hung build", process)
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=100) == ("interrupted\n", "")
    assert not list(faults["XDG_CACHE_HOME"].glob("zugwarp/verdicts/*"))


def test_a_device_that_fails_raises_and_is_opened_anew(run_python, faults):
    script = """
def boards():
    open(os.environ["ZUGWARP_FAULTS"] + "/launch error", "w").close()
    yield chess.Board()
for call in zugwarp.evaluate, zugwarp.analyse:
    try:
        list(call(boards()))
    except zugwarp.DeviceError as error:
        print("launch" in str(error), len(list(call([chess.Board()]))))
"""
    del faults["XDG_CACHE_HOME"]
    assert run_python(script, **faults) == "True 1\nTrue 1\n"


def test_threads_get_their_own_answers(run_python):
    script = """
from concurrent.futures import ThreadPoolExecutor
def work(number):
    boards = [chess.Board.from_chess960_pos(number)] * 20
    return list(zugwarp.analyse(boards, depth=2)), zugwarp.evaluate(boards).tolist()
print(list(ThreadPoolExecutor(3).map(work, range(3))) == list(map(work, range(3))))
"""
    assert run_python(script) == "True\n"


def test_the_loop_over_the_results_may_change_the_environment(run_python):
    script = """
for number, result in enumerate(zugwarp.analyse([chess.Board()] * 3000, depth=1)):
    # A new variable may move the table of them all, under a thread that reads it.
    if number % 30 == 0:
        for change in range(100):
            os.putenv(f"VARIABLE_{number}_{change}", "1")
print(number)
"""
    assert run_python(script) == "2999\n"


def test_a_first_evaluate_sets_no_variable_under_a_driver_that_has_started(run_python):
    script = """
next(zugwarp.analyse([chess.Board()], depth=1))
sys.addaudithook(lambda event, arguments: event == "os.putenv" and print(*arguments))
print(len(zugwarp.evaluate([chess.Board()])))
"""
    assert run_python(script) == "1\n"


@pytest.mark.parametrize("is_gpu", [False, True])
def test_only_a_gpu_works_while_python_holds_a_result(run_python, faults, tmp_path, is_gpu):
    if is_gpu:
        (tmp_path / "pretended GPU").touch()
    script = """
import pathlib, time
results = zugwarp.analyse([chess.Board()] * 1000, nodes=20000)
next(results)
fault = pathlib.Path(os.environ["ZUGWARP_FAULTS"], "launch error")
fault.touch()
end = time.monotonic() + float(sys.argv[1])
while fault.exists() and time.monotonic() < end:
    time.sleep(0.01)
print(not fault.exists())
try:
    list(results)
except zugwarp.DeviceError as error:
    print("launch" in str(error))
"""
    del faults["XDG_CACHE_HOME"]
    assert run_python(script, "100" if is_gpu else "0.5", **faults) == f"{is_gpu}\nTrue\n"


def test_a_forked_child_is_told_to_spawn_and_the_parent_goes_on(run_python):
    script = """
import warnings
warnings.simplefilter("ignore", DeprecationWarning)
results = zugwarp.analyse([chess.Board()] * 2000, depth=1)
first = next(results), zugwarp.evaluate([])
if os.fork() == 0:
    try:
        zugwarp.evaluate([])
    except zugwarp.DeviceError as error:
        print("spawn" in str(error))
    sys.exit()
print(os.wait()[1], len(list(results)))
"""
    assert run_python(script) == "True\n0 1999\n"


def test_python_ends_cleanly_with_searches_under_way(run_python):
    script = """
import itertools, threading
unfinished = zugwarp.analyse(itertools.repeat(chess.STARTING_FEN), depth=1)
next(unfinished)
has_begun = threading.Event()
endless = zugwarp.analyse(itertools.repeat(chess.STARTING_FEN), depth=1, progress=lambda _: has_begun.set())
threading.Thread(target=all, args=[endless], daemon=True).start()
print(has_begun.wait())
"""
    assert run_python(script) == "True\n"
