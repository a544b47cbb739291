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
    move = MOVES[advice.best]()
    total = hand.total
    unseen = sum(advice.unseen)
    if abs(advice.hit - advice.stay) < CLOSE_CALL:
        move = _("{move}, narrowly", move=move)
    busting = sum(n for n, busts in zip(advice.unseen, advice.busts, strict=True) if busts)
    if advice.best == HIT:
        why = _WHY_HIT[busting > 0, total <= COMPUTER_STOPS_AT]
        return why(move=move, total=total, safe=unseen - busting, unseen=unseen)
    why = _CANNOT_IMPROVE if total == LIMIT else _WOULD_BUST if busting else _WOULD_WEAKEN
    return why(move=move, total=total, busting=busting, unseen=unseen, share=advice.finishes[-1])


def choice_made(choice: Choice) -> str:
    return _("{move} on {total}", move=MOVES[choice.move](), total=choice.hand.total)


def choice_judged(choice: Choice) -> str:
    points = 100 * choice.cost
    if points >= LEAST_POINTS_SHOWN:
        return _("cost {points:.1f} points", points=points)
    return _("cost under 0.1 points") if points else _("best move")


def summary(choices: Sequence[Choice], won: bool) -> str:
    first = choices[0].advice
    slips = sum(1 for choice in choices if choice.cost)
    best = max(first.hit, first.stay)
    opening = _("Your first two cards win {share:.1%} with best play.", share=best)
    if not slips:
        rest = (
            _("You played them perfectly.")
            if won
            else _("You played them perfectly, but the cards went against you.")
        )
    else:
        rest = plural(
            "{count} choice was not the best, and lowered your chance.",
            "{count} choices were not the best, and lowered your chance.",
            slips,
        )
        rest += " " + _("Luck made up for it.") if won else ""
    return f"{opening} {rest}"


def choices(made: Sequence[Choice]) -> tuple[str, ...]:
    return tuple(_("{made}: {judged}.", made=choice_made(c), judged=choice_judged(c)) for c in made)


def unseen(advice: Advice) -> tuple[str, ...]:
    names = (
        _("Aces"),
        *(_("Cards worth {points}", points=rank) for rank in range(2, 10)),
        _("10s and courts"),
    )
    bust = phrase("{ranks}: {left}, bust")
    safe = phrase("{ranks}: {left}, safe")
    ranks = zip(names, advice.unseen, advice.busts, strict=True)
    return tuple((bust if busts else safe)(ranks=name, left=left) for name, left, busts in ranks)


def finish_names() -> tuple[str, ...]:
    return *map(str, range(COMPUTER_STOPS_AT, LIMIT + 1)), _("Bust")


def finishes(advice: Advice) -> tuple[str, ...]:
    ends = zip(finish_names(), advice.finishes, strict=True)
    return tuple(NAMED_VALUE(name=name, value=PERCENT(share=chance)) for name, chance in ends)
