"""The trick's queues in words."""

from enum import Enum

from cardgui.model.core.steps import Step
from cardgui.model.games.trick.columns import ColumnKind
from cardgui.model.games.trick.rules import CardTrickView
from cardgui.words.phrases import Phrase, phrase
from cardgui.words.structures import CONSTANT, LINEAR, Caption, deck_caption

FRONT = phrase("front: cards leave")
REAR = phrase("rear: cards join")
QUEUE = phrase("Queue {number}")
SIZE = phrase("size {size}")
QUEUE_CONTENTS = phrase("Queue {number}, front to rear")
PACKET_CONTENTS = phrase("The pile, from the top")

_READ_BY_INDEX = phrase("The card in place {target} of the pile is read by its index."), CONSTANT
_NAMED = (
    phrase("Queue {number} was named, so it will be emptied first."),
    phrase("Queue {number} was named, so it will be emptied second."),
    phrase("Queue {number} was named, so it will be emptied last."),
)
_CAPTIONS: dict[Enum, tuple[Phrase, str]] = {
    ColumnKind.DEALT: (phrase("Enqueue the next card at the rear of queue {number}."), CONSTANT),
    ColumnKind.NUMBER_NAMED: (
        phrase("The number will decide the order in which the queues are emptied."),
        "",
    ),
    ColumnKind.COUNTED: (phrase("Count on to place {number} of the pile."), CONSTANT),
    ColumnKind.GATHERED: (phrase("Queue {number} is emptied onto the pile, front first."), LINEAR),
}


def caption(step: Step[CardTrickView]) -> Caption:
    """What this step did to the queues, and its cost, such as O(1)."""
    spread = step.view.spread
    if step.event.kind is ColumnKind.COLUMN_NAMED:
        return Caption(_NAMED[spread.above](number=spread.named))
    text, cost = _CAPTIONS.get(step.event.kind, _READ_BY_INDEX)
    return deck_caption(step.event) or Caption(
        text(number=step.event.place, target=spread.target), cost
    )
