"""Blackjack solved by plain memoised recursion: slow, but easy to believe.

It shares no code with the coach, and takes another way with the hole card: it corrects the
chance of every draw. Cards are points with each Ace as 1; `unseen` counts each of 1 to 10.
"""

from functools import cache

from plain_solver import draws, score


def solve(hand, up_card, unseen, hits_soft_17=False, can_double_after_split=True):
    """Each move's expected gain, in bets."""
    ruled_out = {1: 10, 10: 1}.get(up_card)

    def player_draws(unseen):
        """The hole card is one of the unseen, and is not the one that makes a blackjack."""
        cards = sum(unseen)
        holes = cards - unseen[ruled_out - 1] if ruled_out else cards
        for card, chance, rest in draws(unseen):
            if card != ruled_out:
                chance *= 1 - 1 / holes
            yield card, chance * cards / (cards - 1), rest

    @cache
    def against(target, low, has_ace, unseen):
        points = score(low, has_ace)
        if points > 21:
            return 1
        if points >= 17 and not (hits_soft_17 and points == 17 != low):
            return (target > points) - (target < points)
        return sum(
            chance * against(target, low + card, has_ace or card == 1, rest)
            for card, chance, rest in draws(unseen)
        )

    def stay(low, has_ace, unseen):
        if low > 21:
            return -1
        holes = [draw for draw in draws(unseen) if draw[0] != ruled_out]
        return sum(
            chance * against(score(low, has_ace), up_card + card, 1 in (up_card, card), rest)
            for card, chance, rest in holes
        ) / sum(chance for _, chance, _ in holes)

    def after_a_card(then, low, has_ace, unseen):
        return sum(
            chance * then(low + card, has_ace or card == 1, rest)
            for card, chance, rest in player_draws(unseen)
            if chance
        )

    @cache
    def best(low, has_ace, unseen):
        if score(low, has_ace) >= 21:
            return stay(low, has_ace, unseen)
        return max(stay(low, has_ace, unseen), after_a_card(best, low, has_ace, unseen))

    def best_of_two_cards(*position):
        doubled = 2 * after_a_card(stay, *position) if can_double_after_split else -2
        return max(best(*position), doubled)

    position = sum(hand), 1 in hand, unseen
    gains = {
        "stay": stay(*position),
        "hit": after_a_card(best, *position),
        "double": 2 * after_a_card(stay, *position),
        "surrender": -0.5,
    }
    if len(hand) == 2 and hand[0] == hand[1]:
        then = stay if hand[0] == 1 else best_of_two_cards
        gains["split"] = 2 * after_a_card(then, hand[0], hand[0] == 1, unseen)
    return gains
