"""Open Cards at the table, and in the terminal."""

from collections.abc import Iterator
from dataclasses import replace

from cardgui.model.core.game import DRAW, WIN
from cardgui.model.core.steps import Kind, Step, TaggedCard
from cardgui.model.games.pick_a_card.draw_pile import QUEUE, STACK
from cardgui.model.games.pick_a_card.rules import PickACardView, RoundKind
from cardgui.model.games.pick_a_card.values import card_value
from cardgui.words import common
from cardgui.words.game import FactCounts, Figure, total_of
from cardgui.words.games.open_cards.listing import GAME
from cardgui.words.games.pick_a_card import play as plain
from cardgui.words.games.pick_a_card import terminal
from cardgui.words.listing import Rule
from cardgui.words.phrases import _, phrase, plural

HOW_TO_PLAY = phrase(
    "Pick one of five cards. The computer plays the better of two. You then see the four that "
    "you left, so remember them: a stack brings them straight back, and a queue sends them away."
)
SEND_BACK = {STACK: phrase("Put them on top"), QUEUE: phrase("Send them to the back")}
NEXT_FOUR = {STACK: phrase("Stack: they come back"), QUEUE: phrase("Queue: they go away")}
SEEN = phrase("Seen")
LEFT = phrase("The cards that you left")
SEEN_BEFORE = phrase("face down, seen before")
NOT_SEEN = phrase("face down, not seen yet")
_WILL_GO = {
    STACK: phrase("The four that you leave will come straight back."),
    QUEUE: phrase("The four that you leave will go to the back of the deck."),
}
WORTH_KEEPING = 13
# By the version, and whether any of the four is worth keeping.
_REMEMBER = {
    (STACK, True): phrase("Remember these: they come back as cards 1 to 4."),
    (STACK, False): phrase("These low cards come back. A queue would send them away."),
    (QUEUE, True): phrase("These go to the back. A stack would have kept them."),
    (QUEUE, False): phrase("These go to the back, and you get new ones."),
}
HELP = (
    Rule(
        "KH ? AC",
        phrase("One against two"),
        phrase(
            "An Ace is 14. Hearts add 4, Diamonds 3, Clubs 2 and Spades 1. "
            "The computer plays the better of two cards. A tie costs you both a point. "
            "The first to 5 wins."
        ),
    ),
    Rule(
        "QD 4S 9H",
        phrase("Remember the rest"),
        phrase("The four that you leave are turned up once. On the stack they come back in order."),
    ),
    Rule(
        "3C ? 2S",
        phrase("Switch before you pick"),
        phrase(
            "A switch decides where the next four go. Keep the stack while good cards remain, "
            "and use the queue to get rid of low ones."
        ),
    ),
)


def _best_left(view: PickACardView) -> TaggedCard:
    return max(view.left, key=lambda card: card_value(card.known))


def near_miss(view: PickACardView) -> TaggedCard | None:
    """The best of the four that were left, if it would have won a round that was not won."""
    assert view.computer_card
    is_better = card_value(_best_left(view).known) > card_value(view.computer_card.known)
    return _best_left(view) if is_better and view.outcome != WIN else None


def _of_the_round(view: PickACardView) -> str:
    if view.outcome == DRAW:
        return plain.OUTCOMES[DRAW]()  # Or the lost point would go unexplained.
    missed = near_miss(view)
    if missed:
        return _("The {card} would have won.", card=common.name(missed.known))
    return plain.OUTCOMES[WIN]() if view.outcome == WIN else _("None of the five would have won.")


def review(view: PickACardView) -> str:
    """A sentence on how well the player remembered the cards that came back."""
    if not view.recalls:
        return _("No card that you had seen came back. Try the stack.")
    return plural(
        "You took the best card that you had seen in {best} of {count} round.",
        "You took the best card that you had seen in {best} of {count} rounds.",
        view.recalls,
        best=view.best_recalls,
    )


