"""Text that fits its box."""

from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO

import pygame

from cardgui.gui.ui.theme import Colour
from cardgui.resources import font_file

SMALLEST_SIZE = 6
SHRINK = 0.94
LONGEST_WORD = 24
LONGEST_TEXT = 1000
MOST_FONTS = 24
MOST_MEASUREMENTS = 1024
MEASURING_SIZE = 64
# A line of type is this many times its size, with the blank above and below it.
LINE_SPACING = 1.2


@lru_cache(maxsize=MOST_FONTS)
def font(typeface: str, size: int) -> pygame.font.Font:
    """The font at this size. For the main thread only: FreeType cannot open two at once."""
    return pygame.font.Font(BytesIO(_font_bytes(typeface)), size)


@cache
def _font_bytes(typeface: str) -> bytes:
    """FreeType reads a few bytes at a time, which takes twice as long from a file."""
    return font_file(typeface).read_bytes()


@lru_cache(maxsize=MOST_MEASUREMENTS)
def text_ems(text: str, typeface: str) -> float:
    """A line's width, in multiples of its type size."""
    return font(typeface, MEASURING_SIZE).size(text)[0] / MEASURING_SIZE


def render_line(text: str, typeface: str, size: int, ink: Colour) -> pygame.Surface:
    """One line of text as a surface, on a clear background."""
    return font(typeface, max(size, SMALLEST_SIZE)).render(text, True, ink)


def _words(paragraph: str, typeface: str, ems: float) -> Iterator[str]:
    """A word that no line could hold, such as a file's path, is cut into parts that fit."""
    for word in paragraph.split(" "):
        while len(word) > LONGEST_WORD and text_ems(word, typeface) > ems:
            width = text_ems(word, typeface)
            cut = max(1, int(len(word) * ems / width * SHRINK))
            yield word[:cut]
            word = word[cut:]
        yield word


def wrap(text: str, typeface: str, ems: float) -> list[tuple[str, float]]:
    """Break the text into lines no wider than `ems`. Returns each line with its width in ems."""
    space = text_ems(" ", typeface)
    lines: list[tuple[str, float]] = []
    for paragraph in text.split("\n"):
        line = list[str]()
        width = -space
        for word in _words(paragraph, typeface, ems):
            more = space + text_ems(word, typeface)
            if line and width + more > ems:
                lines.append((" ".join(line), width))
                line = []
                width = -space
            line.append(word)
            width += more
        lines.append((" ".join(line), width))
    return lines


def _balanced(text: str, typeface: str, lines: list[tuple[str, float]]) -> list[tuple[str, float]]:
    """The same number of lines, but as even as they can be, so that no word is left alone."""
    while len(lines) > 1:
        widest = max(width for _, width in lines)
        narrower = wrap(text, typeface, widest * SHRINK)
        if len(narrower) > len(lines) or max(width for _, width in narrower) >= widest:
            break
        lines = narrower
    return lines


def fit(text: str, typeface: str, size: float, room: tuple[float, float]) -> tuple[int, list[str]]:
    """The largest size up to `size` at which the text fits, and its lines at that size."""
    width, height = room
    text = text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"
    while True:
        whole = max(round(size), SMALLEST_SIZE)
        lines = wrap(text, typeface, width / whole)
        is_narrow_enough = all(ems * whole <= width for _, ems in lines)
        is_low_enough = len(lines) * whole * LINE_SPACING <= height
        if (is_narrow_enough and is_low_enough) or whole == SMALLEST_SIZE:
            return whole, [line for line, _ in _balanced(text, typeface, lines)]
        size = min(whole - 1, whole * SHRINK)


def render_lines(
    lines: tuple[str, ...], typeface: str, size: int, ink: Colour, align: float
) -> pygame.Surface:
    """Several lines as one surface. `align` runs from 0 for the left to 1 for the right."""
    rendered = [render_line(line, typeface, size, ink) for line in lines]
    if len(rendered) == 1:
        return rendered[0]
    pitch = round(size * LINE_SPACING)
    width = max(line.width for line in rendered)
    block = pygame.Surface((width, pitch * (len(lines) - 1) + rendered[0].height), pygame.SRCALPHA)
    for row, line in enumerate(rendered):
        block.blit(line, ((width - line.width) * align, row * pitch))
    return block
