"""Cut in words: on the table, to a screen reader, and in the terminal."""

from cardgui.model.core.game import DRAW, LOSS, WIN
from cardgui.model.core.steps import Step
from cardgui.words import common
from cardgui.words.game import Dialogue, GameWords
from cardgui.words.listing import Rule
from cardgui.words.phrases import _, phrase
from examples.cut.listing import GAME
from examples.cut.rules import HIGHER, LOWER, CutView

MOVES = {HIGHER: phrase("Higher"), LOWER: phrase("Lower")}
VERDICTS = {
    WIN: phrase("You were right."),
    LOSS: phrase("You were wrong."),
    DRAW: phrase("They are the same rank, so nobody wins."),
}
TURNED = phrase("Cards turned over")


def _prompt(step: Step[CutView]) -> str:
    return VERDICTS[step.result]() if step.result else GAME.blurb()


def _news(step: Step[CutView]) -> list[str]:
    card = step.event.card
    return [_("You draw the {card}.", card=common.name(card.known))] if card else []


def _terminal_lines(step: Step[CutView]) -> list[str]:
    """Programs read these, so they are never translated."""
    if step.result:
        return [step.result.upper()]
    return [str(step.event.card.known)] if step.event.card else []


WORDS = GameWords(
    title=GAME.title,
    short_title=GAME.title,
    help=[Rule(GAME.emblem, GAME.title, phrase("Guess the next card. An Ace is the lowest."))],
    prompt=_prompt,
    news=_news,
    move_name=lambda move: MOVES[move](),
    dialogue=Dialogue("Cut", _terminal_lines, question=lambda view: "HIGHER or LOWER?"),
)
