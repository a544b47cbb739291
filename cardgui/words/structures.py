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
    """A sentence on what a step did to a structure, and its cost, such as 'O(1)', if it has one."""

    text: str
    cost: str = ""


def deck_caption(event: Event) -> Caption | None:
    """The caption for a new deck or its shuffle, or None for any other event."""
    if event.kind is Kind.NEW_DECK:
        return Caption(
            _("A prepared deck of 52.") if event.place else _("A deck of 52, about to be shuffled.")
        )
    if event.kind is not Kind.SHUFFLED:
        return None
    if event.place:
        return Caption(_("The shuffle is only for show: a prepared deck keeps its order."))
    return Caption(
        _("The cards are shuffled by swapping them, in one pass along the array."), LINEAR
    )


def log_entry(event: Event, face_up: Iterable[TaggedCard | None]) -> str:
    """Such as 'pop #3', 'append QS' or 'push × 52'. These are the methods' own names."""
    names = {card.tag: card.face.code for card in face_up if card and card.face}
    tags = defaultdict(list)
    for operation in event.operations:
        tags[operation.name].append(operation.tag)
    parts = []
    for method, used in tags.items():
        if len(used) > 1:
            parts.append(f"{method} × {len(used)}")
        else:
            parts.append(f"{method} {names.get(used[0], common.tag(used[0]))}")
    return ", ".join(parts)
