"""Worked hands of High Stakes: any build, against any opponent, on stacked cards."""

from hands import stacked

from cardgui.model import Court, CourtOptions
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.stakes.build import Build
from cardgui.model.games.court.stakes.marks import MarkedCard
from cardgui.model.games.court.stakes.run import HighStakes
from cardgui.model.games.court.stakes.wagers import HeldWager, Wager

PLAIN = "KD"  # His twist does nothing unless the player palms a card and loses.
OPTIONS = CourtOptions(high_stakes=True)


def marked(code, trait, place=1):
    return MarkedCard(TaggedCard(52 + place, CARDS_BY_CODE[code]), trait)


def duel(cards, *moves, holding=(), against=PLAIN, number=1, level=1):
    """A run that starts at this duel. A hand is dealt to you, the opponent, you, the opponent."""
    build = Build()
    for thing in holding:
        build = build.plus(HeldWager(thing) if isinstance(thing, Wager) else thing)

    class Run(HighStakes):
        def _prepare_duel(self, drafts):
            if self._duel_number:
                return super()._prepare_duel(drafts)
            self._hold(build)
            self._duel_number = number - 1
            self._beaten = ("JC",) * (number - 1)
            super()._prepare_duel(drafts)
            self._stakes = self._stakes._replace(draft=None)
            return self._offer([against, against])

    class Prepared(Court):
        def _kind_of_run(self):
            return Run

    options = CourtOptions(level, high_stakes=True)
    return Prepared(stacked(cards), ["face 1", *moves], options=options, recorded=True)
