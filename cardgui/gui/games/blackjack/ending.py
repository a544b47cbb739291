"""The part that reviews a game of Blackjack when it is over."""

from collections.abc import Callable

from cardgui.gui.games.blackjack.review_panel import ReviewPanel
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.live_game import LiveGame
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.replay import Replay
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui.picture import Button, Picture
from cardgui.model.core.game import Game
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.odds import Choice
from cardgui.model.games.blackjack.review import Review, review
from cardgui.model.games.blackjack.rules import BlackjackView
from cardgui.words import common
from cardgui.words.games.blackjack import coach as words
from cardgui.words.games.blackjack.play import leaving

REVIEW_HEIGHT = 340


class Ending(Part[BlackjackView]):
    """The review, beside the table.

    `watch` shows one of the choices again, `links` makes the buttons at its foot, and `title`
    heads it, given the chips that are left.
    """

    def __init__(
        self,
        source: LiveGame[BlackjackView] | Replay[BlackjackView],
        watch: Callable[[Choice], None] | None = None,
        links: Callable[[], list[Button]] = list,
        title: Callable[[int], str] = leaving,
    ) -> None:
        self._source = source
        self._session = source.scene.session
        self._watch = watch
        self._links = links
        self._title = title
        self._last_told: Review | None = None

    @property
    def _review(self) -> Review | None:
        return self._session.background.answer(_review_of, self._source.game)

    def add_controls(self, step: Step[BlackjackView], surround: Surround) -> None:
        surround.keeps_middle = True
        if step.result:
            surround.has_aside = True
            surround.aside_height = REVIEW_HEIGHT

    def add_panel(self, step: Step[BlackjackView], layout: Layout, picture: Picture) -> None:
        if layout.aside and step.result:
            panel = ReviewPanel(picture, self._links(), self._watch)
            panel.add(layout.aside, self._title(step.view.chips), step.view, self._review)

    def advance(self) -> None:
        if self._source.game.result:
            self._session.background.ask(_review_of, self._source.game)
        on_show = self._review if self._source.scene.shown_step.result else None
        if on_show and on_show is not self._last_told:
            self._tell(on_show)
        self._last_told = on_show

    def _tell(self, found: Review) -> None:
        sums = [common.NAMED_VALUE(name=name, value=value) for name, value in words.sums(found)]
        self._session.say(*map(common.sentence, [words.accuracy(found), *sums]))


def _review_of(game: Game[BlackjackView]) -> Review:
    return review(game.view)
