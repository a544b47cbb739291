"""The coach's advice and review in words."""

from collections.abc import Sequence

from cardgui.model.games.twenty_one.hands import COMPUTER_STOPS_AT, HIT, LIMIT, Hand
from cardgui.model.games.twenty_one.odds import Advice, Choice
from cardgui.words.common import NAMED_VALUE, PERCENT
from cardgui.words.games.twenty_one.play import MOVES
from cardgui.words.phrases import _, phrase, plural

CLOSE_CALL = 0.02
LEAST_POINTS_SHOWN = 0.05

COACH = phrase("Coach")
ADVICE = phrase("Coach: {advice}")
REVIEW = phrase("Review")
COUNTING = phrase("Counting the cards…")
REVIEW_FOLLOWS = phrase("The review follows the last card.")
HIT_WINS = phrase("HIT wins")
STAY_WINS = phrase("STAY wins")
NEXT_BUSTS = phrase("Next card busts")
BEST = phrase("{chance} (best)")
YOUR_CHOICES = phrase("Your choices")
UNSEEN = phrase("Unseen cards")
UNSEEN_CHART = phrase("Filled: unseen cards that are safe")
FINISHES = phrase("Where the computer finishes")
FINISHES_CHART = phrase("Filled: computer totals that you beat")
FIGURES = phrase("HIT wins {hit:.1%}, STAY wins {stay:.1%}, the next card busts {bust:.1%}.")
ODDS = phrase("HIT wins {hit:.1%}, STAY wins {stay:.1%}")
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
    "{move}: {busting} of {unseen} cards bust you, and the computer busts {share:.1%} of the time."
)


def reason(advice: Advice, hand: Hand) -> str:
    """A sentence that names the best move on this hand, and says why it is best."""
    move = MOVES[advice.best]()
    total = hand.total
    unseen = sum(advice.unseen)
    if abs(advice.hit - advice.stay) < CLOSE_CALL:
        move = _("{move}, narrowly", move=move)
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


def choice_made(choice: Choice) -> str:
    """Such as 'HIT on 16'."""
    return _("{move} on {total}", move=MOVES[choice.move](), total=choice.hand.total)


def choice_judged(choice: Choice) -> str:
    """Says that a choice was the best, or how much of the chance to win it gave up."""
    points = 100 * choice.cost
    if points >= LEAST_POINTS_SHOWN:
        return _("cost {points:.1f} points", points=points)
    return _("cost under 0.1 points") if points else _("best move")


def summary(choices: Sequence[Choice], won: bool) -> str:
    """The review's opening: how good the first two cards were, and how well they were played."""
    first = choices[0].advice
    slips = sum(1 for choice in choices if choice.cost)
    best = max(first.hit, first.stay)
    opening = _("Your first two cards win {share:.1%} with best play.", share=best)
    if not slips and won:
        rest = _("You played them perfectly.")
    elif not slips:
        rest = _("You played them perfectly, but the cards went against you.")
    else:
        rest = plural(
            "{count} choice was not the best, and lowered your chance.",
            "{count} choices were not the best, and lowered your chance.",
            slips,
        )
        if won:
            rest += " " + _("Luck made up for it.")
    return f"{opening} {rest}"


def choices(made: Sequence[Choice]) -> tuple[str, ...]:
    """A sentence on each choice, for a screen reader."""
    return tuple(_("{made}: {judged}.", made=choice_made(c), judged=choice_judged(c)) for c in made)


def unseen(advice: Advice) -> tuple[str, ...]:
    """The chart of unseen cards for a screen reader: how many of each, and whether it is safe."""
    names = (
        _("Aces"),
        *(_("Cards worth {points}", points=rank) for rank in range(2, 10)),
        _("10s and courts"),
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
