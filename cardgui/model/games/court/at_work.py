"""Tells the steps in which an opponent's twist has just made a difference."""

from cardgui.model.core.steps import Step
from cardgui.model.games.court.courtiers import Twist
from cardgui.model.games.court.view import CourtKind, CourtView, Verdict
from cardgui.model.games.twenty_one.hands import COMPUTER_STOPS_AT, LIMIT

SLEEVE_TRICKS = (CourtKind.OPPONENT_PALMS, CourtKind.OPPONENT_PLAYS, CourtKind.CONFISCATED)


def is_twist_at_work(step: Step[CourtView]) -> bool:
    """Whether this step would have gone otherwise against a plain opponent."""
    kind = step.event.kind
    card = step.event.card
    view = step.view
    twist = view.table.twist
    if kind is CourtKind.OPPONENT_DRAWS and card:
        return view.opponent.minus(card).total >= COMPUTER_STOPS_AT
    if kind is CourtKind.PLAYER_DRAWS and card:
        if twist is Twist.LOW_HEARTS:
            return card.known.suit == "H"
        return view.player.total > LIMIT and not view.player.is_bust
    if kind is CourtKind.TURNED_UP:
        return not view.table.has_stayed
    if kind is CourtKind.LIFE_LOST and twist is Twist.FINES_PALMING:
        return bool(view.table.waiting)
    if view.table.is_judged and kind in (CourtKind.JUDGED, CourtKind.SCORED, CourtKind.LIFE_LOST):
        return _changed_the_verdict(view)
    return kind in SLEEVE_TRICKS


def _changed_the_verdict(view: CourtView) -> bool:
    verdict = view.table.outcomes[-1].verdict
    if verdict is Verdict.TIE_LOST:
        return view.table.twist in (Twist.MATCHES_YOU, Twist.HIGH_WINS_ONLY)
    has_stopped_short = verdict is not Verdict.BUST and view.opponent.total < COMPUTER_STOPS_AT
    return has_stopped_short or verdict is Verdict.TOO_LOW_TO_SCORE
