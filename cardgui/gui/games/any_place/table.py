"""Any Place's table: the trick's, with a number to name first and a count at the end."""

from cardgui.gui.games.trick import columns, performance
from cardgui.gui.games.trick.table import TrickTable, add_found, add_numbered_fan, reveal_places
from cardgui.gui.playback.table import Layout
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Label, Picture
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.steps import Kind, Step
from cardgui.model.games.any_place.rules import PLACES
from cardgui.model.games.trick.columns import ColumnKind, Spread
from cardgui.model.games.trick.rules import CardTrickView
from cardgui.words.games.any_place import play as words

PAD_SHORT = 3
PAD_LONG = 9
PAD_HEIGHT = 108
PILE_SHARE = 0.8
COUNT = Motion(0.26, gap=-0.06, sound=Sound.SLIDE)
LAST_COUNT = Motion(0.4, beat=0.3, gap=1.0, sound=Sound.SLIDE)
MOTIONS = {
    ColumnKind.NUMBER_NAMED: Motion(0.25),
    ColumnKind.PACKET_TURNED: Motion(0.5, gap=0.9, sound=Sound.SLIDE, clears=True),
    Kind.GAME_OVER: columns.REVEAL,
}


class AnyPlaceTable(TrickTable):
    """Draws the trick with a pad of numbers to choose from, and counts down to the card."""

    def lay_out(self, step: Step[CardTrickView], layout: Layout, picture: Picture) -> None:
        spread = step.view.spread
        area = layout.area
        if spread.target:
            super().lay_out(step, layout, picture)
            return
        if columns.has_sides(area):
            room = area.cut_right(columns.SIDE).strip.cut_top(columns.HEADER + theme.SMALL).rest
            pad = room.at_most(room.w, PAD_LONG * theme.ACTION_HEIGHT)
            cells = pad.grid(PAD_SHORT, PAD_LONG, theme.TINY)
        else:
            room, area = area.cut_bottom(PAD_HEIGHT, theme.SMALL)
            cells = room.grid(PAD_LONG, PAD_SHORT, theme.TINY)
        super().lay_out(step, layout._replace(area=area), picture)
        if step.view.is_dealt:
            for place, (move, cell) in enumerate(zip(PLACES, cells, strict=True), 1):
                picture.add(Button(move, str(place), move=move, box=cell))

    def note(self, spread: Spread) -> str:
        if not spread.target:
            return ""
        return f"{words.YOUR_NUMBER(target=spread.target)}\n{super().note(spread)}"

    def motion(self, step: Step[CardTrickView]) -> Motion:
        if step.event.kind is ColumnKind.COUNTED:
            return LAST_COUNT if step.event.place == step.view.spread.target else COUNT
        return MOTIONS.get(step.event.kind) or super().motion(step)

    def add_reveal(self, picture: Picture, step: Step[CardTrickView], layout: Layout) -> None:
        """The cards go from the pile to a numbered row, one at a time, and the last is turned."""
        spread = step.view.spread
        at = reveal_places(layout.area)
        counted = spread.target if step.result else step.event.place
        dim = columns.REST_DIMMED if step.result else 0
        add_numbered_fan(picture, layout.area, spread, spread.target, dim)
        card = step.view.revealed
        if card:
            add_found(picture, layout.area, card, words.CARD_NUMBER(target=spread.target))
            return
        pile = Box.around(at.card.cx, at.card.cy, PILE_SHARE * at.card.w, PILE_SHARE * at.card.h)
        waiting = performance.hidden(spread.packet[counted:])
        picture.extend(pieces.pile(waiting, "pile", pile, columns.PACKET_Z))
        count = str(counted) if counted else ""
        picture.add(Label(count, at.headline, theme.DISPLAY, theme.BRASS, pop="count"))
