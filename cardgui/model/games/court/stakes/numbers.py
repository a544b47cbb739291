"""The numbers of a High Stakes run. Saved runs are replayed by them, so they must not change."""

from cardgui.model.core.cards import JACK, KING, QUEEN

RANKS = (JACK, JACK, JACK, QUEEN, QUEEN, QUEEN, KING, KING, KING)
DUELS = len(RANKS)
TARGETS = (12, 25, 45, 80, 120, 170, 220, 300, 400)
LATER_GROWTH_PERCENT = 160  # Each target after the last of those, against the one before it
SECOND_DRAFT_AT = 2  # times the target
WINS_AGAINST_A_KING = 2
HANDS = 5

MOST_HELD = 5  # wagers and sleights together
MOST_MARKED = 2
RAISED_FROM_DUELS = (4, 7)  # An adding wager comes raised once more from each of these.

# Levels 2 and 3 are the six-duel run's.
DOUBLED_KINGS_FROM = 4
FEWER_HANDS_FROM = 5


def target_of(duel: int, level: int) -> int:
    """The points that win this duel, which is counted from 1.

    >>> target_of(9, level=1), target_of(9, level=4)
    (400, 800)
    """
    target = TARGETS[min(duel, DUELS) - 1]
    for _ in range(DUELS, duel):
        target = target * LATER_GROWTH_PERCENT // 100
    has_reached_the_kings = duel > RANKS.index(KING)
    return 2 * target if has_reached_the_kings and level >= DOUBLED_KINGS_FROM else target


def hands_at(level: int) -> int:
    """How many hands a duel has, before any is bought."""
    return HANDS - 1 if level >= FEWER_HANDS_FROM else HANDS
