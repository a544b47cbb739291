"""The review of a game of Blackjack in words: its medal, its sums and its mistakes."""

from cardgui.model.core.cards import ACE
from cardgui.model.games.blackjack.house import DOUBLE, INSURE, NO_INSURANCE, SPLIT, SURRENDER
from cardgui.model.games.blackjack.odds import Position
from cardgui.model.games.blackjack.review import MEDAL_SHARES, Medal, Review, Slip
from cardgui.model.games.blackjack.situations import PAIR, SOFT, Situation
from cardgui.model.games.twenty_one.computer_odds import total
from cardgui.model.games.twenty_one.hands import HIT, STAY
from cardgui.words.common import NAMED_VALUE
from cardgui.words.games.blackjack.play import signed
from cardgui.words.phrases import _, phrase, phrase_for, plural

COURSE = phrase("Your chips after each round")
RESULT = phrase("Result")
MISTAKES = phrase("Your mistakes")
NEXT_PAGE = phrase("More ({page} of {pages})")
WATCH = phrase_for("see a mistake again", "Replay")
WATCH_ROUND = phrase("Replay round {round}")
NO_SLIPS = phrase("You made no mistakes.")
WORKING = phrase("The coach is looking over your game…")

MEDALS = {
    Medal.GOLD: phrase("Gold medal"),
    Medal.SILVER: phrase("Silver medal"),
    Medal.BRONZE: phrase("Bronze medal"),
}
NEEDS = {
    Medal.GOLD: phrase("Gold needs {share:.0%}."),
    Medal.SILVER: phrase("Silver needs {share:.0%}."),
    Medal.BRONZE: phrase("Bronze needs {share:.0%}."),
}
_MADE = {
    HIT: phrase("You hit on {hand} against {card}."),
    STAY: phrase("You stayed on {hand} against {card}."),
    DOUBLE: phrase("You doubled on {hand} against {card}."),
    SPLIT: phrase("You split {hand} against {card}."),
    SURRENDER: phrase("You surrendered {hand} against {card}."),
    INSURE: phrase("You took insurance."),
    NO_INSURANCE: phrase("You turned insurance down."),
}
# Each of these begins a sentence.
_DOING = {
    HIT: phrase("Hitting"),
    STAY: phrase("Staying"),
    DOUBLE: phrase("Doubling"),
    SPLIT: phrase("Splitting"),
    SURRENDER: phrase("Surrendering"),
    INSURE: phrase("Taking it"),
    NO_INSURANCE: phrase("Turning it down"),
}


def medal_name(review: Review) -> str:
    """Such as 'Silver medal'."""
    return MEDALS[review.medal]() if review.medal else _("No medal this time")


def accuracy(review: Review) -> str:
    """How many of the player's moves were the best."""
    if not review.choices:
        return _("You had no choices to make.")
    return plural(
        "You found the best move {best} out of {count} time ({share:.0%}).",
        "You found the best move {best} out of {count} times ({share:.0%}).",
        review.choices,
        best=review.choices - len(review.slips),
        share=review.best_share,
    )


def next_medal(review: Review, rounds: int) -> str:
    """What it would take to do better, unless the medal is gold."""
    if not review.is_complete:
        return plural(
            "Play {count} round to earn a medal.",
            "Play all {count} rounds to earn a medal.",
            rounds,
        )
    for medal, share in reversed(MEDAL_SHARES.items()):
        if review.best_share < share:
            return NEEDS[medal](share=share)
    return ""


def sums(review: Review) -> list[tuple[str, str]]:
    """The name and amount of three lines, in whole chips: the first two add up to the third."""
    cost = round(review.cost)
    return [
        (_("What your mistakes cost"), signed(-cost)),
        (_("What luck brought"), signed(review.result + cost)),
        (RESULT(), signed(review.result)),
    ]


def sums_read(review: Review) -> tuple[str, ...]:
    """Those three lines, for a screen reader."""
    return tuple(NAMED_VALUE(name=name, value=amount) for name, amount in sums(review))


def slip_made(slip: Slip) -> str:
    """Such as 'You stayed on 9 against a 3.'"""
    position = slip.choice.position
    return _MADE[slip.choice.move](hand=_hand(position), card=_dealers_card(position.up_card))


def slip_mended(slip: Slip) -> str:
    """Such as 'Doubling wins 20 chips more on average.'"""
    doing = _DOING[slip.advice.best]()
    if not round(slip.cost):
        return _("{doing} is a little better.", doing=doing)
    chips = round(slip.cost)
    if slip.advice.gains[slip.advice.best] < 0:
        return plural(
            "{doing} loses {count} chip less on average.",
            "{doing} loses {count} chips less on average.",
            chips,
            doing=doing,
        )
    return plural(
        "{doing} wins {count} chip more on average.",
        "{doing} wins {count} chips more on average.",
        chips,
        doing=doing,
    )


def slip_told(slip: Slip) -> str:
    """What the player did, and what would have been better."""
    return f"{slip_made(slip)} {slip_mended(slip)}"


def _hand(position: Position) -> str:
    if INSURE in position.moves:
        return ""
    situation = Situation.of(position)
    if situation.family == PAIR and situation.row == ACE:
        return _("a pair of Aces")
    if situation.family == PAIR:
        return _("a pair of {rank}s", rank=situation.row)
    if situation.family == SOFT:
        return _("soft {total}", total=total(position.hand))
    return str(total(position.hand))


def _dealers_card(points: int) -> str:
    if points == ACE:
        return phrase_for("against …", "an Ace")()
    if points == 8:
        return phrase_for("against …", "an 8")()
    return phrase_for("against …", "a {rank}")(rank=points)
