"""Why the shuffle is fair, in words."""

import math
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from cardgui.model.classroom.fairness import (
    ENOUGH_RUNS,
    Order,
    Trials,
    swaps_anywhere,
    swaps_beyond,
)
from cardgui.model.core.shuffles import Algorithm, swaps_ahead, swaps_behind
from cardgui.words.listing import Rule
from cardgui.words.phrases import Phrase, _, formatted, phrase, plural

TITLE = phrase("Why the shuffle is fair")
SHUFFLE_CODE = phrase("Shuffle code")
ALGORITHMS: dict[Algorithm, Phrase] = {
    swaps_ahead: phrase("j from i to the end"),
    swaps_behind: phrase("j from 0 to i"),
    swaps_anywhere: phrase("j from anywhere"),
    swaps_beyond: phrase("j from i + 1 to the end"),
}
ANSWERS = phrase("Answers")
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
        phrase("Swapping only with a later card"),
        phrase("That looks thorough, but only two of the six orders can ever come."),
    ),
)


def cards(size: int) -> str:
    """Such as '3 cards'."""
    return plural("{count} card", "{count} cards", size)


def prompt(trials: Trials, shows_answers: bool) -> str:
    """The line under the charts."""
    count = trials.runs
    if not count and shows_answers:
        return _("These are the exact chances. Press Run to put them to the test.")
    if not count:
        return _("Each loop swaps card i with a random card j. Which are fair? Press Run.")
    if shows_answers:
        return _(
            "The thick lines are the exact chances. "
            "“{loop}” can go {ways} ways, which {orders} orders cannot share equally.",
            loop=ALGORITHMS[swaps_anywhere](),
            ways=trials.size**trials.size,
            orders=math.factorial(trials.size),
        )
    if count < ENOUGH_RUNS:
        return plural(
            "{count:,} shuffle of each kind. That is too few to tell luck from unfairness.",
            "{count:,} shuffles of each kind. That is too few to tell luck from unfairness.",
            count,
        )
    return plural(
        "{count:,} shuffle of each kind. Which are fair? Decide, and then press Answers.",
        "{count:,} shuffles of each kind. Which are fair? Decide, and then press Answers.",
        count,
    )


def percent(share: Fraction) -> str:
    """A mark on a chart's scale, such as '16.7%'."""
    return formatted("{:.1%}", float(share))


def order_name(order: Order) -> str:
    """An order of the cards, such as '2A3'."""
    return "".join(CARD_NAMES[card] for card in order)


def verdict(exact: Mapping[Order, Fraction]) -> str:
    """Whether a shuffle is fair, and why: such as 'Unfair: 4/27 to 5/27'."""
    possible = [chance for chance in exact.values() if chance]
    if len(possible) < len(exact):
        return _("Unfair: only {some} of {all}", some=len(possible), all=len(exact))
    if min(possible) < max(possible):
        return _("Unfair: {low} to {high}", low=min(possible), high=max(possible))
    return _("Fair: each {chance}", chance=possible[0])


def results(
    exact: Mapping[Order, Fraction], counts: Counter[Order], shows_answers: bool
) -> tuple[str, ...]:
    """A line for each order, with how often it came. The answers add the exact chances."""
    lines = [verdict(exact)] if shows_answers else []
    for order, chance in exact.items():
        name = " ".join(order_name(order))
        share = counts[order] / max(counts.total(), 1)
        if shows_answers:
            told = phrase("{order}: came {share:.1%}, exactly {chance}")
            lines.append(told(order=name, share=share, chance=chance))
        else:
            lines.append(_("{order}: came {share:.1%}", order=name, share=share))
    return tuple(lines)
