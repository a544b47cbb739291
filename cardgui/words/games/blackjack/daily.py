"""The daily table in words."""

from dataclasses import replace
from datetime import date

from cardgui import APP_NAME
from cardgui.model.core.game import Facts
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.house import STARTING_CHIPS
from cardgui.model.games.blackjack.rules import BlackjackView
from cardgui.words import common
from cardgui.words.games.blackjack.listing import DAILY
from cardgui.words.games.blackjack.play import WORDS, signed, spoken_prompt
from cardgui.words.listing import Rule
from cardgui.words.phrases import _, phrase, plural


def _prompt(step: Step[BlackjackView]) -> str:
    return _("That is today's table played.") if step.result else WORDS.prompt(step)


NARRATION = replace(
    WORDS,
    title=DAILY.title,
    prompt=_prompt,
    spoken_prompt=lambda step: (_prompt if step.result else spoken_prompt)(step),
)
TO_PLAY, BEGUN, DONE = (
    phrase("Daily table: to play"),
    phrase("Daily table: begun"),
    phrase("Daily table: done"),
)
PLAY, CONTINUE, AGAIN = (
    phrase("Play today's table"),
    phrase("Continue"),
    phrase("Play it for practice"),
)
COPY, COPIED = phrase("Copy result"), phrase("The result is on the clipboard.")
RESULT, LAST_WEEKS = phrase("Today's result"), phrase("The last five weeks")
FIRST_TRY = phrase(
    "The same cards for everybody. Only your first try counts, and the coach waits for the end."
)
SEEN = phrase("Today's cards have been seen already, so another try is practice.")
UNFINISHED = phrase("Your sitting of {day} is waiting, and still counts for that day.")
ASK_TO_LEAVE = phrase("Leave the daily table?")
LEAVING = phrase("Your chips as they are now will be the day's result.")
HELP = (
    Rule("? AS ?", DAILY.title, DAILY.blurb),
    Rule("KH", phrase("One try"), FIRST_TRY),
    Rule(
        "2C 3C 4C", phrase("Come back"), phrase("Finish a sitting each day to keep your run going.")
    ),
)


def run_of(days: int) -> str:
    return plural("{count} day in a row", "{count} days in a row", days)


def finish(facts: Facts) -> str:
    chips = facts.get("chips")
    return signed(chips - STARTING_CHIPS) if isinstance(chips, int) else "…"


def day_read(day: date, facts: Facts) -> str:
    return common.NAMED_VALUE(name=common.day(day), value=finish(facts))


def result_line(day: date, facts: Facts, streak: int) -> str:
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
