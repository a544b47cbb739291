"""The coach's advice and review in words."""

from collections.abc import Sequence

from cardgui.model.games.twenty_one.hands import COMPUTER_STOPS_AT, HIT, LIMIT, STAY, Hand
from cardgui.model.games.twenty_one.odds import Advice, Choice
from cardgui.words.common import NAMED_VALUE, PERCENT
from cardgui.words.games.twenty_one.play import MOVES
from cardgui.words.phrases import _, phrase, plural

CLOSE_CALL = 0.02

COACH = phrase("Coach")
ADVICE = phrase("Coach: {advice}")
REVIEW = phrase("Review")
COUNTING = phrase("Counting the cards…")
REVIEW_FOLLOWS = phrase("I will look over your choices after the last card.")
HIT_WINS = phrase("Win if you HIT")
STAY_WINS = phrase("Win if you STAY")
NEXT_BUSTS = phrase("Bust on the next card")
YOUR_CHOICES = phrase("Your choices")
UNSEEN = phrase("Cards left in the deck")
UNSEEN_CHART = phrase("Cards left (solid ones are safe)")
FINISHES = phrase("Where the computer will finish")
FIGURES = phrase("HIT wins {hit:.1%}, STAY wins {stay:.1%}, the next card busts {bust:.1%}.")
UNSEEN_NAMES = ("A", *map(str, range(2, 11)))

# By whether any card busts the hand, and whether staying wins only if the computer busts.
_WHY_HIT = {
    (False, True): phrase(
        "{move}: no card can bust you, and {total} wins only if the computer busts."
    ),
    (False, False): phrase("{move}: no card can bust you, and a better total is worth trying for."),
    (True, True): phrase(
        "{move}: {safe} of {unseen} cards are safe, and {total} wins only if the computer busts."
    ),
    (True, False): phrase(
        "{move}: {safe} of {unseen} cards are safe, and a better total is worth trying for."
    ),
}
_CANNOT_IMPROVE = phrase("{move}: 21 cannot be improved.")
_WOULD_WEAKEN = phrase("{move}: another card is more likely to weaken {total} than to help it.")
_WOULD_BUST = phrase(
    "{move}: {busting} of {unseen} cards would bust you, and the computer "
    "busts {share:.0%} of the time."
)
_WAS_RIGHT = {
    HIT: phrase("Hitting on {total} was the best move."),
    STAY: phrase("Staying on {total} was the best move."),
}
_WAS_CLOSE = {
    HIT: phrase("Hitting on {total} was only a little worse than staying."),
    STAY: phrase("Staying on {total} was only a little worse than hitting."),
}
_WAS_WRONG = {
    HIT: phrase("Hitting on {total} cut your chance to win from {best:.0%} to {got:.0%}."),
    STAY: phrase("Staying on {total} cut your chance to win from {best:.0%} to {got:.0%}."),
}


def reason(advice: Advice, hand: Hand) -> str:
    """A sentence that names the best move on this hand, and says why it is best."""
    move = MOVES[advice.best]()
    total = hand.total
    unseen = sum(advice.unseen)
    if abs(advice.hit - advice.stay) < CLOSE_CALL:
        move = _("{move}, but only just", move=move)
    busting = sum(n for n, busts in zip(advice.unseen, advice.busts, strict=True) if busts)
    if advice.best == HIT:
        why = _WHY_HIT[busting > 0, total <= COMPUTER_STOPS_AT]
        return why(move=move, total=total, safe=unseen - busting, unseen=unseen)
    if total == LIMIT:
        why = _CANNOT_IMPROVE
    elif busting:
        why = _WOULD_BUST
    else:
        why = _WOULD_WEAKEN
    return why(move=move, total=total, busting=busting, unseen=unseen, share=advice.finishes[-1])


def choice_judged(choice: Choice) -> str:
    """Such as 'Hitting on 20 cut your chance to win from 71% to 7%.'"""
    hand = choice.hand
    total = _("soft {total}", total=hand.total) if hand.is_soft else hand.total
    if not choice.cost:
        return _WAS_RIGHT[choice.move](total=total)
    best = max(choice.advice.hit, choice.advice.stay)
    if choice.cost < CLOSE_CALL:
        return _WAS_CLOSE[choice.move](total=total)
    return _WAS_WRONG[choice.move](total=total, best=best, got=best - choice.cost)


def summary(choices: Sequence[Choice], won: bool) -> str:
    """The review's opening: how good the first two cards were, and how well they were played."""
    first = choices[0].advice
    slips = sum(1 for choice in choices if choice.cost)
    best = max(first.hit, first.stay)
    opening = _(
        "Played at their best, your first two cards win {share:.0%} of the time.", share=best
    )
    if not slips and won:
        rest = _("You played them perfectly.")
    elif not slips:
        rest = _("You played them perfectly, but the cards went against you.")
    else:
        rest = plural(
            "You made {count} mistake.",
            "You made {count} mistakes.",
            slips,
        )
        if won:
            rest += " " + _("Luck made up for it.")
    return f"{opening} {rest}"


def choices(made: Sequence[Choice]) -> tuple[str, ...]:
    """A sentence on each choice, for a screen reader."""
    return tuple(map(choice_judged, made))


def unseen(advice: Advice) -> tuple[str, ...]:
    """The chart of unseen cards for a screen reader: how many of each, and whether it is safe."""
    names = (
        _("Aces"),
        *(_("Cards worth {points}", points=rank) for rank in range(2, 10)),
        _("10s, Jacks, Queens and Kings"),
    )
    lines = []
    for name, left, busts in zip(names, advice.unseen, advice.busts, strict=True):
        if busts:
            lines.append(_("{ranks}: {left}, bust", ranks=name, left=left))
        else:
            lines.append(_("{ranks}: {left}, safe", ranks=name, left=left))
    return tuple(lines)


def finish_names() -> tuple[str, ...]:
    """The ways that the computer can finish: 17 to 21, and a bust."""
    return *map(str, range(COMPUTER_STOPS_AT, LIMIT + 1)), _("Bust")


def finishes(advice: Advice) -> tuple[str, ...]:
    """The chance of each way that the computer can finish, for a screen reader."""
    ends = zip(finish_names(), advice.finishes, strict=True)
    return tuple(NAMED_VALUE(name=name, value=PERCENT(share=chance)) for name, chance in ends)
