"""The way in to the lessons: each of the two tricks, with a guide or as a test."""

from functools import partial

from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.games.trick.magician import MagicianScene
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Button, Label, Look, Panel, Picture, Reading
from cardgui.gui.ui.pieces import show_fan
from cardgui.model.games.trick.columns import FULL_PACKET, PACKET_SIZE
from cardgui.model.games.trick.magician import Lesson
from cardgui.words import controls
from cardgui.words.games.any_place import listing as any_place
from cardgui.words.games.any_place import play as words
from cardgui.words.games.trick import listing as trick
from cardgui.words.games.trick.lessons import help_for

TRICKS = {PACKET_SIZE: (trick.GAME.title, "12"), FULL_PACKET: (any_place.GAME.title, "34")}
PAGE_SIZE = 1160, 760
CARDS_WIDTH = 96


class LessonsRoom(Scene):
    def __init__(self, session: Session) -> None:
        super().__init__(words.LESSONS)
        self.session = session

    @classmethod
    def progress(cls, session: Session) -> str:
        return ""

    def _open(self, lesson: Lesson) -> None:
        self.session.open(MagicianScene(self.session, lesson))

    def lay_out(self) -> Picture:
        picture, session, frame = Picture(), self.session, chrome.frame(self.canvas)
        for size, box in zip(
            TRICKS, frame.middle.at_most(*PAGE_SIZE).columns(2, theme.GAP), strict=True
        ):
            self._add_trick(picture, size, box)
        picture.add(Label(words.LESSONS_ABOUT(), frame.bottom, theme.PROMPT))
        tools = help_and_settings(session, help_for(PACKET_SIZE))
        chrome.add_top_bar(picture, self.canvas, self.title, tools, controls.MENU(), session.back)
        return picture

    def _add_trick(self, picture: Picture, size: int, box: Box) -> None:
        (title, keys), rules = TRICKS[size], help_for(size)
        heading, inside = box.inset(theme.GAP).cut_top(theme.TOOL_HEIGHT, theme.SMALL)
        foot, inside = inside.cut_bottom(theme.ACTION_HEIGHT, theme.SMALL)
        picture.add(Panel(box), Label(title(), heading, theme.HEADING, spoken=False))
        for rule, row in zip(rules, inside.rows(len(rules), theme.TINY), strict=True):
            cards, text = row.cut_left(CARDS_WIDTH, theme.GAP)
            name, text = text.cut_top(theme.LINE_HEIGHT)
            picture.extend(
                show_fan(f"{size} {rule.cards}", rule.cards, cards.cut_top(CARDS_WIDTH)[0])
            )
            picture.add(
                Label(rule.heading(), name, theme.STRONG, theme.BRASS, LEFT, spoken=False),
                Label(rule.text(), text, align=LEFT, valign=0, spoken=False),
            )
        picture.add(Reading(title(), tuple(rule.text() for rule in rules), inside))
        for is_test, key, cell in zip(
            (False, True), keys, foot.columns(2, theme.SMALL), strict=True
        ):
            label, look = (words.TEST, Look.PLAIN) if is_test else (words.GUIDED, Look.PRIMARY)
            open_it = partial(self._open, Lesson(size, is_test))
            picture.add(
                Button(
                    f"lesson {key}", label(), (key,), open_it, look=look, detail=title(), box=cell
                )
            )
