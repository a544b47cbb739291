"""How cards and their shadows look."""

import pygame

from cardgui.gui.render.art import faces, shapes
from cardgui.gui.render.brush import Brush
from cardgui.gui.render.compositor import Mark, Stamp
from cardgui.gui.render.overlap import Showing
from cardgui.gui.render.props import overlay_sprite
from cardgui.gui.render.sprites import ANGLE_STEP, Design, turn
from cardgui.gui.render.tokens import paint_token
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import CardSpot, Panel, Token
from cardgui.gui.ui.text import text_ems
from cardgui.gui.ui.theme import Colour
from cardgui.storage.settings import Settings

# These three are shares of the card's height.
SHADOW_DROP = 0.012
LIFTED_SHADOW_DROP = 0.06
RING_GAP = 0.012

LEAST_RING_GAP = 2
SHADOW_ANGLE_STEP = 6
DIMMED_ALPHA = 165
GREY_VEIL: Colour = (96, 96, 100, 255)  # A light table's own colour would dim nothing.

TAG_HEIGHT = 28
TAG_WIDTH = 48


def design_of(spot: CardSpot, settings: Settings) -> Design:
    """What is printed on this card, with the player's settings."""
    if spot.face is None:
        back = spot.back or settings.back
        return Design(None, back if back in theme.BACKS else theme.BACKS[0])
    return Design(spot.face, "", settings.four_colour, settings.large_index or spot.large_index)


def prepare_card(brush: Brush, spot: CardSpot, settings: Settings) -> None:
    """Start on a card's art in the background."""
    brush.sprites.prepare(design_of(spot, settings), brush.pixels(spot.height), drawn_angle(spot))


def paint_card(brush: Brush, card: Showing, settings: Settings) -> list[Mark]:
    """A card, with any shadow, ring, dimming and label that it has."""
    spot = card.spot
    marks: list[Mark] = [shadow(brush, spot)] if card.casts_shadow else []
    box = Box.around(spot.x, spot.y, spot.height * theme.ASPECT, spot.height)
    radius = spot.height * theme.CORNER
    is_flat = not spot.angle and not spot.art_height
    if spot.ringed and is_flat:
        gap = max(LEAST_RING_GAP, spot.height * RING_GAP) + theme.THICK / 2
        ring = Panel(box.inset(-gap), theme.INK, theme.BRASS, radius + gap, theme.THICK)
        marks.append(brush.panel(ring, spot.alpha))
    sprite = card_sprite(brush, spot, settings)
    marks.append(brush.centred(sprite, spot.x, spot.y, spot.alpha))
    if spot.dim:
        felt = theme.felt_named(settings.felt)
        keep = brush.sprites.fleeting if spot.art_height else brush.sprites.sprite
        veil = keep(_veil, sprite, GREY_VEIL if felt.inks else felt.sheet)
        marks.append(brush.centred(veil, spot.x, spot.y, spot.dim * spot.alpha))
    if spot.overlay and spot.face:
        overlay = overlay_sprite(brush, spot, sprite.size)
        marks.append(brush.centred(overlay, spot.x, spot.y, spot.alpha))
    if spot.label and spot.squeeze == 1:
        width = max(TAG_WIDTH, text_ems(spot.label, theme.STRONG.typeface) * TAG_HEIGHT)
        place = Box.around(spot.x, spot.y, min(width, box.w), TAG_HEIGHT)
        token = Token(spot.key, None, spot.label, place, marked=spot.ringed, alpha=spot.alpha)
        marks += paint_token(brush, token, settings)
    if card.part:
        return [mark._replace(clip=brush.area(card.part)) for mark in marks]
    return marks


def drawn_angle(spot: CardSpot) -> int:
    """The nearest angle at which pictures of cards are kept."""
    return round(spot.angle / ANGLE_STEP) * ANGLE_STEP


def card_sprite(brush: Brush, spot: CardSpot, settings: Settings) -> pygame.Surface:
    """A card at rest is drawn at its own size. In mid-move its resting art is stretched."""
    height = max(1, brush.pixels(spot.height))
    design = design_of(spot, settings)
    art_height = brush.pixels(spot.art_height) or height
    angle = drawn_angle(spot)
    if height == art_height and spot.squeeze == 1:
        if angle:
            return brush.sprites.turned_card(design, height, angle)
        return brush.sprites.card(design, height)
    size = max(1, round(faces.card_size(height)[0] * spot.squeeze)), height
    sprites = brush.sprites
    sprite = sprites.fleeting(pygame.transform.smoothscale, sprites.card(design, art_height), size)
    return sprites.fleeting(turn, sprite, angle) if angle else sprite


def _veil(card: pygame.Surface, tint: Colour) -> pygame.Surface:
    """A dimmed card sinks into the table's own colour; plain black would turn it muddy."""
    veil = pygame.Surface(card.size, pygame.SRCALPHA)
    veil.fill((*tint[:3], DIMMED_ALPHA))
    veil.blit(card, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return veil


def shadow(brush: Brush, spot: CardSpot) -> Stamp:
    """A card's shadow, which is softer and further off the higher the card is lifted."""
    height = max(1, brush.pixels(spot.height))
    softness = round(min(spot.lift, 1) * (len(shapes.SHADOW_BLURS) - 1))
    angle = round(spot.angle / SHADOW_ANGLE_STEP) * SHADOW_ANGLE_STEP
    model = brush.sprites.sprite(shapes.render_shadow_model, softness, angle)
    if spot.art_height or (spot.lift and angle):
        sprite = brush.sprites.fleeting(shapes.rough_shadow, model, height, spot.squeeze)
    else:
        sprite = brush.sprites.sprite(shapes.smooth_shadow, model, height)
    drop = spot.height * (SHADOW_DROP + LIFTED_SHADOW_DROP * spot.lift)
    return brush.centred(sprite, spot.x, spot.y + drop, spot.alpha)
