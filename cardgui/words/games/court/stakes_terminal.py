"""High Stakes' lines in the terminal. Those of the cards themselves are the six duels'."""

from collections.abc import Iterator

from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.steps import Step
from cardgui.model.games.court.stakes.build import Holding
from cardgui.model.games.court.stakes.draft import Draft, prize_for
from cardgui.model.games.court.stakes.view import DROP, TAKE, StakesView
from cardgui.model.games.court.view import FACE, PALM, PLAY, CourtKind, CourtView
from cardgui.words.games.court import stakes as words
from cardgui.words.games.court import terminal, wagers
from cardgui.words.terminal import RESULTS


def _lines(step: Step[CourtView]) -> Iterator[str]:
    view = step.view
    stakes = view.stakes
    assert stakes
    kind = step.event.kind
    if step.result:
        yield f"DUELS WON: {len(view.beaten)}. SCORE: {view.score}"
        yield RESULTS[step.result]
    elif stakes.draft:
        yield from _draft(step, stakes, stakes.draft)
    elif kind is CourtKind.OFFERED:
        yield from _offer(view, stakes)
    elif kind is CourtKind.COUNTED:
        yield wagers.payment_name(stakes.counted.payments[-1], view.limit).replace("×", "x").upper()
    elif kind is CourtKind.PAID:
        yield f"YOU SCORE {stakes.counted.points}: {view.points} OF {view.goal}"
    elif kind is CourtKind.HAND_BOUGHT:
        yield f"YOU BUY A HAND WITH A LIFE: {view.lives} LEFT"
    elif kind is CourtKind.MAY_BANK:
        yield f"TARGET REACHED. {words.next_aim(view, stakes).upper()}"
    elif kind is CourtKind.RUN_WON:
        yield f"YOU HAVE BEATEN THE COURT. SCORE: {view.score}"
    else:
        yield from terminal.lines(step)


def _draft(step: Step[CourtView], stakes: StakesView, draft: Draft) -> Iterator[str]:
    view = step.view
    kind = step.event.kind
    if kind is CourtKind.DRAFT_SHOWN:
        yield f"DRAFT FOR DUEL {view.duel}: TARGET {view.goal}, {view.lives} LIVES"
        if holdings := stakes.build.held + stakes.build.marked:
            yield f"YOU HOLD: {', '.join(map(wagers.name_of, holdings))}"
        yield from _numbered(draft.offers)
    elif kind is CourtKind.NEEDS_ROOM and draft.taken:
        yield "YOU MUST DROP ONE:"
        yield from _numbered(stakes.build.in_the_way_of(draft.taken))
    elif kind is CourtKind.TAKEN and draft.taken:
        yield f"YOU TAKE: {wagers.name_of(draft.taken)}"
    elif kind is CourtKind.PASSED:
        yield f"YOU PASS FOR A LIFE: {view.lives} LIVES"


def _numbered(holdings: tuple[Holding, ...]) -> Iterator[str]:
    for place, holding in enumerate(holdings, 1):
        yield f"{place}: {_described(holding)}"


def _described(holding: Holding) -> str:
    return wagers.described(holding).replace("×", "x")  # The terminal's lines are plain ASCII.


def _offer(view: CourtView, stakes: StakesView) -> Iterator[str]:
    yield f"{words.duel_number(view).upper()}: {view.goal} POINTS TO WIN, {view.lives} LIVES"
    for place, courtier in enumerate(view.offered, 1):
        yield f"{place}: {CARDS_BY_CODE[courtier]}. {terminal.twist_line(courtier)}"
        if prize := prize_for(courtier, stakes.build, view.duel + 1):
            yield f"   Offers {_described(prize)}"


def _question(view: CourtView) -> str:
    assert view.stakes
    question = terminal.question(view, _describe)
    if not view.table.is_players_turn:
        return question
    hand = words.hand_number(view.stakes).upper()
    if view.stakes.wins_needed:
        hand += f". {words.next_aim(view, view.stakes).upper()}"
    return f"{hand}. A WIN SCORES {view.worth().points}. {question}"


def _describe(move: str, view: CourtView) -> str:
    description = terminal.describe_move(move, view)
    if not move.startswith((PALM, PLAY)):
        return description
    total = view.table.after(move).player.total
    return f"{description.removesuffix(')')}: {total} FOR {view.worth(move).points})"


def _spellings(move: str) -> list[str]:
    spellings = list(terminal.DIALOGUE.spellings(move))
    return [*spellings, move.split()[-1]] if move.startswith((FACE, TAKE, DROP)) else spellings


DIALOGUE = terminal.DIALOGUE._replace(
    lines=_lines,
    question=_question,
    opening=(
        "HIGH STAKES",
        "A win scores the duel's number, twice that on 21. Your wagers add to it and multiply it.",
        "Reach the target within the duel's hands. Each further hand costs a life.",
        "An empty answer takes the one in brackets.",
    ),
    options={"level": terminal.DIALOGUE.options["level"]},
    spellings=_spellings,
    presets={"high_stakes": True},
)
