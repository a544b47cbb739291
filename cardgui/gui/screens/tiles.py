"""The pictured tiles that lead to a game or a room."""

from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Button, Keycap, Label, Picture
from cardgui.gui.ui.pieces import show_fan
from cardgui.words.listing import Listing

NAME_HEIGHT = 42
BLURB_HEIGHT = 54
KEY_INSET = 18  # from the bottom left corner to the middle of the key
SMALL_NAME = theme.HEADING._replace(size=23)
SMALL_CARDS_SHARE = 0.33
TALLEST_SMALL_TEXT = 104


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


def add_small_tile(picture: Picture, button: Button, listing: Listing) -> None:
    """Cards beside a name and a line on what it is."""
    inside = button.box.inset(theme.SMALL, theme.TINY)
    cards, text = inside.cut_left(inside.w * SMALL_CARDS_SHARE, theme.SMALL)
    name, blurb = text.at_most(text.w, TALLEST_SMALL_TEXT).cut_top(theme.LINE_HEIGHT)
    _add_button_and_cards(picture, button, listing, cards)
    picture.add(
        Label(listing.title(), name, SMALL_NAME, align=LEFT, spoken=False),
        Label(listing.blurb(), blurb, theme.CAPTION, theme.MUTED, LEFT, valign=0, spoken=False),
    )


def _add_button_and_cards(picture: Picture, button: Button, listing: Listing, cards: Box) -> None:
    key = Keycap(button.keys[0], button.box.x + KEY_INSET, button.box.bottom - KEY_INSET, button.id)
    picture.add(button, key)
    picture.extend(show_fan(listing.name, listing.emblem, cards, owner=button.id))
