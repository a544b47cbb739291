"""On every screen, at every size: nothing leaves the window, overlaps, or is hard to read."""

from functools import cache

import pygame
import pytest
from pinning import pinned
from tour import SIZES, tour

from cardgui.gui.render import controls
from cardgui.gui.render.art import faces
from cardgui.gui.render.brush import Brush
from cardgui.gui.render.sprites import Sprites
from cardgui.gui.ui import text, theme, widgets
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import Keycap, Look, Panel
from cardgui.gui.ui.pieces import card_box
from cardgui.words import phrases
from cardgui.words.languages import ENGLISH, LANGUAGES, speak

CANVASES = [
    *(Canvas.of(size) for size in (*SIZES, (1280, 720), (3840, 2160), (900, 1400))),
    Canvas.of((800, 600), theme.LARGE_TEXT_SCALE),
]
SMALLEST_CANVASES = [Canvas.of((800, 600)), Canvas.of((800, 600), theme.LARGE_TEXT_SCALE)]
SMALLEST_TEXT = 13.5  # units: 11 pixels at 800×600
TOUCH = 1.5
WCAG_AA = 4.5


def overlap(a, b):
    across = min(a.right, b.right) - max(a.x, b.x)
    return across > TOUCH and min(a.bottom, b.bottom) - max(a.y, b.y) > TOUCH


def near(these, those):
    """The pairs that touch at all."""
    rects = [pygame.FRect(box) for _, box in those]
    for i, this in enumerate(these):
        touching = pygame.FRect(this[1]).collidelistall(rects)
        yield from ((this, those[j]) for j in touching if these is not those or i < j)


def inside(box, outer):
    room = outer.inset(-TOUCH)
    return room.holds((box.x, box.y)) and room.holds((box.right, box.bottom))


@cache
def ink(label, canvas):
    """The box that a label's text really takes, and its size, in units."""
    scale, box = canvas.scale, label.box
    wanted = label.type.size * canvas.text_scale * scale
    size, lines = text.fit(label.text, label.type.typeface, wanted, (box.w * scale, box.h * scale))
    width = max(text.text_ems(line, label.type.typeface) for line in lines) * size / scale
    height = len(lines) * size * text.LINE_SPACING / scale
    x, y = box.x + (box.w - width) * label.align, box.y + (box.h - height) * label.valign
    return Box(x, y, width, height), size / scale


def faults(picture, canvas, brush):
    labels = [(label.text, *ink(label, canvas)) for label in picture.labels if label.text]
    worded = [button for button in picture.buttons if button.look is not Look.AREA]
    on_buttons = [controls.button_label(brush, button, button.box) for button in worded]
    for name, _, size in labels + [(label.text, *ink(label, canvas)) for label in on_buttons]:
        if size < SMALLEST_TEXT:
            yield f"{name!r} shrinks to {size:.1f}"
    writing = [(name, box) for name, box, _ in labels]
    writing += [(button.label, button.box) for button in worded]
    writing += [
        (cap.key, Box.around(cap.x, cap.y, *widgets.keycap_size(cap.key, canvas)))
        for cap in picture.fixed
        if isinstance(cap, Keycap)
    ]
    writing += [
        (f"token {token.key}", token.box)
        for token in picture.tokens.values()
        if token.alpha and not (token.chip or token.shapes)
        if token.clip is None or inside(token.box, token.clip)
    ]
    buttons = [(button.id, button.box) for button in picture.buttons]
    cards = [(str(s.face), card_box(s.x, s.y, s.height)) for s in picture.cards.values()]
    cards += [(f"chip {t.chip}", t.box) for t in picture.tokens.values() if t.chip]
    for name, box in writing + buttons + cards:
        if not inside(box, canvas.whole) or min(box.w, box.h) <= 0:
            yield f"{name!r} leaves the window"
    pairs = [*near(writing, writing), *near(buttons, buttons), *near(writing, list(set(cards)))]
    yield from (f"{a!r} overlaps {b!r}" for (a, one), (b, other) in pairs if overlap(one, other))
    keys = [key for button in picture.buttons if button.enabled for key in button.keys]
    if len(keys) > len(set(keys)) or len(buttons) > len(dict(buttons)):
        yield f"a key or an id is used twice: {keys}"


@cache
def catalogue_of(language):
    """`speak` reads a file each time, and the tour changes language at every stop."""
    speak(language)
    return phrases.translations


