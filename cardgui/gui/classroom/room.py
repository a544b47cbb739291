"""The classroom: four structures, each with its methods, its nodes and its code."""

from functools import partial

from cardgui.gui.classroom.bench_table import BenchTable, places
from cardgui.gui.classroom.fairness import FairnessScene
from cardgui.gui.classroom.lettering import CAPTION
from cardgui.gui.classroom.picker import CardPicker
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.recording import Recording
from cardgui.gui.playback.structures_view import put_the_view_away
from cardgui.gui.playback.table import Layout
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Look, Picture, Role
from cardgui.gui.ui.widgets import button_row, button_width, tool
from cardgui.model.classroom.benches import SEEKING, Bench, Workshop
from cardgui.model.classroom.moments import Call, Moment
from cardgui.model.core.cards import FRESH_DECK, PlayingCard
from cardgui.model.core.steps import Step
from cardgui.words import controls
from cardgui.words.classroom import benches as words

# The same key does the same kind of thing to every structure.
KEYS = {
    "push": "A",
    "enqueue": "A",
    "append": "A",
    "insert": "A",
    "pop": "D",
    "dequeue": "D",
    "remove": "D",
    "peek": "F",
    "find": "F",
    "lowest": "W",
    "highest": "H",
    "in_order": "I",
    "pre_order": "P",
    "post_order": "T",
}
ONE_LINE_CAPTION_FROM = 1200  # the canvas's width


class Classroom(TableScene[Moment]):
    """The class calls a method, and watches it run line by line."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, words.NARRATION, BenchTable())
        self.source = Benches(self)
        self.parts = [BenchButtons(self.source)]


def the_classroom(session: Session) -> Classroom:
    """There is only one, so a class that visits the menu finds it just as they left it."""
    return session.kept(Classroom, session)


class Benches(Recording[Moment]):
    """The source of the classroom's steps: the latest call on the structure that is on show."""

    def __init__(self, scene: TableScene[Moment]) -> None:
        super().__init__(scene)
        self._workshop = Workshop()
        self._rest()

    @property
    def name(self) -> str:
        """Which structure is on show."""
        return self._workshop.on_show

    @property
    def bench(self) -> Bench:
        """The structure that is on show."""
        return self._workshop.benches[self.name]

    def go_to(self, name: str) -> None:
        """Show this structure."""
        self._workshop.on_show = name
        self._rest()
        self.welcome()

    def welcome(self) -> None:
        """Put the focus on the first method, and say how to begin."""
        method = self.bench.kit.methods[0]
        self.scene.focus = method
        self.scene.session.say(words.welcome(self.name, len(self.bench), method, KEYS[method]))

    def start_from(self, start: str) -> None:
        """Begin again from one of the ready-made structures."""
        self.bench.start_from(start)
        self._rest_with(words.started(start))

    def start_over(self) -> None:
        """Put every structure back as it first was, and play at the usual speed."""
        self._workshop.start_over()
        self.scene.transport.reset()
        self._rest_with(words.READY())

    def undo(self) -> None:
        """Take back the latest call, reset or new start."""
        call = self.bench.undo()
        self._rest_with(words.undone(call, len(self.bench)))

    def _rest_with(self, notice: str) -> None:
        self._rest()
        self._notice = notice
        self.scene.session.say(notice)

    def _rest(self) -> None:
        self._notice = ""
        self.scene.show([self.bench.at_rest()], start=0)

    def call(self, method: str) -> None:
        """Run a method, after asking for its card if it takes one."""
        session = self.scene.session
        if not self.bench.has_room_for(method):
            self._rest_with(words.FULL())
        elif self.bench.takes_a_card(method):
            held = self.bench.at_rest().view.memory.cards
            others = [card for card in FRESH_DECK if card not in held]
            likely = held if method in SEEKING else others
            session.open(CardPicker(session, method, likely, partial(self._run, method)))
        else:
            self._run(method, None)

    def _run(self, method: str, card: PlayingCard | None) -> None:
        self._notice = ""
        self._watch(self.bench.run(Call(method, card)))

    def _watch(self, steps: list[Step[Moment]]) -> None:
        """While the classroom is paused, the call waits at its first line."""
        self.scene.show(steps, start=0)
        self.on_land(0)

    def add_controls(self, index: int, surround: Surround) -> None:
        # Pause never turns into Again here, since a teacher pauses between calls, for the next.
        surround.actions += self.scene.transport.buttons(index, can_restart=False)
        if len(self.scene.steps) > 1:
            again = partial(self._watch, self.scene.steps)
            surround.left.append(tool("again", controls.AGAIN(), "G", again))
        surround.prompt_type = CAPTION
        surround.has_long_prompts = self.scene.canvas.width < ONE_LINE_CAPTION_FROM

    def prompt(self, index: int) -> str:
        return self._notice or super().prompt(index)


class BenchButtons(Part[Moment]):
    """A tab for each structure, a button for each of its methods, and the ways to start again."""

    def __init__(self, benches: Benches) -> None:
        self._benches = benches
        self._session = benches.scene.session
        self._fairness = FairnessScene(self._session)

    def enter(self) -> None:
        self._benches.welcome()

    def add_controls(self, step: Step[Moment], surround: Surround) -> None:
        bench = self._benches.bench
        start_from = self._benches.start_from
        undo = tool("undo", words.UNDO(), "U", self._benches.undo, "Backspace")
        surround.left.append(undo._replace(enabled=bench.can_undo))
        surround.top.append(tool("reset", words.RESET(), "R", partial(start_from, bench.start)))
        starts = list(bench.kit.starts)
        next_start = starts[(starts.index(bench.start) + 1) % len(starts)]
        label = words.STARTS[bench.start]()
        surround.top.append(tool("start", label, "S", partial(start_from, next_start)))

    def _new_lesson(self) -> None:
        """Clear away all that an earlier lesson can leave, here and at the games' tables."""
        self._benches.start_over()
        self._fairness.start_over()
        put_the_view_away(self._session)
        self._session.chosen_deal = None

    def add_panel(self, step: Step[Moment], layout: Layout, picture: Picture) -> None:
        at = places(layout.area)
        self._add_tabs(picture, at.tabs)
        methods = self._benches.bench.kit.methods
        buttons = [
            Button(method, method, (KEYS[method],), partial(self._benches.call, method))
            for method in methods
        ]
        # Each has room for the larger lettering that it gets when it is lit.
        buttons = [
            button.at(Box(0, 0, button_width(button, layout.canvas) + theme.SMALL, 0))
            for button in buttons
        ]
        lit = step.view.call.method if step.view.call else buttons[0].id
        for button in button_row(buttons, at.methods, layout.canvas, gap=theme.TINY):
            picture.add(button._replace(look=Look.PRIMARY) if button.id == lit else button)

    def _add_tabs(self, picture: Picture, row: Box) -> None:
        tabs = []
        for key, (name, title) in enumerate(words.BENCHES.items(), 1):
            tab = Button(name, title(), (str(key),), partial(self._benches.go_to, name))
            tabs.append(tab._replace(role=Role.CHOICE, checked=name == self._benches.name))
        tabs.append(
            Button("fairness", words.FAIRNESS(), (str(len(tabs) + 1),), self._open_fairness)
        )
        tabs.append(tool("new lesson", words.NEW_LESSON(), "N", self._new_lesson))
        for tab, cell in zip(tabs, row.columns(len(tabs), theme.TINY), strict=True):
            picture.add(tab.at(cell))

    def _open_fairness(self) -> None:
        self._session.open(self._fairness)
