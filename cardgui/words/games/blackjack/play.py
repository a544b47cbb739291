"""Blackjack at the table."""

from collections.abc import Iterator, Sequence

from cardgui.model.core.game import DRAW, LOSS, WIN, Facts
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.bets import Bet, Verdict
from cardgui.model.games.blackjack.house import (
    BETS,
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
from cardgui.model.games.twenty_one.hands import HIT, LIMIT, STAY, Hand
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
    LEAVE: phrase("Leave the table"),
}
KEYS = {SPLIT: "P", DOUBLE: "D", HIT: "H", STAY: "S", SURRENDER: "R"}
DEAL = phrase("DEAL")
ADD_TO_BET = phrase("add to the bet")
CLEAR_BET = phrase("Take the chips back")
ADD_OR_DEAL = phrase("Click more chips to raise your bet, or the circle to take them back.")
NEXT_BET = phrase("Next bet")
GOAL = phrase("Find the best moves to earn a medal.")
SEE_REVIEW = phrase("See how you did")
SHOE = phrase("The shoe")
YOUR_BET = phrase("Your bet")
BET_IS = phrase("Bet {stake}")
RAISE_TO = phrase("Raise to {stake}")
DEALER = phrase("Dealer")
DEALERS_HAND = phrase("The dealer's hand")
HAND = phrase("Hand {number}")
HAND_IN_PLAY = phrase("Hand {number}, in play")
ROUND = phrase("Round {round} of {rounds}")
PUSH = phrase("Tie")
BEST_FINISH = phrase("Your best: {chips:,}")

