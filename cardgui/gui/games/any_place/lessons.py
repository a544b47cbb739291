"""The way in to the lessons: each of the two tricks, with a guide or as a test."""

from functools import partial
from typing import NamedTuple

from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.games.trick.magician import MagicianScene
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Button, Label, Look, Panel, Picture, Reading
from cardgui.gui.ui.pieces import show_fan
from cardgui.model.games.trick.columns import FULL_PACKET, PACKET_SIZE
from cardgui.model.games.trick.magician import MagicianOptions
from cardgui.words import controls
from cardgui.words.games.any_place import listing as any_place
from cardgui.words.games.any_place import play as words
from cardgui.words.games.trick import listing as trick
from cardgui.words.games.trick.lessons import help_for
from cardgui.words.listing import Rule
from cardgui.words.phrases import Phrase

PAGE_SIZE = 1160, 760
CARDS_WIDTH = 96


class Trick(NamedTuple):
    """One half of the page: a trick with `size` cards, and the keys of its two buttons."""

    title: Phrase
    size: int
    guided_key: str
    test_key: str


TRICKS = (
    Trick(trick.GAME.title, PACKET_SIZE, "1", "2"),
    Trick(any_place.GAME.title, FULL_PACKET, "3", "4"),
)


class LessonsRoom(Scene):
    """The two tricks side by side, each with how it is done and the way into its lesson."""

    def __init__(self, session: Session) -> None:
        super().__init__(words.LESSONS)
        self.session = session

    def lay_out(self) -> Picture:
        picture = Picture()
        frame = chrome.frame(self.canvas)
        halves = frame.middle.at_most(*PAGE_SIZE).columns(len(TRICKS), theme.GAP)
        for taught, box in zip(TRICKS, halves, strict=True):
            self._add_trick(picture, taught, box)
        picture.add(Label(words.LESSONS_ABOUT(), frame.bottom, theme.PROMPT))
        tools = help_and_settings(self.session, help_for(PACKET_SIZE))
        chrome.add_top_bar(
            picture, self.canvas, self.title, tools, controls.MENU(), self.session.back
        )
        return picture

    def _add_trick(self, picture: Picture, taught: Trick, box: Box) -> None:
        rules = help_for(taught.size)
        heading, inside = box.inset(theme.GAP).cut_top(theme.TOOL_HEIGHT, theme.SMALL)
        foot, inside = inside.cut_bottom(theme.ACTION_HEIGHT, theme.SMALL)
        picture.add(Panel(box), Label(taught.title(), heading, theme.HEADING, spoken=False))
        for rule, row in zip(rules, inside.rows(len(rules), theme.TINY), strict=True):
            _add_rule(picture, f"{taught.size} {rule.cards}", rule, row)
        picture.add(Reading(taught.title(), tuple(rule.text() for rule in rules), inside))
        left, right = foot.columns(2, theme.SMALL)
        guided = self._button(words.GUIDED(), taught.guided_key, MagicianOptions(taught.size))
        test = self._button(
            words.TEST(), taught.test_key, MagicianOptions(taught.size, is_test=True)
        )
        picture.add(
            guided._replace(look=Look.PRIMARY, detail=taught.title(), box=left),
            test._replace(detail=taught.title(), box=right),
        )

    def _button(self, label: str, key: str, lesson: MagicianOptions) -> Button:
        return Button(f"lesson {key}", label, (key,), partial(self._open, lesson))

    def _open(self, lesson: MagicianOptions) -> None:
        self.session.open(MagicianScene(self.session, lesson))


def _add_rule(picture: Picture, name: str, rule: Rule, row: Box) -> None:
    cards, text = row.cut_left(CARDS_WIDTH, theme.GAP)
    cards = cards.cut_top(CARDS_WIDTH).strip
    heading, text = text.cut_top(theme.LINE_HEIGHT)
    picture.extend(show_fan(name, rule.cards, cards))
    picture.add(
        Label(rule.heading(), heading, theme.STRONG, theme.BRASS, LEFT, spoken=False),
        Label(rule.text(), text, align=LEFT, valign=0, spoken=False),
    )
