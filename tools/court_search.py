"""A simulated player of Beat the Court that searches the hand.

It heeds the twist, the opponent's cards and its own sleights. It takes every rank to be equally
likely, looks one hit ahead with its sleeve, and values a sleeve card at a fixed price.
A card is its least value here, and 0 stands for a heart that counts 1 and is no Ace.
"""

from functools import lru_cache
from typing import NamedTuple

from cardgui.model.core.cards import ACE, RANKS
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court import scoring
from cardgui.model.games.court.courtiers import Sleight, Twist, draws_again
from cardgui.model.games.court.duel import HIGHEST_LOW_CARD, KINGS_SLEEVE_SIZE
from cardgui.model.games.court.hands import Counting
from cardgui.model.games.court.view import PALM, PLAY, STEAL, CourtView, Verdict
from cardgui.model.games.twenty_one.hands import COURT_POINTS, HIT, OPENING_CARDS, STAY

Cards = tuple[int, ...]
LOW_HEART = 0
CHANCES = {
    value: sum(min(rank, COURT_POINTS) == value for rank in RANKS) / len(RANKS)
    for value in range(ACE, COURT_POINTS + 1)
}
# What things are worth, in points
LIFE = 3.0
SLEEVE_CARDS = (0.0, 0.55, 0.95, 1.2, 1.3)  # by how many there are
SLEEVE_ACE = 0.3
REMEMBERED = 500_000
HEEDED = (Sleight.LONG_HAND, Sleight.SECOND_PALM, Sleight.SLEEVE_BONUS, Sleight.WINS_TIES)
MOST_POINTS = 4  # from one hand, with those


class Odds(NamedTuple):
    """The chances that the opponent ends below the player or bust, and level with the player."""

    win: float
    tie: float


class Setting(NamedTuple):
    """What stays the same while the player thinks about a hand."""

    twist: Twist
    level: int
    sleights: tuple[Sleight, ...]
    counting: Counting
    their_counting: Counting
    their_cards: Cards
    their_sleeve: Cards
    sleeve_size: int
    points_needed: int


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


