"""How the chips that stand for cards in a data structure look, and the links between them."""

import math

import pygame

from cardgui.gui import theme
from cardgui.gui.art import faces
from cardgui.gui.art.cache import text_ems
from cardgui.gui.paint.brush import Brush
from cardgui.gui.paint.compositor import Mark, Stamp
from cardgui.gui.picture import Chip, Line, Link, Panel, Pip
from cardgui.gui.theme import Colour
from cardgui.storage.settings import Settings

CHIP_RADIUS = 6
CHIP_TYPE = 0.64  # of the chip's height
PIP_ROOM, PIP_SIZE = 0.84, 0.64  # of its type size
LINK_GAP = 2


def paint_chip(brush: Brush, chip: Chip, settings: Settings) -> list[Mark]:
    if not chip.alpha:
        return []
    box = chip.box
    fill, ink = (theme.IVORY, theme.INK) if chip.face else (theme.CHIP_BACK, theme.IVORY)
    # Red ink would be too faint on brass, so a marked face keeps its ivory and gets the ring.
    if chip.marked and not chip.face:
        fill, ink = theme.BRASS, theme.INK
    marks = [] if chip.bare else [brush.panel(Panel(box, fill, theme.RIM, CHIP_RADIUS), chip.alpha)]
    if chip.lit or (chip.marked and chip.face):
        gap = theme.THICK + theme.THIN
        ring = Panel(box.inset(-gap), theme.CLEAR, theme.BRASS, CHIP_RADIUS + gap, theme.THICK)
        marks.append(brush.panel(ring, chip.alpha))
    marks += _chip_contents(brush, chip, ink, settings)
    clip = brush.area(chip.clip) if chip.clip else None
    return [mark._replace(clip=clip) for mark in marks]


def _chip_contents(brush: Brush, chip: Chip, ink: Colour, settings: Settings) -> list[Stamp]:
    """The card's index and suit, if it is face up, and then the chip's text."""
    typeface, size = theme.STRONG.typeface, chip.box.h * CHIP_TYPE
    index = chip.face.index if chip.face else ""
    text = f" {chip.text}" if chip.face and chip.text else chip.text
    index_width, text_width = (text_ems(part, typeface) * size for part in (index, text))
    pip_width = size * PIP_ROOM if chip.face else 0
    x, y = chip.box.cx - (index_width + pip_width + text_width) / 2, chip.box.cy
    marks = []
    if chip.face:
        colour = pygame.Color(faces.suit_colour(chip.face.suit, settings.four_colour))
        suit_ink = (colour.r, colour.g, colour.b, colour.a)
        sprite = brush.words(index, typeface, size, suit_ink)
        marks.append(brush.centred(sprite, x + index_width / 2, y, chip.alpha))
        pip_x = x + index_width + pip_width / 2
        marks.append(
            brush.pip(Pip(chip.face.suit, pip_x, y, size * PIP_SIZE, suit_ink, chip.alpha))
        )
    if text:
        sprite = brush.words(text, typeface, size, ink)
        marks.append(
            brush.centred(sprite, x + index_width + pip_width + text_width / 2, y, chip.alpha)
        )
    return marks


def paint_link(brush: Brush, link: Link, source: Chip, target: Chip) -> list[Mark]:
    """To the top of a chip from the foot of another, or from its side if they are too close."""
    box, end = source.box, (target.box.cx, target.box.y - LINK_GAP)
    start = (box.cx, box.bottom)
    if end[1] - box.bottom < box.h / 2 and not box.x < end[0] < box.right:
        start = (box.x if end[0] < box.cx else box.right, box.cy)
    if math.dist(start, end) < 1:
        return []
    ink, width = (theme.BRASS, theme.THICK) if link.lit else (theme.MUTED, theme.THICK / 2)
    line = Line((start, end), ink, width, arrow=True, clip=source.clip)
    return brush.line(line, min(source.alpha, target.alpha))
