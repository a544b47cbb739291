"""Cut in the window: where its cards lie, and the scene that puts it all together."""

from functools import partial

from cardgui.gui.kit import (
    CARD_FLIES_AND_FLIPS,
    CARD_MOVES,
    DECK_SIZE,
    Button,
    Dealing,
    Layout,
    Motion,
    Picture,
    Reading,
    Replay,
    SavedPlay,
    Session,
    Sound,
    Step,
    Table,
    TableScene,
    card_names,
    pieces,
    practise,
    theme,
)
from examples.cut.rules import HIGHER, LOWER, Cut, CutKind, CutView
from examples.cut.words import MOVES, TURNED, WORDS

KEYS = {HIGHER: "H", LOWER: "L"}
ROW_SIZE = 860, 380


class CutTable(Table[CutView]):
    """It says only where things lie after each step. The flights between are worked out for it."""

    def lay_out(self, step: Step[CutView], layout: Layout, picture: Picture) -> None:
        row = layout.area.at_most(*ROW_SIZE)
        deck, *places = row.columns(3, theme.WIDE)
        deck = pieces.card_box(deck.cx, deck.cy, pieces.tallest_card(deck))
        picture.extend(pieces.pile(step.view.deck, "deck", deck))
        for card, place in zip(step.view.turned, places, strict=False):
            picture.add(pieces.lay(card, place, "turned", z=DECK_SIZE))
        picture.add(Reading(TURNED(), card_names(step.view.turned), row))

    def motion(self, step: Step[CutView]) -> Motion:
        if step.event.kind is CutKind.CARD_TURNED:
            return Motion(CARD_FLIES_AND_FLIPS, sound=Sound.FLIP)
        return Motion(CARD_MOVES)

    def moves(self, view: CutView) -> list[Button]:
        if len(view.turned) != 1:
            return []
        return [Button(move, MOVES[move](), (key,), move=move) for move, key in KEYS.items()]


class CutScene(TableScene[CutView]):
    """Cut to play, or else the `replayed` game to watch."""

    def __init__(self, session: Session, replayed: Cut | None = None) -> None:
        super().__init__(session, WORDS, CutTable())
        if replayed:
            again = partial(practise, session, replayed, CutScene)
            self.source = Replay(self, replayed, WORDS, again)
        else:
            self.source = SavedPlay(self)
            self.parts = [Dealing(self.source, Cut, WORDS)]