def worth_of_moves(view: CourtView, twist: Twist | None = None) -> dict[str, float]:
    """What each legal move is worth in points, against this twist or else the real one."""
    table = view.table
    counting = view.player.counting

    def value(card: TaggedCard) -> int:
        least = counting.least_value(card.known)
        return LOW_HEART if least == ACE and not counting.can_be_high(card.known) else least

    def values(cards: tuple[TaggedCard, ...], but: tuple[TaggedCard, ...] = ()) -> Cards:
        return tuple(sorted(value(card) for card in cards if card not in but))

    setting = Setting(
        twist or Twist(table.courtier),
        view.level,
        tuple(it for it in HEEDED if it in view.sleights and it not in table.spent),
        counting,
        view.opponent.counting,
        tuple(min(face.rank, COURT_POINTS) for face in view.opponent.faces),
        values(table.opponents_sleeve),
        table.sleeve_size,
        min(view.goal - view.points, MOST_POINTS),
    )
    now = Position(
        values(view.player.cards, but=table.played),
        values(table.played),
        values(view.sleeve, but=table.waiting),
        values(table.waiting),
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


def _total(counting: Counting, cards: Cards) -> int:
    has_ace = ACE in cards and not counting.has_low_aces
    return counting.total(sum(cards) + cards.count(LOW_HEART), has_ace)


@lru_cache(maxsize=REMEMBERED)
def _best(setting: Setting, now: Position, hits: int, is_low: bool | None = None) -> float:
    """The worth of the best line from here, with so many more hits searched in full."""
    if _total(setting.counting, now.dealt + now.played) > setting.counting.limit:
        return _staying(setting, now)
    worths = [_staying(setting, now), _hitting(setting, now, hits, is_low)]
    worths += [_best(setting, _play(now, card), hits, is_low) for card in set(now.ready)]
    palms = 2 if Sleight.SECOND_PALM in setting.sleights else 1
    has_room = len(now.ready + now.waiting) < setting.sleeve_size
    if has_room and len(now.waiting) < palms and len(now.dealt + now.played) > 1:
        worths += [_best(setting, _palm(now, card), hits, is_low) for card in set(now.dealt)]
    return max(worths)


def _hitting(setting: Setting, now: Position, hits: int, is_low: bool | None) -> float:
    if not hits:
        cards = now.dealt + now.played
        least = sum(cards) + cards.count(LOW_HEART)
        plain = _plain_hit(setting, least, ACE in cards, bool(now.played), bool(now.waiting))
        return plain + _sleeve_worth(now)
    worth = 0.0
    possible = 0.0
    for card, chance in CHANCES.items():
        if is_low is None or is_low == (card <= HIGHEST_LOW_CARD):
            dealt = tuple(sorted((*now.dealt, card)))
            after = Position(dealt, now.played, now.ready, now.waiting)
            worth += chance * _best(setting, after, hits - 1)
            possible += chance
    return worth / possible


@lru_cache(maxsize=REMEMBERED)
def _plain_hit(
    setting: Setting, least: int, has_ace: bool, has_played: bool, has_palmed: bool
) -> float:
    """The worth of hitting, and from then on only hitting or staying."""
    worth = 0.0
    for card, chance in CHANCES.items():
        is_soft = has_ace or card == ACE
        total = setting.counting.total(least + card, is_soft)
        best = _showdown(setting, total, False, has_played, has_palmed)
        if total < setting.counting.limit - 2:
            best = max(best, _plain_hit(setting, least + card, is_soft, has_played, has_palmed))
        worth += chance * best
    return worth


def _sleeve_worth(now: Position) -> float:
    sleeve = now.ready + now.waiting
    return SLEEVE_CARDS[len(sleeve)] + SLEEVE_ACE * sleeve.count(ACE)


def _staying(setting: Setting, now: Position) -> float:
    cards = now.dealt + now.played
    total = _total(setting.counting, cards)
    is_long = len(cards) >= scoring.LONG_HAND_CARDS
    worth = _showdown(setting, total, is_long, bool(now.played), bool(now.waiting))
    if setting.twist is Twist.TAKES_IDLE_CARDS and not now.played:
        now = now._replace(ready=now.ready[1:])
    return worth + _sleeve_worth(now)


@lru_cache(maxsize=REMEMBERED)
def _showdown(
    setting: Setting, total: int, is_long: bool, has_played: bool, has_palmed: bool
) -> float:
    twist = setting.twist
    cost = 2 * LIFE if twist is Twist.FINES_PALMING and has_palmed else LIFE
    if total > setting.counting.limit:
        return -cost
    points = 1
    if total == setting.counting.limit:
        points += 2 if has_played and Sleight.SLEEVE_BONUS in setting.sleights else 1
    if is_long and Sleight.LONG_HAND in setting.sleights:
        points += 1
    if twist is Twist.HIGH_WINS_ONLY and total < scoring.LEAST_HIGH_WIN:
        points = 0
    points = min(points, setting.points_needed)
    their_cards = tuple(sorted(setting.their_cards))
    palms = KINGS_SLEEVE_SIZE if twist is Twist.PALMS_A_BUST else 0
    odds = _odds(twist, setting.their_counting, their_cards, setting.their_sleeve, total, palms)
    has_last_word = has_played and Sleight.WINS_TIES in setting.sleights
    on_tie = scoring.verdict_on_tie(twist, setting.level, has_last_word)
    tie = {Verdict.TIE_WON: points, Verdict.PUSH: 0, Verdict.TIE_LOST: -cost}[on_tie]
    return odds.win * points + odds.tie * tie - (1 - odds.win - odds.tie) * cost


def _odds(
    twist: Twist, counting: Counting, cards: Cards, sleeve: Cards, yours: int, palms: int
) -> Odds:
    has_ace = ACE in cards and not counting.has_low_aces
    return _finish(twist, counting, sum(cards), has_ace, len(cards), sleeve, yours, palms)


@lru_cache(maxsize=REMEMBERED)
def _finish(
    twist: Twist,
    counting: Counting,
    least: int,
    has_ace: bool,
    count: int,
    sleeve: Cards,
    yours: int,
    palms: int,
) -> Odds:
    """How the opponent's hand ends, from `count` cards whose least values add up to `least`."""
    total = counting.total(least, has_ace)
    if total > counting.limit:
        return Odds(1, 0)
    if count >= OPENING_CARDS:
        with_sleeve = (counting.total(least + card, has_ace or card == ACE) for card in sleeve)
        if total <= yours and any(yours < better <= counting.limit for better in with_sleeve):
            return Odds(0, 0)
        if not draws_again(twist, total, count, yours):
            return Odds(float(total < yours), float(total == yours))
    win = 0.0
    tie = 0.0
    more = min(count + 1, OPENING_CARDS + 1)
    for card, chance in CHANCES.items():
        is_soft = has_ace or (card == ACE and not counting.has_low_aces)
        if palms and least + card > counting.limit:
            odds = _finish(twist, counting, least, has_ace, count, sleeve, yours, palms - 1)
        else:
            odds = _finish(twist, counting, least + card, is_soft, more, sleeve, yours, palms)
        win += chance * odds.win
        tie += chance * odds.tie
    return Odds(win, tie)
