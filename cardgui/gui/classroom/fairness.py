"""Why the shuffle is fair: four loops are put to the test, and the answers wait to be asked for."""

from functools import partial

from cardgui.gui.classroom.lettering import CAPTION
from cardgui.gui.classroom.shuffle_demo import ShuffleScene
from cardgui.gui.classroom.trial_panel import add_trial
from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.picture import Button, Label, Look, Picture, Role
from cardgui.gui.ui.widgets import tool
from cardgui.model.classroom.fairness import ALGORITHMS, Trials
from cardgui.words import controls
from cardgui.words.classroom import fairness as words
from cardgui.words.classroom.benches import RESET

SIZES = (3, 4)
MOST_RUNS = 20_000
MOST_IN_A_FRAME = 150
# It starts slowly enough to see single shuffles, and doubles its count every second or so.
FIRST_RATE = 6
GROWTH = 0.8


class FairnessScene(Scene):
    """Shuffles three or four cards over and over in four ways, and counts each order."""

    is_watched = True

    def __init__(self, session: Session) -> None:
        super().__init__(words.TITLE)
        self.session = session
        self.start_over()

    def start_over(self) -> None:
        """Go back to the question, with no runs and no answers."""
        self._start(SIZES[0])

    def _start(self, size: int) -> None:
        self._trials = Trials(size)
        self._is_running = False
        self._shows_answers = False
        self._due = 0.0

    @property
    def _prompt(self) -> str:
        return words.prompt(self._trials, self._shows_answers)

    def enter(self) -> None:
        self.session.say(self._prompt)

    def _show_or_hide_answers(self) -> None:
        self._shows_answers = not self._shows_answers
        if self._shows_answers:
            for algorithm, exact in self._trials.exact.items():
                name = words.ALGORITHMS[algorithm]()
                self.session.say(f"{name}. {words.verdict(exact)}.")

    def _run_or_pause(self) -> None:
        if self._trials.runs >= MOST_RUNS:
            self._start(self._trials.size)
        self._is_running = not self._is_running

    def _once(self) -> None:
        self._is_running = False
        self._trials.run(1)
        self.session.say(self._prompt)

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
            self.session.say(self._prompt)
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
            add_trial(picture, box, canvas, trials, algorithm, self._shows_answers)
        picture.add(Label(self._prompt, prompt, CAPTION))
        verb = controls.PAUSE() if self._is_running else words.RUN()
        actions = [
            Button("pause", verb, ("K", "Enter"), self._run_or_pause, look=Look.PRIMARY),
            Button("step", words.ONCE(), ("L", "PgDn"), self._once),
            Button("reset", RESET(), ("R",), partial(self._start, trials.size)),
            Button(
                "answers",
                words.ANSWERS(),
                ("A",),
                self._show_or_hide_answers,
                role=Role.TOGGLE,
                checked=self._shows_answers,
            ),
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
