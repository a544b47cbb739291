"""The parts that a table needs for High Stakes, beside the Court's own."""

from functools import partial

from cardgui.gui.dialogs.notice import ConfirmDialog
from cardgui.gui.games.court.earnings import records_in
from cardgui.gui.games.court.stakes.ending import score_places
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import Button, Label, Picture
from cardgui.gui.ui.widgets import TWO_MOVES, tool
from cardgui.model.core.steps import Step
from cardgui.model.games.court.stakes.view import DROP, GO_ON, STOP
from cardgui.model.games.court.view import CourtKind, CourtView
from cardgui.words.common import sentence
from cardgui.words.games.court import ending, moves
from cardgui.words.games.court import stakes as words


class SecondThoughts(Part[CourtView]):
    """An offer that has no room may be put back, since taking it has shown nothing new."""

    def __init__(self, source: SavedPlay[CourtView]) -> None:
        self._source = source

    def add_controls(self, step: Step[CourtView], surround: Surround) -> None:
        if f"{DROP} 1" in step.view.moves:
            back = Button("back", words.CHOOSE_AGAIN(), ("Backspace",), self._put_back)
            surround.actions.append(back.at(TWO_MOVES))

    def _put_back(self) -> None:
        if f"{DROP} 1" in self._source.game.legal_moves():  # The table may be behind the rules.
            self._source.take_back()
            self._source.say_prompt()


class Stopping(Part[CourtView]):
    """A run that has been won can be stopped at any move. It cannot be undone, so it asks first."""

    def __init__(self, source: SavedPlay[CourtView]) -> None:
        self._source = source

    def add_controls(self, step: Step[CourtView], surround: Surround) -> None:
        if STOP in step.view.moves and GO_ON not in step.view.moves:
            stop = tool(STOP, moves.move_name(STOP), moves.KEYS[STOP], self._ask)
            surround.left.append(stop._replace(move=STOP))

    def _ask(self) -> None:
        session = self._source.scene.session
        stop = partial(self._source.make_move, STOP)
        verb = moves.move_name(STOP)
        session.open(ConfirmDialog(session, words.ASK_TO_STOP, words.ENDS_AS_A_WIN(), verb, stop))


class AgainstTheBest(Part[CourtView]):
    """Beneath the run's score, says how it compares with the level's best."""

    def __init__(self, source: SavedPlay[CourtView]) -> None:
        self._source = source

    def add_panel(self, step: Step[CourtView], layout: Layout, picture: Picture) -> None:
        view = step.view
        if not (view.stakes and (step.result or step.event.kind is CourtKind.RUN_WON)):
            return
        box = score_places(layout.area).comparison
        if self._source.is_practice:
            picture.add(Label(ending.PRACTICE(), box, ink=theme.MUTED))
            return
        records = records_in(self._source.scene.session)
        best = records.score_to_beat if step.result else records.bests_at(view.level).score
        is_best = view.score > best
        lines = [words.NEW_BEST()] if is_best else []
        if best:
            lines.append((words.OLD_BEST if is_best else words.BEST_SCORE)(score=best))
        if view.stakes.is_won and records.is_newest_level(view.level + 1):
            lines.append(ending.NEW_LEVEL(level=view.level + 1))
        ink = theme.BRASS if is_best else theme.IVORY
        picture.add(Label(" ".join(map(sentence, lines)), box, theme.STRONG, ink))
