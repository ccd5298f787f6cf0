"""Each xboard command, good and bad, through a bare pipe."""

import re
import shlex

import chess
import pytest

from uci_client import Client

THINKING = re.compile(
    r"(?P<depth>\d+) (?P<score>-?\d+) \d+ (?P<nodes>\d+) \d+ \d+ (?P<tbhits>\d+)\t(?P<pv>.*?)( [!?])?"
)
FOR_EVER = "st 100000"
WHITE_MATES = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
BLACK_IS_LOST = "7k/8/6K1/8/8/p7/8/1R6 b - - 0 1"
SHUFFLE = ["g1f3", "g8f6", "f3g1", "f6g8"] * 2


class Host(Client):
    def sync(self, *commands: str) -> list[str]:
        """Sends the commands and a ping, and returns the lines before the pong that are not comments."""
        self.send(*commands, "ping 7")
        return [line for line in self.until("pong 7")[:-1] if not line.startswith("#")]

    def move(self, *commands: str) -> str:
        (move,) = [line.removeprefix("move ") for line in self.sync(*commands) if line.startswith("move ")]
        return move

    def thought(self, *commands: str) -> re.Match:
        """The first line of thinking that the commands lead to."""
        self.send(*commands)
        while not (match := THINKING.fullmatch(self.until("")[0])):
            pass
        return match

    def sole_move(self, move: str, *commands: str) -> list[str]:
        """Has the engine play a move of our choosing."""
        return self.sync(*commands, "exclude all", f"include {move}", "go")


@pytest.fixture(scope="module")
def shared_host(zugwarp):
    with Host(zugwarp) as host:
        host.sync("xboard", "protover 2")
        yield host


@pytest.fixture
def host(shared_host):
    """An engine in force mode at the start position, which searches three plies deep however long that takes."""
    shared_host.sync("force", "easy", "nopost", "new", "force", FOR_EVER, "sd 3")
    return shared_host


def board_after(*moves: str, fen: str = chess.STARTING_FEN) -> chess.Board:
    """Raises if a move is illegal."""
    board = chess.Board(fen)
    for move in moves:
        board.push_xboard(move)
    return board


def usermoves(moves: list[str]) -> list[str]:
    return [f"usermove {move}" for move in moves]


def test_the_features_end_once_the_device_is_ready(host):
    host.send("protover 2")
    lines = host.until("feature done=1")
    features = [feature for line in lines for feature in shlex.split(line)[1:]]
    assert features[0] == "done=0"
    assert {"ping=1", "setboard=1", "sigint=0", "sigterm=0", "variants=normal,fischerandom"} <= set(features)
    assert {"option=Move_Overhead -spin 10 0 10000", "option=OwnBook -check 0", "option=EvalFile -file "} <= set(
        features
    )
    assert not any(feature.startswith(("option=Hash ", "option=UCI_Chess960")) for feature in features)


def test_commands_that_need_no_answer_get_none(host):
    chatter = ["", "\t", "xboard", "accepted ping", "rejected san", "random", "computer", "name go", "rating 0 0"]
    settings = ["memory 16", "cores 1", "option Move_Overhead=10", "option move overhead = 10", "option Clear_Hash"]
    assert host.sync(*chatter, *settings, "option OwnBook=0", "otim 5", "?", ".", "hint", "draw", "post\r") == []


def test_memory_counts_the_workers_as_well_as_the_table(zugwarp):
    with Host(zugwarp) as host:
        host.send("xboard", "memory 68", "option Workers=1000", "protover 2", "sd 2", "go")
        comments = "\n".join(host.until("move"))
    workers, table = map(int, re.findall(r"workers (\d+), hash (\d+) MiB", comments)[-1])
    assert workers > 1
    assert workers / 2 + table < 68  # A stack has over half a MiB.
    assert f"memory for only {workers} of " in comments
    assert "a search needs" not in comments  # Which it would say if its buffers came to more.
    assert "Hash is cut" not in comments


@pytest.mark.parametrize("command", ["usermove e2e4", "e2e4", "usermove e4", "e4"])
def test_after_new_the_engine_plays_black(host, command):
    assert board_after("e2e4", host.move("new", "sd 3", command)).ply() == 2


