"""The numbers of a High Stakes run. Saved runs are replayed by them, so they must not change."""

from cardgui.model.core.cards import JACK, KING, QUEEN

RANKS = (JACK, JACK, JACK, QUEEN, QUEEN, QUEEN, KING, KING, KING)
DUELS = len(RANKS)
# By level. A strong build multiplies, so the later duels are where the levels differ most.
TARGETS = {
    1: (12, 25, 45, 80, 120, 170, 220, 300, 400),
    2: (12, 25, 50, 100, 160, 250, 360, 520, 750),
    3: (12, 25, 50, 110, 190, 320, 500, 800, 1200),
    4: (15, 30, 60, 130, 250, 450, 800, 1300, 2000),
    5: (15, 30, 60, 130, 250, 450, 800, 1300, 2000),
}
LATER_GROWTH_PERCENT = 160  # Each target after the last of those, against the one before it
SECOND_DRAFT_AT = 2  # times the target
WINS_AGAINST_A_KING = 2
HANDS = 5

MOST_HELD = 5  # wagers and sleights together
MOST_MARKED = 2
RAISED_FROM_DUELS = (4, 7)  # An adding wager comes raised once more from each of these.

# The lives and the sleeve of each level are the six-duel run's.
FEWER_HANDS_FROM = 5


def target_of(duel: int, level: int) -> int:
    """The points that win this duel, which is counted from 1.

    >>> target_of(9, level=1), target_of(10, level=1)
    (400, 640)
    """
    target = TARGETS[level][min(duel, DUELS) - 1]
    for _ in range(DUELS, duel):
        target = target * LATER_GROWTH_PERCENT // 100
    return target


def hands_at(level: int) -> int:
    """How many hands a duel has, before any is bought."""
    return HANDS - 1 if level >= FEWER_HANDS_FROM else HANDS
