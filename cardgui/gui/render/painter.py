"""Turns a picture into marks, from the bottom up."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import pygame

from cardgui.gui.render import cards, controls, tips, tokens
from cardgui.gui.render.art import shapes
from cardgui.gui.render.brush import Brush
from cardgui.gui.render.compositor import Mark, Stamp
from cardgui.gui.render.keeping_clear import faded_near, short_of
from cardgui.gui.render.overlap import showing
from cardgui.gui.render.props import paint_prop
from cardgui.gui.render.sprites import Sprites
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, Canvas, Point
from cardgui.gui.ui.picture import (
    Button,
    CardSpot,
    Keycap,
    Label,
    Line,
    Look,
    Panel,
    Picture,
    Pip,
    Prop,
    Token,
)
from cardgui.storage.settings import Settings

if TYPE_CHECKING:
    from cardgui.gui.render.frame_ahead import FrameAhead

HOVER_RISE = 0.035  # of a card's height
HOVER_LIFT = 0.5
CHIP_RISE = 5
SCRIM_TILE = 256


class Attention(NamedTuple):
    """Where the player is pointing: glow by button, the button held down, and the focus."""

    hover: Mapping[str, float] = {}
    pressed: str = ""
    focus: Box | None = None
    zooms: Mapping[str, float] = {}
    sways: Mapping[str, Point] = {}
    shows_keys: bool = False

    def key_shown(self, button_id: str) -> float:
        """How much of a button's key badge shows, from 0 to 1."""
        return 1 if self.shows_keys else self.hover.get(button_id, 0)


