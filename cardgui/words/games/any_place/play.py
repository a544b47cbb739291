"""Any Place at the table, in the terminal, and explained."""

from collections.abc import Iterator
from dataclasses import replace

from cardgui.model.core.steps import Step
from cardgui.model.games.any_place.rules import PLACES
from cardgui.model.games.trick.columns import ColumnKind, Spread
from cardgui.model.games.trick.rules import CardTrickView
from cardgui.words import common
from cardgui.words.game import Dialogue
from cardgui.words.games.any_place.listing import GAME
from cardgui.words.games.trick import lessons
from cardgui.words.games.trick import play as trick
from cardgui.words.listing import Rule
from cardgui.words.phrases import _, phrase, plural

PLACE = phrase("Place {place}")
YOUR_NUMBER = phrase("Your number is {target}.")
CARD_NUMBER = phrase("Card number {target} is the")
LESSONS = phrase("Learn the tricks")
GUIDED = phrase("With a guide")
TEST = phrase("Take the test")
LESSONS_ABOUT = phrase("Practise with a guide, then take the test. After that, try a real deck.")
HELP = (
    Rule(
        "4D QS 9C",
        phrase("A card and a number"),
        phrase("Think of any of the 27 cards, and name any number from 1 to 27."),
    ),
    trick.HELP[1],
    Rule(
        "? ? QS",
        phrase("Count to it"),
        phrase("The cards are counted out, and yours is at your number. Then you can ask how."),
    ),
)


def _prompt(step: Step[CardTrickView]) -> str:
    spread = step.view.spread
    if step.view.is_dealt and not spread.target:
        return _("Think of one of these cards, and name a number from 1 to 27.")
    if step.event.kind is ColumnKind.NUMBER_NAMED:
        return _("Which column is your card in?")
    if step.event.kind in (ColumnKind.PACKET_TURNED, ColumnKind.COUNTED):
        return _("You said {target}. Count with me…", target=spread.target)
    return trick.prompt(step)


def _spoken_prompt(step: Step[CardTrickView]) -> str:
    return trick.spoken_prompt(step) if step.result else _prompt(step)


def _hint(step: Step[CardTrickView]) -> str:
    if step.view.spread.target:
        return trick.WORDS.hint(step)
    return _("Type a number from 1 to 27, and press Enter.")


def _news(step: Step[CardTrickView]) -> Iterator[str]:
    if step.event.kind is ColumnKind.NUMBER_NAMED:
        yield YOUR_NUMBER(target=step.event.place)
    elif step.event.kind is ColumnKind.PACKET_TURNED:
        yield _prompt(step)
    else:
        yield from trick.news(step)


def explanation(step: Step[CardTrickView], before: Spread) -> str:
    """How this step brings the card to its place. `before` is the spread of the step before."""
    spread = step.view.spread
    if step.view.revealed:
        ones, threes, nines = spread.steering
        return _(
            "So {nines} × 9 + {threes} × 3 + {ones} cards lie above yours, the {card}.",
            ones=ones,
            threes=threes,
            nines=nines,
            card=common.name(step.view.revealed.known),
        )
    if step.event.kind is ColumnKind.NUMBER_NAMED:
        return _(
            "Place {target} needs {above} cards above yours. Split into ones, threes and nines, "
            "that says where your column goes in each round.",
            target=spread.target,
            above=spread.target - 1,
        )
    if spread.packet:
        return plural(
            "This round's digit is {digit}, so column {named} goes {position}: "
            "your card is in place {places}.",
            "This round's digit is {digit}, so column {named} goes {position}: "
            "your card is in places {places}.",
            len(spread.possible),
            digit=spread.above,
            named=spread.named,
            position=lessons.POSITIONS[spread.above](),
            places=lessons.places(spread),
        )
    if spread.named:
        return lessons.explanation(step, before)
    return _("Dealing again shares the possible cards evenly among the three columns.")


def _terminal_lines(step: Step[CardTrickView]) -> Iterator[str]:
    if step.result:
        yield f"Counting to {step.view.spread.target}..."
    yield from trick.terminal_lines(step)


def _question(view: CardTrickView) -> str:
    if view.spread.target:
        return trick.WORDS.dialogue.question(view)
    return "Think of a card, and name a number (1-27):"


def _move_name(move: str) -> str:
    return PLACE(place=move.split()[1]) if move in PLACES else trick.WORDS.move_name(move)


WORDS = replace(
    trick.WORDS,
    title=GAME.title,
    short_title=GAME.title,
    help=HELP,
    decks={"any-place": phrase("The Queen of Spades is found")},
    prompt=_prompt,
    spoken_prompt=_spoken_prompt,
    hint=_hint,
    news=_news,
    dialogue=Dialogue("Any Place", _terminal_lines, _question),
    move_name=_move_name,
    emblem="? ? 7H",
)
