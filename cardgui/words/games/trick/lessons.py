"""The trick's secret: how it knew."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgui.model.core.steps import Step
from cardgui.model.games.trick.columns import PACKET_SIZE, ColumnKind, Spread
from cardgui.model.games.trick.rules import CardTrickView
from cardgui.words import common
from cardgui.words.game import Narration
from cardgui.words.listing import Rule
from cardgui.words.phrases import Phrase, _, phrase, plural

STILL_POSSIBLE = phrase("still possible")
NOW_YOU_TRY = phrase("Now you try")
Explain = Callable[[Step[CardTrickView], Spread], str]
# Where the named column goes, by the number of columns above it.
POSITIONS = phrase("first"), phrase("in the middle"), phrase("last")
IN_BASE_3 = phrase("{target} − 1 = {above}, which is")
DIGITS = (
    phrase("{digit} × 1: {position}"),
    phrase("{digit} × 3: {position}"),
    phrase("{digit} × 9: {position}"),
)
STEERING = phrase("The number in base 3")
_DEALING = phrase(
    "Hold {count} cards face down, and deal them face up from left to right, row by row. "
    "Ask which column holds the card."
)
_GATHERING_SECOND = Rule(
    "? 8S ?",
    phrase("Pick their column up second"),
    phrase(
        "Slide each column together, lay each face up on the one before, and turn the pile over. "
        "Do all this three times."
    ),
)
_COUNTING_TO_11 = Rule(
    "8S", phrase("Count to 11"), phrase("With 21 cards, theirs is now the 11th from the top.")
)
_STEERING = Rule(
    "8S ? ?",
    phrase("Follow their number"),
    phrase(
        "Take 1 from their number, and divide by 3 in each round. The remainder is how many "
        "columns go before theirs. So 20 gives 1, 0, 2."
    ),
)
_COUNTING_OUT = Rule(
    "8S",
    phrase("Gather, then count"),
    phrase(
        "Lay each column face up on the one before, and turn the pile over. "
        "After three rounds, their card is at their number."
    ),
)


def help_for(size: int) -> tuple[Rule, ...]:
    """How to perform the trick that uses this many cards."""
    dealing = Rule("4D 8S 9C", phrase("Deal three columns"), partial(_DEALING, count=size))
    if size == PACKET_SIZE:
        return dealing, _GATHERING_SECOND, _COUNTING_TO_11
    return dealing, _STEERING, _COUNTING_OUT


def steering(spread: Spread) -> list[str]:
    """A heading, and then a line for each round."""
    digits = zip(DIGITS, spread.steering, strict=True)
    lines = [line(digit=digit, position=POSITIONS[digit]()) for line, digit in digits]
    heading = IN_BASE_3(target=spread.target, above=spread.target - 1)
    return [heading, lines[0], *(f"+ {line}" for line in lines[1:])]


def question(ending: CardTrickView) -> Phrase:
    """What the explanation is called, which depends on whether the card was found."""
    return phrase("How did it know?") if ending.revealed else phrase("What went wrong?")


def explaining(moments: Sequence[Step[CardTrickView]], explain: Explain) -> Narration:
    """The words for a replay of these moments, with `explain` giving each one's prompt."""

    def prompt(step: Step[CardTrickView]) -> str:
        before = moments[max(moments.index(step) - 1, 0)]
        return explain(step, before.view.spread)

    return Narration(
        title=question(moments[-1].view), help=help_for(moments[0].view.spread.size), prompt=prompt
    )


def still_possible(cards: int) -> str:
    """Such as '7 cards still possible'."""
    return plural("{count} card still possible", "{count} cards still possible", cards)


def places(spread: Spread) -> str:
    """Where in the packet the card may be, such as '8 to 14' or '10, 11 or 12'."""
    *others, last = map(str, spread.possible_places)
    if len(spread.possible) == spread.column_length:
        return _("{first} to {last}", first=others[0], last=last)
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last


def explanation(step: Step[CardTrickView], before: Spread) -> str:
    """Why this step narrows the search. `before` is the spread of the step before."""
    view = step.view
    spread = step.view.spread
    left = len(spread.possible)
    named = spread.named
    if view.revealed:
        return _(
            "Each answer rules out two thirds of the cards, and the rest move to the middle. "
            "So yours had to be 11th: the {card}.",
            card=common.name(view.revealed.known),
        )
    if step.result:
        return _("No card was in all three of the columns that you named, so none could be shown.")
    if step.event.kind is ColumnKind.COLUMN_NAMED:
        return _narrowing(spread, before)
    if spread.packet and not left:
        return _("Column {named} goes in the middle, but your card cannot be in it.", named=named)
    if spread.packet:
        return plural(
            "Column {named} goes between the others, so your card is now in place {places}.",
            "Column {named} goes between the others, so your card is now in places {places}.",
            left,
            named=named,
            places=places(spread),
        )
    if spread.round == 1:
        return _("At first, your card could be any of these {count}.", count=spread.size)
    return _(
        "Dealing again spreads the {count} possible cards across the middle of the columns.",
        count=left,
    )


def _narrowing(spread: Spread, before: Spread) -> str:
    if spread.possible:
        return plural(
            "You named column {named}. That leaves {count} card of the {before}.",
            "You named column {named}. That leaves {count} cards of the {before}.",
            len(spread.possible),
            named=spread.named,
            before=len(before.possible),
        )
    columns = enumerate(before.columns, 1)
    holding = [n for n, cards in columns if before.possible & {card.tag for card in cards}]
    return _(
        "You named column {named}, but the only possible cards were in columns {columns}. "
        "So none is left.",
        named=spread.named,
        columns=common.listed(holding),
    )
