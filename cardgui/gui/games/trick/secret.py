"""The part that offers a trick's secret, only after the reveal."""

from cardgui.gui.games.trick.explanation import ExplanationScene
from cardgui.gui.games.trick.magician import MagicianScene
from cardgui.gui.games.trick.table import reveal_places
from cardgui.gui.playback.live_game import LiveGame
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import Button, Picture
from cardgui.model.core.steps import Step
from cardgui.model.games.trick.magician import MagicianOptions
from cardgui.model.games.trick.rules import CardTrickView
from cardgui.words.games.trick import lessons
from cardgui.words.games.trick.magician import GUIDED

BUTTON_WIDTH = 290


class Secret(Part[CardTrickView]):
    """Two buttons beside the card that was found: see how it was done, and learn to do it."""

    def __init__(self, source: LiveGame[CardTrickView], explain: lessons.Explain) -> None:
        self._source = source
        self._session = source.scene.session
        self._explain = explain

    def add_panel(self, step: Step[CardTrickView], layout: Layout, picture: Picture) -> None:
        if not self._source.is_over_at(step):
            return
        room = reveal_places(layout.area).buttons
        upper, lower = room.at_most(BUTTON_WIDTH, 2 * theme.ACTION_HEIGHT).rows(2, theme.SMALL)
        question = lessons.question(step.view)
        picture.add(
            Button("explain", question(), ("W",), self._open_explanation, box=upper),
            Button("magician", GUIDED(), ("B",), self._open_lesson, box=lower),
        )

    def _open_explanation(self) -> None:
        steps = self._source.game.steps
        self._session.open(ExplanationScene(self._session, steps, self._explain))

    def _open_lesson(self) -> None:
        lesson = MagicianOptions(self._source.game.view.spread.size)
        self._session.open(MagicianScene(self._session, lesson))