def misfits(driver):
    """Each fault of the screen on display, with the language and size in which it shows."""
    session = driver.session
    for language in LANGUAGES:
        phrases.translations = catalogue_of(language)
        for canvas in CANVASES if language == ENGLISH else SMALLEST_CANVASES:
            session.canvas = canvas
            session.reload()
            brush = Brush(driver.app.renderer.sprites, canvas)
            size = f"{canvas.width * canvas.scale:.0f}, text ×{canvas.text_scale}"
            for fault in faults(driver.picture, canvas, brush):
                yield fault, f"in {language} at {size}"
    speak(ENGLISH)
    session.canvas = SMALLEST_CANVASES[0]
    session.reload()


@cache
def luminance(rgb):
    parts = [part / 255 for part in rgb]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    low, high = sorted((luminance(one[:3]), luminance(other[:3])))
    return (high + 0.05) / (low + 0.05)


@pytest.fixture
def inks(monkeypatch):
    """Text is drawn invisibly, so that the pixels behind it can be read.

    This holds the words and the colour of each sprite of text.
    """
    inks = {}

    def remembering(render):
        def invisible(words, typeface, size, colour, *more):
            sprite = render(words, typeface, size, colour, *more)
            sprite.fill((0, 0, 0, 0))
            inks[sprite] = words, colour
            return sprite

        return invisible

    for name in "render_line", "render_lines":
        monkeypatch.setattr(text, name, remembering(getattr(text, name)))
    return inks


def contrasts(driver, inks):
    """The words on display, each with its contrast at a few points along it."""
    pixels = driver.screenshot()
    marks = driver.app.renderer.compositor.marks
    # What lies behind a dialog's veil, a disabled button and hidden tokens are not read.
    veil = [i for i, mark in enumerate(marks) if mark.bounds.topleft == (0, 0)]
    for mark in marks[veil[0] if veil else 0 :]:
        if getattr(mark, "sprite", None) in inks and mark.alpha == 255:
            words, colour = inks[mark.sprite]
            for share in 0.1, 0.5, 0.9:
                x, y = mark.x + round(mark.sprite.width * share), mark.bounds.centery
                if mark.clip is None or pygame.Rect(mark.clip).collidepoint(x, y):
                    yield words, contrast(colour, pixels.get_at((x, y)))


def test_every_screen_fits_every_size_and_language_and_meets_wcag_aa(open_app, inks):
    """These share one tour, since the walk costs as much as the looking."""
    found = {}
    screens = 0
    points = 0
    with pinned():
        driver = open_app()
        for screen in tour(driver):
            screens += 1
            for fault, where in misfits(driver):
                found[fault] = f"{screen} {where}"
            for table in theme.FELTS:
                driver.session.change(felt=table)
                for words, ratio in contrasts(driver, inks):
                    points += 1
                    if round(ratio, 2) < WCAG_AA:
                        found[f"{words!r} has a contrast of {ratio:.2f}"] = f"{screen} on {table}"
    assert screens > 100 and points > 10_000
    assert not found, "\n".join(f"{where}: {fault}" for fault, where in found.items())


@pytest.mark.parametrize("suit", "SHDC")
@pytest.mark.parametrize("four_colour", [False, True])
def test_a_chip_is_readable_in_every_suit(suit, four_colour):
    colour = pygame.Color(faces.suit_colour(suit, four_colour))
    assert contrast(colour, theme.IVORY) >= WCAG_AA


def greyscale_difference(before, after, area):
    """The share of the area whose brightness differs plainly."""
    one, other = (pygame.transform.grayscale(image.subsurface(area)) for image in (before, after))
    alike = pygame.transform.threshold(None, one, None, (60, 60, 60), None, 0, other)
    return 1 - alike / (area.w * area.h)


@pytest.mark.parametrize("choice", ["felt green", "back peacock", "speed fast", "large_index"])
def test_selection_and_focus_read_in_greyscale(open_app, choice):
    driver = open_app(felt="green")
    driver.click("settings")
    area = pygame.Rect(Brush(None, driver.session.canvas).area(driver.button(choice).box.inset(-6)))
    if choice == "felt green":
        before = driver.screenshot()
        driver.session.scene.focus = choice
        driver.press("Tab")
    else:
        before = driver.screenshot()
        driver.click(choice)
    assert greyscale_difference(before, driver.screenshot(), area) > 0.005


@pytest.mark.parametrize("size", [*SIZES, (1280, 720), (3840, 2160)])
def test_a_hairline_shows_at_every_size(size):
    brush = Brush(Sprites(lambda: None), Canvas.of(size))
    line = brush.panel(Panel(Box(0, 0, 200, theme.THIN), theme.IVORY, theme.CLEAR)).sprite
    assert {line.get_at((line.width // 2, y)).a for y in range(line.height)} == {255}
