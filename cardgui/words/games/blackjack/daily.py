"""The daily game in words."""

from dataclasses import replace
from datetime import date

from cardgui import APP_NAME
from cardgui.model.core.game import Facts
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.house import STARTING_CHIPS
from cardgui.model.games.blackjack.review import Medal
from cardgui.model.games.blackjack.rules import BlackjackView
from cardgui.words import common
from cardgui.words.games.blackjack.listing import DAILY
from cardgui.words.games.blackjack.play import WORDS, signed, spoken_prompt
from cardgui.words.games.blackjack.review import MEDALS
from cardgui.words.listing import Rule
from cardgui.words.phrases import _, phrase, plural

# Nothing at the table says "today", since a game may end after midnight.
_OVER = phrase("You have finished the daily game.")
RESULT = phrase("See the result")
ASK_TO_LEAVE = phrase("Leave the daily game?")
LEAVING = phrase("The chips that you have now will be the day's result.")
ASK_TO_SPEND = phrase("Use up the day's try?")
SPENDS_TRY = phrase(
    "These are the cards of the daily game of {day}. "
    "If you bet on them here, you use up its one try, and that day will have no result."
)
SPEND = phrase("Bet anyway")


def _prompt(step: Step[BlackjackView]) -> str:
    return _OVER() if step.result else WORDS.prompt(step)


def _spoken_prompt(step: Step[BlackjackView]) -> str:
    return _OVER() if step.result else spoken_prompt(step)


NARRATION = replace(WORDS, title=DAILY.title, prompt=_prompt, spoken_prompt=_spoken_prompt)

# On the menu.
TO_PLAY = phrase("Play today's Blackjack")
BEGUN = phrase("Finish your daily game")
DONE = phrase("You have played today")

PLAY = phrase("Play today's game")
CONTINUE = phrase("Continue")
AGAIN = phrase("Play it for practice")
COPY = phrase("Copy result")
COPY_EARLIER = phrase("Copy result of {day}")
COPIED = phrase("The result is on the clipboard.")
LAST_WEEKS = phrase("The last five weeks")
FIRST_TRY = phrase(
    "This is Blackjack, and everybody gets the same cards. "
    "Only your first try counts. Play every round to earn a medal."
)
MEDAL_NEEDS = {
    Medal.GOLD: phrase("Gold: make the best move {share:.0%} of the time"),
    Medal.SILVER: phrase("Silver: make the best move {share:.0%} of the time"),
    Medal.BRONZE: phrase("Bronze: make the best move {share:.0%} of the time"),
}
SEEN = phrase("You have already bet on today's cards, so another try is practice.")
UNFINISHED = phrase("Your game of {day} is waiting, and still counts for that day.")
HELP = (
    Rule("? AS ?", DAILY.title, DAILY.blurb),
    Rule("KH", phrase("One try"), FIRST_TRY),
    Rule("2C 3C 4C", phrase("Come back"), phrase("Finish a game each day to keep your run going.")),
)


def run_of(days: int) -> str:
    """Such as "3 days in a row"."""
    return plural("{count} day in a row", "{count} days in a row", days)


def longest_run(days: int) -> str:
    """Such as "Longest run: 3 days"."""
    return plural("Longest run: {count} day", "Longest run: {count} days", days)


def finish(facts: Facts) -> str:
    """The chips won or lost, such as "+40". It is "…" until the facts have been worked out."""
    chips = facts.get("chips")
    return signed(chips - STARTING_CHIPS) if isinstance(chips, int) else "…"


def day_read(day: date, facts: Facts, medal: Medal | None) -> str:
    """One day of the calendar, for a screen reader."""
    chips = common.NAMED_VALUE(name=common.day(day), value=finish(facts))
    return f"{chips}, {MEDALS[medal]()}" if medal else chips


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
