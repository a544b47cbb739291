"""A simulated player of Beat the Court that searches the hand.

It heeds the twist, the opponent's cards and its own sleights. It takes every rank to be equally
likely, looks one hit ahead with its sleeve, and values a sleeve card at a fixed price.
Every total, verdict and score comes from the model. To keep the search small, a card is only its
least value here, and a stand-in of that value is shown to the model.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from cardgui.model.core.cards import ACE, FRESH_DECK, RANKS, PlayingCard
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court import scoring
from cardgui.model.games.court.hands import Counting, CourtHand, FinalHand
from cardgui.model.games.court.opponents import OPPONENTS, Opponent
from cardgui.model.games.court.outcome import LOSSES, WINS
from cardgui.model.games.court.sleights import (
    BothHands,
    Flourish,
    LastWord,
    LongHand,
    Peek,
    Sleight,
)
from cardgui.model.games.court.view import PALM, PLAY, STEAL, CourtView
from cardgui.model.games.twenty_one.hands import HIT, OPENING_CARDS, STAY

Cards = tuple[int, ...]
LOW_CARD = 0  # Stands for a card that a twist has made count only 1.
SPADES = [PlayingCard(rank, "S") for rank in RANKS]
VALUES = [Counting().least_value(card) for card in SPADES]
CHANCES = {value: VALUES.count(value) / len(VALUES) for value in VALUES}
LOW_VALUES = {value for card, value in zip(SPADES, VALUES, strict=True) if Peek().sees_low(card)}
# What things are worth, in points
LIFE = 3.0
SLEEVE_CARDS = (0.0, 0.55, 0.95, 1.2, 1.3)  # by how many there are
SLEEVE_ACE = 0.3
REMEMBERED = 500_000
# Pair is left out, since a 10 and a King are alike here.
HEEDED = (LongHand(), BothHands(), Flourish(), LastWord())
MOST_POINTS = 4  # from one hand, with those


class Setting(NamedTuple):
    """What stays the same while the player thinks about a hand."""

    opponent: Opponent
    level: int
    sleights: tuple[Sleight, ...]
    counting: Counting
    their_counting: Counting
    their_cards: Cards
    their_sleeve: Cards
    sleeve_size: int
    points_needed: int


class Tally(NamedTuple):
    """All that counting needs: the cards' least values added up, and how many may be high Aces."""

    least: int = 0
    aces: int = 0


class Position(NamedTuple):
    """The player's cards: those dealt and played, and those ready and waiting in the sleeve."""

    dealt: Cards
    played: Cards
    ready: Cards
    waiting: Cards


def searcher(view: CourtView) -> str:
    """The move of the greatest worth."""
    worths = worth_of_moves(view)
    return max(worths, key=worths.__getitem__)


def worth_of_moves(view: CourtView, opponent: Opponent | None = None) -> dict[str, float]:
    """What each legal move is worth in points, against this opponent or else the real one."""
    table = view.table
    counting = view.player.counting

    def value(card: TaggedCard) -> int:
        return LOW_CARD if counting.is_low(card.known) else counting.least_value(card.known)

    def values(cards: tuple[TaggedCard, ...], but: tuple[TaggedCard, ...] = ()) -> Cards:
        return tuple(sorted(value(card) for card in cards if card not in but))

    setting = Setting(
        opponent or OPPONENTS[table.courtier],
        view.level,
        tuple(it for it in HEEDED if it in view.sleights and it not in table.spent),
        counting,
        view.opponent.counting,
        tuple(map(view.opponent.counting.least_value, view.opponent.faces)),
        values(table.opponents_sleeve),
        table.sleeve.size,
        min(view.goal - view.points, MOST_POINTS),
    )
    now = Position(
        values(view.player.cards, but=table.sleeve.played),
        values(table.sleeve.played),
        values(view.sleeve, but=table.sleeve.waiting),
        values(table.sleeve.waiting),
    )
    worths = {}
    for move in view.moves:
        verb, _, place = move.partition(" ")
        if verb == HIT:
            worths[move] = _hitting(setting, now, 1, table.next_is_low)
        elif verb == STAY:
            worths[move] = _staying(setting, now)
        elif verb == STEAL:
            stolen = now._replace(waiting=(*now.waiting, value(view.opponent.cards[0])))
            worths[move] = _best(setting._replace(their_cards=setting.their_cards[1:]), stolen, 1)
        elif verb == PALM:
            palmed = _palm(now, value(view.player.cards[int(place) - 1]))
            worths[move] = _best(setting, palmed, 1, table.next_is_low)
        elif verb == PLAY:
            played = _play(now, value(view.sleeve[int(place) - 1]))
            worths[move] = _best(setting, played, 1, table.next_is_low)
    return worths


