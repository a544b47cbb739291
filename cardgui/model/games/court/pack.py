"""The cards that are in nobody's hand or sleeve: the deck, and the discards."""

from collections.abc import Iterable, Sequence

from cardgui.model.core.cards import DECK_SIZE, PlayingCard
from cardgui.model.core.steps import TaggedCard

_BACKS = tuple(map(TaggedCard, range(1, DECK_SIZE + 1)))


class Pack:
    """`deck` and `discards` are face down. The 52 cards of a run always have the tags 1 to 52.

    A marked card has a higher tag, and is none of the pack's affair.
    """

    def __init__(self) -> None:
        self.deck: tuple[TaggedCard, ...] = ()
        self.discards: tuple[TaggedCard, ...] = ()
        self.gone: tuple[str, ...] = ()  # The codes of the discards that were seen
        self._faces: list[PlayingCard] = []

    def refill(self, order: Iterable[PlayingCard], held: Sequence[TaggedCard]) -> None:
        """Make a new deck in this order. It passes over the `held` cards, which keep their tags."""
        held = [card for card in held if card.tag <= DECK_SIZE]
        held_faces = [card.known for card in held]
        held_tags = {card.tag for card in held}
        self._faces = list(order)
        for face in held_faces:
            self._faces.remove(face)
        self.deck = tuple([back for back in _BACKS if back.tag not in held_tags])
        self.discards = ()
        self.gone = ()

    @property
    def next_face(self) -> PlayingCard:
        """The face of the top card."""
        return self._faces[0]

    def take(self, face: PlayingCard | None = None) -> TaggedCard:
        """Take the top card out of the deck, or else the one with this face."""
        place = self._faces.index(face) if face else 0
        card = TaggedCard(self.deck[place].tag, self._faces.pop(place))
        self.deck = self.deck[:place] + self.deck[place + 1 :]
        return card

    def discard(self, cards: Iterable[TaggedCard]) -> None:
        """Turn these cards down, and put them out of play until the next shuffle."""
        cards = [card for card in cards if card.tag <= DECK_SIZE]
        self.discards += tuple([_BACKS[card.tag - 1] for card in cards])
        self.gone += tuple([card.face.code for card in cards if card.face])
