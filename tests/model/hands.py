"""Short ways for tests to name cards and stack decks."""

from cardgui.model import Deal
from cardgui.model.cards import FRESH_DECK

BY_CODE = {card.code: card for card in FRESH_DECK}


def cards(codes):
    return tuple(BY_CODE[code] for code in codes.split())


def stacked(*decks):
    return Deal(1, tuple(cards(codes) for codes in decks))


def codes(faces):
    return " ".join(face.code for face in faces)
