"""The one scene that shows steps on a table, whether they are played or only watched."""

import math
from collections.abc import Sequence
from typing import Generic

from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.playback.arrangement import Surround, arrange, without_the_table
from cardgui.gui.playback.frames import Frames, deck_of
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.shuffle_choice import ShuffleChoice
from cardgui.gui.playback.source import Source
from cardgui.gui.playback.table import Layout, Table
from cardgui.gui.playback.timeline import Flight, Motion, Timeline
from cardgui.gui.playback.transport import Transport
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.geometry import Point
from cardgui.gui.ui.picture import Button, CardSpot, Label, Picture
from cardgui.gui.ui.showpieces import Shuffle
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.steps import Kind, Step, View
from cardgui.storage.plays import Play
from cardgui.words import common
from cardgui.words import controls as words
from cardgui.words.game import Narration
from cardgui.words.listing import Rule

COLLECT_CARDS = Motion(0.25, sound=Sound.SLIDE, clears=True)


class TableScene(Scene, Generic[View]):
    """A game's scene names its words and its table, and then sets `source` and `parts`.

    The source supplies the steps. The table lays each one out, and the parts add to it.
    """

    source: Source
    typed_words: tuple[str, ...] = ("YES", "NO")

    def __init__(self, session: Session, narration: Narration, table: Table[View]) -> None:
        super().__init__(narration.title)
        self.session = session
        self.narration = narration
        self.table = table
        self.parts: list[Part[View]] = []
        self.steps: list[Step[View]] = []
        self.timeline = Timeline(self._motion, self._on_start, self._on_land)
        self.transport = Transport(self.timeline)
        self._frames = Frames(self.timeline, self.lay_out_step)
        self.shuffle_choice = ShuffleChoice(session)
        self._is_hinting = False

    # What a source or a part may ask for

    def show(self, steps: Sequence[Step[View]], start: int, first: int = 0) -> None:
        """Replace the steps, and go on from the one at `start`. Stepping back stops at `first`."""
        self.steps = []
        self.show_more(steps)
        self.timeline.reset(start, len(steps) - 1, first)
        self.refresh()

    def show_more(self, steps: Sequence[Step[View]]) -> None:
        """Show these after the steps that there are already."""
        self._is_hinting = False
        self.steps += steps
        self.timeline.last = len(self.steps) - 1
        for step in steps:
            self.shuffle_choice.note(step)

    def glide_from(self, before: Picture, motion: Motion) -> None:
        """Animate a change that is no step of the game, such as a chip added to a bet."""
        self.session.sound(motion.sound)
        self._frames.glide = before, Flight(self.timeline.shown, self.timeline.shown, motion)

    def make_move(self, move: str) -> None:
        """Make a move of the game, if it is legal now and no part has a question first."""
        if any(part.holds_back(move) for part in self.parts):
            return
        if self.source.make_move(move):
            for part in self.parts:
                part.on_move()

    @property
    def shown_step(self) -> Step[View]:
        """The last step to have landed."""
        return self.steps[self.timeline.shown]

    # Input

    def enter(self) -> None:
        for part in self.parts:
            part.enter()

    def reload(self) -> None:
        for part in self.parts:
            part.reload()

    def press(self, button: Button) -> None:
        self._is_hinting = False
        if button.action:
            button.action()
        else:
            self.make_move(button.move)

    def skip(self) -> None:
        self.source.skip()

    def hint(self) -> None:
        """A hint takes the place of the prompt, until the next press."""
        if hint := self.source.hint():
            self._is_hinting = True
            self.session.say(hint)
            self.refresh()

    def type_key(self, key: str) -> bool:
        return any(part.type_key(key) for part in self.parts)

    def paste(self, text: str) -> None:
        for part in self.parts:
            if part.paste(text):
                return

    def drag(self, button: Button, by: Point | None) -> bool:
        return any(part.drag(button, by) for part in self.parts)

    def take_chosen_deal(self) -> bool:
        return any(part.take_chosen_deal() for part in self.parts)

    # State

    @property
    def play(self) -> Play | None:
        return self.source.saved_play

    @property
    def is_watched(self) -> bool:
        return self.source.is_watched

    @property
    def is_moving(self) -> bool:
        return self.timeline.is_moving or self._frames.glide is not None

    @property
    def is_behind(self) -> bool:
        return self.timeline.is_behind

    @property
    def _is_explained(self) -> bool:
        return any(part.explains_steps for part in self.parts)

    # Time

    def advance(self, seconds: float) -> None:
        self._advance_steps(seconds)
        for part in self.parts:
            part.advance()

    def _advance_steps(self, seconds: float) -> None:
        is_animated = self.session.is_animated
        if is_animated and self.session.effects.scene_change < 1:
            return  # The first motion would be lost in the fade.
        self._frames.advance(seconds if is_animated else math.inf)
        if self.is_watched or self._is_explained:
            # With animation off, these steps still come one at a time, as cuts.
            self.timeline.advance(seconds * self.transport.rate)
        elif is_animated:
            self.timeline.advance(seconds)
        else:
            self.timeline.finish()

    def _motion(self, index: int) -> Motion:
        step = self.steps[index]
        if step.event.kind is Kind.NEW_DECK:
            motion = COLLECT_CARDS
        elif step.event.kind is Kind.SHUFFLED:
            shuffle = self.shuffle_choice.shown_for(step)
            motion = Motion(shuffle.seconds, sound=shuffle.sound, shuffle=shuffle)
        else:
            motion = self.table.motion(step)
            for part in self.parts:
                motion = part.pace(step, motion)
        return self.source.pace(index, motion)

    def _on_start(self, motion: Motion) -> None:
        self.session.sound(motion.sound)

    def _on_land(self, index: int) -> None:
        step = self.steps[index]
        for part in self.parts:
            part.on_land(step)
        if step.event.kind is Kind.SHUFFLED and not self._is_explained:
            self.session.say(common.STACKED() if step.event.place else common.SHUFFLED())
        self.session.say(*self.narration.news(step))
        if index == self.timeline.last:
            self.refresh()
        self.source.on_land(index)

    # Pictures

    @property
    def title(self) -> str:
        return self.narration.title()

    @property
    def help(self) -> Sequence[Rule]:
        """The rules on the help page."""
        return self.narration.help

    def picture(self) -> Picture:
        return self._frames.picture(self.timeline.shown)

    def frame(self) -> Picture:
        return self._frames.frame() if self.session.is_animated else self.picture()

    def refresh(self) -> None:
        self._frames.forget()

    def buttons_at_rest(self) -> list[Button]:
        return self.lay_out_step(self.timeline.last).buttons

    def upcoming_cards(self) -> list[CardSpot]:
        cards = self._frames.upcoming_cards()
        shuffle = self._shuffle_after(self.timeline.shown)
        if shuffle and self.session.is_animated:
            picture = self.picture()
            if deck := deck_of(picture):
                cards += shuffle.art_needed(deck, picture.stage)
        return cards

    def _shuffle_after(self, index: int) -> Shuffle | None:
        if index + 1 < len(self.steps) and self.steps[index + 1].event.kind is Kind.SHUFFLED:
            return self.shuffle_choice.shown_for(self.steps[index + 1])
        return None

    def lay_out_step(self, index: int) -> Picture:
        """The whole screen as it is when this step has landed."""
        step = self.steps[index]
        surround = Surround()
        for part in self.parts:
            part.add_controls(step, surround)
        self.source.add_controls(index, surround)

        layout = arrange(self.canvas, surround)
        picture = self._lay_out_table(step, layout)
        if layout.is_all_structures:
            picture, layout = without_the_table(picture, layout)
        shuffle = self._shuffle_after(index)
        if shuffle and shuffle.is_showpiece:
            picture.fixed.clear()

        axis = picture.axis or layout.prompt.cx
        self._add_prompt(picture, self._prompt(index, surround), surround.prompt_type, layout, axis)
        centre = None if layout.is_all_structures or surround.keeps_middle else axis
        chrome.add_bottom_bar(
            picture, self.canvas, surround.actions, surround.left, surround.right, centre
        )
        for part in self.parts:
            part.add_on_top(index, layout, picture)
        self._add_top_bar(picture, surround)
        return picture

    def _lay_out_table(self, step: Step[View], layout: Layout) -> Picture:
        picture = Picture()
        picture.stage = layout.area
        self.table.lay_out(step, layout, picture)
        if self.is_watched:
            picture.fixed = [
                item._replace(enabled=False) if isinstance(item, Button) else item
                for item in picture.fixed
            ]
        for part in self.parts:
            part.add_panel(step, layout, picture)
        return picture

    def _prompt(self, index: int, surround: Surround) -> str:
        step = self.steps[index]
        if self._shuffle_after(index):
            return common.SHUFFLING()
        if self._is_hinting and index == self.timeline.last:
            return self.source.hint()
        text = surround.prompt or self.source.prompt(index)
        if surround.is_all_structures and step.result:
            return " ".join([*self.narration.news(step), text])  # The verdict is out of sight.
        return text

    def _add_prompt(
        self, picture: Picture, text: str, type: theme.Type, layout: Layout, axis: float
    ) -> None:
        centred = layout.prompt.cut_left(2 * (axis - layout.prompt.cx)).rest
        label = Label(text, centred, type)
        if self.table.narrates:
            picture.add_leading(label)
        else:
            picture.add(label)

    def _add_top_bar(self, picture: Picture, surround: Surround) -> None:
        session = self.session
        tools = [*surround.top, *help_and_settings(session, self.help)]
        leads_to_menu = session.scenes[1:2] == [self] and not surround.on_escape
        leave = words.MENU() if leads_to_menu else words.CLOSE()
        go_back = surround.on_escape or session.back
        badge = words.PRACTICE() if self.play and self.play.practice else ""
        keys = () if surround.on_escape else surround.leave_keys
        chrome.add_top_bar(picture, self.canvas, self.title, tools, leave, go_back, badge, keys)
