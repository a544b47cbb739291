"""How the tokens that stand for cards in a data structure look, and the links between them."""

import math

import pygame

from cardgui.gui.render.art import pips
from cardgui.gui.render.brush import Brush
from cardgui.gui.render.chips import paint_chip
from cardgui.gui.render.compositor import Mark, Stamp
from cardgui.gui.render.props import paint_drawn_token
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, Point
from cardgui.gui.ui.picture import Line, Link, Panel, Pip, Token
from cardgui.gui.ui.text import text_ems
from cardgui.gui.ui.theme import Colour
from cardgui.storage.settings import Settings

TOKEN_RADIUS = 6
TOKEN_TYPE = 0.64  # of the token's height
PIP_ROOM = 0.84  # of its type size
PIP_SIZE = 0.64  # likewise
LINK_GAP = 2


def paint_token(brush: Brush, token: Token, settings: Settings) -> list[Mark]:
    """A small plate with a card or some text on it, or else a chip."""
    if not token.alpha:
        return []
    if token.chip:
        return paint_chip(brush, token)
    if token.shapes:
        return paint_drawn_token(brush, token)
    box = token.box
    fill = theme.PAPER if token.face else theme.TOKEN_BACK
    ink = theme.PRINT if token.face else theme.PAPER
    if token.bare:
        ink = theme.IVORY
    # Red ink would be too faint on brass, so a marked face keeps its ivory and gets the ring.
    if token.marked and not token.face:
        fill = theme.BRASS
        ink = theme.INK
    plate = Panel(box, fill, theme.RIM, TOKEN_RADIUS)
    marks = [] if token.bare else [brush.panel(plate, token.alpha)]
    if token.lit or (token.marked and token.face):
        gap = theme.THICK + theme.THIN
        ring = Panel(box.inset(-gap), theme.CLEAR, theme.BRASS, TOKEN_RADIUS + gap, theme.THICK)
        marks.append(brush.panel(ring, token.alpha))
    marks += _token_contents(brush, token, ink, settings)
    clip = brush.area(token.clip) if token.clip else None
    return [mark._replace(clip=clip) for mark in marks]


def _token_contents(brush: Brush, token: Token, ink: Colour, settings: Settings) -> list[Stamp]:
    """The card's index and suit, if it is face up, and then the token's text."""
    typeface = theme.STRONG.typeface
    size = token.box.h * TOKEN_TYPE
    index = token.face.index if token.face else ""
    text = f" {token.text}" if token.face and token.text else token.text
    index_width = text_ems(index, typeface) * size
    text_width = text_ems(text, typeface) * size
    pip_width = size * PIP_ROOM if token.face else 0
    x = token.box.cx - (index_width + pip_width + text_width) / 2
    y = token.box.cy
    marks = []
    if token.face:
        colour = pygame.Color(pips.suit_colour(token.face.suit, settings.four_colour))
        suit_ink = (colour.r, colour.g, colour.b, colour.a)
        sprite = brush.words(index, typeface, size, suit_ink)
        marks.append(brush.centred(sprite, x + index_width / 2, y, token.alpha))
        pip_x = x + index_width + pip_width / 2
        suit = token.face.suit
        marks.append(brush.pip(Pip(suit, pip_x, y, size * PIP_SIZE, suit_ink, token.alpha)))
    if text:
        middle = x + index_width + pip_width + text_width / 2
        marks.append(brush.centred(brush.words(text, typeface, size, ink), middle, y, token.alpha))
    return marks


def paint_link(brush: Brush, link: Link, source: Token, target: Token) -> list[Mark]:
    """To the top of a token from the foot of another, or from its side if they are too close."""
    box = source.box
    end = (target.box.cx, target.box.y - LINK_GAP)
    start = (box.cx, box.bottom)
    if end[1] - box.bottom < box.h / 2 and not box.x < end[0] < box.right:
        start = (box.x if end[0] < box.cx else box.right, box.cy)
    if link.is_direct:
        start = _on_edge(box, target.box)
        end = _on_edge(target.box.inset(-LINK_GAP), box)
    if math.dist(start, end) < 1:
        return []
    ink = theme.BRASS if link.lit else theme.MUTED
    width = theme.THICK if link.lit or link.is_direct else theme.THICK / 2
    line = Line((start, end), ink, width, arrow=True, clip=source.clip)
    return brush.line(line, min(source.alpha, target.alpha))


def _on_edge(box: Box, other: Box) -> Point:
    """Where the line from the middle of one box to the middle of the other leaves the first."""
    across = other.cx - box.cx
    down = other.cy - box.cy
    share = 1 / max(2 * abs(across) / box.w, 2 * abs(down) / box.h, 1)
    return box.cx + across * share, box.cy + down * share
