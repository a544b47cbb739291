"""Learning to perform: with a guide, and then as a test."""

from collections.abc import Iterator

from cardgui.model.core.game import WIN
from cardgui.model.core.steps import Step
from cardgui.model.games.trick.columns import PACKET_SIZE, ColumnKind, Spread
from cardgui.model.games.trick.magician import MagicianOptions, MagicianView
from cardgui.words import common
from cardgui.words.game import Narration
from cardgui.words.games.trick.lessons import POSITIONS, help_for, places
from cardgui.words.games.trick.play import round_name
from cardgui.words.phrases import _, phrase, plural

GUIDED = phrase("You be the magician")
TEST = phrase("The magician's test")
HOW_TO_PERFORM = phrase(
    "The computer is thinking of a card. Always gather its column second, in the middle."
)
NO_HINTS = phrase("The computer is thinking of a card.")
ITS_NUMBER = phrase("“Make it card number {target}.”")
UNDO = phrase("Undo")
GO_ON = phrase("Go on anyway")
TRY_ANOTHER = phrase("Try another")
TAKE_THE_TEST = phrase("Take the test")
WITH_A_GUIDE = phrase("With a guide")
CARD = phrase("Card {place}")
WHICH_CARD = phrase("Which one is the computer's card?")
FOUND = phrase("You found it!")
PASSED = phrase("You passed!")
TURNED = phrase("You turned over")
THOUGHT_OF = phrase("It thought of")
AS_GATHERED = phrase("Round {round}, as you gathered it")


def narration(lesson: MagicianOptions) -> Narration:
    """The title, help, prompts and news for this lesson."""
    title = TEST if lesson.is_test else GUIDED
    return Narration(title=title, help=help_for(lesson.size), prompt=_prompt, news=_news)


def _prompt(step: Step[MagicianView]) -> str:
    view = step.view
    spread = step.view.spread
    if step.result:
        return _result(view, step.result)
    if view.is_counting and view.is_test:
        return _("Count from the left, and turn the card over.")
    if view.is_counting and view.mistakes:
        return _(
            "A column was out of order, so it may not be card {n}. Turn any card over.",
            n=spread.target,
        )
    if view.is_counting:
        return _("Now count from the left to card {n}, and turn it over.", n=spread.target)
    if not spread.named:
        return common.DEALING()
    if view.just_went_wrong:
        return _mistake(spread)
    pointing = _("“My card is in column {named}.”", named=spread.named)
    if spread.gathered:
        return pointing if view.is_test else _guidance(spread)
    parts = [pointing]
    if not view.is_test:
        parts.append(_guidance(spread))
    if spread.round == 1:
        parts.append(_("Click or drag the columns in the order that you pick them up."))
    return " ".join(parts)


def _guidance(spread: Spread) -> str:
    named = spread.named
    taken = spread.gathered
    position = POSITIONS[spread.above]()
    if named in taken[spread.above : spread.above + 1]:
        good = _("Good: column {named} went {position}.", named=named, position=position)
        return good if spread.is_gathered else good + " " + _("Gather the rest.")
    if named in taken or len(taken) > spread.above:
        return _(
            "Column {n} had to go {position}. Undo, or carry on and see.",
            n=named,
            position=position,
        )
    if len(taken) == spread.above:
        return _(
            "Gather column {named} now, so that it goes {position}.", named=named, position=position
        )
    return _("It must go {position}, so gather another column.", position=position)


def _mistake(spread: Spread) -> str:
    return plural(
        "Column {n} went {went}, not {position}, which left the card in place {at}.",
        "Column {n} went {went}, not {position}, which left the card in places {at}.",
        len(spread.possible),
        n=spread.named,
        went=POSITIONS[spread.gathered.index(spread.named)](),
        position=POSITIONS[spread.above](),
        at=places(spread),
    )


def _result(view: MagicianView, result: str) -> str:
    assert view.secret is not None
    card = common.name(view.secret.known)
    if view.mistakes:
        first = view.lost_at or view.mistakes[0]
        if view.lost_at:
            when = _("You lost track of the card in round {n}.", n=first.round)
        else:
            when = _("You were lucky in round {n}.", n=first.round)
        return f"{when} {_mistake(first)}"
    if result == WIN:
        return _("Yes, the {card}! It works the same way with a real deck.", card=card)
    return _(
        "You gathered the columns correctly, and the {card} was in place {n}.",
        card=card,
        n=view.spread.target,
    )


def _news(step: Step[MagicianView]) -> Iterator[str]:
    event = step.event
    spread = step.view.spread
    if event.kind is ColumnKind.COLUMN_NAMED:
        yield common.sentence(round_name(spread))
        if spread.size != PACKET_SIZE:
            yield ITS_NUMBER(target=spread.target)
    elif event.kind is ColumnKind.GATHERED:
        yield _("You gather column {number}.", number=event.place)
    elif step.result and event.card:
        yield _("You turn over the {card}.", card=common.name(event.card.known))
