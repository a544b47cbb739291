"""The trick's secret: how it knew, and how to perform it."""

from collections.abc import Iterator, Sequence

from cardgui.model.core.steps import Step
from cardgui.model.games.trick.columns import COLUMN_LENGTH, ColumnKind, Spread
from cardgui.model.games.trick.magician import MagicianView
from cardgui.model.games.trick.rules import CardTrickView
from cardgui.words import common
from cardgui.words.game import Narration
from cardgui.words.games.trick.play import round_name
from cardgui.words.listing import Rule
from cardgui.words.phrases import Phrase, _, phrase, plural

STILL_POSSIBLE, NOW_YOU_TRY = phrase("still possible"), phrase("Now you try")
HOW_TO_PERFORM = phrase(
    "The computer is thinking of a card. Always gather its column second, in the middle."
)
UNDO, GO_ON, TRY_ANOTHER = phrase("Undo"), phrase("Go on anyway"), phrase("Try another")
CARD, WHICH_CARD = phrase("Card {place}"), phrase("Which one is the computer's card?")
FOUND, TURNED, THOUGHT_OF = phrase("You found it!"), phrase("You turned"), phrase("It thought of")
HELP = (
    Rule(
        "4D 8S 9C",
        phrase("Deal three columns"),
        phrase("Deal 21 cards across, face up. Ask which column holds the card."),
    ),
    Rule(
        "? 8S ?",
        phrase("Gather it second"),
        phrase("Keep each column in order, with the named one in the middle. Do this three times."),
    ),
    Rule(
        "8S",
        phrase("Count to 11"),
        phrase("The card is now the 11th, with ten on either side of it."),
    ),
)


def question(ending: CardTrickView) -> Phrase:
    return phrase("How did it know?") if ending.revealed else phrase("What went wrong?")


def explaining(moments: Sequence[Step[CardTrickView]]) -> Narration:
    def prompt(step: Step[CardTrickView]) -> str:
        return _explanation(step, moments[max(moments.index(step) - 1, 0)].view.spread)

    return Narration(title=question(moments[-1].view), help=HELP, prompt=prompt)


def still_possible(cards: int) -> str:
    return plural("{count} card still possible", "{count} cards still possible", cards)


def _places(spread: Spread) -> str:
    *others, last = map(str, spread.possible_places)
    if len(spread.possible) == COLUMN_LENGTH:
        return _("{first} to {last}", first=others[0], last=last)
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last


def _explanation(step: Step[CardTrickView], before: Spread) -> str:
    """Why this step narrows the search. `before` is the spread of the step before."""
    view, spread = step.view, step.view.spread
    left, named = len(spread.possible), spread.named
    if view.revealed:
        return _(
            "Each answer keeps a third, and each gathering draws them to the middle. "
            "So place 11 had to hold yours: the {card}.",
            card=common.name(view.revealed.known),
        )
    if step.result:
        return _("No card was in all three of the columns that you named, so none could be shown.")
    if step.event.kind is ColumnKind.COLUMN_NAMED:
        return _narrowing(spread, before)
    if spread.packet and not left:
        return _("Column {named} goes in the middle, but it holds no candidate.", named=named)
    if spread.packet:
        return plural(
            "Column {named} goes between the others, so your card is now in place {places}.",
            "Column {named} goes between the others, so your card is now in places {places}.",
            left,
            named=named,
            places=_places(spread),
        )
    if spread.round == 1:
        return _("At first, your card could be any of these 21.")
    return _(
        "Dealing across scatters the {count} candidates over the columns, in the middle rows.",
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
        "You named column {named}, but the last candidates were in columns {columns}. "
        "Here they drop out.",
        named=spread.named,
        columns=common.listed(holding),
    )


def _guidance(step: Step[MagicianView]) -> str:
    view, named, taken = step.view, step.view.spread.named, step.view.picked_up
    if step.result:
        return _result(view)
    if view.is_counting and view.wrong_rounds:
        return _("A gathering went wrong, so the 11th card may not be the one. Turn any card over.")
    if view.is_counting:
        return _("Now count from the left to the middle card, the 11th, and turn it over.")
    if view.just_went_wrong:
        return _mistake(view.spread, was_first=taken[0] == named)
    if not named:
        return common.DEALING()
    if len(taken) == len(view.spread.columns):
        return _("Good: column {named} is in the middle.", named=named)
    if not taken:
        return _("“My card is in column {named}.” Gather one of the other two first.", named=named)
    if taken[1:] == (named,):
        return _("Gather the last column.")
    if len(taken) == 1 and taken[0] != named:
        return _("Now gather column {named}, so that it lies in the middle.", named=named)
    return _("Column {n} can no longer go in the middle. Undo, or gather on and see.", n=named)


def _mistake(spread: Spread, was_first: bool) -> str:
    count, values = len(spread.possible), {"n": spread.named, "at": _places(spread)}
    if was_first:
        return plural(
            "You gathered column {n} first, so the card is in place {at}, away from the middle.",
            "You gathered column {n} first, so the card is in places {at}, away from the middle.",
            count,
            **values,
        )
    return plural(
        "You gathered column {n} last, so the card is in place {at}, away from the middle.",
        "You gathered column {n} last, so the card is in places {at}, away from the middle.",
        count,
        **values,
    )


def _result(view: MagicianView) -> str:
    assert view.secret is not None
    card, wrong = common.name(view.secret.known), view.wrong_rounds
    if view.counted == view.secret and wrong:
        return _("It was the {card}. Only gathering into the middle always finds it.", card=card)
    if view.counted == view.secret:
        return _("Yes, the {card}! It works the same way with a real deck.", card=card)
    place = view.spread.packet.index(view.secret.face_down()) + 1
    why = _("Three right gatherings always put it 11th.")
    if wrong:
        why = _("Its column missed the middle in round {rounds}.", rounds=common.listed(wrong))
    return " ".join([_("It was the {card}, in place {place}.", card=card, place=place), why])


def _news(step: Step[MagicianView]) -> Iterator[str]:
    event = step.event
    if event.kind is ColumnKind.COLUMN_NAMED:
        yield common.sentence(round_name(step.view.spread))
    elif event.kind is ColumnKind.GATHERED:
        yield _("You gather column {number}.", number=event.place)
    elif step.result and event.card:
        yield _("You turn over the {card}.", card=common.name(event.card.known))


MAGICIAN = Narration(title=phrase("You be the magician"), help=HELP, prompt=_guidance, news=_news)
