"""The report in a real browser, at a phone's width and a desk's."""

import random
import shutil
import statistics
import subprocess
from pathlib import Path

import chess
import chess.engine
import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

import verdicts
from browser import set_screen, start_browser

SEASON = Path(__file__).with_name("season.pgn")
RELEASED = Path(__file__).resolve().parents[1] / "data" / "analysis-0.1"
SUITE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id "back rank";\nr3k3/8/8/8/8/8/5PPP/6K1 b - - am Ra1#; id "perverse";'
VIEWS = ["#season", "#games", "#record-2", "#record-4", "#puzzles"]

# The elements that reach beyond the page's width, or hide a part of their text.
CUT_OFF = """return [...document.querySelectorAll("main *:not(svg *, option, select)")].filter((node) =>
    node.getBoundingClientRect().right > arguments[0] + 1 || (node.textContent && node.tagName !== "svg" &&
    (node.scrollWidth > node.clientWidth + 8 && node.clientWidth || getComputedStyle(node).overflow !== "visible" &&
    node.scrollHeight > node.clientHeight + 1))).map((node) => node.outerHTML.slice(0, 80))"""


class Page:
    def __init__(self, browser, path, width):
        self.browser, self.path, self.width = browser, path, width

    def open(self, address="", path=None):
        self.browser.get("about:blank")
        self.browser.get((path or self.path).as_uri() + address)

    def find(self, selector, text=""):
        script = "return [...document.querySelectorAll(arguments[0])].find((n) => n.innerText.includes(arguments[1]))"
        wait = WebDriverWait(self.browser, 60, poll_frequency=0.02)
        return wait.until(lambda browser: browser.execute_script(script, selector, text))

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((node) => node.innerText)"
        return [" ".join(text.split()) for text in self.browser.execute_script(script, selector)]

    def table(self, title):
        rows = self.find(".card", title).find_elements("css selector", "tbody tr")
        return [" ".join(row.text.split()) for row in rows]

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def board(self):
        """The men that are drawn, as in a FEN from White's side of the screen."""
        script = """return [...document.querySelector(".board").querySelectorAll("use")].map(
            (man) => ["href", "class", "x", "y"].map((name) => man.getAttribute(name)))"""
        board = chess.BaseBoard.empty()
        for kind, colour, x, y in self.browser.execute_script(script):
            man = chess.Piece.from_symbol(kind[1].upper() if colour == "white" else kind[1])
            board.set_piece_at(chess.square(int(x) // 100, 7 - int(y) // 100), man)
        return board.board_fen()

    def point_at(self, actions, column, row):
        board = self.find(".live")
        side = board.size["width"] / 8
        return actions.move_to_element_with_offset(board, round((column - 3.5) * side), round((row - 3.5) * side))


@pytest.fixture(scope="module")
def browser():
    with start_browser() as chromium:
        yield chromium


@pytest.fixture(scope="module")
def season(zugwarp, tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "season.html"
    subprocess.run([zugwarp, "report", SEASON, "--output", path, "--player", "ann"], check=True)
    return path


@pytest.fixture(params=[360, 1200])
def page(request, browser, season):
    set_screen(browser, request.param, 800)
    yield Page(browser, season, request.param)
    assert browser.get_log("browser") == []


at_one_width = pytest.mark.parametrize("page", [1200], indirect=True)


def men_after(moves, *, flipped):
    board = chess.Board()
    for move in moves.split():
        board.push_san(move)
    return board.board_fen()[:: -1 if flipped else 1]


def test_the_page_opens_with_the_player_s_season(page):
    page.open()
    assert page.texts(".tile strong")[:2] == ["3", "50%"]
    mated = verdicts.move_accuracy(
        verdicts.win_percent(chess.engine.Cp(-20)) - verdicts.win_percent(chess.engine.Cp(-1000))
    )
    opening = statistics.fmean([100, 100, mated, 100, 100, mated, 0])
    assert [row.rsplit(" ", 2)[0] for row in page.table("By colour")] == [
        "White +1 =0 \N{MINUS SIGN}0",
        "Black +0 =1 \N{MINUS SIGN}1",
    ]
    phases = [row.split() for row in page.table("By phase")]
    assert [(row[0], row[-1]) for row in phases] == [("Opening", "42.9"), ("Ending", "100.0")]
    assert float(phases[0][-2].strip("%")) == pytest.approx(opening, abs=0.1)
    assert page.table("By time left") == [
        "Over half +0 =0 \N{MINUS SIGN}0 100.0% 0.0",
        f"Under a tenth +0 =0 \N{MINUS SIGN}1 {mated:.1f}% 100.0",
    ]
    assert {row.split(" +")[0] for row in page.table("By opening")} == {
        "Bishop's Opening, as Black",
        "King's Pawn Game, as Black",
        "No named opening, as White",
    }
    assert page.table("Kinds of mistake") == ["Allowed mates 80% 3", "Missed mates 20% 1"]
    assert page.texts(".lessons li")[0].startswith("Allowed mates. 3 moves")
    assert "and the score from 50% to 50%" in page.find(".card", "Trend").text  # By their dates: =, then + and -.
    assert page.texts("figcaption") == ["2 times · better is g6 3... Nf6?? in game 1, 2"]

    page.find(".first a").click()
    assert "4... a6??" in page.find(".status").text
    assert page.board() == men_after("e4 e5 Qh5 Nc6 Bc4 Nf6 d3", flipped=True)


def test_a_mistake_s_lines_are_played_by_keys_and_by_clicks(page):
    page.open("#record-1")
    before = "e4 e5 Bc4 Nc6 Qh5"
    assert page.board() == men_after(before, flipped=True)
    assert len(page.browser.find_elements("css selector", ".stage .arrow")) == 2
    assert "allows a mate in 1" in page.texts(".status")[0]
    assert "0:05 left" in page.texts(".status")[0]
    assert page.texts(".opening") == ["C23 Bishop's Opening · left the book with 3... Nf6"]
    for keys, moves in [
        (["b", Keys.RIGHT], f"{before} g6 Qf3"),
        ([Keys.RIGHT] * 9, f"{before} g6 Qf3 Nf6 Ne2 Bg7 O-O O-O"),
        (["r"], f"{before} Nf6 Qxf7#"),
        ([Keys.ESCAPE, Keys.LEFT], "e4 e5 Bc4 Nc6"),
        ([Keys.HOME], ""),
        (["n"], before),
    ]:
        page.press(*keys)
        assert page.board() == men_after(moves, flipped=True)
    page.find(".mistakes .better .move button", "Ne2").click()
    page.press("f")
    assert page.board() == men_after(f"{before} g6 Qf3 Nf6 Ne2", flipped=False)
    assert page.browser.execute_script("return document.querySelector('.board').getBoundingClientRect().top") > -1
    page.press("]")
    page.find("h2", "Bo")


def test_games_are_searched_filtered_and_sorted(page):
    page.open("#games")
    assert page.texts("td.number") == ["1", "2", "3", "4"]
    page.press("/", "zoe CLUB")
    assert page.texts("td.number") == ["1"]
    page.press(Keys.BACKSPACE * 8)
    for menu, choice, numbers in [
        ("order", "Date ↑", "2314"),
        ("order", "Blunders ↓", "2134"),
        ("mistake", "Allowed mates", "21"),
        ("result", "Lost", "1"),
    ]:
        Select(page.find(f"select[name={menu}]")).select_by_visible_text(choice)
        assert "".join(page.texts("td.number")) == numbers

    page.browser.execute_script("document.querySelector('select[name=order]').focus()")
    while page.browser.switch_to.active_element.tag_name != "a":
        page.press(Keys.TAB)
    page.press(Keys.ENTER)
    page.find(".game h2", "Zoë")
    page.browser.back()
    assert page.find(".count").text == "1 of 4 games"


def test_puzzles_are_tried_on_the_board_and_by_keyboard(page):
    page.open("#puzzles")
    assert page.texts("nav a")[-1] == "Puzzles (2)"  # The opponent's missed mate is not among them.
    page.press("/", "a6", Keys.ENTER)
    assert page.texts(".answer") == ["a6 is the game's move. Try again."]
    page.press("Ke6", Keys.ENTER)
    assert "not a legal move" in page.texts(".answer")[0]
    drag = page.point_at(ActionChains(page.browser, duration=0), 2, 5).click_and_hold()  # f6, from Black's side.
    page.point_at(drag, 0, 4).release().perform()
    assert page.texts(".answer") == ["Nxh5 is right."]
    page.press(Keys.ESCAPE, Keys.RIGHT)
    assert page.board() == men_after("e4 e5 Qh5 Nc6 Bc4 Nf6 d3 Nxh5 Nf3", flipped=True)

    page.press("n")
    page.find("h2", "White to play")
    clicks = page.point_at(ActionChains(page.browser, duration=0), 5, 1).click()
    page.point_at(clicks, 5, 0).click().perform()
    page.find(".answer button", "Rook").click()
    assert page.texts(".answer") == ["f8=R is right."]
    page.find("p", "1 solved at the first try")


def test_nothing_is_cut_off_or_loaded_and_text_stays_text(page):
    for view in VIEWS:
        page.open(view)
        assert page.browser.execute_script(CUT_OFF, page.width) == []
        assert page.browser.execute_script("return performance.getEntriesByType('resource').length") == 0
    page.open("#record-4")
    page.press(Keys.HOME, Keys.RIGHT)
    assert page.texts(".comment") == ["<!-- <script>"]
    assert all(text in page.texts(".game header")[0] for text in ["<b>Cy</b>", "</script><img src=x onerror=alert(1)>"])


@at_one_width
def test_paper_has_every_mistake_with_its_diagram_and_the_puzzles_with_their_solutions(page):
    page.open("#games")
    assert page.browser.print_page().startswith("JVBERi")  # "%PDF"
    set_screen(page.browser, 680, 1000)
    page.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
    try:
        diagrams = {}
        for view in VIEWS:
            page.open(view)
            page.browser.execute_script("dispatchEvent(new Event('beforeprint'))")
            assert page.browser.execute_script(CUT_OFF, 680) == []
            diagrams[view] = sum(board.is_displayed() for board in page.browser.find_elements("css selector", ".board"))
        assert list(diagrams.values()) == [1, 5, 3, 0, 2]
        assert "60.f8=R Kh6 61.Rh8#" in page.texts(".on-paper li")[1]
    finally:
        page.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": ""})


@at_one_width
def test_the_board_makes_every_kind_of_move(page):
    generator, cases = random.Random(1), []
    starts = ["r3k2r/1P4p1/8/3pP3/8/8/1p4P1/R3K2R w KQkq d6", "rk4r1/2p5/8/1P6/6p1/8/5P2/R4KR1 w AGag -"]
    for index in range(200):
        board = chess.Board(starts[index % 2], chess960=index % 2 == 1)
        for _ in range(4):
            moves = list(board.legal_moves)
            rare = [move for move in moves if move.promotion or board.is_castling(move) or board.is_en_passant(move)]
            if moves:
                fen, move = board.fen(), generator.choice(generator.choice([moves, rare or moves]))
                board.push(move)
                cases.append((fen, move.uci(), board.board_fen()))
    page.open()
    script = "return arguments[0].map(([fen, uci]) => placementOf(afterMove(menOf(fen), { uci })))"
    assert page.browser.execute_script(script, cases) == [expected for *_, expected in cases]


@at_one_width
def test_a_thousand_games_are_all_found_and_a_torn_last_one_is_left_out(page, zugwarp, tmp_path):
    games = "".join(f'[White "Player {number}"]\n1. e4 {{ [%eval {number / 500}] }} *\n\n' for number in range(1, 1002))
    text = subprocess.run([zugwarp, "report", "-", "--output", "-"], input=games.encode(), capture_output=True).stdout
    (tmp_path / "many.html").write_bytes(text[:-50])
    page.open(path=tmp_path / "many.html")
    assert (page.texts(".count"), len(page.texts("td.number"))) == (["1,000 of 1,000 games"], 100)
    page.find(".more").click()
    assert len(page.texts("td.number")) == 200
    page.find("th.number button").click()
    assert page.texts("td.number")[:2] == ["1000", "999"]


def test_a_suite_s_positions_are_filtered(page, zugwarp, tmp_path):
    command = [zugwarp, "analyse", "-", "--nodes", "500", "--output", tmp_path / "suite.html"]
    subprocess.run(command, input=SUITE, text=True, check=True, capture_output=True)
    page.open(path=tmp_path / "suite.html")
    assert "1 of 2 solved" in page.texts(".top")[0]
    assert page.browser.execute_script(CUT_OFF, page.width) == []
    Select(page.find("select[name=solved]")).select_by_visible_text("No")
    assert page.texts("figure h2") == ["perverse"]


@at_one_width
def test_a_page_of_version_0_1_draws_the_games_that_are_added_to_it(page, zugwarp, tmp_path):
    path = Path(shutil.copy(RELEASED / "output.html", tmp_path))
    command = [zugwarp, "analyse", RELEASED / "input.pgn", SEASON, "--nodes", "100", "--output", path, "--resume"]
    subprocess.run(command, check=True, capture_output=True)
    page.open(path=path)
    assert "Nf6??" in page.find("#record-3").text
