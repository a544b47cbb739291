"""The daily game of Blackjack in words."""

from dataclasses import replace
from datetime import date

from cardgui import APP_NAME
from cardgui.model.core.game import Facts
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.house import STARTING_CHIPS
from cardgui.model.games.blackjack.review import MEDAL_SHARES, Medal, medal_for
from cardgui.model.games.blackjack.rules import BlackjackView
from cardgui.words.daily import DailyWords, run_of
from cardgui.words.games.blackjack.listing import DAILY
from cardgui.words.games.blackjack.play import WORDS, signed, spoken_prompt
from cardgui.words.games.blackjack.review import NEEDS
from cardgui.words.phrases import _, phrase

# Nothing at the table says "today", since a game may end after midnight.
_OVER = phrase("The daily game is over.")
ASK_TO_LEAVE = phrase("Leave the daily game?")
LEAVING = phrase(
    "The chips that you have now will be the day's result. "
    "You will earn no medal, since that takes every round."
)
FINISH_LATER = phrase("Finish later")


def _prompt(step: Step[BlackjackView]) -> str:
    return _OVER() if step.result else WORDS.prompt(step)


def _spoken_prompt(step: Step[BlackjackView]) -> str:
    return _OVER() if step.result else spoken_prompt(step)


NARRATION = replace(WORDS, title=DAILY.title, prompt=_prompt, spoken_prompt=_spoken_prompt)

MEDAL_NEEDS = {
    Medal.GOLD: phrase("Gold: make the best move {share:.0%} of the time"),
    Medal.SILVER: phrase("Silver: make the best move {share:.0%} of the time"),
    Medal.BRONZE: phrase("Bronze: make the best move {share:.0%} of the time"),
}
_ON_COURSE = {
    Medal.GOLD: phrase("You are on course for gold."),
    Medal.SILVER: phrase("You are on course for silver."),
    Medal.BRONZE: phrase("You are on course for bronze."),
}


def standing(best: int, made: int) -> str:
    """How a try is going, by how many of the choices made were the best."""
    so_far = _("Best moves so far: {best} of {made}.", best=best, made=made)
    medal = medal_for(best / made, is_complete=True)
    if medal:
        return f"{so_far} {_ON_COURSE[medal]()}"
    return f"{so_far} {NEEDS[Medal.BRONZE](share=MEDAL_SHARES[Medal.BRONZE])}"


def finish(facts: Facts) -> str:
    """The chips won or lost, such as "+40". It is "…" until the facts have been worked out."""
    chips = facts.get("chips")
    return signed(chips - STARTING_CHIPS) if isinstance(chips, int) else "…"


def result_line(day: date, facts: Facts, streak: int) -> str:
    """A day's result as one line, to copy and show to others."""
    return _(
        "{app}, {day}: {chips} chips ({gain}), {best} of {made} best moves, {run}",
        app=APP_NAME,
        day=day.isoformat(),
        chips=facts["chips"],
        gain=finish(facts),
        best=facts.get("best_choices"),
        made=facts.get("choices"),
        run=run_of(streak),
    )


DAILY_WORDS = DailyWords(
    listing=DAILY,
    to_play=phrase("Play today's Blackjack"),
    first_try=phrase(
        "This is Blackjack, and everybody gets the same cards. "
        "Only your first try counts. Play all 20 rounds well to earn a medal."
    ),
    seen=phrase("You have already bet on today's cards, so another try is practice."),
    spends_try=phrase(
        "These are the cards of the daily game of {day}. "
        "If you bet on them here, you use up its one try, and that day will have no result."
    ),
    spend=phrase("Bet anyway"),
    figure=finish,
    result_line=result_line,
)
