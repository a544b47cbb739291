"""The daily run of High Stakes in words."""

from dataclasses import replace
from datetime import date

from cardgui import APP_NAME
from cardgui.model.core.game import Facts
from cardgui.words import common
from cardgui.words.daily import DailyWords, run_of
from cardgui.words.games.court.listing import DAILY
from cardgui.words.games.court.play import WORDS
from cardgui.words.games.court.stakes import HELP, TITLE
from cardgui.words.phrases import _, phrase, plural

NARRATION = replace(WORDS, title=DAILY.title, help=HELP)
LOCKED = phrase("Beat a Queen in Beat the Court to open High Stakes and its daily run.")
CROWN = phrase("A crown marks a run that won all nine duels.")


def _score(facts: Facts) -> str:
    score = facts.get("score")
    return common.number(score) if isinstance(score, int) else "…"


def duels_won(facts: Facts) -> str:
    """Such as '7 duels won', or nothing until the facts have been worked out."""
    duels = facts.get("duels_won")
    return plural("{count} duel won", "{count} duels won", duels) if isinstance(duels, int) else ""


def _result_line(day: date, facts: Facts, streak: int) -> str:
    return _(
        "{app}, {game}, {day}: score {score}, {duels}, {run}",
        app=APP_NAME,
        game=TITLE(),
        day=day.isoformat(),
        score=_score(facts),
        duels=duels_won(facts),
        run=run_of(streak),
    )


DAILY_WORDS = DailyWords(
    listing=DAILY,
    to_play=phrase("Play today's High Stakes"),
    first_try=phrase(
        "Everybody meets the same opponents, and the same choices lead to the same offers. "
        "Only your first try counts."
    ),
    seen=phrase("You have already begun today's run, so another try is practice."),
    spends_try=phrase(
        "This is the daily run of {day}. "
        "If you play it here, you use up its one try, and that day will have no result."
    ),
    spend=phrase("Play anyway"),
    figure=_score,
    result_line=_result_line,
)
