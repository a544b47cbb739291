"""Beat the Court's scene."""

from collections.abc import Sequence
from functools import partial

from cardgui.gui.daily.rehearsal import Rehearsal
from cardgui.gui.games.court.career import CourtDealing, NewlyOpen
from cardgui.gui.games.court.dragging import Dragging
from cardgui.gui.games.court.earnings import credit, earnings_in
from cardgui.gui.games.court.gone import CardsGone
from cardgui.gui.games.court.places import places
from cardgui.gui.games.court.stakes.parts import AgainstTheBest, SecondThoughts, Stopping
from cardgui.gui.games.court.table import CourtTable
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.dealing import practise
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.replay import Replay
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.table import Layout
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.picture import Button, Look, Picture, Tip
from cardgui.gui.ui.widgets import TWO_MOVES
from cardgui.model.core.steps import Step
from cardgui.model.games.court.rules import Court
from cardgui.model.games.court.view import CourtKind, CourtView
from cardgui.model.games.twenty_one.hands import HIT, STAY
from cardgui.words.games.court import stakes, table
from cardgui.words.games.court.daily import DAILY_WORDS
from cardgui.words.games.court.play import WORDS
from cardgui.words.listing import Rule


class CourtScene(TableScene[CourtView]):
    """Beat the Court to play, or else the `replayed` run to watch."""

    typed_words = ("YES", "NO", "HIT", "STAY", "STAND")

    def __init__(self, session: Session, replayed: Court | None = None) -> None:
        super().__init__(session, WORDS, CourtTable(self._can_unlock))
        if replayed:
            again = partial(practise, session, replayed, CourtScene)
            self.source = Replay(self, replayed, WORDS, again)
        else:
            source = saved_play_at(self)
            self.source = source
            self.parts = [
                CourtDealing(source),
                Rehearsal(source, DAILY_WORDS),
                *playing_parts(source),
                NewlyOpen(source),
            ]

    def _can_unlock(self, courtier: str) -> bool:
        counts = self.play is not None and not self.play.practice
        return counts and courtier not in earnings_in(self.session).beaten

    @property
    def _is_high_stakes(self) -> bool:
        return bool(self.steps and self.steps[-1].view.stakes)

    @property
    def title(self) -> str:
        return stakes.TITLE() if self._is_high_stakes and self.play else super().title

    @property
    def help(self) -> Sequence[Rule]:
        return stakes.HELP if self._is_high_stakes else super().help


def saved_play_at(scene: TableScene[CourtView]) -> SavedPlay[CourtView]:
    """The source for a run that is played, which saves what each move earns."""
    source = SavedPlay(scene, waits_at=_ends_duel_unasked)
    source.before_saving = partial(credit, source)
    return source


def playing_parts(source: SavedPlay[CourtView]) -> list[Part[CourtView]]:
    """What any table needs at which a run is played."""
    return [
        GoingOn(source),
        Dragging(source.scene),
        CardsGone(source.scene.session),
        SecondThoughts(source),
        Stopping(source),
        AgainstTheBest(source),
        ButtonTips(source.scene),
    ]


def _ends_duel_unasked(step: Step[CourtView]) -> bool:
    has_banked = step.view.stakes is not None and step.view.stakes.is_banked
    return step.event.kind is CourtKind.DUEL_OVER and not has_banked


class GoingOn(Part[CourtView]):
    """The last hand of a duel stays on the table until the player goes on."""

    def __init__(self, source: SavedPlay[CourtView]) -> None:
        self._source = source

    def add_controls(self, step: Step[CourtView], surround: Surround) -> None:
        if self._source.is_waiting_at(step):
            go_on = Button("go on", table.GO_ON(), ("Enter", "Space"), self._source.go_on)
            surround.actions.append(go_on._replace(look=Look.PRIMARY, box=TWO_MOVES))


class ButtonTips(Part[CourtView]):
    """Pointing at HIT or STAY says what it would do, beneath the hand, where it hides nothing."""

    def __init__(self, scene: TableScene[CourtView]) -> None:
        self._scene = scene

    def add_on_top(self, index: int, layout: Layout, picture: Picture) -> None:
        for button in picture.buttons:
            if button.id in (HIT, STAY) and button.detail:
                hand = places(layout.area, self._scene.steps[index].view).player.cards
                picture.tips.append(Tip(button.detail, button.id, hand))