def test_go_takes_the_side_to_move_and_playother_the_other(host):
    first = host.move("go")
    reply = next(iter(board_after(first).legal_moves)).uci()
    second = host.move(f"usermove {reply}")
    third = next(iter(board_after(first, reply, second).legal_moves)).uci()
    assert host.sync("force", "playother") == []
    assert board_after(first, reply, second, third, host.move(f"usermove {third}")).ply() == 5


def test_undo_and_remove_take_moves_back(host):
    assert host.sync(*usermoves(["e2e4", "e7e5", "g1f3"]), "undo", "usermove g1f3", "remove", "usermove e7e5") == []
    assert host.sync("remove", "usermove e2e4", "remove", "usermove e7e5") == ["Error (no move to take back): remove"]


def test_thinking_is_posted_only_when_asked_for_and_ends_at_the_depth(host):
    *thoughts, move = host.sync("post", "sd 5", "go")
    last = [THINKING.fullmatch(line) for line in thoughts][-1]
    assert last["depth"] == "5"
    assert move == f"move {board_after(*last['pv'].split()).move_stack[0]}"
    assert len(host.sync("nopost", "go")) == 1


@pytest.mark.parametrize(
    "control",
    ["st 0.05", "level 0 0:01 0.01", "level 40 0:02.5 0", "level 40 25+5 0\ntime 20", "level 1 5 0\ntime -300"],
)
def test_a_time_control_ends_the_search(host, control):
    assert board_after(host.move("sd 120", control, "go")).ply() == 1


@pytest.mark.parametrize("control", ["st 3", "level 2 0:09 0"])
def test_nps_turns_time_into_nodes(host, control):
    *_, last, _ = host.sync("post", "sd 120", "nps 1000", control, "go")
    assert 2500 < int(THINKING.fullmatch(last)["nodes"]) < 3500


def test_a_ping_waits_for_the_move_and_a_question_mark_brings_it(host):
    host.thought("post", "sd 120", "go", "ping 1")
    lines = host.sync("usermove e2e4", "nopost", "?", "force")
    refusal, move, pong = [line for line in lines if not THINKING.fullmatch(line)]
    assert (refusal, move[:5], pong) == ("Illegal move (out of turn): e2e4", "move ", "pong 1")


@pytest.mark.parametrize("command", ["force", "new", "result 1-0 {Black resigns}", f"setboard {chess.STARTING_FEN}"])
def test_an_interrupted_thought_leads_to_no_move(host, command):
    assert host.sync("sd 120", "go", command) == []
    assert host.sole_move("a2a3", "sd 3") == ["move a2a3"]


@pytest.mark.parametrize("is_hit", [True, False])
@pytest.mark.parametrize("control", ["sd 4", "sd 120\nlevel 0 0:01 0"])
def test_pondering_names_its_guess_and_the_reply_fits_the_move_played(host, control, is_hit):
    move, hint = (line.split()[1] for line in host.sync("hard", "go"))
    assert host.sync("easy", control, "hard", "hint") == [f"Hint: {hint}"] * 2
    reply = next(legal.uci() for legal in board_after(move).legal_moves if (legal.uci() == hint) == is_hit)
    assert board_after(move, reply, host.move(f"usermove {reply}")).ply() == 3


def test_a_ponder_hit_obeys_a_clock_that_has_shrunk(host):
    move, hint = (line.split()[1] for line in host.sync("hard", "level 0 100000 0", "go"))
    host.sync("sd 120", "easy", "hard")
    assert board_after(move, hint, host.move("time 10", f"usermove {hint}")).ply() == 3


def test_analysis_follows_the_position_and_never_moves(host):
    steps = [
        ("analyze", board_after()),
        ("usermove e2e4", board_after("e2e4")),
        ("undo", board_after()),
        (f"setboard {BLACK_IS_LOST}", chess.Board(BLACK_IS_LOST)),
        ("new", board_after()),
    ]
    for command, board in steps:
        # Nothing is searched while every move is excluded, so the next line cannot be about the last position.
        assert all(THINKING.fullmatch(line) for line in host.sync("exclude all"))
        pv = host.thought(command, "include all")["pv"].split()
        assert board_after(*pv, fen=board.fen()).move_stack
    assert all(THINKING.fullmatch(line) for line in host.sync("?", "exit"))
    assert host.sync("usermove e2e4") == []


