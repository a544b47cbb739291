"""Blackjack's coach, its chart and its practice, in words."""

from dataclasses import replace

from cardgui.model.core.cards import ACE
from cardgui.model.games.blackjack.house import DOUBLE, INSURE, NO_INSURANCE, SPLIT, SURRENDER
from cardgui.model.games.blackjack.odds import Advice, Position, chance_of_a_ten
from cardgui.model.games.blackjack.situations import HARD, PAIR, ROWS, SOFT, Situation
from cardgui.model.games.twenty_one.computer_odds import total
from cardgui.model.games.twenty_one.hands import HIT, STAY
from cardgui.words import common
from cardgui.words.games.blackjack.play import MOVES, WORDS, signed
from cardgui.words.phrases import _, phrase, phrase_for

CLOSE_CALL = 0.01  # of a bet

QUIZ_ME = phrase("Quiz me")
LETTERS = {
    HIT: phrase_for("HIT in the chart", "H"),
    STAY: phrase_for("STAY in the chart", "S"),
    DOUBLE: phrase_for("DOUBLE in the chart", "D"),
    SPLIT: phrase_for("SPLIT in the chart", "P"),
    SURRENDER: phrase_for("SURRENDER in the chart", "R"),
}
QUIZ = phrase("Quiz")
BETTER = phrase("{move} was better")
RIGHT = phrase("Well done. {move} was the best move.")
WILL_ADVISE = phrase("Once you have a hand, I will tell you the best move and why.")
WILL_QUIZ = phrase("Play as you think best. Then I will tell you whether it was right.")
AVERAGE_GAIN = phrase("Average win or loss on a bet of {bet}")
UNSEEN = phrase("Cards left in the shoe")

CHART = phrase("Strategy chart")
PRACTISE = phrase("Practise my mistakes")
NO_MISTAKES = phrase("The hands that you get wrong will be marked here, to practise.")
MARKS = phrase("A ring marks a hand that you have got wrong.")
WORKING_OUT = phrase("The coach is working out the best moves…")
DEALER_SHOWS = phrase("The dealer's card is along the top.")
FAMILIES = {
    HARD: phrase("Without an Ace as 11"),
    SOFT: phrase("With an Ace as 11"),
    PAIR: phrase("Pairs"),
}
DRILL = replace(WORDS, title=PRACTISE)

_WHY = {
    HIT: phrase(
        "A card would bust you {next_busts:.0%} of the time, but staying loses more often."
    ),
    STAY: phrase(
        "A card would bust you {next_busts:.0%} of the time. The dealer busts "
        "{dealer_busts:.0%} of the time."
    ),
    DOUBLE: phrase(
        "With one more card you will probably win. The dealer busts {dealer_busts:.0%} of the time."
    ),
    SPLIT: phrase("Two hands that each start with this card are worth more than one {total}."),
    SURRENDER: phrase("Playing on would lose more than half your bet, on average."),
    INSURE: phrase("Insurance pays if over a third of the cards count 10, and {tens:.1%} do."),
    NO_INSURANCE: phrase(
        "Insurance pays if over a third of the cards count 10, but only {tens:.1%} do."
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
    return {move: (MOVES[move](), signed(bet * advice.gains[move], 1)) for move in moves}


def card_name(points: int) -> str:
    """How the chart writes a card: 'A', or its points."""
    return "A" if points == ACE else str(points)


def row_name(family: str, row: int) -> str:
    """The heading of a row of the chart, such as '12', '≤8' or '8,8'."""
    if family == PAIR:
        return f"{card_name(row)},{card_name(row)}"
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
        parts.append(
            _("You got it wrong against {cards}.", cards=common.listed(map(card_name, missed)))
        )
    return common.NAMED_VALUE(name=row_name(family, row), value=" ".join(parts))
