"""The parts that join one run to the next: the lesson, the gallery, and what is newly open."""

from dataclasses import replace
from functools import partial

from cardgui.gui.daily.one_try import is_ordinary
from cardgui.gui.games.court.earnings import earnings_in, is_high_stakes_open, records_in
from cardgui.gui.games.court.ending import add_note, end_places
from cardgui.gui.games.court.gallery import SWITCH_KEY, Gallery, of_the_other_kind
from cardgui.gui.games.court.lesson import LessonScene
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.dealing import Dealing
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui.picture import Button, Label, Picture
from cardgui.gui.ui.widgets import tool
from cardgui.model.core.dealer import Dealer
from cardgui.model.core.steps import Step
from cardgui.model.games.court.opponents import COURTIERS
from cardgui.model.games.court.options import CourtOptions
from cardgui.model.games.court.rules import Court
from cardgui.model.games.court.stakes.view import STOP
from cardgui.model.games.court.view import CourtView
from cardgui.words import common
from cardgui.words.games.court import ending as words
from cardgui.words.games.court import stakes
from cardgui.words.games.court.courtiers import taught_by
from cardgui.words.games.court.play import WORDS


class CourtDealing(Dealing[CourtView]):
    """A first run opens with the lesson, and one after something new with the gallery."""

    def __init__(self, source: SavedPlay[CourtView]) -> None:
        super().__init__(source, Court, WORDS, is_ordinary)

    @property
    def _is_fresh(self) -> bool:
        return not (self.source.game.moves or self.source.is_practice)

    def enter(self) -> None:
        if self.session.wants_high_stakes:
            self.session.wants_high_stakes = False
            self._ask_for_high_stakes()
        super().enter()
        if self._is_fresh and not earnings_in(self.session).has_had_lesson:
            self.session.open(LessonScene(self.session))

    def _ask_for_high_stakes(self) -> None:
        """A run of it that is under way goes on, unless other cards were chosen too."""
        session = self.session
        waiting = session.store.unfinished(Court, is_ordinary)
        if session.chosen_deal or not (waiting and waiting.game.view.stakes):
            self._want(self._options_for(high_stakes=True))

    def _want(self, options: CourtOptions) -> None:
        """They go with the next deal, so that declining to give up a run drops them too."""
        self.session.chosen_deal = self.session.chosen_deal or Dealer()
        self.session.chosen_deal.choose_options(options)

    def _switch(self) -> None:
        self._want(self._options_for(high_stakes=self.source.game.view.stakes is None))
        self._ask_and_deal()

    def deal_anew(self) -> None:
        if self._can_stop:
            self.source.make_move(STOP)
        super().deal_anew()
        is_high_stakes = self.source.game.view.stakes is not None
        self._remember(self._options_for(is_high_stakes))  # So that Play again keeps to this kind
        earnings = earnings_in(self.session)
        has_news = earnings.new_sleights or earnings.has_new_level
        if is_high_stakes or not (self._is_fresh and has_news):
            return
        if earnings.new_sleights and self._options.sleight is None:
            # So that a player who only presses Start still gets the prize.
            self._choose(replace(self._options, sleight=earnings.new_sleights[-1]))
        self._open_gallery()

    @property
    def _can_stop(self) -> bool:
        """A run that has been won ends as a win, however it is left."""
        return self.source.is_at_stake and STOP in self.source.game.legal_moves()

    def _cost_of_giving_up(self) -> str:
        return stakes.ENDS_AS_A_WIN() if self._can_stop else super()._cost_of_giving_up()

    def offers_new_game(self, step: Step[CourtView]) -> bool:
        """Once the run is won, the way to end it is to stop."""
        return not (step.view.stakes and step.view.stakes.is_won)

    def add_controls(self, step: Step[CourtView], surround: Surround) -> None:
        super().add_controls(step, surround)
        view = step.view
        can_switch = view.stakes is not None or is_high_stakes_open(self.session)
        is_before_a_run = view.duel == 1 and not view.table.courtier
        if can_switch and (step.result or is_before_a_run):
            label = stakes.TO_SIX_DUELS() if view.stakes else stakes.TITLE()
            surround.right.append(tool("switch", label, SWITCH_KEY, self._switch))
        if self._has_opened_a_level(step):
            climb = partial(self._deal_at, view.level + 1)
            label = stakes.TRY_LEVEL(level=view.level + 1)
            surround.actions.append(Button("next level", label, ("L",), climb))
        surround.right.append(tool("gallery", words.GALLERY(), "G", self._open_gallery))

    def _has_opened_a_level(self, step: Step[CourtView]) -> bool:
        """Whether a run of High Stakes has just ended, and has opened the level after its own."""
        view = step.view
        is_won = step.result and view.stakes and view.stakes.is_won
        return bool(is_won) and records_in(self.session).is_newest_level(view.level + 1)

    def _deal_at(self, level: int) -> None:
        self._remember(CourtOptions(level, high_stakes=True))
        self.deal_anew()

    @property
    def _options(self) -> CourtOptions:
        options = self.session.settings.options_for(Court)
        assert isinstance(options, CourtOptions)
        return options.for_a_new_game()

    def _options_for(self, high_stakes: bool) -> CourtOptions:
        """Those last chosen, if they are of this kind."""
        chosen = self._options
        is_right_kind = chosen.high_stakes == high_stakes
        return chosen if is_right_kind else of_the_other_kind(chosen, self.session)

    def _open_gallery(self) -> None:
        options = self._options_for(high_stakes=self.source.game.view.stakes is not None)
        self.session.open(Gallery(self.session, options, self._choose, self._is_fresh))

    def _choose(self, options: CourtOptions) -> None:
        if self._is_fresh:
            self.source.choose_options(options)
        else:
            self._remember(options)

    def _remember(self, options: CourtOptions) -> None:
        settings = self.session.settings.with_options_of(Court(options=options))
        self.session.store.save_settings(settings)


class NewlyOpen(Part[CourtView]):
    """At the end of a run, says what it has opened."""

    def __init__(self, source: SavedPlay[CourtView]) -> None:
        self._source = source

    def add_panel(self, step: Step[CourtView], layout: Layout, picture: Picture) -> None:
        if not step.result or step.view.stakes:
            return
        earnings = earnings_in(self._source.scene.session)
        news = []
        if earnings.has_beaten_a_queen and not records_in(self._source.scene.session).held:
            news.append(words.STAKES_OPEN())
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
            picture.add(Label(" ".join(news), inside))
        else:
            is_complete = len(earnings.beaten) == len(COURTIERS)
            text = words.ALL_BEATEN() if is_complete else words.NOTHING_NEW()
            picture.add(Label(text, add_note(picture, box, progress)))
