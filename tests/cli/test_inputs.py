"""What `analyse`, `eval`, `perft --suite` and `--book` all read."""

import bz2
import gzip
import io
import json
import lzma
import random
import shutil
import subprocess
import tarfile
import zipfile
from pathlib import Path

import chess
import chess.pgn
import pytest

DATA = Path(__file__).resolve().parents[1] / "data"
PGN = '[White "Карпов, Анатолий"]\n\n1. e4 e5 2. Nf3 *\n'
FEN = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2"


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(content):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        member = tarfile.TarInfo("games.pgn")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def zstd(content):
    """As Lichess's files are made: a frame to be skipped comes first."""
    if not shutil.which("zstd"):
        pytest.skip("zstd is not installed")
    return b"\x50\x2a\x4d\x18\4\0\0\0size" + subprocess.run(["zstd"], input=content, capture_output=True).stdout


@pytest.fixture
def analyse(zugwarp, tmp_path):
    """Returns the exit code, the rows and the remarks."""

    def analyse_files(files, *flags, piped=b""):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content)
        command = [zugwarp, "analyse", *files, *flags, "--depth", "1", "--format", "jsonl"]
        result = subprocess.run(command, input=piped, cwd=tmp_path, capture_output=True, timeout=300)
        return result.returncode, [json.loads(line) for line in result.stdout.splitlines()], result.stderr.decode()

    return analyse_files


@pytest.mark.parametrize(
    "content",
    [PGN.encode("cp1251"), f"My list\nName;FEN\nx;{FEN}\n".encode("utf-16"), zipped({"a.epd": f"\ufeff{FEN}\r"})],
    ids=["pgn", "csv", "zip"],
)
def test_every_command_takes_the_same_inputs_whatever_their_names(run, tmp_path, content):
    path = tmp_path / "input.fen"
    path.write_bytes(content)
    assert json.loads(run("analyse", path, "--depth", "1", "--json").stdout)["results"][-1]["fen"] == FEN
    assert json.loads(run("eval", path, "--json").stdout)["positions"][-1]["fen"] == FEN
    (count,) = json.loads(run("perft", "1", "--suite", path, "--json").stdout)["counts"]
    assert (count["fen"], count["nodes"]) == (FEN, chess.Board(FEN).legal_moves.count())
    assert run("arena", "--book", path, "--nodes", "20", "--pgn", tmp_path / "games.pgn").returncode == 0
    assert f'[FEN "{FEN}"]' in (tmp_path / "games.pgn").read_text()


def test_eval_gives_a_file_the_scores_of_its_positions_and_goes_on_after_a_bad_one(run):
    result = run("eval", "-", "--json", input="1. e5 *\n1. e4 -- 2. d4 *")
    rows = json.loads(result.stdout)["positions"]
    assert (result.returncode, [(row["record"], row["move"]) for row in rows]) == (
        2,
        [(2, None), (2, "e2e4"), (2, None), (2, "d2d4")],
    )
    assert rows[-1]["cp"] == json.loads(run("eval", rows[-1]["fen"], "--json").stdout)["positions"][0]["cp"]


def test_a_table_may_hold_the_counts_of_a_suite(run):
    report = json.loads(run("perft", "--suite", "-", "--json", input=f"fen,d1,D2\n{chess.STARTING_FEN},20,401").stdout)
    assert (report["checked"], [failure["nodes"] for failure in report["failures"]]) == (2, [400])


def test_self_play_writes_the_same_games_as_pgn_and_they_are_read_from_either(run, tmp_path):
    def moves(name):
        for _ in range(2):
            run("selfplay", "--output", tmp_path / name, "--games", "2", "--nodes", "20", "--concurrency", "1")
        rows = json.loads(run("analyse", tmp_path / name, "--depth", "1", "--json").stdout)["results"]
        return [row["played"] for row in rows if row["played"]]

    assert moves("games.zgames") == moves("games.pgn")
    with (tmp_path / "games.pgn").open() as file:
        games = list(iter(lambda: chess.pgn.read_game(file), None))
    assert len({tuple(game.mainline_moves()) for game in games if not game.errors}) == 4

    run("arena", "--book", tmp_path / "games.zgames", "--nodes", "20", "--pgn", tmp_path / "match.pgn")
    assert list(games[0].mainline())[7].board().fen() in (tmp_path / "match.pgn").read_text()


