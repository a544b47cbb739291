"""Twenty-One's array in words."""

from cardgui.model.core.steps import Step
from cardgui.model.games.twenty_one.rules import TwentyOneView
from cardgui.words.common import card_names
from cardgui.words.phrases import _, phrase, phrase_for
from cardgui.words.structures import CONSTANT, Caption, deck_caption

SHUFFLE_CODE = phrase("Shuffle code")
TOP = phrase_for("the variable", "top")


def caption(step: Step[TwentyOneView]) -> Caption:
    """What this step did to the array, and its cost, such as O(1)."""
    top = step.view.top
    event = step.event
    if event.card:
        text = _("deal() returns cards[{was}], and top moves on to {top}.", was=top - 1, top=top)
        return Caption(text, CONSTANT)
    unmoved = _("No card has left the array: top has only moved to {top}.", top=top)
    return deck_caption(event) or Caption(unmoved)


def contents(view: TwentyOneView) -> tuple[str, ...]:
    """The array for a screen reader: the top index, the cards dealt, and how many remain."""
    dealt = enumerate(card_names((*view.player.cards, *view.computer.cards)))
    return (
        _("top is {top}", top=view.top),
        *(_("cards[{index}]: {card}", index=index, card=card) for index, card in dealt),
        _("{count} more, face down", count=len(view.deck)),
    )
