"""The pictured tiles that lead to a game or a room."""

from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Button, Keycap, Label, Picture
from cardgui.gui.ui.pieces import show_fan
from cardgui.words.listing import Listing

NAME_HEIGHT = 42
BLURB_HEIGHT = 54
KEY_INSET = 16  # from the bottom right corner to the middle of the key
SMALL_NAME = theme.HEADING._replace(size=23)
SMALL_CARDS_SHARE = 0.3
SMALL_NOTE = theme.CONTROL._replace(size=16)
SMALL_NOTE_HEIGHT = 26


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


def add_small_tile(picture: Picture, button: Button, listing: Listing, note: str = "") -> None:
    """The same, with the cards beside the words."""
    inside = button.box.inset(theme.SMALL, theme.TINY)
    cards, text = inside.cut_left(inside.w * SMALL_CARDS_SHARE, theme.SMALL)
    name, text = text.cut_top(theme.LINE_HEIGHT + theme.TINY)
    foot, blurb = text.cut_bottom(SMALL_NOTE_HEIGHT)
    _add_button_and_cards(picture, button, listing, cards)
    picture.add(
        Label(listing.title(), name, SMALL_NAME, align=LEFT, valign=1, spoken=False),
        Label(listing.blurb(), blurb, theme.CAPTION, theme.MUTED, LEFT, valign=0, spoken=False),
        Label(
            note, foot.cut_right(2 * KEY_INSET).rest, SMALL_NOTE, theme.BRASS, LEFT, spoken=False
        ),
    )


def _add_button_and_cards(picture: Picture, button: Button, listing: Listing, cards: Box) -> None:
    x = button.box.right - KEY_INSET
    y = button.box.bottom - KEY_INSET
    picture.add(button, Keycap(button.keys[0], x, y, owner=button.id))
    picture.extend(show_fan(listing.name, listing.emblem, cards, owner=button.id))
