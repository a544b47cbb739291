"""Text that fits its box."""

import math

import pygame

from cardgui.gui.art.cache import font, text_ems
from cardgui.gui.theme import Colour

SMALLEST_SIZE = 6
SHRINK = 0.94
LONGEST_WORD = 24
# A line of type is this many times its size, with the blank above and below it.
LINE_SPACING = 1.2


def render_line(text: str, typeface: str, size: int, ink: Colour) -> pygame.Surface:
    return font(typeface, max(size, SMALLEST_SIZE)).render(text, True, ink)


def wrap(text: str, typeface: str, ems: float) -> list[str]:
    """Break at spaces, or inside a word such as a file's path that no line could hold."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and text_ems(longer, typeface) > ems:
                lines.append(line)
                longer = word
            line = longer
            while len(line) > LONGEST_WORD and " " not in line and text_ems(line, typeface) > ems:
                cut = max(1, int(len(line) * ems / text_ems(line, typeface) * SHRINK))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return lines


def fit(text: str, typeface: str, size: float, room: tuple[float, float]) -> tuple[int, list[str]]:
    """The largest size up to `size` at which the text fits, and its lines at that size."""
    width, height = room
    while True:
        whole = max(math.floor(size), SMALLEST_SIZE)
        lines = wrap(text, typeface, width / whole)
        widest = max(text_ems(line, typeface) for line in lines) * whole
        if whole == SMALLEST_SIZE or (
            widest <= width and len(lines) * whole * LINE_SPACING <= height
        ):
            return whole, lines
        size = whole * SHRINK


def render_fitted(
    text: str, typeface: str, size: float, ink: Colour, room: tuple[int, int], align: float
) -> pygame.Surface:
    whole, lines = fit(text, typeface, size, room)
    rendered = [render_line(line, typeface, whole, ink) for line in lines]
    if len(rendered) == 1:
        return rendered[0]
    pitch = round(whole * LINE_SPACING)
    width = max(line.width for line in rendered)
    block = pygame.Surface((width, pitch * (len(lines) - 1) + rendered[0].height), pygame.SRCALPHA)
    for row, line in enumerate(rendered):
        block.blit(line, ((width - line.width) * align, row * pitch))
    return block
