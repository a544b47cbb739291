"""Blackjack's coach, its review, its chart and its practice, in words."""

from dataclasses import replace

from cardgui.model.core.cards import ACE
from cardgui.model.games.blackjack.house import DOUBLE, INSURE, NO_INSURANCE, SPLIT, SURRENDER
from cardgui.model.games.blackjack.odds import Advice, Position, chance_of_a_ten
from cardgui.model.games.blackjack.review import Review, Slip
from cardgui.model.games.blackjack.situations import HARD, PAIR, ROWS, SOFT, Situation
from cardgui.model.games.twenty_one.computer_odds import total
from cardgui.model.games.twenty_one.hands import HIT, STAY
from cardgui.words import common
from cardgui.words.games.blackjack.play import MOVES, WORDS, signed
from cardgui.words.phrases import _, phrase, phrase_for, plural

CLOSE_CALL = 0.01  # of a bet

MODES = {
    "off": phrase("Coach: off"),
    "shown": phrase("Coach: on"),
    "quiz": phrase("Coach: quiz"),
}
LETTERS = {
    HIT: phrase_for("HIT in the chart", "H"),
    STAY: phrase_for("STAY in the chart", "S"),
    DOUBLE: phrase_for("DOUBLE in the chart", "D"),
    SPLIT: phrase_for("SPLIT in the chart", "P"),
    SURRENDER: phrase_for("SURRENDER in the chart", "R"),
}
QUIZ = phrase("Quiz")
BETTER = phrase("{move} was better")
RIGHT = phrase("Right: {move} was best.")
WILL_ADVISE = phrase("When you have a hand, I will value each move by the cards left in the shoe.")
WILL_QUIZ = phrase("Play as you think best. I will speak only after a weaker move.")
AVERAGE_GAIN = phrase("Average gain on a bet of {bet}")
UNSEEN = phrase("Unseen cards")
CHOICES_COST = phrase("Your choices")
CARDS_GAVE = phrase("Luck of the cards")
RESULT = phrase("Result")
COURSE = phrase("Chips after each round")
COSTLIEST = phrase("Costliest choices")
WATCH = phrase("Replay round {round}")
NO_SLIPS = phrase("No weaker move: the result was all luck.")
MORE_SLIPS = phrase("and {count} more")
WORKING = phrase("Working out your choices…")

CHART = phrase("Strategy chart")
PRACTISE = phrase("Practise my mistakes")
NO_MISTAKES = phrase("The hands that you get wrong will be marked here, to practise.")
MARKS = phrase("A ring marks a hand that you have got wrong.")
WORKING_OUT = phrase("The coach is working this out from a full shoe…")
DEALER_SHOWS = phrase("The dealer's card is along the top.")
FAMILIES = {HARD: phrase("Hard totals"), SOFT: phrase("Soft totals"), PAIR: phrase("Pairs")}
DRILL = replace(
    WORDS,
    title=PRACTISE,
    prompt=lambda step: common.PLAY_AGAIN() if step.result else WORDS.prompt(step),
)

_WHY = {
    HIT: phrase("A card busts you {next_busts:.0%} of the time, but staying here loses more."),
    STAY: phrase(
        "A card busts you {next_busts:.0%} of the time, and the dealer busts {dealer_busts:.0%}."
    ),
    DOUBLE: phrase(
        "One card makes you the favourite, and the dealer busts {dealer_busts:.0%} of the time."
    ),
    SPLIT: phrase("Two hands that each start with this card are worth more than one {total}."),
    SURRENDER: phrase("Every way of playing on loses more than half the bet."),
    INSURE: phrase("{tens:.1%} of the unseen cards count ten, and insurance needs one in three."),
    NO_INSURANCE: phrase(
        "Only {tens:.1%} of the unseen cards count ten, and insurance needs one in three."
    ),
}
_WHY_IF_SAFE = {
    HIT: phrase("No card can bust you, and a better total is worth trying for."),
    STAY: phrase("Another card is more likely to weaken {total} than to help it."),
}


def reason(advice: Advice, position: Position) -> str:
    """A sentence that says why the best move is best, and whether it is a close call."""
    why = _WHY[advice.best]
    if not advice.next_busts:
        why = _WHY_IF_SAFE.get(advice.best, why)
    tens = chance_of_a_ten(position.unseen)
    score = total(position.hand)
    said = why(tens=tens, total=score, **advice._asdict())
    second = sorted(map(advice.cost_of, advice.gains))[1]
    return _("{reason} It is close.", reason=said) if second < CLOSE_CALL else said


def gains(advice: Advice, bet: int) -> dict[str, tuple[str, str]]:
    """By move, the best first: its name, and what it gains in chips."""
    moves = sorted(advice.gains, key=advice.cost_of)
    return {move: (MOVES[move](), signed(bet * advice.gains[move], 2)) for move in moves}


def slip_told(slip: Slip) -> str:
    """A sentence that names a weaker move and the chips that it cost."""
    return _("{made} cost {chips:.2f} chips.", made=slip_made(slip), chips=slip.cost)


def slip_made(slip: Slip) -> str:
    """The weaker move, with the hand and the dealer's card that it was made on."""
    move = MOVES[slip.choice.move]()
    position = slip.choice.position
    if INSURE in position.moves:
        return move
    situation = Situation.of(position)
    row = situation.row if situation.family == PAIR else total(position.hand)
    hand = _hand_name(situation.family, row)
    up_card = card_name(position.up_card)
    return _("{move} on {hand} v {card}", move=move, hand=hand, card=up_card)


def slip_mended(slip: Slip) -> str:
    """The round of a weaker move, and the move that was best."""
    return _("Round {n}: {move} was best", n=slip.choice.round, move=MOVES[slip.advice.best]())


def accuracy(review: Review) -> str:
    """How many of the player's moves were the best."""
    best = review.choices - len(review.slips)
    return plural(
        "{best} of {count} move best", "{best} of {count} moves best", review.choices, best=best
    )


def sums(review: Review) -> list[tuple[str, str]]:
    """The name and amount of the review's three lines: choices, luck, and the result."""
    return [
        (CHOICES_COST(), signed(-review.cost, 1)),
        (CARDS_GAVE(), signed(review.luck, 1)),
        (RESULT(), signed(review.result)),
    ]


def card_name(points: int) -> str:
    """How the chart writes a card: 'A', or its points."""
    return "A" if points == ACE else str(points)


def _hand_name(family: str, row: int) -> str:
    if family == PAIR:
        return f"{card_name(row)},{card_name(row)}"
    return _("soft {total}", total=row) if family == SOFT else str(row)


def row_name(family: str, row: int) -> str:
    """The heading of a row of the chart, such as '12', '≤8' or '8,8'."""
    if family == PAIR:
        return _hand_name(family, row)
    if family == HARD and row == ROWS[HARD][0]:
        return f"≤{row}"
    if family == HARD and row == ROWS[HARD][-1]:
        return f"{row}+"
    return str(row)


def row_read(family: str, row: int, best: dict[Situation, str], missed: list[int]) -> str:
    """A row of the chart for a screen reader, with the dealer's cards that were `missed`."""
    against: dict[str, list[str]] = {}
    for situation, move in best.items():
        if situation.family == family and situation.row == row:
            against.setdefault(move, []).append(card_name(situation.up_card))
    parts = [
        _("{move} against {cards}.", move=MOVES[move](), cards=common.listed(cards))
        for move, cards in against.items()
    ]
    if missed:
        parts.append(_("Missed against {cards}.", cards=common.listed(map(card_name, missed))))
    return common.NAMED_VALUE(name=row_name(family, row), value=" ".join(parts))
