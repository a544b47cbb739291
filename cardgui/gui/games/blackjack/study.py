"""The part that leads from a game of Blackjack to the strategy chart and the drill."""

from collections import Counter

from cardgui.gui.games.blackjack.chart import ChartScene
from cardgui.gui.games.blackjack.drill import practise_button, recent_mistakes
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.live_game import LiveGame
from cardgui.gui.playback.part import Part
from cardgui.gui.ui.picture import Button
from cardgui.gui.ui.widgets import tool
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.house import HouseRules
from cardgui.model.games.blackjack.rules import BlackjackView
from cardgui.model.games.blackjack.situations import Situation
from cardgui.words.games.blackjack.coach import CHART


class Study(Part[BlackjackView]):
    """Two buttons in the bar before the first bet. The review has a place for them too."""

    def __init__(self, source: LiveGame[BlackjackView]) -> None:
        self._source = source
        self._session = source.scene.session
        self._mistakes: Counter[Situation] = Counter()

    @property
    def _house(self) -> HouseRules:
        return self._source.game.view.house

    def reload(self) -> None:
        self._mistakes = recent_mistakes(self._session)

    def add_controls(self, step: Step[BlackjackView], surround: Surround) -> None:
        if step.view.awaits_bet and not step.view.round:
            surround.left += [button for button in self.buttons() if button.enabled]

    def buttons(self) -> list[Button]:
        """The chart for this game's house rules, and the drill."""
        return [
            tool("chart", CHART(), "G", self._open_chart),
            practise_button(self._session, self._mistakes, self._house),
        ]

    def _open_chart(self) -> None:
        self._session.open(ChartScene(self._session, self._house))