def test_analysis_keeps_to_the_included_moves_and_gives_its_status_and_a_hint(host):
    assert host.thought("exclude all", "include a2a3", "include Nh3", "exclude a3", "analyze")["pv"].startswith("Nh3")
    assert "Hint: g1h3" in host.sync("hint")
    host.send(".")
    assert re.fullmatch(r"stat01: \d+ \d+ \d+ 0 1", host.until("stat01")[-1])


@pytest.mark.parametrize(("fen", "score"), [(WHITE_MATES, "100001"), (BLACK_IS_LOST, "-100001")])
def test_a_mate_counts_from_100000(host, fen, score):
    lines = host.sync(f"setboard {fen}", "post", "sd 6", "go")
    assert [match["score"] for match in map(THINKING.fullmatch, lines) if match][-1] == score


@pytest.mark.parametrize(
    ("fen", "moves", "claim"),
    [
        (WHITE_MATES, ["a1a8"], "1-0 {White mates}"),
        (chess.STARTING_FEN, ["f2f3", "e7e5", "g2g4", "d8h4"], "0-1 {Black mates}"),
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", ["f1f7"], "1/2-1/2 {Stalemate}"),
        (chess.STARTING_FEN, SHUFFLE, "1/2-1/2 {Draw by repetition}"),
        ("7k/8/8/8/8/8/8/KR6 w - - 99 80", ["b1b2"], "1/2-1/2 {Draw by fifty move rule}"),
        ("7k/8/8/8/8/8/r7/K7 w - - 0 1", ["a1a2"], "1/2-1/2 {Draw by insufficient material}"),
    ],
)
def test_the_result_is_claimed_whoever_ends_the_game(host, fen, moves, claim):
    *earlier, last = moves
    offer = ["offer draw"] if "repetition" in claim or "fifty" in claim else []
    assert host.sole_move(last, f"setboard {fen}", *usermoves(earlier)) == [*offer, f"move {last}", claim]
    assert host.sync("force", "undo", "playother", f"usermove {last}") == [claim]


def test_a_mate_in_one_is_played_though_fifty_moves_have_passed(host):
    lines = host.sync("force", "setboard 7k/5ppp/8/8/8/8/8/R3K3 b - - 99 80", "sd 4", "playother", "usermove h8g8")
    assert lines == ["move a1a8", "1-0 {White mates}"]


def test_go_gets_a_move_in_a_drawn_position_and_a_claim_in_a_mate(host):
    assert board_after(host.move(*usermoves(SHUFFLE), "go")).ply() == 1
    assert host.sync("force", f"setboard {WHITE_MATES}", "usermove a1a8", "go") == ["1-0 {White mates}"]


def test_only_a_losing_side_accepts_a_draw(host):
    host.move(f"setboard {BLACK_IS_LOST}", "sd 6", "go")
    assert host.sync("draw") == ["offer draw"]
    host.move("force", "setboard 7k/8/5K2/8/8/8/8/6R1 w - - 0 1", "go")  # Mates in two.
    assert host.sync("draw") == []


