"""The pictured tiles that lead to a game or a room."""

from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Button, Keycap, Label, Panel, Picture
from cardgui.gui.ui.pieces import FAN_REACH, show_fan, widest_reach
from cardgui.words.listing import Listing

NAME_HEIGHT = 42
BLURB_HEIGHT = 54
KEY_INSET = 16  # from the corner to the middle of the key
# The lower row's fans are closed up, so that their cards can be large.
CLOSED_FAN = 0.15
FEATURED_GLOW = (*theme.BRASS[:3], 34)
WIDE_CARDS_SHARE = 0.42
WIDE_CARDS_HEIGHT = 168
LOWER_NAME = theme.HEADING._replace(size=24)
WIDE_NAME_HEIGHT = 52
WIDE_NOTE_HEIGHT = 44
SMALL_CARDS_SHARE = 0.38


def add_large_tile(picture: Picture, button: Button, listing: Listing, note: str) -> None:
    """Cards above a name and a line on what it is. The `note` says how the player is getting on."""
    foot, rest = button.box.inset(theme.GAP, theme.SMALL).cut_bottom(theme.LINE_HEIGHT)
    blurb, rest = rest.cut_bottom(BLURB_HEIGHT)
    name, cards = rest.cut_bottom(NAME_HEIGHT)
    _add_button_and_cards(picture, button, listing, cards.inset(0, theme.SMALL))
    picture.add(
        Label(listing.title(), name, theme.HEADING, spoken=False),
        Label(listing.blurb(), blurb, theme.BODY, theme.MUTED, valign=0, spoken=False),
        Label(note, foot, theme.CONTROL, theme.BRASS, spoken=False),
    )


def add_wide_tile(picture: Picture, button: Button, listing: Listing, note: str) -> None:
    """The same, with the cards beside the words. A featured game's glows."""
    inside = button.box.inset(theme.SMALL)
    cards, text = inside.cut_left(inside.w * WIDE_CARDS_SHARE, theme.SMALL)
    cards = cards.at_most(cards.w, WIDE_CARDS_HEIGHT)
    name, text = text.cut_right(theme.SMALL).rest.cut_top(WIDE_NAME_HEIGHT, theme.TINY)
    foot, blurb = text.cut_bottom(WIDE_NOTE_HEIGHT)
    _add_button_and_cards(picture, button, listing, cards, widest_reach(cards, CLOSED_FAN))
    if listing.is_featured:
        picture.add(Panel(button.box, FEATURED_GLOW, theme.BRASS_RIM))
    picture.add(
        Label(listing.title(), name, LOWER_NAME, align=LEFT, valign=1, spoken=False),
        Label(listing.blurb(), blurb, theme.BODY, theme.MUTED, LEFT, valign=0, spoken=False),
        Label(note, foot.cut_right(KEY_INSET).rest, theme.CONTROL, theme.BRASS, LEFT, spoken=False),
    )


def add_small_tile(picture: Picture, button: Button, listing: Listing) -> None:
    """A room's tile, which has no note."""
    inside = button.box.inset(theme.SMALL, theme.TINY)
    cards, text = inside.cut_left(min(inside.w * SMALL_CARDS_SHARE, inside.h), theme.SMALL)
    _add_button_and_cards(picture, button, listing, cards, CLOSED_FAN, is_key_on_top=True)
    name, blurb = text.cut_top(theme.LINE_HEIGHT + theme.TINY)
    name = name.cut_right(KEY_INSET + theme.SMALL).rest
    picture.add(
        Label(listing.title(), name, LOWER_NAME, align=LEFT, valign=1, spoken=False),
        Label(listing.blurb(), blurb, theme.CAPTION, theme.MUTED, LEFT, valign=0, spoken=False),
    )


def _add_button_and_cards(
    picture: Picture,
    button: Button,
    listing: Listing,
    cards: Box,
    reach: float = FAN_REACH,
    is_key_on_top: bool = False,
) -> None:
    x = button.box.right - KEY_INSET
    y = button.box.y + KEY_INSET if is_key_on_top else button.box.bottom - KEY_INSET
    picture.add(button, Keycap(button.keys[0], x, y, owner=button.id))
    picture.extend(show_fan(listing.name, listing.emblem, cards, button.id, reach))