def _remove(card: int, cards: Cards) -> Cards:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def _palm(now: Position, card: int) -> Position:
    return Position(_remove(card, now.dealt), now.played, now.ready, (*now.waiting, card))


def _play(now: Position, card: int) -> Position:
    played = tuple(sorted((*now.played, card)))
    return Position(now.dealt, played, _remove(card, now.ready), now.waiting)


@lru_cache(maxsize=REMEMBERED)
def _stand_ins(counting: Counting, cards: Cards) -> tuple[TaggedCard, ...]:
    low_card = next(filter(counting.is_low, FRESH_DECK), None)
    faces = [low_card if value == LOW_CARD else SPADES[value - 1] for value in cards]
    return tuple(TaggedCard(0, face) for face in faces)


@lru_cache(maxsize=REMEMBERED)
def _add(counting: Counting, tally: Tally, cards: Cards) -> Tally:
    faces = [card.known for card in _stand_ins(counting, cards)]
    least = tally.least + sum(map(counting.least_value, faces))
    aces = tally.aces + sum(map(counting.can_be_high, faces))
    return Tally(least, aces)


@lru_cache(maxsize=REMEMBERED)
def _final(counting: Counting, dealt: Cards, played: Cards, palmed: Cards) -> FinalHand:
    hand = counting.hand(_stand_ins(counting, dealt + played))
    return FinalHand(hand, _stand_ins(counting, played), _stand_ins(counting, palmed))


@lru_cache(maxsize=REMEMBERED)
def _best(setting: Setting, now: Position, hits: int, is_low: bool | None = None) -> float:
    """The worth of the best line from here, with so many more hits searched in full."""
    if _final(setting.counting, now.dealt, now.played, now.waiting).hand.is_bust:
        return _staying(setting, now)
    worths = [_staying(setting, now), _hitting(setting, now, hits, is_low)]
    worths += [_best(setting, _play(now, card), hits, is_low) for card in set(now.ready)]
    palms = 1 + sum(sleight.extra_palms for sleight in setting.sleights)
    has_room = len(now.ready + now.waiting) < setting.sleeve_size
    if has_room and len(now.waiting) < palms and len(now.dealt + now.played) > 1:
        worths += [_best(setting, _palm(now, card), hits, is_low) for card in set(now.dealt)]
    return max(worths)


def _hitting(setting: Setting, now: Position, hits: int, is_low: bool | None) -> float:
    if not hits:
        tally = _add(setting.counting, Tally(), now.dealt + now.played)
        plain = _plain_hit(setting, tally, bool(now.played), bool(now.waiting))
        return plain + _sleeve_worth(now)
    worth = 0.0
    possible = 0.0
    for card, chance in CHANCES.items():
        if is_low is None or is_low == (card in LOW_VALUES):
            dealt = tuple(sorted((*now.dealt, card)))
            after = Position(dealt, now.played, now.ready, now.waiting)
            worth += chance * _best(setting, after, hits - 1)
            possible += chance
    return worth / possible


@lru_cache(maxsize=REMEMBERED)
def _plain_hit(setting: Setting, tally: Tally, has_played: bool, has_palmed: bool) -> float:
    """The worth of hitting, and from then on only hitting or staying."""
    worth = 0.0
    for card, chance in CHANCES.items():
        after = _add(setting.counting, tally, (card,))
        total = setting.counting.total(*after)
        best = _plain_stay(setting, total, has_played, has_palmed)
        if total < setting.counting.limit - 2:
            best = max(best, _plain_hit(setting, after, has_played, has_palmed))
        worth += chance * best
    return worth


