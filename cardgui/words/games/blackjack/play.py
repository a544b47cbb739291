"""Blackjack at the table."""

from collections.abc import Iterator, Sequence

from cardgui.model.core.game import DRAW, LOSS, WIN, Facts
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.bets import Bet, Verdict
from cardgui.model.games.blackjack.house import (
    DOUBLE,
    INSURE,
    LEAVE,
    NO_INSURANCE,
    SPLIT,
    STARTING_CHIPS,
    SURRENDER,
    HouseRules,
)
from cardgui.model.games.blackjack.rules import BlackjackView, PlayKind
from cardgui.model.games.twenty_one.hands import Hand
from cardgui.words import common
from cardgui.words.game import Chart, FactCounts, Figure, GameWords
from cardgui.words.games.blackjack.listing import GAME
from cardgui.words.games.blackjack.terminal import DIALOGUE
from cardgui.words.games.twenty_one import play as twenty_one
from cardgui.words.listing import Rule
from cardgui.words.phrases import _, formatted, phrase, plural

MOVES = twenty_one.MOVES | {
    DOUBLE: phrase("DOUBLE"),
    SPLIT: phrase("SPLIT"),
    SURRENDER: phrase("SURRENDER"),
    INSURE: phrase("INSURE"),
    NO_INSURANCE: phrase("NO INSURANCE"),
    LEAVE: phrase("Leave"),
}
DEAL = phrase("DEAL {stake}")
DEAL_DETAIL = phrase("bet this and deal")
ADD_TO_BET = phrase("add to the bet")
CLEAR_BET = phrase("Clear")
YOUR_BET = phrase("Your bet")
BET_IS = phrase("Bet {stake}")
DEALER = phrase("Dealer")
DEALERS_HAND = phrase("The dealer's hand")
HAND = phrase("Hand {number}")
HAND_IN_PLAY = phrase("Hand {number}, in play")
HOLE_CARD = phrase("One card face down")
CHIPS = phrase("Chips")
ROUND = phrase("Round {round} of {rounds}")
SHUFFLE_NEXT = phrase("Shuffle next")
PUSH = phrase("Push")
BEST_FINISH = phrase("{game} best {chips:,}")

HOUSE_RULES = phrase("House rules")
HOUSE_OPTIONS = {
    "decks": phrase("Decks"),
    "hits_soft_17": phrase("On a soft 17"),
    "surrender": phrase("Surrender"),
    "rounds": phrase("Rounds"),
}
HOUSE_CHOICES = {
    ("hits_soft_17", False): phrase("Dealer stays"),
    ("hits_soft_17", True): phrase("Dealer hits"),
    ("surrender", True): phrase("Allowed"),
    ("surrender", False): phrase("Not allowed"),
}

_REASONS = {
    Verdict.BLACKJACK: phrase("Blackjack pays 3 to 2."),
    Verdict.HIGHER: phrase("Your {yours} beats {theirs}."),
    Verdict.DEALER_BUST: phrase("The dealer busts with {theirs}."),
    Verdict.PUSH: phrase("Both have {yours}: the bet comes back."),
    Verdict.BOTH_BLACKJACK: phrase("Both have blackjack: the bet comes back."),
    Verdict.SURRENDERED: phrase("Half the bet comes back."),
    Verdict.LOWER: phrase("Your {yours} loses to {theirs}."),
    Verdict.BUST: phrase("Your {yours} is bust."),
    Verdict.DEALER_BLACKJACK: phrase("The dealer has blackjack."),
}
_ENDINGS = {
    WIN: phrase("You finish {chips:,} up. Play again?"),
    LOSS: phrase("You finish {chips:,} down. Play again?"),
    DRAW: phrase("You finish even. Play again?"),
}
HELP = (
    Rule(
        "AS KH",
        phrase("Beat the dealer"),
        phrase(
            "Bet, and come closer to 21 without passing it. The dealer draws to 17. "
            "A 21 in two cards pays 3 to 2."
        ),
    ),
    Rule(
        "8D 8C",
        phrase("Double or split"),
        phrase(
            "For a second bet, DOUBLE takes exactly one more card, "
            "and SPLIT plays a pair as two hands."
        ),
    ),
    Rule(
        "? AD",
        phrase("Cut a loss"),
        phrase(
            "SURRENDER gives up half the bet. Against an Ace, insurance costs half the bet, "
            "and pays 2 to 1 on a blackjack."
        ),
    ),
)


def signed(amount: float, places: int = 0) -> str:
    """An amount with its sign, such as '+15' or '−2.5', to so many decimal places."""
    return "0" if not amount else formatted("{:+,.{}f}", amount, places)


def cards_left(count: int) -> str:
    """How many cards are in the shoe, such as '78 cards'."""
    return plural("{count} card", "{count} cards", count)


def house_rules(house: HouseRules) -> tuple[str, ...]:
    """The rules that are printed on the cloth, with the number of decks first."""
    return (
        plural("{count} deck", "{count} decks", house.decks),
        _("Dealer hits soft 17") if house.hits_soft_17 else _("Dealer stays on 17"),
        _("Blackjack pays 3 to 2"),
    )


def total_of(hand: Hand) -> str:
    """Such as '16', or 'soft 17' while an Ace counts 11."""
    return _("soft {total}", total=hand.total) if hand.is_soft else str(hand.total)


