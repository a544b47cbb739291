"""The sleights. Beating an opponent teaches one, for the rest of the run."""

from dataclasses import dataclass
from typing import ClassVar

from cardgui.model.core.cards import CARDS_BY_CODE, PlayingCard
from cardgui.model.games.court.hands import Counting, FinalHand


@dataclass(frozen=True)
class Sleight:
    """Hooks that do nothing. A sleight overrides one, and keeps no state."""

    teacher: ClassVar[str]  # An opponent's code
    starting_cards: ClassVar[tuple[PlayingCard, ...]] = ()  # Up the sleeve, in each duel
    extra_room: ClassVar[int] = 0
    extra_palms: ClassVar[int] = 0
    sleeve_weight: ClassVar[int] = 1  # How often a sleeve card counts, for a wager that adds

    def recount(self, counting: Counting) -> Counting:
        """How the player's cards are counted with this sleight."""
        return counting

    def sees_low(self, next_card: PlayingCard) -> bool | None:
        """Whether the next card is low, or None if this sleight cannot tell."""
        return None

    def scores(self, final: FinalHand) -> bool:
        """Whether a win with this hand scores a point more."""
        return False

    # A sleight that acts through any of the rest is spent until the next duel.

    steals: ClassVar[bool] = False
    escapes_a_bust: ClassVar[bool] = False

    def wins_a_tie(self, final: FinalHand) -> bool:
        """Whether this hand wins a tie, even against an opponent who wins ties."""
        return False

    def heals(self, final: FinalHand) -> bool:
        """Whether a win with this hand gives back a lost life."""
        return False


class SpareAce(Sleight):
    """You start each duel with an Ace up your sleeve."""

    teacher = "JC"
    starting_cards = (CARDS_BY_CODE["AC"],)


class LongHand(Sleight):
    """A win with four or more cards scores 1 more."""

    teacher = "JD"

    def scores(self, final: FinalHand) -> bool:
        return len(final.hand.cards) >= 4


class Peek(Sleight):
    """You see whether the next card is Ace to 6, or higher."""

    teacher = "JH"

    def sees_low(self, next_card: PlayingCard) -> bool | None:
        return next_card.rank <= 6


class BothHands(Sleight):
    """You may palm twice in a hand."""

    teacher = "JS"
    extra_palms = 1


class Pickpocket(Sleight):
    """Once a duel, you may palm your opponent's face-up card."""

    teacher = "QC"
    steals = True


class NearMiss(Sleight):
    """One over the limit counts as one under, so 22 is 20."""

    teacher = "QD"

    def recount(self, counting: Counting) -> Counting:
        return counting._replace(forgives_one_over=True)


class TakeHeart(Sleight):
    """Once a duel, a win with a heart from your sleeve gives a life back."""

    teacher = "QH"

    def heals(self, final: FinalHand) -> bool:
        return any(card.known.suit == "H" for card in final.played)


class Pair(Sleight):
    """A win with two cards of the same rank scores 1 more."""

    teacher = "QS"

    def scores(self, final: FinalHand) -> bool:
        ranks = [face.rank for face in final.hand.faces]
        return len(set(ranks)) < len(ranks)


class DeepSleeve(Sleight):
    """Your sleeve holds one more card."""

    teacher = "KC"
    extra_room = 1


class Flourish(Sleight):
    """A win on exactly 21 with a sleeve card scores 1 more."""

    teacher = "KD"

    def scores(self, final: FinalHand) -> bool:
        return final.hand.is_exact and bool(final.played)


class LastWord(Sleight):
    """Once a duel, you win a tie if you have played a sleeve card."""

    teacher = "KH"

    def wins_a_tie(self, final: FinalHand) -> bool:
        return bool(final.played)


class Escape(Sleight):
    """Once a duel, you may palm your way out of a bust."""

    teacher = "KS"
    escapes_a_bust = True


class TwiceOver(Sleight):
    """Sleeve cards count twice for what adds. Nobody teaches it: it is drafted in High Stakes."""

    teacher = ""
    sleeve_weight = 2


# A hand's bonuses are counted in this order, whichever was learnt first.
ALL_SLEIGHTS = (
    SpareAce(),
    LongHand(),
    Peek(),
    BothHands(),
    Pickpocket(),
    NearMiss(),
    TakeHeart(),
    Pair(),
    DeepSleeve(),
    Flourish(),
    LastWord(),
    Escape(),
)
TAUGHT_BY = {sleight.teacher: sleight for sleight in ALL_SLEIGHTS}