@pytest.mark.parametrize(
    "pack",
    [
        gzip.compress,
        bz2.compress,
        lzma.compress,
        zstd,
        tarred,
        lambda content: zipped({"a.gz": gzip.compress(content)}),
    ],
)
def test_a_packed_file_or_pipe_gives_the_plain_one_s_rows(analyse, pack):
    packed = pack(PGN.encode())
    status, rows, _ = analyse({"plain": PGN.encode(), "packed": packed}, "-", piped=packed)
    assert (status, [row["record"] for row in rows]) == (0, [1] * 4 + [2] * 4 + [3] * 4)
    assert [(row["fen"], row["white"]) for row in rows[4:]] == [(row["fen"], row["white"]) for row in rows[:4]] * 2


def test_an_archive_gives_all_its_games_and_names_what_it_skips(analyse):
    members = {"README": "Enjoy", "__MACOSX/._a.pgn": "1. d4 *", "a.pgn": PGN, "logo.png": bytes(range(256))}
    status, rows, remarks = analyse({"week.zip": zipped(members | {"sub/é.epd": "8/8/8/8/8 w\n" + FEN})})
    assert (status, [row["record"] for row in rows]) == (2, [1, 1, 1, 1, 3])
    assert all(f"week.zip/{place}" in remarks for place in ["README, line 1", "logo.png: skipped", "sub/é.epd, line 1"])


def test_a_download_that_broke_off_gives_its_whole_games_and_fails(analyse):
    dice = random.Random(1)
    games = "".join(f'[Site "{dice.randbytes(1000).hex()}"]\n1. e4 e5 *\n' for _ in range(200))
    status, rows, remarks = analyse({"games.gz": gzip.compress(games.encode())[:-20_000]})
    assert (status, len(rows) % 3, "cannot read the rest of games.gz" in remarks) == (2, 0, True)
    assert 0 < len(rows) < 600


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((DATA / "v1.znn").read_bytes(), "not text"),
        (zipped({"[Content_Types].xml": ""}), "save it as CSV"),
        (gzip.compress(b""), "no game or position"),
        (b"PK\3\4" + bytes(40), "input"),
    ],
    ids=["network", "xlsx", "empty", "damaged"],
)
def test_a_file_of_another_kind_is_named_with_the_cause(analyse, content, cause):
    status, rows, remarks = analyse({"input": content})
    assert (status, rows, cause in remarks) == (2, [], True)


def test_a_code_page_is_guessed_and_named_or_else_given(analyse):
    _, rows, remarks = analyse({"games.pgn": PGN.encode("cp1251")})
    assert (rows[0]["white"], "WINDOWS-1251" in remarks) == ("Карпов, Анатолий", True)
    _, rows, remarks = analyse({"games.pgn": '[White "Gligorić"] 1. e4 *'.encode("cp1250")}, "--encoding", "cp1250")
    assert (rows[0]["white"], "encoding" in remarks) == ("Gligorić", False)
    assert "not an encoding" in analyse({"games.pgn": b""}, "--encoding", "runes")[2]


@pytest.mark.parametrize("page", ["windows-1252", "windows-1250"])
def test_a_draw_with_halves_is_read_whichever_latin_code_page_is_taken(run, tmp_path, page):
    (tmp_path / "draw.pgn").write_bytes("1. e4 {it\u2019s level} e5 ½-½".encode("cp1252"))
    result = run("analyse", tmp_path / "draw.pgn", "--depth", "1", "--format", "pgn", "--encoding", page)
    assert '[Result "1/2-1/2"]' in result.stdout


def test_its_own_table_is_read_back(run):
    table = run("analyse", "-", "--depth", "1", "--format", "csv", input=f'{FEN} id "=a, \\"b\\"";').stdout
    assert run("analyse", "-", "--depth", "1", "--format", "csv", input=table).stdout == table
