"""Watching a shuffle, swap by swap."""

from cardgui.model.classroom.shuffle_demo import ShuffleView, SwapKind
from cardgui.model.core.shuffles import swaps_ahead, swaps_behind
from cardgui.model.core.steps import Kind, Step
from cardgui.words.listing import Rule
from cardgui.words.phrases import _, phrase

TITLE = phrase("The Fisher–Yates shuffle")
ALGORITHMS = {
    swaps_ahead: (phrase("j from i to 51"), phrase("Twenty-One's shuffle")),
    swaps_behind: (phrase("j from 0 to i"), phrase("the trick's shuffle")),
}
HELP = (
    Rule("2C 3C 4C", phrase("Walk the array"), phrase("The index i visits each place once.")),
    Rule(
        "9H ? 2C",
        phrase("Draw and swap"),
        phrase(
            "Another index, j, is drawn at random from the range shown, and the two cards swap."
        ),
    ),
    Rule(
        "KD 5S 9H",
        phrase("A fair shuffle"),
        phrase("Each run of draws gives a different order, so every order is equally likely."),
    ),
)


def prompt(step: Step[ShuffleView]) -> str:
    """What this step of the shuffle did."""
    swap = step.view.swap
    if step.event.kind is Kind.NEW_DECK:
        return _("A fresh deck, face up for the demonstration.")
    if step.event.kind is SwapKind.BEGAN:
        return _("The shuffle begins at the lit line.")
    if step.event.kind is SwapKind.MEASURED:
        return _("Places count from 0, so the last is {last}.", last=step.view.numbers["last"])
    if step.event.kind is SwapKind.WENT_ON:
        return _("i now points to place {i}.", i=step.view.numbers["i"])
    if swap is None:
        return _("Done in one pass, which is O(n). Every order of the 52 cards was equally likely.")
    if step.event.kind is SwapKind.CHOSE:
        return _("i = {i}. Draw j from {low} to {high}: j = {j}.", **swap._asdict())
    if swap.i == swap.j:
        return _("i and j are both {i}, so the card stays where it is.", i=swap.i)
    return _("cards[{i}] and cards[{j}] have changed places.", i=swap.i, j=swap.j)
