"""Write a picture of every screen at four sizes, the contact sheets and the motion strips.

python3 tools/screenshots.py [FOLDER]     (by default, screenshots/)
python3 tools/screenshots.py --docs       remakes the pictures in docs/pictures/
"""

import argparse
import math
import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from cardgui.launch.environment import prepare

if __name__ == "__main__":
    prepare(requirements="requirements-dev.txt")
os.environ.setdefault("LANGUAGE", "en")
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from driver import Driver, stacked
from PIL import Image
from tour import SIZES, tour

from cardgui.gui.render.art import faces
from cardgui.gui.ui import theme
from cardgui.model.core.cards import FRESH_DECK, RANKS
from cardgui.model.shuffle_room.deck import Action

CONTACT_HEIGHTS = (90, 400)
STRIP_SIZE = (1280, 800)
STRIP_FRAME = (400, 250)
STRIP_COLUMNS = 6
STRIP_SECONDS = 1 / 12
DOCS_SIZE = (1280, 800)
DOCS_SCREENS = (
    "menu",
    "twenty-one-coach",
    "trick",
    "pick-a-card-stack",
    "pick-a-card-queue",
    "structures-large-tree",
    "classroom-tree",
    "classroom-walk",
    "classroom-fairness",
    "shuffle-room-runs",
    "court-last-duel",
    "stakes-full-build",
    "blackjack-split-coach",
)
DOCS_QUALITY = 82
FILM_SIZE = (640, 400)
FILM_CROP = (0, 36, 640, 303)  # the cards and the line beneath them
BEST_COMPRESSION = 6
FILM_SECONDS = 1 / 20
FILM_QUALITY = 40
FILM_PAUSE_FRAMES = 20


@contextmanager
def fresh_driver(size: tuple[int, int]) -> Iterator[Driver]:
    """The app, with no saved data."""
    with tempfile.TemporaryDirectory() as home, closing(Driver(Path(home), size)) as driver:
        yield driver


def as_image(surface: pygame.Surface) -> Image.Image:
    """The same picture for Pillow, which can write WebP."""
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def sheet(pictures: Sequence[pygame.Surface], columns: int, gap: int) -> pygame.Surface:
    """Pictures of one size, in rows."""
    width = pictures[0].width + gap
    height = pictures[0].height + gap
    rows = math.ceil(len(pictures) / columns)
    page = pygame.Surface((columns * width + gap, rows * height + gap))
    page.fill(theme.FELTS["green"].lit)
    for i, picture in enumerate(pictures):
        page.blit(picture, (gap + i % columns * width, gap + i // columns * height))
    return page


def contact_sheet(height: int) -> pygame.Surface:
    """Every face and every back, at this height."""
    cards = [faces.render_face(card.rank, card.suit, height) for card in FRESH_DECK]
    backs = [faces.render_back(name, height) for name in theme.BACKS]
    return sheet(cards + backs, len(RANKS), height // 20)


def film(driver: Driver, seconds: float, size: tuple[int, int]) -> list[pygame.Surface]:
    """A frame every so many seconds, until all is at rest."""
    return [pygame.transform.smoothscale(driver.screenshot(), size) for _ in driver.frames(seconds)]


def write_strips(folder: Path) -> None:
    """A sheet of frames for each of the main motions."""
    with fresh_driver(STRIP_SIZE) as driver:

        def strip(name: str, button: str) -> None:
            driver.click(button, settle=False)
            frames = film(driver, STRIP_SECONDS, STRIP_FRAME)
            pygame.image.save(sheet(frames, STRIP_COLUMNS, gap=2), folder / f"strip-{name}.png")

        driver.deal(stacked("twenty-one"))
        strip("riffle", "twenty-one")
        driver.click("hit", "hit", "hit", "hit")
        strip("win", "stay")
        strip("brief-riffle", "again")
        driver.press("Esc")
        driver.deal(stacked("trick"))
        strip("overhand", "trick")
        strip("gather", "column 1")
        driver.click("column 2")
        strip("reveal", "column 1")
        driver.press("Esc")
        driver.click("shuffle")
        for action in Action:
            strip(f"room-{action.name.lower()}", action.name.lower())


def write_everything(folder: Path) -> None:
    """Every screen at every size, the contact sheets and the strips."""
    for width, height in SIZES:
        with fresh_driver((width, height)) as driver:
            for name in tour(driver):
                path = folder / f"{name}-{width}x{height}.png"
                as_image(driver.screenshot()).save(path, compress_level=1)
    for height in CONTACT_HEIGHTS:
        pygame.image.save(contact_sheet(height), folder / f"deck-{height}px.png")
    write_strips(folder)


def write_docs_pictures(folder: Path) -> None:
    """The manual's pictures, and the README's animation."""
    with fresh_driver(DOCS_SIZE) as driver:
        for name in tour(driver):
            if name in DOCS_SCREENS:
                as_image(driver.screenshot()).save(folder / f"{name}.webp", quality=DOCS_QUALITY)
    write_animation(folder / "playing.webp")


def write_animation(path: Path) -> None:
    """A riffle and its spread in the shuffle room."""
    frames: list[pygame.Surface] = []
    with fresh_driver(DOCS_SIZE) as driver:
        driver.click("shuffle")
        for button in "riffle", "spread":
            driver.click(button, settle=False)
            frames += film(driver, FILM_SECONDS, FILM_SIZE)
            frames += frames[-1:] * FILM_PAUSE_FRAMES
    first, *rest = (as_image(frame.subsurface(FILM_CROP)) for frame in frames)
    first.save(
        path,
        save_all=True,
        append_images=rest,
        duration=round(1000 * FILM_SECONDS),
        quality=FILM_QUALITY,
        method=BEST_COMPRESSION,
        kmax=1,  # Every frame is whole. Frames that held only the changes would leave trails.
    )


def main() -> None:
    """Follow the command line."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--docs", action="store_true", help="only the pictures that the docs use")
    arguments = parser.parse_args()
    folder = arguments.folder or ROOT / ("docs/pictures" if arguments.docs else "screenshots")
    folder.mkdir(parents=True, exist_ok=True)
    if arguments.docs:
        write_docs_pictures(folder)
    else:
        write_everything(folder)
    print(f"The pictures are in {folder}")


if __name__ == "__main__":
    main()
