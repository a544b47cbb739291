"""What the shuffle room tells someone who cannot see the cards."""

from collections.abc import Sequence
from itertools import groupby

from cardgui.model.core.cards import PlayingCard
from cardgui.model.shuffle_room.deck import Action, Deck, Turn
from cardgui.words import common
from cardgui.words.phrases import _, phrase, plural
from cardgui.words.shuffle_room.room import ACTIONS, DESCRIPTIONS

THE_RUNS = phrase("Runs of the old order")
HOW_TO_READ = phrase("Press F6 for the runs, and again for every card from the top.")
PAUSED = phrase("Paused. Press K to go on.")
MOST_RUNS_TOLD = 4  # Any more are left for the player to read.


def what_was_done(turn: Turn) -> list[str]:
    """Which shuffle it was, and what it did."""
    if turn.action in (Action.SPREAD, Action.NEW_DECK):
        return []
    name = common.sentence(ACTIONS[turn.action]())
    return [name, _how(turn), _count_of_runs(turn.after)]


def _how(turn: Turn) -> str:
    parts = turn.mix.parts
    if turn.action is Action.RIFFLE:
        upper, lower = map(len, parts)
        return _(
            "The deck is cut into {upper} and {lower}, and the halves fall together.",
            upper=upper,
            lower=lower,
        )
    if turn.action is Action.OVERHAND:
        return plural(
            "{count} packet slides off the top, and the last ends up on top.",
            "{count} packets slide off the top, and the last ends up on top.",
            len(parts),
        )
    return DESCRIPTIONS[turn.action]()


def _count_of_runs(deck: Deck) -> str:
    return plural(
        "The old order is now in {count} run.",
        "The old order is now in {count} runs.",
        len(deck.cards_by_run),
    )


def spread(deck: Deck) -> list[str]:
    """What can be seen at a glance once the cards lie face up."""
    top = _("The deck is spread out, with the {card} on top.", card=common.name(deck.cards[0]))
    told = runs(deck)
    if len(told) > MOST_RUNS_TOLD:
        return [top, HOW_TO_READ()]
    return [top, *told, HOW_TO_READ()]


def runs(deck: Deck) -> tuple[str, ...]:
    """Such as 'Run 2: from 9 of Hearts to King of Hearts, Ace of Diamonds'."""
    lines = []
    for number, run in enumerate(deck.cards_by_run, 1):
        suits = [list(cards) for _suit, cards in groupby(run, key=lambda card: card.suit)]
        cards = ", ".join(map(_from_first_to_last, suits))
        lines.append(_("Run {number}: {cards}", number=number, cards=cards))
    return tuple(lines)


def _from_first_to_last(cards: Sequence[PlayingCard]) -> str:
    if len(cards) == 1:
        return common.name(cards[0])
    return _("from {first} to {last}", first=common.name(cards[0]), last=common.name(cards[-1]))
