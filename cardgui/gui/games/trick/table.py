"""The trick's table: columns while the player answers, then the packet and the reveal."""

from typing import NamedTuple

from cardgui.gui.games.trick import columns, performance
from cardgui.gui.playback.table import Layout, Table
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.effects import LEAP, Reaction
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Label, Picture, Reading
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.steps import Kind, Step, TaggedCard
from cardgui.model.games.trick.columns import ColumnKind, Spread
from cardgui.model.games.trick.rules import CardTrickView
from cardgui.words import common
from cardgui.words.games.trick import play as words

FAN_SHARE = 0.24  # of the table's height, once the packet is only a backdrop
NARROW_HEADLINE = 72
HEADLINE_HEIGHT = 140
STAGE_SHAPE = 0.7  # The most height for each unit of width
WIDEST_CARD = 0.36  # of the table, so that there is room beside it

SWEEP = Motion(0.26, gap=-0.14, sound=Sound.SLIDE)
LAST_SWEEP = Motion(0.3, gap=0.75)  # The gap is for the patter.
MOTIONS = {
    ColumnKind.DEALT: columns.FIRST_DEAL,
    ColumnKind.COLUMN_NAMED: Motion(0.5, gap=0.05, sound=Sound.FLIP),
    ColumnKind.GATHERED: SWEEP,
    ColumnKind.PACKET_TURNED: Motion(
        0.7, gap=1.6, stagger=0.5, sound=Sound.BRIEF_RIFFLE, clears=True
    ),
    Kind.GAME_OVER: columns.REVEAL._replace(seconds=1.5),
}


class RevealPlaces(NamedTuple):
    """Where the packet, the found card, the headline and the buttons that lead on from here go."""

    fan: Box
    card: Box
    headline: Box
    buttons: Box


def reveal_places(area: Box) -> RevealPlaces:
    """Share the area out for the end of the trick."""
    above = area.cut_bottom(columns.NUMBERS_HEIGHT, theme.TINY).rest
    fan, above = above.cut_bottom(min(area.h, area.w) * FAN_SHARE, theme.GAP)
    if columns.has_sides(area):
        card = pieces.card_box(
            above.cx, above.cy, min(above.h, WIDEST_CARD * above.w / theme.ASPECT)
        )
        left = above.cut_left(card.x - above.x - theme.MARGIN).strip
        right = above.cut_right(above.right - card.right - theme.MARGIN).strip
        return RevealPlaces(fan, card, left.at_most(left.w, HEADLINE_HEIGHT), right)
    headline, rest = above.cut_top(HEADLINE_HEIGHT if area.is_tall else NARROW_HEADLINE, theme.TINY)
    buttons, rest = rest.cut_bottom(2 * theme.TOOL_HEIGHT + theme.SMALL, theme.SMALL)
    card = pieces.card_box(rest.cx, rest.cy, pieces.tallest_card(rest))
    return RevealPlaces(fan, card, headline, buttons)


class TrickTable(Table[CardTrickView]):
    """Draws the trick. The gathering is hidden, as on a stage, unless the Structures are shown."""

    def lay_out(self, step: Step[CardTrickView], layout: Layout, picture: Picture) -> None:
        if step.result or step.event.kind in (ColumnKind.PACKET_TURNED, ColumnKind.COUNTED):
            self.add_reveal(picture, step, layout)
            return
        spread = step.view.spread
        deck = step.view.deck
        at = columns.places(layout.area, spread)
        columns.add_surroundings(picture, at, deck, spread, self.note(spread))
        named = bool(spread.named)
        if layout.structures or not named:
            columns.add_columns(
                picture, at, spread, layout.canvas, folded=named, can_press=step.view.awaits_answer
            )
        if layout.structures:
            columns.add_packet(picture, at, spread, len(deck))
            return
        if named:
            below = at.columns[0].cut_top(columns.HEADER + at.card_height, theme.WIDE).rest
            speech = below._replace(x=layout.area.x, w=layout.area.w)
            picture.add(Label(words.patter(spread), speech, theme.HEADLINE, theme.BRASS))
        if named and not spread.is_gathered:
            picture.extend(performance.sweep(at, spread))
        else:
            packet = performance.hidden(spread.packet)
            picture.extend(pieces.pile(packet, "packet", at.deck, columns.PACKET_Z, len(deck)))

    def note(self, spread: Spread) -> str:
        """The advice that is shown beside the columns."""
        return words.HOW_TO_PLAY() if spread.round <= 1 else ""

    def motion(self, step: Step[CardTrickView]) -> Motion:
        is_last_sweep = step.event.kind is ColumnKind.GATHERED and step.view.spread.is_gathered
        return LAST_SWEEP if is_last_sweep else MOTIONS[step.event.kind]

    def reaction(self, step: Step[CardTrickView]) -> Reaction | None:
        return (
            Reaction(Sound.BIG_WIN, sway=LEAP, piles=("shown",), rains=True)
            if step.view.revealed
            else None
        )

    def add_reveal(self, picture: Picture, step: Step[CardTrickView], layout: Layout) -> None:
        """Add the end of the trick: the packet as it waits, and then the card that was found."""
        at = reveal_places(layout.area)
        spread = step.view.spread
        manner = words.manner(step.view.spread)
        dim = columns.REST_DIMMED if step.result else 0
        if layout.structures:
            add_numbered_fan(picture, layout.area, spread, spread.target, dim)
        elif step.result:
            rest = [card for card in spread.packet if card.tag not in spread.possible]
            spots = performance.left_over(rest, manner, at.fan._replace(y=at.fan.y + theme.GAP))
            picture.extend(spot._replace(dim=dim) for spot in spots)
        else:
            stage = layout.area.at_most(layout.area.w, layout.area.w * STAGE_SHAPE)
            picture.extend(performance.staged(spread, manner, stage))
        card = step.view.revealed
        if card:
            add_found(picture, layout.area, card, words.YOUR_CARD_ABOVE_NAME())
            if manner == performance.RISING and not layout.structures:
                picture.add(picture.cards[card.tag]._replace(z=0, tucked=True))
        elif step.result:
            comfort = at.card.inset(theme.GAP).rows(2)[0]
            picture.add(
                pieces.empty_place(at.card),
                Label(words.NO_CARD_FITS(), at.headline, theme.HEADING, theme.BRASS),
                Label(words.NO_CARD_COMFORT(), comfort, theme.PROMPT, valign=1),
            )


def add_numbered_fan(picture: Picture, area: Box, spread: Spread, lit: int, dim: float) -> None:
    """Add the packet as a fan with its places numbered, and the number `lit` in brass."""
    fan = reveal_places(area).fan
    numbers = area.cut_bottom(columns.NUMBERS_HEIGHT).strip
    spots = columns.fan_spots(fan, spread.packet, spread.size)
    picture.extend(spot._replace(dim=dim) for spot in spots)
    columns.add_numbers(picture, fan, numbers, spread.size, [lit])


def add_found(picture: Picture, area: Box, card: TaggedCard, lead: str) -> None:
    """Add the found card, large, with its name under the words of `lead`."""
    at = reveal_places(area)
    above, below = at.headline.cut_top(max(theme.LINE_HEIGHT, at.headline.h / 4))
    name = common.name(card.known)
    picture.climax = at.card
    picture.add(
        pieces.lay(card, at.card, "shown", columns.COLUMN_Z),
        Label(lead, above, theme.PROMPT, spoken=False),
        Label(name, below, theme.HEADLINE, theme.BRASS, valign=0, pop="verdict", spoken=False),
        Reading(words.YOUR_CARD(), (name,), at.card),
    )
