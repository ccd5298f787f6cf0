"""zugwarp.review, against the command line."""

import importlib
import io

import chess
import chess.pgn
import pytest
from chess.engine import Mate

SCHOLAR = '[White "Zoë"]\n[Black "Bo"]\n\n1. e4 e5 2. Qh5 { früh } Nc6 ( 2... d6 ) 3. Bc4 Nf6 4. Qxf7# 1-0'


def read(text):
    return chess.pgn.read_game(io.StringIO(text))


def with_an_illegal_move():
    game = read('[White "Al"]\n\n1. e4 *')
    game.end().add_variation(chess.Move.from_uci("e8e5"))
    return game


def test_a_game_comes_back_as_the_command_line_annotates_it(package, program):
    game = read(SCHOLAR)
    reviewed = package.review(game, nodes=2000)
    assert str(reviewed) == str(read(program("analyse", "-", "--nodes", "2000", "--format", "pgn", text=str(game))))
    assert str(game) == str(read(SCHOLAR))

    blunder = list(reviewed.mainline())[5]
    assert (blunder.san(), blunder.nags, blunder.eval().white()) == ("Nf6", {chess.pgn.NAG_BLUNDER}, Mate(1))
    assert reviewed.headers["White"] == "Zoë"
    assert "früh" in str(reviewed)


def test_the_second_searches_can_be_left_out(package):
    assert "recheck=0" in package.review(read(SCHOLAR), depth=1, recheck=0).headers["ZugwarpSettings"]
    with pytest.raises(ValueError, match="recheck must be"):
        package.review(read(SCHOLAR), recheck=-1)


def test_a_name_keeps_its_quotes(package):
    game = chess.pgn.Game()
    game.headers["White"] = name = 'Al "Rook" Bo \\ C'
    assert package.review(game, depth=1).headers["White"] == name


def test_many_games_keep_their_order_through_several_runs(package, random_games, monkeypatch):
    monkeypatch.setattr(importlib.import_module("zugwarp._review"), "GAMES_PER_RUN", 3)
    boards, counts = [*random_games(seed=6, count=5, plies=12), chess.Board()], []
    reviewed = package.review(map(chess.pgn.Game.from_board, boards), depth=1, progress=counts.append)
    assert [game.end().board() for game in reviewed] == boards
    assert counts == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        (read('[White "Al"]\n\n1. e4 e5 2. Ke3 Nc6 *'), "Ke3"),
        (read('[White "Al"]\n[Variant "Atomic"]\n\n1. e4 *'), "Atomic"),
        (with_an_illegal_move(), "e5"),
    ],
    ids=["cut short", "variant", "illegal"],
)
def test_a_bad_game_is_named_after_the_games_before_it(package, bad, reason):
    results = []
    with pytest.raises(package.GameError, match=rf"index 1, Al - \?, is bad: .*{reason}"):
        results.extend(package.review([read(SCHOLAR), bad, read(SCHOLAR)], depth=1))
    assert [game.headers["White"] for game in results] == ["Zoë"]


def test_other_faults_are_not_blamed_on_the_game(package):
    with pytest.raises(package.DeviceError, match="abacus"):
        package.review(read(SCHOLAR), device="abacus")
    with pytest.raises(ValueError, match=r"^/.*not a Zugwarp network"):
        package.review(read(SCHOLAR), network=__file__)
    for wrong in (SCHOLAR, None, chess.Board(), read(SCHOLAR).end()):
        with pytest.raises(TypeError, match=r"chess\.pgn\.Game"):
            package.review(wrong)
