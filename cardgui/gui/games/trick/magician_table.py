"""The table at which the player is the magician."""

from cardgui.gui.games.trick import columns
from cardgui.gui.playback.table import Layout, Table
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Label, Look, Picture
from cardgui.model.core.steps import Step, TaggedCard
from cardgui.model.games.trick.columns import PACKET_SIZE, ColumnKind, Spread
from cardgui.model.games.trick.magician import GO_ON, UNDO, MagicianView
from cardgui.words.games.trick import magician as words

SHOWN_WIDTH = 260
SHOWN_HEIGHT = 420
NUMBER_HEIGHT = 64
ASKING = theme.HEADLINE._replace(typeface=theme.STRONG.typeface)


class MagicianTable(Table[MagicianView]):
    """Draws each step of the game in which the player gathers the columns and finds the card."""

    def lay_out(self, step: Step[MagicianView], layout: Layout, picture: Picture) -> None:
        view = step.view
        spread = step.view.spread
        at = columns.places(layout.area, spread)
        if view.is_counting:
            above = layout.area.cut_top(at.fan.y - layout.area.y - theme.MARGIN).strip
            if step.result:
                _add_ending(picture, view, at, above)
            else:
                _add_counting(picture, view, at, above)
            return
        columns.add_surroundings(picture, at, view.deck, spread, "")
        if at.note:
            _add_note(picture, view, at.note)
        folded = bool(spread.gathered)
        columns.add_columns(picture, at, spread, layout.canvas, folded=folded, can_press=True)
        columns.add_packet(picture, at, spread, len(view.deck))
        if spread.is_gathered and not view.is_test:
            columns.add_numbers(picture, at.fan, at.numbers, spread.size, [spread.target])
        if view.just_went_wrong:
            _dim_the_ruled_out(picture, spread)

    def motion(self, step: Step[MagicianView]) -> Motion:
        motion = columns.column_motion(step.event.kind, step.view.spread)
        return motion._replace(sound=None) if step.event.kind is ColumnKind.COLUMN_NAMED else motion

    def moves(self, view: MagicianView) -> list[Button]:
        undo = Button(UNDO, words.UNDO(), ("U", "Backspace"), move=UNDO)
        if view.just_went_wrong:
            go_on = Button(GO_ON, words.GO_ON(), ("G",), move=GO_ON)
            return [undo._replace(look=Look.PRIMARY, keys=(*undo.keys, "Enter")), go_on]
        return [undo] if view.can_undo else []


def _add_note(picture: Picture, view: MagicianView, box: Box) -> None:
    if view.spread.size == PACKET_SIZE:
        note = words.NO_HINTS() if view.is_test else words.HOW_TO_PERFORM()
        picture.add(Label(note, box, valign=0))
        return
    number, rest = box.columns(2) if box.w > box.h else box.cut_top(NUMBER_HEIGHT, theme.SMALL)
    picture.add(Label(words.ITS_NUMBER(target=view.spread.target), number, theme.STRONG))
    if not view.is_test:
        columns.add_steering(picture, rest, view.spread)


def _dim_the_ruled_out(picture: Picture, spread: Spread) -> None:
    ruled_out = [card.tag for card in spread.packet if card.tag not in spread.possible]
    picture.extend(picture.cards[tag]._replace(dim=1) for tag in ruled_out)


def _add_counting(picture: Picture, view: MagicianView, at: columns.Places, above: Box) -> None:
    spread = view.spread
    spots = columns.fan_spots(at.fan, spread.packet, spread.size)
    strips = columns.strips(at.fan, spread.size)
    for place, (spot, strip) in enumerate(zip(spots, strips, strict=True), 1):
        move = f"card {place}"
        button = Button(move, words.CARD(place=place), move=move, look=Look.AREA, box=strip)
        picture.add(button, spot._replace(owner=move))
    asked = (
        words.WHICH_CARD() if spread.size == PACKET_SIZE else words.ITS_NUMBER(target=spread.target)
    )
    picture.add(Label(asked, above, ASKING, theme.BRASS))
    if not view.is_test:
        columns.add_numbers(picture, at.fan, at.numbers, spread.size, [spread.target])


def _add_ending(picture: Picture, view: MagicianView, at: columns.Places, above: Box) -> None:
    """After a wrong gathering, the packet goes back to how it lay then."""
    assert view.counted and view.secret
    if view.mistakes:
        spread = view.lost_at or view.mistakes[0]
        caption, above = above.cut_bottom(theme.LINE_HEIGHT)
        picture.add(Label(words.AS_GATHERED(round=spread.round), caption, theme.STRONG))
        columns.add_packet(picture, at, spread, 0)
        _dim_the_ruled_out(picture, spread)
        if at.note and spread.size != PACKET_SIZE:
            columns.add_steering(picture, at.note, spread)
    else:
        spread = view.spread
        spots = columns.fan_spots(at.fan, spread.packet, spread.size)
        picture.extend(spot._replace(dim=columns.REST_DIMMED) for spot in spots)
    lit = spread.possible_places if view.mistakes else [spread.target]
    columns.add_numbers(picture, at.fan, at.numbers, spread.size, lit)
    shown = {view.counted: words.TURNED(), view.secret: words.THOUGHT_OF()}
    if not view.mistakes and len(shown) == 1:
        shown[view.secret] = words.PASSED() if view.is_test else words.FOUND()
    boxes = above.at_most(2 * SHOWN_WIDTH, SHOWN_HEIGHT).columns(len(shown), theme.GAP)
    for (card, title), box in zip(shown.items(), boxes, strict=True):
        _show(picture, card, title, box, is_copy=bool(view.mistakes))


def _show(picture: Picture, card: TaggedCard, caption: str, box: Box, is_copy: bool) -> None:
    title, place = box.cut_top(columns.HEADER)
    picture.climax = place
    spot = pieces.lay(card, place, "shown", columns.COLUMN_Z)
    picture.add(
        Label(caption, title, theme.HEADING, theme.BRASS, spoken=False),
        spot._replace(key=("shown", card.tag)) if is_copy else spot,
    )
