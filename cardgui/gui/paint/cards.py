"""How cards, their shadows and the chips that stand for them look."""

import math
from collections import deque

import pygame

from cardgui.gui import theme
from cardgui.gui.art import faces, shapes
from cardgui.gui.art.cache import text_ems
from cardgui.gui.art.studio import ANGLE_STEP, Design
from cardgui.gui.geometry import Box
from cardgui.gui.paint.brush import Brush
from cardgui.gui.paint.compositor import Mark, Stamp
from cardgui.gui.picture import CardSpot, Chip, Line, Link, Panel, Pip
from cardgui.gui.theme import Colour
from cardgui.storage.settings import Settings

# These four are shares of the card's height.
SHADOW_DROP, LIFTED_SHADOW_DROP = 0.012, 0.06
SHADOW_SHARED_WITHIN = 0.09
RING_GAP = 0.012

LEAST_RING_GAP = 2
SHADOW_ANGLE_STEP = 4
CASTERS_REMEMBERED = 3  # A riffle lays its cards on two piles by turns.
DIMMED: Colour = (8, 14, 12, 165)

CHIP_RADIUS = 6
CHIP_TYPE = 0.64  # of the chip's height
CHIP_PIP = 0.8  # of its type size
TAG_HEIGHT, TAG_WIDTH = 28, 48
LINK_GAP = 2


def design_of(spot: CardSpot, settings: Settings) -> Design:
    if spot.face is None:
        back = spot.back or settings.back
        return Design(None, back if back in faces.BACKS else faces.BACKS[0])
    return Design(spot.face, "", settings.four_colour, settings.large_index or spot.large_index)


def visible_cards(spots: list[CardSpot]) -> list[tuple[CardSpot, bool]]:
    """From the bottom up, without the buried ones, each with whether it casts a shadow.

    Cards that lie nearly on one another share one shadow: 52 added up would be black.
    """
    spots = sorted(spots, key=lambda spot: spot.z)
    visible = []
    casters: deque[CardSpot] = deque(maxlen=CASTERS_REMEMBERED)
    for spot, above in zip(spots, [*spots[1:], None], strict=False):
        if above and _buries(above, spot):
            continue
        reach = SHADOW_SHARED_WITHIN * spot.height
        casts = all(abs(spot.x - c.x) > reach or abs(spot.y - c.y) > reach for c in casters)
        if casts:
            casters.append(spot)
        visible.append((spot, casts))
    return visible


def _buries(above: CardSpot, below: CardSpot) -> bool:
    return (
        above.x == below.x
        and above.y == below.y
        and (above.height, above.angle) == (below.height, below.angle)
        and above.squeeze >= below.squeeze
        and above.alpha >= below.alpha
    )


def paint_card(brush: Brush, spot: CardSpot, casts_shadow: bool, settings: Settings) -> list[Mark]:
    height = max(1, brush.pixels(spot.height))
    marks: list[Mark] = [_shadow(brush, spot, height)] if casts_shadow else []
    box = Box.around(spot.x, spot.y, spot.height * faces.ASPECT, spot.height)
    radius = spot.height * faces.CORNER
    is_flat = not spot.angle and not spot.art_height
    if spot.ringed and is_flat:
        gap = max(LEAST_RING_GAP, spot.height * RING_GAP) + theme.THICK / 2
        ring = Panel(box.inset(-gap), theme.INK, theme.BRASS, radius + gap, theme.THICK)
        marks.append(brush.panel(ring, spot.alpha))
    sprite = _card_sprite(brush, spot, height, design_of(spot, settings))
    stamp = brush.centred(sprite, spot.x, spot.y, spot.alpha)
    marks.append(stamp)
    if spot.dim:
        veil = (brush.studio.fleeting if spot.art_height else brush.studio.sprite)(_veil, sprite)
        marks.append(brush.centred(veil, spot.x, spot.y, spot.dim * spot.alpha))
    if spot.tag and spot.squeeze == 1:
        place = Box.around(spot.x, spot.y, TAG_WIDTH, TAG_HEIGHT)
        chip = Chip(spot.key, None, spot.tag, place, marked=spot.ringed, alpha=spot.alpha)
        marks += paint_chip(brush, chip, settings)
    return marks


def _card_sprite(brush: Brush, spot: CardSpot, height: int, design: Design) -> pygame.Surface:
    """A card at rest is drawn at its own size. In mid-move its resting art is stretched."""
    art_height = brush.pixels(spot.art_height) or height
    angle = round(spot.angle / ANGLE_STEP) * ANGLE_STEP
    if height == art_height and spot.squeeze == 1:
        if angle:
            return brush.studio.turned_card(design, height, angle)
        return brush.studio.card(design, height)
    size = max(1, round(faces.card_size(height)[0] * spot.squeeze)), height
    studio = brush.studio
    sprite = studio.fleeting(pygame.transform.smoothscale, studio.card(design, art_height), size)
    return studio.fleeting(pygame.transform.rotate, sprite, angle) if angle else sprite


def _veil(card: pygame.Surface) -> pygame.Surface:
    veil = pygame.Surface(card.size, pygame.SRCALPHA)
    veil.fill(DIMMED)
    veil.blit(card, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return veil


def _shadow(brush: Brush, spot: CardSpot, height: int) -> Stamp:
    softness = round(min(spot.lift, 1) * (len(shapes.SHADOW_BLURS) - 1))
    angle = round(spot.angle / SHADOW_ANGLE_STEP) * SHADOW_ANGLE_STEP
    model = brush.studio.sprite(shapes.render_shadow_model, softness, angle)
    if spot.art_height or (spot.lift and angle):
        sprite = brush.studio.fleeting(shapes.rough_shadow, model, height, spot.squeeze)
    else:
        sprite = brush.studio.sprite(shapes.smooth_shadow, model, height)
    drop = spot.height * (SHADOW_DROP + LIFTED_SHADOW_DROP * spot.lift)
    return brush.centred(sprite, spot.x, spot.y + drop, spot.alpha)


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
    pip_width = size * CHIP_PIP if chip.face else 0
    x, y = chip.box.cx - (index_width + pip_width + text_width) / 2, chip.box.cy
    marks = []
    if chip.face:
        colour = pygame.Color(faces.suit_colour(chip.face.suit, settings.four_colour))
        suit_ink = (colour.r, colour.g, colour.b, colour.a)
        sprite = brush.words(index, typeface, size, suit_ink)
        marks.append(brush.centred(sprite, x + index_width / 2, y, chip.alpha))
        pip_x = x + index_width + pip_width / 2
        marks.append(
            brush.pip(Pip(chip.face.suit, pip_x, y, pip_width * CHIP_PIP, suit_ink, chip.alpha))
        )
    if text:
        sprite = brush.words(text, typeface, size, ink)
        marks.append(
            brush.centred(sprite, x + index_width + pip_width + text_width / 2, y, chip.alpha)
        )
    return marks


def paint_link(brush: Brush, link: Link, source: Chip, target: Chip) -> list[Mark]:
    """From the foot of one chip to the top of the next."""
    start = (source.box.cx, source.box.bottom)
    end = (target.box.cx, target.box.y - LINK_GAP)
    if math.dist(start, end) < 1:
        return []
    ink, width = (theme.BRASS, theme.THICK) if link.lit else (theme.MUTED, theme.THICK / 2)
    line = Line((start, end), ink, width, arrow=True, clip=source.clip)
    return brush.line(line, min(source.alpha, target.alpha))
