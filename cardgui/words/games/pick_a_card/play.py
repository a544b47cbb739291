"""Pick A Card at the table."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgui.model.core.cards import CARDS_BY_CODE, PlayingCard
from cardgui.model.core.game import DRAW, LOSS, WIN
from cardgui.model.core.steps import Kind, Step, TaggedCard
from cardgui.model.games.pick_a_card.discard_tree import TreeKind
from cardgui.model.games.pick_a_card.draw_pile import QUEUE, STACK
from cardgui.model.games.pick_a_card.rules import PickACardView, RoundKind
from cardgui.model.games.pick_a_card.values import SUIT_VALUES, card_value, rank_value, tree_order
from cardgui.words import common
from cardgui.words.game import FactCounts, Figure, GameWords
from cardgui.words.games.pick_a_card.listing import GAME
from cardgui.words.games.pick_a_card.terminal import DIALOGUE
from cardgui.words.listing import Rule
from cardgui.words.phrases import Phrase, _, phrase


class Version(NamedTuple):
    """All that is said of one way to keep the deck: as a stack, or as a queue."""

    name: Phrase
    meaning: Phrase
    switch_to: Phrase
    switched: Phrase
    size: Phrase


class ExtremeNames(NamedTuple):
    """What the highest or the lowest card is called, in brief and in full."""

    short: Phrase
    full: Phrase


VERSIONS = {
    STACK: Version(
        phrase("Version A: stack"),
        phrase("The four cards you leave go back on top, so you meet them again at once."),
        phrase("Switch to stack"),
        phrase("The deck is now a stack."),
        phrase("Stack of {size}"),
    ),
    QUEUE: Version(
        phrase("Version B: queue"),
        phrase("The four cards you leave go to the back, and wait their turn to come round."),
        phrase("Switch to queue"),
        phrase("The deck is now a queue."),
        phrase("Queue of {size}"),
    ),
}
HOW_TO_PLAY = phrase(
    "Pick one of five face-down cards, and the computer takes the next from the deck. "
    "The higher value wins a point, a tie costs you both one, and the first to 5 wins."
)
VALUES = phrase("A Jack is worth 11, a Queen 12, a King 13 and an Ace 14. Then add for the suit:")
SUIT_VALUES_NAME = phrase("Suit values")
OUTCOMES = {
    WIN: phrase("You win the round."),
    LOSS: phrase("The computer wins the round."),
    DRAW: phrase("It is a tie, so you each lose a point."),
}
DISCARDS = phrase("Discards")
DISCARD_PILE = phrase("Discard pile")
POINTS = phrase("{score} of 5 points")
CARD = phrase("Card {place}")
FACE_DOWN = phrase("face down")
OFFERED_AGAIN = phrase("face down, offered last round too")
SEE_EXTREMES = phrase("See the highest and lowest card")
EXTREMES = {
    "highest": ExtremeNames(phrase("Highest"), phrase("Highest card")),
    "lowest": ExtremeNames(phrase("Lowest"), phrase("Lowest card")),
}
HELP = (
    Rule(
        "? ? ?",
        phrase("Pick one of five"),
        phrase(
            "The computer takes the next card. The other four go on top of the stack "
            "or behind the queue."
        ),
    ),
    Rule(
        "KH AC",
        phrase("Add rank and suit"),
        phrase("An Ace is 14. Hearts add 4, Diamonds 3, Clubs 2, Spades 1. Here 17 beats 16."),
    ),
    Rule(
        "4D 3H",
        phrase("First to 5 points"),
        phrase(
            "The higher value wins a point. A tie costs you both one: here 4 + 3 ties with 3 + 4."
        ),
    ),
)


def suit_value(suit: str) -> str:
    """A suit and what it adds, such as 'Hearts 4'."""
    return f"{common.suit_name(suit)} {SUIT_VALUES[suit]}"


def value_sum(card: PlayingCard) -> str:
    """Such as '13 + 4 for Hearts = 17'."""
    return _(
        "{rank} + {bonus} for {suit} = {value}",
        value=card_value(card),
        rank=rank_value(card),
        bonus=SUIT_VALUES[card.suit],
        suit=common.suit_name(card.suit),
    )


def values() -> tuple[str, ...]:
    """Two sentences that say what the ranks and the suits are worth."""
    return VALUES(), common.sentence(common.listed(map(suit_value, SUIT_VALUES)))


def who_played(view: PickACardView, card: TaggedCard) -> str:
    """Says whether this card was the player's or the computer's."""
    return _("Yours") if view.is_players(card) else _("The computer's")


def valued(card: PlayingCard) -> str:
    """Such as 'King of Hearts, value 17'."""
    return _("{card}, value {value}", card=common.name(card), value=card_value(card))


def verdict(view: PickACardView, result: str) -> tuple[str, str]:
    """The headline and the reason."""
    yours = view.player_score
    theirs = view.computer_score
    reason = _("The final score is {yours} to {theirs}.", yours=yours, theirs=theirs)
    return common.HEADLINES[result](), reason


def prompt(step: Step[PickACardView]) -> str:
    """The line under the table: how the round went, if it is over, and what to do next."""
    view = step.view
    if view.is_decided:
        return ""  # The match has its own verdict.
    if not view.outcome:
        return next_thing(step) if view.version else _("Choose a version to start.")
    outcome = OUTCOMES[view.outcome]()
    return f"{outcome} {next_thing(step)}" if view.awaits_pick else outcome


def next_thing(step: Step[PickACardView]) -> str:
    """What the player should do now, or what they are waiting for."""
    view = step.view
    if step.result:
        ask = _("Press 2 for the highest and lowest card.")
        return common.PLAY_AGAIN() if view.tree.highest else ask
    if view.version is None:
        return _("Choose where the cards that you leave will go: A for a stack, or B for a queue.")
    if view.awaits_pick:
        return _("Round {round}: pick a card.", round=view.round)
    return _("The computer takes the next card…") if view.player_card else common.DEALING()


def _spoken_prompt(step: Step[PickACardView]) -> str:
    """Without the round's outcome, which has been told already, but with the other choice."""
    view = step.view
    if not (view.awaits_pick and view.outcome):
        return next_thing(step)
    other = QUEUE if view.version == STACK else STACK
    switch = _("Or press {key} to switch: {version}.", key=other, version=VERSIONS[other].name())
    return f"{next_thing(step)} {switch}"


