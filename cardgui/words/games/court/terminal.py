"""Beat the Court's lines in the terminal. The transcript in seeds/ pins them."""

from collections.abc import Callable, Iterator

from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.steps import Kind, Step, TaggedCard
from cardgui.model.games.court.opponents import COURTIERS
from cardgui.model.games.court.options import DUEL_RANKS, LEVELS
from cardgui.model.games.court.outcome import HouseBonus, Verdict
from cardgui.model.games.court.sleights import Flourish, LongHand, Pair
from cardgui.model.games.court.stakes.view import DISCARD
from cardgui.model.games.court.view import FACE, PALM, PLAY, CourtKind, CourtView
from cardgui.model.games.twenty_one.hands import STAY
from cardgui.words.game import Dialogue
from cardgui.words.games.court.courtiers import sleight_of, twist_of
from cardgui.words.games.court.voices import speaks_at, speech
from cardgui.words.terminal import RESULTS

_CARD_LINES = {
    CourtKind.SLEEVE_STOCKED: "UP YOUR SLEEVE: {card}",
    CourtKind.PLAYER_DRAWS: "YOU: {card} {yours}",
    CourtKind.PALMED: "YOU PALM: {card} {yours}",
    CourtKind.STOLEN: "YOU STEAL: {card}",
    CourtKind.PLAYED: "YOU PLAY: {card} {yours}",
    CourtKind.OPPONENT_DEALT: "OPPONENT: {card} {theirs}",
    CourtKind.TURNED_UP: "OPPONENT: {card} {theirs}",
    CourtKind.OPPONENT_DRAWS: "OPPONENT: {card} {theirs}",
    CourtKind.OPPONENT_STOCKS: "UP HIS SLEEVE: {card}",
    CourtKind.OPPONENT_PALMS: "HE PALMS: {card} {theirs}",
    CourtKind.OPPONENT_PLAYS: "HE PLAYS: {card} {theirs}",
    CourtKind.CONFISCATED: "SHE TAKES: {card}",
    CourtKind.DISCARDED: "YOU DISCARD: {card}",
    CourtKind.GIVEN_BACK: "BACK TO YOUR SLEEVE: {card}",
}
_VERDICTS = {
    Verdict.HIGHER: "{yours} BEATS {theirs}",
    Verdict.OPPONENT_BUST: "THE OPPONENT BUSTS",
    Verdict.TIE_WON: "YOU WIN THE TIE AT {yours}",
    Verdict.OUTRIGHT: "FIVE CARDS WIN",
    Verdict.PUSH: "A PUSH AT {yours}",
    Verdict.TOO_LOW_TO_SCORE: "{yours} IS TOO LOW TO SCORE",
    Verdict.TIE_LOST: "YOU LOSE THE TIE AT {yours}",
    Verdict.LOWER: "{yours} LOSES TO {theirs}",
    Verdict.BUST: "BUST",
}
_BONUSES = {
    HouseBonus.WIN: "THE WIN",
    HouseBonus.EXACT: "THE LIMIT",
    LongHand(): "A LONG HAND",
    Pair(): "A PAIR",
    Flourish(): "A FLOURISH",
}


def lines(step: Step[CourtView]) -> Iterator[str]:
    """What is printed for a step of six duels, or for one that High Stakes shares with them."""
    view = step.view
    kind = step.event.kind
    card = step.event.card
    totals = {"yours": view.player.total, "theirs": view.opponent.total}
    if kind is Kind.SHUFFLED:
        yield "SHUFFLING CARDS..."
    elif kind is CourtKind.OFFERED:
        yield from _offer(view)
    elif isinstance(kind, CourtKind) and card and card.face:
        yield _CARD_LINES[kind].format(card=card.face, **totals)
    elif kind is CourtKind.JUDGED:
        yield _VERDICTS[view.table.outcomes[-1].verdict].format(**totals)
    elif kind is CourtKind.SCORED:
        yield f"+1 FOR {_BONUSES[view.counted[-1]]}: {view.points} OF {view.goal}"
    elif kind is CourtKind.LIFE_LOST:
        yield f"YOU LOSE A LIFE: {view.lives} LEFT"
    elif kind is CourtKind.LIFE_REGAINED:
        yield f"YOU GET A LIFE BACK: {view.lives} LEFT"
    elif kind is CourtKind.CONCEDED:
        yield f"YOU BEAT THE {str(CARDS_BY_CODE[view.table.courtier]).upper()}"
    elif speaks_at(step):
        yield f'"{speech(view)}"'
    elif step.result:
        yield f"DUELS WON: {len(view.beaten)} OF {len(DUEL_RANKS)}"
        yield RESULTS[step.result]


def _offer(view: CourtView) -> Iterator[str]:
    yield f"DUEL {view.duel} OF {len(DUEL_RANKS)}: {view.goal} POINTS TO WIN, {view.lives} LIVES"
    for place, courtier in enumerate(view.offered, 1):
        yield f"{place}: {CARDS_BY_CODE[courtier]}. {twist_line(courtier)}"
        if courtier == view.first_sleight:
            yield "   You know this sleight, so a win gives a second life back."
        else:
            yield f"   Teaches {sleight_of(courtier)}"


def twist_line(courtier: str) -> str:
    """The twist, in the words that the terminal has always had for it."""
    return "He always takes a card, even on 20." if courtier == "JD" else twist_of(courtier)


def question(view: CourtView, describe: Callable[[str, CourtView], str] | None = None) -> str:
    """All the legal moves, after the sleeve."""
    describe = describe or describe_move
    *others, last = (describe(move, view) for move in view.moves)
    text = f"{', '.join(others)} or {last}?"
    if view.table.next_is_low is not None:
        text = f"THE NEXT CARD IS {'LOW' if view.table.next_is_low else 'HIGH'}. {text}"
    if view.sleeve:
        text = f"SLEEVE: {_codes(view.sleeve)}. {text}"
    return text


def describe_move(move: str, view: CourtView) -> str:
    """Such as 'PALM 1 (AS)'."""
    if not move.startswith((PALM, PLAY, DISCARD)):
        return move.upper()
    return f"{move.upper()} ({view.table.card_of(move).known.code})"


def _codes(cards: tuple[TaggedCard, ...]) -> str:
    return " ".join(card.known.code for card in cards)


def _spellings(move: str) -> list[str]:
    if move == STAY:
        return [move, "STAND"]
    return [move, move.replace(" ", ""), move.removeprefix(f"{FACE} ")]


DIALOGUE = Dialogue(
    "Beat the Court",
    lines,
    question,
    opening=(
        "BEAT THE COURT",
        "Once in a hand you may PALM a card into your sleeve, to PLAY it in a later hand.",
        "An empty answer takes the one in brackets.",
    ),
    options={
        "level": ("LEVEL: 1 TO 5? [1]", {"": 1, **{str(level): level for level in LEVELS}}),
        "sleight": (
            "START WITH THE SLEIGHT OF A COURT CARD, SUCH AS JC? [NONE]",
            {"": None, "NONE": None, **{code: code for code in COURTIERS}},
        ),
    },
    spellings=_spellings,
)
