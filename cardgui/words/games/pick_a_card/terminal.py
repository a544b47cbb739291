"""Pick A Card's lines in the terminal. The transcripts in seeds/ pin them."""

from collections.abc import Iterator

from cardgui.model.core.game import DRAW, LOSS, WIN
from cardgui.model.core.steps import Kind, Step, TaggedCard
from cardgui.model.games.pick_a_card.discard_tree import TreeKind
from cardgui.model.games.pick_a_card.rules import SWITCH, PickACardView, RoundKind
from cardgui.model.games.pick_a_card.values import card_value
from cardgui.words.game import Dialogue
from cardgui.words.terminal import RESULTS

_ROUNDS = {
    WIN: "YOU WIN THE ROUND",
    LOSS: "COMPUTER WINS THE ROUND",
    DRAW: "TIE: BOTH LOSE A POINT",
}


def lines(step: Step[PickACardView]) -> Iterator[str]:
    """What the terminal prints for this step, if anything."""
    kind = step.event.kind
    view = step.view
    if kind is RoundKind.JUDGED and view.outcome:
        yield f"YOUR CARD: {with_value(view.player_card)}"
        yield f"COMPUTER'S CARD: {with_value(view.computer_card)}"
        yield _ROUNDS[view.outcome]
        yield f"SCORE: YOU {view.player_score}, COMPUTER {view.computer_score}"
    elif kind is Kind.GAME_OVER and step.result:
        yield RESULTS[step.result]
    elif kind is TreeKind.EXTREMES_FOUND:
        yield f"HIGHEST CARD: {with_value(view.tree.highest)}"
        yield f"LOWEST CARD: {with_value(view.tree.lowest)}"


def with_value(card: TaggedCard | None) -> str:
    """A face-up card and its value, such as 'King of Hearts 17'."""
    assert card is not None
    return f"{card.known} {card_value(card.known)}"


DIALOGUE = Dialogue(
    "Pick A Card",
    lines,
    lambda view: "PICK A CARD (1-5):" if view.version else "VERSION A (STACK) OR B (QUEUE)?",
    opening=(
        "PICK A CARD",
        "Five cards lie face down. You pick one, and the computer takes the next card.",
        "A card is worth its rank (2 up to Ace 14) plus its suit:",
        "Hearts 4, Diamonds 3, Clubs 2, Spades 1.",
        "The higher card gains a point, and a tie costs you both one. First to 5 wins.",
        "The other four go back: on top of the stack in version A, or to the rear of",
        "the queue in version B. You may switch version between rounds.",
    ),
    offers={SWITCH: "SWITCH VERSION? (Y/N)"},
    epilogue=("ENTER 2 TO SEE THE HIGHEST AND LOWEST CARD:", {"2": True, "": False}),
)
