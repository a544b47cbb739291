"""Why the shuffle is fair, in words."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from cardgui.model.classroom.fairness import Order, never_in_place, swaps_anywhere
from cardgui.model.core.shuffles import Algorithm, swaps_ahead, swaps_behind
from cardgui.words.listing import Rule
from cardgui.words.phrases import Phrase, _, phrase, plural

TITLE = phrase("Why the shuffle is fair")
SHUFFLE_CODE = phrase("Shuffle code")
ALGORITHMS: dict[Algorithm, Phrase] = {
    swaps_ahead: phrase("Fair: j from i to the end"),
    swaps_behind: phrase("Fair: j from 0 to i"),
    swaps_anywhere: phrase("Mistake: j from anywhere"),
    never_in_place: phrase("Mistake: j is never i"),
}
RUN = phrase("Run")
ONCE = phrase("Once")
CARD_NAMES = "A234"
HELP = (
    Rule(
        "AS 2S 3S",
        phrase("Six orders"),
        phrase("Three cards have six orders. A fair shuffle can go six ways: one for each order."),
    ),
    Rule(
        "2S AS 3S",
        phrase("Swapping with any card"),
        phrase(
            "That can go 27 ways, which six orders cannot share equally: some get 5 and some 4."
        ),
    ),
    Rule(
        "2S 3S AS",
        phrase("Never leaving a card in place"),
        phrase("That looks thorough, but only two of the six orders can ever come."),
    ),
)


def cards(size: int) -> str:
    """Such as '3 cards'."""
    return plural("{count} card", "{count} cards", size)


def runs(count: int) -> str:
    """The prompt under the charts, after this many shuffles of each kind."""
    if not count:
        return _("Each shuffle swaps every card i with a random card j. Which are fair? Press Run.")
    return plural(
        "{count:,} shuffle of each kind. "
        "The bars show what happened, and the lines the exact chances.",
        "{count:,} shuffles of each kind. "
        "The bars show what happened, and the lines the exact chances.",
        count,
    )


def order_name(order: Order) -> str:
    """An order of the cards, such as '2A3'."""
    return "".join(CARD_NAMES[card] for card in order)


def chances(exact: Mapping[Order, Fraction]) -> str:
    """The range of the orders' exact chances: 'each 1/6', or '4/27 to 5/27'."""
    low = min(exact.values())
    high = max(exact.values())
    if low == high:
        return _("each {chance}", chance=low)
    return _("{low} to {high}", low=low, high=high)


def results(exact: Mapping[Order, Fraction], counts: Counter[Order]) -> tuple[str, ...]:
    """A line for each order, with how often it came and its exact chance."""
    told = phrase("{order}: came {share:.1%}, exactly {chance}")
    return tuple(
        told(
            order=" ".join(order_name(order)),
            share=counts[order] / max(counts.total(), 1),
            chance=chance,
        )
        for order, chance in exact.items()
    )
