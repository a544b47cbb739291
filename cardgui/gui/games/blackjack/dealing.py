"""The parts that start an ordinary game of Blackjack: its deal, and its house rules."""

from collections.abc import Callable

from cardgui.gui.games.blackjack.house_panel import add_house_panel
from cardgui.gui.games.blackjack.places import places
from cardgui.gui.playback.dealing import Dealing
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui.picture import Button, Picture
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.daily import is_daily
from cardgui.model.games.blackjack.rules import BlackjackView
from cardgui.storage.plays import Play


def is_ordinary(play: Play) -> bool:
    """Whether a game belongs at the ordinary table, and not at the daily one."""
    return not is_daily(play.game.deal.number, play.practice)


class BlackjackDealing(Dealing[BlackjackView]):
    """Two of the usual controls make way for Blackjack's moves."""

    def deal_keys(self, step: Step[BlackjackView]) -> tuple[str, ...]:
        """D doubles, and must do nothing else while the game goes on."""
        is_under_way = step.view.round > 0 and not step.result
        return () if is_under_way else ("D",)

    def offers_new_game(self, step: Step[BlackjackView]) -> bool:
        """Between rounds, the way to stop is to leave the table."""
        return not step.view.awaits_bet


class HouseChoice(Part[BlackjackView]):
    """The house rules, on the empty table before the first bet, with `links` beneath them."""

    def __init__(self, source: SavedPlay[BlackjackView], links: Callable[[], list[Button]]) -> None:
        self._source = source
        self._links = links

    def add_panel(self, step: Step[BlackjackView], layout: Layout, picture: Picture) -> None:
        if step.view.awaits_bet and not step.view.round:
            box = places(layout.area, 1).hands
            choose = self._source.choose_options
            add_house_panel(picture, box, layout.canvas, step.view.house, choose, self._links())
