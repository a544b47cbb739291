"""The classroom: four benches, each with its methods, its nodes and its code."""

from functools import partial

from cardgui.gui.classroom.code_pane import add_code, next_line
from cardgui.gui.classroom.diagram import add_diagram
from cardgui.gui.classroom.fairness import FairnessScene
from cardgui.gui.classroom.picker import CardPicker
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.table import Layout, Table
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.playback.watch_scene import WatchScene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Label, Look, Picture, Reading, Role, Token
from cardgui.gui.ui.widgets import button_row, tool
from cardgui.model.classroom.benches import KITS, SEEKING, WALKS, Bench, BenchKind, Call, Moment
from cardgui.model.core.cards import FRESH_DECK, PlayingCard
from cardgui.model.core.steps import Step
from cardgui.words import common
from cardgui.words.classroom import benches as words

# The same key does the same kind of thing on every bench.
KEYS = {
    **dict.fromkeys(("push", "enqueue", "append", "insert"), "A"),
    **dict.fromkeys(("pop", "dequeue", "remove"), "D"),
    **dict.fromkeys(("peek", "find"), "F"),
    **dict(zip(("lowest", "highest", *WALKS), "WHIPT", strict=True)),
}
GIVEN_WIDTH, GIVEN_HEIGHT = 64, 36
A_LINE = Motion(0.35, beat=0.75)


def _places(area: Box) -> tuple[Box, Box, Box, Box]:
    """The tabs, the methods, the nodes and the code."""
    tabs, area = area.cut_top(theme.TOOL_HEIGHT - theme.TINY, theme.SMALL)
    methods, area = area.cut_top(theme.TOOL_HEIGHT, theme.SMALL)
    nodes, code = area.rows(2, theme.GAP) if area.is_tall else area.columns(2, theme.GAP)
    return tabs, methods, nodes, code


class BenchTable(Table[Moment]):
    def lay_out(self, step: Step[Moment], layout: Layout, picture: Picture) -> None:
        moment, memory = step.view, step.view.memory
        *_, nodes, code = _places(layout.area)
        counts, nodes = nodes.cut_bottom(theme.LINE_HEIGHT)
        if moment.call and moment.call.method in WALKS:
            given, nodes = nodes.cut_bottom(GIVEN_HEIGHT, theme.SMALL)
            _add_given(picture, moment, given)
        add_diagram(picture, memory, nodes)
        variables = list(map(words.variable, memory.variables))
        add_code(picture, code, layout.canvas, moment.line, variables)
        text = words.COUNTS(size=memory.size, compared=moment.compared, followed=moment.followed)
        picture.add(
            Label(text, counts, theme.STRONG), Reading(words.NODES(), words.nodes(memory), nodes)
        )

    def motion(self, step: Step[Moment]) -> Motion:
        return A_LINE


def _add_given(picture: Picture, moment: Moment, box: Box) -> None:
    size = max(moment.memory.size, 1)
    cells = box.at_most(size * GIVEN_WIDTH).columns(size, theme.TINY / 2)
    for index, (card, cell) in enumerate(zip(moment.given, cells, strict=False)):
        place = cell.at_most(cell.w, cell.w * GIVEN_HEIGHT / GIVEN_WIDTH)
        picture.add(Token(("given", index), card, "", place, way_in=(cell.cx, cell.y - box.h)))
    picture.add(Reading(words.GIVEN(), tuple(map(common.name, moment.given)), box))


class Classroom(WatchScene[Moment]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, words.NARRATION, BenchTable())
        self._benches = {name: Bench(kit, next(iter(kit.starts))) for name, kit in KITS.items()}
        self._notice = ""
        self._go_to(next(iter(KITS)))

    @classmethod
    def progress(cls, session: Session) -> str:
        return ""

    @property
    def _bench(self) -> Bench:
        return self._benches[self._name]

    def _go_to(self, name: str) -> None:
        self._name, self._notice = name, ""
        self.show([self._bench.at_rest()], start=0)

    def _start_from(self, start: str) -> None:
        self._benches[self._name] = Bench(self._bench.kit, start)
        self._go_to(self._name)
        self.session.say(words.STARTS[start]())

    def _shuffles(self) -> None:
        self.session.open(FairnessScene(self.session))

    def _undo(self) -> None:
        self._bench.undo()
        self._go_to(self._name)

    def _call(self, method: str) -> None:
        held = self._bench.at_rest().view.memory.cards
        if not self._bench.has_room_for(method):
            self._go_to(self._name)
            self._notice = words.FULL()
            self.session.say(self._notice)
        elif self._bench.takes_a_card(method):
            likely = (
                held if method in SEEKING else [card for card in FRESH_DECK if card not in held]
            )
            self.session.open(CardPicker(self.session, likely, partial(self._run, method)))
        else:
            self._run(method, None)

    def _run(self, method: str, card: PlayingCard | None) -> None:
        """It waits at its first line if the last call was paused."""
        steps, self._notice = self._bench.run(Call(method, card)), ""
        self.show(steps, start=0)
        self.on_land(0)

    def prompt(self, index: int) -> str:
        return self._notice or super().prompt(index)

    def spoken(self, index: int) -> str:
        step = self.steps[index]
        return (
            next_line(step.view.line)
            if step.event.kind is BenchKind.RUNNING
            else self.prompt(index)
        )

    def surround(self, index: int) -> Surround:
        bench, starts = self._bench, list(self._bench.kit.starts)
        other = starts[(starts.index(bench.start) + 1) % len(starts)]
        undo = tool("undo", words.UNDO(), "U", self._undo, "Backspace")._replace(
            enabled=bool(bench.calls)
        )
        reset = tool("reset", words.RESET(), "R", partial(self._start_from, bench.start))
        start = tool("start", words.STARTS[bench.start](), "S", partial(self._start_from, other))
        transport = self.transport.buttons(index, can_restart=len(self.steps) > 1)
        return Surround(transport, left=[undo, reset], top=[start])

    def add_extras(self, step: Step[Moment], layout: Layout, picture: Picture) -> None:
        tabs, methods, *_ = _places(layout.area)
        buttons = [
            Button(
                name,
                title(),
                (str(key),),
                partial(self._go_to, name),
                role=Role.CHOICE,
                checked=name == self._name,
            )
            for key, (name, title) in enumerate(words.BENCHES.items(), 1)
        ]
        buttons.append(
            Button("shuffles", words.SHUFFLES(), (str(len(buttons) + 1),), self._shuffles)
        )
        picture.extend(map(Button.at, buttons, tabs.columns(len(buttons), theme.TINY)))
        calls = [
            Button(it, it, (KEYS[it],), partial(self._call, it)) for it in self._bench.kit.methods
        ]
        shown = step.view.call.method if step.view.call else calls[0].id
        for button in button_row(calls, methods, layout.canvas, gap=theme.TINY):
            picture.add(button._replace(look=Look.PRIMARY) if button.id == shown else button)