@lru_cache(maxsize=REMEMBERED)
def _plain_stay(setting: Setting, total: int, has_played: bool, has_palmed: bool) -> float:
    """The worth of staying on a hand of which no card is known, but only the total."""
    some_card = _stand_ins(setting.counting, (ACE,))
    hand = CourtHand(total=total, counting=setting.counting)
    played = some_card if has_played else ()
    palmed = some_card if has_palmed else ()
    return _showdown(setting, FinalHand(hand, played, palmed))


def _sleeve_worth(now: Position) -> float:
    sleeve = now.ready + now.waiting
    return SLEEVE_CARDS[len(sleeve)] + SLEEVE_ACE * sleeve.count(ACE)


def _staying(setting: Setting, now: Position) -> float:
    final = _final(setting.counting, now.dealt, now.played, now.waiting)
    if setting.opponent.takes_a_card(final):
        now = now._replace(ready=now.ready[1:])
    return _showdown(setting, final) + _sleeve_worth(now)


def _showdown(setting: Setting, final: FinalHand) -> float:
    opponent = setting.opponent
    cost = LIFE * opponent.lives_taken(final)
    if final.hand.is_bust:
        return -cost
    points = min(len(scoring.bonuses_for(final, setting.sleights)), setting.points_needed)
    worth = 0.0
    for theirs, chance in _their_hands(setting, final.hand.total):
        verdict = scoring.judge(final, theirs, opponent, setting.sleights, setting.level).verdict
        if verdict in WINS:
            worth += chance * points
        elif verdict in LOSSES:
            worth -= chance * cost
    return worth


@lru_cache(maxsize=REMEMBERED)
def _their_hands(setting: Setting, yours: int) -> list[tuple[CourtHand, float]]:
    """Each way that the opponent's hand can end, known only by its total, and the chance of it."""
    counting = setting.their_counting
    tally = _add(counting, Tally(), setting.their_cards)
    held = len(setting.their_cards)
    totals = _finish(setting.opponent, counting, tally, held, setting.their_sleeve, yours)
    return [(CourtHand(total=total, counting=counting), chance) for total, chance in totals.items()]


def their_totals(view: CourtView, yours: int) -> dict[int, float]:
    """The chance of each last total for the opponent, if the player stays on this one."""
    counting = view.opponent.counting._replace(weightless=frozenset())
    cards = tuple(map(counting.least_value, view.opponent.faces))
    sleeve = tuple(counting.least_value(card.known) for card in view.table.opponents_sleeve)
    opponent = OPPONENTS[view.table.courtier]
    return _finish(opponent, counting, _add(counting, Tally(), cards), len(cards), sleeve, yours)


@lru_cache(maxsize=REMEMBERED)
def _finish(
    opponent: Opponent,
    counting: Counting,
    tally: Tally,
    held: int,
    sleeve: Cards,
    yours: int,
    palmed: int = 0,
) -> dict[int, float]:
    """The chance of each last total, for an opponent who holds so many cards."""
    total = counting.total(*tally)
    if total > counting.limit:
        return {counting.limit + 1: 1.0}  # One bust is as good as another.
    if held >= OPENING_CARDS:
        for card in sleeve:
            better = counting.total(*_add(counting, tally, (card,)))
            if better <= counting.limit and opponent.plays_from_sleeve(total, better, yours):
                return {better: 1.0}
        if not opponent.draws_again(total, held, yours):
            return {total: 1.0}
    totals: dict[int, float] = defaultdict(float)
    more = min(held + 1, OPENING_CARDS + 1)  # No twist tells three cards from four.
    for card, chance in CHANCES.items():
        after = _add(counting, tally, (card,))
        if counting.total(*after) > counting.limit and opponent.palms_a_bust(palmed):
            ends = _finish(opponent, counting, tally, held, sleeve, yours, palmed + 1)
        else:
            ends = _finish(opponent, counting, after, more, sleeve, yours, palmed)
        for end, share in ends.items():
            totals[end] += chance * share
    return totals
