"""No test needs a display or a sound card, and none touches the player's own saved data."""

import os

import pytest

from cardgui.catalogue import CATALOGUE
from cardgui.words.languages import ENGLISH, speak

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["LANGUAGE"] = "en"


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("CARDGUI_HOME", str(tmp_path_factory.mktemp("home")))
    yield
    speak(ENGLISH)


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