def stake_or_gain(bet: Bet) -> str:
    """What is bet on a hand or, once it is judged, what it won or lost."""
    if not bet.verdict:
        return BET_IS(stake=bet.stake)
    return signed(bet.gain) if bet.gain else PUSH()


def verdict(view: BlackjackView) -> tuple[str, str]:
    """The headline and the reason, for a round that has been judged."""
    reasons = [
        _REASONS[bet.verdict](yours=bet.hand.total, theirs=view.dealer.total)
        for bet in view.hands
        if bet.verdict
    ]
    if view.insurance_gain > 0:
        reasons.append(_("Insurance pays {chips}.", chips=view.insurance_gain))
    elif view.insurance_gain < 0:
        reasons.append(_("Insurance cost {chips}.", chips=-view.insurance_gain))
    if view.gain > 0:
        headline = _("You win {chips}", chips=view.gain)
    elif view.gain < 0:
        headline = _("You lose {chips}", chips=-view.gain)
    else:
        headline = _("Even")
    return headline, " ".join(dict.fromkeys(reasons))


def _prompt(step: Step[BlackjackView]) -> str:
    view = step.view
    if step.result:
        return _ENDINGS[step.result](chips=abs(view.chips - STARTING_CHIPS))
    if view.awaits_bet and view.round:
        return _("Deal the same bet again, or choose chips.")
    if view.awaits_bet:
        return _("Choose chips for your bet, and deal.")
    if INSURE in view.moves:
        return _("The dealer shows an Ace. Insure for {cost}?", cost=view.bet // 2)
    if view.hand and view.moves:
        values = {"yours": total_of(view.hand), "card": common.name(view.dealer.faces[0])}
        if view.playing is not None and len(view.hands) > 1:
            return _("Hand {n}: {yours} against the {card}.", n=view.playing + 1, **values)
        return _("You have {yours} against the {card}. Your move.", **values)
    if step.event.kind is PlayKind.PEEKED:
        return _("The dealer has no blackjack.")
    if view.is_judged:
        return ""
    return _("The dealer's turn…") if len(view.dealer.cards) > 1 else common.DEALING()


def spoken_prompt(step: Step[BlackjackView]) -> str:
    """The prompt for a screen reader, with the chips or the moves that others can see."""
    view = step.view
    if view.awaits_bet:
        chips = plural("You have {count} chip.", "You have {count} chips.", view.chips)
        coming = common.sentence(ROUND(round=view.round + 1, rounds=view.house.rounds))
        return " ".join([chips, coming, _prompt(step)])
    moves = common.sentence(", ".join(MOVES[move]() for move in view.moves))
    return f"{_prompt(step)} {moves}" if view.hand and view.moves else _prompt(step)


def _hint(step: Step[BlackjackView]) -> str:
    if step.view.awaits_bet:
        return _("Press 1 to 4 for chips, and Enter to deal.")
    if INSURE in step.view.moves:
        return _("Press I to insure, or N not to.")
    return _("Press the key that is shown on a move.")


def _news(step: Step[BlackjackView]) -> Iterator[str]:
    view = step.view
    kind = step.event.kind
    card = step.event.card
    if kind is PlayKind.PLAYER_DRAWS and card:
        draw = _("You draw the {card}.", card=common.name(card.known))
        hand = view.hands[step.event.place - 1].hand
        yield " ".join([draw, _("Total {total}.", total=total_of(hand))])
    elif kind in (PlayKind.DEALER_DRAWS, PlayKind.HOLE_TURNED) and card:
        values = {"card": common.name(card.known), "total": view.dealer.total}
        yield _("The dealer shows the {card}. Total {total}.", **values)
    elif kind is PlayKind.PEEKED:
        yield _prompt(step)
    elif kind is PlayKind.JUDGED:
        yield " ".join(map(common.sentence, verdict(view)))
    elif step.result:
        yield common.sentence(leaving(view.chips))


def leaving(chips: int) -> str:
    """Says how many chips the player leaves with."""
    return _("You leave with {chips:,}", chips=chips)


def best_finish(facts: FactCounts) -> int | None:
    """The most chips that any finished game ended on, or None if there has been none."""
    return max((chips for chips in facts["chips"] if isinstance(chips, int)), default=None)


def _figures(facts: FactCounts) -> list[Figure]:
    best = best_finish(facts)
    finish = Figure(_("Best finish"), common.NOTHING if best is None else common.number(best))
    return [finish, twenty_one.choice_figures(facts)[-1]]


def _headline(facts: Facts) -> str:
    chips = facts.get("chips")
    return plural("{count:,} chip", "{count:,} chips", chips) if isinstance(chips, int) else ""


def _accuracies(sittings: Sequence[Facts]) -> list[float]:
    shares = []
    for facts in sittings:
        best = facts.get("best_choices")
        made = facts.get("choices")
        if isinstance(best, int) and isinstance(made, int) and made > 0 and 0 <= best <= made:
            shares.append(best / made)
    return shares


WORDS = GameWords(
    title=GAME.title,
    short_title=GAME.title,
    help=HELP,
    decks={"blackjack": phrase("A split, insurance, a blackjack and a surrender")},
    prompt=_prompt,
    spoken_prompt=spoken_prompt,
    hint=_hint,
    news=_news,
    dialogue=DIALOGUE,
    move_name=lambda move: MOVES[move]() if move in MOVES else BET_IS(stake=move.split()[1]),
    figures=_figures,
    headline=_headline,
    chart=Chart(phrase("Best moves, sitting by sitting"), _accuracies),
)