HOUSE_RULES = phrase("House rules")
PAYS_3_TO_2 = phrase("Blackjack pays 3 to 2")
CHANGE_RULES = phrase("Click to change the rules")
ABOUT_RULES = phrase(
    "A soft 17 has an Ace that counts 11. To surrender is to give up a hand for half your bet."
)
FROM_NEXT_GAME = phrase("Changes start with your next game.")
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
    Verdict.BLACKJACK: phrase("You win {chips}."),
    Verdict.HIGHER: phrase("Your {yours} beats the dealer's {theirs}."),
    Verdict.DEALER_BUST: phrase("The dealer busts with {theirs}."),
    Verdict.PUSH: phrase("You both have {yours}, so your bet comes back."),
    Verdict.BOTH_BLACKJACK: phrase("You both have blackjack, so your bet comes back."),
    Verdict.SURRENDERED: phrase("Half your bet comes back."),
    Verdict.LOWER: phrase("The dealer's {theirs} beats your {yours}."),
    Verdict.BUST: phrase("Your {yours} is over 21."),
    Verdict.DEALER_BLACKJACK: phrase("The dealer has blackjack."),
}
_CONFIRMATIONS = {
    DOUBLE: phrase("You double your bet."),
    SPLIT: phrase("You split the pair."),
    INSURE: phrase("You take insurance."),
}
_ENDINGS = {
    WIN: phrase("You are {chips:,} up!"),
    LOSS: phrase("You are {chips:,} down"),
    DRAW: phrase("You broke even"),
}
HELP = (
    Rule(
        "AS KH",
        phrase("Beat the dealer"),
        phrase(
            "Get closer to 21 than the dealer, without going over. "
            "21 in two cards is a blackjack, and wins 15 for every 10 that you bet."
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
        phrase("Surrender or insure"),
        phrase(
            "SURRENDER gives up the hand for half your bet. "
            "Insurance is a side bet that the dealer has blackjack, and pays 2 to 1."
        ),
    ),
)


def signed(amount: float, places: int = 0) -> str:
    """An amount with its sign, such as '+15' or '−2.5', to so many decimal places."""
    return "0" if not amount else formatted("{:+,.{}f}", amount, places)


def chips(count: int) -> str:
    """Such as '500 chips'."""
    return plural("{count:,} chip", "{count:,} chips", count)


def cards_left(view: BlackjackView) -> str:
    """How many cards are in the shoe, and whether it is about to be shuffled."""
    cards = plural("{count} card", "{count} cards", len(view.shoe))
    return _("{cards}, to be shuffled next", cards=cards) if view.is_due_a_shuffle else cards


def house_rules(house: HouseRules) -> tuple[str, ...]:
    """The rules that are printed on the felt: how the dealer plays, the decks, and the limits."""
    return (
        _("Dealer hits a soft 17") if house.hits_soft_17 else _("Dealer stays on 17"),
        plural("{count} deck", "{count} decks", house.decks),
        _("Bets from {least} to {most}", least=BETS[0], most=BETS[-1]),
    )


def why_no_more(view: BlackjackView) -> str:
    """Why some chips cannot be added to the bet."""
    if view.chips < BETS[-1]:
        return _("You cannot bet more than the {chips} that you have.", chips=view.chips)
    return _("The most that you can bet is {most}.", most=BETS[-1])


def ending(end: Step[BlackjackView]) -> tuple[str, str]:
    """The headline of a finished game, and the chips that the player leaves with."""
    assert end.result
    left_with = end.view.chips
    headline = _ENDINGS[end.result](chips=abs(left_with - STARTING_CHIPS))
    return headline, plural(
        "You leave with {count:,} chip.", "You leave with {count:,} chips.", left_with
    )


def total_of(hand: Hand) -> str:
    """Such as '16', or 'soft 17' while an Ace counts 11. A lone Ace is 11, and 21 is 21."""
    if hand.is_soft and len(hand.cards) > 1 and hand.total < LIMIT:
        return _("soft {total}", total=hand.total)
    return str(hand.total)


def coming_round(view: BlackjackView) -> str:
    """The round that is being played or, between rounds, the one that is being bet on."""
    number = view.round + 1 if view.awaits_bet else max(view.round, 1)
    return ROUND(round=number, rounds=view.house.rounds)


def hand_name(view: BlackjackView, name: str) -> str:
    """A round's cards lie there until the next bet, and must not be taken for the new ones."""
    return _("{hand}, in the round before", hand=name) if view.awaits_bet else name


def stake_or_gain(bet: Bet) -> str:
    """What is bet on a hand or, once it is judged, what it won or lost."""
    if not bet.verdict:
        return BET_IS(stake=bet.stake)
    return signed(bet.gain) if bet.gain else PUSH()


def verdict(view: BlackjackView) -> tuple[str, str]:
    """The headline and the reason, for a round that has been judged."""
    reasons = [
        _REASONS[bet.verdict](yours=bet.hand.total, theirs=view.dealer.total, chips=bet.gain)
        for bet in view.hands
        if bet.verdict
    ]
    if view.insurance_gain > 0:
        reasons.append(_("Insurance pays {chips}.", chips=view.insurance_gain))
    elif view.insurance_gain < 0:
        reasons.append(_("Insurance cost {chips}.", chips=-view.insurance_gain))
    if view.is_natural:
        headline = _("Blackjack!")
    elif view.gain > 0:
        headline = _("You win {chips}", chips=view.gain)
    elif view.gain < 0:
        headline = _("You lose {chips}", chips=-view.gain)
    elif any(bet.gain for bet in view.hands):
        headline = _("You break even")
    else:
        headline = _("A tie")
    return headline, " ".join(dict.fromkeys(reasons))


def _prompt(step: Step[BlackjackView]) -> str:
    """The totals and the buttons are on show, so this says only what they do not."""
    view = step.view
    if view.awaits_bet and view.round == 1:
        return _("Your last bet is in the circle. Click your chips to make a different one.")
    if view.awaits_bet and view.round == 0:
        return _("The smallest bet is in the circle. Click your chips to make a different one.")
    if INSURE in view.moves:
        return _(
            "The dealer may have blackjack. Insurance costs {cost}, and pays 2 to 1 if so.",
            cost=view.bet // 2,
        )
    if step.event.kind is PlayKind.PEEKED:
        return _("The dealer does not have blackjack.")
    return ""


def spoken_prompt(step: Step[BlackjackView]) -> str:
    """The prompt for a screen reader, with the chips or the moves that others can see."""
    view = step.view
    if view.awaits_bet:
        have = plural("You have {count} chip.", "You have {count} chips.", view.chips)
        coming = common.sentence(coming_round(view))
        return " ".join([have, coming, _hint(step)])
    if step.result:
        return ""
    if not view.moves:
        return _hint(step)
    if view.hand is None or INSURE in view.moves:
        return f"{_prompt(step)} {_hint(step)}"
    yours = total_of(view.hand)
    card = common.name(view.dealer.faces[0])
    keys = [_("{key} to {move}", key=KEYS[move], move=MOVES[move]()) for move in view.moves]
    moves = common.sentence(", ".join(keys))
    if view.playing is not None and len(view.hands) > 1:
        number = view.playing + 1
        have = _("Hand {n}: {yours} against the {card}.", n=number, yours=yours, card=card)
    else:
        have = _("You have {yours} against the {card}.", yours=yours, card=card)
    return f"{have} {moves}"


def _hint(step: Step[BlackjackView]) -> str:
    if step.view.awaits_bet:
        return _("Press 1 to 4 for chips, and Enter to deal.")
    if not step.view.moves:
        return _("Press Enter to go on.")
    if INSURE in step.view.moves:
        return _("Press I to insure, or N not to.")
    return _("Press H to HIT, or S to STAY.")


def confirmation(view: BlackjackView, move: str) -> str:
    """What is said of a move that turns up no card of its own."""
    if move == STAY and view.hand:
        return _("You stay on {total}.", total=view.hand.total)
    return _CONFIRMATIONS[move]() if move in _CONFIRMATIONS else ""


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
        yield " ".join(map(common.sentence, ending(step)))


def _best_finish(facts: FactCounts) -> int | None:
    """The most chips that any finished game ended on, or None if there has been none."""
    return max((chips for chips in facts["chips"] if isinstance(chips, int)), default=None)


def _figures(facts: FactCounts) -> list[Figure]:
    best = _best_finish(facts)
    finish = Figure(_("Best finish"), common.NOTHING if best is None else common.number(best))
    return [finish, twenty_one.choice_figures(facts)[-1]]


def _headline(facts: Facts) -> str:
    count = facts.get("chips")
    return chips(count) if isinstance(count, int) else ""


def _accuracies(games: Sequence[Facts]) -> list[float]:
    shares = []
    for facts in games:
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
    confirmation=confirmation,
    dialogue=DIALOGUE,
    move_name=lambda move: MOVES[move]() if move in MOVES else BET_IS(stake=move.split()[1]),
    figures=_figures,
    headline=_headline,
    chart=Chart(phrase("Best moves, game by game"), _accuracies),
)