@pytest.mark.parametrize(
    ("variant", "fen", "given", "written"),
    [
        ("normal", "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", "O-O", "e1g1"),
        ("fischerandom", "4k3/8/8/8/8/8/8/R3K2R w HA - 0 1", "e1h1", "O-O"),
        ("fischerandom", "3k4/8/8/8/8/8/8/RK5R w KQ - 0 1", "O-O-O", "O-O-O"),
        ("fischerandom", "3k4/8/8/8/8/8/8/RK5R w HA - 0 1", "b1c1", "b1c1"),
    ],
)
def test_castling_is_written_as_the_variant_wants(host, variant, fen, given, written):
    assert host.sole_move(given, f"variant {variant}", f"setboard {fen}") == [f"move {written}"]


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("castle now", "Error (unknown command): castle"),
        ("\x1b[2Jé", "Error (unknown command): ?[2J??"),
        pytest.param("setboard " + "8/" * 600_000, "Error (line over 1 MiB): setboard", id="long line"),
        ("usermove e2e5", "Illegal move: e2e5"),
        ("usermove @@@@", "Illegal move: @@@@"),
        ("usermove", "Illegal move: "),
        ("e7e5", "Illegal move: e7e5"),
        ("undo", "Error (no move to take back): undo"),
        ("variant atomic", "Error (expected normal or fischerandom): variant"),
        ("level 40 5", "Error (expected a number): level"),
        ("level 40 soon 0", "Error (expected a number): level"),
        ("level -1 5 0", "Error (expected at least 0): level"),
        ("st nan", "Error (expected a number): st"),
        ("sd 0", "Error (expected at least 1): sd"),
        ("nps -5", "Error (expected at least 0): nps"),
        ("time", "Error (expected a number): time"),
        ("exclude e2e5", "Error (expected a legal move or 'all'): exclude"),
        ("egtpath nalimov /tb", "Error (expected syzygy): egtpath"),
        ("option Colour=red", "tellusererror there is no option 'Colour'"),
        ("option", "tellusererror there is no option ''"),
        ("option Ponder=2", "tellusererror Ponder takes true or false, not '2'"),
        ("cores many", "tellusererror Threads takes a whole number from 0 to 1024, not 'many'"),
        ("memory -1", "tellusererror Host Memory takes a whole number from 0 to 1048576, not '-1'"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(host, command, answer):
    assert host.sync(command) == [answer]
    assert host.sole_move("e2e4") == ["move e2e4"]


def test_the_tablebase_folder_that_xboard_names_by_default_opens_no_dialog(host):
    assert host.sync("egtpath syzygy /EGT/Syzygy") == []


def test_the_log_gains_both_sides_of_the_conversation(host, tmp_path):
    host.sync(f"option Debug_Log_File={tmp_path / 'a = b.log'}", "ping 1", "option Debug_Log_File=")
    entries = [line.split(maxsplit=1)[1] for line in (tmp_path / "a = b.log").read_text().splitlines()]
    assert entries == ["> ping 1", "< pong 1", "> option Debug_Log_File="]


def test_tablebases_are_used_and_their_hits_counted(host, suites):
    assert host.sync(f"egtpath syzygy {suites / 'syzygy'}") == []
    lines = host.sync("setboard 8/8/8/4k3/8/8/8/KR6 w - - 0 1", "post", "go")
    assert host.sync("egtpath syzygy") == []
    assert int(THINKING.fullmatch(lines[-2])["tbhits"]) > 0


def test_huge_numbers_mean_no_limit(host):
    assert host.sole_move("e2e4", "level 1e99 99999999999999999999 1e99", "time 1e99") == ["move e2e4"]
    assert host.sole_move("e7e5", "nps 1e99", "st 1e99") == ["move e7e5"]


@pytest.mark.parametrize("fen", ["", "junk", "8/8/8/8/8/8/8/K7 w - - 0 1"])
def test_an_illegal_position_refuses_every_move_until_the_next(host, fen):
    complaint, *rest = host.sync(f"setboard {fen}", "usermove e2e4", "go", "undo", "analyze", "exit")
    assert complaint.startswith("tellusererror Illegal position: ")
    assert rest == ["Illegal move: e2e4", "Error (no legal position): go", "Error (no legal position): undo"]
    assert host.sole_move("a1a2", f"setboard {WHITE_MATES}") == ["move a1a2"]


@pytest.mark.parametrize(
    ("commands", "moves"),
    [(["hard", "go"], 1), (["analyze"], 0), ([FOR_EVER, "go", "quit"], 0)],
)
def test_the_end_of_input_waits_only_for_a_move_and_quit_for_nothing(zugwarp, commands, moves):
    with Host(zugwarp) as host:
        host.send("\ufeff", "xboard", "st 0.05", *commands)
        host.process.stdin.close()
        assert sum(line.startswith("move ") for line in host.last_words()) == moves


def test_without_a_device_the_user_is_told_and_the_engine_resigns(zugwarp):
    with Host(zugwarp, "--device", 'an "abacus"') as host:
        *features, complaint, done = host.sync("protover 2")
        assert "feature option=\"Device -string an 'abacus'\"" in features
        assert (complaint.split()[0], done) == ("tellusererror", "feature done=1")
        assert host.sync("go") == ["resign"]
