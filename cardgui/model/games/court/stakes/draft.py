"""What a draft offers. That depends on the deal and on what is held, and never on the hands."""

from typing import NamedTuple

from cardgui.model.core.cards import DECK_SIZE, FRESH_DECK, PlayingCard
from cardgui.model.core.shuffles import DealRandom, shuffled
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court import sleights
from cardgui.model.games.court.sleights import TAUGHT_BY, Sleight, TwiceOver
from cardgui.model.games.court.stakes import adding, multiplying
from cardgui.model.games.court.stakes.adding import ADDING
from cardgui.model.games.court.stakes.build import Build, Holding
from cardgui.model.games.court.stakes.marks import NO_TRAIT, TRAITS, MarkedCard, Trait
from cardgui.model.games.court.stakes.multiplying import MULTIPLYING
from cardgui.model.games.court.stakes.numbers import RAISED_FROM_DUELS
from cardgui.model.games.court.stakes.wagers import HeldWager, Wager

OPENING_OFFERS = 3
RAISE_ONE_IN = 4
TWICE_OVER_ONE_IN = 12
MARKABLE = tuple(card for card in FRESH_DECK if 2 <= card.rank <= 10)
IN_PLACE_OF: dict[Sleight, Wager] = {
    sleights.LongHand(): adding.LongHandWager(),
    sleights.Pair(): multiplying.PairWager(),
    sleights.Flourish(): adding.FlourishWager(),
}


class Draft(NamedTuple):
    """The things to choose from. One that is `taken` may have to wait for another's drop."""

    offers: tuple[Holding, ...]
    number: int  # 1, or 2 for the second before the same duel
    taken: Holding | None = None
    is_last: bool = True  # before that duel


def opening_wagers(rng: DealRandom) -> tuple[Holding, ...]:
    """The run's first draft."""
    return tuple(map(HeldWager, shuffled(ADDING, rng)[:OPENING_OFFERS]))


def opening_marks(rng: DealRandom) -> tuple[Holding, ...]:
    """The run's second draft."""
    traits = shuffled(TRAITS, rng)[:OPENING_OFFERS]
    faces = shuffled(MARKABLE, rng)[:OPENING_OFFERS]
    return tuple(_marked(faces[place], trait, Build(), place) for place, trait in enumerate(traits))


def after_a_duel(rng: DealRandom, beaten: str, build: Build, duel: int) -> tuple[Holding, ...]:
    """The beaten card's prize, two wagers, and a marked card. `duel` is the one to come."""
    prize = prize_for(beaten, build, duel) or _wager(rng, MULTIPLYING, build, duel)
    first: Holding = _wager(rng, ADDING, build, duel, but=prize)
    if _is_one_in(TWICE_OVER_ONE_IN, rng) and TwiceOver() not in build.held:
        first = TwiceOver()
    second = _wager(rng, MULTIPLYING, build, duel, but=prize)
    held_traits = [mark.trait for mark in build.marked]
    trait = rng.choice([trait for trait in TRAITS if trait not in held_traits])
    return prize, first, second, _marked(rng.choice(MARKABLE), trait, build, place=1)


def prize_for(courtier: str, build: Build, duel: int) -> Holding | None:
    """What beating this court card offers before that duel, unless the player has it already."""
    sleight = TAUGHT_BY[courtier]
    if sleight in IN_PLACE_OF:
        return _offer_of(IN_PLACE_OF[sleight], build, duel)
    if sleight.starting_cards:
        has_it = any(mark.trait == NO_TRAIT for mark in build.marked)
        return None if has_it else _marked(sleight.starting_cards[0], NO_TRAIT, build)
    return None if sleight in build.held else sleight


def _wager(
    rng: DealRandom, kind: tuple[Wager, ...], build: Build, duel: int, but: Holding | None = None
) -> HeldWager:
    """A new wager of this kind or, now and then, a raise."""
    wagers = [it for it in kind if _offer_of(it, build, duel) != but]
    new = [it for it in wagers if not build.holding_of(it)]
    raises = [it for it in wagers if build.holding_of(it) and it.raise_step]
    is_raise = _is_one_in(RAISE_ONE_IN, rng) and bool(raises)
    return _offer_of(rng.choice(raises if is_raise else new), build, duel)


def _offer_of(wager: Wager, build: Build, duel: int) -> HeldWager:
    raises = 0 if wager.multiplies else sum(duel >= first for first in RAISED_FROM_DUELS)
    if held := build.holding_of(wager):
        return held._replace(raises=max(held.raises + 1, raises))
    return HeldWager(wager, raises)


def _marked(face: PlayingCard, trait: Trait, build: Build, place: int = 0) -> MarkedCard:
    """Its tag follows the deck's, those held, and those of the `place` marked offers before it."""
    last_tag = max([DECK_SIZE, *(mark.card.tag for mark in build.marked)])
    return MarkedCard(TaggedCard(last_tag + 1 + place, face), trait)


def _is_one_in(chances: int, rng: DealRandom) -> bool:
    return rng.randint(1, chances) == 1
