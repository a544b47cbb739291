"""A scene that shows a list of steps on a table, whether they are played or only watched."""

import math
from collections.abc import Sequence
from typing import Generic

from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.playback.arrangement import Surround, all_structures, arrange
from cardgui.gui.playback.frames import Frames, deck_of
from cardgui.gui.playback.structures import Structures
from cardgui.gui.playback.table import Layout, Table
from cardgui.gui.playback.timeline import Flight, Motion, Timeline
from cardgui.gui.playback.transport import Transport
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.picture import Button, CardSpot, Label, Look, Picture
from cardgui.gui.ui.shuffling import BRIEF, SHOWPIECES, Shuffle
from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.widgets import button_row, row_width, toggle
from cardgui.model.core.steps import Kind, Step, View
from cardgui.words import common
from cardgui.words import controls as words
from cardgui.words.game import Narration
from cardgui.words.structures import WHOLE_WINDOW

COLLECT_CARDS = Motion(0.25, sound=Sound.SLIDE, clears=True)
MOVES_SHARE = 0.62  # of the line that they share with the prompt


class TableScene(Scene, Generic[View]):
    """Subclasses supply the steps, and what surrounds the table."""

    def __init__(
        self,
        session: Session,
        narration: Narration,
        table: Table[View],
        structures: Structures[View] | None = None,
    ) -> None:
        super().__init__(narration.title)
        self.session, self.narration = session, narration
        self.table, self._structures = table, structures
        self.steps: list[Step[View]] = []
        self.timeline = Timeline(self.motion, lambda it: session.sound(it.sound), self.on_land)
        self.transport = Transport(self.timeline)
        self._frames = Frames(self.timeline, self.lay_out_step)
        self._showpiece: tuple[Step[View], Shuffle] | None = None

    def surround(self, index: int) -> Surround:
        raise NotImplementedError

    def add_extras(self, step: Step[View], layout: Layout, picture: Picture) -> None:
        """Whatever lies on the table in this scene alone."""

    def prompt(self, index: int) -> str:
        return self.narration.prompt(self.steps[index])

    @property
    def structures(self) -> Structures[View] | None:
        """The Structures view, if there is one and it is on."""
        return self._structures if self.session.settings.structures else None

    def show(self, steps: Sequence[Step[View]], start: int, first: int = 0) -> None:
        self.steps = []
        self.show_more(steps)
        self.timeline.reset(start, len(steps) - 1, first)
        self.refresh()

    def show_more(self, steps: Sequence[Step[View]]) -> None:
        """The first shuffle at a table is a showpiece, of each kind by turns."""
        self.steps += steps
        self.timeline.last = len(self.steps) - 1
        for step in steps:
            if step.event.kind is Kind.SHUFFLED and not self._showpiece:
                self._showpiece = step, SHOWPIECES[self.session.shuffles_shown % len(SHOWPIECES)]
                self.session.shuffles_shown += 1

    def _shuffle_at(self, index: int) -> Shuffle:
        is_first = self._showpiece and self.steps[index] is self._showpiece[0]
        return self._showpiece[1] if self._showpiece and is_first else BRIEF

    def picture(self) -> Picture:
        return self._frames.picture(self.timeline.shown)

    def frame(self) -> Picture:
        return self._frames.frame() if self.session.is_animated else self.picture()

    def refresh(self) -> None:
        self._frames.forget()

    def glide_from(self, before: Picture, motion: Motion) -> None:
        """For a change that is no step of the game."""
        self.session.sound(motion.sound)
        self._frames.glide = before, Flight(self.timeline.shown, self.timeline.shown, motion)

    def upcoming_cards(self) -> list[CardSpot]:
        cards = self._frames.upcoming_cards()
        shown, picture = self.timeline.shown, self.picture()
        if (
            self.session.is_animated
            and self._is_before_shuffle(shown)
            and (home := deck_of(picture))
        ):
            cards += self._shuffle_at(shown + 1).art_needed(home, picture.stage)
        return cards

    def buttons_at_rest(self) -> list[Button]:
        return self.lay_out_step(self.timeline.last).buttons

    @property
    def is_moving(self) -> bool:
        return self.timeline.is_moving or self._frames.glide is not None

    @property
    def is_behind(self) -> bool:
        return self.timeline.is_behind

    def advance(self, seconds: float) -> None:
        if self.session.is_animated and self.session.effects.scene_change < 1:
            return  # The first motion would be lost in the fade.
        self._frames.advance(seconds if self.session.is_animated else math.inf)
        if self.is_watched or self.structures:
            # With animation off, these steps still come one at a time, as cuts.
            self.timeline.advance(seconds * self.transport.rate)
        elif self.session.is_animated:
            self.timeline.advance(seconds)
        else:
            self.timeline.finish()

    def skip(self) -> None:
        self.session.speaker.hush()
        self.timeline.finish()

    def _toggle_structures(self) -> None:
        self.session.flip("structures")
        if not (self.is_watched or self.structures):
            self.timeline.paused = False
            self.timeline.finish()

    def _toggle_enlarged(self) -> None:
        self.session.structures_fill_window = not self.session.structures_fill_window

    def motion(self, index: int) -> Motion:
        step = self.steps[index]
        if step.event.kind is Kind.NEW_DECK:
            return COLLECT_CARDS
        if step.event.kind is Kind.SHUFFLED:
            shuffle = self._shuffle_at(index)
            return Motion(shuffle.seconds, sound=shuffle.sound, shuffle=shuffle)
        motion = self.table.motion(step)
        return self.structures.motion(step, motion) if self.structures else motion

    def on_land(self, index: int) -> None:
        step, say = self.steps[index], self.session.say
        if self.structures:
            say(" ".join(self.structures.caption(step)).strip())
        elif step.event.kind is Kind.SHUFFLED:
            say(common.STACKED() if step.event.place else common.SHUFFLED())
        say(*self.narration.news(step))
        if index == self.timeline.last:
            self.refresh()

    def _is_before_shuffle(self, index: int) -> bool:
        return index + 1 < len(self.steps) and self.steps[index + 1].event.kind is Kind.SHUFFLED

    def lay_out_step(self, index: int) -> Picture:
        step, canvas, picture = self.steps[index], self.canvas, Picture()
        around, structures = self.surround(index), self.structures
        is_enlarged = structures is not None and self.session.structures_fill_window
        layout = (
            all_structures(canvas) if is_enlarged else arrange(canvas, around, bool(structures))
        )
        picture.stage, prompt = layout.area, self.prompt(index)
        self.table.lay_out(step, layout, picture)
        self.add_extras(step, layout, picture)
        if is_enlarged:
            picture, layout = _without_the_table(picture, layout)
            prompt = " ".join([*(self.narration.news(step) if step.result else ()), prompt])
        if self._is_before_shuffle(index):
            prompt = common.SHUFFLING()
            if self._shuffle_at(index + 1).is_showpiece:
                picture.fixed.clear()
        add_prompt = picture.add_leading if self.table.narrates else picture.add
        axis = picture.axis or layout.prompt.cx
        line = layout.prompt.cut_left(2 * (axis - layout.prompt.cx))[1]
        add_prompt(Label(prompt, line, theme.PROMPT))
        right = list(around.right)
        if self._structures:
            label, is_on = words.STRUCTURES(), structures is not None
            right.append(toggle("structures", label, "X", is_on, self._toggle_structures))
        chrome.add_bottom_bar(
            picture,
            canvas,
            around.actions,
            around.left,
            right,
            None if is_enlarged or around.keeps_middle else axis,
        )
        if structures:
            transport = [] if self.is_watched else self.transport.buttons(index, can_restart=False)
            enlarge = toggle("enlarge", WHOLE_WINDOW(), "E", is_enlarged, self._toggle_enlarged)
            tools = [*around.in_structures, enlarge]
            structures.add_panel(picture, self.steps, index, layout, tools, transport)
        tools = [*around.top, *help_and_settings(self.session, self.narration.help)]
        is_last_out = self.session.scenes[1:2] == [self] and not is_enlarged
        leave = words.MENU() if is_last_out else words.CLOSE()
        go_back = self._toggle_enlarged if is_enlarged else self.session.back
        badge = words.PRACTICE() if self.play and self.play.practice else ""
        chrome.add_top_bar(picture, canvas, self.title, tools, leave, go_back, badge)
        return picture


def _without_the_table(table: Picture, layout: Layout) -> tuple[Picture, Layout]:
    """Its buttons that have keys go beside the prompt."""
    picture, canvas = Picture(), layout.canvas
    kept = [
        Button(*button[:5], look=Look.PLAIN, detail=button.detail)
        for button in table.buttons
        if button.keys and button.enabled
    ]
    row, prompt = layout.prompt.cut_right(
        min(row_width(kept, canvas), layout.prompt.w * MOVES_SHARE), theme.SMALL
    )
    picture.extend(button_row(kept, row, canvas))
    return picture, layout._replace(prompt=prompt)