def _prompt(step: Step[PickACardView]) -> str:
    view = step.view
    if view.is_decided:
        return ""
    if step.event.kind is RoundKind.LEFT_SHOWN and view.version:
        fate = _REMEMBER[view.version, card_value(_best_left(view).known) >= WORTH_KEEPING]
        return f"{_of_the_round(view)} {fate()}"
    if view.awaits_pick and view.outcome:
        return plain.next_thing(step)  # The two buttons say where the four will go.
    if view.awaits_pick and view.version:
        return f"{plain.next_thing(step)} {_WILL_GO[view.version]()}"
    if view.player_card and not view.outcome:
        return _("The computer takes two cards, and plays the higher…")
    return plain.prompt(step)


def _spoken_prompt(step: Step[PickACardView]) -> str:
    view = step.view
    if step.result:
        return common.PLAY_AGAIN()
    if view.version is None:
        return plain.next_thing(step)
    if step.event.kind is RoundKind.LEFT_SHOWN:
        return f"{_prompt(step)} {_hint(step)}"
    if view.awaits_pick and view.outcome:
        other = QUEUE if view.version == STACK else STACK
        fate = _WILL_GO[view.version]()
        return " ".join([_prompt(step), fate, _("Press {key} to switch.", key=other)])
    return _prompt(step)


def _hint(step: Step[PickACardView]) -> str:
    is_held = step.event.kind is RoundKind.LEFT_SHOWN
    return _("Press Enter to go on.") if is_held else plain.WORDS.hint(step)


def left(view: PickACardView) -> tuple[str, ...]:
    """The place, name and value of each card that lies face up in the row."""
    cards = ((place, card.face) for place, card in enumerate(view.row, 1) if card and card.face)
    return tuple(
        common.NAMED_VALUE(name=plain.CARD(place=place), value=plain.valued(face))
        for place, face in cards
    )


def _news(step: Step[PickACardView]) -> Iterator[str]:
    kind = step.event.kind
    card = step.event.card
    if kind is RoundKind.COMPUTER_DRAWS and card:
        yield _("The computer draws the {card}.", card=common.name(card.known))
    elif kind is RoundKind.COMPUTER_CHOOSES and card:
        yield _(
            "It plays the {card}: {sum}.",
            card=common.name(card.known),
            sum=plain.value_sum(card.known),
        )
    elif kind is RoundKind.LEFT_SHOWN and not step.view.is_decided:
        yield from map(common.sentence, left(step.view))
    else:
        yield from plain.news(step)
    if kind is Kind.GAME_OVER:
        yield review(step.view)


def _figures(facts: FactCounts) -> Iterator[Figure]:
    best = total_of(facts["best_recalls"])
    recalls = total_of(facts["recalls"])
    share = common.WHOLE_PERCENT(share=best / recalls) if recalls else common.NOTHING
    yield Figure(_("Best card remembered"), share)


def _terminal_lines(step: Step[PickACardView]) -> Iterator[str]:
    view = step.view
    kind = step.event.kind
    if kind is RoundKind.COMPUTER_CHOOSES:
        yield f"COMPUTER PASSES OVER: {terminal.with_value(view.passed_over)}"
    elif kind is RoundKind.LEFT_SHOWN:
        yield f"YOU LEFT: {', '.join(map(terminal.with_value, view.left))}"
        yield "THEY GO BACK ON TOP" if view.version == STACK else "THEY GO TO THE REAR"
    elif kind is Kind.GAME_OVER:
        yield f"YOU TOOK THE BEST CARD YOU HAD SEEN IN {view.best_recalls} OF {view.recalls} ROUNDS"
    yield from terminal.lines(step)


WORDS = replace(
    plain.WORDS,
    title=GAME.title,
    short_title=GAME.title,
    help=HELP,
    decks={"open-cards": phrase("Good cards come back, and low ones go away")},
    prompt=_prompt,
    spoken_prompt=_spoken_prompt,
    hint=_hint,
    news=_news,
    figures=_figures,
    dialogue=terminal.DIALOGUE._replace(
        title="Open Cards",
        lines=_terminal_lines,
        opening=(
            "OPEN CARDS",
            "You pick one of five. The computer takes the next two cards, and plays the higher.",
            *terminal.DIALOGUE.opening[2:5],
            "The four you leave are shown. In version A they go back on top, and come again",
            "as cards 1 to 4. In version B they go to the rear. A switch decides where the",
            "next four go.",
        ),
    ),
)
