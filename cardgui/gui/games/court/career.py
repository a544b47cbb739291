"""The parts that join one run to the next: the lesson, the gallery, and what is newly open."""

from dataclasses import replace

from cardgui.gui.games.court.earnings import earnings_in
from cardgui.gui.games.court.ending import add_note, end_places
from cardgui.gui.games.court.gallery import Gallery
from cardgui.gui.games.court.lesson import LessonScene
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.dealing import Dealing
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui.picture import Label, Picture
from cardgui.gui.ui.widgets import tool
from cardgui.model.core.steps import Step
from cardgui.model.games.court.opponents import COURTIERS
from cardgui.model.games.court.options import CourtOptions
from cardgui.model.games.court.rules import Court
from cardgui.model.games.court.view import CourtView
from cardgui.words import common
from cardgui.words.games.court import ending as words
from cardgui.words.games.court.courtiers import taught_by
from cardgui.words.games.court.play import WORDS


class CourtDealing(Dealing[CourtView]):
    """A first run opens with the lesson, and one after something new with the gallery."""

    def __init__(self, source: SavedPlay[CourtView]) -> None:
        super().__init__(source, Court, WORDS)

    @property
    def _is_fresh(self) -> bool:
        return not (self.source.game.moves or self.source.is_practice)

    def enter(self) -> None:
        super().enter()
        if self._is_fresh and not earnings_in(self.session).has_had_lesson:
            self.session.open(LessonScene(self.session))

    def deal_anew(self) -> None:
        super().deal_anew()
        earnings = earnings_in(self.session)
        if not (self._is_fresh and (earnings.new_sleights or earnings.has_new_level)):
            return
        if earnings.new_sleights and self._options.sleight is None:
            # So that a player who only presses Start still gets the prize.
            self._choose(replace(self._options, sleight=earnings.new_sleights[-1]))
        self._open_gallery()

    def add_controls(self, step: Step[CourtView], surround: Surround) -> None:
        super().add_controls(step, surround)
        surround.right.append(tool("gallery", words.GALLERY(), "G", self._open_gallery))

    @property
    def _options(self) -> CourtOptions:
        options = self.session.settings.options_for(Court)
        assert isinstance(options, CourtOptions)
        return options.for_a_new_game()

    def _open_gallery(self) -> None:
        self.session.open(Gallery(self.session, self._options, self._choose, self._is_fresh))

    def _choose(self, options: CourtOptions) -> None:
        if self._is_fresh:
            self.source.choose_options(options)
        else:
            settings = self.session.settings.with_options_of(Court(options=options))
            self.session.store.save_settings(settings)


class NewlyOpen(Part[CourtView]):
    """At the end of a run, says what it has opened."""

    def __init__(self, source: SavedPlay[CourtView]) -> None:
        self._source = source

    def add_panel(self, step: Step[CourtView], layout: Layout, picture: Picture) -> None:
        if not step.result:
            return
        earnings = earnings_in(self._source.scene.session)
        news = []
        if earnings.has_new_level:
            news.append(words.NEW_LEVEL(level=earnings.open_levels[-1]))
        if earnings.new_sleights:
            names = (taught_by(code).name() for code in earnings.new_sleights)
            news.append(words.NEW_SLEIGHTS(sleights=common.listed(names)))
        progress = words.PROGRESS(beaten=len(earnings.beaten), courtiers=len(COURTIERS))
        box = end_places(layout.area).news
        if self._source.is_practice:
            picture.add(Label(words.PRACTICE(), add_note(picture, box, progress)))
        elif news:
            inside = add_note(picture, box, words.NEWLY_OPEN(), is_lit=True)
            picture.add(Label("\n".join(news), inside))
        else:
            is_complete = len(earnings.beaten) == len(COURTIERS)
            text = words.ALL_BEATEN() if is_complete else words.NOTHING_NEW()
            picture.add(Label(text, add_note(picture, box, progress)))
