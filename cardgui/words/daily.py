"""What is said of any daily game, and what each must supply."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from cardgui.model.core.game import Facts
from cardgui.words.listing import Listing, Rule
from cardgui.words.phrases import Phrase, phrase, plural


class DailyWords(NamedTuple):
    """One daily game's own words. The `figure` of a day's facts goes on the calendar."""

    listing: Listing
    to_play: Phrase  # On the menu
    first_try: Phrase
    seen: Phrase  # Why today's try is gone, though it has no result
    spends_try: Phrase  # The warning before practice on a day's cards
    spend: Phrase  # The button that goes ahead
    figure: Callable[[Facts], str]
    result_line: Callable[[date, Facts, int], str]  # Given the days in a row, to copy and share

    @property
    def help(self) -> tuple[Rule, ...]:
        """The help page."""
        come_back = phrase("Finish a game each day to keep your run going.")
        return (
            Rule("? AS ?", self.listing.title, self.listing.blurb),
            Rule("KH", phrase("One try"), self.first_try),
            Rule("2C 3C 4C", phrase("Come back"), come_back),
        )


RESULT = phrase("See your calendar")
ASK_TO_SPEND = phrase("Use up the day's try?")
BEGUN = phrase("Finish your daily game")
DONE = phrase("You have played today")
PLAY = phrase("Play today's game")
CONTINUE = phrase("Continue")
AGAIN = phrase("Play it for practice")
COPY = phrase("Copy result")
COPY_EARLIER = phrase("Copy result of {day}")
COPIED = phrase("The result is on the clipboard.")
LAST_WEEKS = phrase("The last five weeks")
UNFINISHED = phrase("Your game of {day} is waiting, and still counts for that day.")


def run_of(days: int) -> str:
    """Such as "3 days in a row"."""
    return plural("{count} day in a row", "{count} days in a row", days)


def longest_run(days: int) -> str:
    """Such as "Longest run: 3 days"."""
    return plural("Longest run: {count} day", "Longest run: {count} days", days)
