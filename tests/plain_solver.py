"""Twenty-One solved by plain memoised recursion: slow, but easy to believe.

It shares no code with the coach, which is checked and timed against it.
A hand is a sorted tuple of points with each Ace as 1; `unseen` counts each of 1 to 10.
"""

from functools import cache

FULL_DECK = (4, 4, 4, 4, 4, 4, 4, 4, 4, 16)


def score(low_total, has_ace):
    return low_total + 10 if has_ace and low_total <= 11 else low_total


def draws(unseen):
    """Each card that could come next: its points, its chance, and what is then unseen."""
    cards = sum(unseen)
    for index, copies in enumerate(unseen):
        if copies:
            yield index + 1, copies / cards, (*unseen[:index], copies - 1, *unseen[index + 1 :])


def solve(hand):
    """The chance to win by hitting and then playing best, and the chance by staying."""

    @cache
    def computer_loses(target, low_total, has_ace, unseen):
        points = score(low_total, has_ace)
        if points >= 17:
            return float(points > 21 or points < target)
        return sum(
            chance * computer_loses(target, low_total + card, has_ace or card == 1, rest)
            for card, chance, rest in draws(unseen)
        )

    def stay(low_total, has_ace, unseen):
        return computer_loses(score(low_total, has_ace), 0, False, unseen)

    def hit(low_total, has_ace, unseen):
        return sum(
            chance * best(low_total + card, has_ace or card == 1, rest)
            for card, chance, rest in draws(unseen)
            if low_total + card <= 21
        )

    @cache
    def best(*position):
        return max(hit(*position), stay(*position))

    unseen = tuple(copies - hand.count(card) for card, copies in enumerate(FULL_DECK, 1))
    position = sum(hand), 1 in hand, unseen
    return hit(*position), stay(*position)
