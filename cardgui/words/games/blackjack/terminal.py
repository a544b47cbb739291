"""Blackjack's lines in the terminal. The transcript in seeds/ pins them."""

from collections.abc import Iterator

from cardgui.model.core.steps import Kind, Step
from cardgui.model.games.blackjack.bets import Verdict
from cardgui.model.games.blackjack.house import INSURE, LEAVE, NO_INSURANCE, ROUNDS, HouseRules
from cardgui.model.games.blackjack.odds import advise
from cardgui.model.games.blackjack.rules import BlackjackView, PlayKind
from cardgui.model.games.twenty_one.hands import STAY
from cardgui.words.game import Dialogue
from cardgui.words.terminal import RESULTS

_VERDICTS = {
    Verdict.BLACKJACK: "BLACKJACK PAYS 3 TO 2",
    Verdict.HIGHER: "{yours} BEATS {theirs}",
    Verdict.DEALER_BUST: "THE DEALER BUSTS",
    Verdict.PUSH: "A PUSH AT {yours}",
    Verdict.BOTH_BLACKJACK: "TWO BLACKJACKS ARE A PUSH",
    Verdict.SURRENDERED: "SURRENDERED",
    Verdict.LOWER: "{yours} LOSES TO {theirs}",
    Verdict.BUST: "BUST",
    Verdict.DEALER_BLACKJACK: "THE DEALER HAS BLACKJACK",
}
_ALSO_TYPED = {INSURE: ["Y"], NO_INSURANCE: ["N"], STAY: ["STAND"]}
_USUAL = HouseRules()


def _lines(step: Step[BlackjackView]) -> Iterator[str]:
    view = step.view
    kind = step.event.kind
    card = step.event.card
    place = step.event.place
    if kind is Kind.SHUFFLED:
        yield f"SHUFFLING {len(view.shoe)} CARDS..."
    elif kind is PlayKind.PLAYER_DRAWS and card:
        whose = f"HAND {place}" if len(view.hands) > 1 else "YOU"
        yield f"{whose}: {card.face} {view.hands[place - 1].hand.total}"
    elif kind in (PlayKind.DEALER_DRAWS, PlayKind.HOLE_TURNED) and card:
        yield f"DEALER: {card.face} {view.dealer.total}"
    elif kind is PlayKind.PEEKED:
        yield "THE DEALER HAS NO BLACKJACK"
    elif kind is PlayKind.JUDGED:
        for bet in view.hands:
            assert bet.verdict
            why = _VERDICTS[bet.verdict].format(yours=bet.hand.total, theirs=view.dealer.total)
            yield f"{why}: {bet.gain:+}"
        if view.insurance:
            yield f"INSURANCE: {view.insurance_gain:+}"
    elif step.result:
        yield f"YOU LEAVE WITH {view.chips} CHIPS"
        yield RESULTS[step.result]


def _question(view: BlackjackView) -> str:
    if view.awaits_bet:
        highest = view.moves[-2].split()[1]
        where = f"ROUND {view.round + 1} OF {view.house.rounds}, {view.chips} CHIPS."
        return f"{where} BET 10 TO {highest} IN TENS, OR {LEAVE.upper()}:"
    if INSURE in view.moves:
        return f"INSURE FOR {view.bet // 2}? (Y/N)"
    *others, last = map(str.upper, view.moves)
    return f"{', '.join(others)} or {last}?"


def _spellings(move: str) -> list[str]:
    return [move, move.removeprefix("bet "), *_ALSO_TYPED.get(move, [])]


def _coach(view: BlackjackView) -> list[str]:
    if view.position is None:
        return []
    advice = advise(view.position)
    gains = ", ".join(f"{move.upper()} {gain:+.4f}" for move, gain in advice.gains.items())
    return [f"COACH: {advice.best.upper()} is best. In bets: {gains}"]


DIALOGUE = Dialogue(
    "Blackjack",
    _lines,
    _question,
    opening=("BLACKJACK", "Choose the house rules. An empty answer takes the one in brackets."),
    options={
        "decks": ("DECKS: 1, 2 OR 6? [2]", {"": _USUAL.decks, "1": 1, "2": 2, "6": 6}),
        "hits_soft_17": (
            "DEALER HITS SOFT 17? (Y/N) [N]",
            {"": _USUAL.hits_soft_17, "Y": True, "N": False},
        ),
        "surrender": (
            "SURRENDER ALLOWED? (Y/N) [Y]",
            {"": _USUAL.surrender, "Y": True, "N": False},
        ),
        "rounds": ("ROUNDS: 1 TO 100? [20]", {"": _USUAL.rounds, **{str(n): n for n in ROUNDS}}),
    },
    coach=_coach,
    spellings=_spellings,
)
