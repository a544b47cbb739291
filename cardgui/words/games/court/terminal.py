"""Beat the Court's lines in the terminal. The transcript in seeds/ pins them."""

from collections.abc import Iterator

from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.steps import Kind, Step, TaggedCard
from cardgui.model.games.court.opponents import COURTIERS
from cardgui.model.games.court.options import DUEL_RANKS, LEVELS
from cardgui.model.games.court.outcome import HouseBonus, Verdict
from cardgui.model.games.court.sleights import Flourish, LongHand, Pair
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
}
_VERDICTS = {
    Verdict.HIGHER: "{yours} BEATS {theirs}",
    Verdict.OPPONENT_BUST: "THE OPPONENT BUSTS",
    Verdict.TIE_WON: "YOU WIN THE TIE AT {yours}",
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


def _lines(step: Step[CourtView]) -> Iterator[str]:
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
        yield f"{place}: {CARDS_BY_CODE[courtier]}. {twist_of(courtier)}"
        if courtier == view.first_sleight:
            yield "   You know this sleight, so a win gives a second life back."
        else:
            yield f"   Teaches {sleight_of(courtier)}"


def _question(view: CourtView) -> str:
    *others, last = (_describe(move, view) for move in view.moves)
    question = f"{', '.join(others)} or {last}?"
    if view.table.next_is_low is not None:
        question = f"THE NEXT CARD IS {'LOW' if view.table.next_is_low else 'HIGH'}. {question}"
    if view.sleeve:
        question = f"SLEEVE: {_codes(view.sleeve)}. {question}"
    return question


def _describe(move: str, view: CourtView) -> str:
    verb, _, place = move.partition(" ")
    if verb not in (PALM, PLAY):
        return move.upper()
    cards = view.player.cards if verb == PALM else view.sleeve
    return f"{move.upper()} ({cards[int(place) - 1].known.code})"


def _codes(cards: tuple[TaggedCard, ...]) -> str:
    return " ".join(card.known.code for card in cards)


def _spellings(move: str) -> list[str]:
    if move == STAY:
        return [move, "STAND"]
    return [move, move.replace(" ", ""), move.removeprefix(f"{FACE} ")]


DIALOGUE = Dialogue(
    "Beat the Court",
    _lines,
    _question,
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
