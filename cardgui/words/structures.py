"""What every game's Structures view says."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from cardgui.model.core.steps import Event, Kind, TaggedCard
from cardgui.words import common
from cardgui.words.phrases import _, phrase

CONSTANT = "O(1)"
LINEAR = "O(n)"
WHOLE_WINDOW = phrase("Enlarge")
LATEST_OPERATIONS = phrase("Latest operations")
THE_ARRAY = phrase("The array")


class Caption(NamedTuple):
    text: str
    cost: str = ""


def deck_caption(event: Event) -> Caption | None:
    """For a new deck and its shuffle, which a stacked deck does not get."""
    if event.kind is Kind.NEW_DECK:
        return Caption(
            _("A stacked deck of 52.") if event.place else _("A deck of 52, about to be shuffled.")
        )
    if event.kind is not Kind.SHUFFLED:
        return None
    if event.place:
        return Caption(_("The shuffle is only for show: a stacked deck keeps its order."))
    return Caption(_("Shuffled by swaps, in one pass along the array."), LINEAR)


def log_entry(event: Event, face_up: Iterable[TaggedCard | None]) -> str:
    """Such as 'pop #3', 'append QS' or 'push × 52'. These are the methods' own names."""
    names = {card.tag: card.face.code for card in face_up if card and card.face}
    tags = defaultdict(list)
    for name, tag in event.operations:
        tags[name].append(tag)
    return ", ".join(
        f"{name} × {len(others) + 1}" if others else f"{name} {names.get(first, common.tag(first))}"
        for name, (first, *others) in tags.items()
    )
