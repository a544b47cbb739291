"""Why the shuffle is fair: four histograms that grow towards their exact chances."""

from functools import partial

from cardgui.gui.classroom.shuffle_demo import ShuffleScene
from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, RIGHT, Button, Label, Look, Panel, Picture, Reading, Role
from cardgui.gui.ui.widgets import tool
from cardgui.model.classroom.fairness import ALGORITHMS, Trials
from cardgui.model.core.shuffles import Algorithm
from cardgui.words import controls
from cardgui.words.classroom import fairness as words
from cardgui.words.classroom.benches import RESET

SIZES = (3, 4)
MOST_RUNS = 20_000
MOST_IN_A_FRAME = 150
# It starts slowly enough to see single shuffles, and doubles its count every second or so.
FIRST_RATE = 6
GROWTH = 0.8
HEADROOM = 1.3
BAR_GAP = 0.14
CHANCES_WIDTH = 150


class FairnessScene(Scene):
    """Shuffles three or four cards over and over in four ways, and counts each order."""

    is_watched = True

    def __init__(self, session: Session) -> None:
        super().__init__(words.TITLE)
        self.session = session
        self._start(SIZES[0])

    def _start(self, size: int) -> None:
        self._trials = Trials(size)
        self._is_running = False
        self._due = 0.0

    def _run_or_pause(self) -> None:
        if self._trials.runs >= MOST_RUNS:
            self._start(self._trials.size)
        self._is_running = not self._is_running

    def _once(self) -> None:
        self._is_running = False
        self._trials.run(1)
        self.session.say(words.runs(self._trials.runs))

    @property
    def is_moving(self) -> bool:
        return self._is_running

    def advance(self, seconds: float) -> None:
        if not self._is_running:
            return
        trials = self._trials
        is_animated = self.session.is_animated
        if is_animated:
            self._due += seconds * (FIRST_RATE + GROWTH * trials.runs)
        else:
            self._due += MOST_IN_A_FRAME
        times = min(int(self._due), MOST_IN_A_FRAME, MOST_RUNS - trials.runs)
        self._due %= 1
        trials.run(times)
        self._is_running = trials.runs < MOST_RUNS
        if not self._is_running:
            self.session.say(words.runs(trials.runs))
        if is_animated or not self._is_running:
            self.refresh()

    def skip(self) -> None:
        self._is_running = False
        self.refresh()

    def lay_out(self) -> Picture:
        picture = Picture()
        session = self.session
        canvas = self.canvas
        trials = self._trials
        prompt, page = chrome.frame(canvas).middle.cut_bottom(theme.TOOL_HEIGHT, theme.TINY)
        for algorithm, box in zip(ALGORITHMS, page.grid(2, 2, theme.SMALL), strict=True):
            self._add_histogram(picture, algorithm, box)
        picture.add(Label(words.runs(trials.runs), prompt, theme.PROMPT))
        verb = controls.PAUSE() if self._is_running else words.RUN()
        actions = [
            Button("pause", verb, ("K", "Enter"), self._run_or_pause, look=Look.PRIMARY),
            Button("step", words.ONCE(), ("L", "PgDn"), self._once),
            Button("reset", RESET(), ("R",), partial(self._start, trials.size)),
        ]
        sizes = [
            Button(
                f"size {n}",
                words.cards(n),
                (str(n),),
                partial(self._start, n),
                role=Role.CHOICE,
                checked=n == trials.size,
            )
            for n in SIZES
        ]
        code = tool("code", words.SHUFFLE_CODE(), "W", lambda: session.open(ShuffleScene(session)))
        chrome.add_bottom_bar(picture, canvas, [*sizes, *actions])
        tools = [code, *help_and_settings(session, words.HELP)]
        chrome.add_top_bar(picture, canvas, self.title, tools, controls.CLOSE(), session.back)
        return picture

    def _add_histogram(self, picture: Picture, algorithm: Algorithm, box: Box) -> None:
        exact = self._trials.exact[algorithm]
        counts = self._trials.counts[algorithm]
        runs = self._trials.runs
        heading, plot = box.inset(theme.GAP, theme.SMALL).cut_top(theme.LINE_HEIGHT)
        chances, title = heading.cut_right(CHANCES_WIDTH)
        has_names = self._trials.size == SIZES[0]
        names, plot = plot.cut_bottom(2 * theme.MARGIN if has_names else 0)
        name = words.ALGORITHMS[algorithm]()
        picture.add(
            Panel(box, theme.DEEP_SHADE),
            Label(name, title, theme.STRONG, theme.BRASS, LEFT, spoken=False),
            Label(words.chances(exact), chances, theme.BODY, align=RIGHT, spoken=False),
            Reading(name, words.results(exact, counts), plot),
        )
        # The scale is in shuffles, and gives way as they add up. So at first the bars really grow.
        top = max(HEADROOM * max(exact.values()) * runs, *counts.values(), plot.h / theme.SMALL)
        cells = zip(exact.items(), plot.columns(len(exact)), names.columns(len(exact)), strict=True)
        for (order, chance), cell, foot in cells:
            if counts[order]:
                bar = cell.inset(cell.w * BAR_GAP, 0).cut_bottom(cell.h * counts[order] / top).strip
                picture.add(Panel(bar, theme.BRASS, theme.CLEAR, theme.THIN))
            level = cell._replace(
                y=cell.bottom - cell.h * float(chance) * runs / top - theme.THIN, h=theme.THICK
            )
            picture.add(Panel(level, theme.IVORY, theme.CLEAR, theme.THIN))
            if has_names:
                upper, lower = foot.rows(2)
                picture.add(
                    Label(words.order_name(order), upper, theme.CONTROL, spoken=False),
                    Label(str(chance), lower, theme.CAPTION, theme.MUTED, spoken=False),
                )
