"""Engines for the protocol's tests."""

import pytest

pytest.register_assert_rewrite("uci_client")

from uci_client import Client  # noqa: E402


@pytest.fixture(scope="session")
def shared_engine(zugwarp):
    with Client(zugwarp) as client:
        client.sync("uci")
        yield client


@pytest.fixture
def engine(shared_engine):
    """A ready engine at the start position. Starting one takes a while, so the tests share it."""
    shared_engine.sync(
        "stop",
        "setoption name Device value auto",
        "setoption name Search value AlphaBeta",
        "setoption name Workers value 0",
        "setoption name Hash value 0",
        "setoption name UCI_Chess960 value false",
        "setoption name MultiPV value 1",
        "setoption name UCI_ShowWDL value false",
        "setoption name Skill Level value 20",
        "setoption name UCI_LimitStrength value false",
        "setoption name Device Load value 100",
        "setoption name Hash File value <empty>",
        "position startpos",
    )
    shared_engine.answer("go depth 1")  # Takes the news of the device out of the way.
    shared_engine.sync("ucinewgame")
    return shared_engine
