"""What lasts from one run of High Stakes to the next: all that has been held, and the bests."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.games.court.options import LEVELS
from cardgui.model.games.court.stakes.adding import ADDING
from cardgui.model.games.court.stakes.marks import NO_TRAIT, TRAITS, Trait
from cardgui.model.games.court.stakes.multiplying import MULTIPLYING
from cardgui.model.games.court.stakes.numbers import DUELS
from cardgui.model.games.court.stakes.wagers import Wager
from cardgui.model.games.court.view import CourtView

COLLECTION: tuple[Wager | Trait, ...] = (*ADDING, *MULTIPLYING, *TRAITS)
NEVER_WON = 0
TRAITS_BY_ID = {trait.id: trait for trait in (NO_TRAIT, *TRAITS)}


class Bests(NamedTuple):
    """One level's best score, and its best hand as points, card codes and their traits."""

    score: int = 0
    hand_points: int = 0
    hand: str = ""
    traits: tuple[Trait | None, ...] = ()

    def as_stored(self) -> list[Any]:
        """With each trait as its id."""
        ids = [trait.id if trait else None for trait in self.traits]
        return [self.score, self.hand_points, self.hand, ids]


class StakesRecords(NamedTuple):
    """`held` has the highest level won with each wager and trait that has been held, by its id.

    `score_to_beat` is what the best was when the latest run ended.
    """

    held: Mapping[str, int] = {}
    bests: Mapping[int, Bests] = {}
    level_won: int = NEVER_WON
    score_to_beat: int = 0

    @property
    def open_levels(self) -> range:
        """The levels that may be played: those won, and the next."""
        return LEVELS[: self.level_won + 1]

    def is_newest_level(self, level: int) -> bool:
        """Whether this level is the highest that is open."""
        return level == self.open_levels[-1]

    def bests_at(self, level: int) -> Bests:
        """This level's bests, which are 0 until it has been played."""
        return self.bests.get(level, Bests())

    def after(self, run: CourtView, is_over: bool) -> "StakesRecords":
        """These records, with all that a run has done so far. Its score waits for its end."""
        assert run.stakes
        build = run.stakes.build
        has_just_won = run.duel == DUELS and run.has_won_duel
        level_won = run.level if has_just_won else NEVER_WON
        held = dict(self.held)
        ids = [it.wager.id for it in build.wagers] + [it.trait.id for it in build.marked]
        for id in filter(None, ids):
            held[id] = max(level_won, held.get(id, NEVER_WON))

        before = self.bests_at(run.level)
        bests = before._replace(score=max(before.score, run.score)) if is_over else before
        if run.best and run.best.points > bests.hand_points:
            bests = Bests(bests.score, run.best.points, run.best.codes, run.best.traits)
        return StakesRecords(
            held=held,
            bests={**self.bests, run.level: bests},
            level_won=max(self.level_won, level_won),
            score_to_beat=before.score if is_over else self.score_to_beat,
        )

    def as_stored(self) -> dict[str, Any]:
        """As values that JSON keeps unchanged."""
        bests = {str(level): bests.as_stored() for level, bests in self.bests.items()}
        return self._asdict() | {"bests": bests}

    @staticmethod
    def of(stored: object) -> "StakesRecords":
        """Read what `as_stored` gave. A value that makes no sense is passed over, and only that."""
        fields = _as_dict(stored)
        held = _as_dict(fields.get("held"))
        bests = _as_dict(fields.get("bests"))
        return StakesRecords(
            held={it.id: _level(held[it.id]) for it in COLLECTION if it.id in held},
            bests={level: _bests(bests[str(level)]) for level in LEVELS if str(level) in bests},
            level_won=_level(fields.get("level_won")),
            score_to_beat=_points(fields.get("score_to_beat")),
        )


def _as_dict(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _level(value: object) -> int:
    return value if type(value) is int and value in LEVELS else NEVER_WON


def _points(value: object) -> int:
    return value if type(value) is int and value > 0 else 0


def _traits(ids: object) -> tuple[Trait | None, ...]:
    return tuple(TRAITS_BY_ID.get(str(id)) for id in ids) if isinstance(ids, list) else ()


def _bests(value: object) -> Bests:
    if not (isinstance(value, list) and len(value) == len(Bests._fields)):
        return Bests()
    score, points, hand, ids = value
    if isinstance(hand, str) and all(code in CARDS_BY_CODE for code in hand.split()):
        return Bests(_points(score), _points(points), hand, _traits(ids))
    return Bests(_points(score))