def _hint(step: Step[PickACardView]) -> str:
    if step.view.version is None:
        return _("Press A for a stack, or B for a queue.")
    return _("Press a number from 1 to 5 to pick that card.")


def news(step: Step[PickACardView]) -> Iterator[str]:
    """What a screen reader announces for this step, if anything."""
    view = step.view
    kind = step.event.kind
    card = step.event.card
    if card and kind in (RoundKind.PLAYER_DRAWS, RoundKind.COMPUTER_DRAWS):
        told = phrase("Your card is the {card}: {sum}.")
        if kind is RoundKind.COMPUTER_DRAWS:
            told = phrase("The computer's card is the {card}: {sum}.")
        yield told(card=common.name(card.known), sum=value_sum(card.known))
    elif kind is RoundKind.JUDGED and view.outcome:
        yours = view.player_score
        theirs = view.computer_score
        score = _("Score: you {yours}, computer {theirs}.", yours=yours, theirs=theirs)
        yield score if view.is_decided else f"{OUTCOMES[view.outcome]()} {score}"
    elif kind in (RoundKind.FILLED, RoundKind.SWITCHED) and view.version:
        yield VERSIONS[view.version].switched()
    elif kind is Kind.GAME_OVER and step.result:
        yield " ".join(map(common.sentence, verdict(view, step.result)))
    elif kind is TreeKind.EXTREMES_FOUND and view.tree.highest and view.tree.lowest:
        for end, found in ("highest", view.tree.highest), ("lowest", view.tree.lowest):
            yield f"{EXTREMES[end].full()}: {valued(found.known)}. {who_played(view, found)}."


def extreme(end: str, card: PlayingCard | None) -> Figure:
    """The figure for the 'highest' or 'lowest' card, or a dash if there is no card yet."""
    name = EXTREMES[end].short()
    if card is None:
        return Figure(name, common.NOTHING)
    return Figure(common.NAMED_VALUE(name=name, value=card_value(card)), common.name(card), False)


def figures(facts: FactCounts) -> Iterator[Figure]:
    """The highest and lowest cards of all finished games, for the statistics."""
    for end, choose in ("highest", max), ("lowest", min):
        cards = [CARDS_BY_CODE[code] for code in facts[end] if code in CARDS_BY_CODE]
        yield extreme(end, choose(cards, key=tree_order) if cards else None)


def _move_name(move: str) -> str:
    which = move.split()[-1]
    if which.isdigit():
        return CARD(place=which)
    return VERSIONS[which].name() if which in VERSIONS else _("Switch")


WORDS = GameWords(
    title=GAME.title,
    short_title=GAME.title,
    help=HELP,
    decks={
        "balanced-tree": phrase("A balanced tree, if you choose the queue"),
        "chain-tree": phrase("A tree like a chain, if you choose the queue"),
        "pick-a-card": phrase("A close game, with two ties"),
    },
    prompt=prompt,
    spoken_prompt=_spoken_prompt,
    hint=_hint,
    news=news,
    dialogue=DIALOGUE,
    move_name=_move_name,
    figures=figures,
)
