"""Write down what each stop of the tour says, in tests/transcripts/.

Run: python3 tools/transcripts.py
Then read `git diff`. To commit a transcript is to approve it, and the tests hold the screen to it.
"""

# ruff: noqa: E402 - the import path and SDL's drivers must be set first.

import os
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from cardgui.launch.environment import prepare

if __name__ == "__main__":
    prepare(requirements="requirements-dev.txt")
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["LANGUAGE"] = "en"

from driver import Driver
from pinning import pinned
from tour import tour

from cardgui.gui.ui.geometry import Canvas
from cardgui.gui.ui.picture import Button, CardSpot, Keycap, Look, Picture, Role, Token
from cardgui.resources import data_folder

FOLDER = ROOT / "tests" / "transcripts"
LAST_SENTENCES = 4
ROWS = ("top", "middle", "bottom")
COLUMNS = ("left", "centre", "right")


def _text(picture: Picture) -> Iterator[str]:
    """Labels that follow each other on one level share a line, so a table reads as a table."""
    labels = [label for label in picture.labels if label.text]
    for _, level in groupby(labels, lambda label: round(label.box.cy)):
        yield " | ".join(label.text for label in level)


def _button(button: Button) -> str:
    notes = []
    if button.look is Look.PRIMARY:
        notes.append("primary")
    if button.role is not Role.BUTTON:
        notes.append(button.role.name.lower())
    if button.checked:
        notes.append("on")
    if not button.enabled:
        notes.append("disabled")
    line = button.label
    if button.keys:
        line += f" [{' '.join(button.keys)}]"
    if notes:
        line += f" ({', '.join(notes)})"
    if button.detail:
        line += f" - {button.detail}"
    return line


def _card(spot: CardSpot) -> str:
    name = spot.face.code if spot.face else "##"
    if spot.label:
        name += f"={spot.label}"
    if spot.ringed:
        name += "(ringed)"
    if spot.dim:
        name += "(dim)"
    return name


def _region(spot: CardSpot, canvas: Canvas) -> str:
    """Which ninth of the window it lies in, such as "top left"."""
    down = ROWS[int(spot.y / canvas.height * len(ROWS))]
    across = COLUMNS[int(spot.x / canvas.width * len(COLUMNS))]
    return f"{down} {across}"


def _cards(picture: Picture, canvas: Canvas) -> Iterator[str]:
    """A line for each pile that has a card face up. A face-down card is ##."""
    piles = defaultdict(list)
    for spot in picture.cards.values():
        piles[spot.pile].append(spot)
    for pile, spots in piles.items():
        if any(spot.face for spot in spots):
            cards = " ".join(map(_card, spots))
            yield f"{pile or 'loose'}, from {_region(spots[0], canvas)}: {cards}"


def _token(token: Token) -> str:
    name = token.face.code if token.face else token.text or "##"
    if token.lit:
        name += "(lit)"
    if token.marked:
        name += "(marked)"
    return name


def _chips(picture: Picture) -> Iterator[str]:
    """A line for each stack, from the bottom up."""
    stacks = defaultdict(list)
    for token in picture.tokens.values():
        if token.chip and isinstance(token.key, tuple):
            stacks[token.key[0]].append(str(token.chip))
    for name, values in stacks.items():
        title = " ".join(map(str, name)) if isinstance(name, tuple) else name
        yield f"{title}: {' '.join(values)}"


def _section(title: str, lines: Iterable[str]) -> str:
    body = "".join("  " + line.replace("\n", " / ").rstrip() + "\n" for line in lines if line)
    return f"\n{title}\n{body}" if body else ""


def transcript(driver: Driver) -> str:
    """What is on display, and the last few things announced."""
    picture = driver.picture
    tokens = [it for it in picture.tokens.values() if it.alpha and not (it.chip or it.shapes)]
    keycaps = [item.key for item in picture.fixed if isinstance(item, Keycap)]
    readings = [f"{it.name}: {'; '.join(it.entries)}" for it in picture.readings]
    sections = [
        f"{driver.session.scene.title}\n",
        _section("Text", _text(picture)),
        _section("Buttons", map(_button, picture.buttons)),
        _section("Key badges", [" ".join(keycaps)]),
        _section("Cards", _cards(picture, driver.session.canvas)),
        _section("Tokens", [" ".join(map(_token, tokens))]),
        _section("Chips", _chips(picture)),
        _section("Readings", readings),
        _section("Announced", driver.session.announcements[-LAST_SENTENCES:]),
    ]
    return "".join(sections).replace(f"{data_folder('seeds')}{os.sep}", "seeds/")


def transcripts(home: Path) -> Iterator[tuple[str, str]]:
    """Take the tour with saved data in `home`, and yield each stop's name and transcript."""
    with pinned():
        driver = Driver(home, draws=False)
        try:
            for stop in tour(driver):
                yield stop, transcript(driver)
                driver.session.announcements.clear()
        finally:
            driver.close()


def rewrite() -> None:
    """Replace all the transcripts, so that none is left for a stop that has gone."""
    with TemporaryDirectory() as home:
        written = dict(transcripts(Path(home)))
    FOLDER.mkdir(exist_ok=True)
    for path in FOLDER.glob("*.txt"):
        path.unlink()
    for stop, text in written.items():
        (FOLDER / f"{stop}.txt").write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(written)} transcripts. Read `git diff` before you commit them.")


if __name__ == "__main__":
    rewrite()
