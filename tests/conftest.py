"""No test needs a display or a sound card, and none touches the player's own saved data."""

import os

import pytest

from cardgui.catalogue import CATALOGUE
from cardgui.storage import schema
from cardgui.words.languages import ENGLISH, speak

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["LANGUAGE"] = "en"


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("CARDGUI_HOME", str(tmp_path_factory.mktemp("home")))
    yield
    speak(ENGLISH)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell the difference. test_kills.py does without this."""
    monkeypatch.setattr(schema, "DURABILITY", ["synchronous = OFF"])


@pytest.fixture
def open_app(tmp_path):
    """Opens the real app on this test's own saved data; again, to restart it."""
    from driver import Driver

    opened = []

    def open_app(dealer=None, size=(800, 600), draws=False, catalogue=CATALOGUE, **settings):
        if opened:
            opened.pop().close()
        driver = Driver(tmp_path, size, dealer, draws, catalogue)
        opened.append(driver)
        driver.session.change(**{"muted": False, "volume": 0, **settings})
        driver.settle()
        return driver

    yield open_app
    if opened:
        opened.pop().close()