class Painter:
    """Paints pictures for one size of window and one choice of settings."""

    def __init__(self, sprites: Sprites, canvas: Canvas, settings: Settings) -> None:
        self.canvas = canvas
        self.settings = settings
        self._sprites = sprites
        self._brush = Brush(sprites, canvas, theme.felt_named(settings.felt))
        # Most of a frame is what the last frame was, so its marks are kept by item.
        self._last_frame: dict[Hashable, Sequence[Mark]] = {}
        self._this_frame: dict[Hashable, Sequence[Mark]] = {}
        self._frame_ahead: FrameAhead | None = None
        self._has_shuffled = False

    def felt(self, size: tuple[int, int]) -> pygame.Surface:
        """The bare table, at this size in pixels."""
        return shapes.render_felt(theme.felt_named(self.settings.felt), size)

    def next_frame(self) -> None:
        """Start a frame, and forget whatever the last one did not use."""
        self._sprites.next_frame()
        self._last_frame = self._this_frame
        self._this_frame = {}
        if not self._has_shuffled:
            self._frame_ahead = None
        self._has_shuffled = False

    def work_ahead(self) -> None:
        """The frame has been drawn, so the second core may start on a shuffle's next."""
        if self._frame_ahead and self._has_shuffled:
            self._frame_ahead.begin()

    def prepare(self, spot: CardSpot) -> None:
        """Start on a card's art, because it will show soon."""
        cards.prepare_card(self._brush, spot, self.settings)

    def paint(self, picture: Picture, attention: Attention, is_playing: bool = False) -> list[Mark]:
        """The marks for everything in the picture, from the bottom up."""
        shadow, packets = self._shuffle(picture, is_playing)
        marks = list(shadow)  # First, so that it darkens no text.
        over_cards: list[Mark] = []
        for item in picture.fixed:
            if isinstance(item, Button):
                marks += self._button(item, attention, picture.button_alpha)
            elif isinstance(item, Keycap):
                shown = attention.key_shown(item.owner) if item.owner else 1
                marks += self._once(controls.paint_keycap, item, theme.IVORY, shown)
            elif isinstance(item, Prop):
                layer = over_cards if item.covers_cards else marks
                layer += self._once(paint_prop, item)
            elif isinstance(item, Token):
                marks += self._once(tokens.paint_token, item, self.settings)
            elif isinstance(item, Label) and item.pop in attention.zooms:
                marks.append(self._brush.label(item._replace(zoom=attention.zooms[item.pop])))
            else:
                marks += self._once(_paint_fixed, item)
        if attention.focus:
            marks.append(controls.paint_focus(self._brush, attention.focus))
        attention = attention._replace(sways=self._kept_clear(attention.sways, picture))
        spots = [_attended(spot, attention) for spot in picture.cards.values()]
        for card in showing(spots):
            marks += self._once(cards.paint_card, card, self.settings)
        marks += over_cards
        marks += packets
        for link in picture.links:
            source = picture.tokens.get(link.source)
            target = picture.tokens.get(link.target)
            if source and target:
                marks += self._once(tokens.paint_link, link, source, target)
        for token in picture.tokens.values():
            lift = attention.hover.get(token.owner, 0) * CHIP_RISE
            lifted = token._replace(box=token.box._replace(y=token.box.y - lift)) if lift else token
            marks += self._once(tokens.paint_token, lifted, self.settings)
        for tip in picture.tips:
            shown = 1 if attention.focus == tip.over else attention.hover.get(tip.owner, 0)
            marks += self._once(tips.paint_tip, tip, shown)
        return marks

    def _shuffle(self, picture: Picture, is_playing: bool) -> list[list[Mark]]:
        """The shadow of the picture's packets, and the packets."""
        if not picture.packets:
            return [[], []]
        from cardgui.gui.render.frame_ahead import FrameAhead  # The menu has no packets.

        self._frame_ahead = self._frame_ahead or FrameAhead(self._brush, self.settings)
        self._has_shuffled = True
        return self._frame_ahead.paint(picture.packets, is_playing)

    def _button(self, button: Button, attention: Attention, alpha: float) -> Sequence[Mark]:
        hover = attention.hover.get(button.id, 0)
        is_pressed = attention.pressed == button.id
        key_shown = attention.key_shown(button.id)
        marks = self._once(controls.paint_button, button, hover, is_pressed, key_shown)
        if alpha == 1 or attention.focus == button.box:
            return marks
        return [mark._replace(alpha=round(mark.alpha * max(alpha, hover))) for mark in marks]

    def tip(self, text: str, button: Box) -> list[Mark]:
        """A few words at a button, over all else."""
        return controls.paint_tip(self._brush, text, button)

    def warning(self, text: str) -> Sequence[Mark]:
        """A few words at the top edge of the window, over all else."""
        return self._once(controls.paint_warning, text)

    def flourish(self, pips: list[Pip], picture: Picture) -> list[Mark]:
        """The marks for suit signs that fly behind this picture."""
        words = self._words_in(picture) if pips else []
        faded = (faded_near(pip, words) for pip in pips)
        return [self._brush.pip(pip) for pip in faded if pip.alpha]

    def _kept_clear(self, sways: Mapping[str, Point], picture: Picture) -> dict[str, Point]:
        words = self._words_in(picture) if sways else []
        return {
            pile: short_of(words, sway, (it for it in picture.cards.values() if it.pile == pile))
            for pile, sway in sways.items()
        }

    def _words_in(self, picture: Picture) -> list[Box]:
        """Where its text is, which may be much less than a label's box."""
        scale = self.canvas.scale
        marks = (mark for label in picture.labels for mark in self._once(_paint_fixed, label))
        boxes = [Box(*(pixels / scale for pixels in mark.bounds)) for mark in marks]
        return boxes + [it.box for it in picture.buttons if it.look is not Look.AREA]

    def scrim(self) -> list[Mark]:
        """A veil over the whole window, laid in tiles to spare a window-sized sprite."""
        tile = self._sprites.sprite(_scrim_tile)
        _, _, width, height = self._brush.area(self.canvas.whole)
        xs = range(0, width, SCRIM_TILE)
        ys = range(0, height, SCRIM_TILE)
        return [Stamp(tile, x, y) for y in ys for x in xs]

    def _once(self, paint: Callable[..., Sequence[Mark]], *arguments: Hashable) -> Sequence[Mark]:
        """`paint(brush, *arguments)`, or the marks that it gave in the last frame."""
        marks = self._this_frame.get(arguments) or self._last_frame.get(arguments)
        if marks is None:
            self._sprites.used_stand_in = False
            marks = paint(self._brush, *arguments)
            if self._sprites.used_stand_in:
                return marks
        self._this_frame[arguments] = marks
        return marks


def _paint_fixed(brush: Brush, item: Panel | Line | Label | Pip) -> list[Mark]:
    if isinstance(item, Panel):
        return [brush.panel(item)]
    if isinstance(item, Line):
        return brush.line(item)
    if isinstance(item, Pip):
        return [brush.pip(item)]
    return [brush.label(item)] if item.text else []


def _attended(spot: CardSpot, attention: Attention) -> CardSpot:
    if sway := attention.sways.get(spot.pile):
        return spot._replace(x=spot.x + sway[0] * spot.height, y=spot.y + sway[1] * spot.height)
    hover = attention.hover.get(spot.owner)
    if not hover or attention.pressed == spot.owner:
        return spot
    rise = hover * min(HOVER_RISE * spot.height, theme.SMALL)
    return spot._replace(y=spot.y - rise, lift=max(spot.lift, hover * HOVER_LIFT))


def _scrim_tile() -> pygame.Surface:
    tile = pygame.Surface((SCRIM_TILE, SCRIM_TILE), pygame.SRCALPHA)
    tile.fill(theme.SCRIM)
    return tile
